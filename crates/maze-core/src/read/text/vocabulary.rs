//! One character for each cell, however it is spelled: `1`, `1.0`, `True`, `255` or `rock`.

use std::collections::HashMap;

use super::splitter::EMOJI_STYLE;
use crate::{
    Tile,
    read::{
        alphabet::spell,
        error::shortened,
        legend::{self, Legend, NUMBER},
    },
};

/// Any further words share the last one's character. So many are no maze.
const MOST_WORDS: usize = 4096;

/// The words of a table. Those that the user has named come first, and keep their characters.
pub(super) struct Vocabulary<'t> {
    legend: &'t Legend,
    words: Vec<String>,
    symbols: HashMap<String, char>,
}

impl<'t> Vocabulary<'t> {
    pub(super) fn new(legend: &'t Legend) -> Self {
        Self { legend, words: legend.words().to_vec(), symbols: HashMap::new() }
    }

    /// The character for a cell. A cost of several digits is [`NUMBER`], and joins the `costs`.
    #[inline]
    pub(super) fn symbol(&mut self, cell: &str, costs: &mut Vec<u32>) -> char {
        match *cell.as_bytes() {
            [] => ' ',
            [only] => only.into(),
            [b'1'..=b'9', ..] if self.legend.has_costs && !self.legend.has_words() => {
                // The usual cost is spared the tests that any other word gets.
                let cost = cell.parse::<u32>().ok().filter(|&cost| cost <= Tile::MAX_COST);
                costs.extend(cost);
                cost.map_or_else(|| self.of_word(cell, costs), |_| NUMBER)
            }
            _ => match cell.trim_end_matches(EMOJI_STYLE).parse() {
                Ok(only) => self.plain(only),
                Err(_) => self.of_word(cell, costs),
            },
        }
    }

    /// Web pages and word processors put other blanks for spaces.
    pub(super) fn plain(&self, symbol: char) -> char {
        let is_space = !symbol.is_ascii() && symbol.is_whitespace() && !self.legend.knows(symbol);
        if is_space { ' ' } else { symbol }
    }

    fn of_word(&mut self, word: &str, costs: &mut Vec<u32>) -> char {
        if let Some(named) = self.legend.stand_in(word) {
            return named;
        }
        // Without costs, `01` and `00` are rows or parts of one.
        let is_digits = word.bytes().all(|byte| byte.is_ascii_digit());
        let number = match is_digits {
            true => word.parse().ok().filter(|_| self.legend.has_costs),
            false => whole_number(word),
        };
        let is_named = |number: i64| {
            self.legend.has_words() && self.legend.stand_in(&number.to_string()).is_some()
        };
        match number {
            Some(digit @ 0..=9) => char::from(b'0' + digit as u8),
            Some(cost @ 10..)
                if self.legend.has_costs && cost <= Tile::MAX_COST.into() && !is_named(cost) =>
            {
                costs.push(cost as u32);
                NUMBER
            }
            Some(number) => self.intern(&number.to_string()),
            None => self.intern(word),
        }
    }

    fn intern(&mut self, word: &str) -> char {
        if let Some(symbol) = self.legend.stand_in(word).or_else(|| self.symbols.get(word).copied())
        {
            return symbol;
        }
        if self.symbols.len() < MOST_WORDS {
            self.symbols.insert(word.to_owned(), legend::stand_in(self.words.len()));
            self.words.push(word.to_owned());
        }
        legend::stand_in(self.words.len() - 1)
    }

    /// The word that a character stands in for, if it does.
    pub(super) fn word(&self, symbol: char) -> Option<&str> {
        self.words.get(legend::word_index(symbol)?).map(String::as_str)
    }

    /// A symbol as the value of a setting.
    pub(super) fn typed(&self, symbol: char) -> String {
        match self.word(symbol) {
            Some(word) => word.to_owned(),
            None if symbol == ' ' => "space".to_owned(),
            None => symbol.to_string(),
        }
    }

    /// A symbol as a message shows it.
    pub(super) fn spell(&self, symbol: char) -> String {
        self.word(symbol).map_or_else(|| spell(symbol), |it| format!("{:?}", shortened(it, 24)))
    }
}

/// A number as programs print it: `-1`, `1.0`, `0.00e+00` or `True`.
fn whole_number(text: &str) -> Option<i64> {
    if let Some(truth) = ["false", "true"].iter().position(|it| text.eq_ignore_ascii_case(it)) {
        return Some(truth as i64);
    }
    // A packed row of ice such as `00.0` is no number.
    let digits = text.strip_prefix('-').unwrap_or(text).as_bytes();
    let is_number = matches!(digits, [b'1'..=b'9', ..] | [b'0', b'.' | b'e' | b'E', ..]);
    let number = is_number.then(|| text.parse::<f64>().ok())??;
    (number.fract() == 0.0).then_some(number as i64)
}
