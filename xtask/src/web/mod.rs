//! The tasks of the web page: building it, checking it in Chromium, and measuring it.

#[cfg(feature = "web")]
mod serve;
#[cfg(feature = "web")]
mod site;

use std::{ffi::OsString, path::PathBuf, process::Command};

use anyhow::Result;

use crate::{process::run, system, toolchain::Toolchain, workspace::Workspace};

const SOURCES: &str = "crates/web";
const BROWSER: Toolchain = Toolchain { folder: "wasm", targets: &["wasm32-unknown-unknown"] };

#[cfg(feature = "web")]
pub fn page(workspace: &Workspace, arguments: &[OsString]) -> Result<()> {
    let is_quick = arguments.iter().any(|argument| argument == "--quick");
    match &arguments.iter().filter(|&argument| argument != "--quick").collect::<Vec<_>>()[..] {
        [] => site::build(workspace, &folder(workspace, is_quick), is_quick)
            .and_then(|()| serve::forever(&folder(workspace, is_quick))),
        [flag, out] if *flag == "--out" => site::build(workspace, out.as_ref(), is_quick),
        _ => anyhow::bail!("web takes --out DIR and --quick, and nothing else"),
    }
}

/// wasm-bindgen is slow to build, and slow to run unoptimised, so this task alone builds an xtask that has it.
#[cfg(not(feature = "web"))]
pub fn page(workspace: &Workspace, arguments: &[OsString]) -> Result<()> {
    let mut xtask = workspace.cargo("run --release --package xtask --features web -- web");
    run(xtask.current_dir(std::env::current_dir()?).args(arguments))
}

/// Lints the page's Rust and its scripts, and plays it in Chromium.
pub fn test(workspace: &Workspace, arguments: &[OsString]) -> Result<()> {
    let lints =
        "clippy --package solitaire-web --package solitaire-worker --target wasm32-unknown-unknown -- --deny warnings";
    run(&mut BROWSER.cargo(workspace, lints)?)?;
    let mut tests = in_browser(workspace, true)?;
    run(&mut npm(workspace, "run check"))?;
    // One at a time, since the processor draws for all of them.
    run(tests.args(["--test", "--test-concurrency=1", "--test-reporter=spec"]).args(arguments))
}

pub fn measure(workspace: &Workspace, _: &[OsString]) -> Result<()> {
    let mut figures = in_browser(workspace, false)?;
    run(&mut workspace.cargo("build --release --package solitaire-worker"))?;
    run(figures.arg("tests/measure.js").env("SOLITAIRE_WORKER", workspace.release_binary("solitaire-worker")))
}

pub fn photograph(workspace: &Workspace) -> Result<()> {
    run(in_browser(workspace, true)?.arg("tests/gallery.js").arg(workspace.target.join("gallery")))
}

/// Installs and builds what a script in `tests` needs, and gives the Node.js that runs one.
fn in_browser(workspace: &Workspace, is_quick: bool) -> Result<Command> {
    system::provide_for_browser()?;
    run(&mut npm(workspace, "ci --no-audit --no-fund"))?;
    let site = folder(workspace, is_quick);
    if site.exists() {
        fs_err::remove_dir_all(&site)?;
    }
    let mut arguments = vec!["--out".into(), site.clone().into()];
    arguments.extend(is_quick.then(|| "--quick".into()));
    page(workspace, &arguments)?;
    // With a test among its targets, the build has the tests' features, and so shares their core.
    run(&mut workspace.cargo("build --workspace --bin solitaire --bin solitaire-worker --test commands"))?;
    let binary = |name: &str| workspace.target.join("debug").join(name);
    let mut node = Command::new("node");
    node.current_dir(workspace.root.join(SOURCES)).env("SOLITAIRE_SITE", site);
    node.env("SOLITAIRE_CLI", binary("solitaire")).env("SOLITAIRE_WORKER", binary("solitaire-worker"));
    Ok(node)
}

fn npm(workspace: &Workspace, arguments: &str) -> Command {
    let mut npm = Command::new("npm");
    npm.current_dir(workspace.root.join(SOURCES)).args(arguments.split(' '));
    npm
}

fn folder(workspace: &Workspace, is_quick: bool) -> PathBuf {
    workspace.target.join(if is_quick { "site-quick" } else { "site" })
}
