//! `cargo xtask api`: the core's public items against those of the last release.
//!
//! The release's items are kept in a file, so the check needs neither Git's history nor a second build.

#[cfg(any(feature = "api", test))]
mod breaks;
#[cfg(feature = "api")]
mod listing;

use std::ffi::OsString;

use anyhow::Result;

use crate::workspace::Workspace;

#[cfg(feature = "api")]
pub fn check(workspace: &Workspace, arguments: &[OsString]) -> Result<()> {
    use anyhow::{bail, ensure};
    use fs_err as fs;

    let record = workspace.root.join("xtask/released-api.txt");
    match arguments {
        [] => {}
        [flag] if flag == "--record" => return Ok(fs::write(record, listing::of_core(workspace)?)?),
        _ => bail!("api takes --record, and nothing else"),
    }
    let released = fs::read_to_string(record)?;
    let changelog = fs::read_to_string(workspace.root.join("CHANGELOG.md"))?;
    let today = listing::of_core(workspace)?;
    let found = breaks::between(&released, &today);
    let unlisted: Vec<_> = found.iter().filter(|it| !it.is_listed_in(&changelog)).map(ToString::to_string).collect();
    ensure!(
        unlisted.is_empty(),
        "these changes would break programs that use the last release:\n{}\n\
         Undo each, or name it under Unreleased in CHANGELOG.md, in the first column of the table \"Was | Is\"",
        unlisted.join("\n")
    );
    eprintln!("Of {} released items {} have changed, all in the changelog.", released.lines().count(), found.len());
    Ok(())
}

/// This task alone builds an xtask that can read rustdoc's JSON.
#[cfg(not(feature = "api"))]
pub fn check(workspace: &Workspace, arguments: &[OsString]) -> Result<()> {
    let mut xtask = workspace.cargo("run --quiet --package xtask --features api -- api");
    // A stable rustdoc writes JSON only with this variable. Build scripts watch it, so in the usual build folder it
    // would have Bevy built again.
    xtask.env("RUSTC_BOOTSTRAP", "1").env("CARGO_TARGET_DIR", workspace.target.join("api"));
    crate::process::run(xtask.args(arguments))
}
