//! The panel of a challenge.

use solitaire_assets::challenges::chapter_words;
use solitaire_assets::{Message, msg, tr};
use solitaire_core::coach::Challenge;

use super::screen::{ChallengeIntent, ChallengeScreen};
use crate::context::Context;
use crate::intent::{Intent, Page};
use crate::screen::Screen;
use crate::view::move_list::MoveList;
use crate::view::summary::stars;
use crate::view::theme::*;
use crate::view::widgets::{badge, button_row, caption, even_row, pair, paragraph, text, tight_button_row};
use crate::view::{Element, Justify, Look, Panel, PhonePanel, Ui};

pub fn panel(screen: &ChallengeScreen, ui: &Ui, cx: &Context) -> Panel {
    let words = ui.words;
    let game = screen.game();
    let mut top = vec![ui.title_row(screen.title(cx))];
    top.extend(place(screen, ui));
    if game.is_won() {
        let headline = paragraph(HEADING, tr!(words, "outcome-goal")).bold().coloured(ACCENT).grow();
        top.push(Element::row(S, [headline, stars(words, screen.stars(), 26.0)]));
    } else {
        top.push(Element::column(XS, [paragraph(BODY, words.text(&screen.task())), caption(remark(screen, ui))]));
    }
    let mut figures = vec![
        pair(tr!(words, "stat-sweeps"), game.sweeps().to_string()),
        pair(tr!(words, "stat-par"), screen.par_text(words)),
    ];
    if let Some(challenge) = screen.challenge() {
        let label = text(BODY, tr!(words, "stat-best-stars")).coloured(MUTED);
        let best = stars(words, challenge.stars(cx.session.progress()), 18.0);
        figures.push(Element::row(S, [label, Element::spacer(), best]));
    }
    figures.extend(warning(screen, ui, cx).map(|warning| Element::row(0.0, [warning])));
    top.push(Element::column(XS, figures));

    let [main, others] = buttons(screen, |label, look, intent| ui.button(label, look, intent));
    let buttons = Element::column(S, [button_row(others), tight_button_row(main)]);
    Panel { top, bottom: vec![MoveList::of(game).element(ui), buttons], is_highlighted: game.is_won() }
}

pub fn phone_panel(screen: &ChallengeScreen, ui: &Ui, cx: &Context) -> PhonePanel {
    let words = ui.words;
    let game = screen.game();
    let count = tr!(words, "challenge-count", sweeps = game.sweeps(), par = screen.par_text(words));
    let best = screen.challenge().map(|challenge| stars(words, challenge.stars(cx.session.progress()), 18.0));
    let strip = [text(BODY, count).bold(), Element::spacer()].into_iter().chain(warning(screen, ui, cx).or(best));
    let about = if game.is_won() {
        vec![Element::row(0.0, [stars(words, screen.stars(), 32.0)]).justified(Justify::Centre)]
    } else {
        vec![caption(remark(screen, ui))]
    };
    let [actions, others] = buttons(screen, |label, look, intent| ui.action(label, look, intent));
    let sheet = place(screen, ui).into_iter().chain([even_row(others), caption(tr!(words, "challenges-rule"))]);
    PhonePanel {
        title: ui.phone_title(screen.title(cx), None),
        strip: Element::row(0.0, [Element::row(S, strip).grow().padded(S, 0.0)]),
        about,
        moves: Some(MoveList::of(game).element(ui)),
        actions,
        sheet: sheet.collect(),
    }
}

/// A numbered challenge's chapter and grade.
fn place(screen: &ChallengeScreen, ui: &Ui) -> Option<Element> {
    let challenge = screen.challenge()?;
    let [chapter, _] = chapter_words(challenge.chapter()).map(|words| ui.words.text(&words));
    let grade = challenge.grade();
    Some(caption(tr!(ui.words, "challenge-of-chapter", chapter = chapter, grade = grade, grades = Challenge::GRADES)))
}

/// What help has cost, or else what a sweep is.
fn remark(screen: &ChallengeScreen, ui: &Ui) -> String {
    let is_helped = screen.game().is_practice();
    ui.words.text(&if is_helped { msg!("challenge-hint-cost") } else { msg!("challenge-sweep-rule") })
}

fn warning(screen: &ChallengeScreen, ui: &Ui, cx: &Context) -> Option<Element> {
    if cx.session.is_saving_broken() {
        return Some(text(CAPTION, tr!(ui.words, "standing-unsaved")).coloured(WARNING));
    }
    screen.game().is_practice().then(|| badge(tr!(ui.words, "daily-with-help")))
}

/// The main buttons, and the others.
fn buttons(screen: &ChallengeScreen, make: impl Fn(Message, Look, Intent) -> Element) -> [Vec<Element>; 2] {
    let game = screen.game();
    let button = |label, intent: ChallengeIntent| make(label, Look::Raised, intent.into());
    let next = |look| screen.next_challenge().map(|_| make(msg!("challenge-next"), look, ChallengeIntent::Next.into()));
    let share = make(msg!("share"), Look::Raised, Intent::Open(Page::Share));
    let again = button(msg!("challenge-again"), ChallengeIntent::Restart);
    let undo = button(msg!("undo"), ChallengeIntent::Undo);
    let par_line = button(msg!("challenge-par-line"), ChallengeIntent::ParLine);
    if game.is_won() {
        return [[again, par_line].into_iter().chain(next(Look::Primary)).collect(), vec![share, undo]];
    }
    let main = if game.is_over() {
        vec![again, undo, par_line]
    } else {
        vec![button(msg!("restart"), ChallengeIntent::Restart), undo, button(msg!("hint"), ChallengeIntent::Hint)]
    };
    [main, [share].into_iter().chain(next(Look::Raised)).collect()]
}
