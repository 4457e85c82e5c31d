//! One piece on its way from one pose to another.

use std::f32::consts::PI;
use std::time::Duration;

use glam::{FloatExt, Vec2};
use solitaire_assets::{Groove, Placed, Sprite};
use web_time::Instant;

/// How a piece is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub sprite: Sprite,
    pub at: Vec2,
    pub scale: f32,
    /// 0 on the table, 1 at the top of a jump.
    pub lift: f32,
}

impl From<Placed> for Pose {
    fn from(placed: Placed) -> Self {
        Self { sprite: placed.sprite, at: placed.at.into(), scale: placed.scale, lift: 0.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Route {
    /// Straight, rising this high half-way.
    Arc(f32),
    /// Out to the groove, then down along it.
    Roll(Groove),
}

#[derive(Clone, Copy, Debug)]
pub struct Motion {
    pub from: Pose,
    pub to: Pose,
    pub route: Route,
    pub begins: Instant,
    pub takes: Duration,
}

impl Motion {
    pub fn resting(pose: Pose, now: Instant) -> Self {
        Self { from: pose, to: pose, route: Route::Arc(0.0), begins: now, takes: Duration::ZERO }
    }

    pub fn ends(&self) -> Instant {
        self.begins + self.takes
    }

    pub fn pose(&self, now: Instant) -> Pose {
        if now >= self.ends() {
            return self.to;
        }
        let share =
            now.saturating_duration_since(self.begins).div_duration_f32(self.takes.max(Duration::from_millis(1)));
        let (at, rise) = match self.route {
            Route::Arc(height) => (self.from.at.lerp(self.to.at, ease(share)), height * (PI * share).sin()),
            Route::Roll(groove) => self.rolling(groove, share),
        };
        let between = |from: f32, to: f32| from.lerp(to, ease(share));
        let lift = (between(self.from.lift, self.to.lift) + rise).min(1.0);
        // A man is crowned as it lands, so the sprite is the old one until then.
        Pose { sprite: self.from.sprite, at, scale: between(self.from.scale, self.to.scale), lift }
    }

    /// The place and the height.
    fn rolling(&self, groove: Groove, share: f32) -> (Vec2, f32) {
        const FLIGHT: f32 = 0.45;
        const LONGEST_ROLL: f32 = 4.5;
        let rests = groove.nearest(self.to.at.into());
        // It drops in above its place, so that it never rolls through the marbles below.
        let drops =
            groove.nearest(self.from.at.into()).abs().clamp(rests.abs(), rests.abs() + LONGEST_ROLL).copysign(rests);
        let in_groove = |place: f32| Vec2::from(groove.point(place));
        if share < FLIGHT {
            (self.from.at.lerp(in_groove(drops), ease(share / FLIGHT)), 0.7 * (PI * share / FLIGHT).sin())
        } else {
            (in_groove(drops.lerp(rests, ease((share - FLIGHT) / (1.0 - FLIGHT)))), 0.0)
        }
    }
}

fn ease(share: f32) -> f32 {
    (1.0 - (PI * share.clamp(0.0, 1.0)).cos()) / 2.0
}
