use std::{fmt, str::FromStr};

use crate::{Direction, UnknownName};

/// What an open cell is, where it is more than floor.
///
/// It is written as its lower-case name, a one-way as its direction and a cost as its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Tile {
    /// A move that enters it ends there.
    Snow,
    /// A move that would enter it is not legal. It stops no slide.
    Pit,
    /// A wall to every step but one in this direction, which is one of the four.
    OneWay(Direction),
    /// A move that enters it ends on the other cell that has its symbol, at no further cost.
    Portal,
    /// It is picked up in passing. A goal counts only once every gem is held, and in a maze
    /// without a goal the move that picks up the last one wins.
    Gem,
    /// It is picked up in passing, and need not be.
    Key,
    /// A wall until a key or a gem is held whose symbol is the door's letter in lower case.
    Door,
    /// Floor that costs this much to enter, from 1 to [`MAX_COST`](Self::MAX_COST).
    Cost(u32),
}

impl Tile {
    /// The most that a cell can cost.
    pub const MAX_COST: u32 = 1_000_000;
    /// The most gems and keys that a maze can have together.
    pub const MAX_ITEMS: usize = 64;

    /// Whether it is picked up.
    #[inline]
    pub const fn is_item(self) -> bool {
        matches!(self, Self::Gem | Self::Key)
    }

    /// The symbol of the keys and gems that open a door with this symbol, or `None` if nothing can.
    ///
    /// ```
    /// use maze_core::Tile;
    ///
    /// assert_eq!((Tile::key_for('É'), Tile::door_for('é')), (Some('é'), Some('É')));
    /// assert_eq!((Tile::key_for('$'), Tile::door_for('ß')), (None, None));
    /// ```
    pub fn key_for(door: char) -> Option<char> {
        // The lower case of `İ` is two characters, which no cell can hold.
        let mut lower = door.to_lowercase();
        lower.next().filter(|_| door.is_uppercase() && lower.len() == 0)
    }

    /// The symbol of a door that a key or a gem with this symbol opens, if there can be one.
    pub fn door_for(key: char) -> Option<char> {
        key.to_uppercase().next().filter(|&door| door != key && Self::key_for(door) == Some(key))
    }

    pub(crate) fn is_valid(self) -> bool {
        match self {
            Self::OneWay(direction) => !direction.is_diagonal(),
            Self::Cost(cost) => (1..=Self::MAX_COST).contains(&cost),
            _ => true,
        }
    }
}

/// What a symbol can be named: the four plain meanings, and then the tiles.
#[rustfmt::skip]
pub(crate) const KINDS: &[&str] = &[
    "wall", "floor", "start", "goal",
    "snow", "pit", "up", "down", "left", "right", "portal", "gem", "key", "door",
    "a cost from 1 to 1000000",
];

const NAMED: [(Tile, &str); 6] = [
    (Tile::Snow, "snow"),
    (Tile::Pit, "pit"),
    (Tile::Portal, "portal"),
    (Tile::Gem, "gem"),
    (Tile::Key, "key"),
    (Tile::Door, "door"),
];

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OneWay(direction) => direction.fmt(f),
            Self::Cost(cost) => cost.fmt(f),
            _ => {
                NAMED.iter().filter(|(tile, _)| tile == self).try_for_each(|(_, name)| f.pad(name))
            }
        }
    }
}

impl FromStr for Tile {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let named = NAMED.iter().find(|(_, name)| name.eq_ignore_ascii_case(text)).map(|it| it.0);
        let found =
            named.or(text.parse().ok().map(Self::OneWay)).or(text.parse().ok().map(Self::Cost));
        found.filter(|tile| tile.is_valid()).ok_or_else(|| UnknownName::new(text, &KINDS[4..]))
    }
}
