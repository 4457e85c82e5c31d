//! [proptest](mod@proptest) strategies for positions and games, behind the `proptest` feature.
//!
//! ```
//! use proptest::prelude::*;
//! use solitaire_core::strategy::any_game;
//!
//! proptest!(ProptestConfig::with_cases(32), |(game in any_game())| {
//!     let removed: usize = game.moves().iter().map(|played| played.removed().len()).sum();
//!     prop_assert_eq!(game.pieces_left() + removed, game.setup().start().occupied().len());
//! });
//! ```

use std::time::Duration;

use chrono::{DateTime, FixedOffset};
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};

use crate::checkers::{self, CaptureRule, Side};
use crate::{Game, Kind, Level, Name, Position, Setup, Square, Squares, Timestamp, peg};

/// Any position of the 33-hole board, from one peg to 33.
pub fn any_peg_position() -> impl Strategy<Value = peg::Position> {
    any_peg_position_on(peg::Board::ENGLISH)
}

/// Any peg board: the three that have a name, and any set of holes.
pub fn any_board() -> impl Strategy<Value = peg::Board> {
    let own = some_of(Square::all()).prop_map(|holes| peg::Board::new(holes).expect("some holes make a board"));
    prop_oneof![select(&[peg::Board::ENGLISH, peg::Board::EUROPEAN, peg::Board::TRIANGLE]), own]
}

/// Any position of `board`, from one peg to a peg in every hole.
pub fn any_peg_position_on(board: peg::Board) -> impl Strategy<Value = peg::Position> {
    some_of(board.holes()).prop_map(move |pegs| peg::Position::on(board, pegs).expect("some holes make a position"))
}

/// Any position of [`any_board`].
pub fn any_board_position() -> impl Strategy<Value = peg::Position> {
    any_board().prop_flat_map(any_peg_position_on)
}

fn some_of(squares: Squares) -> impl Strategy<Value = Squares> {
    subsequence(squares.collect::<Vec<_>>(), 1..=squares.len()).prop_map(Squares::from_iter)
}

/// Any checkers position, with either side to move, under either capture rule.
pub fn any_checkers_position() -> impl Strategy<Value = checkers::Position> {
    let cells = Just(Square::all().collect::<Vec<_>>()).prop_shuffle();
    let kings = prop_oneof![Just(0), any::<u64>(), any::<(u64, u64)>().prop_map(|(a, b)| a & b)];
    let (turn, rule) = (select(&[Side::Red, Side::Black]), select(&[CaptureRule::Compulsory, CaptureRule::Optional]));
    (cells, 0..=14usize, 0..=14usize, kings, turn, rule).prop_filter_map(
        "the board is empty",
        |(cells, reds, blacks, kings, turn, rule)| {
            let red: Squares = cells.iter().take(reds).copied().collect();
            let black: Squares = cells.iter().rev().take(blacks).copied().collect();
            let crowned = red.0 & Side::Red.crowning_rank() | black.0 & Side::Black.crowning_rank();
            Some(checkers::Position::new(red, black, Squares(kings | crowned), turn).ok()?.with_rule(rule))
        },
    )
}

/// Any position of checkers or of the 33-hole board.
pub fn any_position() -> impl Strategy<Value = Position> {
    prop_oneof![any_peg_position().prop_map(Position::Peg), any_checkers_position().prop_map(Position::Checkers)]
}

/// Any name, rich in the characters that break careless writers.
pub fn any_name() -> impl Strategy<Value = Name> {
    let awkward = select("\"\\[]{}()/%;* \n\r\t\0\u{1b}\u{7f}\u{9b}\u{202e}\u{feff}ñú".chars().collect::<Vec<_>>());
    let character = prop_oneof![prop::char::range('a', 'z'), awkward, any::<char>()];
    prop::collection::vec(character, 0..=Name::LIMIT).prop_map(|name| Name::truncated(&String::from_iter(name)))
}

/// Any game of checkers or of the 33-hole board: from a level or a position of its own, practice or not, at any stage.
pub fn any_game() -> impl Strategy<Value = Game> {
    let mut levels = Kind::ALL.map(Kind::levels).concat();
    levels.retain(|level| !matches!(level, Level::Peg(level) if level.position().board() != peg::Board::ENGLISH));
    any_game_from(prop_oneof![
        select(levels).prop_map(Setup::standard),
        any_peg_position().prop_map(Setup::peg),
        (select(checkers::Level::ALL), any_checkers_position())
            .prop_map(|(level, start)| Setup::checkers(level, start)),
    ])
}

/// Any game of peg solitaire on [`any_board`], as varied as [`any_game`].
pub fn any_board_game() -> impl Strategy<Value = Game> {
    let levels = select(Kind::Peg.levels()).prop_map(Setup::standard);
    any_game_from(prop_oneof![1 => levels, 3 => any_board_position().prop_map(Setup::peg)])
}

fn any_game_from(setup: impl Strategy<Value = Setup>) -> impl Strategy<Value = Game> {
    let choices = prop::collection::vec((any::<Index>(), 0..2000u64), 0..160);
    (setup, any_name(), choices, any_time(), any::<bool>(), 0..3).prop_map(
        |(setup, player, choices, mut now, practice, undos)| {
            let mut game = Game::new(setup, player);
            if practice {
                game.make_practice();
            }
            for (choice, millis) in choices {
                let (legal, thought) = (game.legal_moves(), Duration::from_millis(millis));
                if legal.is_empty() {
                    break;
                }
                now += thought;
                game.spend(thought);
                game.play(*choice.get(&legal), now).expect("a generated move is legal");
            }
            // Where the rules refuse an undo, the game stays as it is.
            (0..undos).try_for_each(|_| game.undo()).ok();
            game
        },
    )
}

/// A time from 1970 to 2100, in a zone at some quarter of an hour.
fn any_time() -> impl Strategy<Value = Timestamp> {
    (0..4_102_444_800_000i64, -48..=56).prop_filter_map("no such time", |(millis, quarters)| {
        Some(DateTime::from_timestamp_millis(millis)?.with_timezone(&FixedOffset::east_opt(quarters * 900)?))
    })
}
