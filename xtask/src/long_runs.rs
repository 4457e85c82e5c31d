//! Benchmarks, training, and the long forms of tests: too slow for `cargo xtask test`.

use std::{env, ffi::OsString, process::Command};

use anyhow::Result;

use crate::{check, process::run, window, workspace::Workspace};

const WEIGHTS: &str = "crates/solitaire-core/src/checkers/machine/weights.bin";
const CHALLENGES: &str = "crates/solitaire-core/src/coach/challenge/challenges.bin";
const PROBLEMS: &str = "crates/solitaire-core/src/coach/problem/problems.bin";

pub fn durability(workspace: &Workspace, _: &[OsString]) -> Result<()> {
    let mut tests = workspace.cargo("test --package solitaire-cli --test durability -- --ignored --nocapture");
    run(tests.env_remove(check::SKIP))?;
    run(window::prepare(workspace, "safety::many_kills")?.arg("--nocapture"))
}

/// Not a release build, which would leave out the overflow checks.
pub fn fuzz(workspace: &Workspace, _: &[OsString]) -> Result<()> {
    run(&mut workspace.cargo("test --package solitaire-core --test texts -- --ignored --nocapture"))
}

pub fn bench_cli(workspace: &Workspace, arguments: &[OsString]) -> Result<()> {
    let cli = workspace.build_cli()?;
    run(workspace.cargo("run --release --package solitaire-cli --example cli_bench --").arg(cli).args(arguments))
}

pub fn bench_peg(workspace: &Workspace, arguments: &[OsString]) -> Result<()> {
    let cli = workspace.build_cli()?;
    run(example(workspace, "peg_bench")?.arg(cli).args(arguments))
}

pub fn bench_checkers(workspace: &Workspace, arguments: &[OsString]) -> Result<()> {
    run(example(workspace, "search_bench")?.args(arguments))
}

pub fn bench_review(workspace: &Workspace, arguments: &[OsString]) -> Result<()> {
    run(example(workspace, "review_bench")?.args(arguments))
}

pub fn arena(workspace: &Workspace, arguments: &[OsString]) -> Result<()> {
    run(example(workspace, "arena")?.args(arguments))
}

pub fn train(workspace: &Workspace, arguments: &[OsString]) -> Result<()> {
    run(example(workspace, "train")?.arg(workspace.root.join(WEIGHTS)).args(arguments))
}

pub fn problems(workspace: &Workspace, arguments: &[OsString]) -> Result<()> {
    run(example(workspace, "problems")?.arg(workspace.root.join(PROBLEMS)).args(arguments))
}

pub fn challenges(workspace: &Workspace, arguments: &[OsString]) -> Result<()> {
    run(example(workspace, "challenges")?.arg(workspace.root.join(CHALLENGES)).args(arguments))
}

/// One of the core's examples, run from the caller's folder so that relative paths mean what they did there.
fn example(workspace: &Workspace, name: &str) -> Result<Command> {
    let mut cargo = workspace.cargo(&format!("run --release --package solitaire-core --example {name} --"));
    cargo.current_dir(env::current_dir()?);
    Ok(cargo)
}
