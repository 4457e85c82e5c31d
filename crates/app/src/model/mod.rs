//! All that the window knows, and what each intent does to it. Nothing here draws.

mod coach;
mod editor;
mod ending;
mod exercise;
mod files;
mod frontend;
mod intent;
mod mode;
mod objection;
mod past_games;
mod play;
mod preferences;
mod progress;
mod remark;
mod study;
mod time;
mod viewer;

use solitaire_assets::BoardGeometry;
use solitaire_assets::{Sound, Translator};
use solitaire_core::checkers::{Side, Strength};
use solitaire_core::coach::Overview;
use solitaire_core::{Entry, Game, Kind, Language, Level, Name, Opponent, Records, Settings, Square, Squares};

use crate::session::{SaveReport, Session};
use crate::task::Task;

pub(crate) use crate::session::Findings;
use crate::task::{Host, TaskHandle, Thinking};
pub(crate) use coach::Help;
pub(crate) use editor::Editor;
pub(crate) use exercise::{Exercise, Phase};
pub use files::{ClipboardRequest, ClipboardResult, FileResult};
pub use frontend::ScreenId;
pub use intent::{Copied, Dialog, Drill, Edit, Intent, Puzzle, Question, Setting, Study, Tool, Transport};
pub(crate) use mode::Mode;
pub(crate) use past_games::PastGames;
pub use preferences::Scheme;
pub(crate) use remark::Remark;
pub use remark::{Banner, OpenFailure};
pub(crate) use study::{Branch, Quiz};
pub use time::Now;
pub(crate) use viewer::Viewer;

pub const PRODUCT: &str = "Solitario y Damas";

/// More would crowd the board out.
const MOST_BANNERS: usize = 4;

/// What the command line or the address asks of the start, and where the game finds itself.
#[derive(Clone, Copy, Default)]
pub struct Options {
    pub game: Option<Kind>,
    pub language: Option<Language>,
    /// The system's language, which holds where neither this nor the settings name one.
    pub system_language: Option<Language>,
    pub seed: u64,
    /// A page cannot exit, and leaves the browser its keys.
    pub is_page: bool,
    /// Whether chords are made with Cmd, not Ctrl.
    pub has_cmd_key: bool,
}

impl Options {
    /// Whether the chord with this key is the game's, and not a browser's.
    pub fn has_chord(self, key: char) -> bool {
        !self.is_page || "zyoecv,".contains(key)
    }
}

/// All that a player has before them. A frontend sends it intents, and shows what it says.
pub struct Model {
    pub(crate) session: Session,
    pub(crate) options: Options,
    pub(crate) words: Translator,
    pub(crate) dialog: Option<Dialog>,
    pub(crate) mode: Mode,
    /// What the progress page shows, once it has been read.
    pub(crate) overview: Option<Overview>,
    /// What the platform has yet to do with the clipboard.
    pub(crate) clip: Option<ClipboardRequest>,
    pub(crate) past: PastGames,
    /// The game that the records or the history are about, and its level if one is chosen.
    pub(crate) browsed: (Kind, Option<Level>),
    pub(crate) banners: Vec<Banner>,
    /// What the status line says in answer to the last intent.
    pub(crate) remark: Option<Remark>,
    /// The control that has the keyboard; `None` is the board, or a dialog's default.
    pub(crate) focus: Option<Intent>,
    /// The keyboard's place on the board, once it has been used.
    pub(crate) cursor: Option<Square>,
    /// The move that is being entered.
    pub(crate) entry: Option<Entry>,
    /// Whether the entry's peg was not picked, but is still in hand from its last jump.
    pub(crate) is_chained: bool,
    pub(crate) help: Help,
    pub(crate) system_is_light: bool,
    /// Whether the pictures of the chosen set could not be had.
    pub(crate) lacks_set: bool,
    /// Whether the window can be seen at all.
    pub(crate) is_visible: bool,
    /// Whether the program should end now.
    pub(crate) has_left: bool,
    /// Whether two people have the board the other way round.
    is_turned: bool,
    /// For each game, whether its end has been announced.
    announced: [bool; 2],
    /// The machine's turn, and the search for its move.
    reply: Option<(Task, Option<Thinking>)>,
    /// Only held, since dropping it would stop it.
    preparation: Option<Thinking>,
    chore: Option<TaskHandle<SaveReport>>,
    survey: Option<TaskHandle<Overview>>,
    errands: files::Errands,
    timing: time::Timing,
    sounds: Vec<Sound>,
    /// Whether the stage has yet to celebrate.
    has_won: bool,
    host: Box<dyn Host>,
}

