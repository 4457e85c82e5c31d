//! The mouse: pressing controls, and clicking or dragging pieces.

use std::time::{Duration, Instant};

use bevy::input::ButtonState;
use bevy::prelude::*;
use bevy::ui::{CalculatedClip, UiStack};
use bevy::window::PrimaryWindow;
use solitaire_assets::scene;
use solitaire_core::Square;

use super::apply;
use crate::app::Now;
use crate::model::{Intent, Model, Transport};
use crate::table::BoardArea;
use crate::ui::Control;

/// How far, in cells, a pressed piece must be moved before it follows the pointer.
const DRAG_THRESHOLD: f32 = 0.15;
/// A second press so soon and so near, in pixels, is part of a double click.
const DOUBLE_CLICK: (Duration, f32) = (Duration::from_millis(400), 4.0);

#[derive(Resource, Default)]
pub struct Pointer {
    position: Option<Vec2>,
    grip: Option<Grip>,
    last_click: Option<Click>,
}

/// A control that was clicked.
struct Click {
    intent: Intent,
    position: Vec2,
    time: Instant,
}

/// What the button went down on.
enum Grip {
    Control(Intent),
    Slider(Entity),
    /// `was_in_hand` is for a piece that was already selected: a plain click on it is its second.
    Piece {
        cell: Square,
        pressed_at: Vec2,
        was_in_hand: bool,
        is_dragged: bool,
    },
}

impl Pointer {
    /// The control under the pointer, and whether the button is down on it.
    pub fn hovered(world: &World) -> Option<(Intent, bool)> {
        let intent = control_under(world)?.1?;
        match &world.resource::<Self>().grip {
            None => Some((intent, false)),
            Some(Grip::Control(pressed)) if *pressed == intent => Some((intent, true)),
            Some(_) => None,
        }
    }

    /// Where a piece is being carried, in the scene's cells.
    pub fn carried(&self, model: &Model, area: BoardArea) -> Option<Vec2> {
        let Some(Grip::Piece { cell, is_dragged: true, .. }) = self.grip else { return None };
        model.entry.filter(|entry| entry.at() == cell && model.is_at_board())?;
        Some(area.to_cells(model.settings.game, self.position?))
    }
}

pub(super) fn moved(world: &mut World, position: Option<Vec2>) {
    let mut pointer = world.resource_mut::<Pointer>();
    // While the button is down the window keeps the pointer, even outside.
    pointer.position = position.or(pointer.position.filter(|_| pointer.grip.is_some()));
    let on_table = on_table(world);
    match &mut world.resource_mut::<Pointer>().grip {
        Some(Grip::Piece { pressed_at, is_dragged, .. }) => {
            *is_dragged |= on_table.is_some_and(|at| at.distance(*pressed_at) > DRAG_THRESHOLD);
        }
        &mut Some(Grip::Slider(slider)) => scrub(world, slider),
        _ => {}
    }
}

pub(super) fn button(world: &mut World, state: ButtonState) {
    let grip = world.resource_mut::<Pointer>().grip.take();
    if state.is_pressed() {
        world.resource_mut::<Pointer>().grip = press(world);
    } else if let Some(grip) = grip {
        release(world, grip);
    }
}

fn press(world: &mut World) -> Option<Grip> {
    if world.resource::<Model>().is_startling() {
        return None;
    }
    let control = control_under(world);
    if strays_from_double_click(world, control.as_ref().and_then(|(_, intent)| intent.as_ref())) {
        return None;
    }
    let mut model = world.resource_mut::<Model>();
    model.focus = None;
    match control {
        Some((_, Some(Intent::EditName))) => model.apply(Intent::EditName),
        Some((slider, Some(Intent::Viewer(Transport::Scrub(_))))) => {
            scrub(world, slider);
            return Some(Grip::Slider(slider));
        }
        Some((_, intent)) => return intent.map(Grip::Control),
        None => return press_board(world),
    }
    None
}

