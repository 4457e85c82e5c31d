//! Keys: focus, typing, the board's cursor and cells by name.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::text::{EditableText, TextEdit};
use solitaire_core::Square;

use super::{apply, edit_name, shortcuts};
use crate::model::{Dialog, Intent, Model, Transport};
use crate::{ui, view};

#[derive(Clone, Copy, Debug, Default)]
pub struct Modifiers {
    /// Ctrl, or Cmd on macOS.
    pub command: bool,
    pub shift: bool,
    pub alt: bool,
}

impl Modifiers {
    /// Windows reports AltGr as Ctrl and Alt, and that types a character.
    pub fn is_chord(self) -> bool {
        self.command && !self.alt
    }
}

#[derive(Resource, Default)]
pub struct Keyboard {
    held: Modifiers,
    /// The letter of a cell whose number is yet to come.
    file: Option<u8>,
}

/// Whether the key does more than edit the name.
pub(super) fn is_command(key: &KeyboardInput, world: &World) -> bool {
    let is_modifier = matches!(key.logical_key, Key::Shift | Key::Control | Key::Alt | Key::AltGraph | Key::Super);
    key.state.is_pressed() && !is_modifier && ui::edit_for(key, world.resource::<Keyboard>().held).is_none()
}

pub(super) fn handle(world: &mut World, key: &KeyboardInput) {
    let mut keyboard = world.resource_mut::<Keyboard>();
    let is_down = key.state.is_pressed();
    // By position: with Shift down, some layouts rename Alt between its press and its release.
    match key.key_code {
        KeyCode::ShiftLeft | KeyCode::ShiftRight => keyboard.held.shift = is_down,
        KeyCode::AltLeft | KeyCode::AltRight => keyboard.held.alt = is_down,
        _ if key.logical_key == if cfg!(target_os = "macos") { Key::Super } else { Key::Control } => {
            keyboard.held.command = is_down
        }
        _ if is_down => {
            let (held, file) = (keyboard.held, keyboard.file.take());
            press(world, key, held, file);
        }
        _ => {}
    }
}

fn press(world: &mut World, key: &KeyboardInput, held: Modifiers, file: Option<u8>) {
    let is_composing = world.query::<&EditableText>().iter(world).any(EditableText::is_composing);
    let model = world.resource::<Model>();
    let is_editing = model.focus == Some(Intent::EditName);
    if is_composing {
        return;
    } else if is_editing && let Some(edit) = ui::edit_for(key, held) {
        return edit_name(world, edit);
    } else if let Some(intent) = shortcuts::intent_for(key, held, model) {
        // A held key repeats undo and redo until they are refused, and nothing that would ask again and again.
        if !key.repeat || matches!(intent, Intent::Undo | Intent::Redo) && model.remark.is_none() {
            apply(world, intent);
        }
        return;
    }
    match &key.logical_key {
        _ if held.command || held.alt => {}
        Key::Tab => move_focus(world, if held.shift { -1 } else { 1 }),
        Key::Enter | Key::Space | Key::Escape if key.repeat || model.is_startling() => {}
        Key::Enter | Key::Escape if is_editing => world.resource_mut::<Model>().focus = None,
        Key::Escape => {
            let mut model = world.resource_mut::<Model>();
            model.apply(Intent::Back);
            model.focus = None;
        }
        Key::Enter | Key::Space => activate(world, key.logical_key == Key::Space),
        _ if is_editing => {}
        _ if model.dialog.is_some() => in_dialog(world, &key.logical_key),
        _ if model.viewer.is_some() => in_viewer(world, &key.logical_key),
        _ => on_board(world, &key.logical_key, file),
    }
}

