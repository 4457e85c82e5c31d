//! Making a game of an object's fields.

use super::fields::{Fields, List, Text, Variation};
use super::state::Note;
use crate::checkers::{Side, Winner};
use crate::format::error::{Cause, Error, excerpt};
use crate::format::facts::{self, Facts, Stated};
use crate::format::limit::Limit;
use crate::format::notes::{self, Notebook};
use crate::format::tags::MACHINE;
use crate::format::text::MoveList;
use crate::format::variations::{self, Draft};
use crate::grid::Path;
use crate::play::{Annotation, Game, Kind};

/// Adds to `unused` the keys of which not all is kept.
pub(super) fn read(fields: &Fields, unused: &mut Vec<String>) -> Result<(Game, Facts), Error> {
    let facts = facts(fields)?;
    let kind = stated("game", &fields.game)?.parse("peg or checkers", Kind::from_name)?;
    let mut game = facts.begin(kind)?;
    let mut list = MoveList::default();
    for text in moves(&fields.moves)? {
        list = list.followed_by(text);
        while let Some(played) = list.next_move(&game)? {
            game.append(played);
        }
    }
    check_outcome(fields, &mut game)?;
    facts.finish(&mut game)?;

    let mut has_all_tags = true;
    for tag in fields.tags.iter().flat_map(|list| &list.0) {
        has_all_tags &= notes::import_tag(&mut game, &tag.name, &tag.value);
    }
    let mut notebook = Notebook::default();
    let mut has_all_notes = true;
    for note in fields.notes.iter().flat_map(|list| &list.0) {
        has_all_notes &= note.after <= game.moves().len() && notebook.annotate(note.after, &note.marks, &note.comment);
    }
    game.notes.annotations = notebook.annotations;
    let has_all_variations = variations::add(&mut game, drafts(&fields.variations, 1)?).is_empty();
    let has_opponent =
        game.second_player().is_some() || facts.opponent.as_ref().is_none_or(|name| name.value == MACHINE);
    for (key, is_kept) in [
        ("tags", has_all_tags),
        ("notes", has_all_notes),
        ("variations", has_all_variations),
        ("opponent", has_opponent),
    ] {
        if !is_kept {
            unused.push(key.to_owned());
        }
    }
    Ok((game, facts))
}

fn drafts(list: &Option<List<Variation>>, depth: usize) -> Result<Vec<Draft>, Error> {
    let draft = |variation: &Variation| {
        if depth > Limit::VARIATIONS {
            return Err(Limit::Variations.into());
        }
        let annotation =
            |note: &Note| (note.after, Annotation { marks: note.marks.clone(), comment: note.comment.clone() });
        Ok(Draft {
            after: variation.after,
            moves: variation.moves.0.iter().map(path).collect::<Result<_, _>>()?,
            annotations: variation.notes.iter().flat_map(|list| &list.0).map(annotation).collect(),
            variations: drafts(&variation.variations, depth + 1)?,
            lines: None,
        })
    };
    list.iter().flat_map(|list| &list.0).map(draft).collect()
}

fn path(text: &Text) -> Result<Path, Error> {
    stated("variations", text)?.parse("moves such as d2-d4", |written| written.parse().ok())
}

fn facts(fields: &Fields) -> Result<Facts, Error> {
    let made = |field, value: String| Stated { field, value, line: None };
    let has_house_rule = fields.optional_capture == Some(true);
    Ok(Facts {
        level: optional("level", &fields.level)?,
        strength: fields.strength.as_ref().map(|number| made("strength", number.0.to_string())),
        opponent: optional("opponent", &fields.opponent)?,
        start: optional("start", &fields.start)?,
        puzzle: optional("puzzle", &fields.puzzle)?,
        goal: optional("goal", &fields.goal)?,
        player: optional("player", &fields.player)?,
        started: optional("started", &fields.started)?,
        ended: optional("ended", &fields.ended)?,
        duration_ms: fields.duration_ms.as_ref().map_or(0, |duration| duration.0),
        optional_capture: has_house_rule.then(|| made("optional_capture", "optional".to_owned())),
        practice: fields.practice.unwrap_or_default(),
        undo_spent: fields.can_undo == Some(false),
        redo: fields.redo.as_ref().map(moves).transpose()?.map(|texts| made("redo", texts.join(" "))),
    })
}

fn moves(list: &List<Text>) -> Result<Vec<&str>, Error> {
    if list.0.len() > Limit::MOVES {
        return Err(Limit::Moves.into());
    }
    list.0.iter().map(value).collect()
}

/// Ends the game by a stated resignation or draw, and tests all else that is stated against the moves.
fn check_outcome(fields: &Fields, game: &mut Game) -> Result<(), Error> {
    if let Some(position) = optional("position", &fields.position)?
        && position.position(game.kind())?.to_string() != game.position().to_string()
    {
        return Err(position.contradicts("final position", game.position()));
    }
    let word = |text: &Option<Text>| text.as_ref().map(|text| value(text).map(str::to_ascii_lowercase)).transpose();
    let status = word(&fields.status)?;
    let winner = word(&fields.winner)?;
    match (status.as_deref(), winner.as_deref()) {
        (Some("agreed"), _) => facts::conclude(game, Winner::Draw),
        (Some("resigned"), Some("red")) => facts::conclude(game, Winner::Red),
        (Some("resigned"), None) if game.resigner() == Side::Black => facts::conclude(game, Winner::Red),
        (Some("resigned"), _) => facts::conclude(game, Winner::Black),
        _ => {}
    }
    agrees("status", status, game.status())?;
    agrees("winner", winner, game.winner().map_or("none", Winner::name))?;
    agrees("turn", word(&fields.turn)?, game.turn().map_or("none", Side::name))?;
    agrees("number of pegs", fields.pegs.as_ref().map(|pegs| pegs.0.to_string()), &game.pieces_left().to_string())?;
    let counts = |[red, black]: [u64; 2]| format!("red {red}, black {black}");
    let captured = counts(Side::ALL.map(|side| game.captured_by(side) as u64));
    agrees("count of captures", fields.captured.as_ref().map(|by| counts([by.red.0, by.black.0])), &captured)
}

fn agrees(what: &'static str, stated: Option<String>, actual: &str) -> Result<(), Error> {
    let Some(stated) = stated.filter(|stated| stated != actual) else { return Ok(()) };
    Err(Error::new(Cause::Inconsistent { what, stated: excerpt(&stated), actual: actual.to_owned() }, None))
}

fn value(Text(text): &Text) -> Result<&str, Error> {
    text.as_deref().map_err(|&limit| limit.into())
}

fn stated(field: &'static str, text: &Text) -> Result<Stated, Error> {
    Ok(Stated { field, value: value(text)?.to_owned(), line: None })
}

fn optional(field: &'static str, text: &Option<Text>) -> Result<Option<Stated>, Error> {
    text.as_ref().map(|text| stated(field, text)).transpose()
}
