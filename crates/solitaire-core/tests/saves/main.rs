//! The bytes of saves, records and settings.

mod backups;
mod by_hand;
mod damage;
mod format2;
mod golden;
#[path = "../scripted/mod.rs"]
mod scripted;
