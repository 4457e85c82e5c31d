//! A game's moves and variations as a tree that can be walked and changed, as on an analysis board.
//!
//! ```
//! use solitaire_core::tree::MoveTree;
//! use solitaire_core::{Game, format};
//!
//! let game: Game = "d2-d4 d5-d3".parse()?;
//! let mut tree = MoveTree::new(&game);
//! tree.step_to(1);
//! tree.play("b3-d3".parse()?)?;
//! tree.set_comment("also good")?;
//! assert!(format::pdn::write(&tree.to_game()).ends_with("1. d2-d4 2. d5-d3 (2. b3-d3 {also good}) *\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::mem::take;

use crate::format::{Extent, Limit, plain_comment};
use crate::play::Annotation;
pub use crate::play::{Branch, Node};
use crate::{Game, Move, Timestamp};

/// A game with its variations, and a place in them. Whatever is done to it, every format can hold it.
#[derive(Clone, Debug)]
pub struct MoveTree {
    /// The game that it was made from, without comments and variations.
    source: Game,
    main: Branch,
    /// The way to the current line. Stepping back leaves it as it is, so that stepping forward returns.
    forks: Vec<Fork>,
    /// The moves up to the current place.
    board: Game,
}

/// A position in a tree: so many moves along one of its lines.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Place {
    /// Where the line turns into a branch, in order. The main line has none.
    pub forks: Vec<Fork>,
    /// How many moves have been played, from the start of the game.
    pub moves: usize,
}

/// A turn into a branch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Fork {
    /// The number of moves before the branch, from the start of the game.
    pub after: usize,
    /// Which of the [alternatives](Node::alternatives) there it is.
    pub index: usize,
}

/// Why a tree stays as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TreeError {
    /// The move cannot be played at the current place.
    #[error("the move is illegal")]
    Illegal,
    /// Its variations would have more than 10,000 moves.
    #[error("the variations would have more than 10,000 moves")]
    TooManyMoves,
    /// They would be nested more than 32 deep.
    #[error("the variations would be nested more than 32 deep")]
    TooDeep,
    /// Its comments would take more than 256 KiB.
    #[error("the comments would take more than 256 KiB")]
    TooManyComments,
}

// Reading it, and moving about in it.
impl MoveTree {
    /// The tree of `game`, at its start.
    pub fn new(game: &Game) -> Self {
        let mut source = game.clone();
        source.notes.set_main_line(&Branch::default());
        let board = source.analysis_board(0, &[], Timestamp::default());
        Self { source, main: game.notes.main_line(game.moves()), forks: Vec::new(), board }
    }

    /// A tree of `source` with the moves, comments and variations of `edited`, which [`to_game`](Self::to_game) gave.
    /// `None` if that has another start.
    pub fn resume(source: &Game, edited: &Game) -> Option<Self> {
        let has_same_start = source.setup().start() == edited.setup().start();
        let tree = Self { main: edited.notes.main_line(edited.moves()), ..Self::new(source) };
        let mut replayed = tree.board.clone();
        (has_same_start && tree.main.moves().all(|played| replayed.push(played).is_ok())).then_some(tree)
    }

    /// The game that it was made from, without comments and variations.
    pub fn source(&self) -> &Game {
        &self.source
    }

    /// The whole tree as a game. If the main line is no longer the source's, it keeps only the names and the tags of that.
    pub fn to_game(&self) -> Game {
        let mut game = self.source.clone();
        if !self.has_own_main_line() {
            game = Game::new(self.source.setup(), self.source.player().clone());
            game.set_second_player(self.source.second_player().cloned().unwrap_or_default());
            game.notes.tags = self.source.notes.tags.clone();
            game.unrank();
            for played in self.main.moves() {
                game.append(played);
            }
        }
        game.notes.set_main_line(&self.main);
        game
    }

    /// The main line, from which all others branch off.
    pub fn main_line(&self) -> &Branch {
        &self.main
    }

    /// The moves up to the current place, as a practice game in which either side moves.
    pub fn board(&self) -> &Game {
        &self.board
    }

    /// The current place, on the line that stepping forward follows.
    pub fn place(&self) -> Place {
        Place { forks: self.forks.clone(), moves: self.moves() }
    }

    /// The forks that lie behind the current place. There are none on the main line.
    pub fn forks_taken(&self) -> &[Fork] {
        self.forks_before(self.moves())
    }

    /// The move that has led to the current place, unless that is the start.
    pub fn node(&self) -> Option<&Node> {
        self.node_after(self.moves().checked_sub(1)?)
    }

