//! Times the command line on many saves, on one large text, and on input past its limits.
//!
//! `cargo xtask bench-cli` builds a release binary and passes its path. With the path of another build after it, the
//! two take turns.

use std::error::Error;
use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs};

use solitaire_core::{Game, Kind, Level, Name, Setup, format};

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

const MEMORY_CAP_MB: usize = 256;
const LARGE_TEXT_BYTES: usize = 50_000_000;

fn main() -> Result {
    let binaries: Vec<OsString> = env::args_os().skip(1).collect();
    if binaries.is_empty() {
        return Err("usage: cli_bench SOLITAIRE_BINARY [OTHER_BINARY]".into());
    }
    let commands = |name, path: &Path, is_capped| -> Vec<Command> {
        binaries.iter().map(|binary| command(binary, name, path, is_capped)).collect()
    };
    let scratch = tempfile::tempdir()?;
    let saves = scratch.path().join("saves");
    let file = scratch.path().join("games.txt");
    let games: Vec<Game> = (0..1000).map(random_game).collect::<Result<_>>()?;
    let moves: usize = games.iter().map(|game| game.moves().len()).sum();
    println!("Whole random games of checkers, {} moves on average. Medians, with warm files.", moves / games.len());

    let encoded: Vec<Vec<u8>> = games.iter().map(format::save::encode).collect();
    fs::create_dir(&saves)?;
    for (written, count) in [(0, 10_000), (10_000, 100_000)] {
        for number in written..count {
            fs::write(saves.join(format!("{number}.save")), &encoded[number % encoded.len()])?;
        }
        report(&format!("validate, {count} saves"), 3, 0, commands("validate", &saves, false))?;
    }
    report("show, one save", 101, 0, commands("show", &saves.join("0.save"), false))?;

    if cfg!(target_os = "linux") {
        println!("Under a cap of {MEMORY_CAP_MB} MB on the address space:");
    }
    let pdn: String = games.iter().map(|game| format::pdn::write(game) + "\n").collect();
    let numbered =
        include_str!("../../solitaire-core/tests/texts/data/texts/peg-holes-1-33.txt").trim().to_owned() + " *\n";
    let many = |text: &str| text.repeat(LARGE_TEXT_BYTES.div_ceil(text.len()));
    let texts: [(&str, i32, &dyn Fn() -> String); 7] = [
        ("validate, one PDN file of 50 MB", 0, &|| many(&pdn)),
        ("validate, 50 MB of numbered jumps", 0, &|| many(&numbered)),
        ("refuse 100 MB of text", 1, &|| many(&pdn).repeat(2)),
        ("refuse one game of 50 MB", 1, &|| many("d2-d4 ")),
        ("refuse 50 MB of nested variations", 1, &|| format!("[Variant \"peg\"]\nd2-d4 {}", many("("))),
        ("refuse a name of 50 MB", 1, &|| format!("[White \"{}\"]\nd2-d4", many("a"))),
        ("refuse 50 MB of moves in JSON", 1, &|| format!(r#"{{"game":"peg","moves":[{}""]}}"#, many("\"d2-d4\","))),
    ];
    for (what, status, text) in texts {
        fs::write(&file, text())?;
        report(what, 3, status, commands("validate", &file, cfg!(target_os = "linux")))?;
    }
    Ok(())
}

fn random_game(seed: u64) -> Result<Game> {
    let mut game = Game::new(Setup::standard(Level::default_for(Kind::Checkers)), Name::new("Ana")?);
    let mut random = fastrand::Rng::with_seed(seed);
    let now = "2026-12-25T09:30:00-06:00".parse()?;
    while let Some(played) = random.choice(game.legal_moves()) {
        game.play(played, now)?;
    }
    Ok(game)
}

fn command(binary: &OsStr, name: &str, path: &Path, is_capped: bool) -> Command {
    let mut command = Command::new(if is_capped { "sh".as_ref() } else { binary });
    if is_capped {
        command.args(["-c", &format!(r#"ulimit -v {} && exec "$@""#, MEMORY_CAP_MB * 1000), "sh"]).arg(binary);
    }
    command.arg(name).arg(path).stdout(Stdio::null());
    command
}

/// Prints the median time of each command. They take turns, so that a busy moment slows them alike.
fn report(what: &str, runs: usize, expected_status: i32, mut commands: Vec<Command>) -> Result {
    let mut times: Vec<Vec<Duration>> = vec![Vec::new(); commands.len()];
    for _ in 0..runs {
        for (command, times) in commands.iter_mut().zip(&mut times) {
            let began = Instant::now();
            let status = command.status()?;
            times.push(began.elapsed());
            if status.code() != Some(expected_status) {
                return Err(format!("{what}: {status}, where {expected_status} was expected").into());
            }
        }
    }
    print!("  {what:36}");
    for mut times in times {
        times.sort();
        print!(" {:>8.1} ms", times[runs / 2].as_secs_f64() * 1000.0);
    }
    println!();
    Ok(())
}
