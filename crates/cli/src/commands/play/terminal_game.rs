//! The conversation with the player: each typed line becomes the app's intents, and what comes of them is printed.

use std::time::Instant;

use solitaire_app::activities::challenge::ChallengeScreen;
use solitaire_app::activities::play::{LiveGame, PlayIntent, what_it_counted_for};
use solitaire_app::activities::problem::ProblemBoard;
use solitaire_app::activities::study::{AnalysisBoard, Quiz};
use solitaire_app::session::{SaveEvent, Session, is_same_choice};
use solitaire_app::task::Failure as SearchFailure;
use solitaire_app::{Answer, Banner, Intent, Model, NameField, Now, Options};
use solitaire_assets::{Message, Translator, coaching, msg, sentences, tr};
use solitaire_core::checkers::Winner;
use solitaire_core::format::{self, Cause, MoveList};
use solitaire_core::store::{self, Store};
use solitaire_core::{Game, Move, Name, Opponent};

use super::host::Worker;
use super::keyboard::{Event, Keyboard};
use super::typed_command::{TypedCommand, is_yes};
use super::{challenge, problem, study};
use crate::failure::{Failure, Result};
use crate::output::{Output, safe};
use crate::view::{self, GOOD};

pub struct TerminalGame<'a> {
    pub model: Model,
    worker: Worker,
    pub keyboard: Keyboard,
    /// Remembers the numbering of the holes that the player uses.
    typed: MoveList<'static>,
    /// Why saving fails, while it does.
    save_error: Option<store::Error>,
    /// Whether another program's game has taken over since the board was last printed.
    is_replaced: bool,
    pub out: &'a Output,
}

fn now() -> Now {
    Now { instant: Instant::now(), date: crate::values::now() }
}

impl<'a> TerminalGame<'a> {
    pub fn new(mut store: Store, options: Options, keyboard: Keyboard, out: &'a Output) -> Self {
        let session = Session::open(&mut store, options.seed, Instant::now());
        let (worker, queue) = Worker::new(store);
        let model = Model::new(session, Box::new(queue), options, now());
        Self { model, worker, keyboard, typed: MoveList::default(), save_error: None, is_replaced: false, out }
    }

    /// Plays until the player leaves, and saves however that happens. `wanted` is begun, unless a game of the same
    /// level or opponent is in progress.
    pub fn play(mut self, wanted: Option<Game>, friend: Option<Name>) -> Result {
        let outcome = self.converse(wanted, friend);
        self.model.begin_frame(now());
        self.model.save();
        self.sync_store();
        self.save_error.map_or(outcome, |error| Err(Failure::from(error).into_trouble()))
    }

    pub fn game(&self) -> &Game {
        self.model.session().game()
    }

    pub fn words(&self) -> &Translator {
        self.model.words()
    }

    fn converse(&mut self, mut wanted: Option<Game>, friend: Option<Name>) -> Result {
        if let Some(challenge) = wanted.take_if(|game| game.setup().goal().is_some()) {
            self.model.play(challenge);
            self.tell(msg!("terminal-challenge-help"))?;
            challenge::print(self)?;
            return self.read_lines();
        }
        if let Some(wanted) = wanted
            && !is_same_choice(wanted.setup(), self.game().setup())
        {
            let name = |game: &Game| self.words().text(&sentences::setup_name(game.setup()));
            let question = tr!(self.words(), "terminal-drop-game", old = name(self.game()), new = name(&wanted));
            self.model.play(wanted);
            if self.model.question().is_some() && self.ask(&question)?.is_none() {
                return Ok(());
            }
        }
        let has_friend = self.game().second_player().is_some();
        if has_friend && let Some(name) = friend {
            self.model.apply(Intent::Rename(NameField::Black, name));
        }
        self.tell(msg!("terminal-welcome", game = if has_friend { "friend" } else { self.game().kind().name() }))?;
        self.model.save();
        self.return_to_game()?;
        self.read_lines()
    }

    fn read_lines(&mut self) -> Result {
        self.prompt()?;
        loop {
            let event = self.keyboard.wait();
            self.model.begin_frame(now());
            let line = match event {
                Event::End => return self.end_prompt(),
                Event::Tick => None,
                Event::Line(line) => Some(line),
            };
            self.model.refresh_games();
            self.sync_store();
            match line.as_deref().map(|line| (TypedCommand::of(line, self.model.words()), line)) {
                Some((TypedCommand::Quit, _)) if self.may_leave()? => return Ok(()),
                // What was typed was meant for the board that has just been replaced.
                _ if self.is_replaced && challenge::screen(self).is_none() => self.return_to_game()?,
                Some((order, line)) => self.carry_out(order, line)?,
                None => continue,
            }
            self.prompt()?;
        }
    }

