//! A peg challenge in the terminal.

use solitaire_app::activities::challenge::{ChallengeIntent, ChallengeScreen};
use solitaire_app::activities::study::Replay;
use solitaire_app::{Answer, Intent};
use solitaire_assets::{msg, tr};

use super::report;
use super::terminal_game::TerminalGame;
use super::typed_command::TypedCommand;
use crate::failure::Result;
use crate::view::{self};

pub fn screen<'a>(terminal: &'a TerminalGame) -> Option<&'a ChallengeScreen> {
    terminal.model.front()
}

pub fn take_line(terminal: &mut TerminalGame, order: TypedCommand, line: &str) -> Result {
    let intent = match order {
        TypedCommand::Undo => ChallengeIntent::Undo,
        TypedCommand::New => ChallengeIntent::Restart,
        // `next` is one of the words for redo.
        TypedCommand::Redo => ChallengeIntent::Next,
        TypedCommand::Hint => return hint(terminal),
        TypedCommand::Solution => return par_line(terminal),
        TypedCommand::Moves => {
            let (played, refusal) = terminal.play_line(line)?;
            if played > 0 {
                print(terminal)?;
            }
            terminal.note(refusal);
            return Ok(());
        }
        _ => return terminal.tell(msg!("terminal-challenge-help")),
    };
    terminal.model.apply(intent);
    if terminal.note_complaint() {
        return Ok(());
    }
    terminal.model.apply(Answer::Yes);
    print(terminal)
}

fn hint(terminal: &mut TerminalGame) -> Result {
    terminal.model.apply(ChallengeIntent::Hint);
    if terminal.model.question().is_some() {
        terminal.model.apply(Intent::Close);
        terminal.note(Some(tr!(terminal.words(), "terminal-still-ranked")));
        return Ok(());
    }
    terminal.run_searches()?;
    // The first press names only the peg.
    terminal.model.apply(ChallengeIntent::Hint);
    screen(terminal).and_then(|screen| screen.hint(terminal.words())).map_or(Ok(()), |hint| terminal.say(&hint))
}

fn par_line(terminal: &mut TerminalGame) -> Result {
    terminal.model.apply(ChallengeIntent::ParLine);
    terminal.run_searches()?;
    let Some(replay) = terminal.model.front::<Replay>() else { return Ok(()) };
    terminal.say(&view::numbered_sweeps(replay.timeline().game().moves()))?;
    terminal.model.apply(Intent::Close);
    Ok(())
}

pub fn print(terminal: &mut TerminalGame) -> Result {
    terminal.sync_store();
    match screen(terminal) {
        Some(screen) if terminal.out.is_json() => terminal.out.game(screen.game()),
        Some(screen) => terminal.out.text(report::challenge(terminal.words(), screen)),
        None => Ok(()),
    }
}
