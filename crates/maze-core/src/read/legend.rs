//! The symbols that the user has named.
//!
//! The readers keep one character for each cell, so a *word*, which is a symbol of several
//! characters, gets a private character that stands in for it.

use super::meaning::Meaning;
use crate::{ReadError, ReadErrorKind, Setting, Tile, advice::advice, symbols::is_hidden};

/// Stands in for a cost of several digits, whose value the row keeps. It is a control code, so that
/// a row of costs stays ASCII.
pub(super) const NUMBER: char = '\u{1}';
const FIRST_STAND_IN: u32 = 0xf_0000;
/// More than any alphabet has letters.
const LONGEST_RANGE: usize = 256;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Legend {
    names: Vec<Name>,
    words: Vec<String>,
    /// A range that runs backwards or is too long.
    bad_range: Option<String>,
    /// Whether a number is a cost, unless it is named.
    pub(super) has_costs: bool,
    /// Whether every symbol or colour is a wall that is not named or a marker.
    pub(super) others_are_walls: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Name {
    text: String,
    symbol: char,
    meaning: Meaning,
    setting: Setting,
}

impl Legend {
    pub(super) fn add(&mut self, setting: Setting, text: &str, meaning: Meaning) {
        let symbol = text.parse().ok().or_else(|| self.stand_in(text)).unwrap_or_else(|| {
            self.words.push(text.to_owned());
            stand_in(self.words.len() - 1)
        });
        self.names.push(Name { text: text.to_owned(), symbol, meaning, setting });
    }

    /// Adds a symbol, or each character of a range such as `a-f`.
    pub(super) fn add_tiles(&mut self, text: &str, meaning: Meaning) {
        let [first, '-', last] = Vec::from_iter(text.chars())[..] else {
            return self.add(Setting::Tile, text, meaning);
        };
        if (1..=LONGEST_RANGE).contains(&(first..=last).count()) {
            (first..=last).for_each(|it| self.add(Setting::Tile, &it.to_string(), meaning));
        } else {
            self.bad_range = Some(text.to_owned());
        }
    }

    /// Names one symbol, in place of those that the setting has named so far.
    pub(super) fn set(&mut self, setting: Setting, text: &str, meaning: Meaning) {
        self.names.retain(|name| name.setting != setting);
        self.add(setting, text, meaning);
    }

    #[cfg(feature = "toml")]
    pub(super) fn without_tiles(&self) -> Self {
        let mut legend = self.clone();
        legend.names.retain(|name| name.setting != Setting::Tile);
        legend
    }

    /// Takes on the tiles and the costs of `other`, which overrule what is named here.
    #[cfg(feature = "toml")]
    pub(super) fn overrule_with(&mut self, other: &Self) {
        for Name { text, meaning, .. } in other.named_by(Setting::Tile) {
            self.names.retain(|name| name.text != *text);
            self.add(Setting::Tile, text, *meaning);
        }
        self.has_costs = other.has_costs;
    }

    fn named_by(&self, setting: Setting) -> impl Iterator<Item = &Name> {
        self.names.iter().filter(move |name| name.setting == setting)
    }

    /// What a setting has named, as it was typed.
    pub(super) fn texts(&self, setting: Setting) -> impl Iterator<Item = &str> {
        self.named_by(setting).map(|name| name.text.as_str())
    }

    pub(super) fn symbols(&self, setting: Setting) -> impl Iterator<Item = char> {
        self.named_by(setting).map(|name| name.symbol)
    }

    pub(super) fn has(&self, setting: Setting) -> bool {
        self.named_by(setting).next().is_some()
    }

    /// Whether a symbol is named as a tile of this meaning.
    pub(super) fn has_tile(&self, meaning: Meaning) -> bool {
        self.named_by(Setting::Tile).any(|name| name.meaning == meaning)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.names.is_empty() && !self.has_costs && !self.others_are_walls
    }

    pub(super) fn has_words(&self) -> bool {
        !self.words.is_empty()
    }

    /// Each symbol with its meaning. Of two meanings of one symbol, the first holds.
    pub(super) fn all(&self) -> impl Iterator<Item = (char, Meaning)> {
        let cost = |(symbol, cost)| (symbol, Meaning::Tile(Tile::Cost(cost)));
        let costs = ('1'..='9').zip(1..).chain([(NUMBER, 0)]).map(cost);
        let costs =
            costs.chain([('0', Meaning::Wall)]).take(if self.has_costs { usize::MAX } else { 0 });
        self.names.iter().map(|name| (name.symbol, name.meaning)).chain(costs)
    }

    pub(super) fn meaning(&self, symbol: char) -> Option<Meaning> {
        self.all().find(|&(named, _)| named == symbol).map(|(_, meaning)| meaning)
    }

    pub(super) fn knows(&self, symbol: char) -> bool {
        self.meaning(symbol).is_some()
    }

    /// Whether a symbol is a cost only by being a number, and so is no tile with a symbol.
    pub(super) fn is_number(&self, symbol: char) -> bool {
        self.has_costs
            && matches!(symbol, '1'..='9' | NUMBER)
            && self.names.iter().all(|name| name.symbol != symbol)
    }

    pub(super) fn words(&self) -> &[String] {
        &self.words
    }

    pub(super) fn stand_in(&self, word: &str) -> Option<char> {
        self.words.iter().position(|it| it == word).map(stand_in)
    }

    pub(super) fn check(&self) -> Result<(), ReadError> {
        let refuse = |fault| Err(ReadError::new(ReadErrorKind::Options, fault));
        if let Some(range) = &self.bad_range {
            let most = format!("; a range runs upwards, over at most {LONGEST_RANGE} characters");
            return refuse(advice!(Setting::Tile, format!(" cannot name {range:?}"), most));
        }
        for (index, &Name { ref text, symbol, meaning, setting }) in self.names.iter().enumerate() {
            let shown = format!("'{}'", text.escape_debug());
            let clashes = |other: &&Name| {
                other.symbol == symbol
                    && (other.meaning != meaning || [other.setting, setting] == [Setting::Tile; 2])
            };
            return refuse(match self.names[..index].iter().find(clashes) {
                Some(other) if other.setting == setting => {
                    let both = format!(" twice, as {} and as {meaning}", other.meaning);
                    advice!(setting, " names ", shown, both)
                }
                Some(other) => advice!(other.setting, " and ", setting, " both name ", shown),
                None if text.is_empty() => advice!(setting, " needs a symbol"),
                None if text.contains(is_hidden) => advice!(setting, " cannot be a control code"),
                None if symbol.is_whitespace() && meaning != Meaning::Floor => {
                    advice!(setting, " cannot be a space, which editors strip from line ends")
                }
                None => continue,
            });
        }
        Ok(())
    }
}

/// The character for a word, by its place among the words.
pub(super) fn stand_in(index: usize) -> char {
    char::from_u32(FIRST_STAND_IN + index as u32).unwrap_or(char::MAX)
}

/// The inverse of [`stand_in`].
pub(super) fn word_index(symbol: char) -> Option<usize> {
    u32::from(symbol).checked_sub(FIRST_STAND_IN).map(|index| index as usize)
}
