//! What spares the player a click or a doubt: chains, reach, reasons, looking back, and the way to a solution.

use solitaire_assets::{Sprite, msg};
use solitaire_core::coach::Course;
use solitaire_core::{Game, Kind, Level, Name, Setup, peg};

use super::*;
use crate::view::{Content, Element};

fn cross() -> Game {
    Game::new(Setup::standard(Level::Peg(peg::Level::Cross)), Name::default())
}

#[test]
fn a_peg_that_can_jump_again_stays_in_hand_whether_or_not_it_is_picked_again() {
    for chain in ["b5", "d5-b5"] {
        let mut rig = Rig::new(&[cross()]);
        rig.play("d5-f5 d3-d5");
        assert_eq!(rig.status(), "Jump on with this peg, or choose another.");
        rig.play(chain);
        assert_eq!(rig.game().moves().len(), 3, "{chain}");
    }
}

#[test]
fn an_empty_hole_shows_the_pegs_that_can_reach_it() {
    let mut rig = Rig::new(&[]);
    rig.play("d4");
    assert_eq!(rig.status(), "d4 can be reached from d2, b4, f4 and d6. Choose the peg first.");
    assert_eq!(rig.count_of(Sprite::Hint), 4);
    rig.play("d2-d4 d2");
    assert_eq!(rig.status(), "No peg can jump into d2.");
}

#[test]
fn a_win_throws_confetti_unless_motion_is_reduced() {
    for is_reduced in [false, true] {
        let mut rig = Rig::new(&[cross()]);
        rig.model_mut().cx.session.change_settings(|settings| settings.reduced_motion = is_reduced);
        rig.tap_text("d5f5d3d5c5e5f5d5d6d4");
        rig.until(|rig| rig.is_announcing());
        assert_eq!(rig.count_of(Sprite::Bar) > 0, !is_reduced);
        rig.settle();
        assert_eq!(rig.count_of(Sprite::Bar), 0);
    }
}

#[test]
fn the_last_capture_shows_its_path_and_what_it_took() {
    let mut rig = Rig::new(&[checkers_from("W:Wc2:Bd3,d5".parse().unwrap())]);
    rig.play("c2 e4 c6");
    assert_eq!((rig.count_of(Sprite::Taken), rig.count_of(Sprite::Bar)), (2, 4));
}

#[test]
fn a_disabled_button_says_why_when_it_is_pressed() {
    let mut rig = Rig::new(&[]);
    rig.ask(PlayIntent::Undo);
    assert_eq!(rig.status(), "There is no move to undo.");

    rig.ask(Intent::Show(Kind::Checkers));
    rig.tap_text("c2d3");
    rig.until(|rig| rig.game().is_machines_turn());
    assert!(!rig.offers(PlayIntent::Hint));
}

