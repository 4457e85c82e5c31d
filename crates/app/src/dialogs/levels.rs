//! Choosing a level, an opponent or a puzzle.

use solitaire_assets::sentences::{clock_time, level_name};
use solitaire_assets::{BoardGeometry, Message, Sprite, msg, tr};
use solitaire_core::checkers::{self, Side, Strength};
use solitaire_core::peg::{self, BoardSize};
use solitaire_core::{Game, Kind, Level, Opponent, Setup, coach};

use crate::activities::editor::Editor;
use crate::activities::exercise::DailyPuzzle;
use crate::context::Context;
use crate::intent::{Intent, Page, ScreenIntent};
use crate::screen::{Card, Controls, Dialog, Restorable, Screen, Transition, WayBack};
use crate::session::{counted_level, is_same_choice};
use crate::view::picture::picture;
use crate::view::theme::*;
use crate::view::widgets::{button_row, caption, heading, icon, text};
use crate::view::{Element, Flow, Look, Role, Ui};

/// The peg levels that a newcomer sees: each board, and a small figure to begin with.
const FIRST_LEVELS: [peg::Level; 4] =
    [peg::Level::Classic, peg::Level::Cross, peg::Level::Triangle, peg::Level::European];

#[derive(Clone, Debug, PartialEq)]
pub enum LevelsIntent {
    Level(Level),
    /// Checkers against someone who is not a named level.
    Opponent(Opponent),
    /// Changes the fixed strength that is offered.
    StepStrength(i8),
    /// Shows the rest of the peg levels, and the puzzles.
    More,
    DailyPuzzle,
    Puzzle {
        pegs: u8,
    },
    NewBoard(BoardSize),
    SetUp,
}

impl ScreenIntent for LevelsIntent {}

pub struct Levels {
    /// The fixed strength that it offers.
    strength: Strength,
    /// Whether it shows more than the [`FIRST_LEVELS`].
    is_expanded: bool,
}

impl Levels {
    pub fn new(cx: &Context) -> Self {
        let setup = cx.session.game().setup();
        let strength = setup.opponent().and_then(Opponent::strength).unwrap_or(cx.session.adaptive_strength());
        Self { strength, is_expanded: !FIRST_LEVELS.iter().any(|&level| setup.level() == Some(level.into())) }
    }

    fn opponents(&self, ui: &Ui, cx: &Context) -> Vec<Element> {
        let words = ui.words;
        let setup = cx.session.game().setup();
        let current = if setup.has_usual_start() { setup.opponent() } else { None };
        let choice = |opponent: Opponent, name: String, about: Message, note: String| {
            let is_current = current.map(Opponent::name) == Some(opponent.name());
            let look = Look::chosen_if(is_current, Look::Raised);
            let face = opponent_face(ui, text(BODY, name.clone()).bold().coloured(look.ink()), &about, note);
            radio(ui.control(face, look, name, LevelsIntent::Opponent(opponent)), is_current)
        };
        let adaptive = cx.session.adaptive_strength();
        let now = tr!(words, "adaptive-now", strength = adaptive.get());
        let mut all = vec![choice(Opponent::Adaptive(adaptive), tr!(words, "adaptive"), msg!("about-adaptive"), now)];
        all.extend(Kind::Checkers.levels().into_iter().map(|level| level_choice(ui, cx, level)));
        all.push(choice(Opponent::Friend, tr!(words, "level-friend"), msg!("about-friend"), String::new()));

        let fixed = Opponent::Strength(self.strength);
        let label = msg!("level-strength", strength = self.strength.get());
        let look = Look::chosen_if(current == Some(fixed), Look::Raised);
        let stepper = [
            ui.icon_button(Sprite::IconPrevious, msg!("strength-down"), Look::Raised, LevelsIntent::StepStrength(-1)),
            ui.button_with(Some(Sprite::IconPlay), label, look, LevelsIntent::Opponent(fixed)).grow(),
            ui.icon_button(Sprite::IconNext, msg!("strength-up"), Look::Raised, LevelsIntent::StepStrength(1)),
        ];
        vec![
            Element::column(6.0, all),
            Element::column(S, [heading(tr!(words, "strengths")), Element::row(S, stepper)]),
        ]
    }
}

