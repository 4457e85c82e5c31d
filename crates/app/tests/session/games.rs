//! The session on a store: its clock, its saving, and backups.

use std::io::ErrorKind;
use std::time::Duration;

use solitaire_app::session::{Loss, SaveEvent};
use solitaire_core::format::save::{self, Backup};
use solitaire_core::store::{Memory, Store};
use solitaire_core::{Game, Kind, Language, Opponent, Score, checkers, coach, peg};

use crate::folder::Folder;
use crate::program::Program;
use crate::scripted::*;

#[test]
fn the_clock_runs_only_for_a_watched_game_that_has_begun_and_is_saved_when_it_stops() {
    let memory = Memory::default();
    let mut program = Program::new(&memory);
    program.session.watch(true);
    program.wait(5);
    program.play("d2-d4");
    program.settle();
    program.wait(2);
    program.session.watch(false);
    program.wait(9);
    program.settle();
    assert_eq!(Program::new(&memory).session.game().duration(), Duration::from_secs(2));
    assert_eq!(program.session.next_tick(), None);
}

#[test]
fn what_cannot_be_saved_is_told_once_is_at_stake_and_is_saved_later() {
    let memory = Memory::default();
    let mut program = Program::new(&memory);
    memory.refuse_writes(Some(ErrorKind::StorageFull));
    program.session.begin(cross("Eva", CROSS_SOLVED, -9, 70), time(0));
    program.session.begin(fresh(CROSS), time(0));
    program.play("d5-f5");
    program.session.rename_player(name("Luz"));
    assert!(matches!(program.settle()[..], [SaveEvent::CannotSave(_)]));
    assert_eq!(program.session.at_stake(), [Loss::Game(Kind::Peg), Loss::EndedGames(1), Loss::Settings]);
    program.wait(3);
    assert!(program.settle().is_empty());

    memory.refuse_writes(None);
    program.wait(3);
    assert!(matches!(program.settle()[..], [SaveEvent::SavingAgain]));
    let next = Program::new(&memory);
    assert_eq!(
        (program.session.at_stake(), next.session.game(), next.holders()),
        (vec![], program.session.game(), "Eva".into())
    );
}

#[test]
fn a_folder_that_is_deleted_gets_back_all_that_is_in_memory() {
    let folder = Folder::new();
    let mut program = Program::on(Store::new(folder.path("data")));
    program.finish(cross("Eva", CROSS_SOLVED, 0, 70));
    program.finish(after(fresh(HARD), "c2-d3 a6-b5"));
    program.session.change_settings(|settings| settings.sound = false);
    program.finish(fresh(CLASSIC));
    std::fs::remove_dir_all(folder.path("data")).unwrap();
    program.play("d2-d4");
    program.settle();

    let next = Program::on(Store::new(folder.path("data")));
    assert_eq!(Kind::ALL.map(|kind| next.session.game_of(kind).moves().len()), [1, 2]);
    assert_eq!(
        (next.session.settings().sound, next.holders(), next.store.past_games(Kind::Peg).count()),
        (false, "Eva".into(), 1)
    );
}

#[test]
fn another_programs_move_is_adopted_and_two_different_moves_are_both_kept() {
    let memory = Memory::default();
    let (mut first, mut second) = (Program::new(&memory), Program::new(&memory));
    first.play("d2-d4");
    first.settle();
    assert!(matches!(second.settle()[..], [SaveEvent::Adopted]));
    first.play("d5-d3");
    first.settle();
    second.play("b3-d3");
    assert!(matches!(second.settle()[..], [SaveEvent::Notice(_)]));
    assert_eq!(written(second.store.game_history(Kind::Peg).next().unwrap().moves()), "d2-d4 d5-d3");
    assert_eq!(written(Program::new(&memory).session.game().moves()), "d2-d4 b3-d3");
}

#[test]
fn renaming_reaches_both_games_in_progress() {
    let mut program = Program::new(&Memory::default());
    program.session.rename_player(name("Luz"));
    assert_eq!(Kind::ALL.map(|kind| program.session.game_of(kind).player().as_str()), ["Luz"; 2]);
}

#[test]
fn leaving_an_adaptive_game_lowers_the_very_next_one_and_results_are_stored() {
    let memory = Memory::default();
    let mut program = Program::new(&memory);
    let adaptive = Opponent::Adaptive(program.session.adaptive_strength());
    program.session.begin(program.session.settings().new_game_against(adaptive), time(0));
    program.play("c2-d3");
    program.session.begin(program.session.restarted(), time(0));
    assert_eq!(program.session.game().setup().opponent().and_then(Opponent::strength), checkers::Strength::new(4));

    program.session.begin(program.session.settings().new_game_against(Opponent::Friend), time(0));
    program.session.rename_friend(name("Luis"));
    program.session.change(|game| game.play(game.legal_moves()[0], time(9))).unwrap();
    program.session.change(|game| game.agree_draw(time(9))).unwrap();
    program.settle();
    let next = Program::new(&memory).session;
    assert_eq!((next.settings(), next.game().second_player()), (program.session.settings(), Some(&name("Luis"))));
    assert_eq!(next.score(next.game()), Score { red: 0, black: 0, drawn: 1 });
}

