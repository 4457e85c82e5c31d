//! Values as text: `Display`, `FromStr` and the `serde` feature agree, and read back what they write.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use proptest::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use solitaire_core::checkers::{self, CaptureRule, Side, Winner};
use solitaire_core::strategy::{any_board_game, any_game, any_opponent};
use solitaire_core::{Ending, Game, Kind, Level, Move, Opponent, Path, Position, Refusal, RefusalReason, Status};

use crate::scripted::seeded;

#[track_caller]
fn assert_serialises<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    assert_eq!(&serde_json::from_str::<T>(&serde_json::to_string(value).unwrap()).unwrap(), value);
}

#[track_caller]
fn assert_is_its_text<T>(values: impl IntoIterator<Item = T>)
where
    T: Display + FromStr<Err: Debug> + Serialize + DeserializeOwned + PartialEq + Debug,
{
    for value in values {
        assert_eq!(value.to_string().parse::<T>().unwrap(), value);
        assert_eq!(json!(value), json!(value.to_string()));
        assert_serialises(&value);
    }
}

#[test]
fn each_named_value_is_its_name() {
    assert_is_its_text(Kind::ALL);
    assert_is_its_text(Kind::ALL.into_iter().flat_map(Kind::levels));
    assert_is_its_text(Side::ALL);
    assert_is_its_text(Winner::ALL);
    assert_is_its_text(RefusalReason::ALL.iter().copied());
    assert_is_its_text(Ending::ALL.iter().copied().map(Status::Ended).chain([Status::Playing]));
    assert_eq!("Hard".parse(), Ok(Level::Checkers(checkers::Level::Hard)));
    assert_eq!("white".parse::<Side>().unwrap_err().to_string(), "\"white\" is no side; expected red, black");
    for wrong in ["strength", "strength 21", "hard 5", "cross"] {
        assert!(wrong.parse::<Opponent>().is_err(), "{wrong}");
    }
}

#[test]
fn a_path_reads_back_and_only_a_moves_own_text_is_a_move() {
    assert_is_its_text(["D2 → D4", "c1xa3xc5", "d2-d9"].map(|text| text.parse::<Path>().unwrap()));
    for wrong in ["d2-d2", "d2-d5", "d2xd3", "c1-a3-c5", "c1xa3xc1", "g7-e5", "g5-e7", "d2", "d2-d9"] {
        assert!(wrong.parse::<Move>().is_err(), "{wrong}");
    }
}

#[test]
fn a_refusal_is_a_sentence() {
    let game: Game = "W:Wa1,c3:Bd4".parse().unwrap();
    let refusal: Refusal = game.resolve(&"a1-b2".parse().unwrap()).unwrap_err();
    assert_eq!(refusal.to_string(), "capturing is compulsory, and can be done from c3");
    assert_eq!(refusal.reason().to_string(), "must-capture");
}

#[test]
fn a_position_is_serialised_with_its_house_rule() {
    let position: checkers::Position = "W:Wa1:Bg7".parse().unwrap();
    assert_eq!(
        json!([position, position.with_rule(CaptureRule::Optional)]),
        json!(["W:Wa1:Bg7", "W:Wa1:Bg7 optional-capture"])
    );
    assert!(serde_json::from_value::<Position>(json!("W:Wa7:Bg7")).is_err());
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn all_of_a_game_is_serialised(game in prop_oneof![any_game(), any_board_game()], opponent in any_opponent()) {
        assert_is_its_text([opponent]);
        assert_is_its_text(game.moves().iter().copied());
        assert_serialises(&game.positions().collect::<Vec<_>>());
        assert_serialises(&(game.position().occupied(), game.player().clone()));
        assert_serialises(&game);
        prop_assert_eq!(game.state().to_string(), game.status());

        let mut again = Game::new(game.setup(), game.player().clone());
        for played in game.moves() {
            again.play(played.to_string().parse().unwrap(), Default::default()).unwrap();
        }
        let mirrored = |game: &Game| game.moves().iter().map(|played| played.mirrored()).collect::<Vec<_>>();
        prop_assert_eq!(mirrored(&again), mirrored(&game));
    }
}
