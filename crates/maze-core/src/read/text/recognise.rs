//! Which family a text belongs to: the one that explains the most of its symbols.

use std::cmp::Reverse;

use super::{
    counts::SymbolCounts,
    look,
    rows::{Row, Table, is_uniform},
    unknown,
};
use crate::{
    ReadError, ReadOptions, Rules, Setting,
    read::{alphabet::Alphabet, meaning::Meaning},
};

#[derive(Clone, Default)]
struct Score {
    explained: usize,
    has_wall: bool,
    has_bulk: bool,
    has_open: bool,
    /// Whether there is space between symbols, or more of it before some rows than before others.
    has_gaps: bool,
    indent: Option<usize>,
}

impl Score {
    fn add(
        &mut self,
        row: &Row<'_>,
        symbols: &[(char, usize)],
        is_rule: bool,
        alphabet: &Alphabet,
    ) {
        let (mut known, mut unknown, mut has_bulk, mut has_wall) = (0, 0, false, false);
        for &(symbol, count) in symbols {
            let meaning = alphabet.meaning(symbol);
            *(if meaning.is_some() { &mut known } else { &mut unknown }) += count;
            has_bulk |= alphabet.is_bulk(symbol);
            has_wall |= alphabet.is_own_wall(symbol);
        }
        let letters = symbols.iter().filter(|it| it.0.is_alphabetic()).count();
        let is_title = || {
            (letters >= 3 || symbols.iter().any(|it| it.0.is_lowercase()))
                && look::has_word(&row.cells, alphabet)
        };
        let is_cells = row.is_split && row.flaw.is_none();
        if known > unknown && (is_cells || !is_title()) {
            // A line under a title must not outvote a small maze.
            self.explained += if is_rule { 1 } else { known - unknown };
            self.has_wall |= has_wall;
            self.has_bulk |= has_bulk;
            self.has_open |= symbols.iter().any(|it| alphabet.meaning(it.0) != Some(Meaning::Wall));
            self.has_gaps |= !has_bulk
                && (row.cells.trim().contains(' ')
                    || *self.indent.get_or_insert(row.indent()) != row.indent());
        }
    }

    fn is_plausible(&self, alphabet: &Alphabet, options: &ReadOptions) -> bool {
        // With nothing but markers to separate, as in `S    F`, the spaces are the floor.
        let is_named = options.legend.has(Setting::Wall) || options.legend.has(Setting::Floor);
        let lacks_floor =
            !is_named && self.has_gaps && !self.has_bulk && !alphabet.space_is_floor();
        // Zeros alone are an open matrix, and not a solid rock.
        let is_rock = alphabet.rules == Rules::Slide && !self.has_open;
        self.explained > 0 && (self.has_wall || !alphabet.needs_wall) && !lacks_floor && !is_rock
    }
}

pub(super) fn alphabet(table: &Table<'_>) -> Result<Alphabet, ReadError> {
    let candidates = Alphabet::candidates(table.options);
    let mut scores = vec![Score::default(); candidates.len()];
    let mut counts = SymbolCounts::default();
    for row in &table.rows {
        let symbols = counts.take(&row.cells);
        let is_rule = is_uniform(row.cells.trim());
        for (alphabet, score) in candidates.iter().zip(&mut scores) {
            score.add(row, symbols, is_rule, alphabet);
        }
    }
    let plausible = candidates
        .into_iter()
        .zip(scores)
        .filter(|(alphabet, score)| score.is_plausible(alphabet, table.options));
    let best = plausible.min_by_key(|(_, score)| Reverse(score.explained));
    best.map(|(alphabet, _)| alphabet).ok_or_else(|| unknown::error(table))
}
