//! Saves outside the data folder.

use std::thread;
use std::time::Duration;

use solitaire_core::format::save::encode;
use solitaire_core::store::{self, Error};

use crate::folder::Folder;
use crate::scripted::*;

#[test]
fn only_replace_overwrites_and_nothing_is_left_beside_the_file() {
    let folder = Folder::new();
    store::create(&folder.path("game"), b"one").unwrap();
    assert!(store::create(&folder.path("game"), b"two").unwrap_err().to_string().contains("already exists"));
    assert_eq!(folder.read("game"), b"one");
    store::replace(&folder.path("game"), b"three").unwrap();
    assert!(folder.unwritable(|| store::replace(&folder.path("game"), b"four")).is_err());
    assert_eq!((folder.read("game"), folder.listing().as_str()), (b"three".to_vec(), "game"));
}

#[cfg(windows)]
#[test]
fn a_write_waits_for_a_scanner_that_holds_the_file() {
    use std::os::windows::fs::OpenOptionsExt;

    let folder = Folder::new();
    folder.write("game", b"one");
    let scanner = std::fs::File::options().read(true).share_mode(1).open(folder.path("game")).unwrap();
    assert!(store::replace(&folder.path("game"), b"two").is_err(), "this scanner never lets go");
    thread::scope(|scope| {
        scope.spawn(|| store::replace(&folder.path("game"), b"three").unwrap());
        thread::sleep(Duration::from_millis(300));
        drop(scanner);
    });
    assert_eq!((folder.read("game"), folder.listing().as_str()), (b"three".to_vec(), "game"));
}

#[test]
fn a_failed_change_leaves_the_file_as_it_was() {
    let folder = Folder::new();
    let game = after(fresh(CROSS), "d5-f5 d3-d5");
    folder.write("game", &encode(&game));
    let undo_twice = |game: &mut solitaire_core::Game| {
        game.undo()?;
        game.undo()?;
        anyhow::Ok(())
    };
    assert!(store::update(&folder.path("game"), undo_twice).is_err());
    assert_eq!(folder.load("game"), game);
}

#[test]
fn concurrent_changes_are_all_kept() {
    let folder = Folder::new();
    folder.write("game", &encode(&after(fresh(CROSS), "d5-f5")));
    let add_a_second = |game: &mut solitaire_core::Game| {
        game.spend(Duration::from_secs(1));
        Ok::<(), Error>(())
    };
    thread::scope(|scope| {
        for _ in 0..20 {
            scope.spawn(|| store::update(&folder.path("game"), add_a_second).unwrap());
        }
    });
    assert_eq!(folder.load("game").duration(), Duration::from_secs(20));
}

#[test]
fn a_slow_change_keeps_no_writer_waiting_and_follows_what_that_one_wrote() {
    let folder = Folder::new();
    let mut calls = 0;
    folder.write("game", &encode(&fresh(CROSS)));
    let overtaken = |game: &mut solitaire_core::Game| {
        calls += 1;
        game.set_player(name("Eva"));
        if calls == 1 { store::replace(&folder.path("game"), &encode(&after(fresh(CROSS), "d5-f5"))) } else { Ok(()) }
    };
    let game = store::update(&folder.path("game"), overtaken).unwrap();
    assert_eq!((game.player().as_str(), written(game.moves()).as_str(), calls), ("Eva", "d5-f5", 2));
    assert_eq!(folder.load("game"), game);
}

#[cfg(unix)]
#[test]
fn a_link_and_the_files_permissions_survive_a_write() {
    use std::fs;
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = Folder::new();
    folder.write("game", b"one");
    fs::set_permissions(folder.path("game"), fs::Permissions::from_mode(0o600)).unwrap();
    symlink("game", folder.path("link")).unwrap();
    store::replace(&folder.path("link"), b"two").unwrap();
    assert!(folder.path("link").is_symlink());
    assert_eq!(folder.read("game"), b"two");
    assert_eq!(fs::metadata(folder.path("game")).unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn only_an_ordinary_file_is_replaced() {
    let folder = Folder::new();
    let error = folder.obstructing("game", || store::replace(&folder.path("game"), b"one")).unwrap_err();
    assert!(error.to_string().contains("not an ordinary file"));
}
