//! The challenges that ship, games with a goal, and their stars.

use std::collections::{BTreeMap, HashSet};

use solitaire_core::coach::{self, Challenge, Chapter, Mark, Par};
use solitaire_core::format::save::Backup;
use solitaire_core::peg::{self, Board};
use solitaire_core::{Control, Ending, Game, GoalError, Name, Path, Progress, Setup};

use crate::goals::checked_route;

fn game(start: &str, goal: &str, jumps: &str) -> Game {
    let start: peg::Position = start.parse().unwrap();
    let mut game = Game::new(Setup::peg_with_goal(start, start.read_goal(goal).unwrap()).unwrap(), Name::default());
    for jump in jumps.split_whitespace() {
        game.push(jump.parse::<Path>().unwrap()).unwrap();
    }
    game
}

fn at_par(challenge: Challenge) -> Game {
    let mut game = Game::new(challenge.setup(), Name::default());
    for jump in coach::shortest_finish(&game, &Control::new()).unwrap().unwrap().line {
        game.push(jump).unwrap();
    }
    game
}

/// `cargo xtask bench-peg` checks those of the whole board, which take seconds.
#[test]
fn each_par_is_the_oracles() {
    for challenge in Challenge::all().filter(|challenge| challenge.chapter() != Chapter::WholeBoard) {
        let route = checked_route(challenge.position(), challenge.goal().pegs());
        assert_eq!((route.sweeps(), route.exact), (Some(challenge.par().into()), true), "{challenge:?}");
        if challenge.chapter() == Chapter::LongSweep {
            assert!(peg::sweeps(&route.line).next_back().unwrap().len() >= 4, "{challenge:?}");
        }
    }
}

/// The classic game's is in `data/sweeps.tsv`, and the European board's is not proved.
#[test]
fn so_is_each_small_levels() {
    for &level in peg::Level::ALL.iter().filter(|level| level.position().pegs().len() < 32) {
        let route = peg::shortest(level.position(), None, &Control::new()).unwrap();
        assert_eq!(Par::known(Setup::standard(level.into())), Par::of_route(level.position(), &route), "{level}");
    }
}

#[test]
fn they_go_from_six_pegs_to_bergholts_18_and_never_change() {
    assert!(Chapter::ALL.iter().flat_map(|chapter| chapter.ids()).eq(1..=Challenge::COUNT));
    let [first, last] = [1, Challenge::COUNT].map(|id| Challenge::new(id).unwrap());
    assert_eq!(first.position().pegs().len(), 6);
    assert_eq!((last.position(), last.goal().is_perfect(), last.par()), (peg::Level::Classic.position(), true, 18));
    assert_eq!([0, Challenge::COUNT + 1].map(Challenge::new), [None, None]);
    let text: String = Challenge::all().map(|it| format!("{} {} {}\n", it.position(), it.goal(), it.par())).collect();
    assert_eq!(crc32fast::hash(text.as_bytes()), 2_822_155_960);
}

#[test]
fn each_chapter_has_its_idea_and_its_grades_rise() {
    let mut seen = HashSet::new();
    for &chapter in Chapter::ALL {
        assert!(chapter.challenges().map(Challenge::grade).is_sorted(), "{chapter:?}");
        for challenge in chapter.challenges() {
            let (start, goal) = (challenge.position(), challenge.goal());
            let has_idea = match chapter {
                Chapter::Shape => goal.pegs().len() > 1 && goal == goal.mirrored(),
                Chapter::Triangle => start.board() == Board::TRIANGLE,
                Chapter::Home => start.board().holes() - start.pegs() == goal.pegs(),
                Chapter::European => start.board() == Board::EUROPEAN,
                Chapter::WholeBoard => start.pegs().len() == 32,
                _ => goal.pegs().len() == 1,
            };
            assert!(has_idea && (1..=Challenge::GRADES).contains(&challenge.grade()), "{challenge:?}");
            assert_eq!(Challenge::of(challenge.setup()), Some(challenge));
            assert!(seen.insert((start, goal)), "{challenge:?}");
            seen.insert((start.mirrored(), goal.mirrored()));
        }
    }
}

