//! Squares, paths, positions and names as text.

use proptest::prelude::*;
use solitaire_core::checkers::{self, Side};
use solitaire_core::strategy::{any_name, any_position};
use solitaire_core::{Name, Path, Piece, Position, PositionError, Square, Squares, peg};

use crate::scripted::*;

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

#[test]
fn squares_stay_on_the_grid() {
    assert_eq!((square("D4"), square("b7").file(), square("b7").rank()), (Square::CENTRE, 1, 6));
    assert_eq!((square("b7").offset(2, -3), square("b7").mirrored()), (Some(Square::CENTRE), square("f7")));
    for (files, ranks) in [(-2, 0), (6, 0), (0, 1), (0, -7)] {
        assert_eq!(square("b7").offset(files, ranks), None);
    }
    for text in ["", "a", "a0", "a8", "h1", "a11", "ñ"] {
        assert!(text.parse::<Square>().is_err(), "{text}");
    }
    let set = Squares::from_iter(["a2", "g1", "a2"].map(square));
    assert_eq!(format!("{set:?} of {}", Square::all().len()), "{g1, a2} of 49");
}

#[test]
fn a_path_takes_any_usual_sign() {
    let hop = Path::new(square("d2"), square("d4"));
    for text in ["d2-d4", "d2d4", " D2 → D4 ", "d2->d4", "d2–d4", "d2xd4", "D2XD4", "d2×d4", "d2:d4", "d2 * d4"] {
        assert_eq!(text.parse().as_ref(), Ok(&hop), "{text}");
    }
    for text in ["", "d2", "d2-", "d2-d", "-d2-d4", "d2-x-d4", "22-24", "d2-d4!", "undo"] {
        assert!(text.parse::<Path>().is_err(), "{text}");
    }
    let chain: Path = "d2-d4-f4".parse().unwrap();
    assert_eq!(chain, hop.then(square("f4")));
}

#[test]
fn an_impossible_position_is_refused_with_its_cause() {
    let fourteen = "a1,b1,c1,d1,e1,f1,g1,a2,b2,c2,d2,e2,f2,g2";
    for (text, cause) in [
        ("W:Wa1,a1:Bg7", PositionError::Twice(square("a1"))),
        ("W:Wc3:BKc3", PositionError::Twice(square("c3"))),
        ("W:Wh1:Bg7", PositionError::OffBoard("h1".into())),
        ("W:Wa7:Bg7", PositionError::Uncrowned(square("a7"))),
        ("W:Wa1:Bg1", PositionError::Uncrowned(square("g1"))),
        (&format!("W:W{fourteen},a3:B"), PositionError::TooMany),
        ("W:W:B", PositionError::Empty),
        ("W:Wa1", PositionError::NotFen),
        ("W:Wa1:Wb1", PositionError::NotFen),
        ("WW:Wa1:Bg7", PositionError::NotFen),
        (".../.../......./......./......./.../...", PositionError::Empty),
        ("ooo/ooo/ooooooo/ooo.ooo/ooooooo/ooo", PositionError::NotPegRows),
        ("ooo/ooo/ooooooo/ooo.ooo/ooooooo/ooo/ooo/ooo", PositionError::NotPegRows),
        ("ooo/ooo/ooooooo/oooxooo/ooooooo/ooo/ooo", PositionError::NotPegRows),
        ("ooo/oooo/oooooo/ooo.ooo/ooooooo/ooo/ooo", PositionError::NotPegRows),
    ] {
        assert_eq!(text.parse::<Position>(), Err(cause), "{text}");
    }
    let corner = Squares::from_iter([square("a1")]);
    assert_eq!(peg::Position::new(corner), Err(PositionError::OffBoard("a1".into())));
    assert_eq!(checkers::Position::new(corner, corner, corner, Side::Red), Err(PositionError::Twice(square("a1"))));
}

#[test]
fn a_fen_reads_as_people_type_it() {
    let position: Position = " b : B g7, kC1 : w KB2 , a1. ".parse().unwrap();
    assert_eq!(position.to_string(), "B:Wa1,Kb2:BKc1,g7");
    let pieces = ["a1", "c1", "d4"].map(|name| position.piece_at(square(name)));
    assert_eq!(pieces, [Some(Piece::Man(Side::Red)), Some(Piece::King(Side::Black)), None]);
}

#[test]
fn a_diagram_leaves_out_the_corners_of_the_peg_board() {
    let diagram = fresh(CROSS).position().diagram();
    assert_eq!(diagram.lines().take(3).collect::<Vec<_>>(), ["7     . . .", "6     . o .", "5 . . o o o . ."]);
}

#[test]
fn a_name_has_forty_characters_and_cannot_steer_a_terminal() {
    assert_eq!(Name::truncated(&"ñ".repeat(41)), name(&"ñ".repeat(40)));
    assert!(Name::new(&"a".repeat(41)).is_err());
    let hostile = name("Begoña\u{1b}[2J\n\u{9b}\u{202e}\u{2066}");
    assert_eq!(hostile.to_string(), "Begoña�[2J����");
    assert!(hostile.as_str().contains('\n'));
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn a_position_reads_back_from_its_text(position in any_position()) {
        let read = match (position.to_string().parse()?, position) {
            (Position::Checkers(read), Position::Checkers(own)) => Position::Checkers(read.with_rule(own.rule())),
            (read, _) => read,
        };
        prop_assert_eq!(read, position);
    }

    #[test]
    fn no_name_is_shown_with_a_control_character(name in any_name()) {
        prop_assert!(!name.to_string().contains(char::is_control));
    }
}
