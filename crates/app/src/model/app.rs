//! What a frontend drives: intents and the time go in, and a screen, a board and sounds come out.

use std::any::{Any, TypeId};
use std::mem::take;
use std::time::Duration;

use glam::Vec2;
use solitaire_assets::{BoardGeometry, Message, PRODUCT, Sound, Translator, msg};
use solitaire_core::{
    Game, Kind, Material, Name, Position, Progress, Settings, Square, Theme, WindowSize, coach, format,
};
use web_time::Instant;

use super::file_tasks::FileTasks;
use super::stack::{Stack, type_of};
use super::{saved_stack, shell};
use crate::activities::challenge::ChallengeScreen;
use crate::activities::exercise::DailyPuzzle;
use crate::activities::problem::{ProblemBoard, ProblemChoice};
use crate::activities::study::{Replay, ReplayIntent};
use crate::banner::Banner;
use crate::board::{Animation, Board, BoardPicture, Mark};
use crate::context::{Context, Now, Options};
use crate::dialogs::credits::Credits;
use crate::dialogs::history::History;
use crate::dialogs::install::InstallGuide;
use crate::dialogs::instructions::Instructions;
use crate::dialogs::learn::Learn;
use crate::dialogs::levels::Levels;
use crate::dialogs::menu::Menu;
use crate::dialogs::records::RecordsDialog;
use crate::dialogs::settings::SettingsDialog;
use crate::dialogs::share::Share;
use crate::files::{ClipboardRequest, ClipboardResult, FileResult, fits_a_link};
use crate::intent::{Command, Copied, Intent, NameField, Page, TextField};
use crate::question::Question;
use crate::screen::{BoardInput, DialogStyle, Screen, Transition, WayBack};
use crate::session::{Loss, SaveReport, Session, gives_away};
use crate::task::{Host, TaskHandle};
use crate::view::board_overlay::board_overlay;
use crate::view::theme::{self, Scheme};
use crate::view::{Element, Hovered, Layout, Status, Tone, Ui, enlarge};

/// How long Exit waits for the store without a word.
const PATIENCE: Duration = Duration::from_secs(2);

/// What lies further above or below the middle of the checkers board is in a tray. In cells.
const EDGE_OF_TRAYS: f32 = 4.2;

/// The whole app. A frame is [`begin_frame`](Self::begin_frame), any intents, and [`end_frame`](Self::end_frame).
pub struct Model {
    pub(crate) cx: Context,
    pub(crate) stack: Stack,
    /// The keyboard's place on the board, once it has been used.
    pub(crate) cursor: Option<Square>,
    /// Whether a phone shows the rest of the panel. Whatever the player does there closes it, but typing.
    is_sheet_open: bool,
    animation: Animation,
    files: FileTasks,
    saving: Option<TaskHandle<SaveReport>>,
    /// Whether the open screens may have changed since they were last stored.
    are_screens_unsaved: bool,
    last_intent: Option<Intent>,
    /// Whether that was of a disabled control.
    was_refused: bool,
    /// Whether the screens have yet to hear that the last move has landed.
    is_landing_unreported: bool,
    system_is_light: bool,
    /// When Exit stops waiting for the store.
    leaving_by: Option<Instant>,
    has_left: bool,
}

/// While it stays the same, the controls stay where they are.
#[derive(Clone, Copy, PartialEq)]
pub struct ScreenId {
    front: TypeId,
    kind: Kind,
    is_sheet_open: bool,
}

