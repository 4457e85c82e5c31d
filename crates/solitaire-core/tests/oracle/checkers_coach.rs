//! Hints and reviews in checkers, on tactics that any evaluation agrees with.

use solitaire_core::checkers::Analysis;
use solitaire_core::coach::{self, Mark, Standing};
use solitaire_core::{Control, Game};

use crate::scripted::{HARD, after, fresh, game_from, time};

fn marks(game: &Game) -> Vec<Option<(Mark, String)>> {
    let review = coach::review(game, &Control::new()).unwrap();
    assert!(review.moves.iter().all(|judged| judged.mark.is_some() == judged.better.is_some()));
    review.moves.iter().map(|judged| Some((judged.mark?, judged.better?.to_string()))).collect()
}

#[test]
fn a_hint_wins_at_once_and_an_ended_game_has_none() {
    let hint = |position| coach::hint(&game_from(position), &Control::new()).unwrap().map(|best| best.to_string());
    assert_eq!(hint("W:Wa1,e3:Bb2,d4").as_deref(), Some("a1xc3xe5"));
    assert_eq!(hint("W:Wa1:B"), None);
}

#[test]
fn giving_the_last_piece_away_is_a_blunder_for_either_side() {
    let red = after(game_from("W:Wb2:Bd4"), "b2-c3 d4xb2");
    assert_eq!(marks(&red), [Some((Mark::Blunder, "b2-a3".into())), None]);
    let black = after(game_from("B:Wd4:Bb6"), "b6-c5 d4xb6");
    assert_eq!(marks(&black), [Some((Mark::Blunder, "b6-a5".into())), None]);

    let end = |game| coach::review(game, &Control::new()).unwrap().moves[1].after;
    assert!(matches!(end(&red), Standing::Checkers { score, red_chances: 0.0, .. } if score == -Analysis::WIN));
    assert!(matches!(end(&black), Standing::Checkers { score: Analysis::WIN, red_chances: 1.0, .. }));
}

#[test]
fn scores_are_for_red_whoever_is_to_move() {
    for position in ["W:Wa1,b1,c1,d1,e1,f1:Bg7", "B:Wa1,b1,c1,d1,e1,f1:Bg7"] {
        let start = coach::review(&game_from(position), &Control::new()).unwrap().start;
        assert!(matches!(start, Standing::Checkers { score: 100.., red_chances: 0.8.., .. }), "{start:?}");
    }
}

#[test]
fn a_review_is_repeatable_and_offers_only_other_legal_moves() {
    let mut game = fresh(HARD);
    for ply in 0..20 {
        let legal = game.legal_moves();
        game.play(legal[ply * 7 % legal.len()], time(0)).unwrap();
    }
    let review = coach::review(&game, &Control::new()).unwrap();
    assert_eq!(coach::review(&game, &Control::new()).as_ref(), Ok(&review));
    assert!(review.moves.iter().any(|judged| judged.mark.is_some()));
    for ((judged, position), &played) in review.moves.iter().zip(game.positions()).zip(game.moves()) {
        assert_eq!(judged.played, played);
        assert!(judged.better.is_none_or(|better| better != played && position.play(better).is_some()));
    }
}
