//! The pieces as they are seen, catching up with the game one hop at a time.
//!
//! The game never waits for an animation, so no input is lost to one. The animation only compares the hops that it has
//! shown with the game's, which is why it ends up right whatever happened in between.

use std::time::Duration;

use glam::Vec2;
use solitaire_assets::scene::{self, Hop, Scene};
use solitaire_assets::{Placed, Sound, Sprite};
use solitaire_core::checkers::Side;
use solitaire_core::{Entry, Game, Piece, Position};
use web_time::Instant;

use super::figure::Figure;
use super::motion::{Motion, Pose, Route};
use super::state::{Board, Pieces};
use super::{confetti, marks};

const HOP: Duration = Duration::from_millis(200);
/// The player cannot foresee the machine's moves, so they are shown more slowly.
const MACHINE_HOP: Duration = Duration::from_millis(340);
const SLIDE: Duration = Duration::from_millis(240);
const LIFT: Duration = Duration::from_millis(110);
const TO_TRAY: Duration = Duration::from_millis(320);
const TO_GROOVE: Duration = Duration::from_millis(750);
/// Further behind than this, the pieces slide straight to their places.
const LONGEST_BACKLOG: usize = 6;
/// The lift of the selected piece.
const HELD: f32 = 0.35;

pub struct Animation {
    start: Position,
    shown: Vec<Hop>,
    scene: Scene,
    /// One for each piece of the scene.
    motions: Vec<Motion>,
    /// When the hop in the air lands, and how that sounds.
    landing: Option<(Instant, Sound)>,
    is_behind: bool,
    /// When the confetti in the air was thrown.
    thrown: Option<Instant>,
    now: Instant,
}

impl Animation {
    /// The board of `game`, at rest.
    pub fn new(game: &Game, now: Instant) -> Self {
        let start = game.setup().start();
        let shown = Hop::all(game);
        let scene = scene_after(start, &shown);
        let motions = scene.pieces().iter().map(|&(_, placed)| Motion::resting(placed.into(), now)).collect();
        Self { start, shown, scene, motions, landing: None, is_behind: false, thrown: None, now }
    }

    /// Moves on to `now`, towards `board`. `carried` is where the pointer holds the selected piece. Gives the sound of
    /// a piece that has just landed.
    pub fn follow(&mut self, board: &Board, carried: Option<Vec2>, is_reduced: bool, now: Instant) -> Option<Sound> {
        self.now = now;
        self.is_behind = false;
        self.thrown.take_if(|thrown| now >= *thrown + confetti::LASTS);
        let sound = self.landing.take_if(|(lands, _)| now >= *lands).map(|(_, sound)| sound);
        let game = board.game()?;
        if game.setup().start() != self.start {
            *self = Self::new(game, now);
        }
        let pace = if is_reduced { 0.0 } else { 1.0 };
        let wanted = hops(game, board.entry);
        match wanted.strip_prefix(&self.shown[..]) {
            Some([]) => {}
            Some(backlog) if backlog.len() <= LONGEST_BACKLOG => {
                if self.landing.is_none() {
                    self.launch(backlog[0], board.has_machine, if backlog.len() > 2 { pace / 2.0 } else { pace });
                }
            }
            _ => {
                self.scene = scene_after(self.start, &wanted);
                self.shown = wanted.clone();
                self.landing = None;
            }
        }
        self.is_behind = self.shown != wanted;
        let in_hand = if self.is_behind { None } else { board.entry.and_then(|entry| self.scene.index_at(entry.at())) };
        self.settle(in_hand, carried, pace);
        sound
    }

    pub fn throw_confetti(&mut self) {
        self.thrown = Some(self.now);
    }

    /// Whether every move has been seen to land. A taken piece may still be on its way out.
    pub fn has_landed(&self) -> bool {
        !self.is_behind && self.landing.is_none()
    }

    pub fn is_moving(&self) -> bool {
        !self.has_landed() || self.thrown.is_some() || self.motions.iter().any(|motion| self.now < motion.ends())
    }

    /// All that is to be drawn of `board`, in no order.
    pub fn figures(&self, board: &Board) -> Vec<Figure> {
        let furniture = board.geometry.furniture().into_iter().enumerate();
        let mut figures: Vec<Figure> =
            furniture.map(|(index, placed)| Figure::new(placed, Figure::BOARD + index as f32 / 1000.0)).collect();
        match board.pieces {
            Pieces::Game(_) => figures.extend(self.moving_pieces(board.facing())),
            Pieces::Draft(pieces) => {
                for (&cell, &piece) in pieces {
                    figures.push(Figure::new(board.geometry.put(scene::sprite_of(piece, cell), cell), Figure::PIECES));
                }
            }
        }
        figures.extend(marks::figures(board, self.has_landed()));
        if let Some(thrown) = self.thrown {
            figures.extend(confetti::figures(board.geometry, self.now - thrown));
        }
        figures
    }

