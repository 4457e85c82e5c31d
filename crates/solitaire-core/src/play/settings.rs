//! What is remembered between games.

use std::collections::BTreeMap;

use super::{Game, Kind, Language, Lesson, Level, Material, Name, Opponent, Setup, Theme, WindowSize};
use crate::checkers::{self, CaptureRule};
use crate::peg;

/// The player's choices, and where they left off.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// The name that new games get.
    pub player: Name,
    /// The game that the window was left on.
    pub game: Kind,
    /// `None` follows the system.
    pub language: Option<Language>,
    /// Whether sounds play.
    pub sound: bool,
    /// How loud they are, from 0 to 100.
    pub volume: u8,
    /// The colours around the board.
    pub theme: Theme,
    /// The set of boards and pieces.
    pub material: Material,
    /// Whether pieces move without animation.
    pub reduced_motion: bool,
    /// Whether new games of checkers use the house rule.
    pub optional_capture: bool,
    /// Whether peg practice marks each jump of the selected peg as keeping the best finish or not.
    pub mark_jumps: bool,
    /// `None` until the player resizes the window.
    pub window: Option<WindowSize>,
    pub(crate) peg_level: peg::Level,
    pub(crate) checkers_level: checkers::Level,
    pub(crate) lessons: u32,
    /// Who has black in the next game between two people.
    pub(crate) friend: Name,
    /// Choices that a later version stored, which are handed on as they are.
    pub(crate) unknown: BTreeMap<String, String>,
}

impl Settings {
    /// The settings of a first start.
    pub fn new(player: Name) -> Self {
        Self {
            player,
            game: Kind::Peg,
            language: None,
            sound: true,
            volume: 100,
            theme: Theme::default(),
            material: Material::default(),
            reduced_motion: false,
            optional_capture: false,
            mark_jumps: false,
            window: None,
            peg_level: peg::Level::default(),
            checkers_level: checkers::Level::default(),
            lessons: 0,
            friend: Name::default(),
            unknown: BTreeMap::new(),
        }
    }

    /// The level that was last chosen for `kind`.
    pub fn level(&self, kind: Kind) -> Level {
        match kind {
            Kind::Peg => Level::Peg(self.peg_level),
            Kind::Checkers => Level::Checkers(self.checkers_level),
        }
    }

    /// Remembers `level` for its game.
    pub fn set_level(&mut self, level: Level) {
        match level {
            Level::Peg(level) => self.peg_level = level,
            Level::Checkers(level) => self.checkers_level = level,
        }
    }

    /// Whether the player has met this rule.
    pub fn has_learnt(&self, lesson: Lesson) -> bool {
        self.lessons >> lesson as u32 & 1 == 1
    }

    /// Notes that the player has met this rule.
    pub fn learn(&mut self, lesson: Lesson) {
        self.lessons |= 1 << lesson as u32;
    }

    /// Who has black in the next game between two people.
    pub fn friend(&self) -> &Name {
        &self.friend
    }

    /// Names whoever has black in the next game between two people.
    pub fn set_friend(&mut self, name: Name) {
        self.friend = name;
    }

    /// These settings, with another program's choice wherever this one has kept what it found.
    pub fn merged(&self, found: &Self, theirs: Self) -> Self {
        fn pick<T: Clone + PartialEq>(ours: &T, found: &T, theirs: T) -> T {
            if ours == found { theirs } else { ours.clone() }
        }
        Self {
            player: pick(&self.player, &found.player, theirs.player),
            // Not a choice, but where the player was last seen.
            game: self.game,
            language: pick(&self.language, &found.language, theirs.language),
            sound: pick(&self.sound, &found.sound, theirs.sound),
            volume: pick(&self.volume, &found.volume, theirs.volume),
            theme: pick(&self.theme, &found.theme, theirs.theme),
            material: pick(&self.material, &found.material, theirs.material),
            reduced_motion: pick(&self.reduced_motion, &found.reduced_motion, theirs.reduced_motion),
            optional_capture: pick(&self.optional_capture, &found.optional_capture, theirs.optional_capture),
            mark_jumps: pick(&self.mark_jumps, &found.mark_jumps, theirs.mark_jumps),
            window: pick(&self.window, &found.window, theirs.window),
            peg_level: pick(&self.peg_level, &found.peg_level, theirs.peg_level),
            checkers_level: pick(&self.checkers_level, &found.checkers_level, theirs.checkers_level),
            lessons: self.lessons | theirs.lessons,
            friend: pick(&self.friend, &found.friend, theirs.friend),
            unknown: self.unknown.clone().into_iter().chain(theirs.unknown).collect(),
        }
    }

    /// What the player chose on purpose: all but where they left off, and what they have been told.
    pub fn choices(&self) -> Self {
        let Self { game, window, peg_level, checkers_level, lessons, .. } = Self::new(Name::default());
        Self { game, window, peg_level, checkers_level, lessons, ..self.clone() }
    }

    /// A fresh game of `level`, with the player's name and capture rule.
    pub fn new_game(&self, level: Level) -> Game {
        match level {
            Level::Peg(_) => Game::new(Setup::standard(level), self.player.clone()),
            Level::Checkers(level) => self.new_game_against(Opponent::Level(level)),
        }
    }

    /// A fresh game of checkers against `opponent`, with the player's name and capture rule.
    pub fn new_game_against(&self, opponent: Opponent) -> Game {
        let start = checkers::Position::START.with_rule(CaptureRule::optional_if(self.optional_capture));
        let mut game = Game::new(Setup::against(opponent, start), self.player.clone());
        game.set_second_player(self.friend.clone());
        game
    }

    /// The fresh game that follows `game`: of its level or against its opponent, or after a peg position of its own,
    /// of the last level chosen. [`Results::adapt`](super::Results::adapt) gives an adaptive one its strength.
    pub fn game_after(&self, game: &Game) -> Game {
        let mut next = match game.setup().opponent() {
            Some(opponent) => self.new_game_against(opponent),
            None => self.new_game(game.setup().level().unwrap_or(self.level(Kind::Peg))),
        };
        if self.friend == Name::default() {
            next.set_second_player(game.second_player().cloned().unwrap_or_default());
        }
        next
    }

    /// What restarting `game` gives: a puzzle or a challenge again, or an unfinished peg position of its own; else
    /// [the next game](Self::game_after).
    pub fn restart(&self, game: &Game) -> Game {
        let is_repeatable = game.kind() == Kind::Peg && (!game.is_over() || game.setup().has_free_undo());
        match game.setup().level() {
            None if is_repeatable => Game::new(game.setup(), self.player.clone()),
            _ => self.game_after(game),
        }
    }

    /// What a player finds on coming back to `game`: that game, or if it has ended, the fresh one after it.
    pub fn resuming(&self, game: &Game) -> Game {
        if game.is_over() { self.game_after(game) } else { game.clone() }
    }
}
