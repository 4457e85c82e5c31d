//! Texts that leave something open: the rules choose, a likely reading is reported, and a doubt is an error.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use solitaire_core::format::{self, Assumption, Notation};
use solitaire_core::peg::{self, Board};
use solitaire_core::{Control, Game, Move, Position, Square};

use crate::{assert_all_give, only_game, passed_over, seeded, summary};

const CLASSIC: &str = "ooo/ooo/ooooooo/ooo.ooo/ooooooo/ooo/ooo";
const EUROPEAN: &str = "ooo/ooooo/ooo.ooo/ooooooo/ooooooo/ooooo/ooo";
const TRIANGLE: &str = "./oo/ooo/oooo/ooooo";
const SOLVED: &str = ".../.../......./...o.../......./.../...";
const MID_GAME: &str = "oo./o.o/o..oo.o/.oo.oo./o.o.o.o/.oo/o.o";

#[track_caller]
fn read(text: &str) -> (Game, Vec<Assumption>) {
    let mut games = format::read(text.as_bytes());
    let game = games.next().unwrap().unwrap_or_else(|error| panic!("{error} in\n{text}"));
    (game, games.assumed().to_vec())
}

fn position(rows: &str) -> peg::Position {
    rows.parse().unwrap()
}

fn full_but(board: Board, hole: Square) -> peg::Position {
    peg::Position::on(board, board.holes() - hole.into()).unwrap()
}

/// The cells of a square board, row by row from the top, with so many more around them.
fn grid(position: peg::Position, [none, hole, peg]: [&str; 3], padding: i8) -> Vec<Vec<&str>> {
    let sign = |files, ranks: i8| match Square::CENTRE.offset(files, -ranks) {
        Some(cell) if position.pegs().contains(cell) => peg,
        Some(cell) if position.board().holes().contains(cell) => hole,
        _ => none,
    };
    let span = || -3 - padding..=3 + padding;
    span().map(|ranks: i8| span().map(|files| sign(files, ranks)).collect()).collect()
}

fn drawn(position: peg::Position, signs: [&str; 3]) -> String {
    grid(position, signs, 0).iter().map(|row| row.join(" ") + "\n").collect()
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_full_board_with_one_hole_reads_in_any_signs_and_layout(
        board in select(&[Board::ENGLISH, Board::EUROPEAN]),
        hole in any::<Index>(),
        signs in select(&[
            [" ", "x", "o"], [" ", "o", "x"], [" ", "O", "o"], ["0", "0", "1"], ["2", "0", "1"], ["0", "2", "1"],
            ["-1", "0", "1"], ["#", ".", "*"], [".", ".", "o"], [" ", "●", "○"], [" ", " ", "*"], ["#", " ", "o"],
        ]),
        (before, between, after) in select(&[("", "", ""), ("  ", " ", ""), ("[", ", ", "],"), ("| ", " | ", " |")]),
        padding in 0..=2i8,
    ) {
        let start = full_but(board, *hole.get(&board.holes().collect::<Vec<_>>()));
        let rows = grid(start, signs, if signs[0] == " " { 0 } else { padding });
        let text: String = rows.iter().map(|row| format!("{before}{}{after}\n", row.join(between))).collect();
        prop_assert_eq!(read(&text).0.position(), Position::Peg(start), "{}", text);
    }
}

#[test]
fn what_a_drawing_leaves_open_is_reported() {
    let cases: [(&str, [&str; 3], &[Assumption]); 9] = [
        (CLASSIC, [" ", ".", "o"], &[]),
        (MID_GAME, ["#", ".", "o"], &[]),
        (CLASSIC, [" ", "x", "o"], &[Assumption::PegSign('o')]),
        (CLASSIC, [" ", "o", "·"], &[Assumption::PegSign('·')]),
        (SOLVED, [" ", ".", "o"], &[Assumption::PegSign('o')]),
        (MID_GAME, [" ", "0", "1"], &[Assumption::PegSign('1')]),
        (SOLVED, [" ", "0", "1"], &[Assumption::PegSign('1')]),
        (CLASSIC, [" ", " ", "*"], &[Assumption::BlankHole, Assumption::Board(Board::ENGLISH)]),
        (EUROPEAN, ["0", "0", "1"], &[Assumption::PegSign('1'), Assumption::Board(Board::EUROPEAN)]),
    ];
    for (rows, signs, expected) in cases {
        let (game, assumed) = read(&drawn(position(rows), signs));
        assert_eq!((game.position().to_string().as_str(), &assumed[..]), (rows, expected), "{signs:?}");
    }
}