    fn carry_out(&mut self, order: TypedCommand, line: &str) -> Result {
        match order {
            TypedCommand::Quit | TypedCommand::Nothing => Ok(()),
            TypedCommand::Done => self.return_to_game(),
            _ if challenge::screen(self).is_some() => challenge::take_line(self, order, line),
            TypedCommand::Review => study::review(self),
            TypedCommand::Learn => study::learn(self),
            TypedCommand::Analyze(number) => study::analyze(self, number),
            TypedCommand::Problem(choice) => problem::open(self, choice),
            _ if self.model.front::<ProblemBoard>().is_some() => problem::take_line(self, order, line),
            TypedCommand::New => self.new_game(),
            _ if self.model.front::<Quiz>().is_some() => study::take_quiz_line(self, order, line),
            _ if self.model.front::<AnalysisBoard>().is_some() => study::take_analysis_line(self, order, line),
            _ => {
                self.close_studies();
                self.in_game(order, line)
            }
        }
    }

    fn in_game(&mut self, order: TypedCommand, line: &str) -> Result {
        match order {
            TypedCommand::Undo => self.change_game(PlayIntent::Undo, None),
            TypedCommand::Redo => self.change_game(PlayIntent::Redo, None),
            TypedCommand::Resign => self.change_game(PlayIntent::Resign, Some(msg!("why-no-resigning"))),
            TypedCommand::Draw => self.change_game(PlayIntent::Draw, None),
            TypedCommand::Accept => self.change_game(PlayIntent::AcceptResignation, None),
            TypedCommand::Hint => self.hint(),
            TypedCommand::Help => self.tell(msg!("terminal-help", game = self.game().kind())),
            _ => {
                let (played, refusal) = self.play_line(line)?;
                if played > 0 {
                    self.print_game()?;
                }
                self.note(refusal);
                Ok(())
            }
        }
    }

    /// Applies `intent`, and confirms it if the app asks. If the app refuses, `refusal` is told in place of its reason.
    fn change_game(&mut self, intent: PlayIntent, refusal: Option<Message>) -> Result {
        self.model.apply(intent);
        if let Some(reason) = self.model.take_complaint() {
            self.note(Some(self.words().text(&refusal.unwrap_or(reason))));
            return Ok(());
        }
        self.model.apply(Answer::Yes);
        self.return_to_game()
    }

    /// Starts the same game again. Only an ended game of a level, outside practice, gives way to the next.
    fn new_game(&mut self) -> Result {
        self.close_studies();
        let game = self.game();
        let has_next = game.is_over() && game.setup().has_usual_start() && !game.is_practice();
        self.change_game(if has_next { PlayIntent::NextGame } else { PlayIntent::Restart }, None)
    }

    fn hint(&mut self) -> Result {
        if self.game().is_over() {
            return self.tell(msg!("terminal-again"));
        }
        self.model.apply(PlayIntent::Hint);
        match self.model.question() {
            Some(cost) if self.keyboard.is_live => self.confirm(&cost, msg!("confirm-practice-title"))?,
            _ => self.model.apply(Answer::Yes),
        }
        self.run_searches()?;
        let Some((best, result)) = self.model.front::<LiveGame>().and_then(LiveGame::hint) else { return Ok(()) };
        self.tell(msg!("hint-move", move = best))?;
        result.map_or(Ok(()), |result| self.tell(coaching::certain_result(result)))
    }

    /// Plays the moves of a line on the board in front. Gives how many, and the reason against the first that fails.
    pub fn play_line(&mut self, line: &str) -> Result<(usize, Option<String>)> {
        let mut list = self.typed.followed_by(line);
        let mut count = 0;
        loop {
            let analysed = self.model.front::<AnalysisBoard>().map(AnalysisBoard::game);
            let board = analysed.or(challenge::screen(self).map(ChallengeScreen::game)).unwrap_or(self.game());
            match list.next_move(board) {
                Ok(Some(played)) if !board.is_machines_turn() => self.model.apply(Intent::Move(played)),
                Ok(_) => return Ok((count, None)),
                Err(error) => return Ok((count, Some(self.explanation(&error, line)))),
            }
            count += 1;
            self.typed = list.followed_by("");
            if self.model.front::<LiveGame>().is_some() {
                self.let_machine_move()?;
            }
        }
    }

    pub fn close_studies(&mut self) {
        self.model.apply(Intent::Show(self.game().kind()));
    }

    /// The move that a line names on the board of the quiz or the problem. Where it names none, the player is told why.
    pub fn attempt_in(&self, line: &str) -> Option<Move> {
        let board = self.model.front::<Quiz>().map(Quiz::game).or(self.model.front().map(ProblemBoard::game))?;
        let attempt = self.typed.followed_by(line).next_move(board);
        attempt.inspect_err(|error| self.note(Some(self.explanation(error, line)))).ok()?
    }

    fn explanation(&self, error: &format::Error, line: &str) -> String {
        let words = self.words();
        let Cause::Refused(refused) = &error.cause else {
            return tr!(words, "terminal-not-understood", line = safe(line.chars().take(60).collect::<String>()));
        };
        let why = words.text(&sentences::refusal(&refused.refusal, refused.game.position()));
        let remedy = view::nearest(refused, words).unwrap_or_else(|| tr!(words, "terminal-again"));
        format!("{}: {why}\n{remedy}", safe(&refused.written))
    }
}

