//! The panel of the live game.

use solitaire_assets::{Message, Sprite, msg, tr};
use solitaire_core::coach::Par;
use solitaire_core::{Game, Kind};

use super::announcement;
use super::intent::PlayIntent;
use crate::context::Context;
use crate::intent::{Intent, NameField, Page};
use crate::session::counts;
use crate::view::move_list::MoveList;
use crate::view::summary::{brief, level_name, statistics_against};
use crate::view::theme::*;
use crate::view::widgets::{badge, button_row, even_row, icon, labelled, paragraph, text, tight_button_row};
use crate::view::{Element, Flow, Justify, Look, Panel, PhonePanel, Ui};

/// So many buttons are in a phone's bar. The others are in its sheet.
const MAIN_ACTIONS: usize = 3;

/// Parts that come and go leave placeholders, so that a name field keeps its caret while they do.
pub fn panel(ui: &Ui, cx: &Context, is_announcing: bool, par: Option<Par>) -> Panel {
    let game = cx.session.game();
    let way_back = Element::or_placeholder(way_back(ui));
    let level = labelled(tr!(ui.words, "stat-level"), level_button(ui, game));
    let fields = Element::column(S, names(ui, game).into_iter().chain([level]));
    let statistics = statistics_against(ui.words, game, par);
    let moves = moves(ui, game);
    let record_name = Element::or_placeholder(if is_announcing { announcement::record_name(ui, cx) } else { None });

    let headline = |is_here: bool| {
        Element::or_placeholder((is_here && is_announcing).then(|| announcement::headline(ui, cx, par)))
    };
    let mut top = vec![way_back, headline(!ui.layout.is_tall), record_name, fields, statistics];
    let mut bottom = vec![headline(ui.layout.is_tall), moves];
    if is_announcing {
        bottom.push(announcement::buttons(ui, cx));
    } else {
        top.push(standing(ui, cx));
        bottom.extend(jump_aid(ui, cx));
        bottom.push(buttons(ui, game));
    }
    Panel { top, bottom, is_highlighted: is_announcing }
}

pub fn phone_panel(ui: &Ui, cx: &Context, is_announcing: bool, par: Option<Par>) -> PhonePanel {
    let game = cx.session.game();
    let record_name = if is_announcing { announcement::record_name(ui, cx) } else { None };
    let mut actions = if is_announcing { announcement::actions(ui, cx) } else { actions(ui, game) };
    let others = button_row(actions.drain(MAIN_ACTIONS.min(actions.len())..).map(|action| action.padded(M, 0.0)));
    let standing = (!is_announcing).then(|| Element::column(S, [standing(ui, cx)].into_iter().chain(jump_aid(ui, cx))));
    let names = Element::column(S, names(ui, game));
    PhonePanel {
        title: None,
        strip: strip(ui, cx),
        about: [record_name, last_move(ui, game).filter(|_| !is_announcing), way_back(ui)]
            .map(Element::or_placeholder)
            .into(),
        moves: Some(moves(ui, game)),
        actions,
        sheet: vec![others, Element::or_placeholder(standing), names, statistics_against(ui.words, game, par)],
    }
}

/// The level, the count, the clock, and what the game counts for.
fn strip(ui: &Ui, cx: &Context) -> Element {
    let game = cx.session.game();
    let (standing, colour) = if cx.session.is_saving_broken() {
        (msg!("standing-unsaved"), WARNING)
    } else if game.is_practice() {
        (msg!("standing-practice"), ACCENT)
    } else if game.is_ranked() {
        (msg!("standing-ranked"), MUTED)
    } else if !counts(game) {
        (msg!("standing-unranked"), ACCENT)
    } else if game.second_player().is_some() {
        (announcement::score(&cx.session), MUTED)
    } else {
        (msg!("counted-game"), MUTED)
    };
    let lines = [text(LEAST_TEXT, brief(ui.words, game)), text(LEAST_TEXT, ui.words.text(&standing)).coloured(colour)];
    let lines = lines.map(|line| Element::row(0.0, [line]).justified(Justify::End));
    Element::row(XS, [level_button(ui, game).grow(), Element::column(0.0, lines).padded(XS, 0.0)])
}

/// A small phone has no room for the list of moves, and in the list a sweep's later jumps show only their landings.
fn last_move(ui: &Ui, game: &Game) -> Option<Element> {
    let words = text(LEAST_TEXT, tr!(ui.words, "brief-last-move", move = *game.moves().last()?)).coloured(MUTED);
    Some(Element::row(0.0, [words]).justified(Justify::Centre))
}

