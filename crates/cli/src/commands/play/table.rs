//! The conversation with the player.

use std::time::Instant;

use solitaire_assets::Translator;
use solitaire_core::checkers::Machine;
use solitaire_core::format::{self, Cause, MoveList};
use solitaire_core::{Game, Level, Stopwatch, UndoError};

use super::autosave::Autosave;
use super::keyboard::{Event, Keyboard};
use super::order::{Order, is_yes};
use crate::failure::Result;
use crate::output::{Output, safe};
use crate::values::{now, play_now};
use crate::view::{self, GOOD};

pub struct Table<'a> {
    game: Game,
    autosave: Autosave<'a>,
    keyboard: Keyboard,
    machine: Machine,
    stopwatch: Stopwatch,
    /// Remembers the numbering of the holes that the player uses.
    typed: MoveList<'static>,
    out: &'a Output,
    words: &'a Translator,
}

impl<'a> Table<'a> {
    pub fn new(
        game: Game,
        autosave: Autosave<'a>,
        keyboard: Keyboard,
        machine: Machine,
        out: &'a Output,
        words: &'a Translator,
    ) -> Self {
        let (stopwatch, typed) = (Stopwatch::new(Instant::now()), MoveList::default());
        Self { game, autosave, keyboard, machine, stopwatch, typed, out, words }
    }

    /// Plays until the player leaves, and saves however that happens.
    pub fn play(mut self, level: Option<Level>) -> Result {
        let outcome = self.converse(level);
        self.count_time();
        self.autosave.save(&mut self.game);
        self.autosave.into_trouble().map_or(outcome, |trouble| Err(trouble.into()))
    }

    fn converse(&mut self, level: Option<Level>) -> Result {
        if let Some(level) = level.filter(|&level| self.game.setup().level() != Some(level)) {
            match self.may_drop_game(level)? {
                Some(true) => self.game = self.autosave.settings().new_game(level),
                Some(false) => {}
                None => return Ok(()),
            }
        }
        self.say(&self.words.with("terminal-welcome", &[("game", self.game.kind().name().into())]))?;
        self.autosave.save(&mut self.game);
        self.answer()?;
        self.show()?;
        loop {
            let event = self.keyboard.wait();
            self.count_time();
            let line = match event {
                Event::End => return self.end_prompt(),
                Event::Tick => None,
                Event::Line(line) => Some(line),
            };
            // What was typed was meant for the board that has just been replaced.
            let is_replaced = self.autosave.keep_up(&mut self.game);
            match line.as_deref().map(|line| (Order::of(line), line)) {
                Some((Order::Quit, _)) => return Ok(()),
                _ if is_replaced => self.answer().and_then(|()| self.show())?,
                Some((order, line)) => self.obey(order, line)?,
                None => {}
            }
        }
    }

    fn obey(&mut self, order: Order, line: &str) -> Result {
        match order {
            Order::Moves => return self.play_moves(line),
            Order::Undo => return self.revise(Game::undo),
            Order::Redo => return self.revise(|game| game.redo(now())),
            Order::New => {
                let fresh = self.autosave.settings().restart(&self.game);
                return self.revise(|game| {
                    *game = fresh;
                    Ok(())
                });
            }
            Order::Help => self.say(&self.words.with("terminal-help", &[("game", self.game.kind().name().into())]))?,
            Order::Quit | Order::Nothing => {}
        }
        self.prompt()
    }

    /// Asks before a game in progress is dropped. `None` if the player leaves without an answer.
    fn may_drop_game(&mut self, level: Level) -> Result<Option<bool>> {
        if !self.game.is_under_way() {
            return Ok(Some(true));
        }
        let [old, new] = [self.words.setup(self.game.setup()), self.words.level(level)].map(Into::into);
        self.say(&self.words.with("terminal-drop-game", &[("old", old), ("new", new)]))?;
        self.prompt()?;
        loop {
            let event = self.keyboard.wait();
            self.forget_time();
            match event {
                Event::Line(answer) => {
                    return Ok(Some(is_yes(&answer)).filter(|_| !matches!(Order::of(&answer), Order::Quit)));
                }
                Event::Tick => {}
                Event::End => return Ok(None),
            }
        }
    }

