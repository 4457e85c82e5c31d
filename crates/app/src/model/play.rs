//! Playing: the player's moves cell by cell, the machine's, and replacing the game in progress.

use solitaire_assets::Sound;
use solitaire_core::checkers::Side;
use solitaire_core::{
    ConcedeError, Entry, Game, Kind, Lesson, Move, Piece, Refusal, Square, Squares, Timestamp, UndoError, coach,
};

use super::{Dialog, Help, Mode, Model, Phase, Puzzle, Question, Remark, Study, TaskHandle};

impl Model {
    /// Whether the player could pick up what stands on `cell`. While the machine thinks, that is still Red's.
    pub(crate) fn is_own_piece(&self, cell: Square) -> bool {
        let game = self.shown();
        let own = game.line().filter(|_| !game.is_machines_turn()).map_or(Side::Red, |line| line.position().turn());
        match game.position().piece_at(cell) {
            Some(Piece::Man(side) | Piece::King(side)) => side == own,
            piece => piece.is_some(),
        }
    }

    /// The pieces among which the player has to choose a capture.
    pub(crate) fn compulsory_capturers(&self) -> Squares {
        if self.awaits_player() { self.shown().compulsory_capturers() } else { Squares::default() }
    }

    /// The rule that the player is meeting for the first time. Their next hop counts it as learnt.
    pub(crate) fn lesson(&self) -> Option<Lesson> {
        // The lessons speak to Red, of Black.
        let is_taught = self.shows_live_game() && self.game().second_player().is_none();
        let is_new = |lesson: &Lesson| is_taught && self.awaits_player() && !self.settings().has_learnt(*lesson);
        self.game().lessons(self.entry).into_iter().find(is_new)
    }

    pub(crate) fn awaits_player(&self) -> bool {
        !self.shown().is_over() && !self.shown().is_machines_turn()
    }

    pub(crate) fn is_between_jumps(&self) -> bool {
        self.entry.is_some_and(|entry| entry.landing().is_some())
    }

    /// Whether pieces can be moved: in the game in progress, on the analysis board, or in an exercise that asks.
    pub(crate) fn takes_moves(&self) -> bool {
        let is_asked = self.mode.exercise().is_some_and(|exercise| exercise.phase == Phase::Asking);
        self.dialog.is_none() && (self.shows_live_game() || self.branch().is_some() || is_asked)
    }

    pub(super) fn choose_cell(&mut self, cell: Square) {
        if self.mode.viewer().is_some()
            && self.dialog.is_none()
            && self.branch().is_none()
            && self.shown().position().occupied().contains(cell)
        {
            self.study(Study::Analyse);
        }
        if self.dialog.is_none() && self.mode.exercise().is_some_and(|exercise| exercise.phase == Phase::Refuted) {
            return self.undo_in_exercise();
        }
        if !self.takes_moves() || self.shown().is_over() {
            return;
        }
        self.focus = None;
        // A peg that is still in hand only takes its own jumps. Any other choice starts afresh, even that of itself.
        if std::mem::take(&mut self.is_chained) {
            self.entry = self.entry.filter(|entry| entry.targets(self.shown()).contains(cell));
        }
        match self.entry {
            Some(entry) if entry.from() == cell => self.entry = None,
            _ if self.is_own_piece(cell) && !self.is_between_jumps() => self.select(cell),
            _ if self.shown().is_machines_turn() => {}
            Some(entry) => self.send(entry, cell),
            None if !self.shown().position().cells().contains(cell) => self.refuse(Refusal::OffBoard, cell),
            None if self.shown().position().occupied().contains(cell) => self.refuse(Refusal::NotYours, cell),
            None => {
                let arriving = self.shown().legal_moves().into_iter().filter(|legal| legal.path().any(|at| at == cell));
                self.remark = Some(Remark::Reach(cell, arriving.map(Move::from).collect()));
            }
        }
    }

    pub(super) fn drop_on(&mut self, cell: Square) {
        if let Some(entry) = self.entry.filter(|_| self.takes_moves() && self.awaits_player()) {
            self.send(entry, cell);
        }
    }

    pub(super) fn undo_or_redo(&mut self, change: impl FnOnce(&mut Game) -> Result<(), UndoError>) {
        if self.branch().is_some() && self.dialog.is_none() {
            return self.step_branch(|game| _ = change(game));
        } else if !self.is_at_board() {
            return;
        }
        if self.session.change(change).is_ok() {
            self.forget_position();
        }
    }

    pub(super) fn show(&mut self, kind: Kind) {
        self.close_dialog();
        if !self.shows_live_game() || kind != self.game().kind() {
            self.clear_board();
        }
        if kind != self.game().kind() {
            self.cursor = None;
            self.session.show(kind);
        }
    }

    /// Drops all that belongs to what the board shows, before it shows something else.
    pub(super) fn clear_board(&mut self) {
        self.close_dialog();
        self.drop_passing_banners();
        self.leave_position();
        self.mode = Mode::Live;
    }

