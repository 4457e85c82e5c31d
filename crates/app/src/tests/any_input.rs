//! After any input at any speed, the figures equal the engine's position.

use glam::Vec2;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use solitaire_assets::Sprite;
use solitaire_core::checkers::Side;
use solitaire_core::strategy::{any_board_game, any_game};
use solitaire_core::{Piece, Square};

use super::*;

#[derive(Clone, Debug)]
enum Input {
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

fn any_input() -> impl Strategy<Value = Input> {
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
        3 => any::<Index>().prop_map(Input::ClickMove),
        3 => any::<Index>().prop_map(Input::DragMove),
        3 => any::<Index>().prop_map(Input::TypeMove),
        2 => cell().prop_map(Input::Click),
        1 => (-5.0..5f32, -5.0..5f32).prop_map(|(x, y)| Input::ClickAnywhere(x, y)),
        1 => (cell(), cell()).prop_map(|(from, to)| Input::Carry(from, to)),
        4 => select([&keys[..], &letters].concat()).prop_map(Input::Key),
        3 => select(&["z", "z", "y", "n", "1", "2"]).prop_map(Input::Chord),
        9 => select(&[0, 16, 90, 210, 400]).prop_map(Input::Wait),
    ]
}

fn perform(rig: &mut Rig, input: &Input) {
    let legal = rig.game().legal_moves();
    let path = |index: &Index| if legal.is_empty() { Vec::new() } else { index.get(&legal).path().collect() };
    match input {
        Input::ClickMove(index) => {
            for cell in path(index) {
                perform(rig, &Input::Click(cell));
            }
        }
        Input::DragMove(index) => {
            for hop in path(index).windows(2) {
                perform(rig, &Input::Carry(hop[0], hop[1]));
                rig.release();
            }
        }
        Input::TypeMove(index) => {
            for cell in path(index) {
                rig.tap_text(&cell.to_string());
            }
        }
        Input::Click(cell) => {
            rig.point_at(*cell);
            rig.click();
        }
        Input::ClickAnywhere(x, y) => {
            rig.point(Vec2::new(*x, *y));
            rig.click();
        }
        Input::Carry(from, to) => {
            rig.point_at(*from);
            rig.press();
            rig.point_at(*to);
        }
        Input::Key(key) => rig.tap(*key),
        Input::Chord(letter) => rig.tap_chord(letter),
        Input::Wait(millis) => rig.frame(*millis),
    }
}

/// The pieces among the figures: those on a cell of the board, and how many lie elsewhere.
fn drawn_pieces(rig: &Rig) -> (Vec<(Square, Piece)>, usize) {
    let (position, geometry) = (rig.shown().position(), rig.model().geometry());
    let (mut on_board, mut elsewhere) = (Vec::new(), 0);
    // The ghost of a captured piece is faint.
    for figure in rig.figures().iter().filter(|figure| figure.tint.alpha == 1.0) {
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
        inputs in prop::collection::vec(any_input(), 20..90),
    ) {
        // The strongest levels would only make the test slow.
        let game = match game.at(keep).line() {
            Some(line) => checkers_from(line.position()),
            None => game.at(keep),
        };
        let mut rig = Rig::new(&[game]);
        for input in &inputs {
            perform(&mut rig, input);
        }
        rig.release();
        rig.frame(0);
        rig.ask(ReplayIntent::Previous);
        rig.ask(Intent::Back);
        rig.frame(0);

        let shown = rig.shown().clone();
        let position = shown.position();
        let expected: Vec<_> = position.occupied().map(|cell| (cell, position.piece_at(cell).unwrap())).collect();
        let taken = shown.setup().start().occupied().len() - expected.len();
        prop_assert_eq!(drawn_pieces(&rig), (expected, taken));

        rig.model_mut().apply(Intent::Exit);
        rig.until(|rig| rig.model().has_left() && rig.model().session().is_settled());
        let kind = rig.model().settings().game;
        let files = rig.memory.take_changes();
        let (_, bytes) = files.iter().rfind(|(name, _)| *name == *format!("{}.save", kind.name())).unwrap();
        let saved = solitaire_core::format::save::decode(bytes.as_ref().unwrap()).unwrap();
        prop_assert_eq!(&saved, rig.game());
    }
}