const THREE: &str = ".../.../......./..oo.../....o../.../...";

#[test]
fn a_game_ends_when_its_goal_stands_or_no_jump_is_left_and_undo_is_free() {
    assert_eq!(game(THREE, "e4 e3", "c4-e4").ending(), Some(Ending::Solved));
    assert_eq!(game(THREE, "e2", "c4-e4").ending(), None);
    let mut wrong_hole = game(THREE, "e2", "c4-e4 e3-e5");
    assert_eq!((wrong_hole.ending(), wrong_hole.is_won(), wrong_hole.sweeps()), (Some(Ending::Blocked), false, 2));
    assert_eq!([wrong_hole.undo(), wrong_hole.undo()], [Ok(()), Ok(())]);

    let classic = peg::Level::Classic.position();
    assert_eq!(Setup::peg_with_goal(classic, classic), Err(GoalError::TooManyPegs));
    assert_eq!(Setup::peg_with_goal(classic, peg::Level::Triangle.position()), Err(GoalError::OtherBoard));
    assert!(!Game::new(Challenge::new(Challenge::COUNT).unwrap().setup(), Name::default()).is_ranked());
}

#[test]
fn the_coach_aims_at_the_goal() {
    let control = Control::new();
    let hint = |goal| coach::hint(&game(THREE, goal, "c4-e4"), &control).unwrap().map(|jump| jump.to_string());
    assert_eq!(["e2", "e5", "c2"].map(hint), [Some("e4-e2".into()), Some("e3-e5".into()), None]);
    let marks = |game: Game| -> Vec<_> {
        let review = coach::review(&game, &control).unwrap();
        review.moves.iter().map(|judged| judged.mark.zip(judged.better.map(|jump| jump.to_string()))).collect()
    };
    assert_eq!(marks(game(THREE, "e2", "c4-e4 e3-e5")), [None, Some((Mark::Blunder, "e4-e2".into()))]);
    assert_eq!(marks(game(THREE, "b4 e3", "d4-b4")), [None]);
}

#[test]
fn stars_go_by_the_sweeps_over_par() {
    let challenge = Challenge::new(6).unwrap();
    let par = Par::known(challenge.setup()).unwrap();
    let mut seen = BTreeMap::new();
    let mut open = vec![Game::new(challenge.setup(), Name::default())];
    while let Some(game) = open.pop() {
        if game.is_over() {
            seen.insert(game.is_won().then(|| game.sweeps() - par.sweeps), par.stars(&game));
        }
        for jump in game.legal_moves() {
            let mut next = game.clone();
            next.push(jump).unwrap();
            open.push(next);
        }
    }
    assert_eq!(Vec::from_iter(seen), [(None, 0), (Some(0), 3), (Some(1), 2), (Some(2), 2), (Some(3), 1)]);
}

#[test]
fn stars_only_grow_through_merges_and_backups() {
    let [first, second] = [1, 2].map(|id| Challenge::new(id).unwrap());
    let mut helped = at_par(first);
    helped.make_practice();
    let (mut ours, mut theirs) = (Progress::default(), Progress::default());
    coach::note_challenge(&mut ours, &helped.at(1));
    assert!(ours.is_empty());
    coach::note_challenge(&mut ours, &helped);
    assert_eq!((first.stars(&ours), Challenge::next_for(&ours)), (1, second));
    coach::note_challenge(&mut ours, &at_par(second));
    for game in [at_par(first), helped] {
        coach::note_challenge(&mut theirs, &game);
    }
    let mut backup = Backup::default();
    backup.progress = theirs.clone();
    let restored = Backup::decode(&backup.encode().unwrap()).unwrap().unwrap().progress;
    theirs.merge(&ours);
    ours.merge(&restored);
    assert_eq!((first.stars(&ours), second.stars(&ours), Challenge::all_stars(&ours).done), (3, 3, 6));
    assert_eq!(ours, theirs);
}
