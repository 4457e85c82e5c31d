//! Screenshots to look at: `cargo xtask gallery` and `cargo xtask screenshots`.

use std::path::{Path, PathBuf};

use solitaire_core::{Game, Kind, Name, coach, peg};

use crate::desktop::{Desktop, pause, wait_until};
use crate::folder::{Folder, QUICK_LOSS, after, good_move, new_game, played_on};
use crate::window::{INPUT_DELAY, Window, command};

const LONG_NAME: &str = "María de los Ángeles Begoña Núñez Ibáñez";

/// A window that fills its desktop, and the folder for its pictures.
struct Camera<'a> {
    window: Window<'a>,
    prefix: PathBuf,
}

impl<'a> Camera<'a> {
    fn open(
        desktop: &'a Desktop,
        folder: &Folder,
        [width, height, scale]: [u32; 3],
        language: &str,
        prefix: PathBuf,
    ) -> Self {
        let mut game = command(desktop, folder.path());
        let window =
            Window::start(desktop, game.args(["--lang", language]).env("WINIT_X11_SCALE_FACTOR", scale.to_string()));
        desktop.xdotool(&format!("windowmove {0} 0 0 windowsize {0} {width} {height} mousemove 1 1", window.id));
        wait_until("a full screen", || desktop.screen().colour((width as i32 - 2, height as i32 - 2)) != [0; 3]);
        Self { window, prefix }
    }

    /// Presses the keys, waits for the picture to stand still, and takes it.
    fn shoot(&self, keys: &str, name: &str) {
        self.window.keys(keys);
        pause(500);
        wait_until("a still picture", || {
            let before = self.window.desktop.screen();
            pause(400);
            self.window.desktop.screen() == before
        });
        let file = format!("{}{name}.png", self.prefix.display());
        std::fs::create_dir_all(Path::new(&file).parent().unwrap()).unwrap();
        assert!(
            self.window
                .desktop
                .command("import")
                .args(["-window", &self.window.id, "-strip", &file])
                .status()
                .unwrap()
                .success()
        );
    }

    fn review(&self, name: &str) {
        // The key does nothing until the end has been announced.
        wait_until("the review", || {
            self.window.keys("r");
            pause(300);
            ["Review", "Análisis"].iter().any(|title| self.window.title().starts_with(title))
        });
        self.shoot("shift", name);
    }
}

fn named(mut game: Game, name: &str) -> Game {
    game.set_player(Name::truncated(name));
    game
}

/// Checkers at the player's turn, a few moves after both sides have captured.
fn checkers_middle_game() -> Game {
    let has_king = |game: &Game| game.line().unwrap().position().kings().next().is_some();
    let mut stages = (20..120).step_by(2).map(|moves| played_on(new_game(Kind::Checkers, "medium"), moves));
    stages.find(has_king).expect("a king is crowned")
}

/// The keys that select the piece of a good move.
fn selecting(game: &Game) -> String {
    good_move(game).unwrap().from().to_string().chars().map(|key| format!("{key} ")).collect()
}

