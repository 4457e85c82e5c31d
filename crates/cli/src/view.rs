//! Boards and statistics as text.

use std::fmt::Display;
use std::sync::LazyLock;

use anstyle::{AnsiColor, Style};
use solitaire_assets::sentences::{self, Outcome};
use solitaire_assets::{Translator, tr};
use solitaire_core::checkers::Side;
use solitaire_core::format::Refused;
use solitaire_core::peg::{self, Board};
use solitaire_core::{Game, Language, Level, Move, Name, Piece, Position, Setup, Square};

/// What every command but `play` speaks, so that a script's output does not depend on the locale.
pub static ENGLISH: LazyLock<Translator> = LazyLock::new(|| Translator::new(Language::English));

pub const STRONG: Style = Style::new().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
const FAINT: Style = Style::new().dimmed();
const PEG: Style = AnsiColor::Cyan.on_default().bold();
const LAST_MOVE: Style = AnsiColor::Yellow.on_default();

/// The board in eight lines of equal width. The last move went from `( )` to `[ ]`.
pub fn board(position: Position, last: Option<Move>) -> String {
    let cell = |square: Square| {
        // Black is the terminal's own ink, which shows on a dark background too.
        let (style, symbol) = match position.piece_at(square) {
            Some(Piece::Peg) => (PEG, 'o'),
            Some(Piece::Man(Side::Red)) => (BAD, 'r'),
            Some(Piece::King(Side::Red)) => (BAD, 'R'),
            Some(Piece::Man(Side::Black)) => (STRONG, 'b'),
            Some(Piece::King(Side::Black)) => (STRONG, 'B'),
            None if position.cells().contains(square) => (FAINT, '.'),
            None => (Style::new(), ' '),
        };
        let (open, close) = match last {
            Some(last) if last.to() == square => ('[', ']'),
            Some(last) if last.from() == square => ('(', ')'),
            _ => return format!(" {style}{symbol}{style:#} "),
        };
        format!("{LAST_MOVE}{open}{LAST_MOVE:#}{style}{symbol}{style:#}{LAST_MOVE}{close}{LAST_MOVE:#}")
    };
    let row = |rank: u8| {
        let cells: String = Square::all().filter(|square| square.rank() == rank).map(cell).collect();
        format!("{FAINT}{}{FAINT:#} {cells}\n", rank + 1)
    };
    if matches!(position, Position::Peg(pegs) if pegs.board() == Board::TRIANGLE) {
        // It stands on its base, so its files lean to the right.
        let row = |rank: u8| {
            let cells: Vec<_> = position.cells().filter(|square| square.rank() == rank).map(cell).collect();
            let margin = "  ".repeat(rank.into());
            format!("{margin}{FAINT}{}{FAINT:#} {}  {margin}\n", rank + 1, cells.join(" "))
        };
        let rows: String = (0..5).rev().map(row).collect();
        return format!("{:23}\n{rows}{FAINT} a   b   c   d   e     {FAINT:#}\n{:23}", "", "");
    }
    (0..Square::SIDE).rev().map(row).collect::<String>() + &format!("{FAINT}   a  b  c  d  e  f  g {FAINT:#}")
}

/// Two boards side by side, with an arrow between them.
pub fn start_and_goal(start: peg::Position, goal: peg::Position) -> String {
    let [start, goal] = [start, goal].map(|position| board(Position::Peg(position), None));
    let arrow = |row| if row == 3 { "→" } else { " " };
    let rows = start.lines().zip(goal.lines()).enumerate();
    rows.map(|(row, (left, right))| format!("{left}   {}   {right}", arrow(row))).collect::<Vec<_>>().join("\n")
}

/// A line of jumps, with a sweep on each row.
pub fn numbered_sweeps(line: &[Move]) -> String {
    let rows = (1..).zip(peg::sweeps(line)).map(|(number, sweep)| format!("{number:>2}. {}", peg::sweep_text(sweep)));
    rows.collect::<Vec<_>>().join("\n")
}

