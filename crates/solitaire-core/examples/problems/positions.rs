//! Endless supplies of positions that may be problems, with Red to move.

use std::ops::Range;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use solitaire_core::checkers::lab::{self, Network, Style, Tuning};
use solitaire_core::checkers::{Limit, Line, Position, Side};
use solitaire_core::{Square, Squares};

/// The players' root noise varies the games.
const STYLE: Style =
    Style { nodes: 400, max_ply: 120, extra_ply_tenths: 0, root_noise: 30, opening_noise: 60, uses_tablebase: false };
/// A fuller board has no race to crown yet.
const MOST_PIECES: usize = 18;

/// For each game of self-play, the positions before its first king that any move of either player might have led to.
pub fn middle_games(seed: u64) -> impl Iterator<Item = Vec<Position>> {
    let mut machine = lab::machine(0, Network::embedded(), Tuning::BEST, 12);
    (0..).map(move |game: u64| {
        machine.reset(seed << 32 | game);
        let mut line = Line::new(Position::START);
        let mut positions = Vec::new();
        while let Some(played) = lab::choose(&mut machine, &line, STYLE, Limit::NONE)
            && line.position().kings().is_empty()
        {
            let position = line.position();
            if (position.pieces(Side::Red) | position.pieces(Side::Black)).len() <= MOST_PIECES {
                let outcomes = position.legal_moves().into_iter().filter_map(|legal| position.play(legal));
                positions.extend(outcomes.filter(|outcome| outcome.kings().is_empty()).map(with_red_to_move));
            }
            lab::advance(&mut line, played);
        }
        positions
    })
}

fn with_red_to_move(position: Position) -> Position {
    let turned = |cells: Squares| cells.filter_map(|cell| Square::new(cell.file(), 6 - cell.rank())).collect();
    let [red, black, kings] = [position.pieces(Side::Black), position.pieces(Side::Red), position.kings()].map(turned);
    match position.turn() {
        Side::Red => position,
        Side::Black => Position::new(red, black, kings, Side::Red).expect("a position may be turned round"),
    }
}

/// Two or three advanced black men, and a few more red men in their way.
pub fn lopsided_endings(seed: u64) -> impl Iterator<Item = Vec<Position>> {
    random_positions(seed, |random| {
        let black_count = 2 + random.next_u32() as usize % 2;
        let red_count = black_count + 1 + random.next_u32() as usize % 3;
        let red = random_cells(random, red_count, 0..3);
        let black = random_cells(random, black_count, 1..5);
        Position::new(red, black, Squares::default(), Side::Red).ok()
    })
}

/// Two pieces a side on four neighbouring ranks, of which at most two are men. Endings with more men take much longer to solve.
pub fn even_endings(seed: u64) -> impl Iterator<Item = Vec<Position>> {
    random_positions(seed, |random| {
        let lowest = (random.next_u32() % 4) as u8;
        let [red, black] = [2, 2].map(|count| random_cells(random, count, lowest..lowest + 4));
        let kings: Squares = (red | black).filter(|_| random.next_u32() % 2 == 0).collect();
        Position::new(red, black, kings, Side::Red).ok().filter(|_| kings.len() >= 2)
    })
}

fn random_positions(seed: u64, draw: fn(&mut Pcg32) -> Option<Position>) -> impl Iterator<Item = Vec<Position>> {
    let mut random = Pcg32::new(seed, 0);
    std::iter::repeat_with(move || Vec::from_iter(draw(&mut random)))
}

fn random_cells(random: &mut Pcg32, count: usize, ranks: Range<u8>) -> Squares {
    let mut cells = Squares::default();
    while cells.len() < count {
        let cell = Square::all().nth(random.next_u32() as usize % 49);
        cells = cells | cell.into_iter().filter(|cell| ranks.contains(&cell.rank())).collect();
    }
    cells
}
