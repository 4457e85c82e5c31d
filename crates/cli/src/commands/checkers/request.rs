//! One line of the engine protocol, parsed and checked.

use std::iter::{self, Peekable};
use std::num::{IntErrorKind, NonZeroUsize};
use std::time::Duration;

use solitaire_core::checkers::{CaptureRule, Line, Machine, Position, Side};
use solitaire_core::{Move, Path};

use super::clock::Clock;

/// What a line asks for.
pub enum Request {
    Uci,
    IsReady,
    NewGame,
    Rule(CaptureRule),
    Set(Spin, NonZeroUsize),
    Switch(Check, bool),
    Position(Line),
    Go(Bounds),
    Perft(u8),
    PonderHit,
    Stop,
    Quit,
}

/// An option whose value is a number from 1 up.
#[derive(Clone, Copy, Debug)]
pub enum Spin {
    Threads,
    Hash,
    MultiPv,
}

impl Spin {
    /// Each with its name, its default and its largest value.
    pub const ALL: [(Self, &str, usize, usize); 3] = [
        (Self::Threads, "Threads", 1, 64),
        (Self::Hash, "Hash", Machine::HASH_MIB, 2048),
        (Self::MultiPv, "MultiPV", 1, 256),
    ];
}

/// An option that is true or false, and false at first.
#[derive(Clone, Copy)]
pub enum Check {
    Ponder,
    ScoreMate,
}

impl Check {
    /// Each with its name.
    pub const ALL: [(Self, &str); 2] = [(Self::Ponder, "Ponder"), (Self::ScoreMate, "ScoreMate")];
}

/// The limits of a `go`.
#[derive(Default)]
pub struct Bounds {
    pub time: Option<Duration>,
    pub depth: Option<u64>,
    pub nodes: Option<u64>,
    /// Look for a forced win in so many of the mover's own moves.
    pub mate: Option<u64>,
    pub infinite: bool,
    /// The position is a guess at the opponent's move, so no time counts until `ponderhit` confirms it.
    pub ponder: bool,
    /// How much of the mover's clock this move may take.
    pub allowance: Option<Duration>,
    /// The moves to choose from; all, if there is none.
    pub among: Vec<Move>,
}

impl Request {
    /// What `text` asks of an engine whose game is `line`. `complaints` hears of all that is skipped or refused.
    pub fn parse(text: &str, line: &Line, complaints: &mut Vec<String>) -> Option<Self> {
        let words: Vec<&str> = text.trim_start_matches('\u{feff}').split_whitespace().collect();
        let mut reader = Reader { line, skipped: Vec::new(), complaints };
        let request = reader.command(&words);
        let Reader { skipped, .. } = reader;
        if let Some(first) = skipped.first() {
            let more = if skipped.len() > 1 { format!(" and {} more", skipped.len() - 1) } else { String::new() };
            complaints.push(format!("skipped the unknown word {}{more}", quoted(first)));
        }
        request.unwrap_or_else(|problem| {
            complaints.push(problem);
            None
        })
    }
}

struct Reader<'a, 'c> {
    line: &'a Line,
    skipped: Vec<&'a str>,
    complaints: &'c mut Vec<String>,
}

