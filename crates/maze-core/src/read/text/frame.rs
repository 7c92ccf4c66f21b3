//! The rectangle of a parse's cells: which blank rows and columns are margins, and which are floor.

use std::ops::Range;

use super::{
    look,
    outside::is_border,
    parse::Parse,
    passage::Origin,
    refusal::{self, Refusal},
    splitter::Splitter,
    table::{Row, Table},
};
use crate::{
    Advice, ReadError, ReadErrorKind,
    read::{alphabet::Alphabet, error::shortened, meaning::Meaning},
};

pub(super) struct Frame<'p> {
    pub(super) table: &'p Table<'p>,
    pub(super) strips: Vec<Strip<'p>>,
    pub(super) width: usize,
    /// Whether short rows are filled up with floor.
    pub(super) is_padded: bool,
    pub(super) notes: Vec<Advice>,
    /// The rows of the table from the first strip to the last.
    body: Range<usize>,
}

/// A row without its left margin.
pub(super) struct Strip<'p> {
    pub(super) row: &'p Row<'p>,
    /// The number of cells in that margin.
    pub(super) margin: usize,
}

impl<'p> Strip<'p> {
    /// Its cells up to the last visible one.
    pub(super) fn cells(&self) -> &'p str {
        self.row.cells.trim_ascii_end().get(self.margin..).unwrap_or_default()
    }

    fn length(&self) -> usize {
        if self.row.is_blank() { 0 } else { self.row.indent + self.row.length - self.margin }
    }
}

impl<'p> Frame<'p> {
    pub(super) fn new(parse: &'p Parse<'_>) -> Result<Self, ReadError> {
        let mut frame = Self::of_rows(&parse.table, parse.body.clone(), parse.is_padded);
        frame.close_gaps(&parse.alphabet)?;
        if !parse.is_padded {
            frame.width = parse.width;
            frame.skip_heading_of_costs()?;
        } else if !parse.alphabet.is_thin() {
            frame.find_margins(&parse.alphabet);
        }
        Ok(frame)
    }

    /// Every line is a row, and where a space is floor, so is the indentation.
    #[cfg(feature = "toml")]
    pub(super) fn verbatim(table: &'p Table<'p>, alphabet: &Alphabet) -> Self {
        let (rows, is_padded) = (&table.rows, alphabet.space_is_floor());
        // The closing quotes may stand on a line of their own, and may be indented.
        let is_closing = |row: &Row<'_>| row.source.is_empty() || !is_padded && row.is_blank();
        let body = 0..rows.len() - usize::from(rows.last().is_some_and(is_closing));
        let width = match is_padded {
            true => rows.iter().map(Row::written).max(),
            false => crate::read::numbers::heaviest(
                rows[body.clone()].iter().map(|it| (it.length, 1)).collect(),
            ),
        };
        Self { width: width.unwrap_or(0), ..Self::of_rows(table, body, is_padded) }
    }

    fn of_rows(table: &'p Table<'p>, body: Range<usize>, is_padded: bool) -> Self {
        let strip =
            |row: &'p Row<'p>| Strip { row, margin: if is_padded { 0 } else { row.indent } };
        let strips = table.rows[body.clone()].iter().map(strip).collect();
        Self { table, strips, width: 0, is_padded, notes: Vec::new(), body }
    }