fn tour(desktop: &Desktop, size: [u32; 3], language: &str, prefix: PathBuf) {
    let folder = Folder::new();
    let won = played_on(new_game(Kind::Checkers, "medium"), 400);
    folder.archive(&named(played_on(new_game(Kind::Peg, "classic"), 31), LONG_NAME));
    folder.archive(&played_on(after(new_game(Kind::Peg, "classic"), "d2-d4 d5-d3 b4-d4 d3-d5"), 31));
    folder.archive(&played_on(new_game(Kind::Peg, "cross"), 5));
    folder.archive(&won);
    let peg = named(played_on(new_game(Kind::Peg, "classic"), 12), LONG_NAME);
    let checkers = checkers_middle_game();
    folder.write_save("peg.save", &peg);
    folder.write_save("checkers.save", &checkers);
    std::fs::write(folder.path().join("settings.dat"), "damaged").unwrap();

    let camera = Camera::open(desktop, &folder, size, language, prefix);
    camera.shoot("shift", "peg-warning");
    camera.window.keys(&format!("{}Return Escape", "Tab ".repeat(10)));
    camera.shoot(&selecting(&peg), "peg");
    for (game, tab) in [("peg", "ctrl+1"), ("checkers", "ctrl+2")] {
        camera.shoot(&format!("{tab} F1"), &format!("{game}-instructions"));
        camera.shoot("ctrl+l", &format!("{game}-levels"));
        camera.shoot("ctrl+g", &format!("{game}-past-games"));
        camera.shoot("ctrl+r shift+Tab Return", &format!("{game}-records"));
    }
    camera.shoot("Tab Return Right Right Right", "checkers-replay");
    camera.review("checkers-review");
    camera.shoot(&format!("ctrl+2 {}", selecting(&checkers)), "checkers");
    camera.shoot("l", "learn");
    camera.shoot(&format!("{}Return", "Tab ".repeat(8)), "progress");
    camera.shoot("Escape l Tab Tab Return", "course");
    camera.shoot("l Tab Tab Tab Return", "challenges");
    camera.shoot("Escape Escape Escape l Tab Tab Tab Tab Tab Return", "problem");
    camera.shoot("Escape F2", "credits");
    camera.shoot("ctrl+comma Tab Tab", "settings");
    camera.shoot("Escape ctrl+1 h", "ask-practice");
    camera.shoot("Return h Up", "peg-hint");
    // Back from the board: Hint, Restart, Undo, Solution, then the aid.
    camera.shoot(&format!("{}Return Escape {}", "shift+Tab ".repeat(5), selecting(&peg)), "peg-marked-jumps");
    camera.shoot("ctrl+n", "ask-restart");
    camera.window.keys("Return");
    camera.window.type_moves(QUICK_LOSS);
    camera.shoot("shift", "peg-end");
    camera.review("peg-review");

    let last_move = won.moves().len() - 1 - usize::from(won.moves().len().is_multiple_of(2));
    folder.write_save("checkers.save", &won.practice_from(last_move));
    camera.window.keys("ctrl+2 ctrl+r Escape");
    pause(800);
    camera.window.type_moves(&won.moves()[last_move].to_string());
    camera.shoot("shift", "checkers-end");
}

#[test]
#[ignore = "takes minutes, and is for looking at"]
fn every_screen() {
    let gallery = Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("gallery");
    let only = std::env::var("GALLERY_ONLY").unwrap_or_default();
    for size @ [width, height, _] in [[800, 600, 1], [1280, 800, 1], [800, 1280, 1], [2048, 1440, 2]] {
        for language in ["en", "es"] {
            let name = format!("{width}x{height}-{language}");
            if name.contains(&only) {
                tour(&Desktop::sized(width, height).unwrap(), size, language, gallery.join(name).join(""));
            }
        }
    }
}

#[test]
#[ignore = "is for looking at"]
fn every_peg_board() {
    let gallery = Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("gallery");
    let generated = Game::new(coach::board_puzzle(2, peg::BoardSize::Large), Name::default());
    let [european, triangle] = ["european", "triangle"].map(|level| new_game(Kind::Peg, level));
    let desktop = Desktop::new().unwrap();
    for (name, game, jumps) in [("european", european, 14), ("triangle", triangle, 6), ("generated", generated, 16)] {
        let game = played_on(game, jumps);
        let folder = Folder::left_on(&game);
        let camera = Camera::open(&desktop, &folder, [1024, 720, 1], "en", gallery.join("boards").join(name));
        camera.shoot(&selecting(&game), "");
        camera.shoot("ctrl+l", "-levels");
        camera.shoot("F1", "-instructions");
    }
}

#[test]
#[ignore = "rewrites the pictures in docs/images"]
fn readme_pictures() {
    let images = Path::new(&std::env::var_os("CARGO_MANIFEST_DIR").unwrap()).join("../../docs/images");
    let desktop = Desktop::new().unwrap();
    for (language, prefix) in [("en", ""), ("es", "es-")] {
        let peg = played_on(new_game(Kind::Peg, "classic"), 12);
        let checkers = checkers_middle_game();
        let folder = Folder::left_on(&peg);
        folder.write_save("checkers.save", &checkers);
        folder.set(|settings| settings.player = Name::truncated("Ana"));
        let camera = Camera::open(&desktop, &folder, [1024, 720, 1], language, images.join(prefix));
        camera.shoot(&selecting(&peg), "peg");
        camera.shoot(&format!("ctrl+2 {}", selecting(&checkers)), "checkers");
        camera.window.keys("ctrl+1 ctrl+n");
        pause(INPUT_DELAY);
        camera.window.keys("Return");
        camera.window.type_moves(QUICK_LOSS);
        camera.review("review");
        // Back from the board: Restart, Hint, then the next step, as far as the plan.
        camera.shoot(&format!("l Tab Tab Return {}{}Tab", "shift+Tab ".repeat(4), "Return ".repeat(15)), "learn");
    }
}
