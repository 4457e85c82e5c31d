//! Moving the pieces of a game that is being viewed: the analysis board, a review's lines, and its quiz.

use solitaire_assets::Sound;
use solitaire_core::coach::Judged;
use solitaire_core::{Game, Move};

use super::{Model, Remark, Study, TaskHandle, Thinking, Transport, Viewer};
use crate::session::Findings;

/// A position is searched with each of these numbers of nodes in turn, so that the answer deepens as the player looks.
const PASSES: [u64; 5] = [30_000, 150_000, 600_000, 2_500_000, 10_000_000];

/// A copy of the viewed game in which either side moves, with unlimited undo and redo.
pub struct Branch {
    pub game: Game,
    pub findings: Findings,
    pub quiz: Option<Quiz>,
    passes: usize,
    search: Option<Thinking>,
}

pub struct Quiz {
    /// Which of the player's mistakes it asks about, from 0.
    pub index: usize,
    pub mistake: Judged,
    /// The better move once it is on the board, and whether the player found it.
    pub answer: Option<(Move, bool)>,
    /// A move that waits for the findings to judge it.
    attempt: Option<Move>,
}

impl Branch {
    /// After so many `moves`, with `line` waiting to be stepped through.
    fn new(viewed: &Game, moves: usize, line: &[Move]) -> Self {
        let game = viewed.analysis_board(moves, line, viewed.ended().unwrap_or_default());
        Self { game, findings: Findings::None, quiz: None, passes: 0, search: None }
    }

    /// The move that stepping forward would play.
    pub fn next_move(&self) -> Option<Move> {
        let mut ahead = self.game.clone();
        ahead.redo(Default::default()).ok().and_then(|()| ahead.moves().last().copied())
    }

    /// Whether `attempt` answers the quiz; `None` until that is known.
    fn accepts(&self, mistake: &Judged, attempt: Move) -> Option<bool> {
        // The first pass is too shallow to judge by.
        let findings = if self.passes > 1 { &self.findings } else { &Findings::None };
        findings.accept(attempt, mistake)
    }
}

impl Model {
    pub(crate) fn branch(&self) -> Option<&Branch> {
        self.mode.viewer()?.branch.as_ref()
    }

    /// Whether there is a viewer to steer, which there is not while its quiz waits for a move.
    pub(crate) fn steps_through_moves(&self) -> bool {
        let quiz = self.branch().and_then(|branch| branch.quiz.as_ref());
        self.mode.viewer().is_some() && quiz.is_none_or(|quiz| quiz.answer.is_some())
    }

    pub(super) fn study(&mut self, study: Study) {
        if self.views_ranked_game() {
            return self.remark = Some(Remark::StillRanked);
        }
        let Some(viewer) = self.mode.viewer_mut() else { return };
        let (all, count) = (viewer.game.moves(), viewer.shown().moves().len().min(viewer.game.moves().len()));
        let branch = match (study, viewer.explanation()) {
            (Study::Analyse, _) => Some(Branch::new(&viewer.game, count, &all[count..])),
            (Study::BetterLine, Some(fault)) => Some(Branch::new(&viewer.game, count, &fault.line)),
            (Study::Punishment, Some(fault)) => Some(Branch::new(&viewer.game, count, &fault.punishment)),
            (Study::Quiz, _) => next_question(viewer),
            (Study::ShowAnswer, _) => return self.answer_quiz(None),
            _ => None,
        };
        viewer.pause();
        viewer.cancel_review();
        (viewer.branch, self.entry, self.focus) = (branch, None, None);
        if matches!(study, Study::BetterLine | Study::Punishment) {
            self.steer_branch(Transport::Next);
        }
    }

    /// Says whether there was one to leave.
    pub(super) fn leave_branch(&mut self) -> bool {
        let left = self.mode.viewer_mut().and_then(|viewer| viewer.branch.take());
        left.inspect(|_| self.entry = None).is_some()
    }

