//! Every game that is no longer in progress, the newest first, with the totals of each level.

use std::cmp::Reverse;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use solitaire_assets::sentences::{clock_time, game_name, level_name};
use solitaire_assets::{Message, Sprite, Translator, msg, tr};
use solitaire_core::checkers::{Side, Winner};
use solitaire_core::{Game, Kind, Level};

use super::filter::{Filter, SavedFilter};
use crate::activities::study::Replay;
use crate::context::Context;
use crate::intent::{Intent, ScreenIntent};
use crate::screen::{Card, Controls, Dialog, Restorable, Screen, Transition};
use crate::session::counted_level;
use crate::task::TaskHandle;
use crate::view::summary::short_level_name;
use crate::view::theme::*;
use crate::view::widgets::{caption, clipped, empty_note, figure_cell, icon, text};
use crate::view::{Element, Flow, Look, Ui};

const PAGE: usize = 25;
/// So many games are read at a visit to the store, which is then free for a save.
const BATCH: usize = 1000;

#[derive(Clone, Debug, PartialEq)]
pub enum HistoryIntent {
    Game(Kind),
    /// Lists this level alone, or if it is listed alone, all of them again.
    Level(Level),
    /// Goes so many pages on.
    TurnPage(isize),
    /// Opens the game at this index among all that have been read.
    Watch(usize),
}

impl ScreenIntent for HistoryIntent {}

pub struct History {
    filter: Filter,
    page: usize,
    /// The game that was last opened, to which the list scrolls on the way back.
    watched: Option<usize>,
    reader: Reader,
}

/// Reads the games of one kind. The first page is read ahead of the rest, so that a long list opens at once.
struct Reader {
    /// Unfinished games that were set aside, then the ended ones, the newest first.
    games: Vec<Game>,
    unread: Arc<Mutex<Option<Box<dyn Iterator<Item = Game> + Send>>>>,
    batch: Option<TaskHandle<Vec<Game>>>,
}

impl Reader {
    fn new(kind: Kind, cx: &Context) -> Self {
        let mut reader = Self { games: Vec::new(), unread: Arc::default(), batch: None };
        reader.ask(kind, PAGE, cx);
        reader
    }

    fn is_reading(&self) -> bool {
        self.batch.is_some()
    }

    fn ask(&mut self, kind: Kind, count: usize, cx: &Context) {
        let unread = self.unread.clone();
        self.batch = Some(cx.host.with_store(move |store| match unread.lock() {
            Ok(mut games) => games.get_or_insert_with(|| Box::new(store.game_history(kind))).take(count).collect(),
            Err(_) => Vec::new(),
        }));
    }

    fn update(&mut self, kind: Kind, cx: &Context) {
        let Some(batch) = TaskHandle::finish(&mut self.batch) else { return };
        if !batch.is_empty() {
            self.ask(kind, BATCH, cx);
        }
        self.games.extend(batch);
        self.games.sort_by_key(|game| (game.is_over(), Reverse(game.ended())));
    }
}

#[derive(Default)]
struct Totals {
    played: usize,
    won: usize,
    time: Duration,
}

impl History {
    /// The games of the live game's kind.
    pub fn new(cx: &Context) -> Self {
        Self::of(Filter { kind: cx.session.game().kind(), level: None }, cx)
    }

    fn of(filter: Filter, cx: &Context) -> Self {
        Self { filter, page: 0, watched: None, reader: Reader::new(filter.kind, cx) }
    }

    /// The games that are listed, each with its index among all.
    fn listed(&self) -> impl Iterator<Item = (usize, &Game)> {
        let level = self.filter.level;
        self.reader
            .games
            .iter()
            .enumerate()
            .filter(move |(_, game)| level.is_none() || counted_level(game.setup()) == level)
    }

    /// `None` stands for the games that are of no level.
    fn totals(&self, level: Option<Level>) -> Totals {
        let mut totals = Totals::default();
        for game in self.reader.games.iter().filter(|game| game.is_over() && counted_level(game.setup()) == level) {
            totals.played += 1;
            totals.won += usize::from(game.is_won());
            totals.time = totals.time.saturating_add(game.duration());
        }
        totals
    }

