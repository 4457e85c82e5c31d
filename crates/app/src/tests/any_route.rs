//! On any route through the screens, closing one restores the one below, and nothing changes unasked.

use std::collections::{HashMap, HashSet};

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{RngSeed, TestRunner};
use solitaire_core::{Game, Kind, Level, Name, Opponent, Piece, Setup, Square, checkers, peg};

use super::*;
use crate::intent::ScreenIntent;
use crate::session::counts;

#[derive(Clone, Debug)]
enum Step {
    /// Presses one of the screen's own controls.
    Control(Index),
    /// Presses one that leads away from it, as the header's do.
    Exit(Index),
    Move(Index),
    Back,
}

fn any_step() -> impl Strategy<Value = Step> {
    prop_oneof![
        8 => any::<Index>().prop_map(Step::Control),
        2 => any::<Index>().prop_map(Step::Exit),
        4 => any::<Index>().prop_map(Step::Move),
        2 => Just(Step::Back),
    ]
}

fn of_screen<T: ScreenIntent>(intent: &Intent) -> Option<&T> {
    if let Intent::Screen(intent) = intent { intent.downcast() } else { None }
}

/// Large boards and strong opponents would only make the test slow.
fn is_quick(intent: &Intent) -> bool {
    match of_screen(intent) {
        Some(LevelsIntent::Level(level)) => {
            matches!(level, Level::Peg(peg::Level::Cross) | Level::Checkers(checkers::Level::Beginner))
        }
        Some(LevelsIntent::Opponent(opponent)) => *opponent == Opponent::Friend,
        Some(LevelsIntent::NewBoard(_) | LevelsIntent::Puzzle { pegs: 9.. } | LevelsIntent::StepStrength(_)) => false,
        _ => !matches!(of_screen(intent), Some(ProgressIntent::PickDay(_) | ProgressIntent::PreviousMonth)),
    }
}

fn intent_of(step: &Step, rig: &Rig) -> Intent {
    let pick = |index: &Index, intents: Vec<Intent>| {
        if intents.is_empty() { Intent::Back } else { index.get(&intents).clone() }
    };
    let controls = || rig.screen().stops().into_iter().cloned().collect::<Vec<_>>().into_iter();
    match step {
        Step::Control(index) => {
            pick(index, controls().filter(|it| matches!(it, Intent::Screen(_)) && is_quick(it)).collect())
        }
        Step::Exit(index) => {
            let leads_away = |intent: &Intent| {
                matches!(
                    intent,
                    Intent::Show(_) | Intent::Open(Page::Levels | Page::Learn | Page::History | Page::Records)
                )
            };
            pick(index, controls().filter(leads_away).collect())
        }
        Step::Move(index) => match rig.model().board().game() {
            Some(game) => pick(index, game.legal_moves().into_iter().map(Intent::Move).collect()),
            None => pick(index, rig.model().board().cells.map(Intent::Cell).collect()),
        },
        Step::Back => Intent::Back,
    }
}

/// All that a player could lose.
struct Work {
    games: [Game; 2],
    drafts: [Option<String>; 2],
    results: [Vec<Game>; 2],
}

impl Work {
    fn of(rig: &mut Rig) -> Self {
        rig.until(|rig| rig.model().session().is_settled());
        let session = rig.model().session();
        Self {
            games: Kind::ALL.map(|kind| session.game_of(kind).clone()),
            drafts: Kind::ALL.map(|kind| session.kept(&format!("draft/{}", kind.name())).map(str::to_owned)),
            results: Kind::ALL.map(|kind| rig.stored().past_games(kind).map(|(_, game)| game).collect()),
        }
    }
}

/// What an intent says that it changes, on the screen on which it is given.
struct Licence {
    game: bool,
    /// Only the answer to a question may drop moves, or make a game stop counting.
    loss: bool,
    draft: bool,
    daily_result: bool,
}

