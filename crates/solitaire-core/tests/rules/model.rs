//! Both games on a map of cells, with no bit tricks and no code of the crate's.

use std::collections::BTreeMap;

/// Rank, then file, both from 0, so that cells sort as a FEN lists them.
pub type Cell = (i8, i8);

pub fn cells() -> impl Iterator<Item = Cell> {
    (0..7).flat_map(|rank| (0..7).map(move |file| (rank, file)))
}

pub fn cell_name((rank, file): Cell) -> String {
    format!("{}{}", char::from(b'a' + file as u8), rank + 1)
}

/// The mark on each hole. Short rows are centred, except the triangle's five, which begin on the left.
fn peg_marks(rows: &[&str]) -> BTreeMap<Cell, char> {
    let mut marks = BTreeMap::new();
    for (rank, row) in (0..).zip(rows.iter().rev()) {
        let first = if rows.len() == 5 { 0 } else { (7 - row.len() as i8) / 2 };
        marks.extend((first..).map(|file| (rank, file)).zip(row.chars()).filter(|&(_, mark)| mark != '#'));
    }
    marks
}

fn between(from: Cell, to: Cell) -> Cell {
    ((from.0 + to.0) / 2, (from.1 + to.1) / 2)
}

/// `o` is a peg; `w` and `b` are men, `W` and `B` kings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Model {
    board: Vec<Cell>,
    triangle: bool,
    pieces: BTreeMap<Cell, char>,
    /// `o`, `w` or `b`.
    turn: char,
    compulsory: bool,
}

impl Model {
    pub fn read(text: &str, compulsory: bool) -> Self {
        let Some((turn, sides)) = text.split_once(':') else {
            let rows: Vec<_> = text.split('/').collect();
            let mut pieces = peg_marks(&rows);
            let board = pieces.keys().copied().collect();
            pieces.retain(|_, mark| *mark == 'o');
            return Self { board, triangle: rows.len() == 5, pieces, turn: 'o', compulsory };
        };
        let mut pieces = BTreeMap::new();
        for (side, letter) in sides.split(':').zip(['w', 'b']) {
            for piece in side[1..].split_terminator(',') {
                let cell = cells().find(|&cell| piece.ends_with(&cell_name(cell))).unwrap();
                pieces.insert(cell, if piece.starts_with('K') { letter.to_ascii_uppercase() } else { letter });
            }
        }
        Self {
            board: cells().collect(),
            triangle: false,
            pieces,
            turn: if turn == "W" { 'w' } else { 'b' },
            compulsory,
        }
    }

    pub fn count(&self, side: char) -> usize {
        self.pieces.values().filter(|piece| piece.eq_ignore_ascii_case(&side)).count()
    }

    pub fn is_king(&self, cell: Cell) -> bool {
        self.pieces[&cell].is_uppercase()
    }

    /// Whether one hop is a jump, or why it cannot be made. It knows nothing of what is compulsory.
    pub fn hop(&self, from: Cell, to: Cell) -> Result<bool, &'static str> {
        let is_peg = self.turn == 'o';
        if !(self.board.contains(&from) && self.board.contains(&to)) {
            return Err("off-board");
        }
        let piece = *self.pieces.get(&from).ok_or("no-piece")?;
        let (up, across) = (to.0 - from.0, (to.1 - from.1).abs());
        let shapes: &[Cell] = match piece {
            'o' if self.triangle && up == from.1 - to.1 => &[(2, 2)],
            'o' => &[(0, 2), (2, 0)],
            'w' | 'b' => &[(1, 1), (2, 2)],
            _ => &[(1, 1), (2, 2), (0, 1), (1, 0), (0, 2), (2, 0)],
        };
        if !piece.eq_ignore_ascii_case(&self.turn) {
            Err("not-yours")
        } else if self.pieces.contains_key(&to) {
            Err("occupied")
        } else if piece == 'w' && up < 0 || piece == 'b' && up > 0 {
            Err("backward")
        } else if !shapes.contains(&(up.abs(), across)) {
            Err("bad-path")
        } else if up.abs() < 2 && across < 2 {
            Ok(false)
        } else {
            let jumped = self.pieces.get(&between(from, to)).ok_or("nothing-to-jump")?;
            if !is_peg && jumped.eq_ignore_ascii_case(&self.turn) { Err("own-piece") } else { Ok(true) }
        }
    }

    /// Every legal move, as the cells that it visits.
    pub fn moves(&self) -> Vec<Vec<Cell>> {
        let mut jumps = Vec::new();
        let mut steps = Vec::new();
        for &from in self.pieces.keys() {
            steps.extend(self.landings(from, false).into_iter().map(|to| vec![from, to]));
            for landing in self.landings(from, true) {
                let onward =
                    if self.turn == 'o' { Vec::new() } else { self.hopped(from, landing).landings(landing, true) };
                if onward.is_empty() || !self.compulsory {
                    jumps.push(vec![from, landing]);
                }
                jumps.extend(onward.into_iter().map(|to| vec![from, landing, to]));
            }
        }
        if jumps.is_empty() || !self.compulsory {
            jumps.extend(steps);
        }
        jumps
    }

    pub fn spell(&self, path: &[Cell]) -> String {
        let sign = if self.turn != 'o' && self.hop(path[0], path[1]) == Ok(true) { "x" } else { "-" };
        path.iter().map(|&cell| cell_name(cell)).collect::<Vec<_>>().join(sign)
    }

    pub fn after(&self, path: &[Cell]) -> Self {
        let mut next = path.windows(2).fold(self.clone(), |model, hop| model.hopped(hop[0], hop[1]));
        let end = path[path.len() - 1];
        let (turn, far_rank) = match self.turn {
            'w' => ('b', 6),
            'b' => ('w', 0),
            _ => return next,
        };
        if end.0 == far_rank {
            next.pieces.insert(end, self.turn.to_ascii_uppercase());
        }
        Self { turn, ..next }
    }

    /// The ending's name, given the earlier positions and the number of king steps in a row.
    pub fn ending(&self, earlier: &[Self], king_steps: usize) -> Option<&'static str> {
        let endings = [
            ("solved", self.count('o') == 1),
            ("no-pieces", self.turn != 'o' && self.count('w') * self.count('b') == 0),
            ("blocked", self.moves().is_empty()),
            ("repetition", earlier.iter().filter(|&position| position == self).count() == 2),
            ("no-progress", king_steps == 40),
        ];
        endings.into_iter().find_map(|(name, holds)| holds.then_some(name))
    }

    fn landings(&self, from: Cell, by_jump: bool) -> Vec<Cell> {
        let is_near = |to: &Cell| (to.0 - from.0).abs() <= 2 && (to.1 - from.1).abs() <= 2;
        cells().filter(is_near).filter(|&to| self.hop(from, to) == Ok(by_jump)).collect()
    }

    fn hopped(&self, from: Cell, to: Cell) -> Self {
        let mut next = self.clone();
        if self.hop(from, to) == Ok(true) {
            next.pieces.remove(&between(from, to));
        }
        next.pieces.remove(&from);
        next.pieces.insert(to, self.pieces[&from]);
        next
    }
}
