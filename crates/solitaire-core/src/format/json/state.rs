//! What is written about a game.

use serde::{Deserialize, Serialize};

use crate::checkers::{Side, Strength, Winner};
use crate::format::time::write_time;
use crate::grid::Move;
use crate::play::{Annotation, Branch, Game, Opponent, Position};

/// A game's state, ready to be serialised. Reading it back gives the same game, unranked.
#[derive(Clone, Debug, Serialize)]
pub struct State {
    game: &'static str,
    level: &'static str,
    /// A string, since many readers of JSON round large numbers.
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    strength: Option<u8>,
    player: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    opponent: Option<String>,
    position: String,
    start: String,
    moves: Vec<String>,
    legal: Vec<String>,
    status: &'static str,
    #[serde(flatten)]
    standing: Standing,
    can_undo: bool,
    practice: bool,
    ranked: bool,
    started: Option<String>,
    ended: Option<String>,
    duration_ms: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    last: Option<LastMove>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    redo: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tags: Vec<Tag>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notes: Vec<Note>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    variations: Vec<Variation>,
}

/// A line that could have been played after so many moves. Every `after` counts from the start of the game.
#[derive(Clone, Debug, Serialize)]
struct Variation {
    after: usize,
    moves: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notes: Vec<Note>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    variations: Vec<Variation>,
}

impl Variation {
    fn new(after: usize, branch: &Branch) -> Self {
        Self {
            after,
            moves: branch.moves().map(|played| played.to_string()).collect(),
            notes: branch.annotations().map(|(place, annotation)| Note::new(after + place, annotation)).collect(),
            variations: branch.branches().map(|(place, inner)| Self::new(after + place, inner)).collect(),
        }
    }
}

/// What the last move did.
#[derive(Clone, Debug, Serialize)]
struct LastMove {
    r#move: String,
    removed: Vec<String>,
    crowned: bool,
}

/// A PDN tag that the game itself does not give.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Tag {
    pub name: String,
    pub value: String,
}

/// What follows so many moves.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Note {
    pub after: usize,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub marks: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub comment: String,
}

impl Note {
    fn new(after: usize, Annotation { marks, comment }: &Annotation) -> Self {
        Self { after, marks: marks.clone(), comment: comment.clone() }
    }
}

#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
enum Standing {
    Peg {
        pegs: usize,
        sweeps: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        goal: Option<String>,
    },
    Checkers {
        optional_capture: bool,
        turn: &'static str,
        captured: Captured,
        winner: Option<&'static str>,
    },
}

/// The pieces captured by each side.
#[derive(Clone, Copy, Debug, Serialize)]
struct Captured {
    red: usize,
    black: usize,
}

impl From<&Game> for State {
    fn from(game: &Game) -> Self {
        let setup = game.setup();
        let names = |moves: &[Move]| moves.iter().map(Move::to_string).collect();
        let standing = match game.position() {
            Position::Peg(_) => Standing::Peg {
                pegs: game.pieces_left(),
                sweeps: game.sweeps(),
                goal: setup.goal().map(|goal| goal.to_string()),
            },
            Position::Checkers(position) => Standing::Checkers {
                optional_capture: setup.has_optional_capture(),
                turn: position.turn().name(),
                captured: Captured { red: game.captured_by(Side::Red), black: game.captured_by(Side::Black) },
                winner: game.winner().map(Winner::name),
            },
        };
        Self {
            game: game.kind().name(),
            level: setup.level_name(),
            puzzle: setup.puzzle_seed().map(|seed| seed.to_string()),
            strength: setup.opponent().and_then(Opponent::strength).map(Strength::get),
            player: game.player().as_str().to_owned(),
            opponent: game.second_player().map(|name| name.as_str().to_owned()),
            position: game.position().to_string(),
            start: setup.start().to_string(),
            moves: names(game.moves()),
            legal: names(&game.legal_moves()),
            status: game.status(),
            standing,
            can_undo: game.check_undo().is_ok(),
            practice: game.is_practice(),
            ranked: game.is_ranked(),
            started: game.started().map(write_time),
            ended: game.ended().map(write_time),
            duration_ms: game.details.duration_ms,
            last: last_move(game),
            redo: game.moves_to_redo().map(|undone| undone.to_string()).collect(),
            tags: game.notes.tags.iter().cloned().map(|(name, value)| Tag { name, value }).collect(),
            notes: game.notes.annotations.iter().map(|(&after, annotation)| Note::new(after, annotation)).collect(),
            variations: game.variations().map(|(after, branch)| Variation::new(after, branch)).collect(),
        }
    }
}

fn last_move(game: &Game) -> Option<LastMove> {
    let played = *game.moves().last()?;
    let before = game.positions().nth(game.moves().len() - 1)?;
    let mut removed: Vec<_> = played.removed().collect();
    // In the order in which they were jumped.
    removed.sort_by_key(|&cell| cell != played.from().halfway_to(played.first_landing()));
    Some(LastMove {
        r#move: played.to_string(),
        removed: removed.iter().map(ToString::to_string).collect(),
        crowned: before.crowns(played),
    })
}
