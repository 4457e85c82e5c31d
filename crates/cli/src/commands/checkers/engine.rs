//! The engine protocol's reading side, which stays free to hear `stop` while the worker searches.

use std::io;
use std::time::{Duration, Instant};

use solitaire_core::checkers::{Line, Position};

use super::handicap::Handicap;
use super::request::{Check, Request, Spin};
use super::searcher::{Job, JobKind, Task};
use super::worker::Worker;
use crate::failure::{Failure, Result};
use crate::input::read_line;
use crate::output::Output;
use crate::values::Seed;

/// Far more than the longest game takes to write.
const LONGEST_LINE: u64 = 1 << 20;

/// How long `quit` waits for a count, so that a piped `go perft` gets its answer.
const COUNT_GRACE: Duration = Duration::from_secs(3);

fn greet(out: Output) -> Result {
    out.text(concat!("id name Solitario y Damas ", env!("CARGO_PKG_VERSION")))?;
    out.text("id author the Solitario y Damas developers\noption name CompulsoryCapture type check default true")?;
    for (_, name, default, most) in Spin::ALL {
        out.text(format_args!("option name {name} type spin default {default} min 1 max {most}"))?;
    }
    for (_, name) in Check::ALL {
        out.text(format_args!("option name {name} type check default false"))?;
    }
    out.text("uciok")
}

/// Answers standard input until `quit` or its end.
pub fn serve(handicap: Option<Handicap>, seed: &Seed, out: Output) -> Result {
    let mut worker = Worker::spawn(handicap, seed.get(), out)?;
    let outcome = listen(&mut worker, seed, out);
    worker.stop(|job| outcome.is_err() || job.waits_for_input());
    outcome.and(worker.finish())
}

fn listen(worker: &mut Worker, seed: &Seed, out: Output) -> Result {
    let mut input = io::stdin().lock();
    let mut line = Line::new(Position::START);
    while let Some(text) = read_line(&mut input, LONGEST_LINE).map_err(|error| Failure::io("standard input", &error))? {
        let mut complaints = Vec::from_iter(text.is_err().then(|| "the line is longer than 1 MiB".to_owned()));
        let request = text.ok().and_then(|text| Request::parse(&text, &line, &mut complaints));
        for complaint in &complaints {
            out.text(format_args!("info string {complaint}"))?;
        }
        let Some(request) = request else { continue };
        match request {
            Request::Uci => greet(out)?,
            Request::IsReady if worker.is_busy() => out.text("readyok")?,
            Request::IsReady => {
                worker.catch_up();
                out.text("readyok")?;
            }
            Request::NewGame => {
                line = Line::new(Position::START.with_rule(line.position().rule()));
                worker.send(Task::Reset(seed.get()));
            }
            Request::Rule(rule) => line = line.with_rule(rule),
            Request::Set(spin, value) => worker.send(Task::Set(spin, value)),
            Request::Switch(check, is_on) => worker.send(Task::Switch(check, is_on)),
            Request::Position(new) => line = new,
            Request::Go(bounds) => {
                let kind = if bounds.infinite { JobKind::InfiniteSearch } else { JobKind::Search };
                let job = worker.track(Job::new(kind));
                if !bounds.ponder {
                    job.start_clock();
                }
                worker.send(Task::Search(bounds, line.clone(), job));
            }
            Request::Perft(depth) => {
                let job = worker.track(Job::new(JobKind::Count));
                worker.send(Task::Count(depth, line.position(), job));
            }
            Request::PonderHit => worker.start_clocks(),
            Request::Stop => worker.stop(|_| true),
            Request::Quit => {
                // A stopped search still has a move to give, but half a count is worth nothing.
                worker.stop(|job| job.kind != JobKind::Count);
                let asked = Instant::now();
                while worker.is_busy() && asked.elapsed() < COUNT_GRACE {
                    std::thread::sleep(Duration::from_millis(1));
                }
                worker.stop(|_| true);
                break;
            }
        }
    }
    Ok(())
}