    /// The comment on that move or, at the start, the one before the first move.
    pub fn comment(&self) -> &str {
        self.node().map_or(self.main.comment(), Node::comment)
    }

    /// The move that stepping forward plays.
    pub fn next_move(&self) -> Option<Move> {
        self.node_after(self.moves()).map(Node::played)
    }

    /// The moves that the tree has after so many moves of the current line, each with the place that it leads to. The
    /// first stays on its line, and the others begin branches.
    pub fn continuations(&self, moves: usize) -> Vec<(Move, Place)> {
        let forks = self.forks_before(moves);
        let Some(node) = self.node_on(forks, moves) else { return Vec::new() };
        let mut all = vec![(node.played, Place { forks: forks.to_vec(), moves: moves + 1 })];
        for (index, branch) in node.alternatives.iter().enumerate() {
            let forks = [forks, &[Fork { after: moves, index }]].concat();
            all.push((branch.nodes[0].played, Place { forks, moves: moves + 1 }));
        }
        all
    }

    /// Goes to `place`, and says whether the tree has it.
    pub fn go_to(&mut self, place: &Place) -> bool {
        let exists = self.branch(&place.forks).is_some_and(|(start, branch)| place.moves <= start + branch.nodes.len());
        if exists {
            self.forks.clone_from(&place.forks);
            self.step_to(place.moves);
        }
        exists
    }

    /// Goes to just after so many moves of the current line, or to its end.
    pub fn step_to(&mut self, moves: usize) {
        self.board = self.source.analysis_board(0, &[], Timestamp::default());
        while self.moves() < moves
            && let Some(next) = self.next_move()
        {
            self.board.append(next);
        }
    }

    fn moves(&self) -> usize {
        self.board.moves().len()
    }

    fn has_own_main_line(&self) -> bool {
        self.main.moves().eq(self.source.moves().iter().copied())
    }

    /// The forks of the current line that lead to its position after so many moves.
    fn forks_before(&self, moves: usize) -> &[Fork] {
        &self.forks[..self.forks.partition_point(|fork| fork.after < moves)]
    }

    /// The move of the current line that follows so many.
    fn node_after(&self, moves: usize) -> Option<&Node> {
        self.node_on(self.forks_before(moves + 1), moves)
    }

    fn node_on(&self, forks: &[Fork], moves: usize) -> Option<&Node> {
        let (start, branch) = self.branch(forks)?;
        branch.nodes.get(moves - start)
    }

    /// The branch that `forks` lead to, after the number of moves before it.
    fn branch(&self, forks: &[Fork]) -> Option<(usize, &Branch)> {
        forks.iter().try_fold((0, &self.main), |(start, branch), fork| {
            let node = branch.nodes.get(fork.after.checked_sub(start)?)?;
            Some((fork.after, node.alternatives.get(fork.index)?))
        })
    }
}

// Changing it.
impl MoveTree {
    /// Plays a move. One that the tree has here is followed. Any other extends the line at its end, and elsewhere begins
    /// a branch, so nothing is erased. It says whether the tree has grown.
    pub fn play(&mut self, played: Move) -> Result<bool, TreeError> {
        let played = self.board.legal_moves().into_iter().find(|&legal| legal == played).ok_or(TreeError::Illegal)?;
        let mut has_grown = false;
        if self.next_move() != Some(played) {
            if self.is_at_concession() {
                self.repeat_last_move()?;
            }
            match self.continuations(self.moves()).into_iter().find(|&(known, _)| known == played) {
                Some((_, place)) => self.forks = place.forks,
                None => {
                    self.add(self.moves(), played)?;
                    has_grown = true;
                }
            }
        }
        self.board.append(played);
        Ok(has_grown)
    }

    /// Swaps the branch that the current move is in with the line that it leaves. On the main line it does nothing.
    pub fn promote(&mut self) -> Result<(), TreeError> {
        let mut forks = self.forks_taken().to_vec();
        let Some(fork) = forks.pop() else { return Ok(()) };
        self.edit(&forks, |start, line| {
            let mut demoted = line.nodes.split_off(fork.after - start);
            let mut others = take(&mut demoted[0].alternatives);
            let promoted = others.remove(fork.index);
            others.insert(0, Branch { intro: Annotation::default(), nodes: demoted });
            append(line, promoted, others);
        })?;
        self.forks = forks;
        Ok(())
    }

