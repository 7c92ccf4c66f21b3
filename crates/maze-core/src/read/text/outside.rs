//! What stands outside the outer wall of a maze in which a space may be floor.
//!
//! Such a maze may have short rows and blank ones, so a line of its symbols would pass for a row.
//! Only the place gives it away:
//!
//! ```text
//!  # B       cut off by a blank line, or by a wall with no gap in it
//!
//!  #####
//!  #S F#     closed by walls
//!  #####
//! ```

use super::{
    look::{LineKind, Look},
    margins::is_border,
    rows::{Row, Table, is_uniform},
};
use crate::read::{alphabet::Alphabet, meaning::Meaning};

/// More rows than this are a part of the maze, or a second one.
const MOST_REMARKS: usize = 2;

/// Takes a few lines above or below a closed maze for remarks, whatever their symbols.
pub(super) fn skip_remarks(
    table: &Table<'_>,
    alphabet: &Alphabet,
    kinds: &mut [LineKind],
    width: usize,
) {
    let rows = &table.rows;
    let is_edge = |row: &Row<'_>| length(row) == width && is_border(row, alphabet);
    let (Some(top), Some(bottom)) = (rows.iter().position(is_edge), rows.iter().rposition(is_edge))
    else {
        return;
    };
    let maze = Enclosure { table, alphabet, inside: &rows[top..=bottom], width };
    let above = (top, (0..top).rev().collect::<Vec<_>>());
    for (edge, mut outwards) in [above, (bottom, (bottom + 1..rows.len()).collect())] {
        let is_row = |y: &usize| kinds[*y] == LineKind::Row;
        outwards.truncate(outwards.iter().rposition(is_row).map_or(0, |last| last + 1));
        let suspects: Vec<_> = outwards.iter().copied().filter(is_row).collect();
        // Rows that are filled up to one length were meant as a rectangle.
        let is_filled_up = |&y: &usize| {
            rows[y].cells.chars().count() == rows[edge].cells.chars().count()
                && Look::of(&rows[y].cells, alphabet).unknown == 0
        };
        let is_remark = |&y: &usize| {
            let is_cut_off = rows[y.min(edge)..y.max(edge)].iter().any(Row::is_blank);
            maze.is_remark(&rows[y], &rows[edge], is_cut_off)
        };
        if suspects.len() <= MOST_REMARKS
            && !outwards.iter().all(is_filled_up)
            && suspects.iter().all(is_remark)
            && (is_uniform(rows[edge].cells.trim())
                && suspects.iter().all(|&y| length(&rows[y]) == 1)
                || is_closed(maze.inside, alphabet))
        {
            suspects.into_iter().for_each(|y| kinds[y] = LineKind::Remark);
        }
    }
}

/// Whether walls fill four fifths of the border of some rows.
pub(super) fn is_closed(rows: &[Row<'_>], alphabet: &Alphabet) -> bool {
    let [first, between @ .., last] = rows else { return false };
    let width = rows.iter().map(length).max().unwrap_or(0);
    let is_wall = |symbol: &char| alphabet.meaning(*symbol) == Some(Meaning::Wall);
    let mut walls = first.cells.chars().chain(last.cells.chars()).filter(is_wall).count();
    let mut border = 2 * width;
    let indent = rows.iter().filter(|row| !row.is_blank()).map(Row::indent).min().unwrap_or(0);
    for row in between.iter().filter(|row| !row.is_blank()) {
        let cell = |x| row.cells.chars().nth(indent + x);
        walls += [0, width - 1].into_iter().filter_map(cell).filter(is_wall).count();
        border += 2;
    }
    !between.is_empty() && 5 * walls >= 4 * border
}

fn length(row: &Row<'_>) -> usize {
    row.cells.trim().chars().count()
}

/// The rows from the top wall to the bottom one.
struct Enclosure<'a> {
    table: &'a Table<'a>,
    alphabet: &'a Alphabet,
    inside: &'a [Row<'a>],
    width: usize,
}

impl Enclosure<'_> {
    /// Whether a line beyond the wall `edge` is a remark.
    fn is_remark(&self, line: &Row<'_>, edge: &Row<'_>, is_cut_off: bool) -> bool {
        let (cells, alphabet) = (line.cells.trim(), self.alphabet);
        let is_wall = |symbol| alphabet.meaning(symbol) == Some(Meaning::Wall);
        let fits =
            length(line) == self.width && cells.starts_with(is_wall) && cells.ends_with(is_wall);
        if is_border(line, alphabet) {
            false
        } else if line.cells.trim_end().len() == 1
            && !cells.contains(|it| alphabet.is_bulk(it))
            && is_uniform(edge.cells.trim())
        {
            true
        } else if is_cut_off {
            let is_lone_markers = !cells.contains(is_wall)
                && cells.split_whitespace().all(|word| word.chars().count() == 1);
            !((fits || is_lone_markers) && self.needs_a_marker_of(cells))
        } else {
            let has_text = cells.contains(|it: char| it.is_alphanumeric() && !alphabet.is_bulk(it));
            has_text && !fits && is_uniform(edge.cells.trim()) && !self.needs_a_marker_of(cells)
        }
    }

    /// Whether some cells hold a start or a goal, where neither the maze nor a flag gives one.
    fn needs_a_marker_of(&self, cells: &str) -> bool {
        let options = self.table.options;
        let holds =
            |cells: &str, meaning| cells.contains(|it| self.alphabet.meaning(it) == Some(meaning));
        [(Meaning::Start, options.start.is_some()), (Meaning::Goal, !options.goals.is_empty())]
            .into_iter()
            .filter(|&(meaning, is_given)| !is_given && holds(cells, meaning))
            .any(|(meaning, _)| !self.inside.iter().any(|row| holds(&row.cells, meaning)))
    }
}
