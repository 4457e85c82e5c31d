//! Keys: focus, typing, the board's cursor and cells by name.

use glam::Vec2;
use solitaire_core::{Square, Squares};

use super::shortcuts;
use crate::input::Key;
use crate::model::{Dialog, Intent, Model, Phase, Transport};
use crate::view::{self, Layout};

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

/// A key going down, that does not edit the name.
pub struct KeyPress {
    pub key: Key,
    /// The letter or digit that the key's place has on a US keyboard.
    pub place: Option<char>,
    pub held: Modifiers,
    pub is_repeat: bool,
}

impl KeyPress {
    /// The place of a key with this standard code, such as `KeyA` or `Digit1`.
    pub fn place_of(code: &str) -> Option<char> {
        let name = code.strip_prefix("Key").or(code.strip_prefix("Digit"))?;
        name.parse().ok().map(|place: char| place.to_ascii_lowercase())
    }

    /// The character in lower case. In a script that is not Latin, the key's place stands for it.
    pub fn character(&self) -> Option<char> {
        let Key::Character(typed) = &self.key else { return None };
        let typed = typed.to_ascii_lowercase();
        Some(self.place.filter(|_| typed.is_alphabetic() && typed > '\u{24f}').unwrap_or(typed))
    }
}

/// What is left for the platform to do about a key.
#[derive(PartialEq)]
pub enum Effect {
    /// The key means nothing here.
    Unused,
    Done,
    /// The open dialog is to scroll down by so many pixels.
    Scroll(f32),
}

#[derive(Default)]
pub struct Keyboard {
    /// The letter of a cell whose number is yet to come.
    file: Option<u8>,
}

impl Keyboard {
    pub fn press(&mut self, stroke: &KeyPress, model: &mut Model, layout: Layout) -> Effect {
        let (file, is_editing) = (self.file.take(), model.edited_name().is_some());
        if let Some(intent) = shortcuts::intent_for(stroke, model) {
            // A held key repeats undo and redo until they are refused, and nothing that would ask again and again.
            if !stroke.is_repeat || matches!(intent, Intent::Undo | Intent::Redo) && model.remark.is_none() {
                model.apply(intent);
            }
            return Effect::Done;
        }
        match &stroke.key {
            _ if stroke.held.command || stroke.held.alt => return Effect::Unused,
            Key::Tab => move_focus(model, layout, if stroke.held.shift { -1 } else { 1 }),
            Key::Enter | Key::Escape if is_editing => model.focus = None,
            _ if is_editing => return Effect::Unused,
            Key::Enter | Key::Space | Key::Escape if stroke.is_repeat => {}
            Key::Escape => {
                model.apply(Intent::Back);
                model.focus = None;
            }
            Key::Enter | Key::Space => activate(model, layout, stroke.key == Key::Space),
            key if model.dialog.is_some() => return in_dialog(model, layout, key),
            _ if model.steps_through_moves() && stroke.character().is_none() => return in_viewer(model, stroke),
            _ => return self.on_board(model, stroke, file),
        }
        Effect::Done
    }

    fn on_board(&mut self, model: &mut Model, stroke: &KeyPress, file: Option<u8>) -> Effect {
        match (&stroke.key, stroke.character(), file) {
            (Key::ArrowLeft, ..) => move_cursor(model, -1, 0),
            (Key::ArrowRight, ..) => move_cursor(model, 1, 0),
            (Key::ArrowUp, ..) => move_cursor(model, 0, 1),
            (Key::ArrowDown, ..) => move_cursor(model, 0, -1),
            (_, Some(letter @ 'a'..='g'), _) => self.file = Some(letter as u8 - b'a'),
            (_, Some(digit @ '1'..='7'), Some(file)) => {
                let Some(cell) = Square::new(file, digit as u8 - b'1') else { return Effect::Unused };
                if model.cursor.is_some() && model.cells().contains(cell) {
                    model.cursor = Some(cell);
                }
                model.apply(Intent::Cell(cell));
            }
            _ => return Effect::Unused,
        }
        Effect::Done
    }
}

