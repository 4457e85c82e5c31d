//! Ending a game against the machine early: the player's offer of a draw, and the machine's offer to resign.

use super::{ConcedeError, Conclusion, Game, Timestamp};
use crate::Control;
use crate::checkers::{Analysis, Machine, Side, Winner};

/// With no more pieces than this on the board, the machine trusts its estimate enough to agree a draw.
const FEW_PIECES: usize = 8;
/// A lead of up to this many hundredths of a man is no advantage.
const NO_ADVANTAGE: i32 = 30;
/// The machine has no hope when it has fewer pieces and is this many hundredths of a man behind.
const HOPELESS: i32 = 500;

/// The machine offers to resign only once in a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum ResignationOffer {
    #[default]
    NotMade,
    Open,
    /// The player has moved since, or has taken a move back.
    Lapsed,
}

impl ResignationOffer {
    pub(super) fn lapse(&mut self) {
        if *self == Self::Open {
            *self = Self::Lapsed;
        }
    }
}

impl Game {
    /// Whether a draw can be offered to the machine, and if not, why. Neither side may be ahead.
    pub fn check_draw_offer(&self) -> Result<(), ConcedeError> {
        self.check_conceding()?;
        if self.points_of(Side::Red) == self.points_of(Side::Black) { Ok(()) } else { Err(ConcedeError::Unequal) }
    }

    /// Whether the machine would accept a draw: it knows that it cannot win, or few pieces are left and it sees no
    /// advantage. The answer is the same at every level, and `false` once it is stopped.
    ///
    /// ```
    /// use solitaire_core::checkers::Machine;
    /// use solitaire_core::{Control, Game};
    ///
    /// let game: Game = "W:WKa1,Kb1:BKf7,Kg7".parse()?;
    /// assert!(game.machine_accepts_draw(&mut Machine::new(0), &Control::new()));
    /// # Ok::<(), solitaire_core::format::Error>(())
    /// ```
    pub fn machine_accepts_draw(&self, machine: &mut Machine, control: &Control) -> bool {
        if self.check_draw_offer().is_err() {
            return false;
        }
        self.outlook(machine, control).is_some_and(|outlook| match outlook {
            Outlook::Certain(winner) => winner != Winner::Black,
            Outlook::Estimate(lead) => self.pieces_left() <= FEW_PIECES && lead <= NO_ADVANTAGE,
        })
    }

    /// Ends the game as a draw at the time `now`, once the [machine accepts](Self::machine_accepts_draw).
    pub fn agree_draw_with_machine(&mut self, now: Timestamp) -> Result<(), ConcedeError> {
        self.check_draw_offer()?;
        self.conclude(Conclusion::Agreed, now)
    }

    /// Whether the machine, which has just moved, is certainly or hopelessly lost and has not yet offered to resign.
    /// The answer is the same at every level, and `false` once it is stopped.
    pub fn machine_would_resign(&self, machine: &mut Machine, control: &Control) -> bool {
        let is_behind = self.points_of(Side::Black) < self.points_of(Side::Red);
        // In other positions a certain loss is rare, and shows a move or two later.
        let is_worth_a_search = is_behind || self.pieces_left() <= FEW_PIECES;
        if !self.may_offer_resignation() || !is_worth_a_search {
            return false;
        }
        self.outlook(machine, control).is_some_and(|outlook| match outlook {
            Outlook::Certain(winner) => winner == Winner::Red,
            Outlook::Estimate(lead) => is_behind && lead <= -HOPELESS,
        })
    }

    /// Has the machine offer to resign, unless it has done so before. The offer stands until the player moves.
    pub fn offer_machines_resignation(&mut self) {
        if self.may_offer_resignation() {
            self.details.resignation_offer = ResignationOffer::Open;
        }
    }

    /// Whether the machine's offer to resign stands.
    pub fn machine_offers_to_resign(&self) -> bool {
        self.details.resignation_offer == ResignationOffer::Open && !self.is_over()
    }

    /// Accepts that offer at the time `now`, which wins the game with the captures as they stand.
    pub fn accept_resignation(&mut self, now: Timestamp) -> Result<(), ConcedeError> {
        self.check_conceding()?;
        if !self.machine_offers_to_resign() {
            return Err(ConcedeError::NoOffer);
        }
        self.conclude(Conclusion::Resigned(Side::Black), now)
    }

    fn may_offer_resignation(&self) -> bool {
        let awaits_player = self.turn() == Some(Side::Red) && !self.is_between_friends() && !self.is_over();
        awaits_player && self.details.resignation_offer == ResignationOffer::NotMade
    }

    fn outlook(&self, machine: &mut Machine, control: &Control) -> Option<Outlook> {
        let analysis = machine.assess(self.open_line()?, control)?;
        let lead = if self.turn() == Some(Side::Black) { analysis.score } else { -analysis.score };
        Some(match analysis.result {
            Some(winner) => Outlook::Certain(winner),
            None if lead > Analysis::DECIDED => Outlook::Certain(Winner::Black),
            None if lead < -Analysis::DECIDED => Outlook::Certain(Winner::Red),
            None => Outlook::Estimate(lead),
        })
    }
}

/// How the machine thinks that the game will end.
enum Outlook {
    Certain(Winner),
    /// Its own lead, in hundredths of a man.
    Estimate(i32),
}
