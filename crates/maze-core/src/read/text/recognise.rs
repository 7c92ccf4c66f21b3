//! Which family a text belongs to: the one that explains the most of its symbols.

use std::{cmp::Reverse, collections::BTreeMap};

use super::{
    look,
    rows::{Row, Sheet, is_uniform},
};
use crate::{
    ReadError, ReadErrorKind, ReadOptions, Setting,
    advice::advice,
    read::alphabet::{Alphabet, name_them, spell},
};

#[derive(Clone, Default)]
struct Score {
    explained: usize,
    has_wall: bool,
    has_bulk: bool,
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
        let is_title = || !has_bulk && symbols.len() >= 3 && look::has_word(&row.cells, alphabet);
        if known > unknown && !is_title() {
            // A line under a title must not outvote a small maze.
            self.explained += if is_rule { 1 } else { known - unknown };
            self.has_wall |= has_wall;
            self.has_bulk |= has_bulk;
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
        self.explained > 0 && (self.has_wall || !alphabet.needs_wall) && !lacks_floor
    }
}

pub(super) fn alphabet(sheet: &Sheet<'_>) -> Result<Alphabet, ReadError> {
    let candidates = Alphabet::candidates(sheet.options);
    let mut scores = vec![Score::default(); candidates.len()];
    let mut census = Census::default();
    for row in &sheet.rows {
        let symbols = census.take(&row.cells);
        let is_rule = is_uniform(row.cells.trim());
        for (alphabet, score) in candidates.iter().zip(&mut scores) {
            score.add(row, symbols, is_rule, alphabet);
        }
    }
    let plausible = candidates
        .into_iter()
        .zip(scores)
        .filter(|(alphabet, score)| score.is_plausible(alphabet, sheet.options));
    let best = plausible.min_by_key(|(_, score)| Reverse(score.explained));
    best.map(|(alphabet, _)| alphabet).ok_or_else(|| unrecognised(sheet))
}

/// Counts the visible symbols of one row after another.
struct Census {
    ascii: [usize; 128],
    others: BTreeMap<char, usize>,
    symbols: Vec<(char, usize)>,
}

impl Default for Census {
    fn default() -> Self {
        Self { ascii: [0; 128], others: BTreeMap::new(), symbols: Vec::new() }
    }
}

impl Census {
    fn take(&mut self, cells: &str) -> &[(char, usize)] {
        self.symbols.clear();
        for symbol in cells.chars() {
            match self.ascii.get_mut(symbol as usize) {
                Some(count) if *count > 0 => *count += 1,
                Some(count) => {
                    *count = 1;
                    self.symbols.push((symbol, 0));
                }
                None => *self.others.entry(symbol).or_default() += 1,
            }
        }
        for (symbol, count) in &mut self.symbols {
            *count = std::mem::take(&mut self.ascii[*symbol as usize]);
        }
        self.symbols.extend(std::mem::take(&mut self.others));
        self.symbols.retain(|(symbol, _)| !symbol.is_whitespace());
        &self.symbols
    }
}

pub(super) fn unrecognised(sheet: &Sheet<'_>) -> ReadError {
    let error = |message: &str| ReadError::new(ReadErrorKind::Unrecognised, message);
    let Some(first) = sheet.rows.iter().position(|row| !row.is_blank()) else {
        return error("there is no maze in it, only blank space or nothing");
    };
    let sample: String =
        sheet.rows[first..].iter().flat_map(|row| row.cells.chars()).take(4096).collect();
    let mut symbols = Census::default().take(&sample).to_vec();
    symbols.sort_by_key(|&(_, count)| Reverse(count));
    let has = |wanted| symbols.iter().take(3).any(|&(symbol, _)| symbol == wanted);
    let commonest: Vec<_> = symbols.iter().take(3).map(|&(symbol, _)| spell(symbol)).collect();
    let help = match () {
        () if has(char::REPLACEMENT_CHARACTER) || has('\0') => {
            "if it is text, save it as UTF-8".into()
        }
        () if has('O') && has('.') => {
            advice!("in an ice puzzle a rock is the digit 0; otherwise ", name_them())
        }
        () => advice!("if it is a maze, ", name_them()),
    };
    let message = format!("this is no known kind of maze: it is mostly {}", commonest.join(", "));
    sheet.point(error(&message).advise(help), 0, first)
}
