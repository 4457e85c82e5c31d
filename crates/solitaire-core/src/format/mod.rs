//! Games, records and settings as bytes.

pub mod save;
