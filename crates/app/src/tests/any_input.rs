//! After any input at any speed, the figures equal the engine's position.

use glam::Vec2;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use solitaire_assets::Sprite;
use solitaire_core::checkers::Side;
use solitaire_core::strategy::{any_board_game, any_game};
use solitaire_core::{Piece, Square};

use super::rig::Rig;
use crate::board::BoardPicture;
use crate::input::Key;
use crate::model::{Intent, Transport};

#[derive(Clone, Debug)]
enum Act {
    ClickMove(Index),
    DragMove(Index),
    TypeMove(Index),
    Click(Square),
    ClickAnywhere(f32, f32),
    /// Presses on one cell and carries on to another, without letting go.
    Carry(Square, Square),
    Key(Key),
    Chord(&'static str),
    Wait(u64),
}

fn any_act() -> impl Strategy<Value = Act> {
    let cell = || select(Square::all().collect::<Vec<_>>());
    let letters = ['h', 'r', 't'].map(Key::Character);
    let keys = [
        Key::Enter,
        Key::Enter,
        Key::Escape,
        Key::Escape,
        Key::Space,
        Key::ArrowUp,
        Key::ArrowLeft,
        Key::ArrowRight,
        Key::End,
    ];
    prop_oneof![
        3 => any::<Index>().prop_map(Act::ClickMove),
        3 => any::<Index>().prop_map(Act::DragMove),
        3 => any::<Index>().prop_map(Act::TypeMove),
        2 => cell().prop_map(Act::Click),
        1 => (-5.0..5f32, -5.0..5f32).prop_map(|(x, y)| Act::ClickAnywhere(x, y)),
        1 => (cell(), cell()).prop_map(|(from, to)| Act::Carry(from, to)),
        4 => select([&keys[..], &letters].concat()).prop_map(Act::Key),
        3 => select(&["z", "z", "y", "n", "1", "2"]).prop_map(Act::Chord),
        9 => select(&[0, 16, 90, 210, 400]).prop_map(Act::Wait),
    ]
}

fn perform(rig: &mut Rig, act: &Act) {
    let legal = rig.model().game().legal_moves();
    let path = |index: &Index| if legal.is_empty() { Vec::new() } else { index.get(&legal).path().collect() };
    match act {
        Act::ClickMove(index) => path(index).into_iter().for_each(|cell| perform(rig, &Act::Click(cell))),
        Act::DragMove(index) => path(index).windows(2).for_each(|hop| {
            perform(rig, &Act::Carry(hop[0], hop[1]));
            rig.release();
        }),
        Act::TypeMove(index) => path(index).iter().for_each(|cell| rig.tap_text(&cell.to_string())),
        Act::Click(cell) => {
            rig.point_at(*cell);
            rig.click();
        }
        Act::ClickAnywhere(x, y) => {
            rig.point(Vec2::new(*x, *y));
            rig.click();
        }
        Act::Carry(from, to) => {
            rig.point_at(*from);
            rig.press();
            rig.point_at(*to);
        }
        Act::Key(key) => rig.tap(*key),
        Act::Chord(letter) => rig.tap_chord(letter),
        Act::Wait(millis) => rig.frame(*millis),
    }
}

/// The pieces among the figures: those on a cell of the board, and how many lie elsewhere.
fn drawn_pieces(rig: &Rig) -> (Vec<(Square, Piece)>, usize) {
    let (position, geometry) = (rig.model().shown().position(), rig.model().geometry());
    let (mut on_board, mut elsewhere) = (Vec::new(), 0);
    let picture = BoardPicture::new(rig.model(), &rig.animation, rig.layout());
    // The ghost of a captured piece is faint.
    for figure in picture.figures.iter().filter(|figure| figure.tint.alpha == 1.0) {
        let piece = match figure.sprite {
            Sprite::Marble1 | Sprite::Marble2 | Sprite::Marble3 => Piece::Peg,
            Sprite::RedMan => Piece::Man(Side::Red),
            Sprite::RedKing => Piece::King(Side::Red),
            Sprite::BlackMan => Piece::Man(Side::Black),
            Sprite::BlackKing => Piece::King(Side::Black),
            _ => continue,
        };
        match position.cells().find(|&cell| figure.at.distance(geometry.centre(cell).into()) < 0.01) {
            Some(cell) => on_board.push((cell, piece)),
            None => elsewhere += 1,
        }
    }
    on_board.sort_by_key(|&(cell, _)| cell);
    (on_board, elsewhere)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(7), failure_persistence: None, max_shrink_iters: 60, ..ProptestConfig::default() })]

    #[test]
    fn the_figures_and_the_save_end_up_as_the_game_is(
        game in prop_oneof![2 => any_game(), 1 => any_board_game()],
        keep in 0..40usize,
        acts in prop::collection::vec(any_act(), 20..90),
    ) {
        // The strongest levels would only make the test slow.
        let game = match game.at(keep).line() {
            Some(line) => super::rig::checkers_from(line.position()),
            None => game.at(keep),
        };
        let mut rig = Rig::new(&[game]);
        acts.iter().for_each(|act| perform(&mut rig, act));
        rig.release();
        rig.frame(0);
        rig.model_mut().entry = None;
        rig.ask(Intent::Viewer(Transport::Previous));
        rig.frame(0);

        let shown = rig.model().shown().clone();
        let position = shown.position();
        let expected: Vec<_> = position.occupied().map(|cell| (cell, position.piece_at(cell).unwrap())).collect();
        let taken = shown.setup().start().occupied().len() - expected.len();
        prop_assert_eq!(drawn_pieces(&rig), (expected, taken));

        rig.model_mut().apply(Intent::Exit);
        rig.until(|rig| rig.model().has_left && rig.model().session.is_settled());
        let kind = rig.model().settings().game;
        let files = rig.memory.take_changes();
        let (_, bytes) = files.iter().rfind(|(name, _)| *name == *format!("{}.save", kind.name())).unwrap();
        let saved = solitaire_core::format::save::decode(bytes.as_ref().unwrap()).unwrap();
        prop_assert_eq!(&saved, rig.model().game());
    }
}
