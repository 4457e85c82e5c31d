//! Mutation fuzzing of the text, JSON and save readers: no input may panic, be slow, or give a game that is not sound.

use std::time::{Duration, Instant, SystemTime};
use std::{env, panic};

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};
use solitaire_core::format::{self, MoveList, json, pdn, save};
use solitaire_core::strategy::any_game;

use crate::round_trips::assert_survives;
use crate::samples;

/// Scraps of every syntax, which random bytes would seldom hit.
const SCRAPS: &str = "[|]|\"|\\|\\u|\\ud800|{|}|(|)|%|*|\n|\r| |,|:|.|-|x|→|½|\u{feff}|\u{1b}|\0|$1|>>|1-0|2-0|0|33|99|d4|z9|K|\
    5-17|e-x|1|1-|1)|!|?| to |Move |(1, 3)|a|o o .|ooo/|W:W|/FEN \"|--------|[Site \"|[Black \"|[Strength \"3\"]|\
    [FEN \"|[White \"|[Level \"custom\"]|[Puzzle \"1\"]|[Undo \"spent\"]|[GameType \"20\"]|null|true|1e999|\
    18446744073709551615|9999-12-31T23:59:60-23:59|0000-01-01T00:00:00+23:59";

/// The smaller comes first, so that a very slow input is reported soon.
const STRETCHED_BYTES: [usize; 2] = [32 << 10, 256 << 10];
/// A time for so many bytes that is never too long.
const STRETCHED_TIME: Duration = Duration::from_millis(100);

struct Fuzzer {
    random: Pcg64Mcg,
    corpus: Vec<Vec<u8>>,
    scraps: Vec<&'static str>,
}

impl Fuzzer {
    fn new(seed: u64) -> Self {
        let mut corpus: Vec<Vec<u8>> = samples::all().into_iter().map(|(_, bytes, _)| bytes).collect();
        corpus.extend(samples::outside().map(|(bytes, _)| bytes));
        let mut runner = TestRunner::deterministic();
        for length in 0..40 {
            let game = any_game().new_tree(&mut runner).unwrap().current().at(length * length / 8);
            corpus.extend([pdn::write(&game).into_bytes(), json::write(&game).into_bytes(), save::encode(&game)]);
        }
        Self { random: Pcg64Mcg::seed_from_u64(seed), corpus, scraps: SCRAPS.split('|').collect() }
    }

    fn below(&mut self, bound: usize) -> usize {
        self.random.next_u64() as usize % bound.max(1)
    }

    fn sample(&mut self) -> Vec<u8> {
        let index = self.below(self.corpus.len());
        self.corpus[index].clone()
    }

    fn scrap(&mut self) -> Vec<u8> {
        let index = self.below(self.scraps.len());
        self.scraps[index].into()
    }

    fn mutant(&mut self) -> Vec<u8> {
        let mut bytes = self.sample();
        for _ in 0..=self.below(4) {
            let start = self.below(bytes.len() + 1);
            let end = bytes.len().min(start + self.below(12));
            let (gone, come) = match self.below(7) {
                0 => (start..end, Vec::new()),
                1 => (start..bytes.len(), Vec::new()),
                2 => (start..end.min(start + 1), vec![self.below(256) as u8]),
                3 => (start..end.min(start + 1), vec![b"0123456789abcdefg"[self.below(17)]]),
                4 => (start..start, bytes[start..end].repeat(self.below(40))),
                5 => (start..end, self.sample().into_iter().skip(self.below(200)).take(self.below(200)).collect()),
                _ => (start..start, self.scrap()),
            };
            bytes.splice(gone, come);
        }
        // With a right checksum, a changed save gets as far as its decoder.
        if let (true, Some((sealed, checksum))) = (bytes.starts_with(b"\x89SYD"), bytes.split_last_chunk_mut()) {
            *checksum = crc32fast::hash(sealed).to_le_bytes();
        }
        bytes
    }

    /// Repeats two pieces of a mutant until it is large, and fails if the time grows much faster than the size.
    fn stretch(&mut self) {
        let bytes = self.mutant();
        let pieces = [(); 2].map(|()| match self.below(2) {
            0 => (0..=self.below(3)).flat_map(|_| self.scrap()).collect(),
            _ => self.sample().into_iter().cycle().skip(self.below(400)).take(1 + self.below(40)).collect::<Vec<_>>(),
        });
        let (above, rest) = bytes.split_at(self.below(bytes.len()) * self.below(2));
        let (between, below) = rest.split_at(self.below(rest.len()) * self.below(2));
        let time = |size: usize| {
            let [first, second] = pieces.each_ref().map(|piece| piece.repeat(size / 2 / piece.len()));
            let text = [above, &first, between, &second, below].concat();
            let began = Instant::now();
            format::read(&text).for_each(drop);
            began.elapsed()
        };
        // The same bytes in sixteen parts suffer as much from a busy machine, which one short run would not.
        let in_parts = |size: usize| (0..16).map(|_| time(size / 16)).sum::<Duration>();
        let is_slow = |&size: &usize| (0..5).all(|_| time(size) > (4 * in_parts(size)).max(STRETCHED_TIME));
        let parts = [above, &pieces[0], between, &pieces[1], below].map(|part| part.escape_ascii().to_string());
        assert!(!STRETCHED_BYTES.iter().any(is_slow), "slow on {parts:#?}, with the second and the fourth repeated");
    }

    /// Tries one mutant, and says how many games were in it.
    fn round(&mut self) -> usize {
        let bytes = self.mutant();
        panic::catch_unwind(|| check(&bytes)).unwrap_or_else(|_| panic!("failed on b\"{}\"", bytes.escape_ascii()))
    }
}

fn check(bytes: &[u8]) -> usize {
    let read: Vec<_> = format::read(bytes).take(bytes.len() + 2).collect();
    assert!((1..=bytes.len() + 1).contains(&read.len()), "the reader gives nothing, or never ends");
    for game in &read {
        match game {
            Ok(game) => {
                assert_survives(game);
                let tail = String::from_utf8_lossy(&bytes[bytes.len().saturating_sub(12)..]);
                let typed = MoveList::default().followed_by(&tail).next_move(game);
                assert!(typed.ok().flatten().is_none_or(|played| game.legal_moves().contains(&played)));
            }
            Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?} is not safe to print"),
        }
    }
    read.iter().flatten().count()
}

#[test]
fn the_readers_survive_mutations() {
    let mut fuzzer = Fuzzer::new(1);
    let games: usize = (0..30_000).map(|_| fuzzer.round()).sum();
    assert!(games > 500, "only {games} mutants were games, so the readers' later stages went untried");
}

#[test]
#[ignore = "takes three minutes, or FUZZ_SECONDS; `cargo xtask fuzz` runs it"]
fn the_readers_survive_a_long_run() {
    let number = |name| env::var(name).ok().map(|value| value.parse::<u64>().expect(name));
    let seed = number("FUZZ_SEED").unwrap_or_else(|| SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs());
    println!("FUZZ_SEED={seed}");
    let mut fuzzer = Fuzzer::new(seed);
    let began = Instant::now();
    let mut rounds = 0;
    let mut games = 0;
    while began.elapsed() < Duration::from_secs(number("FUZZ_SECONDS").unwrap_or(180)) {
        games += (0..1000).map(|_| fuzzer.round()).sum::<usize>();
        for _ in 0..10 {
            fuzzer.stretch();
        }
        rounds += 1000;
    }
    println!(
        "{rounds} mutants, in which {games} games were read and written back; {} more were stretched",
        rounds / 100
    );
}
