//! Settings, set-ups, and the game that comes next.

use solitaire_core::{Kind, Language, Lesson, Level, Settings, checkers};

use crate::scripted::*;

const EASY: Level = Level::Checkers(checkers::Level::Easy);

#[test]
fn a_first_start_is_on_classic_pegs_and_hard_checkers() {
    let settings = Settings::new(name("Ana"));
    assert_eq!((settings.game, Kind::ALL.map(|kind| settings.level(kind))), (Kind::Peg, [CLASSIC, HARD]));
    assert_eq!(Kind::ALL.map(Level::default_for), [CLASSIC, HARD]);
}

#[test]
fn after_an_ended_game_comes_a_fresh_board_of_its_level() {
    let settings = Settings::new(name("Ana"));
    let unfinished = cross("Eva", "d5-f5 d3-d5", 0, 900);
    assert_eq!(settings.resuming(&unfinished), unfinished);
    assert_eq!(settings.resuming(&practice(cross("Eva", CROSS_SOLVED, 0, 900))), fresh(CROSS));
}

#[test]
fn after_a_position_of_ones_own_comes_the_level_last_chosen() {
    let mut settings = Settings::new(name("Ana"));
    settings.set_level(CROSS);
    settings.set_level(EASY);
    let custom = game_from(".../.../......./.oo..../......./.../...");
    assert_eq!(custom.setup().level_name(), "custom");
    assert_eq!((settings.game_after(&custom), settings.level(Kind::Checkers)), (fresh(CROSS), EASY));
}

#[test]
fn only_a_levels_own_position_under_the_standard_rules_is_ranked() {
    let mut settings = Settings::new(name("Ana"));
    assert!(settings.new_game(EASY).is_ranked() && !settings.new_game(EASY).setup().has_optional_capture());
    settings.optional_capture = true;
    assert!(!settings.new_game(EASY).is_ranked() && settings.new_game(EASY).setup().has_optional_capture());
    assert!(settings.new_game(CROSS).is_ranked());
    assert!(!game_from("W:Wa1:Bg7").is_ranked() && !game_from(".../.../......./.oo..../......./.../...").is_ranked());
    assert_eq!(game_on(fresh(CROSS).position()), fresh(CROSS));
}

#[test]
fn each_lesson_is_learnt_by_itself() {
    let mut settings = Settings::new(name("Ana"));
    for lesson in [Lesson::SecondJump, Lesson::King, Lesson::King] {
        settings.learn(lesson);
    }
    let lessons = [Lesson::MustCapture, Lesson::SecondJump, Lesson::NoTriples, Lesson::King];
    assert_eq!(lessons.map(|lesson| settings.has_learnt(lesson)), [false, true, false, true]);
}

#[test]
fn games_levels_and_languages_are_found_by_name() {
    assert_eq!(["PEG", "checkers", "go"].map(Kind::from_name), [Some(Kind::Peg), Some(Kind::Checkers), None]);
    assert_eq!(Kind::ALL.map(|kind| Level::from_name(kind, "Easy")), [None, Some(EASY)]);
    assert_eq!([CROSS.kind(), EASY.kind()], Kind::ALL);
    for locale in ["es", "ES", "es-MX", "es_ES.UTF-8", "es@euro"] {
        assert_eq!(Language::from_locale(locale), Some(Language::Spanish), "{locale}");
    }
    assert_eq!(["en_GB", "est", "C"].map(Language::from_locale), [Some(Language::English), None, None]);
}
