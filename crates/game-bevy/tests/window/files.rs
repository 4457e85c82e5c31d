//! Opening files, and exporting games.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use solitaire_core::{Kind, format};

use crate::desktop::{Desktop, wait_for, wait_until};
use crate::folder::{Folder, QUICK_LOSS, written};
use crate::window::{Window, command};

#[test]
fn a_file_opens_from_the_argument_and_is_exported_with_no_dialog_to_ask() {
    let Some(desktop) = Desktop::new() else { return };
    let folder = Folder::new();
    let documents = Folder::new();
    let file = documents.path().join("my game.txt");
    fs::write(&file, QUICK_LOSS).unwrap();
    let window = Window::start(&desktop, command(&desktop, folder.path()).arg(&file).env("PATH", documents.path()));
    window.wait_for("Replay");
    window.keys("End ctrl+e");
    let exported = wait_for("the export", || {
        let mut paths = fs::read_dir(folder.path().join("exports")).ok()?.map(|entry| entry.unwrap().path());
        fs::read(paths.find(|path| path.extension().is_some_and(|extension| extension == "pdn"))?).ok()
    });
    assert_eq!(written(&format::read(&exported).next().unwrap().unwrap()), QUICK_LOSS);
    window.quit();
    assert!(folder.game(Kind::Peg).unwrap().moves().is_empty());
}

#[test]
fn the_file_that_the_desktops_dialog_chooses_is_opened_and_each_dialog_has_its_filters() {
    let Some(desktop) = Desktop::new() else { return };
    let folder = Folder::new();
    let documents = Folder::new();
    let file = documents.path().join("lost.txt");
    let dialog = documents.path().join("zenity");
    fs::write(&file, QUICK_LOSS).unwrap();
    // With no portal the game asks zenity, for which this stands in.
    let calls = documents.path().join("calls");
    fs::write(&dialog, format!("#!/bin/sh\necho \"$@\" >> '{}'\necho '{}'\n", calls.display(), file.display()))
        .unwrap();
    fs::set_permissions(&dialog, fs::Permissions::from_mode(0o755)).unwrap();
    let window = Window::start(&desktop, command(&desktop, folder.path()).env("PATH", documents.path()));
    window.keys("ctrl+o");
    window.wait_for("Replay");
    window.keys("End");
    wait_until("its last position", || desktop.screen().marbles().len() == 26);
    window.keys("ctrl+e");
    wait_until("the export", || fs::read_to_string(&file).unwrap().contains("[GameType"));
    let calls = fs::read_to_string(calls).unwrap();
    for filter in ["*.backup", "All files | *", "*.pdn | *.pdn"] {
        assert!(calls.contains(filter), "{filter} is not in {calls}");
    }
    window.quit();
}