// Starting, and running a frame.
impl Model {
    /// The app as the player left it.
    pub fn new(mut session: Session, host: Box<dyn Host>, options: Options, now: Now) -> Self {
        let turns_to_other_game = options.game.is_some_and(|kind| kind != session.game().kind());
        if let Some(kind) = options.game {
            session.show(kind);
        }
        if options.frontend.is_text() {
            // Two terminals may be started with different player names. Neither would show that the other had changed
            // its name.
            session.keep_own_names();
        } else {
            session.reload_all();
        }
        let cx = Context::new(session, host, options, now);
        let mut stack = if turns_to_other_game || options.frontend.is_text() {
            Stack::default()
        } else {
            saved_stack::restore(&cx)
        };
        stack.live.follow_session(&cx);
        Self {
            animation: Animation::new(stack.activity().board(&cx).game().unwrap_or(cx.session.game()), now.instant),
            cx,
            stack,
            cursor: None,
            is_sheet_open: false,
            files: FileTasks::default(),
            saving: None,
            are_screens_unsaved: true,
            last_intent: None,
            was_refused: false,
            is_landing_unreported: false,
            system_is_light: false,
            leaving_by: None,
            has_left: false,
        }
    }

    /// Moves on to `now`. The time since the last frame belongs to the game as it stood then.
    pub fn begin_frame(&mut self, now: Now) {
        self.cx.now = now;
        self.cx.session.tick(now.instant);
    }

    /// Takes in what has been finished, starts what is due, and gives the sounds to play. `carried` is where the pointer
    /// holds the selected piece.
    pub fn end_frame(&mut self, carried: Option<Vec2>) -> Vec<Sound> {
        // Animate twice: the machine replies only once the player's piece has landed, and that reply then has to be
        // shown.
        self.animate(carried);
        let has_landed = self.animation.has_landed();
        self.update(has_landed);
        self.animate(carried);
        self.is_landing_unreported = !has_landed;
        if take(&mut self.cx.wants_confetti) && !self.settings().reduced_motion {
            self.animation.throw_confetti();
        }
        let sounds = take(&mut self.cx.sounds);
        if self.settings().sound { sounds } else { Vec::new() }
    }

    /// Whether another frame is needed at once.
    pub fn is_moving(&self) -> bool {
        self.is_landing_unreported || self.animation.is_moving()
    }

    /// When the next frame is needed if nothing moves, and nothing else brings one.
    pub fn next_frame(&self) -> Option<Instant> {
        let screen = self.stack.front().next_update(&self.cx);
        [self.cx.session.next_tick(), screen, self.cx.ignores_input_until, self.leaving_by].into_iter().flatten().min()
    }

    /// Whether the player is waiting for a search or for the store.
    pub fn is_waiting(&self) -> bool {
        self.stack.front().is_waiting(&self.cx)
    }

    fn animate(&mut self, carried: Option<Vec2>) {
        if self.cx.options.frontend.is_text() {
            return;
        }
        let board = self.stack.activity().board(&self.cx);
        let landed =
            self.animation.follow(&board, carried, self.cx.session.settings().reduced_motion, self.cx.now.instant);
        self.cx.sounds.extend(landed);
    }

    fn update(&mut self, has_landed: bool) {
        let now = self.cx.now.instant;
        self.cx.still_since = has_landed.then(|| self.cx.still_since.unwrap_or(now));
        self.cx.ignores_input_until.take_if(|until| now >= *until);
        if let Some(report) = TaskHandle::finish(&mut self.saving) {
            self.take_save_report(report);
        }
        if let Some(result) = self.files.update(&mut self.cx) {
            self.take_file(result);
        }
        self.update_leaving();
        self.update_front();

        let is_elsewhere = self.files.is_behind_chooser || self.leaving_by.is_some();
        self.cx.session.watch(self.cx.is_visible && self.stack.is_live_game_in_front() && !is_elsewhere);
        if take(&mut self.are_screens_unsaved) && !self.cx.options.frontend.is_text() {
            saved_stack::save(&self.stack, &mut self.cx);
        }
        if let Some(task) = self.cx.session.next_save() {
            self.saving = Some(self.cx.host.with_store(move |store| task.run(store)));
        }
    }

    fn take_save_report(&mut self, report: SaveReport) {
        let language = self.settings().language;
        for event in self.cx.session.receive(report) {
            self.cx.banners.post(Banner::Saving(event));
        }
        // Another window may have chosen it.
        if self.settings().language != language {
            self.cx.update_language();
        }
    }

