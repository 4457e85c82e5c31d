//! A display of a test's own.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::screen::Screen;

/// Generous, since the machine may be busy: no test measures time by it.
const TIMEOUT: Duration = Duration::from_secs(60);

/// Polls until `look` finds something.
#[track_caller]
pub fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(began.elapsed() < TIMEOUT, "waited in vain for {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

#[track_caller]
pub fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    wait_for(what, || holds().then_some(()));
}

pub fn pause(millis: u64) {
    std::thread::sleep(Duration::from_millis(millis));
}

pub struct Desktop {
    server: Child,
    display: String,
    frame_buffer: TempDir,
}

impl Desktop {
    /// `None` where `cargo xtask test` could not install Xvfb, and has said so.
    pub fn new() -> Option<Self> {
        Self::sized(1024, 720)
    }

    /// One with room for a window of this size.
    pub fn sized(width: u32, height: u32) -> Option<Self> {
        Self::with_screen(width + 16, height + 96)
    }

    pub fn with_screen(width: u32, height: u32) -> Option<Self> {
        if std::env::var_os("SOLITAIRE_SKIP_SYSTEM_TESTS").is_some() {
            eprintln!("SKIPPED: this test needs Xvfb");
            return None;
        }
        let frame_buffer = TempDir::new().unwrap();
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor", "-screen", "0"])
            .arg(format!("{width}x{height}x24"))
            .arg("-fbdir")
            .arg(frame_buffer.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb starts; `cargo xtask test` installs it");
        let mut number = String::new();
        BufReader::new(server.stdout.take().unwrap()).read_line(&mut number).unwrap();
        Some(Self { server, display: format!(":{}", number.trim()), frame_buffer })
    }

    /// A program that will show on this display.
    pub fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY").env("LC_ALL", "C.UTF-8");
        command
    }

    /// Runs xdotool on these words, and returns what it printed.
    pub fn xdotool(&self, words: &str) -> String {
        let output = self.command("xdotool").args(words.split_whitespace()).output().unwrap();
        String::from_utf8_lossy(&output.stdout).trim().to_owned()
    }

    pub fn screen(&self) -> Screen {
        Screen::from_xwd(std::fs::read(self.frame_buffer.path().join("Xvfb_screen0")).unwrap())
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        // Asked politely, it removes its socket.
        Command::new("kill").arg(self.server.id().to_string()).status().ok();
        self.server.wait().ok();
    }
}
