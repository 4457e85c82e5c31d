//! Runs the tasks on a pretend system, whose every program is `fake-tool`.
#![cfg(target_os = "linux")]

use std::{env, fs, os::unix::fs::symlink, path::Path, process::Command};

const PROGRAMS: &str =
    "cargo id ldconfig sudo apt-get Xvfb xdotool setxkbmap import faketime chromium firefox WebKitWebDriver node npm
    release/solitaire release/solitaire-game wasm-toolchain/bin/cargo cross-toolchain/bin/cargo";
const FOLDERS: &str = "release wasm-toolchain/bin wasm-toolchain/lib/rustlib/wasm32-unknown-unknown cross-toolchain/bin
    cross-toolchain/lib/rustlib/x86_64-pc-windows-msvc cross-toolchain/lib/rustlib/aarch64-apple-darwin";
const LIBRARIES: &str = "libX11-xcb.so.1 libXcursor.so.1 libxkbcommon-x11.so.0 libvulkan.so.1";
const INSTALL: &str = "apt-get install -y --no-install-recommends libxi6";
const TESTS: &str = "cargo test --workspace --no-fail-fast";
const ROOT: (&str, &str) = ("FAKE_USER_ID", "0");
const DISPLAY: (&str, &str) = ("DISPLAY", "pretend");

struct Outcome {
    code: Option<i32>,
    stderr: String,
    calls: Vec<String>,
}

/// Runs xtask as an ordinary user, with no terminal, on a system that lacks only libXi.
fn xtask(arguments: &str, variables: &[(&str, &str)]) -> Outcome {
    let system = tempfile::tempdir().unwrap();
    let system = system.path();
    let manifest = env::var_os("CARGO_MANIFEST_DIR").unwrap();
    for folder in FOLDERS.split_whitespace() {
        fs::create_dir_all(system.join(folder)).unwrap();
    }
    for program in PROGRAMS.split_whitespace() {
        symlink(Path::new(&manifest).join("tests/fake-tool"), system.join(program)).unwrap();
    }
    fs::write(system.join("libraries"), format!("{LIBRARIES}\n")).unwrap();

    let output = Command::new(env!("CARGO_BIN_EXE_xtask"))
        .args(arguments.split(' '))
        .env_clear()
        .envs(["PATH", "FAKE", "CARGO_TARGET_DIR"].map(|name| (name, system)))
        .env("CARGO_MANIFEST_DIR", manifest)
        .envs([("FAKE_USER_ID", "1000"), ("VK_DRIVER_FILES", "lvp_icd.json")])
        .envs(variables.iter().copied())
        .output()
        .unwrap();
    let calls = fs::read_to_string(system.join("calls")).unwrap_or_default();
    Outcome {
        code: output.status.code(),
        stderr: String::from_utf8(output.stderr).unwrap(),
        calls: calls.lines().map(str::to_owned).collect(),
    }
}

#[test]
fn root_gets_the_packages_and_then_every_check() {
    let outcome = xtask("test", &[ROOT]);
    let expected = [
        "apt-get update",
        INSTALL,
        "cargo fmt --all --check",
        "cargo clippy --workspace --all-targets --all-features -- --deny warnings",
        "cargo clippy --package solitaire-core --lib -- --deny warnings",
        "(-D warnings) cargo doc --package solitaire-core --all-features --no-deps",
        TESTS,
    ];
    let (native, web) = outcome.calls.split_at(expected.len());
    assert_eq!(native, expected);
    for step in ["--target wasm32-unknown-unknown -- --deny warnings", "-- web --out", "npm run check", "node --test"] {
        assert!(web.iter().any(|call| call.contains(step)), "{step} is not among {web:?}");
    }
    assert_eq!(outcome.code, Some(0));
    assert!(!outcome.stderr.contains("SKIPPED"));
}