    /// Updates the screen in front, and any other that it leads to.
    fn update_front(&mut self) {
        self.stack.live.follow_session(&self.cx);
        let before = self.screen_id();
        let position = self.position();
        self.are_screens_unsaved |= self.stack.activity_in_front().is_some_and(|front| front.changes_by_itself());
        let transition = self.stack.front_mut().update(&mut self.cx);
        // A reason from before the machine's move must not hide what that move asks of the player.
        self.was_refused &= self.position() == position;
        self.apply_transition(transition);
        if self.screen_id() != before {
            self.update_front();
        }
    }

    /// After Exit: leaves once all is saved, or else asks.
    fn update_leaving(&mut self) {
        let Some(deadline) = self.leaving_by else { return };
        if self.cx.now.instant < deadline && !self.cx.session.is_settled() {
            return;
        }
        self.leaving_by = None;
        if self.cx.session.at_stake().is_empty() {
            self.has_left = true;
        } else {
            self.stack.close_questions(&mut self.cx);
            let question = Question::leave(&mut self.cx);
            self.apply_transition(question);
        }
    }
}

// What the player asks for.
impl Model {
    /// Does what the player asks.
    pub fn apply(&mut self, intent: impl Into<Intent>) {
        let intent = intent.into();
        if self.holds_back(&intent) {
            return;
        }
        if self.is_sheet_open && !matches!(intent, Intent::Edit(_) | Intent::Rename(..) | Intent::Comment(_)) {
            self.is_sheet_open = false;
            self.cx.focus = None;
            if matches!(intent, Intent::Back | Intent::Close) {
                return;
            }
        }
        self.are_screens_unsaved = true;
        self.cx.feedback = None;
        self.cx.banners.answer(&intent);
        self.files.is_behind_chooser = false;
        self.last_intent = Some(intent.clone());
        self.was_refused = self.disabled_reason(&intent).is_some();
        if self.was_refused {
            self.cx.sounds.push(Sound::Refusal);
        } else {
            let transition = self.dispatch(intent);
            self.apply_transition(transition);
        }
    }

    /// Begins `game`, after a question if that would lose the one in progress.
    pub fn play(&mut self, game: Game) {
        self.apply_transition(Transition::play(game));
    }

    /// Opens a checkers problem.
    pub fn open_problem(&mut self, choice: ProblemChoice) {
        let transition = ProblemBoard::open(choice, &mut self.cx);
        self.apply_transition(transition);
    }

    /// Whether a control is ignored, because it has appeared too recently for input to be meant for it.
    pub fn holds_back(&self, intent: &Intent) -> bool {
        let Intent::Screen(intent) = intent else { return false };
        self.cx.ignores_input_until.is_some() && self.stack.front().is_guarded_any(intent, &self.cx)
    }

    /// Gives a control the keyboard. A cell gets the board's cursor.
    pub fn focus_on(&mut self, control: Option<Intent>) {
        if let Some(Intent::Cell(cell)) = control {
            self.cursor = Some(cell);
            self.cx.focus = None;
        } else {
            self.cx.focus = control;
        }
    }

    /// What a key stands for on the screen in front.
    pub(crate) fn intent_for(&self, command: Command) -> Option<Intent> {
        self.stack.front().intent_for(command, &self.cx)
    }

    /// Why a control of the screen in front cannot be used just now.
    pub(crate) fn disabled_reason(&self, intent: &Intent) -> Option<Message> {
        self.disabled_reason_on(self.stack.front(), intent)
    }

    fn disabled_reason_on(&self, screen: &dyn Screen, intent: &Intent) -> Option<Message> {
        match intent {
            Intent::Screen(intent) => screen.disabled_reason_any(intent, &self.cx),
            Intent::Copy(_) | Intent::Export | Intent::Open(Page::Share) => {
                self.stack.activity().why_not_shared(&self.cx)
            }
            _ => None,
        }
    }

