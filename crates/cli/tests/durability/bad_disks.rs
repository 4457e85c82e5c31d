//! A full disk, and a data folder that is read-only or gone.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use rustix::process::geteuid;
use solitaire_core::store::Store;
use solitaire_core::{Kind, Level, peg};

use crate::player::Player;
use crate::sandbox::{SOLITAIRE, SOLUTION, Sandbox, moves_of};

const ANA: [&str; 4] = ["--level", "cross", "--player", "Ana"];

/// Between `spoil` and `mend` Ana ends one game and begins another. Both must reach `data` with no help from her.
fn survives(mut player: Player, data: &Path, cause: &str, spoil: impl FnOnce(&Player), mend: impl FnOnce(&Player)) {
    let saved = || moves_of(&solitaire_core::store::load(&data.join("peg.save")).unwrap());
    player.enter(&SOLUTION[..2]);
    spoil(&player);
    player.enter(&SOLUTION[2..]);
    player.await_words(&format!("cannot be saved: {cause}"));
    player.await_words("Number 1 in the records");
    player.enter(&["new", SOLUTION[0]]);
    assert_eq!(saved(), SOLUTION[..2]);

    mend(&player);
    player.await_words("being saved again");
    let mut store = Store::new(data.to_owned());
    assert_eq!((saved(), store.past_games(Kind::Peg).count()), (vec![SOLUTION[0].to_owned()], 1));
    assert_eq!(store.records().top(Level::Peg(peg::Level::Cross)).len(), 1);
    assert!(!data.join(".solitaire.tmp").exists() && !data.join("records.behind").exists());
    player.quit();
}

/// The binary, run by somebody whom permissions bind.
fn unprivileged(sandbox: &Sandbox) -> Command {
    const NOBODY: u32 = 65534;
    if !geteuid().is_root() {
        return sandbox.command(SOLITAIRE);
    }
    // The build folder may be out of that user's reach. A copy written by this process could still be open in a
    // child that another test is starting, and could then not be run.
    assert!(sandbox.command("install").args([SOLITAIRE, "solitaire"]).status().unwrap().success());
    set_mode(sandbox.root(), 0o755);
    chown(sandbox.data(), Some(NOBODY), Some(NOBODY)).unwrap();
    let mut command = sandbox.command(sandbox.root().join("solitaire"));
    command.uid(NOBODY).gid(NOBODY);
    command
}

fn set_mode(path: &Path, mode: u32) {
    fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
}

#[test]
fn a_folder_that_turns_read_only() {
    let sandbox = Sandbox::new();
    let player = Player::start(unprivileged(&sandbox), &ANA);
    let data = sandbox.data();
    survives(player, &data, "permission is denied", |_| set_mode(&data, 0o555), |_| set_mode(&data, 0o755));
}

#[test]
fn leaving_with_a_game_that_was_never_saved_is_a_failure() {
    let sandbox = Sandbox::new();
    set_mode(&sandbox.data(), 0o555);
    let mut player = Player::start(unprivileged(&sandbox), &ANA);
    player.await_words("cannot be saved");
    player.solve();
    player.press("quit\n");
    player.await_words("you will lose your latest moves in peg solitaire");
    player.press("y\n");
    assert_eq!(player.await_exit().code(), Some(2));
}

#[test]
fn a_folder_that_is_missing_or_vanishes_is_made_again() {
    let sandbox = Sandbox::new();
    fs::remove_dir(sandbox.data()).unwrap();
    let mut player = Player::new(&sandbox, "Ana");
    player.enter(&SOLUTION[..2]);
    fs::rename(sandbox.data(), sandbox.root().join("gone")).unwrap();
    player.enter(&SOLUTION[2..]);
    drop(player);
    assert_eq!(sandbox.record_holders(), ["Ana"]);
}

/// A limit on the size of files fails each write part of the way through, as a full disk does, and needs no privilege.
#[cfg(target_os = "linux")]
#[test]
fn writes_that_stop_half_way() {
    use rustix::process::{Resource, Rlimit, getrlimit, prlimit};

    let sandbox = Sandbox::new();
    let usual = getrlimit(Resource::Fsize);
    let limit = |current| {
        move |player: &Player| {
            prlimit(Some(player.pid()), Resource::Fsize, Rlimit { current, ..usual }).unwrap();
        }
    };
    survives(Player::new(&sandbox, "Ana"), &sandbox.data(), "the disk is full", limit(Some(20)), limit(usual.current));
}

/// The small disk exists only for the player's process, and goes with it.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs the right to make a mount namespace"]
fn a_disk_that_fills_up() {
    let sandbox = Sandbox::new();
    let mut shell = sandbox.command("unshare");
    shell.args((!geteuid().is_root()).then_some("--map-root-user"));
    shell.args(["--mount", "sh", "-c", r#"mount -t tmpfs -o size=1m tmpfs data && exec "$@""#, "sh", SOLITAIRE]);
    let player = Player::start(shell, &ANA);
    let data = Path::new("/proc").join(player.pid().as_raw_nonzero().to_string()).join("cwd/data");
    let fill = |_: &Player| assert!(fs::write(data.join("filler"), vec![1; 2 << 20]).is_err());
    survives(player, &data, "the disk is full", fill, |_| fs::remove_file(data.join("filler")).unwrap());
}