/// The buttons of a game in progress on a phone, the main ones first. Restart and Hint never change their places.
fn actions(ui: &Ui, game: &Game) -> Vec<Element> {
    let action = |label, intent: PlayIntent| ui.action(label, Look::Raised, intent);
    let has_friend = game.second_player().is_some();
    let mut resign = (game.kind() == Kind::Checkers).then(|| action(msg!("resign"), PlayIntent::Resign));
    let middle = if game.is_practice() {
        let undo = ui.icon_button(Sprite::IconPrevious, msg!("undo"), Look::Raised, PlayIntent::Undo);
        even_row([undo, ui.icon_button(Sprite::IconNext, msg!("redo"), Look::Raised, PlayIntent::Redo)])
    } else {
        // Outside practice there is no undo against the machine.
        resign.take_if(|_| !has_friend).unwrap_or_else(|| action(msg!("undo"), PlayIntent::Undo))
    };
    let mut all = vec![action(msg!("restart"), PlayIntent::Restart), middle, action(msg!("hint"), PlayIntent::Hint)];
    all.extend(resign);
    if has_friend {
        all.extend([action(msg!("draw"), PlayIntent::Draw), action(msg!("turn-board"), PlayIntent::TurnBoard)]);
    } else if game.kind() == Kind::Checkers {
        all.push(action(msg!("offer-draw"), PlayIntent::Draw));
    }
    all
}

fn moves(ui: &Ui, game: &Game) -> Element {
    MoveList { on_press: Some(|ply| PlayIntent::LookBack(ply).into()), ..MoveList::of(game) }.element(ui)
}

/// The way back to the screen from which this game was begun, such as a review.
fn way_back(ui: &Ui) -> Option<Element> {
    let label = msg!("back-to", title = ui.way_back.as_ref()?);
    Some(ui.button_with(Some(Sprite::IconPrevious), label, Look::Raised, Intent::Close))
}

fn names(ui: &Ui, game: &Game) -> [Element; 2] {
    let name = |label: Message, field| labelled(ui.words.text(&label), ui.name_field(field, ui.words.text(&label)));
    let has_friend = game.second_player().is_some();
    [
        name(if has_friend { msg!("stat-red") } else { msg!("stat-player") }, NameField::Player),
        Element::or_placeholder(has_friend.then(|| name(msg!("stat-black"), NameField::Black))),
    ]
}

fn level_button(ui: &Ui, game: &Game) -> Element {
    let level = level_name(ui.words, game.setup());
    let name = format!("{}: {level}", tr!(ui.words, "stat-level"));
    let label = if ui.layout.is_compact { paragraph(LEAST_TEXT, level).shrink() } else { text(BODY, level) };
    let label = Element::row(0.0, [label]).grow().clipping();
    let face = Element::row(S, [label, icon(Sprite::IconDown, 16.0).coloured(MUTED)]);
    ui.control(face.height(CONTROL_HEIGHT).padded(9.0, 0.0), Look::Raised, name, Intent::Open(Page::Levels))
}

/// What the game counts for, and the way into practice.
fn standing(ui: &Ui, cx: &Context) -> Element {
    let game = cx.session.game();
    let has_friend = game.second_player().is_some();
    let standing = if cx.session.is_saving_broken() {
        text(CAPTION, tr!(ui.words, "standing-unsaved")).bold().coloured(WARNING)
    } else if game.is_practice() {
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

/// The marks on jumps and the way to the solution, which peg practice has.
fn jump_aid(ui: &Ui, cx: &Context) -> Option<Element> {
    let game = cx.session.game();
    if !game.is_practice() || game.kind() != Kind::Peg {
        return None;
    }
    let label = tr!(ui.words, "mark-jumps");
    let is_on = cx.session.settings().mark_jumps;
    let marks = ui.checkbox(paragraph(CAPTION, label.clone()), label, is_on, PlayIntent::MarkJumps);
    Some(Element::row(
        S,
        [marks.padded(0.0, 0.0).grow(), ui.small_button(msg!("solution"), TEXT, PlayIntent::ShowSolution)],
    ))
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
        (true, _) => vec![Element::flowing(Flow::Grid(2), S, [undo, redo, restart, hint])],
        // Outside practice there is no undo against the machine.
        (false, true) => vec![Element::flowing(Flow::Grid(2), S, [restart, hint])],
        (false, false) => vec![button_row([restart, undo, hint])],
    };
    if has_friend {
        let draw = button(msg!("draw"), PlayIntent::Draw);
        rows.push(tight_button_row([resign, draw, button(msg!("turn-board"), PlayIntent::TurnBoard)]));
    } else if has_machine {
        rows.push(Element::flowing(Flow::Grid(2), S, [resign, button(msg!("offer-draw"), PlayIntent::Draw)]));
    }
    Element::column(S, rows)
}
