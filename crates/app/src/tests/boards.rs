//! The European board, the triangle and generated boards.

use solitaire_core::{Control, Game, Level, Name, Position, Setup, Square, peg};

use super::*;

fn practice_on(position: &str) -> Rig {
    let mut game = Game::new(Setup::peg(position.parse().unwrap()), Name::default());
    game.make_practice();
    Rig::new(&[game])
}

#[test]
fn each_board_is_solved_by_clicks_and_a_level_keeps_its_own_record() {
    let levels = [peg::Level::Triangle, peg::Level::European].map(|level| LevelsIntent::Level(Level::Peg(level)));
    for choice in levels.into_iter().chain([LevelsIntent::NewBoard(peg::BoardSize::Small)]) {
        let mut rig = Rig::new(&[]);
        rig.choose(choice);
        let Position::Peg(start) = rig.game().position() else { panic!("not a peg game") };
        assert_ne!(start.board(), peg::Board::ENGLISH);
        for jump in peg::solve(start, &Control::new()).unwrap().line {
            for cell in jump.path() {
                rig.point_at(cell);
                rig.click();
                rig.frame(600);
            }
        }
        rig.until(|rig| rig.shows(&["Solved!", "One peg is left."]));
        if rig.game().setup().level().is_some() {
            rig.until(|rig| rig.shows(&["Number 1 in the records"]));
        }
    }
}

#[test]
fn the_cursor_starts_in_a_hole_and_passes_over_gaps() {
    let walk = |position, keys: &[Key]| {
        let mut rig = practice_on(position);
        keys.iter().for_each(|key| rig.tap(*key));
        rig.frame(16);
        rig.model().cursor.as_ref().map(Square::to_string).unwrap()
    };
    assert_eq!(walk("./oo/ooo/oooo/ooooo", &[Key::ArrowUp, Key::ArrowUp, Key::ArrowUp]), "a5");
    let split = "ooo#ooo/ooo#ooo/o.o#ooo/ooo#ooo/ooo#o.o/ooo#ooo/ooo#ooo";
    assert_eq!(walk(split, &[Key::ArrowRight]), "e4");
}

#[test]
fn a_finish_that_is_not_proved_says_so_and_marks_no_jump() {
    let mut rig = practice_on("##ooo##/#.oooo#/o...ooo/ooo.oo./o.ooo.o/#ooo..#/##ooo##");
    rig.ask(PlayIntent::MarkJumps);
    rig.until(|rig| rig.status().starts_with("The best finish found from here is 2 pegs"));
    rig.ask(PlayIntent::Hint);
    rig.until(|rig| rig.status().ends_with("It is the best found, but is not proved."));

    let (hint, _) = rig.model().front::<LiveGame>().unwrap().hint().unwrap();
    rig.ask(Intent::Cell(hint.from()));
    let marks = rig.figures();
    let on_landing = marks.iter().filter(|mark| mark.at == rig.model().geometry().centre(hint.to()).into());
    assert_eq!(on_landing.map(|mark| mark.sprite).collect::<Vec<_>>(), [solitaire_assets::Sprite::Target]);
}
