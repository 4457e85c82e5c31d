//! The field in which the player's name is typed.

use std::time::Duration;

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::text::{EditableText, EditableTextFilter, PreeditCursor, TextCursorStyle, TextEdit};
use solitaire_app::Intent;
use solitaire_app::NameField;
use solitaire_app::input::Modifiers;
use solitaire_app::view::theme;
use solitaire_app::view::theme::Scheme;
use solitaire_core::Name;

use super::keys;
use crate::colour::to_bevy;
use crate::resources::AppModel;

/// Whose name a field holds, and what the field and the model last agreed that it was.
#[derive(Component)]
pub struct NameOf(NameField, Option<String>);

pub(super) fn bundle(name: NameField) -> impl Bundle {
    // A blinking caret would keep a still window drawing.
    let never = Duration::from_secs(1 << 24);
    (
        EditableText { max_characters: Some(Name::LIMIT), cursor_blink_period: never, cursor_width: 0.1, ..default() },
        EditableTextFilter::new(|character| !character.is_control()),
        NameOf(name, None),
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
    let edited = world.resource::<AppModel>().edited_name();
    let mut fields = world.query::<(&NameOf, &mut EditableText)>();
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

/// What is typed goes to the model; a name that changes there comes to the field.
pub fn exchange_name(mut fields: Query<(&mut NameOf, &mut EditableText)>, mut model: ResMut<AppModel>) {
    for (mut of, mut field) in &mut fields {
        let NameOf(name, agreed) = &mut *of;
        let typed = field.value().to_string();
        let named = model.name_of(*name).to_string();
        if agreed.as_ref() != Some(&named) {
            field.editor_mut().set_text(&named);
            field.pending_edits.insert(0, TextEdit::TextStart(false));
            *agreed = Some(named);
        } else if typed != named && !field.is_composing() {
            model.apply(Intent::Rename(*name, Name::truncated(&typed)));
            *agreed = Some(typed);
        }
    }
}
