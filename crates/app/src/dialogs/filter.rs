//! Which games the records or the history list.

use serde::{Deserialize, Serialize};
use solitaire_assets::sentences::game_name;
use solitaire_core::{Kind, Level};

use crate::intent::Intent;
use crate::view::theme::XS;
use crate::view::{Element, Flow, Ui};

/// A game, and a level of it if one is chosen.
#[derive(Clone, Copy)]
pub struct Filter {
    pub kind: Kind,
    pub level: Option<Level>,
}

#[derive(Serialize, Deserialize)]
pub struct SavedFilter {
    game: String,
    level: Option<String>,
}

impl Filter {
    /// The choice between the two games.
    pub fn game_picker(self, ui: &Ui, intent: fn(Kind) -> Intent) -> Element {
        Element::flowing(
            Flow::Grid(2),
            XS,
            Kind::ALL.map(|kind| ui.choice(game_name(kind), kind == self.kind, intent(kind))),
        )
    }

    pub fn save(self) -> SavedFilter {
        SavedFilter { game: self.kind.name().to_owned(), level: self.level.map(|level| level.name().to_owned()) }
    }

    pub fn restore(saved: &SavedFilter) -> Option<Self> {
        let kind = Kind::from_name(&saved.game)?;
        Some(Self { kind, level: saved.level.as_ref().and_then(|name| Level::from_name(kind, name)) })
    }
}
