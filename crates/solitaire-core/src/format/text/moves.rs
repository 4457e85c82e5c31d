//! A list of moves, read one at a time against the game that they are played in.

use super::gaps::{self, Parentheses};
use super::notation::{Cell, Joint, Notation, Written};
use super::outcome::Outcome;
use super::{opening, tags};
use crate::format::cursor::{Cursor, is_blank};
use crate::format::facts::Stated;
use crate::format::{Cause, Error, Limit, Refused, Syntax};
use crate::grid::{Move, Path, Refusal};
use crate::play::{Game, Kind};

/// Typed moves, in any spelling that a text may use. Play each before asking for the next.
///
/// ```
/// use solitaire_core::format::MoveList;
/// use solitaire_core::{Game, Kind, Level, Name, Setup};
///
/// let mut game = Game::new(Setup::standard(Level::default_for(Kind::Peg)), Name::default());
/// let mut list = MoveList::default().followed_by("5-17, 8-10");
/// while let Some(jump) = list.next_move(&game)? {
///     game.play(jump, "2026-12-25T09:30:00-06:00".parse()?)?;
/// }
/// assert_eq!(format!("{:?}", game.moves()), "[d6-d4, b5-d5]");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct MoveList<'a> {
    pub(super) text: Cursor<'a>,
    parentheses: Parentheses,
    /// Typed moves have no result, so among them `2-0` can only be a jump.
    is_typed: bool,
    /// Fixed by the first move.
    notation: Option<Notation>,
    /// That of the text before this one, which settles a numbering in mid-game.
    earlier: Option<Notation>,
    /// The last word that was taken, and where it began.
    word: Option<(Written, Cursor<'a>)>,
    /// In a chain of peg jumps, how many have been taken.
    hops: usize,
}

/// What comes next in a list.
pub(super) enum Step {
    /// A move for the rules to judge.
    Move(Path),
    /// The list ends, perhaps with a result.
    End(Option<Stated>),
}

impl Default for MoveList<'_> {
    fn default() -> Self {
        Self::new(Cursor::new(&[]), Parentheses::Groups)
    }
}

