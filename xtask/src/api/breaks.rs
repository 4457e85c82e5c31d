//! Which differences between two lists of public items break a program, and whether the changelog owns up to them.

use std::{collections::BTreeSet, fmt};

const CRATE: &str = "solitaire_core";

/// A break, with the line of its item.
#[derive(Debug, PartialEq)]
pub enum Break<'a> {
    /// It is gone, or its signature has changed.
    Changed(&'a str),
    /// A variant or a field has joined those that a program was allowed to list in full.
    Added(&'a str),
}

pub fn between<'a>(released: &'a str, today: &'a str) -> Vec<Break<'a>> {
    let released: BTreeSet<_> = released.lines().collect();
    let today: BTreeSet<_> = today.lines().collect();
    let has_become_const = |line: &str| today.contains(&*line.replacen("pub fn", "pub const fn", 1));
    let changed = released.difference(&today).filter(|line| !has_become_const(line));
    let added = today.difference(&released).filter(|line| joins_exhaustive_type(line, &released));
    changed.map(|line| Break::Changed(line)).chain(added.map(|line| Break::Added(line))).collect()
}

fn joins_exhaustive_type(line: &str, released: &BTreeSet<&str>) -> bool {
    // Only variants and fields have no keyword between `pub` and their path.
    let is_member = line.contains(&format!("pub {CRATE}::"));
    let Some((owner, _)) = own_path(line).rsplit_once("::").filter(|_| is_member) else { return false };
    // A type that is not exhaustive has an attribute before its `pub`.
    let was = |start: &str| released.iter().any(|line| line.starts_with(start) && own_path(line) == owner);
    let had_fields = released.iter().any(|line| line.starts_with(&format!("pub {owner}::")));
    was("pub enum ") || was(&format!("pub {CRATE}::")) || was("pub struct ") && had_fields
}

/// Each path in a line, such as `solitaire_core::Game::play`.
fn paths(line: &str) -> impl Iterator<Item = &str> {
    let words = line.split(|sign: char| !sign.is_alphanumeric() && sign != '_' && sign != ':');
    words.map(|word| word.trim_matches(':')).filter(|word| word.contains("::"))
}

fn own_path(line: &str) -> &str {
    paths(line).find(|path| path.starts_with(CRATE)).unwrap_or_default()
}

impl Break<'_> {
    /// Whether one row under Unreleased names it in its first column: `Game::play` by `Game` and `play`, and a
    /// trait's `impl` by the trait and the type.
    pub fn is_listed_in(&self, changelog: &str) -> bool {
        let (Self::Changed(line) | Self::Added(line)) = self;
        let names: Vec<_> = match line.split_once(" for ").filter(|_| line.starts_with("impl")) {
            Some(sides) => {
                [sides.0, sides.1].iter().filter_map(|side| paths(side).next()?.rsplit("::").next()).collect()
            }
            None => own_path(line).rsplit("::").take(2).filter(|&name| name != CRATE).collect(),
        };
        let unreleased = changelog.split("\n## ").find(|section| section.starts_with("Unreleased")).unwrap_or_default();
        let mut cells = unreleased.lines().filter_map(|row| row.strip_prefix('|')?.split('|').next());
        cells.any(|cell| {
            let words: Vec<_> = cell.split(|sign: char| !sign.is_alphanumeric() && sign != '_').collect();
            !names.is_empty() && names.iter().all(|name| words.contains(name))
        })
    }
}

impl fmt::Display for Break<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Changed(line) => write!(f, "  gone or changed: {line}"),
            Self::Added(line) => write!(f, "  new in an exhaustive type: {line}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PLAY: &str = "pub fn solitaire_core::Game::play(&mut self, solitaire_core::Move)";
    const CLONE: &str = "impl core::clone::Clone for solitaire_core::Game";
    const TYPES: &str = "\
pub enum solitaire_core::Side
pub solitaire_core::Side::Red
#[non_exhaustive] pub enum solitaire_core::Error
pub solitaire_core::Error::Io
pub struct solitaire_core::Game
pub struct solitaire_core::Score
pub solitaire_core::Score::red: u32";

    #[test]
    fn a_changed_or_missing_item_is_a_break() {
        let released = format!("{PLAY}\n{CLONE}");
        assert_eq!(between(&released, &PLAY.replace("&mut", "&")), [Break::Changed(CLONE), Break::Changed(PLAY)]);
        assert_eq!(between(&released, &released.replace("pub fn", "pub const fn")), []);
    }

    #[test]
    fn an_addition_is_a_break_only_in_an_exhaustive_type() {
        for (line, is_break) in [
            ("pub solitaire_core::Side::Green", true),
            ("pub solitaire_core::Error::Io::path: std::path::PathBuf", true),
            ("pub solitaire_core::Score::draws: u32", true),
            ("pub solitaire_core::Error::Full", false),
            ("pub solitaire_core::Game::name: u8", false),
            ("pub fn solitaire_core::Side::other(self) -> Self", false),
        ] {
            assert_eq!(between(TYPES, &format!("{TYPES}\n{line}")) == [Break::Added(line)], is_break, "{line}");
        }
    }

    #[test]
    fn only_the_first_column_under_unreleased_allows_a_break() {
        for (line, unreleased, is_listed) in [
            (PLAY, "| `Game::play(move)` | `Game::push` |", true),
            (PLAY, "| `Game::replay` | `Game::play` |", false),
            (PLAY, "- `Game::play` is faster.", false),
            (PLAY, "## 0.2.0\n| `Game::play` | `Game::push` |", false),
            (CLONE, "| `Game` was `Clone` | `Game::copy` |", true),
            (CLONE, "| `Game::play` | `Game::push` |", false),
        ] {
            let changelog = format!("# Changelog\n\n## Unreleased\n\n{unreleased}\n");
            assert_eq!(Break::Changed(line).is_listed_in(&changelog), is_listed, "{line} in {unreleased}");
        }
    }
}
