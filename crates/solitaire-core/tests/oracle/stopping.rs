//! A stopped question is never answered with a guess.

use std::num::NonZeroUsize;
use std::thread;

use solitaire_core::coach::{self, Unanswered};
use solitaire_core::{Control, Square, peg};

use crate::scripted::{CLASSIC, HARD, fresh};

#[test]
fn nothing_is_answered_on_a_stopped_control() {
    let control = Control::new();
    let start = peg::Level::Classic.position();
    let stopped = Some(Unanswered::Stopped);
    control.stop();
    assert_eq!(peg::solve(start, &control).err(), stopped);
    assert_eq!(peg::shortest(start, None, &control).err(), stopped);
    assert_eq!(peg::reach(start, Square::CENTRE.into(), &control).err(), stopped);
    assert_eq!(peg::count_solutions(start, &control).err(), stopped);
    assert_eq!(peg::census(peg::Level::Classic, NonZeroUsize::MIN, &control).err(), stopped);
    assert_eq!(coach::rate_jumps(start, &control).err(), stopped);
    for game in [CLASSIC, HARD].map(fresh) {
        assert_eq!(coach::hint(&game, &control).err(), stopped);
        assert_eq!(coach::review(&game, &control).err(), stopped);
    }
}

#[test]
fn a_count_shows_progress_and_stops_part_way() {
    let control = Control::new();
    thread::scope(|scope| {
        let count = scope.spawn(|| peg::count_solutions(peg::Level::Classic.position(), &control));
        while control.progress() == 0.0 && !count.is_finished() {
            thread::yield_now();
        }
        control.stop();
        assert_eq!(count.join().unwrap(), Err(Unanswered::Stopped));
    });
    assert!(control.progress() < 1.0);
}
