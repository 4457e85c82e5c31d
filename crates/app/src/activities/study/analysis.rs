//! The analysis board: a copy of a game in which either side moves and each new move makes a branch.

use serde::{Deserialize, Serialize};
use solitaire_assets::sentences::{self, prose};
use solitaire_assets::{Message, Sprite, Translator, coaching, msg, tr};
use solitaire_core::coach::{Fault, Rating};
use solitaire_core::tree::{MoveTree, Place, TreeError};
use solitaire_core::{Game, Move};

use super::evaluation::{Evaluation, Evaluator};
use super::kept_tree::KeptTree;
use super::{best_moves, tree_view};
use crate::activities::hints::describe_ratings;
use crate::activities::selection::{Selection, turn, turn_prompt};
use crate::board::{Board, Mark};
use crate::context::Context;
use crate::intent::{Command, Intent, Page, ScreenIntent, TextField};
use crate::question::Question;
use crate::screen::{Activity, BoardInput, Controls, Restorable, SavedGame, Screen, Transition};
use crate::session::is_at_or_ahead;
use crate::view::theme::*;
use crate::view::widgets::{button_row, even_row, paragraph, text, tight_button_row};
use crate::view::{Element, Look, Panel, PhonePanel, Status, Tone, Ui};

/// What the player can ask of the analysis board, besides moves.
#[derive(Clone, Debug, PartialEq)]
pub enum AnalysisIntent {
    /// Takes every move back.
    First,
    /// Takes a move back.
    Previous,
    /// Plays the next move of the line.
    Next,
    /// Plays the line to its end.
    Last,
    /// Goes to a move in the list.
    GoTo(Place),
    /// Goes to the move that is listed so many below this one, among those of the position before it.
    SwitchBranch(isize),
    /// Swaps the current branch with the line that it leaves.
    Promote,
    /// Deletes the current move with all that follows from it, after a question if that is more than a bare move.
    Delete,
    /// The same, once the player has confirmed it.
    DeleteConfirmed,
}

impl ScreenIntent for AnalysisIntent {}

/// The activity of trying moves.
pub struct AnalysisBoard {
    tree: MoveTree,
    /// Where the player's changes to the tree are kept, if they are.
    kept: Option<KeptTree>,
    /// The current comment as it is being typed. The tree has it without the blanks that are not needed.
    comment: String,
    selection: Selection,
    evaluator: Evaluator,
    /// The live game as it stood at the last check of whether evaluating this position would be help in it.
    checked_against: Option<Game>,
    /// The marked move whose line it shows, and why the review has marked it.
    mistake: Option<(Move, Fault)>,
}

impl AnalysisBoard {
    /// A board whose changes are not kept. It shows `game` after so many `moves`, with `line` waiting to be stepped
    /// through.
    pub(super) fn new(game: &Game, moves: usize, line: &[Move], cx: &Context) -> Self {
        let mut board = Self::on(MoveTree::new(&game.analysis_board(moves, &[], cx.now.date)), None);
        board.follow(game.moves().iter().take(moves).chain(line), moves);
        board
    }

    /// The same with the whole game and its variations, and with all that the player has added to them before.
    pub(crate) fn open(game: &Game, moves: usize, line: &[Move], cx: &Context) -> Self {
        let mut kept = KeptTree::of(game);
        let tree = kept.load_if_changed(game, cx).unwrap_or_else(|| MoveTree::new(game));
        let mut board = Self::on(tree, Some(kept));
        board.follow(game.moves().iter().take(moves).chain(line), moves);
        board
    }

    fn on(tree: MoveTree, kept: Option<KeptTree>) -> Self {
        Self {
            comment: tree.comment().to_owned(),
            tree,
            kept,
            selection: Selection::default(),
            evaluator: Evaluator::default(),
            checked_against: None,
            mistake: None,
        }
    }

