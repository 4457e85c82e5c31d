//! The conversation with the player: each typed line becomes the app's intents, and what comes of them is printed.

use std::time::Instant;

use solitaire_app::activities::challenge::{ChallengeIntent, ChallengeScreen};
use solitaire_app::activities::play::{LiveGame, PlayIntent, what_it_counted_for};
use solitaire_app::activities::problem::{ProblemBoard, ProblemChoice, ProblemIntent, ProblemPhase};
use solitaire_app::activities::study::{
    AnalysisBoard, AnalysisIntent, Quiz, QuizIntent, QuizState, Replay, ReplayIntent,
};
use solitaire_app::session::{SaveEvent, Session, is_same_choice};
use solitaire_app::task::Failure as SearchFailure;
use solitaire_app::{Answer, Banner, Intent, Model, NameField, Now, Options};
use solitaire_assets::{Message, Translator, coaching, msg, sentences, tr};
use solitaire_core::checkers::Winner;
use solitaire_core::coach::Problem;
use solitaire_core::format::{self, Cause, MoveList};
use solitaire_core::store::{self, Store};
use solitaire_core::{Game, Move, Name, Opponent};

use super::host::Worker;
use super::keyboard::{Event, Keyboard};
use super::report;
use super::typed_command::{TypedCommand, is_yes};
use crate::failure::{Failure, Result};
use crate::output::{Output, safe};
use crate::view::{self, GOOD};

