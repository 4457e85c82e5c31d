//! Finding a drawn board in a text, and laying its signs on the grid. What the signs mean is left to `drawing`.

use std::collections::BTreeMap;

use crate::format::scan::{first_bytes, is_blank};
use crate::grid::Square;
use crate::peg::Board;

/// The sign of a cell that is drawn as nothing.
pub(super) const BLANK: char = ' ';

const MOST_BYTES: usize = 2000;
const MOST_LINES: usize = 24;
/// The most signs in a row, labels and padding included. It leaves room for a typo, so that such a row is reported as
/// an error and not skipped as prose.
const LONGEST_ROW: usize = 12;
const SIDE: usize = Square::SIDE as usize;
const TRIANGLE_ROWS: usize = 5;
/// The most different signs in a board: a peg, a hole and no hole; or two sides and an empty cell.
const MOST_SIGNS: usize = 3;
/// The numbers in the smallest picture of how a board is numbered.
const SMALLEST_LEGEND: u32 = 15;

/// A sign, and where it stands on its line.
#[derive(Clone, Copy)]
struct Mark {
    sign: char,
    column: usize,
}

/// Some lines that look like a board, with or without coordinates and a frame.
#[derive(Default)]
pub(super) struct Picture {
    /// Each row's marks, among them a [`BLANK`] for each empty box.
    rows: Vec<Vec<Mark>>,
    /// The different signs, in lower case and without the blank.
    signs: Vec<char>,
    /// Its bytes, up to its last line end.
    pub length: usize,
    /// The lines, from 0, that have words beside the board.
    pub captions: Vec<usize>,
}

/// The sign on each cell that is drawn.
pub(super) struct Layout {
    pub signs: BTreeMap<Square, char>,
    is_triangle: bool,
    /// Whether rows or columns around it were left out.
    pub is_padded: bool,
}

impl Picture {
    /// Five short lines or more, with three signs among them at most. The first line has lost its `indent`.
    pub fn find(text: &str, indent: usize) -> Option<Self> {
        let text = first_bytes(text, MOST_BYTES);
        [false, true].into_iter().map(|has_labels| Self::take(text, indent, has_labels)).find(Self::is_board)
    }

    /// The ways in which the signs fit the grid, the plainest first: counting the visible ones, counting empty boxes
    /// too, and going by the columns in which they stand.
    pub fn layouts(&self) -> impl Iterator<Item = Layout> {
        [self.visible_rows(), self.boxed_rows(), self.aligned_rows()].into_iter().filter_map(Layout::new)
    }

    /// Each row's visible signs.
    pub fn visible_rows(&self) -> Vec<Vec<char>> {
        self.rows.iter().map(|row| visible(row).collect()).collect()
    }

    fn boxed_rows(&self) -> Vec<Vec<char>> {
        self.rows.iter().map(|row| row.iter().map(|mark| mark.sign).collect()).collect()
    }

    fn aligned_rows(&self) -> Vec<Vec<char>> {
        let mut columns: Vec<usize> =
            self.rows.iter().flatten().filter(|mark| mark.sign != BLANK).map(|mark| mark.column).collect();
        columns.sort_unstable();
        columns.dedup();
        let sign_at = |row: &[Mark], column| row.iter().find(|mark| mark.column == column).map_or(BLANK, |it| it.sign);
        self.rows.iter().map(|row| columns.iter().map(|&column| sign_at(row, column)).collect()).collect()
    }

    fn is_board(&self) -> bool {
        if self.rows.len() < TRIANGLE_ROWS {
            return false;
        }
        let rows = self.boxed_rows();
        let is_triangle = rows.iter().map(Vec::len).take(4).eq(1..=4);
        (is_triangle || rows.iter().any(|row| row.len() >= 5)) && rows.iter().any(|row| *row != rows[0])
    }

    /// Takes rows for as long as they can belong to one board.
    fn take(text: &str, indent: usize, has_labels: bool) -> Self {
        let mut picture = Self::default();
        let mut line_start = 0;
        for (index, line) in text.split('\n').enumerate().take(MOST_LINES) {
            let caption = caption_start(line);
            let marks = marks(&line[..caption.unwrap_or(line.len())], if index == 0 { indent } else { 0 });
            let is_row = is_row(&marks);
            if is_row && !picture.add(&marks, has_labels) {
                break;
            }
            if !line.trim().is_empty() {
                picture.length = line_start + line.len();
            }
            if caption.is_some() {
                picture.captions.push(index);
            }
            line_start += line.len() + 1;
        }
        picture
    }

