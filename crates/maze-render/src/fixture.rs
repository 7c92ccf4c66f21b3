//! Tiles, as a scene shows them. Each kind has a colour and a shape of its own.

use std::mem::discriminant;

use maze_core::{Maze, Position, Tile};

use crate::{Scene, ink::Ink};

/// Items are few up to this many, or to one in this many cells. Where there are more, the route
/// covers a gem, or gems would hide the route.
const FEW_ITEMS: usize = 8;
/// Costs up to this are shaded in even steps, and a wider range by its logarithm.
const EVEN_COSTS: u32 = 20;

/// A tile on one cell, or in the legend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fixture {
    pub(crate) tile: Tile,
    /// What pairs a portal with its twin, and a door with its key.
    pub(crate) label: Option<char>,
    /// Whether it is a door whose key is held.
    pub(crate) is_open: bool,
    /// Whether it shows even where the route passes.
    pub(crate) is_landmark: bool,
    pub(crate) ink: Ink,
}

impl Scene<'_> {
    /// The tile on a cell, unless it has been picked up.
    #[inline]
    pub(crate) fn fixture_at(&self, cell: Position) -> Option<Fixture> {
        let tile = self.maze.tile(cell).filter(|_| !self.is_held(cell))?;
        Some(self.fixture(tile, self.maze.tile_symbol(cell)))
    }

    pub(crate) fn fixture(&self, tile: Tile, symbol: Option<char>) -> Fixture {
        let label = symbol.and_then(|symbol| label(self.maze, tile, symbol));
        let is_open = tile == Tile::Door && symbol.is_some_and(|door| self.is_unlocked(door));
        let (ink, is_landmark) = match tile {
            Tile::Snow => (Ink::Snow, false),
            Tile::Pit => (Ink::Pit, true),
            Tile::Portal => (Ink::Portal, true),
            Tile::Gem => {
                let cells = self.maze.grid().width() * self.maze.grid().height();
                (Ink::Gem, self.maze.items().len() <= FEW_ITEMS.max(cells / FEW_ITEMS))
            }
            Tile::Key => (Ink::Key, true),
            Tile::Door if is_open => (self.floor_ink(), false),
            Tile::Door => (Ink::Door, true),
            Tile::Cost(cost) => (self.shade(cost), false),
            _ => (Ink::OneWay, false),
        };
        Fixture { tile, label, is_open, is_landmark, ink }
    }

    /// One of each kind of tile in the maze, and the cheapest and dearest floor if it has costs.
    pub(crate) fn fixture_legend(&self) -> Vec<Fixture> {
        let mut tiles: Vec<Tile> = Vec::new();
        for &(_, tile) in self.maze.legend() {
            let is_alike = |it: &Tile| discriminant(it) == discriminant(&tile);
            if !matches!(tile, Tile::Cost(_)) && !tiles.iter().any(is_alike) {
                tiles.push(tile);
            }
        }
        if self.highest_cost > 1 {
            tiles.extend([1, self.highest_cost].map(Tile::Cost));
        }
        tiles.into_iter().map(|tile| self.fixture(tile, None)).collect()
    }

    fn shade(&self, cost: u32) -> Ink {
        if cost <= 1 {
            return self.floor_ink();
        }
        let scale = |cost: u32| match self.highest_cost {
            ..=EVEN_COSTS => cost - 1,
            _ => u64::from(cost).pow(3).ilog2(),
        };
        let shade = (scale(cost) * Ink::SHADES).div_ceil(scale(self.highest_cost.max(cost)));
        Ink::Cost(shade as u8 - 1)
    }
}

impl Fixture {
    /// Whether it stands on the floor. The others are the floor, and give it their colour.
    pub(crate) fn is_upright(self) -> bool {
        matches!(self.tile, Tile::Pit | Tile::Portal | Tile::Gem | Tile::Key | Tile::Door)
    }

    pub(crate) fn name(self) -> String {
        match self.tile {
            Tile::OneWay(_) => "one-way".to_owned(),
            Tile::Cost(cost) => format!("cost {cost}"),
            tile => tile.to_string(),
        }
    }

    /// The two characters that stand for it on a terminal.
    pub(crate) fn glyphs(self) -> [char; 2] {
        let digit = |number| char::from_digit(number, 10).unwrap_or(' ');
        let label = self.label.unwrap_or(' ');
        match self.tile {
            Tile::Snow => ['∴'; 2],
            Tile::Pit => ['(', ')'],
            Tile::OneWay(way) => [['↑', '↓', '←', '→'][way as usize % 4]; 2],
            Tile::Portal => ['◎', label],
            Tile::Gem => ['◆', label],
            Tile::Key => ['⊸', label],
            Tile::Door => [if self.is_open { '┆' } else { '▒' }, label],
            Tile::Cost(cost @ ..10) => [digit(cost), ' '],
            Tile::Cost(cost @ ..100) => [digit(cost / 10), digit(cost % 10)],
            Tile::Cost(_) => ['+'; 2],
            _ => ['?'; 2],
        }
    }
}

/// A key's letter is shown only if it opens something, and a portal's number if there are others.
fn label(maze: &Maze, tile: Tile, symbol: char) -> Option<char> {
    let symbols_of = |kind| maze.legend().iter().filter(move |it| it.1 == kind).map(|it| it.0);
    match tile {
        Tile::Door => Tile::key_for(symbol),
        Tile::Key | Tile::Gem => {
            symbols_of(Tile::Door).filter_map(Tile::key_for).find(|&it| it == symbol)
        }
        Tile::Portal if symbols_of(tile).count() == 1 => None,
        Tile::Portal
            if symbols_of(tile).all(|it| it.is_ascii_lowercase() || it.is_ascii_digit()) =>
        {
            Some(symbol)
        }
        Tile::Portal => {
            char::from_digit(symbols_of(tile).position(|it| it == symbol)? as u32 + 1, 36)
        }
        _ => None,
    }
}
