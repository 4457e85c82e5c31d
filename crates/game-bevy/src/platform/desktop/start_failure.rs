//! Saying what to do when no window can be had.
//!
//! Bevy and winit report a missing display, library or graphics adapter only by panicking, so their panics are
//! recognised and put into plain words.

use std::io::Write;

use solitaire_assets::Translator;
use solitaire_core::Language;

/// From now on a window that cannot open ends the program with advice and status 2.
pub fn explain_in(language: Language) {
    let otherwise = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        let Some(key) = advice_for(message) else { return otherwise(panic) };
        let library =
            message.split(|c: char| c.is_whitespace() || "\"`:".contains(c)).find(|word| word.contains(".so"));
        let words = Translator::new(language);
        let advice = words.with(key, &[("library", library.unwrap_or("X11").into())]);
        writeln!(std::io::stderr(), "solitaire-game: {advice}\n{}", words.text("start-terminal")).ok();
        std::process::exit(2);
    }));
}

fn advice_for(panic: &str) -> Option<&'static str> {
    let says = |clues: &[&str]| clues.iter().any(|clue| panic.contains(clue));
    if says(&["could not be loaded", "LibraryOpenError", "NoWaylandLib"]) {
        Some("start-no-library")
    } else if says(&["Failed to build event loop"]) {
        Some("start-no-display")
    } else if says(&["Unable to find a GPU", "Failed to create wgpu surface", "RequestDeviceError"]) {
        Some("start-no-adapter")
    } else {
        None
    }
}