    /// Adds a row, if it can be this board's next.
    fn add(&mut self, mut row: &[Mark], has_labels: bool) -> bool {
        if self.is_whole_before(row) || visible(row).count() > LONGEST_ROW {
            return false;
        }
        if has_labels {
            let Some(index) = row.iter().position(|mark| mark.sign != BLANK) else { return false };
            let label = row[index].sign;
            row = &row[index + 1..];
            if row.is_empty() || !(label.is_ascii_digit() || ('A'..='G').contains(&label.to_ascii_uppercase())) {
                return false;
            }
            // The label may stand on both sides.
            if let [cells @ .., last] = row
                && last.sign == label
                && (cells.len() >= SIDE || !self.signs.contains(&label) && label > '2')
            {
                row = cells;
            }
        }
        let mut signs = self.signs.clone();
        signs.extend(visible(row).map(|sign| sign.to_ascii_lowercase()));
        signs.sort_unstable();
        signs.dedup();
        if signs.len() > MOST_SIGNS {
            return false;
        }
        self.signs = signs;
        self.rows.push(row.to_vec());
        true
    }

    /// Whether the board is complete without the `next` row. A padded board is as high as it is wide. A sixth row of a
    /// triangle is taken in, so that a larger triangle is an error and is not misread as the 15 holes.
    fn is_whole_before(&self, next: &[Mark]) -> bool {
        let lengths = || self.rows.iter().map(|row| visible(row).count());
        let first_row = lengths().next().unwrap_or_default();
        let is_sixth_row = visible(next).count() == TRIANGLE_ROWS + 1
            && visible(next).all(|sign| self.signs.contains(&sign.to_ascii_lowercase()));
        self.rows.len() == first_row.max(SIDE) || lengths().eq(1..=TRIANGLE_ROWS) && !is_sixth_row
    }
}

impl Layout {
    fn new(rows: Vec<Vec<char>>) -> Option<Self> {
        let is_triangle = rows.len() == TRIANGLE_ROWS;
        let is_padded = rows.len() > SIDE || rows.iter().any(|row| row.len() > SIDE);
        let rows = if is_triangle { triangle_rows(rows)? } else { without_padding(rows)? };
        let mut signs = BTreeMap::new();
        for (rank, row) in (0..).zip(rows.iter().rev()) {
            if !is_triangle && (row.len() > SIDE || row.len().is_multiple_of(2)) {
                return None;
            }
            // A short row of a square board stands in the middle.
            let first_file = if is_triangle { 0 } else { (SIDE - row.len()) / 2 };
            for (file, &sign) in (first_file as u8..).zip(row) {
                signs.insert(Square::new(file, rank)?, sign);
            }
        }
        Some(Self { signs, is_triangle, is_padded })
    }

    /// The boards that have a name and this shape.
    pub fn named_boards(&self) -> &'static [Board] {
        if self.is_triangle { &[Board::TRIANGLE] } else { &[Board::ENGLISH, Board::EUROPEAN] }
    }
}

fn visible(row: &[Mark]) -> impl Iterator<Item = char> {
    row.iter().map(|mark| mark.sign).filter(|&sign| sign != BLANK)
}

/// Where words begin beside a row: two spaces and a capitalised word.
fn caption_start(line: &str) -> Option<usize> {
    let is_word =
        |text: &[u8]| matches!(text, [b' ', b' ', b'A'..=b'Z', one, two] if one != two && b'a' <= *one.min(two));
    line.as_bytes().windows(5).position(is_word).filter(|&start| !line[..start].trim().is_empty())
}

/// The signs of a line, without its frame and punctuation. It stops where the line is too long to be a row.
fn marks(line: &str, indent: usize) -> Vec<Mark> {
    let mut marks: Vec<Mark> = Vec::new();
    let mut visible_count = 0;
    // The last border and its column, while only blanks have followed it.
    let mut open_box: Option<(char, usize)> = None;
    let mut previous = BLANK;
    for (column, sign) in (indent..).zip(line.chars()) {
        let is_border = "|[](),;\t/\\".contains(sign) || ('─'..='╿').contains(&sign);
        if is_border {
            if let Some((opening, start)) = open_box
                && is_empty_box(opening, sign, column - start - 1)
            {
                marks.push(Mark { sign: BLANK, column: start + 1 });
            }
            open_box = Some((sign, column));
        } else if (previous, sign) == ('-', '1') {
            // Programs that print numbers have -1 where there is no hole.
            marks.pop();
            marks.push(Mark { sign: '#', column });
        } else if !is_blank(sign) && !":\"'".contains(sign) {
            marks.push(Mark { sign, column });
            open_box = None;
            visible_count += 1;
            if visible_count > LONGEST_ROW {
                break;
            }
        }
        previous = sign;
    }
    marks
}

