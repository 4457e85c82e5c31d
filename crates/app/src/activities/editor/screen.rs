//! The editor's screen.

use solitaire_assets::sentences::prose;
use solitaire_assets::{Message, Sound, Sprite, challenges, coaching, msg, reading, tr};
use solitaire_core::checkers::Side;
use solitaire_core::peg::Solution;
use solitaire_core::{Game, Kind, Position, Setup, Squares};

use super::draft::{Draft, Tool};
use crate::activities::challenge::with_par;
use crate::activities::daily_attempts::note_study;
use crate::activities::par_search::ParSearch;
use crate::activities::study::AnalysisBoard;
use crate::board::{Board, Mark, Pieces};
use crate::context::Context;
use crate::intent::{Intent, Page, ScreenIntent};
use crate::question::Question;
use crate::screen::{Activity, BoardInput, Controls, Restorable, Screen, Transition};
use crate::session::{counts, gives_away, is_near};
use crate::task::{SearchHandle, Solve};
use crate::view::theme::*;
use crate::view::widgets::{button_row, icon, tight_button_row};
use crate::view::{Element, Flow, Justify, Look, Panel, PhonePanel, Role, Status, Tone, Ui};

#[derive(Clone, Debug, PartialEq)]
pub enum EditorIntent {
    Take(Tool),
    Turn(Side),
    Clear,
    /// Starts the draft again from the live game.
    Reset,
    Play,
    Analyse,
}

impl ScreenIntent for EditorIntent {}

/// The activity of setting up a position. An edited draft is kept, whatever becomes of the screen, until it is cleared.
pub struct Editor {
    draft: Draft,
    outlook: Outlook,
}

/// The best finish of a peg draft, or its par if it has a goal.
#[derive(Default)]
struct Outlook {
    has_asked: bool,
    solving: Option<SearchHandle<Solve>>,
    solution: Option<Solution>,
    par: ParSearch,
}

impl Editor {
    /// The editor on the draft that was left for the live game's kind, or else on the live game.
    pub fn new(cx: &Context) -> Self {
        let kind = cx.session.game().kind();
        Self::on(cx.kept(&draft_key(kind)).unwrap_or_else(|| draft_of_live_game(kind, cx)))
    }

    fn on(draft: Draft) -> Self {
        Self { draft, outlook: Outlook::default() }
    }

    /// Keeps the draft after a change to its position.
    fn note_change(&mut self, cx: &mut Context) {
        self.outlook = Outlook::default();
        cx.keep(&draft_key(self.draft.kind()), &self.draft);
    }

    /// Whether its best finish would be help in a game that counts.
    fn is_withheld(&self, cx: &Context) -> bool {
        self.draft.position().is_ok_and(|position| is_near(position, cx.session.game_of(self.draft.kind())))
    }

    fn describe_par(&self, setup: Setup) -> Message {
        match (self.outlook.par.par(setup), self.outlook.par.route(setup)) {
            (Some(par), _) => msg!("par-sentence", sweeps = par.sweeps, exact = challenges::exactness(par)),
            (None, Some(route)) if route.reachable == Some(false) => msg!("par-unreachable"),
            (None, None) if self.outlook.par.progress().is_some() => msg!("par-pending"),
            (None, _) => msg!("par-unknown"),
        }
    }

    /// A phone's choices, in one row. A piece is shown by its picture, and one button turns the side to move.
    fn tool_strip(&self, ui: &Ui) -> Element {
        let draft = &self.draft;
        let button = |&tool: &Tool| {
            let look = Look::chosen_if(tool == draft.tool, Look::Raised);
            let button = match picture(tool) {
                Some(piece) => {
                    let face = Element::row(0.0, [icon(piece, 36.0).coloured(WHITE)]).justified(Justify::Centre);
                    ui.control(face.width(FINGER), look, ui.words.text(&name(tool)), EditorIntent::Take(tool))
                }
                None => ui.action(name(tool), look, EditorIntent::Take(tool)).grow(),
            };
            button.toggled(Role::RadioButton, tool == draft.tool)
        };
        let mut row: Vec<Element> = draft.tools().iter().map(button).collect();
        if draft.kind() == Kind::Checkers {
            let (label, other) = match draft.turn {
                Side::Red => (msg!("editor-turn-red"), Side::Black),
                Side::Black => (msg!("editor-turn-black"), Side::Red),
            };
            row.push(ui.action(label, Look::Raised, EditorIntent::Turn(other)).grow());
        }
        Element::row(XS, row)
    }

