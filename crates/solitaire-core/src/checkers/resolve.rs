//! From the cells that a player named to a legal move, or to the reason why there is none.

use super::{CaptureRule, Position, Side};
use crate::grid::{Move, Path, Refusal, Square, Squares};

impl Position {
    /// The move that `path` names, in a game that has not ended.
    pub(crate) fn resolve(self, path: &Path) -> Result<Move, Refusal> {
        let cells = path.cells();
        let (from, landing) = cells[0].zip(cells[1]).ok_or(Refusal::OffBoard)?;
        let mut captures = Vec::new();
        self.each_capture(|capture| {
            if capture.from() == from {
                captures.push(capture);
            }
        });

        // A legal first landing always means that hop; any other cell may be the end of a double capture.
        if cells.len() == 2 && captures.iter().all(|capture| capture.first_landing() != landing) {
            captures.retain(|capture| capture.to() == landing);
            match captures[..] {
                [] => {}
                [only] => return Ok(only),
                _ => return Err(Refusal::Ambiguous(captures)),
            }
        }

        match (self.walk(from, &cells[1..])?, cells.len()) {
            (to, 2) if captures.is_empty() => Ok(Move::step(from, to)),
            (to, 2 | 3) => {
                let asked = Move::capture(from, landing, to);
                let onward = captures.iter().filter(|capture| capture.first_landing() == landing);
                if captures.contains(&asked) {
                    Ok(asked)
                } else {
                    Err(Refusal::MustContinue(onward.map(|capture| capture.to()).collect()))
                }
            }
            _ => Err(Refusal::TooManyJumps),
        }
    }

    /// Follows the piece on `start` hop by hop, and gives the cell on which it ends.
    fn walk(self, start: Square, landings: &[Option<Square>]) -> Result<Square, Refusal> {
        if !Squares(self.own).contains(start) {
            return Err(if Squares(self.foe).contains(start) { Refusal::NotYours } else { Refusal::NoPiece });
        }
        let is_king = self.kings().contains(start);
        let forward = if self.turn == Side::Red { 1 } else { -1 };
        let Self { mut own, mut foe, .. } = self;
        let mut from = start;
        let mut has_stepped = false;
        for &to in landings {
            let to = to.ok_or(Refusal::OffBoard)?;
            let (files, ranks) = from.distance_to(to);
            let length = files.abs().max(ranks.abs());
            let keeps_a_line = files.abs() == ranks.abs() || is_king && (files == 0 || ranks == 0);
            if (own | foe) & to.bit() != 0 {
                return Err(Refusal::Occupied);
            } else if !is_king && ranks * forward < 0 {
                return Err(Refusal::Backward);
            } else if !keeps_a_line || length > 2 || has_stepped || length == 1 && foe != self.foe {
                return Err(Refusal::BadPath);
            } else if length == 2 {
                let jumped = from.halfway_to(to).bit();
                if foe & jumped == 0 {
                    return Err(if own & jumped == 0 { Refusal::NothingToJump } else { Refusal::OwnPiece });
                }
                foe ^= jumped;
            } else if self.rule == CaptureRule::Compulsory && !self.capturers().is_empty() {
                return Err(Refusal::MustCapture(self.capturers()));
            }
            own ^= from.bit() | to.bit();
            from = to;
            has_stepped = length == 1;
        }
        Ok(from)
    }
}
