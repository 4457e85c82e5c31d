//! What is asked before something that cannot be taken back.

use solitaire_assets::sentences::prose;
use solitaire_assets::{Message, Translator, msg, tr};
use solitaire_core::{Game, Kind, Opponent};

use crate::context::Context;
use crate::intent::{Command, Intent, ScreenIntent};
use crate::screen::{Card, Controls, Dialog, DialogStyle, Screen, Transition, WayBack};
use crate::session::{Loss, counts};
use crate::view::theme::*;
use crate::view::widgets::paragraph;
use crate::view::{Element, Flow, Justify, Look, Ui};

/// A question. Closing it is the answer no.
pub struct Question(Subject);

enum Subject {
    /// May this game take the place of the one in progress?
    Replace(Box<Game>, WayBack),
    /// May the game in progress start again?
    Restart,
    /// May the game of this kind become practice, so that the screen below can do this?
    Practice(Kind, Intent),
    /// May the moves on the screen below be dropped, so that it can do this?
    Discard(Intent),
    /// May the screen below delete so many moves, by this intent?
    Delete(usize, Intent),
    /// May the program end, though something is not saved?
    Leave,
    Resign,
    Draw,
    /// May the screen below offer the machine a draw, by this intent?
    OfferDraw(Intent),
}

/// The answers to a [`Question`], other than no.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// Go ahead.
    Yes,
    /// End the game of checkers in progress as a loss, instead of dropping it.
    Resign,
}

impl ScreenIntent for Answer {}

impl Question {
    /// Begins `game`, after asking if that would lose moves.
    pub(crate) fn begin(game: Box<Game>, way_back: WayBack, cx: &mut Context) -> Transition {
        let is_under_way = cx.session.game_of(game.kind()).is_under_way();
        Self(Subject::Replace(game, way_back)).ask_if(is_under_way, cx)
    }

    /// Restarts the game that is shown, after asking if that would lose moves.
    pub(crate) fn restart(cx: &mut Context) -> Transition {
        let is_under_way = cx.session.game().is_under_way();
        Self(Subject::Restart).ask_if(is_under_way, cx)
    }

    /// Asks to turn the game of this kind into practice. On a yes the screen that asked gets the intent `then`.
    pub(crate) fn practice(kind: Kind, then: impl Into<Intent>, cx: &mut Context) -> Transition {
        Self(Subject::Practice(kind, then.into())).ask(cx)
    }

    /// Asks to drop the moves of the screen in front. On a yes that gets the intent `then`.
    pub(crate) fn discard(then: impl Into<Intent>, cx: &mut Context) -> Transition {
        Self(Subject::Discard(then.into())).ask(cx)
    }

    /// Asks to delete so many `moves` from a tree. On a yes the screen that asked gets the intent `then`.
    pub(crate) fn delete(moves: usize, then: impl Into<Intent>, cx: &mut Context) -> Transition {
        Self(Subject::Delete(moves, then.into())).ask(cx)
    }

    pub(crate) fn leave(cx: &mut Context) -> Transition {
        Self(Subject::Leave).ask(cx)
    }

    pub(crate) fn resign(cx: &mut Context) -> Transition {
        Self(Subject::Resign).ask(cx)
    }

    pub(crate) fn draw(cx: &mut Context) -> Transition {
        Self(Subject::Draw).ask(cx)
    }

    /// Asks before a draw is offered to the machine. On a yes the screen that asked gets the intent `then`.
    pub(crate) fn offer_draw(then: impl Into<Intent>, cx: &mut Context) -> Transition {
        Self(Subject::OfferDraw(then.into())).ask(cx)
    }

    pub(crate) fn is_about_leaving(&self) -> bool {
        matches!(self.0, Subject::Leave)
    }

    /// What a yes would cost.
    pub(crate) fn sentence(&self, cx: &Context) -> String {
        let words = &cx.words;
        let shown = cx.session.game();
        match &self.0 {
            Subject::Replace(game, _) => cost_of_leaving(words, cx.session.game_of(game.kind())),
            Subject::Restart => cost_of_leaving(words, shown),
            Subject::Practice(kind, _) => cost_of_practice(words, cx.session.game_of(*kind)),
            Subject::Discard(_) => tr!(words, "confirm-discard"),
            Subject::Delete(moves, _) => tr!(words, "confirm-delete", moves = *moves),
            Subject::Leave => losses(words, &cx.session.at_stake()),
            Subject::Resign => {
                let side = match shown.line() {
                    Some(line) if shown.second_player().is_some() => line.position().turn().name(),
                    _ => "player",
                };
                tr!(words, "confirm-resign", side = side)
            }
            Subject::Draw => tr!(words, "confirm-draw"),
            Subject::OfferDraw(_) => tr!(words, "confirm-offer-draw"),
        }
    }

    fn ask(self, cx: &mut Context) -> Transition {
        cx.ignore_input_briefly();
        Transition::dialog(self)
    }

    fn ask_if(self, is_needed: bool, cx: &mut Context) -> Transition {
        if is_needed { self.ask(cx) } else { self.go_ahead(cx) }
    }