    /// Deletes the current move with all that follows from it, and steps back. Its first alternative takes its place.
    pub fn delete(&mut self) {
        let Some(before) = self.moves().checked_sub(1) else { return };
        let whole_branch = self.forks_taken().last().copied().filter(|fork| fork.after == before);
        self.forks = self.forks_before(before).to_vec();
        let (start, line) = branch_mut(&mut self.main, &self.forks);
        if let Some(fork) = whole_branch {
            line.nodes[before - start].alternatives.remove(fork.index);
        } else {
            let mut others = take(&mut line.nodes[before - start].alternatives);
            line.nodes.truncate(before - start);
            if !others.is_empty() {
                let first = others.remove(0);
                append(line, first, others);
            }
        }
        self.step_to(before);
    }

    /// How many moves [`delete`](Self::delete) would remove.
    pub fn moves_to_delete(&self) -> usize {
        let Some((start, branch)) = self.branch(self.forks_taken()).filter(|_| self.moves() > 0) else { return 0 };
        1 + branch.nodes[self.moves() - start..].iter().map(Node::count_with_alternatives).sum::<usize>()
    }

    /// Replaces the current [`comment`](Self::comment). It is kept on one line, with round brackets for braces.
    pub fn set_comment(&mut self, comment: &str) -> Result<(), TreeError> {
        let moves = self.moves();
        let forks = self.forks_taken().to_vec();
        self.edit(&forks, |start, line| {
            let annotation = if moves == 0 { &mut line.intro } else { &mut line.nodes[moves - 1 - start].annotation };
            annotation.comment = plain_comment(comment);
        })
    }

    /// Whether the current place is where the players resigned, or agreed a draw.
    fn is_at_concession(&self) -> bool {
        let is_at_end = self.forks.is_empty() && self.moves() > 0 && self.next_move().is_none();
        is_at_end && self.source.conclusion.is_some() && self.has_own_main_line()
    }

    /// Turns into a branch that repeats the last move. That is how PDN plays on from a game's end, and keeps its result.
    fn repeat_last_move(&mut self) -> Result<(), TreeError> {
        let before = self.moves() - 1;
        let last = self.board.moves()[before];
        match self.continuations(before).into_iter().skip(1).find(|&(known, _)| known == last) {
            Some((_, place)) => self.forks = place.forks,
            None => self.add(before, last)?,
        }
        Ok(())
    }

    /// Adds a move after so many of the current line, and makes its line the current one.
    fn add(&mut self, after: usize, played: Move) -> Result<(), TreeError> {
        let mut forks = self.forks_before(after).to_vec();
        let fork = self.edit(&forks, |start, line| match line.nodes.get_mut(after - start) {
            Some(node) => {
                node.alternatives.push(Branch::of([played]));
                Some(Fork { after, index: node.alternatives.len() - 1 })
            }
            None => {
                line.nodes.push(Node::new(played));
                None
            }
        })?;
        forks.extend(fork);
        self.forks = forks;
        Ok(())
    }

    /// Lets `change` alter the branch that `forks` lead to, unless the tree would then be past a limit.
    fn edit<T>(&mut self, forks: &[Fork], change: impl FnOnce(usize, &mut Branch) -> T) -> Result<T, TreeError> {
        let mut main = self.main.clone();
        let (start, branch) = branch_mut(&mut main, forks);
        let result = change(start, branch);
        let extent = Extent::of_main_line(&main);
        if extent.moves > Limit::VARIATION_MOVES {
            Err(TreeError::TooManyMoves)
        } else if extent.depth > Limit::VARIATIONS {
            Err(TreeError::TooDeep)
        } else if extent.note_bytes > Limit::NOTES {
            Err(TreeError::TooManyComments)
        } else {
            self.main = main;
            Ok(result)
        }
    }
}

/// The branch that `forks` are known to lead to, after the number of moves before it.
fn branch_mut<'a>(main: &'a mut Branch, forks: &[Fork]) -> (usize, &'a mut Branch) {
    forks.iter().fold((0, main), |(start, branch), fork| {
        (fork.after, &mut branch.nodes[fork.after - start].alternatives[fork.index])
    })
}

/// Appends `branch` to `line`, with these alternatives to its first move. The comment and marks that stood before that
/// move are joined to the move's own.
fn append(line: &mut Branch, Branch { intro, mut nodes }: Branch, alternatives: Vec<Branch>) {
    let first = &mut nodes[0];
    first.alternatives = alternatives;
    first.annotation.comment = format!("{} {}", intro.comment, first.annotation.comment).trim().to_owned();
    first.annotation.marks = format!("{} {}", first.annotation.marks, intro.marks).trim().to_owned();
    line.nodes.extend(nodes);
}