impl Model {
    pub fn new(mut session: Session, host: Box<dyn Host>, options: Options, now: Now) -> Self {
        options.game.into_iter().for_each(|kind| session.show(kind));
        Self {
            words: Translator::new(
                options
                    .language
                    .or(session.settings().language)
                    .or(options.system_language)
                    .unwrap_or(Language::English),
            ),
            session,
            options,
            dialog: None,
            mode: Mode::Live,
            overview: None,
            clip: None,
            past: PastGames::default(),
            browsed: (Kind::Peg, None),
            banners: Vec::new(),
            remark: None,
            focus: None,
            cursor: None,
            entry: None,
            is_chained: false,
            help: Help::default(),
            system_is_light: false,
            lacks_set: false,
            is_visible: true,
            has_left: false,
            is_turned: false,
            announced: [false; 2],
            reply: None,
            preparation: None,
            chore: None,
            survey: None,
            errands: files::Errands::default(),
            timing: time::Timing::new(now),
            sounds: Vec::new(),
            has_won: false,
            host,
        }
    }

    /// The game in progress on the current tab.
    pub(crate) fn game(&self) -> &Game {
        self.session.game()
    }

    pub fn settings(&self) -> &Settings {
        self.session.settings()
    }

    pub(crate) fn records(&self) -> &Records {
        self.session.records()
    }

    /// The game whose board is drawn: the viewer's or the exercise's, else the one in progress.
    pub(crate) fn shown(&self) -> &Game {
        match &self.mode {
            Mode::Viewer(viewer) => viewer.shown(),
            Mode::Exercise(exercise) => &exercise.game,
            Mode::Live | Mode::Editor(_) => self.game(),
        }
    }

    pub(crate) fn shows_live_game(&self) -> bool {
        matches!(self.mode, Mode::Live)
    }

    /// Whether the board of the game in progress is before the player.
    pub(crate) fn is_at_board(&self) -> bool {
        self.shows_live_game() && self.dialog.is_none()
    }

    /// The sounds that have come due.
    pub(crate) fn take_sounds(&mut self) -> Vec<Sound> {
        std::mem::take(&mut self.sounds)
    }

    /// Whether a control is held back, because what shows it has appeared too recently for input to be meant for it.
    pub fn holds_back(&self, intent: &Intent) -> bool {
        let answers_announcement =
            matches!(intent, Intent::NextGame | Intent::Review | Intent::Undo | Intent::Oppose(_) | Intent::Choose(_));
        let answers_question = matches!(intent, Intent::Confirm | Intent::Resign);
        self.is_startling()
            && (answers_question || answers_announcement && self.is_announcing() && self.dialog.is_none())
    }

    /// What turns a place of the scene into one on the screen, and back: −1 while the board is turned, else 1.
    pub(crate) fn facing(&self) -> f32 {
        if self.is_turned && self.shows_live_game() && self.game().second_player().is_some() { -1.0 } else { 1.0 }
    }

    pub fn name_of(&self, side: Side) -> &Name {
        self.game().second_player().filter(|_| side == Side::Black).unwrap_or(self.game().player())
    }

    /// Whose name field has the caret.
    pub fn edited_name(&self) -> Option<Side> {
        if let Some(Intent::EditName(side)) = self.focus { Some(side) } else { None }
    }

    /// The fixed strength that the list of levels offers.
    pub(crate) fn offered_strength(&self) -> Strength {
        let stepped = if let Some(Dialog::Levels { strength }) = self.dialog { strength } else { None };
        stepped
            .or(self.game().setup().opponent().and_then(Opponent::strength))
            .unwrap_or(self.settings().adaptive_strength())
    }

