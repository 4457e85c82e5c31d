//! The pieces as they are seen, catching up with the game one hop at a time.
//!
//! The game never waits for an animation, so no input is lost to one. The animation only compares the hops that it has
//! shown with the game's, which is why it ends up right whatever happened in between.

use std::time::Duration;

use glam::Vec2;
use solitaire_assets::scene::{Hop, Scene};
use solitaire_assets::{Placed, Sound, Sprite};
use solitaire_core::checkers::Side;
use solitaire_core::{Piece, Position};
use web_time::Instant;

use super::confetti;
use super::motion::{Motion, Pose, Route};
use crate::Colour;
use crate::model::Model;
use crate::view::Shape;

const HOP: Duration = Duration::from_millis(200);
/// The machine's moves come unannounced, so they are slower.
const MACHINE_HOP: Duration = Duration::from_millis(340);
const SLIDE: Duration = Duration::from_millis(240);
const LIFT: Duration = Duration::from_millis(110);
const TO_TRAY: Duration = Duration::from_millis(320);
const TO_GROOVE: Duration = Duration::from_millis(750);
/// Further behind than this, the pieces slide straight to their places.
const LONGEST_BACKLOG: usize = 6;
const HELD: f32 = 0.35;

/// A sprite to draw, in the scene's cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    pub sprite: Sprite,
    pub at: Vec2,
    pub size: Vec2,
    pub angle: f32,
    pub tint: Colour,
    pub layer: f32,
}

impl Figure {
    pub const BOARD: f32 = 0.0;
    pub const UNDER_PIECES: f32 = 1.0;
    pub const PIECES: f32 = 2.0;
    pub const OVER_PIECES: f32 = 3.0;
    pub const IN_THE_AIR: f32 = 4.0;

    pub(crate) fn new(shape: impl Into<Shape>, layer: f32) -> Self {
        let Shape { sprite, at, size, angle } = shape.into();
        Self { sprite, at, size, angle, tint: Colour::WHITE, layer }
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self { tint: self.tint.with_alpha(opacity), ..self }
    }
}

pub struct Animation {
    start: Position,
    shown: Vec<Hop>,
    scene: Scene,
    /// One for each piece of the scene.
    motions: Vec<Motion>,
    /// When the hop in the air lands, and how that sounds.
    landing: Option<(Instant, Sound)>,
    is_behind: bool,
    facing: f32,
    /// Whether the model has yet to hear that the last move has landed.
    is_awaited: bool,
    /// When the confetti in the air was thrown.
    thrown: Option<Instant>,
    now: Instant,
}

impl Animation {
    /// The model's board, at rest.
    pub fn new(model: &Model, now: Instant) -> Self {
        let (start, shown) = (model.shown().setup().start(), hops(model));
        let scene = scene_after(start, &shown);
        let motions = scene.pieces().iter().map(|&(_, placed)| Motion::resting(placed.into(), now)).collect();
        Self {
            start,
            shown,
            scene,
            motions,
            landing: None,
            is_behind: false,
            facing: 1.0,
            is_awaited: false,
            thrown: None,
            now,
        }
    }

    /// Ends the model's frame and moves on to `now`. `carried` is where the pointer holds the selected piece. Returns
    /// the sounds to play.
    pub fn advance(&mut self, model: &mut Model, carried: Option<Vec2>, now: Instant) -> Vec<Sound> {
        // The model waits for the animation before the machine moves; the animation then has that move to show.
        let landed = self.follow(model, carried, now);
        let had_landed = self.has_landed();
        model.end_frame(had_landed);
        let landed = landed.into_iter().chain(self.follow(model, carried, now));
        self.is_awaited = !had_landed;
        let throws = model.take_win() && !model.settings().reduced_motion;
        self.thrown = throws.then_some(now).or(self.thrown).filter(|&thrown| now < thrown + confetti::LASTS);
        model.take_sounds().into_iter().chain(landed).filter(|_| model.settings().sound).collect()
    }

    /// Returns what has just sounded.
    fn follow(&mut self, model: &Model, carried: Option<Vec2>, now: Instant) -> Option<Sound> {
        if model.shown().setup().start() != self.start {
            *self = Self::new(model, now);
        }
        (self.now, self.facing) = (now, model.facing());
        let pace = if model.settings().reduced_motion { 0.0 } else { 1.0 };
        let sound = self.landing.take_if(|(lands, _)| now >= *lands).map(|(_, sound)| sound);
        let wanted = hops(model);
        match wanted.strip_prefix(&self.shown[..]) {
            Some([]) => {}
            Some(backlog) if backlog.len() <= LONGEST_BACKLOG => {
                if self.landing.is_none() {
                    let has_machine = !model.shows_live_game() || model.game().second_player().is_none();
                    self.launch(backlog[0], has_machine, if backlog.len() > 2 { pace / 2.0 } else { pace });
                }
            }
            _ => (self.scene, self.shown, self.landing) = (scene_after(self.start, &wanted), wanted.clone(), None),
        }
        self.is_behind = self.shown != wanted;
        let in_hand = model.entry.filter(|_| !self.is_behind).and_then(|entry| self.scene.index_at(entry.at()));
        self.settle(in_hand, carried, pace);
        sound
    }

