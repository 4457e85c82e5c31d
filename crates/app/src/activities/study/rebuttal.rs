//! The quiz's answer to a try that is not good enough: what it is worth, and its refutation on the board.

use solitaire_assets::sentences::prose;
use solitaire_assets::{Translator, coaching, tr};
use solitaire_core::coach::{Attempt, Merit};
use solitaire_core::{Game, Move};

use crate::activities::playback::Playback;
use crate::board::{Board, Mark};
use crate::context::Context;
use crate::view::Tone;

/// A try, judged.
pub struct Rebuttal {
    tried: Move,
    attempt: Attempt,
    /// The question's game, with as much of the refutation as has been played.
    game: Game,
    pub(super) playback: Playback,
}

impl Rebuttal {
    pub(super) fn new(question: &Game, tried: Move, attempt: Attempt, cx: &Context) -> Self {
        let mut game = question.clone();
        game.play(tried, cx.now.date).ok();
        let playback = Playback::of(attempt.fault.iter().flat_map(|fault| &fault.punishment[1..]).copied());
        Self { tried, attempt, game, playback }
    }

    /// The try and the play that answers it, in checkers.
    pub fn refutation(&self) -> Option<&[Move]> {
        Some(&self.attempt.fault.as_ref()?.punishment)
    }

    /// What the try is worth, and why.
    pub fn sentence(&self, words: &Translator) -> String {
        let why = self.attempt.fault.as_ref().and_then(|fault| coaching::cause(words, fault));
        let (verdict, why) = match self.attempt.merit {
            // That verdict speaks of two moves, so the reason names its own.
            Merit::Better => {
                (tr!(words, "quiz-partly", move = self.tried), why.map(|why| format!("{}: {why}", self.tried)))
            }
            _ => (tr!(words, "quiz-wrong", move = self.tried), why),
        };
        let finish = self.attempt.finish.map(|(pegs, is_proved)| words.text(&coaching::best_finish(pegs, is_proved)));
        prose(verdict, why.into_iter().chain(finish))
    }

    pub(super) fn tone(&self) -> Tone {
        if self.attempt.merit == Merit::Better { Tone::Teaching } else { Tone::Warning }
    }

    pub(super) fn update(&mut self, cx: &mut Context) {
        self.playback.update(&mut self.game, cx);
    }

    pub(super) fn game(&self) -> &Game {
        &self.game
    }

    pub(super) fn board(&self) -> Board<'_> {
        Board { marks: vec![Mark::LastMove], ..Board::of(&self.game) }
    }
}
