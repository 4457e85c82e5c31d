//! What screen readers are told of focus and typing, and what they ask for.

use accesskit::{Action, ActionData, NodeId, Role, TextPosition, TextSelection};
use bevy::a11y::{AccessibilityNode, ActionRequest};
use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;
use bevy::text::EditableText;
use bevy::window::RequestRedraw;
use solitaire_app::Intent;

use super::mount::{Control, Interface};
use crate::resources::AppModel;

/// The child of a text field that holds its text. AccessKit reads the letters and the caret only from such a run.
#[derive(Component)]
pub struct TextRun(Entity);

/// Bevy's text field says nothing to a screen reader by itself.
pub fn tell_typed_text(
    mut fields: Query<(Entity, &EditableText, &mut AccessibilityNode, Option<&TextRun>)>,
    mut commands: Commands,
) {
    for (entity, field, mut node, run) in &mut fields {
        let run = run.map_or_else(|| commands.spawn(ChildOf(entity)).id(), |run| run.0);
        let text = field.editor().raw_text();
        commands.entity(entity).insert(TextRun(run));
        commands.entity(run).insert(text_run(text));

        let position = |byte: usize| TextPosition {
            node: NodeId(run.to_bits()),
            character_index: text.char_indices().take_while(|&(start, _)| start < byte).count(),
        };
        let selection = field.editor().raw_selection();
        let [anchor, focus] = [selection.anchor(), selection.focus()].map(|end| position(end.index()));
        node.set_text_selection(TextSelection { anchor, focus });
    }
}

fn text_run(text: &str) -> AccessibilityNode {
    let letters: Vec<char> = text.chars().collect();
    let starts_word = |&index: &usize| index == 0 || letters[index - 1] == ' ' && letters[index] != ' ';
    let word_starts = (0..letters.len()).filter(starts_word).flat_map(u8::try_from);
    let mut run = accesskit::Node::new(Role::TextRun);
    run.set_value(text);
    run.set_character_lengths(Vec::from_iter(letters.iter().map(|letter| letter.len_utf8() as u8)));
    run.set_word_starts(Vec::from_iter(word_starts));
    run.into()
}

/// Tells Bevy where the model's focus is, which turns on the caret, the input method and the screen reader.
pub fn follow_focus(interface: Res<Interface>, mut focus: ResMut<InputFocus>) {
    match interface.focused {
        wanted if wanted == focus.get() => {}
        Some(entity) => focus.set(entity, FocusCause::Navigated),
        None => focus.clear(),
    }
}

/// Runs at the end of a frame, when Bevy has handed the requests over; the next frame shows what they did.
pub fn take_access_requests(
    mut requests: MessageReader<ActionRequest>,
    (controls, parents, nodes): (Query<&Control>, Query<&ChildOf>, Query<&AccessibilityNode>),
    mut model: ResMut<AppModel>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for request in requests.read() {
        redraw.write(RequestRedraw);
        let Some(target) = Entity::try_from_bits(request.target_node.0) else { continue };
        // A text field's control is the frame around it.
        let control = controls.get(target).or_else(|_| controls.get(parents.get(target)?.parent())).ok();
        match (request.action, control) {
            (Action::Click, Some(Control(Some(intent)))) => model.apply(intent.clone()),
            (Action::Focus, Some(Control(intent))) => model.focus_on(intent.clone()),
            _ if let Some(share) = nodes.get(target).ok().and_then(|slider| slide(slider, request)) => {
                model.apply(Intent::Scrub(share));
            }
            _ => {}
        }
    }
}

/// How far along a request wants a slider to stand, from 0 to 1.
fn slide(slider: &AccessibilityNode, request: &ActionRequest) -> Option<f32> {
    let value = match (request.action, &request.data) {
        (Action::Increment, _) => slider.numeric_value()? + 1.0,
        (Action::Decrement, _) => slider.numeric_value()? - 1.0,
        (Action::SetValue, Some(ActionData::NumericValue(value))) => *value,
        _ => return None,
    };
    Some((value / slider.max_numeric_value()?.max(1.0)).clamp(0.0, 1.0) as f32)
}