/// Presses the focused control, or else what the screen offers by default.
fn activate(world: &mut World, is_space: bool) {
    let model = world.resource::<Model>();
    let intent = match (&model.focus, &model.dialog) {
        (Some(focused), _) if view::of(world).stops().contains(&focused) => Some(focused.clone()),
        (Some(_), _) => None,
        (None, Some(Dialog::Confirm(_))) => Some(Intent::Confirm).filter(|_| !is_space),
        (None, Some(_)) => Some(Intent::Back),
        (None, None) if model.viewer.is_some() => Some(Intent::Viewer(Transport::PlayOrPause)),
        (None, None) if model.is_announcing() => Some(Intent::NextGame).filter(|_| !is_space),
        (None, None) => model.cursor.map(Intent::Cell),
    };
    match intent {
        Some(intent) => apply(world, intent),
        None if model.focus.is_some() => world.resource_mut::<Model>().focus = None,
        None if model.is_at_board() => move_cursor(world, 0, 0),
        None => {}
    }
}

/// Outside a dialog the board is one of the stops, between the last control and the first.
fn move_focus(world: &mut World, by: isize) {
    let (screen, model) = (view::of(world), world.resource::<Model>());
    let board = model.dialog.is_none().then_some(None);
    let stops: Vec<Option<&Intent>> = screen.stops().into_iter().map(Some).chain(board).collect();
    let here =
        stops.iter().position(|&stop| stop == model.focus.as_ref()).map_or(-isize::from(by > 0), |at| at as isize);
    let next = stops.get((here + by).rem_euclid(stops.len().max(1) as isize) as usize).and_then(|stop| stop.cloned());
    if next == Some(Intent::EditName) {
        edit_name(world, TextEdit::SelectAll);
    }
    let returns_to_board = next.is_none();
    world.resource_mut::<Model>().focus = next;
    if returns_to_board {
        move_cursor(world, 0, 0);
    }
}

fn in_dialog(world: &mut World, key: &Key) {
    let is_reading = matches!(world.resource::<Model>().dialog, Some(Dialog::Instructions | Dialog::Credits));
    let pixels = match key {
        Key::ArrowDown if is_reading => 60.0,
        Key::ArrowUp if is_reading => -60.0,
        Key::PageDown => 320.0,
        Key::PageUp => -320.0,
        Key::ArrowDown | Key::ArrowRight => return move_focus(world, 1),
        Key::ArrowUp | Key::ArrowLeft => return move_focus(world, -1),
        _ => return,
    };
    world.run_system_cached_with(ui::scroll_last_area, pixels).ok();
}

fn in_viewer(world: &mut World, key: &Key) {
    let transport = match key {
        Key::ArrowLeft => Transport::Previous,
        Key::ArrowRight => Transport::Next,
        Key::Home => Transport::First,
        Key::End => Transport::Last,
        _ => return,
    };
    apply(world, Intent::Viewer(transport));
}

fn on_board(world: &mut World, key: &Key, file: Option<u8>) {
    match key {
        Key::ArrowLeft => move_cursor(world, -1, 0),
        Key::ArrowRight => move_cursor(world, 1, 0),
        Key::ArrowUp => move_cursor(world, 0, 1),
        Key::ArrowDown => move_cursor(world, 0, -1),
        Key::Character(typed) => match (typed.to_ascii_lowercase().as_bytes(), file) {
            (&[letter @ b'a'..=b'g'], _) => world.resource_mut::<Keyboard>().file = Some(letter - b'a'),
            (&[digit @ b'1'..=b'7'], Some(file)) => {
                let (mut model, Some(cell)) = (world.resource_mut::<Model>(), Square::new(file, digit - b'1')) else {
                    return;
                };
                if model.cursor.is_some() && model.game().position().cells().contains(cell) {
                    model.cursor = Some(cell);
                }
                model.apply(Intent::Cell(cell));
            }
            _ => {}
        },
        _ => {}
    }
}

/// The cursor starts from the selected piece or the centre, and stays on the board.
fn move_cursor(world: &mut World, files: i8, ranks: i8) {
    let mut model = world.resource_mut::<Model>();
    let from = model.cursor.or(model.entry.map(|entry| entry.at())).unwrap_or(Square::CENTRE);
    let to = from.offset(files, ranks).filter(|&cell| model.game().position().cells().contains(cell));
    (model.cursor, model.focus) = (to.or(Some(from)), None);
}
