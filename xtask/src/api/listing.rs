//! The core's public items, one a line, from rustdoc's JSON.

use std::collections::{BTreeSet, HashSet};

use anyhow::{Context, Result};

use crate::{process, workspace::Workspace};

/// Without the feature `lab`, which is not promised. With hidden items, which are the old paths of what has moved.
const RUSTDOC: &str = "rustdoc --quiet --package solitaire-core --lib --features proptest,serde \
    -- -Z unstable-options --output-format json --document-hidden-items";

/// The compiler's own traits, which no program can name.
const UNSTABLE_TRAITS: [&str; 4] = ["::Freeze ", "::StructuralPartialEq ", "::TrivialClone ", "::UnsafeUnpin "];

pub fn of_core(workspace: &Workspace) -> Result<String> {
    process::run(&mut workspace.cargo(RUSTDOC))?;
    let json = workspace.target.join("doc/solitaire_core.json");
    let api = public_api::Builder::from_rustdoc_json(json).omit_blanket_impls(true).build();
    let api = api.context("cannot read rustdoc's JSON. Use the Rust that Cargo.toml names, or update public-api")?;

    let is_trait_impl = |line: &str| line.starts_with("impl") && line.contains(" for ");
    let trait_impls: HashSet<_> = api.items().filter(|it| is_trait_impl(&it.to_string())).map(|it| it.id()).collect();
    let mut lines = BTreeSet::new();
    for item in api.items() {
        let line = item.to_string();
        let is_promise = if line.starts_with("impl") {
            is_trait_impl(&line) && !line.contains(" !") && !UNSTABLE_TRAITS.iter().any(|name| line.contains(name))
        } else {
            // A trait fixes the signatures of its methods.
            !(line.contains(" fn ") && item.parent_id().is_some_and(|parent| trait_impls.contains(&parent)))
        };
        if is_promise {
            lines.insert(line + "\n");
        }
    }
    Ok(lines.into_iter().collect())
}
