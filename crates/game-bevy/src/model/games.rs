//! Choosing and replacing the game in progress.

use solitaire_core::{Game, Kind, Level, Name, coach};

use super::{Dialog, Model, Puzzle, Question, time};

impl Model {
    /// The level whose records are at hand: the current game's, or after a puzzle, the last one chosen.
    pub fn level(&self) -> Level {
        self.game().setup().level().unwrap_or(self.settings.level(self.settings.game))
    }

    pub(super) fn show(&mut self, kind: Kind) {
        self.close_dialog();
        self.viewer = None;
        if kind != self.settings.game {
            self.save(self.settings.game);
            self.leave_position();
            self.cursor = None;
            self.settings.game = kind;
            self.save_settings();
        }
    }

    /// Renames the player in the current game, and in the other unless that one has ended.
    pub(super) fn rename(&mut self, name: Name) {
        for kind in Kind::ALL {
            let game = &mut self.games[kind as usize];
            if kind == self.settings.game || !game.is_over() {
                game.set_player(name.clone());
                self.save(kind);
            }
        }
        self.settings.player = name;
        self.save_settings();
    }

    pub(super) fn restart(&mut self) {
        self.propose(self.settings.restart(self.game()));
    }

    pub(super) fn choose_level(&mut self, level: Level) {
        if self.game().setup().level() == Some(level) && !self.game().is_over() {
            self.close_dialog();
        } else {
            self.propose(self.settings.new_game(level));
        }
    }

    pub(super) fn start_puzzle(&mut self, puzzle: Puzzle) {
        let setup = match puzzle {
            Puzzle::Daily => Ok(coach::daily_puzzle(time::wall_clock().date_naive())),
            Puzzle::Random { pegs } => coach::puzzle(self.next_seed(), pegs),
        };
        if let Ok(setup) = setup {
            self.propose(Game::new(setup, self.settings.player.clone()));
        }
    }

    pub(super) fn try_again(&mut self) {
        if let Some(viewer) = self.viewer.as_ref().filter(|viewer| !viewer.shown().is_over()) {
            let mut game = viewer.game.practice_from(viewer.shown().moves().len());
            game.set_player(self.settings.player.clone());
            self.propose(game);
        }
    }

    /// Begins `game`, after asking if that would lose moves.
    pub(super) fn propose(&mut self, game: Game) {
        if self.games[game.kind() as usize].is_under_way() {
            self.open(Dialog::Confirm(Question::Replace(Box::new(game))));
        } else {
            self.begin(game);
        }
    }

    pub(super) fn begin(&mut self, game: Game) {
        self.show(game.kind());
        if let Some(level) = game.setup().level() {
            self.settings.set_level(level);
            self.save_settings();
        }
        self.put(game);
    }

    /// A checkers board on which nobody has moved is the next game, so a new capture rule holds for it.
    pub(super) fn apply_rule_to_fresh_board(&mut self) {
        let game = &self.games[Kind::Checkers as usize];
        if game.is_untouched() {
            self.put(self.settings.game_after(game));
        }
    }
}
