//! The brass in a board of any shape: a border around its holes, and a link between each two neighbours.

use solitaire_core::{Square, Squares};

use crate::{Placed, Sprite};

/// The pieces of the inlay for these holes.
pub(crate) fn inlay(holes: Squares) -> Vec<Placed> {
    let has_hole = |file: i8, rank: i8| Square::CENTRE.offset(file, rank).is_some_and(|cell| holes.contains(cell));
    let mut pieces = Vec::new();
    // Each point at which four cells meet, known by the cell to its lower left, counted from the centre.
    for (file, rank) in (-4..4).flat_map(|file| (-4..4).map(move |rank| (file, rank))) {
        let mut put = |sprite, right: f32, up: f32| {
            pieces.push(Placed { sprite, at: [f32::from(file) + right, f32::from(rank) + up], scale: 1.0 });
        };
        let around = [(0, 1), (1, 1), (0, 0), (1, 0)].map(|(right, up)| has_hole(file + right, rank + up));
        for &sprite in border(around) {
            put(sprite, 0.5, 0.5);
        }
        let [above_left, _, below_left, below_right] = around;
        if below_left && below_right {
            put(Sprite::LinkAcross, 0.5, 0.0);
        }
        if below_left && above_left {
            put(Sprite::LinkDown, 0.0, 0.5);
        }
    }
    pieces
}

/// How the border passes between four cells, given which are holes: the upper two, then the lower two.
fn border(around: [bool; 4]) -> &'static [Sprite] {
    match around {
        [true, false, false, false] | [false, true, true, true] => &[Sprite::BendAboveLeft],
        [false, true, false, false] | [true, false, true, true] => &[Sprite::BendAboveRight],
        [false, false, true, false] | [true, true, false, true] => &[Sprite::BendBelowLeft],
        [false, false, false, true] | [true, true, true, false] => &[Sprite::BendBelowRight],
        [true, false, false, true] => &[Sprite::BendAboveLeft, Sprite::BendBelowRight],
        [false, true, true, false] => &[Sprite::BendAboveRight, Sprite::BendBelowLeft],
        [true, true, false, false] | [false, false, true, true] => &[Sprite::BorderAcross],
        [true, false, true, false] | [false, true, false, true] => &[Sprite::BorderDown],
        [true, true, true, true] | [false, false, false, false] => &[],
    }
}
