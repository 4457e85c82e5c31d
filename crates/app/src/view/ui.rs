//! The parts of a screen that can be pressed.

use solitaire_assets::{Message, Sprite, Translator, msg};

use super::element::{Content, Element, Justify, Role};
use super::layout::Layout;
use super::theme::*;
use super::widgets::{icon, paragraph, text};
use crate::intent::{Intent, NameField, TextField};

/// The control under the pointer, and whether it is pressed.
pub type Hovered = Option<(Intent, bool)>;

/// How much a control stands out.
#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    /// The screen's default.
    Primary,
    Raised,
    /// No ground until the pointer comes.
    Quiet,
    /// The chosen one of several.
    Chosen,
}

impl Look {
    pub fn chosen_if(is_chosen: bool, otherwise: Self) -> Self {
        if is_chosen { Self::Chosen } else { otherwise }
    }

    /// The colour of its label.
    pub fn ink(self) -> Paint {
        match self {
            Self::Primary => ON_ACCENT,
            Self::Raised => TEXT,
            Self::Quiet => MUTED,
            Self::Chosen => ACCENT,
        }
    }
}

/// Makes the controls of one screen, each with its hovered, pressed, focused and disabled looks.
pub struct Ui<'a> {
    pub words: &'a Translator,
    pub layout: Layout,
    pub hovered: Hovered,
    pub focus: Option<&'a Intent>,
    /// The title of the screen to which closing returns, unless that is the plain game.
    pub way_back: Option<String>,
    pub is_enabled: &'a dyn Fn(&Intent) -> bool,
}

