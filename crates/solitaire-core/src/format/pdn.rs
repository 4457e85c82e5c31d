//! Writing a game as PDN 3.0, and giving it the tags and comments that PDN can hold.

use super::notes::{self, Notebook};
use super::tags;
use super::time::write_time;
use super::variations::{self, Draft};
use crate::checkers::{Side, Winner};
use crate::grid::{Ending, Move};
use crate::play::{Annotation, Branch, Game, Kind, Level, Opponent, Position, Setup, UndoError};

const LINE_WIDTH: usize = 80;

/// A line that could have been played instead of a game's own move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variation {
    /// The index in [`Game::moves`] of the move that it replaces.
    pub index: usize,
    /// Its moves.
    pub moves: Vec<Move>,
}

/// The game as PDN: tags, a blank line, numbered moves with full paths, their comments and variations, and `*`.
pub fn write(game: &Game) -> String {
    let game = &with_imported_tags(game);
    let mut text = String::new();
    for (name, value) in all_tags(game) {
        text += &format!("[{name} \"{}\"]\n", tags::plain(&value).replace('"', "\\\""));
    }
    let mut width = LINE_WIDTH;
    for word in body(game) {
        let fits = width + 1 + word.len() <= LINE_WIDTH;
        width = word.len() + if fits { width + 1 } else { 0 };
        text.push(if fits { ' ' } else { '\n' });
        text += &word;
    }
    text + "\n"
}

/// As [`write`](fn@write), once these variations have been [added](add_variation).
pub fn write_with_variations(game: &Game, variations: &[Variation]) -> String {
    let mut game = game.clone();
    for variation in variations {
        add_variation(&mut game, variation);
    }
    write(&game)
}

/// Gives the game a variation, unless it has one that begins with these moves. It says whether all of them are kept:
/// they have to be legal, and a game's variations hold 10,000 moves.
pub fn add_variation(game: &mut Game, Variation { index, moves }: &Variation) -> bool {
    let is_same = |branch: &Branch| branch.moves().take(moves.len()).eq(moves.iter().copied());
    if game.variations().any(|(before, branch)| before == *index && is_same(branch)) {
        return true;
    }
    let draft = Draft { after: *index, moves: moves.iter().map(|&played| played.into()).collect(), ..Draft::default() };
    variations::add(game, vec![draft]).is_empty()
}

/// Gives the game a tag such as `Event` or `Round`, and says whether it is kept as it was given. It is not if the game
/// has it already, or gives it by itself, as it does `Result` and `Level`.
pub fn add_tag(game: &mut Game, name: &str, value: &str) -> bool {
    notes::import_tag(game, name, value)
}

/// Adds marks such as `?!` or `$14`, and a comment, after so many moves; either may be empty. It says whether all is
/// kept as it was given: a move has one mark like `?!`, and a comment holds no braces.
pub fn add_note(game: &mut Game, after: usize, marks: &str, comment: &str) -> bool {
    if after > game.moves().len() {
        return false;
    }
    let mut notebook = Notebook::of(game);
    let is_all_kept = notebook.annotate(after, marks, comment);
    game.notes.annotations = notebook.annotations;
    is_all_kept
}

/// PDN's result. It is the player's, who is PDN's white; a peg game is won when it is solved.
pub(super) fn result_of(game: &Game) -> &'static str {
    match (game.winner(), game.ending()) {
        (Some(Winner::Red), _) | (None, Some(Ending::Solved)) => "1-0",
        (Some(Winner::Draw), _) => "1/2-1/2",
        (None, None) => "*",
        _ => "0-1",
    }
}

/// A save may hold a date as it was typed, which PDN does not allow.
fn with_imported_tags(game: &Game) -> Game {
    let mut copy = game.clone();
    for (name, value) in std::mem::take(&mut copy.notes.tags) {
        notes::import_tag(&mut copy, &name, &value);
    }
    copy
}

