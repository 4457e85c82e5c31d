//! Chooses the openings of a match, and runs its games.

use std::collections::{BTreeMap, HashSet};

use anyhow::Result;
use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};
use solitaire_core::Control;
use solitaire_core::checkers::lab::{self, Network, Tuning};
use solitaire_core::checkers::{CaptureRule, Line, Machine, Side, Winner};

use crate::game::Game;
use crate::player::Player;

/// Endless different openings of six random moves, which a short search finds about level.
pub fn openings(rule: CaptureRule, seed: u64) -> impl Iterator<Item = Game> {
    let mut random = Pcg64Mcg::seed_from_u64(seed);
    let mut machine = Machine::new(0);
    let mut seen = HashSet::new();
    let any = std::iter::repeat_with(move || {
        let mut game = Game::new(rule);
        for _ in 0..6 {
            game.play(game.random_move(&mut random));
        }
        game
    });
    any.filter(move |Game { line, .. }| {
        seen.insert(line.position())
            && machine.analyse(line, 3000, &Control::new()).is_some_and(|found| found.score.abs() <= 40)
    })
}

/// Ends one game early, once it is as good as won.
struct Adjudicator<'a> {
    machine: &'a mut Machine,
    /// The score that counts as a winning lead; with `None` every game is played out.
    lead: Option<i32>,
    /// For how many moves red has been that far ahead; negative for black.
    streak: i32,
}

impl Adjudicator<'_> {
    fn winner(&mut self, line: &Line) -> Option<Winner> {
        let lead = self.lead?;
        let score = self.machine.analyse(line, 100, &Control::new())?.score;
        let leader = (score / lead).signum() * if line.position().turn() == Side::Red { 1 } else { -1 };
        self.streak = if leader == self.streak.signum() { self.streak + leader } else { leader };
        (self.streak.abs() >= 4).then_some(if leader > 0 { Winner::Red } else { Winner::Black })
    }
}

pub struct Referee {
    machine: Machine,
    seeds: Pcg64Mcg,
    /// The lead at which a game is adjudicated, if any.
    winning_lead: Option<i32>,
    prints_games: bool,
    /// How many games each player won in each way.
    pub endings: BTreeMap<String, u32>,
}

impl Referee {
    pub fn new(seed: u64, winning_lead: Option<i32>, prints_games: bool) -> Self {
        let machine = lab::machine(0, Network::embedded(), Tuning { uses_tablebase: false, ..Tuning::BEST }, 12);
        Self { machine, seeds: Pcg64Mcg::seed_from_u64(!seed), winning_lead, prints_games, endings: BTreeMap::new() }
    }

    /// Plays an opening from both sides. Returns the half points that `a` took as red and as black.
    pub fn play_pair(&mut self, a: &mut Player, b: &mut Player, opening: &Game) -> Result<[usize; 2]> {
        let mut half_points = [0; 2];
        for (a_side, a_wins) in [(Side::Red, Winner::Red), (Side::Black, Winner::Black)] {
            let mut game = opening.clone();
            let rule = game.line.position().rule();
            a.begin(self.seeds.next_u64(), rule)?;
            b.begin(self.seeds.next_u64(), rule)?;
            let mut adjudicator = Adjudicator { machine: &mut self.machine, lead: self.winning_lead, streak: 0 };
            let winner = loop {
                if let Some(winner) = game.line.winner().or_else(|| adjudicator.winner(&game.line)) {
                    break winner;
                }
                let mover = if game.line.position().turn() == a_side { &mut *a } else { &mut *b };
                game.play(mover.choose(&game)?);
            };
            let (result, points) = match winner {
                Winner::Draw => ("draw", 1),
                _ if winner == a_wins => ("A", 2),
                _ => ("B", 0),
            };
            half_points[a_side as usize] = points;
            let ending = format!("{result}/{}", game.line.ending().map_or("adjudicated", |ending| ending.name()));
            if self.prints_games {
                println!("{ending} {} {}", game.line.position(), game.notation());
            }
            *self.endings.entry(ending).or_default() += 1;
        }
        Ok(half_points)
    }
}
