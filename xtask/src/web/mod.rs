//! The tasks of the web page: building it, checking it in Chromium, and measuring it.

#[cfg(feature = "web")]
mod serve;
#[cfg(feature = "web")]
mod site;

use std::{ffi::OsString, path::PathBuf, process::Command};

use anyhow::{Result, bail};

use crate::{process::run, system, toolchain::Toolchain, workspace::Workspace};

const SOURCES: &str = "crates/web";
/// The commit of the last release, beside whose page this one is measured.
const RELEASE: &str = "d7babdf";
const BROWSER: Toolchain = Toolchain { folder: "wasm", targets: &["wasm32-unknown-unknown"] };

#[cfg(feature = "web")]
pub fn page(workspace: &Workspace, arguments: &[OsString]) -> Result<()> {
    match arguments {
        [] => site::build(workspace, &folder(workspace)).and_then(|()| serve::forever(&folder(workspace))),
        [flag, out] if flag == "--out" => site::build(workspace, out.as_ref()),
        _ => bail!("web takes --out DIR, and nothing else"),
    }
}

/// wasm-bindgen is slow to build, so this task alone builds an xtask that has it.
#[cfg(not(feature = "web"))]
pub fn page(workspace: &Workspace, arguments: &[OsString]) -> Result<()> {
    let mut xtask = workspace.cargo("run --profile web-tool --package xtask --features web -- web");
    run(xtask.current_dir(std::env::current_dir()?).args(arguments))
}

/// Lints the page's Rust and its scripts, and plays it in Chromium and WebKit.
pub fn test(workspace: &Workspace, arguments: &[OsString]) -> Result<()> {
    let lints =
        "clippy --package solitaire-web --package solitaire-worker --target wasm32-unknown-unknown -- --deny warnings";
    run(&mut BROWSER.cargo(workspace, lints)?)?;
    prepare(workspace)?;
    run(&mut npm(workspace, "run check"))?;
    // One at a time, since the processor draws for all of them.
    run(node(workspace).args(["--test", "--test-concurrency=1", "--test-reporter=spec"]).args(arguments))
}

/// Measures the page beside the last release's, and checks that it takes over from that one.
pub fn measure(workspace: &Workspace, arguments: &[OsString]) -> Result<()> {
    let released = match arguments {
        [] => build_released_page(workspace)?,
        [flag, site] if flag == "--released" => std::path::absolute(site)?,
        _ => bail!("measure-web takes --released DIR, and nothing else"),
    };
    prepare(workspace)?;
    run(&mut workspace.cargo("build --release --package solitaire-worker"))?;
    let native_worker = workspace.release_binary("solitaire-worker");
    run(node(workspace).arg("tests/measure.js").arg(&released).env("SOLITAIRE_WORKER", native_worker))?;
    run(node(workspace).arg("tests/upgrade.js").arg(&released))
}

fn build_released_page(workspace: &Workspace) -> Result<PathBuf> {
    let folder = workspace.target.join(format!("release-{RELEASE}"));
    let source = folder.join("source");
    let site = folder.join("site");
    if !source.exists() {
        run(Command::new("git").args(["clone", "--quiet", "--no-checkout"]).arg(&workspace.root).arg(&source))?;
    }
    if !site.join("index.html").exists() {
        run(Command::new("git").current_dir(&source).args(["checkout", "--quiet", RELEASE]))?;
        let mut build = workspace.cargo("xtask web --out");
        run(build.arg(&site).current_dir(&source).env("CARGO_TARGET_DIR", folder.join("target")))?;
    }
    Ok(site)
}

pub fn photograph(workspace: &Workspace) -> Result<()> {
    prepare(workspace)?;
    run(node(workspace).arg("tests/gallery.js").arg(workspace.target.join("gallery")))
}

/// Installs and builds what a script in `tests` needs.
fn prepare(workspace: &Workspace) -> Result<()> {
    system::provide_for_browser()?;
    run(&mut npm(workspace, "ci --no-audit --no-fund"))?;
    let site = folder(workspace);
    if site.exists() {
        fs_err::remove_dir_all(&site)?;
    }
    page(workspace, &["--out".into(), site.into()])?;
    // With a test among its targets, the build has the tests' features, and so shares their core.
    run(&mut workspace.cargo("build --workspace --bin solitaire --bin solitaire-worker --test commands"))
}

/// The Node.js that runs such a script.
fn node(workspace: &Workspace) -> Command {
    let binary = |name: &str| workspace.target.join("debug").join(name);
    let mut node = Command::new("node");
    node.current_dir(workspace.root.join(SOURCES)).env("SOLITAIRE_SITE", folder(workspace));
    node.env("SOLITAIRE_CLI", binary("solitaire")).env("SOLITAIRE_WORKER", binary("solitaire-worker"));
    node
}

fn npm(workspace: &Workspace, arguments: &str) -> Command {
    let mut npm = Command::new("npm");
    npm.current_dir(workspace.root.join(SOURCES)).args(arguments.split(' '));
    npm
}

fn folder(workspace: &Workspace) -> PathBuf {
    workspace.target.join("site")
}
