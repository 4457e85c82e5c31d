//! What every screen may use: the session, the language, the time, and the ways to tell the player something.

use std::time::Duration;

use chrono::NaiveDate;
use serde::Serialize;
use serde::de::DeserializeOwned;
use solitaire_assets::{Message, Sound, Translator, msg};
use solitaire_core::{Kind, Language, Timestamp};
use web_time::Instant;

use crate::banner::Banners;
use crate::board::Mark;
use crate::files::ClipboardRequest;
use crate::intent::Intent;
use crate::session::Session;
use crate::task::{Failure, Host};
use crate::view::Tone;

/// Input is ignored for this long after a question or a game's end appears, since it was meant for what was there
/// before.
const INPUT_GUARD: Duration = Duration::from_millis(300);

/// How often a progress bar moves.
const PROGRESS_STEP: Duration = Duration::from_millis(100);

/// The time, which a frontend passes in.
#[derive(Clone, Copy, Debug)]
pub struct Now {
    /// The monotonic clock, which measures durations.
    pub instant: Instant,
    /// The wall clock, which gives dates.
    pub date: Timestamp,
}

/// What shows the app to the player.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Frontend {
    /// The desktop's window.
    #[default]
    Window,
    /// A web page, which cannot exit, and leaves the browser its own keys.
    Page,
    /// A terminal at which a person types. Nothing is animated, so nothing waits for the eye.
    Terminal,
    /// The same with a script's input, whose games are not ranked.
    Script,
}

impl Frontend {
    /// Whether it shows only text.
    pub fn is_text(self) -> bool {
        matches!(self, Self::Terminal | Self::Script)
    }
}

/// What the command line or the address asks of the start, and where the game finds itself.
#[derive(Clone, Copy, Default)]
pub struct Options {
    /// The game to open on.
    pub game: Option<Kind>,
    /// The language for this run.
    pub language: Option<Language>,
    /// The system's language, if the game speaks it.
    pub system_language: Option<Language>,
    /// Fixes the machine's choices and the random puzzles.
    pub seed: u64,
    /// What shows the app.
    pub frontend: Frontend,
    /// What that can do.
    pub device: Device,
}

/// What differs between the devices that the game runs on.
#[derive(Clone, Copy, Default, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Device {
    /// Whether shortcuts use Cmd, not Ctrl.
    pub has_cmd_key: bool,
    /// Whether it has a touch screen and no mouse, and so most likely no keys.
    pub is_touch_only: bool,
    /// Whether a link goes to the system's share sheet, not the clipboard.
    pub has_share_sheet: bool,
    /// Whether it is a browser on an iPhone or an iPad, whose games do not follow the page to the Home Screen.
    pub needs_install_guide: bool,
}

/// An answer in the status line, which lasts until the next intent.
pub(crate) struct Feedback {
    pub message: Message,
    pub tone: Tone,
    /// What it points at on the board.
    pub marks: Vec<Mark>,
}

/// All that the screens share. No screen can reach another through it.
pub(crate) struct Context {
    pub session: Session,
    pub options: Options,
    pub words: Translator,
    pub host: Box<dyn Host>,
    pub now: Now,
    /// Whether the window can be seen at all.
    pub is_visible: bool,
    /// Whether the pictures of the chosen set of pieces could not be downloaded.
    pub lacks_set: bool,
    /// The control that has the keyboard; `None` is the board, or a dialog's default.
    pub focus: Option<Intent>,
    pub feedback: Option<Feedback>,
    pub banners: Banners,
    /// What the frontend has yet to do with the clipboard.
    pub clipboard: Option<ClipboardRequest>,
    /// Whether the browser has yet to be asked to install the page.
    pub wants_install: bool,
    /// The sounds that have come due.
    pub sounds: Vec<Sound>,
    /// Whether confetti has come due.
    pub wants_confetti: bool,
    /// Since when no piece has been in the air.
    pub still_since: Option<Instant>,
    /// It ends only at the end of a frame, so that input which waited out a slow frame is still ignored.
    pub ignores_input_until: Option<Instant>,
}

impl Context {
    pub fn new(session: Session, host: Box<dyn Host>, options: Options, now: Now) -> Self {
        Self {
            words: translator(&session, options),
            session,
            options,
            host,
            now,
            is_visible: true,
            lacks_set: false,
            focus: None,
            feedback: None,
            banners: Banners::default(),
            clipboard: None,
            wants_install: false,
            sounds: Vec::new(),
            wants_confetti: false,
            still_since: None,
            ignores_input_until: None,
        }
    }

    pub fn today(&self) -> NaiveDate {
        self.now.date.date_naive()
    }

    /// Speaks the language that the settings now name.
    pub fn update_language(&mut self) {
        self.words = translator(&self.session, self.options);
    }

    pub fn say(&mut self, message: Message, tone: Tone) {
        self.feedback = Some(Feedback { message, tone, marks: Vec::new() });
    }

    /// Says why something is not allowed, with the sound of a refusal.
    pub fn refuse(&mut self, message: Message, marks: Vec<Mark>) {
        self.feedback = Some(Feedback { message, tone: Tone::Warning, marks });
        self.sounds.push(Sound::Refusal);
    }

    /// Says that a search has given no answer.
    pub fn report(&mut self, failure: Failure) {
        if failure != Failure::Stopped {
            self.say(failure_message(failure), Tone::Warning);
        }
    }

    pub fn copy(&mut self, text: String) {
        self.clipboard = Some(ClipboardRequest::Copy { text, as_link: false });
    }

    pub fn celebrate(&mut self) {
        self.sounds.push(Sound::Win);
        self.wants_confetti = true;
    }

    /// Keeps a key or a click that is already on its way from answering what has just appeared.
    pub fn ignore_input_briefly(&mut self) {
        if !self.options.frontend.is_text() {
            self.ignores_input_until = Some(self.now.instant + INPUT_GUARD);
        }
    }

    /// Whether every move has been seen to land, and the board has then stood for `pause`.
    pub fn has_been_still_for(&self, pause: Duration) -> bool {
        self.options.frontend.is_text() || self.still_since.is_some_and(|since| self.now.instant >= since + pause)
    }

    /// When [that](Self::has_been_still_for) will hold, if it is only a matter of time.
    pub fn end_of_pause(&self, pause: Duration) -> Option<Instant> {
        self.still_since.map(|since| since + pause).filter(|&end| end > self.now.instant)
    }

    /// When a progress bar that is shown now should next move.
    pub fn next_progress_update(&self) -> Instant {
        self.now.instant + PROGRESS_STEP
    }

    /// Keeps something that is to outlast its screen, such as the editor's draft.
    pub fn keep(&mut self, key: &str, value: &impl Serialize) {
        self.session.keep(key, serde_json::to_string(value).ok());
    }

    /// What was [kept](Self::keep) under `key`.
    pub fn kept<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        serde_json::from_str(self.session.kept(key)?).ok()
    }
}

pub(crate) fn failure_message(failure: Failure) -> Message {
    if failure == Failure::TooLarge { msg!("status-too-hard") } else { msg!("status-failed") }
}

fn translator(session: &Session, options: Options) -> Translator {
    // The settings may come from a version that speaks more languages.
    let stored = session.settings().language.and_then(|language| solitaire_assets::find_language(language.code()));
    let chosen = options.language.or(stored);
    Translator::new(chosen.or(options.system_language).unwrap_or(Language::English))
}
