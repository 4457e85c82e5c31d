//! What a typed line asks for. The words of every language are always understood.

use solitaire_app::activities::problem::ProblemChoice;
use solitaire_assets::{Translator, msg};
use solitaire_core::coach::ProblemGoal;

#[derive(Clone, Copy)]
pub enum TypedCommand {
    Moves,
    Undo,
    Redo,
    Hint,
    /// In a challenge, the line that makes par.
    Solution,
    Resign,
    Draw,
    Accept,
    Review,
    Learn,
    /// After the move of this number, or where the game stands.
    Analyze(Option<usize>),
    Promote,
    Delete,
    /// The rest of the line is the comment.
    Comment,
    Tree,
    Problem(ProblemChoice),
    Done,
    New,
    Help,
    Quit,
    Nothing,
}

impl TypedCommand {
    pub fn of(line: &str, words: &Translator) -> Self {
        let commands = [
            (msg!("command-undo"), Self::Undo),
            (msg!("command-redo"), Self::Redo),
            (msg!("command-hint"), Self::Hint),
            (msg!("command-solution"), Self::Solution),
            (msg!("command-resign"), Self::Resign),
            (msg!("command-draw"), Self::Draw),
            (msg!("command-accept"), Self::Accept),
            (msg!("command-review"), Self::Review),
            (msg!("command-learn"), Self::Learn),
            (msg!("command-analyze"), Self::Analyze(None)),
            (msg!("command-promote"), Self::Promote),
            (msg!("command-delete"), Self::Delete),
            (msg!("command-comment"), Self::Comment),
            (msg!("command-tree"), Self::Tree),
            (msg!("command-problem"), Self::Problem(ProblemChoice::Next)),
            (msg!("command-done"), Self::Done),
            (msg!("command-new"), Self::New),
            (msg!("command-help"), Self::Help),
            (msg!("command-quit"), Self::Quit),
        ];
        let line = line.to_lowercase();
        let (word, more) = line.split_once(' ').unwrap_or((&line, ""));
        match words.meaning_of(word, &commands) {
            _ if line.is_empty() => Self::Nothing,
            Some(command) if more.is_empty() => command,
            Some(Self::Analyze(_)) if let Ok(number) = more.trim().parse() => Self::Analyze(Some(number)),
            Some(Self::Comment) => Self::Comment,
            Some(Self::Problem(_)) if let Some(choice) = problem_choice(more.trim(), words) => Self::Problem(choice),
            _ => Self::Moves,
        }
    }
}

/// A problem's number, or a goal.
fn problem_choice(word: &str, words: &Translator) -> Option<ProblemChoice> {
    let goals = [
        (msg!("command-goal-material"), Some(ProblemGoal::Material)),
        (msg!("command-goal-crown"), Some(ProblemGoal::Crown)),
        (msg!("command-goal-block"), Some(ProblemGoal::Block)),
        (msg!("command-goal-hold"), Some(ProblemGoal::Hold)),
        (msg!("command-goal-any"), None),
    ];
    word.parse().ok().map(ProblemChoice::Numbered).or(words.meaning_of(word, &goals).map(ProblemChoice::Goal))
}

pub fn is_yes(line: &str, words: &Translator) -> bool {
    words.meaning_of(&line.to_lowercase(), &[(msg!("command-yes"), ())]).is_some()
}
