//! Entering a move cell by cell, as every activity with a game does.

use solitaire_assets::{Message, Sound, msg, sentences};
use solitaire_core::checkers::Side;
use solitaire_core::coach::Rating;
use solitaire_core::{Entry, Game, Kind, Move, Piece, Refusal, Square, Squares};

use crate::board::{Board, Mark};
use crate::context::{Context, Feedback};
use crate::screen::BoardInput;
use crate::view::Tone;

/// The piece in hand.
#[derive(Default)]
pub struct Selection {
    pub entry: Option<Entry>,
    /// Whether the peg was not picked, but is still in hand from its last jump.
    is_chained: bool,
}

impl Selection {
    /// Takes what the player did on the board of `game`, and gives the move once it is whole and legal.
    pub fn handle_input(&mut self, input: BoardInput, game: &Game, cx: &mut Context) -> Option<Move> {
        match input {
            _ if game.is_over() => None,
            BoardInput::Choose(cell) => self.choose(cell, game, cx),
            _ if game.is_machines_turn() => None,
            BoardInput::Drop(cell) => self.try_target(self.entry?, cell, game, cx),
            BoardInput::Move(played) => game.legal_moves().contains(&played).then_some(played),
        }
    }

    /// Puts the piece down, and says whether one was in hand.
    pub fn clear(&mut self) -> bool {
        std::mem::take(self).entry.is_some()
    }

    /// After a move to `cell`: a peg stays in hand while it can jump on.
    pub fn keep_chain(&mut self, cell: Square, game: &Game) {
        let entry = Entry::new(cell);
        self.is_chained = game.kind() == Kind::Peg && !entry.moves(game).is_empty();
        self.entry = self.is_chained.then_some(entry);
    }

    /// Whether the player has picked a piece, rather than being left with one in hand.
    pub fn is_picked(&self) -> bool {
        self.entry.is_some() && !self.is_chained
    }

    pub fn is_between_jumps(&self) -> bool {
        self.entry.is_some_and(|entry| entry.landing().is_some())
    }

    /// The board of `game` with this selection, its targets and any compulsory captures. `ratings` judge the targets.
    pub fn board<'a>(&self, game: &'a Game, ratings: Option<&[Rating]>) -> Board<'a> {
        let mut marks = vec![Mark::LastMove];
        if let Some(entry) = self.entry {
            marks.push(Mark::Selected(entry.at()));
            for target in entry.targets(game) {
                let rating = self.own_ratings(ratings.unwrap_or_default()).find(|rating| rating.jump.to() == target);
                marks.push(match rating.and_then(|rating| rating.keeps) {
                    Some(true) => Mark::Keeps(target),
                    Some(false) => Mark::Loses(target),
                    None => Mark::Target(target),
                });
            }
        }
        if !self.is_between_jumps() {
            let unselected = compulsory_capturers(game).filter(|&cell| self.entry.is_none_or(|it| it.from() != cell));
            marks.extend(unselected.map(Mark::MustCapture));
        }
        Board { entry: self.entry, is_chained: self.is_chained, marks, ..Board::of(game) }
    }

    /// Those of `ratings` that are of the selected peg's jumps.
    pub fn own_ratings<'a>(&self, ratings: &'a [Rating]) -> impl Iterator<Item = &'a Rating> + use<'a> {
        let from = self.entry.map(Entry::from);
        ratings.iter().filter(move |rating| Some(rating.jump.from()) == from)
    }

    /// What to do next with the piece in hand, if there is one.
    pub fn prompt(&self, game: &Game) -> Option<Message> {
        Some(match self.entry?.landing() {
            Some(_) if game.setup().has_optional_capture() => msg!("status-may-jump-again"),
            Some(_) => msg!("status-jump-again"),
            None if self.is_chained => msg!("status-chain"),
            None => msg!("status-choose-target"),
        })
    }

    fn choose(&mut self, cell: Square, game: &Game, cx: &mut Context) -> Option<Move> {
        // A peg that is still in hand takes only its own jumps. Any other choice starts afresh, even that of itself.
        if std::mem::take(&mut self.is_chained) {
            self.entry = self.entry.filter(|entry| entry.targets(game).contains(cell));
        }
        match self.entry {
            Some(entry) if entry.from() == cell => self.entry = None,
            _ if is_own_piece(game, cell) && !self.is_between_jumps() => self.pick(cell, game, cx),
            _ if game.is_machines_turn() => {}
            Some(entry) => return self.try_target(entry, cell, game, cx),
            None if !game.position().cells().contains(cell) => refuse(&Refusal::OffBoard, cell, game, cx),
            None if game.position().occupied().contains(cell) => refuse(&Refusal::NotYours, cell, game, cx),
            None => show_what_reaches(cell, game, cx),
        }
        None
    }

    fn pick(&mut self, cell: Square, game: &Game, cx: &mut Context) {
        let entry = Entry::new(cell);
        self.entry = Some(entry);
        cx.sounds.push(Sound::Pick);
        if game.is_machines_turn() || !entry.moves(game).is_empty() {
            return;
        }
        if compulsory_capturers(game).is_empty() {
            cx.say(msg!("status-stuck", game = game.kind()), Tone::Plain);
        } else {
            cx.say(msg!("refusal-must-capture"), Tone::Warning);
        }
    }

    fn try_target(&mut self, mut entry: Entry, cell: Square, game: &Game, cx: &mut Context) -> Option<Move> {
        match entry.extend(game, cell) {
            Ok(Some(played)) => {
                self.clear();
                return Some(played);
            }
            Ok(None) => self.entry = Some(entry),
            Err(refusal) => {
                // The piece stays in hand where its move is begun, or lacks only its first landing.
                if entry.landing().is_none() && !matches!(refusal, Refusal::Ambiguous(_)) {
                    self.clear();
                }
                refuse(&refusal, cell, game, cx);
            }
        }
        None
    }
}

