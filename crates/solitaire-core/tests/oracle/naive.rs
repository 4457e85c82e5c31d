//! The oracle against a search that knows only the rules.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::num::NonZeroUsize;

use proptest::prelude::*;
use proptest::sample::subsequence;
use solitaire_core::peg::{self, Board, Level};
use solitaire_core::strategy::any_board_position;
use solitaire_core::{Control, Move, Position, Square, Squares, coach};

use crate::scripted::seeded;
use crate::solved;

/// The fewest pegs and the ways to win, for every position that was met.
#[derive(Default)]
struct Naive(HashMap<peg::Position, (u8, u128)>);

impl Naive {
    fn answer(&mut self, position: peg::Position) -> (u8, u128) {
        if let Some(&known) = self.0.get(&position) {
            return known;
        }
        let is_won = position.is_perfect() || position.board() != Board::ENGLISH && position.pegs().len() == 1;
        let without_jumps = (position.pegs().len() as u8, u128::from(is_won));
        let later = position.legal_moves().into_iter().map(|jump| self.answer(after(position, jump)));
        let answer = later.fold(without_jumps, |(best, ways), (then, more)| (best.min(then), ways + more));
        self.0.insert(position, answer);
        answer
    }
}

fn after(position: peg::Position, jump: Move) -> peg::Position {
    let Some(Position::Peg(next)) = Position::Peg(position).play(jump) else { panic!("{jump} is illegal") };
    next
}

/// A text that is the same for a position and its symmetric images.
fn canonical(position: peg::Position) -> String {
    let transposed = |position: peg::Position| {
        peg::Position::on(
            position.board(),
            position.pegs().filter_map(|peg| Square::new(peg.rank(), peg.file())).collect(),
        )
        .unwrap()
    };
    let turns = std::iter::successors(Some(position), |&position| Some(transposed(position).mirrored())).take(4);
    turns.flat_map(|turn| [turn.to_string(), turn.mirrored().to_string()]).min().unwrap()
}

fn agree(position: peg::Position) {
    let mut naive = Naive::default();
    let control = Control::new();
    let (best, ways) = naive.answer(position);
    let solution = solved(position);
    assert_eq!((solution.best, solution.exact), (best, true));
    assert_eq!(solution.in_centre, ways > 0 && position.board() == Board::ENGLISH);
    assert_eq!(peg::count_solutions(position, &control), Ok(ways));
    let rated = position.legal_moves().into_iter().map(|jump| (jump, naive.answer(after(position, jump)).0));
    assert_eq!(coach::rate_jumps(position, &control), Ok(rated.collect()));
    for rating in coach::judge_jumps(position, &control).unwrap() {
        assert_eq!(rating.keeps, Some(rating.best == best));
    }
}

proptest! {
    #![proptest_config(seeded(200))]
    #[test]
    fn small_positions_agree(pegs in subsequence(peg::HOLES.collect::<Vec<_>>(), 1..=13)) {
        agree(peg::Position::new(pegs.into_iter().collect()).unwrap());
    }

    #[test]
    fn small_positions_of_any_board_agree(position in any_board_position(), first in 0..49usize) {
        let pegs = position.pegs();
        let few = pegs.chain(pegs).skip(first % pegs.len()).take(12);
        agree(peg::Position::on(position.board(), few.collect()).unwrap());
    }

    #[test]
    fn symmetric_positions_agree(position in any_board_position()) {
        let with_image = |cells: Squares| cells.chain(cells.map(Square::mirrored)).collect();
        let board = Board::new(with_image(position.board().holes())).unwrap();
        agree(peg::Position::on(board, with_image(position.pegs().take(6).collect())).unwrap());
    }
}

proptest! {
    #![proptest_config(seeded(16))]
    #[test]
    fn puzzles_agree_with_the_table_at_hand(seed: u64, pegs in 4..=14u8) {
        coach::prepare();
        let Position::Peg(position) = coach::puzzle(seed, pegs).unwrap().start() else { panic!("not a peg puzzle") };
        agree(position);
    }
}

#[test]
fn the_small_levels_have_the_same_census() {
    for level in [Level::Cross, Level::Plus, Level::Fireplace, Level::Pyramid, Level::Arrow, Level::Triangle] {
        let mut naive = Naive::default();
        let mut expected = BTreeMap::<u8, HashSet<String>>::new();
        naive.answer(level.position());
        for (position, _) in naive.0.into_iter().filter(|&(_, (_, ways))| ways > 0) {
            expected.entry(position.pegs().len() as u8).or_default().insert(canonical(position));
        }
        let expected: Vec<_> = expected.into_iter().rev().map(|(pegs, set)| (pegs, set.len() as u64)).collect();
        assert_eq!(peg::census(level, NonZeroUsize::MIN, &Control::new()).unwrap().by_pegs, expected, "{level:?}");
    }
}