    /// Makes a `line` from the start the current one, adding what the tree lacks, and stops after so many of its `moves`.
    fn follow<'a>(&mut self, line: impl IntoIterator<Item = &'a Move>, moves: usize) {
        self.tree.go_to(&Place::default());
        for &played in line {
            if self.tree.play(played).is_err() {
                break;
            }
        }
        self.tree.step_to(moves);
        self.forget_position();
    }

    /// Takes over what another window has made of the tree, so that the next change here does not undo it.
    fn follow_other_windows(&mut self, cx: &Context) {
        let Some(tree) = self.kept.as_mut().and_then(|kept| kept.load_if_changed(self.tree.source(), cx)) else {
            return;
        };
        let mut earlier = std::mem::replace(&mut self.tree, tree);
        let moves = earlier.place().moves;
        earlier.step_to(usize::MAX);
        if self.tree.go_to(&earlier.place()) && self.game().moves() == earlier.board().moves() {
            self.tree.step_to(moves);
            self.forget_position();
        } else {
            self.follow(earlier.board().moves(), moves);
        }
    }

    /// Keeps the reason for a review's mark on the screen.
    pub(super) fn explaining(self, played: Move, fault: Fault) -> Self {
        Self { mistake: Some((played, fault)), ..self }
    }

    /// The game as it stands on the board.
    pub fn game(&self) -> &Game {
        self.tree.board()
    }

    /// All its lines, and the place in them.
    pub fn tree(&self) -> &MoveTree {
        &self.tree
    }

    /// What is known of its position.
    pub fn evaluation(&self) -> &Evaluation {
        &self.evaluator.evaluation
    }

    pub(super) fn step_forward(&mut self) {
        self.step(&AnalysisIntent::Next);
    }

    /// Carries out an intent that only moves about in the tree.
    pub(super) fn step(&mut self, intent: &AnalysisIntent) {
        let moves = self.game().moves().len();
        match intent {
            AnalysisIntent::First => self.tree.step_to(0),
            AnalysisIntent::Previous => self.tree.step_to(moves.saturating_sub(1)),
            AnalysisIntent::Next => self.tree.step_to(moves + 1),
            AnalysisIntent::Last => self.tree.step_to(usize::MAX),
            AnalysisIntent::GoTo(place) => _ = self.tree.go_to(place),
            &AnalysisIntent::SwitchBranch(by) => {
                if let Some(place) = self.neighbour(by) {
                    self.tree.go_to(&place);
                }
            }
            AnalysisIntent::Promote | AnalysisIntent::Delete | AnalysisIntent::DeleteConfirmed => return,
        }
        self.forget_position();
    }

    pub(super) fn move_piece(&mut self, input: BoardInput, cx: &mut Context) {
        let Some(played) = self.selection.handle_input(input, self.tree.board(), cx) else { return };
        match self.tree.play(played) {
            Ok(true) => self.keep(cx),
            Ok(false) => {}
            Err(error) => return refuse(error, cx),
        }
        self.forget_position();
    }

    fn keep(&mut self, cx: &mut Context) {
        if let Some(kept) = &mut self.kept {
            kept.keep(&self.tree, cx);
        }
    }

    fn forget_position(&mut self) {
        self.selection.clear();
        self.evaluator = Evaluator::default();
        self.checked_against = None;
        self.comment = self.tree.comment().to_owned();
    }

    /// The place of the move that is listed so many below the current one, among those of the position before it.
    fn neighbour(&self, by: isize) -> Option<Place> {
        let mut all = self.tree.continuations(self.game().moves().len().checked_sub(1)?);
        let here = all.iter().position(|(_, place)| place.forks == self.tree.forks_taken())?;
        let there = here.checked_add_signed(by).filter(|&there| there < all.len())?;
        Some(all.swap_remove(there).1)
    }

    /// Withholds the evaluation if the board has reached the position of a live game that counts, or one a move later.
    fn withhold_help(&mut self, cx: &Context) {
        let live = cx.session.game_of(self.game().kind());
        if self.checked_against.as_ref().is_some_and(|checked| checked.is_same_play(live)) {
            return;
        }
        self.checked_against = Some(live.clone());
        self.evaluator = Evaluator::default();
        if is_at_or_ahead(self.game().position(), live) {
            self.evaluator.evaluation = Evaluation::Withheld;
        }
    }

    fn ratings(&self) -> Option<&[Rating]> {
        if let Evaluation::Jumps(ratings) = self.evaluation() { Some(ratings) } else { None }
    }

    fn prompt(&self, words: &Translator) -> String {
        if let Some(ratings) = self.ratings().and_then(|ratings| describe_ratings(words, ratings, &self.selection)) {
            return ratings;
        }
        let whose_turn =
            || turn(self.game()).map_or_else(|| msg!("status-peg"), |side| turn_prompt(self.game(), side, ""));
        words.text(&self.selection.prompt(self.game()).unwrap_or_else(whose_turn))
    }

    fn reason(&self, words: &Translator) -> Option<Element> {
        let (played, fault) = self.mistake.as_ref()?;
        Some(paragraph(CAPTION, format!("{played}: {}", coaching::why_marked(words, fault))))
    }

    fn steps(&self, ui: &Ui) -> [Element; 2] {
        [
            ui.icon_button(Sprite::IconPrevious, msg!("study-undo"), Look::Raised, AnalysisIntent::Previous),
            ui.icon_button(Sprite::IconNext, msg!("study-redo"), Look::Raised, AnalysisIntent::Next),
        ]
    }

    fn tree_buttons(&self, ui: &Ui) -> Element {
        tight_button_row([
            ui.button(msg!("tree-promote"), Look::Raised, AnalysisIntent::Promote),
            ui.button(msg!("tree-delete"), Look::Raised, AnalysisIntent::Delete),
            ui.button(msg!("share"), Look::Raised, Intent::Open(Page::Share)),
        ])
    }
}

