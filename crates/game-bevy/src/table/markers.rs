//! The marks on the board: selection, targets, the last move, compulsory captures, hints and arrows.

use bevy::prelude::Vec2;
use solitaire_assets::{Placed, Sprite, Table};
use solitaire_core::{Move, Square};

use super::{Figure, Stage};
use crate::model::{Branch, Findings, Model, Quiz, Remark};

/// Every mark that the model calls for. Those that belong to a position wait until its pieces have landed.
pub fn markers(model: &Model, stage: &Stage) -> Vec<Figure> {
    let mut marks = Marks { table: model.table(), figures: Vec::new() };
    let fault = model.viewer.as_ref().and_then(|viewer| viewer.fault());
    if let Some(&last) = model.shown().moves().last().filter(|_| fault.is_none() && stage.has_landed()) {
        for cell in last.path() {
            let sprite = if cell == last.to() { Sprite::LastTo } else { Sprite::LastFrom };
            marks.figures.push(Figure::new(marks.table.put(sprite, cell), Figure::UNDER_PIECES));
        }
    }
    if let Some(fault) = fault.filter(|_| stage.has_landed()) {
        marks.crossed_out(fault.played);
        fault.better.into_iter().for_each(|better| marks.arrow(better, 0.0));
    } else if (model.viewer.is_none() || model.branch().is_some()) && !model.shown().is_over() {
        marks.game_in_progress(model, stage.has_landed());
    }
    match model.branch().filter(|_| stage.has_landed() && model.entry.is_none()) {
        Some(Branch { quiz: Some(Quiz { mistake, answer: None, .. }), .. }) => marks.crossed_out(mistake.played),
        Some(Branch { quiz: None, findings: Findings::Lines(lines), .. }) => {
            lines.iter().take(1).for_each(|line| marks.arrow(line.best, 0.0))
        }
        _ => {}
    }
    if model.facing() < 0.0 {
        for figure in &mut marks.figures {
            let is_arrow = matches!(figure.sprite, Sprite::ArrowShaft | Sprite::ArrowHead);
            (figure.at, figure.angle) = (-figure.at, figure.angle + if is_arrow { std::f32::consts::PI } else { 0.0 });
        }
    }
    marks.figures
}

struct Marks {
    table: Table,
    figures: Vec<Figure>,
}

impl Marks {
    fn game_in_progress(&mut self, model: &Model, has_landed: bool) {
        if let Some(entry) = model.entry.filter(|_| has_landed) {
            self.put(Sprite::Selected, entry.at());
            match model.rated_jumps() {
                Some((_, ratings)) => {
                    for rating in ratings {
                        let judged = rating.keeps.map(|keeps| if keeps { Sprite::Keeps } else { Sprite::Loses });
                        self.put(judged.unwrap_or(Sprite::Target), rating.jump.to());
                    }
                }
                None => entry.targets(model.shown()).for_each(|target| self.put(Sprite::Target, target)),
            }
        }
        if has_landed && !model.is_between_jumps() {
            let is_unselected = |cell: &Square| model.entry.is_none_or(|entry| entry.from() != *cell);
            model
                .compulsory_capturers()
                .filter(is_unselected)
                .for_each(|capturer| self.put(Sprite::MustCapture, capturer));
        }
        match model.help.hint() {
            Some((hint, true)) => self.arrow(hint, 0.0),
            Some((hint, false)) if model.entry.is_none_or(|entry| entry.from() != hint.from()) => {
                self.put(Sprite::Hint, hint.from())
            }
            _ => {}
        }
        if let Some(Remark::Refused(_, cell)) = model.remark.as_ref().filter(|_| model.entry.is_none()) {
            self.put(Sprite::Refused, *cell);
        }
        let cursor = model.cursor.filter(|&cursor| model.shown().position().cells().contains(cursor));
        if let Some(cursor) = cursor.filter(|_| model.focus.is_none() && model.dialog.is_none()) {
            self.put(Sprite::Cursor, cursor);
        }
    }

    fn put(&mut self, sprite: Sprite, cell: Square) {
        self.figures.push(Figure::new(self.table.put(sprite, cell), self.next_layer()));
    }

    /// A faint arrow with a cross on it.
    fn crossed_out(&mut self, played: Move) {
        let before = self.figures.len();
        self.arrow(played, if played.is_jump() { 0.4 } else { 0.0 });
        self.figures[before..].iter_mut().for_each(|part| part.opacity = 0.55);
        let [from, landing] = [played.from(), played.first_landing()].map(|cell| Vec2::from(self.table.centre(cell)));
        let cross = Placed { sprite: Sprite::Loses, at: from.midpoint(landing).into(), scale: 0.8 };
        self.figures.push(Figure::new(cross, self.next_layer()));
    }

    /// Each head stops `short` of its cell, which leaves room for another arrow's.
    fn arrow(&mut self, pointed: Move, short: f32) {
        let points: Vec<Vec2> = pointed.path().map(|cell| self.table.centre(cell).into()).collect();
        for hop in points.windows(2) {
            let direction = (hop[1] - hop[0]).normalize();
            let head = hop[1] - short * direction;
            let (tail, neck) = (hop[0] + 0.15 * direction, head - 0.28 * direction);
            for (sprite, at) in [(Sprite::ArrowShaft, tail.midpoint(neck)), (Sprite::ArrowHead, head)] {
                let mut figure = Figure::new(Placed { sprite, at: at.into(), scale: 1.0 }, self.next_layer());
                figure.angle = direction.to_angle();
                if sprite == Sprite::ArrowShaft {
                    figure.size.x = tail.distance(neck);
                }
                self.figures.push(figure);
            }
        }
    }

    fn next_layer(&self) -> f32 {
        Figure::OVER_PIECES + self.figures.len() as f32 / 100.0
    }
}
