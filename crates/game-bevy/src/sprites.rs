//! The board's figures as Bevy's sprites. The camera's world is measured in logical pixels.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use crate::colour::to_bevy;
use crate::resources::{AppModel, BoardArea, WindowLayout};
use crate::textures::Textures;

/// Sprites are pooled: an entity has no identity beyond the figure that it shows in this frame.
pub fn show_board(
    mut commands: Commands,
    (model, layout, area): (Res<AppModel>, Res<WindowLayout>, Res<BoardArea>),
    (mut textures, mut images): (ResMut<Textures>, ResMut<Assets<Image>>),
    window: Single<&Window, With<PrimaryWindow>>,
    mut pool: Query<(Entity, &mut Sprite, &mut Transform)>,
) {
    let picture = model.board_picture(layout.0);
    let origin = (area.0.center() - window.size() / 2.0) * Vec2::new(1.0, -1.0);
    commands.insert_resource(ClearColor(to_bevy(picture.ground)));
    let mut pool = pool.iter_mut();
    for figure in &picture.figures {
        let image = textures.image(picture.key_of(figure), &mut images);
        let custom_size = Some(figure.size * picture.cell);
        let sprite = Sprite { image, custom_size, color: to_bevy(figure.tint), ..default() };
        let place = (origin + figure.at * picture.cell).extend(figure.layer);
        let transform = Transform::from_translation(place).with_rotation(Quat::from_rotation_z(figure.angle));
        if let Some((_, mut old_sprite, mut old_transform)) = pool.next() {
            *old_sprite = sprite;
            *old_transform = transform;
        } else {
            commands.spawn((sprite, transform));
        }
    }
    for (spare, ..) in pool {
        commands.entity(spare).despawn();
    }
}
