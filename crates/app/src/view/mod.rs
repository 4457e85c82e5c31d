//! The parts that screens are drawn with. A screen describes itself as a tree of [`Element`]s, which a frontend shows.

pub(crate) mod board_overlay;
mod element;
mod layout;
pub(crate) mod move_list;
mod panel;
pub(crate) mod picture;
pub(crate) mod summary;
pub mod theme;
mod ui;
pub(crate) mod widgets;

pub use element::{Content, Element, Flow, Justify, Length, Role, Style};
pub use layout::Layout;
pub(crate) use layout::enlarge;
pub(crate) use panel::{Panel, PhonePanel, Status, Tone};
pub use ui::Hovered;
pub(crate) use ui::{Look, Ui};