fn comment_field(ui: &Ui) -> Element {
    let label = tr!(ui.words, "tree-comment");
    let field = ui.text_field(TextField::Comment, label.clone());
    Element::row(S, [text(CAPTION, label).coloured(MUTED), field.grow()])
}

fn refuse(error: TreeError, cx: &mut Context) {
    let message = match error {
        TreeError::TooDeep => msg!("tree-too-deep"),
        TreeError::TooManyComments => msg!("tree-too-many-comments"),
        _ => msg!("tree-too-many-moves"),
    };
    cx.refuse(message, Vec::new());
}

/// The step that a key stands for.
pub(super) fn step_for(command: Command) -> Option<AnalysisIntent> {
    match command {
        Command::First => Some(AnalysisIntent::First),
        Command::Previous | Command::Undo => Some(AnalysisIntent::Previous),
        Command::Next | Command::Redo | Command::Enter | Command::Space => Some(AnalysisIntent::Next),
        Command::Last => Some(AnalysisIntent::Last),
        _ => None,
    }
}

impl Controls for AnalysisBoard {
    type Intent = AnalysisIntent;

    fn apply(&mut self, intent: AnalysisIntent, cx: &mut Context) -> Transition {
        match intent {
            AnalysisIntent::Promote => match self.tree.promote() {
                Ok(()) => {
                    self.comment = self.tree.comment().to_owned();
                    self.keep(cx);
                }
                Err(error) => refuse(error, cx),
            },
            AnalysisIntent::Delete if self.tree.moves_to_delete() > 1 || !self.tree.comment().is_empty() => {
                return Question::delete(self.tree.moves_to_delete(), AnalysisIntent::DeleteConfirmed, cx);
            }
            AnalysisIntent::Delete | AnalysisIntent::DeleteConfirmed => {
                self.tree.delete();
                self.forget_position();
                self.keep(cx);
            }
            step => self.step(&step),
        }
        Transition::Stay
    }

    fn disabled_reason(&self, intent: &AnalysisIntent, _: &Context) -> Option<Message> {
        let is_at_start = self.game().moves().is_empty();
        Some(match intent {
            AnalysisIntent::First | AnalysisIntent::Previous if is_at_start => msg!("why-at-start"),
            AnalysisIntent::Next | AnalysisIntent::Last if self.tree.next_move().is_none() => msg!("why-at-end"),
            &AnalysisIntent::SwitchBranch(by) if self.neighbour(by).is_none() => msg!("why-no-other-branch"),
            AnalysisIntent::Promote if self.tree.forks_taken().is_empty() => msg!("why-main-line"),
            AnalysisIntent::Delete if is_at_start => msg!("why-nothing-to-delete"),
            _ => return None,
        })
    }
}

impl Screen for AnalysisBoard {
    fn title(&self, cx: &Context) -> String {
        tr!(cx.words, "study-title")
    }

    fn intent_for(&self, command: Command, _: &Context) -> Option<Intent> {
        let intent = match command {
            Command::Up => AnalysisIntent::SwitchBranch(-1),
            Command::Down => AnalysisIntent::SwitchBranch(1),
            _ => step_for(command)?,
        };
        Some(intent.into())
    }

    fn cancel(&mut self) -> bool {
        self.selection.clear()
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        self.follow_other_windows(cx);
        self.withhold_help(cx);
        self.evaluator.update(self.tree.board(), !cx.options.frontend.is_text(), cx);
        Transition::Stay
    }

    fn pause(&mut self, _: &mut Context) {
        self.evaluator.pause();
    }

