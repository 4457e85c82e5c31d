//! What the game says when it cannot have a window.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use crate::desktop::Desktop;
use crate::folder::Folder;
use crate::window::command;

fn assert_advises(command: &mut Command, advice: &str) {
    let output = command.output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(said.contains(advice) && said.contains("solitaire play") && !said.contains("panicked"), "{said}");
    assert_eq!(output.status.code(), Some(2));
}

#[test]
fn with_no_display_or_adapter_it_says_what_to_do() {
    let Some(desktop) = Desktop::new() else { return };
    let folder = Folder::new();
    let programs = Folder::new();
    // The message box is zenity's, for which this stands in.
    let zenity = programs.path().join("zenity");
    let shown = programs.path().join("shown");
    fs::write(&zenity, format!("#!/bin/sh\necho \"$@\" > '{}'\n", shown.display())).unwrap();
    fs::set_permissions(&zenity, fs::Permissions::from_mode(0o755)).unwrap();
    let game = || {
        let mut game = command(&desktop, folder.path());
        game.env("PATH", programs.path());
        game
    };
    assert_advises(game().env_remove("DISPLAY"), "no display");
    assert_advises(game().env_remove("DISPLAY").args(["--lang", "es"]), "ninguna pantalla");
    let no_driver = folder.path().join("no-driver.json");
    assert_advises(
        game().env("VK_DRIVER_FILES", &no_driver).env("VK_ICD_FILENAMES", &no_driver),
        "no graphics adapter",
    );
    let shown = fs::read_to_string(shown).unwrap();
    assert!(shown.contains("no graphics adapter") && shown.contains("runs in a browser"), "{shown}");
}
