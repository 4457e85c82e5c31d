//! The frame around every screen: where an activity's board, status line and panel go, and a dialog's card.

use solitaire_assets::{Message, Sprite, msg};

use super::header::header;
use super::phone;
use super::stack::type_of;
use crate::banner::Banner;
use crate::context::Context;
use crate::intent::Intent;
use crate::screen::{Activity, Dialog, DialogStyle};
use crate::view::theme::*;
use crate::view::widgets::{icon, paragraph, scrolling};
use crate::view::{Content, Element, Flow, Justify, Look, Role, Status, Ui};

const TALLEST_CARD: f32 = 720.0;

/// The activity's layers. On a phone the last may be its sheet.
pub fn activity_layers(
    ui: &Ui,
    cx: &Context,
    activity: &dyn Activity,
    board: Element,
    status: Status,
    is_sheet_open: bool,
) -> Vec<Element> {
    if ui.layout.is_compact {
        let [screen, sheet] = phone::screens(ui, cx, activity, board, status);
        let mut layers = vec![screen, phone::over_top_rows(ui.layout, banners(ui, cx))];
        if is_sheet_open {
            layers.push(sheet);
        }
        return layers;
    }
    let header = header(ui, cx, activity.header_entry(cx).as_ref());
    let rule = Element::default().height(1.0).filled(RULE, 0.0);
    let panel = activity.panel(ui, cx).into_element(ui, banners(ui, cx));
    let parts = [Element::column(XS, [board, status.into_element(ui)]).grow(), panel];
    let body = if ui.layout.is_tall { Element::column(S, parts) } else { Element::flowing(Flow::Row, M, parts) };
    vec![Element::column(0.0, [header, rule, body.grow().padded(M, M)]).grow()]
}

/// `refusal` is why the control that was last pressed is disabled. The status line, which would say so, is veiled.
pub fn dialog_screen(ui: &Ui, cx: &Context, dialog: &dyn Dialog, refusal: Option<Message>) -> Element {
    let title = dialog.title(cx);
    let card = dialog.card(ui, cx);
    let refusal = refusal.map(|reason| paragraph(CAPTION, ui.words.text(&reason)).coloured(ACCENT));
    let titles = Element::column(0.0, [paragraph(HEADING, title.clone()).bold()].into_iter().chain(refusal));
    let mut top = vec![titles.grow()];
    if dialog.style() != DialogStyle::Question {
        top.push(ui.icon_button(Sprite::IconClose, msg!("close"), Look::Raised, Intent::Close));
    }
    let parts = [Element::row(S, top), scrolling(L, card.body).keyed(card.page).style(|style| style.grows = true)]
        .into_iter()
        .chain(card.footer);
    let face = if ui.layout.is_compact {
        Element::column(M, parts).padded(M, M)
    } else {
        Element::column(L, parts).padded(XL, 20.0)
    };
    let face = face.filled(PANEL, CARD_RADIUS).outlined(EDGE).width(card.width).style(|style| style.is_bounded = true);
    let face = if card.is_full_height { face.height(TALLEST_CARD) } else { face };
    let face = Element { has_focus: ui.focus.is_none(), ..face }.named(Role::Dialog, title);
    let margin = if ui.layout.is_compact { S } else { L };
    let veil = Element::row(0.0, [face]).covering(0.0, 1.0).padded(margin, margin).filled(VEIL, 0.0);
    Element { content: Content::Barrier, ..veil }.keyed(type_of(dialog)).justified(Justify::Centre)
}

fn banners(ui: &Ui, cx: &Context) -> Element {
    let all = &cx.banners.all;
    // A phone has room for one at a time.
    let waiting = if ui.layout.is_compact { all.len().saturating_sub(1) } else { 0 };
    let shown = all.iter().enumerate().skip(waiting).map(|(index, each)| banner(ui, index, each));
    Element::or_placeholder((!all.is_empty()).then(|| Element::column(XS, shown)))
}

fn banner(ui: &Ui, index: usize, banner: &Banner) -> Element {
    let (picture, colour) =
        if banner.is_warning() { (Sprite::IconWarning, WARNING) } else { (Sprite::IconCredits, ACCENT) };
    let sentence = banner.sentence(ui.words);
    let close = ui.icon_button(Sprite::IconClose, msg!("dismiss"), Look::Quiet, Intent::DismissBanner(index));
    let parts = [icon(picture, 20.0).coloured(colour), paragraph(CAPTION, sentence.clone()).grow(), close];
    let action = banner.action().map(|(label, intent)| ui.action(label, Look::Primary, intent).height(FINGER));
    let lines = [Element::row(S, parts)].into_iter().chain(action);
    let row = Element::column(XS, lines).padded(S, XS).filled(WELL, RADIUS).outlined(colour);
    Element { is_revealed: true, ..row }.named(Role::Alert, sentence)
}
