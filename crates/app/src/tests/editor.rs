//! Setting up a position, copying and pasting.

use solitaire_core::checkers::Side;
use solitaire_core::{Kind, Level, Opponent, checkers};

use super::*;

#[test]
fn a_click_chooses_the_starting_hole_and_holes_and_pegs_come_and_go() {
    let mut rig = Rig::new(&[]);
    rig.choose(LevelsIntent::SetUp);
    rig.point_at("c1".parse().unwrap());
    rig.click();
    rig.settle();
    assert_eq!(rig.copied(Intent::Copy(Copied::Position)), "ooo/ooo/ooooooo/ooooooo/ooooooo/ooo/.oo");

    rig.ask(EditorIntent::Clear);
    assert!(rig.status().starts_with("Not possible: "));
    rig.tap_chord("c");
    rig.frame(0);
    assert_eq!(rig.status(), "First set up a possible position that has a move.");
    rig.ask(EditorIntent::Take(Tool::Hole));
    rig.play("a1 b1 g4");
    rig.ask(EditorIntent::Take(Tool::Peg));
    rig.play("a1 b1 d4 d4 g4");
    rig.until(|rig| rig.status().starts_with("The best finish from here is one peg."));
    rig.ask(EditorIntent::Play);
    assert_eq!(rig.game().position().to_string(), "##...##/##...##/......./......#/......./##...##/oo...##");
    rig.play("a1-c1");
    assert!(rig.is_announcing());
}

#[test]
fn a_checkers_draft_says_why_it_is_impossible_and_is_analysed_with_either_side_to_move() {
    let mut rig = Rig::new(&[]);
    rig.ask(Intent::Show(Kind::Checkers));
    rig.choose(LevelsIntent::SetUp);
    rig.ask(EditorIntent::Clear);
    rig.play("c7");
    assert!(rig.status().starts_with("Not possible: ") && rig.status().contains("c7"), "{}", rig.status());
    rig.play("c7 c2");
    rig.ask(EditorIntent::Take(Tool::BlackKing));
    rig.play("f6");
    rig.ask(EditorIntent::Turn(Side::Black));
    rig.ask(EditorIntent::Analyse);
    assert_eq!(rig.shown().position().to_string(), "B:Wc2:BKf6");
    assert!(rig.game().is_untouched());
}

#[test]
fn what_is_copied_can_be_pasted() {
    let (mut rig, mut other) = (Rig::new(&[]), Rig::new(&[]));
    rig.choose(LevelsIntent::Puzzle { pegs: 14 });
    rig.play(&rig.game().legal_moves()[0].to_string());
    other.paste(&rig.copied(Intent::Copy(Copied::Position)));
    assert_eq!(other.game().position(), rig.game().position());
    other.paste(&rig.copied(Intent::Copy(Copied::Game)));
    other.ask(ReplayIntent::Last);
    assert_eq!(other.shown().moves(), rig.game().moves());
}

/// Red captures the only black man, and wins.
const TWO_PIECES: &str = "W:Wc3:Bd4";
const HARD: Level = Level::Checkers(checkers::Level::Hard);

fn on_checkers(choice: LevelsIntent) -> Rig {
    let mut rig = Rig::new(&[]);
    rig.ask(Intent::Show(Kind::Checkers));
    rig.choose(choice);
    rig
}

fn set_up_two_pieces(rig: &mut Rig) {
    rig.choose(LevelsIntent::SetUp);
    rig.ask(EditorIntent::Clear);
    rig.play("c3");
    rig.ask(EditorIntent::Take(Tool::BlackMan));
    rig.play("d4");
}

#[test]
fn restart_gives_the_set_up_position_and_its_end_offers_it_again() {
    let mut rig = on_checkers(LevelsIntent::Level(Level::Checkers(checkers::Level::Beginner)));
    let position = "W:Wa1,c1:Be7,g7";
    rig.paste(position);
    rig.play("a1-b2");
    rig.confirm(PlayIntent::Restart);
    assert_eq!(rig.game().position().to_string(), position);

    rig.paste(TWO_PIECES);
    rig.play("c3xe5");
    assert!(rig.is_announcing() && rig.offers(PlayIntent::Restart));
    rig.ask(PlayIntent::Restart);
    assert_eq!(rig.game().position().to_string(), TWO_PIECES);
}

#[test]
fn the_draft_is_there_until_it_is_cleared() {
    let mut rig = on_checkers(LevelsIntent::Level(Level::Checkers(checkers::Level::Beginner)));
    rig.play("c2-d3");
    set_up_two_pieces(&mut rig);
    let draft = |rig: &mut Rig| {
        assert!(rig.is_on::<Editor>());
        rig.copied(Intent::Copy(Copied::Position))
    };

    rig.ask(EditorIntent::Analyse);
    rig.ask(Intent::Close);
    assert_eq!(draft(&mut rig), TWO_PIECES);
    rig.ask(Intent::Back);
    assert!(rig.is_on::<LiveGame>());
    rig.choose(LevelsIntent::SetUp);
    assert_eq!(draft(&mut rig), TWO_PIECES);
    rig.ask(EditorIntent::Play);
    rig.ask(Answer::Resign);
    assert!(rig.is_announcing());
    rig.ask(Intent::Back);
    assert_eq!(draft(&mut rig), TWO_PIECES);

    rig.ask(EditorIntent::Clear);
    rig.ask(Intent::Close);
    rig.choose(LevelsIntent::SetUp);
    assert_ne!(draft(&mut rig), TWO_PIECES);
}

#[test]
fn choosing_the_opponent_of_a_set_up_game_begins_a_standard_one() {
    let mut rig = on_checkers(LevelsIntent::Level(HARD));
    rig.paste(TWO_PIECES);
    rig.choose(LevelsIntent::Level(HARD));
    assert!(rig.game().is_ranked() && rig.game().setup().level() == Some(HARD));
}

#[test]
fn a_position_of_the_players_own_keeps_the_opponent() {
    let adaptive = Opponent::Adaptive(Rig::new(&[]).model().session().adaptive_strength());
    for opponent in [adaptive, Opponent::Friend] {
        for is_pasted in [false, true] {
            let mut rig = on_checkers(LevelsIntent::Opponent(opponent));
            if is_pasted {
                rig.paste(TWO_PIECES);
            } else {
                set_up_two_pieces(&mut rig);
                rig.ask(EditorIntent::Play);
            }
            rig.play("c3xe5");
            rig.ask(PlayIntent::NextGame);
            let next = rig.game().setup();
            assert_eq!((next.opponent(), next.has_usual_start()), (Some(opponent), true));
        }
    }
}

#[test]
fn a_win_from_a_set_up_counts_for_no_level() {
    let mut rig = on_checkers(LevelsIntent::Level(HARD));
    rig.paste(TWO_PIECES);
    rig.play("c3xe5");
    assert!(rig.is_announcing() && !rig.offers(PlayIntent::NextLevel));
    rig.ask(Intent::Open(Page::History));
    assert!(rig.offers(HistoryIntent::Watch(0)) && !rig.offers(HistoryIntent::Level(HARD)), "{:?}", rig.texts());
}

#[test]
fn a_shape_without_pegs_is_a_draft_too() {
    let mut rig = Rig::new(&[]);
    rig.choose(LevelsIntent::SetUp);
    rig.ask(EditorIntent::Clear);
    rig.ask(EditorIntent::Take(Tool::Hole));
    rig.play("a1");
    let shape = rig.model().geometry();
    rig.ask(Intent::Close);
    rig.choose(LevelsIntent::SetUp);
    assert_eq!(rig.model().geometry(), shape);
}
