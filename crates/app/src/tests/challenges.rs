//! Challenges, goals and sweeps.

use solitaire_assets::Sprite;
use solitaire_core::coach::{self, Challenge};
use solitaire_core::{Control, peg};

use super::*;
use crate::activities::challenge::{ChallengeIntent, ChallengeScreen};
use crate::dialogs::challenges::{ChallengeList, ChallengesIntent};

/// c4-e4 and then e4-e2 is the one way to e2.
const THREE_PEGS: &str = "[PegPosition \".../.../......./..oo.../....o../.../...\"]";

fn open(rig: &mut Rig, id: u16) {
    rig.ask(Intent::Open(Page::Learn));
    rig.ask(LearnIntent::Challenges);
    rig.ask(ChallengesIntent::Play(id));
}

fn finish_at_par(rig: &mut Rig) {
    let route = coach::shortest_finish(rig.shown(), &Control::new()).unwrap().unwrap();
    rig.play(&written(&route.line));
}

fn stored_stars(rig: &Rig, id: u16) -> u8 {
    Challenge::new(id).unwrap().stars(&rig.stored().progress())
}

#[test]
fn par_earns_three_stars_and_leads_on_with_the_game_in_progress_untouched() {
    let mut rig = Rig::new(&[]);
    rig.play("d2-d4");
    open(&mut rig, 1);
    assert_eq!(rig.count_of(Sprite::Goal), 1);
    finish_at_par(&mut rig);
    assert!(rig.says("Par!") && rig.offers(ChallengeIntent::ParLine) && rig.offers(ChallengeIntent::Restart));
    assert_eq!(stored_stars(&rig, 1), 3);
    rig.ask(ChallengeIntent::Next);
    assert_eq!(Challenge::of(rig.shown().setup()), Challenge::new(2));
    rig.ask(Intent::Close);
    assert!(rig.is_on::<ChallengeList>() && rig.says("Play challenge 2"));
    assert!(rig.game().is_ranked() && written(rig.game().moves()) == "d2-d4");
}

#[test]
fn a_hint_allows_one_star_for_that_attempt_alone() {
    let mut rig = Rig::new(&[]);
    open(&mut rig, 1);
    rig.ask(ChallengeIntent::Hint);
    assert_eq!(rig.count_of(Sprite::Hint), 1);
    rig.ask(Intent::Close);
    rig.ask(ChallengesIntent::Continue);
    finish_at_par(&mut rig);
    assert_eq!(stored_stars(&rig, 1), 1);
    rig.ask(ChallengeIntent::Restart);
    finish_at_par(&mut rig);
    assert_eq!(stored_stars(&rig, 1), 3);
}

#[test]
fn an_attempt_outlasts_a_reload_and_another_challenge() {
    let mut rig = Rig::new(&[]);
    open(&mut rig, 40);
    let jump = rig.shown().legal_moves()[0];
    rig.ask(Intent::Move(jump));
    let mut rig = rig.reloaded();
    assert!(rig.is_on::<ChallengeScreen>() && rig.shown().moves() == [jump]);
    rig.ask(ChallengeIntent::Next);
    rig.ask(Intent::Close);
    rig.ask(ChallengesIntent::Play(40));
    assert_eq!(rig.shown().moves(), [jump]);
}

#[test]
fn the_par_line_plays_itself_and_is_help_unless_the_goal_was_reached() {
    let mut rig = Rig::new(&[]);
    rig.paste(&format!("{THREE_PEGS} [Goal \"e2\"]"));
    rig.play("c4-e4 e3-e5");
    assert!(rig.says("not the goal"));
    rig.ask(ChallengeIntent::ParLine);
    rig.until(|rig| rig.shown().is_won());
    assert_eq!((written(rig.shown().moves()).as_str(), rig.count_of(Sprite::Goal)), ("c4-e4 e4-e2", 1));
    rig.ask(Intent::Close);
    rig.ask(ChallengeIntent::Undo);
    rig.play("e4-e2");
    assert!(rig.says("with help"));
}

