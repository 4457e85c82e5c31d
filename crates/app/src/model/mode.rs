//! What has the board.

use super::{Editor, Exercise, Viewer};

/// Outside `Live`, the games in progress and their clocks are left alone.
#[derive(Default)]
pub enum Mode {
    #[default]
    Live,
    Viewer(Box<Viewer>),
    Editor(Box<Editor>),
    Exercise(Box<Exercise>),
}

impl Mode {
    pub fn viewer(&self) -> Option<&Viewer> {
        if let Self::Viewer(viewer) = self { Some(viewer) } else { None }
    }

    pub fn editor(&self) -> Option<&Editor> {
        if let Self::Editor(editor) = self { Some(editor) } else { None }
    }

    pub fn exercise(&self) -> Option<&Exercise> {
        if let Self::Exercise(exercise) = self { Some(exercise) } else { None }
    }

    pub(super) fn viewer_mut(&mut self) -> Option<&mut Viewer> {
        if let Self::Viewer(viewer) = self { Some(viewer) } else { None }
    }
}
