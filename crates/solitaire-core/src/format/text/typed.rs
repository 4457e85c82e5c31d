//! Moves that are typed into a game in progress.

use super::list::{Item, List};
use super::notation::Notation;
use crate::format::error::excerpt;
use crate::format::{Cause, Error, Syntax};
use crate::grid::{Move, Path};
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
        let earlier = self.list.notation.filter(|&notation| notation != Notation::Algebraic).or(self.earlier);
        MoveList { list: List::new(text, 1, None), earlier }
    }

    /// The next move, if it is legal in `game`. A text without any move is an error.
    pub fn next_move(&mut self, game: &Game) -> Result<Option<Move>, Error> {
        self.list.notation = self.list.notation.or_else(|| self.numbering(game));
        let path = next_path(&mut self.list, &game.position()).map_err(|cause| Error::new(cause, None))?;
        let resolve = |path: Path| {
            let played = self.list.check_numbering().and_then(|()| game.resolve(&path));
            played.map_err(|refusal| Error::new(self.list.refused(game, &path, refusal), None))
        };
        path.map(resolve).transpose()
    }

    /// In mid-game, the earlier numbering; or, where none makes a legal jump, the one that comes nearest.
    fn numbering(&self, game: &Game) -> Option<Notation> {
        let position @ Position::Peg(pegs) = game.position() else { return None };
        let read = |notation| next_path(&mut List::new(self.list.rest, 1, notation), &position);
        let misfit = |numbering| match read(Some(numbering)).ok()??.cells() {
            [Some(from), Some(to)] => Some((u8::from(!pegs.board().is_jump(*from, *to)), numbering)),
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
fn next_path(list: &mut List, position: &Position) -> Result<Option<Path>, Cause> {
    let text = list.rest;
    loop {
        match list.next(position) {
            _ if let Some(fault) = list.fault.take() => return Err(fault.cause),
            _ if !list.passed_over.is_empty() => break,
            Item::Move(opening) => return Ok(Some(list.path(opening, position))),
            Item::Comment(_) | Item::Mark(_) | Item::Open => {}
            Item::End(None) if list.moves == 0 => return Err(Syntax::NoMoves.into()),
            Item::End(None) if list.rest.trim().is_empty() => return Ok(None),
            _ => break,
        }
    }
    Err(Syntax::Stray(excerpt(text.trim().chars())).into())
}
