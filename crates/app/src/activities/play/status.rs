//! What the status line says of a game in progress.

use solitaire_assets::sentences::{self, prose};
use solitaire_assets::{Message, msg, tr};
use solitaire_core::checkers::Side;
use solitaire_core::coach::Rating;
use solitaire_core::{Approach, Game, Kind, Lesson};

use super::intent::PlayIntent;
use crate::activities::hints::describe_ratings;
use crate::activities::selection::{Selection, awaits_player, compulsory_capturers, turn, turn_prompt};
use crate::view::{Look, Status, Tone, Ui};

/// The machine's offer to resign, or else what the game waits for. A phone adds a Draw button while the king steps are
/// being counted down.
pub fn status(
    ui: &Ui,
    game: &Game,
    selection: &Selection,
    lesson: Option<Lesson>,
    ratings: Option<&[Rating]>,
) -> Status {
    if game.machine_offers_to_resign() && !selection.is_between_jumps() {
        let button = Some(ui.button(msg!("accept-resignation"), Look::Primary, PlayIntent::AcceptResignation));
        let capture = if compulsory_capturers(game).is_empty() { "free" } else { "due" };
        return Status { button, ..Status::new(tr!(ui.words, "resignation-offer", capture = capture), Tone::Success) };
    }
    // A window has this button in its panel, and a phone only in its sheet.
    let has_draw = ui.layout.is_compact && game.king_steps_left().is_some() && game.check_draw_offer().is_ok();
    let button = has_draw.then(|| ui.button(msg!("draw"), Look::Raised, PlayIntent::Draw));
    Status { button, ..what_is_next(ui, game, selection, lesson, ratings) }
}

/// A rule that is new, an ending that is near, the jumps' ratings, or else whose move it is.
fn what_is_next(
    ui: &Ui,
    game: &Game,
    selection: &Selection,
    lesson: Option<Lesson>,
    ratings: Option<&[Rating]>,
) -> Status {
    let words = ui.words;
    if let Some(advice) = lesson.map(explain).or_else(|| approaching_ending(game, selection)) {
        return Status::new(words.text(&advice), Tone::Teaching);
    }
    if let Some(outcome) = sentences::outcome(words, game) {
        return Status::plain(outcome.headline);
    }
    let ratings = ratings.and_then(|ratings| describe_ratings(words, ratings, selection));
    let steps_left = game.king_steps_left().map(|steps| tr!(words, "king-steps-left", steps = steps));
    Status::plain(prose(ratings.unwrap_or_else(|| words.text(&prompt(game, selection))), steps_left))
}

fn explain(lesson: Lesson) -> Message {
    match lesson {
        Lesson::MustCapture => msg!("lesson-must-capture"),
        Lesson::SecondJump => msg!("lesson-second-jump"),
        Lesson::NoTriples => msg!("lesson-no-triples"),
        _ => msg!("lesson-king"),
    }
}

fn approaching_ending(game: &Game, selection: &Selection) -> Option<Message> {
    if !awaits_player(game) || selection.is_between_jumps() {
        return None;
    }
    let by = sentences::decider(game);
    Some(match game.approaching_ending()? {
        Approach::Repetition => msg!("approach-repetition", by = by),
        Approach::NoProgress(moves) => msg!("approach-no-progress", moves = moves, by = by),
        _ => return None,
    })
}

fn prompt(game: &Game, selection: &Selection) -> Message {
    if game.is_machines_turn() {
        return msg!("status-thinking");
    }
    if let Some(prompt) = selection.prompt(game) {
        return prompt;
    }
    if let Some(black) = game.second_player()
        && let Some(side) = turn(game)
    {
        let name = if side == Side::Red { game.player() } else { black };
        return turn_prompt(game, side, name.as_str());
    }
    match game.kind() {
        Kind::Peg if game.moves().is_empty() => msg!("status-peg-start"),
        Kind::Peg => msg!("status-peg"),
        Kind::Checkers if !compulsory_capturers(game).is_empty() => msg!("status-must-capture"),
        Kind::Checkers if game.moves().is_empty() => msg!("status-checkers-start"),
        Kind::Checkers => msg!("status-your-move"),
    }
}
