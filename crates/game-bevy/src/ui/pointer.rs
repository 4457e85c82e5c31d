//! The mouse and the finger: pressing controls, scrolling, and taking hold of pieces.

use std::time::{Duration, Instant};

use bevy::input::ButtonState;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::ui::{CalculatedClip, UiStack};
use bevy::window::PrimaryWindow;
use solitaire_app::input::Drag;
use solitaire_app::view::Hovered;
use solitaire_app::{Intent, Model};

use super::mount::Control;
use super::scroll;
use crate::resources::{AppModel, BoardArea, FrameTime, WindowLayout};

/// A second press so soon and so near, in pixels, is part of a double click.
const DOUBLE_CLICK: (Duration, f32) = (Duration::from_millis(400), 4.0);
/// A finger that has moved so many pixels up or down a list scrolls it.
const SWIPE: f32 = 8.0;

#[derive(Resource, Default)]
pub struct Pointer {
    position: Option<Vec2>,
    gesture: Option<Gesture>,
    last_click: Option<Click>,
    /// The first finger down, which alone counts, and where it came down.
    finger: Option<(u64, Vec2)>,
}

/// A control that was clicked.
struct Click {
    intent: Intent,
    position: Vec2,
    time: Instant,
}

/// What the button went down on.
enum Gesture {
    Control(Intent),
    Slider(Entity),
    List(Entity),
    Piece(Drag),
}

impl Pointer {
    /// The control under the pointer, and whether the button is down on it.
    pub fn hovered(world: &World) -> Hovered {
        let intent = control_under(world)?.1?;
        match &world.resource::<Self>().gesture {
            None => Some((intent, false)),
            Some(Gesture::Control(pressed)) if *pressed == intent => Some((intent, true)),
            Some(_) => None,
        }
    }

    /// Where a piece is being carried, in the scene's cells.
    pub fn carried(&self, model: &Model) -> Option<Vec2> {
        let Some(Gesture::Piece(drag)) = &self.gesture else { return None };
        drag.carried(model)
    }
}

pub(super) fn moved(world: &mut World, position: Option<Vec2>) {
    let mut pointer = world.resource_mut::<Pointer>();
    let fall = pointer.position.zip(position).map_or(0.0, |(before, now)| now.y - before.y);
    // While the button is down the window keeps the pointer, even outside.
    if position.is_some() || pointer.gesture.is_none() {
        pointer.position = position;
    }
    let on_board = on_board(world);
    let scale = world.resource::<WindowLayout>().scale;
    match &mut world.resource_mut::<Pointer>().gesture {
        Some(Gesture::Piece(drag)) if let Some(at) = on_board => drag.move_to(at),
        &mut Some(Gesture::Slider(slider)) => scrub(world, slider),
        &mut Some(Gesture::List(area)) => scroll::by(world, area, -fall / scale),
        _ => {}
    }
}

/// A finger is a mouse that is only there while it presses, and that scrolls a list by dragging it.
pub(super) fn touch(world: &mut World, touch: TouchInput) {
    let mut pointer = world.resource_mut::<Pointer>();
    let first = (touch.phase == TouchPhase::Started).then_some((touch.id, touch.position));
    pointer.finger = pointer.finger.or(first);
    let Some((_, start)) = pointer.finger.filter(|&(finger, _)| finger == touch.id) else { return };
    let is_swipe =
        matches!(pointer.gesture, None | Some(Gesture::Control(_))) && (touch.position - start).y.abs() > SWIPE;
    if is_swipe && let Some(area) = physical(world, start).and_then(|at| scroll::area_at(world, Some(at))) {
        world.resource_mut::<Pointer>().gesture = Some(Gesture::List(area));
    }
    moved(world, Some(touch.position));
    match touch.phase {
        TouchPhase::Started => button(world, ButtonState::Pressed),
        TouchPhase::Moved => {}
        TouchPhase::Ended => {
            button(world, ButtonState::Released);
            lift_finger(world);
        }
        TouchPhase::Canceled => lift_finger(world),
    }
}

