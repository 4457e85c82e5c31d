//! Known answers: endings, and the reasons to refuse a move.

use solitaire_core::checkers::{Line, Position, Side};
use solitaire_core::{Game, Kind, Level, Refusal, Squares, peg};

use crate::scripted::*;

fn rows(table: &str) -> Vec<[&str; 4]> {
    table.lines().skip(1).map(|row| row.split('\t').collect::<Vec<_>>().try_into().unwrap()).collect()
}

fn refusal(game: &Game, path: &str) -> Refusal {
    game.resolve(&path.parse().unwrap()).expect_err(path)
}

fn squares(names: &str) -> Squares {
    names.split(' ').map(|name| name.parse().unwrap()).collect()
}

#[test]
fn checkers_games_end_as_the_table_says() {
    let rows = rows(include_str!("data/endings.tsv"));
    assert_eq!(rows.len(), 14);
    for [position, moves, status, winner] in rows {
        let game = after(game_from(position), moves);
        assert_eq!(game.ending().map_or("playing", |ending| ending.name()), status, "{position} {moves}");
        assert_eq!(game.winner().map_or("-", |winner| winner.name()), winner, "{position} {moves}");
        assert_eq!(game.legal_moves().is_empty(), status != "playing", "{position} {moves}");
    }
}

#[test]
fn moves_are_refused_as_the_table_says() {
    let rows = rows(include_str!("data/refusals.tsv"));
    assert_eq!(rows.len(), 21);
    for [kind, position, path, code] in rows {
        let game = game_from(position);
        assert_eq!(game.kind().name(), kind);
        assert_eq!(refusal(&game, path).code(), code, "{position} {path}");
    }
}

#[test]
fn a_longer_path_is_refused_at_its_first_bad_hop() {
    for (position, path, code) in [
        ("W:Wa1:Bb2,d4", "a1xc3xe9", "off-board"),
        ("W:Wa1:Bg7", "a1xc3xe9", "nothing-to-jump"),
        ("W:Wa1:Bb2,d4,e5", "a1xc3xe5", "occupied"),
        ("W:Wa1:Bb2,d2", "a1xc3xe1", "backward"),
        ("W:Wb5:Bc6,e6", "b5xd7xf5", "backward"),
        ("W:Wa1:Bb2,g7", "a1xc3-d4", "bad-path"),
        ("W:Wa1:Bg7", "a1-b2-c3", "bad-path"),
        ("W:Wa1,d4:Bb2", "a1xc3xe5", "own-piece"),
        ("W:WKa1:Bb2,g7", "a1xc3xa1", "nothing-to-jump"),
        ("W:WKa1:BKb1,c2,b2,g7", "a1xc1xc3xa1", "too-many-jumps"),
        (".../.../......./.oo.o../......./.../...", "b4-d4-f4", "too-many-jumps"),
        (".../.../......./.oo.o../......./.../...", "b4-b6", "off-board"),
    ] {
        assert_eq!(refusal(&game_from(position), path).code(), code, "{position} {path}");
    }
}

#[test]
fn a_refusal_points_at_what_to_do_instead() {
    assert_eq!(refusal(&game_from("W:Wa1,c3,e3:Bd4"), "a1-b2"), Refusal::MustCapture(squares("c3 e3")));
    assert_eq!(refusal(&game_from("W:Wc1:Bb2,d2,b4,f4"), "c1xe3"), Refusal::MustContinue(squares("g5")));
    let Refusal::Ambiguous(mut fits) = refusal(&game_from("W:Wc1:Bb2,d2,b4,d4,f4"), "c1xc5") else { panic!() };
    fits.sort_by_key(ToString::to_string);
    assert_eq!(written(&fits), "c1xa3xc5 c1xe3xc5");
}

#[test]
fn a_move_of_another_position_is_not_played() {
    let single = game_from("W:WKa1:Bb2,g7").resolve(&"a1xc3".parse().unwrap()).unwrap();
    let mut game = game_from("W:WKa1:BKb1,c2,g7");
    assert_eq!(written(&game.legal_moves()), "a1xc1xc3");
    assert_eq!(game.position().play(single), None);
    assert_eq!(game.play(single, time(0)), Err(Refusal::BadPath));
    assert!(game.moves().is_empty());
}

#[test]
fn a_line_counts_towards_its_endings() {
    let mut line = Line::new("W:WKa1,d1:BKg7".parse::<Position>().unwrap());
    let mut play = |moves: &str| {
        for path in moves.split(' ') {
            line.play(&path.parse().unwrap()).map(drop)?;
        }
        Ok((line.quiet_moves(), line.occurrences()))
    };
    assert_eq!(play("a1-a2 g7-g6 a2-a1 g6-g7"), Ok((4, 2)));
    assert_eq!(play("d1-e2"), Ok((0, 1)));
    assert_eq!(play("g7-g6 a1-a2 g6-g7 a2-a1 g7-g6 a1-a2 g6-g7 a2-a1"), Ok((8, 3)));
    assert_eq!(play("g7-g6"), Err(Refusal::GameOver));
}

#[test]
fn checkers_begins_with_fourteen_men_a_side_and_red_to_move() {
    let fen = "W:Wa1,b1,c1,d1,e1,f1,g1,a2,b2,c2,d2,e2,f2,g2:Ba6,b6,c6,d6,e6,f6,g6,a7,b7,c7,d7,e7,f7,g7";
    assert_eq!(fresh(HARD).position().to_string(), fen);
    let game = after(fresh(HARD), "d2-c3 d6-e5 c3-d4 e5xc3 b2xd4");
    assert_eq!([Side::Red, Side::Black].map(|side| game.captured_by(side)), [1, 1]);
    assert_eq!(after(game_from("W:Wa1:Bb2,d4,a7"), "a1xe5").captured_by(Side::Red), 2);
}

#[test]
fn each_peg_level_has_its_pegs() {
    let describe = |level: Level| format!("{}:{}", level.name(), fresh(level).pieces_left());
    let levels: Vec<String> = Kind::Peg.levels().into_iter().map(describe).collect();
    assert_eq!(
        written(&levels),
        "classic:32 cross:6 plus:9 fireplace:11 pyramid:16 arrow:17 diamond:24 european:36 triangle:14"
    );
}

#[test]
fn only_a_last_peg_in_the_centre_is_perfect() {
    let is_perfect = |text: &str| text.parse::<peg::Position>().unwrap().is_perfect();
    assert!(is_perfect(".../.../......./...o.../......./.../..."));
    assert!(!is_perfect(".../.../......./..o..../......./.../..."));
    assert!(!is_perfect(".o./.../......./...o.../......./.../..."));
}
