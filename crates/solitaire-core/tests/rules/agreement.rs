//! The bitboards against the naive model, and against their own mirror image.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::select;
use solitaire_core::checkers::CaptureRule;
use solitaire_core::strategy::{self, any_board_game, any_board_position, any_game};
use solitaire_core::{Game, Move, Path, Position, Square, peg};

use crate::model::{Cell, Model, cells};
use crate::scripted::*;

fn any_position() -> impl Strategy<Value = Position> {
    prop_oneof![strategy::any_position(), any_board_position().prop_map(Position::Peg)]
}

fn model_of(position: Position) -> Model {
    let optional = matches!(position, Position::Checkers(checkers) if checkers.rule() == CaptureRule::Optional);
    Model::read(&position.to_string(), !optional)
}

fn path_of(visited: &[Cell]) -> Path {
    let square = |&(rank, file): &Cell| Square::new(file as u8, rank as u8).unwrap();
    visited[2..].iter().map(square).fold(Path::new(square(&visited[0]), square(&visited[1])), Path::then)
}

/// What naming two cells should give: a move, or the code of a refusal.
fn expected(model: &Model, legal: &[Vec<Cell>], from: Cell, to: Cell) -> Result<String, &'static str> {
    let by_ends: Vec<_> = legal.iter().filter(|path| path[0] == from && path.get(2) == Some(&to)).collect();
    match (model.hop(from, to), &by_ends[..]) {
        _ if legal.iter().any(|path| *path == [from, to]) => Ok(model.spell(&[from, to])),
        (Ok(true), _) => Err("must-continue"),
        (Ok(false), _) => Err("must-capture"),
        (Err(code), []) => Err(code),
        (Err(_), [only]) => Ok(model.spell(only)),
        (Err(_), _) => Err("ambiguous"),
    }
}

/// Plays `choices` in the game and in the model, which must agree after every move. Gives the ending.
fn play_both(mut game: Game, choices: Vec<usize>) -> Option<&'static str> {
    let mut model = model_of(game.position());
    let mut earlier = Vec::new();
    let mut king_steps = 0;
    for choice in choices {
        let ending = model.ending(&earlier, king_steps);
        assert_eq!(game.ending().map(|ending| ending.name()), ending);
        if ending.is_some() {
            let winner = ["black", "draw", "red"][(model.count('w').cmp(&model.count('b')) as i8 + 1) as usize];
            assert_eq!(game.winner().map(|winner| winner.name()), game.line().map(|_| winner));
            return ending;
        }
        let legal = model.moves();
        let path = &legal[choice % legal.len()];
        king_steps =
            if model.is_king(path[0]) && model.hop(path[0], path[1]) == Ok(false) { king_steps + 1 } else { 0 };
        play_at(&mut game, &model.spell(path), time(0));
        earlier.push(model.clone());
        model = model.after(path);
        assert_eq!(model_of(game.position()), model);
    }
    None
}