    fn choices(&self, ui: &Ui) -> Element {
        let draft = &self.draft;
        let tools =
            draft.tools().iter().map(|&tool| ui.choice(name(tool), tool == draft.tool, EditorIntent::Take(tool)));
        if draft.kind() == Kind::Peg {
            return Element::flowing(Flow::Grid(2), XS, tools);
        }
        let turn = |label, side| ui.choice(label, side == draft.turn, EditorIntent::Turn(side));
        let turns = [turn(msg!("editor-turn-red"), Side::Red), turn(msg!("editor-turn-black"), Side::Black)];
        Element::column(L, [Element::flowing(Flow::Grid(2), XS, tools), Element::flowing(Flow::Grid(2), XS, turns)])
    }
}

fn draft_key(kind: Kind) -> String {
    format!("draft/{}", kind.name())
}

fn draft_of_live_game(kind: Kind, cx: &Context) -> Draft {
    let game = cx.session.game_of(kind);
    // The editor shows a position's best finish, which would be help in a game that counts.
    Draft::new(if counts(game) { game.setup().start() } else { game.position() })
}

fn name(tool: Tool) -> Message {
    match tool {
        Tool::StartingHole => msg!("editor-start-hole"),
        Tool::Hole => msg!("editor-hole"),
        Tool::Goal => msg!("editor-goal"),
        Tool::Peg => msg!("editor-peg"),
        Tool::RedMan => msg!("editor-red-man"),
        Tool::RedKing => msg!("editor-red-king"),
        Tool::BlackMan => msg!("editor-black-man"),
        Tool::BlackKing => msg!("editor-black-king"),
    }
}

fn picture(tool: Tool) -> Option<Sprite> {
    match tool {
        Tool::RedMan => Some(Sprite::RedMan),
        Tool::RedKing => Some(Sprite::RedKing),
        Tool::BlackMan => Some(Sprite::BlackMan),
        Tool::BlackKing => Some(Sprite::BlackKing),
        Tool::StartingHole | Tool::Hole | Tool::Goal | Tool::Peg => None,
    }
}

fn instruction(tool: Tool) -> Message {
    match tool {
        Tool::StartingHole => msg!("editor-about-start-hole"),
        Tool::Hole => msg!("editor-about-hole"),
        Tool::Goal => msg!("editor-about-goal"),
        _ => msg!("editor-about-piece"),
    }
}

impl Controls for Editor {
    type Intent = EditorIntent;

    fn apply(&mut self, intent: EditorIntent, cx: &mut Context) -> Transition {
        let kind = self.draft.kind();
        match intent {
            EditorIntent::Take(tool) if self.draft.tools().contains(&tool) => self.draft.tool = tool,
            EditorIntent::Take(_) => {}
            EditorIntent::Turn(side) => {
                self.draft.turn = side;
                self.note_change(cx);
            }
            EditorIntent::Clear => {
                self.draft.pieces.clear();
                self.draft.goal = Squares::default();
                self.outlook = Outlook::default();
                cx.session.keep(&draft_key(kind), None);
            }
            EditorIntent::Reset => {
                *self = Self::on(draft_of_live_game(kind, cx));
                cx.session.keep(&draft_key(kind), None);
            }
            EditorIntent::Play => return self.game_to_share(cx).map_or(Transition::Stay, Transition::play),
            EditorIntent::Analyse => {
                let Ok(game) = self.game_to_share(cx) else { return Transition::Stay };
                if gives_away(&game, cx.session.game_of(kind)) {
                    return Question::practice(kind, intent, cx);
                }
                note_study(&game, cx);
                return Transition::open(AnalysisBoard::open(&game, 0, &[], cx));
            }
        }
        Transition::Stay
    }

    fn disabled_reason(&self, intent: &EditorIntent, cx: &Context) -> Option<Message> {
        match intent {
            EditorIntent::Play | EditorIntent::Analyse => self.game_to_share(cx).err(),
            _ => None,
        }
    }
}

impl Screen for Editor {
    fn title(&self, cx: &Context) -> String {
        tr!(cx.words, "editor-title")
    }

    fn resume(&mut self, cx: &Context) {
        let Some(mut kept) = cx.kept::<Draft>(&draft_key(self.draft.kind())) else { return };
        kept.tool = self.draft.tool;
        if kept != self.draft {
            *self = Self::on(kept);
        }
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        if let Some(Ok(setup)) = self.draft.challenge() {
            if !self.is_withheld(cx) {
                self.outlook.par.update(setup, cx);
            }
        } else if !self.outlook.has_asked
            && !self.is_withheld(cx)
            && let Ok(Position::Peg(position)) = self.draft.position()
        {
            self.outlook.has_asked = true;
            self.outlook.solving = Some(cx.host.start(Solve(position)));
        }
        match SearchHandle::finish(&mut self.outlook.solving) {
            Some(Ok(solution)) => self.outlook.solution = Some(solution),
            Some(Err(failure)) => cx.report(failure),
            None => {}
        }
        Transition::Stay
    }
}

