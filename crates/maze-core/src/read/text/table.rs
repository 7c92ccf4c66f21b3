//! A passage that is cut into cells. Nothing is known yet of what they mean.

use std::{borrow::Cow, ops::Range};

use super::{
    passage::{Origin, Passage},
    splitter::{EMOJI_STYLE, Splitter},
    vocabulary::Vocabulary,
};
use crate::{
    ReadError, ReadOptions,
    read::{alphabet::is_punctuation, lines},
};

pub(super) struct Table<'t> {
    pub(super) text: &'t str,
    pub(super) options: &'t ReadOptions,
    pub(super) origin: Origin,
    pub(super) splitter: Splitter,
    pub(super) vocabulary: Vocabulary<'t>,
    pub(super) rows: Vec<Row<'t>>,
}

/// A line of the passage, which may yet turn out to be a remark.
pub(super) struct Row<'t> {
    /// Where `source` begins in the text.
    pub(super) offset: usize,
    pub(super) source: &'t str,
    /// One character for each cell.
    pub(super) cells: Cow<'t, str>,
    /// The number of blank cells at the start, each of one byte.
    pub(super) indent: usize,
    /// The number of cells from the first visible one to the last.
    pub(super) length: usize,
    /// How often each symbol stands among those.
    pub(super) counts: SymbolCounts,
    /// The characters of the source that are neither blank nor punctuation. It is what a parse can
    /// score for the row, and it is the same however the row is split.
    pub(super) ink: usize,
    /// The costs that [`NUMBER`](crate::read::legend::NUMBER) stands in for.
    pub(super) costs: Vec<u32>,
}

impl<'t> Table<'t> {
    pub(super) fn new(
        text: &'t str,
        passage: &Passage,
        splitter: Splitter,
        options: &'t ReadOptions,
    ) -> Self {
        let mut vocabulary = Vocabulary::new(&options.legend);
        let row = |line: &Range<usize>| {
            Row::new(line.start, &text[line.clone()], splitter, &mut vocabulary)
        };
        let mut rows = Vec::from_iter(passage.lines.iter().map(row));
        // A line that is drawn under a title must not outweigh a small maze. A wall is known by a
        // row nearby that is as long and has its symbol.
        for y in 0..rows.len() {
            let Some(symbol) = rows[y].drawn_with() else { continue };
            let length = |row: &Row<'_>| row.source.trim().chars().count();
            let is_alike = |other: &Row<'_>| {
                other.drawn_with().is_none()
                    && other.source.contains(symbol)
                    && !other.source.contains(char::is_lowercase)
                    && length(other) == length(&rows[y])
            };
            if !rows[y.saturating_sub(3)..].iter().take(7).any(is_alike) {
                rows[y].ink = 1;
            }
        }
        Self { text, options, origin: passage.origin, splitter, vocabulary, rows }
    }

    pub(super) fn line_of(&self, row: &Row<'_>) -> usize {
        lines::around(self.text, row.offset).0
    }

    /// The bytes of the text that each cell of a row takes.
    pub(super) fn spans(&self, row: &Row<'_>) -> Vec<Range<usize>> {
        let mut spans = Vec::new();
        self.splitter
            .split(row.source, |it| spans.push(row.offset + it.start..row.offset + it.end));
        spans
    }

    /// Points an error at a cell of a row, or at the end of a shorter row.
    pub(super) fn point(&self, error: ReadError, row: &Row<'_>, x: usize) -> ReadError {
        let end = row.offset + row.source.trim_end().len();
        error.at(self.text, self.spans(row).get(x).map_or(end, |span| span.start))
    }
}

