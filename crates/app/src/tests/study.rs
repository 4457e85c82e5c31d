//! The analysis board, a review's lines, and its quiz.

use super::viewer::open;
use super::*;

fn shown(rig: &Rig) -> String {
    written(rig.shown().moves())
}

fn has_evaluation(rig: &Rig) -> bool {
    let evaluation = rig.model().front::<AnalysisBoard>().map(AnalysisBoard::evaluation);
    matches!(evaluation, Some(Evaluation::Lines(_) | Evaluation::Jumps(_)))
}

fn offered(rig: &Rig) -> usize {
    rig.screen().stops().into_iter().filter(|intent| matches!(intent, Intent::Move(_))).count()
}

#[test]
fn either_side_moves_in_a_replay_with_the_best_moves_shown_and_no_game_changes() {
    let mut rig = Rig::new(&[]);
    open(&mut rig, "game.txt", "c2-d3 a6-b5");
    rig.play("e2-f3 g6-f5");
    rig.tap(Key::ArrowLeft);
    rig.play("c6-b5");
    rig.until(has_evaluation);
    assert_eq!((shown(&rig).as_str(), offered(&rig)), ("e2-f3 c6-b5", 3));
    rig.ask(Intent::Back);
    assert_eq!((shown(&rig).as_str(), rig.status().as_str()), ("", "The starting position."));
    assert!(rig.game().is_untouched());
}

#[test]
fn pegs_show_each_jumps_finish_except_in_the_ranked_games_own_position() {
    let mut rig = Rig::new(&[]);
    rig.play("d2-d4 d5-d3");
    open(&mut rig, "game.txt", "d6-d4");
    rig.play("d2-d4");
    rig.until(has_evaluation);
    assert!(offered(&rig) == 3 && rig.shows(&["d5-d3", "", "1 peg"]), "{:?}", rig.texts());
    rig.play("d5-d3");
    assert!(rig.status().contains("still counts") && !has_evaluation(&rig), "{}", rig.status());
    assert!(!rig.says("Looking"));
}

#[test]
fn a_marked_move_says_why_shows_its_punishment_and_is_asked_again() {
    let mut rig = Rig::new(&[]);
    open(&mut rig, "gift.pdn", "[FEN \"W:WKc3,Ka1:BKe5\"]\n1. c3-d4 e5xc3 *");
    rig.ask(ReplayIntent::Review);
    assert!(rig.status().contains(". It "), "{}", rig.status());
    rig.ask(ReplayIntent::Punishment);
    rig.tap(Key::ArrowRight);
    rig.settle();
    assert_eq!(shown(&rig), "c3-d4 e5xc3");

    rig.ask(Intent::Back);
    let review = rig.model().front::<Replay>().unwrap().timeline().review().unwrap();
    let better = review.fault(0).unwrap().line[0].to_string();
    rig.ask(ReplayIntent::Quiz);
    // The cursor begins on d4.
    for key in [Key::ArrowLeft, Key::ArrowDown, Key::Enter, Key::ArrowRight, Key::ArrowUp, Key::Enter] {
        rig.tap(key);
    }
    rig.settle();
    assert_eq!(rig.status(), "c3-d4 is no better. It throws away a won ending.");
    rig.until(|rig| shown(rig).starts_with("c3-d4 e5xc3"));
    rig.ask(QuizIntent::Retry);
    assert_eq!(shown(&rig), "");
    rig.play(&better);
    assert_eq!((rig.status(), shown(&rig)), (format!("Yes: {better} is better."), better));
    rig.ask(QuizIntent::Next);
    assert!(rig.is_on::<Replay>());
}

#[test]
fn a_review_shows_its_marks_as_they_come() {
    let mut rig = Rig::new(&[]);
    open(&mut rig, "game.txt", "b2-c3 b6-c5 c2-d3 f6-e5 c3-d4 e5xc3 d2xb4 c5xa3 c1-b2 a3xc1");
    rig.model_mut().apply(ReplayIntent::Review);
    rig.until(|rig| rig.texts().iter().any(|text| text.starts_with('?')));
    let has_review = |rig: &Rig| rig.model().front::<Replay>().unwrap().timeline().review().is_some();
    assert!(!has_review(&rig));
    rig.until(has_review);
}