#[test]
fn an_arrow_at_its_end_is_disabled_and_says_why() {
    let mut rig = Rig::new(&[cross()]);
    rig.play("d5-f5");
    let step = |index| {
        vec![Intent::Open(Page::Learn), LearnIntent::Exercise(ExerciseId::new(Course::Pegs, index).unwrap()).into()]
    };
    let strength = |by| {
        let steps = std::iter::repeat_n(LevelsIntent::StepStrength(by).into(), 30);
        let opening = [Intent::Show(Kind::Checkers), Intent::Open(Page::Levels)];
        // The last of them clears the reason that the steps have brought up.
        opening.into_iter().chain(steps).chain([Intent::DismissBanner(0)]).collect()
    };
    let ends: [(Vec<Intent>, Intent, &str); 7] = [
        (vec![PlayIntent::LookBack(0).into()], ReplayIntent::Previous.into(), "This is the start of the game."),
        (vec![ReplayIntent::Next.into()], ReplayIntent::Last.into(), "There are no more moves."),
        (step(0), ExerciseIntent::TurnStep(-1).into(), "This is the first step."),
        (step(Course::Pegs.steps().len() - 1), ExerciseIntent::TurnStep(1).into(), "This is the last step."),
        (
            vec![Intent::Open(Page::Learn), LearnIntent::Progress.into()],
            ProgressIntent::NextMonth.into(),
            "Those days are yet to come.",
        ),
        (strength(-1), LevelsIntent::StepStrength(-1).into(), "This is the lowest strength."),
        (strength(1), LevelsIntent::StepStrength(1).into(), "This is the highest strength."),
    ];
    for (way, arrow, reason) in ends {
        for intent in way {
            rig.ask(intent);
        }
        assert!(rig.screen().descendants().iter().any(|element| element.intent.as_ref() == Some(&arrow)));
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
    rig.confirm(PlayIntent::Practise);
    rig.play("d5-f5");
    rig.ask(PlayIntent::LookBack(1));
    rig.model_mut().apply(ReplayIntent::Review);
    rig.model_mut().apply(ReplayIntent::Review);
    assert_eq!(rig.status(), "Reviewing the game…");
    rig.settle();
    assert_ne!(rig.status(), "Reviewing the game…");
}

#[test]
fn a_listed_move_looks_back_and_checkers_counts_in_pairs() {
    let mut rig = Rig::new(&[checkers_from("B:Wa2,g1:Ba7,g6".parse().unwrap())]);
    rig.settle();
    rig.play("a2-b3");
    let moves: Vec<String> = rig.game().moves().iter().map(ToString::to_string).collect();
    assert!(rig.shows(&["1.", &moves[0], "2.", "a2-b3", &moves[2]]), "{:?}", rig.texts());
    assert!(rig.screen().descendants().iter().any(|element| element.intent == Some(PlayIntent::LookBack(2).into())));
    rig.ask(PlayIntent::LookBack(2));
    assert_eq!((rig.status().as_str(), rig.game().moves().len()), ("Move 2 of 2: a2-b3.", 3));
}

#[test]
fn arrows_follow_the_rows_of_the_level_grid() {
    let mut rig = Rig::new(&[]);
    rig.ask(Intent::Open(Page::Levels));
    rig.ask(LevelsIntent::More);
    let levels = ["classic", "cross", "triangle", "european", "plus", "fireplace", "pyramid", "arrow", "diamond"];
    let levels = levels.map(|name| name.parse().unwrap());
    rig.model_mut().cx.focus = Some(LevelsIntent::Level(levels[4]).into());
    for (key, place) in [(Key::ArrowDown, 8), (Key::ArrowUp, 3), (Key::ArrowLeft, 2), (Key::ArrowDown, 7)] {
        rig.tap(key);
        rig.settle();
        assert_eq!(rig.model().cx.focus, Some(LevelsIntent::Level(levels[place]).into()));
    }
}

#[test]
fn a_banner_goes_with_its_screen() {
    let mut rig = Rig::new(&[]);
    rig.model_mut().post(Banner::Note(msg!("restored")));
    (0..3).for_each(|_| rig.frame(0));
    assert_eq!(rig.model().cx.banners.all.len(), 1);
    rig.ask(Intent::Show(Kind::Checkers));
    assert!(rig.model().cx.banners.all.is_empty());
}

#[test]
fn a_hint_in_a_lost_position_offers_the_way_back_and_the_solution_plays_from_there() {
    let mut rig = Rig::new(&[cross()]);
    rig.confirm(PlayIntent::Practise);
    rig.play("d4-d2");
    rig.ask(PlayIntent::Hint);
    rig.until(|rig| rig.offers(PlayIntent::GoBack(0)));
    assert_eq!(rig.status(), "This can no longer be solved: at best 4 pegs are left. One jump ago it could.");
    rig.ask(PlayIntent::GoBack(0));

    rig.ask(PlayIntent::ShowSolution);
    assert!(rig.status().starts_with("The starting position. Next comes d5-"), "{}", rig.status());
    rig.tap(Key::End);
    rig.settle();
    assert!(rig.shown().is_won() && rig.game().moves().is_empty());
}

#[test]
fn records_and_history_turn_to_any_level_and_leave_the_game_alone() {
    let mut rig = Rig::new(&[cross()]);
    rig.play("d5f5 d3d5 c5e5 f5d5 d6d4");
    rig.choose(LevelsIntent::Level(Level::Peg(peg::Level::Classic)));
    rig.play("d2-d4");
    let cross = Level::Peg(peg::Level::Cross);
    rig.ask(Intent::Open(Page::Records));
    rig.ask(RecordsIntent::Level(cross));
    assert!(rig.offers(RecordsIntent::Expand(0)));
    rig.ask(RecordsIntent::Game(Kind::Checkers));
    assert!(!rig.offers(RecordsIntent::Expand(0)));
    rig.ask(Intent::Open(Page::History));
    rig.ask(HistoryIntent::Level(cross));
    assert!(rig.offers(HistoryIntent::Watch(0)));
    rig.ask(HistoryIntent::Game(Kind::Checkers));
    assert!(!rig.offers(HistoryIntent::Watch(0)));
    assert_eq!((rig.game().kind(), rig.game().moves().len()), (Kind::Peg, 1));
}

#[test]
fn the_systems_theme_follows_the_system() {
    use crate::view::theme::Scheme::{Dark, Light};
    let mut rig = Rig::new(&[]);
    rig.model_mut().set_system_is_light(true);
    assert_eq!(rig.model().scheme(), Dark);
    rig.set(Setting::Theme(solitaire_core::Theme::System));
    assert_eq!(rig.model().scheme(), Light);
    rig.model_mut().set_system_is_light(false);
    assert_eq!(rig.model().scheme(), Dark);
}

#[test]
fn choosing_its_own_level_keeps_a_ranked_game_and_leads_out_of_practice() {
    let mut rig = Rig::new(&[cross()]);
    let level = LevelsIntent::Level(Level::Peg(peg::Level::Cross));
    rig.play("d5-f5");
    rig.choose(level.clone());
    rig.confirm(PlayIntent::Practise);
    assert!(rig.game().is_practice() && rig.game().moves().len() == 1);
    rig.choose(level);
    rig.ask(Answer::Yes);
    assert!(rig.game().is_ranked() && rig.game().is_untouched());
}

#[test]
fn a_game_that_opens_ends_the_warning_about_one_that_did_not() {
    let mut rig = Rig::new(&[]);
    for (clipped, banners) in [(ClipboardResult::Failed, 1), (ClipboardResult::Pasted("d2-d4".into()), 0)] {
        rig.model_mut().hear_from_clipboard(clipped);
        rig.settle();
        assert_eq!(rig.model().cx.banners.all.len(), banners);
    }
}
