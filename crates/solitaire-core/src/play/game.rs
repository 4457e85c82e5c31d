//! One game: its players, moves, times and standing.

use std::time::Duration;

use chrono::{DateTime, FixedOffset, Timelike};

use super::{Branch, Kind, Level, Name, Notes, Opponent, Position, ResignationOffer, Setup, Status, UndoError};
use crate::checkers::{Line, Machine, Side, Winner};
use crate::grid::{Ending, Move, Path, Refusal, Square};
use crate::{Control, peg};

/// A date and time, with the offset from UTC that held where it was taken.
pub type Timestamp = DateTime<FixedOffset>;

/// A game of either kind, in progress or ended. Every move in it has passed the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    moves: Vec<Move>,
    board: Board,
    /// Moves taken back in practice, the next one to redo last.
    pub(crate) undone: Vec<Move>,
    /// Only a game of checkers that its moves have not ended has one.
    pub(crate) conclusion: Option<Conclusion>,
    pub(crate) notes: Notes,
    pub(crate) details: Details,
}

/// How the players themselves ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Conclusion {
    Resigned(Side),
    Agreed,
}

/// Why a game cannot be resigned, or drawn by agreement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ConcedeError {
    /// The game has already ended.
    #[error("the game is over")]
    GameOver,
    /// Peg solitaire has nobody to concede to.
    #[error("peg solitaire has no opponent")]
    NoOpponent,
    /// The machine has to be [asked](Game::machine_accepts_draw) for a draw.
    #[error("the machine has not been offered a draw")]
    AgainstMachine,
    /// The machine agrees a draw only while neither side is ahead.
    #[error("the machine agrees a draw only while neither side is ahead")]
    Unequal,
    /// The machine has been offered a draw, and plays on.
    #[error("the machine declines the draw")]
    Declined,
    /// The machine is not offering to resign.
    #[error("the machine is not offering to resign")]
    NoOffer,
}

/// All that a replay of the moves cannot tell.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Details {
    /// Tells apart two games with the same moves that began in the same second.
    pub serial: u32,
    pub player: Name,
    /// Who plays black against a [`Opponent::Friend`]; else empty.
    pub second_player: Name,
    pub started: Option<Timestamp>,
    pub ended: Option<Timestamp>,
    pub duration_ms: u64,
    pub practice: bool,
    pub ranked: bool,
    /// The last thing done was an undo, so outside practice another is refused.
    pub undo_spent: bool,
    pub resignation_offer: ResignationOffer,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Board {
    Peg(peg::Position),
    Checkers(Line),
}

impl Board {
    fn new(start: Position) -> Self {
        match start {
            Position::Peg(position) => Self::Peg(position),
            Position::Checkers(position) => Self::Checkers(Line::new(position)),
        }
    }

    fn advance(&mut self, played: Move) {
        match self {
            Self::Peg(position) => *position = position.after(played),
            Self::Checkers(line) => line.advance(played),
        }
    }
}

impl Game {
    /// A game before its first move. It is ranked if the set-up is a standard one.
    pub fn new(setup: Setup, player: Name) -> Self {
        let details = Details { player, ranked: setup.is_standard(), ..Details::default() };
        let board = Board::new(setup.start());
        Self { setup, moves: Vec::new(), board, undone: Vec::new(), conclusion: None, notes: Notes::default(), details }
    }

    /// A level's game before its first move, by a player without a name.
    pub fn standard(level: impl Into<Level>) -> Self {
        Self::new(Setup::standard(level.into()), Name::default())
    }

    /// Which game it is.
    pub fn kind(&self) -> Kind {
        self.setup.kind()
    }

    /// What was fixed when it began.
    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// The player's name.
    pub fn player(&self) -> &Name {
        &self.details.player
    }

    /// Renames the player.
    pub fn set_player(&mut self, player: Name) {
        self.details.player = player;
    }

    /// Who plays black, where two people share the board.
    pub fn second_player(&self) -> Option<&Name> {
        self.is_between_friends().then_some(&self.details.second_player)
    }

    /// Renames the second player, if the game has one.
    pub fn set_second_player(&mut self, player: Name) {
        if self.is_between_friends() {
            self.details.second_player = player;
        }
    }