/// The heading, the board with the statistics beside it, and how the game stands.
pub fn game(game: &Game, words: &Translator) -> String {
    let statistics = statistics(game, words);
    let width = statistics.iter().map(|(label, _)| label.chars().count()).max().unwrap_or_default();
    let mut beside = statistics.iter().map(|(label, value)| format!("    {FAINT}{label:width$}{FAINT:#}  {value}"));
    let board = board(game.position(), game.moves().last().copied());
    let rows: Vec<String> = board.lines().map(|row| row.to_owned() + &beside.next().unwrap_or_default()).collect();
    format!("{}\n\n{}\n\n{}", heading(game, words), rows.join("\n"), status(game, words))
}

/// The game, its level and its standing.
pub fn heading(game: &Game, words: &Translator) -> String {
    let standing = match (game.is_practice(), game.is_ranked()) {
        (true, _) => tr!(words, "standing-practice"),
        (false, true) => tr!(words, "standing-ranked"),
        (false, false) => tr!(words, "standing-unranked"),
    };
    let setup = game.setup();
    let level = match setup.puzzle_seed() {
        Some(seed) => tr!(words, "terminal-puzzle", seed = seed.to_string()),
        None => words.text(&sentences::setup_name(setup)),
    };
    let rule = setup.has_optional_capture().then(|| tr!(words, "terminal-optional-capture"));
    let parts: Vec<String> = [Some(level), rule, Some(standing)].into_iter().flatten().collect();
    format!("{STRONG}{}{STRONG:#} · {}", words.text(&sentences::game_name(game.kind())), parts.join(" · "))
}

/// The outcome of an ended game; else whose turn it is.
pub fn status(game: &Game, words: &Translator) -> String {
    if let Some(Outcome { headline, reason }) = sentences::outcome(words, game) {
        let stop = if headline.ends_with('!') { "" } else { "." };
        return format!("{STRONG}{headline}{stop}{STRONG:#} {reason}");
    }
    let turn = game.line().map_or("peg", |line| line.position().turn().name());
    tr!(words, "terminal-turn", turn = turn, moves = aside(list(&game.legal_moves())))
}

/// The legal moves that are most like a refused one, if there are any.
pub fn nearest(refused: &Refused, words: &Translator) -> Option<String> {
    (!refused.nearest.is_empty()).then(|| tr!(words, "terminal-nearest", moves = list(&refused.nearest)))
}

/// In braces, moves that were not played are not taken for the game's when the output is read back.
pub fn aside(text: impl Display) -> String {
    format!("{FAINT}{{{FAINT:#}{text}{FAINT}}}{FAINT:#}")
}

/// The lines that a list of the game's moves needs above it to be read back: its house rule, its goal and, unless that
/// is the usual one or `is_drawn`, its start.
pub fn preamble(game: &Game, is_drawn: bool) -> String {
    let setup = game.setup();
    let usual = Setup::standard(Level::default_for(game.kind()));
    let start = if is_drawn || setup.start() == usual.start() { String::new() } else { format!("{}\n", setup.start()) };
    let rule = if setup.has_optional_capture() && !game.moves().is_empty() { "[Capture \"optional\"]\n" } else { "" };
    let goal = setup.goal().map(|goal| format!("[Goal \"{goal}\"]\n")).unwrap_or_default();
    start + rule + &goal
}

pub fn names(moves: &[Move]) -> Vec<String> {
    moves.iter().map(Move::to_string).collect()
}

pub fn list(moves: &[Move]) -> String {
    names(moves).join(" ")
}

/// `1 peg` or `3 pegs`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn statistics(game: &Game, words: &Translator) -> Vec<(String, String)> {
    let shown = |name: &Name| if name.as_str().is_empty() { "—".to_owned() } else { name.to_string() };
    let players = match game.second_player() {
        Some(second) => vec![(tr!(words, "stat-red"), shown(game.player())), (tr!(words, "stat-black"), shown(second))],
        None => vec![(tr!(words, "stat-player"), shown(game.player()))],
    };
    let cells = |goal: peg::Position| goal.pegs().map(|cell| cell.to_string()).collect::<Vec<_>>().join(" ");
    let goal = Vec::from_iter(game.setup().goal().map(|goal| (tr!(words, "stat-goal"), cells(goal))));
    [players, goal, sentences::statistics(words, game)].concat()
}