impl Ui<'_> {
    /// Whether a table has no room for all its columns.
    pub fn is_narrow(&self) -> bool {
        self.layout.size.x < 620.0
    }

    /// Makes any element something to press. A screen reader says `name`.
    pub fn control(&self, face: Element, look: Look, name: String, intent: impl Into<Intent>) -> Element {
        let intent = intent.into();
        let has_focus = self.focus == Some(&intent);
        let is_enabled = (self.is_enabled)(&intent);
        let fill = match (look, self.is_pressed_if_hovered(&intent)) {
            _ if !is_enabled => CLEAR,
            (Look::Primary, None) => ACCENT,
            (Look::Primary, Some(false)) => ACCENT_HOVERED,
            (Look::Primary, Some(true)) => ACCENT_PRESSED,
            (Look::Quiet, None) => CLEAR,
            (_, Some(true)) => PRESSED,
            (Look::Chosen, _) => SELECTION,
            (Look::Raised, None) | (Look::Quiet, Some(false)) => RAISED,
            (Look::Raised, Some(false)) => HOVERED,
        };
        let border = match look {
            _ if has_focus => FOCUS,
            _ if !is_enabled => RULE,
            Look::Chosen => ACCENT_PRESSED,
            Look::Raised => fill.rim(),
            _ => fill,
        };
        let face = if is_enabled { face } else { greyed(face) };
        let control = Element { intent: Some(intent), is_enabled, has_focus, is_revealed: has_focus, border, ..face };
        control.filled(fill, RADIUS).named(Role::Button, name).style(|style| style.border = 2.0)
    }

    pub fn button(&self, label: Message, look: Look, intent: impl Into<Intent>) -> Element {
        self.button_with(None, label, look, intent)
    }

    /// A button that may have a picture before its label.
    pub fn button_with(
        &self,
        picture: Option<Sprite>,
        label: Message,
        look: Look,
        intent: impl Into<Intent>,
    ) -> Element {
        let label = self.words.text(&label);
        let words = text(BODY, label.clone()).coloured(look.ink());
        let words = if matches!(look, Look::Primary | Look::Chosen) { words.bold() } else { words };
        let picture = picture.map(|sprite| icon(sprite, 18.0).coloured(look.ink()));
        let face = centred(Element::row(6.0, picture.into_iter().chain([words])));
        self.control(face.padded(10.0, 0.0), look, label, intent)
    }

    /// A button for a phone's bar, whose label may take two lines.
    pub fn action(&self, label: Message, look: Look, intent: impl Into<Intent>) -> Element {
        let label = self.words.text(&label);
        let words = text(LEAST_TEXT, label.clone()).coloured(look.ink()).wrapped(true).shrink();
        let words = if matches!(look, Look::Primary | Look::Chosen) { words.bold() } else { words };
        self.control(centred(Element::row(0.0, [words])), look, label, intent)
    }

    /// A button in the size of a caption.
    pub fn small_button(&self, label: Message, ink: Paint, intent: impl Into<Intent>) -> Element {
        let label = self.words.text(&label);
        let face = Element::row(0.0, [text(CAPTION, label.clone()).coloured(ink)]).padded(S, 2.0);
        self.control(face, Look::Raised, label, intent)
    }

    /// A button that shows only a picture. A screen reader says `name`.
    pub fn icon_button(&self, picture: Sprite, name: Message, look: Look, intent: impl Into<Intent>) -> Element {
        let face = centred(Element::row(0.0, [icon(picture, 20.0).coloured(look.ink())])).width(CONTROL_HEIGHT);
        self.control(face, look, self.words.text(&name), intent)
    }

    /// The button that closes an activity.
    pub fn close_button(&self) -> Element {
        let name = match &self.way_back {
            Some(title) => msg!("back-to", title = title),
            None => msg!("back-to-game"),
        };
        self.icon_button(Sprite::IconClose, name, Look::Raised, Intent::Close)
    }

    /// An activity's title, with the button that closes it.
    pub fn title_row(&self, title: String) -> Element {
        Element::row(S, [paragraph(HEADING, title).bold().grow(), self.close_button()])
    }

    /// The same on a phone, with room for one more control.
    pub fn phone_title(&self, title: String, control: Option<Element>) -> Option<Element> {
        let title = Element::row(0.0, [paragraph(BODY, title).bold().shrink()]).grow().padded(S, 0.0);
        Some(Element::row(XS, [title].into_iter().chain(control).chain([self.close_button()])))
    }

    /// One of several, of which one is chosen.
    pub fn choice(&self, label: Message, is_chosen: bool, intent: impl Into<Intent>) -> Element {
        self.button(label, Look::chosen_if(is_chosen, Look::Raised), intent).toggled(Role::RadioButton, is_chosen)
    }

    pub fn checkbox(&self, label: Element, name: String, is_on: bool, intent: impl Into<Intent>) -> Element {
        let tick = icon(Sprite::IconCheck, 16.0).coloured(if is_on { ON_ACCENT } else { CLEAR });
        let frame = Element::row(0.0, [tick]).padded(1.0, 1.0);
        let frame =
            if is_on { frame.filled(ACCENT, 5.0).outlined(ACCENT) } else { frame.filled(WELL, 5.0).outlined(DISABLED) };
        let face = Element::row(M, [frame, label.grow()]).padded(S, 6.0);
        self.control(face, Look::Quiet, name, intent).toggled(Role::CheckBox, is_on)
    }

    pub fn name_field(&self, field: NameField, name: String) -> Element {
        self.text_field(TextField::Name(field), name)
    }

    /// A field whose text the frontend edits. A screen reader says `name`.
    pub fn text_field(&self, field: TextField, name: String) -> Element {
        let intent = Intent::Edit(field);
        let has_focus = self.focus == Some(&intent);
        let edge = match self.is_pressed_if_hovered(&intent) {
            _ if has_focus => ACCENT,
            Some(_) => DISABLED,
            None => EDGE,
        };
        let input = Element { content: Content::TextField(field), has_focus, ..Element::default() };
        let input = input.grow().named(Role::TextInput, name).clipping();
        let frame = Element::row(0.0, [input]).height(CONTROL_HEIGHT).padded(10.0, 0.0);
        Element { intent: Some(intent), ..frame }.filled(WELL, RADIUS).outlined(edge)
    }

    fn is_pressed_if_hovered(&self, intent: &Intent) -> Option<bool> {
        let (hovered, is_pressed) = self.hovered.as_ref()?;
        (hovered == intent).then_some(*is_pressed)
    }
}

fn greyed(element: Element) -> Element {
    Element { children: element.children.into_iter().map(greyed).collect(), ..element }.coloured(DISABLED)
}

fn centred(row: Element) -> Element {
    row.height(CONTROL_HEIGHT).justified(Justify::Centre)
}
