//! The interface as a function of the model.

mod announcement;
mod banners;
mod board;
mod chart;
mod dialogs;
mod editor_panel;
mod element;
mod exercise_panel;
mod header;
mod layout;
mod move_list;
mod panel;
mod picture;
mod statistics;
mod status;
mod study_panel;
pub mod theme;
mod verdict;
mod viewer_panel;
mod widgets;

use solitaire_assets::Translator;

pub use element::{Content, Element, Flow, Justify, Length};
pub use layout::Layout;
pub(crate) use picture::{Shape, arrow};
use theme::*;
use widgets::scrolling;

use crate::model::{Dialog, Intent, Mode, Model, PRODUCT};

/// The control under the pointer, and whether it is pressed.
pub type Hovered = Option<(Intent, bool)>;

/// What every part of the interface is drawn from.
struct View<'a> {
    model: &'a Model,
    words: &'a Translator,
    layout: Layout,
    hovered: Hovered,
    focus: Option<&'a Intent>,
    /// The dialog that is being drawn, which the screen behind it is not.
    dialog: Option<&'a Dialog>,
}

/// The whole interface as it should be now.
pub fn of(model: &Model, layout: Layout, hovered: Hovered) -> Element {
    let dialog = model.dialog.as_ref();
    let front = View { model, words: &model.words, layout, hovered, focus: model.focus.as_ref(), dialog };
    let layers = match dialog {
        Some(dialog) => {
            vec![View { hovered: None, focus: None, dialog: None, ..front }.main_screen(), front.dialog(dialog)]
        }
        None => vec![front.main_screen()],
    };
    let mut screen = Element::column(0.0, layers).covering(0.0, 1.0);
    if layout.is_compact {
        layout::enlarge(&mut screen);
    }
    screen
}

/// The window's title, which says where the player is.
pub fn title(model: &Model) -> String {
    let words = &model.words;
    let place = match (&model.dialog, &model.mode) {
        (Some(dialog), _) => dialogs::title(model, dialog),
        (None, Mode::Viewer(viewer)) => viewer_panel::title(words, viewer),
        (None, Mode::Editor(_)) => words.text("editor-title"),
        (None, Mode::Exercise(exercise)) => exercise_panel::title(words, &exercise.drill),
        (None, Mode::Live) => match words.outcome(model.game()).filter(|_| model.is_announcing()) {
            Some((headline, _)) => headline,
            None => words.game(model.settings().game),
        },
    };
    format!("{place} — {PRODUCT}")
}

impl View<'_> {
    fn main_screen(&self) -> Element {
        let panel = match &self.model.mode {
            Mode::Live => self.game_panel(),
            Mode::Viewer(viewer) => self.viewer_panel(viewer),
            Mode::Editor(editor) => self.editor_panel(editor),
            Mode::Exercise(exercise) => self.exercise_panel(exercise),
        };
        let (header, board, status) = (self.header(), self.board(), self.status());
        let screen = match (self.layout.is_compact, self.layout.is_tall) {
            (true, true) => Element::column(0.0, [header, board, status, panel]),
            (true, false) => {
                let side = Element::column(0.0, [header, status, panel]);
                let side = side.width((0.4 * self.layout.size.x).max(296.0).round());
                Element::flowing(Flow::Row, 0.0, [Element::column(0.0, [board]).grow(), side])
            }
            (false, is_tall) => {
                let parts = [Element::column(XS, [board, status]).grow(), panel];
                let body = if is_tall { Element::column(S, parts) } else { Element::flowing(Flow::Row, M, parts) };
                Element::column(0.0, [header, body.grow().padded(M, M)])
            }
        };
        screen.grow()
    }

    /// The card beside the board, in one column; or below it, in two.
    fn panel(&self, first: Vec<Element>, second: Vec<Element>) -> Element {
        // What does not fit in a low window scrolls, and the buttons stay.
        let (first, second) = (
            scrolling(M, [self.banners()].into_iter().chain(first)),
            Element::column(M, second).style(|style| style.grows = true),
        );
        let card = if self.layout.is_tall {
            Element::flowing(Flow::Row, L, [first.grow(), second.grow()]).height(316.0)
        } else {
            Element::column(M, [first, second]).width(304.0)
        };
        card.padded(L, L).filled(PANEL, CARD_RADIUS).outlined(RULE)
    }

    /// On an upright phone the board gives way, so that this much of the panel is seen without scrolling.
    fn with_room(&self, panel: Element, height: f32) -> Element {
        if self.layout.is_tall { panel.at_least(height) } else { panel }
    }

    /// A phone's panel, which always has room for the row of buttons that it begins with.
    fn compact_panel(&self, parts: impl IntoIterator<Item = Element>) -> Element {
        let list = scrolling(M, [self.banners()].into_iter().chain(parts)).keyed((
            self.model.shows_live_game(),
            self.model.branch().is_some(),
            self.model.mode.exercise().map(|exercise| exercise.game.setup()),
            self.model.shown().setup().level_name(),
        ));
        Element::column(0.0, [list]).grow().at_least(FINGER + 2.0 * S + M).padded(M, S).filled(PANEL, 0.0)
    }
}
