//! Moves: the player's, cell by cell, and the machine's.

use solitaire_assets::Sound;
use solitaire_core::checkers::{Machine, Side};
use solitaire_core::{Entry, Game, Lesson, Move, Piece, Refusal, Square, Squares, UndoError};

use super::{EndingStage, Help, Model, Remark, time};
use crate::workers::Job;

impl Model {
    /// Whether the player could pick up what stands on `cell`.
    pub fn is_own_piece(&self, cell: Square) -> bool {
        matches!(
            self.game().position().piece_at(cell),
            Some(Piece::Peg | Piece::Man(Side::Red) | Piece::King(Side::Red))
        )
    }

    /// The pieces among which the player has to choose a capture.
    pub fn compulsory_capturers(&self) -> Squares {
        if self.awaits_player() { self.game().compulsory_capturers() } else { Squares::default() }
    }

    /// The rule that the player is meeting for the first time. Their next hop counts it as learnt.
    pub fn lesson(&self) -> Option<Lesson> {
        let is_new = |lesson: &Lesson| self.awaits_player() && !self.settings.has_learnt(*lesson);
        self.game().lessons(self.entry).into_iter().find(is_new)
    }

    pub fn awaits_player(&self) -> bool {
        !self.game().is_over() && !self.game().is_machines_turn()
    }

    pub fn is_between_jumps(&self) -> bool {
        self.entry.is_some_and(|entry| entry.landing().is_some())
    }

    pub(super) fn choose_cell(&mut self, cell: Square) {
        if !self.is_at_board() || self.game().is_over() {
            return;
        }
        self.focus = None;
        match self.entry {
            Some(entry) if entry.from() == cell => self.entry = None,
            _ if self.is_own_piece(cell) && !self.is_between_jumps() => self.select(cell),
            _ if self.game().is_machines_turn() => {}
            Some(entry) => self.send(entry, cell),
            None if !self.game().position().cells().contains(cell) => self.refuse(Refusal::OffBoard, cell),
            None if self.game().position().occupied().contains(cell) => self.refuse(Refusal::NotYours, cell),
            None => self.refuse(Refusal::NoPiece, cell),
        }
    }

    pub(super) fn drop_on(&mut self, cell: Square) {
        if let Some(entry) = self.entry.filter(|_| self.is_at_board() && self.awaits_player()) {
            self.send(entry, cell);
        }
    }

    pub(super) fn undo_or_redo(&mut self, change: impl FnOnce(&mut Game) -> Result<(), UndoError>) {
        if !self.is_at_board() {
            return;
        }
        let mut game = self.game().clone();
        match change(&mut game) {
            Ok(()) => self.put(game),
            Err(reason) => {
                self.remark = Some(Remark::CannotUndo(reason));
                self.sounds.push(Sound::Refusal);
            }
        }
    }

    /// Makes `game` the one in progress of its kind, with nothing left over from the position before.
    pub(super) fn put(&mut self, game: Game) {
        let kind = game.kind();
        if kind == self.settings.game {
            self.leave_position();
        }
        self.endings[kind as usize] = EndingStage::NotStored;
        self.games[kind as usize] = game;
        self.save(kind);
    }

    pub(super) fn leave_position(&mut self) {
        (self.entry, self.reply, self.help) = (None, None, Help::default());
    }

    /// Sets the machine thinking on its turn, and plays its move once `may_move`.
    pub(super) fn attend_to_machine(&mut self, may_move: bool) {
        let game = self.game();
        if self.viewer.is_some() || !game.is_machines_turn() {
            self.reply = None;
        } else if self.reply.is_none() {
            let (game, seed) = (game.clone(), self.next_seed());
            self.reply =
                Some(Job::spawn(&self.wake, move |control| game.machine_move(&mut Machine::new(seed), control)));
        } else if may_move && let Some(Some(reply)) = Job::finish(&mut self.reply) {
            // A piece that was picked while the machine thought stays in hand, if it can move.
            let selection = self.entry;
            self.remark = None;
            self.play(reply);
            self.entry = selection.filter(|entry| !entry.moves(self.game()).is_empty());
        }
    }

    /// Seeds are only ever fed to a generator, so counting is enough.
    pub(super) fn next_seed(&mut self) -> u64 {
        self.seed = self.seed.wrapping_add(1);
        self.seed
    }

    fn select(&mut self, cell: Square) {
        let entry = Entry::new(cell);
        self.entry = Some(entry);
        self.sounds.push(Sound::Pick);
        if self.awaits_player() && entry.moves(self.game()).is_empty() {
            let capturers = self.compulsory_capturers();
            let must_capture = Remark::Refused(Refusal::MustCapture(capturers), cell);
            self.remark = Some(if capturers.is_empty() { Remark::Stuck } else { must_capture });
        }
    }

    fn send(&mut self, mut entry: Entry, cell: Square) {
        let lesson = self.lesson();
        match entry.extend(self.game(), cell) {
            Ok(Some(played)) => self.play(played),
            Ok(None) => self.entry = Some(entry),
            Err(refusal) => {
                // The piece stays in hand where its move is begun, or only wants its first landing.
                self.entry.take_if(|entry| entry.landing().is_none() && !matches!(refusal, Refusal::Ambiguous(_)));
                return self.refuse(refusal, cell);
            }
        }
        if let Some(lesson) = lesson {
            self.settings.learn(lesson);
            self.save_settings();
        }
    }

    fn play(&mut self, played: Move) {
        let mut game = self.game().clone();
        match game.play(played, time::wall_clock()) {
            Ok(()) => self.put(game),
            Err(refusal) => self.refuse(refusal, played.to()),
        }
    }

    fn refuse(&mut self, refusal: Refusal, cell: Square) {
        self.remark = Some(Remark::Refused(refusal, cell));
        self.sounds.push(Sound::Refusal);
    }
}
