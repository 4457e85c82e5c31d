//! The replay viewer, the review, past games and opened files.

use solitaire_core::{Kind, format};

use super::*;

pub fn open(rig: &mut Rig, name: &str, contents: &str) {
    rig.ask(Intent::Show(rig.game().kind()));
    rig.drop_file(name, contents.into());
}

#[test]
fn the_review_blames_the_jump_that_lost_and_trying_again_asks_first() {
    let mut rig = Rig::new(&[]);
    rig.play("d6-d4");
    open(&mut rig, "lost.txt", "d2-d4 d5-d3 b4-d4 d3-d5 d6-d4");
    rig.ask(ReplayIntent::Review);
    assert!(rig.status().starts_with("Jump 4 lost it: ") && rig.status().ends_with(" would still have left one peg."));
    rig.ask(ReplayIntent::TryAgain);
    assert_eq!(rig.game().moves().len(), 1, "the game in progress stays until the player agrees");
    rig.ask(Answer::Yes);
    assert!(rig.is_on::<LiveGame>() && rig.game().is_practice());
    assert_eq!(rig.game().moves().len(), 3);
}

#[test]
fn the_review_finds_a_piece_given_away_in_checkers() {
    let mut rig = Rig::new(&[checkers_from("W:Wc3:Bg7".parse().unwrap())]);
    open(&mut rig, "gift.pdn", "[Variant \"checkers-7x7\"]\n[FEN \"W:WKc3,Ka1:BKe5\"]\n1. c3-d4 e5xc3 *");
    rig.ask(ReplayIntent::Review);
    assert!(rig.status().contains("Your c3-d4 was a"), "{}", rig.status());
}

#[test]
fn the_viewer_steps_scrubs_and_plays() {
    let mut rig = Rig::new(&[]);
    open(&mut rig, "game.txt", "d2-d4 d5-d3 b4-d4 e4-c4");
    let ply = |rig: &Rig| rig.shown().moves().len();
    for (key, expected) in
        [(Key::ArrowRight, 1), (Key::End, 4), (Key::ArrowRight, 4), (Key::ArrowLeft, 3), (Key::Home, 0)]
    {
        rig.tap(key);
        rig.settle();
        assert_eq!(ply(&rig), expected);
    }
    rig.ask(Intent::Scrub(0.5));
    assert_eq!(rig.status(), "Move 2 of 4: d5-d3.");
    rig.tap(Key::Space);
    rig.until(|rig| ply(rig) == 4);
    assert!(rig.game().moves().is_empty());
}

#[test]
fn a_file_that_will_not_open_gets_the_reason() {
    let mut rig = Rig::new(&[]);
    open(&mut rig, "slip.txt", "d2-d4\nb3-b5\n");
    let reason =
        "slip.txt cannot be opened: on line 2, move 2 (b3-b5) is illegal. A peg can only land in an empty hole.";
    assert!(rig.shows(&[reason]), "{:?}", rig.texts());
    rig.ask(Intent::DismissBanner(0));
    open(&mut rig, "old.save", "d2-d4");
    assert!(rig.shows(&["old.save cannot be opened: the file is damaged."]));
}

#[test]
fn what_the_reader_passes_over_is_told() {
    let mut rig = Rig::new(&[]);
    open(&mut rig, "mail.txt", "Dear Ana, here it is:\nd2-d4 d5-d3\n");
    let note = solitaire_assets::reading::what_was_left_out(rig.model().words(), &[1], false).unwrap();
    assert!(rig.shows(&[&note]), "{:?}", rig.texts());
}

#[test]
fn what_the_reader_assumes_is_told() {
    let mut rig = Rig::new(&[]);
    rig.paste("x\no o\no o o\no o o o\no o o o o");
    let told = rig.model().cx.banners.all.iter().find(|banner| matches!(banner, Banner::Assumed(_)));
    assert!(rig.shows(&[&told.unwrap().sentence(rig.model().words())]), "{:?}", rig.texts());
}

#[test]
fn past_games_come_newest_first_in_pages_with_their_totals() {
    let mut rig = Rig::new(&[]);
    rig.memory.load((1..=28).map(|day| {
        let moves = if day % 4 == 0 { "d5-b5 d3-d5 e5-c5 b5-d5 d6-d4" } else { "d5-d7 d3-d5 d5-b5" };
        let text = format!(
            "[Variant \"peg\"]\n[Level \"cross\"]\n[Ended \"2026-02-{day:02}T10:00:00Z\"]\n[DurationMs \"5000\"]\n{moves}"
        );
        let game = format::read(text.as_bytes()).next().unwrap();
        (format!("games/{}.save", day * 11 % 28).into(), format::save::encode(&game.unwrap()))
    }));
    rig.ask(Intent::Open(Page::History));
    assert!(rig.shows(&["Cross", "28 games · 7 solved", "2:20 in all", "28 Feb 2026, 10:00:00"]), "{:?}", rig.texts());
    rig.ask(HistoryIntent::TurnPage(1));
    assert!(rig.shows(&["2:20 in all", "3 Feb 2026, 10:00:00"]) && rig.shows(&["26–28 of 28"]));
    rig.ask(Intent::Show(Kind::Checkers));
    rig.ask(Intent::Open(Page::History));
    rig.until(|rig| rig.shows(&["Every game that you finish will be kept here."]));
}

#[test]
fn the_final_board_can_be_reached_when_the_last_move_is_marked() {
    let mut rig = Rig::new(&[]);
    rig.play("d2-d4 d5-d3 b4-d4 e4-c4 g4-e4 d7-d5");
    rig.ask(PlayIntent::Review);
    assert!(rig.status().starts_with("Jump 6 lost it") && !rig.shown().is_over());
    rig.ask(ReplayIntent::Next);
    assert_eq!(rig.status(), "Move 6 of 6: d7-d5. 26 pegs are left, and none can jump.");
}

#[test]
fn a_review_shows_its_progress_and_can_be_cancelled() {
    let mut rig = Rig::new(&[]);
    open(&mut rig, "game.txt", "c2-d3 a6-b5 e2-f3 g6-f5 a2-b3 e6-d5");
    rig.model_mut().apply(ReplayIntent::Review);
    assert!(rig.shows(&["Reviewing the game…", "Cancel"]));
    rig.ask(Intent::Back);
    assert!(rig.model().front::<Replay>().is_some_and(|viewer| viewer.timeline().review().is_none()));
    assert_eq!(rig.status(), "The starting position.");
}

#[test]
fn the_viewer_outlasts_a_refused_try_and_has_its_own_games_instructions() {
    let mut rig = Rig::new(&[]);
    rig.play("d2-d4");
    open(&mut rig, "game.txt", "d6-d4");
    rig.ask(ReplayIntent::TryAgain);
    rig.ask(Intent::Back);
    assert!(rig.is_on::<Replay>());
    open(&mut rig, "checkers.txt", "c2-d3");
    rig.ask(Intent::Open(Page::Instructions));
    assert!(rig.shows(&["Instructions · Checkers"]), "{:?}", rig.texts());
}

#[test]
fn the_history_calls_a_puzzle_by_its_name() {
    let mut rig = Rig::new(&[]);
    rig.choose(LevelsIntent::DailyPuzzle);
    rig.play_out();
    rig.ask(Intent::Open(Page::History));
    rig.until(|rig| rig.shows(&["Puzzles and other boards"]) && rig.shows(&["Daily puzzle"]));
}
