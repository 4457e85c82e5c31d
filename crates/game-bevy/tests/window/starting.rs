//! What the game says when it cannot have a window.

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
    let game = || command(&desktop, folder.path());
    assert_advises(game().env_remove("DISPLAY"), "no display");
    assert_advises(game().env_remove("DISPLAY").args(["--lang", "es"]), "ninguna pantalla");
    let no_driver = folder.path().join("no-driver.json");
    assert_advises(
        game().env("VK_DRIVER_FILES", &no_driver).env("VK_ICD_FILENAMES", &no_driver),
        "no graphics adapter",
    );
}
