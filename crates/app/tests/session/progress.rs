//! Progress is not lost to a second program, a bad file or a full disk.

use std::fs;
use std::io::ErrorKind;

use solitaire_app::session::{Loss, SaveEvent};
use solitaire_core::coach::{self, Problem};
use solitaire_core::store::{Memory, Notice, Store};
use solitaire_core::{Control, Game, Kind, Progress};

use crate::folder::Folder;
use crate::program::Program;
use crate::scripted::*;

/// These were written by another encoder, and have a key from a later version.
const GOLDEN: &[u8] = include_bytes!("../../../solitaire-core/tests/saves/golden/2/progress.dat");
const GOLDEN_3: &[u8] = include_bytes!("../../../solitaire-core/tests/saves/golden/3/progress.dat");
const FILES: [&str; 2] = ["progress.dat", "progress.copy"];

fn study(progress: &mut Progress) {
    progress.finish_step("three");
    for (id, is_clean) in [(1, false), (12, false), (1, true)] {
        coach::note_attempt(progress, &Problem::new(id).unwrap(), is_clean);
    }
    progress.note_daily(Kind::Peg, time(0).date_naive(), time(0));
    progress.note_daily(Kind::Checkers, time(0).date_naive().pred_opt().unwrap(), time(60));
}

fn having_studied(store: Store) -> Program {
    let mut program = Program::on(store);
    program.session.change_progress(study);
    program.settle();
    program
}

#[test]
fn the_golden_file_holds_just_that_and_is_written_again_with_what_is_not_known() {
    let (folder, mut expected) = (Folder::new(), Progress::default());
    folder.write(FILES[0], GOLDEN);
    study(&mut expected);
    let mut program = Program::on(folder.store());
    let shown = |store: &mut Store, progress| store.overview(progress, time(0));
    assert_eq!(shown(&mut program.store, &Progress::default()), shown(&mut Folder::new().store(), &expected));
    program.session.change_progress(|progress| progress.merge(&expected));
    program.settle();
    assert_eq!(FILES.map(|name| folder.read(name)), [GOLDEN, GOLDEN_3]);
}

#[test]
fn two_programs_keep_each_others_progress_and_come_to_agree() {
    let memory = Memory::default();
    let mut second = Program::new(&memory);
    let mut first = having_studied(Store::in_memory(&memory));
    second.session.change_progress(|progress| {
        progress.finish_step("six");
        coach::note_attempt(progress, &Problem::new(12).unwrap(), true);
    });
    second.settle();
    first.session.reload_all();
    first.settle();
    let stored = Program::new(&memory).session.progress().clone();
    assert_eq!([first.session.progress(), second.session.progress()], [&stored; 2]);
    assert!(stored.has_finished("three") && stored.has_finished("six") && first.session.at_stake().is_empty());
    assert_eq!(first.store.overview(&stored, time(0)).problems.done, 2);
}

#[test]
fn either_file_mends_the_other_wherever_it_is_damaged() {
    for (name, place) in FILES.into_iter().flat_map(|name| [0, 5, 40].map(|place| (name, place))) {
        let folder = Folder::new();
        let (before, whole) = (having_studied(folder.store()), folder.read(name));
        let mut damaged = whole.clone();
        damaged[place] ^= 4;
        folder.write(name, &damaged);
        let mut program = Program::on(folder.store());
        assert!(matches!(program.settle()[..], [SaveEvent::Notice(Notice::Damaged { .. })]));
        assert_eq!(program.session.progress(), before.session.progress());
        assert_eq!([folder.read(name), folder.read(&format!("{name}.damaged-1"))], [whole, damaged]);
    }
}

#[test]
fn files_that_are_deleted_come_back_with_the_next_save() {
    let folder = Folder::new();
    let mut program = having_studied(folder.store());
    FILES.iter().for_each(|name| fs::remove_file(folder.path(name)).unwrap());
    program.play("d2-d4");
    program.settle();
    assert_eq!(&folder.store().progress(), program.session.progress());
}

#[test]
fn a_newer_versions_files_are_left_alone() {
    let (folder, mut newer) = (Folder::new(), b"\x89SYDP\x04\x00".to_vec());
    newer.extend(crc32fast::hash(&newer).to_le_bytes());
    FILES.iter().for_each(|name| folder.write(name, &newer));
    let program = having_studied(folder.store());
    assert_eq!(FILES.map(|name| folder.read(name)), [&newer[..]; 2]);
    assert_eq!((program.session.at_stake(), program.session.next_tick()), (vec![Loss::Progress], None));
}

#[test]
fn what_cannot_be_saved_is_at_stake_is_in_a_backup_and_is_saved_later() {
    let memory = Memory::default();
    memory.refuse_writes(Some(ErrorKind::StorageFull));
    let (mut program, mut other) = (having_studied(Store::in_memory(&memory)), Program::new(&Memory::default()));
    assert_eq!(program.session.at_stake(), [Loss::Progress]);
    other.session.change_progress(|progress| progress.finish_step("six"));
    other.restore(&program.backup());
    assert_eq!(["three", "six"].map(|step| other.store.progress().has_finished(step)), [true; 2]);

    memory.refuse_writes(None);
    program.wait(3);
    assert!(matches!(program.settle()[..], [SaveEvent::SavingAgain]) && program.session.at_stake().is_empty());
    assert_eq!(Program::new(&memory).session.progress(), program.session.progress());
}

#[test]
fn solving_the_daily_puzzle_notes_its_day() {
    let mut program = Program::new(&Memory::default());
    program.session.begin(Game::new(coach::daily_puzzle(time(0).date_naive()), name("Ana")), time(0));
    while let Some(jump) = coach::hint(program.session.game(), &Control::new()).unwrap() {
        program.play(&jump.to_string());
    }
    let mut expected = Progress::default();
    expected.note_daily(Kind::Peg, time(0).date_naive(), time(0));
    assert_eq!(program.session.progress(), &expected);
}
