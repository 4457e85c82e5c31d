//! What PDN and JSON keep besides the moves.

use solitaire_core::checkers::{Strength, Winner};
use solitaire_core::format::{self, json, pdn, save};
use solitaire_core::{Name, Opponent};

use crate::round_trips::assert_survives;
use crate::{assert_all_give, only_game, passed_over};

const CLUB: &str = r#"[Event "Club \"night\""]
[Site "Puebla"]
[Date "1999.03.04"]
[White "Ana"]
[Black "Luis"]
[Result "1-0"]
[GameType "49,W,7,7,A0,0"]
[Variant "checkers-7x7"]
[Level "friend"]
[DurationMs "0"]
[Annotator "C:\games"]

{A short one} 1. b2-a3! {solid} f6-e5?! $2 $14 2. a3-b4 {Luis had to leave} *
"#;

#[test]
fn tags_names_comments_and_marks_survive_each_format() {
    let game = only_game(CLUB).unwrap();
    assert_eq!((passed_over(CLUB), game.second_player().map(Name::as_str)), (vec![], Some("Luis")));
    for between in [save::encode(&game), json::write(&game).into_bytes(), CLUB.into()] {
        assert_eq!(pdn::write(&only_game(between).unwrap()), CLUB);
    }
}

#[test]
fn what_pdn_cannot_hold_is_reported() {
    let text = "[Año \"1\"]\n[Site \"a\\u001b\"]\n! d2-d4\nd5-d3 ! ?\n% a } b\nb4-d4 $1 !";
    let written = pdn::write(&only_game(text).unwrap());
    assert_eq!(passed_over(text), [1, 2, 3, 4, 5]);
    assert!(
        written.contains("[Site \"a\u{fffd}\"]") && written.ends_with("d5-d3! {a ) b} 3. b4-d4! $1 *\n"),
        "{written}"
    );
}

#[test]
fn no_more_is_kept_than_a_save_holds() {
    let tags: String = (0..101).map(|number| format!("[T{number} \"{}\"]", "𝄞".repeat(1000))).collect();
    let text = format!("{tags}\nd2-d4 {{{0}}}\nd5-d3 {{{0}}}", "a".repeat(200_000));
    assert_eq!(passed_over(&text), [1, 3]);
    assert_survives(&only_game(text).unwrap());
}

#[test]
fn black_is_a_person_unless_the_machine_is_named() {
    let five = Strength::new(5).unwrap();
    let openings = [
        ("[Black \"Luis\"]", Opponent::Friend),
        ("[Level \"friend\"] [Black \"Machine\"]", Opponent::Friend),
        ("[Black \"Machine\"]", Opponent::Level(Default::default())),
        ("[Black \"?\"]", Opponent::Level(Default::default())),
        ("[Level \"hard\"] [Black \"HAL\"]", Opponent::Level(Default::default())),
        ("[Strength \"5\"]", Opponent::Strength(five)),
        ("[Level \"adaptive\"] [Strength \"5\"]", Opponent::Adaptive(five)),
    ];
    for (tags, opponent) in openings {
        let game = only_game(format!("{tags} b2-c3")).unwrap();
        assert_eq!(game.setup().opponent(), Some(opponent), "{tags}");
        assert!(tags.split_inclusive(']').all(|tag| pdn::write(&game).contains(tag.trim())), "{tags}");
        assert_survives(&game);
    }
    assert_all_give(
        "syntax",
        &["[Strength \"21\"] b2-c3", "[Level \"easy\"] [Strength \"5\"]", "[Level \"adaptive\"]"],
    );
}

