//! What spares the player a click or a doubt: chains, reach, reasons, looking back, and the way to a solution.

use solitaire_assets::Sprite;
use solitaire_core::checkers::Strength;
use solitaire_core::coach::Course;
use solitaire_core::{Game, Kind, Level, Name, Setup, peg};

use super::rig::{Rig, checkers_from};
use crate::board;
use crate::input::Key;
use crate::model::{Banner, ClipboardResult, Dialog, Drill, Intent, Setting, Transport};
use crate::view::{Content, Element};

fn cross() -> Game {
    Game::new(Setup::standard(Level::Peg(peg::Level::Cross)), Name::default())
}

fn marks(rig: &Rig, sprite: Sprite) -> usize {
    let stage = &rig.animation;
    let all = board::markers(rig.model(), stage).into_iter().chain(stage.figures());
    all.filter(|figure| figure.sprite == sprite).count()
}

#[test]
fn a_peg_that_can_jump_again_stays_in_hand_whether_or_not_it_is_picked_again() {
    for chain in ["b5", "d5-b5"] {
        let mut rig = Rig::new(&[cross()]);
        rig.play("d5-f5 d3-d5");
        assert_eq!(rig.status(), "Jump on with this peg, or choose another.");
        rig.play(chain);
        assert_eq!(rig.model().game().moves().len(), 3, "{chain}");
    }
}

#[test]
fn an_empty_hole_shows_the_pegs_that_can_reach_it() {
    let mut rig = Rig::new(&[]);
    rig.play("d4");
    assert_eq!(rig.status(), "d4 can be reached from d2, b4, f4 and d6. Choose the peg first.");
    assert_eq!(marks(&rig, Sprite::Hint), 4);
    rig.play("d2-d4 d2");
    assert_eq!(rig.status(), "No peg can jump into d2.");
}

#[test]
fn a_win_throws_confetti_unless_motion_is_reduced() {
    for is_reduced in [false, true] {
        let mut rig = Rig::new(&[cross()]);
        rig.model_mut().session.choose(|settings| settings.reduced_motion = is_reduced);
        rig.tap_text("d5f5d3d5c5e5f5d5d6d4");
        rig.until(|rig| rig.model().is_announcing());
        assert_eq!(marks(&rig, Sprite::Bar) > 0, !is_reduced);
        rig.settle();
        assert_eq!(marks(&rig, Sprite::Bar), 0);
    }
}

#[test]
fn the_last_capture_shows_its_path_and_what_it_took() {
    let mut rig = Rig::new(&[checkers_from("W:Wc2:Bd3,d5".parse().unwrap())]);
    rig.play("c2 e4 c6");
    assert_eq!((marks(&rig, Sprite::Taken), marks(&rig, Sprite::Bar)), (2, 4));
}

#[test]
fn a_disabled_button_says_why_when_it_is_pressed() {
    let mut rig = Rig::new(&[]);
    rig.ask(Intent::Undo);
    assert_eq!(rig.status(), "There is no move to undo.");

    rig.ask(Intent::Show(Kind::Checkers));
    rig.tap_text("c2d3");
    rig.until(|rig| rig.model().game().is_machines_turn());
    assert!(!rig.screen().stops().contains(&&Intent::Hint));
}

#[test]
fn an_arrow_at_its_end_is_disabled_and_says_why() {
    let mut rig = Rig::new(&[cross()]);
    rig.play("d5-f5");
    let today = rig.model().today();
    let levels = |strength| Intent::Open(Dialog::Levels { strength: Some(strength) });
    let last_step = Drill::Step(Course::Pegs, Course::Pegs.steps().len() - 1);
    let ends = [
        (Intent::LookBack(0), Intent::Viewer(Transport::Previous), "This is the start of the game."),
        (Intent::LookBack(1), Intent::Viewer(Transport::Last), "There are no more moves."),
        (Intent::Learn(Drill::Step(Course::Pegs, 0)), Intent::TurnStep(-1), "This is the first step."),
        (Intent::Learn(last_step), Intent::TurnStep(1), "This is the last step."),
        (Intent::Open(Dialog::Progress(today)), Intent::TurnMonth(1), "Those days are yet to come."),
        (levels(Strength::MIN), Intent::StepStrength(-1), "This is the lowest strength."),
        (levels(Strength::MAX), Intent::StepStrength(1), "This is the highest strength."),
    ];
    for (way, arrow, reason) in ends {
        if matches!(arrow, Intent::StepStrength(_)) {
            rig.ask(Intent::Show(Kind::Checkers));
        }
        rig.ask(way);
        rig.until(|rig| rig.screen().descendants().iter().any(|element| element.intent.as_ref() == Some(&arrow)));
        assert!(!rig.screen().stops().contains(&&arrow) && !rig.shows(&[reason]), "{arrow:?}");
        rig.ask(arrow);
        let screen = rig.screen();
        let front = screen.children.last().unwrap().descendants();
        let says = |element: &&Element| matches!(&element.content, Content::Text { text, .. } if text == reason);
        assert!(front.iter().any(says), "{reason}");
    }
}

#[test]
fn a_reason_lasts_no_longer_than_it_holds() {
    let mut rig = Rig::new(&[cross()]);
    rig.model_mut().session.alter(Game::make_practice);
    rig.play("d5-f5");
    rig.ask(Intent::LookBack(1));
    (0..2).for_each(|_| rig.model_mut().apply(Intent::Review));
    assert_eq!(rig.status(), "Reviewing the game…");
    rig.settle();
    assert_eq!(rig.model().remark, None);
}

