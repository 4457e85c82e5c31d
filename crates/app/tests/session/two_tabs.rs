//! Two tabs, backups and cleared storage, step by step as a player meets them.

use std::time::Duration;

use solitaire_app::activities::play::PlayIntent;
use solitaire_app::activities::study::AnalysisBoard;
use solitaire_app::task::TaskHandle;
use solitaire_app::{ClipboardResult, Copied, FileResult, Intent, NameField, Page};
use solitaire_core::checkers::Strength;
use solitaire_core::format::save::{self, Backup};
use solitaire_core::store::{Memory, Notice, Store};
use solitaire_core::{Ending, Game, Kind, Language, Opponent, Theme, coach, format};

use crate::app::{App, Device};
use crate::program::Program;
use crate::scripted::*;

const ADAPTIVE: Opponent = Opponent::Adaptive(Strength::MIN);

/// The adaptive strength, and Red's wins between two people.
fn standing(app: &App) -> (u8, u32) {
    let friends = app.model.settings().new_game_against(Opponent::Friend);
    (app.session().adaptive_strength().get(), app.session().score(&friends).red)
}

fn end_games(app: &mut App, opponent: Opponent, count: usize) {
    for _ in 0..count {
        app.begin_against(opponent);
        app.move_and_resign();
    }
}

fn two_tabs() -> (Device, App, App) {
    let browser = Device::browser();
    let [first, second] = [browser.open(), browser.open()];
    (browser, first, second)
}

#[test]
fn results_from_two_tabs_add_up() {
    let (browser, mut a, mut b) = two_tabs();
    end_games(&mut a, ADAPTIVE, 2);
    end_games(&mut b, Opponent::Friend, 1);
    end_games(&mut a, Opponent::Friend, 2);
    end_games(&mut b, Opponent::Friend, 1);
    assert_eq!(standing(&browser.open()), (1, 4));
}

#[test]
fn an_idle_window_in_view_does_not_hold_the_strength() {
    let (_, mut player, mut idle) = two_tabs();
    player.begin_against(ADAPTIVE);
    for strength in [8, 4, 1] {
        idle.focus();
        player.focus();
        assert_eq!(player.game().setup().opponent().and_then(Opponent::strength), Strength::new(strength));
        player.move_and_resign();
        idle.focus();
        player.ask(PlayIntent::NextGame);
    }
}

#[test]
fn a_name_typed_in_one_tab_is_on_the_records_of_the_other() {
    let (browser, mut a, mut b) = two_tabs();
    b.begin(b.model.settings().new_game(CROSS));
    a.focus();
    a.ask(Intent::Rename(NameField::Player, name("Ana")));
    for _ in 0..2 {
        b.play(CROSS_SOLVED);
        b.ask(PlayIntent::NextGame);
        a.focus();
    }
    assert_eq!(players(&browser.stored().records().top(CROSS)), "Ana Ana");
    assert_eq!([&a, &b].map(|app| app.model.name_of(NameField::Player).as_str()), ["Ana"; 2]);
}

#[test]
fn time_spent_in_one_tab_stays_on_the_clock_in_the_other() {
    let (browser, mut a, mut b) = two_tabs();
    a.begin(fresh(CROSS));
    a.play("d5-f5 d3-d5 c5-e5");
    b.model.set_visible(false);
    b.focus();
    a.think(13);
    a.model.set_visible(false);
    a.settle();
    let thought = a.game().duration();
    assert!(thought > Duration::from_secs(13));
    b.play("f5-d5 d6-d4");
    assert_eq!([b.game().duration(), browser.stored().records().top(CROSS)[0].duration()], [thought; 2]);
}

#[test]
fn a_backup_has_what_another_tab_did() {
    let memory = Memory::default();
    let [mut a, mut b] = [Program::new(&memory), Program::new(&memory)];
    a.session.begin(a.session.settings().new_game_against(ADAPTIVE), time(0));
    a.play("b2-c3");
    a.session.change(|game| game.resign(time(1))).unwrap();
    a.session.change_settings(|settings| settings.theme = Theme::Light);
    a.settle();
    let mut elsewhere = Program::new(&Memory::default());
    elsewhere.restore(&b.backup());
    assert_eq!((elsewhere.session.settings().theme, elsewhere.session.adaptive_strength().get()), (Theme::Light, 4));
}

