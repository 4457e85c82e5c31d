//! Where the checkout and its build folder are, and how to call Cargo there.

use std::{
    env,
    ffi::OsString,
    path::{self, Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result};

use crate::process;

pub const CLI: &str = "solitaire";
pub const GAME: &str = "solitaire-game";

pub struct Workspace {
    pub root: PathBuf,
    pub target: PathBuf,
}

impl Workspace {
    /// Looks at run time, never at compile time: checkouts in different folders may share one build folder.
    pub fn find() -> Result<Self> {
        let manifest = variable("CARGO_MANIFEST_DIR").context("run this as `cargo xtask`")?;
        let root = Path::new(&manifest).parent().context("xtask is not inside a workspace")?.to_owned();
        let target = match variable("CARGO_TARGET_DIR") {
            Some(folder) => path::absolute(folder)?,
            // Wherever Cargo's configuration sent the build, this program is in TARGET/PROFILE.
            None => env::current_exe()?.ancestors().nth(2).context("xtask is not inside a build folder")?.to_owned(),
        };
        Ok(Self { root, target })
    }

    /// Cargo at the workspace's root, with `arguments` split at spaces.
    pub fn cargo(&self, arguments: &str) -> Command {
        self.cargo_at(variable("CARGO").unwrap_or_else(|| "cargo".into()).into(), arguments)
    }

    /// The same, for the Cargo of another toolchain.
    pub fn cargo_at(&self, program: PathBuf, arguments: &str) -> Command {
        let mut cargo = Command::new(program);
        cargo.current_dir(&self.root).args(arguments.split_whitespace());
        if variable("CARGO_TARGET_DIR").is_some() {
            cargo.env("CARGO_TARGET_DIR", &self.target);
        }
        // These describe xtask. Build scripts that watch them would build again after a bare `cargo build`.
        for (name, _) in env::vars_os() {
            if ["CARGO_MANIFEST_", "CARGO_PKG_"].iter().any(|prefix| name.to_string_lossy().starts_with(prefix)) {
                cargo.env_remove(name);
            }
        }
        cargo
    }

    /// Builds the window with the whole workspace's features, as `cargo run --release` does, so that they share Bevy.
    pub fn build_game(&self) -> Result<()> {
        process::run(&mut self.cargo("build --release --bin solitaire-game"))
    }

    /// Builds the command line alone, without Bevy, and returns its path.
    pub fn build_cli(&self) -> Result<PathBuf> {
        process::run(&mut self.cargo("build --release --package solitaire-cli"))?;
        Ok(self.release_binary(CLI))
    }

    pub fn release_binary(&self, name: &str) -> PathBuf {
        self.target.join("release").join(name).with_extension(env::consts::EXE_EXTENSION)
    }
}

/// An environment variable that is set and not empty.
pub fn variable(name: &str) -> Option<OsString> {
    env::var_os(name).filter(|value| !value.is_empty())
}
