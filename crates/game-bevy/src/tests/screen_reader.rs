//! What a screen reader is told, and what it can ask for.

use accesskit::{Action, ActionData, NodeId, Role, TreeId};
use bevy::a11y::{AccessibilityNode, ActionRequest};
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use solitaire_app::FileResult;
use solitaire_app::task::TaskHandle;

use super::rig::Rig;
use crate::resources::AppModel;

fn find(rig: &mut Rig, role: Role) -> (Entity, accesskit::Node) {
    let mut nodes = rig.app.world_mut().query::<(Entity, &AccessibilityNode)>();
    let (entity, node) = nodes.iter(rig.app.world()).find(|(_, node)| node.role() == role).unwrap();
    (entity, node.0.clone())
}

fn request(rig: &mut Rig, role: Role, action: Action, data: Option<ActionData>) {
    let (entity, node) = find(rig, role);
    assert!(node.supports_action(action), "{role:?} does not offer {action:?}");
    let target_node = NodeId(entity.to_bits());
    let request = accesskit::ActionRequest { action, target_tree: TreeId::ROOT, target_node, data };
    rig.app.world_mut().write_message(ActionRequest(request));
    rig.settle();
}

#[test]
fn it_enters_the_name_field_and_is_told_the_letters_and_the_caret() {
    let mut rig = Rig::new();
    request(&mut rig, Role::TextInput, Action::Focus, None);
    rig.tap_chord("a");
    rig.tap_text("Añ 李");
    rig.tap(Key::ArrowLeft);
    rig.settle();

    let (field_entity, field) = find(&mut rig, Role::TextInput);
    let (run_entity, run) = find(&mut rig, Role::TextRun);
    assert_eq!(rig.app.world().get::<ChildOf>(run_entity).unwrap().parent(), field_entity);
    assert_eq!(run.value(), Some("Añ 李"));
    assert_eq!((run.character_lengths(), run.word_starts()), (&[1, 2, 1, 3][..], &[0, 3][..]));
    let caret = field.text_selection().unwrap().focus;
    assert_eq!((caret.node, caret.character_index), (NodeId(run_entity.to_bits()), 3));
}

#[test]
fn it_reads_and_moves_the_slider_of_a_replay() {
    let mut rig = Rig::new();
    let (reading, sender) = TaskHandle::new();
    sender.send(FileResult::read_text(None, "d2-d4 d5-d3 b4-d4"));
    rig.app.world_mut().resource_mut::<AppModel>().open_when_read(reading);
    rig.settle();
    assert_eq!(find(&mut rig, Role::Slider).1.max_numeric_value(), Some(3.0));
    let set = |value| (Action::SetValue, Some(ActionData::NumericValue(value)));
    let [up, down] = [Action::Increment, Action::Decrement].map(|action| (action, None));
    for ((action, data), value) in [(set(1.0), 1.0), (up.clone(), 2.0), (set(99.0), 3.0), (up, 3.0), (down, 2.0)] {
        request(&mut rig, Role::Slider, action, data);
        assert_eq!(find(&mut rig, Role::Slider).1.numeric_value(), Some(value), "{action:?}");
    }
}
