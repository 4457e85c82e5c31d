//! The order of a frame: input, the model, then everything that is drawn.

use bevy::clipboard::Clipboard;
use bevy::prelude::*;
use bevy::ui::UiSystems;
use bevy::ui_widgets::ImeSystems;
use bevy::window::{PrimaryWindow, RequestRedraw};
use solitaire_app::view::Layout;
use solitaire_app::{ClipboardRequest, ClipboardResult};
use solitaire_assets::Sound;

use crate::resources::{AppModel, BoardArea, Frame, FrameTime, WindowLayout};
use crate::sprites;
use crate::textures::Textures;
use crate::ui::{self, BoardNode, EventQueue, Fonts, Interface, Pointer};

#[derive(Message)]
pub struct PlaySound(pub Sound);

/// The whole game but its ties to a real window. It needs an [`AppModel`], a [`FrameTime`] and a waker.
pub fn plugin(app: &mut App) {
    app.init_resource::<BoardArea>()
        .init_resource::<EventQueue>()
        .init_resource::<Fonts>()
        .init_resource::<Interface>()
        .init_resource::<Pointer>()
        .init_resource::<Textures>()
        .init_resource::<WindowLayout>()
        .add_message::<PlaySound>()
        .add_systems(Startup, spawn_camera);
    // Bevy would take a frame's composed text before all its keys. `ui` keeps their order.
    app.configure_sets(PreUpdate, ImeSystems::HandleEvents.run_if(|| false));
    let take_in = (begin_frame, ui::exchange_text, ui::take_input, use_clipboard, advance).chain();
    let show = (fit_layout, show_interface, ui::follow_focus, ui::tell_typed_text, sprites::show_board).chain();
    app.add_systems(Update, (take_in, show).chain().in_set(Frame));
    app.add_systems(Last, ui::take_access_requests);
    app.add_systems(PostUpdate, (measure_board, ui::reveal, ui::hide_idle_scrollbars).after(UiSystems::Layout));
}

fn spawn_camera(mut commands: Commands) {
    // Sprites and panels smooth their own edges, and multisampling is dear where the processor draws.
    commands.spawn((Camera2d, Msaa::Off));
}

pub fn begin_frame(mut model: ResMut<AppModel>, now: Res<FrameTime>) {
    model.begin_frame(now.0);
}

fn use_clipboard(mut model: ResMut<AppModel>, mut clipboard: ResMut<Clipboard>) {
    let result = match model.take_clipboard_request() {
        Some(ClipboardRequest::Copy { text, .. }) => clipboard.set_text(text).ok().map(|()| ClipboardResult::Copied),
        Some(ClipboardRequest::Paste) => {
            clipboard.fetch_text().poll_result().and_then(Result::ok).map(ClipboardResult::Pasted)
        }
        None => return,
    };
    model.hear_from_clipboard(result.unwrap_or(ClipboardResult::Failed));
}

pub fn advance(
    mut model: ResMut<AppModel>,
    (pointer, queue): (Res<Pointer>, Res<EventQueue>),
    (mut sounds, mut redraw): (MessageWriter<PlaySound>, MessageWriter<RequestRedraw>),
) {
    let carried = pointer.carried(&model);
    sounds.write_batch(model.end_frame(carried).into_iter().map(PlaySound));
    if model.is_moving() || !queue.is_empty() {
        redraw.write(RequestRedraw);
    }
}

fn fit_layout(
    window: Single<&Window, With<PrimaryWindow>>,
    area: Res<BoardArea>,
    (mut layout, mut scale): (ResMut<WindowLayout>, ResMut<UiScale>),
) {
    if layout.set_if_neq(WindowLayout(Layout::new(window.size(), window.scale_factor(), area.0.size()))) {
        scale.0 = layout.scale;
    }
}

fn show_interface(world: &mut World) {
    let layout = world.resource::<WindowLayout>().0;
    let hovered = Pointer::hovered(world);
    let screen = world.resource::<AppModel>().screen(layout, hovered);
    ui::reconcile(world, screen, layout.pixel_ratio);
}

fn measure_board(
    board: Single<(&ComputedNode, &UiGlobalTransform), With<BoardNode>>,
    window: Single<&Window, With<PrimaryWindow>>,
    mut area: ResMut<BoardArea>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let (node, transform) = *board;
    let centre = transform.translation / window.scale_factor();
    let size = node.size() / window.scale_factor();
    if area.set_if_neq(BoardArea(Rect::from_center_size(centre, size))) {
        redraw.write(RequestRedraw);
    }
}
