//! Keys: shortcuts, focus, the board's cursor, and cells by name.

use glam::Vec2;
use solitaire_core::{Square, Squares};

use super::key::{Key, KeyPress};
use crate::context::Frontend;
use crate::intent::{Command, Intent};
use crate::model::Model;
use crate::screen::DialogStyle;
use crate::shortcuts::{Action, Trigger, shortcuts};
use crate::view::Layout;

/// How far an arrow scrolls a text, in the layout's pixels.
const LINE_SCROLL: f32 = 60.0;
const PAGE_SCROLL: f32 = 320.0;

/// What is left for the frontend to do about a key.
#[derive(PartialEq)]
pub enum Effect {
    /// The key means nothing here.
    Unused,
    /// It has been acted on.
    Done,
    /// The open dialog is to scroll down by so many pixels.
    Scroll(f32),
}

/// Turns keys into intents.
#[derive(Default)]
pub struct Keyboard {
    /// The letter of a cell whose number is yet to come.
    file: Option<u8>,
}

impl Keyboard {
    /// Acts on a key.
    pub fn press(&mut self, press: &KeyPress, model: &mut Model, layout: Layout) -> Effect {
        let file = self.file.take();
        let is_editing = model.edited_field().is_some();
        if let Some(action) = shortcut(press, model) {
            match action {
                Action::OnScreen(command) => run(command, press, model),
                Action::Global(_) if press.is_repeat => {}
                Action::Global(intent) => model.apply(intent),
            }
            return Effect::Done;
        }
        match press.key {
            _ if press.held.command || press.held.alt => return Effect::Unused,
            Key::Tab => move_focus(model, layout, if press.held.shift { -1 } else { 1 }),
            Key::Enter | Key::Escape if is_editing => model.focus_on(None),
            _ if is_editing => return Effect::Unused,
            Key::Enter | Key::Space | Key::Escape if press.is_repeat => {}
            Key::Escape => {
                model.apply(Intent::Back);
                model.focus_on(None);
            }
            Key::Enter => activate(model, layout, Command::Enter),
            Key::Space => activate(model, layout, Command::Space),
            key if model.dialog_style().is_some() => return in_dialog(model, layout, key),
            Key::Character(_) => return self.name_cell(model, press.character(), file),
            _ if model.intent_for(Command::Next).is_some() => return step_through_moves(model, press),
            Key::ArrowLeft => move_cursor(model, Vec2::NEG_X),
            Key::ArrowRight => move_cursor(model, Vec2::X),
            Key::ArrowUp => move_cursor(model, Vec2::Y),
            Key::ArrowDown => move_cursor(model, Vec2::NEG_Y),
            _ => return Effect::Unused,
        }
        Effect::Done
    }

    /// A letter and then a digit choose a cell.
    fn name_cell(&mut self, model: &mut Model, character: Option<char>, file: Option<u8>) -> Effect {
        match (character, file) {
            (Some(letter @ 'a'..='g'), _) => self.file = Some(letter as u8 - b'a'),
            (Some(digit @ '1'..='7'), Some(file)) => {
                let Some(cell) = Square::new(file, digit as u8 - b'1') else { return Effect::Unused };
                if model.cursor.is_some() && model.board().cells.contains(cell) {
                    model.cursor = Some(cell);
                }
                model.apply(Intent::Cell(cell));
            }
            _ => return Effect::Unused,
        }
        Effect::Done
    }
}

fn shortcut(press: &KeyPress, model: &Model) -> Option<Action> {
    let is_editing = model.edited_field().is_some();
    let frontend = model.options().frontend;
    let trigger = match press.key {
        Key::F1 => Trigger::Function(1),
        Key::F2 => Trigger::Function(2),
        // Some layouts have their digits behind Shift.
        _ if press.held.is_chord() => Trigger::Chord(press.place.filter(char::is_ascii_digit).or(press.character())?),
        _ if press.held.alt || is_editing || model.dialog_style().is_some() => return None,
        _ => Trigger::Letter(press.character()?),
    };
    let action = shortcuts(frontend).into_iter().find(|shortcut| shortcut.trigger == trigger)?.action;
    match action {
        // In a field these are meant for the text, and must not spend the game's undo.
        Action::OnScreen(Command::Undo | Command::Redo) | Action::Global(Intent::Copy(_)) if is_editing => None,
        // A browser answers this chord with an event that holds the text.
        Action::Global(Intent::Paste) if frontend == Frontend::Page => None,
        Action::OnScreen(Command::Undo) if press.held.shift => Some(Action::OnScreen(Command::Redo)),
        _ => Some(action),
    }
}

