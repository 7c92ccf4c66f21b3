//! Cells between commas, semicolons or tabs, as spreadsheets and programs write them.

use super::rows::Sheet;

/// How many rows have a vote.
const VOTERS: usize = 1000;

pub(super) fn remove(sheet: &mut Sheet<'_>) {
    let Some(separator) = elect(sheet) else { return };
    for row in sheet.rows.iter_mut().filter(|row| !row.is_split) {
        let line = std::mem::take(&mut row.cells);
        let (cells, flaw) = join(fields(&line, separator));
        row.is_delimited |= separator != ' ' && line.contains(separator);
        row.split_into(cells, flaw);
    }
}

/// The separator that divides most of the maze into cells, if there is one.
pub(super) fn elect(sheet: &Sheet<'_>) -> Option<char> {
    let voters = || sheet.rows.iter().filter(|row| !row.is_split && !row.is_blank()).take(VOTERS);
    let weigh = sheet.weigher();
    [',', ';', '\t', ' '].into_iter().filter(|&it| it == ' ' || !sheet.options.names(it)).find(
        |&separator| {
            let fitting = voters().filter(|row| divides(&row.cells, separator));
            let weight: usize = fitting.map(|row| weigh(&row.cells)).sum();
            weight > 0 && 2 * weight > voters().map(|row| weigh(&row.cells)).sum()
        },
    )
}

fn divides(line: &str, separator: char) -> bool {
    // Single symbols between spaces are left for later, since the spaces may be floor.
    let is_cell =
        |field: &str| cell(field).is_some() && (separator != ' ' || field.chars().nth(1).is_some());
    line.contains(separator)
        && fields(line, separator).all(is_cell)
        && fields(line, separator).nth(1).is_some()
}

fn fields(line: &str, separator: char) -> impl Iterator<Item = &str> {
    line.split(separator).map(str::trim).filter(move |field| separator != ' ' || !field.is_empty())
}

/// The cells that fields stand for, and the first field that is no cell.
pub(super) fn join<'f>(fields: impl IntoIterator<Item = &'f str>) -> (String, Option<&'f str>) {
    let (mut cells, mut flaw) = (String::new(), None);
    for field in fields {
        match cell(field) {
            Some(cell) => cells.push(cell),
            None => {
                cells.push_str(field);
                flaw = flaw.or(Some(field));
            }
        }
    }
    (cells, flaw)
}

/// A symbol, perhaps in quotes, or a digit as programs print it: `1.0`, `0.00e+00` or `True`.
pub(super) fn cell(field: &str) -> Option<char> {
    let mut symbols = field.chars();
    match [symbols.next(), symbols.next(), symbols.next(), symbols.next()] {
        [None, ..] => Some(' '),
        [symbol, None, ..] => symbol,
        [Some(open @ ('"' | '\'')), Some(close), None, _] if open == close => Some(' '),
        [Some(open @ ('"' | '\'')), symbol, Some(close), None] if open == close => symbol,
        _ if field.eq_ignore_ascii_case("true") => Some('1'),
        _ if field.eq_ignore_ascii_case("false") => Some('0'),
        [Some(digit @ '0'..='9'), Some('.' | 'e' | 'E'), ..] => {
            (field.parse::<f64>().ok()? == f64::from(digit.to_digit(10)?)).then_some(digit)
        }
        _ => None,
    }
}
