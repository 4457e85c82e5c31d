//! Reading the variations of a list that has made a game.

use std::mem::take;

use super::list::{Bracket, List, legal_move};
use crate::format::limit::Limit;
use crate::format::variations::{self, Draft};
use crate::play::Game;

/// Gives `game` the variations of its list, and notes there the lines of which something is passed over.
pub(super) fn read(list: &mut List, game: &mut Game) {
    let mut reader = Reader { moves: 0, passed_over: Vec::new() };
    let drafts = reader.drafts(list, 0);
    list.passed_over.append(&mut reader.passed_over);
    list.passed_over.extend(variations::add(game, drafts).into_iter().flatten().flatten());
}

struct Reader {
    /// How many moves have been read. No more are held in memory than a game can keep.
    moves: usize,
    passed_over: Vec<usize>,
}

impl Reader {
    /// The variations of a list that begins after so many moves of the game.
    fn drafts(&mut self, list: &mut List, after: usize) -> Vec<Draft> {
        let brackets = take(&mut list.variations);
        brackets.iter().filter_map(|bracket| self.draft(list.inside(bracket), bracket, after + bracket.index)).collect()
    }

    /// A variation as far as its moves are legal; `None` if it has no such move.
    fn draft(&mut self, mut list: List, bracket: &Bracket, after: usize) -> Option<Draft> {
        let mut at = bracket.at;
        let mut moves = Vec::new();
        while let Some(opening) = list.next(&mut at)
            && list.fault.is_none()
            && self.moves < Limit::VARIATION_MOVES
            && let Some(played) = legal_move(&at, &list.path(opening, &at))
        {
            at = at.after(played);
            moves.push(played.into());
            self.moves += 1;
        }
        // A variation has no place for a start or a result.
        let has_start = list.header.get("FEN").or(list.header.get("Level")).is_some();
        let is_all_read = list.moves.count == moves.len() && list.fault.is_none() && list.result.is_none();
        if moves.is_empty() || has_start || !is_all_read {
            self.passed_over.extend(bracket.lines.clone());
        }
        if moves.is_empty() {
            return None;
        }
        self.passed_over.append(&mut list.passed_over);
        let annotations = take(&mut list.notebook.annotations).into_iter();
        Some(Draft {
            after,
            moves,
            annotations: annotations.map(|(place, annotation)| (after + place, annotation)).collect(),
            variations: self.drafts(&mut list, after),
            lines: Some(bracket.lines.clone()),
        })
    }
}
