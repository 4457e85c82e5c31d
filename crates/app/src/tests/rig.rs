//! A frontend for the tests. It keeps its files in memory, and runs the app's tasks between frames.

use std::mem::take;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use accesskit::Role;
use glam::Vec2;
use solitaire_core::store::{Memory, Store};
use solitaire_core::{Game, Language, Name, Setup, Square, checkers};

use crate::board::Animation;
use crate::input::{Drag, Key, KeyPress, Keyboard, Modifiers};
use crate::model::{FileResult, Intent, Model, Now, Options};
use crate::session::Session;
use crate::task::{Answer, Engines, Failure, Host, StoreTask, Task, TaskHandle, TaskSender, Thinking};
use crate::view::{self, Content, Element, Layout};

/// A deeper analysis is left unanswered, as if it were still under way.
const MOST_NODES: u64 = 600_000;

pub struct Rig {
    pub animation: Animation,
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

type Search = (Task, Arc<TaskSender<Result<Answer, Failure>>>);

#[derive(Clone, Default)]
struct QueueingHost {
    searches: Arc<Mutex<Vec<Search>>>,
    store_tasks: Arc<Mutex<Vec<StoreTask>>>,
}

impl Host for QueueingHost {
    fn think(&self, task: Task) -> Thinking {
        let (handle, sender) = TaskHandle::new();
        self.searches.lock().unwrap().push((task, sender));
        handle
    }

    fn run(&self, task: StoreTask) {
        self.store_tasks.lock().unwrap().push(task);
    }

    fn choose_file(&self, _: String) -> TaskHandle<FileResult> {
        TaskHandle::new().0
    }

    fn save_file(&self, _: String, _: String, _: Vec<u8>) -> TaskHandle<FileResult> {
        TaskHandle::new().0
    }
}

pub fn checkers_from(position: checkers::Position) -> Game {
    Game::new(Setup::checkers(checkers::Level::Beginner, position), Name::truncated("Ana"))
}

impl Rig {
    /// The app as it opens on a store that holds these games in progress, showing the first.
    pub fn new(games: &[Game]) -> Self {
        let memory = Memory::default();
        for game in games {
            Store::in_memory(&memory).save(game).unwrap();
        }
        let mut store = Store::in_memory(&memory);
        let now = Now { instant: Instant::now(), date: "2026-12-25T09:30:00-06:00".parse().unwrap() };
        let game = games.first().map(Game::kind);
        let options = Options { game, language: Some(Language::English), ..Options::default() };
        let host = QueueingHost::default();
        let model = Model::new(Session::open(&mut store, 0, now.instant), Box::new(host.clone()), options, now);
        let mut rig = Self {
            animation: Animation::new(&model, now.instant),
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
        self.animation.advance(&mut self.model, carried, self.now.instant);
    }

    fn run_tasks(&mut self) {
        for (task, sender) in take(&mut *self.host.searches.lock().unwrap()) {
            let is_too_deep = matches!(task, Task::Analyse { nodes, .. } if nodes > MOST_NODES);
            if self.are_engines_broken {
                sender.send(Err(Failure::Crashed));
            } else if !is_too_deep && !sender.control.is_stopped() {
                sender.send(self.engines.run(&task, &sender.control));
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
        let before = self.model.game().duration();
        self.frame(1000);
        (self.model.game().duration() - before).as_millis()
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
            let model = rig.model();
            let is_waiting = model.is_at_board()
                && (model.game().is_machines_turn() || model.game().is_over() && !model.is_announcing());
            let is_busy = is_waiting || model.progress().is_some() || model.is_startling();
            !is_busy && !rig.animation.is_moving()
        });
        // Focus knows a control by its intent, so Tab would never get past two that share one.
        let screen = self.screen();
        let stops = screen.stops();
        assert_eq!((0..stops.len()).find(|&at| stops[..at].contains(&stops[at])), None, "{stops:?}");
    }

    /// Asks for something as its control would.
    pub fn ask(&mut self, intent: Intent) {
        self.model.apply(intent);
        self.settle();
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
        self.ask(Intent::Rename(self.model.edited_name().unwrap(), Name::truncated(name)));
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
        self.model.expect(TaskHandle::done(FileResult::read(Some(name.to_owned()), Ok(bytes))));
        self.settle();
    }

    pub fn layout(&self) -> Layout {
        Layout::new(Vec2::new(1280.0, 720.0), 1.0, Vec2::new(940.0, 600.0))
    }

    pub fn screen(&self) -> Element {
        view::of(&self.model, self.layout(), None)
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