#[test]
fn a_game_that_has_ended_does_not_come_back_from_a_backup() {
    let (browser, mut app, _) = two_tabs();
    app.begin(fresh(CROSS));
    app.play("d5-f5 d3-d5");
    app.begin_against(Opponent::Friend);
    app.play("b2-c3");
    let backup = app.back_up();
    app.ask(PlayIntent::Resign);
    app.ask(Intent::Show(Kind::Peg));
    app.play("c5-e5 f5-d5 d6-d4");

    let mut app = browser.open();
    app.restore(&backup);
    assert!(Kind::ALL.into_iter().all(|kind| app.session().game_of(kind).is_untouched()));
    let endings: Vec<_> = browser.history().iter().map(Game::ending).collect();
    assert_eq!((endings, standing(&app).1), (vec![Some(Ending::Solved), Some(Ending::Resigned)], 1));
}

#[test]
fn an_ending_from_another_device_closes_the_game_here_and_a_second_ending_replaces_nothing() {
    let (browser, mut here, mut stale) = two_tabs();
    here.begin_against(Opponent::Friend);
    here.play("b2-c3");
    stale.ask(Intent::Show(Kind::Checkers));
    let mut there = browser.other_browser().open();
    there.restore(&here.back_up());
    there.ask(Intent::Show(Kind::Checkers));
    there.ask(PlayIntent::Resign);
    here.restore(&there.back_up());
    assert!(here.game().is_untouched());

    stale.ask(PlayIntent::Draw);
    let endings: Vec<_> = browser.history().iter().map(Game::ending).collect();
    assert_eq!((endings, standing(&browser.open()).1), (vec![Some(Ending::Resigned)], 1));
}

#[test]
fn a_restored_strength_and_score_add_to_those_of_a_new_profile() {
    let (browser, mut old, _) = two_tabs();
    end_games(&mut old, ADAPTIVE, 1);
    end_games(&mut old, Opponent::Friend, 2);
    let backup = old.back_up();
    let mut new = browser.other_browser().open();
    end_games(&mut new, Opponent::Friend, 1);
    for _ in 0..2 {
        new.restore(&backup);
        assert_eq!(standing(&new), (4, 3));
    }
}

#[test]
fn an_adaptive_game_that_is_left_or_made_practice_is_a_stored_loss() {
    for leaving in [PlayIntent::Restart, PlayIntent::Practise] {
        let (browser, mut app, _) = two_tabs();
        app.begin_against(ADAPTIVE);
        app.play("b2-c3");
        app.ask(leaving);
        let mut elsewhere = browser.other_browser().open();
        elsewhere.restore(&app.back_up());
        assert_eq!([&browser.open(), &elsewhere].map(standing), [(4, 0); 2]);
        assert_eq!(elsewhere.session().game_of(Kind::Checkers).is_practice(), app.game().is_practice());
    }
}

#[test]
fn cleared_storage_gets_back_the_history_and_the_player_is_told() {
    for (device, backs_up) in [(Device::browser(), false), (Device::desktop(), false), (Device::browser(), true)] {
        end_games(&mut device.open(), Opponent::Friend, 2);
        let mut app = device.open();
        device.clear();
        // Another window may have filled it again before this one looks.
        device.open();
        if backs_up {
            assert_eq!(Backup::decode(&app.back_up()).unwrap().unwrap().past.len(), 2);
        } else {
            app.play("b2-c3");
        }
        assert!(app.banners().contains("was cleared"));
        assert_eq!((device.history().len(), standing(&device.open()).1), (2, 2));
    }
}

#[test]
fn tabs_keep_each_others_daily_puzzles_which_a_backup_has_without_the_open_screens() {
    let (browser, mut a, mut b) = two_tabs();
    let today = time(0).date_naive();
    for (app, day) in [(&mut a, today), (&mut b, today.pred_opt().unwrap())] {
        let puzzle = Game::new(coach::daily_puzzle(day), name("Ana"));
        app.begin(puzzle.clone());
        app.ask(Intent::Move(puzzle.legal_moves()[0]));
        app.ask(Intent::Open(Page::Settings));
    }
    let keys = |mut store: Store| written(&store.kept().into_keys().collect::<Vec<_>>());
    assert_eq!(keys(browser.stored()), "daily/2026-12-24 daily/2026-12-25 screens");
    let other = browser.other_browser();
    other.open().restore(&a.back_up());
    assert_eq!(keys(other.stored()), "daily/2026-12-24 daily/2026-12-25");

    // Tabs that only look write nothing, or they would wake each other for ever.
    let files = browser.files();
    for app in [&mut a, &mut b] {
        app.focus();
        assert!(browser.files() == files);
    }
}

