//! Lines to a goal, and the fewest sweeps.

use std::collections::HashMap;

use proptest::prelude::*;
use proptest::sample::Index;
use solitaire_core::peg::{self, Board, Level, Position, Route};
use solitaire_core::strategy::any_board_position;
use solitaire_core::{Control, Move, Square, Squares};

use crate::scripted::seeded;

fn end_of(start: Position, line: &[Move]) -> Position {
    line.iter().fold(start, |position, &jump| position.play(jump).unwrap_or_else(|| panic!("{jump} in {position}")))
}

/// The shortest route, once both searches have agreed on whether there is one, and their lines have been replayed.
pub fn checked_route(start: Position, goal: Squares) -> Route {
    let any = peg::reach(start, goal, &Control::new()).unwrap();
    let shortest = peg::shortest(start, Some(goal), &Control::new()).unwrap();
    assert_eq!(any.reachable, shortest.reachable, "{start} to {goal:?}");
    for route in [&any, &shortest] {
        let expected = if route.reachable == Some(true) { goal } else { start.pegs() };
        assert_eq!(end_of(start, &route.line).pegs(), expected, "{start}");
    }
    shortest
}

/// The fewest further sweeps to each position that `start` leads to, by a search that knows only the rules.
fn naive(start: Position, mover: Option<Square>) -> HashMap<Position, usize> {
    let mut fewest = HashMap::new();
    let mut layer = HashMap::from([((start, mover), 0)]);
    while !layer.is_empty() {
        for ((position, mover), sweeps) in std::mem::take(&mut layer) {
            let known = fewest.entry(position).or_insert(sweeps);
            *known = sweeps.min(*known);
            for jump in position.legal_moves() {
                let after = sweeps + usize::from(Some(jump.from()) != mover);
                let known = layer.entry((end_of(position, &[jump]), Some(jump.to()))).or_insert(after);
                *known = after.min(*known);
            }
        }
    }
    fewest
}

fn small_position() -> impl Strategy<Value = Position> {
    let with_image = |cells: Squares| cells.chain(cells.map(Square::mirrored)).collect();
    (any_board_position(), 0..49usize, any::<bool>()).prop_map(move |(position, first, is_symmetric)| {
        let pegs = position.pegs();
        let some = |count| pegs.chain(pegs).skip(first % pegs.len()).take(count).collect();
        if is_symmetric {
            Position::on(Board::new(with_image(position.board().holes())).unwrap(), with_image(some(6))).unwrap()
        } else {
            Position::on(position.board(), some(12)).unwrap()
        }
    })
}

#[test]
fn each_listed_goal_takes_its_sweeps() {
    let rows: Vec<_> = include_str!("data/sweeps.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 43);
    for row in rows {
        let [start, goal, sweeps] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let route = checked_route(start.parse().unwrap(), goal.parse::<Position>().unwrap().pegs());
        assert_eq!((route.sweeps(), route.exact), (sweeps.parse().ok(), true), "{row}");
        assert_eq!(route.reachable, Some(sweeps != "-"), "{row}");
    }
}

#[test]
fn a_goal_of_another_class_or_size_is_refused_on_any_board() {
    for level in [Level::Classic, Level::European] {
        let start = level.position();
        let cell = |name: &str| Squares::from(name.parse::<Square>().unwrap());
        for goal in [cell("c3"), cell("a1"), Squares::default(), start.board().holes()] {
            let route = checked_route(start, goal);
            assert_eq!((route.reachable, route.exact), (Some(false), true), "{level} to {goal:?}");
        }
        assert_eq!(checked_route(start, start.pegs()).sweeps(), Some(0));
    }
}

/// The classic game leads to a pattern exactly if the pattern's complement can be solved in the centre.
#[test]
fn patterns_of_the_classic_game_agree_with_their_complements() {
    let control = Control::new();
    let start = Level::Classic.position();
    let reachable = ["c1 d1 e1 c7 d7 e7 a3 a4 a5 g3 g4 g5 d4", "b3 b5 f3 f5 c2 e2 c6 e6 d4"].map(|cells| {
        let goal = start.read_goal(cells).unwrap().pegs();
        let reachable = peg::reach(start, goal, &control).unwrap().reachable;
        let complement = Position::new(peg::HOLES - goal).unwrap();
        assert_eq!(reachable, Some(peg::solve(complement, &control).unwrap().in_centre), "{cells}");
        reachable
    });
    assert_eq!(reachable, [Some(true), Some(false)]);
}

#[test]
fn the_european_board_finds_its_way_to_a_cell() {
    let start = Level::European.position();
    let goal = start.read_goal("d6").unwrap();
    let route = peg::reach(start, goal.pegs(), &Control::new()).unwrap();
    assert_eq!(end_of(start, &route.line), goal);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_goal_takes_the_sweeps_that_a_naive_search_finds(start in small_position(), picks: [Index; 2], flip in 0..3usize) {
        let fewest = naive(start, None);
        let mut ends: Vec<_> = fewest.keys().copied().collect();
        ends.sort_by_key(|end| (end.pegs().len(), end.to_string()));
        let mut goal = picks[0].get(&ends[..ends.len().div_ceil(4)]).pegs();
        // Three holes along a rank keep the class, so such a goal is seldom refused without a search.
        if flip == 0 {
            let first = *picks[1].get(&start.board().holes().collect::<Vec<_>>());
            goal = goal ^ (0..3).filter_map(|step| first.offset(step, 0)).collect();
        }
        let expected = Position::on(start.board(), goal).ok().and_then(|goal| fewest.get(&goal).copied());
        let route = checked_route(start, goal);
        prop_assert_eq!((route.sweeps(), route.reachable, route.exact), (expected, Some(expected.is_some()), true));
    }

    #[test]
    fn so_does_the_best_finish_with_a_peg_in_hand(start in small_position(), pick: Index, is_in_hand: bool) {
        let jumps = start.legal_moves();
        let mover = (is_in_hand && !jumps.is_empty()).then(|| pick.get(&jumps).from());
        let order = |end: Position, sweeps| (end.pegs().len(), !end.is_perfect(), sweeps);
        let expected = naive(start, mover).into_iter().map(|(end, sweeps)| order(end, sweeps)).min();
        let route = peg::shortest_after(start, mover, None, &Control::new()).unwrap();
        let goes_on = route.line.first().is_some_and(|first| Some(first.from()) == mover);
        let sweeps = route.sweeps().unwrap() - usize::from(goes_on);
        prop_assert_eq!((Some(order(end_of(start, &route.line), sweeps)), route.exact), (expected, true));
    }
}
