//! Where things lie on each board.

use solitaire_assets::BoardGeometry;
use solitaire_assets::scene::{Hop, Scene};
use solitaire_core::{Control, Game, Name, Position, Setup, Timestamp, peg};

fn starts() -> [peg::Position; 4] {
    let full = "ooooooo/ooooooo/ooooooo/oo.oooo/ooooooo/ooooooo/ooooooo".parse().unwrap();
    [peg::Level::Classic.position(), peg::Level::European.position(), peg::Level::Triangle.position(), full]
}

#[test]
fn a_point_on_a_marble_is_in_its_hole() {
    for start in starts() {
        let geometry = BoardGeometry::of(Position::Peg(start));
        for hole in start.board().holes() {
            let [x, y] = geometry.centre(hole);
            for point in [[x, y], [x - 0.38, y], [x + 0.38, y], [x, y - 0.38], [x, y + 0.38]] {
                assert_eq!(geometry.square_at(point), Some(hole), "{start}");
            }
        }
    }
}

#[test]
fn every_removed_marble_has_a_place_of_its_own_in_the_groove() {
    for start in starts() {
        let (mut game, mut scene) = (Game::new(Setup::peg(start), Name::default()), Scene::new(Position::Peg(start)));
        let line = peg::solve(start, &Control::new()).unwrap().line;
        line.into_iter().for_each(|jump| game.play(jump, Timestamp::default()).unwrap());
        Hop::all(&game).into_iter().for_each(|hop| scene.play(hop));

        let apart = |[x, y]: [f32; 2], [other_x, other_y]: [f32; 2]| (x - other_x).hypot(y - other_y);
        let (geometry, groove) = (scene.geometry(), scene.geometry().groove());
        let removed: Vec<_> = scene.pieces().iter().filter(|(on, _)| on.is_none()).map(|(_, piece)| piece.at).collect();
        assert!(removed.len() + 2 >= start.pegs().len());
        for (index, &at) in removed.iter().enumerate() {
            assert!(removed[..index].iter().all(|&other| apart(at, other) > 0.62), "{start}");
            assert!(start.board().holes().all(|hole| apart(at, geometry.centre(hole)) > 0.9), "{start}");
            assert!(apart(at, groove.point(groove.nearest(at))) < 0.01, "{start}");
        }
    }
}

#[test]
fn each_coordinate_lies_beside_a_hole_of_its_own_line() {
    for start in starts() {
        let geometry = BoardGeometry::of(Position::Peg(start));
        assert_eq!(geometry.labels().count(), if geometry == BoardGeometry::Triangle { 10 } else { 14 });
        for (label, [x, y]) in geometry.labels() {
            let is_near = |[hole_x, hole_y]: [f32; 2]| (x - hole_x).hypot(y - hole_y) < 0.7;
            let near: Vec<_> = start.board().holes().filter(|&hole| is_near(geometry.centre(hole))).collect();
            assert!(near.len() == 1 && near[0].to_string().contains(label), "{label} on {start}: {near:?}");
        }
    }
}
