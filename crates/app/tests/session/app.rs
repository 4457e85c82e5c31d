//! Whole apps that share one store: a desktop's folder, or a browser's database.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::fs;
use std::mem::take;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use solitaire_app::activities::play::PlayIntent;
use solitaire_app::session::Session;
use solitaire_app::task::{Failure, Host, Reply, Request, StoreTask, TaskHandle};
use solitaire_app::{Answer, FileResult, Intent, Model, Now, Options};
use solitaire_core::store::{Memory, Store};
use solitaire_core::{Game, Kind, Language, Opponent};
use tempfile::TempDir;

use crate::scripted::*;

pub type Files = BTreeMap<PathBuf, Vec<u8>>;

/// A computer or a browser profile: where the files are, and what time it is.
#[derive(Clone)]
pub struct Device {
    place: Rc<Place>,
    now: Rc<Cell<Now>>,
}

enum Place {
    Folder(TempDir),
    /// As on the page, each app works on a copy, which it loads for a visit and whose changes it then commits.
    Database(RefCell<Files>),
}

pub struct App {
    pub model: Model,
    device: Device,
    store: Store,
    copy: Memory,
    host: TestHost,
}

#[derive(Clone, Default)]
struct TestHost {
    store_tasks: Arc<Mutex<Vec<StoreTask>>>,
    download: Arc<Mutex<Option<Vec<u8>>>>,
}

impl Host for TestHost {
    /// The machine plays its first legal move, and any other search fails.
    fn search(&self, request: Request) -> TaskHandle<String> {
        let answer = match request {
            Request::MachineMove(task) => Ok(Reply { played: task.game.legal_moves()[0], offers_to_resign: false }),
            _ => Err(Failure::Stopped),
        };
        TaskHandle::done(serde_json::to_string(&answer).unwrap())
    }

    fn run(&self, task: StoreTask) {
        self.store_tasks.lock().unwrap().push(task);
    }

    fn choose_file(&self, _: Language) -> TaskHandle<FileResult> {
        TaskHandle::done(FileResult::Nothing)
    }

    fn save_file(&self, _: String, _: String, bytes: Vec<u8>) -> TaskHandle<FileResult> {
        *self.download.lock().unwrap() = Some(bytes);
        TaskHandle::done(FileResult::Nothing)
    }
}

impl Device {
    pub fn desktop() -> Self {
        // Where there is a file system in memory, syncing costs nothing.
        Self::new(Place::Folder(tempfile::tempdir_in("/dev/shm").or_else(|_| tempfile::tempdir()).unwrap()))
    }

    pub fn browser() -> Self {
        Self::new(Place::Database(RefCell::default()))
    }

    /// Another browser, at the same time.
    pub fn other_browser(&self) -> Self {
        Self { now: self.now.clone(), ..Self::browser() }
    }

    fn new(place: Place) -> Self {
        Self { place: Rc::new(place), now: Rc::new(Cell::new(Now { instant: Instant::now(), date: time(0) })) }
    }

    pub fn now(&self) -> Now {
        self.now.get()
    }

    pub fn wait(&self, time: Duration) {
        let Now { instant, date } = self.now();
        self.now.set(Now { instant: instant + time, date: date + time });
    }

    pub fn open(&self) -> App {
        let copy = Memory::default();
        let mut store = match &*self.place {
            Place::Folder(folder) => Store::new(folder.path().join("data")),
            Place::Database(_) => Store::in_memory(&copy),
        };
        let session = self.visit(&copy, || Session::open(&mut store, 7, self.now().instant));
        let host = TestHost::default();
        let options = Options { language: Some(Language::English), ..Options::default() };
        let model = Model::new(session, Box::new(host.clone()), options, self.now());
        let mut app = App { model, device: self.clone(), store, copy, host };
        app.settle();
        app
    }

    /// Deletes the folder, or clears the site's data.
    pub fn clear(&self) {
        match &*self.place {
            Place::Folder(folder) => fs::remove_dir_all(folder.path().join("data")).unwrap(),
            Place::Database(files) => files.borrow_mut().clear(),
        }
    }

    pub fn files(&self) -> Files {
        match &*self.place {
            Place::Folder(folder) => files_under(&folder.path().join("data"), Path::new("")),
            Place::Database(files) => files.borrow().clone(),
        }
    }