/// Whether two borders with so many blanks between them hold a cell.
fn is_empty_box(opening: char, closing: char, blanks: usize) -> bool {
    let is_separator = |border| ",;\t".contains(border);
    let is_box =
        ("|│┃║[(".contains(opening) || is_separator(opening)) && ("|│┃║])".contains(closing) || is_separator(closing));
    is_box && (blanks > 0 || is_separator(opening) && is_separator(closing))
}

/// Whether a line may hold cells, and is not empty, a rule, or the names of the files.
fn is_row(marks: &[Mark]) -> bool {
    let signs: String = visible(marks).collect::<String>().to_lowercase();
    let is_rule = signs.len() > SIDE && signs.chars().all(|sign| "+-=_".contains(sign));
    let are_files = signs.len() >= 5 && ["abcdefg", "01234567"].iter().any(|files| files.contains(&signs));
    if signs.is_empty() { marks.len() >= 3 } else { !is_rule && !are_files }
}

/// The triangle's own cells, from rows that may be filled up to a rectangle with one more sign.
fn triangle_rows(rows: Vec<Vec<char>>) -> Option<Vec<Vec<char>>> {
    if rows.iter().map(Vec::len).eq(1..=TRIANGLE_ROWS) {
        return Some(rows);
    }
    let width = rows[0].len();
    // It leans on the left, or it is centred with a gap between its holes.
    let is_hole = |row: usize, column: usize| match width {
        TRIANGLE_ROWS => column <= row,
        _ => column.abs_diff(TRIANGLE_ROWS - 1) <= row && (column + row).is_multiple_of(2),
    };
    let filler = *rows[0].last()?;
    let mut holes = vec![Vec::new(); TRIANGLE_ROWS];
    for (index, row) in rows.iter().enumerate() {
        for (column, &sign) in row.iter().enumerate() {
            if is_hole(index, column) {
                holes[index].push(sign);
            } else if sign != filler {
                return None;
            }
        }
    }
    holes.iter().map(Vec::len).eq(1..=TRIANGLE_ROWS).then_some(holes)
}

/// The seven rows of a square board, without the rows and columns of one sign that may surround it.
fn without_padding(mut rows: Vec<Vec<char>>) -> Option<Vec<Vec<char>>> {
    let padding = rows[0].first().copied();
    let is_padding = |sign: &char| Some(*sign) == padding;
    while rows.len() > SIDE {
        let top = rows.remove(0);
        let bottom = rows.pop()?;
        if !top.iter().chain(&bottom).all(is_padding) {
            return None;
        }
    }
    while rows.iter().all(|row| row.len() > SIDE && is_padding(&row[0]) && is_padding(&row[row.len() - 1])) {
        for row in &mut rows {
            row.remove(0);
            row.pop();
        }
    }
    (rows.len() == SIDE).then_some(rows)
}

/// The bytes of a picture that shows how the holes are named, if one begins `text`: lines that only count, from 0, 1
/// or A. Its rows would otherwise pass for jumps, as `4 5 6` is one on the triangle.
pub(super) fn legend_length(text: &str) -> Option<usize> {
    // Most lines are ruled out by their first name's first character.
    if !matches!(text.bytes().take(MOST_BYTES).find(u8::is_ascii_alphanumeric)?, b'0' | b'1' | b'a' | b'A') {
        return None;
    }
    let place = |name: &str| match name.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(u32::from(letter.to_ascii_lowercase() - b'a')),
        _ => name.parse().ok(),
    };
    let mut next = None;
    let mut count = 0;
    let mut length = 0;
    for line in first_bytes(text, MOST_BYTES).split_inclusive('\n').take(MOST_LINES) {
        let mut on_this_line = 0;
        let mut names = line.split(|sign: char| !sign.is_alphanumeric()).filter(|name| !name.is_empty());
        let counts_on = names.all(|name| {
            let Some(place) = place(name) else { return false };
            let expected = next.unwrap_or(place.min(1));
            next = Some(expected + 1);
            on_this_line += 1;
            place == expected
        });
        if !counts_on || next.is_none() {
            break;
        }
        count += on_this_line;
        length += line.len();
    }
    (count >= SMALLEST_LEGEND).then_some(length)
}