    /// The board of the game that is shown.
    pub fn geometry(&self) -> BoardGeometry {
        self.mode.editor().map_or(BoardGeometry::of(self.shown().position()), |editor| editor.table)
    }

    /// The cells that can be chosen.
    pub(crate) fn cells(&self) -> Squares {
        self.mode.editor().map_or(self.shown().position().cells(), Editor::cells)
    }

    /// The cursor, while the board has the keyboard.
    pub(crate) fn shown_cursor(&self) -> Option<Square> {
        self.cursor.filter(|&cell| self.focus.is_none() && self.dialog.is_none() && self.cells().contains(cell))
    }

    /// Gives a control the keyboard. A cell gets the board's cursor.
    pub fn focus_on(&mut self, control: Option<Intent>) {
        match control {
            Some(Intent::Cell(cell)) => (self.focus, self.cursor) = (None, Some(cell)),
            other => self.focus = other,
        }
    }

    /// Does what the player asks.
    pub fn apply(&mut self, intent: Intent) {
        if self.holds_back(&intent) {
            return;
        }
        (self.remark, self.errands.is_behind_chooser) = (self.objection_to(&intent), false);
        match intent {
            _ if self.remark.is_some() => self.sounds.push(Sound::Refusal),
            Intent::Cell(cell) if self.mode.editor().is_some() && self.dialog.is_none() => self.edit(Edit::Cell(cell)),
            Intent::Cell(cell) => self.choose_cell(cell),
            Intent::Drop(cell) => self.drop_on(cell),
            Intent::Back => self.back(),
            Intent::CancelWait => _ = self.cancel_wait(),
            Intent::BackToGame => self.show(self.game().kind()),
            Intent::Show(kind) => self.show(kind),
            Intent::EditName(_) => self.focus = Some(intent),
            Intent::Rename(Side::Red, name) => self.session.rename(name),
            Intent::Rename(Side::Black, name) => self.session.rename_friend(name),
            Intent::Learn(drill) => self.begin_exercise(drill),
            Intent::Restart if self.mode.exercise().is_some() => self.restart_exercise(),
            Intent::NextGame if self.mode.exercise().is_some() => self.next_exercise(),
            Intent::Undo if self.mode.exercise().is_some() && self.dialog.is_none() => self.undo_in_exercise(),
            Intent::Hint if self.mode.exercise().is_some() => self.hint_in_exercise(),
            Intent::TurnStep(by) => self.turn_step(by),
            Intent::PickDay(day) => self.pick_day(|_| Some(day)),
            Intent::TurnMonth(by) => self.turn_month(by),
            Intent::Restart => self.propose(self.session.restarted()),
            // With the remark gone, the machine is asked again.
            Intent::Retry => {}
            Intent::NextGame => self.propose(self.session.next_game()),
            Intent::Choose(level) => self.choose_game(self.settings().new_game(level)),
            Intent::Oppose(opponent) => self.choose_game(self.settings().new_game_against(opponent)),
            Intent::StepStrength(by) => self.step_strength(by),
            // Within the question about leaving a game, it is the answer.
            Intent::Resign if self.dialog.is_some() => self.concede(Game::resign),
            Intent::Resign => self.open(Dialog::Confirm(Question::Resign)),
            Intent::Draw => self.open(Dialog::Confirm(Question::Draw)),
            Intent::TurnBoard => self.is_turned ^= true,
            Intent::Puzzle(puzzle) => self.start_puzzle(puzzle),
            Intent::Undo => self.undo_or_redo(Game::undo),
            Intent::Redo => {
                let date = self.timing.date;
                self.undo_or_redo(|game| game.redo(date));
            }
            Intent::Hint => self.hint(),
            Intent::GoBack(moves) => self.go_back(moves),
            Intent::ShowSolution => self.show_solution(),
            Intent::LookBack(ply) => self.look_back(ply),
            Intent::Browse(kind, level) => self.browse(kind, level),
            Intent::Practise => self.practise(),
            Intent::Open(dialog) => self.open(dialog),
            Intent::Confirm => self.confirm(),
            Intent::Expand(row) => self.expand(row),
            Intent::TurnPage(pages) => self.turn_page(pages),
            Intent::Set(setting) => self.set(setting),
            Intent::DismissBanner(index) => self.dismiss_banner(index),
            Intent::Review => self.review(),
            Intent::ViewRecord(row) => self.view_record(row),
            Intent::ViewPast(row) => self.past.games.get(row).cloned().into_iter().for_each(|game| self.view(game)),
            Intent::ChooseFile => self.choose_file(),
            Intent::Viewer(transport) => self.steer_viewer(transport),
            Intent::Study(study) => self.study(study),
            Intent::Try(played) => self.play_in_branch(played),
            Intent::TryAgain => self.try_again(),
            Intent::Export => self.export(),
            Intent::Edit(edit) => self.edit(edit),
            Intent::Copy(what) => self.copy(what),
            Intent::Paste => self.clip = Some(ClipboardRequest::Paste),
            Intent::BackUp => self.back_up(),
            Intent::Exit => self.leave(),
        }
    }

