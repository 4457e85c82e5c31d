//! The order of a frame: input, the model, the stage, then everything that is drawn.

use std::time::Instant;

use bevy::prelude::*;
use bevy::ui::UiSystems;
use bevy::window::{PrimaryWindow, RequestRedraw};
use solitaire_assets::Sound;

use crate::art::Art;
use crate::input::{self, Backlog, Keyboard, Pointer};
use crate::model::Model;
use crate::table::{self, BoardArea, Stage};
use crate::ui::{self, BoardNode, Interface};
use crate::view::{self, Layout};

/// The time of this frame. Whoever runs the app sets it, so that a test can.
#[derive(Resource, Clone, Copy)]
pub struct Now(pub Instant);

#[derive(Message)]
pub struct Play(pub Sound);

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Frame;

/// The whole game but its ties to a real window, which are `desktop`'s. It needs a [`Model`] and a [`Now`].
pub fn plugin(app: &mut App) {
    let stage = Stage::new(app.world().resource(), app.world().resource::<Now>().0);
    app.insert_resource(stage)
        .insert_resource(ClearColor(view::theme::TABLE))
        .init_resource::<Art>()
        .init_resource::<Backlog>()
        .init_resource::<BoardArea>()
        .init_resource::<Interface>()
        .init_resource::<Keyboard>()
        .init_resource::<Layout>()
        .init_resource::<Pointer>()
        .add_message::<Play>()
        .add_systems(Startup, spawn_camera);
    let take_in = (begin_frame, ui::exchange_name, input::take_input, advance).chain();
    let show = (fit_layout, show_interface, ui::follow_focus, table::draw_sprites, table::draw_labels).chain();
    app.add_systems(Update, (take_in, show).chain().in_set(Frame));
    app.add_systems(Last, ui::take_access_requests);
    app.add_systems(PostUpdate, (measure_board, ui::reveal, ui::hide_idle_scrollbars).after(UiSystems::Layout));
}

fn spawn_camera(mut commands: Commands) {
    // Sprites and panels smooth their own edges, and multisampling is dear where the processor draws.
    commands.spawn((Camera2d, Msaa::Off));
}

fn begin_frame(mut model: ResMut<Model>, now: Res<Now>) {
    model.begin_frame(now.0);
}

fn advance(
    (mut model, mut stage): (ResMut<Model>, ResMut<Stage>),
    (now, area, pointer, backlog): (Res<Now>, Res<BoardArea>, Res<Pointer>, Res<Backlog>),
    (mut sounds, mut redraw): (MessageWriter<Play>, MessageWriter<RequestRedraw>),
) {
    // The model waits for the stage before the machine moves; the stage then has that move to show.
    let landed = stage.follow(&model, pointer.carried(&model, *area), now.0);
    let had_landed = stage.has_landed();
    model.end_frame(had_landed);
    let landed = landed.into_iter().chain(stage.follow(&model, pointer.carried(&model, *area), now.0));
    let due = model.take_sounds().into_iter().chain(landed);
    sounds.write_batch(due.filter(|_| model.settings.sound).map(Play));
    if !had_landed || stage.is_moving() || !backlog.is_empty() {
        redraw.write(RequestRedraw);
    }
}

fn fit_layout(window: Single<&Window, With<PrimaryWindow>>, mut layout: ResMut<Layout>, mut scale: ResMut<UiScale>) {
    if layout.set_if_neq(Layout::new(window.size(), window.scale_factor())) {
        scale.0 = layout.scale;
    }
}

fn show_interface(world: &mut World) {
    ui::reconcile(world, view::of(world), world.resource::<Layout>().pixel_ratio);
}

fn measure_board(
    board: Single<(&ComputedNode, &UiGlobalTransform), With<BoardNode>>,
    window: Single<&Window, With<PrimaryWindow>>,
    mut area: ResMut<BoardArea>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let (centre, size) = (board.1.translation / window.scale_factor(), board.0.size() / window.scale_factor());
    if area.set_if_neq(BoardArea(Rect::from_center_size(centre, size))) {
        redraw.write(RequestRedraw);
    }
}
