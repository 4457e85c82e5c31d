//! Files of format 2, and the same in format 3. They were written by another encoder; never regenerate them.

use std::fs;

use solitaire_core::checkers::{self, Strength};
use solitaire_core::format::save;
use solitaire_core::store::Store;
use solitaire_core::{Game, Opponent, Setup};

use crate::by_hand::sealed;
use crate::golden::{Versions, assert_is_saved_as};
use crate::scripted::*;

pub const SAVES: [Versions; 6] = [RESIGNED, FRIENDS, STRENGTH, NOTES, TRIANGLE, HOLES];
const RESIGNED: Versions = [include_bytes!("golden/2/resigned.save"), include_bytes!("golden/3/resigned.save")];
const FRIENDS: Versions = [include_bytes!("golden/2/friends.save"), include_bytes!("golden/3/friends.save")];
const STRENGTH: Versions = [include_bytes!("golden/2/strength.save"), include_bytes!("golden/3/strength.save")];
const NOTES: Versions = [include_bytes!("golden/2/notes.save"), include_bytes!("golden/3/notes.save")];
const TRIANGLE: Versions = [include_bytes!("golden/2/triangle.save"), include_bytes!("golden/3/triangle.save")];
const HOLES: Versions = [include_bytes!("golden/2/holes.save"), include_bytes!("golden/3/holes.save")];

fn against(opponent: Opponent, moves: &str) -> Game {
    after(Game::new(Setup::against(opponent, checkers::Position::START), name("Ana")), moves)
}

#[test]
fn a_resignation_a_draw_between_two_people_and_a_strength() {
    let mut resigned = after(fresh(HARD), "c2-d3 a6-b5");
    resigned.resign(time(9)).unwrap();
    assert_is_saved_as(&resigned, RESIGNED);
    let mut drawn = against(Opponent::Friend, "c2-d3");
    drawn.set_second_player(name("Luis"));
    drawn.agree_draw(time(9)).unwrap();
    assert_is_saved_as(&drawn, FRIENDS);
    assert_is_saved_as(&against(Opponent::Strength(Strength::new(12).unwrap()), "c2-d3"), STRENGTH);
}

#[test]
fn other_peg_boards() {
    assert_is_saved_as(&after(game_from("o/.o/.../..../o...."), "a5-c3"), TRIANGLE);
    assert_is_saved_as(&after(game_from(&("#######/".repeat(6) + "oo..###")), "a1-c1"), HOLES);
}

#[test]
fn tags_and_comments_stay_with_their_moves() {
    let game = save::decode(NOTES[0]).unwrap();
    assert_eq!(game.setup().level_name(), "adaptive");
    assert_is_saved_as(&game, NOTES);
    let shorter = String::from_utf8_lossy(&save::encode(&game.at(1))).into_owned();
    assert_eq!(["Oaxaca", "A quiet game", "Too wide"].map(|text| shorter.contains(text)), [true, true, false]);
}

#[test]
fn a_field_that_does_not_fit_its_game_is_refused() {
    // Each file with its last so many bytes, which are its list of fields, replaced.
    let forgeries: [(Versions, usize, &[u8]); 5] = [
        (RESIGNED, 3, b"\x02\x04\x00\x05"),
        (RESIGNED, 3, b"\x02\x03\x00\x04\x00"),
        (STRENGTH, 3, b"\x02\x02\x0c\x01"),
        (STRENGTH, 3, b"\x02\x02\x0c\x07\x02\x00\x00"),
        (TRIANGLE, 2, b"\x02\x01\x05"),
    ];
    for ([file, _], length, added) in forgeries {
        let forged = sealed(&[&file[..file.len() - 4 - length], added].concat());
        assert_eq!(save::decode(&forged).map_err(|error| error.code()), Err("inconsistent"), "{added:?}");
    }
}

#[test]
fn a_choice_that_only_a_later_version_knows_is_handed_on() {
    let folder = tempfile::tempdir().unwrap();
    let bytes = include_bytes!("golden/2/settings.dat");
    let file = folder.path().join("settings.dat");
    fs::write(&file, bytes).unwrap();
    let mut store = Store::new(folder.path().to_owned());
    let mut settings = store.settings();
    let found = settings.clone();
    for sound in [false, true] {
        settings.sound = sound;
        store.save_settings(&settings).unwrap();
    }
    assert_eq!(fs::read(&file).unwrap()[5], 3);
    assert_eq!(Store::new(folder.path().to_owned()).settings(), found);
    assert!(fs::read(&file).unwrap().windows(16).any(|entry| entry == b"a-later-choice\x017"));
}

#[test]
fn a_game_with_an_extension_that_is_not_known_is_of_a_newer_version() {
    let file = RESIGNED[1];
    let extended = sealed(&[&file[..file.len() - 5], b"\x01\x04wish\x01\x1b"].concat());
    assert_eq!(save::decode(&extended).unwrap_err().code(), "newer-version");
}

#[test]
fn a_goal_is_an_extension_that_must_fit_its_game() {
    let with_goal = |file: &[u8], goal: &[u8]| sealed(&[&file[..file.len() - 5], b"\x01\x04goal", goal].concat());
    let mut cross = fresh(CROSS);
    cross.unrank();
    let plain = save::encode(&cross);
    let centre = with_goal(&plain, b"\x05\xfc\0\0\0\x08");
    let game = save::decode(&centre).unwrap();
    assert!(game.setup().goal().unwrap().is_perfect() && save::encode(&game) == centre);
    // No peg, a1, c1 with a bit of the spare file, and a game of checkers.
    for (file, goal) in
        [(&plain[..], b"\x01\0"), (&plain, b"\x01\x01"), (&plain, b"\x01\x84"), (RESIGNED[1], b"\x01\x04")]
    {
        assert_eq!(save::decode(&with_goal(file, goal)).unwrap_err().code(), "inconsistent");
    }
}

#[test]
fn the_look_and_the_volume_are_kept() {
    let folder = tempfile::tempdir().unwrap();
    let mut settings = Store::new(folder.path().to_owned()).settings();
    settings.volume = 40;
    settings.theme = solitaire_core::Theme::Contrast;
    settings.material = solitaire_core::Material::Stone;
    settings.window = Some(solitaire_core::WindowSize { inner: [900, 640], is_maximised: true });
    Store::new(folder.path().to_owned()).save_settings(&settings).unwrap();
    assert_eq!(Store::new(folder.path().to_owned()).settings(), settings);
}
