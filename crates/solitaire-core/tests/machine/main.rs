//! The checkers machine and its move counter, through the public interface.

mod endings;
mod exact;
mod levels;
mod limits;
mod perft;

use solitaire_core::checkers::{Analysis, Line, Machine, Position, lab};
use solitaire_core::{Control, Move};

fn line(fen: &str, moves: &str) -> Line {
    let mut line = Line::new(fen.parse().unwrap());
    for written in moves.split_whitespace() {
        line.play(&written.parse().unwrap()).unwrap();
    }
    line
}

fn start() -> Line {
    Line::new(Position::START)
}

fn analyse(line: &Line) -> Analysis {
    Machine::new(0).analyse(line, 50_000, &Control::new()).unwrap()
}

/// Plays to the end, and checks that every move is legal.
fn play_out(mut line: Line, mut choose: impl FnMut(&Line) -> Option<Move>) -> Line {
    while let Some(played) = choose(&line) {
        assert!(line.ending().is_none() && line.position().legal_moves().contains(&played), "{played} in {line:?}");
        lab::advance(&mut line, played);
    }
    assert!(line.ending().is_some(), "no move in {line:?}");
    line
}
