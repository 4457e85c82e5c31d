//! The window without a display or a graphics adapter, on a clock that the tests turn: its pointer, its text field and
//! its layout. What the app does is tested in the app.

mod desktop;
mod layout;
mod phone;
mod pointer;
mod rig;
mod screen_reader;
mod typing;
