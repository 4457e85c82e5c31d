//! The panel of the live game.

use solitaire_assets::{Message, Sprite, msg, tr};
use solitaire_core::{Game, Kind};

use super::announcement;
use super::intent::PlayIntent;
use crate::context::Context;
use crate::intent::{Intent, NameField, Page};
use crate::session::counts;
use crate::view::move_list::MoveList;
use crate::view::summary::{level_name, statistics};
use crate::view::theme::*;
use crate::view::widgets::{badge, button_row, icon, paragraph, text, tight_button_row};
use crate::view::{Element, Flow, Look, Panel, Ui};

/// Parts that come and go leave placeholders, so that a name field keeps its caret while they do.
pub fn panel(ui: &Ui, cx: &Context, is_announcing: bool) -> Panel {
    let game = cx.session.game();
    let way_back = Element::or_placeholder(way_back(ui));
    let fields = fields(ui, game);
    let statistics = statistics(ui.words, game);
    let moves = MoveList { on_press: Some(|ply| PlayIntent::LookBack(ply).into()), ..MoveList::of(game) }.element(ui);
    let record_name = Element::or_placeholder(if is_announcing { announcement::record_name(ui, cx) } else { None });
    let jump_aid = (game.is_practice() && game.kind() == Kind::Peg).then(|| jump_aid(ui, cx));

    if ui.layout.is_compact {
        let buttons = if is_announcing {
            Element { is_revealed: true, ..announcement::buttons(ui, cx) }
        } else {
            buttons(ui, game)
        };
        let standing = (!is_announcing).then(|| Element::column(S, [standing(ui, cx)].into_iter().chain(jump_aid)));
        let parts = vec![buttons, way_back, record_name, fields, statistics, Element::or_placeholder(standing), moves];
        return Panel::Phone { parts, least_height: Panel::ONE_ROW };
    }

    let headline =
        |is_here: bool| Element::or_placeholder((is_here && is_announcing).then(|| announcement::headline(ui, cx)));
    let mut top = vec![way_back, headline(!ui.layout.is_tall), record_name, fields, statistics];
    let mut bottom = vec![headline(ui.layout.is_tall), moves];
    if is_announcing {
        bottom.push(announcement::buttons(ui, cx));
    } else {
        top.push(standing(ui, cx));
        bottom.extend(jump_aid);
        bottom.push(buttons(ui, game));
    }
    Panel::Card { top, bottom, is_highlighted: is_announcing }
}

/// The way back to the screen from which this game was begun, such as a review.
fn way_back(ui: &Ui) -> Option<Element> {
    let label = msg!("back-to", title = ui.way_back.as_ref()?);
    Some(ui.button_with(Some(Sprite::IconPrevious), label, Look::Raised, Intent::Close))
}

fn fields(ui: &Ui, game: &Game) -> Element {
    let labelled =
        |label: String, field: Element| Element::row(S, [text(BODY, label).coloured(MUTED).width(64.0), field.grow()]);
    let name = |label: Message, field| labelled(ui.words.text(&label), ui.name_field(field, ui.words.text(&label)));
    let has_friend = game.second_player().is_some();
    let fields = [
        name(if has_friend { msg!("stat-red") } else { msg!("stat-player") }, NameField::Player),
        Element::or_placeholder(has_friend.then(|| name(msg!("stat-black"), NameField::Black))),
        labelled(tr!(ui.words, "stat-level"), level_button(ui, game)),
    ];
    Element::column(S, fields)
}

fn level_button(ui: &Ui, game: &Game) -> Element {
    let level = level_name(ui.words, game.setup());
    let name = format!("{}: {level}", tr!(ui.words, "stat-level"));
    let label = Element::row(0.0, [text(BODY, level)]).grow().clipping();
    let face = Element::row(S, [label, icon(Sprite::IconDown, 16.0).coloured(MUTED)]);
    ui.control(face.height(CONTROL_HEIGHT).padded(9.0, 0.0), Look::Raised, name, Intent::Open(Page::Levels))
}

/// What the game counts for, and the way into practice.
fn standing(ui: &Ui, cx: &Context) -> Element {
    let game = cx.session.game();
    let has_friend = game.second_player().is_some();
    let standing = if game.is_practice() {
        badge(tr!(ui.words, "standing-practice"))
    } else if game.is_ranked() {
        text(CAPTION, tr!(ui.words, "ranked-game")).coloured(MUTED)
    } else if has_friend && counts(game) {
        badge(ui.words.text(&announcement::score(&cx.session)))
    } else if counts(game) {
        text(CAPTION, tr!(ui.words, "counted-game")).coloured(MUTED)
    } else {
        badge(tr!(ui.words, "standing-unranked"))
    };
    let mut parts = vec![standing, Element::spacer()];
    if !game.is_practice() && !has_friend {
        parts.push(ui.small_button(msg!("practise"), MUTED, PlayIntent::Practise));
    }
    Element::row(S, parts).at_least(26.0)
}

/// The marks on jumps, and the way to the solution.
fn jump_aid(ui: &Ui, cx: &Context) -> Element {
    let label = tr!(ui.words, "mark-jumps");
    let is_on = cx.session.settings().mark_jumps;
    let marks = ui.checkbox(paragraph(CAPTION, label.clone()), label, is_on, PlayIntent::MarkJumps);
    Element::row(S, [marks.padded(0.0, 0.0).grow(), ui.small_button(msg!("solution"), TEXT, PlayIntent::ShowSolution)])
}

fn buttons(ui: &Ui, game: &Game) -> Element {
    let button = |label, intent: PlayIntent| ui.button(label, Look::Raised, intent);
    let restart = button(msg!("restart"), PlayIntent::Restart);
    let undo = button(msg!("undo"), PlayIntent::Undo);
    let redo = button(msg!("redo"), PlayIntent::Redo);
    let hint = button(msg!("hint"), PlayIntent::Hint);
    let resign = button(msg!("resign"), PlayIntent::Resign);
    let has_friend = game.second_player().is_some();
    let has_machine = game.kind() == Kind::Checkers && !has_friend;

    let mut rows = match (game.is_practice(), has_machine) {
        (true, true) if ui.layout.is_compact => vec![tight_button_row([restart, undo, redo, hint]), resign.clone()],
        (true, true) => {
            vec![Element::flowing(Flow::Grid(2), S, [undo, redo]), tight_button_row([restart, resign.clone(), hint])]
        }
        (true, false) if ui.layout.is_compact => vec![tight_button_row([restart, undo, redo, hint])],
        (true, false) => vec![Element::flowing(Flow::Grid(2), S, [undo, redo, restart, hint])],
        // Outside practice there is no undo against the machine.
        (false, true) => vec![tight_button_row([restart, resign.clone(), hint])],
        (false, false) => vec![button_row([restart, undo, hint])],
    };
    if has_friend {
        let draw = button(msg!("draw"), PlayIntent::Draw);
        rows.push(tight_button_row([resign, draw, button(msg!("turn-board"), PlayIntent::TurnBoard)]));
    }
    Element::column(S, rows)
}