#[test]
fn without_consent_the_system_tests_are_skipped_loudly() {
    for variables in [&[][..], &[ROOT, ("SOLITAIRE_INSTALL", "no")]] {
        let outcome = xtask("test", variables);
        assert_eq!(outcome.code, Some(0));
        assert!(!outcome.calls.iter().any(|call| call.contains("apt-get")));
        assert_eq!(outcome.calls.last(), Some(&format!("(skipping) {TESTS}")));
        let (_, after_tests) = outcome.stderr.split_once(TESTS).unwrap();
        assert!(["SKIPPED", "libXi.so.6", INSTALL].iter().all(|words| after_tests.contains(words)), "{after_tests}");
    }
}

#[test]
fn a_node_that_is_too_old_is_named() {
    let outcome = xtask("test-web", &[ROOT, ("FAKE_NODE", "v12.22.9")]);
    assert_eq!(outcome.code, Some(1));
    assert!(outcome.stderr.contains("lacks Node.js 18.19 or later"), "{}", outcome.stderr);
}

#[test]
fn ci_skips_nothing() {
    let asked_to_skip = xtask("test", &[("CI", "true"), ("SOLITAIRE_SKIP_SYSTEM_TESTS", "1")]);
    assert!(
        asked_to_skip.calls.contains(&TESTS.to_owned()) && asked_to_skip.calls.last().unwrap().contains("node --test")
    );

    let cannot_install = xtask("test", &[("CI", "true"), ("FAKE_FAILING", "sudo")]);
    assert_eq!(cannot_install.code, Some(101));
    assert!(cannot_install.stderr.contains("CI may skip no test: this system lacks libXi.so.6"));
}

#[test]
fn any_failed_check_fails_the_task() {
    for step in ["cargo fmt", "cargo clippy", "cargo doc", "cargo test", "npm run", "node --test"] {
        assert_eq!(xtask("test", &[ROOT, ("FAKE_FAILING", step)]).code, Some(101), "{step}");
    }
}

#[test]
fn play_names_a_missing_library_and_installs_it_only_when_allowed() {
    let unasked = xtask("play", &[DISPLAY, ROOT]);
    assert_eq!((unasked.code, unasked.calls.len()), (Some(1), 0));
    assert!(unasked.stderr.contains("libXi.so.6") && unasked.stderr.contains(INSTALL), "{}", unasked.stderr);

    let allowed = xtask("play --lang es", &[DISPLAY, ("SOLITAIRE_INSTALL", "yes")]);
    assert_eq!(
        allowed.calls[1..],
        [&format!("sudo {INSTALL}"), "cargo build --release --bin solitaire-game", "solitaire-game --lang es"]
    );
}

#[test]
fn with_no_display_play_builds_only_the_command_line() {
    let outcome = xtask("play --game checkers", &[]);
    assert_eq!(outcome.calls, ["cargo build --release --package solitaire-cli", "solitaire play checkers"]);
    assert!(outcome.stderr.contains("no display"));
}

#[test]
fn a_window_task_whose_test_is_gone_fails() {
    let outcome = xtask("gallery", &[ROOT]);
    assert_eq!(outcome.code, Some(1));
    assert!(outcome.stderr.contains("no ignored window test named gallery::every_screen"));
}

#[test]
fn cross_checks_both_systems_and_fails_with_either() {
    let check = |target| format!("cargo check --workspace --all-targets --target {target}");
    let checks = ["x86_64-pc-windows-msvc", "aarch64-apple-darwin"].map(check);
    assert_eq!(xtask("cross", &[]).calls, checks);
    for check in &checks {
        assert_eq!(xtask("cross", &[("FAKE_FAILING", check)]).code, Some(101));
    }
}

#[test]
fn wrong_usage_runs_nothing() {
    for arguments in ["tset", "dist now"] {
        let outcome = xtask(arguments, &[]);
        assert_eq!((outcome.code, outcome.calls.len()), (Some(2), 0));
    }
}
