//! From the window's events to intents.
//!
//! Events are read as one stream, in order. Bevy's per-frame summaries of keys and hover would misplace the second
//! of two clicks, or a chord, that fall into one slow frame.

mod keyboard;
mod pointer;
mod shortcuts;

use std::collections::VecDeque;
use std::mem::{Discriminant, discriminant};

use bevy::ecs::message::MessageCursor;
use bevy::prelude::*;
use bevy::text::{EditableText, TextEdit};
use bevy::window::{RequestRedraw, WindowEvent};

pub use keyboard::{Keyboard, Modifiers};
pub use pointer::Pointer;

use crate::model::{Dialog, Intent, Model};

/// Events that have arrived and not yet been acted on.
#[derive(Resource, Default)]
pub struct Backlog {
    cursor: MessageCursor<WindowEvent>,
    events: VecDeque<WindowEvent>,
}

impl Backlog {
    pub fn is_empty(&self) -> bool {
        self.events.is_empty()
    }
}

/// What decides where the controls are.
#[derive(PartialEq)]
struct Screen(Option<Discriminant<Dialog>>, bool, solitaire_core::Kind);

impl Screen {
    fn of(model: &Model) -> Self {
        Self(model.dialog.as_ref().map(discriminant), model.viewer.is_some(), model.settings.game)
    }
}

/// Acts on the events. Those that follow a change of screen, or typing, wait a frame for it to take effect.
pub fn take_input(world: &mut World) {
    world.resource_scope(|world, mut backlog: Mut<Backlog>| {
        let Backlog { cursor, events } = &mut *backlog;
        events.extend(cursor.read(world.resource::<Messages<WindowEvent>>()).cloned());
        let screen = Screen::of(world.resource());
        while let Some(event) = events.front() {
            let must_wait = match event {
                WindowEvent::KeyboardInput(key) => keyboard::is_command(key, world) && is_typing(world),
                WindowEvent::MouseButtonInput(_) | WindowEvent::WindowCloseRequested(_) => is_typing(world),
                _ => false,
            };
            if must_wait || Screen::of(world.resource()) != screen {
                break;
            }
            events.pop_front().into_iter().for_each(|event| handle(world, event));
        }
    });
}

fn handle(world: &mut World, event: WindowEvent) {
    if !matches!(event, WindowEvent::CursorMoved(_) | WindowEvent::MouseMotion(_)) {
        // Typed text, for one, reaches the model only in the frame after.
        world.write_message(RequestRedraw);
    }
    match event {
        WindowEvent::KeyboardInput(key) => keyboard::handle(world, &key),
        WindowEvent::CursorMoved(moved) => pointer::moved(world, Some(moved.position)),
        WindowEvent::CursorLeft(_) => pointer::moved(world, None),
        WindowEvent::MouseButtonInput(click) if click.button == MouseButton::Left => {
            pointer::button(world, click.state)
        }
        WindowEvent::WindowFocused(focus) => {
            world.insert_resource(Keyboard::default());
            if focus.focused {
                world.resource::<Model>().refresh();
            }
        }
        WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) => {
            apply(world, Intent::ViewFile(path_buf))
        }
        WindowEvent::WindowCloseRequested(_) => apply(world, Intent::Exit),
        _ => {}
    }
}

fn apply(world: &mut World, intent: Intent) {
    world.resource_mut::<Model>().apply(intent);
}

/// Whether the name field has edits that the model has not seen.
fn is_typing(world: &mut World) -> bool {
    world.query::<&EditableText>().iter(world).any(|field| {
        field.pending_edits.iter().any(|edit| {
            !matches!(edit, TextEdit::MoveToPoint(_) | TextEdit::ExtendSelectionToPoint(_) | TextEdit::SelectAll)
        })
    })
}

fn edit_name(world: &mut World, edit: TextEdit) {
    if let Ok(mut field) = world.query::<&mut EditableText>().single_mut(world) {
        field.queue_edit(edit);
    }
}
