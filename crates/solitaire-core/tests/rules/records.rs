//! Who enters the records, and in which place.

use proptest::prelude::*;
use solitaire_core::checkers::{Side, Winner};
use solitaire_core::{Game, Records};

use crate::scripted::*;

/// A ranked game of checkers in which both sides move by arithmetic on `seed`.
fn checkers_game(seed: usize) -> Game {
    let mut game = fresh(HARD);
    while let legal @ [_, ..] = &game.legal_moves()[..] {
        game.play(legal[seed * (game.moves().len() + 1) / 7 % legal.len()], time(seed as i64)).unwrap();
    }
    game
}

#[test]
fn fewer_pegs_beat_a_shorter_time() {
    let mut records = Records::default();
    assert_eq!(records.offer(&cross("quick", CROSS_THREE_LEFT, 0, 100)), Some(1));
    assert_eq!(records.offer(&cross("slow", CROSS_SOLVED, 1, 9001)), Some(1));
    assert_eq!(records.offer(&cross("best", CROSS_SOLVED, 2, 9000)), Some(1));
    assert_eq!(players(&records.top(CROSS)), "best slow quick");
    assert!(records.top(CLASSIC).is_empty());
}

#[test]
fn in_a_tie_the_older_game_stays_ahead_whatever_the_dates_say() {
    let mut records = Records::default();
    let older = cross("older", CROSS_SOLVED, 500, 70);
    let newer = cross("newer", CROSS_SOLVED, 0, 70);
    assert_eq!([records.offer(&older), records.offer(&newer)], [Some(1), Some(2)]);
    assert_eq!([records.place(&older), records.place(&newer)], [Some(1), Some(2)]);
    assert_eq!(records.newest(CROSS), Some(&newer));
}

#[test]
fn a_tie_with_tenth_place_stays_out_and_a_better_game_drops_the_youngest() {
    let mut records = Records::default();
    for number in 0..10 {
        assert_eq!(records.offer(&cross(&number.to_string(), CROSS_SOLVED, number, 70)), Some(number as usize + 1));
    }
    let full = records.clone();
    assert_eq!(records.offer(&cross("tied", CROSS_SOLVED, 10, 70)), None);
    assert_eq!(records, full);
    assert_eq!(records.offer(&cross("better", CROSS_SOLVED, 11, 69)), Some(1));
    assert_eq!(players(&records.top(CROSS)), "better 0 1 2 3 4 5 6 7 8");
}

#[test]
fn a_game_offered_again_is_only_renamed() {
    let mut records = Records::default();
    records.offer(&cross("first", CROSS_SOLVED, 0, 70));
    records.offer(&cross("second", CROSS_SOLVED, 1, 70));
    assert_eq!(records.offer(&cross("renamed", CROSS_SOLVED, 0, 70)), Some(1));
    assert_eq!(players(&records.top(CROSS)), "renamed second");
}

#[test]
fn unfinished_unranked_and_practice_games_leave_no_record() {
    let mut unranked = cross("Ana", CROSS_SOLVED, 0, 70);
    unranked.unrank();
    let mut records = Records::default();
    for game in [unranked, cross("Ana", "d5-f5 d3-d5", 0, 70), after(practice(fresh(CROSS)), CROSS_SOLVED)] {
        assert_eq!(records.offer(&game), None);
    }
    assert_eq!(records, Records::default());
}

#[test]
fn checkers_keeps_the_players_wins_by_lead_in_captures() {
    let games: Vec<Game> = (0..80).map(checkers_game).collect();
    for winner in [Winner::Black, Winner::Draw] {
        let game = games.iter().find(|game| game.winner() == Some(winner)).expect("the games have every result");
        assert_eq!(Records::default().offer(game), None);
    }
    let mut records = Records::default();
    for game in &games {
        records.offer(game);
    }
    let mut wins: Vec<&Game> = games.iter().filter(|game| game.winner() == Some(Winner::Red)).collect();
    wins.sort_by_key(|game| std::cmp::Reverse(game.captured_by(Side::Red) - game.captured_by(Side::Black)));
    assert_eq!(records.top(HARD), wins[..10]);
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn the_table_is_the_head_of_a_stable_sort(results in prop::collection::vec((any::<bool>(), 0..3u64), 0..30)) {
        let mut records = Records::default();
        let mut all = Vec::new();
        for (number, (solved, millis)) in (0..).zip(results) {
            let game = cross("Ana", if solved { CROSS_SOLVED } else { CROSS_THREE_LEFT }, number, millis);
            all.push(game.clone());
            all.sort_by_key(|game| (game.pieces_left(), game.duration()));
            let place = all.iter().take(10).position(|listed| *listed == game).map(|index| index + 1);
            prop_assert_eq!(records.offer(&game), place);
            prop_assert_eq!(records.newest(CROSS) == Some(&game), place.is_some());
            prop_assert_eq!(records.top(CROSS), all.iter().take(10).collect::<Vec<_>>());
        }
    }
}