#[test]
fn whole_games_agree_with_the_model_in_every_ending() {
    let endings = std::cell::RefCell::new(BTreeSet::new());
    let few_kings = select(&["W:WKa1:BKg7", "B:WKa1,c2:BKg7,Kd7"]).prop_map(|fen| fen.parse().unwrap());
    let starts = prop_oneof![4 => any_position(), 2 => few_kings, 1 => Just(fresh(CROSS).position())];
    // Kings that choose among few moves soon repeat themselves.
    let choices = prop_oneof![prop::collection::vec(0..100usize, 100), prop::collection::vec(0..2usize, 100)];
    proptest!(seeded(300), |(start in starts, choices in choices)| {
        endings.borrow_mut().extend(play_both(game_on(start), choices));
    });
    assert_eq!(Vec::from_iter(endings.take()), ["blocked", "no-pieces", "no-progress", "repetition", "solved"]);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_moves_and_their_results_agree_with_the_model(position in any_position()) {
        let model = model_of(position);
        let result = |played: Move| (played.to_string(), model_of(position.play(played).unwrap()));
        let mut found: Vec<_> = position.legal_moves().into_iter().map(result).collect();
        let mut wanted: Vec<_> = model.moves().iter().map(|path| (model.spell(path), model.after(path))).collect();
        found.sort_by(|a, b| a.0.cmp(&b.0));
        wanted.sort_by(|a, b| a.0.cmp(&b.0));
        prop_assert_eq!(found, wanted);
    }

    #[test]
    fn every_pair_of_cells_is_a_move_or_has_its_reason(position in any_position()) {
        let game = game_on(position);
        let model = model_of(position);
        let legal = model.moves();
        let is_over = model.ending(&[], 0).is_some();
        for (from, to) in cells().flat_map(|from| cells().map(move |to| (from, to))) {
            let wanted = if is_over { Err("game-over") } else { expected(&model, &legal, from, to) };
            let found = game.resolve(&path_of(&[from, to]));
            prop_assert_eq!(found.map(|found| found.to_string()).map_err(|why| why.code()), wanted, "{:?}", (from, to));
        }
    }

    #[test]
    fn a_second_hop_is_allowed_only_where_it_is_generated(position in any_position()) {
        let game = game_on(position);
        let legal = model_of(position).moves();
        for (first, to) in legal.iter().flat_map(|first| cells().map(move |to| (first, to))) {
            let path = vec![first[0], first[1], to];
            prop_assert_eq!(game.resolve(&path_of(&path)).is_ok(), !game.is_over() && legal.contains(&path));
        }
    }

    #[test]
    fn a_game_can_be_played_in_the_mirror(game in prop_oneof![any_game(), any_board_game()]) {
        let mut image = game_on(game.setup().start().mirrored());
        for (&played, position) in game.moves().iter().zip(game.positions()) {
            prop_assert_eq!(image.position(), position.mirrored());
            prop_assert_eq!(image.legal_moves().len(), position.legal_moves().len());
            prop_assert_eq!(image.play(played.mirrored(), time(0)), Ok(()));
        }
        prop_assert_eq!(image.position().mirrored(), game.position());
        prop_assert_eq!((image.ending(), image.winner()), (game.ending(), game.winner()));
    }

    #[test]
    fn a_position_of_any_board_reads_back_from_its_text(position in any_board_position()) {
        prop_assert_eq!(position.to_string().parse(), Ok(position));
        prop_assert_eq!(position.to_string().replace('/', "\r\n").parse(), Ok(position));
    }

    #[test]
    fn legal_moves_come_in_the_order_of_their_names(position in any_position()) {
        let names = game_on(position).legal_moves().into_iter().map(|legal| legal.to_string().replace('x', "-"));
        prop_assert!(names.is_sorted());
    }
}

#[test]
fn full_rows_name_the_board_that_they_show() {
    let board = |text: &str| peg::Position::read(text).unwrap().board();
    let full = |ends: &str, next: &str| format!("{ends}/{next}/ooooooo/ooo.ooo/ooooooo/{next}/{ends}");
    assert_eq!(board(&full("##ooo##", "##ooo##")), peg::Board::ENGLISH);
    assert_eq!(board(&full("..ooo..", ". . o o o . .")), peg::Board::ENGLISH);
    assert_eq!(board(&full("##ooo##", "#ooooo#")), peg::Board::EUROPEAN);
    assert_eq!(board(&full("o.ooo..", "..ooo..")).holes(), Square::all());
    let empty_corners = full("__ooo__", "__ooo__");
    assert_eq!(board(&empty_corners).holes(), Square::all());
    assert_eq!(peg::Position::read(&empty_corners).unwrap().to_string(), empty_corners);
}

#[test]
fn a_bad_peg_position_names_its_row_and_its_fault() {
    for (text, said) in [
        ("ooo/ooo/ooooooo/ooo.ooo/ooooooo/ooo", "this has 6"),
        ("ooo/ooo/oooooo/ooo.ooo/ooooooo/ooo/ooo", "row 3 from the top should have 7 cells, and has 6"),
        ("ooo/ooooo/ooo.ooo/ooooooo/ooooooo/ooooo/oooo", "row 7 from the top should have 3 cells, and has 4"),
        ("./oo/ooo/ooooo/ooooo", "row 4 from the top should have 4 cells, and has 5"),
        ("ooo/ooo/ooooooo/oooñooo/ooooooo/ooo/ooo", "row 4 from the top has 'ñ'"),
        ("./o#/ooo/oooo/ooooo", "row 2 from the top has '#'"),
    ] {
        let error = Position::read(text).unwrap_err().to_string();
        assert!(error.contains(said), "{text}: {error}");
    }
}
