//! The frame around every activity on a phone.
//!
//! Two fixed rows lie above the board, and a fixed bar of actions at the foot, so that nothing moves under the finger
//! and the board has the same place on every screen. Held sideways, the board is on the left and the rest on the right.

use solitaire_assets::{Sprite, msg, tr};

use super::header::header;
use crate::context::Context;
use crate::intent::Intent;
use crate::screen::Activity;
use crate::view::theme::*;
use crate::view::widgets::{even_row, paragraph, scrolling};
use crate::view::{Content, Element, Flow, Justify, Layout, Length, Look, PhonePanel, Role, Status, Ui};

/// The height of each of the two rows at the top.
const ROW: f32 = FINGER + 2.0;
const BAR: f32 = FINGER + 2.0 * XS;
/// Room for five lines, which a review's reasons need.
const SENTENCE: f32 = 100.0;
/// A list of moves with less room than this goes in the sheet.
const LEAST_MOVES: f32 = 2.5 * FINGER;
/// The board with its trays is so much higher than it is wide.
const TALLEST_BOARD: f32 = 1.21;

/// The activity's screen, and the sheet that it has for the rest.
pub fn screens(ui: &Ui, cx: &Context, activity: &dyn Activity, board: Element, status: Status) -> [Element; 2] {
    let PhonePanel { title, strip, about, actions, moves, mut sheet } = activity.phone_panel(ui, cx);
    let title = title.unwrap_or_else(|| header(ui, cx, activity.header_entry(cx).as_ref()));
    let top = Element::column(0.0, [title, strip].map(|row| row.height(ROW).padded(XS, 0.0))).filled(PANEL, 0.0);

    let about = about.into_iter().map(|part| part.wrapped(true));
    let lines = Element::column(0.0, [status.into_element(ui)].into_iter().chain(about));
    let words = scrolling(0.0, [Element::spacer(), lines, Element::spacer()]);
    let middle = match moves {
        Some(moves) if has_room_for_moves(ui.layout) => vec![words.height(SENTENCE), moves.grow()],
        moves => {
            sheet.extend(moves);
            vec![words.grow()]
        }
    };
    let middle = Element::column(0.0, middle).grow().padded(S, 0.0);
    let bottom = Element::column(0.0, [middle, bar(ui, actions, !sheet.is_empty())]).grow().filled(PANEL, 0.0);

    let screen = if ui.layout.is_tall {
        Element::column(0.0, [top, Element::column(0.0, [board]).height(board_height(ui.layout)), bottom])
    } else {
        let side = Element::column(0.0, [top, bottom]).width(side_width(ui.layout));
        Element::flowing(Flow::Row, 0.0, [Element::column(0.0, [board]).grow(), side])
    };
    [screen.grow(), sheet_screen(ui, sheet)]
}

/// Banners lie over the top rows, where they move nothing and hide neither the board nor the actions.
pub fn over_top_rows(layout: Layout, banners: Element) -> Element {
    let width = if layout.is_tall { layout.size.x } else { side_width(layout) };
    let corner = [layout.size.x - width, 0.0].map(Length::Px);
    Element::column(0.0, [banners]).width(width).style(|style| style.place = Some(corner))
}

fn side_width(layout: Layout) -> f32 {
    (0.4 * layout.size.x).max(296.0).round()
}

fn board_height(layout: Layout) -> f32 {
    let room = layout.size.y - 2.0 * ROW - SENTENCE - BAR;
    room.clamp(0.0, TALLEST_BOARD * layout.size.x).round()
}

fn has_room_for_moves(layout: Layout) -> bool {
    layout.is_tall && layout.size.y - 2.0 * ROW - board_height(layout) - SENTENCE - BAR >= LEAST_MOVES
}

/// The actions share the width evenly, so a button stays where it is when another changes its label.
fn bar(ui: &Ui, actions: Vec<Element>, has_sheet: bool) -> Element {
    let more = has_sheet.then(|| ui.icon_button(Sprite::IconUp, msg!("more"), Look::Raised, Intent::OpenSheet));
    let bar = if ui.layout.is_tall {
        Element::row(XS, actions.into_iter().map(Element::grow).chain(more))
    } else {
        let buttons: Vec<Element> = actions.into_iter().chain(more).collect();
        Element::column(XS, buttons.chunks(2).map(|pair| even_row(pair.to_vec())))
    };
    bar.padded(XS, XS).named(Role::Group, tr!(ui.words, "actions"))
}

fn sheet_screen(ui: &Ui, parts: Vec<Element>) -> Element {
    let title = tr!(ui.words, "more");
    let close = ui.icon_button(Sprite::IconClose, msg!("close"), Look::Raised, Intent::Close);
    let top = Element::row(S, [paragraph(HEADING, title.clone()).bold().grow(), close]);
    let face = Element::column(S, [top, scrolling(M, parts)]).padded(M, M).filled(PANEL, CARD_RADIUS).outlined(EDGE);
    let face = Element { has_focus: ui.focus.is_none(), ..face.shrink() }.named(Role::Dialog, title);
    let veil = if ui.layout.is_tall {
        Element::column(0.0, [Element::default().height(2.0 * ROW), face])
    } else {
        Element::flowing(Flow::Row, 0.0, [face.width(side_width(ui.layout) + 2.0 * XL)])
    };
    Element { content: Content::Barrier, ..veil }.covering(0.0, 1.0).justified(Justify::End).filled(VEIL, 0.0)
}