pub struct TerminalGame<'a> {
    pub model: Model,
    worker: Worker,
    keyboard: Keyboard,
    /// Remembers the numbering of the holes that the player uses.
    typed: MoveList<'static>,
    /// Why saving fails, while it does.
    save_error: Option<store::Error>,
    /// Whether another program's game has taken over since the board was last printed.
    is_replaced: bool,
    out: &'a Output,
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

    fn game(&self) -> &Game {
        self.model.session().game()
    }

    fn words(&self) -> &Translator {
        self.model.words()
    }

    fn converse(&mut self, mut wanted: Option<Game>, friend: Option<Name>) -> Result {
        if let Some(challenge) = wanted.take_if(|game| game.setup().goal().is_some()) {
            self.model.play(challenge);
            self.tell(msg!("terminal-challenge-help"))?;
            self.print_challenge()?;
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
                _ if self.is_replaced && self.challenge().is_none() => self.return_to_game()?,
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
            _ if self.challenge().is_some() => self.in_challenge(order, line),
            TypedCommand::Review => self.review(),
            TypedCommand::Learn => self.learn(),
            TypedCommand::Analyze(number) => self.analyze(number),
            TypedCommand::Problem(choice) => self.open_problem(choice),
            _ if self.model.front::<ProblemBoard>().is_some() => self.in_problem(order, line),
            TypedCommand::New => self.new_game(),
            _ if self.model.front::<Quiz>().is_some() => self.in_quiz(order, line),
            _ if self.model.front::<AnalysisBoard>().is_some() => self.in_analysis(order, line),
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
            Some(cost) if self.keyboard.is_live => {
                let words = self.words();
                self.ask(&format!(
                    "{cost} {} {}",
                    tr!(words, "confirm-practice-title"),
                    tr!(words, "terminal-yes-no")
                ))?;
            }
            _ => self.model.apply(Answer::Yes),
        }
        self.run_searches()?;
        let Some((best, result)) = self.model.front::<LiveGame>().and_then(LiveGame::hint) else { return Ok(()) };
        self.tell(msg!("hint-move", move = best))?;
        result.map_or(Ok(()), |result| self.tell(coaching::certain_result(result)))
    }

    /// Plays the moves of a line on the board in front. Gives how many, and the reason against the first that fails.
    fn play_line(&mut self, line: &str) -> Result<(usize, Option<String>)> {
        let mut list = self.typed.followed_by(line);
        let mut count = 0;
        loop {
            let analysed = self.model.front::<AnalysisBoard>().map(AnalysisBoard::game);
            let board = analysed.or(self.challenge().map(ChallengeScreen::game)).unwrap_or(self.game());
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

// The review, its quiz, and the analysis board.
impl TerminalGame<'_> {
    fn close_studies(&mut self) {
        self.model.apply(Intent::Show(self.game().kind()));
    }

    /// Asks the game's replay for `study`, and says whether it may go ahead. A game that counts is refused. Only a
    /// script's unranked game becomes practice instead, as it does with a hint.
    fn begin_study(&mut self, study: ReplayIntent) -> bool {
        self.model.apply(study);
        if self.model.question().is_none() {
            return true;
        }
        if !self.keyboard.is_live && !self.game().is_ranked() {
            self.note(self.model.question());
            self.model.apply(Answer::Yes);
            return true;
        }
        self.close_studies();
        let refusal =
            if self.game().is_ranked() { msg!("terminal-still-ranked") } else { msg!("terminal-still-counts") };
        self.note(Some(self.words().text(&refusal)));
        false
    }

    /// Brings the reviewed replay of the game in front, unless that is refused or fails. It is reviewed only once.
    fn open_review(&mut self) -> Result<()> {
        if self.model.front::<Quiz>().is_some() {
            self.model.apply(Intent::Close);
        }
        if self.model.front::<Replay>().is_some_and(|replay| replay.timeline().review().is_some()) {
            return Ok(());
        }
        self.close_studies();
        self.model.apply(PlayIntent::LookBack(0));
        if self.begin_study(ReplayIntent::Review) {
            self.tell(msg!("status-reviewing"))?;
            self.run_searches()?;
        }
        Ok(())
    }

    fn review(&mut self) -> Result {
        self.open_review()?;
        let Some(timeline) = self.model.front::<Replay>().map(Replay::timeline) else { return Ok(()) };
        timeline.review().map_or(Ok(()), |review| self.say(&report::review(self.words(), timeline.game(), review)))
    }

    fn learn(&mut self) -> Result {
        self.open_review()?;
        let Some(timeline) = self.model.front::<Replay>().map(Replay::timeline) else { return Ok(()) };
        let Some(tally) = timeline.review().map(|review| coaching::tally(self.words(), timeline.game(), review)) else {
            return Ok(());
        };
        self.model.apply(ReplayIntent::Quiz);
        if self.model.front::<Quiz>().is_none() {
            return self.say(&tally);
        }
        self.print_question()?;
        self.tell(msg!("terminal-quiz-help"))
    }

    fn print_question(&self) -> Result {
        let Some(quiz) = self.model.front::<Quiz>() else { return self.tell(msg!("terminal-learnt")) };
        self.say(&report::board(&self.words().text(&quiz.count()), quiz.game()))?;
        self.tell(quiz.sentence())
    }

    fn in_quiz(&mut self, order: TypedCommand, line: &str) -> Result {
        match order {
            TypedCommand::Hint | TypedCommand::Redo => self.model.apply(QuizIntent::ShowAnswer),
            TypedCommand::Moves => {
                let Some(attempt) = self.attempt_in(line) else { return Ok(()) };
                self.model.apply(Intent::Move(attempt));
                self.run_searches()?;
                if let Some(rebuttal) = self.model.front::<Quiz>().and_then(Quiz::rebuttal) {
                    self.say(&rebuttal.sentence(self.words()))?;
                    if let Some(moves) = rebuttal.refutation() {
                        self.say(&report::punishment(self.words(), moves))?;
                    }
                }
            }
            _ => self.note(Some(tr!(self.words(), "terminal-quiz-help"))),
        }
        let Some(quiz) = self.model.front::<Quiz>() else { return Ok(()) };
        match quiz.state() {
            QuizState::Asking | QuizState::Judging(_) => return Ok(()),
            QuizState::Found(_) => self.say(&format!("{GOOD}{}{GOOD:#}", self.words().text(&quiz.sentence())))?,
            QuizState::Shown(_) => self.tell(quiz.sentence())?,
        }
        self.model.apply(QuizIntent::Next);
        self.print_question()
    }

    /// The move that a line names on the board of the quiz or the problem. Where it names none, the player is told why.
    fn attempt_in(&self, line: &str) -> Option<Move> {
        let board = self.model.front::<Quiz>().map(Quiz::game).or(self.model.front().map(ProblemBoard::game))?;
        let attempt = self.typed.followed_by(line).next_move(board);
        attempt.inspect_err(|error| self.note(Some(self.explanation(error, line)))).ok()?
    }

    /// Opens the analysis board after the move of this number, or where the game stands.
    fn analyze(&mut self, number: Option<usize>) -> Result {
        let game = self.game();
        let plies = (1..=game.moves().len()).filter(|&ply| number.is_none_or(|last| game.move_number(ply) <= last));
        let ply = plies.count();
        self.close_studies();
        self.model.apply(PlayIntent::LookBack(ply));
        if !self.begin_study(ReplayIntent::Analyse) {
            return Ok(());
        }
        self.print_analysis()?;
        self.tell(msg!("terminal-analysis-help"))
    }

    fn in_analysis(&mut self, order: TypedCommand, line: &str) -> Result {
        let intent: Intent = match order {
            TypedCommand::Undo => AnalysisIntent::Previous.into(),
            TypedCommand::Redo => AnalysisIntent::Next.into(),
            TypedCommand::Promote => AnalysisIntent::Promote.into(),
            TypedCommand::Delete => AnalysisIntent::Delete.into(),
            TypedCommand::Comment => Intent::Comment(line.split_once(' ').unwrap_or_default().1.to_owned()),
            TypedCommand::Tree => {
                let board = self.model.front::<AnalysisBoard>();
                return board.map_or(Ok(()), |board| self.say(format::pdn::write(&board.tree().to_game()).trim_end()));
            }
            TypedCommand::Moves => {
                let (played, refusal) = self.play_line(line)?;
                if played > 0 {
                    self.print_analysis()?;
                }
                self.note(refusal);
                return Ok(());
            }
            _ => {
                self.note(Some(tr!(self.words(), "terminal-analysis-help")));
                return Ok(());
            }
        };
        self.model.apply(intent);
        match self.model.question() {
            Some(cost) if self.keyboard.is_live => {
                let words = self.words();
                self.ask(&format!("{cost} {} {}", tr!(words, "confirm-delete-title"), tr!(words, "terminal-yes-no")))?;
            }
            Some(_) => self.model.apply(Answer::Yes),
            None => {}
        }
        if self.note_complaint() { Ok(()) } else { self.print_analysis() }
    }

    fn print_analysis(&mut self) -> Result {
        self.run_searches()?;
        self.model.front::<AnalysisBoard>().map_or(Ok(()), |board| self.say(&report::analysis(self.words(), board)))
    }
}

// A challenge.
impl TerminalGame<'_> {
    fn challenge(&self) -> Option<&ChallengeScreen> {
        self.model.front()
    }

    fn in_challenge(&mut self, order: TypedCommand, line: &str) -> Result {
        let intent = match order {
            TypedCommand::Undo => ChallengeIntent::Undo,
            TypedCommand::New => ChallengeIntent::Restart,
            // `next` is one of the words for redo.
            TypedCommand::Redo => ChallengeIntent::Next,
            TypedCommand::Hint => return self.challenge_hint(),
            TypedCommand::Solution => return self.par_line(),
            TypedCommand::Moves => {
                let (played, refusal) = self.play_line(line)?;
                if played > 0 {
                    self.print_challenge()?;
                }
                self.note(refusal);
                return Ok(());
            }
            _ => return self.tell(msg!("terminal-challenge-help")),
        };
        self.model.apply(intent);
        if self.note_complaint() {
            return Ok(());
        }
        self.model.apply(Answer::Yes);
        self.print_challenge()
    }

    fn challenge_hint(&mut self) -> Result {
        self.model.apply(ChallengeIntent::Hint);
        if self.model.question().is_some() {
            self.model.apply(Intent::Close);
            self.note(Some(tr!(self.words(), "terminal-still-ranked")));
            return Ok(());
        }
        self.run_searches()?;
        // The first press names only the peg.
        self.model.apply(ChallengeIntent::Hint);
        self.challenge().and_then(|screen| screen.hint(self.words())).map_or(Ok(()), |hint| self.say(&hint))
    }

    fn par_line(&mut self) -> Result {
        self.model.apply(ChallengeIntent::ParLine);
        self.run_searches()?;
        let Some(replay) = self.model.front::<Replay>() else { return Ok(()) };
        self.say(&view::numbered_sweeps(replay.timeline().game().moves()))?;
        self.model.apply(Intent::Close);
        Ok(())
    }

    fn print_challenge(&mut self) -> Result {
        self.sync_store();
        match self.challenge() {
            Some(screen) if self.out.is_json() => self.out.game(screen.game()),
            Some(screen) => self.out.text(report::challenge(self.words(), screen)),
            None => Ok(()),
        }
    }
}

