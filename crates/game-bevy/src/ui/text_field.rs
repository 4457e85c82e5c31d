//! The fields in which a name or a comment is typed.

use std::time::Duration;

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::text::{EditableText, EditableTextFilter, PreeditCursor, TextCursorStyle, TextEdit};
use solitaire_app::TextField;
use solitaire_app::input::Modifiers;
use solitaire_app::view::theme;
use solitaire_app::view::theme::Scheme;

use super::keys;
use crate::colour::to_bevy;
use crate::resources::AppModel;

/// Which field it is, and the text on which the field and the model last agreed.
#[derive(Component)]
pub struct TextOf(TextField, Option<String>);

pub(super) fn bundle(field: TextField) -> impl Bundle {
    // A blinking caret would keep a still window drawing.
    let never = Duration::from_secs(1 << 24);
    (
        EditableText {
            max_characters: Some(field.limit()),
            cursor_blink_period: never,
            cursor_width: 0.1,
            ..default()
        },
        EditableTextFilter::new(|character| !character.is_control()),
        TextOf(field, None),
        TextLayout::no_wrap(),
    )
}

pub(super) fn colours(scheme: Scheme) -> impl Bundle {
    (
        TextColor(to_bevy(theme::TEXT.colour(scheme))),
        TextCursorStyle {
            color: to_bevy(theme::ACCENT.colour(scheme)),
            selection_color: to_bevy(theme::SELECTION.colour(scheme)),
            unfocused_selection_color: Color::NONE,
            selected_text_color: None,
        },
    )
}

/// What a key does in the field. Bevy's own mapping reads the modifiers once a frame, and so loses quick chords.
pub(super) fn edit_for(key: &KeyboardInput, held: Modifiers) -> Option<TextEdit> {
    let by_word = if cfg!(target_os = "macos") { held.alt } else { held.command };
    Some(match &key.logical_key {
        Key::Backspace if by_word => TextEdit::BackspaceWord,
        Key::Backspace => TextEdit::Backspace,
        Key::Delete if by_word => TextEdit::DeleteWord,
        Key::Delete => TextEdit::Delete,
        Key::ArrowLeft if by_word => TextEdit::WordLeft(held.shift),
        Key::ArrowLeft => TextEdit::Left(held.shift),
        Key::ArrowRight if by_word => TextEdit::WordRight(held.shift),
        Key::ArrowRight => TextEdit::Right(held.shift),
        Key::Home => TextEdit::TextStart(held.shift),
        Key::End => TextEdit::TextEnd(held.shift),
        Key::Character(_) if held.is_chord() => match keys::key_press(key, held)?.character()? {
            'a' => TextEdit::SelectAll,
            'c' => TextEdit::Copy,
            'v' => TextEdit::Paste,
            'x' => TextEdit::Cut,
            _ => return None,
        },
        _ => TextEdit::Insert(key.text.clone().filter(|text| !text.chars().any(char::is_control))?),
    })
}

/// What an input method, or a dead key, does in the field.
pub(super) fn edit_for_composing(event: Ime) -> TextEdit {
    match event {
        Ime::Preedit { value, cursor, .. } => {
            let cursor = cursor.map(|(anchor, focus)| PreeditCursor { anchor, focus });
            TextEdit::ImeSetCompose { value: value.as_str().into(), cursor }
        }
        Ime::Commit { value, .. } => TextEdit::ImeCommit { value: value.as_str().into() },
        Ime::Enabled { .. } | Ime::Disabled { .. } => TextEdit::clear_ime_compose(),
    }
}

pub(super) fn edit(world: &mut World, edit: TextEdit) {
    let edited = world.resource::<AppModel>().edited_field();
    let mut fields = world.query::<(&TextOf, &mut EditableText)>();
    if let Some((_, mut field)) = fields.iter_mut(world).find(|(of, _)| Some(of.0) == edited) {
        field.queue_edit(edit);
    }
}

/// Whether the field has edits that the model has not seen.
pub(super) fn is_ahead(world: &mut World) -> bool {
    let is_typed = |edit: &TextEdit| {
        !matches!(edit, TextEdit::MoveToPoint(_) | TextEdit::ExtendSelectionToPoint(_) | TextEdit::SelectAll)
    };
    world.query::<&EditableText>().iter(world).any(|field| field.pending_edits.iter().any(is_typed))
}

/// What is typed goes to the model; a text that changes there comes to the field.
pub fn exchange_text(mut fields: Query<(&mut TextOf, &mut EditableText)>, mut model: ResMut<AppModel>) {
    for (mut of, mut field) in &mut fields {
        let TextOf(which, agreed) = &mut *of;
        let typed = field.value().to_string();
        let held = model.text_of(*which).to_owned();
        if agreed.as_ref() != Some(&held) {
            field.editor_mut().set_text(&held);
            field.pending_edits.insert(0, TextEdit::TextStart(false));
            *agreed = Some(held);
        } else if typed != held && !field.is_composing() {
            model.apply(which.intent_for(&typed));
            *agreed = Some(typed);
        }
    }
}