    /// Shows a banner, in place of any earlier one on the same matter.
    pub fn post(&mut self, banner: Banner) {
        self.banners.retain(|old| !old.is_outdated_by(&banner));
        self.banners.push(banner);
        if self.banners.len() > MOST_BANNERS {
            self.dismiss_banner(usize::from(self.banners[0].is_saving_trouble()));
        }
    }

    fn dismiss_banner(&mut self, index: usize) {
        if index < self.banners.len() {
            self.banners.remove(index);
        }
    }

    /// A banner about a file or a link is for the screen on which it appeared.
    fn drop_passing_banners(&mut self) {
        self.banners.retain(|banner| matches!(banner, Banner::Saving(_) | Banner::CannotRestore(_)));
    }

    fn back(&mut self) {
        let drops_piece = |model: &mut Self| model.mode.exercise().is_some() && model.entry.take().is_some();
        if self.close_dialog().is_some() || self.cancel_wait() || self.leave_branch() || drops_piece(self) {
            return;
        } else if !self.shows_live_game() {
            return self.show(self.game().kind());
        }
        if self.is_announcing() {
            self.apply(Intent::NextGame);
        }
        self.entry = None;
    }

    fn open(&mut self, dialog: Dialog) {
        self.close_dialog();
        self.mode.viewer_mut().into_iter().for_each(Viewer::pause);
        match dialog {
            Dialog::Records { .. } => {
                self.browsed = (self.game().kind(), self.game().setup().level());
                self.session.refresh(true);
            }
            Dialog::PastGames { .. } => {
                self.browsed = (self.game().kind(), None);
                self.past = PastGames::read(self.game().kind(), &*self.host);
            }
            Dialog::Learn | Dialog::Progress(_) => self.survey(),
            Dialog::Confirm(_) => self.timing.startle(),
            _ => {}
        }
        self.dialog = Some(dialog);
    }

    /// The board gets the focus back.
    fn close_dialog(&mut self) -> Option<Dialog> {
        (self.focus, self.past) = (None, PastGames::default());
        self.dialog.take()
    }

    fn confirm(&mut self) {
        match self.close_dialog() {
            Some(Dialog::Confirm(Question::Replace(game))) => self.begin(*game),
            Some(Dialog::Confirm(Question::Practise(then))) => {
                self.session.alter(Game::make_practice);
                self.apply(*then);
            }
            Some(Dialog::Confirm(Question::Resign)) => self.concede(Game::resign),
            Some(Dialog::Confirm(Question::Draw)) => self.concede(Game::agree_draw),
            Some(Dialog::Confirm(Question::Leave)) => self.has_left = true,
            _ => {}
        }
    }

    fn step_strength(&mut self, by: i8) {
        let stepped = Strength::new(self.offered_strength().get().saturating_add_signed(by));
        if let Some(Dialog::Levels { strength }) = &mut self.dialog {
            *strength = stepped;
        }
    }
}