fn peg_levels(ui: &Ui, cx: &Context, is_expanded: bool) -> Vec<Element> {
    let words = ui.words;
    let button = |label, intent: LevelsIntent| ui.button(label, Look::Raised, intent);
    let grid = |columns: u16, levels: Vec<peg::Level>| {
        let choices = levels.into_iter().map(|level| level_choice(ui, cx, level.into()));
        Element::flowing(Flow::Grid(if ui.is_narrow() { 2 } else { columns }), S, choices)
    };
    if !is_expanded {
        let more = ui.button_with(Some(Sprite::IconDown), msg!("levels-more"), Look::Raised, LevelsIntent::More);
        return vec![grid(4, FIRST_LEVELS.into()), more];
    }
    let others = peg::Level::ALL.iter().copied().filter(|level| !FIRST_LEVELS.contains(level));
    let puzzles = button_row([
        button(msg!("puzzle-daily"), LevelsIntent::DailyPuzzle),
        button(msg!("puzzle-small"), LevelsIntent::Puzzle { pegs: 8 }),
        button(msg!("puzzle-medium"), LevelsIntent::Puzzle { pegs: 14 }),
        button(msg!("puzzle-large"), LevelsIntent::Puzzle { pegs: 20 }),
    ]);
    let boards = button_row([
        button(msg!("board-small"), LevelsIntent::NewBoard(BoardSize::Small)),
        button(msg!("board-medium"), LevelsIntent::NewBoard(BoardSize::Medium)),
        button(msg!("board-large"), LevelsIntent::NewBoard(BoardSize::Large)),
    ]);
    vec![
        grid(5, FIRST_LEVELS.into_iter().chain(others).collect()),
        Element::column(S, [heading(tr!(words, "puzzles")), caption(tr!(words, "puzzles-about")), puzzles]),
        Element::column(S, [heading(tr!(words, "boards")), caption(tr!(words, "boards-about")), boards]),
    ]
}

/// The ways to a position that is no level.
fn own_position(ui: &Ui) -> Element {
    let ways = [
        ui.button(msg!("edit"), Look::Raised, LevelsIntent::SetUp),
        ui.button(msg!("paste"), Look::Raised, Intent::Paste),
        ui.button(msg!("share"), Look::Raised, Intent::Open(Page::Share)),
    ];
    if ui.is_narrow() {
        return button_row(ways);
    }
    Element::row(S, [heading(tr!(ui.words, "own-position")).grow()].into_iter().chain(ways))
}

fn level_choice(ui: &Ui, cx: &Context, level: Level) -> Element {
    let name = ui.words.text(&level_name(level));
    let is_current = counted_level(cx.session.game().setup()) == Some(level);
    let look = Look::chosen_if(is_current, Look::Raised);
    let records = cx.session.records().top(level);
    let best = ui.words.text(&records.first().map_or_else(|| msg!("best-none"), |record| describe_record(record)));
    let spoken = format!("{name}: {best}");
    let title = text(BODY, name.clone()).bold().coloured(look.ink());
    let face = match level {
        Level::Peg(_) => {
            let start = Setup::standard(level).start();
            let cells = if BoardGeometry::of(start) == BoardGeometry::Triangle { 7.6 } else { 9.7 };
            let side = if ui.layout.size.y < 680.0 { 92.0 } else { 112.0 };
            let is_perfect = records.iter().any(|record| record.is_perfect());
            let star = is_perfect.then(|| icon(Sprite::IconStar, 14.0).coloured(ACCENT));
            let title = Element::row(XS, [title].into_iter().chain(star));
            let parts = [picture(start, None, cells, side, name), title, text(CAPTION, best).coloured(MUTED)];
            Element::column(2.0, parts).padded(0.0, 6.0).style(|style| style.centres = true)
        }
        Level::Checkers(level) => opponent_face(ui, title, &about(level), best),
    };
    radio(ui.control(face, look, spoken, LevelsIntent::Level(level)), is_current)
}

/// The list opens at the current one.
fn radio(choice: Element, is_current: bool) -> Element {
    Element { is_revealed: choice.is_revealed || is_current, ..choice }.toggled(Role::RadioButton, is_current)
}

fn describe_record(record: &Game) -> Message {
    let time = clock_time(record.duration());
    match record.kind() {
        Kind::Peg => msg!("best-peg", pegs = record.pieces_left(), time = time),
        Kind::Checkers => {
            msg!(
                "best-checkers",
                yours = record.captured_by(Side::Red),
                theirs = record.captured_by(Side::Black),
                time = time
            )
        }
    }
}

