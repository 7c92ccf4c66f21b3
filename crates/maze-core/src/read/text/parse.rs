//! One way to read a text, and its score.
//!
//! A row scores its ink, less twice the share of its cells that are unknown. A remark scores
//! nothing. So the parse wins that explains the most of the text, and among those that explain it
//! all, small charges prefer the one that assumes the least.

use std::{ops::Range, rc::Rc};

use super::{
    body,
    guess::{self, GuessedEnds},
    look::Look,
    passage::Origin,
    splitter::Splitter,
    table::{Row, SymbolCounts, Table},
};
use crate::{
    Advice, Rules, Tile,
    read::{alphabet::Alphabet, markers::may_be_ground, meaning::Meaning, numbers::heaviest},
};

/// The score for one character that is explained.
pub(super) const POINT: i64 = 100;
/// The charges.
const GUESSED_END: i64 = 5;
const TWO_FLOORS: i64 = 10;
const NO_FLOOR: i64 = 20;
/// Between digits, a space is more likely a separator.
const BLANK_AMONG_DIGITS: i64 = 30;
const GUESSED_PAIR: i64 = 50;
/// For what is allowed but hardly meant, such as a wall of goals. A guessed pair does better.
const UNLIKELY: i64 = POINT;
/// So many symbols do not keep to every other column by chance.
const TOO_MANY_FOR_CHANCE: usize = 16;

pub(super) struct Parse<'t> {
    pub(super) table: Rc<Table<'t>>,
    pub(super) alphabet: Alphabet,
    pub(super) guessed: GuessedEnds,
    /// The rows of the table that are the maze, and how often each symbol stands in them.
    pub(super) body: Range<usize>,
    pub(super) counts: SymbolCounts,
    /// The length of most rows.
    pub(super) width: usize,
    /// Whether a space is the floor, so that short rows are filled up with it.
    pub(super) is_padded: bool,
    pub(super) score: i64,
    /// Whether every other column could as well be a separator.
    pub(super) may_be_spaced: bool,
}

impl<'t> Parse<'t> {
    /// The best parse of a table, in one of the `families` or in its two commonest symbols.
    pub(super) fn best(table: &Rc<Table<'t>>, families: &[Alphabet]) -> Option<Self> {
        let all = SymbolCounts::of_rows(&table.rows);
        let pair = guess::pair(table, families);
        let shown = families.iter().filter(|it| !it.needs_wall || shows_wall(&all, it));
        let parses = shown.chain(&pair).filter_map(|alphabet| Self::new(table, alphabet));
        parses.rev().max_by_key(|parse| parse.score)
    }

    fn new(table: &Rc<Table<'t>>, alphabet: &Alphabet) -> Option<Self> {
        let look_at = |rows: &[Row<'_>], alphabet: &Alphabet| {
            Vec::from_iter(rows.iter().map(|row| Look::of(row, table, alphabet)))
        };
        let all_looks = look_at(&table.rows, alphabet);
        let gains =
            table.rows.iter().zip(&all_looks).map(|(row, look)| (look.length, gain(row, look, 0)));
        let width = heaviest(gains.clone().filter(|&(_, gain)| gain > 0).collect())?;
        let height = gains.filter(|&(length, gain)| length == width && gain > 0).count();
        let body = body::find(table, &all_looks, alphabet, [width, height])?;
        let rows = &table.rows[body.clone()];
        let counts = SymbolCounts::of_rows(rows);
        let mut alphabet = alphabet.clone();
        let guessed = GuessedEnds::adopt(table, rows, &counts, &mut alphabet);
        let looks = look_at(rows, &alphabet);
        let is_padded = alphabet.is_thin() || has_blank_floor(&counts, &alphabet);
        let parse = Self {
            table: Rc::clone(table),
            alphabet,
            guessed,
            body,
            counts,
            width,
            is_padded,
            score: 0,
            may_be_spaced: false,
        };
        let is_ragged = |look: &Look| !is_padded && look.length != width;
        let gains =
            rows.iter().zip(&looks).map(|(row, look)| gain(row, look, is_ragged(look).into()));
        let score = gains.sum::<i64>() - parse.charges(&looks) + parse.evidence_of_spacing();
        parse.is_possible(&looks, &all_looks).then_some(Self { score, ..parse })
    }