// The checkers problems.
impl TerminalGame<'_> {
    fn open_problem(&mut self, choice: ProblemChoice) -> Result {
        self.close_studies();
        self.model.open_problem(choice);
        let Some(board) = self.model.front::<ProblemBoard>() else {
            self.note(Some(tr!(self.words(), "terminal-no-problem", count = Problem::COUNT)));
            return Ok(());
        };
        self.say(&report::board(&board.name(self.words()), board.game()))?;
        self.tell(coaching::problem_task(board.problem()))?;
        self.tell(msg!("terminal-problem-help"))
    }

    fn in_problem(&mut self, order: TypedCommand, line: &str) -> Result {
        match order {
            TypedCommand::Redo | TypedCommand::New => return self.open_problem(ProblemChoice::Next),
            TypedCommand::Hint => self.model.apply(ProblemIntent::Hint),
            TypedCommand::Moves if self.model.front().map(ProblemBoard::phase) == Some(ProblemPhase::Asking) => {
                let Some(attempt) = self.attempt_in(line) else { return Ok(()) };
                self.model.apply(Intent::Move(attempt));
                self.run_searches()?;
            }
            _ => return self.tell(msg!("terminal-problem-help")),
        }
        let Some(board) = self.model.front::<ProblemBoard>() else { return Ok(()) };
        let words = self.words();
        let (sentence, _) = board.sentence(words);
        match (order, board.fault(), board.game().moves().last()) {
            (TypedCommand::Moves, Some(fault), _) => {
                self.say(&format!("{sentence}\n{}", report::punishment(words, &fault.punishment)))?;
                self.model.apply(ProblemIntent::Retry);
                Ok(())
            }
            (TypedCommand::Moves, None, Some(&reply)) if board.phase() == ProblemPhase::Asking => {
                self.tell(msg!("problem-right"))?;
                self.say(&report::board(&tr!(words, "terminal-machine-plays", move = reply), board.game()))
            }
            _ => self.say(&sentence),
        }
    }
}

// Running the app, asking and printing.
impl TerminalGame<'_> {
    /// Lets the app save and look for other programs' games, and tells what came of that.
    fn sync_store(&mut self) {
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
    fn run_searches(&mut self) -> Result {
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
    fn note_complaint(&mut self) -> bool {
        let complaint = self.model.take_complaint().map(|complaint| self.words().text(&complaint));
        let has_complained = complaint.is_some();
        self.note(complaint);
        has_complained
    }

    fn note(&self, sentence: Option<String>) {
        if let Some(sentence) = sentence {
            self.out.note(sentence);
        }
    }

    fn tell(&self, message: Message) -> Result {
        self.say(&self.words().text(&message))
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
}
