//! Where Bevy puts the panels and the sprites.

use bevy::prelude::*;
use solitaire_core::{Control, Game, Kind, Level, Name, Setup, checkers, format};

use super::rig::Rig;

#[test]
fn a_long_list_of_moves_leaves_the_panels_controls_their_room() {
    let mut game = Game::new(Setup::standard(Level::default_for(Kind::Checkers)), Name::default());
    let mut machine = checkers::Machine::new(1);
    while let Some(found) = game.line().and_then(|line| machine.analyse(line, 300, &Control::new())) {
        game.play(found.best, Default::default()).unwrap();
    }
    let places = [1, 40].map(|moves| {
        let mut rig = Rig::new();
        rig.drop_file(&format::pdn::write(&game.at(moves)));
        rig.until(|rig| rig.moves() == moves);
        rig.settle();
        rig.place_of("Try again").max.y
    });
    assert_eq!(places[0], places[1]);
}

#[test]
fn a_banner_takes_nothing_from_the_board() {
    let mut rig = Rig::new();
    let board = rig.layout().board;
    rig.drop_file("d2-d5");
    rig.until(|rig| rig.says("cannot be opened"));
    rig.settle();
    assert_eq!(rig.layout().board, board);
}

#[test]
fn a_marbles_sprite_lies_on_its_cell() {
    let mut rig = Rig::new();
    rig.play("d2-d4");
    let sprites_on = ["d3", "d5"].map(|cell| {
        let centre = (rig.centre_of(cell.parse().unwrap()) - Vec2::new(640.0, 360.0)) * Vec2::new(1.0, -1.0);
        let mut sprites = rig.app.world_mut().query_filtered::<&Transform, With<Sprite>>();
        sprites.iter(rig.app.world()).filter(|place| place.translation.xy().distance(centre) < 0.5).count()
    });
    assert_eq!(sprites_on, [0, 1]);
}
