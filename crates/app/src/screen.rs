//! What every screen is asked. A screen is an activity, which has the board, or a dialog, which lies over one.
//!
//! A screen owns its state, and never touches another's. To lead somewhere else it returns a [`Transition`].

use std::any::Any;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use solitaire_assets::Message;
use solitaire_core::format::save;
use solitaire_core::{Game, Kind, Move, Square};
use web_time::Instant;

use crate::board::Board;
use crate::context::Context;
use crate::intent::{AnyIntent, Command, Intent, ScreenIntent};
use crate::view::{Element, Panel, PhonePanel, Status, Ui};

/// A screen's own intents, and what they do.
pub(crate) trait Controls {
    type Intent: ScreenIntent;

    /// Does what the player asks. It is never called with an intent that has a `disabled_reason`.
    fn apply(&mut self, intent: Self::Intent, cx: &mut Context) -> Transition;

    /// Why a control cannot be used just now. The control is greyed, and the player sees the reason on pressing it.
    fn disabled_reason(&self, _intent: &Self::Intent, _cx: &Context) -> Option<Message> {
        None
    }

    /// Whether the control is ignored while [input is](Context::ignore_input_briefly).
    fn is_guarded(&self, _intent: &Self::Intent, _cx: &Context) -> bool {
        false
    }
}

/// [`Controls`] for a screen whose type is not known. Another screen's intent does nothing.
pub(crate) trait AnyControls {
    fn apply_any(&mut self, intent: &AnyIntent, cx: &mut Context) -> Transition;
    fn disabled_reason_any(&self, intent: &AnyIntent, cx: &Context) -> Option<Message>;
    fn is_guarded_any(&self, intent: &AnyIntent, cx: &Context) -> bool;
}

impl<T: Controls> AnyControls for T {
    fn apply_any(&mut self, intent: &AnyIntent, cx: &mut Context) -> Transition {
        match intent.downcast::<T::Intent>() {
            Some(intent) => self.apply(intent.clone(), cx),
            None => Transition::Stay,
        }
    }

    fn disabled_reason_any(&self, intent: &AnyIntent, cx: &Context) -> Option<Message> {
        self.disabled_reason(intent.downcast()?, cx)
    }

    fn is_guarded_any(&self, intent: &AnyIntent, cx: &Context) -> bool {
        intent.downcast().is_some_and(|intent| self.is_guarded(intent, cx))
    }
}

/// The intents of a screen that has none of its own.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum NoIntent {}

impl ScreenIntent for NoIntent {}

/// What activities and dialogs have in common. Only the screen in front gets intents and updates.
pub(crate) trait Screen: AnyControls + Any + Send + Sync {
    fn title(&self, cx: &Context) -> String;

    /// What a key stands for here.
    fn intent_for(&self, _command: Command, _cx: &Context) -> Option<Intent> {
        None
    }

    /// Drops a wait or a selection, and says whether there was one. If not, Back closes the screen.
    fn cancel(&mut self) -> bool {
        false
    }

    /// Starts the tasks that it needs, takes in their answers, and moves on with the time.
    fn update(&mut self, _cx: &mut Context) -> Transition {
        Transition::Stay
    }

    /// Stops what should not go on while another screen is in front, or none.
    fn pause(&mut self, _cx: &mut Context) {}

    /// Catches up with what is kept, once the screen over it has closed.
    fn resume(&mut self, _cx: &Context) {}

    /// Whether the player is waiting for one of its tasks.
    fn is_waiting(&self, _cx: &Context) -> bool {
        false
    }

    /// When it next needs an update, if nothing else brings one.
    fn next_update(&self, _cx: &Context) -> Option<Instant> {
        None
    }
}

/// What the player does on the board.
#[derive(Clone, Copy)]
pub(crate) enum BoardInput {
    Choose(Square),
    Drop(Square),
    Move(Move),
}

/// A screen that has the board.
pub(crate) trait Activity: Screen {
    fn board<'a>(&'a self, cx: &'a Context) -> Board<'a>;

    fn take_board_input(&mut self, input: BoardInput, cx: &mut Context) -> Transition;

    /// Goes to this share of the game, where there is a timeline.
    fn scrub(&mut self, _share: f32) {}