impl Activity for Editor {
    fn board<'a>(&'a self, _: &'a Context) -> Board<'a> {
        Board {
            geometry: self.draft.geometry(),
            pieces: Pieces::Draft(&self.draft.pieces),
            cells: self.draft.cells(),
            entry: None,
            is_chained: false,
            is_turned: false,
            has_machine: false,
            marks: self.draft.gaps().map(Mark::Gap).chain([Mark::Goal(self.draft.goal)]).collect(),
        }
    }

    fn take_board_input(&mut self, input: BoardInput, cx: &mut Context) -> Transition {
        if let BoardInput::Choose(cell) = input
            && self.draft.cells().contains(cell)
        {
            self.draft.use_tool(cell);
            self.note_change(cx);
            cx.sounds.push(Sound::Pick);
        }
        Transition::Stay
    }

    fn game_to_share(&self, cx: &Context) -> Result<Game, Message> {
        let position = self.draft.position().ok().filter(|_| self.draft.is_playable()).ok_or(msg!("why-unplayable"))?;
        match self.draft.challenge() {
            None => Ok(cx.session.game_from(position)),
            Some(Err(_)) => Err(msg!("why-goal-too-large")),
            Some(Ok(setup)) => match self.outlook.par.route(setup) {
                Some(route) if route.reachable == Some(false) => Err(msg!("par-unreachable")),
                _ => Ok(with_par(setup, self.outlook.par.par(setup))),
            },
        }
    }

    /// Why the draft is impossible, or what can be had from it and what the tool does.
    fn status(&self, ui: &Ui, cx: &Context) -> Status {
        let words = ui.words;
        if let Err(error) = self.draft.position() {
            let cause = reading::why_no_position(words, &error);
            return Status::new(tr!(words, "editor-impossible", cause = cause), Tone::Warning);
        }
        let instruction = words.text(&instruction(self.draft.tool));
        let outlook = match (self.draft.challenge(), &self.outlook.solution) {
            _ if !self.draft.is_playable() => msg!("editor-over"),
            _ if self.draft.kind() == Kind::Peg && self.is_withheld(cx) => msg!("status-still-counts"),
            (Some(Ok(setup)), _) => self.describe_par(setup),
            (Some(Err(_)), _) => msg!("why-goal-too-large"),
            (None, Some(solution)) => coaching::best_finish(solution.best, solution.exact),
            (None, None) => return Status::plain(instruction),
        };
        Status::plain(prose(words.text(&outlook), [instruction]))
    }

    fn panel(&self, ui: &Ui, cx: &Context) -> Panel {
        let actions = [
            ui.button(msg!("editor-play"), Look::Primary, EditorIntent::Play),
            ui.button(msg!("study-analyse"), Look::Raised, EditorIntent::Analyse),
        ];
        let others = tight_button_row([
            ui.button(msg!("editor-clear"), Look::Raised, EditorIntent::Clear),
            ui.button(msg!("editor-reset"), Look::Raised, EditorIntent::Reset),
            ui.button(msg!("share"), Look::Raised, Intent::Open(Page::Share)),
        ]);
        let top = vec![ui.title_row(self.title(cx)), self.choices(ui)];
        Panel::new(top, vec![Element::spacer(), others, button_row(actions)])
    }

    fn phone_panel(&self, ui: &Ui, cx: &Context) -> PhonePanel {
        let reset = ui.action(msg!("editor-reset"), Look::Raised, EditorIntent::Reset).padded(S, 0.0);
        let actions = vec![
            ui.action(msg!("editor-play"), Look::Primary, EditorIntent::Play),
            ui.action(msg!("study-analyse"), Look::Raised, EditorIntent::Analyse),
            ui.action(msg!("editor-clear"), Look::Raised, EditorIntent::Clear),
            ui.action(msg!("share"), Look::Raised, Intent::Open(Page::Share)),
        ];
        PhonePanel {
            title: ui.phone_title(self.title(cx), Some(reset)),
            strip: self.tool_strip(ui),
            actions,
            ..PhonePanel::default()
        }
    }
}

impl Restorable for Editor {
    type Saved = Draft;

    fn save(&self) -> Draft {
        self.draft.clone()
    }

    fn restore(draft: Draft, _: &Context) -> Option<Self> {
        Some(Self::on(draft))
    }
}
