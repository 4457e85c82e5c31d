//! The project's automation: `cargo xtask TASK`.

mod api;
#[cfg(feature = "art")]
mod art;
mod check;
mod cross;
mod dist;
mod languages;
mod licences;
mod long_runs;
mod play;
mod process;
mod system;
mod toolchain;
mod web;
mod window;
mod workspace;

use std::{env, ffi::OsString, process::ExitCode};

use anyhow::Result;

use crate::workspace::Workspace;

struct Subcommand {
    name: &'static str,
    /// How its arguments are written; empty if it takes none.
    arguments: &'static str,
    about: &'static str,
    run: fn(&Workspace, &[OsString]) -> Result<()>,
}

const TASKS: &[Subcommand] = &[
    Subcommand {
        name: "play",
        arguments: "[FILE] [--game peg|checkers] [--lang CODE] [--data-dir DIR]",
        about: "Build the game and open it; with no display, play in the terminal",
        run: play::play,
    },
    Subcommand {
        name: "web",
        arguments: "[--out DIR]",
        about: "Build the web page and serve it on localhost; with --out, only write its files there",
        run: web::page,
    },
    Subcommand {
        name: "test",
        arguments: "[ARGUMENTS OF CARGO TEST]",
        about: "Check format, lints and documentation, and run every test",
        run: check::everything,
    },
    Subcommand {
        name: "test-web",
        arguments: "[ARGUMENTS OF NODE --TEST]",
        about: "Only the part of `test` that checks the web page",
        run: web::test,
    },
    Subcommand {
        name: "api",
        arguments: "[--record]",
        about: "Check the core's API against the last release's; with --record, take today's as released",
        run: api::check,
    },
    Subcommand {
        name: "cross",
        arguments: "",
        about: "Type-check everything for Windows and macOS",
        run: cross::check,
    },
    Subcommand {
        name: "dist",
        arguments: "",
        about: "Pack this system's download, in target/downloads",
        run: dist::archive,
    },
    Subcommand {
        name: "assets",
        arguments: "[DRAWING|SET|sounds|fonts]...",
        about: "Render assets/svg to sprites, synthesise the sounds, and cut down the page's fonts",
        run: assets,
    },
    Subcommand {
        name: "gallery",
        arguments: "",
        about: "Photograph every screen, into target/gallery",
        run: window::gallery,
    },
    Subcommand {
        name: "screenshots",
        arguments: "",
        about: "Retake the pictures in docs/images",
        run: window::screenshots,
    },
    Subcommand {
        name: "measure-window",
        arguments: "",
        about: "Measure the release window: start, idle CPU, exit and memory",
        run: window::measure,
    },
    Subcommand {
        name: "measure-web",
        arguments: "[--released DIR]",
        about: "Measure the page beside the last release's: download, start, frames, memory and search speed",
        run: web::measure,
    },
    Subcommand {
        name: "durability",
        arguments: "",
        about: "Kill and starve the binaries at length, and check that no game is lost",
        run: long_runs::durability,
    },
    Subcommand {
        name: "fuzz",
        arguments: "",
        about: "Feed mutated games to the readers (set FUZZ_SECONDS or FUZZ_SEED to vary it)",
        run: long_runs::fuzz,
    },
    Subcommand {
        name: "bench-cli",
        arguments: "[BINARY]",
        about: "Time the command line on many and on large games, beside another build if one is given",
        run: long_runs::bench_cli,
    },
    Subcommand {
        name: "bench-peg",
        arguments: "[--peer BINARY] [--only PART]",
        about: "Time the peg oracle, beside another solver if one is given",
        run: long_runs::bench_peg,
    },
    Subcommand {
        name: "bench-checkers",
        arguments: "[ENGINE]",
        about: "Time the checkers search and perft, beside another engine if one is given",
        run: long_runs::bench_checkers,
    },
    Subcommand {
        name: "match",
        arguments: "PLAYER PLAYER [--pairs N] [--sprt ELO]",
        about: "Play a match, as in `match nodes=5000 baseline,nodes=5000`",
        run: long_runs::arena,
    },
    Subcommand {
        name: "train",
        arguments: "[--from-nothing] [--samples FILE] [--seed N]",
        about: "Train the checkers network further, replacing the weights that ship",
        run: long_runs::train,
    },
    Subcommand {
        name: "challenges",
        arguments: "[--seed N]",
        about: "Choose the peg challenges again, replacing the set that ships",
        run: long_runs::challenges,
    },
    Subcommand {
        name: "problems",
        arguments: "[--solve-again] [--weeks N] [--seed N]",
        about: "Add checkers problems to those that ship, or solve those again",
        run: long_runs::problems,
    },
    Subcommand {
        name: "bench-review",
        arguments: "[--checkers N] [--european N]",
        about: "Measure how much the reviews explain, and how fast",
        run: long_runs::bench_review,
    },
];

fn main() -> ExitCode {
    let arguments: Vec<OsString> = env::args_os().skip(1).collect();
    let asks_for_help = |argument: &OsString| argument == "-h" || argument == "--help";
    let Some((name, arguments)) = arguments.split_first().filter(|(name, _)| !asks_for_help(name) && *name != "help")
    else {
        println!("{}", help());
        return ExitCode::SUCCESS;
    };
    let Some(task) = TASKS.iter().find(|task| name == task.name) else {
        eprintln!("error: there is no task named {name:?}\n\n{}", help());
        return ExitCode::from(2);
    };
    let usage = format!("Usage: cargo xtask {} {}", task.name, task.arguments);
    if arguments.first().is_some_and(asks_for_help) {
        println!("{}\n\n{}", task.about, usage.trim_end());
        return ExitCode::SUCCESS;
    }
    if task.arguments.is_empty() && !arguments.is_empty() {
        eprintln!("error: {} takes no arguments", task.name);
        return ExitCode::from(2);
    }
    match Workspace::find().and_then(|workspace| (task.run)(&workspace, arguments)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            error.downcast_ref().map_or(ExitCode::FAILURE, process::Failed::exit_code)
        }
    }
}

fn help() -> String {
    let tasks: String = TASKS.iter().map(|task| format!("  {:<16}{}\n", task.name, task.about)).collect();
    format!(
        "Usage: cargo xtask TASK [ARGUMENTS]\n\nTasks:\n{tasks}\n\
         `cargo xtask TASK --help` shows a task's arguments.\n\n\
         Environment:\n  \
         SOLITAIRE_INSTALL=yes|no       Install missing system packages without asking, or never\n  \
         SOLITAIRE_SKIP_SYSTEM_TESTS=1  Leave out the tests that need system packages\n  \
         CI=true                        Skip nothing: a package that cannot be installed is an error"
    )
}

#[cfg(feature = "art")]
fn assets(workspace: &Workspace, only: &[OsString]) -> Result<()> {
    art::make(&workspace.root.join("assets"), only)
}

/// The renderer is slow to build, and slow to run unoptimised, so this task alone builds an xtask that has it.
#[cfg(not(feature = "art"))]
fn assets(workspace: &Workspace, only: &[OsString]) -> Result<()> {
    process::run(workspace.cargo("run --release --package xtask --features art -- assets").args(only))
}
