//! All that a player can ask for, by whatever means.

use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;

use solitaire_core::{Kind, Move, Name, Square};

/// What a click, a key or a screen reader asks for. A control is known by its intent, which is how focus finds it.
#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// A cell is chosen.
    Cell(Square),
    /// The selected piece is let go over a cell. Unlike a choice, that never selects another piece.
    Drop(Square),
    /// A whole move is played.
    Move(Move),
    /// The timeline is dragged to this share of the game.
    Scrub(f32),
    /// Drops whatever is nearest at hand: a wait, the selection, or else the screen in front.
    Back,
    /// Closes the screen in front.
    Close,
    /// Closes every screen, and turns to the live game of this kind.
    Show(Kind),
    /// Opens one of the dialogs that can be reached from anywhere.
    Open(Page),
    /// Opens the sheet in which a phone has the rest of the panel.
    OpenSheet,
    /// Puts the caret in a field.
    Edit(TextField),
    /// The text of a name field has changed.
    Rename(NameField, Name),
    /// The text of the comment field has changed.
    Comment(String),
    /// Closes the banner at this index.
    DismissBanner(usize),
    /// Opens a game from a file, or restores a backup.
    ChooseFile,
    /// Writes the game that is shown to a file.
    Export,
    /// Copies something of the game that is shown.
    Copy(Copied),
    /// Opens the game or the position on the clipboard.
    Paste,
    /// Writes all that the player has to a file.
    BackUp,
    /// Has the browser install the page as an app.
    Install,
    /// Saves, and ends the program.
    Exit,
    /// One of the intents of a particular screen. It means nothing while another screen is in front.
    Screen(AnyIntent),
}

/// A dialog that can be opened from anywhere.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Page {
    /// The header's entries, where it has no room for them.
    Menu,
    /// The choice of a level.
    Levels,
    /// The choice of what to learn.
    Learn,
    /// The ten best games of each level.
    Records,
    /// Every ended game.
    History,
    /// How to play.
    Instructions,
    /// Who made the game.
    Credits,
    /// The player's choices.
    Settings,
    /// The ways to hand a game on.
    Share,
    /// The steps that install the page on an iPhone or an iPad.
    InstallGuide,
}

/// A field in which the player types.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TextField {
    /// A name.
    Name(NameField),
    /// The comment on the move that is shown.
    Comment,
}

impl TextField {
    /// How many characters can be typed in it.
    pub fn limit(self) -> usize {
        match self {
            Self::Name(_) => Name::LIMIT,
            Self::Comment => 2000,
        }
    }

    /// What is asked for when its text has become `text`.
    pub fn intent_for(self, text: &str) -> Intent {
        match self {
            Self::Name(field) => Intent::Rename(field, Name::truncated(text)),
            Self::Comment => Intent::Comment(text.to_owned()),
        }
    }
}

/// A field in which a name is typed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NameField {
    /// The player, who has Red between two people.
    Player,
    /// Who has Black between two people.
    Black,
    /// The holder of the record that the ended game has set.
    Record,
}

/// What is copied of the game that is shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Copied {
    /// The whole game, as PDN.
    Game,
    /// The position on the board.
    Position,
    /// A link that opens the game.
    Link,
}

/// A key whose meaning depends on the screen in front, which turns it into one of its intents.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// Ctrl+Z.
    Undo,
    /// Ctrl+Y.
    Redo,
    /// Ctrl+N.
    Restart,
    /// H.
    Hint,
    /// R.
    Review,
    /// T.
    TryAgain,
    /// Enter, while no control has the focus.
    Enter,
    /// Space, while no control has the focus.
    Space,
    /// Home.
    First,
    /// The left arrow.
    Previous,
    /// The right arrow.
    Next,
    /// End.
    Last,
    /// The up arrow, where the others step through moves.
    Up,
    /// The down arrow, likewise.
    Down,
}

/// The type of a screen's own intents.
pub trait ScreenIntent: Any + Clone + Debug + PartialEq + Send + Sync {}

impl<T: ScreenIntent> From<T> for Intent {
    fn from(intent: T) -> Self {
        Self::Screen(AnyIntent(Arc::new(intent)))
    }
}

/// A [`ScreenIntent`] of any screen. Its type is hidden, so that this module need not list the screens.
#[derive(Clone, Debug)]
pub struct AnyIntent(Arc<dyn Comparable>);

impl AnyIntent {
    /// The intent, if it is of this type.
    pub fn downcast<T: ScreenIntent>(&self) -> Option<&T> {
        let intent: &dyn Any = &*self.0;
        intent.downcast_ref()
    }
}

impl PartialEq for AnyIntent {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(other)
    }
}

/// `PartialEq` in a form that a trait object can have.
trait Comparable: Any + Debug + Send + Sync {
    fn equals(&self, other: &AnyIntent) -> bool;
}

impl<T: ScreenIntent> Comparable for T {
    fn equals(&self, other: &AnyIntent) -> bool {
        other.downcast() == Some(self)
    }
}
