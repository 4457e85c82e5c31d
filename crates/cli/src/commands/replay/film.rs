//! A game as a sequence of stills.

use std::time::Duration;

use solitaire_assets::scene::{Hop, Scene};
use solitaire_assets::{Placed, Sprite};
use solitaire_core::Game;

const STILLS_IN_FLIGHT: u8 = 4;
const FLIGHT_STILL: Duration = Duration::from_millis(40);
const OPENING_PAUSE: Duration = Duration::from_secs(1);
const CLOSING_PAUSE: Duration = Duration::from_secs(3);

pub struct Still {
    /// What lies on the table, the lowest first.
    pub sprites: Vec<Placed>,
    pub lasts: Duration,
}

/// The start, then each hop in flight and landed, with `pause` after each move.
pub fn stills(game: &Game, pause: Duration) -> Vec<Still> {
    let mut scene = Scene::new(game.setup().start());
    let mut stills = vec![Still { sprites: pieces(&scene).collect(), lasts: OPENING_PAUSE }];
    let mut hops = Hop::all(game).into_iter();
    for &played in game.moves() {
        let marks = [(Sprite::LastFrom, played.from()), (Sprite::LastTo, played.to())];
        let marks = marks.map(|(mark, square)| scene.geometry().put(mark, square));
        for hop in hops.by_ref().take(played.path().count() - 1) {
            stills.extend((1..=STILLS_IN_FLIGHT).map(|step| in_flight(&scene, hop, &marks, step)));
            scene.play(hop);
            let lasts = if hop.to == played.to() { pause } else { FLIGHT_STILL };
            stills.push(Still { sprites: marks.into_iter().chain(pieces(&scene)).collect(), lasts });
        }
    }
    if let Some(last) = stills.last_mut() {
        last.lasts = CLOSING_PAUSE.max(pause);
    }
    let goal = game.setup().goal().map(|goal| goal.pegs()).unwrap_or_default();
    for still in &mut stills {
        still.sprites.splice(..0, goal.map(|hole| scene.geometry().put(Sprite::Goal, hole)));
    }
    stills
}

fn pieces(scene: &Scene) -> impl Iterator<Item = Placed> {
    scene.pieces().iter().map(|&(_, piece)| piece)
}

fn in_flight(scene: &Scene, hop: Hop, marks: &[Placed], step: u8) -> Still {
    let share = f32::from(step) / f32::from(STILLS_IN_FLIGHT + 1);
    let eased = share * share * (3.0 - 2.0 * share);
    let lift = if hop.jumped().is_some() { 0.8 * share * (1.0 - share) } else { 0.0 };
    let (flying, resting): (Vec<_>, Vec<_>) = scene.pieces().iter().partition(|(square, _)| *square == Some(hop.from));
    let fly = |&(_, piece): &(_, Placed)| {
        let goal = scene.geometry().centre(hop.to);
        let at = [0, 1].map(|axis| piece.at[axis] + (goal[axis] - piece.at[axis]) * eased);
        [
            Placed { sprite: Sprite::Shadow, at, ..piece },
            Placed { at: [at[0], at[1] + lift], scale: 1.0 + lift, ..piece },
        ]
    };
    let pieces = resting.into_iter().map(|&(_, piece)| piece).chain(flying.into_iter().flat_map(fly));
    Still { sprites: marks.iter().copied().chain(pieces).collect(), lasts: FLIGHT_STILL }
}
