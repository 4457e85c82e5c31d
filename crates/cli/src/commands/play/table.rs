//! The conversation with the player.

use std::time::Instant;

use solitaire_app::session::{Loss, SaveEvent, Session};
use solitaire_app::task::{self, Answer, Engines, Task};
use solitaire_assets::Translator;
use solitaire_core::checkers::Winner;
use solitaire_core::coach::Review;
use solitaire_core::format::{self, Cause, MoveList};
use solitaire_core::store::{self, Store};
use solitaire_core::{ConcedeError, Game, Name, Opponent, Timestamp, UndoError};

use super::keyboard::{Event, Keyboard};
use super::order::{Order, is_yes};
use super::study::Study;
use crate::failure::{Failure, Result};
use crate::output::{Output, safe};
use crate::values::now;
use crate::view::{self, GOOD};

pub struct Table<'a> {
    pub(super) session: Session,
    store: Store,
    engines: Engines,
    /// Why saving fails, while it does.
    trouble: Option<store::Error>,
    keyboard: Keyboard,
    /// Remembers the numbering of the holes that the player uses.
    pub(super) typed: MoveList<'static>,
    /// The analysis board or the quiz, while it stands in front of the game.
    pub(super) study: Option<Study>,
    /// The last review, with the game that it is of.
    pub(super) reviewed: Option<(Game, Review)>,
    pub(super) out: &'a Output,
    pub(super) words: &'a Translator,
}

impl<'a> Table<'a> {
    pub fn new(session: Session, store: Store, keyboard: Keyboard, out: &'a Output, words: &'a Translator) -> Self {
        let (engines, trouble, typed, study, reviewed) = Default::default();
        Self { session, store, engines, trouble, keyboard, typed, study, reviewed, out, words }
    }

    /// Plays until the player leaves, and saves however that happens. `wanted` begins unless its like is in progress.
    pub fn play(mut self, wanted: Option<Game>, friend: Option<Name>) -> Result {
        let outcome = self.converse(wanted, friend);
        self.session.tick(Instant::now());
        self.session.save();
        self.keep_up();
        self.trouble.map_or(outcome, |trouble| Err(Failure::from(trouble).into_trouble()))
    }

    fn converse(&mut self, wanted: Option<Game>, friend: Option<Name>) -> Result {
        let setup = self.session.game().setup();
        if let Some(wanted) = wanted.filter(|wanted| !wanted.setup().is_like(setup)) {
            let names = [("old", self.words.setup(setup).into()), ("new", self.words.setup(wanted.setup()).into())];
            let question = self.words.with("terminal-drop-game", &names);
            match if self.session.game().is_under_way() { self.ask(&question)? } else { Some(true) } {
                Some(true) => self.session.begin(wanted),
                Some(false) => {}
                None => return Ok(()),
            }
        }
        let has_friend = self.session.game().second_player().is_some();
        friend.into_iter().filter(|_| has_friend).for_each(|name| self.session.rename_friend(name));
        let game = if has_friend { "friend" } else { self.session.game().kind().name() };
        self.say(&self.words.with("terminal-welcome", &[("game", game.into())]))?;
        self.session.save();
        self.go_on()?;
        loop {
            self.session.watch(self.study.is_none());
            let event = self.keyboard.wait();
            self.session.tick(Instant::now());
            let line = match event {
                Event::End => return self.end_prompt(),
                Event::Tick => None,
                Event::Line(line) => Some(line),
            };
            self.session.refresh(false);
            // What was typed was meant for the board that has just been replaced.
            let is_replaced = self.keep_up();
            match line.as_deref().map(|line| (Order::of(line), line)) {
                Some((Order::Quit, _)) if self.may_leave()? => return Ok(()),
                _ if is_replaced => self.go_on()?,
                Some((order, line)) => self.obey(order, line)?,
                None => {}
            }
        }
    }

    fn obey(&mut self, order: Order, line: &str) -> Result {
        let game = self.session.game();
        match order {
            Order::Review | Order::Learn | Order::Analyze(_) if game.is_ranked() && !game.is_over() => {
                self.out.note(self.words.text("terminal-still-ranked"));
            }
            Order::Review => self.review()?,
            Order::Learn => self.quiz(0)?,
            Order::Analyze(moves) => self.analyze(moves)?,
            Order::Done => return self.go_on(),
            Order::New => {
                self.session.begin(self.session.settings().restart(game));
                return self.go_on();
            }
            _ if let Some(study) = self.study.take() => self.obey_in(study, order, line)?,
            Order::Moves => return self.play_moves(line),
            Order::Undo => return self.revise(Game::undo),
            Order::Redo => return self.revise(|game| game.redo(now())),
            Order::Hint => self.hint()?,
            Order::Resign => return self.concede(Game::resign, "terminal-no-resigning"),
            Order::Draw => return self.concede(Game::agree_draw, "terminal-no-draw"),
            Order::Help => self.say(&self.words.with("terminal-help", &[("game", game.kind().name().into())]))?,
            Order::Quit | Order::Nothing => {}
        }
        self.prompt()
    }

    /// A hint makes the game practice, which a person's ranked game is asked about.
    fn hint(&mut self) -> Result {
        let game = self.session.game().clone();
        if game.is_over() {
            return self.say(&self.words.text("terminal-again"));
        }
        let question =
            ["confirm-practice", "confirm-practice-title", "terminal-yes-no"].map(|key| self.words.text(key));
        if game.is_ranked() && self.keyboard.is_live && self.ask(&question.join(" "))? != Some(true) {
            return Ok(());
        }
        self.session.alter(Game::make_practice);
        self.keep_up();
        let Some(Answer::Advice(Some(advice))) = self.think(&Task::Hint(game))? else { return Ok(()) };
        self.say(&self.words.with("hint-move", &[("move", advice.best.to_string().into())]))?;
        advice.result.map_or(Ok(()), |result| self.say(&self.words.certain_result(result)))
    }

