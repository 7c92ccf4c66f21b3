//! The numbers that a data frame writes above its columns and before its rows.
//!
//! ```text
//!   ,0,1,2
//!  0,1,1,1
//!  1,0,0,1
//! ```

use super::{
    rows::{Row, Table},
    separators::fields,
};

/// How many lines of a title may come first.
const LONGEST_TITLE: usize = 32;

pub(super) fn remove(table: &mut Table<'_>) {
    let firsts = 0..table.rows.len().min(LONGEST_TITLE);
    let mut tries = firsts.flat_map(|first| [',', ';', '\t', ' '].map(|it| (first, it)));
    if !tries.any(|(first, separator)| remove_from(table, first, separator)) {
        remove_heading_of_costs(table);
    }
}

/// Removes the labels if row `first` has the first of them.
fn remove_from(table: &mut Table<'_>, first: usize, separator: char) -> bool {
    let rows = &table.rows[first..];
    let label =
        |row: &Row<'_>| number(fields(row.source, separator).next()?).filter(|_| !row.is_split);
    let (Some(from @ (0 | 1)), Some(second)) = (label(&rows[0]), rows.get(1)) else { return false };
    let count = rows.iter().zip(from..).take_while(|&(row, due)| label(row) == Some(due)).count();
    let columns = || fields(rows[0].source, separator).count();
    if count < 2 || columns() < 2 || columns() != fields(second.source, separator).count() {
        return false;
    }
    let above =
        first.checked_sub(1).map(|y| Vec::from_iter(fields(table.rows[y].source, separator)));
    let has_heading = above.is_some_and(|names| match &names[..] {
        _ if separator == ' ' => count >= 3 && names.len() + 1 == columns() && counts(&names, from),
        ["" | "\"\"", rest @ ..] => names.len() == columns() && !rest.contains(&""),
        _ => false,
    });
    // Where a number may be a cell, only the heading tells.
    if !has_heading && (count < 4 || separator == ' ' || table.options.legend.knows('2')) {
        return false;
    }
    for row in &mut table.rows[first..first + count] {
        let rest = row.source.trim_start().split_once(separator).map_or("", |(_, rest)| rest);
        *row = Row::new(row.at + row.source.len() - rest.len(), rest);
    }
    table.rows.drain(first - usize::from(has_heading)..first);
    let columns = if has_heading { ", and the names of the columns" } else { "" };
    table.notes.push(format!("skipped the numbers of the rows{columns}").into());
    true
}

/// In any other maze, such a line is known as a remark by its digits.
fn remove_heading_of_costs(table: &mut Table<'_>) {
    let is_heading = |row: &Row<'_>| {
        let names = [',', ';', '\t', ' '].map(|it| Vec::from_iter(fields(row.source, it)));
        names.iter().any(|names| names.len() >= 4 && counts(names, 0))
    };
    if table.options.legend.has_costs && table.rows.first().is_some_and(is_heading) {
        table.rows.remove(0);
        table.notes.push("skipped line 1 as the numbers of the columns".into());
    }
}

fn counts(fields: &[&str], from: usize) -> bool {
    fields.iter().zip(from..).all(|(field, due)| number(field) == Some(due))
}

fn number(field: &str) -> Option<usize> {
    let digits = field.trim_matches('"');
    digits
        .parse()
        .ok()
        .filter(|_| digits == "0" || digits.starts_with(|it| matches!(it, '1'..='9')))
}