#[test]
fn the_triangle_is_read_centred_leaning_or_filled_up() {
    let texts = [
        "    x\n   o o\n  o o o\n o o o o\no o o o o",
        "0\n1 1\n1 1 1\n1 1 1 1\n1 1 1 1 1",
        "0 2 2 2 2\n1 1 2 2 2\n1 1 1 2 2\n1 1 1 1 2\n1 1 1 1 1",
        "....o....\n...*.*...\n..*.*.*..\n.*.*.*.*.\n*.*.*.*.*",
        "     / . \\\n    / o o \\\n   / o o o \\\n  / o o o o \\\n / o o o o o \\",
    ];
    for text in texts {
        assert_eq!(read(text).0.position().to_string(), TRIANGLE, "{text}");
    }
    assert_eq!(read("    *\n   * *\n  *   *\n * * * *\n* * * * *").0.position().to_string(), "o/oo/o.o/oooo/ooooo");
}

#[test]
fn a_doubtful_drawing_is_refused_and_each_named_tag_settles_it() {
    let checkers =
        ". . . . . . .\n. x . x . . .\n. . . . x . .\n. . . . . . .\n. . o . o . .\n. o . . . . .\n. . . . . . .\n";
    let pegs = drawn(position(MID_GAME), [" ", "x", "o"]);
    for (text, moves, start) in [(checkers, "c3-d4 e5xc3xa1", "W:Wb2,c3,e3:Be5,b6,d6"), (&pegs, "e5-c5", MID_GAME)] {
        let error = only_game(format!("Title\n{text}")).unwrap_err();
        assert_eq!((error.code(), error.line, error.alternatives.len()), ("ambiguous", Some(2), 2), "{error}");
        let settled: Vec<String> = error
            .alternatives
            .iter()
            .map(|it| read(&format!("{}\n{text}", it.tags)).0.position().to_string())
            .collect();
        assert!(settled[0] != settled[1] && settled.iter().any(|it| it == start), "{settled:?}");
        // The moves settle it too.
        assert_eq!(read(&format!("{text}{moves}")).0.setup().start().to_string(), start);
    }
}

#[test]
fn a_board_of_another_size_or_in_doubtful_signs_is_no_game() {
    assert_all_give("bad-position", &[".\noo\nooo\noooo\nooooo\noooooo"]);
    let padded = grid(position(CLASSIC), ["#", ".", "*"], 1);
    assert_all_give("bad-position", &[&padded[2..].iter().map(|row| row.concat() + "\n").collect::<String>()]);
    let hashes = ".......\n.#.#...\n....#..\n.......\n..o.o..\n.o.....\n.......";
    assert_all_give("ambiguous", &[hashes, &drawn(position(MID_GAME), [" ", "o", "·"])]);
}

#[test]
fn a_solution_with_a_board_after_each_jump_keeps_its_first_jump() {
    let start = position("o/oo/o.o/oooo/ooooo");
    let mut text = String::new();
    let mut at = start;
    for jump in peg::solve(start, &Control::new()).unwrap().line {
        at = at.play(jump).unwrap();
        text += &format!("{}\n{}\n", spellings(Board::TRIANGLE, jump)[3], at.to_string().replace('/', "\n"));
    }
    let game = read(&text).0;
    assert_eq!((game.setup().start(), game.moves().len()), (Position::Peg(start), 13));
}

#[test]
fn checkers_in_other_signs_are_read_from_the_standard_start() {
    let text = "X X X X X X X\n".repeat(2) + &"- - - - - - -\n".repeat(3) + &"O O O O O O O\n".repeat(2);
    let (game, assumed) = read(&text);
    assert_eq!(game.position(), Position::Checkers(solitaire_core::checkers::Position::START));
    assert_eq!(assumed, [Assumption::RedSign('o'), Assumption::RedToMove]);
}

/// The ways in which a jump is published.
fn spellings(board: Board, jump: Move) -> Vec<String> {
    let top = if board == Board::TRIANGLE { 4 } else { 6 };
    let cells = [jump.from(), jump.removed().next().unwrap(), jump.to()];
    let place = |cell: Square| (top - cell.rank(), cell.file());
    let index = |cell: Square| board.holes().filter(|&hole| place(hole) < place(cell)).count() as u8;
    let [from, over, to] = cells.map(|cell| index(cell) + 1);
    let [(from_row, from_column), _, (to_row, to_column)] = cells.map(place);
    let mut all = vec![
        jump.to_string(),
        format!("{from}-{to}"),
        format!("{} -> {}", from - 1, to - 1),
        format!("{from} {over} {to}"),
        format!("({}, {}, {})", from - 1, over - 1, to - 1),
        format!("Peg {from} jumps over {over} and lands in {to}"),
        format!("({from_row},{from_column}) to ({to_row},{to_column})"),
    ];
    if board == Board::TRIANGLE {
        let letter = |index: u8| char::from(b'a' + index);
        all.push(format!("{}-{}", letter(from - 1), letter(to - 1)).to_uppercase());
        all.push(format!("{}{}-{}{}", letter(from_column), from_row + 1, letter(to_column), to_row + 1));
    }
    all
}

