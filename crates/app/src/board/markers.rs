//! The marks on the board: selection, targets, the last move, compulsory captures, hints and arrows.

use glam::Vec2;
use solitaire_assets::{BoardGeometry, Placed, Sprite, scene};
use solitaire_core::coach::Guide;
use solitaire_core::{Game, Kind, Move, Square, Squares};

use super::{Animation, Figure};
use crate::Colour;
use crate::model::{Branch, Exercise, Findings, Model, Phase, Quiz, Remark};
use crate::view;

/// A line is light inside a dark outline, like every mark, so that it reads on any board.
const LINE: [(Colour, f32); 2] = [(Colour::from_rgba(0x0b2a47ff), 0.13), (Colour::from_rgba(0x7cc7ffff), 0.07)];

/// Every mark that the model calls for. Those that belong to a position wait until its pieces have landed.
pub fn markers(model: &Model, animation: &Animation) -> Vec<Figure> {
    let mut marks = Marks { table: model.geometry(), figures: Vec::new() };
    let fault = model.mode.viewer().and_then(|viewer| viewer.fault());
    let is_outlined =
        model.mode.exercise().is_some_and(|exercise| marks.exercise(exercise, model, animation.has_landed()));
    if fault.is_none() && !is_outlined && animation.has_landed() {
        marks.last_move(model.shown());
    }
    if let Some(fault) = fault.filter(|_| animation.has_landed()) {
        marks.crossed_out(fault.played);
        fault.better.into_iter().for_each(|better| marks.arrow(better, 0.0));
    } else if (model.mode.viewer().is_none() || model.branch().is_some()) && !model.shown().is_over() {
        marks.game_in_progress(model, animation.has_landed());
    }
    if let Some(viewer) = model.mode.viewer().filter(|it| it.branch.is_none() && animation.has_landed()) {
        let next =
            viewer.game.moves().get(viewer.ply).filter(|_| viewer.solution_from.is_some_and(|from| from <= viewer.ply));
        next.into_iter().for_each(|&next| marks.arrow(next, 0.0));
    }
    match model.branch().filter(|_| animation.has_landed() && model.entry.is_none()) {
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
    table: BoardGeometry,
    figures: Vec<Figure>,
}

impl Marks {
    /// What the step shows of its block, and a wrong move that has been taken back. Says whether there is a block.
    fn exercise(&mut self, exercise: &Exercise, model: &Model, has_landed: bool) -> bool {
        let (is_asking, pegs) = (exercise.phase == Phase::Asking && has_landed, exercise.game.position().occupied());
        let is_undisturbed = is_asking && model.help.hint().is_none() && (model.entry.is_none() || model.is_chained);
        exercise.slip.filter(|_| is_undisturbed).into_iter().for_each(|slip| self.crossed_out(slip));
        let Some((step, block)) = exercise.drill.step().zip(exercise.block()) else { return false };
        for (number, ahead) in exercise.blocks_ahead().skip(1) {
            self.outline(ahead, Colour::hsla(137.0 * number as f32 % 360.0, 0.9, 0.55, 0.3), Figure::UNDER_PIECES, 0.6);
        }
        self.outline(block.cells, Colour::WHITE.with_alpha(0.3), Figure::UNDER_PIECES + 0.3, 1.0);
        for spare in block.spare.filter(|_| step.guide >= Guide::Spare && has_landed) {
            // While the spare is away, its hole waits for it.
            let star = Figure::new(self.table.put(Sprite::Spare, spare), self.next_layer());
            self.figures.push(star.faded(if pegs.contains(spare) { 1.0 } else { 0.35 }));
        }
        exercise
            .right
            .filter(|_| is_asking && step.guide == Guide::Arrows)
            .into_iter()
            .for_each(|right| self.arrow(right, 0.0));
        true
    }

    fn outline(&mut self, cells: Squares, tint: Colour, layer: f32, weight: f32) {
        let tile = |cell| Figure::new(self.table.put(Sprite::Tile, cell), layer);
        self.figures.extend(cells.map(|cell| Figure { size: Vec2::ONE, tint, ..tile(cell) }));
        for (cell, (files, ranks)) in cells.flat_map(|cell| [(1, 0), (0, 1), (-1, 0), (0, -1)].map(|way| (cell, way))) {
            if cell.offset(files, ranks).is_none_or(|beside| !cells.contains(beside)) {
                let out = Vec2::new(files.into(), ranks.into()) / 2.0;
                let middle = Vec2::from(self.table.centre(cell)) + out;
                self.line(middle - out.perp(), middle + out.perp(), layer + 0.1, weight);
            }
        }
    }

    /// Where it began and ended; in checkers also its path, and the ghosts of what it took.
    fn last_move(&mut self, game: &Game) {
        let Some(&last) = game.moves().last() else { return };
        let under = |placed, nth: f32| Figure::new(placed, Figure::UNDER_PIECES + nth / 10.0);
        self.figures.push(under(self.table.put(Sprite::LastTo, last.to()), 0.0));
        self.figures.push(under(self.table.put(Sprite::LastFrom, last.from()), 5.0));
        if game.kind() == Kind::Peg {
            return;
        }
        let points: Vec<Vec2> = last.path().map(|cell| self.table.centre(cell).into()).collect();
        points.windows(2).for_each(|hop| self.line(hop[0], hop[1], Figure::UNDER_PIECES + 0.1, 1.0));
        let before = game.positions().nth(game.moves().len() - 1);
        for (cell, piece) in last.removed().filter_map(|cell| Some((cell, before?.piece_at(cell)?))) {
            let ghost = Placed { scale: 0.74, ..self.table.put(scene::sprite_of(piece, cell), cell) };
            self.figures.extend([under(ghost, 3.0).faded(0.6), under(self.table.put(Sprite::Taken, cell), 4.0)]);
        }
    }

    /// Its ends are square, and reach as far past its points as its sides do, so that lines meet in clean corners.
    fn line(&mut self, from: Vec2, to: Vec2, layer: f32, weight: f32) {
        for (nth, (tint, width)) in (0..).zip(LINE) {
            // Half of the bar's picture is clear, which smooths its edges.
            let size = Vec2::new(from.distance(to) + weight * width, 2.0 * weight * width);
            let (at, angle, layer) = (from.midpoint(to), (to - from).to_angle(), layer + nth as f32 / 20.0);
            self.figures.push(Figure { sprite: Sprite::Bar, at, size, angle, tint, layer });
        }
    }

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
        if has_landed && !model.is_between_jumps() && model.mode.exercise().is_none_or(|it| it.phase == Phase::Asking) {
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
        match model.remark.as_ref().filter(|_| model.entry.is_none()) {
            Some(&Remark::Refused(_, cell)) => self.put(Sprite::Refused, cell),
            Some(&Remark::Reach(cell, pieces)) if !pieces.is_empty() => {
                self.put(Sprite::Target, cell);
                pieces.for_each(|piece| self.put(Sprite::Hint, piece));
            }
            _ => {}
        }
        if let Some(cursor) = model.shown_cursor() {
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
        self.figures[before..].iter_mut().for_each(|part| *part = part.faded(0.55));
        let [from, landing] = [played.from(), played.first_landing()].map(|cell| Vec2::from(self.table.centre(cell)));
        let cross = Placed { sprite: Sprite::Loses, at: from.midpoint(landing).into(), scale: 0.8 };
        self.figures.push(Figure::new(cross, self.next_layer()));
    }

    fn arrow(&mut self, pointed: Move, short: f32) {
        for part in view::arrow(self.table, pointed, short) {
            self.figures.push(Figure::new(part, self.next_layer()));
        }
    }

    fn next_layer(&self) -> f32 {
        Figure::OVER_PIECES + self.figures.len() as f32 / 100.0
    }
}