    pub(super) fn rows(&self) -> &[Row<'t>] {
        &self.table.rows[self.body.clone()]
    }

    /// Where in the text the rows are.
    pub(super) fn bytes(&self) -> Range<usize> {
        let last = &self.table.rows[self.body.end - 1];
        self.rows()[0].offset..last.offset + last.source.len()
    }

    pub(super) fn ink(&self) -> usize {
        self.rows().iter().map(|row| row.ink).sum()
    }

    fn has_blank_cells(&self) -> bool {
        let extent = |row: &Row<'_>| (row.indent, row.length);
        let is_uneven = || self.rows().iter().any(|row| extent(row) != extent(&self.rows()[0]));
        self.is_padded && (self.counts.sum(|it| it == ' ') > 0 || is_uneven())
    }

    fn is_possible(&self, looks: &[Look], all_looks: &[Look]) -> bool {
        let alphabet = &self.alphabet;
        let mut rows = self.rows().iter().zip(looks).filter(|(row, look)| gain(row, look, 0) > 0);
        // Zeros alone are an open matrix, and not a solid rock.
        let is_rock =
            alphabet.rules == Rules::Slide && self.counts.sum(|it| !alphabet.is_wall(it)) == 0;
        let is_split = match self.table.splitter {
            Splitter::Characters => true,
            // With no blank cell, the words are the same.
            Splitter::Alternate(_) => self.width > 1 && self.is_padded,
            _ => self.width > 1,
        };
        (!alphabet.needs_wall || rows.any(|(row, _)| shows_wall(&row.counts, alphabet)))
            && (!alphabet.is_guessed || self.body.len() > 1)
            && is_split
            && !is_rock
            && !self.is_scrap(all_looks)
    }

    /// Whether the rows are only a `10 10`, a `---` or a legend in a file of some other kind.
    fn is_scrap(&self, looks: &[Look]) -> bool {
        let rows = || self.table.rows.iter().zip(looks);
        let all: usize = rows().map(|it| it.0.ink).sum();
        let prose: usize = rows().filter(|it| it.1.is_prose).map(|it| it.0.ink).sum();
        let is_marked =
            !guess::unmarked(&self.counts, &self.alphabet)[0] && self.guessed.count() == 0;
        match self.body.len() {
            1 | 2 if is_marked => all > 40 * self.ink(),
            1 => all > 3 * self.ink(),
            2 => all - prose > 3 * self.ink(),
            _ => false,
        }
    }

    fn charges(&self, looks: &[Look]) -> i64 {
        let (alphabet, counts) = (&self.alphabet, &self.counts);
        let floors =
            counts.iter().filter(|it| alphabet.meaning(it.0) == Some(Meaning::Floor)).count();
        let has_floor = floors > 0
            || counts.sum(|it| matches!(alphabet.meaning(it), Some(Meaning::Tile(_)))) > 0
            || self.has_blank_cells();
        let cells = counts.sum(|_| true);
        let is_too_common =
            |(symbol, count)| may_be_ground(symbol, count, cells, alphabet, self.table.options);
        let charges = [
            (floors > 1, TWO_FLOORS),
            (!has_floor, if alphabet.is_thin() { UNLIKELY } else { NO_FLOOR }),
            (alphabet.wall.is_ascii_digit() && counts.sum(|it| it == ' ') > 0, BLANK_AMONG_DIGITS),
            (alphabet.is_thin() && self.rows()[0].cells.contains("++"), UNLIKELY),
            (alphabet.is_guessed, GUESSED_PAIR),
            (counts.iter().any(is_too_common), UNLIKELY),
            (looks.iter().any(|look| look.slips > 0), UNLIKELY),
        ];
        let due = charges.into_iter().filter(|it| it.0).map(|it| it.1);
        due.sum::<i64>() + GUESSED_END * self.guessed.count() as i64
    }