/// Presses the focused control, or else what the screen offers by default.
fn activate(model: &mut Model, layout: Layout, is_space: bool) {
    let phase = model.mode.exercise().map(|exercise| exercise.phase);
    let intent = match (&model.focus, &model.dialog) {
        (Some(focused), _) if view::of(model, layout, None).stops().contains(&focused) => Some(focused.clone()),
        (Some(_), _) => None,
        (None, Some(Dialog::Confirm(_))) => Some(Intent::Confirm).filter(|_| !is_space),
        (None, Some(_)) => Some(Intent::Back),
        (None, None) if model.steps_through_moves() => Some(Intent::Viewer(Transport::PlayOrPause)),
        (None, None) if model.is_announcing() => Some(Intent::NextGame).filter(|_| !is_space),
        (None, None) if phase == Some(Phase::Done) => Some(Intent::NextGame).filter(|_| !is_space),
        (None, None) if phase == Some(Phase::Refuted) => Some(Intent::Undo),
        (None, None) => model.cursor.map(Intent::Cell),
    };
    match intent {
        Some(intent) => model.apply(intent),
        None if model.focus.is_some() => model.focus = None,
        None if model.dialog.is_none() => move_cursor(model, 0, 0),
        None => {}
    }
}

/// Outside a dialog the board is one of the stops, between the last control and the first.
fn move_focus(model: &mut Model, layout: Layout, by: isize) {
    let screen = view::of(model, layout, None);
    let board = model.dialog.is_none().then_some(None);
    let stops: Vec<Option<&Intent>> = screen.stops().into_iter().map(Some).chain(board).collect();
    let here =
        stops.iter().position(|&stop| stop == model.focus.as_ref()).map_or(-isize::from(by > 0), |at| at as isize);
    model.focus =
        stops.get((here + by).rem_euclid(stops.len().max(1) as isize) as usize).and_then(|stop| stop.cloned());
    if model.focus.is_none() {
        move_cursor(model, 0, 0);
    }
}

fn in_dialog(model: &mut Model, layout: Layout, key: &Key) -> Effect {
    let is_reading = matches!(model.dialog, Some(Dialog::Instructions | Dialog::Credits));
    match key {
        Key::ArrowDown if is_reading => return Effect::Scroll(60.0),
        Key::ArrowUp if is_reading => return Effect::Scroll(-60.0),
        Key::PageDown => return Effect::Scroll(320.0),
        Key::PageUp => return Effect::Scroll(-320.0),
        Key::ArrowDown => move_focus_down(model, layout, 1),
        Key::ArrowUp => move_focus_down(model, layout, -1),
        Key::ArrowRight => move_focus(model, layout, 1),
        Key::ArrowLeft => move_focus(model, layout, -1),
        _ => return Effect::Unused,
    }
    Effect::Done
}

fn move_focus_down(model: &mut Model, layout: Layout, rows: isize) {
    let screen = view::of(model, layout, None);
    match model.focus.as_ref().and_then(|focus| screen.stop_below(focus, rows)) {
        Some(below) => model.focus = Some(below.clone()),
        None => move_focus(model, layout, rows),
    }
}

fn in_viewer(model: &mut Model, stroke: &KeyPress) -> Effect {
    let intent = Intent::Viewer(match stroke.key {
        Key::ArrowLeft => Transport::Previous,
        Key::ArrowRight => Transport::Next,
        Key::Home => Transport::First,
        Key::End => Transport::Last,
        _ => return Effect::Unused,
    });
    // A held key comes to rest at the end without a word.
    if !stroke.is_repeat || model.objection_to(&intent).is_none() {
        model.apply(intent);
    }
    Effect::Done
}

/// The cursor starts from the selected piece or the middle, and goes to the next cell that way, over any gap.
fn move_cursor(model: &mut Model, files: i8, ranks: i8) {
    let (table, cells) = (model.geometry(), model.cells());
    let at = |cell| Vec2::from(table.centre(cell));
    let nearest = |cells: Squares, to: Vec2| cells.min_by(|&a, &b| at(a).distance(to).total_cmp(&at(b).distance(to)));
    let last = model.cursor.filter(|&cell| cells.contains(cell)).or(model.entry.map(|entry| entry.at()));
    let Some(from) = last.or(nearest(cells, Vec2::ZERO)) else { return };
    let way = Vec2::new(files.into(), ranks.into()) * model.facing();
    // The triangle's rows are set off by half a cell.
    let is_ahead = |&cell: &Square| way.dot(at(cell) - at(from)) > 0.0 && way.perp_dot(at(cell) - at(from)).abs() < 0.6;
    let to = nearest(cells.filter(is_ahead).collect(), at(from));
    (model.cursor, model.focus) = (to.or(Some(from)), None);
}
