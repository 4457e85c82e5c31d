//! Times the checkers search on a fixed number of nodes, and perft 8, beside another engine's if one is given.
//!
//! ```sh
//! cargo run --release -p solitaire-core --example search_bench -- [ENGINE]
//! ```
//!
//! The signature is a checksum of every iteration of every search: a change that only gains speed leaves it as it is.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use solitaire_core::Control;
use solitaire_core::checkers::{Analysis, Limit, Line, Machine, Position};

/// Times the checkers search and perft 8.
#[derive(Parser)]
struct Args {
    /// A program that speaks the engine protocol, to time its `go perft 8` too.
    engine: Option<PathBuf>,
}

const NODES: u64 = 2_000_000;
const POSITIONS: [&str; 5] = [
    "W:Wa1,b1,c1,d1,e1,f1,g1,a2,b2,c2,d2,e2,f2,g2:Ba6,b6,c6,d6,e6,f6,g6,a7,b7,c7,d7,e7,f7,g7",
    "W:Wb1,c1,d1,e1,f1,a2,c2,d2,g2,b3,c3,f3:Bb5,e5,f5,a6,d6,e6,g6,b7,c7,d7,e7,f7",
    "B:Wb1,c1,e1,f1,d2,a3,c3,e3,g4:Ba4,c5,d5,f5,d6,b7,c7,e7,f7",
    "W:Wc1,f1,b2,e3,Kc6:BKe1,g4,a5,f6,e7",
    "W:WKb2,Kd2,Ke3:BKc6,Kf6",
];

fn main() -> Result<()> {
    let args = Args::parse();
    let mut machine = Machine::new(0);
    let mut signature = crc32fast::Hasher::new();
    let mut nodes = 0;
    let mut seconds = 0.0;
    for fen in POSITIONS {
        let line = Line::new(fen.parse()?);
        let sign =
            |found: &Analysis| signature.update(format!("{} {} {}", found.best, found.score, found.nodes).as_bytes());
        machine.reset(0);
        let (found, took) = timed(|| machine.search(&line, Limit::NONE.nodes(NODES), &Control::new(), sign));
        let found = found.context("the game is over")?;
        println!("depth {:2}  score {:5}  {:8}  {fen}", found.depth, found.score, found.best.to_string());
        nodes += found.nodes;
        seconds += took;
    }
    let speed = nodes as f64 / seconds / 1e6;
    println!("search: {nodes} nodes, {speed:.2} million a second, signature {:08x}", signature.finalize());

    let (count, ours) = timed(|| Position::START.perft(8, &Control::new()));
    let count = count.context("the count was stopped")?;
    println!("perft 8: {count} in {ours:.3} s");
    if let Some(engine) = args.engine {
        let (answer, theirs) = timed(|| ask_perft(&engine));
        ensure!(answer?.contains(&format!("nodes {count}")), "the other engine counts differently");
        println!("the other engine: {theirs:.3} s; ratio {:.2}", ours / theirs);
    }
    Ok(())
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let began = Instant::now();
    let result = work();
    (result, began.elapsed().as_secs_f64())
}

fn ask_perft(engine: &Path) -> Result<String> {
    let process = Command::new(engine).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
    let mut process = process.with_context(|| format!("cannot run {}", engine.display()))?;
    process.stdin.take().context("the engine has no input")?.write_all(b"position startpos\ngo perft 8\n")?;
    Ok(String::from_utf8(process.wait_with_output()?.stdout)?)
}
