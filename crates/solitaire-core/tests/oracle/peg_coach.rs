//! Hints and reviews in peg solitaire.

use solitaire_core::coach::{self, Mark, Standing};
use solitaire_core::{Control, Game, Kind, Position, peg};

use crate::scripted::{CLASSIC, CROSS, after, fresh, game_from, time};

/// In the centre, where the board has one.
fn is_won_on_hints(mut game: Game) -> bool {
    while let Some(hint) = coach::hint(&game, &Control::new()).unwrap() {
        game.play(hint, time(0)).unwrap();
    }
    matches!(game.position(), Position::Peg(end) if end.is_perfect() || end.board() != peg::Board::ENGLISH && end.pegs().len() == 1)
}

fn figures(standing: Standing) -> (u8, Option<u128>) {
    let Standing::Peg { best, ways, .. } = standing else { panic!("{standing:?}") };
    (best, ways)
}

#[test]
fn hints_alone_win_every_level() {
    assert!(Kind::Peg.levels().into_iter().map(fresh).all(is_won_on_hints));
}

#[test]
fn the_quickest_loss_is_blamed_on_its_last_jump() {
    let game = after(fresh(CLASSIC), "d2-d4 d5-d3 b4-d4 e4-c4 g4-e4 d7-d5");
    let control = Control::new();
    let review = coach::review(&game, &control).unwrap();
    assert_eq!(control.progress(), 1.0);
    assert_eq!(figures(review.start), (1, Some(40_861_647_040_079_968)));
    assert_eq!(figures(review.moves[0].after), (1, Some(40_861_647_040_079_968 / 4)));
    assert_eq!(figures(review.moves[5].after), (26, Some(0)));
    let marks: Vec<_> = review.moves.iter().map(|judged| judged.mark).collect();
    assert_eq!(marks, [None, None, None, None, None, Some(Mark::Blunder)]);

    let mut retry = game.practice_from(5);
    retry.play(review.moves[5].better.unwrap(), time(0)).unwrap();
    assert!(is_won_on_hints(retry));
}

#[test]
fn the_fourth_jump_is_the_earliest_that_can_lose() {
    let control = Control::new();
    let mut positions = vec![fresh(CLASSIC).position()];
    for ply in 1..=4 {
        let later =
            |&position: &Position| position.legal_moves().into_iter().filter_map(move |jump| position.play(jump));
        positions = positions.iter().flat_map(later).collect();
        let is_lost = |position: &Position| matches!(position, &Position::Peg(pegs) if peg::solve(pegs, &control).unwrap().best > 1);
        assert_eq!(positions.iter().any(is_lost), ply == 4);
    }
}

#[test]
fn jumps_that_make_the_best_of_a_lost_game_are_not_marked() {
    let review = coach::review(&after(fresh(CROSS), "d5-d7 d3-d5 d5-b5"), &Control::new()).unwrap();
    assert_eq!(review.moves.iter().map(|judged| judged.mark).collect::<Vec<_>>(), [Some(Mark::Blunder), None, None]);
}

#[test]
fn worsening_a_finish_above_one_peg_is_a_mistake() {
    let game = after(game_from(".../.../......./.oo.o../......./.../o.."), "c4-a4");
    let judged = coach::review(&game, &Control::new()).unwrap().moves[0];
    assert_eq!((judged.mark, judged.better.unwrap().to_string().as_str()), (Some(Mark::Mistake), "b4-d4"));
}

#[test]
fn a_review_counts_the_ways_of_each_position_as_it_would_alone() {
    let mut game = fresh(solitaire_core::Level::Peg(peg::Level::Pyramid));
    let control = Control::new();
    while let Some(hint) = coach::hint(&game, &control).unwrap() {
        game.play(hint, time(0)).unwrap();
    }
    for (judged, position) in coach::review(&game, &control).unwrap().moves.iter().zip(game.positions().skip(1)) {
        let Position::Peg(position) = position else { panic!("not a peg game") };
        let ways = peg::count_solutions(position, &control).ok();
        assert_eq!((figures(judged.after), judged.mark, judged.better), ((1, ways), None, None));
    }
}

#[test]
fn one_peg_off_the_centre_is_no_fault() {
    let game = after(fresh(CROSS), "d5-f5 d3-d5 c5-e5 f5-d5 d5-d7");
    let last = coach::review(&game, &Control::new()).unwrap().moves[4];
    assert_eq!((figures(last.after), last.mark), ((1, Some(0)), None));
}

#[test]
fn on_the_european_board_the_losing_jump_is_found() {
    let european = fresh(solitaire_core::Level::Peg(peg::Level::European));
    let game = after(european, "d3-d5 b3-d3 f4-d4 e3-c3 d5-d3 c3-e3 e2-e4 f5-d5 d6-d4 b6-d6");
    let review = coach::review(&game, &Control::new()).unwrap();
    let marks: Vec<_> = review.moves.iter().map(|judged| judged.mark).collect();
    assert_eq!((&marks[..6], review.suspects), (&[None, None, None, None, None, Some(Mark::Blunder)][..], 0..0));
    let mut retry = game.practice_from(5);
    retry.play(review.moves[5].better.unwrap(), time(0)).unwrap();
    let Position::Peg(saved) = retry.position() else { panic!("not a peg game") };
    assert_eq!(peg::solve(saved, &Control::new()).unwrap().best, 1);
}
