//! Lets the machine at each fixed strength play red against the adaptive level, and prints its share of the points.
//!
//! ```sh
//! cargo run --release -p solitaire-core --example adaptive
//! ```

use chrono::TimeDelta;
use solitaire_core::checkers::{Machine, Strength, Winner};
use solitaire_core::{Control, Game, Move, Name, Opponent, Results, Settings, Timestamp};

/// How many new players there are of each strength.
const PLAYERS: u64 = 3;
/// How many games each of them plays.
const GAMES: u64 = 22;
/// Their first games do not count, since the adaptive level is still finding their strength.
const UNCOUNTED: u64 = 7;

/// The next move: red's at `strength`, or the adaptive level's. `None` once the game has ended.
fn next_move(game: &Game, red: &mut Machine, strength: Strength, black: &mut Machine) -> Option<Move> {
    let control = Control::new();
    if game.is_machines_turn() {
        game.machine_move(black, &control)
    } else {
        red.choose_at(game.line()?, strength, &control)
    }
}

fn main() -> anyhow::Result<()> {
    let mut red = Machine::new(0);
    let mut black = Machine::new(0);
    for strength in (3..=18).filter_map(Strength::new) {
        let mut half_points = 0;
        for player in 0..PLAYERS {
            let settings = Settings::new(Name::default());
            let mut results = Results::default();
            for number in 0..GAMES {
                let mut game = settings.new_game_against(Opponent::Adaptive(results.adaptive_strength()));
                let seed = player * GAMES + number;
                let now = Timestamp::default() + TimeDelta::hours(number as i64);
                red.reset(2 * seed);
                black.reset(2 * seed + 1);
                while let Some(played) = next_move(&game, &mut red, strength, &mut black) {
                    game.play(played, now)?;
                }
                results.add(&game);
                if number >= UNCOUNTED {
                    half_points += match game.winner() {
                        Some(Winner::Red) => 2,
                        Some(Winner::Draw) => 1,
                        Some(Winner::Black) | None => 0,
                    };
                }
            }
        }
        println!("strength {:2}: {}%", strength.get(), 50 * half_points / (PLAYERS * (GAMES - UNCOUNTED)));
    }
    Ok(())
}
