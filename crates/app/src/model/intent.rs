//! All that a player can ask for, by whatever means.

use chrono::NaiveDate;
use solitaire_core::checkers::{Side, Strength};
use solitaire_core::coach::Course;
use solitaire_core::peg::BoardSize;
use solitaire_core::{Game, Kind, Language, Level, Material, Move, Name, Opponent, Piece, Square, Theme};

/// What a click, a key or a screen reader asks for. A control is known by its intent, which is how focus finds it.
#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// A cell is chosen.
    Cell(Square),
    /// The selected piece is let go over a cell. Unlike a choice, that never selects another piece.
    Drop(Square),
    /// Drops whatever is nearest at hand: a dialog, a wait, the selection, the announcement or the viewer.
    Back,
    /// Stops a hint or a review that is being worked out.
    CancelWait,
    BackToGame,
    Show(Kind),
    /// Puts the caret in a name field. Red's is the player's, in either game.
    EditName(Side),
    Rename(Side, Name),
    Restart,
    /// Asks the machine again, after its search has failed.
    Retry,
    /// The fresh game after an ended one, or the next exercise.
    NextGame,
    Choose(Level),
    /// Checkers against someone who is not a named level.
    Oppose(Opponent),
    /// Changes the strength that the list of levels offers.
    StepStrength(i8),
    Resign,
    Draw,
    TurnBoard,
    Puzzle(Puzzle),
    Learn(Drill),
    /// Goes so many steps on in the course.
    TurnStep(isize),
    /// Turns the calendar to a day.
    PickDay(NaiveDate),
    /// Turns it so many months on.
    TurnMonth(i8),
    Undo,
    Redo,
    Hint,
    /// Takes back all but so many moves.
    GoBack(usize),
    /// Opens the best line from the peg position in the viewer.
    ShowSolution,
    /// Opens the game in progress in the viewer, after so many moves.
    LookBack(usize),
    Practise,
    Open(Dialog),
    /// Says yes to a [`Dialog::Confirm`].
    Confirm,
    /// Opens or closes a row of the records.
    Expand(usize),
    /// The page of past games that begins so many pages on.
    TurnPage(isize),
    /// Turns the records or the history to a game, and to a level of it.
    Browse(Kind, Option<Level>),
    Set(Setting),
    DismissBanner(usize),
    /// Judges the ended game, or the one in the viewer.
    Review,
    ViewRecord(usize),
    ViewPast(usize),
    /// Opens a game, or restores a backup.
    ChooseFile,
    Viewer(Transport),
    Study(Study),
    /// Plays a move that the analysis board lists.
    Try(Move),
    TryAgain,
    Export,
    Edit(Edit),
    Copy(Copied),
    Paste,
    BackUp,
    Exit,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    /// The header's entries, where it has no room for them.
    Menu,
    Learn,
    /// With the day that its calendar is on.
    Progress(NaiveDate),
    Instructions,
    Credits,
    Share,
    Settings,
    /// With the fixed strength that it offers, once that has been changed.
    Levels {
        strength: Option<Strength>,
    },
    Records {
        expanded: Option<usize>,
    },
    PastGames {
        page: usize,
    },
    Confirm(Question),
}

/// What is asked before something that cannot be taken back.
#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    /// May this game take the place of the one in progress?
    Replace(Box<Game>),
    /// May the ranked game become practice, so that this can be done?
    Practise(Box<Intent>),
    /// May the program end, though something is not saved?
    Leave,
    Resign,
    Draw,
}

/// Something to learn on the board.
#[derive(Clone, Debug, PartialEq)]
pub enum Drill {
    Step(Course, usize),
    Problem(u16),
    /// A day's peg puzzle, or its checkers problem.
    Daily(Kind, NaiveDate),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Puzzle {
    Daily,
    Random { pegs: u8 },
    Board(BoardSize),
}

/// A switch to throw, or a value to take.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    Sound,
    ReducedMotion,
    OptionalCapture,
    MarkJumps,
    Language(Language),
    Theme(Theme),
    Material(Material),
    Volume(u8),
}

/// Setting up a position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    Begin,
    Take(Tool),
    Cell(Square),
    Turn(Side),
    Clear,
    Play,
    Analyse,
}

/// What choosing a cell does in the editor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    /// Puts this piece there, or takes it off.
    Put(Piece),
    /// Adds a hole, or removes it.
    Hole,
    /// Fills every other hole.
    StartingHole,
}

/// What is copied of the game that is shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Copied {
    Game,
    Position,
    Link,
    /// How a daily puzzle went, with none of its moves.
    Result,
}

/// Leaving the viewed game's own moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Study {
    Analyse,
    /// What the review would have played instead of the marked move.
    BetterLine,
    Punishment,
    /// Asks for a better move at the player's first mistake; after that, at the next.
    Quiz,
    ShowAnswer,
    Leave,
}

/// Moving through the game in the viewer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Transport {
    First,
    Previous,
    PlayOrPause,
    Next,
    Last,
    /// To just after this many moves.
    To(usize),
    /// To this share of the game.
    Scrub(f32),
}
