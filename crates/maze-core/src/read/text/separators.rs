//! Cells between commas, semicolons or tabs, as spreadsheets and programs write them.

use super::rows::{Row, Table};
use crate::{
    Tile,
    read::legend::{Legend, NUMBER},
};

/// How many rows have a vote.
const VOTERS: usize = 1000;

pub(super) fn remove(table: &mut Table<'_>) {
    let Some(separator) = elect(table) else { return };
    for row in table.rows.iter_mut().filter(|row| !row.is_split) {
        let line = std::mem::take(&mut row.cells);
        row.is_delimited |= separator != ' ' && line.contains(separator);
        join(row, fields(&line, separator), &table.options.legend);
    }
}

/// The separator that divides most of the maze into cells, if there is one.
pub(super) fn elect(table: &Table<'_>) -> Option<char> {
    let voters = || table.rows.iter().filter(|row| !row.is_split && !row.is_blank()).take(VOTERS);
    let weigh_symbols = table.weigher();
    // The digits of a date in a title must not outvote a small maze.
    let weigh =
        |line: &str| if is_prose(line) { weigh_symbols(line).min(1) } else { weigh_symbols(line) };
    [',', ';', '\t', ' ']
        .into_iter()
        .filter(|&it| it == ' ' || !table.options.legend.knows(it))
        .find(|&separator| {
            let fitting =
                voters().filter(|row| divides(&row.cells, separator, &table.options.legend));
            let weight: usize = fitting.map(|row| weigh(&row.cells)).sum();
            weight > 0 && 2 * weight > voters().map(|row| weigh(&row.cells)).sum()
        })
}

/// Whether letters stand together, among them a small one that no family has.
fn is_prose(line: &str) -> bool {
    let is_foreign = |byte: &u8| byte.is_ascii_lowercase() && !b"abefgopsx".contains(byte);
    line.as_bytes()
        .windows(3)
        .any(|it| it.iter().all(u8::is_ascii_alphabetic) && it.iter().any(is_foreign))
}

fn divides(line: &str, separator: char, legend: &Legend) -> bool {
    // Single symbols between spaces are left for later, since the spaces may be floor.
    let takes_single = separator != ' ' || legend.has_costs || legend.has_words();
    let is_cell = |field: &str| {
        cell(field, legend).is_some() && (takes_single || field.chars().nth(1).is_some())
    };
    // One long number that is no cost would outweigh many rows.
    let slips = usize::from(legend.has_costs && separator != ' ');
    line.contains(separator)
        && fields(line, separator).filter(|field| !is_cell(field)).nth(slips).is_none()
        && fields(line, separator).nth(1).is_some()
}

pub(super) fn fields(line: &str, separator: char) -> impl Iterator<Item = &str> {
    line.split(separator).map(str::trim).filter(move |field| separator != ' ' || !field.is_empty())
}

/// Makes a row of the cells that fields stand for. The first field that is no cell is its flaw.
pub(super) fn join<'f>(
    row: &mut Row<'_>,
    fields: impl IntoIterator<Item = &'f str>,
    legend: &Legend,
) {
    let (mut cells, mut flaw) = (String::new(), None);
    for field in fields {
        let cell = cell(field, legend);
        row.whole_cells += usize::from(cell.is_some() && !field.is_empty());
        match cell {
            Some(Cell::Symbol(symbol)) => cells.push(symbol),
            Some(Cell::Cost(cost)) => {
                cells.push(NUMBER);
                row.numbers.push(cost);
            }
            None => {
                cells.push_str(field);
                flaw = flaw.or(Some(field));
            }
        }
    }
    row.split_into(cells, flaw);
}

pub(super) enum Cell {
    Symbol(char),
    /// One of several digits.
    Cost(u32),
}

/// A symbol, perhaps in quotes, or a number as programs print it: `1.0`, `0.00e+00` or `True`.
pub(super) fn cell(field: &str, legend: &Legend) -> Option<Cell> {
    if let Ok(symbol) = field.parse() {
        return Some(Cell::Symbol(symbol));
    }
    let unquoted = ['"', '\''].into_iter().find_map(|it| field.strip_prefix(it)?.strip_suffix(it));
    let content = unquoted.unwrap_or(field);
    let symbol = match content {
        "" => Some(' '),
        _ => content.parse().ok().or_else(|| legend.stand_in(content)),
    };
    if let Some(symbol) = symbol {
        return Some(Cell::Symbol(symbol));
    }
    // Without costs, `"01"` and `00` are rows or parts of one.
    let is_printed = unquoted.is_none() && !content.bytes().all(|byte| byte.is_ascii_digit());
    let number = whole_number(content).filter(|_| is_printed || legend.has_costs)?;
    let named = legend.has_words().then(|| legend.stand_in(&number.to_string())).flatten();
    let cost = u32::try_from(number).ok().filter(|&it| it <= Tile::MAX_COST);
    let symbol = named.or_else(|| char::from_digit(cost?, 10));
    symbol.map(Cell::Symbol).or(cost.filter(|_| legend.has_costs).map(Cell::Cost))
}

fn whole_number(text: &str) -> Option<i64> {
    if let Some(truth) = ["false", "true"].iter().position(|it| text.eq_ignore_ascii_case(it)) {
        return Some(truth as i64);
    }
    let digits = text.strip_prefix('-').unwrap_or(text);
    // A packed row of ice such as `00.0` is no number.
    let is_number = matches!(digits.as_bytes(), [b'1'..=b'9', ..])
        || text.starts_with('0') && !(text.starts_with("00") && text.contains('.'));
    let number = text.parse::<f64>().ok().filter(|it| is_number && it.fract() == 0.0)?;
    Some(number as i64)
}
