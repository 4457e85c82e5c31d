//! Two programs on one data folder.

use std::thread;
use std::time::Duration;

use solitaire_core::format::save::encode;
use solitaire_core::store::{Notice, Saved, Store};
use solitaire_core::{Kind, Lesson};

use crate::folder::{Folder, save, settings};
use crate::scripted::*;

/// A folder with a begun game, and two programs that have opened it.
fn shared() -> (Folder, Store, Store, solitaire_core::Game) {
    let folder = Folder::new();
    save(&mut folder.store(), &cross("Ana", "d5-f5 d3-d5", 0, 1000));
    let (first, game) = folder.open();
    let (second, _) = folder.open();
    (folder, first, second, game)
}

#[test]
fn an_idle_program_gives_way_to_one_that_has_moved() {
    let (folder, mut mover, mut idler, game) = shared();
    assert_eq!(idler.changed_elsewhere(Kind::Peg), None);
    let moved = after(game.clone(), "c5-e5");
    save(&mut mover, &moved);
    assert_eq!([&mover, &idler].map(|store| store.changed_elsewhere(Kind::Peg)), [None, Some(moved.clone())]);
    for idle in [game, fresh(CLASSIC)] {
        assert_eq!(idler.save(&idle).unwrap(), Saved::Superseded(Box::new(moved.clone())));
    }

    let adopted = idler.adopt(moved, &settings());
    save(&mut idler, &after(adopted, "f5-d5"));
    assert_eq!((folder.listing().as_str(), idler.take_notices()), ("peg.save", vec![]));
}

#[test]
fn an_adopted_ended_game_is_filed_before_the_next_one_replaces_it() {
    let (folder, mut store, _, game) = shared();
    let ended = after(game, "c5-e5 f5-d5 d6-d4");
    folder.write("peg.save", &encode(&ended));
    let next = store.adopt(store.changed_elsewhere(Kind::Peg).unwrap(), &settings());
    save(&mut store, &next);
    assert_eq!((folder.record_holders().as_str(), folder.past_games()), ("Ana", vec![ended]));
}

#[test]
fn a_name_given_after_another_program_saw_the_end_stays() {
    let (folder, mut winner, mut watcher, game) = shared();
    let mut ended = after(game, "c5-e5 f5-d5 d6-d4");
    save(&mut winner, &ended);
    let next = watcher.adopt(ended.clone(), &settings());
    ended.set_player(name("Eva"));
    save(&mut winner, &ended);
    save(&mut watcher, &next);
    assert_eq!(folder.record_holders(), "Eva");
}

#[test]
fn when_both_have_moved_both_games_are_kept() {
    let (folder, mut first, mut second, game) = shared();
    let mut ours = game.clone();
    let theirs = after(game, "c5-e5");
    ours.undo().unwrap();
    save(&mut first, &theirs);
    save(&mut second, &ours);
    assert_eq!(second.take_notices(), [Notice::Displaced { kept_as: folder.path("peg.save.displaced-1") }]);
    assert_eq!([folder.load("peg.save"), folder.load("peg.save.displaced-1")], [ours, theirs]);
}

#[test]
fn neither_winds_the_others_clock_back() {
    let (folder, mut first, mut second, game) = shared();
    let mut later = game.clone();
    later.spend(Duration::from_secs(5));
    save(&mut first, &later);
    save(&mut second, &game);
    assert_eq!(folder.load("peg.save"), later);
}

#[test]
fn a_game_that_both_finish_is_one_record_and_the_first_result_stands() {
    let (folder, mut first, mut second, mut game) = shared();
    let ended = after(game.clone(), "c5-e5 f5-d5 d6-d4");
    save(&mut first, &ended);
    game.spend(Duration::from_secs(5));
    game.unrank();
    save(&mut second, &after(game, "c5-e5 f5-d5 d6-d4"));
    assert_eq!(folder.store().records().top(CROSS), [&ended]);
    assert_eq!(folder.past_games(), [ended]);
}

#[test]
fn games_that_end_at_once_all_enter_the_records() {
    let folder = Folder::new();
    thread::scope(|scope| {
        for number in 0..10 {
            let mut store = folder.store();
            let ended = cross(&number.to_string(), CROSS_SOLVED, number, number as u64);
            scope.spawn(move || save(&mut store, &ended));
        }
    });
    assert_eq!((folder.record_holders().as_str(), folder.past_games().len()), ("0 1 2 3 4 5 6 7 8 9", 10));
    assert_eq!(folder.listing(), "games peg.save records.dat");
}

#[test]
fn a_program_that_is_stuck_with_the_lock_stops_no_reader() {
    let (folder, _, _, game) = shared();
    folder.write("settings.dat", b"scribble");
    let _held = folder.lock();
    let (mut store, found) = folder.open();
    store.settings();
    assert_eq!(found, game);
    assert_eq!(store.take_notices(), [Notice::Damaged { file: folder.path("settings.dat"), kept_as: None }]);
}

#[test]
fn each_program_stores_only_the_settings_that_it_changed() {
    let folder = Folder::new();
    let [mut window, mut terminal] = [folder.store(), folder.store()];
    let mut ours = window.settings();
    let mut theirs = terminal.settings();
    theirs.player = name("Eva");
    theirs.game = Kind::Checkers;
    theirs.set_level(CROSS);
    theirs.learn(Lesson::King);
    terminal.save_settings(&theirs).unwrap();
    ours.sound = false;
    ours.learn(Lesson::NoTriples);
    for _ in 0..2 {
        window.save_settings(&ours).unwrap();
    }

    let mut both = theirs;
    both.sound = false;
    both.game = Kind::Peg;
    both.learn(Lesson::NoTriples);
    assert_eq!(folder.store().settings(), both);
    ours.sound = true;
    window.save_settings(&ours).unwrap();
    assert!(folder.store().settings().sound);
}

#[test]
fn when_both_answer_for_the_machine_the_first_answer_stands() {
    let folder = Folder::new();
    let asked = after(fresh(HARD), "c2-d3");
    save(&mut folder.store(), &asked);
    let [mut first, mut second] = [folder.store(), folder.store()];
    for store in [&mut first, &mut second] {
        assert_eq!(store.resume(Kind::Checkers, &settings()), asked);
    }
    let went_on = after(asked.clone(), "a6-b5 e2-f3");
    save(&mut first, &went_on);
    assert_eq!(second.save(&after(asked, "g6-f5")).unwrap(), Saved::Superseded(Box::new(went_on)));
    assert_eq!(folder.listing(), "checkers.save");
}
