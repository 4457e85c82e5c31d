//! The other sets of boards and pieces. Each is the same drawings in other materials, so every hole stays in its place.
//!
//! A set's file holds `<defs>` and then parts. A part takes the place of the element that has its `id`.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail};
use resvg::usvg::roxmltree::{Document, Node};

/// The name and text of each drawing that `set` has parts for, with those parts put in.
pub fn apply<'a>(drawings: &'a BTreeMap<String, String>, set: &str) -> Result<Vec<(&'a str, String)>> {
    let document = Document::parse(set)?;
    let mut children = document.root_element().children().filter(Node::is_element);
    let defs = &set[children.next().filter(|first| first.has_tag_name("defs")).context("it has no defs")?.range()];
    let mut parts: BTreeMap<_, _> =
        children.map(|part| (part.attribute("id").unwrap_or_default(), &set[part.range()])).collect();

    let mut changed = Vec::new();
    for (name, drawing) in drawings {
        let part_for = |node: Node| Some((node.range(), parts.remove(node.attribute("id")?)?));
        let replacements: Vec<_> = Document::parse(drawing)?.descendants().filter_map(part_for).collect();
        if replacements.is_empty() {
            continue;
        }
        let mut svg = drawing.clone();
        // From the end, so that the earlier ranges stay valid.
        for (range, part) in replacements.into_iter().rev() {
            svg.replace_range(range, part);
        }
        changed.push((name.as_str(), svg.replacen("<defs>", &format!("{defs}<defs>"), 1)));
    }
    match parts.keys().next() {
        Some(id) => bail!("no drawing has an element with the id {id:?}"),
        None => Ok(changed),
    }
}