    /// A tile for each level that has been played. They wait until every game has been read.
    fn tiles(&self, ui: &Ui) -> Element {
        if self.reader.is_reading() {
            return tile(tr!(ui.words, "past-games-loading"), [" ".to_owned(), " ".to_owned()]);
        }
        let levels = self.filter.kind.levels().into_iter().map(Some).chain([None]);
        let columns = (ui.layout.size.x / 247.0).clamp(1.0, 3.0) as u16;
        Element::flowing(Flow::Grid(columns), S, levels.filter_map(|level| self.level_tile(ui, level)))
    }

    fn level_tile(&self, ui: &Ui, level: Option<Level>) -> Option<Element> {
        let words = ui.words;
        let totals = self.totals(level);
        if totals.played == 0 {
            return None;
        }
        let (won, others) = match self.filter.kind {
            Kind::Peg => (tr!(words, "totals-won-peg", count = totals.won), msg!("totals-others")),
            Kind::Checkers => (tr!(words, "totals-won-checkers", count = totals.won), msg!("totals-opponents")),
        };
        let title = words.text(&level.map_or(others, level_name));
        let played = tr!(words, "totals-played", count = totals.played);
        let tile = tile(
            title.clone(),
            [format!("{played} · {won}"), tr!(words, "totals-time", time = clock_time(totals.time))],
        );
        let Some(level) = level else { return Some(tile) };
        let is_listed = self.filter.level == Some(level);
        let control = ui.control(tile, Look::chosen_if(is_listed, Look::Raised), title, HistoryIntent::Level(level));
        Some(Element { is_on: Some(is_listed), ..control })
    }

    fn row(&self, ui: &Ui, index: usize, game: &Game) -> Element {
        let words = ui.words;
        let date = words.date(game.ended().or(game.started()));
        let level = short_level_name(words, game.setup());
        let result = result(words, game);
        let spoken = format!("{date}, {level}, {result}");
        let who = if game.is_practice() { tr!(words, "standing-practice") } else { game.player().to_string() };

        let date = text(14.0, date).coloured(MUTED);
        let level = text(14.0, level);
        let who = clipped(14.0, &who, if ui.layout.size.x < 740.0 { 8 } else { 16 });
        let result = figure_cell(text(14.0, result).coloured(if game.is_won() { ACCENT } else { TEXT }), 108.0);
        let time = figure_cell(text(14.0, clock_time(game.duration())).coloured(MUTED), 52.0);
        let face = if ui.is_narrow() {
            let lines = [Element::row(S, [level, who, result]), Element::row(S, [date, Element::spacer(), time])];
            Element::column(0.0, lines).padded(S, XS)
        } else {
            let play = icon(Sprite::IconPlay, 14.0).coloured(MUTED);
            Element::row(S, [date.width(162.0), level.width(96.0), who, result, time, play]).height(32.0).padded(S, 0.0)
        };
        let is_watched = self.watched == Some(index);
        let row = ui.control(face, Look::chosen_if(is_watched, Look::Raised), spoken, HistoryIntent::Watch(index));
        Element { is_revealed: row.is_revealed || is_watched, ..row }
    }

    fn footer(&self, ui: &Ui) -> Element {
        let mut parts = vec![ui.button(msg!("open-file"), Look::Raised, Intent::ChooseFile), Element::spacer()];
        let total = self.listed().count();
        if total > PAGE {
            let first = self.page * PAGE + 1;
            let last = total.min((self.page + 1) * PAGE);
            parts.extend([
                caption(tr!(ui.words, "past-games-range", first = first, last = last, total = total)).shrink(),
                ui.icon_button(
                    Sprite::IconPrevious,
                    msg!("past-games-newer"),
                    Look::Raised,
                    HistoryIntent::TurnPage(-1),
                ),
                ui.icon_button(Sprite::IconNext, msg!("past-games-older"), Look::Raised, HistoryIntent::TurnPage(1)),
            ]);
        }
        Element::row(S, parts)
    }
}

fn tile(title: String, figures: [String; 2]) -> Element {
    let lines = figures.map(|figure| text(CAPTION, figure).coloured(MUTED));
    Element::column(0.0, [text(CAPTION, title).bold()].into_iter().chain(lines)).padded(10.0, 6.0).filled(WELL, RADIUS)
}

