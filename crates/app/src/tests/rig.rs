//! A frontend for the tests. It keeps its files in memory, and runs the app's tasks between frames.

use std::mem::take;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use accesskit::Role;
use chrono::NaiveDate;
use glam::Vec2;
use solitaire_assets::Sprite;
use solitaire_core::store::{Memory, Store};
use solitaire_core::{Control, Game, Language, Move, Name, Position, Setup, Square, checkers, peg};

use super::*;
use crate::board::Figure;
use crate::input::{Drag, KeyPress, Keyboard, Modifiers};
use crate::session::Session;
use crate::task::{Engines, Host, Request, StoreTask, TaskHandle, TaskSender};
use crate::view::{Content, Element, Layout};
use crate::{ClipboardRequest, FileResult, Model, Now, Options};

/// A deeper analysis is left unanswered, as if it were still under way.
const MOST_NODES: u64 = 600_000;

pub struct Rig {
    pub memory: Memory,
    /// The store answers nothing meanwhile, as behind another program's lock.
    pub is_store_held: bool,
    /// Every search fails meanwhile.
    pub are_engines_broken: bool,
    model: Model,
    now: Now,
    store: Store,
    engines: Engines,
    host: QueueingHost,
    events: Vec<Event>,
    keyboard: Keyboard,
    pointer: Vec2,
    drag: Option<Drag>,
}

/// Input that waits for the next frame.
enum Event {
    Key(KeyPress),
    Point(Vec2),
    Press,
    Release,
}

type Search = (Request, Arc<TaskSender<String>>);

#[derive(Clone, Default)]
struct QueueingHost {
    searches: Arc<Mutex<Vec<Search>>>,
    store_tasks: Arc<Mutex<Vec<StoreTask>>>,
}

impl Host for QueueingHost {
    fn search(&self, task: Request) -> TaskHandle<String> {
        let (handle, sender) = TaskHandle::new();
        self.searches.lock().unwrap().push((task, sender));
        handle
    }

    fn run(&self, task: StoreTask) {
        self.store_tasks.lock().unwrap().push(task);
    }

    fn choose_file(&self, _: Language) -> TaskHandle<FileResult> {
        TaskHandle::new().0
    }

    fn save_file(&self, _: String, _: String, _: Vec<u8>) -> TaskHandle<FileResult> {
        TaskHandle::new().0
    }
}

pub fn checkers_from(position: checkers::Position) -> Game {
    Game::new(Setup::checkers(checkers::Level::Beginner, position), Name::truncated("Ana"))
}

