//! A tree of elements as the page's own: tags, roles, names and CSS. A player's text is only ever text or a value.

use std::collections::BTreeMap;

use accesskit::Role;
use serde::Serialize;
use solitaire_app::view::{Content, Element};
use solitaire_app::{Intent, TextField};
use solitaire_assets::tr;

use crate::css::Styling;

#[derive(Serialize, PartialEq)]
#[serde(rename_all = "camelCase")]
pub struct Node {
    tag: &'static str,
    /// Nodes in the same place with different keys share no element, and so no scroll position.
    key: usize,
    attributes: BTreeMap<&'static str, String>,
    /// A text's words, or a field's value.
    text: Option<String>,
    has_focus: bool,
    /// It is scrolled into view when this appears or changes.
    reveal: Option<String>,
    children: Vec<Node>,
}

impl Node {
    fn set(&mut self, attribute: &'static str, value: impl ToString) {
        self.attributes.insert(attribute, value.to_string());
    }
}

/// The nodes for `screen`, and the intent of each control by its number.
pub fn describe(screen: &Element, styling: Styling) -> (Node, Vec<Intent>) {
    let mut pass = Pass { styling, controls: Vec::new() };
    let root = pass.node(screen);
    (root, pass.controls)
}

struct Pass<'a> {
    styling: Styling<'a>,
    controls: Vec<Intent>,
}

impl Pass<'_> {
    fn node(&mut self, element: &Element) -> Node {
        let mut node = Node {
            tag: tag(element),
            key: element.key,
            attributes: BTreeMap::from([("style", self.styling.css(element))]),
            text: None,
            has_focus: element.has_focus,
            reveal: element.is_revealed.then(|| element.name.clone()),
            children: Vec::new(),
        };
        add_role(&mut node, element);
        self.add_content(&mut node, &element.content);
        self.add_control(&mut node, element);
        for child in element.children.iter().filter(|child| child.content != Content::Scrollbar) {
            if child.content == Content::Barrier {
                for behind in &mut node.children {
                    behind.set("inert", "");
                    behind.set("aria-hidden", "true");
                }
            }
            node.children.push(self.node(child));
        }
        node
    }

    fn add_content(&self, node: &mut Node, content: &Content) {
        let model = self.styling.model;
        match content {
            Content::Text { text, .. } => node.text = Some(text.clone()),
            Content::Board => {
                node.set("id", "board");
                node.set("tabindex", "0");
            }
            Content::Slider { value, last } => {
                node.set("aria-valuenow", value);
                node.set("aria-valuemax", last);
            }
            Content::Barrier => node.set("class", "veil"),
            Content::ScrollArea => node.set("class", "scrolls"),
            Content::TextField(field) => {
                node.text = Some(model.text_of(*field).to_owned());
                node.set("maxlength", field.limit());
                node.set("enterkeyhint", "done");
                if *field == TextField::Comment {
                    node.set("autocomplete", "off");
                } else {
                    node.set("placeholder", tr!(model.words(), "your-name"));
                    node.set("autocomplete", "nickname");
                    node.set("spellcheck", "false");
                }
            }
            _ => {}
        }
    }

    /// Even a disabled control has a number, so that it keeps the focus.
    fn add_control(&mut self, node: &mut Node, element: &Element) {
        let intent = match (&element.content, &element.intent) {
            (Content::TextField(field), _) => Intent::Edit(*field),
            (_, Some(intent)) if node.tag != "label" => intent.clone(),
            _ => return,
        };
        if node.tag != "input" && !element.is_stop() {
            node.set("tabindex", "-1");
        }
        if !element.is_enabled || self.styling.model.holds_back(&intent) {
            node.set("aria-disabled", "true");
        }
        node.set("data-control", self.controls.len());
        self.controls.push(intent);
    }
}

fn tag(element: &Element) -> &'static str {
    match element.role {
        Role::Button | Role::Tab | Role::CheckBox | Role::RadioButton => "button",
        Role::TextInput => "input",
        Role::Heading => "h2",
        // A press anywhere on a field's frame goes to the field.
        _ if matches!(element.intent, Some(Intent::Edit(_))) => "label",
        _ => "div",
    }
}

/// What a screen reader is told.
fn add_role(node: &mut Node, element: &Element) {
    if let Some(role) = role_name(element.role)
        && node.tag != "label"
    {
        node.set("role", role);
    }
    match (element.role, element.is_on) {
        (Role::Button, Some(is_on)) => node.set("aria-pressed", is_on),
        (Role::Tab, Some(is_on)) => node.set("aria-selected", is_on),
        (Role::CheckBox | Role::RadioButton, Some(is_on)) => node.set("aria-checked", is_on),
        (Role::Dialog, _) => {
            node.set("aria-modal", "true");
            node.set("tabindex", "-1");
        }
        (Role::Unknown, _) => node.set("aria-hidden", "true"),
        _ => {}
    }
    // A live region is heard by its text, and so is an item of a list.
    if !element.name.is_empty() && !matches!(element.role, Role::Status | Role::Alert | Role::ListItem) {
        node.set(if shows_more_than_its_name(element) { "aria-description" } else { "aria-label" }, &element.name);
    }
}

/// Such a button is named by its words, since whoever steers by voice says those.
fn shows_more_than_its_name(element: &Element) -> bool {
    let is_unnamed =
        |part: &&Element| matches!(&part.content, Content::Text { text, .. } if !element.name.contains(text));
    element.role == Role::Button && element.descendants().iter().any(is_unnamed)
}

/// `None` where the tag says it, or there is nothing to say.
fn role_name(role: Role) -> Option<&'static str> {
    Some(match role {
        Role::Alert => "alert",
        Role::CheckBox => "checkbox",
        Role::Dialog => "dialog",
        Role::Group => "group",
        Role::Image => "img",
        Role::List => "list",
        Role::ListItem => "listitem",
        Role::ProgressIndicator => "progressbar",
        Role::RadioButton => "radio",
        Role::Slider => "slider",
        Role::Status => "status",
        Role::Tab => "tab",
        Role::TabList => "tablist",
        _ => return None,
    })
}