    /// The pieces, and the shadows of those in the air.
    fn moving_pieces(&self, facing: f32) -> Vec<Figure> {
        let figure = |sprite, at: Vec2, scale, layer| Figure::new(Placed { sprite, at: at.into(), scale }, layer);
        let mut figures = Vec::new();
        for (index, motion) in self.motions.iter().enumerate() {
            let Pose { sprite, at, scale, lift } = motion.pose(self.now);
            let at = at * facing;
            // Later pieces overlap earlier ones in a tray.
            let layer = if lift > HELD { Figure::IN_THE_AIR + lift } else { Figure::PIECES + lift + at.x / 1000.0 };
            if lift > 0.0 {
                let shadow = figure(Sprite::Shadow, at + lift * Vec2::new(0.08, -0.12), scale, layer - 0.05);
                figures.push(shadow.faded((3.0 * lift).min(1.0)));
            }
            let rise = (lift - HELD).max(0.0) * Vec2::new(0.0, 0.22);
            figures.push(figure(sprite, at + rise, scale * (1.0 + 0.2 * lift), layer + index as f32 / 1e6));
        }
        figures
    }

    /// Sends a piece on its hop, and the one that it jumps after it.
    fn launch(&mut self, hop: Hop, has_machine: bool, pace: f32) {
        let mover = self.scene.index_at(hop.from);
        let victim = hop.jumped().and_then(|cell| self.scene.index_at(cell));
        self.scene.play(hop);
        self.shown.push(hop);
        let Some(mover) = mover else { return };

        let from = self.motions[mover].pose(self.now);
        let to = self.rest(mover);
        let was_dropped_there = from.at.distance(to.at) < 0.8;
        let is_machines = has_machine && matches!(hop.piece, Piece::Man(Side::Black) | Piece::King(Side::Black));
        let takes = match (was_dropped_there, is_machines) {
            (true, _) => LIFT,
            (false, true) => MACHINE_HOP,
            (false, false) => HOP,
        };
        let height = match victim {
            _ if was_dropped_there => 0.0,
            Some(_) => 1.0,
            None => 0.5,
        };
        let is_crowned = self.motions[mover].to.sprite != to.sprite;
        let sound = match victim {
            _ if is_crowned => Sound::Crown,
            Some(_) => Sound::Capture,
            None => Sound::Land,
        };
        self.motions[mover] =
            Motion { from, to, route: Route::Arc(height), begins: self.now, takes: takes.mul_f32(pace) };
        let lands = self.motions[mover].ends();
        self.landing = Some((lands, sound));

        let Some(victim) = victim else { return };
        let (route, takes) = match hop.piece {
            Piece::Peg => (Route::Roll(self.scene.geometry().groove()), TO_GROOVE),
            _ => (Route::Arc(0.8), TO_TRAY),
        };
        let from = self.motions[victim].to;
        self.motions[victim] = Motion { from, to: self.rest(victim), route, begins: lands, takes: takes.mul_f32(pace) };
    }

    /// Starts every piece that is not bound for its place towards it: after an undo, a restart or a refused drop.
    fn settle(&mut self, in_hand: Option<usize>, carried: Option<Vec2>, pace: f32) {
        for index in 0..self.motions.len() {
            let rest = self.rest(index);
            let motion = &mut self.motions[index];
            let is_held = in_hand == Some(index);
            if is_held && let Some(at) = carried {
                *motion = Motion::resting(Pose { at, lift: 0.6, ..rest }, self.now);
                continue;
            }
            let to = Pose { lift: if is_held { HELD } else { 0.0 }, ..rest };
            let is_arriving = motion.to.at == to.at && self.landing.is_some() && self.now < motion.ends();
            if motion.to != to && !is_arriving {
                let from = motion.pose(self.now);
                let (takes, height) = if from.at == to.at { (LIFT, 0.0) } else { (SLIDE, 0.4) };
                *motion = Motion { from, to, route: Route::Arc(height), begins: self.now, takes: takes.mul_f32(pace) };
            }
        }
    }

    fn rest(&self, index: usize) -> Pose {
        self.scene.pieces()[index].1.into()
    }
}

/// The hops of a game, and the first half of a double capture that is being entered.
fn hops(game: &Game, entry: Option<Entry>) -> Vec<Hop> {
    let half_entered = entry.and_then(|entry| {
        Some(Hop { from: entry.from(), to: entry.landing()?, piece: game.position().piece_at(entry.from())? })
    });
    Hop::all(game).into_iter().chain(half_entered).collect()
}

fn scene_after(start: Position, hops: &[Hop]) -> Scene {
    let mut scene = Scene::new(start);
    for &hop in hops {
        scene.play(hop);
    }
    scene
}
