//! The course of a game: a plain slider, or the review's charts. Either can be dragged through the moves.

use accesskit::Role;
use solitaire_assets::BoardGeometry;
use solitaire_core::coach::{Review, Standing};

use super::View;
use super::theme::*;
use super::widgets::text;
use crate::model::{Intent, Transport, Viewer};
use crate::view::{Element, Justify, Length};

/// Narrower bars would be less than a pixel wide.
const MOST_BARS: usize = 200;

impl View<'_> {
    pub(super) fn timeline(&self, viewer: &Viewer) -> Element {
        let share = viewer.ply as f32 / viewer.game.moves().len().max(1) as f32;
        let timeline = viewer.review.as_ref().map_or_else(|| slider(share), |review| self.charts(viewer, review));
        Element { intent: Some(Intent::Viewer(Transport::Scrub(share))), ..timeline }
            .named(Role::Slider, self.words.text("timeline"))
    }

    fn charts(&self, viewer: &Viewer, review: &Review) -> Element {
        let standings: Vec<Standing> = review.standings().collect();
        let series = |measure: fn(Standing) -> f32| standings.iter().copied().map(measure).collect::<Vec<_>>();
        let ways_title =
            if self.model.geometry() == BoardGeometry::English { "chart-ways" } else { "chart-ways-anywhere" };
        let charts = match standings[viewer.ply] {
            Standing::Peg { best, exact, .. } => vec![
                Self::chart(
                    self.words
                        .with(if exact { "chart-best-finish" } else { "chart-best-found" }, &[("pegs", best.into())]),
                    viewer,
                    &from_floor(&series(best_finish), 4.0),
                    34.0,
                ),
                Self::chart(self.words.text(ways_title), viewer, &from_floor(&series(digits_of_ways), 1.0), 34.0),
            ],
            Standing::Checkers { .. } => {
                let from_middle = |chances: f32| (chances.min(0.49), chances.max(0.51));
                vec![Self::chart(
                    self.words.text(if viewer.game.second_player().is_some() {
                        "chart-red-chances"
                    } else {
                        "chart-chances"
                    }),
                    viewer,
                    &series(red_chances).into_iter().map(from_middle).collect::<Vec<_>>(),
                    76.0,
                )]
            }
        };
        Element::column(6.0, charts)
    }

    /// One bar for each position, each spanning from one share of the height to another.
    fn chart(title: String, viewer: &Viewer, spans: &[(f32, f32)], height: f32) -> Element {
        let stride = spans.len().div_ceil(MOST_BARS);
        let faulty_bars: Vec<usize> = viewer.own_faults().map(|(ply, _)| ply / stride * stride).collect();
        let bars = spans.iter().enumerate().step_by(stride).map(|(ply, &(low, high))| {
            let is_current = ply == viewer.ply / stride * stride;
            let colour = if faulty_bars.contains(&ply) { WARNING } else { EDGE };
            let bar = Element::default().filled(colour, 0.0).covering(1.0 - high, high - low);
            let cursor = Element::default().filled(ACCENT, 0.0).covering(1.0, 0.0).height(XS);
            Element::column(0.0, [bar].into_iter().chain(is_current.then_some(cursor))).grow().height(height)
        });
        let plot = Element::row(if spans.len() <= 48 { 1.0 } else { 0.0 }, bars).padded(XS, XS).filled(WELL, XS);
        Element::column(2.0, [text(CAPTION, title).coloured(MUTED), plot])
    }
}

fn slider(share: f32) -> Element {
    let done = Element::default().filled(ACCENT, 2.0).height(XS).style(|style| style.width = Length::Share(share));
    let knob = Element::default().filled(TEXT, 7.0).width(14.0).height(14.0);
    let around_the_end = Element::row(0.0, [knob]).width(0.0).justified(Justify::Centre);
    let track = Element::row(0.0, [done, around_the_end]).grow().height(XS).filled(EDGE, 2.0);
    Element::row(0.0, [track]).height(XL).padded(7.0, 0.0)
}

/// Bars from the floor, the tallest of which reaches the top unless it is below `least_top`.
fn from_floor(values: &[f32], least_top: f32) -> Vec<(f32, f32)> {
    let top = values.iter().copied().fold(least_top, f32::max);
    values.iter().map(|&value| (0.0, if value > 0.0 { (value / top).max(0.06) } else { 0.0 })).collect()
}

fn best_finish(standing: Standing) -> f32 {
    if let Standing::Peg { best, .. } = standing { best.into() } else { 0.0 }
}

/// The count runs to 17 digits, so its length is what can be charted.
fn digits_of_ways(standing: Standing) -> f32 {
    if let Standing::Peg { ways: Some(ways @ 1..), .. } = standing { (ways as f32).log10() + 1.0 } else { 0.0 }
}

fn red_chances(standing: Standing) -> f32 {
    if let Standing::Checkers { red_chances, .. } = standing { red_chances } else { 0.5 }
}
