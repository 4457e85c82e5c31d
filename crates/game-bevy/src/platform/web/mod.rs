//! The web page. The scripts in `web/src` own the browser's events, timers and storage, and call [`page::Page`].
//!
//! The panels are elements of the page, which gives them its text, scrolling, keyboard and screen reader. Bevy draws
//! the board alone.

mod address;
mod canvas;
mod dom;
mod host;
mod page;
mod shelf;

use bevy::app::AppExit;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(message: &str);
}

/// Runs once the module has loaded.
pub fn run() -> AppExit {
    std::panic::set_hook(Box::new(|panic| log_error(&panic.to_string())));
    AppExit::Success
}
