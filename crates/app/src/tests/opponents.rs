//! Strengths, the adaptive level, resigning, and two people at one board.

use solitaire_core::checkers::{Level, Side, Strength};
use solitaire_core::{Game, Name, Opponent, Settings};

use super::rig::Rig;
use crate::input::Key;
use crate::model::{Dialog, Intent};

fn against(opponent: Opponent) -> Rig {
    Rig::new(&[Settings::new(Name::truncated("Ana")).new_game_against(opponent)])
}

fn moves(game: &Game) -> Vec<String> {
    game.moves().iter().map(ToString::to_string).collect()
}

#[test]
fn restart_offers_resigning_and_the_loss_offers_the_adaptive_level_which_follows_the_results() {
    let mut rig = against(Opponent::Level(Level::Beginner));
    rig.play("c2-d3");
    [Intent::Restart, Intent::Resign].into_iter().for_each(|intent| rig.ask(intent));
    assert!(rig.shows(&["The machine wins", "You resigned."]) && rig.shows(&["Try the adaptive level"]));
    assert_eq!(rig.stored().past_games(solitaire_core::Kind::Checkers).count(), 1);

    rig.ask(Intent::Oppose(Opponent::Adaptive(rig.model().settings().adaptive_strength())));
    assert!(rig.shows(&["Adaptive (8)"]));
    rig.play("c2-d3");
    rig.ask(Intent::Restart);
    assert!(rig.texts().iter().any(|text| text.contains("counts as a loss")));
    rig.ask(Intent::Confirm);
    assert!(rig.shows(&["Adaptive (4)"]));

    rig.ask(Intent::Open(Dialog::Levels { strength: None }));
    (0..5).for_each(|_| rig.ask(Intent::StepStrength(-1)));
    assert!(rig.screen().stops().contains(&&Intent::Oppose(Opponent::Strength(Strength::MIN))));
}

#[test]
fn two_people_have_names_turns_a_turned_board_a_draw_and_a_score() {
    let mut rig = against(Opponent::Friend);
    rig.ask(Intent::EditName(Side::Black));
    rig.type_name("Luis");
    rig.tap(Key::Enter);
    rig.play("c2-d3");
    assert_eq!((rig.status().as_str(), rig.model().game().player().as_str()), ("Black (Luis) to move.", "Ana"));

    rig.ask(Intent::TurnBoard);
    // Where a6 and b5 now are.
    for cell in ["g2", "f3"] {
        rig.point_at(cell.parse().unwrap());
        rig.click();
    }
    rig.settle();
    assert_eq!(moves(rig.model().game()), ["c2-d3", "a6-b5"]);
    rig.ask(Intent::Undo);
    assert_eq!(moves(rig.model().game()), ["c2-d3"]);

    [Intent::Resign, Intent::Confirm].into_iter().for_each(|intent| rig.ask(intent));
    assert!(rig.shows(&["Red wins!", "Black resigned.", "Score 1 – 0"]), "{:?}", rig.texts());
    rig.ask(Intent::NextGame);
    rig.play("c2-d3");
    [Intent::Draw, Intent::Confirm].into_iter().for_each(|intent| rig.ask(intent));
    assert!(rig.shows(&["Score 1 – 0, 1 drawn"]));
}
