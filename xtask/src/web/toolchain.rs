//! Finding a Rust that builds for the browser.

use std::{env, path::Path, process::Command};

use anyhow::{Context, Result, ensure};

use crate::{process, system, workspace::Workspace};

const TARGET: &str = "wasm32-unknown-unknown";
/// Rust's own builds on conda-forge, which has no wasm library for 1.95.
const PACKAGES: [&str; 2] = ["rust=1.96.0", "rust-std-wasm32-unknown-unknown=1.96.0"];

/// Cargo with the wasm target: the usual one, or else one that is installed in the build folder.
///
/// It builds in a folder of its own, since two compilers that shared one would each rebuild the other's macros.
pub fn cargo(workspace: &Workspace, arguments: &str) -> Result<Command> {
    let own = workspace.target.join("wasm-toolchain");
    let has_own = || own.join("lib/rustlib").join(TARGET).is_dir();
    let mut cargo = if has_target() || !has_own() && add_with_rustup() {
        workspace.cargo(arguments)
    } else {
        if !has_own() {
            install(&own)?;
        }
        let path = env::var_os("PATH").unwrap_or_default();
        let mut cargo = workspace.cargo_at(own.join("bin/cargo"), arguments);
        cargo.env("PATH", env::join_paths([own.join("bin")].into_iter().chain(env::split_paths(&path)))?);
        cargo.env_remove("CARGO").env_remove("RUSTC");
        cargo
    };
    cargo.env("CARGO_TARGET_DIR", workspace.target.join("wasm"));
    Ok(cargo)
}

fn has_target() -> bool {
    let library = process::read(Command::new("rustc").args(["--print", "target-libdir", "--target", TARGET]));
    library.is_ok_and(|folder| Path::new(folder.trim()).is_dir())
}

fn add_with_rustup() -> bool {
    process::run(Command::new("rustup").args(["target", "add", TARGET])).is_ok() && has_target()
}

fn install(prefix: &Path) -> Result<()> {
    let advice = format!("this Rust has no {TARGET} target. Add it, as with `rustup target add {TARGET}`");
    ensure!(system::has_program("micromamba"), "{advice}, or install micromamba, with which this task fetches one");
    let mut create = Command::new("micromamba");
    create.args(["create", "--yes", "--quiet", "--channel", "conda-forge", "--prefix"]).arg(prefix);
    process::run(create.args(PACKAGES)).context(advice)
}
