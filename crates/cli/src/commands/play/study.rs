//! The review, its quiz, and the analysis board. None of them changes the game.

use solitaire_app::session::Findings;
use solitaire_app::task::{Answer, Task};
use solitaire_core::checkers::{Analysis, Side};
use solitaire_core::coach::{Judged, Rating, Review};
use solitaire_core::{Game, Move};

use super::order::Order;
use super::table::Table;
use crate::failure::Result;
use crate::values::now;
use crate::view::{self, GOOD, STRONG};

/// For each position of checkers: a fraction of a second.
const NODES: u64 = 1_000_000;
/// How much of a best line is shown.
const SEQUEL: usize = 6;

pub struct Study {
    board: Game,
    /// In the quiz: which of the player's mistakes was made here, from 0.
    question: Option<(usize, Judged)>,
}

impl Table<'_> {
    pub(super) fn review(&mut self) -> Result {
        let Some((game, review)) = self.reviewed()? else { return Ok(()) };
        for ply in 1..=review.moves.len() {
            let Some(verdict) = self.words.verdict(&game, &review, ply) else { continue };
            let Some(fault) = review.fault(ply - 1) else {
                self.say(&verdict)?;
                continue;
            };
            let lines = [("study-punishment", &fault.punishment), ("study-better", &fault.line)]
                .map(|(key, line)| format!("\n     {}: {}", self.words.text(key), view::list(line)));
            self.say(&format!("{:>3}. {verdict}{}", game.move_number(ply), lines.concat()))?;
        }
        self.say(&format!("{STRONG}{}{STRONG:#}", self.words.tally(&game, &review)))?;
        self.say(&self.words.with("terminal-reviewed", &[("faults", review.own_faults(&game).count().into())]))
    }

    /// Asks for a better move than the player's mistake of this `index`. After the last, it turns back to the game.
    pub(super) fn quiz(&mut self, index: usize) -> Result {
        self.study = None;
        let Some((game, review)) = self.reviewed()? else { return Ok(()) };
        let Some((ply, &mistake)) = review.own_faults(&game).nth(index) else {
            let last = if index == 0 { self.words.tally(&game, &review) } else { self.words.text("terminal-learnt") };
            return self.say(&last);
        };
        let count = [("number", (index + 1).into()), ("total", review.own_faults(&game).count().into())];
        let board = game.analysis_board(ply - 1, &[], now());
        self.show(&self.words.with("quiz-count", &count), &board)?;
        self.say_of("quiz-prompt", mistake.played)?;
        self.study = Some(Study { board, question: Some((index, mistake)) });
        if index == 0 { self.say(&self.words.text("terminal-quiz-help")) } else { Ok(()) }
    }

    pub(super) fn analyze(&mut self, after: Option<usize>) -> Result {
        let game = self.session.game();
        let moves = (1..=game.moves().len()).filter(|&ply| after.is_none_or(|last| game.move_number(ply) <= last));
        let moves = moves.count();
        let board = game.analysis_board(moves, &game.moves()[moves..], now());
        self.examine(&board)?;
        self.study = Some(Study { board, question: None });
        self.say(&self.words.text("terminal-analysis-help"))
    }

    pub(super) fn obey_in(&mut self, mut study: Study, order: Order, line: &str) -> Result {
        let (before, board) = (study.board.moves().len(), &mut study.board);
        let refusal = match (order, study.question) {
            (Order::Moves, Some((index, mistake))) => match self.typed.followed_by(line).next_move(board) {
                Ok(Some(attempt)) if self.mends(board, attempt, &mistake)? => {
                    self.say(&format!("{GOOD}{}{GOOD:#}", self.sentence_of("quiz-right", attempt)))?;
                    return self.quiz(index + 1);
                }
                Ok(attempt) => attempt.map(|attempt| self.sentence_of("quiz-wrong", attempt)),
                Err(error) => Some(self.explanation(&error, line)),
            },
            (Order::Hint | Order::Redo, Some((index, Judged { better: Some(better), .. }))) => {
                self.say_of("quiz-shown", better)?;
                return self.quiz(index + 1);
            }
            (Order::Moves, None) => self.play_on(board, line),
            (Order::Undo, None) => board.undo().err().map(|refusal| self.words.undo_refusal(refusal)),
            (Order::Redo, None) => board.redo(now()).err().map(|refusal| self.words.undo_refusal(refusal)),
            (Order::Nothing, _) => None,
            (_, Some(_)) => Some(self.words.text("terminal-quiz-help")),
            (_, None) => Some(self.words.text("terminal-analysis-help")),
        };
        if board.moves().len() != before {
            self.examine(board)?;
        }
        refusal.inspect(|refusal| self.out.note(refusal));
        self.study = Some(study);
        Ok(())
    }

    /// Plays the moves of a line, and gives the reason against the first that cannot be played.
    fn play_on(&mut self, board: &mut Game, line: &str) -> Option<String> {
        let mut list = self.typed.followed_by(line);
        loop {
            match list.next_move(board) {
                Ok(played) => board.play(played?, now()).ok()?,
                Err(error) => return Some(self.explanation(&error, line)),
            }
            self.typed = list.followed_by("");
        }
    }

    fn mends(&self, board: &Game, attempt: Move, mistake: &Judged) -> Result<bool> {
        match Findings::None.accept(attempt, mistake) {
            Some(is_better) => Ok(is_better),
            None => Ok(self.findings(board)?.accept(attempt, mistake) == Some(true)),
        }
    }

    /// Shows the analysis board with its best moves, or with how it has ended.
    fn examine(&self, board: &Game) -> Result {
        let number = if board.moves().is_empty() { 0 } else { board.move_number(board.moves().len()) };
        self.show(&self.words.with("terminal-analysis", &[("moves", number.into())]), board)?;
        self.say(&view::status(board, self.words))?;
        let turn = board.line().map_or(Side::Red, |line| line.position().turn());
        let (caption, rows): (_, Vec<String>) = match self.findings(board)? {
            Findings::None => return Ok(()),
            Findings::Lines(lines) => {
                let row = |line: &Analysis| {
                    let sequel = &line.variation[..line.variation.len().min(SEQUEL)];
                    format!("{:>6}  {}", self.words.worth_of_line(line, turn), view::list(sequel))
                };
                let depth = lines.first().map_or(0, |line| line.depth);
                (self.words.with("study-depth", &[("depth", depth.into())]), lines.iter().map(row).collect())
            }
            Findings::Jumps(ratings) => {
                let row = |rating: &Rating| format!("  {}  {}", rating.jump, self.words.worth_of_jump(rating));
                (self.words.text("study-jumps"), ratings.iter().map(row).collect())
            }
        };
        self.say(&format!("{caption}\n{}", rows.join("\n")))
    }

    fn findings(&self, board: &Game) -> Result<Findings> {
        let answer = if board.is_over() { None } else { self.think(&Findings::task(board, NODES))? };
        Ok(answer.map_or(Findings::None, Findings::from))
    }

    /// The game and its review, which is made once.
    fn reviewed(&mut self) -> Result<Option<(Game, Review)>> {
        let game = self.session.game().clone();
        self.reviewed.take_if(|(earlier, _)| !earlier.is_same_play(&game));
        if self.reviewed.is_none() {
            self.say(&self.words.text("status-reviewing"))?;
            if let Some(Answer::Review(review)) = self.think(&Task::Review(game.clone()))? {
                self.reviewed = Some((game, review));
            }
        }
        Ok(self.reviewed.clone())
    }

    fn show(&self, heading: &str, board: &Game) -> Result {
        let picture = view::board(board.position(), board.moves().last().copied());
        self.say(&format!("\n{STRONG}{heading}{STRONG:#}\n\n{picture}\n"))
    }

    fn say_of(&self, key: &str, named: Move) -> Result {
        self.say(&self.sentence_of(key, named))
    }

    fn sentence_of(&self, key: &str, named: Move) -> String {
        self.words.with(key, &[("move", named.to_string().into())])
    }
}