impl Licence {
    fn of(intent: &Intent, rig: &Rig) -> Self {
        let is_on_board = matches!(intent, Intent::Move(_) | Intent::Cell(_));
        let is_answer = of_screen::<Answer>(intent).is_some();
        let begins_game = of_screen::<LevelsIntent>(intent)
            .is_some_and(|it| !matches!(it, LevelsIntent::SetUp | LevelsIntent::DailyPuzzle))
            || of_screen(intent) == Some(&EditorIntent::Play)
            || of_screen(intent) == Some(&ReplayIntent::TryAgain);
        let plays =
            of_screen::<PlayIntent>(intent).is_some_and(|it| !matches!(it, PlayIntent::Review | PlayIntent::TurnBoard));
        let edits =
            matches!(of_screen(intent), Some(EditorIntent::Turn(_) | EditorIntent::Clear | EditorIntent::Reset));
        Self {
            game: is_answer || begins_game || plays || is_on_board && rig.is_on::<LiveGame>(),
            loss: is_answer,
            draft: edits || is_on_board && rig.is_on::<Editor>(),
            daily_result: is_on_board && rig.is_on::<DailyPuzzle>(),
        }
    }

    fn check(&self, before: &Work, after: &Work) -> Result<(), TestCaseError> {
        for (old, new) in before.games.iter().zip(&after.games) {
            prop_assert!(self.game || old.is_same_play(new) && old.player() == new.player(), "a game has changed");
            let goes_on =
                new.setup() == old.setup() && (new.is_under_way() || new.is_over() || new.check_redo().is_ok());
            // Undoing the only move of a ranked game leaves no trace of it, as the player has asked.
            let is_undone = old.moves().len() == 1 && new.setup() == old.setup();
            prop_assert!(self.loss || !old.is_under_way() || goes_on || is_undone, "moves are lost");
            prop_assert!(
                self.loss || !(counts(old) && old.is_under_way()) || counts(new),
                "a game has stopped counting"
            );
        }
        prop_assert!(self.draft || before.drafts == after.drafts, "a draft has changed");
        prop_assert!(self.game || self.daily_result || before.results == after.results, "a result has changed");
        Ok(())
    }
}

/// The state of each open screen, as a reload would find it.
fn open_screens(rig: &Rig) -> Vec<serde_json::Value> {
    rig.model().cx.kept("screens").unwrap_or_default()
}

fn pieces(rig: &Rig) -> Vec<Option<Piece>> {
    let board = rig.model().board();
    Square::all().map(|cell| board.piece_at(cell)).collect()
}

/// Walks one route, and notes the names of the screens that it visits.
fn walk(steps: &[Step], visited: &mut HashSet<String>) -> Result<(), TestCaseError> {
    let cross = Game::new(Setup::standard(Level::Peg(peg::Level::Cross)), Name::truncated("Ana"));
    let mut rig = Rig::new(&[cross, checkers_from("W:Wa1,c1:Be5".parse().unwrap())]);
    rig.set(Setting::ReducedMotion);
    rig.play("d5-d7 d3-d5 d5-b5");
    // The pieces that each activity showed when it last had the board. An activity is known by its address.
    let mut boards = HashMap::new();
    let activity = |rig: &Rig| std::ptr::from_ref(rig.model().stack.activity()).addr();
    for step in steps {
        let intent = intent_of(step, &rig);
        let licence = Licence::of(&intent, &rig);
        let work = Work::of(&mut rig);
        let depth = rig.model().stack.layers.len();
        let screens = open_screens(&rig);
        boards.insert(activity(&rig), pieces(&rig));

        rig.ask(intent.clone());

        licence
            .check(&work, &Work::of(&mut rig))
            .map_err(|fault| TestCaseError::fail(format!("{intent:?}: {fault}")))?;
        let left_open = open_screens(&rig);
        if intent == Intent::Back && rig.model().stack.layers.len() != depth {
            prop_assert_eq!(rig.model().stack.layers.len(), depth - 1);
            prop_assert!(screens.starts_with(&left_open), "{screens:?} became {left_open:?}");
            prop_assert_eq!(&pieces(&rig), &boards[&activity(&rig)]);
        }
        visited.extend(left_open.iter().filter_map(|screen| Some(screen["name"].as_str()?.to_owned())));
    }
    Ok(())
}

#[test]
fn closing_restores_the_screen_below_and_nothing_changes_unasked() {
    let config = ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..ProptestConfig::default()
    };
    let visited = std::cell::RefCell::new(HashSet::new());
    let routes = prop::collection::vec(any_step(), 0..120);
    TestRunner::new(config).run(&routes, |steps| walk(&steps, &mut visited.borrow_mut())).unwrap();
    for activity in ["replay", "analysis", "quiz", "editor", "exercise", "daily-puzzle", "live-game"] {
        assert!(visited.borrow().contains(activity), "no route came to {activity}");
    }
}