    fn dispatch(&mut self, intent: Intent) -> Transition {
        let cx = &mut self.cx;
        match intent {
            Intent::Screen(intent) => return self.stack.front_mut().apply_any(&intent, cx),
            Intent::Cell(cell) => return self.take_board_input(BoardInput::Choose(cell)),
            Intent::Drop(cell) => return self.take_board_input(BoardInput::Drop(cell)),
            Intent::Move(played) => return self.take_board_input(BoardInput::Move(played)),
            Intent::Scrub(share) => {
                if let Some(activity) = self.stack.activity_in_front() {
                    activity.scrub(share);
                }
            }
            Intent::Back => {
                if !self.stack.front_mut().cancel() {
                    return Transition::Close;
                }
            }
            Intent::Close => return Transition::Close,
            Intent::Show(kind) => return Transition::ShowGame(kind, WayBack::CloseAll),
            Intent::Open(page) => return self.open(page),
            Intent::OpenSheet => {
                self.is_sheet_open = true;
                cx.focus = None;
            }
            Intent::Install => cx.wants_install = true,
            Intent::Edit(_) => cx.focus = Some(intent),
            Intent::Rename(NameField::Player, name) => cx.session.rename_player(name),
            Intent::Rename(NameField::Black, name) => cx.session.rename_friend(name),
            Intent::Rename(NameField::Record, name) => cx.session.rename_record(name),
            Intent::Comment(text) => {
                if let Some(activity) = self.stack.activity_in_front() {
                    activity.set_comment(text, cx);
                }
            }
            Intent::DismissBanner(index) => cx.banners.dismiss(index),
            Intent::ChooseFile => self.files.choose_file(cx),
            Intent::Export => {
                if let Ok(game) = self.stack.activity().game_to_share(cx) {
                    self.files.export(&game, cx);
                }
            }
            Intent::Copy(what) => self.copy(what),
            Intent::Paste => cx.clipboard = Some(ClipboardRequest::Paste),
            Intent::BackUp => cx.session.request_backup(),
            Intent::Exit => {
                self.stack.front_mut().pause(cx);
                cx.session.save();
                self.leaving_by.get_or_insert(cx.now.instant + PATIENCE);
            }
        }
        Transition::Stay
    }

    fn apply_transition(&mut self, transition: Transition) {
        let cx = &mut self.cx;
        self.stack.live.follow_session(cx);
        self.are_screens_unsaved |= !matches!(transition, Transition::Stay);
        self.is_sheet_open &= matches!(transition, Transition::Stay);
        match transition {
            Transition::Stay => {}
            Transition::Open(activity) => self.stack.open(activity, cx),
            Transition::OpenDialog(dialog) => self.stack.open_dialog(dialog, cx),
            Transition::Replace(activity) => {
                self.stack.close(cx);
                self.stack.open(activity, cx);
            }
            Transition::Close => self.stack.close(cx),
            Transition::CloseAnd(intent) => {
                self.stack.close(cx);
                self.apply(intent);
            }
            Transition::Play(game, way_back) => {
                // The daily puzzle and a challenge are activities of their own by any route, so they displace no game.
                let next = match coach::day_of(game.setup()) {
                    Some(day) => Transition::open(DailyPuzzle::going_on_from(day, *game, cx)),
                    None if game.setup().goal().is_some() => {
                        Transition::open(ChallengeScreen::going_on_from(*game, cx))
                    }
                    None => Question::begin(game, way_back, cx),
                };
                self.apply_transition(next);
            }
            Transition::ShowGame(kind, way_back) => {
                match way_back {
                    WayBack::CloseAll => self.stack.close_all(cx),
                    WayBack::KeepBelow => self.stack.open_live_game(cx),
                }
                if kind != cx.session.game().kind() {
                    self.cursor = None;
                    cx.session.show(kind);
                }
                cx.focus = None;
                cx.banners.drop_passing();
                self.stack.live.follow_session(cx);
            }
            Transition::Quit => self.has_left = true,
        }
    }

