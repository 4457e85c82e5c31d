//! The panel of a problem.

use solitaire_assets::{Message, coaching, msg, tr};
use solitaire_core::coach::{Problem, ProblemGoal};

use super::choice::{ProblemChoice, chosen_goal};
use super::screen::{ProblemBoard, ProblemIntent, ProblemPhase};
use crate::context::Context;
use crate::intent::Intent;
use crate::view::move_list::MoveList;
use crate::view::theme::*;
use crate::view::widgets::{button_row, caption, paragraph};
use crate::view::{Element, Flow, Look, Panel, PhonePanel, Ui};

pub fn panel(ui: &Ui, board: &ProblemBoard, cx: &Context) -> Panel {
    let (label, look, intent) = main_button(board);
    let buttons = [ui.button(label, look, intent), ui.button(msg!("restart"), Look::Raised, ProblemIntent::Restart)];
    let top = vec![ui.title_row(board.name(ui.words)), grade(ui, board), task(ui, board), goal_picker(ui, cx)];
    Panel::new(top, vec![MoveList::of(board.game()).element(ui), button_row(buttons)])
}

pub fn phone_panel(ui: &Ui, board: &ProblemBoard, cx: &Context) -> PhonePanel {
    let (label, look, intent) = main_button(board);
    let goal = ui.button(msg!("problem-goals"), Look::Quiet, Intent::OpenSheet);
    PhonePanel {
        title: ui.phone_title(board.name(ui.words), None),
        strip: Element::row(0.0, [Element::default().width(S), grade(ui, board).grow(), goal]),
        about: vec![task(ui, board)],
        actions: vec![ui.action(msg!("restart"), Look::Raised, ProblemIntent::Restart), ui.action(label, look, intent)],
        sheet: vec![goal_picker(ui, cx)],
        ..PhonePanel::default()
    }
}

fn main_button(board: &ProblemBoard) -> (Message, Look, ProblemIntent) {
    match board.phase() {
        ProblemPhase::Done => (msg!("problem-next"), Look::Primary, ProblemIntent::Choose(ProblemChoice::Next)),
        ProblemPhase::Refuted => (msg!("retry"), Look::Primary, ProblemIntent::Retry),
        _ => (msg!("hint"), Look::Raised, ProblemIntent::Hint),
    }
}

fn grade(ui: &Ui, board: &ProblemBoard) -> Element {
    let grade = tr!(ui.words, "problem-grade", grade = board.problem().grade(), grades = Problem::GRADES);
    Element::row(0.0, [caption(grade)])
}

fn task(ui: &Ui, board: &ProblemBoard) -> Element {
    let size = if ui.layout.is_compact { LEAST_TEXT } else { BODY };
    paragraph(size, ui.words.text(&coaching::problem_task(board.problem())))
}

fn goal_picker(ui: &Ui, cx: &Context) -> Element {
    let chosen = chosen_goal(cx);
    let choice = |goal: Option<ProblemGoal>| {
        let label = msg!("problem-goal", goal = goal.map_or("any", ProblemGoal::name));
        ui.choice(label, goal == chosen, ProblemIntent::Choose(ProblemChoice::Goal(goal)))
    };
    let goals = Element::flowing(Flow::Grid(2), XS, ProblemGoal::ALL.map(|goal| choice(Some(goal))));
    Element::column(XS, [caption(tr!(ui.words, "problem-goals-about")), choice(None), goals])
}
