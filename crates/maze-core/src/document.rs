//! The TOML document: the one format that loses nothing.

use std::{collections::BTreeMap, ops::Range};

use serde::{Deserialize, Serialize};
use toml::{Spanned, Value};

use crate::{Symbols, symbols::is_hidden};

/// The newest version of the format.
pub(crate) const VERSION: i64 = 2;

/// A value that the reader may have to point at is [`Spanned`].
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Document {
    pub(crate) version: i64,
    pub(crate) title: Option<String>,
    pub(crate) rules: Option<Spanned<String>>,
    pub(crate) diagonals: Option<Spanned<String>>,
    pub(crate) metric: Option<Spanned<String>>,
    pub(crate) edge: Option<Spanned<String>>,
    pub(crate) walls: Option<Walls>,
    pub(crate) coords: Option<Spanned<String>>,
    pub(crate) start: Option<Spanned<Pair>>,
    pub(crate) goals: Option<Spanned<Vec<Pair>>>,
    pub(crate) grid: Spanned<String>,
    pub(crate) costs: Option<Spanned<String>>,
    pub(crate) symbols: Option<Spanned<SymbolTable>>,
    /// A kind or a cost for each symbol.
    pub(crate) tiles: Option<Spanned<BTreeMap<String, Spanned<Value>>>>,
}

impl Document {
    /// The first key that version 1 does not have, and where its value is.
    pub(crate) fn key_of_version_2(&self) -> Option<(&'static str, Range<usize>)> {
        let texts = [
            ("diagonals", &self.diagonals),
            ("metric", &self.metric),
            ("edge", &self.edge),
            ("costs", &self.costs),
        ];
        let found = texts.into_iter().find_map(|(key, value)| Some((key, value.as_ref()?.span())));
        found.or_else(|| Some(("tiles", self.tiles.as_ref()?.span())))
    }
}

/// A position. An array of two would take the first numbers of a longer one and drop the rest.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "Vec<usize>")]
pub(crate) struct Pair(pub(crate) [usize; 2]);

impl TryFrom<Vec<usize>> for Pair {
    type Error = String;

    fn try_from(numbers: Vec<usize>) -> Result<Self, String> {
        let count = numbers.len();
        numbers.try_into().map(Self).map_err(|_| format!("a position is two numbers, not {count}"))
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Walls {
    Blocks,
    Thin,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SymbolTable {
    pub(crate) wall: char,
    pub(crate) floor: char,
    pub(crate) start: Option<char>,
    pub(crate) goal: Option<char>,
}

impl Symbols {
    /// Whether the symbols are printable and differ, and thin walls have a post that is known.
    pub(crate) fn can_be_read_back(self, thin: bool) -> bool {
        let markers = || self.start.into_iter().chain(self.goal);
        let all: Vec<_> = [self.wall, self.floor].into_iter().chain(markers()).collect();
        all.iter().enumerate().all(|(i, it)| !is_hidden(*it) && !all[..i].contains(it))
            && all.iter().all(|&it| !it.is_whitespace() || it == ' ' && it == self.floor)
            && (!thin
                || "+o┼".contains(self.wall)
                    && self.floor == ' '
                    && markers().all(|it| !matches!(it, '-' | '|' | '─'..='╿')))
    }
}
