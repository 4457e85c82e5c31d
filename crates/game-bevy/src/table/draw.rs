//! Bringing Bevy's sprites into line with the stage.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use solitaire_assets::scene;
use solitaire_core::Kind;

use super::{BoardArea, Figure, Stage, markers};
use crate::art::Art;
use crate::model::Model;
use crate::view::theme;

/// Where the scene lies in the camera's world, whose origin is the middle of the window.
struct Projection {
    origin: Vec2,
    cell: f32,
}

impl Projection {
    fn new(area: BoardArea, kind: Kind, window: &Window) -> Self {
        Self { origin: (area.0.center() - window.size() / 2.0) * Vec2::new(1.0, -1.0), cell: area.cell_size(kind) }
    }

    fn place(&self, at: Vec2, layer: f32) -> Transform {
        Transform::from_translation((self.origin + at * self.cell).extend(layer))
    }
}

/// Sprites are pooled: an entity has no identity beyond the figure that it shows in this frame.
pub fn draw_sprites(
    mut commands: Commands,
    (model, stage, area): (Res<Model>, Res<Stage>, Res<BoardArea>),
    (mut art, mut images): (ResMut<Art>, ResMut<Assets<Image>>),
    window: Single<&Window, With<PrimaryWindow>>,
    mut pool: Query<(Entity, &mut Sprite, &mut Transform)>,
) {
    let kind = model.shown().kind();
    let projection = Projection::new(*area, kind, &window);
    let furniture = scene::furniture(kind).into_iter().map(|placed| Figure::new(placed, Figure::BOARD));
    let figures = furniture.chain(stage.figures()).chain(markers(&model, &stage)).filter(|_| projection.cell > 0.0);
    let mut pool = pool.iter_mut();
    for figure in figures {
        let sprite = Sprite {
            image: art.image(figure.sprite, figure.size.x * projection.cell * window.scale_factor(), &mut images),
            custom_size: Some(figure.size * projection.cell),
            color: Color::WHITE.with_alpha(figure.opacity),
            ..default()
        };
        let transform = projection.place(figure.at, figure.layer).with_rotation(Quat::from_rotation_z(figure.angle));
        match pool.next() {
            Some((_, mut old_sprite, mut old_transform)) => (*old_sprite, *old_transform) = (sprite, transform),
            None => _ = commands.spawn((sprite, transform)),
        }
    }
    pool.for_each(|(spare, ..)| commands.entity(spare).despawn());
}

/// The letters and numbers at the board's edge.
pub fn draw_labels(
    mut commands: Commands,
    (model, area, art): (Res<Model>, Res<BoardArea>, Res<Art>),
    window: Single<&Window, With<PrimaryWindow>>,
    labels: Query<Entity, With<Text2d>>,
    mut drawn_for: Local<Option<(Kind, Rect, Vec2)>>,
) {
    let kind = model.shown().kind();
    let wanted = Some((kind, area.0, window.size()));
    let projection = Projection::new(*area, kind, &window);
    if std::mem::replace(&mut *drawn_for, wanted) == wanted || projection.cell == 0.0 {
        return;
    }
    labels.iter().for_each(|label| commands.entity(label).despawn());
    // Whole sizes only: each size has a glyph atlas of its own.
    let font = art.font((0.24 * projection.cell).max(11.0).round(), true);
    let colour = if kind == Kind::Peg { theme::MUTED } else { theme::ON_WOOD };
    for (label, at) in scene::labels(kind) {
        commands.spawn((
            Text2d::new(label),
            font.clone(),
            TextColor(colour),
            projection.place(at.into(), Figure::UNDER_PIECES),
        ));
    }
}
