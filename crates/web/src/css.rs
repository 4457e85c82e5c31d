//! An element's style as CSS.

use std::fmt::Write;

use solitaire_app::Model;
use solitaire_app::view::theme::{self, LINE_HEIGHT, Paint};
use solitaire_app::view::{Content, Element, Flow, Justify, Length};

/// What turns the layout's measures and names into the browser's.
#[derive(Clone, Copy)]
pub struct Styling<'a> {
    pub model: &'a Model,
    /// The size of a layout's pixel.
    pub scale: f32,
    /// The address of the sprites.
    pub folder: &'a str,
}

impl Styling<'_> {
    /// The value of the element's `style` attribute.
    pub fn css(self, element: &Element) -> String {
        let mut rules = Rules { styling: self, css: String::new() };
        rules.place(element);
        rules.flow(element);
        rules.frame(element);
        rules.content(&element.content);
        rules.css
    }
}

struct Rules<'a> {
    styling: Styling<'a>,
    css: String,
}

impl Rules<'_> {
    fn place(&mut self, element: &Element) {
        let style = element.style;
        if let Some([left, top]) = style.place {
            self.add("position", "absolute");
            self.length("left", left);
            self.length("top", top);
        }
        self.length("width", style.width);
        self.length("height", style.height);
        self.length("min-width", style.min_width);
        self.length("min-height", style.min_height);
        self.add_if(style.is_bounded, "max-width", "100%");
        self.add_if(style.is_bounded, "max-height", "100%");
        self.add_if(style.grows, "flex-grow", "1");
        self.add_if(style.shrinks, "flex-shrink", "1");
        self.add_if(style.starts_empty, "flex-basis", "0px");
    }

    fn flow(&mut self, element: &Element) {
        let style = element.style;
        match style.flow {
            Flow::Row => {}
            Flow::WrappingRow => self.add("flex-wrap", "wrap"),
            Flow::Column => self.add("flex-direction", "column"),
            Flow::Grid(columns) => {
                self.add("display", "grid");
                self.add("grid-template-columns", &format!("repeat({columns},minmax(0,1fr))"));
            }
            Flow::Hidden => self.add("display", "none"),
        }
        self.add_if(style.centres, "align-items", "center");
        self.add_if(style.justify == Justify::Centre, "justify-content", "center");
        self.add_if(style.justify == Justify::End, "justify-content", "end");
        self.size("gap", style.gap);
    }

    fn frame(&mut self, element: &Element) {
        let style = element.style;
        self.size("padding-inline", style.padding[0]);
        self.size("padding-block", style.padding[1]);
        self.size("border-width", style.border);
        self.size("border-radius", style.radius);
        self.colour("border-color", element.border);
        self.colour("background-color", element.fill);
        self.add_if(style.clips, "overflow", "hidden");
    }

    fn content(&mut self, content: &Content) {
        match *content {
            Content::Text { size, is_bold, colour, is_centred, wraps, .. } => {
                self.add("display", "block");
                self.size("font-size", size);
                self.add("line-height", &LINE_HEIGHT.to_string());
                self.colour("color", colour);
                self.add_if(is_bold, "font-weight", "600");
                self.add_if(is_centred, "text-align", "center");
                self.add_if(wraps, "white-space", "pre-wrap");
            }
            Content::Image { sprite, tint, angle, .. } => {
                let Styling { model, folder, .. } = self.styling;
                let picture = format!("url(\"{folder}{}\") center/100% 100%", sprite.path(model.material()));
                self.add_if(angle != 0.0, "rotate", &format!("{}rad", -angle));
                if tint == theme::WHITE {
                    self.add("background", &picture);
                } else {
                    // An icon is one colour, through its shape.
                    self.colour("background", tint);
                    self.add("mask", &picture);
                }
            }
            Content::TextField(_) => {
                // A phone zooms in on a field whose text is smaller.
                self.size("font-size", 16.0);
                self.colour("color", theme::TEXT);
                self.colour("caret-color", theme::ACCENT);
                self.colour("--placeholder", theme::DISABLED);
            }
            Content::ScrollArea => self.colour("--thumb", theme::EDGE),
            _ => {}
        }
    }

    fn add(&mut self, name: &str, value: &str) {
        self.css.extend([name, ":", value, ";"]);
    }

    fn add_if(&mut self, holds: bool, name: &str, value: &str) {
        if holds {
            self.add(name, value);
        }
    }

    fn length(&mut self, name: &str, length: Length) {
        // A string takes whatever is written to it.
        let _ = match length {
            Length::Auto => Ok(()),
            Length::Px(pixels) => write!(self.css, "{name}:{}px;", pixels * self.styling.scale),
            Length::Share(share) => write!(self.css, "{name}:{}%;", 100.0 * share),
        };
    }

    /// The page's style sheet makes 0 the default.
    fn size(&mut self, name: &str, pixels: f32) {
        if pixels > 0.0 {
            self.length(name, Length::Px(pixels));
        }
    }

    fn colour(&mut self, name: &str, paint: Paint) {
        if paint != theme::CLEAR {
            self.add(name, &paint.colour(self.styling.model.scheme()).to_string());
        }
    }
}
