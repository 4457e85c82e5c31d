//! A bot of one's own plays a match against the machine, and prints the games as PDN.
//!
//! `cargo run --release --example play_match -- easy 10 > match.pdn`

use std::env;
use std::error::Error;

use solitaire_core::checkers::{Level, Machine, Side, Winner};
use solitaire_core::format::pdn;
use solitaire_core::{Control, Game, Move, Name};

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = env::args().skip(1);
    let level: Level = arguments.next().map_or(Ok(Level::Beginner), |level| level.parse())?;
    let rounds: u64 = arguments.next().map_or(Ok(4), |rounds| rounds.parse())?;

    let mut winners = Vec::new();
    for round in 1..=rounds {
        let mut game = play(level, round)?;
        pdn::add_tag(&mut game, "Round", &round.to_string());
        println!("{}", pdn::write(&game));
        winners.extend(game.winner());
    }
    for winner in Winner::ALL {
        eprintln!("{winner:5} {}", winners.iter().filter(|&&found| found == winner).count());
    }
    Ok(())
}

/// One game, in which the bot has red. The same seed gives the same game.
fn play(level: Level, seed: u64) -> Result<Game, Box<dyn Error>> {
    let mut game = Game::standard(level);
    game.set_player(Name::new("Greedy bot")?);
    let mut machine = Machine::new(seed);
    while !game.is_over() {
        let chosen = match game.turn() {
            Some(Side::Red) => greedy_move(&game),
            _ => game.machine_move(&mut machine, &Control::new()),
        };
        game.push(chosen.ok_or("a game that goes on has a move")?)?;
    }
    Ok(game)
}

/// The move that takes the most pieces, less those that the best answer takes back.
fn greedy_move(game: &Game) -> Option<Move> {
    let gain = |&candidate: &Move| {
        let answers = game.position().play(candidate).map(|after| after.legal_moves()).unwrap_or_default();
        let lost = answers.iter().map(|answer| answer.removed().len()).max().unwrap_or(0);
        candidate.removed().len() as i32 - lost as i32
    };
    game.legal_moves().into_iter().max_by_key(gain)
}

#[test]
fn a_game_is_played_to_its_end_and_reads_back() {
    let game = play(Level::Beginner, 1).unwrap();
    let read: Game = pdn::write(&game).parse().unwrap();
    assert!(game.is_over());
    assert_eq!((read.moves(), read.winner()), (game.moves(), game.winner()));
}
