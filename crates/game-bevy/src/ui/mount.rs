//! Bringing Bevy's UI entities into line with a tree of elements.

use std::mem::{discriminant, take};

use bevy::prelude::*;
use bevy::text::LineHeight;
use bevy::ui_widgets::{ControlOrientation, ScrollArea, Scrollbar, ScrollbarThumb};
use solitaire_app::Intent;
use solitaire_app::board::SpriteKey;
use solitaire_app::view::theme::Scheme;
use solitaire_app::view::{Content, Element, theme};
use solitaire_core::Material;

use super::looks::{self, Fonts};
use super::scroll::Reveal;
use super::{access_node, text_field};
use crate::colour::to_bevy;
use crate::resources::AppModel;
use crate::textures::Textures;

/// What a press on this entity asks for. With `None` the press goes no further.
#[derive(Component)]
pub struct Control(pub Option<Intent>);

/// The node over which the board is drawn.
#[derive(Component)]
pub struct BoardNode;

/// The interface as it was last shown.
#[derive(Resource, Default)]
pub struct Interface {
    roots: Vec<Mounted>,
    look: Option<(f32, Scheme, Material)>,
    /// The entity that has the keyboard.
    pub(super) focused: Option<Entity>,
}

/// An element, without its children, and the entity that shows it.
struct Mounted {
    element: Element,
    entity: Entity,
    children: Vec<Mounted>,
}

/// Shows `root`. `pixel_ratio` is the physical size of one of the layout's pixels.
pub fn reconcile(world: &mut World, root: Element, pixel_ratio: f32) {
    let mut interface = take(&mut *world.resource_mut::<Interface>());
    let scheme = world.resource::<AppModel>().scheme();
    let look = Some((pixel_ratio, scheme, world.resource::<AppModel>().material()));
    let mut pass = Pass { world, pixel_ratio, scheme, is_restyled: interface.look != look, focused: None };
    pass.siblings(None, &mut interface.roots, vec![root]);
    let focused = pass.focused;
    world.insert_resource(Interface { roots: interface.roots, look, focused });
}

struct Pass<'w> {
    world: &'w mut World,
    pixel_ratio: f32,
    scheme: Scheme,
    is_restyled: bool,
    focused: Option<Entity>,
}

impl Pass<'_> {
    fn siblings(&mut self, parent: Option<Entity>, mounted: &mut Vec<Mounted>, wanted: Vec<Element>) {
        let is_same_kind = |old: &Element, new: &Element| {
            old.key == new.key && discriminant(&old.content) == discriminant(&new.content)
        };
        let kept = mounted.iter().zip(&wanted).take_while(|(old, new)| is_same_kind(&old.element, new)).count();
        for stale in mounted.drain(kept..) {
            self.world.despawn(stale.entity);
        }
        for (index, mut element) in wanted.into_iter().enumerate() {
            let children = take(&mut element.children);
            if index >= kept {
                let entity = self.spawn(parent, &element.content, mounted.last().map(|before| before.entity));
                mounted.push(Mounted { element: Element::default(), entity, children: Vec::new() });
            }
            let slot = &mut mounted[index];
            if index >= kept || self.is_restyled || slot.element != element {
                self.update(slot.entity, &slot.element, &element);
                slot.element = element;
            }
            if slot.element.has_focus {
                self.focused = Some(slot.entity);
            }
            self.siblings(Some(slot.entity), &mut slot.children, children);
        }
    }

    /// Spawns an entity with the components that never change.
    fn spawn(&mut self, parent: Option<Entity>, content: &Content, before: Option<Entity>) -> Entity {
        let font = self.world.resource::<Fonts>().font(theme::BODY, false);
        let mut entity = self.world.spawn(Node::default());
        if let Some(parent) = parent {
            entity.insert(ChildOf(parent));
        }
        match (content, before) {
            (Content::Board, _) => entity.insert(BoardNode),
            (Content::TextField(field), _) => entity.insert((text_field::bundle(*field), font)),
            (Content::ScrollArea, _) => entity.insert(ScrollArea),
            (Content::Scrollbar, Some(area)) => {
                let thumb = ScrollbarThumb { border_radius: BorderRadius::MAX, ..default() };
                let bar = Scrollbar::new(area, ControlOrientation::Vertical, 24.0);
                entity.insert((bar, Visibility::Hidden)).with_child(thumb)
            }
            _ => &mut entity,
        }
        .id()
    }

    fn update(&mut self, entity: Entity, old: &Element, new: &Element) {
        let scheme = self.scheme;
        match &new.content {
            Content::Text { text, size, is_bold, colour, is_centred, wraps } => {
                let font = self.world.resource::<Fonts>().font(*size, *is_bold);
                let layout = TextLayout::new(
                    if *is_centred { Justify::Center } else { Justify::Left },
                    if *wraps { LineBreak::WordOrCharacter } else { LineBreak::NoWrap },
                );
                let line = LineHeight::RelativeToFont(theme::LINE_HEIGHT);
                let color = to_bevy(colour.colour(scheme));
                let mut entity = self.world.entity_mut(entity);
                entity.insert((Text::new(text), font, TextColor(color), layout, line));
                looks::thicken(&mut entity, color, scheme);
            }
            Content::Image { sprite, tint, width, angle } => {
                let key =
                    SpriteKey::new(*sprite, self.world.resource::<AppModel>().material(), width * self.pixel_ratio);
                let image = self.world.resource_scope(|world, mut textures: Mut<Textures>| {
                    textures.image(key, &mut world.resource_mut())
                });
                let turn = UiTransform::from_rotation(Rot2::radians(-angle));
                self.world
                    .entity_mut(entity)
                    .insert((ImageNode::new(image).with_color(to_bevy(tint.colour(scheme))), turn));
            }
            Content::TextField(_) => {
                let mut entity = self.world.entity_mut(entity);
                looks::thicken(entity.insert(text_field::colours(scheme)), to_bevy(theme::TEXT.colour(scheme)), scheme);
            }
            Content::Scrollbar => {
                for thumb in self.world.get::<Children>(entity).map(|all| all.to_vec()).unwrap_or_default() {
                    self.world.entity_mut(thumb).insert(BackgroundColor(to_bevy(theme::EDGE.colour(scheme))));
                }
            }
            _ => {}
        }
        let mut entity = self.world.entity_mut(entity);
        entity.insert((
            looks::node(new, self.pixel_ratio),
            BackgroundColor(to_bevy(new.fill.colour(scheme))),
            BorderColor::all(to_bevy(new.border.colour(scheme))),
            access_node::of(new),
        ));
        if new.intent.is_some() || new.content == Content::Barrier {
            // A disabled one is pressed too, so that the model can say why not.
            entity.insert(Control(new.intent.clone()));
        } else {
            entity.remove::<Control>();
        }
        if !new.is_revealed {
            entity.remove::<Reveal>();
        } else if !old.is_revealed || old.name != new.name {
            entity.insert(Reveal::default());
        }
    }
}
