//! What the player can ask of the live game.

use crate::intent::ScreenIntent;

/// What the player can ask of the live game, besides moves.
#[derive(Clone, Debug, PartialEq)]
pub enum PlayIntent {
    /// The same game from its start.
    Restart,
    /// The fresh game after an ended one.
    NextGame,
    /// The level after the one that has been won.
    NextLevel,
    /// A game at the adaptive level, after a loss.
    TryAdaptive,
    /// Takes a move back.
    Undo,
    /// Plays it again.
    Redo,
    /// Takes back all but so many moves.
    GoBack(usize),
    /// Shows the piece to move, and then its move.
    Hint,
    /// Opens the best line from the peg position.
    ShowSolution,
    /// Turns the marks on the best jumps on or off.
    MarkJumps,
    /// Turns the game into practice.
    Practise,
    /// Gives the game up.
    Resign,
    /// Asks whether to agree a draw between two people, or to offer one to the machine.
    Draw,
    /// Offers the machine a draw, once the player has confirmed that.
    OfferDraw,
    /// Wins the game by the machine's offer to resign.
    AcceptResignation,
    /// Puts the other side at the bottom, between two people.
    TurnBoard,
    /// Asks the machine again, after its search has failed.
    Retry,
    /// Opens a replay of the game, after so many moves.
    LookBack(usize),
    /// Opens the review of the ended game.
    Review,
    /// Copies how a daily puzzle went.
    CopyResult,
}

impl ScreenIntent for PlayIntent {}
