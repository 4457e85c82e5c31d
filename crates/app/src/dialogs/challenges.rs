//! The peg challenges, chapter by chapter, with their stars.

use solitaire_assets::challenges::chapter_words;
use solitaire_assets::{Sprite, msg, tr};
use solitaire_core::coach::{Challenge, Chapter, Tally};

use crate::activities::challenge::ChallengeScreen;
use crate::context::Context;
use crate::intent::{Command, Intent, ScreenIntent};
use crate::screen::{Card, Controls, Dialog, Restorable, Screen, Transition};
use crate::view::summary::stars;
use crate::view::theme::*;
use crate::view::widgets::{caption, icon, paragraph, text};
use crate::view::{Element, Flow, Look, Ui};

#[derive(Clone, Debug, PartialEq)]
pub enum ChallengesIntent {
    /// Opens or closes a chapter.
    Expand(Chapter),
    Play(u16),
    /// Plays the one that is next for the player.
    Continue,
}

impl ScreenIntent for ChallengesIntent {}

pub struct ChallengeList {
    expanded: Option<Chapter>,
}

impl ChallengeList {
    /// The list, open at the chapter that the player has come to.
    pub fn new(cx: &Context) -> Self {
        Self { expanded: Some(Challenge::next_for(cx.session.progress()).chapter()) }
    }

    fn chapter(&self, ui: &Ui, cx: &Context, chapter: Chapter) -> Element {
        let is_expanded = self.expanded == Some(chapter);
        let [name, about] = chapter_words(chapter).map(|words| ui.words.text(&words));
        let Tally { done, of } = chapter.stars(cx.session.progress());
        let spoken = format!("{name}: {}", tr!(ui.words, "stars-of", done = done, total = of));
        let top = [
            paragraph(BODY, name).bold().grow(),
            icon(Sprite::IconStar, 14.0).coloured(ACCENT),
            text(CAPTION, tr!(ui.words, "done-of", done = done, total = of)).coloured(ACCENT),
            icon(if is_expanded { Sprite::IconUp } else { Sprite::IconDown }, 16.0).coloured(MUTED),
        ];
        let face = Element::column(2.0, [Element::row(XS, top), caption(about)]).padded(S, 6.0);
        let heading = ui.control(face, Look::Quiet, spoken, ChallengesIntent::Expand(chapter));
        let is_revealed = heading.is_revealed || is_expanded;
        let mut parts = vec![Element { is_on: Some(is_expanded), is_revealed, ..heading }];
        if is_expanded {
            let next = Challenge::next_for(cx.session.progress());
            let tiles = chapter.challenges().map(|challenge| tile(ui, cx, challenge, challenge == next));
            parts.push(Element::flowing(Flow::Grid(if ui.is_narrow() { 5 } else { 9 }), XS, tiles));
        }
        Element::column(XS, parts)
    }
}

fn tile(ui: &Ui, cx: &Context, challenge: Challenge, is_next: bool) -> Element {
    let earned = challenge.stars(cx.session.progress());
    let look = Look::chosen_if(is_next, Look::Raised);
    let number = text(BODY, challenge.id().to_string()).coloured(look.ink());
    let face = Element::column(1.0, [number, stars(ui.words, earned, 12.0)]).padded(0.0, XS);
    let name = tr!(ui.words, "challenge-name", id = challenge.id(), stars = earned);
    ui.control(face.style(|style| style.centres = true), look, name, ChallengesIntent::Play(challenge.id()))
}

impl Controls for ChallengeList {
    type Intent = ChallengesIntent;

    fn apply(&mut self, intent: ChallengesIntent, cx: &mut Context) -> Transition {
        let chosen = match intent {
            ChallengesIntent::Expand(chapter) => {
                self.expanded = (self.expanded != Some(chapter)).then_some(chapter);
                None
            }
            ChallengesIntent::Play(id) => Challenge::new(id),
            ChallengesIntent::Continue => Some(Challenge::next_for(cx.session.progress())),
        };
        chosen.map_or(Transition::Stay, |challenge| Transition::open(ChallengeScreen::new(challenge.setup(), cx)))
    }
}

impl Screen for ChallengeList {
    fn title(&self, cx: &Context) -> String {
        tr!(cx.words, "challenges")
    }

    fn intent_for(&self, command: Command, _: &Context) -> Option<Intent> {
        (command == Command::Enter).then(|| ChallengesIntent::Continue.into())
    }
}

impl Dialog for ChallengeList {
    fn card(&self, ui: &Ui, cx: &Context) -> Card {
        let chapters = Element::column(S, Chapter::ALL.iter().map(|&chapter| self.chapter(ui, cx, chapter)));
        let label = msg!("challenge-continue", id = Challenge::next_for(cx.session.progress()).id());
        let play = ui.button_with(Some(Sprite::IconPlay), label, Look::Primary, ChallengesIntent::Continue);
        let card = Card::new(620.0, vec![caption(tr!(ui.words, "challenges-rule")), chapters]);
        Card { is_full_height: true, ..card.with_footer(Element::column(0.0, [play])) }
    }
}

impl Restorable for ChallengeList {
    /// The name of the open chapter.
    type Saved = Option<String>;

    fn save(&self) -> Option<String> {
        self.expanded.map(|chapter| chapter.name().to_owned())
    }

    fn restore(name: Option<String>, _: &Context) -> Option<Self> {
        Some(Self { expanded: Chapter::ALL.iter().copied().find(|chapter| Some(chapter.name()) == name.as_deref()) })
    }
}
