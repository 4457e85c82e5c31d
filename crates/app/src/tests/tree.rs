//! The analysis board's tree.

use solitaire_core::tree::{Fork, Place};

use super::viewer::open;
use super::*;
use crate::view::Role;

/// The moves of the game that would be shared, on one line.
fn shared(rig: &mut Rig) -> String {
    rig.copied(Intent::Copy(Copied::Game)).split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

fn comment(rig: &mut Rig, words: &str) {
    rig.ask(Intent::Edit(TextField::Comment));
    rig.ask(Intent::Comment(words.to_owned()));
    rig.tap(Key::Enter);
    rig.settle();
}

/// The board of a short game, in a branch that replaces Black's move.
fn in_a_branch() -> Rig {
    let mut rig = Rig::new(&[]);
    open(&mut rig, "game.txt", "c2-d3 a6-b5 a2-b3");
    rig.ask(ReplayIntent::GoTo(1));
    rig.play("g6-f5 g2-f3");
    rig
}

#[test]
fn a_new_move_makes_a_branch_that_is_listed_commented_promoted_and_deleted() {
    let mut rig = in_a_branch();
    comment(&mut rig, "my {own} idea ");
    assert_eq!(rig.model().text_of(TextField::Comment), "my {own} idea ");
    let listed = ["1.", "c2-d3", "a6-b5", "1…", "g6-f5", "2.", "g2-f3", "my (own) idea", "2.", "a2-b3"];
    assert!(rig.shows(&listed), "{:?}", rig.texts());
    rig.ask(AnalysisIntent::Promote);
    assert_eq!(shared(&mut rig), "1. c2-d3 g6-f5 (1... a6-b5 2. a2-b3) 2. g2-f3 {my (own) idea} *");
    assert!(!rig.offers(AnalysisIntent::Promote));

    for key in [Key::ArrowLeft, Key::ArrowDown] {
        rig.tap(key);
    }
    rig.settle();
    assert_eq!((written(rig.shown().moves()).as_str(), rig.model().text_of(TextField::Comment)), ("c2-d3 a6-b5", ""));
    rig.confirm(AnalysisIntent::Delete);
    assert_eq!(shared(&mut rig), "1. c2-d3 g6-f5 2. g2-f3 {my (own) idea} *");
}

#[test]
fn the_tree_outlasts_a_reload_and_closing_the_board() {
    let mut rig = in_a_branch();
    comment(&mut rig, "sharp");
    rig.ask(AnalysisIntent::First);
    let tree = "1. c2-d3 a6-b5 (1... g6-f5 2. g2-f3 {sharp}) 2. a2-b3 *";
    let mut rig = rig.reloaded();
    rig.ask(AnalysisIntent::Last);
    assert_eq!((shared(&mut rig).as_str(), rig.model().text_of(TextField::Comment)), (tree, "sharp"));

    rig.ask(Intent::Show(rig.game().kind()));
    let mut rig = rig.reloaded();
    open(&mut rig, "again.txt", "c2-d3 a6-b5 a2-b3");
    rig.ask(ReplayIntent::Analyse);
    assert_eq!(shared(&mut rig), tree);
}

#[test]
fn a_link_opens_on_its_tree_and_a_game_with_only_comments_says_where_they_are() {
    let link = in_a_branch().copied(Intent::Copy(Copied::Link));
    let mut rig = Rig::new(&[]);
    rig.paste(&link);
    rig.ask(AnalysisIntent::GoTo(Place { forks: vec![Fork { after: 1, index: 0 }], moves: 3 }));
    assert_eq!(written(rig.shown().moves()), "c2-d3 g6-f5 g2-f3");

    rig.paste("d2-d4! {the only start} d5-d3 $4");
    assert!(rig.is_on::<Replay>() && rig.says("Analyse shows them"));
    rig.ask(ReplayIntent::Analyse);
    assert!(rig.shows(&["1.", "d2-d4", "!", "the only start", "2.", "d5-d3", "??"]), "{:?}", rig.texts());
}

#[test]
fn variations_on_a_game_that_counts_do_not_open_by_themselves() {
    let mut rig = Rig::new(&[]);
    rig.play("d2-d4");
    rig.paste("d2-d4 d5-d3 (b3-d3)");
    assert!(rig.is_on::<Replay>() && rig.game().is_ranked());
}

#[test]
fn a_full_tree_lists_the_moves_near_the_current_one_and_refuses_more() {
    let mut rig = Rig::new(&[]);
    rig.paste(&format!("[Level \"cross\"] 1. d5-b5 {}*", "(1. d5-f5) ".repeat(10_000)));
    rig.ask(AnalysisIntent::GoTo(Place { forks: vec![Fork { after: 0, index: 9000 }], moves: 1 }));
    let screen = rig.screen();
    let listed: Vec<_> = screen.descendants().into_iter().filter(|element| element.role == Role::ListItem).collect();
    assert_eq!((listed.len(), listed.iter().filter(|item| item.is_revealed).count()), (450, 1));
    rig.play("d3-d5");
    assert!(rig.status().starts_with("The branches are full") && rig.shown().moves().len() == 1, "{}", rig.status());
}

#[test]
fn the_open_screens_are_stored_after_an_intent_and_not_in_every_frame() {
    let mut rig = in_a_branch();
    rig.model_mut().cx.session.keep("screens", None);
    rig.frame(100);
    assert_eq!(rig.model().session().kept("screens"), None);
    rig.ask(AnalysisIntent::Previous);
    assert!(rig.model().session().kept("screens").is_some());
}
