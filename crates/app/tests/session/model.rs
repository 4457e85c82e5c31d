//! Two apps on one store do anything in any order, and a plain list of what ended says what must be stored.

use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use solitaire_app::activities::play::PlayIntent;
use solitaire_app::{Intent, NameField};
use solitaire_core::checkers::{Strength, Winner};
use solitaire_core::format::save::{self, Backup};
use solitaire_core::{Game, Kind, Opponent, Score, coach};

use crate::app::{App, Device};
use crate::scripted::*;

const NAMES: [&str; 2] = ["Ana", "Luis"];

/// Something that the player does in one app.
#[derive(Clone, Debug)]
enum Action {
    Move(Index),
    Ask(PlayIntent),
    Begin(Choice),
    Show(Kind),
    Rename(NameField, &'static str),
    Think,
}

impl Action {
    fn drops_game(&self) -> bool {
        matches!(self, Self::Begin(_) | Self::Ask(PlayIntent::Restart | PlayIntent::NextGame))
    }
}

#[derive(Clone, Copy, Debug)]
enum Choice {
    Cross,
    Adaptive,
    TwoPeople,
}

#[derive(Clone, Debug)]
enum Step {
    Act(Vec<Action>),
    /// Without this an app acts on whatever it last saw.
    Focus,
    Reload,
    /// The app dies after the action, and after so many visits to the store.
    Kill(Action, usize),
    BackUp,
    Restore(Index),
    /// The store is cleared. The other app may act before this one notices.
    Clear(Option<Action>),
    Midnight,
}

fn any_action() -> impl Strategy<Value = Action> {
    use PlayIntent::{Draw, NextGame, Practise, Restart, Undo};
    prop_oneof![
        12 => any::<Index>().prop_map(Action::Move),
        3 => Just(Action::Ask(PlayIntent::Resign)),
        4 => select(vec![Draw, NextGame, NextGame, Practise, Restart, Undo]).prop_map(Action::Ask),
        3 => select(vec![Choice::Cross, Choice::Adaptive, Choice::TwoPeople]).prop_map(Action::Begin),
        1 => select(Kind::ALL.to_vec()).prop_map(Action::Show),
        1 => (select(vec![NameField::Player, NameField::Black]), select(NAMES.to_vec()))
            .prop_map(|(field, name)| Action::Rename(field, name)),
        1 => Just(Action::Think),
    ]
}

fn any_steps() -> impl Strategy<Value = Vec<(usize, Step)>> {
    let step = prop_oneof![
        10 => prop::collection::vec(any_action(), 1..5).prop_map(Step::Act),
        3 => Just(Step::Focus),
        1 => Just(Step::Reload),
        1 => (any_action(), 0..3usize).prop_map(|(action, visits)| Step::Kill(action, visits)),
        2 => Just(Step::BackUp),
        2 => any::<Index>().prop_map(Step::Restore),
        1 => prop::option::of(any_action()).prop_map(Step::Clear),
        1 => Just(Step::Midnight),
    ];
    prop::collection::vec((0..2usize, step), 1..40)
}

struct World {
    device: Device,
    apps: [App; 2],
    backups: Vec<Vec<u8>>,
    /// Every ending that a player has come to, in order.
    endings: Vec<Game>,
}

impl World {
    fn new(device: Device) -> Self {
        let mut first = device.open();
        first.ask(Intent::Rename(NameField::Player, name(NAMES[0])));
        first.ask(Intent::Rename(NameField::Black, name(NAMES[1])));
        first.begin(fresh(CROSS));
        first.begin_against(Opponent::Adaptive(Strength::MIN));
        Self { apps: [first, device.open()], device, backups: Vec::new(), endings: Vec::new() }
    }

    fn take(&mut self, who: usize, step: Step) {
        match step {
            Step::Act(actions) => {
                for action in actions {
                    self.act_and_save(who, action);
                }
            }
            Step::Focus => {
                self.apps[who].focus();
                self.check_app(who);
            }
            Step::Reload => {
                self.apps[who] = self.device.open();
                self.check_app(who);
            }
            Step::Kill(action, visits) => self.kill(who, action, visits),
            Step::BackUp => {
                let file = self.apps[who].back_up();
                let backup = Backup::decode(&file).unwrap().unwrap();
                assert_eq!(backup.left_out, []);
                self.check_history(&backup.past);
                self.backups.push(file);
            }
            Step::Restore(_) if self.backups.is_empty() => {}
            Step::Restore(which) => {
                self.apps[who].restore(which.get::<Vec<u8>>(&self.backups));
                self.check_app(who);
            }
            Step::Clear(action) => {
                self.apps[who].focus();
                self.device.clear();
                if let Some(action) = action {
                    self.act_and_save(1 - who, action);
                }
                self.apps[who].model.refresh_games();
                self.apps[who].settle();
            }
            Step::Midnight => {
                self.device.wait(Duration::from_secs(24 * 60 * 60));
                let today = coach::daily_puzzle(self.device.now().date.date_naive());
                let app = &mut self.apps[who];
                app.begin(Game::new(today, name("Ana")));
                app.ask(Intent::Close);
            }
        }
    }

