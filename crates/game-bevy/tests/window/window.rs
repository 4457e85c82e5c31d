//! The running game.

use std::fs::File;
use std::path::Path;
use std::process::{Child, Command, ExitStatus};

use solitaire_core::{Kind, Move, Square};
use tempfile::NamedTempFile;

use crate::desktop::{Desktop, pause, wait_for, wait_until};
use crate::screen::cell_centre;

/// The milliseconds to wait before answering a question or an announcement. Each ignores input for a moment, and a busy
/// machine is late in ending that moment.
pub const INPUT_DELAY: u64 = 1200;

/// The game's command, on this data folder, cut off from the real desktop's services.
pub fn command(desktop: &Desktop, data_dir: &Path) -> Command {
    let binary = std::env::var_os("SOLITAIRE_GAME_BINARY").unwrap_or(env!("CARGO_BIN_EXE_solitaire-game").into());
    let mut command = desktop.command(binary);
    command.arg("--data-dir").arg(data_dir).args(["--seed", "7"]);
    command.env("LANGUAGE", "en").env("WINIT_X11_SCALE_FACTOR", "1").env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    command.env_remove("RUST_LOG").env_remove("XMODIFIERS").env_remove("XDG_RUNTIME_DIR");
    command
}

pub struct Window<'a> {
    pub desktop: &'a Desktop,
    pub process: Child,
    pub id: String,
    terminal: NamedTempFile,
}

impl<'a> Window<'a> {
    /// Starts the game, and waits until its board is drawn.
    pub fn open(desktop: &'a Desktop, data_dir: &Path) -> Self {
        let window = Self::start(desktop, &mut command(desktop, data_dir));
        wait_until("the board", || desktop.screen().shows_a_board());
        window
    }

    /// Starts the game, and waits until its window takes keys.
    pub fn start(desktop: &'a Desktop, command: &mut Command) -> Self {
        let terminal = NamedTempFile::new().unwrap();
        let output = || File::options().append(true).open(terminal.path()).unwrap();
        let process = command.stdout(output()).stderr(output()).spawn().unwrap();
        let mut window = Self { desktop, process, id: String::new(), terminal };
        let search = format!("search --all --onlyvisible --pid {} --name ..Solitario.y.Damas", window.process.id());
        window.id = wait_for("the window", || {
            assert_eq!(window.process.try_wait().unwrap(), None, "the game ended: {}", window.terminal());
            Some(desktop.xdotool(&search)).filter(|id| !id.is_empty())
        });
        window.focus();
        window
    }

    pub fn focus(&self) {
        self.desktop.xdotool(&format!("windowraise {0} windowfocus --sync {0}", self.id));
    }

    /// All that the game has printed.
    pub fn terminal(&self) -> String {
        std::fs::read_to_string(self.terminal.path()).unwrap()
    }

    pub fn keys(&self, keys: &str) {
        self.desktop.xdotool(&format!("key {keys}"));
    }

    /// Types the names of the cells in these moves.
    pub fn type_moves(&self, moves: &str) {
        self.keys(&moves.chars().filter(|c| !" -x".contains(*c)).map(|c| format!("{c} ")).collect::<String>());
    }

    pub fn click(&self, (x, y): (i32, i32)) {
        self.desktop.xdotool(&format!("mousemove {x} {y} mousedown 1 mouseup 1"));
    }

    pub fn click_cells(&self, kind: Kind, cells: impl IntoIterator<Item = Square>) {
        for cell in cells {
            self.click(cell_centre(kind, cell));
        }
    }

    /// Drags the piece hop by hop.
    pub fn drag(&self, kind: Kind, played: Move) {
        let points: Vec<_> = played.path().map(|cell| cell_centre(kind, cell)).collect();
        for hop in points.windows(2) {
            let [(x0, y0), (x1, y1)] = [hop[0], hop[1]];
            let x = x0.midpoint(x1);
            let y = y0.midpoint(y1);
            self.desktop.xdotool(&format!(
                "mousemove {x0} {y0} mousedown 1 mousemove {x} {y} sleep 0.05 mousemove {x1} {y1} mouseup 1"
            ));
        }
    }

    /// Walks the cursor, which is on `cursor`, to each cell of the move and presses Enter there.
    pub fn steer(&self, cursor: &mut Square, played: Move) {
        for cell in played.path() {
            let steps = |from: u8, to: u8, up: &str, down: &str| {
                if to > from { up } else { down }.repeat(from.abs_diff(to).into())
            };
            // By way of the middle rank, which has every file on both boards.
            let middle = Square::CENTRE.rank();
            let inward = steps(cursor.rank(), middle, "Up ", "Down ");
            let outward = steps(middle, cell.rank(), "Up ", "Down ");
            self.keys(&format!("{inward}{}{outward}Return", steps(cursor.file(), cell.file(), "Right ", "Left ")));
            *cursor = cell;
        }
    }

    pub fn title(&self) -> String {
        self.desktop.xdotool(&format!("getwindowname {}", self.id))
    }

    /// Waits for the screen whose title begins so, and until it takes input.
    #[track_caller]
    pub fn wait_for(&self, title: &str) {
        wait_until(title, || self.title().starts_with(title));
        pause(INPUT_DELAY);
    }

    pub fn signal(&self, name: &str) {
        assert!(Command::new("kill").args(["-s", name, &self.process.id().to_string()]).status().unwrap().success());
    }

    pub fn wait_for_exit(&mut self) -> ExitStatus {
        wait_for("the game to exit", || self.process.try_wait().unwrap())
    }

    /// Leaves as a player would. A game that went well has printed nothing.
    pub fn quit(mut self) {
        self.keys("ctrl+q");
        assert!(self.wait_for_exit().success());
        assert_eq!(self.terminal(), "");
    }
}

impl Drop for Window<'_> {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
        if std::thread::panicking() {
            eprintln!("the game printed: {}", self.terminal());
        }
    }
}