#[test]
fn a_damaged_kept_text_costs_only_itself() {
    let folder = crate::folder::Folder::new();
    let mut store = folder.store();
    for key in ["draft/peg", "screens"] {
        store.keep(key, Some("text")).unwrap();
    }
    folder.write("kept/screens.dat", b"scribble");
    assert_eq!(store.kept().into_keys().collect::<Vec<_>>(), ["draft/peg"]);
    assert!(matches!(store.take_notices()[..], [Notice::Damaged { kept_as: Some(_), .. }]));
}

#[test]
fn a_language_chosen_elsewhere_is_followed() {
    let memory = Memory::default();
    let [mut a, mut b] = [Program::new(&memory), Program::new(&memory)];
    a.session.change_settings(|settings| settings.language = Some(Language::Spanish));
    a.settle();
    b.session.change_settings(|settings| settings.sound = false);
    b.settle();
    assert_eq!((b.session.settings().language, b.session.settings().sound), (Some(Language::Spanish), false));
}

#[test]
fn records_with_long_comments_can_be_read_again() {
    let mut backup = Backup::default();
    for start in 0..5 {
        let mut game = cross("Eva", CROSS_SOLVED, start, 70);
        assert!(format::pdn::add_note(&mut game, 1, "", &"x".repeat(255 << 10)));
        backup.past.push(game);
    }
    for device in [Device::desktop(), Device::browser()] {
        device.open().restore(&backup.encode().unwrap());
        let mut app = device.open();
        assert!(app.session().records().games() == backup.past);
        assert_eq!(app.banners(), "");
    }
}

#[test]
fn the_progress_of_two_large_backups_is_merged_and_goes_on() {
    let device = Device::desktop();
    let steps = ["a", "b"].map(|letter| letter.repeat(600 << 10));
    for step in &steps {
        let mut backup = Backup::default();
        backup.progress.finish_step(step);
        device.open().restore(&backup.encode().unwrap());
    }
    let mut app = device.open();
    assert!(steps.iter().all(|step| app.session().progress().has_finished(step)));
    assert_eq!(app.banners(), "");
}

#[test]
fn a_backup_with_a_damaged_game_restores_the_rest_and_says_what_was_left_out() {
    let (browser, mut app, _) = two_tabs();
    end_games(&mut app, Opponent::Friend, 3);
    let mut file = app.back_up();
    let game = save::encode(&browser.history()[1]);
    let place = file.windows(game.len()).position(|bytes| bytes == game).unwrap();
    file[place + 30] ^= 1;
    let mut elsewhere = browser.other_browser().open();
    elsewhere.restore(&file);
    assert_eq!(standing(&elsewhere).1, 2);
    assert!(elsewhere.banners().ends_with("this was left out: one game."));
}

#[test]
fn a_link_is_copied_only_if_it_can_be_opened() {
    for (tags, is_copied) in [(0, true), (90, false)] {
        let mut game = cross("Eva", CROSS_SOLVED, 0, 70);
        assert!(format::pdn::add_note(&mut game, 1, "", &"ñ".repeat(25 << 10)));
        for number in 0..tags {
            assert!(format::pdn::add_tag(&mut game, &format!("Tag{number}"), &"🎲".repeat(1000)));
        }
        let mut app = Device::browser().open();
        app.model.open_when_read(TaskHandle::done(FileResult::read("long.save".into(), Ok(save::encode(&game)))));
        app.settle();
        app.ask(Intent::Copy(Copied::Link));
        assert_eq!(app.model.take_clipboard_request().is_some(), is_copied);
        assert_eq!(app.banners().contains("too long for a link"), !is_copied);
    }
}

#[test]
fn two_tabs_on_the_same_analysis_keep_each_others_branches() {
    let device = Device::browser();
    let mut a = device.open();
    a.model.hear_from_clipboard(ClipboardResult::Pasted("[Level \"cross\"] 1. d5-b5 (1. d5-f5)".to_owned()));
    a.settle();
    let mut b = device.open();
    a.ask(Intent::Move("d5-d7".parse().unwrap()));
    b.focus();
    b.ask(Intent::Comment("from b".to_owned()));
    a.focus();
    for app in [a, b] {
        let text = format::pdn::write(&app.model.front::<AnalysisBoard>().unwrap().tree().to_game());
        assert!(text.ends_with("{from b} 1. d5-b5 (1. d5-f5) (1. d5-d7) *\n"), "{text}");
    }
}
