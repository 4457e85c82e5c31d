//! Each reason why a file gives no game has a sentence of its own, in both languages.

use std::collections::BTreeSet;

use solitaire_assets::Translator;
use solitaire_assets::reading::{what_was_left_out, why_unread};
use solitaire_core::{Language, format};

#[test]
fn each_fault_is_told_apart() {
    let faults = [
        ("hello", "no move", "ninguna jugada"),
        ("d2-d4 oops d5-d3", "“oops”", "«oops»"),
        ("d2-d4 5-17", "notation", "notación"),
        ("4-1", "numbering", "numeración"),
        ("d2-d4 {", "comment", "comentario"),
        ("[Level \"x\"] d2-d4", "“x”", "«x»"),
        ("1. 32-28", "10 × 10", "10 × 10"),
        ("1. e4 e5 2. Nf3", "chess", "ajedrez"),
        ("{\"game\":7}", "JSON", "JSON"),
        ("b2-c3 W:Wa1:Bg7", "one start", "una sola"),
        ("\0", "not text", "no es texto"),
        ("d5-b5", "classic", "clásico"),
        ("d2-d4 1-0", "result", "resultado"),
        ("[Capture \"optional\"] d2-d4", "capture rule", "regla de captura"),
        ("W:Wa1,a1:B", "a1 twice", "a1 aparece dos veces"),
        ("ooo/ooo/oooooo/ooo.ooo/ooooooo/ooo/ooo", "row 3", "fila 3"),
    ];
    let mut sentences = BTreeSet::new();
    for (text, english, spanish) in faults {
        let error = format::read(text.as_bytes()).next().unwrap().unwrap_err();
        for (language, word) in [(Language::English, english), (Language::Spanish, spanish)] {
            let sentence = why_unread(&Translator::new(language), &error);
            assert!(sentence.contains(word) && sentences.insert(sentence.clone()), "{text}: {sentence}");
        }
    }
}

#[test]
fn only_the_first_lines_that_were_passed_over_are_named() {
    let words = Translator::new(Language::Spanish);
    assert_eq!(what_was_left_out(&words, &[], false), None);
    assert_eq!(what_was_left_out(&words, &[4], false).unwrap(), "Se ha omitido parte de la línea 4.");
    assert!(what_was_left_out(&words, &Vec::from_iter(1..100), true).unwrap().contains("7, 8, …. Se ha acortado"));
}