fn all_tags(game: &Game) -> Vec<(&str, String)> {
    let setup = game.setup();
    let is_checkers = game.kind() == Kind::Checkers;
    let when = |applies: bool, value: &str| applies.then(|| value.to_owned());
    let always = |value: &str| Some(value.to_owned());
    let given = |name| (name, game.tag(name).map(str::to_owned).or_else(|| tags::default_value(game, name)));

    let usual_level = if is_checkers { Some(Level::default_for(Kind::Checkers)) } else { setup.level() };
    let start = setup.start().to_string();
    let has_usual_start = usual_level.is_some_and(|level| Setup::standard(level).start().to_string() == start);
    let redo: Vec<String> = game.moves_to_redo().map(|undone| undone.to_string()).collect();
    let own = [
        given("Event"),
        given("Site"),
        given("Date"),
        given("Round"),
        ("White", always(game.player().as_str())),
        given("Black"),
        ("Result", always(result_of(game))),
        // PDN has no number for either game, so these are two that it leaves free.
        ("GameType", always(if is_checkers { "49,W,7,7,A0,0" } else { "99,W,7,7,A0,1" })),
        ("Variant", always(if is_checkers { "checkers-7x7" } else { "peg" })),
        ("Level", always(setup.level_name())),
        ("Strength", setup.opponent().and_then(Opponent::strength).map(|strength| strength.get().to_string())),
        (if is_checkers { "FEN" } else { "PegPosition" }, when(!has_usual_start, &start)),
        ("Puzzle", setup.puzzle_seed().map(|seed| seed.to_string())),
        ("Goal", setup.goal().map(|goal| goal.to_string())),
        ("Capture", when(setup.has_optional_capture(), "optional")),
        ("Practice", when(game.is_practice(), "true")),
        ("Undo", when(game.check_undo() == Err(UndoError::AlreadyUndone), "spent")),
        ("RedoMoves", when(!redo.is_empty(), &redo.join(" "))),
        ("Started", game.started().map(write_time)),
        ("Ended", game.ended().map(write_time)),
        ("DurationMs", Some(game.duration().as_millis().to_string())),
        ("WhiteCodes", tags::codes(game.player())),
        ("BlackCodes", game.second_player().and_then(tags::codes)),
    ];
    let mut all: Vec<_> = own.iter().filter_map(|(name, value)| Some((*name, value.clone()?))).collect();
    for (name, value) in game.tags() {
        if own.iter().all(|(own_name, _)| *own_name != name) {
            all.push((name, value.to_owned()));
        }
    }
    all
}

/// The pieces between which a line may end.
fn body(game: &Game) -> Vec<String> {
    let mut words = Vec::new();
    push_line(&mut words, game.setup().start(), 0, &game.notes.main_line(game.moves()));
    words.push("*".to_owned());
    words
}

/// Adds a line that begins with the move at the index `first`, with each variation after the move that it replaces.
fn push_line(words: &mut Vec<String>, start: Position, first: usize, line: &Branch) {
    push_annotation(words, &line.intro);
    let mut begins_line = true;
    for (index, node) in (first..).zip(&line.nodes) {
        words.push(numbered(start, index, node.played, begins_line));
        push_annotation(words, &node.annotation);
        for branch in &node.alternatives {
            let opening = words.len();
            push_line(words, start, index, branch);
            let closing = words.len() - 1;
            words[opening].insert(0, '(');
            words[closing].push(')');
        }
        begins_line = !node.alternatives.is_empty();
    }
}

/// The move at this index. Each peg jump has a number; in checkers, each red move shares one with black's answer,
/// which repeats it only where it begins a line of play.
fn numbered(start: Position, index: usize, played: Move, begins_line: bool) -> String {
    let Position::Checkers(start) = start else { return format!("{}. {played}", index + 1) };
    let half = index + usize::from(start.turn() == Side::Black);
    let number = half / 2 + 1;
    if half.is_multiple_of(2) {
        format!("{number}. {played}")
    } else if begins_line {
        format!("{number}... {played}")
    } else {
        played.to_string()
    }
}

fn push_annotation(words: &mut Vec<String>, Annotation { marks, comment }: &Annotation) {
    for mark in marks.split_whitespace() {
        match words.last_mut() {
            Some(played) if !mark.starts_with('$') => *played += mark,
            _ => words.push(mark.to_owned()),
        }
    }
    if !comment.is_empty() {
        words.push(format!("{{{comment}}}"));
    }
}
