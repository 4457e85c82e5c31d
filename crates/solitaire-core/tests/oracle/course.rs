//! Every step of both courses is played.

use std::collections::HashSet;

use solitaire_core::coach::{self, Course, Guide, Step};
use solitaire_core::{Control, Game, Name, Opponent, Position, Progress, Setup, Square, Squares, Timestamp};

fn begin(step: &Step) -> Game {
    let setup = match step.start() {
        Position::Peg(start) => Setup::peg(start),
        Position::Checkers(start) => Setup::against(Opponent::Friend, start),
    };
    Game::new(setup, Name::default())
}

fn step(id: &str) -> &'static Step {
    Course::Pegs.steps().iter().find(|step| step.id == id).unwrap()
}

fn play(game: &mut Game, moves: &str) {
    for written in moves.split(' ') {
        game.play(game.resolve(&written.parse().unwrap()).unwrap(), Timestamp::default()).unwrap();
    }
}

#[test]
fn every_step_is_finished_by_its_first_right_moves_and_by_its_last() {
    let steps: Vec<&Step> = Course::ALL.iter().flat_map(|course| course.steps()).collect();
    assert_eq!(steps.iter().map(|step| step.id).collect::<HashSet<_>>().len(), 30);
    for (step, takes_last) in steps.iter().filter(|step| step.guide > Guide::None).flat_map(|s| [(s, false), (s, true)])
    {
        let mut game = begin(step);
        assert!(!step.is_done(&game), "{}", step.id);
        while !step.is_done(&game) {
            let right = step.right_moves(&game);
            assert!(!right.is_empty(), "{} after {:?}", step.id, game.moves());
            game.play(right[if takes_last { right.len() - 1 } else { 0 }], Timestamp::default()).unwrap();
        }
        assert_eq!(step.right_moves(&game), [], "{}", step.id);
    }
}

#[test]
fn each_block_is_a_three_a_six_or_the_last_pair_and_leaves_the_rest_alone() {
    for step in Course::Pegs.steps().iter().filter(|step| step.guide > Guide::None) {
        let mut game = begin(step);
        while let Some(block) = step.block(game.moves().len()) {
            let before = game.position().occupied();
            while step.block(game.moves().len()).as_ref() == Some(&block) {
                game.play(step.right_moves(&game)[0], Timestamp::default()).unwrap();
            }
            if before.len() == 2 {
                assert!(matches!(game.position(), Position::Peg(end) if end.is_perfect()), "{}", step.id);
            } else {
                assert_eq!(game.position().occupied(), before - block.cells, "{}", step.id);
                assert!([3, 6].contains(&block.cells.len()) && block.spare.len() == 1, "{}: {block:?}", step.id);
            }
        }
    }
}

#[test]
fn the_plan_tiles_all_of_the_classic_game_but_the_last_pair() {
    let covered = step("plan").plan().iter().fold(Squares::default(), |all, block| all ^ block.cells);
    let left: Vec<String> = (step("plan").start().occupied() ^ covered).map(|cell| cell.to_string()).collect();
    assert_eq!(left, ["d2", "d3"]);
    assert!(step("by-heart").plan().is_empty() && step("six").plan().is_empty());
}

#[test]
fn a_jump_that_spoils_the_block_is_wrong_except_in_the_last_step() {
    let written = |id| step(id).right_moves(&begin(step(id))).iter().map(ToString::to_string).collect::<Vec<_>>();
    assert_eq!(written("plan"), ["f4-d4"]);
    assert_eq!(written("alone").len(), 4);
    let mut blocked = begin(step("alone"));
    play(&mut blocked, "d2-d4 d5-d3 b4-d4 e4-c4 g4-e4 d7-d5");
    assert!(blocked.is_over() && !step("alone").is_done(&blocked));
}

#[test]
fn the_last_solvable_position_is_the_one_before_the_jump_that_lost() {
    let mut game = begin(step("alone"));
    play(&mut game, "d2-d4 d5-d3 b4-d4");
    assert_eq!(coach::last_solvable(&game, &Control::new()), Ok(Some(3)));
    play(&mut game, "d3-d5 f4-d4");
    assert_eq!(coach::last_solvable(&game, &Control::new()), Ok(Some(3)));
    let apart = Game::new(Setup::peg("o../.../......./..oo.../......./.../...".parse().unwrap()), Name::default());
    assert_eq!(coach::last_solvable(&apart, &Control::new()), Ok(None));
}

#[test]
fn each_kind_of_block_is_shown_with_its_spare_before_it_is_asked_for_without() {
    let mut shown = HashSet::new();
    for step in Course::Pegs.steps() {
        let Some(block) = step.block(0) else { continue };
        // A turn or a mirror keeps the distances between the pegs.
        let pegs = block.cells | block.spare;
        let distance =
            |from: Square, to: Square| from.file().abs_diff(to.file()).pow(2) + from.rank().abs_diff(to.rank()).pow(2);
        let mut kind: Vec<u8> = pegs.flat_map(|from| pegs.map(move |to| distance(from, to))).collect();
        kind.sort_unstable();
        if shown.insert(kind) {
            assert!(step.is_shown_first && step.guide >= Guide::Spare, "{}", step.id);
        }
    }
    assert_eq!(shown.len(), 4);
}

#[test]
fn the_spare_is_followed_until_it_is_jumped() {
    let places = |id| {
        let mut game = begin(step(id));
        let block = step(id).block(0).unwrap();
        let mut places = Vec::new();
        while let Some(&jump) = step(id).right_moves(&game).first() {
            game.play(jump, Timestamp::default()).unwrap();
            places.push(block.find_spare(&game).map_or("-".to_owned(), |cell| cell.to_string()));
        }
        places.join(" ")
    };
    assert_eq!([places("three"), places("six")], ["d4 d4 f4", "c4 c6 c6 - - -"]);
}

#[test]
fn what_a_release_stored_as_finished_stays_finished_and_so_does_the_whole_course() {
    let released = "three three-across three-among two-threes six six-turned six-sideways six-below six-and-three ell \
        ell-turned plan second-three right-arm top-arm left-arm finish whole by-heart alone";
    let mut progress = Progress::default();
    assert_eq!(Course::Pegs.tally(&progress).done, 0);
    for id in released.split(' ') {
        progress.finish_step(id);
        assert!(step(id).is_finished(&progress) && step("jump").is_finished(&progress), "{id}");
    }
    assert_eq!(Course::Pegs.tally(&progress).done, Course::Pegs.steps().len());
}