impl<'t> Row<'t> {
    fn new(
        offset: usize,
        source: &'t str,
        splitter: Splitter,
        vocabulary: &mut Vocabulary<'_>,
    ) -> Self {
        // What the words take beyond the one character that stands for each.
        let (mut costs, mut more_ink) = (Vec::new(), 0);
        let is_plain = |it: char| it != EMOJI_STYLE && vocabulary.plain(it) == it;
        let cells = match splitter {
            Splitter::Characters if source.is_ascii() || source.chars().all(is_plain) => {
                Cow::Borrowed(source)
            }
            _ => Cow::Owned(splitter.every_other_byte(source).unwrap_or_else(|| {
                let mut cells = String::new();
                splitter.split(source, |span| {
                    let cell = &source[span];
                    cells.push(vocabulary.symbol(cell, &mut costs));
                    more_ink += match cell.as_bytes() {
                        [b'0'..=b'9', rest @ ..] if rest.iter().all(u8::is_ascii_digit) => {
                            rest.len()
                        }
                        [_] => 0,
                        _ => cell.matches(is_ink).count().saturating_sub(1),
                    };
                });
                cells
            })),
        };
        let counts = SymbolCounts::of(cells.trim_ascii());
        let (length, ink) = (counts.sum(|_| true), counts.sum(is_ink) + more_ink);
        let indent = cells.len() - cells.trim_ascii_start().len();
        Self { offset, source, cells, indent, length, counts, ink: ink.max(1), costs }
    }

    /// The cells from the first visible one to the last.
    pub(super) fn content(&self) -> &str {
        self.cells.trim_ascii()
    }

    pub(super) fn is_blank(&self) -> bool {
        self.length == 0
    }

    /// Whether one symbol fills the row.
    pub(super) fn is_uniform(&self) -> bool {
        self.counts.iter().len() == 1
    }

    /// The one character that the line repeats, if it is no letter or digit.
    pub(super) fn drawn_with(&self) -> Option<char> {
        let mut line = self.source.trim().chars();
        line.next().filter(|&first| !first.is_alphanumeric() && line.all(|it| it == first))
    }

    /// The number of cells, the blank ones at either end included.
    pub(super) fn written(&self) -> usize {
        self.length + self.cells.len() - self.content().len()
    }
}

pub(super) fn is_ink(symbol: char) -> bool {
    !symbol.is_whitespace() && !is_punctuation(symbol) && !matches!(symbol, '|' | EMOJI_STYLE)
}

/// How often each symbol stands, in the order of the symbols.
#[derive(Clone, Default)]
pub(super) struct SymbolCounts(Vec<(char, usize)>);

impl SymbolCounts {
    pub(super) fn of(cells: &str) -> Self {
        let mut counts = Self::default();
        if cells.len() < 256 || !cells.is_ascii() {
            cells.chars().for_each(|symbol| counts.add(symbol, 1));
            return counts;
        }
        // Neighbours go to different tables, so that one count need not wait for the last.
        let (mut tables, (fours, rest)) = ([[0u32; 256]; 4], cells.as_bytes().as_chunks::<4>());
        for four in fours {
            (0..4).for_each(|lane| tables[lane][usize::from(four[lane])] += 1);
        }
        rest.iter().for_each(|&byte| tables[0][usize::from(byte)] += 1);
        let total = |byte: u8| tables.iter().map(|it| it[usize::from(byte)] as usize).sum();
        Self((0..128).map(|byte| (byte.into(), total(byte))).filter(|it| it.1 > 0).collect())
    }

    pub(super) fn of_rows<'r>(rows: impl IntoIterator<Item = &'r Row<'r>>) -> Self {
        let mut all = Self::default();
        for row in rows {
            row.counts.iter().for_each(|(symbol, count)| all.add(symbol, count));
        }
        all
    }

    fn add(&mut self, symbol: char, count: usize) {
        match self.0.binary_search_by_key(&symbol, |it| it.0) {
            Ok(place) => self.0[place].1 += count,
            Err(place) => self.0.insert(place, (symbol, count)),
        }
    }

    pub(super) fn iter(
        &self,
    ) -> impl DoubleEndedIterator<Item = (char, usize)> + ExactSizeIterator {
        self.0.iter().copied()
    }

    /// How often the symbols of some kind stand.
    pub(super) fn sum(&self, is_wanted: impl Fn(char) -> bool) -> usize {
        let mut sum = 0;
        for &(symbol, count) in &self.0 {
            sum += if is_wanted(symbol) { count } else { 0 };
        }
        sum
    }

    /// The commonest symbol of some kind, with its count.
    pub(super) fn commonest(&self, is_wanted: &dyn Fn(char) -> bool) -> Option<(char, usize)> {
        self.iter().rev().filter(|it| is_wanted(it.0)).max_by_key(|it| it.1)
    }
}
