//! The course of a game: a plain track, or the review's charts. Either can be dragged through the moves.

use solitaire_assets::{BoardGeometry, Translator, tr};
use solitaire_core::coach::{Mark, Review, Standing};

use super::timeline::Timeline;
use crate::intent::Intent;
use crate::view::theme::*;
use crate::view::widgets::text;
use crate::view::{Content, Element, Justify, Length, Role};

/// Narrower bars would be less than a pixel wide.
const MOST_BARS: usize = 200;

/// A bar, from one share of the chart's height to another.
struct Bar {
    low: f32,
    high: f32,
}

pub fn slider(words: &Translator, timeline: &Timeline) -> Element {
    let Some(review) = &timeline.review else { return draggable(track(timeline), words, timeline) };
    let charts = charts(words, timeline, review);
    let height = if charts.len() == 1 { 76.0 } else { 34.0 };
    let titled = |(title, bars): (String, Vec<Bar>)| {
        Element::column(2.0, [text(CAPTION, title).coloured(MUTED), plot(timeline, &bars, height)])
    };
    draggable(Element::column(6.0, charts.into_iter().map(titled)), words, timeline)
}

/// The same as high as a finger: the first chart alone, without its title.
pub fn low_slider(words: &Translator, timeline: &Timeline) -> Element {
    let face = match &timeline.review {
        Some(review) => plot(timeline, &charts(words, timeline, review)[0].1, FINGER - 2.0 * XS),
        None => track(timeline),
    };
    draggable(face, words, timeline)
}

fn share(timeline: &Timeline) -> f32 {
    timeline.ply() as f32 / timeline.game.moves().len().max(1) as f32
}

fn draggable(face: Element, words: &Translator, timeline: &Timeline) -> Element {
    let content = Content::Slider { value: timeline.ply(), last: timeline.game.moves().len() };
    let slider = Element { content, intent: Some(Intent::Scrub(share(timeline))), ..face };
    slider.named(Role::Slider, tr!(words, "timeline"))
}

/// A review that is under way has a tick on it for each mark so far.
fn track(timeline: &Timeline) -> Element {
    let share = share(timeline);
    let done = Element::default().filled(ACCENT, 2.0).height(XS).style(|style| style.width = Length::Share(share));
    let knob = Element::default().filled(TEXT, 7.0).width(14.0).height(14.0);
    let around_the_end = Element::row(0.0, [knob]).width(0.0).justified(Justify::Centre);
    let tick = |&(index, _): &(usize, Mark)| {
        let across = Length::Share((index + 1) as f32 / timeline.game.moves().len() as f32);
        let bar = Element::default().filled(WARNING, 1.0).width(3.0).height(3.0 * XS);
        bar.style(|style| style.place = Some([across, Length::Px(-XS)]))
    };
    let track = Element::row(0.0, timeline.marks.iter().map(tick).chain([done, around_the_end]))
        .grow()
        .height(XS)
        .filled(EDGE, 2.0);
    Element::row(0.0, [track]).height(XL).padded(7.0, 0.0)
}

/// Each chart's title and bars.
fn charts(words: &Translator, timeline: &Timeline, review: &Review) -> Vec<(String, Vec<Bar>)> {
    let game = &timeline.game;
    let series = |measure: fn(Standing) -> f32| review.standings().map(measure).collect::<Vec<_>>();
    let Some(Standing::Peg { best, exact, .. }) = review.standings().nth(timeline.ply()) else {
        let title =
            if game.second_player().is_some() { tr!(words, "chart-red-chances") } else { tr!(words, "chart-chances") };
        let from_middle = |chances: f32| Bar { low: chances.min(0.49), high: chances.max(0.51) };
        let bars: Vec<Bar> = series(red_chances).into_iter().map(from_middle).collect();
        return vec![(title, bars)];
    };
    let finish_title =
        if exact { tr!(words, "chart-best-finish", pegs = best) } else { tr!(words, "chart-best-found", pegs = best) };
    let is_english = BoardGeometry::of(game.position()) == BoardGeometry::English;
    let ways_title = if is_english { tr!(words, "chart-ways") } else { tr!(words, "chart-ways-anywhere") };
    vec![(finish_title, from_floor(&series(best_finish), 4.0)), (ways_title, from_floor(&series(digits_of_ways), 1.0))]
}

/// One bar for each position.
fn plot(timeline: &Timeline, bars: &[Bar], height: f32) -> Element {
    let stride = bars.len().div_ceil(MOST_BARS);
    let bar_of = |ply: usize| ply / stride * stride;
    let faulty: Vec<usize> = timeline.own_faults().map(|(ply, _)| bar_of(ply)).collect();
    let columns = bars.iter().enumerate().step_by(stride).map(|(ply, bar)| {
        let colour = if faulty.contains(&ply) { WARNING } else { EDGE };
        let mut parts = vec![Element::default().filled(colour, 0.0).covering(1.0 - bar.high, bar.high - bar.low)];
        if ply == bar_of(timeline.ply()) {
            parts.push(Element::default().filled(ACCENT, 0.0).covering(1.0, 0.0).height(XS));
        }
        Element::column(0.0, parts).grow().height(height)
    });
    let gap = if bars.len() <= 48 { 1.0 } else { 0.0 };
    Element::row(gap, columns).padded(XS, XS).filled(WELL, XS)
}

/// Bars from the floor, the tallest of which reaches the top unless it is below `least_top`.
fn from_floor(values: &[f32], least_top: f32) -> Vec<Bar> {
    let top = values.iter().copied().fold(least_top, f32::max);
    values
        .iter()
        .map(|&value| Bar { low: 0.0, high: if value > 0.0 { (value / top).max(0.06) } else { 0.0 } })
        .collect()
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
