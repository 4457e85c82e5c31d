//! The games of a text, one after another.

use super::gaps::{self, Parentheses};
use super::moves::{MoveList, Step};
use super::outcome::Outcome;
use super::tags::{self, Tags};
use super::{opening, title};
use crate::format::cursor::Cursor;
use crate::format::{Cause, Error, Limit, Syntax, json};
use crate::play::{Game, Kind, Level, Name, Setup};

pub(in crate::format) struct Reader<'a> {
    text: Cursor<'a>,
    has_begun: bool,
}

/// What stands above the moves.
#[derive(Default)]
struct Heading {
    tags: Tags,
    /// The first fault among the tags.
    error: Option<Error>,
    /// The first title below the last tag: an error if no move follows it.
    loose_title: Option<Error>,
}

impl<'a> Reader<'a> {
    pub fn new(text: Cursor<'a>) -> Self {
        Self { text, has_begun: false }
    }

    fn game(&mut self) -> Result<Game, Error> {
        let Heading { tags, error, loose_title } = self.heading();
        let parentheses = if tags.exist { Parentheses::Variations } else { Parentheses::Groups };
        let mut list = MoveList::new(self.text, parentheses);
        let begun = error.map_or(Ok(()), Err).and_then(|()| {
            let facts = tags.facts()?;
            let kind = match tags.kind()? {
                Some(kind) => kind,
                None => kind_by_first_move(self.text, parentheses)?,
            };
            Ok((facts.begin(kind)?, facts))
        });
        let played = match begun {
            Ok((game, facts)) => play(&mut list, game, &tags).and_then(|game| facts.finish(game)),
            Err(error) => {
                let stand_in = Game::new(Setup::standard(Level::default_for(Kind::Peg)), Name::default());
                Err(pass_over(&mut list, &stand_in, error))
            }
        };
        self.text = list.text;
        played.and_then(|game| loose_title.filter(|_| game.moves().is_empty()).map_or(Ok(game), Err))
    }

    fn heading(&mut self) -> Heading {
        let (mut heading, mut has_event) = (Heading::default(), false);
        loop {
            // It would pass for a comment, and the game would be said to have no move.
            if !heading.tags.exist && json::begins(self.text) {
                let misplaced = Syntax::Json("it has to begin the file; remove the text above it".to_owned());
                heading.error.get_or_insert(Error::new(misplaced, None));
            }
            if let Err(error) = gaps::skip_remarks(&mut self.text) {
                heading.error.get_or_insert(error);
            }
            let start = self.text;
            if tags::begins(start) {
                if tags::is_event(start) && std::mem::replace(&mut has_event, true) {
                    return heading;
                }
                heading.loose_title = None;
                heading.error = heading.error.or(heading.tags.read(&mut self.text).err());
            } else if start.peek().is_none() || heading.tags.exist && is_result(start) || !title::take(&mut self.text) {
                return heading;
            } else if heading.tags.exist && heading.loose_title.is_none() {
                heading.loose_title = Some(Error::new(Syntax::Stray(start.text_until(self.text)), start.line()));
            }
        }
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Game, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        if std::mem::replace(&mut self.has_begun, true) {
            if let Err(error) = gaps::skip_remarks(&mut self.text) {
                return Some(Err(error));
            }
            self.text.peek()?;
        }
        let line = self.text.line();
        // Every error in a text has a line: failing a better one, that on which the game begins.
        Some(self.game().map_err(|error| Error { line: error.line.or(Some(line)), ..error }))
    }
}

/// Whether a result stands here, and not a title such as `* * *`.
fn is_result(text: Cursor) -> bool {
    let mut line = text.within_line();
    Outcome::take(&mut line).is_some()
        && (gaps::skip_remarks(&mut line).is_err() || line.peek().is_none_or(|next| next == '['))
}

fn kind_by_first_move(mut text: Cursor, parentheses: Parentheses) -> Result<Kind, Error> {
    gaps::skip(&mut text, parentheses)?;
    if text.peek().is_none() || tags::begins(text) || is_result(text) {
        return Err(Error::new(Syntax::NoMoves, None));
    }
    opening::kind(text).map_err(|syntax| Error::new(syntax, text.line()))
}

fn play(list: &mut MoveList, mut game: Game, tags: &Tags) -> Result<Game, Error> {
    loop {
        let error = match list.step(&game) {
            Ok(Step::Move(path)) => match game.replay(&path) {
                Ok(_) => continue,
                Err(refusal) => list.refused(&game, &path, refusal),
            },
            Ok(Step::End(result)) => {
                tags.get("Result").into_iter().chain(&result).try_for_each(|stated| Outcome::check(stated, &game))?;
                return Ok(game);
            }
            Err(error) => error,
        };
        return Err(pass_over(list, &game, error));
    }
}

/// Goes to the end of a bad game. Its first fault stands, unless it turns out to be past a limit.
fn pass_over(list: &mut MoveList, game: &Game, mut error: Error) -> Error {
    let was_a_move = matches!(error.cause, Cause::Refused(_));
    let (mut moves, mut strays) = (game.moves().len() + usize::from(was_a_move), 0);
    while !matches!(error.cause, Cause::TooLarge(Limit::Moves | Limit::Variations)) && strays <= Limit::MOVES {
        match list.step(game) {
            Ok(Step::End(_)) => return error,
            Ok(Step::Move(_)) if moves >= Limit::MOVES => error = Error::new(Limit::Moves, list.text.line()),
            Ok(Step::Move(_)) => moves += 1,
            Err(limit @ Error { cause: Cause::TooLarge(_), .. }) => error = limit,
            Err(_) => strays += 1,
        }
    }
    // Too much to look at word by word: only tags can show where another game begins.
    loop {
        list.text.eat_while(|character| character != '[');
        if tags::begins(list.text) || list.text.next().is_none() {
            return error;
        }
    }
}