    /// Blank lines between rows are floor, double spacing, a spreadsheet's empty rows, or the gap
    /// before a second maze.
    fn close_gaps(&mut self, alphabet: &Alphabet) -> Result<(), ReadError> {
        let (rows, is_padded) = (&self.table.rows[self.body.clone()], self.is_padded);
        let is_gap = |row: &Row<'_>| if is_padded { row.source.is_empty() } else { row.is_blank() };
        let are_borders =
            |a: usize, b: usize| is_border(&rows[a], alphabet) && is_border(&rows[b], alphabet);
        let alternates = rows.iter().enumerate().all(|(y, row)| is_gap(row) == (y % 2 == 1));
        if rows.len() >= 5 && alternates && (!is_padded || are_borders(0, rows.len() - 1)) {
            self.notes.push("skipped the empty line after each row".into());
        } else {
            let filled = Vec::from_iter((0..rows.len()).filter(|&y| !is_gap(&rows[y])));
            let gaps = Vec::from_iter(filled.windows(2).filter(|it| it[1] > it[0] + 1));
            // A spreadsheet writes an empty row with its separators, or with none.
            let is_sheet = matches!(self.table.splitter, Splitter::Separator(_));
            let parts_mazes = |it: &&&[usize]| {
                !alphabet.is_thin() && are_borders(it[0], it[1]) || !is_padded && !is_sheet
            };
            if let Some(gap) = gaps.iter().find(parts_mazes) {
                let error = ReadError::malformed("more rows follow after an empty line")
                    .advise("keep one maze in a file, with no empty line inside it");
                return Err(self.table.point(error, &rows[gap[1]], rows[gap[1]].indent));
            }
            let (Some(gap), false) = (gaps.first(), is_padded) else { return Ok(()) };
            let more = if gaps.len() > 1 { ", and others like it" } else { "" };
            let line = self.table.line_of(&rows[gap[0] + 1]);
            self.notes.push(format!("skipped the empty row in line {line}{more}").into());
        }
        self.strips.retain(|strip| !is_gap(strip.row));
        Ok(())
    }

    /// In any other maze, a line of column numbers or a size is known as a remark by its digits.
    fn skip_heading_of_costs(&mut self) -> Result<(), ReadError> {
        let (table, first, below) = (self.table, self.strips[0].row, self.strips.len() - 1);
        if !table.options.legend.has_costs
            || table.origin != Origin::Lines
            || first.length != self.width
        {
            return Ok(());
        }
        let is_size = |numbers: Vec<usize>| numbers == [2, below] || numbers == [below, 2];
        let what = match look::numbered_columns(first.source) {
            _ if below == 0 || table.splitter == Splitter::Characters => return Ok(()),
            Some(4..) => {
                self.strips.remove(0);
                self.body.start += 1;
                return Ok(());
            }
            Some(_) => "the numbers of the columns",
            None if below > 1 && look::few_numbers(first.source).is_some_and(is_size) => "the size",
            None => return Ok(()),
        };
        let message = format!("this line may be {what}, or a row of costs");
        let help = "remove it if it is no row; if it is one, put .0 after its first number";
        Err(table.point(ReadError::new(ReadErrorKind::Ambiguous, message).advise(help), first, 0))
    }

