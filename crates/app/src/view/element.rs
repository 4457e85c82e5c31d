//! A piece of interface as a value.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

pub use accesskit::Role;
use glam::Vec2;
use solitaire_assets::Sprite;

use super::theme::{CLEAR, Paint};
use crate::intent::{Intent, TextField};

/// A box with a look, a content and children.
#[derive(Clone, Debug, PartialEq)]
pub struct Element {
    /// How it is laid out.
    pub style: Style,
    /// The colour of its ground.
    pub fill: Paint,
    /// The colour of its border.
    pub border: Paint,
    /// What it shows besides its children.
    pub content: Content,
    /// What it asks for when it is pressed.
    pub intent: Option<Intent>,
    /// A disabled control is greyed, and says why when it is pressed.
    pub is_enabled: bool,
    /// For screen readers, which are not told of what is `Unknown`.
    pub role: Role,
    /// What a screen reader calls it.
    pub name: String,
    /// The state of a checkbox, a radio button or a tab.
    pub is_on: Option<bool>,
    /// Whether it has the keyboard.
    pub has_focus: bool,
    /// Whether it is scrolled into view when it appears.
    pub is_revealed: bool,
    /// Elements in the same place with different keys share no entity, and so no scroll position.
    pub key: usize,
    /// In reading order.
    pub children: Vec<Element>,
}

/// What an element shows besides its children.
#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    /// Nothing.
    Box,
    /// Nothing behind it can be pressed.
    Barrier,
    /// A line or a paragraph.
    Text {
        /// The words.
        text: String,
        /// The size of the font.
        size: f32,
        /// Whether the font is the heavy one.
        is_bold: bool,
        /// The ink.
        colour: Paint,
        /// Whether its lines are centred.
        is_centred: bool,
        /// Whether it may take several lines.
        wraps: bool,
    },
    /// A sprite.
    Image {
        /// The picture.
        sprite: Sprite,
        /// What its colours are multiplied by.
        tint: Paint,
        /// In the layout's pixels. It picks the sharpest image.
        width: f32,
        /// How far it is turned against the clock.
        angle: f32,
    },
    /// Where the board's sprites go, under its children.
    Board,
    /// A line that can be edited.
    TextField(TextField),
    /// Its children draw a slider that goes from 0 to `last`, in whole steps.
    Slider {
        /// Where it stands.
        value: usize,
        /// Its greatest value.
        last: usize,
    },
    /// Its children scroll where they do not fit.
    ScrollArea,
    /// For the scroll area just before it.
    Scrollbar,
}

/// The part of flexbox that Bevy and a browser lay out alike. Lengths are in the layout's pixels, and include borders.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Style {
    /// How the children are arranged.
    pub flow: Flow,
    /// The room between children.
    pub gap: f32,
    /// Where the children lie along the flow.
    pub justify: Justify,
    /// Across the flow the children are centred, not stretched.
    pub centres: bool,
    /// Whether it takes spare room along the flow.
    pub grows: bool,
    /// Whether it gives way when room is short.
    pub shrinks: bool,
    /// Growing starts from nothing, not from the size of the content.
    pub starts_empty: bool,
    /// Its width.
    pub width: Length,
    /// Its height.
    pub height: Length,
    /// Its least width.
    pub min_width: Length,
    /// Its least height.
    pub min_height: Length,
    /// It is never larger than its parent.
    pub is_bounded: bool,
    /// Across and down.
    pub padding: [f32; 2],
    /// The width of its border.
    pub border: f32,
    /// The radius of its corners.
    pub radius: f32,
    /// Outside the flow, this far from its parent's left and top.
    pub place: Option<[Length; 2]>,
    /// Whether what overflows it is cut off.
    pub clips: bool,
}

/// How children are arranged.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Flow {
    /// Side by side.
    #[default]
    Row,
    /// Side by side, on as many lines as they need.
    WrappingRow,
    /// One below the other.
    Column,
    /// So many equal columns.
    Grid(u16),
    /// Neither it nor its children are shown.
    Hidden,
}

/// Where children lie along the flow.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Justify {
    /// At its start.
    #[default]
    Start,
    /// In its middle.
    Centre,
    /// At its end.
    End,
}

/// A width, a height or an offset.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Length {
    /// Whatever the content needs.
    #[default]
    Auto,
    /// In the layout's pixels.
    Px(f32),
    /// Of the parent, from 0 to 1.
    Share(f32),
}