    /// Does it, with no visit to the store, and gives the endings that it has come to.
    fn act(&mut self, who: usize, action: Action) -> Vec<Game> {
        let app = &mut self.apps[who];
        app.frame(10);
        let checkers = app.session().game_of(Kind::Checkers).clone();
        let settings = app.model.settings().clone();
        match action {
            Action::Move(which) if !app.game().is_over() => {
                app.model.apply(Intent::Move(*which.get(&app.game().legal_moves())));
            }
            Action::Move(_) => app.model.apply(PlayIntent::NextGame),
            Action::Ask(intent) => app.model.apply(intent),
            Action::Begin(Choice::Cross) => app.model.play(settings.new_game(CROSS)),
            Action::Begin(Choice::Adaptive) => {
                app.model.play(settings.new_game_against(Opponent::Adaptive(Strength::MIN)));
            }
            Action::Begin(Choice::TwoPeople) => app.model.play(settings.new_game_against(Opponent::Friend)),
            Action::Show(kind) => app.model.apply(Intent::Show(kind)),
            Action::Rename(field, text) => app.model.apply(Intent::Rename(field, name(text))),
            Action::Think => app.think(6),
        }
        let is_asked = app.model.question().is_some();
        app.agree();

        let mut endings = ended_games(app);
        let now = app.session().game_of(Kind::Checkers);
        let is_left = is_asked && (now.is_practice() || !now.is_same_game(&checkers));
        if is_left && is_adaptive(&checkers) && checkers.is_under_way() {
            let mut lost = checkers;
            lost.resign(self.device.now().date).unwrap();
            endings.push(lost);
        }
        endings
    }

    fn act_and_save(&mut self, who: usize, action: Action) {
        let mut endings = self.act(who, action);
        self.apps[who].settle();
        endings.extend(ended_games(&self.apps[who]));
        for ending in endings {
            self.note(ending);
        }
    }

    /// An ending that was not saved yet may be lost, and then it never happened.
    fn kill(&mut self, who: usize, action: Action, visits: usize) {
        let endings = self.act(who, action);
        for _ in 0..visits {
            self.apps[who].frame(0);
            self.apps[who].visit_store();
        }
        self.apps[who] = self.device.open();
        let history = self.device.history();
        for ending in endings {
            if history.iter().any(|stored| stored.is_same_play(&ending)) {
                self.note(ending);
            }
        }
    }

    /// Giving up a game that had already gone on to its end in the other app is no second ending.
    fn note(&mut self, ending: Game) {
        let is_known = |known: &Game| {
            let has_its_moves = known.is_same_game(&ending) && known.moves().starts_with(ending.moves());
            known.is_same_play(&ending) || has_its_moves && !ending.is_practice()
        };
        if !self.endings.iter().any(is_known) {
            self.endings.push(ending);
        }
    }

    /// The first ending of each game that counts, in the order in which the games began.
    fn counted(&self) -> Vec<Game> {
        let mut counted: Vec<Game> = Vec::new();
        let history = self.device.history();
        for ending in self.endings.iter().filter(|ending| !ending.is_practice()) {
            if !counted.iter().any(|first| first.is_same_game(ending)) {
                // The stored copy has the names under which it counts.
                counted.extend(history.iter().find(|stored| stored.is_same_play(ending)).cloned());
            }
        }
        counted.sort_by_key(Game::started);
        counted
    }

    fn recount_strength(&self) -> u8 {
        let steps = [4, 3, 3, 2, 2].into_iter().chain(std::iter::repeat(1));
        let mut strength: i8 = 8;
        for (game, step) in self.counted().iter().filter(|game| is_adaptive(game)).zip(steps) {
            match game.winner().unwrap() {
                Winner::Red => strength = (strength + step).min(20),
                Winner::Black => strength = (strength - step).max(1),
                Winner::Draw => {}
            }
        }
        strength as u8
    }

    fn recount_score(&self, red: &str, black: &str) -> Score {
        let mut score = Score::default();
        for game in self.counted() {
            let names = (game.player().as_str(), game.second_player().map(|name| name.as_str()));
            let is_as_now = names == (red, Some(black));
            if !is_as_now && names != (black, Some(red)) {
                continue;
            }
            match game.winner().unwrap() {
                Winner::Draw => score.drawn += 1,
                winner if (winner == Winner::Red) == is_as_now => score.red += 1,
                _ => score.black += 1,
            }
        }
        score
    }

