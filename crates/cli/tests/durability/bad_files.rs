//! Damaged files, and files from a newer version.

use std::fs;

use crate::player::Player;
use crate::sandbox::{SOLUTION, Sandbox, json_lines};

const FILES: [&str; 3] = ["peg.save", "records.dat", "settings.dat"];

/// A whole file of format 255.
const NEWER: &[u8] = b"\x89SYDG\xff\0\xe1\x0e\x7c\xcd";

/// A folder in which Eva has won a game and begun another.
fn lived_in() -> Sandbox {
    let sandbox = Sandbox::new();
    let mut player = Player::new(&sandbox, "Eva");
    player.solve();
    player.enter(&["new", SOLUTION[0]]);
    player.quit();
    sandbox
}

#[test]
fn every_truncation_and_every_flipped_bit_is_refused_as_damaged() {
    let sandbox = Sandbox::new();
    for (kind, moves) in [("peg", "d2-d4 d5-d3"), ("checkers", "d2-c3 d6-e5 c3-d4 e5xc3")] {
        sandbox.run(&format!("new {kind} whole.save --force --player Begoña"));
        sandbox.run(&format!("move whole.save {moves}"));
        let whole = fs::read(sandbox.root().join("whole.save")).unwrap();
        let cut = (0..whole.len()).map(|length| whole[..length].to_vec());
        let flipped = (0..8 * whole.len()).map(|bit| {
            let mut bytes = whole.clone();
            bytes[bit / 8] ^= 1 << (bit % 8);
            bytes
        });
        for (number, bytes) in cut.chain(flipped).enumerate() {
            fs::write(sandbox.file(&format!("{kind}-{number}.save")), bytes).unwrap();
        }
    }
    let output = sandbox.solitaire("validate data --json").output().unwrap();
    let reports = json_lines(&output);
    assert_eq!((output.status.code(), reports.len()), (Some(1), sandbox.litter().len()));
    for report in &reports {
        assert_eq!(report["error"]["code"], "damaged", "{report}");
    }
}

#[test]
fn move_and_undo_leave_a_damaged_or_newer_file_as_it_is() {
    let sandbox = Sandbox::new();
    for (bytes, code) in [(&NEWER[..9], "damaged"), (NEWER, "newer-version")] {
        fs::write(sandbox.file("peg.save"), bytes).unwrap();
        for words in ["move data/peg.save d2-d4 --json", "undo data/peg.save --json"] {
            let output = sandbox.solitaire(words).output().unwrap();
            assert_eq!((output.status.code(), json_lines(&output)[0]["error"]["code"].as_str()), (Some(1), Some(code)));
            assert_eq!(fs::read(sandbox.file("peg.save")).unwrap(), bytes);
        }
    }
}

#[test]
fn play_that_cannot_save_over_a_newer_file_ends_with_status_2() {
    let sandbox = Sandbox::new();
    fs::write(sandbox.file("peg.save"), NEWER).unwrap();
    let output = sandbox.solitaire("play peg").output().unwrap();
    assert_eq!((output.status.code(), fs::read(sandbox.file("peg.save")).unwrap()), (Some(2), NEWER.to_vec()));
}

#[test]
fn damaged_files_are_named_and_kept_and_the_records_rebuilt() {
    let sandbox = lived_in();
    let halves = FILES.map(|name| {
        let mut bytes = fs::read(sandbox.file(name)).unwrap();
        bytes.truncate(bytes.len() / 2);
        fs::write(sandbox.file(name), &bytes).unwrap();
        bytes
    });
    let mut player = Player::new(&sandbox, "Ana");
    player.solve();
    for (name, half) in FILES.iter().zip(halves) {
        player.await_words(&format!("{name}.damaged-1"));
        assert_eq!(fs::read(sandbox.file(&format!("{name}.damaged-1"))).unwrap(), half);
    }
    player.quit();
    let mut holders = sandbox.record_holders();
    holders.sort();
    assert_eq!(holders, ["Ana", "Eva"]);
}

#[test]
fn records_says_that_it_rebuilt_them() {
    let sandbox = lived_in();
    fs::write(sandbox.file("records.dat"), "scribble").unwrap();
    let output = sandbox.run("records peg --level cross");
    assert!(String::from_utf8_lossy(&output.stderr).contains("rebuilt"), "{output:?}");
    assert!(String::from_utf8_lossy(&output.stdout).contains("Eva"), "{output:?}");
}

#[test]
fn newer_files_are_named_and_left_untouched_while_play_goes_on() {
    let sandbox = lived_in();
    for name in &FILES {
        fs::write(sandbox.file(name), NEWER).unwrap();
    }
    let mut player = Player::new(&sandbox, "Ana");
    player.solve();
    for name in &FILES {
        player.await_words(&format!("{name} comes from a newer version"));
    }
    drop(player);
    assert_eq!(sandbox.record_holders().len(), 2);
    assert!(FILES.iter().all(|name| fs::read(sandbox.file(name)).unwrap() == NEWER));
}