/// Whether this press is the second of a double click, and the first has put something else under the pointer.
fn strays_from_double_click(world: &World, pressed: Option<&Intent>) -> bool {
    let Pointer { position: Some(position), last_click: Some(first), .. } = world.resource() else { return false };
    let (soon, near) = DOUBLE_CLICK;
    world.resource::<Now>().0 < first.time + soon
        && position.distance(first.position) < near
        && pressed != Some(&first.intent)
}

fn press_board(world: &mut World) -> Option<Grip> {
    let pressed_at = on_table(world)?;
    let mut model = world.resource_mut::<Model>();
    let cell = cell_at(&model, pressed_at)?;
    let is_in_hand = |model: &Model| model.entry.is_some_and(|entry| entry.at() == cell);
    let was_in_hand = is_in_hand(&model);
    model.cursor = None;
    if !was_in_hand {
        model.apply(Intent::Cell(cell));
    }
    is_in_hand(&model).then_some(Grip::Piece { cell, pressed_at, was_in_hand, is_dragged: false })
}

fn release(world: &mut World, grip: Grip) {
    match grip {
        Grip::Control(intent) if control_under(world).is_some_and(|(_, under)| under.as_ref() == Some(&intent)) => {
            let time = world.resource::<Now>().0;
            let mut pointer = world.resource_mut::<Pointer>();
            pointer.last_click = pointer.position.map(|position| Click { intent: intent.clone(), position, time });
            apply(world, intent)
        }
        Grip::Piece { cell, was_in_hand, is_dragged, .. } => {
            let on_table = on_table(world);
            let mut model = world.resource_mut::<Model>();
            // The machine may have taken the piece meanwhile, or a key may have moved it.
            let target = on_table
                .and_then(|at| cell_at(&model, at))
                .filter(|_| model.entry.is_some_and(|entry| entry.at() == cell));
            match target {
                Some(target) if is_dragged && target != cell => model.apply(Intent::Drop(target)),
                Some(_) if was_in_hand && !is_dragged => model.apply(Intent::Cell(cell)),
                _ => {}
            }
        }
        _ => {}
    }
}

fn scrub(world: &mut World, slider: Entity) {
    let placed = world.get::<ComputedNode>(slider).zip(world.get::<UiGlobalTransform>(slider));
    let across =
        placed.zip(physical_position(world)).and_then(|((node, transform), at)| node.normalize_point(*transform, at));
    if let Some(across) = across {
        apply(world, Intent::Viewer(Transport::Scrub((across.x + 0.5).clamp(0.0, 1.0))));
    }
}

/// The topmost control under the pointer, with what it asks for if it is enabled.
fn control_under(world: &World) -> Option<(Entity, Option<Intent>)> {
    let point = physical_position(world)?;
    world.resource::<UiStack>().uinodes.iter().rev().find_map(|&id| {
        let entity = world.get_entity(id).ok()?;
        let Control(intent) = entity.get()?;
        let is_inside = entity.get::<ComputedNode>()?.contains_point(*entity.get()?, point);
        let is_unclipped = entity.get::<CalculatedClip>().is_none_or(|clip| clip.clip.contains(point));
        (is_inside && is_unclipped).then(|| (id, intent.clone()))
    })
}

fn physical_position(world: &World) -> Option<Vec2> {
    let window = world.try_query_filtered::<&Window, With<PrimaryWindow>>()?.single(world).ok()?;
    Some(world.resource::<Pointer>().position? * window.scale_factor())
}

fn on_table(world: &World) -> Option<Vec2> {
    let position = world.resource::<Pointer>().position?;
    Some(world.resource::<BoardArea>().to_cells(world.resource::<Model>().settings.game, position))
}

fn cell_at(model: &Model, at: Vec2) -> Option<Square> {
    scene::square_at(at.into()).filter(|&cell| model.game().position().cells().contains(cell))
}
