//! What the terminal prints of a review, the analysis board and a challenge.

use solitaire_app::activities::challenge::ChallengeScreen;
use solitaire_app::activities::study::{AnalysisBoard, Evaluation};
use solitaire_assets::{Translator, challenges, coaching, tr};
use solitaire_core::checkers::Side;
use solitaire_core::coach::{Par, Review};
use solitaire_core::tree::MoveTree;
use solitaire_core::{Game, Move, Position};

use crate::view::{self, GOOD, STRONG};

/// How much of a best line is shown.
const SEQUEL: usize = 6;

/// Each marked move with its lines, the tally, and what can be typed next.
pub fn review(words: &Translator, game: &Game, review: &Review) -> String {
    let mut lines = Vec::new();
    for ply in 1..=review.moves.len() {
        let Some(verdict) = coaching::verdict(words, game, review, ply) else { continue };
        let Some(fault) = review.fault(ply - 1) else {
            lines.push(verdict);
            continue;
        };
        lines.push(format!("{:>3}. {verdict}", game.move_number(ply)));
        lines.push(format!("     {}", punishment(words, &fault.punishment)));
        lines.push(format!("     {}: {}", tr!(words, "study-better"), view::list(&fault.line)));
    }
    lines.push(format!("{STRONG}{}{STRONG:#}", coaching::tally(words, game, review)));
    lines.push(tr!(words, "terminal-reviewed", faults = review.own_faults(game).count()));
    lines.join("\n")
}

/// A bad move, and the play that answers it.
pub fn punishment(words: &Translator, moves: &[Move]) -> String {
    format!("{}: {}", tr!(words, "study-punishment"), view::list(moves))
}

/// The board with its best moves, or with how it has ended.
pub fn analysis(words: &Translator, analysis: &AnalysisBoard) -> String {
    let game = analysis.game();
    let number = game.move_count();
    let mut lines = vec![board(&tr!(words, "terminal-analysis", moves = number), game), view::status(game, words)];
    lines.extend(place_in_tree(words, analysis.tree()));
    match analysis.evaluation() {
        Evaluation::Lines(best) => {
            let turn = game.line().map_or(Side::Red, |line| line.position().turn());
            lines.push(tr!(words, "study-depth", depth = best.first().map_or(0, |line| line.depth)));
            for line in best {
                let sequel = &line.variation[..line.variation.len().min(SEQUEL)];
                lines.push(format!("{:>6}  {}", coaching::worth_of_line(words, line, turn), view::list(sequel)));
            }
        }
        Evaluation::Jumps(ratings) => {
            lines.push(tr!(words, "study-jumps"));
            for rating in ratings {
                lines.push(format!("  {}  {}", rating.jump, words.text(&coaching::worth_of_jump(rating))));
            }
        }
        Evaluation::Pending | Evaluation::Unavailable | Evaluation::Withheld => {}
    }
    lines.join("\n")
}

/// Whether the board is in a branch, its comment, and the moves that have been tried from it.
fn place_in_tree(words: &Translator, tree: &MoveTree) -> impl Iterator<Item = String> {
    let tried: Vec<Move> = tree.continuations(tree.place().moves).into_iter().map(|(played, _)| played).collect();
    let lines = [
        (!tree.forks_taken().is_empty()).then(|| tr!(words, "terminal-in-branch")),
        (!tree.comment().is_empty()).then(|| view::aside(tree.comment())),
        (!tried.is_empty()).then(|| tr!(words, "terminal-continuations", moves = view::list(&tried))),
    ];
    lines.into_iter().flatten()
}

/// A challenge's board beside its goal, how it stands, and what can be typed next.
pub fn challenge(words: &Translator, screen: &ChallengeScreen) -> String {
    let game = screen.game();
    let (Position::Peg(position), Some(goal)) = (game.position(), game.setup().goal()) else { return String::new() };
    let title = words.text(&challenges::title(game.setup()));
    let par = Par::known(game.setup()).map_or(0, |par| par.sweeps);
    let count = tr!(words, "challenge-count", sweeps = game.sweeps(), par = par);
    let sentence = words.text(&screen.sentence());
    let standing = if game.is_won() {
        format!(
            "{GOOD}{}{GOOD:#} {sentence}\n{}",
            "★".repeat(screen.stars().into()),
            tr!(words, "terminal-challenge-ended")
        )
    } else if game.is_over() {
        format!("{sentence}\n{}", tr!(words, "terminal-challenge-ended"))
    } else {
        view::status(game, words)
    };
    format!("\n{STRONG}{title}{STRONG:#} · {count}\n\n{}\n\n{standing}", view::start_and_goal(position, goal))
}

/// A game's position under a heading.
pub fn board(heading: &str, game: &Game) -> String {
    format!("\n{STRONG}{heading}{STRONG:#}\n\n{}\n", view::board(game.position(), game.moves().last().copied()))
}
