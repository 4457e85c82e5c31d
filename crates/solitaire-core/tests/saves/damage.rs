//! Whole saves come back as they were; anything else is refused, and nothing panics.

use std::fs;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use solitaire_core::format::save;
use solitaire_core::store::{Notice, Store};
use solitaire_core::strategy::any_game;

use crate::by_hand::sealed;
use crate::scripted::*;
use crate::{format2, golden};

type Edit = (Index, usize, Vec<u8>);

/// A few places in which up to two bytes give way to up to two others, often those that announce a long number.
fn any_edits() -> impl Strategy<Value = Vec<Edit>> {
    let byte = prop_oneof![any::<u8>(), 0..4u8, 250..=255u8];
    prop::collection::vec((any::<Index>(), 0..3usize, prop::collection::vec(byte, 0..3)), 1..4)
}

/// The file with an edited payload and a checksum to match, so that the damage reaches the decoder.
fn forged(file: &[u8], edits: Vec<Edit>) -> Vec<u8> {
    let (header, mut payload) = (&file[..7], file[7..file.len() - 4].to_vec());
    for (place, removed, inserted) in edits {
        let start = place.index(payload.len() + 1);
        payload.splice(start..payload.len().min(start + removed), inserted);
    }
    sealed(&[header, &payload].concat())
}

#[test]
fn every_truncation_and_every_flipped_bit_is_damage() {
    for file in golden::SAVES.into_iter().chain(format2::SAVES.concat()) {
        for length in 0..file.len() {
            assert_eq!(save::decode(&file[..length]).unwrap_err().code(), "damaged", "cut at {length}");
        }
        for bit in 0..8 * file.len() {
            let mut flipped = file.to_vec();
            flipped[bit / 8] ^= 1 << (bit % 8);
            assert_eq!(save::decode(&flipped).unwrap_err().code(), "damaged", "bit {bit}");
        }
    }
}

#[test]
fn the_error_names_the_damage() {
    let file = golden::SAVES[0];
    for (bytes, cause) in [(&[][..], "empty"), (&file[..2], "cut short"), (&file[..20], "checksum"), (b"d2", "begin")] {
        assert!(save::decode(bytes).unwrap_err().to_string().contains(cause), "{cause}");
    }
}

#[test]
fn the_size_limit_is_one_mebibyte() {
    let code = |length| save::decode(&vec![0; length]).unwrap_err().code();
    assert_eq!([code(1024 * 1024), code(1024 * 1024 + 1)], ["damaged", "too-large"]);
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn saving_and_loading_is_the_identity(game in any_game()) {
        let loaded = save::decode(&save::encode(&game))?;
        // Equal times may still differ in their zone.
        prop_assert_eq!(format!("{loaded:?}"), format!("{game:?}"));
        prop_assert_eq!(loaded, game);
    }

    #[test]
    fn arbitrary_bytes_are_refused(bytes in prop::collection::vec(any::<u8>(), 0..200)) {
        prop_assert!(save::decode(&bytes).is_err());
        prop_assert!(save::decode(&sealed(&[b"\x89SYDG\x01\0", &bytes[..]].concat())).is_err());
    }

    #[test]
    fn a_forged_save_is_refused_or_is_a_sound_game(
        file in prop_oneof![any_game().prop_map(|game| save::encode(&game)), select(format2::SAVES.concat()).prop_map(Vec::from)],
        forgeries in prop::collection::vec(any_edits(), 20),
    ) {
        for mut loaded in forgeries.into_iter().filter_map(|edits| save::decode(&forged(&file, edits)).ok()) {
            prop_assert_eq!(&save::decode(&save::encode(&loaded))?, &loaded);
            prop_assert_eq!(loaded.positions().last(), Some(loaded.position()));
            prop_assert_eq!(loaded.check_redo(), loaded.redo(time(0)));
            prop_assert_eq!(loaded.check_undo(), loaded.undo());
        }
    }
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn forged_records_and_settings_are_read_or_set_aside(
        (file, versions) in select(&[("records.dat", golden::RECORDS), ("settings.dat", golden::SETTINGS)]),
        version in 0..2usize,
        edits in any_edits(),
    ) {
        let folder = tempfile::tempdir()?;
        let bytes = forged(versions[version], edits);
        fs::write(folder.path().join(file), &bytes)?;
        let mut store = Store::new(folder.path().to_owned());
        store.settings();
        let records = store.records();
        if let [Notice::Damaged { kept_as: Some(kept_as), .. }] = &store.take_notices()[..] {
            prop_assert_eq!(fs::read(kept_as)?, bytes);
        } else if fs::read(folder.path().join(file))? != bytes {
            // Records that were read may have been written again, in the newest format.
            prop_assert_eq!((file, version), ("records.dat", 0));
            prop_assert_eq!(Store::new(folder.path().to_owned()).records(), records);
        }
    }
}
