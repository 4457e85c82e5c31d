//! The panel and the status line of a replay.

use solitaire_assets::sentences::{self, clock_time, prose};
use solitaire_assets::{BoardGeometry, Message, Sprite, Translator, coaching, msg, tr};
use solitaire_core::Kind;
use solitaire_core::coach::Standing;

use super::chart;
use super::timeline::{ReplayIntent, Timeline};
use crate::intent::{Intent, Page};
use crate::view::move_list::MoveList;
use crate::view::summary::level_name;
use crate::view::theme::*;
use crate::view::widgets::{button_row, caption, clipped, even_row, paragraph, text};
use crate::view::{Element, Length, Look, Panel, PhonePanel, Status, Tone, Ui};

pub fn title(words: &Translator, timeline: &Timeline) -> String {
    if timeline.review.is_some() {
        tr!(words, "review-title")
    } else if timeline.solution_from.is_some() {
        tr!(words, "solution")
    } else {
        tr!(words, "replay-title")
    }
}

/// What there is to say about the current move.
pub fn status(words: &Translator, timeline: &Timeline) -> Status {
    let game = &timeline.game;
    let ply = timeline.ply();
    if timeline.marked_move().is_some()
        && let Some(review) = &timeline.review
        && let Some(verdict) = coaching::verdict(words, game, review, ply)
    {
        return Status::new(verdict, Tone::Warning);
    }
    let place = match ply.checked_sub(1) {
        Some(index) => {
            let total = game.move_count();
            tr!(words, "viewer-move", number = game.move_number(ply), total = total, move = game.moves()[index])
        }
        None => tr!(words, "viewer-start"),
    };
    let outlook = match sentences::outcome(words, timeline.shown()) {
        Some(outcome) => Some(outcome.reason),
        None => outlook(words, timeline).map(|outlook| words.text(&outlook)),
    };
    let review = timeline.review.as_ref().filter(|review| ply > 0 && review.suspects.contains(&(ply - 1)));
    let suspects = review.and_then(|review| coaching::suspects(words, review));
    Status::plain(prose(place, suspects.or(outlook)))
}

/// How the game stands by its review, or how its solution goes on.
fn outlook(words: &Translator, timeline: &Timeline) -> Option<Message> {
    let game = &timeline.game;
    let Some(review) = &timeline.review else {
        timeline.solution_from?;
        return Some(msg!("solution-next", move = *game.moves().get(timeline.ply())?));
    };
    Some(match review.standings().nth(timeline.ply())? {
        Standing::Peg { .. } if game.setup().goal().is_some() => return None,
        Standing::Peg { ways: Some(ways @ 1..), .. } => match (ways, BoardGeometry::of(game.position())) {
            (1, BoardGeometry::English) => msg!("viewer-one-way"),
            (_, BoardGeometry::English) => msg!("viewer-ways", ways = words.count(ways)),
            (1, _) => msg!("viewer-one-way-anywhere"),
            _ => msg!("viewer-ways-anywhere", ways = words.count(ways)),
        },
        Standing::Peg { best, exact, .. } => coaching::best_finish(best, exact),
        Standing::Checkers { result: Some(result), .. } => coaching::certain_result(result),
        Standing::Checkers { red_chances, .. } => {
            let percent = (100.0 * red_chances).round();
            match game.second_player() {
                Some(_) => msg!("viewer-red-chances", percent = percent),
                None => msg!("viewer-chances", percent = percent),
            }
        }
    })
}

pub fn panel(ui: &Ui, timeline: &Timeline, is_playing: bool) -> Panel {
    let heading = text(HEADING, title(ui.words, timeline)).bold();
    let about = about(ui.words, timeline);
    let tally = tally(ui.words, timeline);
    let slider = chart::slider(ui.words, timeline);
    let moves = moves(ui, timeline);
    let lines = timeline.fault().is_some().then(|| {
        let better = ui.button(msg!("study-better"), Look::Raised, ReplayIntent::BetterLine);
        button_row([better, ui.button(msg!("study-punishment"), Look::Raised, ReplayIntent::Punishment)])
    });
    let arrows = arrows(ui, is_playing);
    let actions = actions(ui, timeline);

    let top = Element::column(0.0, [Element::row(S, [heading, Element::spacer(), ui.close_button()]), about]);
    // The row that is only sometimes there lies above the arrows, so that they do not move under the pointer.
    let buttons = Element::column(S, [Element::or_placeholder(lines), button_row(arrows)].into_iter().chain(actions));
    Panel::new([top, slider].into_iter().chain(tally).collect(), vec![moves, buttons])
}

