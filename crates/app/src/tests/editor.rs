//! Setting up a position, copying and pasting.

use solitaire_core::checkers::Side;
use solitaire_core::{Kind, Piece};

use super::rig::Rig;
use crate::model::{ClipboardRequest, Copied, Edit, Intent, Puzzle, Tool};

fn copied(rig: &mut Rig, what: Copied) -> String {
    rig.model_mut().apply(Intent::Copy(what));
    let Some(ClipboardRequest::Copy { text, .. }) = rig.model_mut().clip.take() else { panic!("nothing was copied") };
    text
}

fn paste(rig: &mut Rig, text: String) {
    rig.model_mut().hear_from_clipboard(crate::model::ClipboardResult::Pasted(text));
    rig.settle();
}

#[test]
fn a_click_chooses_the_starting_hole_and_holes_and_pegs_come_and_go() {
    let mut rig = Rig::new(&[]);
    rig.ask(Intent::Edit(Edit::Begin));
    rig.point_at("c1".parse().unwrap());
    rig.click();
    rig.settle();
    assert_eq!(copied(&mut rig, Copied::Position), "ooo/ooo/ooooooo/ooooooo/ooooooo/ooo/.oo");

    rig.ask(Intent::Edit(Edit::Clear));
    assert!(rig.status().starts_with("Not possible: "));
    rig.tap_chord("c");
    rig.frame(0);
    assert_eq!(rig.status(), "First set up a possible position that has a move.");
    rig.ask(Intent::Edit(Edit::Take(Tool::Hole)));
    rig.play("a1 b1 g4");
    rig.ask(Intent::Edit(Edit::Take(Tool::Put(Piece::Peg))));
    rig.play("a1 b1 d4 d4 g4");
    rig.until(|rig| rig.status().starts_with("The best finish from here is one peg."));
    rig.ask(Intent::Edit(Edit::Play));
    assert_eq!(rig.model().game().position().to_string(), "##...##/##...##/......./......#/......./##...##/oo...##");
    rig.play("a1-c1");
    assert!(rig.model().is_announcing());
}

#[test]
fn a_checkers_draft_says_why_it_is_impossible_and_is_analysed_with_either_side_to_move() {
    let mut rig = Rig::new(&[]);
    [Intent::Show(Kind::Checkers), Intent::Edit(Edit::Begin), Intent::Edit(Edit::Clear)]
        .into_iter()
        .for_each(|it| rig.ask(it));
    rig.play("c7");
    assert!(rig.status().starts_with("Not possible: ") && rig.status().contains("c7"), "{}", rig.status());
    rig.play("c7 c2");
    rig.ask(Intent::Edit(Edit::Take(Tool::Put(Piece::King(Side::Black)))));
    rig.play("f6");
    [Edit::Turn(Side::Black), Edit::Analyse].into_iter().for_each(|edit| rig.ask(Intent::Edit(edit)));
    assert_eq!(rig.model().branch().unwrap().game.position().to_string(), "B:Wc2:BKf6");
    assert!(rig.model().game().is_untouched());
}

#[test]
fn what_is_copied_can_be_pasted_and_a_daily_result_has_no_move() {
    let (mut rig, mut other) = (Rig::new(&[]), Rig::new(&[]));
    rig.ask(Intent::Puzzle(Puzzle::Daily));
    rig.play(&rig.model().game().legal_moves()[0].to_string());
    paste(&mut other, copied(&mut rig, Copied::Position));
    assert_eq!(other.model().game().position(), rig.model().game().position());
    paste(&mut other, copied(&mut rig, Copied::Game));
    assert_eq!(other.model().mode.viewer().unwrap().game.moves(), rig.model().game().moves());

    while let Some(jump) = rig.model().game().legal_moves().pop() {
        rig.play(&jump.to_string());
    }
    let result = copied(&mut rig, Copied::Result);
    assert!(result.starts_with("Solitario y Damas · Daily puzzle, 20") && rig.shows(&["Copy the result"]), "{result}");
    assert!(rig.model().game().moves().iter().all(|jump| !result.contains(&jump.to_string())));
}
