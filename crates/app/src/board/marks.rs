//! The figures of the marks on the board.

use std::f32::consts::PI;

use glam::Vec2;
use solitaire_assets::{BoardGeometry, Placed, Sprite, scene};
use solitaire_core::{Game, Kind, Move, Square, Squares};

use super::figure::{Figure, arrow};
use super::state::{Board, Mark};
use crate::colour::Colour;

/// A line is light inside a dark outline, like every mark, so that it reads on any board. Each has its width.
const LINE: [(Colour, f32); 2] = [(Colour::from_rgba(0x0b2a47ff), 0.13), (Colour::from_rgba(0x7cc7ffff), 0.07)];

const CAUSE: Colour = Colour::from_rgba(0xe8453c70);

/// The marks that belong to a position wait until its pieces have landed.
pub fn figures(board: &Board, has_landed: bool) -> Vec<Figure> {
    let mut drawing = Drawing { geometry: board.geometry, figures: Vec::new() };
    let landing = board.game().and_then(|game| game.moves().last()).map(|last| last.to());
    for hole in board.goal() {
        drawing.figures.push(drawing.on(hole, Sprite::Goal, Figure::UNDER_PIECES + 0.2));
    }
    for &mark in &board.marks {
        let stays = match mark {
            Mark::Block { .. } | Mark::Cursor(_) => true,
            Mark::Spare(cell) => Some(cell) != landing,
            _ => false,
        };
        if has_landed || stays {
            drawing.add(mark, board);
        }
    }
    if board.is_turned {
        for figure in &mut drawing.figures {
            figure.at = -figure.at;
            if matches!(figure.sprite, Sprite::ArrowShaft | Sprite::ArrowHead) {
                figure.angle += PI;
            }
        }
    }
    drawing.figures
}

struct Drawing {
    geometry: BoardGeometry,
    figures: Vec<Figure>,
}

impl Drawing {
    fn add(&mut self, mark: Mark, board: &Board) {
        match mark {
            Mark::LastMove => {
                if let Some(game) = board.game() {
                    self.last_move(game);
                }
            }
            Mark::Selected(cell) => self.sign(Sprite::Selected, cell),
            Mark::Target(cell) => self.sign(Sprite::Target, cell),
            Mark::Keeps(cell) => self.sign(Sprite::Keeps, cell),
            Mark::Loses(cell) => self.sign(Sprite::Loses, cell),
            Mark::MustCapture(cell) => self.sign(Sprite::MustCapture, cell),
            Mark::Hint(cell) => self.sign(Sprite::Hint, cell),
            Mark::Refused(cell) => self.sign(Sprite::Refused, cell),
            Mark::Cursor(cell) => self.sign(Sprite::Cursor, cell),
            Mark::Gap(cell) => self.figures.push(self.on(cell, Sprite::LastFrom, Figure::UNDER_PIECES)),
            Mark::Goal(_) => {}
            Mark::Arrow(pointed) => {
                for part in arrow(self.geometry, pointed, 0.0) {
                    self.push_on_top(part);
                }
            }
            Mark::CrossedOut(played) => self.crossed_out(played),
            Mark::Cause(cells) => {
                for cell in cells {
                    self.outline(cell.into(), CAUSE, Figure::UNDER_PIECES + 0.3, 0.6);
                }
            }
            Mark::Block { cells, is_current: true, .. } => {
                self.outline(cells, Colour::WHITE.with_alpha(0.3), Figure::UNDER_PIECES + 0.3, 1.0);
            }
            Mark::Block { cells, number, .. } => {
                // Steps of the golden angle keep neighbouring hues apart.
                let hue = 137.0 * number.unwrap_or(0) as f32 % 360.0;
                self.outline(cells, Colour::hsla(hue, 0.9, 0.55, 0.3), Figure::UNDER_PIECES, 0.6);
            }
            Mark::Spare(cell) => {
                let opacity = if board.piece_at(cell).is_some() { 1.0 } else { 0.35 };
                self.push_on_top(self.on(cell, Sprite::Spare, Figure::OVER_PIECES).faded(opacity));
            }
        }
    }