/// The pieces among which the player has to choose a capture.
pub fn compulsory_capturers(game: &Game) -> Squares {
    if awaits_player(game) { game.compulsory_capturers() } else { Squares::default() }
}

pub fn awaits_player(game: &Game) -> bool {
    !game.is_over() && !game.is_machines_turn()
}

/// Whose turn it is, where people move both sides. `name` is who has that side, or is empty.
pub fn turn_prompt(game: &Game, side: Side, name: &str) -> Message {
    let name = if name.is_empty() { String::new() } else { format!(" ({})", solitaire_core::printable(name)) };
    if compulsory_capturers(game).is_empty() {
        msg!("status-turn", side = side.name(), name = name)
    } else {
        msg!("status-turn-must-capture", side = side.name(), name = name)
    }
}

/// The side to move, in checkers.
pub fn turn(game: &Game) -> Option<Side> {
    game.line().map(|line| line.position().turn())
}

/// Whether the player could pick up what stands on `cell`. While the machine thinks, that is still Red's.
fn is_own_piece(game: &Game, cell: Square) -> bool {
    let own = if game.is_machines_turn() { Some(Side::Red) } else { turn(game) };
    match game.position().piece_at(cell) {
        Some(Piece::Man(side) | Piece::King(side)) => Some(side) == own,
        piece => piece.is_some(),
    }
}

fn refuse(refusal: &Refusal, cell: Square, game: &Game, cx: &mut Context) {
    cx.refuse(sentences::refusal(refusal, game.position()), vec![Mark::Refused(cell)]);
}

/// Answers the choice of an empty cell with the pieces that can move to it.
fn show_what_reaches(cell: Square, game: &Game, cx: &mut Context) {
    let arriving = game.legal_moves().into_iter().filter(|legal| legal.path().any(|step| step == cell));
    let pieces: Squares = arriving.map(Move::from).collect();
    let names = cx.words.list(pieces.map(|piece| piece.to_string()));
    let message = msg!("status-reach", game = game.kind(), cell = cell, count = pieces.len(), pieces = names);
    let mut marks: Vec<Mark> = pieces.map(Mark::Hint).collect();
    if !pieces.is_empty() {
        marks.push(Mark::Target(cell));
    }
    cx.feedback = Some(Feedback { message, tone: Tone::Plain, marks });
}

/// Whether `input` is a whole move, or picks a piece that can move in `game`.
pub fn begins_move(input: BoardInput, game: &Game) -> bool {
    match input {
        BoardInput::Choose(cell) => game.legal_moves().iter().any(|legal| legal.from() == cell),
        BoardInput::Drop(_) => false,
        BoardInput::Move(_) => true,
    }
}
