//! Solitario y Damas as a web page. The scripts in `scripts` own the browser's events, timers and storage, and call
//! the `Page`.
//!
//! The panels are elements of the page, which gives them its text, scrolling, keyboard and screen reader. The board is
//! drawn on a 2D canvas.

#![cfg(target_family = "wasm")]

mod address;
mod board;
mod css;
mod dom;
mod host;
mod page;
mod store;

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(message: &str);
}

#[wasm_bindgen(start)]
fn log_panics() {
    std::panic::set_hook(Box::new(|panic| log_error(&panic.to_string())));
}