#[test]
fn a_new_capture_rule_holds_for_an_untouched_board_and_keeps_its_pieces() {
    let mut program = Program::new(&Memory::default());
    program.session.begin(game_from("W:Wc1:Bb2,b4,g7"), time(0));
    program.session.change_settings(|settings| settings.optional_capture = true);
    let game = program.session.game();
    assert_eq!((game.position().to_string().as_str(), game.setup().has_optional_capture()), ("W:Wc1:Bb2,b4,g7", true));
}

#[test]
fn restoring_merges_a_backup_loses_nothing_and_can_be_repeated() {
    let (mut phone, mut desktop) = (Program::new(&Memory::default()), Program::new(&Memory::default()));
    phone.finish(cross("Eva", CROSS_SOLVED, 0, 70));
    phone.finish(after(fresh(HARD), "c2-d3 a6-b5"));
    phone.finish(cross("Eva", "d5-f5 d3-d5", 5, 70));
    phone.session.change_settings(|settings| (settings.language, settings.sound) = (Some(Language::Spanish), false));
    desktop.finish(cross("Ana", CROSS_SOLVED, 9, 50));
    desktop.finish(cross("Ana", "d5-b5 d3-d5", 20, 70));
    desktop.session.change_settings(|settings| settings.language = Some(Language::English));

    for _ in 0..2 {
        desktop.restore(&phone.backup());
        let kept: Vec<Game> = desktop.store.game_history(Kind::Peg).collect();
        assert_eq!((desktop.holders(), kept.len()), ("Ana Eva".into(), 3));
        assert_eq!((&kept[0], written(desktop.session.game().moves())), (phone.session.game(), "d5-b5 d3-d5".into()));
        assert_eq!(desktop.session.game_of(Kind::Checkers), phone.session.game_of(Kind::Checkers));
        assert_eq!(
            (desktop.session.settings().language, desktop.session.settings().sound),
            (Some(Language::English), false)
        );
    }
}

#[test]
fn a_backup_has_what_could_not_be_stored_and_one_with_nothing_whole_is_refused() {
    let memory = Memory::default();
    let (mut stranded, mut other) = (Program::new(&memory), Program::new(&Memory::default()));
    memory.refuse_writes(Some(ErrorKind::StorageFull));
    stranded.finish(cross("Eva", CROSS_SOLVED, 0, 70));
    stranded.finish(cross("Eva", "d5-f5 d3-d5", 5, 70));
    let file = stranded.backup();
    other.restore(&file);
    assert_eq!((other.holders(), other.session.game()), ("Eva".into(), stranded.session.game()));
    assert!(matches!(Backup::decode(&file[..20]), Some(Err(save::Error::Damaged(_)))));
    assert!(Backup::decode(&save::encode(other.session.game())).is_none());
}

#[test]
fn after_a_puzzle_comes_the_same_again_or_another_like_it() {
    let (mut program, day) = (Program::new(&Memory::default()), time(0).date_naive());
    let shaped = |seed| coach::board_puzzle(seed, peg::BoardSize::Small);
    let pairs = [
        (coach::puzzle(41, 6).unwrap(), coach::puzzle(42, 6).unwrap()),
        (shaped(3), shaped(4)),
        (coach::daily_puzzle(day), coach::puzzle(7, 14).unwrap()),
    ];
    for (puzzle, another) in pairs {
        program.session.begin(Game::new(puzzle, name("Ana")), time(0));
        while let Some(&jump) = program.session.game().legal_moves().first() {
            program.play(&jump.to_string());
        }
        assert_eq!((program.session.restarted().setup(), program.session.next_game().setup()), (puzzle, another));
    }
}

#[test]
fn practice_stays_on_across_a_restart_but_not_into_the_next_game() {
    let mut program = Program::new(&Memory::default());
    assert!(program.session.restarted().is_ranked());
    program.session.begin(practice(after(fresh(CROSS), "d5-f5")), time(0));
    let (again, next) = (program.session.restarted(), program.session.next_game());
    assert_eq!((again.is_practice(), again.position(), next.is_ranked()), (true, fresh(CROSS).position(), true));
}
