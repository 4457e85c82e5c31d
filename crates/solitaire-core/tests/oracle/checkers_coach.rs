//! Hints and reviews in checkers, on tactics that any evaluation agrees with.

use solitaire_core::checkers::{Analysis, Side};
use solitaire_core::coach::{self, Mark, Merit, Reason, ReviewStep, Reviewer, Standing};
use solitaire_core::{Control, Game};

use crate::scripted::{HARD, after, fresh, game_from, time};

fn marks(game: &Game) -> Vec<Option<(Mark, String)>> {
    let review = coach::review(game, &Control::new()).unwrap();
    assert!(review.moves.iter().all(|judged| judged.mark.is_some() == judged.better.is_some()));
    review.moves.iter().map(|judged| Some((judged.mark?, judged.better?.to_string()))).collect()
}

#[test]
fn a_hint_wins_at_once_and_an_ended_game_has_none() {
    let hint = |position| coach::hint(&game_from(position), &Control::new()).unwrap().map(|best| best.to_string());
    assert_eq!(hint("W:Wa1,e3:Bb2,d4").as_deref(), Some("a1xc3xe5"));
    assert_eq!(hint("W:Wa1:B"), None);
}

#[test]
fn giving_the_last_piece_away_is_a_blunder_for_either_side() {
    let red = after(game_from("W:Wb2:Bd4"), "b2-c3 d4xb2");
    assert_eq!(marks(&red), [Some((Mark::Blunder, "b2-a3".into())), None]);
    let black = after(game_from("B:Wd4:Bb6"), "b6-c5 d4xb6");
    assert_eq!(marks(&black), [Some((Mark::Blunder, "b6-a5".into())), None]);

    let end = |game| coach::review(game, &Control::new()).unwrap().moves[1].after;
    assert!(matches!(end(&red), Standing::Checkers { score, red_chances: 0.0, .. } if score == -Analysis::WIN));
    assert!(matches!(end(&black), Standing::Checkers { score: Analysis::WIN, red_chances: 1.0, .. }));
}

#[test]
fn scores_are_for_red_whoever_is_to_move() {
    for position in ["W:Wa1,b1,c1,d1,e1,f1:Bg7", "B:Wa1,b1,c1,d1,e1,f1:Bg7"] {
        let start = coach::review(&game_from(position), &Control::new()).unwrap().start;
        assert!(matches!(start, Standing::Checkers { score: 100.., red_chances: 0.8.., .. }), "{start:?}");
    }
}

#[test]
fn a_review_is_repeatable_and_offers_only_other_legal_moves() {
    let mut game = fresh(HARD);
    for ply in 0..20 {
        let legal = game.legal_moves();
        game.play(legal[ply * 7 % legal.len()], time(0)).unwrap();
    }
    let review = coach::review(&game, &Control::new()).unwrap();
    assert_eq!(coach::review(&game, &Control::new()).as_ref(), Ok(&review));
    assert!(review.moves.iter().any(|judged| judged.mark.is_some()));
    for ((judged, position), &played) in review.moves.iter().zip(game.positions()).zip(game.moves()) {
        assert_eq!(judged.played, played);
        assert!(judged.better.is_none_or(|better| better != played && position.play(better).is_some()));
    }
}

/// Twenty-five careless moves and a rout.
const ROUT: &str = "d2-e3 f6-e5 b2-c3 e5-d4 c3xe5 d6xf4xd2 e1xc3 g7-f6 a2-b3 f6-e5 c3-b4 e5-f4 f2-g3 b6-a5 g3xe5 a5xc3 \
    e2-d3 a7-b6 e5-f6 e7xg5 d1-e2 g5-f4 b3-c4 f4-e3 b1-a2 c3-d2 e2-f3 d2-e1 a1-b2 e1-d1 c4-d5 e6xc4xe2 f1xd3 d1xb3xb1 \
    a2-b3 b1xd1 f3-g4 d1-c2 d3-e4 c2xa4 e4-f5 g6xe4 g4-f5 b6-c5 f5-e6 f7xd5 g2-f3 e4xg2 g1-f2 e3xg1";

#[test]
fn a_rout_has_its_turning_point_and_every_mark_its_lines() {
    let game = after(fresh(HARD), ROUT);
    let review = coach::review(&game, &Control::new()).unwrap();
    let turning_points: Vec<_> = review.faults.iter().filter(|fault| fault.is_turning_point).collect();
    assert!(turning_points.len() <= 3 && turning_points.iter().all(|fault| fault.side == Side::Red), "{review:?}");
    // 10. e5-f6 gives the first man away.
    assert!(review.fault(18).is_some_and(|fault| fault.is_turning_point), "{review:?}");
    // 16. c4-d5 loses four pieces, but the best defence loses some of them too.
    let last_straw = review.fault(30).unwrap();
    let Reason::LosesPieces { lost, taken } = last_straw.reason else { panic!("{last_straw:?}") };
    assert!(lost - taken == 4 && (1..=2).contains(&last_straw.cost), "{last_straw:?}");
    assert!(review.faults.iter().all(|fault| fault.reason == Reason::Weakens || !fault.cells.is_empty()));
    for (index, judged) in review.moves.iter().enumerate() {
        let fault = review.fault(index);
        assert_eq!(
            fault.map(|fault| (fault.punishment[0], fault.line[0])),
            judged.better.map(|it| (judged.played, it))
        );
        for line in fault.into_iter().flat_map(|fault| [&fault.punishment, &fault.line]) {
            let mut branch = game.at(index);
            for &played in line {
                branch.play(played, time(0)).unwrap();
            }
        }
    }
}

