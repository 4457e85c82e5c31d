//! What screen readers are told of focus and typing, and what they ask for.

use accesskit::Action;
use bevy::a11y::{AccessibilityNode, ActionRequest};
use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;
use bevy::text::EditableText;
use bevy::window::RequestRedraw;

use super::mount::{Control, Interface};
use crate::resources::AppModel;

/// Bevy's text field says nothing to a screen reader by itself.
pub fn tell_typed_text(mut fields: Query<(&EditableText, &mut AccessibilityNode)>) {
    for (field, mut node) in &mut fields {
        node.set_value(field.value().to_string());
    }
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
    controls: Query<&Control>,
    mut model: ResMut<AppModel>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for request in requests.read() {
        redraw.write(RequestRedraw);
        let control = Entity::try_from_bits(request.target_node.0).and_then(|entity| controls.get(entity).ok());
        match (request.action, control) {
            (Action::Click, Some(Control(Some(intent)))) => model.apply(intent.clone()),
            (Action::Focus, Some(Control(intent))) => model.focus_on(intent.clone()),
            _ => {}
        }
    }
}