    fn take_board_input(&mut self, input: BoardInput) -> Transition {
        let Some(activity) = self.stack.activity_in_front() else { return Transition::Stay };
        self.cx.focus = None;
        activity.take_board_input(input, &mut self.cx)
    }

    fn open(&mut self, page: Page) -> Transition {
        // Share is a step within a dialog. The others take the place of whatever dialog is open.
        if page != Page::Share {
            self.stack.close_dialogs(&mut self.cx);
        }
        match page {
            Page::Menu => Transition::dialog(Menu),
            Page::Levels => Transition::dialog(Levels::new(&self.cx)),
            Page::Learn => Transition::dialog(Learn::default()),
            Page::Records => Transition::dialog(RecordsDialog::new(&mut self.cx)),
            Page::History => Transition::dialog(History::new(&self.cx)),
            Page::Instructions => Transition::dialog(Instructions(self.board().kind())),
            Page::Credits => Transition::dialog(Credits),
            Page::Settings => Transition::dialog(SettingsDialog),
            Page::Share => Transition::dialog(Share),
            Page::InstallGuide => Transition::dialog(InstallGuide),
        }
    }

    fn copy(&mut self, what: Copied) {
        let Ok(game) = self.stack.activity().game_to_share(&self.cx) else { return };
        let text = match what {
            Copied::Game | Copied::Link => format::pdn::write(&game),
            Copied::Position => self.board().game().unwrap_or(&game).position().to_string(),
        };
        // Dialogs would hide the status line, which says whether the copy worked.
        self.stack.close_dialogs(&mut self.cx);
        if what == Copied::Link && !fits_a_link(&text) {
            return self.post(Banner::Warning(msg!("too-long-for-link")));
        }
        self.cx.clipboard = Some(ClipboardRequest::Copy { text, as_link: what == Copied::Link });
    }

    /// Opens the replay of a game from outside. Its variations and comments show on the analysis board, which opens too
    /// if it has variations, unless that would have to ask first.
    fn open_game(&mut self, game: Game) {
        let has_variations = game.variations().next().is_some();
        let has_notes = has_variations || game.comments().next().is_some();
        let is_help = gives_away(&game, self.cx.session.game_of(game.kind()));
        self.apply_transition(Transition::open(Replay::new(game)));
        if has_variations && !is_help {
            let transition = self.dispatch(ReplayIntent::Analyse.into());
            self.apply_transition(transition);
        } else if has_notes {
            self.post(Banner::Note(msg!("open-has-notes")));
        }
    }

    fn take_file(&mut self, result: FileResult) {
        self.are_screens_unsaved = true;
        match result {
            FileResult::Game { game, is_pasted, banners } => {
                // What was said of the address still holds for the game that its link opens.
                let is_of_address = |banner: &mut Banner| matches!(banner, Banner::Address(_));
                let of_address: Vec<Banner> = self.cx.banners.all.extract_if(.., is_of_address).collect();
                self.stack.close_questions(&mut self.cx);
                if game.setup().goal().is_some() && game.moves().is_empty() {
                    self.play(*game);
                } else if is_pasted && game.moves().is_empty() && !game.is_over() {
                    self.play(self.cx.session.game_from_text(game.setup()));
                } else {
                    self.open_game(*game);
                }
                for banner in of_address.into_iter().chain(banners) {
                    self.post(banner);
                }
            }
            FileResult::Backup(backup) => {
                self.stack.close_dialogs(&mut self.cx);
                self.cx.session.restore(*backup);
                self.cx.update_language();
            }
            FileResult::Tell(banner) => {
                self.stack.close_dialogs(&mut self.cx);
                self.post(banner);
            }
            FileResult::Nothing => {}
        }
    }
}