    /// A store on a copy of the files, so that looking changes nothing.
    pub fn stored(&self) -> Store {
        let memory = Memory::default();
        memory.load(self.files());
        Store::in_memory(&memory)
    }

    /// What History lists, of both games.
    pub fn history(&self) -> Vec<Game> {
        let store = self.stored();
        Kind::ALL.into_iter().flat_map(|kind| store.game_history(kind)).collect()
    }

    fn visit<T>(&self, copy: &Memory, work: impl FnOnce() -> T) -> T {
        let Place::Database(files) = &*self.place else { return work() };
        copy.load(self.files());
        let result = work();
        for (name, bytes) in copy.take_changes() {
            match bytes {
                Some(bytes) => files.borrow_mut().insert(name, bytes),
                None => files.borrow_mut().remove(&name),
            };
        }
        result
    }
}

impl App {
    pub fn session(&self) -> &Session {
        self.model.session()
    }

    pub fn game(&self) -> &Game {
        self.session().game()
    }

    /// Runs a frame, so many milliseconds later. The store does nothing meanwhile.
    pub fn frame(&mut self, millis: u64) {
        self.device.wait(Duration::from_millis(millis));
        self.model.begin_frame(self.device.now());
        self.model.end_frame(None);
    }

    /// Runs the tasks that wait for the store, and says whether there were any.
    pub fn visit_store(&mut self) -> bool {
        let tasks = take(&mut *self.host.store_tasks.lock().unwrap());
        for task in &tasks {
            let complete = self.device.visit(&self.copy, || task(&mut self.store));
            complete();
        }
        !tasks.is_empty()
    }

    /// Runs until all is saved, the machine has answered, and any control can be pressed.
    pub fn settle(&mut self) {
        for _ in 0..100 {
            self.frame(151);
            if !self.visit_store() && !self.model.is_waiting() && self.session().is_settled() {
                self.frame(301);
                return;
            }
        }
        panic!("the app never comes to rest");
    }

    /// The player comes back to it, or another tab says that it has stored something.
    pub fn focus(&mut self) {
        self.model.refresh();
        self.settle();
    }

    /// Says yes, if a question is being asked.
    pub fn agree(&mut self) {
        if self.model.question().is_some() {
            self.frame(301);
            self.model.apply(Answer::Yes);
        }
    }

    pub fn ask(&mut self, intent: impl Into<Intent>) {
        self.model.apply(intent);
        self.agree();
        self.settle();
    }

    pub fn begin(&mut self, game: Game) {
        self.model.play(game);
        self.agree();
        self.settle();
    }

    pub fn begin_against(&mut self, opponent: Opponent) {
        self.begin(self.model.settings().new_game_against(opponent));
    }

    pub fn play(&mut self, moves: &str) {
        for text in moves.split(' ') {
            self.ask(Intent::Move(self.game().resolve(&text.parse().unwrap()).unwrap()));
        }
    }

    /// After one move the side to move resigns: the player against the machine, and else Black.
    pub fn move_and_resign(&mut self) {
        if self.game().is_over() {
            self.ask(PlayIntent::NextGame);
        }
        self.play("b2-c3");
        self.ask(PlayIntent::Resign);
    }

    pub fn think(&mut self, seconds: u64) {
        for _ in 0..seconds {
            self.frame(1000);
            self.visit_store();
        }
    }

    pub fn back_up(&mut self) -> Vec<u8> {
        self.ask(Intent::BackUp);
        self.host.download.lock().unwrap().take().unwrap()
    }

    pub fn restore(&mut self, file: &[u8]) {
        self.model.open_when_read(TaskHandle::done(FileResult::read("my.backup".into(), Ok(file.to_vec()))));
        self.settle();
    }

    /// What the banners have said since the last call.
    pub fn banners(&mut self) -> String {
        let banners = self.model.take_banners();
        banners.iter().map(|banner| banner.sentence(self.model.words())).collect::<Vec<_>>().join(" ")
    }
}

fn files_under(root: &Path, folder: &Path) -> Files {
    let mut files = Files::new();
    for entry in fs::read_dir(root.join(folder)).into_iter().flatten() {
        let name = folder.join(entry.unwrap().file_name());
        if root.join(&name).is_dir() {
            files.extend(files_under(root, &name));
        } else {
            files.insert(name.clone(), fs::read(root.join(name)).unwrap());
        }
    }
    files
}
