//! The analysis board's list of moves: each line as running text, with its comments and its branches indented below.

use solitaire_assets::tr;
use solitaire_core::tree::{Branch, Fork, MoveTree, Node, Place};
use solitaire_core::{Game, Kind};

use super::analysis::AnalysisIntent;
use crate::view::move_list::well;
use crate::view::theme::*;
use crate::view::widgets::{caption, paragraph, text};
use crate::view::{Element, Flow, Justify, Look, Role, Ui};

/// The moves are listed in stretches of this many, three stretches at a time. No ordinary game fills two.
const STRETCH: usize = 150;
/// Deeper branches are indented no further, or they would have no room.
const DEEPEST_INDENT: usize = 6;
/// Of a longer comment, only so many characters are shown.
const LONGEST_COMMENT: usize = 2000;

pub fn element(ui: &Ui, tree: &MoveTree) -> Element {
    let main = tree.main_line();
    if main.nodes().is_empty() && main.comment().is_empty() {
        return well(ui, None);
    }
    let current = Place { forks: tree.forks_taken().to_vec(), moves: tree.board().moves().len() };
    let first = (count_before(main, 0, &current) / STRETCH).saturating_sub(1) * STRETCH;
    let mut list = List { ui, game: tree.source(), current, first, passed: 0, rows: Vec::new() };
    list.add_line(main, &[]);
    well(ui, Some(list.rows))
}

/// A comment in the player's own words.
pub fn comment(words: &str) -> Element {
    let mut shown: String = words.chars().take(LONGEST_COMMENT).collect();
    if shown.len() < words.len() {
        shown.push('…');
    }
    caption(shown)
}

/// The other moves that the tree has in this position, for a phone, whose list may be out of sight.
pub fn other_moves(ui: &Ui, tree: &MoveTree) -> Option<Element> {
    const MOST_SHOWN: usize = 3;
    let all = tree.continuations(tree.board().moves().len());
    let others = all.into_iter().filter(|&(played, _)| Some(played) != tree.next_move()).take(MOST_SHOWN);
    let buttons: Vec<Element> = others
        .map(|(played, place)| {
            let face = Element::row(0.0, [text(LEAST_TEXT, played.to_string())]).padded(S, 0.0);
            ui.control(face, Look::Raised, played.to_string(), AnalysisIntent::GoTo(place))
        })
        .collect();
    let label = paragraph(LEAST_TEXT, tr!(ui.words, "tree-other-moves")).coloured(MUTED).shrink();
    (!buttons.is_empty()).then(|| Element::row(XS, [label].into_iter().chain(buttons)).justified(Justify::Centre))
}

struct List<'a> {
    ui: &'a Ui<'a>,
    game: &'a Game,
    current: Place,
    /// How many moves are left out at the top.
    first: usize,
    /// How many moves have been visited so far, listed or not.
    passed: usize,
    rows: Vec<Element>,
}

impl List<'_> {
    /// Adds the line that `forks` lead to.
    fn add_line(&mut self, line: &Branch, forks: &[Fork]) {
        let start = forks.last().map_or(0, |fork| fork.after);
        let mut run = Vec::new();
        if self.is_in_view() {
            self.add_comment(line.comment(), forks.len());
        }
        for (before, node) in (start..).zip(line.nodes()) {
            if self.is_in_view() {
                run.push(self.entry(node, Place { forks: forks.to_vec(), moves: before + 1 }, run.is_empty()));
                if !node.comment().is_empty() || !node.alternatives().is_empty() {
                    self.add_run(std::mem::take(&mut run), forks.len());
                    self.add_comment(node.comment(), forks.len());
                }
            }
            self.passed += 1;
            for (index, branch) in node.alternatives().iter().enumerate() {
                if self.is_in_view() {
                    // A gap in the vertical line separates two branches.
                    self.add_row(Element::default().height(XS), forks.len());
                }
                self.add_line(branch, &[forks, &[Fork { after: before, index }]].concat());
            }
        }
        self.add_run(run, forks.len());
    }

    fn is_in_view(&self) -> bool {
        (self.first..self.first + 3 * STRETCH).contains(&self.passed)
    }

    fn add_run(&mut self, entries: Vec<Element>, depth: usize) {
        if !entries.is_empty() {
            self.add_row(Element::flowing(Flow::WrappingRow, 0.0, entries), depth);
        }
    }

    fn add_comment(&mut self, words: &str, depth: usize) {
        if !words.is_empty() {
            self.add_row(Element::column(0.0, [comment(words)]).padded(6.0, 2.0), depth);
        }
    }

    /// A row has a vertical line on its left for each branch that it lies in.
    fn add_row(&mut self, content: Element, depth: usize) {
        let rule = Element::flowing(Flow::Row, 0.0, [Element::default().width(2.0).filled(EDGE, 0.0)]).padded(XS, 0.0);
        let rules = vec![rule; depth.min(DEEPEST_INDENT)];
        self.rows.push(Element::flowing(Flow::Row, 0.0, rules.into_iter().chain([content.grow()])));
    }

    fn entry(&self, node: &Node, place: Place, begins_run: bool) -> Element {
        let is_current = place == self.current;
        let number = self.game.move_number(place.moves);
        let is_blacks = self.game.kind() == Kind::Checkers && self.game.move_number(place.moves + 1) > number;
        let mut parts = Vec::new();
        if begins_run || !is_blacks {
            parts.push(text(CAPTION, format!("{number}{}", if is_blacks { "…" } else { "." })).coloured(MUTED));
        }
        let played = text(14.0, node.played().to_string()).coloured(if is_current { ACCENT } else { TEXT });
        parts.push(if place.forks.is_empty() { played.bold() } else { played });
        parts.extend(node.marks().filter_map(sign).take(2).map(|sign| text(14.0, sign).bold().coloured(WARNING)));

        let name = format!("{number}. {}", node.played());
        let is_revealed = is_current || self.current.moves == 0 && self.passed == 0;
        let face = Element::row(2.0, parts).height(24.0).padded(XS, 0.0);
        let look = Look::chosen_if(is_current, Look::Quiet);
        let entry = self.ui.control(face, look, String::new(), AnalysisIntent::GoTo(place));
        Element { is_revealed, ..entry.named(Role::ListItem, name) }
    }
}

/// How a mark is shown. PDN's numbers from 7 on have no sign that a player would know.
fn sign(mark: &str) -> Option<&str> {
    let Some(number) = mark.strip_prefix('$') else { return Some(mark) };
    ["!", "?", "!!", "??", "!?", "?!"].get(number.parse::<usize>().ok()?.checked_sub(1)?).copied()
}

/// How many moves are listed before `place`, within a line that begins after `start` moves and that its forks leave.
fn count_before(line: &Branch, start: usize, place: &Place) -> usize {
    let Some((fork, onward)) = place.forks.split_first() else {
        return count(&line.nodes()[..(place.moves - start).saturating_sub(1)]);
    };
    let node = &line.nodes()[fork.after - start];
    let earlier: usize = node.alternatives()[..fork.index].iter().map(|branch| count(branch.nodes())).sum();
    let within = Place { forks: onward.to_vec(), moves: place.moves };
    count(&line.nodes()[..fork.after - start])
        + 1
        + earlier
        + count_before(&node.alternatives()[fork.index], fork.after, &within)
}

fn count(nodes: &[Node]) -> usize {
    nodes.iter().map(Node::count_with_alternatives).sum()
}
