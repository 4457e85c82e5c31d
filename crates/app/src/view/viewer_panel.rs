//! The panel of the replay viewer.

use solitaire_assets::{Sprite, Translator, clock_time};

use super::View;
use super::statistics::level_name;
use super::theme::*;
use super::widgets::{Look, button_row, clipped, paragraph, text};
use crate::model::{Dialog, Intent, Study, Transport, Viewer};
use crate::view::Element;

pub(super) fn title(words: &Translator, viewer: &Viewer) -> String {
    words.text(match &viewer.branch {
        Some(branch) if branch.quiz.is_some() => "study-learn",
        Some(_) => "study-title",
        None if viewer.review.is_some() => "review-title",
        None if viewer.solution_from.is_some() => "solution",
        None => "replay-title",
    })
}

impl View<'_> {
    pub(super) fn viewer_panel(&self, viewer: &Viewer) -> Element {
        if let Some(branch) = &viewer.branch {
            return self.study_panel(viewer, branch);
        }
        let (words, game, about) = (self.words, &viewer.game, self.about(viewer));
        let close = self.icon_button(Sprite::IconClose, "back-to-game", Look::Raised, Intent::BackToGame);
        let heading = text(HEADING, title(words, viewer)).bold();
        let tally = viewer.review.as_ref().map(|review| paragraph(CAPTION, words.tally(game, review)));

        let review = (viewer.review.is_none() && viewer.solution_from.is_none())
            .then(|| self.button("review", Look::Raised, Intent::Review));
        let look = if viewer.fault().is_some() { Look::Primary } else { Look::Raised };
        let try_again = self.button("try-again", look, Intent::TryAgain);
        let study = |key, study| self.button(key, Look::Raised, Intent::Study(study));
        let lines = viewer.explanation().map(|_| {
            button_row([study("study-better", Study::BetterLine), study("study-punishment", Study::Punishment)])
        });
        let learn = viewer.own_faults().next().map(|_| study("study-learn", Study::Quiz));
        let others =
            [study("study-analyse", Study::Analyse), self.button("share", Look::Raised, Intent::Open(Dialog::Share))];
        let main = [try_again].into_iter().chain(review).chain(learn);
        let actions = [button_row(main), button_row(others)];
        let (timeline, moves) = (self.timeline(viewer), self.move_list(game, Some(viewer)));
        if self.layout.is_compact {
            let transport =
                button_row(self.transport(viewer).into_iter().chain([close])).style(|style| style.gap = 1.0);
            let facts = Element::column(XS, [heading, about].into_iter().chain(tally));
            let actions = Element::column(S, lines.into_iter().chain(actions));
            return self.compact_panel([transport, actions, timeline, facts, moves]);
        }
        let top = Element::column(0.0, [Element::row(S, [heading, Element::spacer(), close]), about]);
        // The row that comes and goes lies above the arrows, which so stay under the pointer.
        let arrows = [Element::or_placeholder(lines), button_row(self.transport(viewer))];
        let buttons = Element::column(S, arrows.into_iter().chain(actions));
        self.panel([top, timeline].into_iter().chain(tally).collect(), vec![moves, buttons])
    }

    /// Who played the game, how it ended and when. Nobody played a solution.
    fn about(&self, viewer: &Viewer) -> Element {
        let (words, game) = (self.words, &viewer.game);
        if viewer.solution_from.is_some() {
            return paragraph(CAPTION, level_name(words, game.setup())).coloured(MUTED);
        }
        let result = words.outcome(game).map_or_else(|| words.text("unfinished"), |(headline, _)| headline);
        let when =
            game.started().map(|started| format!("{} · {}", words.date(Some(started)), clock_time(game.duration())));
        let names = [Some(game.player()), game.second_player()].into_iter().flatten().map(|name| name.as_str());
        let who = Some(names.filter(|name| !name.is_empty()).collect::<Vec<_>>().join(" – "))
            .filter(|name| !name.is_empty())
            .map(|name| Element::row(0.0, [clipped(BODY, &name, 30)]));
        let facts = [format!("{} · {result}", level_name(words, game.setup()))].into_iter().chain(when);
        Element::column(2.0, who.into_iter().chain(facts.map(|fact| paragraph(CAPTION, fact).coloured(MUTED))))
    }

    fn transport(&self, viewer: &Viewer) -> [Element; 5] {
        let (play, says) = if viewer.is_playing() { (Sprite::IconPause, "pause") } else { (Sprite::IconPlay, "play") };
        let buttons = [
            (Sprite::IconFirst, "first-move", Transport::First),
            (Sprite::IconPrevious, "previous-move", Transport::Previous),
            (play, says, Transport::PlayOrPause),
            (Sprite::IconNext, "next-move", Transport::Next),
            (Sprite::IconLast, "last-move", Transport::Last),
        ];
        buttons.map(|(picture, key, transport)| self.icon_button(picture, key, Look::Raised, Intent::Viewer(transport)))
    }
}