pub fn written(moves: &[Move]) -> String {
    moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

impl Rig {
    /// The app as it opens on a store that holds these games in progress, showing the first.
    pub fn new(games: &[Game]) -> Self {
        let memory = Memory::default();
        for game in games {
            Store::in_memory(&memory).save(game).unwrap();
        }
        Self::on(memory, games.first().map(Game::kind))
    }

    /// The app as it opens next on the same store, with no word of leaving before.
    pub fn reloaded(mut self) -> Self {
        self.until(|rig| rig.model.session().is_settled());
        let mut next = Self::on(self.memory, None);
        next.settle();
        next
    }

    fn on(memory: Memory, game: Option<solitaire_core::Kind>) -> Self {
        let mut store = Store::in_memory(&memory);
        let now = Now { instant: Instant::now(), date: "2026-12-25T09:30:00-06:00".parse().unwrap() };
        let options = Options { game, language: Some(Language::English), ..Options::default() };
        let host = QueueingHost::default();
        let model = Model::new(Session::open(&mut store, 0, now.instant), Box::new(host.clone()), options, now);
        let mut rig = Self {
            memory,
            is_store_held: false,
            are_engines_broken: false,
            model,
            now,
            store,
            engines: Engines::default(),
            host,
            events: Vec::new(),
            keyboard: Keyboard::default(),
            pointer: Vec2::ZERO,
            drag: None,
        };
        rig.frame(0);
        rig.frame(0);
        rig
    }

    pub fn model(&self) -> &Model {
        &self.model
    }

    pub fn model_mut(&mut self) -> &mut Model {
        &mut self.model
    }

    /// The live game.
    pub fn game(&self) -> &Game {
        self.model.session().game()
    }

    /// The game on the board.
    pub fn shown(&self) -> &Game {
        self.model.board().game().unwrap()
    }

    /// The move that is being entered.
    pub fn entry(&self) -> Option<solitaire_core::Entry> {
        self.model.board().entry
    }

    pub fn today(&self) -> NaiveDate {
        self.now.date.date_naive()
    }

    /// Whether the screen in front is of this type.
    pub fn is_on<T: 'static>(&self) -> bool {
        self.model.front::<T>().is_some()
    }

    pub fn is_asking(&self) -> bool {
        self.model.question().is_some()
    }

    pub fn is_announcing(&self) -> bool {
        self.model.front::<LiveGame>().is_some_and(|live| live.is_announcing(&self.model.cx))
    }

    /// The store as another program would find it.
    pub fn stored(&self) -> Store {
        Store::in_memory(&self.memory)
    }

    /// Runs what was asked for since the last frame, and then a frame so many milliseconds after it.
    pub fn frame(&mut self, millis: u64) {
        self.run_tasks();
        self.now.instant += Duration::from_millis(millis);
        self.now.date += Duration::from_millis(millis);
        self.model.begin_frame(self.now);
        for event in take(&mut self.events) {
            self.handle(event);
        }
        let carried = self.drag.as_ref().and_then(|drag| drag.carried(&self.model));
        self.model.end_frame(carried);
    }

    fn run_tasks(&mut self) {
        for (task, sender) in take(&mut *self.host.searches.lock().unwrap()) {
            let is_too_deep = matches!(&task, Request::BestLines(task) if task.nodes > MOST_NODES);
            if self.are_engines_broken {
                sender.send(String::new());
            } else if !is_too_deep && !sender.control.is_stopped() {
                sender.send(self.engines.answer(&task, &sender.control));
            }
        }
        if !self.is_store_held {
            for task in take(&mut *self.host.store_tasks.lock().unwrap()) {
                task(&mut self.store)();
            }
        }
    }

    fn handle(&mut self, event: Event) {
        let layout = self.layout();
        match event {
            Event::Key(press) => _ = self.keyboard.press(&press, &mut self.model, layout),
            Event::Point(at) => {
                self.pointer = at;
                if let Some(drag) = &mut self.drag {
                    drag.move_to(at);
                }
            }
            Event::Press => self.drag = Drag::press(&mut self.model, self.pointer),
            Event::Release => {
                if let Some(drag) = self.drag.take() {
                    drag.release(&mut self.model);
                }
            }
        }
    }

    /// How many milliseconds of the next second the game's clock counts.
    pub fn counted_of_a_second(&mut self) -> u128 {
        let before = self.game().duration();
        self.frame(1000);
        (self.game().duration() - before).as_millis()
    }

    /// Runs frames until `holds`.
    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&Self) -> bool) {
        for _ in 0..1000 {
            if holds(self) {
                return;
            }
            self.frame(250);
        }
        panic!("waited in vain, with this on screen: {:?}", self.texts());
    }

    /// Runs frames until the input has been taken, the machine has answered and nothing moves.
    pub fn settle(&mut self) {
        self.frame(0);
        self.until(|rig| {
            !rig.model.is_waiting() && !rig.model.is_moving() && rig.model.cx.ignores_input_until.is_none()
        });
        // Focus knows a control by its intent, so Tab would never get past two that share one.
        let screen = self.screen();
        let stops = screen.stops();
        assert_eq!((0..stops.len()).find(|&at| stops[..at].contains(&stops[at])), None, "{stops:?}");
    }

    /// Asks for something as its control would.
    pub fn ask(&mut self, intent: impl Into<Intent>) {
        self.model.apply(intent);
        self.settle();
    }

    /// Makes a choice in the list of levels.
    pub fn choose(&mut self, choice: LevelsIntent) {
        self.ask(Intent::Open(Page::Levels));
        self.ask(choice);
    }

    pub fn set(&mut self, setting: Setting) {
        self.ask(Intent::Open(Page::Settings));
        self.ask(setting);
        self.ask(Intent::Close);
    }

    pub fn learn(&mut self, exercise: ExerciseId) {
        self.ask(Intent::Open(Page::Learn));
        self.ask(LearnIntent::Exercise(exercise));
    }

    /// Asks for something, and says yes to the question that this must raise.
    #[track_caller]
    pub fn confirm(&mut self, intent: impl Into<Intent>) {
        self.ask(intent);
        assert!(self.is_asking(), "{:?}", self.texts());
        self.ask(Answer::Yes);
    }

    pub fn rename(&mut self, field: NameField, name: &str) {
        self.ask(Intent::Edit(TextField::Name(field)));
        self.type_name(name);
        self.tap(Key::Enter);
        self.settle();
    }

    /// What this control puts on the clipboard.
    pub fn copied(&mut self, control: impl Into<Intent>) -> String {
        self.model.apply(control);
        let Some(ClipboardRequest::Copy { text, .. }) = self.model.take_clipboard_request() else {
            panic!("nothing was copied")
        };
        text
    }

    pub fn paste(&mut self, text: &str) {
        self.model.hear_from_clipboard(ClipboardResult::Pasted(text.to_owned()));
        self.settle();
    }

    /// Plays the peg game on the board to its best finish.
    pub fn solve(&mut self) {
        let Position::Peg(position) = self.shown().position() else { panic!("not pegs") };
        self.play(&written(&peg::solve(position, &Control::new()).unwrap().line));
    }

    /// Plays the game on the board to any end.
    pub fn play_out(&mut self) {
        while let Some(last) = self.shown().legal_moves().pop() {
            self.ask(Intent::Move(last));
        }
    }

    fn key(&mut self, key: Key, command: bool) {
        let held = Modifiers { command, ..Modifiers::default() };
        self.events.push(Event::Key(KeyPress { key, place: None, held, is_repeat: false }));
    }

    /// Queues a key for the next frame.
    pub fn tap(&mut self, key: Key) {
        self.key(key, false);
    }

    pub fn tap_text(&mut self, text: &str) {
        for character in text.chars() {
            self.tap(Key::Character(character));
        }
    }

    pub fn tap_chord(&mut self, letter: &str) {
        self.key(Key::Character(letter.parse().unwrap()), true);
    }

    /// Makes this the text of the name field that has the caret.
    pub fn type_name(&mut self, name: &str) {
        self.ask(self.model.edited_field().unwrap().intent_for(name));
    }

    /// Types the names of the cells in these moves, and lets the game settle.
    pub fn play(&mut self, moves: &str) {
        self.tap_text(&moves.replace([' ', '-', 'x'], ""));
        self.settle();
    }

    /// Moves the pointer to a place of the board, in cells.
    pub fn point(&mut self, at: Vec2) {
        self.events.push(Event::Point(at));
    }

    pub fn point_at(&mut self, cell: Square) {
        self.point(self.model.geometry().centre(cell).into());
    }

    pub fn press(&mut self) {
        self.events.push(Event::Press);
    }

    pub fn release(&mut self) {
        self.events.push(Event::Release);
    }

    pub fn click(&mut self) {
        self.press();
        self.release();
    }

    pub fn drop_file(&mut self, name: &str, bytes: Vec<u8>) {
        self.model.open_when_read(TaskHandle::done(FileResult::read(name.to_owned(), Ok(bytes))));
        self.settle();
    }

    pub fn layout(&self) -> Layout {
        Layout::new(Vec2::new(1280.0, 720.0), 1.0, Vec2::new(940.0, 600.0))
    }

    pub fn screen(&self) -> Element {
        self.model.screen(self.layout(), None)
    }

    /// Whether the keyboard can reach this control.
    pub fn offers(&self, control: impl Into<Intent>) -> bool {
        self.screen().stops().contains(&&control.into())
    }

    pub fn figures(&self) -> Vec<Figure> {
        self.model.board_picture(self.layout()).figures
    }

    /// How many figures on the board have this picture.
    pub fn count_of(&self, sprite: Sprite) -> usize {
        self.figures().iter().filter(|figure| figure.sprite == sprite).count()
    }

    /// Whether any text on the screen has these words in it.
    pub fn says(&self, words: &str) -> bool {
        self.texts().iter().any(|text| text.contains(words))
    }

    /// Every text on the screen, in reading order.
    pub fn texts(&self) -> Vec<String> {
        let text = |element: &Element| {
            if let Content::Text { text, .. } = &element.content { Some(text.clone()) } else { None }
        };
        self.screen().descendants().into_iter().filter_map(text).collect()
    }

    /// Whether these texts follow one another on the screen.
    pub fn shows(&self, run: &[&str]) -> bool {
        self.texts().windows(run.len()).any(|texts| texts == run)
    }

    pub fn status(&self) -> String {
        self.screen().descendants().into_iter().find(|element| element.role == Role::Status).unwrap().name.clone()
    }
}
