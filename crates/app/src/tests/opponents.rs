//! Strengths, the adaptive level, resigning, and two people at one board.

use solitaire_core::checkers::{Level, Strength};
use solitaire_core::{Game, Name, Opponent, Settings};

use super::*;

fn against(opponent: Opponent) -> Rig {
    let mut rig = Rig::new(&[Settings::new(Name::default()).new_game_against(opponent)]);
    rig.rename(NameField::Player, "Ana");
    rig
}

fn moves(game: &Game) -> Vec<String> {
    game.moves().iter().map(ToString::to_string).collect()
}

#[test]
fn restart_offers_resigning_and_the_loss_offers_the_adaptive_level_which_follows_the_results() {
    let mut rig = against(Opponent::Level(Level::Beginner));
    rig.play("c2-d3");
    rig.ask(PlayIntent::Restart);
    rig.ask(Answer::Resign);
    assert!(rig.shows(&["The machine wins", "You resigned."]) && rig.shows(&["Try the adaptive level"]));
    assert_eq!(rig.stored().past_games(solitaire_core::Kind::Checkers).count(), 1);

    rig.ask(PlayIntent::TryAdaptive);
    assert!(rig.shows(&["Adaptive (8)"]));
    rig.play("c2-d3");
    rig.ask(PlayIntent::Restart);
    assert!(rig.texts().iter().any(|text| text.contains("counts as a loss")));
    rig.ask(Answer::Yes);
    assert!(rig.shows(&["Adaptive (4)"]));

    rig.ask(Intent::Open(Page::Levels));
    (0..5).for_each(|_| rig.ask(LevelsIntent::StepStrength(-1)));
    assert!(rig.offers(LevelsIntent::Opponent(Opponent::Strength(Strength::MIN))));
}

#[test]
fn two_people_have_names_turns_a_turned_board_a_draw_and_a_score() {
    let mut rig = against(Opponent::Friend);
    rig.ask(Intent::Edit(TextField::Name(NameField::Black)));
    rig.type_name("Luis");
    rig.tap(Key::Enter);
    rig.play("c2-d3");
    assert_eq!((rig.status().as_str(), rig.game().player().as_str()), ("Black (Luis) to move.", "Ana"));

    rig.ask(PlayIntent::TurnBoard);
    // Where a6 and b5 now are.
    for cell in ["g2", "f3"] {
        rig.point_at(cell.parse().unwrap());
        rig.click();
    }
    rig.settle();
    assert_eq!(moves(rig.game()), ["c2-d3", "a6-b5"]);
    rig.ask(PlayIntent::Undo);
    assert_eq!(moves(rig.game()), ["c2-d3"]);

    rig.ask(PlayIntent::Resign);
    rig.ask(Answer::Yes);
    assert!(rig.shows(&["Red wins!", "Black resigned.", "Score 1 – 0"]), "{:?}", rig.texts());
    rig.ask(PlayIntent::NextGame);
    rig.play("c2-d3");
    rig.ask(PlayIntent::Draw);
    rig.ask(Answer::Yes);
    assert!(rig.shows(&["Score 1 – 0, 1 drawn"]));
}

/// Black resigns after Red's first move.
fn let_red_win(rig: &mut Rig) {
    rig.play("c2-d3");
    rig.confirm(PlayIntent::Resign);
}

#[test]
fn blacks_field_names_the_next_game_and_leaves_the_ended_one_alone() {
    let mut rig = against(Opponent::Friend);
    rig.rename(NameField::Black, "Luis");
    let_red_win(&mut rig);
    rig.rename(NameField::Black, "Marta");
    assert_eq!(rig.game().second_player().unwrap().as_str(), "Luis");
    rig.ask(PlayIntent::NextGame);
    assert_eq!(rig.game().second_player().unwrap().as_str(), "Marta");
}

#[test]
fn the_score_belongs_to_the_pair_of_names() {
    let mut rig = against(Opponent::Friend);
    rig.rename(NameField::Black, "Luis");
    let_red_win(&mut rig);
    rig.ask(PlayIntent::NextGame);
    rig.rename(NameField::Black, "Luisa");
    assert!(rig.shows(&["Score 0 – 0"]), "{:?}", rig.texts());
    rig.rename(NameField::Black, "Luis");
    assert!(rig.shows(&["Score 1 – 0"]), "{:?}", rig.texts());
    let_red_win(&mut rig);
    let against_luis = rig.copied(Intent::Copy(Copied::Game));

    rig.ask(PlayIntent::NextGame);
    rig.rename(NameField::Black, "Marta");
    let_red_win(&mut rig);
    rig.paste(&against_luis);
    rig.ask(ReplayIntent::TryAgain);
    let_red_win(&mut rig);
    rig.ask(PlayIntent::NextGame);
    assert_eq!(rig.game().second_player().unwrap().as_str(), "Marta");
    assert!(rig.shows(&["Score 1 – 0"]), "{:?}", rig.texts());

    let mut rig = rig.reloaded();
    rig.rename(NameField::Black, "Luis");
    assert!(rig.shows(&["Score 2 – 0"]), "{:?}", rig.texts());
}

#[test]
fn practice_against_the_machine_offers_resigning() {
    let mut rig = against(Opponent::Level(Level::Beginner));
    rig.play("c2-d3");
    rig.confirm(PlayIntent::Practise);
    assert!(rig.game().is_practice() && rig.offers(PlayIntent::Resign));
}
