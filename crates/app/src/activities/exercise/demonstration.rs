//! A step of the peg course that plays itself, jump by jump, for the player to watch.

use std::time::Duration;

use solitaire_assets::{Message, msg};
use solitaire_core::coach::{Guide, Step};
use solitaire_core::{Game, Kind, Move};
use web_time::Instant;

use super::blocks::Blocks;
use crate::board::{Board, Mark};
use crate::context::Context;

/// How long the first position stands, so that the block and its spare peg can be found.
const FIRST_PAUSE: Duration = Duration::from_millis(2600);
/// How long each later jump is pointed at before it is played.
const PAUSE: Duration = Duration::from_millis(1300);
/// How long the result stands.
const LAST_PAUSE: Duration = Duration::from_millis(2200);

pub struct Demonstration {
    step: &'static Step,
    game: Game,
    /// The jump that is pointed at; `None` after the last.
    next: Option<Move>,
    /// When the board goes on. It is set once the pegs stand still.
    due: Option<Instant>,
}

impl Demonstration {
    /// Whether a step shows enough to have one. In the others the player is to find the way.
    pub fn is_offered(step: &Step) -> bool {
        step.start().kind() == Kind::Peg && step.guide >= Guide::Spare
    }

    /// The demonstration of `step`, on a copy of its game before the first jump.
    pub fn new(step: &'static Step, game: Game) -> Self {
        Self { step, next: step.right_moves(&game).first().copied(), game, due: None }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Plays the next jump if it is due, and says whether there is still something to watch.
    pub fn update(&mut self, cx: &mut Context) -> bool {
        if cx.still_since.is_none() {
            return true;
        }
        let pause = match self.next {
            Some(_) if self.game.moves().is_empty() => FIRST_PAUSE,
            Some(_) => PAUSE,
            None => LAST_PAUSE,
        };
        if cx.now.instant < *self.due.get_or_insert(cx.now.instant + pause) {
            return true;
        }
        let Some(jump) = self.next else { return false };
        self.game.play(jump, cx.now.date).ok();
        self.next = self.step.right_moves(&self.game).first().copied();
        self.due = None;
        cx.still_since = None;
        true
    }

    /// The pause that was running begins anew with the next update.
    pub fn pause(&mut self) {
        self.due = None;
    }

    pub fn next_update(&self) -> Option<Instant> {
        self.due
    }

    pub fn board(&self) -> Board<'_> {
        let mut marks = self.blocks().map(|blocks| blocks.marks(&self.game)).unwrap_or_default();
        marks.extend(self.next.map(Mark::Arrow));
        Board { marks, ..Board::of(&self.game) }
    }

    /// What the jump that is pointed at does, or what has come of them all.
    pub fn sentence(&self) -> Message {
        let block = self.blocks().map(|blocks| blocks.current).filter(|block| !block.spare.is_empty());
        let Some(jump) = self.next else {
            return if block.is_some() { msg!("watch-cleared") } else { msg!("watch-one-left") };
        };
        let Some(block) = block else { return msg!("watch-jump") };
        let is_spare = block.find_spare(&self.game) == Some(jump.from());
        match (is_spare, block.spare.contains(jump.to())) {
            (true, false) => msg!("watch-spare-leaves"),
            (true, true) => msg!("watch-spare-returns"),
            (false, true) => msg!("watch-spare-replaced"),
            (false, false) => msg!("watch-block-peg"),
        }
    }

    /// The last outline stays after the last jump, to show that it is empty.
    fn blocks(&self) -> Option<Blocks> {
        Blocks::of(self.step, self.game.moves().len() - usize::from(self.next.is_none()))
    }
}