// What is shown.
impl Model {
    /// The whole interface as it should be now.
    pub fn screen(&self, layout: Layout, hovered: Hovered) -> Element {
        let cx = &self.cx;
        let activity = self.stack.activity();
        let dialog = self.stack.dialog();
        let is_enabled_in_front = |intent: &Intent| self.disabled_reason(intent).is_none();
        let is_enabled_behind = |intent: &Intent| self.disabled_reason_on(activity, intent).is_none();
        let way_back = self.stack.way_back().map(|screen| screen.title(cx));
        let front = Ui {
            words: &cx.words,
            layout,
            hovered,
            focus: cx.focus.as_ref(),
            way_back,
            is_enabled: &is_enabled_in_front,
        };
        let behind = Ui {
            hovered: None,
            focus: None,
            way_back: front.way_back.clone(),
            is_enabled: &is_enabled_behind,
            ..front
        };

        let ui = if dialog.is_some() { &behind } else { &front };
        let status = if dialog.is_some() { activity.status(ui, cx) } else { self.status(ui) };
        let board = board_overlay(ui, &self.board(), self.has_board_the_keyboard(), self.shown_cursor());
        let mut layers = shell::activity_layers(ui, cx, activity, board, status, self.is_sheet_open);
        layers.extend(dialog.map(|dialog| shell::dialog_screen(&front, cx, dialog, self.refusal())));
        let mut screen = Element::column(0.0, layers).covering(0.0, 1.0);
        if layout.is_compact {
            enlarge(&mut screen);
        }
        screen
    }

    /// The board's sprites as they should be now.
    pub fn board_picture(&self, layout: Layout) -> BoardPicture {
        let cell = layout.cell_size(self.geometry());
        let mut figures = if cell > 0.0 { self.animation.figures(&self.board()) } else { Vec::new() };
        if self.geometry() == BoardGeometry::Checkers && !layout.shows_whole_height(BoardGeometry::Checkers) {
            // Half a tray would look broken. A phone's strip counts the captures.
            figures.retain(|figure| figure.at.y.abs() < EDGE_OF_TRAYS);
        }
        BoardPicture::new(
            figures,
            theme::TABLE.colour(self.scheme()),
            self.material(),
            cell * layout.scale,
            cell * layout.pixel_ratio,
        )
    }

    /// The window's title, which says where the player is.
    pub fn title(&self) -> String {
        format!("{} — {PRODUCT}", self.stack.front().title(&self.cx))
    }

    /// Which screen is shown.
    pub fn screen_id(&self) -> ScreenId {
        ScreenId {
            front: type_of(self.stack.front()),
            kind: self.cx.session.game().kind(),
            is_sheet_open: self.is_sheet_open,
        }
    }

    /// The shape of the board that is shown.
    pub fn geometry(&self) -> BoardGeometry {
        self.board().geometry
    }

    /// The text of a name field. Once a game has ended, the players' fields name those of the next.
    pub fn name_of(&self, field: NameField) -> &Name {
        let game = self.cx.session.game();
        match field {
            NameField::Player if game.is_over() => &self.settings().player,
            NameField::Black if game.is_over() => self.settings().friend(),
            NameField::Black => game.second_player().unwrap_or(self.settings().friend()),
            NameField::Player | NameField::Record => game.player(),
        }
    }

    /// The text of any field.
    pub fn text_of(&self, field: TextField) -> &str {
        match field {
            TextField::Name(field) => self.name_of(field).as_str(),
            TextField::Comment => self.stack.activity().comment(),
        }
    }

    /// The field that has the caret.
    pub fn edited_field(&self) -> Option<TextField> {
        if let Some(Intent::Edit(field)) = self.cx.focus { Some(field) } else { None }
    }

    /// The sentences, in the player's language.
    pub fn words(&self) -> &Translator {
        &self.cx.words
    }

    /// The player's choices.
    pub fn settings(&self) -> &Settings {
        self.cx.session.settings()
    }

    /// What it was started with.
    pub fn options(&self) -> Options {
        self.cx.options
    }