#[test]
fn a_whole_solution_finds_its_board_hole_and_numbering() {
    let triangles = Board::TRIANGLE.holes().map(|hole| full_but(Board::TRIANGLE, hole));
    let english = ["c1", "d2", "e5"].map(|hole| full_but(Board::ENGLISH, hole.parse().unwrap()));
    for start in triangles.chain(english).chain([peg::Level::Pyramid.position(), position(EUROPEAN)]) {
        let line = peg::solve(start, &Control::new()).unwrap().line;
        let spelt: Vec<Vec<String>> = line.iter().map(|&jump| spellings(start.board(), jump)).collect();
        for style in 0..spelt[0].len() {
            let jumps = || spelt.iter().map(|all| all[style].as_str());
            let numbered: String = jumps().zip(1..).map(|(jump, number)| format!("{number}. {jump}\n")).collect();
            for text in [jumps().collect::<Vec<_>>().join(", "), jumps().collect::<Vec<_>>().join("\n"), numbered] {
                let (game, assumed) = read(&format!("A solution\n{text}"));
                assert_eq!((game.setup().start(), game.moves()), (Position::Peg(start), &line[..]), "{text}");
                assert!(matches!(assumed[0], Assumption::Start(usual) if usual.position == start), "{assumed:?}");
            }
        }
    }
}

#[test]
fn a_picture_of_the_numbering_is_no_list_of_jumps() {
    let legend = "        1\n      2   3\n    4   5   6\n  7   8   9  10\n11  12  13  14  15\n\n";
    let text = format!("{legend}1-6, 4-1, 6-4, 7-2, 13-4, 2-7, 11-4, 15-13, 12-14, 10-8, 4-13, 14-12");
    assert_eq!(only_game(&text).unwrap_err().line, Some(7));
    let text = format!("{legend}6-1, 13-6, 7-9, 10-3, 11-13, 4-6, 3-10, 10-8, 14-12, 1-4, 4-13, 12-14, 15-13");
    assert_eq!((read(&text).0.status(), passed_over(&text)), ("solved", vec![1, 2, 3, 4, 5]));
    let letters = "    a b c\n    d e f\ng h i j k l m\nn o p x P O N\nM L K J I H G\n    F E D\n    C B A\n";
    assert_all_give("d6-d4 b5-d5", &[&format!("{letters}\ne-x h-j")]);
}

#[test]
fn less_than_a_solution_is_an_error_that_names_the_tag_for_a_better_start() {
    for (text, code) in [
        ("f4-d4, f2-f4, d2-f2, d4-d2", "off-board"),
        ("4-1, 6-4, 15-6", "syntax"),
        ("d4-d2 d6-d4", "no-piece"),
        ("18 19 20\n16 17 18\n5 10 17", "ambiguous"),
    ] {
        let error = only_game(text).unwrap_err();
        assert_eq!((error.code(), error.alternatives.len()), (code, 1), "{error}");
        assert_eq!(passed_over(&format!("{}\n{text}", error.alternatives[0].tags)), [0; 0]);
    }
    for slip in ["d2-d4 b3-b5", "b3-b5", "5-17 8-11"] {
        assert_eq!(only_game(slip).unwrap_err().alternatives, [], "{slip}");
    }
}

#[test]
fn a_classic_solution_with_any_one_jump_left_out_is_an_error() {
    let line = peg::solve(position(CLASSIC), &Control::new()).unwrap().line;
    for left_out in 0..line.len() - 1 {
        for style in [0, 1] {
            let mut jumps: Vec<_> = line.iter().map(|&jump| spellings(Board::ENGLISH, jump).remove(style)).collect();
            jumps.remove(left_out);
            assert!(only_game(jumps.join(" ")).is_err(), "{jumps:?}");
        }
    }
}

#[test]
fn a_tag_settles_the_numbering() {
    let text = ".../.../..oo.../..oo.../......./.o./...\n9-23";
    let alternatives = only_game(text).unwrap_err().alternatives;
    let settled: Vec<_> = alternatives.iter().map(|it| summary(only_game(format!("{}\n{text}", it.tags)))).collect();
    assert_eq!(settled, ["c5-c3", "d5-d3"]);
    assert_eq!(read(&format!("{text} 28-16")).1, [Assumption::Numbering(Notation::Holes(0))]);
    assert_eq!(read("5-17 8-10").1, []);
    assert_all_give("syntax", &["[HoleNumbering \"roman\"] d2-d4"]);
}

#[test]
fn numbers_that_number_no_move_are_not_dropped() {
    assert_all_give("syntax", &["[Variant \"peg\"]\n42.44.", "d2-d4\n45.43.\nb4-d4"]);
    assert_eq!(passed_over("1. d2-d4\n45.\n43."), [2]);
    assert_eq!(passed_over("1. b2-c3 1... b6-c5 2. *"), [0; 0]);
}
