//! Moves that are typed into a game in progress.

use super::list::{List, Mode};
use crate::format::error::{Cause, Error, Syntax, excerpt};
use crate::format::notation::{Cell, Notation};
use crate::grid::Move;
use crate::play::{Game, Position};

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
#[derive(Debug, Default)]
pub struct MoveList<'a> {
    list: List<'a>,
    /// The numbering of the text before this one, which settles one in mid-game.
    earlier: Option<Notation>,
}

impl<'a> MoveList<'a> {
    /// The list of the moves in `text`, which keeps the numbering of this one where it can.
    pub fn followed_by<'b>(&self, text: &'b str) -> MoveList<'b> {
        let earlier = self.list.moves.notation.filter(|&notation| notation != Notation::Algebraic).or(self.earlier);
        MoveList { list: List::new(text, 1, None, Mode::Moves), earlier }
    }

    /// The next move, if it is legal in `game`. A text without any move is an error.
    pub fn next_move(&mut self, game: &Game) -> Result<Option<Move>, Error> {
        self.list.moves.notation = self.list.moves.notation.or_else(|| self.numbering(game));
        let opening = next_opening(&mut self.list, game.position()).map_err(|cause| Error::new(cause, None))?;
        let played = opening.map(|opening| self.list.resolve(opening, game)).transpose();
        played.map_err(|refused| Error::new(Cause::Refused(refused), None))
    }

    /// In mid-game, the earlier numbering; or, where none makes a legal jump, the one that comes nearest.
    fn numbering(&self, game: &Game) -> Option<Notation> {
        let at @ Position::Peg(pegs) = game.position() else { return None };
        let read = |notation| next_opening(&mut List::new(self.list.rest, 1, notation, Mode::Moves), at);
        let misfit = |numbering| match read(Some(numbering)).ok()?? {
            [Some(from), Some(to)] => Some((u8::from(!pegs.board().is_jump(from, to)), numbering)),
            _ => Some((2, numbering)),
        };
        match self.earlier {
            _ if game.moves().is_empty() => None,
            Some(earlier) if misfit(earlier).is_some() => Some(earlier),
            _ if matches!(read(None), Err(Cause::Syntax(Syntax::UnknownNumbering(_)))) => {
                Some(Notation::NUMBERINGS.into_iter().filter_map(misfit).min_by_key(|misfit| misfit.0)?.1)
            }
            _ => None,
        }
    }
}

/// Here nothing may be passed over, and there is no place for a tag, a start or a result.
fn next_opening(list: &mut List, mut at: Position) -> Result<Option<[Cell; 2]>, Cause> {
    let text = list.rest;
    let opening = list.next(&mut at);
    let is_all_used = list.passed_over.is_empty() && list.header.is_empty() && list.result.is_none_or(|it| it == "*");
    match list.fault.take() {
        Some(fault) => Err(fault.cause),
        None if is_all_used && list.moves.count == 0 => Err(Syntax::NoMoves.into()),
        None if is_all_used && (opening.is_some() || list.rest.trim().is_empty()) => Ok(opening),
        None => Err(Syntax::Stray(excerpt(text.trim())).into()),
    }
}
