//! The web page's searches: a task goes in as JSON, and its answer comes out.
//!
//! On a desktop it takes a task a line, so that the tests and `cargo xtask measure-web` can compare the two builds.

use std::sync::LazyLock;

use solitaire_app::task::Engines;
use solitaire_core::Control;

static ENGINES: LazyLock<Engines> = LazyLock::new(Engines::default);

/// A request that cannot be read gets an empty answer, which the page takes for a failure.
fn answer(request: &str, control: &Control) -> String {
    serde_json::from_str(request).map(|request| ENGINES.answer(&request, control)).unwrap_or_default()
}

#[cfg(not(target_family = "wasm"))]
fn main() -> std::io::Result<()> {
    for task in std::io::stdin().lines() {
        println!("{}", answer(&task?, &Control::new()));
    }
    Ok(())
}

#[cfg(target_family = "wasm")]
fn main() {}

#[cfg(target_family = "wasm")]
mod web {
    use wasm_bindgen::prelude::wasm_bindgen;

    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_name = postMessage)]
        fn post_progress(share: f32);
    }

    /// Answers a task, posting its progress as numbers meanwhile.
    #[wasm_bindgen]
    pub fn think(task: &str) -> String {
        super::answer(task, &super::Control::with_observer(post_progress))
    }

    /// The text in a file. It is done here to keep the encodings' tables out of the page's first download.
    #[wasm_bindgen]
    pub fn decode(bytes: &[u8]) -> String {
        solitaire_core::format::decode_text(bytes)
    }
}
