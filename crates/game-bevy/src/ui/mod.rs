//! Showing a tree of plain elements with Bevy's UI, and taking the window's events.
//!
//! The view describes the whole interface anew for each frame. Only what differs from the last description touches
//! an entity, so no panel can fall out of step with the model.

mod access;
mod access_node;
mod events;
mod keys;
mod looks;
mod mount;
mod pointer;
mod scroll;
mod text_field;

pub use access::{follow_focus, take_access_requests, tell_typed_text};
pub use events::{EventQueue, take_input};
pub use looks::Fonts;
#[cfg(test)]
pub use mount::Control;
pub use mount::{BoardNode, Interface, reconcile};
pub use pointer::Pointer;
pub use scroll::{hide_idle_scrollbars, reveal};
pub use text_field::exchange_text;