fn about(level: checkers::Level) -> Message {
    match level {
        checkers::Level::Beginner => msg!("about-beginner"),
        checkers::Level::Easy => msg!("about-easy"),
        checkers::Level::Medium => msg!("about-medium"),
        checkers::Level::Hard => msg!("about-hard"),
        _ => msg!("about-master"),
    }
}

fn opponent_face(ui: &Ui, title: Element, about: &Message, note: String) -> Element {
    let about = caption(ui.words.text(about));
    let note = text(CAPTION, note).coloured(MUTED);
    let face = if ui.is_narrow() {
        Element::column(2.0, [Element::row(M, [title, Element::spacer(), note]), about])
    } else {
        Element::row(M, [Element::column(2.0, [title, about]).grow(), note])
    };
    face.padded(M, 6.0)
}

/// Begins `game`, unless one just like it is in progress. From practice, this is the way back to a game that counts.
fn choose(game: Game, cx: &Context) -> Transition {
    let current = cx.session.game_of(game.kind());
    if is_same_choice(current.setup(), game.setup()) && !current.is_over() && !current.is_practice() {
        Transition::ShowGame(game.kind(), WayBack::CloseAll)
    } else {
        Transition::play(game)
    }
}

/// Seeds are only ever fed to a generator, so counting is enough.
fn next_seed(cx: &mut Context) -> u64 {
    cx.options.seed = cx.options.seed.wrapping_add(1);
    cx.options.seed
}

impl Controls for Levels {
    type Intent = LevelsIntent;

    fn apply(&mut self, intent: LevelsIntent, cx: &mut Context) -> Transition {
        let player = cx.session.settings().player.clone();
        match intent {
            LevelsIntent::Level(level) => choose(cx.session.settings().new_game(level), cx),
            LevelsIntent::Opponent(opponent) => choose(cx.session.settings().new_game_against(opponent), cx),
            LevelsIntent::StepStrength(by) => {
                self.strength = Strength::new(self.strength.get().saturating_add_signed(by)).unwrap_or(self.strength);
                Transition::Stay
            }
            LevelsIntent::More => {
                self.is_expanded = true;
                // Its button is gone, so the keyboard goes on at the first of the new levels.
                cx.focus = cx.focus.take().map(|_| LevelsIntent::Level(peg::Level::Plus.into()).into());
                Transition::Stay
            }
            LevelsIntent::DailyPuzzle => Transition::Replace(Box::new(DailyPuzzle::new(cx.today(), cx))),
            LevelsIntent::Puzzle { pegs } => match coach::puzzle(next_seed(cx), pegs) {
                Ok(setup) => Transition::play(Game::new(setup, player)),
                Err(_) => Transition::Stay,
            },
            LevelsIntent::NewBoard(size) => {
                Transition::play(Game::new(coach::board_puzzle(next_seed(cx), size), player))
            }
            LevelsIntent::SetUp => Transition::Replace(Box::new(Editor::new(cx))),
        }
    }

    fn disabled_reason(&self, intent: &LevelsIntent, _: &Context) -> Option<Message> {
        match intent {
            LevelsIntent::StepStrength(..=-1) if self.strength == Strength::MIN => Some(msg!("why-weakest")),
            LevelsIntent::StepStrength(1..) if self.strength == Strength::MAX => Some(msg!("why-strongest")),
            _ => None,
        }
    }
}

impl Screen for Levels {
    fn title(&self, cx: &Context) -> String {
        tr!(cx.words, "levels-title")
    }
}

impl Dialog for Levels {
    fn card(&self, ui: &Ui, cx: &Context) -> Card {
        let body = match cx.session.game().kind() {
            Kind::Peg => peg_levels(ui, cx, self.is_expanded),
            Kind::Checkers => self.opponents(ui, cx),
        };
        Card::new(720.0, body).with_footer(own_position(ui))
    }
}

impl Restorable for Levels {
    /// The strength that it offers, and whether it is expanded.
    type Saved = (u8, bool);

    fn save(&self) -> (u8, bool) {
        (self.strength.get(), self.is_expanded)
    }

    fn restore((strength, is_expanded): (u8, bool), _: &Context) -> Option<Self> {
        Some(Self { strength: Strength::new(strength)?, is_expanded })
    }
}
