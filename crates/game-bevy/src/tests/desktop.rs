//! What only the desktop's window does.

use std::time::Duration;

use bevy::prelude::*;
use bevy::render::error_handler::{ErrorType, RenderError, RenderErrorHandler};
use solitaire_core::Kind;
use solitaire_core::store::Store;

use super::rig::Rig;
use crate::leaving::{self, ExitMessage};
use crate::resources::FrameTime;

#[test]
fn a_lost_graphics_device_ends_the_game_with_its_clock_saved_and_a_reason() {
    let mut rig = Rig::new();
    leaving::plugin(&mut rig.app);
    let began = rig.app.world().resource::<FrameTime>().instant;
    rig.play("d2-d4");
    let before = rig.app.world().resource::<FrameTime>().instant - began;
    rig.frame(1000);
    let lost = RenderError { ty: ErrorType::DeviceLost, description: "unplugged".to_owned(), source: None };
    rig.app.world().resource::<RenderErrorHandler>().0(&lost, rig.app.world_mut(), &mut World::new());
    rig.until(|rig| rig.app.should_exit().is_some_and(|exit| exit.is_error()));

    let said = rig.app.world().resource::<ExitMessage>().0.get().unwrap().concat();
    assert!(said.contains("Your game is saved") && said.contains("unplugged"), "{said}");
    let mut store = Store::new(rig.folder.path().to_owned());
    let settings = store.settings();
    assert!(store.resume(Kind::Peg, &settings).duration() >= before + Duration::from_secs(1));
}
