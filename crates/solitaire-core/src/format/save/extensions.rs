//! What only some games have. Each is a name and its bytes, at the end of a game's payload.

use std::borrow::Cow;
use std::iter::Peekable;

use serde::{Deserialize, Serialize};

use super::envelope::{self, NEWEST};
use super::error::Error;
use super::game::{MISFIT, cells_of, path_of};
use crate::format::Limit;
use crate::format::variations::{self, Draft};
use crate::grid::{BOARD, Squares};
use crate::peg;
use crate::play::{Annotation, Branch, Game, Position, ResignationOffer, Setup};

const GOAL: &str = "goal";
const RESIGNATION_OFFER: &str = "resignation-offer";
const VARIATIONS: &str = "variations";

#[derive(Serialize, Deserialize, PartialEq)]
pub(super) struct Extension<'a> {
    name: &'a str,
    #[serde(borrow)]
    bytes: Cow<'a, [u8]>,
}

/// One stored variation. Each is listed before those that branch off it. The list is flat, so that no file can make the
/// decoder recurse.
#[derive(Serialize, Deserialize)]
struct Variation<'a> {
    /// 1 if it leaves the game's own line.
    depth: usize,
    /// The number of moves before it, from the start of the game.
    after: usize,
    moves: Vec<[u8; 3]>,
    /// The number of moves before each, from the start of the game, its marks and its comment.
    #[serde(borrow)]
    annotations: Vec<(usize, &'a str, &'a str)>,
}

pub(super) fn pack(game: &Game) -> Vec<Extension<'static>> {
    let mut extensions = Vec::new();
    if let Some(goal) = game.setup().goal() {
        extensions.push(Extension { name: GOAL, bytes: envelope::encode(&goal.pegs().0).into() });
    }
    let offer = game.details.resignation_offer;
    if offer != ResignationOffer::NotMade {
        let is_open = offer == ResignationOffer::Open;
        extensions.push(Extension { name: RESIGNATION_OFFER, bytes: vec![is_open.into()].into() });
    }
    let mut variations = Vec::new();
    for (after, branch) in game.variations() {
        push_variation(&mut variations, 1, after, branch);
    }
    if !variations.is_empty() {
        extensions.push(Extension { name: VARIATIONS, bytes: envelope::encode(&variations).into() });
    }
    extensions
}

/// Refuses a save with an unknown extension: ignoring it could change the game's rules, and saving would lose it.
pub(super) fn check_known(extensions: &[Extension]) -> Result<(), Error> {
    let is_known = |extension: &Extension| [GOAL, RESIGNATION_OFFER, VARIATIONS].contains(&extension.name);
    if extensions.iter().all(is_known) { Ok(()) } else { Err(Error::NewerVersion(NEWEST + 1)) }
}

/// The set-up with its goal, if it has one. That comes before the moves, since it decides where they end.
pub(super) fn with_goal(setup: Setup, extensions: &[Extension]) -> Result<Setup, Error> {
    let Some(extension) = extensions.iter().find(|extension| extension.name == GOAL) else { return Ok(setup) };
    let pegs: u64 = envelope::decode(&extension.bytes)?;
    let (Position::Peg(start), None) = (setup.start(), setup.puzzle_seed()) else { return Err(MISFIT) };
    // Bits off the grid are dropped here. `unpack` then refuses the save, since packing it again gives other bytes.
    let goal = peg::Position::on(start.board(), Squares(pegs & BOARD)).or(Err(MISFIT))?;
    Setup::peg_with_goal(start, goal).or(Err(MISFIT))
}

/// Applies the extensions to a game that is otherwise complete, and checks that packing it gives them back unchanged.
pub(super) fn unpack(game: &mut Game, extensions: &[Extension]) -> Result<(), Error> {
    let bytes_of = |name| extensions.iter().find(|extension| extension.name == name).map(|found| &*found.bytes);
    let has_machine = game.line().is_some() && game.second_player().is_none();
    if has_machine && let Some(bytes) = bytes_of(RESIGNATION_OFFER) {
        game.details.resignation_offer = if bytes == [1] { ResignationOffer::Open } else { ResignationOffer::Lapsed };
    }
    if let Some(bytes) = bytes_of(VARIATIONS) {
        let mut listed = envelope::decode::<Vec<Variation>>(bytes)?.into_iter().peekable();
        variations::add(game, take_drafts(&mut listed, 1));
    }
    if pack(game) == extensions { Ok(()) } else { Err(MISFIT) }
}

fn push_variation<'a>(list: &mut Vec<Variation<'a>>, depth: usize, after: usize, branch: &'a Branch) {
    let annotations = branch.annotations().map(|(place, note)| (after + place, &*note.marks, &*note.comment));
    list.push(Variation {
        depth,
        after,
        moves: branch.moves().map(cells_of).collect(),
        annotations: annotations.collect(),
    });
    for (place, inner) in branch.branches() {
        push_variation(list, depth + 1, after + place, inner);
    }
}

/// Takes the variations of this depth that come next, with those that branch off them.
fn take_drafts<'a>(listed: &mut Peekable<impl Iterator<Item = Variation<'a>>>, depth: usize) -> Vec<Draft> {
    let annotation = |(after, marks, comment): (usize, &str, &str)| {
        (after, Annotation { marks: marks.to_owned(), comment: comment.to_owned() })
    };
    let mut drafts = Vec::new();
    while let Some(variation) = listed.next_if(|next| next.depth == depth && depth <= Limit::VARIATIONS) {
        drafts.push(Draft {
            after: variation.after,
            moves: variation.moves.into_iter().map(path_of).collect(),
            annotations: variation.annotations.into_iter().map(annotation).collect(),
            variations: take_drafts(listed, depth + 1),
            lines: None,
        });
    }
    drafts
}
