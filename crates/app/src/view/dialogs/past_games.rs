//! Every ended game, the newest first, with the totals of each level.

use solitaire_assets::{Sprite, clock_time};
use solitaire_core::checkers::Side;
use solitaire_core::{Game, Kind, Level};

use super::{empty_note, figure_cell};
use crate::model::{Intent, PastGames};
use crate::view::View;
use crate::view::statistics::level_name;
use crate::view::theme::*;
use crate::view::widgets::{Look, clipped, icon, paragraph, text};
use crate::view::{Element, Flow};

impl View<'_> {
    pub(super) fn past_games(&self, page: usize) -> Vec<Element> {
        let past = &self.model.past;
        if past.games.is_empty() {
            let note = self.words.text(if past.is_loading() { "past-games-loading" } else { "past-games-none" });
            return vec![self.game_picker(), empty_note(note)];
        }
        let games = past.of_level(self.model.browsed.1).skip(page * PastGames::PAGE).take(PastGames::PAGE);
        let rows = games.map(|(row, game)| self.past_game(row, game));
        vec![self.game_picker(), self.totals(), Element::column(2.0, rows)]
    }

    pub(super) fn past_games_footer(&self, page: usize) -> Element {
        let count = self.model.past.of_level(self.model.browsed.1).count();
        let (first, last) = (page * PastGames::PAGE + 1, count.min((page + 1) * PastGames::PAGE));
        let range = self
            .words
            .with("past-games-range", &[("first", first.into()), ("last", last.into()), ("total", count.into())]);
        let pages = [
            paragraph(CAPTION, range).coloured(MUTED).shrink(),
            self.icon_button(Sprite::IconPrevious, "past-games-newer", Look::Raised, Intent::TurnPage(-1)),
            self.icon_button(Sprite::IconNext, "past-games-older", Look::Raised, Intent::TurnPage(1)),
        ];
        let open = [self.button("open-file", Look::Raised, Intent::ChooseFile), Element::spacer()];
        Element::row(S, open.into_iter().chain(pages.into_iter().filter(|_| count > PastGames::PAGE)))
    }

    /// A tile for each level that has been played. Pressing one lists that level alone. They wait until every game has
    /// been read.
    fn totals(&self) -> Element {
        let (words, past, kind) = (self.words, &self.model.past, self.model.browsed.0);
        let tile = |title: String, figures: [String; 2]| {
            let lines = figures.map(|figure| text(CAPTION, figure).coloured(MUTED));
            Element::column(0.0, [text(CAPTION, title).bold()].into_iter().chain(lines))
                .padded(10.0, 6.0)
                .filled(WELL, RADIUS)
        };
        if past.is_loading() {
            return tile(words.text("past-games-loading"), [" ".to_owned(), " ".to_owned()]);
        }
        let of_level = |level: Option<Level>| {
            let totals = past.totals.get(&level)?;
            let played = words.with("totals-played", &[("count", totals.played.into())]);
            let won = words.with(&format!("totals-won-{}", kind.name()), &[("count", totals.won.into())]);
            let tile = tile(
                level.map_or_else(
                    || words.text(if kind == Kind::Peg { "totals-others" } else { "totals-opponents" }),
                    |level| words.level(level),
                ),
                [format!("{played} · {won}"), words.with("totals-time", &[("time", clock_time(totals.time).into())])],
            );
            let Some(level) = level else { return Some(tile) };
            let is_listed = self.model.browsed.1 == Some(level);
            let (look, intent) = (Look::chosen_if(is_listed, Look::Raised), Intent::Browse(kind, Some(level)));
            Some(Element { is_on: Some(is_listed), ..self.control(tile, look, words.level(level), intent) })
        };
        let levels = kind.levels().into_iter().map(Some).chain([None]);
        Element::flowing(
            Flow::Grid((self.layout.size.x / 247.0).clamp(1.0, 3.0) as u16),
            S,
            levels.filter_map(of_level),
        )
    }

    fn past_game(&self, row: usize, game: &Game) -> Element {
        let words = self.words;
        let [yours, theirs] = [Side::Red, Side::Black].map(|side| game.points_of(side));
        let figures = [("pegs", game.pieces_left().into()), ("yours", yours.into()), ("theirs", theirs.into())];
        let table = if game.second_player().is_some() { "friends" } else { "result" };
        let result = match game.is_over() {
            true if game.is_perfect() => format!("★ {}", words.text("perfect")),
            true => {
                words.with(&format!("past-{table}-{}", game.winner().map_or("peg", |winner| winner.name())), &figures)
            }
            false => words.text("unfinished"),
        };
        let (date, level) = (words.date(game.ended().or(game.started())), level_name(words, game.setup()));
        let who = if game.is_practice() { words.text("standing-practice") } else { game.player().to_string() };
        let spoken = format!("{date}, {level}, {result}");
        let (date, level) = (text(14.0, date).coloured(MUTED), text(14.0, level));
        let who = clipped(14.0, &who, if self.layout.size.x < 740.0 { 8 } else { 16 });
        let result = figure_cell(text(14.0, result).coloured(if game.is_won() { ACCENT } else { TEXT }), 108.0);
        let time = figure_cell(text(14.0, clock_time(game.duration())).coloured(MUTED), 52.0);
        let face = if self.is_narrow() {
            let lines = [Element::row(S, [level, who, result]), Element::row(S, [date, Element::spacer(), time])];
            Element::column(0.0, lines).padded(S, XS)
        } else {
            let cells =
                [date.width(162.0), level.width(96.0), who, result, time, icon(Sprite::IconPlay, 14.0).coloured(MUTED)];
            Element::row(S, cells).height(32.0).padded(S, 0.0)
        };
        self.control(face, Look::Raised, spoken, Intent::ViewPast(row))
    }
}