    /// Where a space is floor, the blanks on a walled side are a margin. On an open side, those that
    /// are written out are part of the maze.
    fn find_margins(&mut self, alphabet: &Alphabet) {
        let (table, mut kept) = (self.table, Vec::new());
        let has_lost_indent = self.has_lost_first_indent(alphabet);
        let indented = &mut self.strips[usize::from(has_lost_indent)..];
        let filled = indented.iter().map(|it| it.row).filter(|row| !row.is_blank());
        let indent = filled.map(|row| row.indent).min().unwrap_or(0);
        indented.iter_mut().for_each(|strip| strip.margin = indent);
        let column = |frame: &Self, x: usize| {
            is_open(&mut frame.strips.iter().map(|it| it.cells().chars().nth(x)), alphabet)
        };
        let has_tab = || self.strips.iter().any(|it| it.row.cells.starts_with('\t'));
        if indent > 0 && !has_lost_indent && !has_tab() && column(self, 0) {
            self.strips.iter_mut().for_each(|strip| strip.margin = 0);
            kept.push("on the left");
        }
        self.width = self.strips.iter().map(Strip::length).max().unwrap_or(0);
        let filled = || self.strips.iter().filter(|it| !it.row.is_blank());
        let written = filled().map(|it| it.row.written() - it.margin).min().unwrap_or(0);
        let written = written.saturating_sub(self.has_trailing_separator().into());
        if written > self.width && column(self, self.width - 1) {
            self.width = written;
            kept.push("on the right");
        }
        self.note_short_rows(has_lost_indent);
        let (margin, width) = (self.strips[self.strips.len() - 1].margin, self.width);
        let blank_rows = |edge: &Strip<'_>, outwards: &mut dyn Iterator<Item = &Row<'_>>| {
            let count =
                outwards.take_while(|it| it.is_blank() && it.written() >= margin + width).count();
            let mut cells = edge.cells().chars();
            if count > 0 && is_open(&mut (0..width).map(|_| cells.next()), alphabet) {
                count
            } else {
                0
            }
        };
        let Range { start, end } = self.body;
        let above = blank_rows(&self.strips[0], &mut table.rows[..start].iter().rev());
        let below = blank_rows(&self.strips[self.strips.len() - 1], &mut table.rows[end..].iter());
        let strips = |rows: Range<usize>| table.rows[rows].iter().map(|row| Strip { row, margin });
        self.strips.splice(0..0, strips(start - above..start));
        self.strips.extend(strips(end..end + below));
        self.body = start - above..end + below;
        kept.extend(
            [(above, "above"), (below, "below")].into_iter().filter(|it| it.0 > 0).map(|it| it.1),
        );
        if !kept.is_empty() {
            let sides = kept.join(" and ");
            self.notes.push(
                format!(
                    "the spaces {sides} are read as floor, since no wall closes the maze there"
                )
                .into(),
            );
        }
    }

    /// Copying from the first wall on leaves the first row without the indentation of the others.
    fn has_lost_first_indent(&self, alphabet: &Alphabet) -> bool {
        let [first, others @ .., last] = &self.strips[..] else { return false };
        let is_indented = |it: &Strip<'_>| it.row.indent >= last.row.indent.max(1);
        (first.row.indent, first.row.length) == (0, last.row.length)
            && last.row.indent > 0
            && !others.is_empty()
            && others.iter().all(is_indented)
            && first.cells().starts_with(|it| alphabet.is_wall(it))
            && [first, last].iter().all(|it| is_border(it.row, alphabet))
    }

    /// A separator at the end of every row begins no cell, unless empty fields are the floor.
    fn has_trailing_separator(&self) -> bool {
        let Splitter::Separator(separator) = self.table.splitter else { return false };
        self.strips.iter().all(|strip| {
            let mut fields = strip.row.source.split(char::from(separator));
            fields.next_back() == Some("") && fields.all(|field| !field.is_empty())
        })
    }

    fn note_short_rows(&mut self, has_lost_indent: bool) {
        if has_lost_indent {
            let line = self.table.line_of(self.strips[0].row);
            self.notes
                .push(format!("line {line} is read as if it were indented like the others").into());
        }
        let mut short = self.strips.iter().filter(|it| it.row.written() < it.margin + self.width);
        if let Some(first) = short.next() {
            let lines = match (self.table.line_of(first.row), short.count()) {
                (line, 0) => format!("line {line} is shorter than the longest row, and is"),
                (line, more) => {
                    format!("line {line} and {more} more are shorter than the longest row, and are")
                }
            };
            self.notes.push(format!("{lines} filled up with floor").into());
        }
    }

    /// Where in the text the rows are.
    pub(super) fn bytes(&self) -> Range<usize> {
        let last = &self.table.rows[self.body.end - 1];
        self.table.rows[self.body.start].offset..last.offset + last.source.len()
    }