#[test]
fn a_mark_says_what_the_move_gave_away() {
    let reason = |position, moves| {
        let review = coach::review(&after(game_from(position), moves), &Control::new()).unwrap();
        review.fault(0).map(|fault| fault.reason)
    };
    let a_man = Some(Reason::LosesPieces { lost: 1, taken: 0 });
    assert_eq!(reason("W:Wa1,b1,f1,g1,c3:Be5,a7,b7,f7,g7", "c3-d4"), a_man);
    let two_men_down = reason("W:Wa1,b1,c3:Be5,a7,b7,f7,g7", "c3-d4");
    assert!(matches!(two_men_down, Some(Reason::LosesPieces { lost: 1.., taken: 0 })), "{two_men_down:?}");
    assert_eq!(reason("W:WKc3,Ka7:BKe5", "c3-d4"), Some(Reason::ThrowsWin));
    assert_eq!(reason("W:WKc3:BKe5", "c3-d4"), Some(Reason::ThrowsDraw));
}

#[test]
fn a_resigned_game_has_a_turning_point_only_if_its_loser_stood_worse() {
    let turning_points = |moves| {
        let mut game = after(fresh(HARD), moves);
        game.resign(time(0)).unwrap();
        let faults = coach::review(&game, &Control::new()).unwrap().faults;
        faults.iter().filter(|fault| fault.is_turning_point).map(|fault| fault.side).collect::<Vec<_>>()
    };
    assert_eq!(turning_points("a2-b3 g6-f5 b1-a2 f6-e5 b2-a3 b6-c5 a1-b2 c5-d4 a3-b4 a7-b6"), []);
    assert_eq!(turning_points(&ROUT[..ROUT.find(" d1-e2").unwrap()]).first(), Some(&Side::Red));
}

#[test]
fn a_mark_claims_only_the_pieces_that_fall_against_the_best_defence() {
    let moves = "b2-c3 g6-f5 a1-b2 e6-d5 c2-d3 b6-c5 b2-a3 f6-e5 d3-e4 d5xf3 g2xe4xg6 a7-b6 \
        f2-e3 c6-b5 b1-c2 g7-f6 f1-g2 b5-c4 c2-b3 a6-b5 b3xd5 b6-a5 g2-f3 f6-g5";
    let review = coach::review(&after(fresh(HARD), moves), &Control::new()).unwrap();
    // One man falls after 10... a6-b5, and after any other move too. The fault lies a move earlier.
    assert!(review.fault(19).is_none() && review.faults.iter().all(|fault| fault.cost <= 1), "{review:?}");
    let red_score = |index: usize| match review.moves[index].after {
        Standing::Checkers { score, .. } => score,
        other => panic!("{other:?}"),
    };
    assert!(red_score(17) - red_score(16) > red_score(19) - red_score(18), "{review:?}");
}

/// Red's third move loses a piece.
const SHORT_GAME: &str = "b2-c3 b6-c5 c2-d3 f6-e5 c3-d4 e5xc3 d2xb4 c5xa3 c1-b2 a3xc1";

#[test]
fn a_review_in_steps_has_marks_before_its_end_and_is_the_same_review() {
    let game = after(fresh(HARD), SHORT_GAME);
    let control = Control::new();
    let ReviewStep::UnderWay(reviewer) = Reviewer::begin(&game, &control).unwrap() else { panic!("done at once") };
    let early: Vec<_> = reviewer.marks().collect();
    let ReviewStep::Done(review) = reviewer.step(&control).unwrap() else { panic!("not done") };
    assert!(!early.is_empty() && early.iter().all(|&(index, mark)| review.moves[index].mark == Some(mark)));
    assert_eq!(Ok(review), coach::review(&game, &control));
}

#[test]
fn a_try_is_judged_by_its_own_search() {
    let game = after(fresh(HARD), SHORT_GAME);
    let judge = |index, better: &str, tried: &str| {
        coach::judge_attempt(&game, index, better.parse().unwrap(), tried.parse().unwrap(), &Control::new()).unwrap()
    };
    let as_good = judge(4, "a1-b2", "a2-b3").unwrap();
    assert_eq!((as_good.merit, as_good.fault), (Merit::AsGood, None));
    let no_better = judge(4, "a1-b2", "c3-d4").unwrap();
    assert_eq!((no_better.merit, no_better.fault.unwrap().cost), (Merit::NoBetter, 1));
    assert_eq!((judge(4, "a1-b2", "a1-a2"), judge(10, "a1-b2", "a2-b3")), (None, None));

    // Giving one man away is better than giving two, and worse than giving none.
    let game = after(game_from("W:Wa1,b1,g1,d2,c3,g3:Be5,a7,b7,c7,f7,g7"), "c3-d4");
    let [better, tried] = ["b1-c2", "g3-f4"].map(|it| it.parse().unwrap());
    let partly = coach::judge_attempt(&game, 0, better, tried, &Control::new()).unwrap().unwrap();
    assert_eq!((partly.merit, partly.fault.unwrap().punishment[0]), (Merit::Better, tried));
}