// Running the app, asking and printing.
impl TerminalGame<'_> {
    /// Lets the app save and look for other programs' games, and tells what came of that.
    pub fn sync_store(&mut self) {
        self.model.end_frame(None);
        while self.worker.visit_store() {
            self.model.end_frame(None);
        }
        for banner in self.model.take_banners() {
            self.out.note(safe(banner.sentence(self.words())));
            match banner {
                Banner::Saving(SaveEvent::CannotSave(error)) => self.save_error = Some(error),
                Banner::Saving(SaveEvent::SavingAgain) => self.save_error = None,
                Banner::Saving(SaveEvent::Adopted) => self.is_replaced = true,
                _ => {}
            }
        }
    }

    /// Saves, and runs the searches that the player waits for. A signal cuts them short.
    pub fn run_searches(&mut self) -> Result {
        self.sync_store();
        while self.model.is_waiting() && self.worker.search(&self.keyboard.control) {
            self.model.begin_frame(now());
            self.sync_store();
        }
        self.note_complaint();
        match self.model.front::<LiveGame>().and_then(LiveGame::machine_failure) {
            None | Some(SearchFailure::Stopped) => Ok(()),
            Some(failure) => Err(failure.into()),
        }
    }

    /// Saves, and lets the machine move if it is its turn. A signal leaves that move for the next time.
    fn let_machine_move(&mut self) -> Result {
        self.sync_store();
        let was_machines_turn = self.game().is_machines_turn();
        self.run_searches()?;
        match self.game().moves().last() {
            Some(&reply) if was_machines_turn && !self.game().is_machines_turn() => {
                self.tell(msg!("terminal-machine-plays", move = reply))
            }
            _ => Ok(()),
        }
    }

    /// Goes on with the game, from a position that has just been set.
    fn return_to_game(&mut self) -> Result {
        self.close_studies();
        self.let_machine_move()?;
        self.print_game()
    }

    fn print_game(&mut self) -> Result {
        self.is_replaced = false;
        let session = self.model.session();
        let game = session.game();
        if self.out.is_json() {
            self.out.game(game)?;
        } else {
            self.out.text(format_args!("\n{}", view::game(game, self.words())))?;
        }
        if let Some(steps) = game.king_steps_left() {
            self.tell(msg!("king-steps-left", steps = steps))?;
        }
        if game.machine_offers_to_resign() {
            self.tell(msg!("terminal-resignation-offer"))?;
        }
        if !game.is_over() {
            return Ok(());
        }
        if let Some(place) = session.records().place(game) {
            self.say(&format!("{GOOD}{}{GOOD:#}", tr!(self.words(), "record-place", place = place)))?;
        }
        match game.setup().opponent() {
            Some(Opponent::Friend | Opponent::Adaptive(_)) => {
                if let Some(standing) = what_it_counted_for(session) {
                    self.tell(standing)?;
                }
            }
            _ if game.winner() == Some(Winner::Black) => self.tell(msg!("terminal-try-adaptive"))?,
            _ => {}
        }
        self.tell(msg!("terminal-ended"))
    }

    /// Asks a person before they lose what could not be saved. A script has the exit status.
    fn may_leave(&mut self) -> Result<bool> {
        if !self.keyboard.is_live {
            return Ok(true);
        }
        self.model.apply(Intent::Exit);
        self.sync_store();
        let Some(losses) = self.model.question() else { return Ok(true) };
        Ok(self.ask(&format!("{losses} {}", tr!(self.words(), "terminal-leave")))?.unwrap_or(true))
    }

    /// Tells the player what an action costs, and asks whether to go ahead.
    pub fn confirm(&mut self, cost: &str, question: Message) -> Result {
        let words = self.words();
        self.ask(&format!("{cost} {} {}", words.text(&question), tr!(words, "terminal-yes-no")))?;
        Ok(())
    }

    /// Puts the app's question in these words, and hands it the answer. `None` if the player leaves without one.
    fn ask(&mut self, question: &str) -> Result<Option<bool>> {
        // This frame stops the clock.
        self.model.end_frame(None);
        self.say(question)?;
        self.prompt()?;
        let answer = loop {
            let event = self.keyboard.wait();
            self.model.begin_frame(now());
            match event {
                Event::Tick => {}
                Event::Line(line) if !matches!(TypedCommand::of(&line, self.model.words()), TypedCommand::Quit) => {
                    break Some(is_yes(&line, self.model.words()));
                }
                Event::Line(_) | Event::End => break None,
            }
        };
        self.model.apply(if answer == Some(true) { Answer::Yes.into() } else { Intent::Close });
        self.model.end_frame(None);
        Ok(answer)
    }

    /// Says why the last intent was refused or failed, and whether it was.
    pub fn note_complaint(&mut self) -> bool {
        let complaint = self.model.take_complaint().map(|complaint| self.words().text(&complaint));
        let has_complained = complaint.is_some();
        self.note(complaint);
        has_complained
    }

    pub fn note(&self, sentence: Option<String>) {
        if let Some(sentence) = sentence {
            self.out.note(sentence);
        }
    }

    pub fn tell(&self, message: Message) -> Result {
        self.say(&self.words().text(&message))
    }

    /// Speaks to the player, but never among lines of JSON.
    pub fn say(&self, sentence: &str) -> Result {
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
