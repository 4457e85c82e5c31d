//! Showing a tree of plain [`Element`]s with Bevy's UI.
//!
//! The view describes the whole interface anew for each frame. Only what differs from the last description touches
//! an entity, so no panel can fall out of step with the model.

mod access;
mod element;
mod mount;
mod name_field;
mod scroll;

pub use access::{follow_focus, take_access_requests};
pub use element::{Content, Element};
pub use mount::{BoardNode, Control, Interface, reconcile};
pub use name_field::{edit_for, exchange_name};
pub use scroll::{Reveal, hide_idle_scrollbars, reveal, scroll_last_area};
