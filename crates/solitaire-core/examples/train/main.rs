//! Improves the checkers network by self-play. `docs/checkers-engine.md` describes the method.
//!
//! ```sh
//! cargo run --release -p solitaire-core --example train -- crates/solitaire-core/src/checkers/machine/weights.bin
//! ```

mod backpropagation;
mod model;
mod optimiser;
mod random;
mod samples;
mod self_play;
mod view;

use std::fs::File;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};
use clap::Parser;
use solitaire_core::checkers::lab::Network;

use crate::model::Model;
use crate::optimiser::Adam;
use crate::random::Random;
use crate::samples::Sample;
use crate::self_play::Player;

/// Learns the checkers evaluation by self-play, starting from the weights that ship.
#[derive(Parser)]
struct Args {
    /// Where the weights are written, after every generation.
    output: PathBuf,
    /// Start from the weights in this file.
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Start from small random weights.
    #[arg(long, conflicts_with = "from")]
    from_nothing: bool,
    /// Add the new samples to this file, and learn from those that earlier runs left in it too. Give each run its own seed.
    #[arg(long, value_name = "FILE")]
    samples: Option<PathBuf>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Rounds of playing, then learning.
    #[arg(long, default_value_t = 2)]
    generations: u32,
    /// Games in each generation.
    #[arg(long, default_value_t = 200_000)]
    games: usize,
    /// The search's budget for a move.
    #[arg(long, default_value_t = 400)]
    nodes: u64,
    /// How many samples each generation draws to learn from.
    #[arg(long, default_value_t = 100_000_000)]
    draws: usize,
    /// They are drawn from this many of the newest.
    #[arg(long, default_value = "100000000")]
    window: NonZeroUsize,
    /// The learning rate with which each generation starts.
    #[arg(long, default_value_t = 0.0015)]
    rate: f32,
    /// How many threads play and learn. The result depends on it.
    #[arg(long, default_value = "2")]
    threads: NonZeroUsize,
}

/// The loss is reported on this many of a generation's new samples, before the model learns from them.
const VALIDATION_SAMPLES: usize = 100_000;

fn read_weights(path: &Path) -> Result<Model> {
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let bytes =
        bytes.as_array().ok_or_else(|| anyhow!("{} is not the size of this network's weights", path.display()))?;
    Ok(Model::from_bytes(bytes))
}

/// Shares the games among the players, each on a thread.
fn play(players: &mut [Player], model: &Model, args: &Args) -> Vec<Sample> {
    let network = &Arc::new(Network::from_bytes(&model.to_bytes()));
    let games = args.games.div_ceil(players.len());
    std::thread::scope(|scope| {
        let threads: Vec<_> = players
            .iter_mut()
            .map(|player| scope.spawn(move || player.play(network.clone(), games, args.nodes)))
            .collect();
        threads.into_iter().flat_map(|thread| thread.join().expect("self-play does not panic")).collect()
    })
}

fn train(args: &Args) -> Result<Model> {
    ensure!(args.rate > 0.0 && args.rate <= 1.0, "the rate must be above 0 and at most 1");
    let mut random = Random::new(args.seed);
    let mut model = match &args.from {
        Some(path) => read_weights(path)?,
        None if args.from_nothing => Model::random(&mut random),
        None => Model::from_bytes(Network::SHIPPED),
    };
    let mut window = args.samples.as_deref().map_or(Ok(Vec::new()), samples::read)?;
    let cannot_write = || format!("cannot write {}", args.output.display());
    // Better to fail now than after an hour.
    File::options().append(true).create(true).open(&args.output).with_context(cannot_write)?;
    let mut players: Vec<_> = (0..args.threads.get()).map(|_| Player::new(random.fork())).collect();
    let mut adam = Adam::new(args.threads);
    for generation in 1..=args.generations {
        let fresh = play(&mut players, &model, args);
        if let Some(path) = &args.samples {
            samples::append(path, &fresh)?;
        }
        if !fresh.is_empty() {
            let losses = backpropagation::losses(&model, &fresh[..fresh.len().min(VALIDATION_SAMPLES)]);
            eprintln!("generation {generation}: {} new samples; {losses}", fresh.len());
        }
        window.extend(fresh);
        window.drain(..window.len().saturating_sub(args.window.get()));
        ensure!(!window.is_empty(), "there are no samples to learn from");

        adam.fit(&mut model, &window, args.draws, args.rate, &mut random);
        std::fs::write(&args.output, model.to_bytes().as_slice()).with_context(cannot_write)?;
    }
    Ok(model)
}

fn main() -> Result<()> {
    train(&Args::parse())?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn run(folder: &Path, arguments: &str) -> Result<Model> {
        let files = [folder.join("weights.bin"), "--samples".into(), folder.join("samples.bin")];
        let files = files.iter().map(|file| file.to_str().unwrap());
        train(&Args::parse_from(["train"].into_iter().chain(files).chain(arguments.split(' '))))
    }

    #[test]
    fn a_run_goes_on_from_the_samples_and_weights_of_the_last() {
        let folder = tempfile::tempdir().unwrap();
        let untrained = run(folder.path(), "--from-nothing --generations 1 --games 4 --nodes 30 --draws 0").unwrap();
        let samples = samples::read(&folder.path().join("samples.bin")).unwrap();
        let weights = folder.path().join("weights.bin");
        let again = format!("--from {} --generations 1 --games 0 --draws 8000 --rate 0.05", weights.display());
        let trained = run(folder.path(), &again).unwrap();

        let [before, after] = [untrained, trained].map(|model| backpropagation::losses(&model, &samples).means());
        assert!(after[0] < before[0] && after[1] < before[1], "{before:?} became {after:?}");
        assert!(run(folder.path(), "--from Cargo.toml").is_err());
    }

    #[test]
    fn a_cut_file_of_samples_is_mended_and_a_damaged_one_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("samples.bin");
        let play = || run(folder.path(), "--generations 1 --games 2 --nodes 30 --draws 0");
        play().unwrap();
        let count = samples::read(&path).unwrap().len();
        let bytes = std::fs::read(&path).unwrap();
        std::fs::write(&path, &bytes[..bytes.len() - 5]).unwrap();
        play().unwrap();
        assert_eq!(samples::read(&path).unwrap().len(), 2 * count - 1);

        std::fs::write(&path, [0; 100]).unwrap();
        assert!(format!("{:#}", play().err().unwrap()).ends_with("sample 1 is damaged"));
        assert_eq!(std::fs::read(&path).unwrap(), [0; 100]);
    }
}
