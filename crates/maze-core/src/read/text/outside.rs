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
    look::LineKind,
    table::{Row, Table},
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
    let (rows, options) = (&table.rows, table.options);
    let is_edge = |row: &Row<'_>| row.length == width && is_border(row, alphabet);
    let (Some(top), Some(bottom)) = (rows.iter().position(is_edge), rows.iter().rposition(is_edge))
    else {
        return;
    };
    let inside = &rows[top..=bottom];
    let holds =
        |row: &Row<'_>, meaning| row.counts.sum(|it| alphabet.meaning(it) == Some(meaning)) > 0;
    let has_missing_marker = |line: &Row<'_>| {
        [(Meaning::Start, options.start.is_some()), (Meaning::Goal, !options.goals.is_empty())]
            .into_iter()
            .filter(|&(meaning, is_given)| !is_given && holds(line, meaning))
            .any(|(meaning, _)| !inside.iter().any(|row| holds(row, meaning)))
    };
    for (edge, beyond) in [(top, 0..top), (bottom, bottom + 1..rows.len())] {
        let is_suspect = |&y: &usize| matches!(kinds[y], LineKind::Row | LineKind::Doubtful);
        let suspects = Vec::from_iter(beyond.filter(is_suspect).take(MOST_REMARKS + 1));
        let between = |y: usize| &rows[y.min(edge)..=y.max(edge)];
        // Rows that are filled up to one length were meant as a rectangle.
        let is_filled_up = |row: &Row<'_>| {
            row.written() == rows[edge].written()
                && row.counts.sum(|it| alphabet.meaning(it).is_none()) == 0
        };
        let is_remark = |&y: &usize| {
            let (line, cells) = (&rows[y], rows[y].content());
            let fits = line.length == width && walled_ends(line, alphabet) == 2;
            if is_border(line, alphabet) && line.length == width
                || between(y).iter().all(is_filled_up)
            {
                false
            } else if between(y).iter().any(Row::is_blank) {
                !((fits || !holds(line, Meaning::Wall)) && has_missing_marker(line))
            } else {
                let has_text =
                    cells.contains(|it: char| it.is_alphanumeric() && !alphabet.is_bulk(it));
                (has_text || line.length == 1)
                    && !fits
                    && rows[edge].is_uniform()
                    && !has_missing_marker(line)
            }
        };
        if (1..=MOST_REMARKS).contains(&suspects.len())
            && suspects.iter().all(is_remark)
            && is_closed(inside, alphabet)
        {
            suspects.into_iter().for_each(|y| kinds[y] = LineKind::Remark);
        }
    }
}

/// Whether a row could be the top or the bottom of a walled maze.
pub(super) fn is_border(row: &Row<'_>, alphabet: &Alphabet) -> bool {
    let walls = row.counts.sum(|it| alphabet.is_wall(it));
    walls >= 4 && 5 * walls >= 4 * row.length
}

/// Whether walls fill four fifths of the border of some rows.
fn is_closed(rows: &[Row<'_>], alphabet: &Alphabet) -> bool {
    let [first, between @ .., last] = rows else { return false };
    let across = [first, last].map(|row| row.counts.sum(|it| alphabet.is_wall(it)));
    let sides = between.iter().map(|row| walled_ends(row, alphabet));
    let walls = across[0] + across[1] + sides.sum::<usize>();
    !between.is_empty() && 5 * walls >= 4 * 2 * (first.length + between.len())
}

/// How many of the two ends of a row are walls.
fn walled_ends(row: &Row<'_>, alphabet: &Alphabet) -> usize {
    let is_wall = |symbol| alphabet.is_wall(symbol);
    usize::from(row.content().starts_with(is_wall)) + usize::from(row.content().ends_with(is_wall))
}
