//! An element as a screen reader sees it.

use accesskit::{Action, Live, Role, Toggled};
use bevy::a11y::AccessibilityNode;
use solitaire_app::view::{Content, Element};

pub(super) fn of(element: &Element) -> AccessibilityNode {
    let mut node = accesskit::Node::new(element.role);
    let is_live = matches!(element.role, Role::Status | Role::Alert);
    match &element.content {
        Content::Text { text, .. } => node.set_value(text.as_str()),
        _ if element.name.is_empty() => {}
        // VoiceOver is told of a change of value, the other screen readers of a change of name.
        _ if is_live && cfg!(target_os = "macos") => node.set_value(element.name.as_str()),
        _ => node.set_label(element.name.as_str()),
    }
    if let Content::Slider { value, last } = element.content {
        node.set_numeric_value(value as f64);
        node.set_min_numeric_value(0.0);
        node.set_max_numeric_value(last as f64);
        node.set_numeric_value_step(1.0);
    }
    if is_live {
        node.set_live(Live::Polite);
    } else if element.role == Role::Label {
        // It would inherit from the status line, which has already said it.
        node.set_live(Live::Off);
    }
    if element.role == Role::Unknown {
        node.set_hidden();
    } else if element.role == Role::Dialog {
        node.set_modal();
    }
    match element.is_on {
        Some(is_on) if element.role == Role::Tab => node.set_selected(is_on),
        Some(is_on) => node.set_toggled(if is_on { Toggled::True } else { Toggled::False }),
        None => {}
    }
    if !element.is_enabled {
        node.set_disabled();
    } else if element.role == Role::Slider {
        for action in [Action::Increment, Action::Decrement, Action::SetValue] {
            node.add_action(action);
        }
    } else if element.intent.is_some() || element.role == Role::TextInput {
        node.add_action(Action::Click);
        node.add_action(Action::Focus);
    }
    node.into()
}