    fn is_waiting(&self, _: &Context) -> bool {
        !self.evaluator.is_sound()
    }
}

impl Activity for AnalysisBoard {
    fn board<'a>(&'a self, _: &'a Context) -> Board<'a> {
        let mut board = self.selection.board(self.game(), self.ratings());
        if self.selection.entry.is_none() {
            // The status line names the line's next move, so that is the one to point at.
            let best = if let Evaluation::Lines(lines) = self.evaluation() { lines.first() } else { None };
            board.marks.extend(self.tree.next_move().or(best.map(|line| line.best)).map(Mark::Arrow));
        }
        board
    }

    fn take_board_input(&mut self, input: BoardInput, cx: &mut Context) -> Transition {
        self.move_piece(input, cx);
        Transition::Stay
    }

    fn comment(&self) -> &str {
        &self.comment
    }

    fn set_comment(&mut self, text: String, cx: &mut Context) {
        match self.tree.set_comment(&text) {
            Ok(()) => {
                self.comment = text;
                self.keep(cx);
            }
            Err(error) => refuse(error, cx),
        }
    }

    fn changes_by_itself(&self) -> bool {
        false
    }

    fn game_to_share(&self, _: &Context) -> Result<Game, Message> {
        Ok(self.tree.to_game())
    }

    fn why_not_shared(&self, _: &Context) -> Option<Message> {
        None
    }

    fn status(&self, ui: &Ui, _: &Context) -> Status {
        let words = ui.words;
        if let Some(outcome) = sentences::outcome(words, self.game()) {
            return Status::plain(format!("{} · {}", outcome.headline, outcome.reason));
        }
        if self.selection.entry.is_some() {
            return Status::plain(self.prompt(words));
        }
        if matches!(self.evaluation(), Evaluation::Withheld) {
            return Status::new(tr!(words, "status-still-counts"), Tone::Warning);
        }
        Status::plain(match self.tree.next_move() {
            Some(next) => tr!(words, "study-step", move = next),
            None if !self.game().compulsory_capturers().is_empty() => self.prompt(words),
            None => prose(self.prompt(words), [tr!(words, "study-prompt")]),
        })
    }

    fn panel(&self, ui: &Ui, cx: &Context) -> Panel {
        let best_moves = best_moves::fixed_list(ui, self.game(), self.evaluation());
        let top = [ui.title_row(self.title(cx))].into_iter().chain(self.reason(ui.words)).chain([best_moves]);
        let controls = Element::column(S, [comment_field(ui), button_row(self.steps(ui)), self.tree_buttons(ui)]);
        Panel::new(top.collect(), vec![tree_view::element(ui, &self.tree), controls])
    }

    fn phone_panel(&self, ui: &Ui, cx: &Context) -> PhonePanel {
        let comment = self.tree.comment();
        let comment = (!comment.is_empty()).then(|| tree_view::comment(comment).coloured(TEXT));
        let about = [self.reason(ui.words), comment, tree_view::other_moves(ui, &self.tree)];
        PhonePanel {
            title: ui.phone_title(self.title(cx), None),
            strip: best_moves::tiles(ui, self.game(), self.evaluation()),
            about: about.into_iter().flatten().collect(),
            moves: Some(tree_view::element(ui, &self.tree)),
            actions: self.steps(ui).map(|step| even_row([step])).into(),
            sheet: vec![comment_field(ui), self.tree_buttons(ui), best_moves::list(ui, self.game(), self.evaluation())],
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedAnalysis {
    source: SavedGame,
    /// The whole tree.
    game: SavedGame,
    place: Place,
    key: Option<String>,
    mistake: Option<(Move, Fault)>,
}

impl Restorable for AnalysisBoard {
    type Saved = SavedAnalysis;

    fn save(&self) -> SavedAnalysis {
        SavedAnalysis {
            source: SavedGame::new(self.tree.source()),
            game: SavedGame::new(&self.tree.to_game()),
            place: self.tree.place(),
            key: self.kept.as_ref().map(|kept| kept.key.clone()),
            mistake: self.mistake.clone(),
        }
    }

    fn restore(saved: SavedAnalysis, _: &Context) -> Option<Self> {
        let mut tree = MoveTree::resume(&saved.source.load()?, &saved.game.load()?)?;
        tree.go_to(&saved.place);
        Some(Self { mistake: saved.mistake, ..Self::on(tree, saved.key.map(KeptTree::at)) })
    }
}
