//! A piece of interface as a value.

use accesskit::Role;
use bevy::prelude::*;
use solitaire_assets::Sprite;

use crate::model::Intent;

#[derive(Clone, Debug, PartialEq)]
pub struct Element {
    pub node: Node,
    pub fill: Color,
    pub border: Color,
    pub content: Content,
    /// What it asks for when it is pressed.
    pub intent: Option<Intent>,
    pub is_enabled: bool,
    /// For screen readers.
    pub role: Role,
    pub name: String,
    pub is_on: Option<bool>,
    pub has_focus: bool,
    /// Whether it is scrolled into view when it appears.
    pub is_revealed: bool,
    /// Elements in the same place with different keys share no entity, and so no scroll position.
    pub key: usize,
    pub children: Vec<Element>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    Box,
    /// Nothing behind it can be pressed.
    Barrier,
    Text {
        text: String,
        size: f32,
        is_bold: bool,
        colour: Color,
        justify: Justify,
        wraps: bool,
    },
    /// `width` is in the layout's pixels, and picks the sharpest image.
    Image {
        sprite: Sprite,
        tint: Color,
        width: f32,
    },
    /// Where the board's sprites go.
    Board,
    NameField,
    ScrollArea,
    /// For the scroll area just before it.
    Scrollbar,
}

impl Default for Element {
    fn default() -> Self {
        Self {
            node: Node::default(),
            fill: Color::NONE,
            border: Color::NONE,
            content: Content::Box,
            intent: None,
            is_enabled: true,
            role: Role::GenericContainer,
            name: String::new(),
            is_on: None,
            has_focus: false,
            is_revealed: false,
            key: 0,
            children: Vec::new(),
        }
    }
}

impl Element {
    /// Children side by side, centred on the line.
    pub fn row(gap: f32, children: impl IntoIterator<Item = Self>) -> Self {
        let node = Node { column_gap: px(gap), row_gap: px(gap), align_items: AlignItems::Center, ..default() };
        Self { node, children: children.into_iter().collect(), ..default() }.rigid()
    }

    /// Children one below the other, each as wide as the column.
    pub fn column(gap: f32, children: impl IntoIterator<Item = Self>) -> Self {
        Self::row(gap, children)
            .style(|node| (node.flex_direction, node.align_items) = (FlexDirection::Column, AlignItems::Stretch))
    }

    /// Children in so many equal columns.
    pub fn grid(columns: u16, gap: f32, children: impl IntoIterator<Item = Self>) -> Self {
        Self::row(gap, children).style(|node| {
            (node.display, node.align_items) = (Display::Grid, AlignItems::Stretch);
            node.grid_template_columns = RepeatedGridTrack::flex(columns, 1.0);
        })
    }

    /// Empty room that takes what is left.
    pub fn spacer() -> Self {
        Self::default().grow()
    }

    pub fn style(mut self, change: impl FnOnce(&mut Node)) -> Self {
        change(&mut self.node);
        self
    }

    /// Takes the room that its siblings leave, and no more.
    pub fn grow(self) -> Self {
        self.shrink().style(|node| (node.flex_grow, node.flex_basis) = (1.0, px(0)))
    }

    /// Gives way when room is short.
    pub fn shrink(self) -> Self {
        // Bevy measures a text at its least size if it has one, and would find room for nothing.
        let least = if matches!(self.content, Content::Text { .. } | Content::NameField) { Val::Auto } else { px(0) };
        self.style(|node| (node.flex_shrink, node.min_width, node.min_height) = (1.0, least, least))
    }

    pub fn rigid(self) -> Self {
        self.style(|node| node.flex_shrink = 0.0)
    }

    pub fn width(self, width: f32) -> Self {
        self.style(|node| node.width = px(width))
    }

    pub fn height(self, height: f32) -> Self {
        self.style(|node| node.height = px(height))
    }

    pub fn padded(self, across: f32, down: f32) -> Self {
        self.style(|node| node.padding = UiRect::axes(px(across), px(down)))
    }

    pub fn filled(self, fill: Color, radius: f32) -> Self {
        Self { fill, ..self }.style(|node| node.border_radius = BorderRadius::all(px(radius)))
    }

    pub fn outlined(self, border: Color) -> Self {
        Self { border, ..self }.style(|node| node.border = UiRect::all(px(1)))
    }

    /// Laid over its parent, outside the flow.
    pub fn covering(self) -> Self {
        self.style(|node| {
            (node.position_type, node.width, node.height) = (PositionType::Absolute, percent(100), percent(100))
        })
    }

    pub fn named(self, role: Role, name: impl Into<String>) -> Self {
        Self { role, name: name.into(), ..self }
    }

    /// Restyles a text.
    pub fn bold(mut self) -> Self {
        if let Content::Text { is_bold, .. } = &mut self.content {
            *is_bold = true;
        }
        self
    }

    /// Restyles a text or an image.
    pub fn coloured(mut self, new: Color) -> Self {
        if let Content::Text { colour, .. } | Content::Image { tint: colour, .. } = &mut self.content {
            *colour = new;
        }
        self
    }

    /// Makes a text a paragraph, which wraps in the room that it is given.
    pub fn wrapped(mut self, new: Justify) -> Self {
        if let Content::Text { justify, wraps, .. } = &mut self.content {
            (*justify, *wraps) = (new, true);
        }
        self
    }

    /// This element and all within it, in reading order.
    pub fn descendants(&self) -> Vec<&Self> {
        std::iter::once(self).chain(self.children.iter().flat_map(Self::descendants)).collect()
    }

    /// What the keyboard can reach, in order: the controls of the topmost layer.
    pub fn stops(&self) -> Vec<&Intent> {
        let all = self.descendants();
        let layer = all.iter().rposition(|element| element.content == Content::Barrier).unwrap_or(0);
        let is_stop = |element: &&&Self| element.is_enabled && !matches!(element.role, Role::ListItem | Role::Slider);
        all[layer..].iter().filter(is_stop).filter_map(|element| element.intent.as_ref()).collect()
    }
}
