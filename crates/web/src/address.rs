//! What the page's address asks for.

use solitaire_app::{Banner, FileResult, LONGEST_LINK, Options};
use solitaire_assets::{find_language, msg};
use solitaire_core::Kind;

/// Sets what a parameter says, or gives the banner for a value that makes no sense. Other sites' parameters pass.
pub fn take_parameter(options: &mut Options, name: &str, value: &str) -> Option<Banner> {
    match name {
        "lang" if let Some(language) = find_language(value) => options.language = Some(language),
        "game" if let Some(kind) = Kind::from_name(&value.to_ascii_lowercase()) => options.game = Some(kind),
        "seed" if let Ok(seed) = value.parse() => options.seed = seed,
        "lang" | "game" | "seed" => {
            let shown = format!("{name}={value}").chars().take(40).collect();
            return Some(Banner::Address(shown));
        }
        _ => {}
    }
    None
}

/// The game in a fragment, which is still percent-encoded.
pub fn read_fragment(fragment: &str) -> FileResult {
    let refuse = |reason| FileResult::Tell(Banner::Warning(reason));
    if fragment.len() > LONGEST_LINK {
        return refuse(msg!("link-too-long"));
    }
    match js_sys::decode_uri_component(fragment) {
        Ok(text) => FileResult::read_text(None, &String::from(text)),
        Err(_) => refuse(msg!("link-malformed")),
    }
}
