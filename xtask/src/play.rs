//! `cargo xtask play`: from a fresh clone to a game, in a window or else in the terminal.

use std::{ffi::OsString, process::Command};

use anyhow::{Context, Result};

use crate::{
    process,
    system::{self, Consent, Need},
    workspace::{GAME, Workspace, variable},
};

pub fn play(workspace: &Workspace, arguments: &[OsString]) -> Result<()> {
    let Some(needs) = window_needs() else {
        eprintln!(
            "There is no display (neither DISPLAY nor WAYLAND_DISPLAY is set), so the game runs in the terminal."
        );
        return process::hand_over(Command::new(workspace.build_cli()?).args(for_terminal(arguments)));
    };
    system::provide(needs, Consent::Ask).context("the window cannot open")?;
    if !workspace.release_binary(GAME).exists() {
        eprintln!("The first build takes about a quarter of an hour on two cores. Later starts are quick.");
    }
    workspace.build_game()?;
    process::hand_over(Command::new(workspace.release_binary(GAME)).args(arguments))
}

/// What the window needs from the system, or `None` with no display. Wayland comes first, as it does for the game.
fn window_needs() -> Option<&'static [Need]> {
    if cfg!(any(windows, target_os = "macos")) {
        Some(&[])
    } else if variable("WAYLAND_DISPLAY").or_else(|| variable("WAYLAND_SOCKET")).is_some() {
        Some(system::WAYLAND_WINDOW)
    } else {
        variable("DISPLAY").map(|_| system::X11_WINDOW)
    }
}

/// The command line's words for what the window was asked to do: replay a file, or else play a game.
fn for_terminal(arguments: &[OsString]) -> Vec<OsString> {
    let mut game = OsString::from("peg");
    let mut file = None;
    let mut options = Vec::new();
    let mut words = arguments.iter().cloned();
    while let Some(word) = words.next() {
        match word.to_string_lossy().as_ref() {
            "--game" => game = words.next().unwrap_or_default(),
            "peg" | "checkers" => game = word,
            text if let Some(name) = text.strip_prefix("--game=") => game = name.into(),
            text if text.starts_with("--") => {
                let value = if text.contains('=') { None } else { words.next() };
                options.extend([word].into_iter().chain(value));
            }
            _ => file = Some(word),
        }
    }
    match file {
        Some(file) => vec!["replay".into(), file],
        None => ["play".into(), game].into_iter().chain(options).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_windows_arguments_mean_the_same_in_the_terminal() {
        let words = |line: &str| line.split_whitespace().map(OsString::from).collect::<Vec<_>>();
        for (window, terminal) in [
            ("", "play peg"),
            ("--game checkers --lang es", "play checkers --lang es"),
            ("--lang=es --game=checkers", "play checkers --lang=es"),
            ("--data-dir checkers", "play peg --data-dir checkers"),
            ("checkers --level easy", "play checkers --level easy"),
            ("--lang es won.pdn", "replay won.pdn"),
        ] {
            assert_eq!(for_terminal(&words(window)), words(terminal));
        }
    }
}