    /// The colours that the chosen theme comes to.
    pub fn scheme(&self) -> Scheme {
        match self.settings().theme {
            Theme::Light => Scheme::Light,
            Theme::System if self.system_is_light => Scheme::Light,
            Theme::Contrast => Scheme::Contrast,
            _ => Scheme::Dark,
        }
    }

    /// The set of boards and pieces that is drawn.
    pub fn material(&self) -> Material {
        if self.cx.lacks_set { Material::default() } else { self.settings().material }
    }

    /// What sounds are multiplied by. The square makes the volume's steps sound even.
    pub fn gain(&self) -> f32 {
        (f32::from(self.settings().volume) / 100.0).powi(2)
    }

    /// The activity's board, with the cursor and with what the status line points at.
    pub(crate) fn board(&self) -> Board<'_> {
        let mut board = self.stack.activity().board(&self.cx);
        if board.entry.is_none()
            && let Some(feedback) = &self.cx.feedback
        {
            board.marks.extend(&feedback.marks);
        }
        board.marks.extend(self.shown_cursor().map(Mark::Cursor));
        board
    }

    fn position(&self) -> Option<Position> {
        self.stack.activity().board(&self.cx).game().map(Game::position)
    }

    pub(crate) fn dialog_style(&self) -> Option<DialogStyle> {
        if self.is_sheet_open { Some(DialogStyle::Form) } else { self.stack.dialog().map(|dialog| dialog.style()) }
    }

    fn has_board_the_keyboard(&self) -> bool {
        self.cx.focus.is_none() && self.dialog_style().is_none()
    }

    fn shown_cursor(&self) -> Option<Square> {
        let cursor = self.cursor?;
        (self.has_board_the_keyboard() && self.stack.activity().board(&self.cx).cells.contains(cursor))
            .then_some(cursor)
    }

    /// Why the control that was last pressed is disabled, for as long as it is.
    pub(crate) fn refusal(&self) -> Option<Message> {
        if self.was_refused { self.disabled_reason(self.last_intent.as_ref()?) } else { None }
    }

    /// The activity's status line, unless there is an answer to what the player has just done.
    fn status(&self, ui: &Ui) -> Status {
        let status = self.stack.activity().status(ui, &self.cx);
        // A press may disable the control under the pointer. Its reason must not hide the message about that press.
        let hovered =
            ui.hovered.as_ref().map(|(intent, _)| intent).filter(|&intent| Some(intent) != self.last_intent.as_ref());
        let (message, tone) = if let Some(reason) = self.refusal() {
            (reason, Tone::Warning)
        } else if let Some(feedback) = &self.cx.feedback {
            (feedback.message.clone(), feedback.tone)
        } else if let Some(reason) = hovered.and_then(|intent| self.disabled_reason(intent)) {
            (reason, Tone::Plain)
        } else {
            return status;
        };
        Status { sentence: ui.words.text(&message), tone, replacement: None, ..status }
    }
}

// What a frontend tells it and asks of it, besides intents and the screen.
impl Model {
    /// Shows a banner, in place of any earlier one on the same matter.
    pub fn post(&mut self, banner: Banner) {
        self.cx.banners.post(banner);
    }

    /// Takes in a file or a link that the player has handed over, once it is read.
    pub fn open_when_read(&mut self, reading: TaskHandle<FileResult>) {
        self.files.open_when_read(reading);
    }

    /// What the frontend has yet to do with the clipboard.
    pub fn take_clipboard_request(&mut self) -> Option<ClipboardRequest> {
        self.cx.clipboard.take()
    }

    /// Whether the player has asked for the page to be installed. It is given once.
    pub fn take_install_request(&mut self) -> bool {
        take(&mut self.cx.wants_install)
    }

    /// How many things Back would close, one by one, before it comes to the plain game.
    pub fn depth(&self) -> usize {
        self.stack.layers.len() + usize::from(self.is_sheet_open)
    }

