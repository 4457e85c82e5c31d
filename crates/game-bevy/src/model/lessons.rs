//! The unusual rules of checkers, at the moment when they matter.

use solitaire_core::checkers::Line;
use solitaire_core::{Game, Lesson, Path, Position, Refusal, Square};

use super::Model;

/// The count of king steps from which the no-progress ending is announced.
const QUIET_WARNING: usize = 26;

/// An ending that is near.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Approach {
    Repetition,
    NoProgress { moves_left: usize },
}

impl Model {
    /// The rule that the player is meeting for the first time. Their next move counts it as learnt.
    pub fn lesson(&self) -> Option<Lesson> {
        let game = self.game();
        let position = game.line().filter(|_| self.awaits_player())?.position();
        let is_new = |lesson| !self.settings.has_learnt(lesson);
        if self.entry.is_some_and(|entry| entry.landing().is_some()) {
            return Some(Lesson::SecondJump).filter(|&lesson| is_new(lesson) && !game.setup().has_optional_capture());
        }
        let is_met = |lesson| match lesson {
            Lesson::NoTriples => {
                (game.moves().len().saturating_sub(2)..game.moves().len()).any(|ply| stopped_short(game, ply))
            }
            Lesson::MustCapture => !self.compulsory_capturers().is_empty(),
            _ => !position.kings().is_empty(),
        };
        [Lesson::NoTriples, Lesson::MustCapture, Lesson::King]
            .into_iter()
            .find(|&lesson| is_new(lesson) && is_met(lesson))
    }

    pub fn approaching_ending(&self) -> Option<Approach> {
        let quiet = self.game().line()?.quiet_moves();
        let recent: Vec<Position> = self.game().positions().skip(self.game().moves().len() - quiet).collect();
        // A shuffle takes four moves, so a position that stood twice longer ago has been left behind.
        let has_repeated = (recent.len().saturating_sub(4)..recent.len()).any(|at| recent[..at].contains(&recent[at]));
        if has_repeated && quiet + 4 < Line::QUIET_LIMIT {
            Some(Approach::Repetition)
        } else {
            (quiet >= QUIET_WARNING).then(|| Approach::NoProgress { moves_left: Line::QUIET_LIMIT - quiet })
        }
    }
}

/// Whether the move at `ply` was a double capture that only the rule against triples ended.
fn stopped_short(game: &Game, ply: usize) -> bool {
    let played = game.moves()[ply];
    played.is_double() && {
        let before = game.at(ply);
        Square::all().any(|cell| before.resolve(&Path::from(played).then(cell)) == Err(Refusal::TooManyJumps))
    }
}