#[test]
fn a_challenge_from_a_ranked_games_position_withholds_its_par_and_asks_before_its_line() {
    let mut rig = Rig::new(&[]);
    rig.choose(LevelsIntent::Level(peg::Level::Cross.into()));
    rig.play("d5-d7");
    rig.paste(&format!("[PegPosition \"{}\"] [Goal \"d4\"]", rig.game().position()));
    rig.frame(1000);
    rig.frame(1000);
    assert!(rig.is_on::<ChallengeScreen>() && !rig.says("cannot be reached"));
    rig.ask(ChallengeIntent::ParLine);
    assert!(rig.is_asking() && rig.game().is_ranked());
}

#[test]
fn each_linked_challenge_keeps_its_own_attempt() {
    let mut rig = Rig::new(&[]);
    let links = ["e2", "e5"].map(|goal| format!("{THREE_PEGS} [Goal \"{goal}\"]"));
    for link in &links {
        rig.paste(link);
        rig.play("c4-e4");
        rig.ask(Intent::Close);
    }
    rig.paste(&links[0]);
    assert_eq!(written(rig.shown().moves()), "c4-e4");
}

#[test]
fn a_hint_leads_back_to_where_the_goal_was_lost() {
    let mut rig = Rig::new(&[]);
    rig.paste("[Level \"cross\"] [Goal \"d4\"]");
    rig.play("d5-d7");
    rig.ask(ChallengeIntent::Hint);
    assert!(rig.says("The last jump lost the goal.") && rig.offers(ChallengeIntent::GoBack(0)), "{:?}", rig.texts());
    rig.ask(ChallengeIntent::GoBack(0));
    while !rig.shown().is_over() {
        rig.ask(ChallengeIntent::Hint);
        rig.ask(ChallengeIntent::Hint);
        let hinted = rig.shown().legal_moves().into_iter().find(|jump| rig.status().contains(&jump.to_string()));
        rig.ask(Intent::Move(hinted.unwrap()));
    }
    assert_eq!((rig.shown().is_won(), rig.shown().sweeps()), (true, 5));
}

#[test]
fn the_editor_shows_a_goals_par_and_its_link_opens_the_challenge() {
    let mut rig = Rig::new(&[]);
    rig.choose(LevelsIntent::Level(peg::Level::Triangle.into()));
    rig.choose(LevelsIntent::SetUp);
    rig.ask(EditorIntent::Take(Tool::Goal));
    rig.play("a4");
    rig.until(|rig| rig.says("The goal cannot be reached."));
    assert!(!rig.offers(EditorIntent::Play));
    rig.play("a4 a5");
    rig.until(|rig| rig.says("Par is 10 sweeps."));
    let link = rig.copied(Intent::Copy(Copied::Link));
    assert!(link.contains("[Par \"10\"]"), "{link}");

    let mut other = Rig::new(&[]);
    other.play("d2-d4");
    // A par that the sender has changed is not believed.
    other.paste(&link.replace("[Par \"10\"]", "[Par \"3\"]"));
    other.until(|rig| rig.shows(&["Par", "10"]));
    assert!(other.is_on::<ChallengeScreen>() && other.game().moves().len() == 1);
}

#[test]
fn the_end_of_an_ordinary_game_compares_its_sweeps_and_the_list_groups_them() {
    let mut rig = Rig::new(&[]);
    rig.paste(THREE_PEGS);
    rig.play("c4-e4 e3-e5");
    rig.until(|rig| rig.shows(&["Sweeps", "2 · fewest possible 1"]));
    rig.ask(PlayIntent::Restart);
    rig.play("c4-e4 e4-e2");
    assert!(rig.shows(&["1.", "c4-e4", "-e2"]), "{:?}", rig.texts());
}

#[test]
fn a_newcomer_sees_four_levels_and_the_rest_on_asking() {
    let mut rig = Rig::new(&[]);
    let diamond = LevelsIntent::Level(peg::Level::Diamond.into());
    rig.ask(Intent::Open(Page::Levels));
    assert!(rig.offers(LevelsIntent::Level(peg::Level::Triangle.into())) && !rig.offers(diamond.clone()));
    rig.ask(LevelsIntent::More);
    assert!(rig.offers(diamond.clone()) && rig.offers(LevelsIntent::DailyPuzzle));
    rig.ask(diamond.clone());
    rig.ask(Intent::Open(Page::Levels));
    assert!(rig.offers(diamond));
}