#[test]
fn a_listed_move_looks_back_and_checkers_counts_in_pairs() {
    let mut rig = Rig::new(&[checkers_from("B:Wa2,g1:Ba7,g6".parse().unwrap())]);
    rig.settle();
    rig.play("a2-b3");
    let moves: Vec<String> = rig.model().game().moves().iter().map(ToString::to_string).collect();
    assert!(rig.shows(&["1.", &moves[0], "2.", "a2-b3", &moves[2]]), "{:?}", rig.texts());
    assert!(rig.screen().descendants().iter().any(|element| element.intent == Some(Intent::LookBack(2))));
    rig.ask(Intent::LookBack(2));
    assert_eq!((rig.status().as_str(), rig.model().game().moves().len()), ("Move 2 of 2: a2-b3.", 3));
}

#[test]
fn arrows_follow_the_rows_of_the_level_grid() {
    let mut rig = Rig::new(&[]);
    rig.ask(Intent::Open(Dialog::Levels { strength: None }));
    let levels = Kind::Peg.levels();
    rig.model_mut().focus = Some(Intent::Choose(levels[4]));
    for (key, place) in [(Key::ArrowDown, 8), (Key::ArrowUp, 3), (Key::ArrowLeft, 2), (Key::ArrowDown, 7)] {
        rig.tap(key);
        rig.settle();
        assert_eq!(rig.model().focus, Some(Intent::Choose(levels[place])));
    }
}

#[test]
fn a_banner_goes_with_its_screen() {
    let mut rig = Rig::new(&[]);
    rig.model_mut().post(Banner::Restored);
    (0..3).for_each(|_| rig.frame(0));
    assert_eq!(rig.model().banners.len(), 1);
    rig.ask(Intent::Show(Kind::Checkers));
    assert!(rig.model().banners.is_empty());
}

#[test]
fn a_hint_in_a_lost_position_offers_the_way_back_and_the_solution_plays_from_there() {
    let mut rig = Rig::new(&[cross()]);
    rig.model_mut().session.alter(Game::make_practice);
    rig.play("d4-d2");
    rig.ask(Intent::Hint);
    rig.until(|rig| rig.model().help.last_solvable.is_some());
    assert_eq!(rig.status(), "This can no longer be solved: at best 4 pegs are left. One jump ago it could.");
    assert!(rig.screen().stops().contains(&&Intent::GoBack(0)));
    rig.ask(Intent::GoBack(0));

    rig.ask(Intent::ShowSolution);
    assert!(rig.status().starts_with("The starting position. Next comes d5-"), "{}", rig.status());
    rig.tap(Key::End);
    rig.settle();
    assert!(rig.model().shown().is_won() && rig.model().game().moves().is_empty());
}

#[test]
fn records_and_history_turn_to_any_level_and_leave_the_game_alone() {
    let mut rig = Rig::new(&[cross()]);
    rig.play("d5f5 d3d5 c5e5 f5d5 d6d4");
    rig.ask(Intent::Choose(Level::Peg(peg::Level::Classic)));
    rig.play("d2-d4");
    for dialog in [Dialog::Records { expanded: None }, Dialog::PastGames { page: 0 }] {
        rig.ask(Intent::Open(dialog));
        rig.until(|rig| !rig.model().past.is_loading());
        let lists_a_game =
            |rig: &Rig| rig.screen().stops().iter().any(|stop| matches!(stop, Intent::Expand(_) | Intent::ViewPast(_)));
        rig.ask(Intent::Browse(Kind::Peg, Some(Level::Peg(peg::Level::Cross))));
        assert!(lists_a_game(&rig));
        rig.ask(Intent::Browse(Kind::Checkers, None));
        assert!(!lists_a_game(&rig));
    }
    assert_eq!((rig.model().game().kind(), rig.model().game().moves().len()), (Kind::Peg, 1));
}

#[test]
fn the_systems_theme_follows_the_system() {
    use crate::model::Scheme::{Dark, Light};
    let mut rig = Rig::new(&[]);
    rig.model_mut().system_is_light = true;
    assert_eq!(rig.model().scheme(), Dark);
    rig.ask(Intent::Set(Setting::Theme(solitaire_core::Theme::System)));
    assert_eq!(rig.model().scheme(), Light);
    rig.model_mut().system_is_light = false;
    assert_eq!(rig.model().scheme(), Dark);
}

#[test]
fn choosing_its_own_level_keeps_a_ranked_game_and_leads_out_of_practice() {
    let (mut rig, level) = (Rig::new(&[cross()]), Intent::Choose(Level::Peg(peg::Level::Cross)));
    rig.play("d5-f5");
    for intent in [level.clone(), Intent::Practise, Intent::Confirm] {
        rig.ask(intent);
    }
    assert!(rig.model().game().is_practice() && rig.model().game().moves().len() == 1);
    rig.ask(level);
    rig.ask(Intent::Confirm);
    assert!(rig.model().game().is_ranked() && rig.model().game().is_untouched());
}

#[test]
fn a_game_that_opens_ends_the_warning_about_one_that_did_not() {
    let mut rig = Rig::new(&[]);
    for (clipped, banners) in [(ClipboardResult::Failed, 1), (ClipboardResult::Pasted("d2-d4".into()), 0)] {
        rig.model_mut().hear_from_clipboard(clipped);
        rig.settle();
        assert_eq!(rig.model().banners.len(), banners);
    }
}