fn result(words: &Translator, game: &Game) -> String {
    let yours = game.points_of(Side::Red);
    let theirs = game.points_of(Side::Black);
    match (game.winner(), game.second_player()) {
        _ if !game.is_over() => tr!(words, "unfinished"),
        _ if game.is_perfect() => format!("★ {}", tr!(words, "perfect")),
        (None, _) => tr!(words, "past-result-peg", pegs = game.pieces_left()),
        (Some(Winner::Red), None) => tr!(words, "past-result-red", yours = yours, theirs = theirs),
        (Some(Winner::Black), None) => tr!(words, "past-result-black", yours = yours, theirs = theirs),
        (Some(Winner::Draw), None) => tr!(words, "past-result-draw", yours = yours, theirs = theirs),
        (Some(Winner::Red), Some(_)) => tr!(words, "past-friends-red", yours = yours, theirs = theirs),
        (Some(Winner::Black), Some(_)) => tr!(words, "past-friends-black", yours = yours, theirs = theirs),
        (Some(Winner::Draw), Some(_)) => tr!(words, "past-friends-draw", yours = yours, theirs = theirs),
    }
}

impl Controls for History {
    type Intent = HistoryIntent;

    fn apply(&mut self, intent: HistoryIntent, cx: &mut Context) -> Transition {
        match intent {
            HistoryIntent::Game(kind) => *self = Self::of(Filter { kind, level: None }, cx),
            HistoryIntent::Level(level) => {
                self.filter.level = if self.filter.level == Some(level) { None } else { Some(level) };
                self.page = 0;
                self.watched = None;
            }
            HistoryIntent::TurnPage(pages) => self.page = self.page.saturating_add_signed(pages),
            HistoryIntent::Watch(index) => {
                if let Some(game) = self.reader.games.get(index) {
                    self.watched = Some(index);
                    return Transition::open(Replay::new(game.clone()));
                }
            }
        }
        Transition::Stay
    }

    fn disabled_reason(&self, intent: &HistoryIntent, _: &Context) -> Option<Message> {
        match intent {
            HistoryIntent::TurnPage(..=-1) if self.page == 0 => Some(msg!("why-newest")),
            HistoryIntent::TurnPage(1..) if (self.page + 1) * PAGE >= self.listed().count() => Some(msg!("why-oldest")),
            _ => None,
        }
    }
}

impl Screen for History {
    fn title(&self, cx: &Context) -> String {
        format!("{} · {}", tr!(cx.words, "past-games"), cx.words.text(&game_name(self.filter.kind)))
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        self.reader.update(self.filter.kind, cx);
        if !self.reader.is_reading() {
            // A page that was restored may be gone.
            self.page = self.page.min(self.listed().count().saturating_sub(1) / PAGE);
        }
        Transition::Stay
    }

    fn is_waiting(&self, _: &Context) -> bool {
        self.reader.is_reading()
    }
}

impl Dialog for History {
    fn card(&self, ui: &Ui, _: &Context) -> Card {
        let mut body = vec![self.filter.game_picker(ui, |kind| HistoryIntent::Game(kind).into())];
        if !self.reader.games.is_empty() {
            let rows = self.listed().skip(self.page * PAGE).take(PAGE).map(|(index, game)| self.row(ui, index, game));
            let rows = Element::column(2.0, rows);
            // On a phone the totals would fill the screen, and hide the games.
            body.extend(if ui.layout.is_compact { [rows, self.tiles(ui)] } else { [self.tiles(ui), rows] });
        } else if self.reader.is_reading() {
            body.push(empty_note(tr!(ui.words, "past-games-loading")));
        } else {
            body.push(empty_note(tr!(ui.words, "past-games-none")));
        }
        Card { page: self.page, is_full_height: true, ..Card::new(700.0, body).with_footer(self.footer(ui)) }
    }
}

#[derive(Serialize, Deserialize)]
pub struct SavedHistory {
    filter: SavedFilter,
    page: u16,
    watched: Option<usize>,
}

impl Restorable for History {
    type Saved = SavedHistory;

    fn save(&self) -> SavedHistory {
        SavedHistory { filter: self.filter.save(), page: self.page.try_into().unwrap_or(0), watched: self.watched }
    }

    fn restore(saved: SavedHistory, cx: &Context) -> Option<Self> {
        Some(Self { page: saved.page.into(), watched: saved.watched, ..Self::of(Filter::restore(&saved.filter)?, cx) })
    }
}
