//! Saying why the game cannot start or go on, where whoever started it will see that.

use std::io::{IsTerminal, Write};

use rfd::{MessageDialog, MessageLevel};
use solitaire_assets::{Message, PRODUCT, Translator, msg, tr};
use solitaire_core::Language;

/// Where this build's web page is published; failing that, how to get one.
const WEB_PAGE: &str = match option_env!("SOLITAIRE_WEB_PAGE") {
    Some(address) => address,
    None => "cargo xtask web",
};

/// Prints the paragraphs. With no terminal to read them on, as after a double click, a message box shows them too.
pub fn tell(paragraphs: &[String]) {
    attach_console();
    writeln!(std::io::stderr(), "solitaire-game: {}", paragraphs.join("\n")).ok();
    if !std::io::stderr().is_terminal() {
        let dialog = MessageDialog::new().set_level(MessageLevel::Error).set_title(PRODUCT);
        dialog.set_description(paragraphs.join("\n\n")).show();
    }
}

/// Windows gives a windowed program no console, not even the one that it was started from.
pub fn attach_console() {
    #[cfg(windows)]
    {
        #[expect(unsafe_code, reason = "the standard library has no such call")]
        #[link(name = "kernel32")]
        unsafe extern "system" {
            // It takes a number, and only fills in the standard streams that the process lacks.
            safe fn AttachConsole(process: u32) -> i32;
        }
        const PARENT: u32 = u32::MAX;
        AttachConsole(PARENT);
    }
}

/// From now on a window that cannot open ends the program with advice and status 2.
///
/// Bevy and winit report a missing display, library or graphics adapter only by panicking.
pub fn explain_failed_start(language: Language) {
    let otherwise = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        let Some(advice) = advice_for(message) else { return otherwise(panic) };
        let words = Translator::new(language);
        tell(&[words.text(&advice), tr!(words, "start-web-page", address = WEB_PAGE), tr!(words, "start-terminal")]);
        std::process::exit(2);
    }));
}

fn advice_for(panic: &str) -> Option<Message> {
    let says = |clues: &[&str]| clues.iter().any(|clue| panic.contains(clue));
    if says(&["could not be loaded", "LibraryOpenError", "NoWaylandLib"]) {
        let mut words = panic.split(|c: char| c.is_whitespace() || "\"`:".contains(c));
        let library = words.find(|word| word.contains(".so"));
        Some(msg!("start-no-library", library = library.unwrap_or("X11")))
    } else if says(&["Failed to build event loop"]) {
        Some(msg!("start-no-display"))
    } else if says(&["Unable to find a GPU", "Failed to create wgpu surface", "RequestDeviceError"]) {
        Some(msg!("start-no-adapter"))
    } else {
        None
    }
}