    fn go_ahead(&self, cx: &mut Context) -> Transition {
        let now = cx.now.date;
        match &self.0 {
            Subject::Replace(game, way_back) => {
                cx.session.begin(Game::clone(game), now);
                Transition::ShowGame(game.kind(), *way_back)
            }
            Subject::Restart => {
                cx.session.begin(cx.session.restarted(), now);
                Transition::ShowGame(cx.session.game().kind(), WayBack::KeepBelow)
            }
            Subject::Practice(kind, then) => {
                cx.session.make_practice(*kind, now);
                Transition::CloseAnd(then.clone())
            }
            Subject::Discard(then) | Subject::Delete(_, then) | Subject::OfferDraw(then) => {
                Transition::CloseAnd(then.clone())
            }
            Subject::Leave => Transition::Quit,
            // These fail only if another program has ended the game meanwhile, which the player then sees.
            Subject::Resign => {
                cx.session.change(|game| game.resign(now)).ok();
                Transition::Close
            }
            Subject::Draw => {
                cx.session.change(|game| game.agree_draw(now)).ok();
                Transition::Close
            }
        }
    }

    /// Whether a yes would drop a game of checkers, which could be resigned instead.
    fn offers_resigning(&self, cx: &Context) -> bool {
        match &self.0 {
            Subject::Replace(game, _) => game.kind() == Kind::Checkers,
            Subject::Restart => cx.session.game().kind() == Kind::Checkers,
            _ => false,
        }
    }

    fn yes_label(&self) -> Message {
        match self.0 {
            Subject::Replace(..) => msg!("new-game"),
            Subject::Restart | Subject::Discard(_) => msg!("restart"),
            Subject::Practice(..) => msg!("confirm-practice-yes"),
            Subject::Delete(..) => msg!("tree-delete"),
            Subject::Leave => msg!("confirm-leave-yes"),
            Subject::Resign => msg!("resign"),
            Subject::Draw => msg!("confirm-draw-yes"),
            Subject::OfferDraw(_) => msg!("offer-draw"),
        }
    }
}

impl Controls for Question {
    type Intent = Answer;

    fn apply(&mut self, answer: Answer, cx: &mut Context) -> Transition {
        match answer {
            Answer::Yes => self.go_ahead(cx),
            Answer::Resign if self.offers_resigning(cx) => {
                let now = cx.now.date;
                cx.session.show(Kind::Checkers);
                cx.session.change(|game| game.resign(now)).ok();
                Transition::ShowGame(Kind::Checkers, WayBack::KeepBelow)
            }
            Answer::Resign => Transition::Stay,
        }
    }

    fn is_guarded(&self, _: &Answer, _: &Context) -> bool {
        true
    }
}

impl Screen for Question {
    fn title(&self, cx: &Context) -> String {
        cx.words.text(&match self.0 {
            Subject::Replace(..) | Subject::Restart | Subject::Discard(_) => msg!("confirm-replace-title"),
            Subject::Practice(..) => msg!("confirm-practice-title"),
            Subject::Delete(..) => msg!("confirm-delete-title"),
            Subject::Leave => msg!("confirm-leave-title"),
            Subject::Resign => msg!("confirm-resign-title"),
            Subject::Draw => msg!("confirm-draw-title"),
            Subject::OfferDraw(_) => msg!("confirm-offer-draw-title"),
        })
    }

    fn intent_for(&self, command: Command, _: &Context) -> Option<Intent> {
        (command == Command::Enter).then(|| Answer::Yes.into())
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        // Saving may succeed while the player is still reading that it has not.
        if self.is_about_leaving() && cx.session.at_stake().is_empty() { Transition::Quit } else { Transition::Stay }
    }
}

impl Dialog for Question {
    fn card(&self, ui: &Ui, cx: &Context) -> Card {
        let mut answers = vec![ui.button(msg!("cancel"), Look::Raised, Intent::Close)];
        if self.offers_resigning(cx) {
            answers.push(ui.button(msg!("resign"), Look::Raised, Answer::Resign));
        }
        answers.push(ui.button(self.yes_label(), Look::Primary, Answer::Yes));
        let answers = Element::flowing(Flow::WrappingRow, S, answers).justified(Justify::End);
        Card::new(440.0, vec![paragraph(BODY, self.sentence(cx)).coloured(MUTED)]).with_footer(answers)
    }

    fn style(&self) -> DialogStyle {
        DialogStyle::Question
    }
}

fn is_adaptive(game: &Game) -> bool {
    matches!(game.setup().opponent(), Some(Opponent::Adaptive(_)))
}

fn cost_of_leaving(words: &Translator, left: &Game) -> String {
    let mut more = Vec::new();
    if is_adaptive(left) && counts(left) {
        more.push(tr!(words, "confirm-adaptive"));
    }
    if left.kind() == Kind::Checkers {
        more.push(tr!(words, "confirm-or-resign"));
    }
    prose(tr!(words, "confirm-replace", game = left.kind()), more)
}

fn cost_of_practice(words: &Translator, game: &Game) -> String {
    let stake = match game.setup().opponent() {
        Some(Opponent::Adaptive(_)) if game.is_under_way() => "loss",
        Some(Opponent::Adaptive(_)) => "strength",
        Some(Opponent::Friend) => "score",
        _ => "records",
    };
    tr!(words, "confirm-practice", stake = stake)
}

/// What leaving now would lose.
fn losses(words: &Translator, losses: &[Loss]) -> String {
    let describe = |loss: &Loss| match *loss {
        Loss::Game(kind) => tr!(words, "loss-game", game = kind),
        Loss::EndedGames(games) => tr!(words, "loss-ended", games = games),
        Loss::Settings => tr!(words, "loss-settings"),
        Loss::Progress => tr!(words, "loss-progress"),
        Loss::Drafts => tr!(words, "loss-drafts"),
    };
    tr!(words, "losses", list = words.list(losses.iter().map(describe)))
}