/// Does what a key stands for on the screen in front. A held key repeats a step until it is disabled, without a word,
/// and nothing that would ask again and again.
fn run(command: Command, press: &KeyPress, model: &mut Model) {
    let Some(intent) = model.intent_for(command) else { return };
    let is_step = matches!(command, Command::Undo | Command::Redo | Command::Previous | Command::Next);
    if !press.is_repeat || is_step && model.disabled_reason(&intent).is_none() {
        model.apply(intent);
    }
}

fn step_through_moves(model: &mut Model, press: &KeyPress) -> Effect {
    let command = match press.key {
        Key::ArrowLeft => Command::Previous,
        Key::ArrowRight => Command::Next,
        Key::Home => Command::First,
        Key::End => Command::Last,
        Key::ArrowUp if model.intent_for(Command::Up).is_some() => Command::Up,
        Key::ArrowDown if model.intent_for(Command::Down).is_some() => Command::Down,
        _ => return Effect::Unused,
    };
    run(command, press, model);
    Effect::Done
}

/// Presses the focused control, or else what the screen offers by default.
fn activate(model: &mut Model, layout: Layout, key: Command) {
    if let Some(focused) = model.cx.focus.clone() {
        if model.screen(layout, None).stops().contains(&&focused) {
            model.apply(focused);
        } else {
            model.focus_on(None);
        }
    } else if let Some(intent) = model.intent_for(key) {
        model.apply(intent);
    } else {
        match (model.dialog_style(), model.cursor) {
            (Some(DialogStyle::Question), _) => {}
            (Some(_), _) => model.apply(Intent::Close),
            (None, Some(cell)) => model.apply(Intent::Cell(cell)),
            (None, None) => move_cursor(model, Vec2::ZERO),
        }
    }
}

fn in_dialog(model: &mut Model, layout: Layout, key: Key) -> Effect {
    let is_text = model.dialog_style() == Some(DialogStyle::Text);
    match key {
        Key::ArrowDown if is_text => return Effect::Scroll(LINE_SCROLL),
        Key::ArrowUp if is_text => return Effect::Scroll(-LINE_SCROLL),
        Key::PageDown => return Effect::Scroll(PAGE_SCROLL),
        Key::PageUp => return Effect::Scroll(-PAGE_SCROLL),
        Key::ArrowDown => move_focus_down(model, layout, 1),
        Key::ArrowUp => move_focus_down(model, layout, -1),
        Key::ArrowRight => move_focus(model, layout, 1),
        Key::ArrowLeft => move_focus(model, layout, -1),
        _ => return Effect::Unused,
    }
    Effect::Done
}

/// Goes so many controls on. Outside a dialog the board is one of the stops, between the last control and the first.
fn move_focus(model: &mut Model, layout: Layout, by: isize) {
    let screen = model.screen(layout, None);
    let mut stops: Vec<Option<&Intent>> = screen.stops().into_iter().map(Some).collect();
    if model.dialog_style().is_none() {
        stops.push(None);
    }
    let next = match stops.iter().position(|&stop| stop == model.cx.focus.as_ref()) {
        Some(here) => stops.get((here as isize + by).rem_euclid(stops.len() as isize) as usize),
        None if by > 0 => stops.first(),
        None => stops.last(),
    };
    model.focus_on(next.and_then(|stop| stop.cloned()));
    if model.cx.focus.is_none() {
        move_cursor(model, Vec2::ZERO);
    }
}

fn move_focus_down(model: &mut Model, layout: Layout, rows: isize) {
    let screen = model.screen(layout, None);
    match model.cx.focus.as_ref().and_then(|focus| screen.stop_below(focus, rows)) {
        Some(below) => model.focus_on(Some(below.clone())),
        None => move_focus(model, layout, rows),
    }
}

/// The cursor starts from the selected piece or the middle, and goes to the next cell that way, over any gap.
fn move_cursor(model: &mut Model, direction: Vec2) {
    let board = model.board();
    let centre = |cell| Vec2::from(board.geometry.centre(cell));
    let nearest =
        |cells: Squares, to: Vec2| cells.min_by(|&a, &b| centre(a).distance(to).total_cmp(&centre(b).distance(to)));
    let last = model.cursor.filter(|&cell| board.cells.contains(cell)).or(board.entry.map(|entry| entry.at()));
    let Some(from) = last.or(nearest(board.cells, Vec2::ZERO)) else { return };
    let direction = direction * board.facing();
    let is_ahead = |&cell: &Square| {
        let offset = centre(cell) - centre(from);
        // The triangle's rows are set off by half a cell.
        direction.dot(offset) > 0.0 && direction.perp_dot(offset).abs() < 0.6
    };
    let to = nearest(board.cells.filter(is_ahead).collect(), centre(from));
    model.focus_on(Some(Intent::Cell(to.unwrap_or(from))));
}