    /// Whether a game is under way on the board.
    pub fn is_playing(&self) -> bool {
        self.dialog_style().is_none() && self.board().game().is_some_and(Game::is_under_way)
    }

    /// Whether the player has ended a game, or has learnt or solved anything.
    pub fn has_something_to_lose(&self) -> bool {
        let session = &self.cx.session;
        let has_ended_game = Kind::ALL.into_iter().any(|kind| session.game_of(kind).is_over());
        has_ended_game || !session.records().games().is_empty() || *session.progress() != Progress::default()
    }

    /// Takes in what came of a clipboard request.
    pub fn hear_from_clipboard(&mut self, result: ClipboardResult) {
        let result = match result {
            ClipboardResult::Copied => return self.cx.say(msg!("copied"), Tone::Success),
            ClipboardResult::Pasted(text) => FileResult::read_text(None, &text),
            ClipboardResult::Failed => FileResult::Tell(Banner::Warning(msg!("no-clipboard"))),
        };
        self.open_when_read(TaskHandle::done(result));
    }

    /// Whether the game can be seen at all.
    pub fn is_visible(&self) -> bool {
        self.cx.is_visible
    }

    /// Says whether the game can be seen at all. Only then does a clock run.
    pub fn set_visible(&mut self, is_visible: bool) {
        self.cx.is_visible = is_visible;
    }

    /// Says which look the system prefers.
    pub fn set_system_is_light(&mut self, is_light: bool) {
        self.system_is_light = is_light;
    }

    /// Remembers the window's size for the next start.
    pub fn set_window_size(&mut self, size: WindowSize) {
        self.cx.session.change_settings(|settings| settings.window = Some(size));
    }

    /// Says that a picture of `set` could not be had. If that is the chosen set, the usual one stands in.
    pub fn report_missing_set(&mut self, set: Material) {
        if set == self.material() {
            self.cx.lacks_set = true;
            self.take_file(FileResult::Tell(Banner::Warning(msg!("no-set"))));
        }
    }

    /// Looks for all that other programs or tabs have stored.
    pub fn refresh(&mut self) {
        self.cx.session.reload_all();
    }

    /// Whether the program should end now.
    pub fn has_left(&self) -> bool {
        self.has_left
    }

    /// Whether the player is being asked about leaving with something unsaved, after the store has had its try.
    pub fn is_asking_to_leave(&self) -> bool {
        self.front::<Question>().is_some_and(Question::is_about_leaving) && self.cx.session.is_settled()
    }

    /// What would be lost if the program ended now.
    pub fn unsaved(&self) -> Vec<Loss> {
        self.cx.session.at_stake()
    }
}

// What a terminal needs, which tells in its own words what the others draw.
impl Model {
    /// The games in progress, the records and the score.
    pub fn session(&self) -> &Session {
        &self.cx.session
    }

    /// The screen in front, if it is of this type.
    pub fn front<T: Any>(&self) -> Option<&T> {
        let screen: &dyn Any = self.stack.front();
        screen.downcast_ref()
    }

    /// What a yes to the question in front would cost, if one is being asked.
    pub fn question(&self) -> Option<String> {
        Some(self.front::<Question>()?.sentence(&self.cx))
    }

    /// Why the last intent was refused, or what went wrong with it. It is given once.
    pub fn take_complaint(&mut self) -> Option<Message> {
        let refusal = self.refusal();
        self.was_refused = false;
        refusal.or(self.cx.feedback.take().map(|feedback| feedback.message))
    }

    /// The banners that have been posted since the last call.
    pub fn take_banners(&mut self) -> Vec<Banner> {
        take(&mut self.cx.banners.all)
    }

    /// Has the game that is shown stored as it stands, changed or not.
    pub fn save(&mut self) {
        self.cx.session.save();
    }

    /// Looks for moves that another program has made in the games in progress.
    pub fn refresh_games(&mut self) {
        self.cx.session.reload_games();
    }
}