    fn check_history(&self, history: &[Game]) {
        let ended: Vec<&Game> = history.iter().filter(|game| game.is_over()).collect();
        for ending in &self.endings {
            assert_eq!(ended.iter().filter(|stored| stored.is_same_play(ending)).count(), 1, "{ending:?}");
        }
        assert_eq!(ended.len(), self.endings.len(), "{ended:?}");
    }

    fn check_store(&self) {
        self.check_history(&self.device.history());
        let mut store = self.device.stored();
        let results = store.results();
        assert_eq!(results.adaptive_strength().get(), self.recount_strength());
        for (red, black) in NAMES.into_iter().flat_map(|red| NAMES.map(|black| (red, black))) {
            assert_eq!(results.score(&name(red), &name(black)), self.recount_score(red, black));
        }
        let settings = store.settings();
        for kind in Kind::ALL {
            self.check_not_ended(&store.resume(kind, &settings));
        }
        store.kept();
        assert_eq!(store.take_notices(), []);
        for (file, bytes) in self.device.files() {
            assert!(!file.to_string_lossy().contains(".save") || save::decode(&bytes).is_ok(), "{file:?}");
        }
    }

    /// An app that has just looked at the store agrees with it.
    fn check_app(&self, who: usize) {
        let session = self.apps[who].session();
        assert_eq!(session.adaptive_strength().get(), self.recount_strength());
        let checkers = session.game_of(Kind::Checkers);
        if let Some(black) = checkers.second_player() {
            assert_eq!(session.score(checkers), self.recount_score(checkers.player().as_str(), black.as_str()));
        }
        if is_adaptive(checkers) && checkers.is_untouched() {
            assert_eq!(checkers.setup().opponent(), Some(Opponent::Adaptive(session.adaptive_strength())));
        }
        for kind in Kind::ALL {
            self.check_not_ended(session.game_of(kind));
        }
        assert_eq!(session.at_stake(), []);
    }

    fn check_not_ended(&self, live: &Game) {
        let has_ended = self.endings.iter().any(|ending| ending.is_same_game(live));
        assert!(!has_ended || live.is_over() || live.is_practice(), "it is live again: {live:?}");
    }

    /// The games in progress: in each app, and as they are stored.
    fn live_games(&self) -> Vec<Option<Game>> {
        let store = self.device.stored();
        let of_kind = |kind| {
            let [first, second] = self.apps.each_ref().map(|app| Some(app.session().game_of(kind).clone()));
            [first, second, store.stored_game(kind)]
        };
        Kind::ALL.into_iter().flat_map(of_kind).collect()
    }
}

fn is_adaptive(game: &Game) -> bool {
    matches!(game.setup().opponent(), Some(Opponent::Adaptive(_))) && !game.is_practice()
}

fn ended_games(app: &App) -> Vec<Game> {
    Kind::ALL.into_iter().map(|kind| app.session().game_of(kind)).filter(|game| game.is_over()).cloned().collect()
}

fn run(device: Device, steps: Vec<(usize, Step)>) {
    let mut world = World::new(device);
    for (who, step) in steps {
        let before = world.live_games();
        // What a clock has counted since it was last saved dies with its app, or when the player drops the game.
        let loses_time = match &step {
            Step::Reload | Step::Kill(..) => Some(who),
            Step::Act(actions) if actions.iter().any(Action::drops_game) => Some(who),
            Step::Clear(Some(action)) if action.drops_game() => Some(1 - who),
            _ => None,
        };
        // An app that ends a game in an empty store cannot know the other's clock, and the first ending stands.
        let may_end_unaware = matches!(step, Step::Clear(Some(_)));
        world.take(who, step);
        world.check_store();
        for (place, pair) in before.into_iter().zip(world.live_games()).enumerate() {
            let (Some(before), Some(after)) = pair else { continue };
            let is_excused = loses_time == Some(place % 3) || may_end_unaware && after.is_over();
            if before.is_same_game(&after) && !before.is_over() && !is_excused {
                assert!(before.duration() <= after.duration(), "a clock went back: {before:?}, then {after:?}");
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn nothing_is_lost_or_counted_twice_in_a_folder(steps in any_steps()) {
        run(Device::desktop(), steps);
    }

    #[test]
    fn nothing_is_lost_or_counted_twice_in_a_browsers_database(steps in any_steps()) {
        run(Device::browser(), steps);
    }
}
