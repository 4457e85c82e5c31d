//! SIGKILL at a random moment of saving a move or storing a record.

use std::collections::BTreeMap;
use std::process::Stdio;
use std::thread;
use std::time::Duration;

use crate::player::Player;
use crate::sandbox::{PAIR_JUMPS, PAIRS, SOLUTION, Sandbox, moves_of};

/// Picks the delay before each kill, and keeps it around the time that the write takes, on a machine of any speed.
struct Killer {
    random: fastrand::Rng,
    longest_delay: Duration,
    outcomes: BTreeMap<&'static str, usize>,
}

impl Killer {
    fn new() -> Self {
        Self { random: fastrand::Rng::with_seed(7), longest_delay: Duration::from_millis(4), outcomes: BTreeMap::new() }
    }

    fn wait(&mut self) {
        thread::sleep(self.longest_delay.mul_f64(self.random.f64()));
    }

    /// Checks a folder after a kill, and notes how far the write had come.
    fn inspect(&mut self, sandbox: &Sandbox, old: &[&str], new: &[&str], is_unfiled: bool) {
        let found = moves_of(&sandbox.saved_game());
        let litter = sandbox.litter();
        assert!(found == old || found == new, "{found:?} is neither {old:?} nor {new:?}");
        assert!(litter.is_empty() || litter == [".solitaire.tmp"], "{litter:?}");
        let (outcome, factor) = match (found == new, litter.is_empty()) {
            (false, true) => ("old", 1.4),
            (false, false) => ("old, with a temporary file", 1.0),
            (true, _) if is_unfiled => ("new, not yet filed", 1.0),
            (true, _) => ("new", 0.8),
        };
        self.longest_delay = self.longest_delay.mul_f64(factor).min(Duration::from_secs(1));
        *self.outcomes.entry(outcome).or_default() += 1;
    }

    /// Kills that all came too early, or all too late, would have shown nothing.
    fn conclude(self, victim: &str) {
        println!("kills of {victim}: {:?}", self.outcomes);
        let has = |state| self.outcomes.keys().any(|outcome| outcome.starts_with(state));
        assert!(has("old") && has("new"));
    }
}

fn kill_play(kills: usize) {
    let mut killer = Killer::new();
    let mut sandbox = Sandbox::new();
    let mut winners = Vec::new();
    for round in 0..kills {
        let name = format!("player {round}");
        let mut player = Player::new(&sandbox, &name);
        let played = player.moves().len();
        // Every other kill, at least, falls on the move that ends the game.
        let fatal = if round % 2 == 0 { 4 } else { killer.random.usize(played..=4) };
        player.enter(&SOLUTION[played..fatal]);
        player.press(&format!("{}\n", SOLUTION[fatal]));
        killer.wait();
        drop(player);

        winners.extend(sandbox.saved_game().is_over().then_some(name));
        killer.inspect(&sandbox, &SOLUTION[..fatal], &SOLUTION[..=fatal], sandbox.past_games() < winners.len());
        // Otherwise it is the next `play` that finds the folder as the kill left it.
        if killer.random.bool() || winners.len() == 10 || round + 1 == kills {
            let mut holders = sandbox.record_holders();
            holders.sort();
            winners.sort();
            assert_eq!((holders, sandbox.past_games()), (winners.clone(), winners.len()));
        }
        if winners.len() == 10 {
            sandbox = Sandbox::new();
            winners = Vec::new();
        }
    }
    killer.conclude("play");
}

fn kill_move(kills: usize) {
    let mut killer = Killer::new();
    let sandbox = Sandbox::new();
    let mut played = PAIR_JUMPS.len();
    for _ in 0..kills {
        if played + 2 > PAIR_JUMPS.len() {
            sandbox.run(&format!("new peg data/peg.save --force --position {PAIRS}"));
            played = 0;
        }
        let mut command = sandbox.solitaire("move data/peg.save");
        let mut child = command.args(&PAIR_JUMPS[played..played + 2]).stdout(Stdio::null()).spawn().unwrap();
        killer.wait();
        child.kill().unwrap();
        child.wait().unwrap();
        killer.inspect(&sandbox, &PAIR_JUMPS[..played], &PAIR_JUMPS[..played + 2], false);
        played = sandbox.saved_game().moves().len();
    }
    killer.conclude("move");
}

#[test]
fn a_killed_play_leaves_the_old_game_or_the_new_and_each_record_once() {
    kill_play(40);
}

#[test]
fn a_killed_move_plays_all_of_its_moves_or_none() {
    kill_move(40);
}

#[test]
#[ignore = "long"]
fn a_thousand_kills_of_play() {
    kill_play(1000);
}

#[test]
#[ignore = "long"]
fn a_thousand_kills_of_move() {
    kill_move(1000);
}
