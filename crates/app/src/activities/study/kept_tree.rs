//! What the player has made of each game on the analysis board. It outlasts the board's screen.

use serde::{Deserialize, Serialize};
use solitaire_core::format::pdn;
use solitaire_core::tree::MoveTree;
use solitaire_core::{Game, Name};

use crate::context::Context;
use crate::screen::SavedGame;

/// Each game has a key of its own, so that two windows do not undo each other's work.
const KEY_PREFIX: &str = "analysis/";
/// The trees of so many games are kept: those that were changed last.
const MOST_KEPT: usize = 200;

#[derive(Serialize, Deserialize)]
struct SavedTree {
    /// In seconds since 1970.
    changed: i64,
    game: SavedGame,
}

/// Where one game's tree is kept.
pub struct KeptTree {
    pub key: String,
    /// The text that was last loaded or kept there.
    seen: String,
}

impl KeptTree {
    /// A game that is played here keeps its key as it goes on. A file that has gained a comment or a variation gets
    /// another, and so shows them.
    pub fn of(game: &Game) -> Self {
        let has_notes = game.comments().next().is_some() || game.variations().next().is_some();
        // This text tells games apart by their position, their rules and their goal.
        let start = pdn::write(&Game::new(game.setup(), Name::default()));
        let identity = match game.started() {
            _ if has_notes => pdn::write(game),
            Some(started) => format!("{start} {}", started.timestamp()),
            None => game.moves().iter().fold(start, |text, played| format!("{text} {played}")),
        };
        Self::at(format!("{KEY_PREFIX}{:08x}", crc32fast::hash(identity.as_bytes())))
    }

    pub fn at(key: String) -> Self {
        Self { key, seen: String::new() }
    }

    /// The tree of `game` as the player has left it, here or in another window, unless that has been seen already.
    pub fn load_if_changed(&mut self, game: &Game, cx: &Context) -> Option<MoveTree> {
        self.seen = cx.session.kept(&self.key).filter(|&text| text != self.seen)?.to_owned();
        MoveTree::resume(game, &cx.kept::<SavedTree>(&self.key)?.game.load()?)
    }

    pub fn keep(&mut self, tree: &MoveTree, cx: &mut Context) {
        if cx.session.kept(&self.key).is_none() {
            make_room(cx);
        }
        cx.keep(&self.key, &SavedTree { changed: cx.now.date.timestamp(), game: SavedGame::new(&tree.to_game()) });
        self.seen = cx.session.kept(&self.key).unwrap_or_default().to_owned();
    }
}

fn make_room(cx: &mut Context) {
    let keys: Vec<&str> = cx.session.kept_keys().filter(|key| key.starts_with(KEY_PREFIX)).collect();
    if keys.len() < MOST_KEPT {
        return;
    }
    let oldest = keys.into_iter().min_by_key(|key| cx.kept::<SavedTree>(key).map(|kept| kept.changed));
    if let Some(oldest) = oldest.map(str::to_owned) {
        cx.session.keep(&oldest, None);
    }
}
