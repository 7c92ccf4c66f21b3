//! What a symbol stands for.

use std::{fmt, str::FromStr};

use crate::{Tile, UnknownName, tile::KINDS};

/// What a symbol of a maze's text stands for. It is displayed and parsed as `wall`, `floor`,
/// `start`, `goal` or as its [`Tile`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Meaning {
    /// A cell that cannot be entered.
    Wall,
    /// An open cell.
    Floor,
    /// The start.
    Start,
    /// A goal.
    Goal,
    /// An open cell with a tile on it.
    Tile(Tile),
}

impl Meaning {
    /// Those for which every family has symbols.
    pub(super) const USUAL: [Self; 4] = [Self::Wall, Self::Floor, Self::Start, Self::Goal];
}

impl From<Tile> for Meaning {
    fn from(tile: Tile) -> Self {
        Self::Tile(tile)
    }
}

impl fmt::Display for Meaning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Wall => f.pad("wall"),
            Self::Floor => f.pad("floor"),
            Self::Start => f.pad("start"),
            Self::Goal => f.pad("goal"),
            Self::Tile(tile) => tile.fmt(f),
        }
    }
}

impl FromStr for Meaning {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        match Self::USUAL.into_iter().find(|it| it.to_string().eq_ignore_ascii_case(text)) {
            Some(usual) => Ok(usual),
            None => text.parse().map(Self::Tile).map_err(|_| UnknownName::new(text, KINDS)),
        }
    }
}