    /// The answer to a task. Where there is none, the player has been told why, or has asked to leave.
    pub(super) fn think(&self, task: &Task) -> Result<Option<Answer>> {
        let answer = self.engines.run(task, &self.keyboard.control);
        match answer {
            Ok(_) | Err(task::Failure::Stopped) => {}
            Err(task::Failure::TooLarge) => self.say(&self.words.text("status-too-hard"))?,
            Err(task::Failure::Crashed) => self.say(&self.words.text("status-failed"))?,
        }
        Ok(answer.ok())
    }

    fn concede(
        &mut self,
        end: fn(&mut Game, Timestamp) -> std::result::Result<(), ConcedeError>,
        refusal: &str,
    ) -> Result {
        if !self.session.game().is_under_way() || self.session.change(|game| end(game, now())).is_err() {
            self.out.note(self.words.text(refusal));
            return self.prompt();
        }
        self.go_on()
    }

    /// Asks a person before they lose what could not be saved. A script has the exit status.
    fn may_leave(&mut self) -> Result<bool> {
        let losses = self.session.at_stake();
        if losses.is_empty() || !self.keyboard.is_live {
            return Ok(true);
        }
        let question = format!("{} {}", Loss::describe_all(&losses, self.words), self.words.text("terminal-leave"));
        Ok(self.ask(&question)?.unwrap_or(true))
    }

    /// A yes or a no, behind which the clock stands. `None` if the player leaves without an answer.
    fn ask(&mut self, question: &str) -> Result<Option<bool>> {
        self.session.watch(false);
        self.say(question)?;
        self.prompt()?;
        loop {
            let event = self.keyboard.wait();
            self.session.tick(Instant::now());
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
            match list.next_move(self.session.game()) {
                Ok(Some(played)) if self.session.play(played, now()).is_ok() => {}
                Ok(_) => break None,
                Err(error) => break Some(error),
            }
            if !self.keyboard.is_live {
                self.session.alter(Game::unrank);
            }
            (has_moved, self.typed) = (true, list.followed_by(""));
            self.answer()?;
        };
        if has_moved {
            self.draw()?;
        }
        refused.inspect(|error| self.out.note(self.explanation(error, line)));
        self.prompt()
    }

    pub(super) fn explanation(&self, error: &format::Error, line: &str) -> String {
        let Cause::Refused(refused) = &error.cause else {
            let line = safe(line.chars().take(60).collect::<String>());
            return self.words.with("terminal-not-understood", &[("line", line.into())]);
        };
        let why = self.words.refusal(&refused.refusal, refused.game.position());
        let remedy = view::nearest(refused, self.words).unwrap_or_else(|| self.words.text("terminal-again"));
        format!("{}: {why}\n{remedy}", safe(&refused.written))
    }

    fn revise(&mut self, change: impl FnOnce(&mut Game) -> std::result::Result<(), UndoError>) -> Result {
        if let Err(refusal) = self.session.change(change) {
            self.out.note(self.words.undo_refusal(refusal));
            return self.prompt();
        }
        self.go_on()
    }

    /// Runs the session's saves, and tells what came of them. Says whether another program's game took over.
    fn keep_up(&mut self) -> bool {
        let mut is_replaced = false;
        while let Some(save) = self.session.next_save() {
            for news in self.session.receive(save.run(&mut self.store)) {
                self.out.note(safe(news.describe(self.words)));
                match news {
                    SaveEvent::CannotSave(error) => self.trouble = Some(error),
                    SaveEvent::SavingAgain => self.trouble = None,
                    SaveEvent::Adopted => is_replaced = true,
                    SaveEvent::Notice(_) => {}
                }
            }
        }
        is_replaced
    }

    /// Saves, and lets the machine move if it is its turn. A signal leaves that move for the next time.
    fn answer(&mut self) -> Result {
        self.keep_up();
        while let Some(task) = self.session.machines_task() {
            let answer = self.engines.run(&task, &self.keyboard.control);
            self.session.tick(Instant::now());
            let reply = match answer.and_then(|answer| self.session.play_answer(&task, answer, now())) {
                Ok(Some(reply)) => reply.to_string(),
                Ok(None) | Err(task::Failure::Stopped) => break,
                Err(failure) => return Err(failure.into()),
            };
            self.keep_up();
            self.say(&self.words.with("terminal-machine-plays", &[("move", reply.into())]))?;
        }
        Ok(())
    }

    /// Goes on with the game, from a position that has just been set.
    fn go_on(&mut self) -> Result {
        self.study = None;
        self.answer().and_then(|()| self.draw()).and_then(|()| self.prompt())
    }

    fn draw(&self) -> Result {
        let game = self.session.game();
        if self.out.is_json() {
            self.out.game(game)?;
        } else {
            self.out.text(format_args!("\n{}", view::game(game, self.words)))?;
        }
        if !game.is_over() {
            return Ok(());
        }
        if let Some(place) = self.session.records().place(game) {
            self.say(&format!("{GOOD}{}{GOOD:#}", self.words.with("record-place", &[("place", place.into())])))?;
        }
        match game.setup().opponent() {
            Some(Opponent::Friend) => self.say(&self.words.score(self.session.settings().score()))?,
            Some(Opponent::Adaptive(_)) => {}
            _ if game.winner() == Some(Winner::Black) => self.say(&self.words.text("terminal-try-adaptive"))?,
            _ => {}
        }
        self.say(&self.words.text("terminal-ended"))
    }

    /// Speaks to the player, but never among lines of JSON.
    pub(super) fn say(&self, sentence: &str) -> Result {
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
}