#[test]
fn a_result_on_an_unfinished_game_is_a_resignation_or_an_agreed_draw() {
    let endings =
        [("1-0", "resigned", Winner::Red), ("0-2", "resigned", Winner::Black), ("½-½", "agreed", Winner::Draw)];
    for (result, status, winner) in endings {
        for text in [format!("b2-c3 {result}"), format!("[Result \"{result}\"] [Black \"Luis\"] b2-c3 *")] {
            let game = only_game(text).unwrap();
            assert_eq!((game.status(), game.winner()), (status, Some(winner)));
            assert_survives(&game);
        }
    }
    let resigned = |more| only_game(format!(r#"{{"game":"checkers","moves":["b2-c3"],"status":"resigned"{more}}}"#));
    let winners = ["", r#","opponent":"Luis""#].map(|more| resigned(more).unwrap().winner());
    assert_eq!(winners, [Some(Winner::Black), Some(Winner::Red)]);
}

#[test]
fn a_long_name_is_shortened_and_that_is_said() {
    for (length, is_shortened) in [(40, false), (41, true)] {
        let name = "ñ".repeat(length);
        let json = format!(r#"{{"game":"peg","moves":[],"player":"{name}"}}"#);
        for text in [format!("[White \"{name}\"] d2-d4"), format!("[Black \"{name}\"] b2-c3"), json] {
            let mut games = format::read(text.as_bytes());
            let game = games.next().unwrap().unwrap();
            assert_eq!(game.second_player().unwrap_or(game.player()).as_str(), "ñ".repeat(40));
            assert_eq!(games.shortened_a_name(), is_shortened);
        }
    }
}

#[test]
fn what_the_first_release_wrote_is_still_read() {
    let cross = ".../.o./..ooo../...o.../...o.../.o./...";
    let text =
        format!("[Event \"Solitario y Damas\"]\n[White \"a\\\\b\\u001b\"]\n[Level \"custom\"]\n[FEN \"{cross}\"]\n*");
    let game = only_game(text).unwrap();
    assert_eq!((game.player().as_str(), game.setup().start().to_string().as_str()), ("a\\b\u{1b}", cross));
    let written = pdn::write(&game);
    assert!(written.contains("[White \"a\\b\u{fffd}\"]") && written.contains("[PegPosition "), "{written}");
}

#[test]
fn a_date_takes_the_form_of_pdn_and_what_is_not_certain_is_not_guessed() {
    let complete = ["31/12/2026", "12/31/2026", "2026-12-31", "31.12.2026", "31 Dec 2026", "December 31st, 2026"];
    let complete = complete.into_iter().chain(["31 de diciembre de 2026"]).map(|typed| (typed, "2026.12.31", false));
    let others = [
        ("3/3/2026", "2026.03.03", false),
        ("2026", "2026.??.??", false),
        ("May 2026", "2026.05.??", false),
        ("????.??.??", "????.??.??", false),
        ("?", "????.??.??", false),
        ("01/02/2026", "2026.??.??", true),
        ("2026.02.45", "2026.??.??", true),
        ("2026-12-31 10:30", "2026.12.31", true),
        ("31/12/26", "????.??.??", true),
        ("last winter", "????.??.??", true),
    ];
    for (typed, date, keeps_typed) in complete.chain(others) {
        let json = format!(r#"{{"game":"peg","moves":[],"tags":[{{"name":"Date","value":"{typed}"}}]}}"#);
        for text in [format!("[Date \"{typed}\"] d2-d4"), json] {
            let game = only_game(&text).unwrap();
            assert!(pdn::write(&game).contains(&format!("[Date \"{date}\"]")), "{typed}: {:?}", game.tag("Date"));
            assert_eq!((game.tag("OriginalDate"), passed_over(&text)), (keeps_typed.then_some(typed), vec![]));
            assert_survives(&game);
        }
    }
}

#[test]
fn tags_and_notes_can_be_looked_at_and_added() {
    let mut game = only_game(CLUB).unwrap();
    assert_eq!((game.tag("Site"), game.tags().count()), (Some("Puebla"), 4));
    assert_eq!(game.comments().collect::<Vec<_>>(), [(0, "A short one"), (1, "solid"), (3, "Luis had to leave")]);
    assert_eq!(game.marks_after(2).collect::<Vec<_>>(), ["?!", "$2", "$14"]);

    assert!(pdn::add_tag(&mut game, "Round", "3") && pdn::add_note(&mut game, 1, "$1", "and quiet"));
    assert!(!pdn::add_tag(&mut game, "Result", "0-1") && !pdn::add_note(&mut game, 4, "", "too late"));
    assert_eq!((game.tag("Round"), game.comment_after(1)), (Some("3"), Some("solid and quiet")));
    assert_survives(&game);
}

#[test]
fn variations_are_written_after_the_move_that_they_replace() {
    let game = only_game("b2-c3 b6-c5 a2-b3").unwrap();
    let variation =
        |index, moves: &[&str]| pdn::Variation { index, moves: moves.iter().map(|it| it.parse().unwrap()).collect() };
    let text = pdn::write_with_variations(&game, &[variation(0, &["a2-b3"]), variation(1, &["f6-e5", "a2-b3"])]);
    assert!(text.ends_with("1. b2-c3 (1. a2-b3) 1... b6-c5 (1... f6-e5 2. a2-b3) 2. a2-b3 *\n"), "{text}");
    assert_eq!(only_game(text).unwrap().moves(), game.moves());
}

#[test]
fn the_moves_to_redo_have_to_be_legal_and_in_practice() {
    let game = only_game("[Practice \"true\"] [RedoMoves \"d5-d3 b4-d4\"] d2-d4").unwrap();
    assert_eq!(game.moves_to_redo().map(|undone| undone.to_string()).collect::<Vec<_>>(), ["d5-d3", "b4-d4"]);
    assert_survives(&game);
    assert_all_give(
        "inconsistent",
        &["[RedoMoves \"d5-d3\"] d2-d4", "[Practice \"true\"] [RedoMoves \"d2-d4\"] d2-d4"],
    );
}