    fn on(&self, cell: Square, sprite: Sprite, layer: f32) -> Figure {
        Figure::new(self.geometry.put(sprite, cell), layer)
    }

    fn centre(&self, cell: Square) -> Vec2 {
        self.geometry.centre(cell).into()
    }

    /// Adds a figure over the pieces, and over every mark so far.
    fn push_on_top(&mut self, figure: Figure) {
        self.figures.push(Figure { layer: Figure::OVER_PIECES + self.figures.len() as f32 / 100.0, ..figure });
    }

    fn sign(&mut self, sprite: Sprite, cell: Square) {
        self.push_on_top(self.on(cell, sprite, Figure::OVER_PIECES));
    }

    fn crossed_out(&mut self, played: Move) {
        for part in arrow(self.geometry, played, if played.is_jump() { 0.4 } else { 0.0 }) {
            self.push_on_top(part.faded(0.55));
        }
        let middle = self.centre(played.from()).midpoint(self.centre(played.first_landing()));
        self.push_on_top(Figure::new(
            Placed { sprite: Sprite::Loses, at: middle.into(), scale: 0.8 },
            Figure::OVER_PIECES,
        ));
    }

    fn outline(&mut self, cells: Squares, tint: Colour, layer: f32, weight: f32) {
        for cell in cells {
            self.figures.push(Figure { size: Vec2::ONE, tint, ..self.on(cell, Sprite::Tile, layer) });
            for (files, ranks) in [(1, 0), (0, 1), (-1, 0), (0, -1)] {
                if cell.offset(files, ranks).is_none_or(|beside| !cells.contains(beside)) {
                    let outwards = Vec2::new(files.into(), ranks.into()) / 2.0;
                    let edge = self.centre(cell) + outwards;
                    self.line(edge - outwards.perp(), edge + outwards.perp(), layer + 0.1, weight);
                }
            }
        }
    }

    fn last_move(&mut self, game: &Game) {
        let Some(&last) = game.moves().last() else { return };
        self.figures.push(self.on(last.to(), Sprite::LastTo, Figure::UNDER_PIECES));
        self.figures.push(self.on(last.from(), Sprite::LastFrom, Figure::UNDER_PIECES + 0.5));
        if game.kind() == Kind::Peg {
            return;
        }
        let points: Vec<Vec2> = last.path().map(|cell| self.centre(cell)).collect();
        for hop in points.windows(2) {
            self.line(hop[0], hop[1], Figure::UNDER_PIECES + 0.1, 1.0);
        }
        let before = game.positions().nth(game.moves().len() - 1);
        for cell in last.removed() {
            let Some(piece) = before.and_then(|position| position.piece_at(cell)) else { continue };
            let ghost = Placed { scale: 0.74, ..self.geometry.put(scene::sprite_of(piece, cell), cell) };
            self.figures.push(Figure::new(ghost, Figure::UNDER_PIECES + 0.3).faded(0.6));
            self.figures.push(self.on(cell, Sprite::Taken, Figure::UNDER_PIECES + 0.4));
        }
    }

    /// Its ends are square, and reach as far past its points as its sides do, so that lines meet in clean corners.
    fn line(&mut self, from: Vec2, to: Vec2, layer: f32, weight: f32) {
        for (index, (tint, width)) in LINE.into_iter().enumerate() {
            self.figures.push(Figure {
                sprite: Sprite::Bar,
                at: from.midpoint(to),
                // Half of the bar's picture is clear, which smooths its edges.
                size: Vec2::new(from.distance(to) + weight * width, 2.0 * weight * width),
                angle: (to - from).to_angle(),
                tint,
                layer: layer + index as f32 / 20.0,
            });
        }
    }
}