impl<'a> Reader<'a, '_> {
    /// The first word that is a command counts.
    fn command(&mut self, words: &[&'a str]) -> Result<Option<Request>, String> {
        for (index, &word) in words.iter().enumerate() {
            let rest = &words[index + 1..];
            let (request, unread) = match word {
                "uci" => (Request::Uci, rest),
                "isready" => (Request::IsReady, rest),
                "ucinewgame" => (Request::NewGame, rest),
                "ponderhit" => (Request::PonderHit, rest),
                "stop" => (Request::Stop, rest),
                "quit" => (Request::Quit, rest),
                "setoption" => (self.option(rest)?, &[][..]),
                "position" => (Request::Position(self.position(rest)?), &[][..]),
                "go" => (self.go(rest)?, &[][..]),
                "debug" | "register" => return Ok(None),
                _ => continue,
            };
            self.skipped.splice(..0, words[..index].iter().copied());
            self.skipped.extend(unread);
            return Ok(Some(request));
        }
        let known = "uci, isready, ucinewgame, setoption, position, go, ponderhit, stop or quit";
        words.first().map_or(Ok(None), |word| Err(format!("unknown command {}; expected {known}", quoted(word))))
    }

    /// The words from the first of `keywords` on.
    fn skip_to<'w>(&mut self, keywords: &[&str], words: &'w [&'a str]) -> &'w [&'a str] {
        let is_keyword = |word: &&str| keywords.iter().any(|keyword| keyword.eq_ignore_ascii_case(word));
        let (unknown, rest) = words.split_at(words.iter().position(is_keyword).unwrap_or(words.len()));
        self.skipped.extend(unknown);
        rest
    }

    fn option(&mut self, words: &[&'a str]) -> Result<Request, String> {
        let usage = "expected: setoption name CompulsoryCapture|Threads|Hash|MultiPV|Ponder|ScoreMate value VALUE";
        let [_, name, ref rest @ ..] = *self.skip_to(&["name"], words) else { return Err(usage.into()) };
        let [_, value, ref rest @ ..] = *self.skip_to(&["value"], rest) else { return Err(usage.into()) };
        self.skipped.extend(rest);
        let truth = |name: &str| {
            value
                .to_ascii_lowercase()
                .parse::<bool>()
                .or(Err(format!("expected: setoption name {name} value true|false")))
        };
        if name.eq_ignore_ascii_case("CompulsoryCapture") {
            return Ok(Request::Rule(CaptureRule::optional_if(!truth("CompulsoryCapture")?)));
        }
        if let Some((check, name)) = Check::ALL.into_iter().find(|check| check.1.eq_ignore_ascii_case(name)) {
            return Ok(Request::Switch(check, truth(name)?));
        }
        let (spin, name, _, most) =
            Spin::ALL.into_iter().find(|spin| spin.1.eq_ignore_ascii_case(name)).ok_or(usage)?;
        let value = value.parse().ok().filter(|value: &NonZeroUsize| value.get() <= most);
        Ok(Request::Set(spin, value.ok_or(format!("{name} needs a whole number from 1 to {most}"))?))
    }

    fn position(&mut self, words: &[&'a str]) -> Result<Line, String> {
        let (start, moves) = words.split_at(words.iter().position(|&word| word == "moves").unwrap_or(words.len()));
        let usage = "expected: position startpos|fen FEN [moves MOVE...]";
        let start = match self.skip_to(&["startpos", "fen"], start) {
            // A bad move is not skipped as an unknown word would be, since that would set up another game than the one
            // meant.
            ["startpos", rest @ ..] if rest.iter().all(|word| word.parse::<Path>().is_err()) => {
                self.skipped.extend(rest);
                Position::START
            }
            ["fen", fen @ ..] => fen.join(" ").parse().map_err(|error| format!("bad-position: {error}"))?,
            _ => return Err(usage.into()),
        };
        let mut line = Line::new(start.with_rule(self.line.position().rule()));
        for (ply, written) in moves.iter().enumerate().skip(1) {
            let refused = |code| format!("move {ply}, {}, is refused: {code}", quoted(written));
            let path: Path = written.parse().map_err(|_| refused("syntax"))?;
            line.play(&path).map_err(|refusal| refused(refusal.code()))?;
        }
        Ok(line)
    }

    /// A search is never refused, since its client waits for the move.
    fn go(&mut self, words: &[&'a str]) -> Result<Request, String> {
        let mut bounds = Bounds::default();
        let mut words = words.iter().copied().peekable();
        let mut red = Clock::default();
        let mut black = Clock::default();
        let mut moves_to_go = None;
        while let Some(word) = words.next() {
            match word {
                "movetime" => bounds.time = self.number(word, &mut words).map(Duration::from_millis),
                "depth" => bounds.depth = self.number(word, &mut words),
                "nodes" => bounds.nodes = self.number(word, &mut words),
                "wtime" => red.left = self.number(word, &mut words).map(Duration::from_millis),
                "btime" => black.left = self.number(word, &mut words).map(Duration::from_millis),
                "winc" => red.increment = Duration::from_millis(self.number(word, &mut words).unwrap_or(0)),
                "binc" => black.increment = Duration::from_millis(self.number(word, &mut words).unwrap_or(0)),
                "movestogo" => moves_to_go = self.number(word, &mut words),
                "mate" => bounds.mate = self.number(word, &mut words),
                "infinite" => bounds.infinite = true,
                "ponder" => bounds.ponder = true,
                "searchmoves" => bounds.among.extend(self.legal_moves(&mut words)),
                "perft" => {
                    let depth = words.next().and_then(|depth| depth.parse().ok());
                    self.skipped.extend(words);
                    return depth.map(Request::Perft).ok_or("perft needs a whole number up to 255".into());
                }
                _ => self.skipped.push(word),
            }
        }
        let clock = if self.line.position().turn() == Side::Red { red } else { black };
        bounds.allowance = clock.allowance(moves_to_go);
        Ok(Request::Go(bounds))
    }

    /// The number that follows `name`. One below zero, as on a clock that has run out, is 0.
    fn number(&mut self, name: &str, words: &mut Peekable<impl Iterator<Item = &'a str>>) -> Option<u64> {
        let number = words.peek().and_then(|word| match word.parse::<i64>().map_err(|error| *error.kind()) {
            Ok(number) => Some(number.max(0).cast_unsigned()),
            Err(IntErrorKind::PosOverflow) => Some(u64::MAX),
            Err(_) => None,
        });
        if words.next_if(|_| number.is_some()).is_none() {
            self.complaints.push(format!("{name} needs a whole number, and is skipped"));
        }
        number
    }

    fn legal_moves(&mut self, words: &mut Peekable<impl Iterator<Item = &'a str>>) -> Vec<Move> {
        let paths = iter::from_fn(|| words.next_if_map(|word| word.parse().map(|path| (word, path)).or(Err(word))));
        let mut legal = Vec::new();
        for (word, path) in paths {
            match self.line.clone().play(&path) {
                Ok(played) => legal.push(played),
                Err(refusal) => self.complaints.push(format!("{} is skipped: {}", quoted(word), refusal.code())),
            }
        }
        legal
    }
}

/// The start of a word, escaped, to show in a message.
fn quoted(word: &str) -> String {
    format!("{:?}", word.chars().take(24).collect::<String>())
}
