//! The tasks that drive a real window. Each is an ignored test, so that it shares the tests' driver and their build.

use std::{ffi::OsString, process::Command};

use anyhow::{Result, ensure};

use crate::{
    check, process, system, web,
    workspace::{GAME, Workspace},
};

pub fn gallery(workspace: &Workspace, _: &[OsString]) -> Result<()> {
    process::run(&mut prepare(workspace, "gallery::every_screen")?)?;
    web::photograph(workspace)?;
    eprintln!("The pictures are in {}", workspace.target.join("gallery").display());
    Ok(())
}

pub fn screenshots(workspace: &Workspace, _: &[OsString]) -> Result<()> {
    process::run(&mut prepare(workspace, "gallery::readme_pictures")?)
}

pub fn measure(workspace: &Workspace, _: &[OsString]) -> Result<()> {
    let mut figures = prepare(workspace, "measure::figures")?;
    workspace.build_game()?;
    process::run(figures.arg("--nocapture").env("SOLITAIRE_GAME_BINARY", workspace.release_binary(GAME)))
}

/// Installs and builds what the test needs, and returns the command that runs it.
pub fn prepare(workspace: &Workspace, test: &str) -> Result<Command> {
    system::provide_for_tests()?;
    let command = || workspace.cargo(&format!("test --workspace --test window -- --ignored --exact {test}"));
    // Cargo counts a name that matches no test as a success.
    ensure!(process::read(command().arg("--list"))?.contains(test), "there is no ignored window test named {test}");
    let mut command = command();
    command.env_remove(check::SKIP);
    Ok(command)
}
