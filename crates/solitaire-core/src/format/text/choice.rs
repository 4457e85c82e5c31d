//! Choosing between the readings of one game's text.
//!
//! The rules test each reading. If one is left, or one is far likelier than the others, it is taken and what it
//! assumes is reported. Otherwise the text is refused, with the readings and the tags that would settle it.

use super::attempt::Attempt;
use super::candidate::Candidate;
use super::list::Mode;
use super::{foreign, starts};
use crate::format::assumption::Assumption;
use crate::format::error::Cause;
use crate::format::notation::Notation;
use crate::format::scan::first_bytes;
use crate::play::{Kind, Position};

/// An error suggests another start only if at least so many jumps of the list are legal from there.
const FEWEST_TELLING_JUMPS: usize = 2;
/// How many bytes of the later games may tell what kind of game a bad one is.
const LOOKAHEAD: usize = 2000;

/// The text from a game's beginning on.
pub(super) struct GameText<'a> {
    pub text: &'a str,
    pub first_line: usize,
    /// The kind of the last game before it that could be read.
    pub previous_kind: Option<Kind>,
}

/// A reading, and what came of it.
pub(super) struct Tested<'a> {
    pub candidate: Candidate,
    pub attempt: Attempt<'a>,
}

impl<'a> GameText<'a> {
    /// The game in its best reading.
    pub fn read(&self) -> Tested<'a> {
        let mut best = self.test(Candidate::default());
        let mut drawn = std::mem::take(&mut best.attempt.list.drawn);
        if drawn.len() == 1 {
            best.candidate = drawn.remove(0);
        } else if let Some(chosen) = choose(drawn.into_iter().map(|candidate| self.test(candidate)).collect()) {
            best = chosen;
        }
        if best.attempt.may_read_otherwise() || best.attempt.list.has_passed_over_a_pair {
            best = self.with_another_start(best);
        }
        if best.attempt.may_read_otherwise() {
            best = self.explained(best);
        }
        best.candidate.assumed.append(&mut best.attempt.list.assumed);
        best
    }

    fn test(&self, candidate: Candidate) -> Tested<'a> {
        Tested { attempt: Attempt::whole(self.text, self.first_line, &candidate.tags), candidate }
    }

    /// A list is given another start only if it is a whole solution there, so that a mistyped game is still an error.
    /// Short of that, the error points out a start from which the list reads further.
    fn with_another_start(&self, mut usual: Tested<'a>) -> Tested<'a> {
        let header = &usual.attempt.list.header;
        // A board that is drawn below a jump may show what that led to.
        let is_drawn_late = usual.attempt.list.has_passed_over_a_pair && !usual.candidate.tags.is_empty();
        let known = if is_drawn_late { Candidate::default() } else { usual.candidate.clone() };
        let stated = match header.start() {
            _ if is_drawn_late => None,
            Some(Position::Peg(start)) => Some(start),
            _ if header.get("FEN").is_some() || header.kind() == Ok(Some(Kind::Checkers)) => return usual,
            _ => None,
        };
        let mut tested = Vec::new();
        for other in starts::candidates(usual.attempt.own_text(), stated) {
            let mut candidate = known.clone();
            candidate.tags.extend(other.tags);
            candidate.assumed.extend(other.assumed);
            let mut attempt = Attempt::new(self.text, self.first_line, &candidate.tags, Mode::Groups);
            if let Some(notation) = attempt.list.moves.notation.filter(|&it| it != Notation::Algebraic) {
                attempt.list.assumed.clear();
                candidate.assumed.push(Assumption::Numbering(notation));
            }
            if attempt.played > usual.attempt.played && attempt.played >= FEWEST_TELLING_JUMPS {
                tested.push(Tested { candidate, attempt });
            }
        }
        let is_solution = |tested: &Tested| tested.attempt.game.as_ref().is_ok_and(|(game, _)| game.is_won());
        let (solutions, others): (Vec<_>, Vec<_>) = tested.into_iter().partition(is_solution);
        if let Some(chosen) = choose(solutions) {
            return chosen;
        }
        // Of equals, `max_by_key` takes the last, and the first is the likeliest.
        if let Some(furthest) = others.iter().rev().max_by_key(|other| other.attempt.played) {
            usual.attempt.refuse(vec![furthest.candidate.to_alternative()]);
        }
        usual
    }

    /// Improves on an error at the very beginning, where the reader had little to go by: the text may be of the other
    /// game, or of neither.
    fn explained(&self, mut failed: Tested<'a>) -> Tested<'a> {
        let Err(error) = &mut failed.attempt.game else { return failed };
        if failed.attempt.played > 1 || !error.alternatives.is_empty() {
            return failed;
        }
        let lines_above = error.line.unwrap_or(self.first_line) - self.first_line;
        let at_fault = self.text.splitn(lines_above + 1, '\n').last().unwrap_or_default();
        if let Some(syntax) = foreign::kind(at_fault, &error.cause) {
            error.cause = Cause::Syntax(syntax);
        }
        let Cause::Refused(refused) = &error.cause else { return failed };
        let taken = refused.game.kind();
        if failed.attempt.list.header.kind() != Ok(None)
            || failed.attempt.list.moves.notation != Some(Notation::Algebraic)
        {
            return failed;
        }
        let own = failed.attempt.own_text();
        let later = first_bytes(&self.text[own.len()..], LOOKAHEAD);
        let mut meant = starts::kind_of_moves(own);
        if failed.attempt.played == 0 {
            meant = meant.or(self.previous_kind).or_else(|| starts::kind_of_moves(later));
        }
        match meant {
            Some(kind) if kind != taken => {
                self.test(Candidate { tags: vec![("Variant", kind.name().to_owned())], ..Candidate::default() })
            }
            _ => failed,
        }
    }
}

/// The reading that gets furthest, and of several the likeliest. If that leaves more than one, its game is an error.
fn choose(mut tested: Vec<Tested>) -> Option<Tested> {
    let merit = |it: &Tested| (it.attempt.played, it.attempt.game.is_ok(), it.candidate.likelihood);
    let best = tested.iter().map(merit).max()?;
    tested.retain(|it| merit(it) == best);
    if tested.len() > 1 {
        let alternatives = tested.iter().map(|it| it.candidate.to_alternative()).collect();
        tested[0].attempt.refuse(alternatives);
    }
    tested.into_iter().next()
}
