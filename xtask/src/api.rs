//! `cargo xtask api`: the core's public items against those of each release.

use std::ffi::OsString;

use anyhow::Result;

use crate::{process::run, workspace::Workspace};

const RELEASES: [&str; 1] = ["46dded6"];

pub fn check(workspace: &Workspace, _: &[OsString]) -> Result<()> {
    let mut installed = workspace.cargo("semver-checks --version");
    if !installed.output().is_ok_and(|output| output.status.success()) {
        // Its debug build optimises the libraries too, and spares the link-time optimisation.
        run(&mut workspace.cargo("install --locked --debug cargo-semver-checks"))?;
    }
    // `lab` is not promised.
    let check =
        "semver-checks --package solitaire-core --release-type minor --only-explicit-features --features proptest";
    for commit in RELEASES {
        run(workspace.cargo(check).args(["--baseline-rev", commit]))?;
    }
    Ok(())
}
