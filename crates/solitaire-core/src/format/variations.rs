//! Which variations a game keeps: those that are legal, and that every format has room for.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::limit::Limit;
use super::notes::Notebook;
use crate::grid::{Move, Path};
use crate::play::{Annotation, Branch, Game, Name, Node};

/// A variation as a file states it, not yet checked.
#[derive(Default)]
pub(super) struct Draft {
    /// The number of moves before it, from the start of the game.
    pub after: usize,
    pub moves: Vec<Path>,
    /// Each with the number of moves before it, from the start of the game.
    pub annotations: Vec<(usize, Annotation)>,
    pub variations: Vec<Draft>,
    /// Where it stands in a text.
    pub lines: Option<RangeInclusive<usize>>,
}

/// What the limits measure of a game's variations and notes.
#[derive(Default)]
pub(crate) struct Extent {
    /// The moves in the variations.
    pub moves: usize,
    pub depth: usize,
    pub note_bytes: usize,
}

impl Extent {
    pub(super) fn of_game(game: &Game) -> Self {
        let mut extent = Self::default();
        for annotation in game.notes.annotations.values() {
            extent.add_annotation(annotation);
        }
        for (_, branch) in game.variations() {
            extent.add_branch(branch, 1);
        }
        extent
    }

    pub fn of_main_line(line: &Branch) -> Self {
        let mut extent = Self::default();
        extent.add_branch(line, 0);
        extent
    }

    fn add_branch(&mut self, branch: &Branch, depth: usize) {
        self.depth = self.depth.max(depth);
        if depth > 0 {
            self.moves += branch.nodes.len();
        }
        for (_, annotation) in branch.annotations() {
            self.add_annotation(annotation);
        }
        for (_, inner) in branch.branches() {
            self.add_branch(inner, depth + 1);
        }
    }

    /// As a [`Notebook`] counts it.
    fn add_annotation(&mut self, Annotation { marks, comment }: &Annotation) {
        self.note_bytes +=
            [marks, comment].iter().filter(|text| !text.is_empty()).map(|text| text.len() + 1).sum::<usize>();
    }
}

/// Adds to a game as much of these variations as it can keep. Returns the `lines` of each that has lost something.
pub(super) fn add(game: &mut Game, drafts: Vec<Draft>) -> Vec<Option<RangeInclusive<usize>>> {
    if drafts.is_empty() {
        return Vec::new();
    }
    let mut checker = Checker { extent: Extent::of_game(game), lost: Vec::new() };
    let start = Game::new(game.setup(), Name::default());
    for (before, branches) in checker.alternatives(start, game.moves(), drafts, 1) {
        game.notes.variations.entry(before).or_default().extend(branches);
    }
    checker.lost
}

struct Checker {
    /// Of what has been kept so far.
    extent: Extent,
    lost: Vec<Option<RangeInclusive<usize>>>,
}

impl Checker {
    /// The branches off a `line` that goes on from `game`, by the number of moves before them.
    fn alternatives(
        &mut self,
        mut game: Game,
        line: &[Move],
        mut drafts: Vec<Draft>,
        depth: usize,
    ) -> BTreeMap<usize, Vec<Branch>> {
        let start = game.moves().len();
        let mut alternatives = BTreeMap::<usize, Vec<Branch>>::new();
        drafts.sort_by_key(|draft| draft.after);
        for draft in drafts {
            let after = draft.after;
            let has_room = depth <= Limit::VARIATIONS && self.extent.moves < Limit::VARIATION_MOVES;
            if !has_room || !(start..start + line.len()).contains(&after) {
                self.lost.push(draft.lines);
                continue;
            }
            for &played in &line[game.moves().len() - start..after - start] {
                game.append(played);
            }
            let branches = self.branches(&game, draft, depth);
            if !branches.is_empty() {
                alternatives.entry(after).or_default().extend(branches);
            }
        }
        alternatives
    }

    /// The draft as a branch that goes on from `game`, followed by the alternatives to its first move.
    fn branches(&mut self, game: &Game, draft: Draft, depth: usize) -> Vec<Branch> {
        let mut ahead = game.clone();
        let room = Limit::VARIATION_MOVES - self.extent.moves;
        let moves: Vec<Move> = draft.moves.iter().take(room).map_while(|path| ahead.replay(path).ok()).collect();
        if moves.is_empty() {
            self.lost.push(draft.lines);
            return Vec::new();
        }
        self.extent.moves += moves.len();

        let mut is_all_kept = moves.len() == draft.moves.len();
        let mut notebook = Notebook::after(self.extent.note_bytes);
        for (after, Annotation { marks, comment }) in &draft.annotations {
            let place = after.checked_sub(draft.after).filter(|&place| place <= moves.len());
            is_all_kept &= place.is_some_and(|place| notebook.annotate(place, marks, comment));
        }
        self.extent.note_bytes = notebook.bytes();
        if !is_all_kept {
            self.lost.push(draft.lines);
        }

        let mut inner = self.alternatives(game.clone(), &moves, draft.variations, depth + 1);
        let beside = inner.remove(&draft.after).unwrap_or_default();
        let mut annotations = notebook.annotations;
        let intro = annotations.remove(&0).unwrap_or_default();
        let node = |(before, played): (usize, Move)| Node {
            played,
            annotation: annotations.remove(&(before + 1)).unwrap_or_default(),
            alternatives: inner.remove(&(draft.after + before)).unwrap_or_default(),
        };
        let branch = Branch { intro, nodes: moves.into_iter().enumerate().map(node).collect() };
        std::iter::once(branch).chain(beside).collect()
    }
}