    pub(super) fn play_in_branch(&mut self, played: Move) {
        let date = self.timing.date;
        match self.branch_mut().and_then(|branch| branch.quiz.as_mut()).filter(|quiz| quiz.answer.is_none()) {
            Some(quiz) => (quiz.attempt, self.entry) = (Some(played), None),
            None => self.step_branch(|game| _ = game.play(played, date)),
        }
    }

    pub(super) fn steer_branch(&mut self, transport: Transport) {
        let date = self.timing.date;
        self.step_branch(|game| match transport {
            Transport::First => while game.undo().is_ok() {},
            Transport::Last => while game.redo(date).is_ok() {},
            Transport::Previous => _ = game.undo(),
            _ => _ = game.redo(date),
        });
    }

    /// Changes the branch's position, unless a quiz waits for its answer there.
    pub(super) fn step_branch(&mut self, change: impl FnOnce(&mut Game)) {
        if self.steps_through_moves()
            && let Some(branch) = self.branch_mut()
        {
            change(&mut branch.game);
            (branch.findings, branch.passes, branch.search) = (Findings::None, 0, None);
            self.entry = None;
        }
    }

    pub(super) fn attend_to_branch(&mut self) {
        let Some(branch) = self.mode.viewer_mut().and_then(|viewer| viewer.branch.as_mut()) else { return };
        match TaskHandle::finish(&mut branch.search) {
            Some(Ok(answer)) => {
                branch.findings = answer.into();
                branch.passes = if let Findings::Lines(_) = branch.findings { branch.passes + 1 } else { PASSES.len() };
            }
            Some(Err(failure)) => (self.remark, branch.passes) = (Some(Remark::Failed(failure)), PASSES.len()),
            _ => {}
        }
        let (live, position) = (self.session.game_of(branch.game.kind()), branch.game.position());
        if branch.passes == 0 && live.forbids_advice_on(position) {
            // Another game's moves can be steered to the ranked one's position.
            (self.remark, branch.passes) = (Some(Remark::StillRanked), PASSES.len());
        }
        if let Some(&nodes) = PASSES.get(branch.passes).filter(|_| branch.search.is_none() && !branch.game.is_over()) {
            branch.search = Some(self.host.think(Findings::task(&branch.game, nodes)));
        }
        let judged =
            branch.quiz.as_ref().and_then(|quiz| Some((quiz.attempt?, branch.accepts(&quiz.mistake, quiz.attempt?)?)));
        match judged {
            Some((attempt, true)) => self.answer_quiz(Some(attempt)),
            Some((attempt, false)) => {
                branch.quiz.iter_mut().for_each(|quiz| quiz.attempt = None);
                self.remark = Some(Remark::NoBetter(attempt));
                self.sounds.push(Sound::Refusal);
            }
            None => {}
        }
    }

    /// Plays the better move that the player has found, or else the review's.
    fn answer_quiz(&mut self, found: Option<Move>) {
        let quiz = self.branch_mut().and_then(|branch| branch.quiz.as_mut()).filter(|quiz| quiz.answer.is_none());
        if let Some((better, quiz)) = quiz.and_then(|quiz| Some((found.or(quiz.mistake.better)?, quiz))) {
            (quiz.answer, quiz.attempt) = (Some((better, found.is_some())), None);
            self.play_in_branch(better);
        }
    }

    fn branch_mut(&mut self) -> Option<&mut Branch> {
        self.mode.viewer_mut()?.branch.as_mut()
    }
}

/// The quiz on the next mistake, to which the viewer turns too. After the last there is none.
fn next_question(viewer: &mut Viewer) -> Option<Branch> {
    let index = viewer.branch.as_ref().and_then(|branch| branch.quiz.as_ref()).map_or(0, |quiz| quiz.index + 1);
    let (ply, &mistake) = viewer.own_faults().nth(index)?;
    viewer.go_to(ply);
    let quiz = Some(Quiz { index, mistake, answer: None, attempt: None });
    Some(Branch { quiz, ..Branch::new(&viewer.game, ply - 1, &[]) })
}
