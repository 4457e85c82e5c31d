//! Benchmarks, and the long forms of tests: too slow for `cargo xtask test`.

use std::ffi::OsString;

use anyhow::Result;

use crate::{check, process::run, workspace::Workspace};

pub fn durability(workspace: &Workspace, _: &[OsString]) -> Result<()> {
    run(workspace
        .cargo("test --package solitaire-cli --test durability -- --ignored --nocapture")
        .env_remove(check::SKIP))
}

pub fn bench_peg(workspace: &Workspace, arguments: &[OsString]) -> Result<()> {
    let cli = workspace.build_cli()?;
    run(workspace.cargo("run --release --package solitaire-core --example peg_bench --").arg(cli).args(arguments))
}
