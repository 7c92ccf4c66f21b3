//! Rows in which each symbol is a cell.

use super::{matrix, rows::Table};
use crate::{
    Grid, Position, ReadError, ReadErrorKind,
    Setting::{self, Wall},
    Tile,
    advice::advice,
    bitmap::Bitmap,
    read::{
        alphabet::{Alphabet, spell},
        family::{INVERSE_MATRIX, MATRIX, Quirk},
        foreign::what_is_read,
        legend::NUMBER,
        markers::Markers,
        meaning::Meaning,
        numbers::commonest,
        raw::RawMaze,
    },
};

/// If `is_padded`, short rows are filled up with floor. Otherwise they are an error.
pub(in crate::read) fn read(
    mut table: Table<'_>,
    alphabet: &Alphabet,
    is_padded: bool,
) -> Result<RawMaze, ReadError> {
    let width = check_rows(&table, alphabet, is_padded)?;
    let mut cells = Cells::of(&table, alphabet, width)?;
    let mut alphabet = alphabet.clone();
    if alphabet.quirk == Some(Quirk::EitherDigit) {
        let (wall, reason) = matrix::wall_digit(&table, &cells.grid)?;
        table.notes.push(advice!(
            format!("{wall} is read as the wall, since {reason}; "),
            Wall,
            " decides otherwise"
        ));
        if wall != alphabet.wall {
            alphabet =
                Alphabet::new(if wall == '1' { &MATRIX } else { &INVERSE_MATRIX }, table.options);
            cells = Cells::of(&table, &alphabet, width)?;
        }
    }
    let Cells { grid, markers, costs, floors } = cells;
    let (mut floors, others): (Vec<char>, Vec<_>) =
        floors.iter().partition(|&&it| (it == ' ') == is_padded);
    floors.extend(others);
    // A second symbol may have been meant as a mark.
    if let [a, b, ..] = floors[..]
        && alphabet.family.has_one_floor
        && !table.options.legend.has(Setting::Floor)
        && !table.options.legend.has_tile(Meaning::Floor)
    {
        table.notes.push(advice!("both ", spell(a), " and ", spell(b), " are read as floor"));
    }
    let floor =
        if alphabet.family.has_one_floor { floors.first().copied() } else { Some(alphabet.floor) };
    let locate = |error, cell: Position| table.point(error, cell.x(), cell.y());
    let raw = markers.into_raw(grid, &alphabet, floor, table.options, locate)?;
    Ok(table.annotate(RawMaze { costs, ..raw }))
}

/// Finds the width, and refuses the first row that has another or holds a stranger.
fn check_rows(table: &Table<'_>, alphabet: &Alphabet, is_padded: bool) -> Result<usize, ReadError> {
    let lengths: Vec<_> = table.rows.iter().map(|row| row.cells.chars().count()).collect();
    let width =
        if is_padded { lengths.iter().copied().max() } else { commonest(lengths.iter().copied()) };
    let width = width.unwrap_or(0);
    let is_odd = |&y: &usize| lengths[y] != width && !is_padded;
    let odd: Vec<_> = (0..lengths.len()).filter(is_odd).collect();
    if odd.len() > 2 && 2 * odd.len() > lengths.len() {
        let message = "this is no known kind of maze: its lines have no one length";
        let help = advice!(
            "a symbol of several characters is named with ",
            Wall,
            ", ",
            Setting::Floor,
            " or ",
            Setting::Tile,
            "; ",
            what_is_read()
        );
        return Err(table.point(
            ReadError::new(ReadErrorKind::Unrecognised, message).advise(help),
            0,
            odd[0],
        ));
    }
    for (y, &length) in lengths.iter().enumerate() {
        table.check_row(y, alphabet)?;
        if length != width && !is_padded {
            let cells = if length == 1 { "cell" } else { "cells" };
            let others = if lengths.len() == 2 { "the other has" } else { "the others have" };
            let error = ReadError::malformed(format!(
                "this row has {length} {cells}, and {others} {width}"
            ))
            .advise("make all rows the same length");
            return Err(table.point(error, length.min(width), y));
        }
    }
    ReadError::check_size(width, lengths.len())?;
    Ok(width)
}

struct Cells {
    grid: Grid,
    markers: Markers,
    costs: Option<Vec<u32>>,
    /// The floor symbols that occur.
    floors: Vec<char>,
}

impl Cells {
    fn of(table: &Table<'_>, alphabet: &Alphabet, width: usize) -> Result<Self, ReadError> {
        let (legend, height) = (&table.options.legend, table.rows.len());
        // Only the symbols are visited, so that short rows cost no more than their text.
        let mut open = Bitmap::from_rows(width, height, |_, _| u64::MAX);
        let mut costs = legend.has_costs.then(|| vec![1; width * height]);
        let (mut markers, mut floors) = (Markers::default(), Vec::new());
        let mut is_met = [false; 128];
        for (y, row) in table.rows.iter().enumerate() {
            let mut numbers = row.numbers.iter().copied();
            let filled =
                row.cells.chars().chain((row.cells.chars().count() < width).then_some(' '));
            for (x, symbol) in (0..width).zip(filled) {
                let meaning = alphabet.meaning(symbol);
                open.set(x, y, meaning != Some(Meaning::Wall));
                if is_met.get(symbol as usize) == Some(&true) {
                    continue;
                }
                match (meaning, &mut costs) {
                    (Some(Meaning::Tile(Tile::Cost(cost))), Some(costs))
                        if legend.is_number(symbol) =>
                    {
                        let long = (symbol == NUMBER).then(|| numbers.next()).flatten();
                        costs[y * width + x] = long.unwrap_or(cost);
                    }
                    (Some(meaning @ (Meaning::Start | Meaning::Goal | Meaning::Tile(_))), _) => {
                        markers.add(meaning, Position::new(x, y), legend.drawn(symbol))
                    }
                    (Some(Meaning::Floor), _) if !floors.contains(&legend.drawn(symbol)) => {
                        floors.push(legend.drawn(symbol))
                    }
                    _ => is_met.get_mut(symbol as usize).into_iter().for_each(|it| *it = true),
                }
            }
        }
        Ok(Self { grid: Grid::from_blocks(open)?, markers, costs, floors })
    }
}
