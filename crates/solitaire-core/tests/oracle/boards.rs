//! The oracle and the coach beyond the 33 holes.

use solitaire_core::coach::{self, Mark, Standing};
use solitaire_core::peg::{self, Board, Unanswered};
use solitaire_core::{Control, Square};

use crate::scripted::{after, game_from, time};
use crate::solved;

/// Too many positions follow from this one for a proof, and its class does not give one.
const UNPROVED: &str = "##ooo##/#.oooo#/o...ooo/ooo.oo./o.ooo.o/#ooo..#/##ooo##";

#[test]
fn each_listed_position_has_its_best_finish_and_its_ways() {
    let rows: Vec<_> = include_str!("data/boards.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 100);
    for row in rows {
        let [_, position, _, best, ways] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let position = position.parse().unwrap();
        let solution = solved(position);
        assert_eq!((solution.best.to_string().as_str(), solution.exact), (best, true), "{position}");
        if position.pegs().len() < 20 {
            assert_eq!(peg::count_solutions(position, &Control::new()).unwrap().to_string(), ways, "{position}");
        }
    }
}

#[test]
fn the_european_board_is_solved_from_three_kinds_of_hole_and_leaves_two_pegs_from_the_others() {
    let holes = Board::EUROPEAN.holes();
    for vacancy in holes {
        let solution = solved(peg::Position::on(Board::EUROPEAN, holes - vacancy.into()).unwrap());
        let mut offsets = [vacancy.file(), vacancy.rank()].map(|at| at.abs_diff(Square::CENTRE.file()));
        offsets.sort();
        let best = if matches!(offsets, [1, 3] | [0, 2] | [0, 1]) { 1 } else { 2 };
        assert_eq!((solution.best, solution.exact), (best, true), "{vacancy}");
    }
}

#[test]
fn parts_of_a_board_that_no_jump_links_are_judged_apart() {
    let solution = solved("ooo#ooo/ooo#ooo/o.o#ooo/ooo#ooo/ooo#o.o/ooo#ooo/ooo#ooo".parse().unwrap());
    assert!(solution.exact && solution.best >= 2, "{solution:?}");
}

#[test]
fn what_is_not_proved_says_so_and_marks_no_jump() {
    let position = UNPROVED.parse().unwrap();
    let control = Control::new();
    let solution = solved(position);
    assert!(!solution.exact);
    let ratings = coach::judge_jumps(position, &control).unwrap();
    let first = ratings.iter().find(|rating| rating.jump == solution.line[0]).unwrap();
    assert_eq!((first.best, first.exact, first.keeps), (solution.best, false, None));
    assert!(ratings.iter().all(|rating| rating.exact || rating.keeps != Some(true)));

    let mut game = game_from(UNPROVED);
    game.play(solution.line[0], time(0)).unwrap();
    let judged = coach::review(&game, &control).unwrap().moves[0];
    // A review goes further, and its pagoda functions prove that one peg cannot be left.
    assert!(matches!(judged.after, Standing::Peg { best: 2, exact: true, ways: Some(0), .. }) && judged.mark.is_none());
}

#[test]
fn a_review_on_the_triangle_counts_the_ways_and_blames_the_jump_that_lost() {
    let game = after(game_from("./oo/ooo/oooo/ooooo"), "a3-a5 c3-a3 c1-c3");
    let control = Control::new();
    let review = coach::review(&game, &control).unwrap();
    assert!(matches!(review.start, Standing::Peg { best: 1, exact: true, ways: Some(29_760), .. }));
    assert!(matches!(review.moves[2].after, Standing::Peg { best: 2, exact: true, ways: Some(0), .. }));
    assert_eq!(review.moves.iter().map(|judged| judged.mark).collect::<Vec<_>>(), [None, None, Some(Mark::Blunder)]);

    let mut retry = game.practice_from(2);
    retry.play(review.moves[2].better.unwrap(), time(0)).unwrap();
    while let Some(hint) = coach::hint(&retry, &control).unwrap() {
        retry.play(hint, time(0)).unwrap();
    }
    assert_eq!(retry.pieces_left(), 1);
}

#[test]
fn a_stopped_control_stops_every_board() {
    let position = "./oo/ooo/oooo/ooooo".parse().unwrap();
    let control = Control::new();
    control.stop();
    assert_eq!(peg::solve(position, &control).err(), Some(Unanswered::Stopped));
    assert_eq!(peg::count_solutions(position, &control).err(), Some(Unanswered::Stopped));
    assert_eq!(coach::judge_jumps(position, &control).err(), Some(Unanswered::Stopped));
}
