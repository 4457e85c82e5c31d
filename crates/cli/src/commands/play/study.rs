//! The review, its quiz and the analysis board, in the terminal.

use solitaire_app::activities::play::PlayIntent;
use solitaire_app::activities::study::{
    AnalysisBoard, AnalysisIntent, Quiz, QuizIntent, QuizState, Replay, ReplayIntent,
};
use solitaire_app::{Answer, Intent};
use solitaire_assets::{coaching, msg, tr};
use solitaire_core::format;

use super::report;
use super::terminal_game::TerminalGame;
use super::typed_command::TypedCommand;
use crate::failure::Result;
use crate::view::GOOD;

/// Asks the game's replay for `study`, and says whether it may go ahead. A game that counts is refused. Only a
/// script's unranked game becomes practice instead, as it does with a hint.
fn begin_study(terminal: &mut TerminalGame, study: ReplayIntent) -> bool {
    terminal.model.apply(study);
    if terminal.model.question().is_none() {
        return true;
    }
    if !terminal.keyboard.is_live && !terminal.game().is_ranked() {
        terminal.note(terminal.model.question());
        terminal.model.apply(Answer::Yes);
        return true;
    }
    terminal.close_studies();
    let refusal =
        if terminal.game().is_ranked() { msg!("terminal-still-ranked") } else { msg!("terminal-still-counts") };
    terminal.note(Some(terminal.words().text(&refusal)));
    false
}

/// Brings the reviewed replay of the game in front, unless that is refused or fails. It is reviewed only once.
fn open_review(terminal: &mut TerminalGame) -> Result<()> {
    if terminal.model.front::<Quiz>().is_some() {
        terminal.model.apply(Intent::Close);
    }
    if terminal.model.front::<Replay>().is_some_and(|replay| replay.timeline().review().is_some()) {
        return Ok(());
    }
    terminal.close_studies();
    terminal.model.apply(PlayIntent::LookBack(0));
    if begin_study(terminal, ReplayIntent::Review) {
        terminal.tell(msg!("status-reviewing"))?;
        terminal.run_searches()?;
    }
    Ok(())
}

pub fn review(terminal: &mut TerminalGame) -> Result {
    open_review(terminal)?;
    let Some(timeline) = terminal.model.front::<Replay>().map(Replay::timeline) else { return Ok(()) };
    timeline.review().map_or(Ok(()), |review| terminal.say(&report::review(terminal.words(), timeline.game(), review)))
}

pub fn learn(terminal: &mut TerminalGame) -> Result {
    open_review(terminal)?;
    let Some(timeline) = terminal.model.front::<Replay>().map(Replay::timeline) else { return Ok(()) };
    let Some(tally) = timeline.review().map(|review| coaching::tally(terminal.words(), timeline.game(), review)) else {
        return Ok(());
    };
    terminal.model.apply(ReplayIntent::Quiz);
    if terminal.model.front::<Quiz>().is_none() {
        return terminal.say(&tally);
    }
    print_question(terminal)?;
    terminal.tell(msg!("terminal-quiz-help"))
}

fn print_question(terminal: &TerminalGame) -> Result {
    let Some(quiz) = terminal.model.front::<Quiz>() else { return terminal.tell(msg!("terminal-learnt")) };
    terminal.say(&report::board(&terminal.words().text(&quiz.count()), quiz.game()))?;
    terminal.tell(quiz.sentence())
}

pub fn take_quiz_line(terminal: &mut TerminalGame, order: TypedCommand, line: &str) -> Result {
    match order {
        TypedCommand::Hint | TypedCommand::Redo => terminal.model.apply(QuizIntent::ShowAnswer),
        TypedCommand::Moves => {
            let Some(attempt) = terminal.attempt_in(line) else { return Ok(()) };
            terminal.model.apply(Intent::Move(attempt));
            terminal.run_searches()?;
            if let Some(rebuttal) = terminal.model.front::<Quiz>().and_then(Quiz::rebuttal) {
                terminal.say(&rebuttal.sentence(terminal.words()))?;
                if let Some(moves) = rebuttal.refutation() {
                    terminal.say(&report::punishment(terminal.words(), moves))?;
                }
            }
        }
        _ => terminal.note(Some(tr!(terminal.words(), "terminal-quiz-help"))),
    }
    let Some(quiz) = terminal.model.front::<Quiz>() else { return Ok(()) };
    match quiz.state() {
        QuizState::Asking | QuizState::Judging(_) => return Ok(()),
        QuizState::Found(_) => terminal.say(&format!("{GOOD}{}{GOOD:#}", terminal.words().text(&quiz.sentence())))?,
        QuizState::Shown(_) => terminal.tell(quiz.sentence())?,
    }
    terminal.model.apply(QuizIntent::Next);
    print_question(terminal)
}

/// Opens the analysis board after the move of this number, or where the game stands.
pub fn analyze(terminal: &mut TerminalGame, number: Option<usize>) -> Result {
    let game = terminal.game();
    let plies = (1..=game.moves().len()).filter(|&ply| number.is_none_or(|last| game.move_number(ply) <= last));
    let ply = plies.count();
    terminal.close_studies();
    terminal.model.apply(PlayIntent::LookBack(ply));
    if !begin_study(terminal, ReplayIntent::Analyse) {
        return Ok(());
    }
    print_analysis(terminal)?;
    terminal.tell(msg!("terminal-analysis-help"))
}

pub fn take_analysis_line(terminal: &mut TerminalGame, order: TypedCommand, line: &str) -> Result {
    let intent: Intent = match order {
        TypedCommand::Undo => AnalysisIntent::Previous.into(),
        TypedCommand::Redo => AnalysisIntent::Next.into(),
        TypedCommand::Promote => AnalysisIntent::Promote.into(),
        TypedCommand::Delete => AnalysisIntent::Delete.into(),
        TypedCommand::Comment => Intent::Comment(line.split_once(' ').unwrap_or_default().1.to_owned()),
        TypedCommand::Tree => {
            let board = terminal.model.front::<AnalysisBoard>();
            return board.map_or(Ok(()), |board| terminal.say(format::pdn::write(&board.tree().to_game()).trim_end()));
        }
        TypedCommand::Moves => {
            let (played, refusal) = terminal.play_line(line)?;
            if played > 0 {
                print_analysis(terminal)?;
            }
            terminal.note(refusal);
            return Ok(());
        }
        _ => {
            terminal.note(Some(tr!(terminal.words(), "terminal-analysis-help")));
            return Ok(());
        }
    };
    terminal.model.apply(intent);
    match terminal.model.question() {
        Some(cost) if terminal.keyboard.is_live => terminal.confirm(&cost, msg!("confirm-delete-title"))?,
        Some(_) => terminal.model.apply(Answer::Yes),
        None => {}
    }
    if terminal.note_complaint() { Ok(()) } else { print_analysis(terminal) }
}

fn print_analysis(terminal: &mut TerminalGame) -> Result {
    terminal.run_searches()?;
    terminal
        .model
        .front::<AnalysisBoard>()
        .map_or(Ok(()), |board| terminal.say(&report::analysis(terminal.words(), board)))
}
