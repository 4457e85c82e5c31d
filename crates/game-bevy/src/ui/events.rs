//! The window's events, read as one stream, in order.
//!
//! Bevy's per-frame summaries of keys, composed text and hover would misplace the second of two clicks, a chord or an
//! accented letter that fall into one slow frame.

use std::collections::VecDeque;

use bevy::ecs::message::MessageCursor;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::text::TextEdit;
use bevy::window::{RequestRedraw, WindowEvent};
use solitaire_app::Intent;
use solitaire_app::input::{Effect, Keyboard, Modifiers};

use super::{keys, pointer, scroll, text_field};
use crate::resources::{AppModel, WindowLayout};
use crate::waker::Waker;
use crate::{files, window};

/// Events that have arrived and not yet been acted on.
#[derive(Resource, Default)]
pub struct EventQueue {
    cursor: MessageCursor<WindowEvent>,
    events: VecDeque<WindowEvent>,
    keyboard: Keyboard,
    held: Modifiers,
    /// An input method has the keys.
    is_composing: bool,
}

/// Acts on the events. Those that follow a change of screen, or typing, wait a frame for it to take effect.
pub fn take_input(world: &mut World) {
    world.resource_scope(|world, mut queue: Mut<EventQueue>| {
        let EventQueue { cursor, events, .. } = &mut *queue;
        events.extend(cursor.read(world.resource::<Messages<WindowEvent>>()).cloned());
        let screen = world.resource::<AppModel>().screen_id();
        while let Some(event) = queue.events.front() {
            let is_command = match event {
                WindowEvent::KeyboardInput(key) => {
                    key.state.is_pressed() && !is_modifier(key) && text_field::edit_for(key, queue.held).is_none()
                }
                WindowEvent::MouseButtonInput(_)
                | WindowEvent::TouchInput(_)
                | WindowEvent::WindowCloseRequested(_) => true,
                _ => false,
            };
            if is_command && text_field::is_ahead(world) || world.resource::<AppModel>().screen_id() != screen {
                break;
            }
            if let Some(event) = queue.events.pop_front() {
                queue.handle(world, event);
            }
        }
    });
}

impl EventQueue {
    pub fn is_empty(&self) -> bool {
        self.events.is_empty()
    }

    fn handle(&mut self, world: &mut World, event: WindowEvent) {
        if !matches!(event, WindowEvent::CursorMoved(_) | WindowEvent::MouseMotion(_)) {
            // Typed text, for one, reaches the model only in the frame after.
            world.write_message(RequestRedraw);
        }
        match event {
            WindowEvent::KeyboardInput(key) => self.key(world, &key),
            WindowEvent::Ime(event) => {
                self.is_composing = matches!(&event, Ime::Preedit { value, .. } if !value.is_empty());
                if is_editing(world) {
                    text_field::edit(world, text_field::edit_for_composing(event));
                }
            }
            WindowEvent::CursorMoved(moved) => pointer::moved(world, Some(moved.position)),
            WindowEvent::CursorLeft(_) => pointer::moved(world, None),
            WindowEvent::MouseButtonInput(click) if click.button == MouseButton::Left => {
                pointer::button(world, click.state)
            }
            WindowEvent::TouchInput(touch) => pointer::touch(world, touch),
            WindowEvent::WindowFocused(focus) => {
                self.keyboard = Keyboard::default();
                self.held = Modifiers::default();
                if focus.focused {
                    world.resource_mut::<AppModel>().refresh();
                }
            }
            WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) => {
                let reading = world.resource::<Waker>().spawn(move |_| files::read(&path_buf));
                world.resource_mut::<AppModel>().open_when_read(reading);
            }
            WindowEvent::WindowCloseRequested(_) => world.resource_mut::<AppModel>().apply(Intent::Exit),
            _ => {}
        }
    }

    fn key(&mut self, world: &mut World, key: &KeyboardInput) {
        let is_down = key.state.is_pressed();
        let command = if world.resource::<AppModel>().options().device.has_cmd_key { Key::Super } else { Key::Control };
        // By position: with Shift down, some layouts rename Alt between its press and its release.
        match key.key_code {
            KeyCode::ShiftLeft | KeyCode::ShiftRight => self.held.shift = is_down,
            KeyCode::AltLeft | KeyCode::AltRight => self.held.alt = is_down,
            _ if key.logical_key == command => self.held.command = is_down,
            KeyCode::F11 if is_down && !key.repeat => window::toggle_full_screen(world),
            _ if !is_down || self.is_composing && is_editing(world) => {}
            _ => self.key_down(world, key),
        }
    }

    fn key_down(&mut self, world: &mut World, key: &KeyboardInput) {
        if is_editing(world)
            && let Some(edit) = text_field::edit_for(key, self.held)
        {
            text_field::edit(world, edit);
            return;
        }
        let Some(press) = keys::key_press(key, self.held) else { return };
        let layout = world.resource::<WindowLayout>().0;
        if let Effect::Scroll(pixels) = self.keyboard.press(&press, &mut world.resource_mut::<AppModel>(), layout) {
            if let Some(area) = scroll::area_at(world, None) {
                scroll::by(world, area, pixels);
            }
        } else if is_editing(world) && key.logical_key == Key::Tab {
            text_field::edit(world, TextEdit::SelectAll);
        }
    }
}

fn is_modifier(key: &KeyboardInput) -> bool {
    matches!(key.logical_key, Key::Shift | Key::Control | Key::Alt | Key::AltGraph | Key::Super)
}

fn is_editing(world: &World) -> bool {
    world.resource::<AppModel>().edited_field().is_some()
}
