//! Rows of cells that remember where in the text they came from.

use std::{borrow::Cow, ops::Range};

use crate::{
    Advice, ReadError, ReadOptions,
    Setting::{self, Floor, Wall},
    Tile,
    advice::advice,
    read::{
        alphabet::Alphabet,
        family::{self, FAMILIES},
        lines,
        raw::RawMaze,
    },
};

/// A text on its way to becoming a maze. Each step of the reader rewrites the rows.
pub(in crate::read) struct Table<'t> {
    pub(in crate::read) text: &'t str,
    pub(in crate::read) options: &'t ReadOptions,
    pub(in crate::read) rows: Vec<Row<'t>>,
    pub(super) notes: Vec<Advice>,
}

pub(in crate::read) struct Row<'t> {
    /// Where `source` begins in the text.
    pub(super) at: usize,
    pub(super) source: &'t str,
    /// One character for each cell. A cell that was left empty is a space.
    pub(in crate::read) cells: Cow<'t, str>,
    /// Whether separators have been taken out, so that any space is a cell.
    pub(super) is_split: bool,
    /// Whether quotes, brackets or separators show its cells, even if all of them are blank.
    pub(super) is_delimited: bool,
    /// Where in `source` the row is not written like the others.
    pub(super) flaw: Option<u32>,
    /// How many of its fields are a cell, and not blank.
    pub(super) whole_cells: usize,
    /// The costs that [`NUMBER`](crate::read::legend::NUMBER) stands in for.
    pub(super) numbers: Vec<u32>,
}

impl<'t> Table<'t> {
    pub(in crate::read) fn of_lines(
        text: &'t str,
        part: Range<usize>,
        options: &'t ReadOptions,
    ) -> Self {
        let rows =
            lines::split(&text[part.clone()]).map(|(at, line)| Row::new(part.start + at, line));
        Self { text, options, rows: rows.collect(), notes: Vec::new() }
    }

    pub(super) fn line_of(&self, row: &Row<'_>) -> usize {
        lines::around(self.text, row.at).0
    }

    /// Points an error at the cell in column `x` of row `y`, or at the end of a shorter row.
    pub(super) fn point(&self, error: ReadError, x: usize, y: usize) -> ReadError {
        error.at(self.text, self.rows[y].offset_of(x))
    }

    /// Refuses the first symbol of row `y` that has no meaning, and a row with a flaw.
    pub(super) fn check_row(&self, y: usize, alphabet: &Alphabet) -> Result<(), ReadError> {
        let row = &self.rows[y];
        if let Some(flaw) = row.flaw {
            let error =
                ReadError::malformed("this is not written like the other cells").advise(advice!(
                    match self.options.legend.has_costs {
                        true =>
                            advice!(format!("a cost is a whole number up to {}", Tile::MAX_COST)),
                        false => advice!(
                            "a cell is one character, unless it is named with ",
                            Wall,
                            ", ",
                            Floor,
                            " or ",
                            Setting::Tile,
                            ", or is a number under ",
                            Setting::Costs
                        ),
                    },
                    "; every row has the same separators, quotes and brackets"
                ));
            return Err(error.at(self.text, row.at + flaw as usize));
        }
        match row.cells.chars().zip(0..).find(|&(symbol, _)| alphabet.meaning(symbol).is_none()) {
            Some((symbol, x)) => Err(self.point(alphabet.stranger(symbol), x, y)),
            None => Ok(()),
        }
    }

    /// Puts the notes of the earlier steps before the maze's own.
    pub(super) fn annotate(self, mut raw: RawMaze) -> RawMaze {
        raw.notes.splice(0..0, self.notes);
        raw
    }

    /// A measure of how much maze there is in some text, for votes that come before the family is
    /// known. A line drawn under a title counts for little.
    pub(super) fn weigher(&self) -> impl Fn(&str) -> usize + use<> {
        let mut symbols: Vec<char> = self.options.legend.characters().collect();
        let usual =
            FAMILIES.iter().flat_map(|it| [it.walls, it.floors.trim_end_matches(family::GHOSTS)]);
        symbols.extend(usual.flat_map(str::chars));
        symbols.retain(|&symbol| !matches!(symbol, ' ' | 'o'));
        symbols.extend(['S', 'F', 'O']);
        let ascii: [bool; 128] = std::array::from_fn(|it| symbols.contains(&char::from(it as u8)));
        move |text| {
            let counts = |&it: &char| match ascii.get(it as usize) {
                Some(&counts) => counts,
                None => family::is_box_line(it) || symbols.contains(&it),
            };
            let weight = text.chars().filter(counts).count();
            if is_uniform(text.trim()) { weight.min(1) } else { weight }
        }
    }
}

impl<'t> Row<'t> {
    pub(super) fn new(at: usize, source: &'t str) -> Self {
        // Web pages and word processors put no-break spaces for spaces.
        let cells = match source.is_ascii() || !source.contains('\u{a0}') {
            true => Cow::Borrowed(source),
            false => Cow::Owned(source.replace('\u{a0}', " ")),
        };
        Self {
            at,
            source,
            cells,
            is_split: false,
            is_delimited: false,
            flaw: None,
            whole_cells: 0,
            numbers: Vec::new(),
        }
    }

    pub(super) fn is_blank(&self) -> bool {
        self.cells.trim().is_empty()
    }

    /// The number of bytes of white space at the start.
    pub(super) fn indent(&self) -> usize {
        self.cells.len() - self.cells.trim_start().len()
    }

    /// Keeps only these bytes of the cells.
    pub(super) fn keep(&mut self, bytes: Range<usize>) {
        self.cells = match &self.cells {
            Cow::Borrowed(cells) => Cow::Borrowed(&cells[bytes]),
            Cow::Owned(cells) => Cow::Owned(cells[bytes].to_owned()),
        };
    }

    pub(in crate::read) fn trim(&mut self) {
        let indent = self.indent();
        self.keep(indent..indent + self.cells.trim().len());
    }

    /// Takes the cells that a row was split into. `flaw` is a piece of the source that is no cell.
    pub(super) fn split_into(&mut self, cells: String, flaw: Option<&str>) {
        let found = flaw.map(|piece| self.source.find(piece).unwrap_or(0) as u32);
        (self.cells, self.is_split, self.flaw) = (cells.into(), true, self.flaw.or(found));
    }

    /// Where in the text the cell in column `x` is.
    fn offset_of(&self, x: usize) -> usize {
        let index = self.cells.char_indices().nth(x).map_or(self.cells.len(), |(index, _)| index);
        if let Cow::Borrowed(cells) = self.cells {
            return self.at + (cells.as_ptr().addr() - self.source.as_ptr().addr()) + index;
        }
        // The visible cells stand in the source in the same order, with other things between.
        let find = |from: usize, cell| self.source[from..].find(cell).map(|found| from + found);
        let passed = self.cells[..index].chars().filter(|&cell| cell != ' ');
        let from =
            passed.fold(0, |from, cell| find(from, cell).map_or(from, |it| it + cell.len_utf8()));
        let cell = self.cells[index..].chars().next().filter(|&cell| cell != ' ');
        self.at + cell.and_then(|cell| find(from, cell)).unwrap_or(from)
    }
}

/// Whether some text is one symbol over and over.
pub(super) fn is_uniform(text: &str) -> bool {
    let mut symbols = text.chars();
    symbols.next().is_some_and(|first| symbols.all(|symbol| symbol == first))
}
