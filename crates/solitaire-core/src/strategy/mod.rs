//! [proptest](mod@proptest) strategies for positions and games, behind the `proptest` feature.
//!
//! A game that fails a test shrinks to the few moves and pieces that matter: it loses moves at its end, and at its
//! beginning by starting from a later position.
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

mod shrink;

use std::time::Duration;

use chrono::{DateTime, FixedOffset};
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};

use crate::checkers::{self, CaptureRule, Side, Strength};
use crate::coach::Challenge;
use crate::format::pdn;
use crate::tree::MoveTree;
use crate::{Game, Kind, Level, Name, Opponent, Position, Setup, Square, Squares, Timestamp, coach, peg};
use shrink::Shrinking;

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
    let turn = select(&Side::ALL);
    let rule = select(&[CaptureRule::Compulsory, CaptureRule::Optional]);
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

/// Any opponent: each level, strength and adaptive strength of the machine, and a second person.
pub fn any_opponent() -> impl Strategy<Value = Opponent> {
    let strength = || (Strength::MIN.get()..=Strength::MAX.get()).prop_filter_map("no such strength", Strength::new);
    prop_oneof![
        select(checkers::Level::ALL).prop_map(Opponent::Level),
        strength().prop_map(Opponent::Strength),
        strength().prop_map(Opponent::Adaptive),
        Just(Opponent::Friend),
    ]
}

/// Any game of checkers against [`any_opponent`], as varied as [`any_game`].
pub fn any_checkers_game() -> impl Strategy<Value = Game> {
    Shrinking { games: checkers_games(), is_wanted: |_| true }
}

/// Any game of a peg puzzle, on the 33 holes or on a shape of its own.
pub fn any_puzzle_game() -> impl Strategy<Value = Game> {
    let on_the_33_holes = (any::<u64>(), peg::PUZZLE_PEGS)
        .prop_map(|(seed, pegs)| coach::puzzle(seed, pegs).expect("the size is one that a puzzle may have"));
    let on_a_shape =
        (any::<u64>(), select(peg::BoardSize::ALL)).prop_map(|(seed, size)| coach::board_puzzle(seed, size));
    let games = games_from(prop_oneof![on_the_33_holes, on_a_shape]);
    Shrinking { games, is_wanted: |game| game.setup().puzzle_seed().is_some() }
}

/// Any of the peg challenges. It shrinks towards the first.
pub fn any_challenge() -> impl Strategy<Value = Challenge> {
    (1..=Challenge::COUNT).prop_map(|id| Challenge::new(id).expect("every id up to the count has its challenge"))
}

/// Any peg game with a goal: [a challenge](any_challenge), or a position of any board with a goal that some line
/// reaches. Some of the games have reached it.
pub fn any_goal_game() -> impl Strategy<Value = Game> {
    let choices = prop::collection::vec(any::<Index>(), 1..12);
    let own = (any_board_position(), choices, any_time(), any::<Index>());
    let own = own.prop_filter_map("no jump is legal", |(start, choices, now, stop)| {
        let mut walk = Game::new(Setup::peg(start), Name::default());
        for choice in &choices {
            play_choice(&mut walk, choice, now);
        }
        let Position::Peg(goal) = walk.position() else { return None };
        let mut game = Game::new(Setup::peg_with_goal(start, goal).ok()?, Name::default());
        for &jump in walk.moves().iter().take(stop.index(2 * walk.moves().len())) {
            game.play(jump, now).ok()?;
        }
        Some(game)
    });
    let games = prop_oneof![games_from(any_challenge().prop_map(Challenge::setup)), own];
    Shrinking { games, is_wanted: |game| game.setup().goal().is_some() }
}

/// Any game of checkers that was resigned, or drawn by agreement.
pub fn any_conceded_game() -> impl Strategy<Value = Game> {
    let games = (checkers_games(), any::<bool>()).prop_filter_map("the game has ended", |(mut game, wants_draw)| {
        let now = end_time(&game);
        let conceded =
            if wants_draw && game.second_player().is_some() { game.agree_draw(now) } else { game.resign(now) };
        conceded.is_ok().then_some(game)
    });
    Shrinking { games, is_wanted: |game| game.conclusion.is_some() }
}