impl<'a> MoveList<'a> {
    /// The list of the moves in `text`, which keeps the numbering of this one where it can.
    pub fn followed_by<'b>(&self, text: &'b str) -> MoveList<'b> {
        let earlier = self.notation.filter(|&notation| notation != Notation::Algebraic).or(self.earlier);
        MoveList { earlier, is_typed: true, ..MoveList::new(Cursor::new(text.as_bytes()), Parentheses::Groups) }
    }

    /// The next move, if it is legal in `game`. A text without any move is an error.
    pub fn next_move(&mut self, game: &Game) -> Result<Option<Move>, Error> {
        let next = self.step(game).and_then(|step| match step {
            Step::Move(path) => game.resolve(&path).map(Some).map_err(|refusal| self.refused(game, &path, refusal)),
            Step::End(Some(result)) => Err(Error::new(Syntax::Stray(result.value), None)),
            Step::End(None) if { self.text }.any(|rest| !is_blank(rest)) => Err(self.stray()),
            Step::End(None) if self.word.is_none() => Err(Error::new(Syntax::NoMoves, None)),
            Step::End(None) => Ok(None),
        });
        next.map_err(|error| Error { line: None, ..error })
    }

    pub(super) fn new(text: Cursor<'a>, parentheses: Parentheses) -> Self {
        Self { text, parentheses, is_typed: false, notation: None, earlier: None, word: None, hops: 0 }
    }

    /// Takes what comes next. After an error the text has moved on, or is at the tags of the next game.
    pub(super) fn step(&mut self, game: &Game) -> Result<Step, Error> {
        if let Some(hop) = self.next_hop(game) {
            return Ok(Step::Move(hop));
        }
        gaps::skip(&mut self.text, self.parentheses)?;
        if self.text.peek().is_none() || tags::begins(self.text) {
            return Ok(Step::End(None));
        } else if let Some(end) = self.end(game) {
            return Ok(end);
        }
        let start = self.text;
        if self.notation.is_none() {
            self.notation = opening::notation(start, game, self.earlier).map_err(|cause| {
                self.stray();
                Error::new(cause, start.line())
            })?;
        }
        let Some(written) = self.notation.and_then(|notation| notation.word(&mut self.text)) else {
            return Err(self.stray());
        };
        if written.cells.len() > Limit::MOVES + 1 {
            return Err(Error::new(Limit::Moves, start.line()));
        }
        (self.word, self.hops) = (Some((written, start)), 1);
        Ok(Step::Move(self.first_path(game)))
    }

    /// The error for the move that [`step`](Self::step) has just given.
    pub(super) fn refused(&self, game: &Game, path: &Path, refusal: Refusal) -> Error {
        let (word, start) = self.word.as_ref().expect("a move has been taken");
        let written = match path.cells() {
            [Some(from), Some(to)] if word.cells.len() > 2 => format!("{from}-{to}"),
            _ => start.text_until(self.text),
        };
        Error::new(Cause::Refused(Box::new(Refused::new(game, written, path.cells(), refusal))), start.line())
    }

    /// The move that a word begins with: in checkers, all of it.
    fn first_path(&mut self, game: &Game) -> Path {
        if game.kind() == Kind::Checkers {
            self.take_lone_landing(game, 0);
        }
        let cells = &self.word.as_ref().expect("a word has been taken").0.cells;
        path(if game.kind() == Kind::Peg { &cells[..2] } else { cells })
    }

    /// The next jump of a peg's chain.
    fn next_hop(&mut self, game: &Game) -> Option<Path> {
        if game.kind() != Kind::Peg {
            return None;
        }
        self.take_lone_landing(game, self.hops);
        let hop = path(self.word.as_ref()?.0.cells.get(self.hops..self.hops + 2)?);
        self.hops += 1;
        Some(hop)
    }

    /// Where only spaces part the cells, one more belongs to the word if that makes a legal move from its cell `first`.
    /// It cannot begin the next move, since a landing is empty.
    fn take_lone_landing(&mut self, game: &Game, first: usize) {
        let mut ahead = self.text;
        if let Some((word, _)) = self.word.as_mut().filter(|(word, _)| word.joint == Joint::Space)
            && let Some(notation) = self.notation
            && !is_move_number(ahead, notation)
            && let Some(landing) = notation.lone_cell(&mut ahead)
            && game.resolve(&path(&[&word.cells[first..], &[landing]].concat())).is_ok()
        {
            word.cells.push(landing);
            self.text = ahead;
        }
    }

    /// Takes the `*` or the result that ends the list.
    fn end(&mut self, game: &Game) -> Option<Step> {
        let (start, mut ahead) = (self.text, self.text);
        start.peek().filter(|first| matches!(first, '*' | '0'..='2' | '½'))?;
        let outcome = Outcome::take(&mut ahead)?;
        let value = start.text_until(ahead);
        // Among numbered holes `2-0` is a jump. So is `1-0`, if a poor one, until the game is over.
        let is_numbered = matches!(self.notation, Some(Notation::Holes(_))) || self.notation.is_none() && self.is_typed;
        if is_numbered && Notation::Holes(0).word(&mut { start }).is_some() && (!game.is_over() || value.contains('2'))
        {
            return None;
        }
        let mut after = ahead;
        if outcome == Outcome::Open {
            after.eat_spaces();
            after.peek().is_none_or(|next| matches!(next, '\n' | '{' | '%' | '[')).then_some(())?;
        } else {
            after.eat_while(|next| is_blank(next) || next == '.');
            after.eat("*");
        }
        self.text = after;
        Some(Step::End((outcome != Outcome::Open).then(|| Stated { field: "Result", value, line: Some(start.line()) })))
    }

    /// Takes a word that has no place here.
    fn stray(&mut self) -> Error {
        self.text.eat_while(is_blank);
        let start = self.text;
        let is_move = |notation: Notation| notation.word(&mut { start }).is_some_and(|word| word.joint == Joint::Sign);
        let is_mixed =
            self.notation.is_some() && (is_move(Notation::Algebraic) || Notation::BOOKS.into_iter().any(is_move));
        self.text.next();
        self.text.eat_while(|next| !is_blank(next) && !matches!(next, ',' | ';' | '{' | '['));
        let word = start.text_until(self.text);
        Error::new(if is_mixed { Syntax::MixedNotation(word) } else { Syntax::Stray(word) }, start.line())
    }
}

/// Whether the next word is a number that a move follows, and so no hole.
fn is_move_number(mut text: Cursor, notation: Notation) -> bool {
    text.eat_spaces();
    let is_number = text.peek().is_some_and(|first| first.is_ascii_digit()) && gaps::finishes_move_number(&mut text);
    text.eat_while(|next| is_blank(next) || next == '.');
    is_number && notation.cell(&mut text).is_some()
}

fn path(cells: &[Cell]) -> Path {
    Path::from_cells(cells.to_vec()).expect("a move has two cells or more")
}
