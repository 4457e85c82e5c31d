//! A game that counts gets no help until the player has agreed that it stops counting.

use solitaire_core::checkers::Level;
use solitaire_core::{Name, Opponent, Settings, format};

use super::*;

fn under_way(opponent: Opponent) -> Rig {
    let mut rig = Rig::new(&[Settings::new(Name::truncated("Ana")).new_game_against(opponent)]);
    rig.play("c2-d3");
    rig
}

fn adaptive() -> Opponent {
    Opponent::Adaptive(Rig::new(&[]).model().session().adaptive_strength())
}

#[test]
fn a_hint_asks_first_and_the_end_says_that_the_game_did_not_count() {
    for opponent in [adaptive(), Opponent::Friend, Opponent::Level(Level::Beginner)] {
        let mut rig = under_way(opponent);
        rig.ask(PlayIntent::Hint);
        assert!(rig.is_asking(), "{opponent:?}");
        rig.ask(Intent::Back);
        assert!(!rig.game().is_practice());

        rig.confirm(PlayIntent::Hint);
        assert!(rig.game().is_practice() && rig.status().starts_with("Hint"));
        rig.confirm(PlayIntent::Resign);
        assert!(rig.says("practice") && !rig.says("Score") && !rig.says("Now at"), "{:?}", rig.texts());
    }
}

#[test]
fn a_hint_and_a_restart_cost_what_leaving_does() {
    let strengths = [false, true].map(|takes_hint| {
        let mut rig = under_way(adaptive());
        if takes_hint {
            rig.confirm(PlayIntent::Hint);
        }
        rig.confirm(PlayIntent::Restart);
        rig.model().session().adaptive_strength().get()
    });
    assert_eq!(strengths, [4, 4]);
}

#[test]
fn analysing_the_ranked_game_through_the_editor_asks_first() {
    let mut rig = Rig::new(&[]);
    rig.play("d2-d4");
    rig.choose(LevelsIntent::SetUp);
    rig.ask(EditorIntent::Analyse);
    assert!(rig.is_asking() && rig.game().is_ranked());
    rig.ask(Answer::Yes);
    assert!(rig.is_on::<AnalysisBoard>() && rig.game().is_practice());
}

#[test]
fn reviewing_or_analysing_a_copy_of_its_moves_asks_first() {
    let copies: [fn(&mut Rig); 4] = [
        |rig| rig.paste("d2-d4 d5-d3"),
        |rig| rig.paste("d2-d4 d5-d3 b4-d4"),
        |rig| rig.drop_file("peg.save", format::save::encode(rig.game())),
        |rig| rig.ask(PlayIntent::LookBack(1)),
    ];
    for open_copy in copies {
        for help in [ReplayIntent::Review, ReplayIntent::Analyse] {
            let mut rig = Rig::new(&[]);
            rig.play("d2-d4 d5-d3");
            open_copy(&mut rig);
            rig.ask(help);
            assert!(rig.is_asking());
            rig.ask(Intent::Back);
            assert!(rig.game().is_ranked() && rig.model().title().starts_with("Replay"));
        }
    }
}

#[test]
fn learning_and_other_games_stay_free() {
    let mut rig = Rig::new(&[]);
    rig.play("d2-d4");
    rig.paste("d6-d4 b5-d5");
    rig.ask(ReplayIntent::Review);
    assert!(rig.model().title().starts_with("Review"));
    rig.ask(Intent::Open(Page::Learn));
    rig.ask(LearnIntent::Problem);
    rig.ask(ProblemIntent::Hint);
    assert!(rig.status().starts_with("Hint") && rig.game().is_ranked());
}

#[test]
fn another_capture_rule_is_no_way_around_the_question() {
    let mut rig = under_way(Opponent::Level(Level::Beginner));
    rig.set(Setting::OptionalCapture);
    rig.choose(LevelsIntent::SetUp);
    rig.ask(EditorIntent::Analyse);
    assert!(rig.is_asking());
}
