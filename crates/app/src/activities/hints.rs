//! Hints for one position: first the piece, then its move.

use solitaire_assets::sentences::prose;
use solitaire_assets::{Message, Translator, coaching, msg, tr};
use solitaire_core::checkers::Winner;
use solitaire_core::coach::Rating;
use solitaire_core::peg::Solution;
use solitaire_core::{Game, Move, Position};

use super::selection::Selection;
use crate::board::Mark;
use crate::context::Context;
use crate::intent::Intent;
use crate::task::{Advise, Failure, LastSolvable, SearchHandle, Solve};
use crate::view::{Look, Status, Tone, Ui};

/// The help that was asked for in the current position. A new position needs a new one.
#[derive(Default)]
pub struct Hints {
    /// One press shows the piece, two its move.
    presses: u8,
    best: Option<Move>,
    /// Who wins with the best move and perfect play, where that is known.
    result: Option<Winner>,
    /// The best finish of the peg position, and the line to it.
    solution: Option<Solution>,
    wants_solution: bool,
    /// If one peg can no longer be left: after how many moves it still could.
    last_solvable: Option<usize>,
    advising: Option<SearchHandle<Advise>>,
    solving: Option<SearchHandle<Solve>>,
    looking_back: Option<SearchHandle<LastSolvable>>,
}

impl Hints {
    /// The player asks for a hint, or for more of it.
    pub fn ask(&mut self, game: &Game, cx: &Context) {
        self.presses = self.presses.saturating_add(1);
        self.search(game, cx);
    }

    /// The same where the best move needs no search.
    pub fn point_at(&mut self, best: Move) {
        self.presses = self.presses.saturating_add(1);
        self.best = Some(best);
    }

    /// The player asks for the whole line, which [`update`](Self::update) then gives.
    pub fn ask_for_solution(&mut self, game: &Game, cx: &Context) {
        self.wants_solution = true;
        self.search(game, cx);
    }

    /// Takes in the answers that are ready, and gives the solution if it was asked for.
    pub fn update(&mut self, game: &Game, cx: &mut Context) -> Option<Solution> {
        if let Err(failure) = self.take_answers(game, cx) {
            *self = Self::default();
            cx.report(failure);
        }
        if self.wants_solution && self.solution.is_some() {
            self.wants_solution = false;
            return self.solution.clone();
        }
        None
    }

    /// Stops the search that the player waits for, and says whether there was one.
    pub fn cancel(&mut self) -> bool {
        let was_searching = self.progress().is_some();
        if was_searching {
            *self = Self::default();
        }
        was_searching
    }

    /// How far the search has got, while it runs.
    pub fn progress(&self) -> Option<f32> {
        self.advising.as_ref().map(SearchHandle::progress).or(self.solving.as_ref().map(SearchHandle::progress))
    }

    /// The hinted move, once it has been asked for and found.
    pub fn shown(&self) -> Option<Move> {
        if self.presses > 0 { self.best } else { None }
    }

    /// Who wins after the hinted move with perfect play, where that is known.
    pub fn result(&self) -> Option<Winner> {
        self.result
    }

    pub fn mark(&self, selection: &Selection) -> Option<Mark> {
        let best = self.shown()?;
        if self.shows_whole_move() {
            return Some(Mark::Arrow(best));
        }
        let is_in_hand = selection.entry.is_some_and(|entry| entry.from() == best.from());
        (!is_in_hand).then_some(Mark::Hint(best.from()))
    }

    /// The status line, while there is a hint or a search for one. `go_back` takes back all but so many moves.
    pub fn status(&self, ui: &Ui, game: &Game, go_back: fn(usize) -> Intent) -> Option<Status> {
        if let Some(share) = self.progress() {
            return Some(Status { progress: Some(share), ..Status::plain(tr!(ui.words, "status-hinting")) });
        }
        let sentence = self.sentence(ui.words, game)?;
        let button = self.last_solvable.map(|moves| ui.button(msg!("go-back"), Look::Raised, go_back(moves)));
        Some(Status { button, ..Status::new(sentence, Tone::Teaching) })
    }

    /// The hint in words, once there is one.
    pub fn sentence(&self, words: &Translator, game: &Game) -> Option<String> {
        let best = self.shown()?;
        let hint = if self.shows_whole_move() {
            tr!(words, "hint-move", move = best)
        } else {
            tr!(words, "hint-piece", game = game.kind(), cell = best.from())
        };
        Some(match &self.solution {
            Some(solution) if !solution.exact => prose(hint, [tr!(words, "hint-unproved")]),
            Some(solution) if solution.best > 1 => {
                let jumps_ago = self.last_solvable.map_or(0, |moves| game.moves().len().saturating_sub(moves));
                let lost = tr!(words, "hint-unsolvable", pegs = solution.best, jumps = jumps_ago);
                if self.shows_whole_move() || jumps_ago == 0 { prose(lost, [hint]) } else { lost }
            }
            _ => prose(hint, self.result.map(|result| words.text(&coaching::certain_result(result)))),
        })
    }

    fn shows_whole_move(&self) -> bool {
        self.presses > 1
    }

    /// Has the best move looked for, unless that is known or under way.
    fn search(&mut self, game: &Game, cx: &Context) {
        if self.best.is_some() || self.progress().is_some() {
            return;
        }
        match game.position() {
            Position::Peg(position) => self.solving = Some(cx.host.start(Solve(position))),
            Position::Checkers(_) => self.advising = Some(cx.host.start(Advise(game.clone()))),
        }
    }

    fn take_answers(&mut self, game: &Game, cx: &Context) -> Result<(), Failure> {
        if let Some(advice) = SearchHandle::finish(&mut self.advising).transpose()?.flatten() {
            self.best = Some(advice.best);
            self.result = advice.result;
        }
        if let Some(solution) = SearchHandle::finish(&mut self.solving).transpose()? {
            if solution.exact && solution.best > 1 {
                self.looking_back = Some(cx.host.start(LastSolvable(game.clone())));
            }
            self.best = solution.line.first().copied();
            self.solution = Some(solution);
        }
        // The hint is useful without this answer, so a failure is not reported.
        if let Some(Ok(moves)) = SearchHandle::finish(&mut self.looking_back) {
            self.last_solvable = moves;
        }
        Ok(())
    }
}

/// The position's best finish, and that after each jump of the selected peg. `ratings` has the best first.
pub fn describe_ratings(words: &Translator, ratings: &[Rating], selection: &Selection) -> Option<String> {
    let best = ratings.first()?;
    let finish = |rating: &Rating| -> Message {
        if rating.exact {
            msg!("status-jump-finish", move = rating.jump, pegs = rating.best)
        } else {
            msg!("status-jump-found", move = rating.jump, pegs = rating.best)
        }
    };
    let jumps = selection.own_ratings(ratings).map(|rating| words.text(&finish(rating)));
    Some(prose(words.text(&coaching::best_finish(best.best, best.keeps == Some(true))), jumps))
}
