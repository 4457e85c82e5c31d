//! What is written reads back as the same game.

use proptest::prelude::*;
use solitaire_core::format::{json, pdn, save};
use solitaire_core::strategy::{any_annotated_game, any_board_game, any_ended_game, any_game, any_goal_game, any_name};
use solitaire_core::{Game, Name, coach};

use crate::{only_game, seeded};

/// Asserts that both texts keep all of the game but its rank, and hold nothing that steers a terminal.
pub fn assert_survives(game: &Game) {
    let mut expected = game.clone();
    expected.unrank();
    for text in [pdn::write(game), json::write(game)] {
        assert!(!text.contains(|c: char| c != '\n' && c.is_control() || c == '\u{202e}'), "{text:?}");
        let read = only_game(&text).unwrap_or_else(|error| panic!("{error} in {text}"));
        let saved = save::decode(&save::encode(&read)).unwrap();
        assert_eq!((saved.setup(), saved.player(), saved.moves()), (game.setup(), game.player(), game.moves()));
        assert_eq!((saved.started(), saved.ended(), saved.duration()), (game.started(), game.ended(), game.duration()));
        assert_eq!(json::write(&saved), json::write(&expected));
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn any_game_survives(game in prop_oneof![3 => any_game(), 1 => any_board_game(), 1 => any_ended_game(), 1 => any_annotated_game(), 1 => any_goal_game()]) {
        assert_survives(&game);
    }

    #[test]
    fn a_name_stays_within_its_own_tag(name in any_name()) {
        let mut game = only_game("d2-d4").unwrap();
        let others = |game: &Game| pdn::write(game).lines().filter(|line| !line.starts_with("[White")).collect::<String>();
        let before = others(&game);
        game.set_player(name);
        prop_assert_eq!(others(&game), before);
    }
}

#[test]
fn awkward_games_survive() {
    let mut games = [
        "[FEN \"W:Wc1:Bb2,d2,b4,d4,g7\"] c1xe3xc5",
        "[FEN \"W:WKa1:BKb1,b2,c2,g7\"] a1xc1xc3",
        "[FEN \"W:WKa1:BKb1,b2,c2,g7\"] [Capture \"optional\"] a1xc3",
        "[FEN \"B:W:Bg7\"]",
        "[FEN \"W:Wa1:B\"]",
    ]
    .map(|text| only_game(text).unwrap())
    .to_vec();
    games.push(Game::new(coach::puzzle(u64::MAX, 8).unwrap(), Name::default()));
    for mut game in games {
        for name in ["\"] [Level \"easy", "\\u0041\\", "?", " Ana ", "“Ana”]", "a\n[FEN \"W:W:B\"]", "\u{1b}[2J\u{85}"]
        {
            game.set_player(Name::new(name).unwrap());
            assert_survives(&game);
        }
    }
}

#[test]
fn any_time_that_a_save_holds_survives() {
    let east = |seconds| chrono::FixedOffset::east_opt(seconds).unwrap();
    for (unix_seconds, offset) in [(1 << 40, 3600), (-(1 << 40), -3600), (0, 1172)] {
        let mut game = only_game("[Variant \"peg\"]").unwrap();
        let time = chrono::DateTime::from_timestamp(unix_seconds, 0).unwrap().with_timezone(&east(offset));
        game.play(game.legal_moves()[0], time).unwrap();
        assert_survives(&game);
    }
}

#[test]
fn pdn_is_written_so() {
    let read = "[White \"Ana\"] [Level \"easy\"] [FEN \"B:Wc3:Bb7,e5\"] [Started \"2026-12-25T09:30:00-06:00\"] e5-d4 c3-e5 b7-a6";
    let written = r#"[Event "Solitario y Damas"]
[Date "2026.12.25"]
[White "Ana"]
[Black "Machine"]
[Result "*"]
[GameType "49,W,7,7,A0,0"]
[Variant "checkers-7x7"]
[Level "easy"]
[FEN "B:Wc3:Be5,b7"]
[Started "2026-12-25T09:30:00-06:00"]
[DurationMs "0"]

1... e5-d4 2. c3xe5 b7-a6 *
"#;
    assert_eq!(pdn::write(&only_game(read).unwrap()), written);
}