pub fn phone_panel(ui: &Ui, timeline: &Timeline, is_playing: bool) -> PhonePanel {
    let action = |label, intent: ReplayIntent| ui.action(label, Look::Raised, intent);
    let [_, previous, play_or_pause, next, _] = arrows(ui, is_playing);
    let play_or_pause = play_or_pause.style(|style| style.width = Length::Auto);
    let analyse = action(msg!("study-analyse"), ReplayIntent::Analyse);
    let [second, third] = match &timeline.review {
        None if timeline.solution_from.is_some() => [play_or_pause, analyse],
        None => [play_or_pause, action(msg!("review"), ReplayIntent::Review)],
        Some(_) if timeline.game.kind() == Kind::Checkers => [
            action(msg!("study-better"), ReplayIntent::BetterLine),
            action(msg!("study-punishment"), ReplayIntent::Punishment),
        ],
        Some(_) if timeline.own_faults().next().is_some() => [action(msg!("study-learn"), ReplayIntent::Quiz), analyse],
        Some(_) => [play_or_pause, analyse],
    };
    let look = if timeline.marked_move().is_some() { Look::Primary } else { Look::Raised };
    let try_again =
        ui.action(msg!("try-again"), look, ReplayIntent::TryAgain).width(if ui.layout.is_tall { 168.0 } else { 112.0 });
    let facts = [about(ui.words, timeline)].into_iter().chain(tally(ui.words, timeline));
    let others = Element::column(S, actions(ui, timeline).into_iter().chain([even_row(arrows(ui, is_playing))]));
    PhonePanel {
        title: ui.phone_title(title(ui.words, timeline), Some(try_again)),
        strip: Element::row(0.0, [chart::low_slider(ui.words, timeline).grow()]),
        about: Vec::new(),
        moves: Some(moves(ui, timeline)),
        actions: vec![even_row([previous, next]), second, third],
        sheet: vec![others, Element::column(XS, facts)],
    }
}

fn moves(ui: &Ui, timeline: &Timeline) -> Element {
    let on_press: fn(usize) -> Intent = |ply| ReplayIntent::GoTo(ply).into();
    MoveList { game: &timeline.game, chosen: Some(timeline.ply()), marks: &timeline.marks, on_press: Some(on_press) }
        .element(ui)
}

/// How many moves the review has marked.
fn tally(words: &Translator, timeline: &Timeline) -> Option<Element> {
    Some(paragraph(CAPTION, coaching::tally(words, &timeline.game, timeline.review.as_ref()?)))
}

fn actions(ui: &Ui, timeline: &Timeline) -> [Element; 2] {
    let look = if timeline.marked_move().is_some() { Look::Primary } else { Look::Raised };
    let mut main = vec![ui.button(msg!("try-again"), look, ReplayIntent::TryAgain)];
    if timeline.review.is_none() && timeline.solution_from.is_none() {
        main.push(ui.button(msg!("review"), Look::Raised, ReplayIntent::Review));
    }
    if timeline.own_faults().next().is_some() {
        main.push(ui.button(msg!("study-learn"), Look::Raised, ReplayIntent::Quiz));
    }
    let analyse = ui.button(msg!("study-analyse"), Look::Raised, ReplayIntent::Analyse);
    [button_row(main), button_row([analyse, ui.button(msg!("share"), Look::Raised, Intent::Open(Page::Share))])]
}

/// Who played the game, how it ended and when. Nobody played a solution.
fn about(words: &Translator, timeline: &Timeline) -> Element {
    let game = &timeline.game;
    let level = level_name(words, game.setup());
    if timeline.solution_from.is_some() {
        return caption(level);
    }
    let mut lines = Vec::new();
    let names = [Some(game.player()), game.second_player()].into_iter().flatten();
    let names: Vec<&str> = names.map(|name| name.as_str()).filter(|name| !name.is_empty()).collect();
    if !names.is_empty() {
        lines.push(Element::row(0.0, [clipped(BODY, &names.join(" – "), 30)]));
    }
    let result = sentences::outcome(words, game).map_or_else(|| tr!(words, "unfinished"), |outcome| outcome.headline);
    lines.push(caption(format!("{level} · {result}")));
    if game.started().is_some() {
        lines.push(caption(format!("{} · {}", words.date(game.started()), clock_time(game.duration()))));
    }
    Element::column(2.0, lines)
}

fn arrows(ui: &Ui, is_playing: bool) -> [Element; 5] {
    let button = |picture, name, intent: ReplayIntent| ui.icon_button(picture, name, Look::Raised, intent);
    let play_or_pause = if is_playing {
        button(Sprite::IconPause, msg!("pause"), ReplayIntent::PlayOrPause)
    } else {
        button(Sprite::IconPlay, msg!("play"), ReplayIntent::PlayOrPause)
    };
    [
        button(Sprite::IconFirst, msg!("first-move"), ReplayIntent::First),
        button(Sprite::IconPrevious, msg!("previous-move"), ReplayIntent::Previous),
        play_or_pause,
        button(Sprite::IconNext, msg!("next-move"), ReplayIntent::Next),
        button(Sprite::IconLast, msg!("last-move"), ReplayIntent::Last),
    ]
}
