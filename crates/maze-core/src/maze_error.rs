use std::{error::Error, fmt};

use crate::{
    Position, Tile,
    limits::{MAX_CELLS, MAX_SIDE},
};

/// Why a grid or a maze cannot be built.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MazeError {
    /// The grid has no cells.
    Empty,
    /// The grid is past [`MAX_SIDE`](crate::Grid::MAX_SIDE) or
    /// [`MAX_CELLS`](crate::Grid::MAX_CELLS).
    TooLarge,
    /// The start is outside the grid or in a wall.
    StartNotOpen(Position),
    /// This goal is outside the grid or in a wall.
    GoalNotOpen(Position),
    /// A tile is to lie outside the grid or in a wall.
    TileNotOpen(Position),
    /// A second tile is to lie on this cell.
    TwoTiles(Position),
    /// The start or a goal lies in this pit.
    EndpointInPit(Position),
    /// This symbol is to mean two kinds of tile.
    SymbolReused(char),
    /// A portal's symbol does not stand exactly twice.
    UnpairedPortal {
        /// The symbol.
        symbol: char,
        /// How often it stands.
        count: usize,
    },
    /// A door's symbol is no capital letter, so that no key could match it.
    DoorWithoutKey(char),
    /// There are more than [`Tile::MAX_ITEMS`] gems and keys.
    TooManyItems,
    /// The tiles have more than 65,535 different symbols.
    TooManySymbols,
    /// A cost is 0 or past [`Tile::MAX_COST`], or a one-way is diagonal.
    InvalidTile(Tile),
    /// The costs are not one for each cell.
    NotOneCostPerCell,
    /// The cost of this cell is negative, or not a number.
    InvalidCost(Position),
    /// This cell cannot be opened or closed: it is outside the grid, or the walls are thin.
    NoSuchBlock(Position),
}

impl fmt::Display for MazeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const NOT_OPEN: &str = "is outside the grid or in a wall";
        let mut cell = |what, at: &Position, fault| {
            write!(f, "the {what} (x {}, y {}) {fault}", at.x(), at.y())
        };
        match self {
            Self::StartNotOpen(at) => cell("start", at, NOT_OPEN),
            Self::GoalNotOpen(at) => cell("goal", at, NOT_OPEN),
            Self::TileNotOpen(at) => cell("tile", at, NOT_OPEN),
            Self::TwoTiles(at) => cell("cell", at, "cannot have two tiles"),
            Self::EndpointInPit(at) => cell("start or goal", at, "is in a pit"),
            Self::NoSuchBlock(at) => cell("cell", at, "is outside the grid, or between thin walls"),
            Self::InvalidCost(at) => cell("cost of", at, "is negative, or not a number"),
            Self::Empty => f.write_str("a maze needs at least one row and one column"),
            Self::TooLarge => {
                write!(f, "a maze has at most {MAX_SIDE} cells a side and {MAX_CELLS} in all")
            }
            Self::SymbolReused(symbol) => write!(f, "{symbol:?} cannot be two kinds of tile"),
            Self::UnpairedPortal { symbol, count: 1 } => {
                write!(f, "the portal {symbol:?} stands once, and must stand twice")
            }
            Self::UnpairedPortal { symbol, count } => {
                write!(f, "the portal {symbol:?} stands {count} times, and must stand twice")
            }
            Self::DoorWithoutKey(symbol) => write!(
                f,
                "the door {symbol:?} has no key letter: a door is a capital, and its key the same \
                 letter in lower case"
            ),
            Self::TooManyItems => write!(f, "a maze has at most {} gems and keys", Tile::MAX_ITEMS),
            Self::TooManySymbols => write!(f, "the tiles have at most {} symbols", u16::MAX),
            Self::InvalidTile(Tile::Cost(cost)) => {
                write!(f, "a cost is from 1 to {}, not {cost}", Tile::MAX_COST)
            }
            Self::InvalidTile(tile) => {
                write!(f, "a one-way leads up, down, left or right, not {tile}")
            }
            Self::NotOneCostPerCell => f.write_str("there must be one cost for each cell"),
        }
    }
}

impl Error for MazeError {}