    /// Whether every move has been seen to land. A taken piece may still be on its way out.
    pub fn has_landed(&self) -> bool {
        !self.is_behind && self.landing.is_none()
    }

    /// Whether another frame is needed at once.
    pub fn is_moving(&self) -> bool {
        let is_flying = self.thrown.is_some() || self.motions.iter().any(|motion| self.now < motion.ends());
        self.is_awaited || !self.has_landed() || is_flying
    }

    /// The pieces, the shadows of those in the air, and any confetti.
    pub fn figures(&self) -> Vec<Figure> {
        let mut figures = Vec::new();
        for (index, motion) in self.motions.iter().enumerate() {
            let Pose { sprite, at, scale, lift } = motion.pose(self.now);
            let at = at * self.facing;
            let figure = |sprite, at: Vec2, scale, layer| Figure::new(Placed { sprite, at: at.into(), scale }, layer);
            // Later pieces overlap earlier ones in a tray.
            let layer = if lift > HELD { Figure::IN_THE_AIR + lift } else { Figure::PIECES + lift + at.x / 1000.0 };
            if lift > 0.0 {
                let shadow = figure(Sprite::Shadow, at + lift * Vec2::new(0.08, -0.12), scale, layer - 0.05);
                figures.push(shadow.faded((3.0 * lift).min(1.0)));
            }
            let rise = (lift - HELD).max(0.0) * Vec2::new(0.0, 0.22);
            figures.push(figure(sprite, at + rise, scale * (1.0 + 0.2 * lift), layer + index as f32 / 1e6));
        }
        figures.extend(
            self.thrown.into_iter().flat_map(|thrown| confetti::figures(self.scene.table(), self.now - thrown)),
        );
        figures
    }

    /// Sends a piece on its hop, and the one that it jumps after it.
    fn launch(&mut self, hop: Hop, has_machine: bool, pace: f32) {
        let (mover, victim) = (self.scene.index_at(hop.from), hop.jumped().and_then(|cell| self.scene.index_at(cell)));
        self.scene.play(hop);
        self.shown.push(hop);
        let Some(mover) = mover else { return };
        let is_machines = has_machine && matches!(hop.piece, Piece::Man(Side::Black) | Piece::King(Side::Black));
        let (from, to) = (self.motions[mover].pose(self.now), self.rest(mover));
        let was_dropped_there = from.at.distance(to.at) < 0.8;
        let (takes, height) = match (was_dropped_there, victim) {
            (true, _) => (LIFT, 0.0),
            (false, victim) => (if is_machines { MACHINE_HOP } else { HOP }, if victim.is_some() { 1.0 } else { 0.5 }),
        };
        let is_crowned = self.motions[mover].to.sprite != to.sprite;
        self.motions[mover] =
            Motion { from, to, route: Route::Arc(height), begins: self.now, takes: takes.mul_f32(pace) };
        let lands = self.motions[mover].ends();
        let thud = if victim.is_some() { Sound::Capture } else { Sound::Land };
        self.landing = Some((lands, if is_crowned { Sound::Crown } else { thud }));
        if let Some(victim) = victim {
            let (route, takes) = if hop.piece == Piece::Peg {
                (Route::Roll(self.scene.table().groove()), TO_GROOVE)
            } else {
                (Route::Arc(0.8), TO_TRAY)
            };
            let (from, to) = (self.motions[victim].to, self.rest(victim));
            self.motions[victim] = Motion { from, to, route, begins: lands, takes: takes.mul_f32(pace) };
        }
    }

    /// Starts every piece that is not bound for its place towards it: after an undo, a restart or a refused drop.
    fn settle(&mut self, in_hand: Option<usize>, carried: Option<Vec2>, pace: f32) {
        for index in 0..self.motions.len() {
            let (rest, motion) = (self.rest(index), &mut self.motions[index]);
            let is_held = in_hand == Some(index);
            if let Some(at) = carried.filter(|_| is_held) {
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

/// The hops of the game that is shown, and the first half of a double capture that is being entered.
fn hops(model: &Model) -> Vec<Hop> {
    let half_entered = model.entry.and_then(|entry| {
        Some(Hop { from: entry.from(), to: entry.landing()?, piece: model.shown().position().piece_at(entry.from())? })
    });
    Hop::all(model.shown()).into_iter().chain(half_entered).collect()
}

fn scene_after(start: Position, hops: &[Hop]) -> Scene {
    let mut scene = Scene::new(start);
    hops.iter().for_each(|&hop| scene.play(hop));
    scene
}
