//! The bytes of saves, records and settings.

mod additions;
mod by_hand;
mod damage;
mod golden;
#[path = "../scripted/mod.rs"]
mod scripted;