    /// Blank columns between all symbols are separators only if there is a sign of it. A wall such
    /// as `# # # #` is so strong a sign that one misplaced symbol is taken for a typo.
    fn evidence_of_spacing(&self) -> i64 {
        let is_wall = |row: &Row<'_>| {
            let symbols = row.counts.sum(|it| self.alphabet.meaning(it).is_some() && it != ' ');
            symbols == row.length && (symbols >= 5 || symbols >= 3 && row.is_uniform())
        };
        let is_chance = || self.ink() < TOO_MANY_FOR_CHANCE || self.table.options.legend.knows(' ');
        let rows = self.rows();
        match self.table.splitter {
            Splitter::Alternate(_) if !self.has_blank_cells() => -POINT,
            Splitter::Alternate(_) if is_wall(&rows[0]) || is_wall(&rows[rows.len() - 1]) => {
                7 * POINT / 2
            }
            Splitter::Alternate(_) if is_chance() => -POINT,
            Splitter::Alternate(_) => POINT / 4,
            _ => 0,
        }
    }

    /// Whether this is another table of the same program, and about as likely to be the maze.
    pub(super) fn is_second_maze_beside(&self, best: &Self) -> bool {
        let (own, other) = (self.bytes(), best.bytes());
        [self, best].iter().all(|it| it.table.origin == Origin::Code)
            && (own.end <= other.start || other.end <= own.start)
            && self.body.len() > 1
            && 2 * self.score > best.score
    }

    /// How the rows were found, where that is not as they stand.
    pub(super) fn notes(&self) -> Vec<Advice> {
        const SPACED: &str = "every other column is blank, and those are read as";
        let (table, rows) = (&self.table, self.bytes());
        let around = [&table.text[..rows.start], &table.text[rows.end..]];
        let has_words = || around.iter().any(|it| it.contains(char::is_alphabetic));
        let skipped = match table.origin {
            Origin::Labelled { has_heading: false } => Some("the numbers of the rows"),
            Origin::Labelled { .. } => {
                Some("the numbers of the rows, and the names of the columns")
            }
            Origin::Code if has_words() => Some("the source code around the rows"),
            Origin::Map(header) if header.has_title => Some("the lines above the map's header"),
            _ => None,
        };
        let is_unsure = self.may_be_spaced && !table.options.legend.knows(' ');
        let spacing = match table.splitter {
            _ if self.alphabet.is_thin() => None,
            Splitter::Alternate(_) => Some(format!("{SPACED} separators")),
            Splitter::Characters if is_unsure => Some(format!("{SPACED} floor, not as separators")),
            _ => None,
        };
        skipped
            .map(|it| format!("skipped {it}"))
            .into_iter()
            .chain(spacing)
            .map(Advice::from)
            .collect()
    }
}

/// What a row scores, with so many more `faults` than it has unknown cells.
fn gain(row: &Row<'_>, look: &Look, faults: usize) -> i64 {
    let (right, wrong) = (look.known + look.others, look.unknown - look.others + faults);
    match look.is_prose || right <= wrong {
        true => 0,
        false => POINT * row.ink as i64 * (right - wrong) as i64 / (right + wrong) as i64,
    }
}

fn shows_wall(counts: &SymbolCounts, alphabet: &Alphabet) -> bool {
    counts.iter().any(|(symbol, _)| alphabet.is_own_wall(symbol))
}

/// A stray space among dots is no reason to accept rows of any length.
fn has_blank_floor(counts: &SymbolCounts, alphabet: &Alphabet) -> bool {
    let visible = counts.sum(|it| {
        it != ' '
            && matches!(alphabet.meaning(it), Some(Meaning::Floor | Meaning::Tile(Tile::Cost(_))))
    });
    let tiles = counts.sum(|it| matches!(alphabet.meaning(it), Some(Meaning::Tile(_))));
    alphabet.space_is_floor() && counts.sum(|it| it == ' ') >= visible.max(tiles.min(1))
}
