//! The app's state as Bevy's resources.

use bevy::prelude::*;
use solitaire_app::view::Layout;
use solitaire_app::{Model, Now};

/// The systems that take a frame's input, run the app and show it.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Frame;

#[derive(Resource, Deref, DerefMut)]
pub struct AppModel(pub Model);

#[derive(Resource, Default, Deref, PartialEq)]
pub struct WindowLayout(pub Layout);

/// The time of this frame. Whoever runs the app sets it, so that a test can.
#[derive(Resource, Deref, DerefMut)]
pub struct FrameTime(pub Now);

impl FrameTime {
    pub fn now() -> Self {
        Self(Now { instant: std::time::Instant::now(), date: chrono::Local::now().fixed_offset() })
    }
}

/// The room that the layout gives the board, in the window's logical pixels.
#[derive(Resource, Default, PartialEq)]
pub struct BoardArea(pub Rect);
