//! The numbers that a data frame or a program writes before its rows, and the heading above them.
//!
//! ```text
//!   ,0,1,2
//!  0,1,1,1
//!  1,0,0,1
//! ```

use std::ops::Range;

use super::passage::{Origin, Passage};
use crate::read::legend::Legend;

/// How many lines of a title may come first.
const LONGEST_TITLE: usize = 32;

/// The lines without their labels, and whether those are labels for certain.
pub(super) fn remove(text: &str, plain: &Passage, legend: &Legend) -> Option<(Passage, bool)> {
    let firsts = 0..plain.lines.len().min(LONGEST_TITLE);
    let mut tries = firsts.flat_map(|first| [',', ';', '\t', ' '].map(|it| (first, it)));
    tries.find_map(|(first, separator)| {
        let (has_heading, rows) = labelled_rows(text, &plain.lines, first, separator)?;
        // Where a number may be a cell, only the heading tells.
        let is_certain = has_heading || separator != ' ';
        let above = &plain.lines[..first - usize::from(has_heading)];
        let lines = [above, &rows, &plain.lines[first + rows.len()..]].concat();
        (has_heading || rows.len() >= 4 && !legend.knows('2'))
            .then_some((Passage { lines, origin: Origin::Labelled { has_heading } }, is_certain))
    })
}

/// What follows the labels, if the lines count from line `first` on, and whether a heading is above.
fn labelled_rows(
    text: &str,
    lines: &[Range<usize>],
    first: usize,
    separator: char,
) -> Option<(bool, Vec<Range<usize>>)> {
    let parted = |line: &Range<usize>| {
        let line_text = text[line.clone()].trim_start();
        let length = line_text.bytes().take_while(|it| it.is_ascii_digit() || *it == b'"').count();
        let rest = line_text[length..].strip_prefix(separator)?;
        Some((number(&line_text[..length])?, line.end - rest.len()..line.end))
    };
    let from = parted(&lines[first])?.0;
    let counted = lines[first..].iter().zip(from..);
    let rows = Vec::from_iter(
        counted.map_while(|(line, due)| Some(parted(line).filter(|it| it.0 == due)?.1)),
    );
    if from > 1 || rows.len() < 2 {
        return None;
    }
    let fields = |line: &Range<usize>| {
        let all = text[line.clone()].split(separator).map(str::trim);
        Vec::from_iter(all.filter(|field| separator != ' ' || !field.is_empty()))
    };
    let columns = fields(&rows[0]).len();
    let has_heading = first > 0
        && match &fields(&lines[first - 1])[..] {
            names if separator == ' ' => {
                let counts = names.iter().zip(from..).all(|(name, due)| number(name) == Some(due));
                rows.len() >= 3 && names.len() == columns && counts
            }
            ["" | "\"\"", names @ ..] => names.len() == columns && !names.contains(&""),
            _ => false,
        };
    Some((has_heading, rows))
}

fn number(field: &str) -> Option<usize> {
    let digits = field.trim_matches('"');
    digits
        .parse()
        .ok()
        .filter(|_| digits == "0" || digits.starts_with(|it| matches!(it, '1'..='9')))
}