    fn play_moves(&mut self, line: &str) -> Result {
        let (mut list, mut has_moved) = (self.typed.followed_by(line), false);
        let refused = loop {
            match list.next_move(&self.game) {
                Ok(Some(played)) if !self.game.is_machines_turn() => play_now(&mut self.game, played),
                Ok(_) => break None,
                Err(error) => break Some(error),
            }
            if !self.keyboard.is_live {
                self.game.unrank();
            }
            (has_moved, self.typed) = (true, list.followed_by(""));
            self.autosave.save(&mut self.game);
            self.answer()?;
        };
        if has_moved {
            self.draw()?;
        }
        refused.inspect(|error| self.out.note(self.explanation(error, line)));
        self.prompt()
    }

    fn explanation(&self, error: &format::Error, line: &str) -> String {
        let Cause::Refused(refused) = &error.cause else {
            let line = safe(line.chars().take(60).collect::<String>());
            return self.words.with("terminal-not-understood", &[("line", line.into())]);
        };
        let why = self.words.refusal(&refused.refusal, self.game.kind());
        let remedy = view::nearest(refused, self.words).unwrap_or_else(|| self.words.text("terminal-again"));
        format!("{}: {why}\n{remedy}", safe(&refused.written))
    }

    fn revise(&mut self, change: impl FnOnce(&mut Game) -> std::result::Result<(), UndoError>) -> Result {
        if let Err(refusal) = change(&mut self.game) {
            self.out.note(self.words.undo_refusal(refusal));
            return self.prompt();
        }
        self.autosave.save(&mut self.game);
        self.answer()?;
        self.show()
    }

    /// Lets the machine move, if it is its turn. A signal leaves that move for the next time.
    fn answer(&mut self) -> Result {
        while self.game.is_machines_turn() {
            let Some(answer) = self.game.machine_move(&mut self.machine, &self.keyboard.control) else { break };
            play_now(&mut self.game, answer);
            self.autosave.save(&mut self.game);
            self.forget_time();
            self.say(&self.words.with("terminal-machine-plays", &[("move", answer.to_string().into())]))?;
        }
        Ok(())
    }

    fn show(&mut self) -> Result {
        self.draw().and_then(|()| self.prompt())
    }

    fn draw(&mut self) -> Result {
        if self.out.is_json() {
            self.out.game(&self.game)?;
        } else {
            self.out.text(format_args!("\n{}", view::game(&self.game, self.words)))?;
        }
        if !self.game.is_over() {
            return Ok(());
        }
        if let Some(place) = self.autosave.place(&self.game) {
            self.say(&format!("{GOOD}{}{GOOD:#}", self.words.with("record-place", &[("place", place.into())])))?;
        }
        self.say(&self.words.text("terminal-again"))
    }

    /// Speaks to the player, but never among lines of JSON.
    fn say(&self, sentence: &str) -> Result {
        if !self.out.is_json() {
            return self.out.text(sentence);
        }
        self.out.note(sentence);
        Ok(())
    }

    fn prompt(&self) -> Result {
        if self.keyboard.is_live && !self.out.is_json() { self.out.bytes(b"> ") } else { Ok(()) }
    }

    /// Leaves the shell a line of its own. The terminal may be gone, which is no error.
    fn end_prompt(&self) -> Result {
        if self.keyboard.is_live {
            self.out.note("");
        }
        Ok(())
    }

    fn count_time(&mut self) {
        self.game.spend(self.stopwatch.lap(Instant::now()));
    }

    /// The clock stands behind a question, and while the machine thinks.
    fn forget_time(&mut self) {
        self.stopwatch = Stopwatch::new(Instant::now());
    }
}
