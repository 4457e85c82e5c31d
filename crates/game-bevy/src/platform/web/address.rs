//! What the page's address asks for.

use solitaire_core::{Kind, Language};

use crate::model::{Banner, Options, Outcome};

/// A long game with its tags takes a few thousand bytes.
const LONGEST_FRAGMENT: usize = 64 << 10;

/// Sets what a parameter says, or gives the banner for a value that makes no sense. Other sites' parameters pass.
pub fn take_parameter(options: &mut Options, name: &str, value: &str) -> Option<Banner> {
    let taken = match name {
        "lang" => Language::from_locale(value).map(|language| options.language = Some(language)),
        "game" => Kind::from_name(&value.to_ascii_lowercase()).map(|kind| options.game = Some(kind)),
        "seed" => value.parse().ok().map(|seed| options.seed = seed),
        _ => Some(()),
    };
    let shown = format!("{name}={value}").chars().take(40).collect();
    taken.is_none().then(|| Banner::warning("bad-parameter", shown))
}

/// The game in a fragment, which is still percent-encoded.
pub fn read_fragment(fragment: &str) -> Outcome {
    let refuse = |key| Outcome::Tell(Banner::warning(key, String::new()));
    if fragment.len() > LONGEST_FRAGMENT {
        return refuse("link-too-long");
    }
    match js_sys::decode_uri_component(fragment) {
        Ok(text) => Outcome::read(None, Ok(String::from(text).into_bytes())),
        Err(_) => refuse("link-malformed"),
    }
}
