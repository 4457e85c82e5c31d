//! What a text said about a game besides its play. It is kept so that converting loses nothing.

use std::collections::BTreeMap;

use crate::grid::Move;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notes {
    /// The tags that the game itself does not give, by name and value, in their order.
    pub tags: Vec<(String, String)>,
    /// By the number of moves that each follows; 0 stands before the first.
    pub annotations: BTreeMap<usize, Annotation>,
    /// The lines that could have been played instead of the game's, by the number of moves before them.
    pub variations: BTreeMap<usize, Vec<Branch>>,
}

/// What follows a move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Annotation {
    /// As PDN writes them, such as `!?` or `$14`, with a space between two.
    pub marks: String,
    pub comment: String,
}

/// A line of play, with the lines that branch off it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Branch {
    /// What stands before its first move.
    pub(crate) intro: Annotation,
    /// Only a game's main line may be empty, or have alternatives to its first move. For a variation, such alternatives
    /// are stored as its siblings.
    pub(crate) nodes: Vec<Node>,
}

/// One move of a [`Branch`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    pub(crate) played: Move,
    pub(crate) annotation: Annotation,
    pub(crate) alternatives: Vec<Branch>,
}

impl Branch {
    /// Its moves, in order.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// The comment before its first move; empty if there is none.
    pub fn comment(&self) -> &str {
        &self.intro.comment
    }

    pub(crate) fn of(moves: impl IntoIterator<Item = Move>) -> Self {
        Self { intro: Annotation::default(), nodes: moves.into_iter().map(Node::new).collect() }
    }

    pub(crate) fn moves(&self) -> impl Iterator<Item = Move> {
        self.nodes.iter().map(Node::played)
    }

    /// Its annotations that are not empty, each with the number of its moves before it.
    pub(crate) fn annotations(&self) -> impl Iterator<Item = (usize, &Annotation)> {
        let all = std::iter::once(&self.intro).chain(self.nodes.iter().map(|node| &node.annotation));
        all.enumerate().filter(|(_, annotation)| !annotation.is_empty())
    }

    /// The branches that leave it, each with the number of its moves before them.
    pub(crate) fn branches(&self) -> impl Iterator<Item = (usize, &Self)> {
        let nodes = self.nodes.iter().enumerate();
        nodes.flat_map(|(before, node)| node.alternatives.iter().map(move |branch| (before, branch)))
    }
}

impl Node {
    pub(crate) fn new(played: Move) -> Self {
        Self { played, annotation: Annotation::default(), alternatives: Vec::new() }
    }

    /// The move.
    pub fn played(&self) -> Move {
        self.played
    }

    /// The marks that follow it, such as `!?` or `$14`.
    pub fn marks(&self) -> impl Iterator<Item = &str> {
        self.annotation.marks.split_whitespace()
    }

    /// The comment that follows it; empty if there is none.
    pub fn comment(&self) -> &str {
        &self.annotation.comment
    }

    /// The lines that could have been played instead of it.
    pub fn alternatives(&self) -> &[Branch] {
        &self.alternatives
    }

    /// How many moves it and all its alternatives have.
    pub fn count_with_alternatives(&self) -> usize {
        let nodes = self.alternatives.iter().flat_map(|branch| &branch.nodes);
        1 + nodes.map(Self::count_with_alternatives).sum::<usize>()
    }
}

impl Annotation {
    pub fn is_empty(&self) -> bool {
        self.marks.is_empty() && self.comment.is_empty()
    }
}

impl Notes {
    /// A game's `moves` with these annotations and variations.
    pub fn main_line(&self, moves: &[Move]) -> Branch {
        let annotation = |after| self.annotations.get(&after).cloned().unwrap_or_default();
        let node = |(before, &played)| Node {
            played,
            annotation: annotation(before + 1),
            alternatives: self.variations.get(&before).cloned().unwrap_or_default(),
        };
        Branch { intro: annotation(0), nodes: moves.iter().enumerate().map(node).collect() }
    }

    /// Takes the annotations and variations of a game's own line.
    pub fn set_main_line(&mut self, line: &Branch) {
        self.annotations = line.annotations().map(|(after, annotation)| (after, annotation.clone())).collect();
        self.variations.clear();
        for (before, branch) in line.branches() {
            self.variations.entry(before).or_default().push(branch.clone());
        }
    }

    /// The variations of the game's own line, each with the number of moves before it.
    pub fn branches(&self) -> impl Iterator<Item = (usize, &Branch)> {
        self.variations.iter().flat_map(|(&before, branches)| branches.iter().map(move |branch| (before, branch)))
    }
}