fn lift_finger(world: &mut World) {
    let mut pointer = world.resource_mut::<Pointer>();
    pointer.position = None;
    pointer.gesture = None;
    pointer.finger = None;
}

pub(super) fn button(world: &mut World, state: ButtonState) {
    let gesture = world.resource_mut::<Pointer>().gesture.take();
    if state.is_pressed() {
        world.resource_mut::<Pointer>().gesture = press(world);
    } else if let Some(gesture) = gesture {
        release(world, gesture);
    }
}

fn press(world: &mut World) -> Option<Gesture> {
    let control = control_under(world);
    if strays_from_double_click(world, control.as_ref().and_then(|(_, intent)| intent.as_ref())) {
        return None;
    }
    let on_board = on_board(world);
    let mut model = world.resource_mut::<AppModel>();
    model.focus_on(None);
    match control {
        Some((_, Some(intent @ Intent::Edit(_)))) => model.apply(intent),
        Some((slider, Some(Intent::Scrub(_)))) => {
            scrub(world, slider);
            return Some(Gesture::Slider(slider));
        }
        Some((_, intent)) => return intent.filter(|intent| !model.holds_back(intent)).map(Gesture::Control),
        None => return Drag::press(&mut model, on_board?).map(Gesture::Piece),
    }
    None
}

/// Whether this press is the second of a double click, and the first has put something else under the pointer.
fn strays_from_double_click(world: &World, pressed: Option<&Intent>) -> bool {
    let Pointer { position: Some(position), last_click: Some(first), .. } = world.resource() else { return false };
    let (soon, near) = DOUBLE_CLICK;
    world.resource::<FrameTime>().instant < first.time + soon
        && position.distance(first.position) < near
        && pressed != Some(&first.intent)
}

fn release(world: &mut World, gesture: Gesture) {
    match gesture {
        Gesture::Control(intent) if control_under(world).is_some_and(|(_, under)| under.as_ref() == Some(&intent)) => {
            let time = world.resource::<FrameTime>().instant;
            let mut pointer = world.resource_mut::<Pointer>();
            pointer.last_click = pointer.position.map(|position| Click { intent: intent.clone(), position, time });
            world.resource_mut::<AppModel>().apply(intent);
        }
        Gesture::Piece(drag) => drag.release(&mut world.resource_mut::<AppModel>()),
        _ => {}
    }
}

fn scrub(world: &mut World, slider: Entity) {
    let placed = world.get::<ComputedNode>(slider).zip(world.get::<UiGlobalTransform>(slider));
    let across =
        placed.zip(physical_position(world)).and_then(|((node, transform), at)| node.normalize_point(*transform, at));
    if let Some(across) = across {
        world.resource_mut::<AppModel>().apply(Intent::Scrub((across.x + 0.5).clamp(0.0, 1.0)));
    }
}

/// The topmost control under the pointer, with what it asks for. Cells are the drag's.
fn control_under(world: &World) -> Option<(Entity, Option<Intent>)> {
    let point = physical_position(world)?;
    world.resource::<UiStack>().uinodes.iter().rev().find_map(|&id| {
        let entity = world.get_entity(id).ok()?;
        let Control(intent) = entity.get().filter(|Control(intent)| !matches!(intent, Some(Intent::Cell(_))))?;
        let is_inside = entity.get::<ComputedNode>()?.contains_point(*entity.get()?, point);
        let is_unclipped = entity.get::<CalculatedClip>().is_none_or(|clip| clip.clip.contains(point));
        (is_inside && is_unclipped).then(|| (id, intent.clone()))
    })
}

fn physical_position(world: &World) -> Option<Vec2> {
    physical(world, world.resource::<Pointer>().position?)
}

fn physical(world: &World, point: Vec2) -> Option<Vec2> {
    let window = world.try_query_filtered::<&Window, With<PrimaryWindow>>()?.single(world).ok()?;
    Some(point * window.scale_factor())
}

fn on_board(world: &World) -> Option<Vec2> {
    let offset = world.resource::<Pointer>().position? - world.resource::<BoardArea>().0.center();
    Some(world.resource::<WindowLayout>().to_cells(world.resource::<AppModel>().geometry(), offset))
}
