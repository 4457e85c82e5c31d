//! Scroll areas: their bars, the keys, and keeping things in view.

use bevy::prelude::*;
use bevy::ui::UiStack;
use bevy::ui_widgets::{ScrollArea, ScrollIntoView, Scrollbar};
use bevy::window::RequestRedraw;

/// Keeps this entity in view: when it gets the mark, and again whenever its scroll area changes size.
#[derive(Component, Default)]
pub struct Reveal {
    area_size: Vec2,
}

pub fn reveal(
    mut commands: Commands,
    mut marked: Query<(Entity, &mut Reveal)>,
    (parents, areas): (Query<&ChildOf>, Query<&ComputedNode, With<ScrollArea>>),
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for (entity, mut reveal) in &mut marked {
        let area = parents.iter_ancestors(entity).find_map(|ancestor| areas.get(ancestor).ok());
        if let Some(area) = area.filter(|area| area.size() != reveal.area_size) {
            reveal.area_size = area.size();
            commands.trigger(ScrollIntoView { entity });
            redraw.write(RequestRedraw);
        }
    }
}

fn overflow(area: &ComputedNode) -> f32 {
    (area.content_size().y - area.size().y).max(0.0) * area.inverse_scale_factor
}

pub fn hide_idle_scrollbars(mut bars: Query<(&Scrollbar, &mut Visibility)>, areas: Query<&ComputedNode>) {
    for (bar, mut visibility) in &mut bars {
        let is_needed = areas.get(bar.target).is_ok_and(|area| overflow(area) > 1.0);
        visibility.set_if_neq(if is_needed { Visibility::Inherited } else { Visibility::Hidden });
    }
}

/// The topmost area with more than it can show under a physical point; with none, that is the open dialog's.
pub(super) fn area_at(world: &World, point: Option<Vec2>) -> Option<Entity> {
    let is_there = |entity: EntityRef| {
        let area = entity.get::<ComputedNode>()?;
        let place = *entity.get()?;
        let is_under = point.is_none_or(|point| overflow(area) > 1.0 && area.contains_point(place, point));
        Some(entity.contains::<ScrollArea>() && is_under)
    };
    let mut stack = world.resource::<UiStack>().uinodes.iter().rev().copied();
    stack.find(|&id| world.get_entity(id).ok().and_then(is_there) == Some(true))
}

/// Scrolls down by so many of the layout's pixels.
pub(super) fn by(world: &mut World, area: Entity, pixels: f32) {
    let most = world.get(area).map_or(0.0, overflow);
    if let Some(mut position) = world.get_mut::<ScrollPosition>(area) {
        position.y = (position.y + pixels).clamp(0.0, most);
    }
}
