//! The library's calls, as a running window makes them.

use std::hint::black_box;
use std::time::Instant;

use anyhow::{Context, Result};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use solitaire_core::checkers::{self, Machine};
use solitaire_core::peg::Board;
use solitaire_core::{Control, Game, Kind, Level, Name, Position, Setup, Timestamp, coach};

use crate::timing::percentile;

pub fn rate_jumps() -> Result<()> {
    const GAMES_A_LEVEL: usize = 200;
    let begun = Instant::now();
    coach::prepare();
    println!("prepare: {:.0?}", begun.elapsed());

    let mut random = Pcg32::new(1, 1);
    let mut times = Vec::new();
    // Only the 33-hole board has a table.
    let mut levels = Kind::Peg.levels();
    levels.retain(|&level| Setup::standard(level).start().cells() == Board::ENGLISH.holes());
    for level in levels.repeat(GAMES_A_LEVEL) {
        let mut position = Setup::standard(level).start();
        while let Position::Peg(pegs) = position
            && pegs.ending().is_none()
        {
            let begun = Instant::now();
            let rated = coach::rate_jumps(pegs, &Control::new())?;
            times.push(begun.elapsed());
            position = position.play(rated[random.next_u32() as usize % rated.len()].0).context("an illegal jump")?;
        }
    }
    let most = percentile(&times, 95);
    let worst = percentile(&times, 100);
    println!("rating every jump, {} positions of random play: 95% {most:.3} ms, worst {worst:.3} ms", times.len());
    Ok(())
}

/// Reviews the first 120 moves of the first seeded game that is that long.
pub fn review_checkers() -> Result<()> {
    const MOVES: usize = 120;
    let level = checkers::Level::Easy;
    let control = Control::new();
    let play = |seed| {
        let mut game = Game::new(Setup::standard(Level::Checkers(level)), Name::default());
        let mut machine = Machine::new(seed);
        for _ in 0..MOVES {
            game.play(machine.choose(game.line()?, level, &control)?, Timestamp::default()).ok()?;
        }
        Some(game)
    };
    let game = (0..1000).find_map(play).context("no game was long enough")?;
    let begun = Instant::now();
    black_box(coach::review(&game, &control)?);
    println!("reviewing {MOVES} moves of checkers: {:.1?}", begun.elapsed());
    Ok(())
}