impl Default for Element {
    fn default() -> Self {
        Self {
            style: Style::default(),
            fill: CLEAR,
            border: CLEAR,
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
    pub(crate) fn row(gap: f32, children: impl IntoIterator<Item = Self>) -> Self {
        Self::flowing(Flow::Row, gap, children).style(|style| style.centres = true)
    }

    /// Children one below the other, each as wide as the column.
    pub(crate) fn column(gap: f32, children: impl IntoIterator<Item = Self>) -> Self {
        Self::flowing(Flow::Column, gap, children)
    }

    /// Children that are stretched across the flow.
    pub(crate) fn flowing(flow: Flow, gap: f32, children: impl IntoIterator<Item = Self>) -> Self {
        let style = Style { flow, gap, ..Style::default() };
        Self { style, children: children.into_iter().collect(), ..Self::default() }
    }

    /// Empty room that takes what is left.
    pub(crate) fn spacer() -> Self {
        Self::default().grow()
    }

    /// It holds a place among its siblings, so that those after it keep their identity, and with it a caret.
    pub(crate) fn or_placeholder(element: Option<Self>) -> Self {
        element.unwrap_or_else(|| Self::flowing(Flow::Hidden, 0.0, []))
    }

    pub(crate) fn style(mut self, change: impl FnOnce(&mut Style)) -> Self {
        change(&mut self.style);
        self
    }

    /// Takes the room that its siblings leave, and no more.
    pub(crate) fn grow(self) -> Self {
        self.shrink().style(|style| *style = Style { grows: true, starts_empty: true, ..*style })
    }

    /// Gives way when room is short.
    pub(crate) fn shrink(self) -> Self {
        // Bevy measures a text at its least size if it has one, and would find room for nothing.
        let is_text = matches!(self.content, Content::Text { .. } | Content::TextField(_));
        let least = if is_text { Length::Auto } else { Length::Px(0.0) };
        self.style(|style| *style = Style { shrinks: true, min_width: least, min_height: least, ..*style })
    }

    pub(crate) fn width(self, width: f32) -> Self {
        self.style(|style| style.width = Length::Px(width))
    }

    pub(crate) fn height(self, height: f32) -> Self {
        self.style(|style| style.height = Length::Px(height))
    }

    pub(crate) fn at_least(self, height: f32) -> Self {
        self.style(|style| style.min_height = Length::Px(height))
    }

    pub(crate) fn justified(self, justify: Justify) -> Self {
        self.style(|style| style.justify = justify)
    }

    pub(crate) fn padded(self, across: f32, down: f32) -> Self {
        self.style(|style| style.padding = [across, down])
    }

    pub(crate) fn filled(self, fill: Paint, radius: f32) -> Self {
        Self { fill, ..self }.style(|style| style.radius = radius)
    }

    pub(crate) fn outlined(self, border: Paint) -> Self {
        Self { border, ..self }.style(|style| style.border = 1.0)
    }

    pub(crate) fn clipping(self) -> Self {
        self.style(|style| style.clips = true)
    }

    /// Laid over its parent from `top` down, outside the flow. Both are shares of the parent's height.
    pub(crate) fn covering(self, top: f32, height: f32) -> Self {
        let place = Some([Length::Share(0.0), Length::Share(top)]);
        self.style(|style| *style = Style { place, width: Length::Share(1.0), height: Length::Share(height), ..*style })
    }

    /// Outside the flow, with its centre so far from its parent's top left corner.
    pub(crate) fn placed(self, centre: Vec2, size: Vec2) -> Self {
        let corner = (centre - size / 2.0).to_array().map(Length::Px);
        self.width(size.x).height(size.y).style(|style| style.place = Some(corner))
    }

    pub(crate) fn keyed(self, key: impl Hash) -> Self {
        Self { key: BuildHasherDefault::<DefaultHasher>::new().hash_one(key) as usize, ..self }
    }

    pub(crate) fn named(self, role: Role, name: impl Into<String>) -> Self {
        Self { role, name: name.into(), ..self }
    }

    /// A control that is on or off.
    pub(crate) fn toggled(self, role: Role, is_on: bool) -> Self {
        Self { role, is_on: Some(is_on), ..self }
    }

    /// Restyles a text.
    pub(crate) fn bold(mut self) -> Self {
        if let Content::Text { is_bold, .. } = &mut self.content {
            *is_bold = true;
        }
        self
    }

    /// Restyles a text or an image.
    pub(crate) fn coloured(mut self, new: Paint) -> Self {
        if let Content::Text { colour, .. } | Content::Image { tint: colour, .. } = &mut self.content {
            *colour = new;
        }
        self
    }

    /// Makes a text a paragraph, which wraps in the room that it is given.
    pub(crate) fn wrapped(mut self, centred: bool) -> Self {
        if let Content::Text { is_centred, wraps, .. } = &mut self.content {
            *is_centred = centred;
            *wraps = true;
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
        all[layer..].iter().filter(|element| element.is_stop()).filter_map(|element| element.intent.as_ref()).collect()
    }

    /// The stop so many rows below `from`, where a grid holds it; elsewhere, `None`.
    pub(crate) fn stop_below(&self, from: &Intent, rows: isize) -> Option<&Intent> {
        self.descendants().into_iter().rev().find_map(|grid| {
            let Flow::Grid(columns) = grid.style.flow else { return None };
            let here = grid.children.iter().position(|child| child.intent.as_ref() == Some(from))? as isize;
            let (columns, last) = (columns as isize, grid.children.len() as isize - 1);
            // A short last row is reached from every column.
            let there = Some(here + rows * columns).filter(|there| (0..(last / columns + 1) * columns).contains(there));
            match there.map(|there| &grid.children[there.min(last) as usize]).filter(|there| there.is_stop()) {
                Some(there) => there.intent.as_ref(),
                None => {
                    let (all, inside) = (self.stops(), grid.stops());
                    let edge = if rows > 0 { inside.last() } else { inside.first() };
                    let edge = all.iter().position(|stop| Some(stop) == edge)? as isize;
                    Some(all[(edge + rows).rem_euclid(all.len() as isize) as usize])
                }
            }
        })
    }

    /// Whether Tab comes to it. Cells, listed moves and the timeline have the arrow keys.
    pub fn is_stop(&self) -> bool {
        let has_arrows =
            matches!(self.intent, None | Some(Intent::Cell(_))) || matches!(self.role, Role::ListItem | Role::Slider);
        self.is_enabled && !has_arrows
    }
}
