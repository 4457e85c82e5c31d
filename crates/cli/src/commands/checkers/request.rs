//! One line of the engine protocol, parsed and checked.

use std::str::FromStr;
use std::time::Duration;

use solitaire_core::Path;
use solitaire_core::checkers::{CaptureRule, Line, Position};

/// What a line asks for.
pub enum Request {
    Uci,
    IsReady,
    NewGame,
    Rule(CaptureRule),
    Position(Line),
    Go(Bounds),
    Perft(u8),
    Stop,
    Quit,
}

/// The limits of a `go`. With none at all, the engine plays at its level.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Bounds {
    pub time: Option<Duration>,
    pub depth: Option<u64>,
    pub nodes: Option<u64>,
    pub infinite: bool,
}

impl Request {
    /// `None` for a blank line. The error says what is wrong. Moves are checked under `rule`.
    pub fn parse(text: &str, rule: CaptureRule) -> Result<Option<Self>, String> {
        let words: Vec<&str> = text.trim_start_matches('\u{feff}').split_whitespace().collect();
        Ok(Some(match words[..] {
            [] => return Ok(None),
            ["uci"] => Self::Uci,
            ["isready"] => Self::IsReady,
            ["ucinewgame"] => Self::NewGame,
            ["stop"] => Self::Stop,
            ["quit"] => Self::Quit,
            ["setoption", ref option @ ..] => Self::Rule(parse_option(option)?),
            ["position", ref position @ ..] => Self::Position(parse_position(position, rule)?),
            ["go", "perft", depth] => Self::Perft(number("perft", Some(depth), " up to 255")?),
            ["go", "perft", ..] => return Err("expected: go perft N".into()),
            ["go", ref limits @ ..] => Self::Go(parse_bounds(limits)?),
            [command @ ("uci" | "isready" | "ucinewgame" | "stop" | "quit"), ..] => {
                return Err(format!("{command} takes nothing after it"));
            }
            [command, ..] => {
                let known = "uci, isready, ucinewgame, setoption, position, go, stop or quit";
                return Err(format!("unknown command {}; expected {known}", quoted(command)));
            }
        }))
    }
}

fn parse_option(words: &[&str]) -> Result<CaptureRule, String> {
    match words.join(" ").to_ascii_lowercase().as_str() {
        "name compulsorycapture value true" => Ok(CaptureRule::Compulsory),
        "name compulsorycapture value false" => Ok(CaptureRule::Optional),
        _ => Err("expected: setoption name CompulsoryCapture value true|false".into()),
    }
}

fn parse_position(words: &[&str], rule: CaptureRule) -> Result<Line, String> {
    let (start, moves) = words.split_at(words.iter().position(|&word| word == "moves").unwrap_or(words.len()));
    let start = match start {
        ["startpos"] => Position::START,
        ["fen", fen @ ..] => fen.join(" ").parse().map_err(|error| format!("bad-position: {error}"))?,
        _ => return Err("expected: position startpos|fen FEN [moves MOVE...]".into()),
    };
    let mut line = Line::new(start.with_rule(rule));
    for (ply, written) in moves.iter().enumerate().skip(1) {
        let refused = |code| format!("move {ply}, {}, is refused: {code}", quoted(written));
        let path: Path = written.parse().map_err(|_| refused("syntax"))?;
        line.play(&path).map_err(|refusal| refused(refusal.code()))?;
    }
    Ok(line)
}

fn parse_bounds(words: &[&str]) -> Result<Bounds, String> {
    let (mut bounds, mut words) = (Bounds::default(), words.iter().copied());
    while let Some(word) = words.next() {
        match word {
            "movetime" => bounds.time = Some(Duration::from_millis(number(word, words.next(), "")?)),
            "depth" => bounds.depth = Some(number(word, words.next(), "")?),
            "nodes" => bounds.nodes = Some(number(word, words.next(), "")?),
            "infinite" => bounds.infinite = true,
            _ => return Err(format!("unknown limit {}; expected movetime, depth, nodes or infinite", quoted(word))),
        }
    }
    Ok(bounds)
}

fn number<T: FromStr>(name: &str, word: Option<&str>, range: &str) -> Result<T, String> {
    word.and_then(|word| word.parse().ok()).ok_or_else(|| format!("{name} needs a whole number{range}"))
}

/// The start of a word, escaped, to show in a message.
fn quoted(word: &str) -> String {
    format!("{:?}", word.chars().take(24).collect::<String>())
}