/// Any ended game of either kind, with any [`Ending`](crate::Ending).
pub fn any_ended_game() -> impl Strategy<Value = Game> {
    let begun = prop_oneof![any_checkers_game(), any_board_game()];
    let played_out = (begun, prop::collection::vec(any::<Index>(), 1..8)).prop_map(|(mut game, choices)| {
        let now = end_time(&game);
        for choice in choices.iter().cycle() {
            if !play_choice(&mut game, choice, now) {
                break;
            }
        }
        game
    });
    Shrinking { games: prop_oneof![3 => played_out, 1 => any_conceded_game()], is_wanted: Game::is_over }
}

/// Any game of either kind with some tags, marks, comments and variations. The texts are as awkward as [`any_name`].
pub fn any_annotated_game() -> impl Strategy<Value = Game> {
    let tag = (select(&["Event", "Site", "Date", "Round", "Annotator", "Mood"]), any_name());
    let note = (any::<Index>(), select(&["", "!", "?", "!?", "??", "$14", "?! $2"]), any_name());
    let parts = (
        prop_oneof![any_checkers_game(), any_board_game()],
        prop::collection::vec(tag, 0..4),
        prop::collection::vec(note, 0..6),
        prop::collection::vec((any::<Index>(), prop::collection::vec(any::<Index>(), 1..5), any_name()), 0..6),
    );
    let games = parts.prop_map(|(mut game, tags, notes, variations)| {
        for (name, value) in tags {
            pdn::add_tag(&mut game, name, value.as_str());
        }
        for (place, marks, comment) in notes {
            let after = place.index(game.moves().len() + 1);
            pdn::add_note(&mut game, after, marks, comment.as_str());
        }
        let mut tree = MoveTree::new(&game);
        for (place, choices, comment) in variations {
            wander(&mut tree, &place, &choices);
            tree.set_comment(comment.as_str()).ok();
        }
        tree.to_game()
    });
    Shrinking { games, is_wanted: |_| true }
}

/// Goes back along the current line of `tree`, and plays on from there.
fn wander(tree: &mut MoveTree, place: &Index, choices: &[Index]) {
    tree.step_to(usize::MAX);
    tree.step_to(place.index(tree.board().moves().len().max(1)));
    for choice in choices {
        let legal = tree.board().legal_moves();
        if !legal.is_empty() {
            tree.play(*choice.get(&legal)).ok();
        }
    }
}

fn any_game_from(setup: impl Strategy<Value = Setup>) -> impl Strategy<Value = Game> {
    Shrinking { games: games_from(setup), is_wanted: |_| true }
}

fn checkers_games() -> impl Strategy<Value = Game> {
    let start = prop_oneof![Just(checkers::Position::START), any_checkers_position()];
    let setup = (any_opponent(), start).prop_map(|(opponent, start)| Setup::against(opponent, start));
    (games_from(setup), any_name()).prop_map(|(mut game, second_player)| {
        game.set_second_player(second_player);
        game
    })
}

fn games_from(setup: impl Strategy<Value = Setup>) -> impl Strategy<Value = Game> {
    let choices = prop::collection::vec((any::<Index>(), 0..2000u64), 0..160);
    (setup, any_name(), choices, any_time(), any::<bool>(), 0..3).prop_map(
        |(setup, player, choices, mut now, practice, undos)| {
            let mut game = Game::new(setup, player);
            if practice {
                game.make_practice();
            }
            for (choice, millis) in choices {
                let thought = Duration::from_millis(millis);
                now += thought;
                game.spend(thought);
                if !play_choice(&mut game, &choice, now) {
                    break;
                }
            }
            for _ in 0..undos {
                // Where the rules refuse an undo, the game stays as it is.
                game.undo().ok();
            }
            game
        },
    )
}

/// Plays one of the legal moves, and says whether there was any.
fn play_choice(game: &mut Game, choice: &Index, now: Timestamp) -> bool {
    let legal = game.legal_moves();
    !legal.is_empty() && game.play(*choice.get(&legal), now).is_ok()
}

fn end_time(game: &Game) -> Timestamp {
    game.started().unwrap_or_default() + game.duration()
}

/// A time from 1970 to 2100, in a zone at some quarter of an hour.
fn any_time() -> impl Strategy<Value = Timestamp> {
    (0..4_102_444_800_000i64, -48..=56).prop_filter_map("no such time", |(millis, quarters)| {
        Some(DateTime::from_timestamp_millis(millis)?.with_timezone(&FixedOffset::east_opt(quarters * 900)?))
    })
}
