//! An element's style and font in Bevy's terms.

use bevy::prelude::*;
use bevy::text::FontFeatureTag;
use solitaire_app::view::theme::Scheme;
use solitaire_app::view::theme::{S, XS};
use solitaire_app::view::{self, Content, Element, Flow, Length};
use solitaire_assets::{BOLD_FONT, REGULAR_FONT};

#[derive(Resource)]
pub struct Fonts {
    regular: Handle<Font>,
    bold: Handle<Font>,
}

impl FromWorld for Fonts {
    fn from_world(world: &mut World) -> Self {
        let mut fonts = world.resource_mut::<Assets<Font>>();
        let [regular, bold] = [REGULAR_FONT, BOLD_FONT].map(|bytes| fonts.add(Font::from_bytes(bytes.to_vec())));
        Self { regular, bold }
    }
}

impl Fonts {
    /// Figures have equal width, so that a running clock does not jitter.
    pub(super) fn font(&self, size: f32, is_bold: bool) -> TextFont {
        TextFont {
            font: if is_bold { &self.bold } else { &self.regular }.clone().into(),
            font_size: size.into(),
            weight: if is_bold { FontWeight::SEMIBOLD } else { FontWeight::NORMAL },
            font_features: [FontFeatureTag::TABULAR_FIGURES].into(),
            ..default()
        }
    }
}

/// Bevy blends in linear light, which thins dark letters on a light ground. Drawn twice, they are whole.
pub(super) fn thicken(text: &mut EntityWorldMut, color: Color, scheme: Scheme) {
    if scheme == Scheme::Light && color.luminance() < 0.5 {
        text.insert(TextShadow { offset: Vec2::ZERO, color });
    } else {
        text.remove::<TextShadow>();
    }
}

/// `pixel_ratio` is the physical size of one of the layout's pixels.
pub(super) fn node(element: &Element, pixel_ratio: f32) -> Node {
    if element.content == Content::Scrollbar {
        return Node {
            position_type: PositionType::Absolute,
            right: px(-S),
            width: px(XS),
            height: percent(100),
            ..default()
        };
    }
    let style = element.style;
    let [left, top] = style.place.unwrap_or_default().map(value);
    let most = if style.is_bounded { percent(100) } else { Val::Auto };
    // A border of a fraction of a pixel would be rounded away on some sides and not on others.
    let border = (style.border * pixel_ratio).round().max(style.border.min(1.0)) / pixel_ratio;
    let mut node = Node {
        position_type: if style.place.is_some() { PositionType::Absolute } else { PositionType::Relative },
        left,
        top,
        width: value(style.width),
        height: value(style.height),
        min_width: value(style.min_width),
        min_height: value(style.min_height),
        max_width: most,
        max_height: most,
        flex_grow: style.grows.into(),
        flex_shrink: style.shrinks.into(),
        flex_basis: if style.starts_empty { px(0) } else { Val::Auto },
        align_items: if style.centres { AlignItems::Center } else { AlignItems::Stretch },
        justify_content: match style.justify {
            view::Justify::Start => JustifyContent::Default,
            view::Justify::Centre => JustifyContent::Center,
            view::Justify::End => JustifyContent::End,
        },
        row_gap: px(style.gap),
        column_gap: px(style.gap),
        padding: UiRect::axes(px(style.padding[0]), px(style.padding[1])),
        border: UiRect::all(px(border)),
        border_radius: BorderRadius::all(px(style.radius)),
        overflow: match element.content {
            Content::ScrollArea => Overflow::scroll_y(),
            _ if style.clips => Overflow::clip(),
            _ => Overflow::visible(),
        },
        ..default()
    };
    match style.flow {
        Flow::Row => {}
        Flow::WrappingRow => node.flex_wrap = FlexWrap::Wrap,
        Flow::Column => node.flex_direction = FlexDirection::Column,
        Flow::Grid(columns) => {
            node.display = Display::Grid;
            node.grid_template_columns = RepeatedGridTrack::flex(columns, 1.0);
        }
        Flow::Hidden => node.display = Display::None,
    }
    node
}

fn value(length: Length) -> Val {
    match length {
        Length::Auto => Val::Auto,
        Length::Px(pixels) => px(pixels),
        Length::Share(share) => percent(100.0 * share),
    }
}