    /// Proposes a fresh game, unless one of its level or opponent is in progress. From practice, this is the way back.
    pub(super) fn choose_game(&mut self, game: Game) {
        if self.game().setup().is_like(game.setup()) && !self.game().is_over() && !self.game().is_practice() {
            self.show(game.kind());
        } else {
            self.propose(game);
        }
    }

    /// Ends the game of checkers in progress, and turns to it.
    pub(super) fn concede(&mut self, end: fn(&mut Game, Timestamp) -> Result<(), ConcedeError>) {
        self.show(Kind::Checkers);
        if self.session.change(|game| end(game, self.timing.date)).is_ok() {
            self.forget_position();
        }
    }

    pub(super) fn start_puzzle(&mut self, puzzle: Puzzle) {
        // Seeds are only ever fed to a generator, so counting is enough.
        self.options.seed = self.options.seed.wrapping_add(1);
        let setup = match puzzle {
            Puzzle::Daily => Ok(coach::daily_puzzle(self.today())),
            Puzzle::Board(size) => Ok(coach::board_puzzle(self.options.seed, size)),
            Puzzle::Random { pegs } => coach::puzzle(self.options.seed, pegs),
        };
        if let Ok(setup) = setup {
            self.propose(Game::new(setup, self.settings().player.clone()));
        }
    }

    /// Begins `game`, after asking if that would lose moves.
    pub(super) fn propose(&mut self, game: Game) {
        if self.session.game_of(game.kind()).is_under_way() {
            self.open(Dialog::Confirm(Question::Replace(Box::new(game))));
        } else {
            self.begin(game);
        }
    }

    pub(super) fn begin(&mut self, game: Game) {
        self.show(game.kind());
        self.drop_passing_banners();
        self.session.begin(game);
        self.forget_position();
    }

    /// The game has changed, and nothing is left over from the position before.
    pub(super) fn forget_position(&mut self) {
        self.leave_position();
        self.announced[self.game().kind() as usize] = false;
    }

    pub(super) fn leave_position(&mut self) {
        (self.entry, self.reply, self.help) = (None, None, Help::default());
    }

    /// Sets the machine thinking on its turn, and plays its move once `may_move`.
    pub(super) fn attend_to_machine(&mut self, may_move: bool) {
        if !self.shows_live_game() || !self.game().is_machines_turn() || matches!(self.remark, Some(Remark::Failed(_)))
        {
            self.reply = None;
        } else if self.reply.is_none() {
            self.reply = self.session.machines_task().map(|task| (task.clone(), Some(self.host.think(task))));
        } else if may_move
            && let Some((task, search)) = &mut self.reply
            && let Some(answer) = TaskHandle::finish(search)
        {
            let played = answer.and_then(|answer| self.session.play_answer(task, answer, self.timing.date));
            // A piece that was picked while the machine thought stays in hand, if it can move.
            let selection = self.entry.filter(|entry| !entry.moves(self.game()).is_empty());
            self.forget_position();
            (self.entry, self.remark) = (selection, played.err().map(Remark::Failed));
        }
    }

    fn select(&mut self, cell: Square) {
        let entry = Entry::new(cell);
        self.entry = Some(entry);
        self.sounds.push(Sound::Pick);
        if self.awaits_player() && entry.moves(self.shown()).is_empty() {
            let capturers = self.compulsory_capturers();
            let must_capture = Remark::Refused(Refusal::MustCapture(capturers), cell);
            self.remark = Some(if capturers.is_empty() { Remark::Stuck } else { must_capture });
        }
    }

    fn send(&mut self, mut entry: Entry, cell: Square) {
        let lesson = self.lesson();
        match entry.extend(self.shown(), cell) {
            Ok(Some(played)) => self.play(played),
            Ok(None) => self.entry = Some(entry),
            Err(refusal) => {
                // The piece stays in hand where its move is begun, or only wants its first landing.
                self.entry.take_if(|entry| entry.landing().is_none() && !matches!(refusal, Refusal::Ambiguous(_)));
                return self.refuse(refusal, cell);
            }
        }
        if let Some(lesson) = lesson {
            self.session.choose(|settings| settings.learn(lesson));
        }
    }

    fn play(&mut self, played: Move) {
        if self.mode.viewer().is_some() {
            return self.play_in_branch(played);
        } else if self.mode.exercise().is_some() {
            return self.play_in_exercise(played);
        }
        match self.session.play(played, self.timing.date) {
            Ok(()) => self.forget_position(),
            Err(refusal) => return self.refuse(refusal, played.to()),
        }
        self.keep_in_hand(played.to());
    }

    /// The peg that has landed on `cell` stays selected while it can jump.
    pub(super) fn keep_in_hand(&mut self, cell: Square) {
        let can_jump = |entry: &Entry| self.shown().kind() == Kind::Peg && !entry.moves(self.shown()).is_empty();
        self.entry = Some(Entry::new(cell)).filter(can_jump);
        self.is_chained = self.entry.is_some();
    }

    fn refuse(&mut self, refusal: Refusal, cell: Square) {
        self.remark = Some(Remark::Refused(refusal, cell));
        self.sounds.push(Sound::Refusal);
    }
}
