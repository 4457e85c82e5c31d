//! All that the window knows, and what each intent does to it. Nothing here draws.

mod board;
mod coach;
mod dialog;
mod files;
mod games;
mod intent;
mod past_games;
mod remark;
mod saving;
mod time;
mod viewer;

use std::path::PathBuf;
use std::time::Instant;

use bevy::prelude::Resource;
use solitaire_assets::{Sound, Translator, system_language};
use solitaire_core::store::Store;
use solitaire_core::{Entry, Game, Kind, Language, Move, Records, Settings, Square};

pub use coach::Help;
pub use dialog::{Dialog, Question};
pub use intent::{Intent, Puzzle, Setting, Transport};
pub use past_games::PastGames;
pub use remark::{Banner, Remark};
pub use viewer::Viewer;

use crate::workers::{Disk, Job, Request, Waker};

/// What the command line asks of the start.
#[derive(Default)]
pub struct Options {
    pub data_dir: PathBuf,
    pub game: Option<Kind>,
    pub language: Option<Language>,
    pub file: Option<PathBuf>,
    pub seed: u64,
}

#[derive(Resource)]
pub struct Model {
    pub settings: Settings,
    pub words: Translator,
    pub records: Records,
    pub dialog: Option<Dialog>,
    pub viewer: Option<Viewer>,
    pub past: PastGames,
    pub banners: Vec<Banner>,
    /// What the status line says in answer to the last intent.
    pub remark: Option<Remark>,
    /// The control that has the keyboard; `None` is the board, or a dialog's default.
    pub focus: Option<Intent>,
    /// The keyboard's place on the board, once it has been used.
    pub cursor: Option<Square>,
    /// The move that is being entered.
    pub entry: Option<Entry>,
    pub help: Help,
    /// Whether the window can be seen at all.
    pub is_visible: bool,
    pub wants_exit: bool,
    games: [Game; 2],
    endings: [EndingStage; 2],
    reply: Option<Job<Option<Move>>>,
    errand: Option<Job<files::Outcome>>,
    /// One of the system's dialogs is open, and the player has not come back to the window beside it.
    is_behind_chooser: bool,
    clock: time::Clock,
    sounds: Vec<Sound>,
    seed: u64,
    data_dir: PathBuf,
    disk: Disk,
    wake: Waker,
}

/// How far the end of a game has got. The record is stored before it is announced.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum EndingStage {
    #[default]
    NotStored,
    Stored,
    Announced(Instant),
}

impl Model {
    /// Reads the data folder, and opens on what was left there.
    pub fn new(options: Options, wake: Waker, now: Instant) -> Self {
        let mut store = Store::new(options.data_dir.clone());
        let mut settings = store.settings();
        let games = Kind::ALL.map(|kind| store.resume(kind, &settings));
        let records = store.records();
        settings.game = options.game.unwrap_or(settings.game);
        let mut model = Self {
            words: Translator::new(options.language.or(settings.language).unwrap_or_else(system_language)),
            disk: Disk::start(store, games.clone(), settings.clone(), wake.clone()),
            settings,
            records,
            dialog: None,
            viewer: None,
            past: PastGames::default(),
            banners: Vec::new(),
            remark: None,
            focus: None,
            cursor: None,
            entry: None,
            help: Help::default(),
            is_visible: true,
            wants_exit: false,
            games,
            endings: Default::default(),
            reply: None,
            errand: None,
            is_behind_chooser: false,
            clock: time::Clock::new(now),
            sounds: Vec::new(),
            seed: options.seed,
            data_dir: options.data_dir,
            wake,
        };
        // Saving at once shows a folder that cannot be written before a move is at stake.
        model.save_settings();
        options.file.into_iter().for_each(|file| model.apply(Intent::ViewFile(file)));
        model
    }

    /// The game in progress on the current tab.
    pub fn game(&self) -> &Game {
        &self.games[self.settings.game as usize]
    }

    /// The game whose board is drawn: the viewer's, else the one in progress.
    pub fn shown(&self) -> &Game {
        self.viewer.as_ref().map_or(self.game(), Viewer::shown)
    }

    /// Whether the end of the current game is being announced.
    pub fn is_announcing(&self) -> bool {
        self.viewer.is_none() && matches!(self.endings[self.settings.game as usize], EndingStage::Announced(_))
    }

    /// Whether the board of the game in progress is before the player.
    pub fn is_at_board(&self) -> bool {
        self.viewer.is_none() && self.dialog.is_none()
    }

    /// The sounds that have come due.
    pub fn take_sounds(&mut self) -> Vec<Sound> {
        std::mem::take(&mut self.sounds)
    }

    /// Does what the player asks.
    pub fn apply(&mut self, intent: Intent) {
        (self.remark, self.is_behind_chooser) = (None, false);
        match intent {
            Intent::Cell(cell) => self.choose_cell(cell),
            Intent::Drop(cell) => self.drop_on(cell),
            Intent::Back => self.back(),
            Intent::CancelWait => _ = self.cancel_wait(),
            Intent::CloseViewer => (self.viewer, self.focus) = (None, None),
            Intent::Show(kind) => self.show(kind),
            Intent::EditName => self.focus = Some(Intent::EditName),
            Intent::Rename(name) => self.rename(name),
            Intent::Restart => self.restart(),
            Intent::NextGame => self.propose(self.settings.game_after(self.game())),
            Intent::Choose(level) => self.choose_level(level),
            Intent::Puzzle(puzzle) => self.start_puzzle(puzzle),
            Intent::Undo => self.undo_or_redo(Game::undo),
            Intent::Redo => self.undo_or_redo(|game| game.redo(time::wall_clock())),
            Intent::Hint => self.hint(),
            Intent::Practise => self.practise(),
            Intent::Open(dialog) => self.open(dialog),
            Intent::Confirm => self.confirm(),
            Intent::Expand(row) => self.expand(row),
            Intent::TurnPage(pages) => self.turn_page(pages),
            Intent::Switch(setting) => self.switch(setting),
            Intent::Speak(language) => {
                (self.settings.language, self.words) = (Some(language), Translator::new(language));
                self.save_settings();
            }
            Intent::DismissBanner(index) => self.dismiss_banner(index),
            Intent::Review => self.review(),
            Intent::ViewRecord(row) => self.view_record(row),
            Intent::ViewFile(path) => self.open_file(path),
            Intent::ChooseFile => self.choose_file(),
            Intent::Viewer(transport) => self.steer_viewer(transport),
            Intent::TryAgain => self.try_again(),
            Intent::Export => self.export(),
            Intent::Exit => self.wants_exit = true,
        }
    }

    /// Looks for what other programs have done to the data folder.
    pub fn refresh(&self) {
        self.disk.request(Request::Refresh);
    }

    fn back(&mut self) {
        if self.close_dialog().is_some() || self.cancel_wait() || self.viewer.take().is_some() {
            return;
        }
        if self.is_announcing() {
            self.apply(Intent::NextGame);
        }
        self.entry = None;
    }

    fn switch(&mut self, setting: Setting) {
        let flag = match setting {
            Setting::Sound => &mut self.settings.sound,
            Setting::ReducedMotion => &mut self.settings.reduced_motion,
            Setting::OptionalCapture => &mut self.settings.optional_capture,
            Setting::MarkJumps => &mut self.settings.mark_jumps,
        };
        *flag = !*flag;
        self.save_settings();
        if setting == Setting::OptionalCapture {
            self.apply_rule_to_fresh_board();
        }
    }
}
