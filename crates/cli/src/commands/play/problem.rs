//! The checkers problems in the terminal.

use solitaire_app::Intent;
use solitaire_app::activities::problem::{ProblemBoard, ProblemChoice, ProblemIntent, ProblemPhase};
use solitaire_assets::{coaching, msg, tr};
use solitaire_core::coach::Problem;

use super::report;
use super::terminal_game::TerminalGame;
use super::typed_command::TypedCommand;
use crate::failure::Result;

pub fn open(terminal: &mut TerminalGame, choice: ProblemChoice) -> Result {
    terminal.close_studies();
    terminal.model.open_problem(choice);
    let Some(board) = terminal.model.front::<ProblemBoard>() else {
        terminal.note(Some(tr!(terminal.words(), "terminal-no-problem", count = Problem::COUNT)));
        return Ok(());
    };
    terminal.say(&report::board(&board.name(terminal.words()), board.game()))?;
    terminal.tell(coaching::problem_task(board.problem()))?;
    terminal.tell(msg!("terminal-problem-help"))
}

pub fn take_line(terminal: &mut TerminalGame, order: TypedCommand, line: &str) -> Result {
    match order {
        TypedCommand::Redo | TypedCommand::New => return open(terminal, ProblemChoice::Next),
        TypedCommand::Hint => terminal.model.apply(ProblemIntent::Hint),
        TypedCommand::Moves if terminal.model.front().map(ProblemBoard::phase) == Some(ProblemPhase::Asking) => {
            let Some(attempt) = terminal.attempt_in(line) else { return Ok(()) };
            terminal.model.apply(Intent::Move(attempt));
            terminal.run_searches()?;
        }
        _ => return terminal.tell(msg!("terminal-problem-help")),
    }
    let Some(board) = terminal.model.front::<ProblemBoard>() else { return Ok(()) };
    let words = terminal.words();
    let (sentence, _) = board.sentence(words);
    match (order, board.fault(), board.game().moves().last()) {
        (TypedCommand::Moves, Some(fault), _) => {
            terminal.say(&format!("{sentence}\n{}", report::punishment(words, &fault.punishment)))?;
            terminal.model.apply(ProblemIntent::Retry);
            Ok(())
        }
        (TypedCommand::Moves, None, Some(&reply)) if board.phase() == ProblemPhase::Asking => {
            terminal.tell(msg!("problem-right"))?;
            terminal.say(&report::board(&tr!(words, "terminal-machine-plays", move = reply), board.game()))
        }
        _ => terminal.say(&sentence),
    }
}
