//! Shrinking a game as a game. Shrinking the random choices behind it would change every later move.

use std::collections::BTreeMap;
use std::ops::Range;

use proptest::strategy::{NewTree, Strategy, ValueTree};
use proptest::test_runner::TestRunner;

use crate::{Game, Name, Position, Setup, Square, Squares, checkers, peg};

/// The games of another strategy, which shrink to simpler ones that are still of the wanted sort.
#[derive(Debug)]
pub(super) struct Shrinking<S> {
    pub games: S,
    pub is_wanted: fn(&Game) -> bool,
}

pub(super) struct GameTree {
    current: Game,
    /// The simplest game that is known to fail.
    failing: Game,
    /// The simpler games that have not been tried, the simplest last.
    untried: Vec<Game>,
    is_wanted: fn(&Game) -> bool,
}

impl<S: Strategy<Value = Game>> Strategy for Shrinking<S> {
    type Tree = GameTree;
    type Value = Game;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        let game = self.games.new_tree(runner)?.current();
        Ok(GameTree { current: game.clone(), failing: game, untried: Vec::new(), is_wanted: self.is_wanted })
    }
}

impl ValueTree for GameTree {
    type Value = Game;

    fn current(&self) -> Game {
        self.current.clone()
    }

    /// The current game has failed the test.
    fn simplify(&mut self) -> bool {
        self.failing = self.current.clone();
        self.untried = simpler(&self.failing);
        self.untried.retain(self.is_wanted);
        self.untried.reverse();
        self.complicate()
    }

    /// The current game has passed it.
    fn complicate(&mut self) -> bool {
        let next = self.untried.pop();
        let has_next = next.is_some();
        self.current = next.unwrap_or_else(|| self.failing.clone());
        has_next
    }
}

/// The game with fewer moves at either end, with a shorter name, without its notes, or with a piece less.
fn simpler(game: &Game) -> Vec<Game> {
    let count = game.moves().len();
    let positions: Vec<Position> = game.positions().collect();
    let mut games = Vec::new();
    // All of the moves go, then half, a quarter, and so on.
    let mut dropped = count;
    while dropped > 0 {
        games.extend(part(game, positions[0], 0..count - dropped));
        games.extend(part(game, positions[dropped], dropped..count));
        dropped /= 2;
    }

    let name: Vec<char> = game.player().as_str().chars().collect();
    let (first_half, second_half) = name.split_at(name.len() / 2);
    for half in [first_half, second_half].into_iter().filter(|half| half.len() < name.len()) {
        let mut renamed = game.clone();
        renamed.set_player(Name::truncated(&String::from_iter(half)));
        games.push(renamed);
    }
    if game.notes != Default::default() {
        let mut bare = game.clone();
        bare.notes = Default::default();
        games.push(bare);
    }
    for cell in positions[0].occupied() {
        games.extend(without_piece(positions[0], cell).and_then(|start| part(game, start, 0..count)));
    }
    games
}

/// The game with only these of its moves, played from `start`, if they are legal there.
fn part(game: &Game, start: Position, moves: Range<usize>) -> Option<Game> {
    let setup = match start {
        _ if start == game.setup().start() => game.setup(),
        Position::Peg(start) => match game.setup().goal() {
            Some(goal) => Setup::peg_with_goal(start, goal).ok()?,
            None => Setup::peg(start),
        },
        Position::Checkers(start) => Setup::against(game.setup().opponent()?, start),
    };
    let mut part = Game::new(setup, Name::default());
    for &played in &game.moves()[moves.clone()] {
        part.replay(&played.into()).ok()?;
    }
    if !part.is_over() {
        part.conclusion = game.conclusion;
    }
    part.details = game.details.clone();
    part.details.ranked &= setup.is_standard();
    part.details.undo_spent = false;
    if !part.is_over() {
        part.details.ended = None;
    }
    part.notes.tags = game.notes.tags.clone();
    let annotations = game.notes.annotations.iter().filter(|&(&after, _)| moves.start < after && after <= moves.end);
    part.notes.annotations = BTreeMap::from_iter(annotations.map(|(after, note)| (after - moves.start, note.clone())));
    Some(part)
}

fn without_piece(position: Position, cell: Square) -> Option<Position> {
    let cell = Squares::from(cell);
    match position {
        Position::Peg(position) => peg::Position::on(position.board(), position.pegs() - cell).ok().map(Position::Peg),
        Position::Checkers(position) => {
            let [red, black] = checkers::Side::ALL.map(|side| position.pieces(side) - cell);
            let fewer = checkers::Position::new(red, black, position.kings(), position.turn()).ok()?;
            Some(Position::Checkers(fewer.with_rule(position.rule())))
        }
    }
}