    /// The notes on the lines above and below the rows, among which so many were `omitted`.
    pub(super) fn remarks(&self, omitted: usize) -> Vec<Advice> {
        let (table, rows) = (self.table, &self.table.rows);
        let note = |(rows, later): (&[Row<'_>], usize)| {
            let mut remarks = rows.iter().filter(|row| !row.source.trim().is_empty());
            let (first, last) = (remarks.next()?, remarks.next_back());
            let [from, to] = [first, last.unwrap_or(first)].map(|row| table.line_of(row) + later);
            let lines =
                if from == to { format!("line {from}") } else { format!("lines {from} to {to}") };
            let (text, more) =
                (shortened(first.source.trim(), 32), last.map_or("", |_| " and more"));
            Some(format!("skipped {lines} as no part of the maze: {text:?}{more}").into())
        };
        [(&rows[..self.body.start], 0), (&rows[self.body.end..], omitted)]
            .into_iter()
            .filter_map(note)
            .collect()
    }

    /// Points an error at the cell in column `x` of row `y`, or at the end of a shorter row.
    pub(super) fn point(&self, error: ReadError, x: usize, y: usize) -> ReadError {
        match self.strips.get(y) {
            Some(strip) => self.table.point(error, strip.row, strip.margin + x),
            None => error,
        }
    }

    /// Refuses the first row that has an unknown symbol or the wrong length.
    pub(super) fn check(&self, alphabet: &Alphabet) -> Result<(), Refusal> {
        let is_unknown = |symbol| alphabet.meaning(symbol).is_none();
        for (y, strip) in self.strips.iter().enumerate() {
            let indent = strip.cells().get(..strip.row.indent.saturating_sub(strip.margin));
            let has_tab = !alphabet.is_thin() && indent.is_some_and(|it| it.contains(is_unknown));
            if has_tab || strip.row.counts.sum(is_unknown) > 0 {
                let first = if has_tab { 0 } else { strip.row.indent - strip.margin };
                let mut cells = strip.cells().chars().enumerate().skip(first);
                let (x, symbol) = cells.find(|it| is_unknown(it.1)).unwrap_or_default();
                return Err(refusal::stranger(self, alphabet, symbol, [x, y]));
            }
            self.check_length(y)?;
        }
        Ok(())
    }

    pub(super) fn check_length(&self, y: usize) -> Result<(), ReadError> {
        let (length, width) = (self.strips[y].length(), self.width);
        if length == width || self.is_padded {
            return Ok(());
        }
        let cells = if length == 1 { "cell" } else { "cells" };
        let others = if self.strips.len() == 2 { "the other has" } else { "the others have" };
        let message = format!("this row has {length} {cells}, and {others} {width}");
        let error = ReadError::malformed(message).advise("make all rows the same length");
        Err(self.point(error, length.min(width), y))
    }

    /// Each marker and tile that is `wanted`, with its column and row.
    pub(super) fn marks(
        &self,
        alphabet: &'p Alphabet,
        is_wanted: &'p dyn Fn(char) -> bool,
    ) -> impl Iterator<Item = (usize, usize, char, Meaning)> {
        let mark = move |symbol| {
            alphabet
                .meaning(symbol)
                .filter(|it| !matches!(it, Meaning::Wall | Meaning::Floor) && is_wanted(symbol))
        };
        let strips = self.strips.iter().enumerate();
        let marked = strips.filter(move |(_, it)| it.row.counts.sum(|it| mark(it).is_some()) > 0);
        marked.flat_map(move |(y, strip)| {
            let cells = strip.cells().chars().enumerate();
            cells.filter_map(move |(x, symbol)| Some((x, y, symbol, mark(symbol)?)))
        })
    }
}

/// Whether the cells of one side are no wall: less than half of them are, or little more with
/// several gaps, between which a way could lead round the outside.
fn is_open(side: &mut dyn Iterator<Item = Option<char>>, alphabet: &Alphabet) -> bool {
    let cells = Vec::from_iter(side.map(|cell| cell.is_some_and(|it| alphabet.is_wall(it))));
    let walls = cells.iter().filter(|&&is_wall| is_wall).count();
    let gaps = cells.split(|&is_wall| is_wall).filter(|gap| !gap.is_empty()).count();
    2 * walls < cells.len() || 3 * walls < 2 * cells.len() && gaps > 1
}