    /// The moves so far, of both sides.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The moves that were taken back in practice, in the order in which redo plays them.
    pub fn moves_to_redo(&self) -> impl Iterator<Item = Move> {
        self.undone.iter().rev().copied()
    }

    /// The names and values of the tags that a text gave, other than those that the game itself holds.
    /// [`pdn::add_tag`](crate::format::pdn::add_tag) adds one.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.notes.tags.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// The value of one of the [`tags`](Self::tags), such as `Event`.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags().find(|&(known, _)| known == name).map(|(_, value)| value)
    }

    /// Each comment, with the number of moves that it follows.
    /// [`pdn::add_note`](crate::format::pdn::add_note) adds one.
    pub fn comments(&self) -> impl Iterator<Item = (usize, &str)> {
        self.notes.annotations.keys().filter_map(|&after| Some((after, self.comment_after(after)?)))
    }

    /// The comment that follows so many moves; 0 gives the one before the first.
    pub fn comment_after(&self, moves: usize) -> Option<&str> {
        self.notes.annotations.get(&moves).map(|note| note.comment.as_str()).filter(|comment| !comment.is_empty())
    }

    /// The marks that follow so many moves, such as `!?` or `$14`.
    pub fn marks_after(&self, moves: usize) -> impl Iterator<Item = &str> {
        self.notes.annotations.get(&moves).into_iter().flat_map(|note| note.marks.split_whitespace())
    }

    /// Its variations, each with the number of moves before it. A [`MoveTree`](crate::tree::MoveTree) changes them.
    pub fn variations(&self) -> impl Iterator<Item = (usize, &Branch)> {
        self.notes.branches()
    }

    /// The current position.
    pub fn position(&self) -> Position {
        match &self.board {
            Board::Peg(position) => Position::Peg(*position),
            Board::Checkers(line) => Position::Checkers(line.position()),
        }
    }

    /// In checkers, the current position with the history that the machine and the endings need.
    pub fn line(&self) -> Option<&Line> {
        match &self.board {
            Board::Peg(_) => None,
            Board::Checkers(line) => Some(line),
        }
    }

    /// The starting position, then the one after each move.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let start = self.setup.start();
        let later = self.moves.iter().scan(start, |position, &played| {
            *position = position.after(played);
            Some(*position)
        });
        std::iter::once(start).chain(later)
    }

    /// The game as it stood after `moves` moves; the whole game if it has no more than that.
    pub fn at(&self, moves: usize) -> Self {
        let mut earlier = self.clone();
        if moves < self.moves.len() {
            earlier.truncate(moves);
            earlier.undone.clear();
            earlier.details.undo_spent = false;
        }
        earlier
    }

    /// Why the game is over, if it is.
    pub fn ending(&self) -> Option<Ending> {
        match (self.conclusion, &self.board) {
            (Some(Conclusion::Resigned(_)), _) => Some(Ending::Resigned),
            (Some(Conclusion::Agreed), _) => Some(Ending::Agreed),
            (None, Board::Peg(position)) => {
                self.setup.goal().map_or(position.ending(), |goal| position.ending_for(goal))
            }
            (None, Board::Checkers(line)) => line.ending(),
        }
    }

    /// Whether the game goes on, or how it ended.
    pub fn state(&self) -> Status {
        self.ending().map_or(Status::Playing, Status::Ended)
    }

    /// The word for its [`state`](Self::state) in JSON: `playing`, or the ending's stable name.
    pub fn status(&self) -> &'static str {
        self.state().name()
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.ending().is_some()
    }

    /// Who won, in an ended game of checkers.
    pub fn winner(&self) -> Option<Winner> {
        match self.conclusion {
            Some(Conclusion::Resigned(Side::Red)) => Some(Winner::Black),
            Some(Conclusion::Resigned(Side::Black)) => Some(Winner::Red),
            Some(Conclusion::Agreed) => Some(Winner::Draw),
            None => self.line()?.winner(),
        }
    }

    /// Whether the player has won: solved the board, reached its goal, or won as Red.
    pub fn is_won(&self) -> bool {
        self.ending() == Some(Ending::Solved) || self.winner() == Some(Winner::Red)
    }

    /// Whether the last peg stands in the centre of the 33 holes, in a game with no other goal.
    pub fn is_perfect(&self) -> bool {
        self.is_won() && matches!(self.board, Board::Peg(position) if position.is_perfect())
    }

    /// Whether the game waits for black, and the machine plays black.
    pub fn is_machines_turn(&self) -> bool {
        self.turn() == Some(Side::Black) && !self.is_between_friends() && !self.is_over()
    }

    /// The machine's move at this game's level or strength. There is none in peg solitaire, between two people, in an
    /// ended game, or once it is stopped.
    pub fn machine_move(&self, machine: &mut Machine, control: &Control) -> Option<Move> {
        let line = self.open_line()?;
        let chosen = match self.setup.opponent()? {
            Opponent::Level(level) => machine.choose(line, level, control),
            Opponent::Strength(strength) | Opponent::Adaptive(strength) => machine.choose_at(line, strength, control),
            Opponent::Friend => None,
        };
        if control.is_stopped() { None } else { chosen }
    }

    /// How many [sweeps](peg::sweeps) the jumps make; none in checkers.
    pub fn sweeps(&self) -> usize {
        if self.kind() == Kind::Peg { peg::sweeps(&self.moves).count() } else { 0 }
    }

    /// How many pieces are on the board.
    pub fn pieces_left(&self) -> usize {
        self.position().occupied().len()
    }

    /// How many pieces `side` has captured; none in peg solitaire.
    pub fn captured_by(&self, side: Side) -> usize {
        match (self.setup.start(), self.position()) {
            (Position::Checkers(start), Position::Checkers(now)) => start.pieces(!side).len() - now.pieces(!side).len(),
            _ => 0,
        }
    }

    /// Whether this is checkers from a position whose sides differ in number. Then the pieces left decide it, which
    /// elsewhere comes to the same as the captures.
    pub fn is_decided_by_pieces(&self) -> bool {
        matches!(self.setup.start(), Position::Checkers(start) if start.pieces(Side::Red).len() != start.pieces(Side::Black).len())
    }

    /// What decides the game for `side`: its captures, or [its pieces left](Self::is_decided_by_pieces).
    pub fn points_of(&self, side: Side) -> usize {
        match self.position() {
            Position::Checkers(now) if self.is_decided_by_pieces() => now.pieces(side).len(),
            _ => self.captured_by(side),
        }
    }

    /// The moves that can be played now, in the order of their names; none once the game has ended.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = if self.is_over() { Vec::new() } else { self.position().legal_moves() };
        let name = |square: Square| (square.file(), square.rank());
        moves.sort_by_key(|m| (name(m.from()), name(m.first_landing()), m.is_double(), name(m.to())));
        moves
    }

    /// The legal move that `path` names. A double capture may be named by its ends alone, where only one fits.
    pub fn resolve(&self, path: &Path) -> Result<Move, Refusal> {
        match &self.board {
            _ if self.is_over() => Err(Refusal::GameOver),
            Board::Peg(position) => position.resolve(path),
            Board::Checkers(line) => line.position().resolve(path),
        }
    }

    /// Plays a move at the time `now`, which is the start time for the first move and the end time for the last.
    pub fn play(&mut self, played: Move, now: Timestamp) -> Result<(), Refusal> {
        let legal = self.resolve(&played.into())?;
        // A move from another position may name the ends of a different move here.
        if legal != played {
            return Err(Refusal::BadPath);
        }
        self.follow_or_drop_redo(legal);
        self.advance(legal, now);
        Ok(())
    }

    /// Plays a [`Move`] or a [`Path`] without a clock, as a program does. The game is no longer ranked.
    ///
    /// ```
    /// use solitaire_core::{Game, Path, Refusal, peg};
    ///
    /// let mut game = Game::standard(peg::Level::Classic);
    /// game.push(game.legal_moves()[0])?;
    /// assert_eq!(game.push("d6-d4".parse::<Path>()?), Err(Refusal::Occupied));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn push(&mut self, path: impl Into<Path>) -> Result<Move, Refusal> {
        let played = self.replay(&path.into())?;
        self.follow_or_drop_redo(played);
        self.details.undo_spent = false;
        self.unrank();
        Ok(played)
    }

    /// Whether [`undo`](Self::undo) would work, and if not, why.
    pub fn check_undo(&self) -> Result<(), UndoError> {
        self.moves_kept_by_undo().map(|_| ())
    }

    /// Takes back the player's last move, with the machine's reply; or a resignation or an agreed draw. The start time
    /// and the duration stay.
    pub fn undo(&mut self) -> Result<(), UndoError> {
        let taken_back = self.truncate(self.moves_kept_by_undo()?);
        if self.is_practice() {
            self.undone.extend(taken_back.into_iter().rev());
        }
        self.details.undo_spent = true;
        Ok(())
    }

    /// Whether starting another game would lose moves of this one, played or waiting to be redone.
    pub fn is_under_way(&self) -> bool {
        !(self.is_over() || self.moves().is_empty() && self.undone.is_empty())
    }

    /// Whether [`redo`](Self::redo) would work, and if not, why.
    pub fn check_redo(&self) -> Result<(), UndoError> {
        if !self.is_practice() {
            Err(UndoError::PracticeOnly)
        } else if self.undone.is_empty() {
            Err(UndoError::NothingToRedo)
        } else {
            Ok(())
        }
    }

    /// Plays again what the last undo took back.
    pub fn redo(&mut self, now: Timestamp) -> Result<(), UndoError> {
        self.check_redo()?;
        while let Some(played) = self.undone.pop() {
            self.advance(played, now);
            if !self.is_machines_turn() {
                break;
            }
        }
        Ok(())
    }

    /// Gives up a game of checkers at the time `now`: for the player or, between two people, for the side to move.
    pub fn resign(&mut self, now: Timestamp) -> Result<(), ConcedeError> {
        self.conclude(Conclusion::Resigned(self.resigner()), now)
    }

    pub(crate) fn resigner(&self) -> Side {
        match self.turn() {
            Some(side) if self.is_between_friends() => side,
            _ => Side::Red,
        }
    }

    /// Ends a game between two people as a draw, at the time `now`.
    pub fn agree_draw(&mut self, now: Timestamp) -> Result<(), ConcedeError> {
        self.check_conceding()?;
        if !self.is_between_friends() {
            return Err(ConcedeError::AgainstMachine);
        }
        self.conclude(Conclusion::Agreed, now)
    }

    /// When the first move was played.
    pub fn started(&self) -> Option<Timestamp> {
        self.details.started
    }

    /// When the game ended: by its last move, a resignation or an agreed draw.
    pub fn ended(&self) -> Option<Timestamp> {
        self.details.ended
    }

    /// The time spent playing.
    pub fn duration(&self) -> Duration {
        Duration::from_millis(self.details.duration_ms)
    }

    /// Whether time before the board counts: from the first move to the last, except on the machine's turn.
    pub fn clock_runs(&self) -> bool {
        self.details.started.is_some() && !self.is_over() && !self.is_machines_turn()
    }

    /// Adds time that the player spent before the board, if the [clock runs](Self::clock_runs).
    pub fn spend(&mut self, time: Duration) {
        if self.clock_runs() {
            let millis = u64::try_from(time.as_millis()).unwrap_or(u64::MAX);
            self.details.duration_ms = self.details.duration_ms.saturating_add(millis);
        }
    }

    /// Whether the game may enter the records.
    pub fn is_ranked(&self) -> bool {
        self.details.ranked
    }

    /// Keeps the game out of the records, as a move that is not played live must.
    pub fn unrank(&mut self) {
        self.details.ranked = false;
    }

    /// Whether a review of `other` would be help in this game: it is this one, still ranked and in progress.
    pub fn forbids_review_of(&self, other: &Self) -> bool {
        let is_same_game = self.started().is_some() && self.started() == other.started();
        is_same_game && self.is_ranked() && !self.is_over() && !other.is_over()
    }

    /// Whether nothing has been done with the game: no move, even one taken back, and no turn to practice.
    pub fn is_untouched(&self) -> bool {
        self.started().is_none() && self.moves().is_empty() && !self.is_practice()
    }

    /// Whether the game is practice: unranked, with hints and unlimited undo and redo.
    pub fn is_practice(&self) -> bool {
        self.details.practice
    }

    /// Turns the game into practice, for good.
    pub fn make_practice(&mut self) {
        self.details.practice = true;
        self.unrank();
    }

    /// A new practice game that goes on from this one after `moves` moves, with a clock of its own.
    pub fn practice_from(&self, moves: usize) -> Self {
        let mut copy = self.at(moves);
        copy.undone.clear();
        copy.conclusion = None;
        copy.notes = Notes::default();
        let Details { player, second_player, .. } = copy.details;
        copy.details = Details { player, second_player, practice: true, ..Details::default() };
        copy
    }

    /// The number by which people know the move at `ply`, from 1. Checkers counts in pairs, as PDN does.
    pub fn move_number(&self, ply: usize) -> usize {
        match self.setup().start() {
            Position::Peg(_) => ply,
            Position::Checkers(start) => (ply + usize::from(start.turn() == Side::Black)).div_ceil(2),
        }
    }

    /// How many moves people count in it, which is the [number](Self::move_number) of the last.
    pub fn move_count(&self) -> usize {
        if self.moves().is_empty() { 0 } else { self.move_number(self.moves().len()) }
    }

    /// A copy in which either side moves, with unlimited undo: after so many `moves`, with `line` ready to be redone.
    pub fn analysis_board(&self, moves: usize, line: &[Move], now: Timestamp) -> Self {
        let setup = match self.setup().start() {
            Position::Checkers(start) => Setup::against(Opponent::Friend, start),
            Position::Peg(_) => self.setup(),
        };
        let mut board = Self::new(setup, self.player().clone());
        board.make_practice();
        for &next in self.moves().iter().take(moves).chain(line) {
            if board.play(next, now).is_err() {
                break;
            }
        }
        while board.moves().len() > moves && board.undo().is_ok() {}
        board
    }

    /// Whether `other` is this same game with the same moves, whatever its name and clock say.
    pub fn is_same_play(&self, other: &Self) -> bool {
        let identity = |game: &Self| (game.setup, game.details.started, game.details.serial, game.details.practice);
        identity(self) == identity(other) && self.moves == other.moves && self.conclusion == other.conclusion
    }

    /// Whether `other` is this same game, in any state: it was begun at the same moment, from the same set-up.
    pub fn is_same_game(&self, other: &Self) -> bool {
        let identity = |game: &Self| (game.setup, game.details.started, game.details.serial);
        self.started().is_some() && identity(self) == identity(other)
    }

    /// Whether `later` is this same game with all of its moves, so that nothing is lost by going on from there.
    pub fn leads_to(&self, later: &Self) -> bool {
        self.is_same_game(later)
            && later.moves.starts_with(&self.moves)
            && (!self.is_over() || self.is_same_play(later))
            && (!self.is_practice() || later.is_practice())
    }

    /// Whether `ending` is an ended state of this same game that supersedes this state. It does if this one is
    /// unfinished, or was resigned or drawn after that ending with no move of its own.
    pub fn is_outranked_by(&self, ending: &Self) -> bool {
        if !ending.is_over() || !self.is_same_game(ending) || self.is_same_play(ending) {
            return false;
        }
        let can_reopen = |game: &Self| game.is_practice() || game.setup.has_free_undo();
        if can_reopen(self) {
            // Where an ending can be undone, only the clock tells which state is the later one.
            return !self.is_over() && can_reopen(ending) && self.duration() < ending.duration();
        }
        let adds_nothing = ending.moves.starts_with(&self.moves) && ending.ended() <= self.ended();
        !self.is_over() || adds_nothing && !ending.is_practice()
    }

    /// Takes the clock of `other` if that is this same game, unfinished, and has run for longer.
    pub fn catch_up_with(&mut self, other: &Self) {
        if self.is_same_game(other) && !other.is_over() {
            self.details.duration_ms = self.details.duration_ms.max(other.details.duration_ms);
        }
    }

    /// Plays a move that was read from a file. This is how unchecked data becomes a game.
    pub(crate) fn replay(&mut self, path: &Path) -> Result<Move, Refusal> {
        self.resolve(path).inspect(|&played| self.append(played))
    }

    /// Plays a move that has been [resolved](Self::resolve), and leaves the times alone.
    pub(crate) fn append(&mut self, played: Move) {
        self.board.advance(played);
        self.moves.push(played);
        self.details.resignation_offer.lapse();
    }

    /// Sets the moves that redo plays, as a file has them, and says whether they are legal and the game may have any.
    pub(crate) fn set_moves_to_redo(&mut self, paths: &[Path]) -> bool {
        if paths.is_empty() {
            return true;
        }
        let mut redone = self.clone();
        if !self.is_practice() || paths.iter().any(|path| redone.replay(path).is_err()) {
            return false;
        }
        self.undone = redone.moves.split_off(self.moves.len());
        self.undone.reverse();
        true
    }

    /// The moves to redo stay only if `played` is the first of them.
    fn follow_or_drop_redo(&mut self, played: Move) {
        if self.undone.pop() != Some(played) {
            self.undone.clear();
        }
    }

    /// Plays a move that is known to be legal.
    fn advance(&mut self, played: Move, now: Timestamp) {
        self.append(played);
        self.stamp(now);
    }

    /// Takes back all but the first `moves` moves, and returns those taken back.
    fn truncate(&mut self, moves: usize) -> Vec<Move> {
        let taken_back = self.moves.split_off(moves);
        self.board = Board::new(self.setup.start());
        for &played in &self.moves {
            self.board.advance(played);
        }
        if !taken_back.is_empty() {
            self.details.resignation_offer.lapse();
        }
        self.conclusion = None;
        self.details.ended = None;
        self.notes.annotations.retain(|&after, _| after <= moves);
        self.notes.variations.retain(|&before, _| before < moves);
        taken_back
    }

    /// The [`line`](Self::line) of a game of checkers that goes on.
    pub(super) fn open_line(&self) -> Option<&Line> {
        if self.is_over() { None } else { self.line() }
    }

    pub(super) fn is_between_friends(&self) -> bool {
        self.setup.opponent() == Some(Opponent::Friend)
    }

    /// The side to move, in checkers.
    pub fn turn(&self) -> Option<Side> {
        self.line().map(|line| line.position().turn())
    }

    fn moves_kept_by_undo(&self) -> Result<usize, UndoError> {
        let taken_back = match self.turn() {
            _ if self.conclusion.is_some() => 0,
            Some(Side::Red) if !self.is_between_friends() => 2,
            _ => 1,
        };
        let kept = self.moves().len().checked_sub(taken_back).ok_or(UndoError::NoMove);
        if self.is_practice() || self.setup.has_free_undo() || self.is_between_friends() && !self.is_over() {
            kept
        } else if self.kind() == Kind::Checkers && !self.is_between_friends() {
            Err(UndoError::PracticeOnly)
        } else if self.is_over() {
            Err(UndoError::GameOver)
        } else if self.details.undo_spent {
            Err(UndoError::AlreadyUndone)
        } else {
            kept
        }
    }

    pub(super) fn check_conceding(&self) -> Result<(), ConcedeError> {
        if self.kind() == Kind::Peg {
            Err(ConcedeError::NoOpponent)
        } else if self.is_over() {
            Err(ConcedeError::GameOver)
        } else {
            Ok(())
        }
    }

    pub(super) fn conclude(&mut self, conclusion: Conclusion, now: Timestamp) -> Result<(), ConcedeError> {
        self.check_conceding()?;
        self.conclusion = Some(conclusion);
        self.undone.clear();
        self.stamp(now);
        Ok(())
    }

    /// Notes that the game went on at the time `now`, which may be its start or its end.
    fn stamp(&mut self, now: Timestamp) {
        // Whole seconds, so that a time survives being written as text.
        let second = now.with_nanosecond(0);
        self.details.undo_spent = false;
        if self.details.started.is_none() {
            self.details.started = second;
            self.details.serial = now.nanosecond();
        }
        self.details.ended = if self.is_over() { second } else { None };
    }
}