    /// The text of its comment field, where it has one.
    fn comment(&self) -> &str {
        ""
    }

    /// Takes what has been typed there.
    fn set_comment(&mut self, _text: String, _cx: &mut Context) {}

    /// Whether its next update may change what is stored of it. If not, it is stored only after an intent.
    fn changes_by_itself(&self) -> bool {
        true
    }

    /// The game that is copied or exported, or why there is none.
    fn game_to_share(&self, cx: &Context) -> Result<Game, Message>;

    /// Why there is no such game. This is asked in every frame.
    fn why_not_shared(&self, cx: &Context) -> Option<Message> {
        self.game_to_share(cx).err()
    }

    /// The entry of the header under which it belongs, if any does.
    fn header_entry(&self, _cx: &Context) -> Option<Intent> {
        None
    }

    /// The line under the board.
    fn status(&self, ui: &Ui, cx: &Context) -> Status;

    fn panel(&self, ui: &Ui, cx: &Context) -> Panel;

    /// What a phone has in the panel's place.
    fn phone_panel(&self, ui: &Ui, cx: &Context) -> PhonePanel;
}

/// A screen that lies over an activity, on a card.
pub(crate) trait Dialog: Screen {
    fn card(&self, ui: &Ui, cx: &Context) -> Card;

    fn style(&self) -> DialogStyle {
        DialogStyle::Form
    }
}

/// How a dialog takes the keys.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum DialogStyle {
    /// The arrows move between its controls.
    Form,
    /// The arrows scroll it.
    Text,
    /// It has answers in place of a close button.
    Question,
}

/// What a dialog shows under its title.
pub(crate) struct Card {
    pub width: f32,
    /// It scrolls where it does not fit.
    pub body: Vec<Element>,
    pub footer: Option<Element>,
    /// When this changes, the body scrolls back to its top.
    pub page: usize,
    /// Whether it takes all the height that it may have, so that its controls stay put while its list changes.
    pub is_full_height: bool,
}

impl Card {
    pub fn new(width: f32, body: Vec<Element>) -> Self {
        Self { width, body, footer: None, page: 0, is_full_height: false }
    }

    pub fn with_footer(self, footer: Element) -> Self {
        Self { footer: Some(footer), ..self }
    }
}

/// A screen that comes back as it was left, after a reload or a crash.
pub(crate) trait Restorable: Screen + Sized {
    /// What is stored of it. A later version has to read this, so its fields may only be added to.
    type Saved: Serialize + DeserializeOwned;

    fn save(&self) -> Self::Saved;

    /// `None` if what was stored makes no sense.
    fn restore(saved: Self::Saved, cx: &Context) -> Option<Self>;
}

/// A game within a [`Restorable::Saved`], as the bytes of an ordinary save.
#[derive(Serialize, Deserialize)]
pub(crate) struct SavedGame(Vec<u8>);

impl SavedGame {
    pub fn new(game: &Game) -> Self {
        Self(save::encode(game))
    }

    pub fn load(&self) -> Option<Game> {
        save::decode(&self.0).ok()
    }
}

/// Where an intent leads.
#[must_use]
pub(crate) enum Transition {
    Stay,
    /// Opens an activity, from which Back returns here.
    Open(Box<dyn Activity>),
    /// Opens a dialog, from which Back returns here.
    OpenDialog(Box<dyn Dialog>),
    /// Opens an activity in this screen's place, as a list of choices does.
    Replace(Box<dyn Activity>),
    Close,
    /// Closes this screen, and hands an intent to the one below.
    CloseAnd(Intent),
    /// Begins a game, after a question if that would lose the one in progress.
    Play(Box<Game>, WayBack),
    /// Turns to the live game of this kind.
    ShowGame(Kind, WayBack),
    /// Ends the program at once.
    Quit,
}

/// Whether the live game takes the place of the open screens, or lies on top of them.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum WayBack {
    CloseAll,
    KeepBelow,
}

impl Transition {
    pub fn open(activity: impl Activity) -> Self {
        Self::Open(Box::new(activity))
    }

    pub fn dialog(dialog: impl Dialog) -> Self {
        Self::OpenDialog(Box::new(dialog))
    }

    pub fn play(game: Game) -> Self {
        Self::Play(Box::new(game), WayBack::CloseAll)
    }
}
