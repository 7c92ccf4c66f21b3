//! What a stroke does to the cells that it passes.

use std::collections::HashMap;

use maze_core::{Direction, Tile};
use serde::Deserialize;

use super::model::{PIECE_SHIFT, Piece, SOLID, Sketch, WALLS};
use crate::by_name;

/// What is drawn with. A stroke that begins on what its brush draws takes that away instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Brush {
    /// Bare floor: the eraser.
    Floor,
    /// A wall that fills its cell.
    Wall,
    /// The start, of which there is always one.
    Start,
    /// A goal.
    Goal,
    /// The key with this letter.
    Key(char),
    /// The door that the key with this letter opens.
    Door(char),
    /// Any other tile. Its symbol is chosen for it, and portals pair up as they are drawn.
    Tile(#[serde(with = "by_name")] Tile),
}

impl Brush {
    fn tile(self) -> Option<Tile> {
        match self {
            Self::Key(_) => Some(Tile::Key),
            Self::Door(_) => Some(Tile::Door),
            Self::Tile(tile) => Some(tile),
            _ => None,
        }
    }

    fn symbol(self) -> Option<char> {
        match self {
            Self::Key(letter) => Some(letter),
            Self::Door(letter) => Tile::door_for(letter),
            _ => None,
        }
    }

    /// Whether a stroke carries one thing to its end, and leaves no trail.
    fn carries(self) -> bool {
        use Tile::{Gem, Portal};
        matches!(self, Self::Start | Self::Goal | Self::Key(_) | Self::Tile(Portal | Gem))
    }
}

impl Sketch {
    pub(super) fn paint(&mut self, brush: Brush, stroke: &[usize]) {
        let cells = self.cells.len();
        let stroke: Vec<_> = stroke.iter().copied().filter(|&cell| cell < cells).collect();
        let (Some(&first), Some(&last)) = (stroke.first(), stroke.last()) else { return };
        let lifts = self.shows(brush, first);
        if brush.carries() {
            if lifts {
                self.clear(first);
            }
            if !lifts || last != first {
                self.put(brush, last);
            }
        } else if lifts {
            let drawn: Vec<_> = stroke.into_iter().filter(|&it| self.shows(brush, it)).collect();
            drawn.into_iter().for_each(|cell| self.clear(cell));
        } else {
            stroke.into_iter().for_each(|cell| self.put(brush, cell));
        }
    }

    fn shows(&self, brush: Brush, cell: usize) -> bool {
        match brush {
            Brush::Floor | Brush::Start => false,
            Brush::Wall => self.cells[cell] & SOLID != 0,
            Brush::Goal => self.goals.contains(&cell),
            _ => self.piece(cell).is_some_and(|piece| {
                Some(piece.tile) == brush.tile()
                    && brush.symbol().is_none_or(|symbol| piece.symbol == Some(symbol))
            }),
        }
    }

    pub(super) fn clear(&mut self, cell: usize) {
        self.cells[cell] &= WALLS & !SOLID;
        self.goals.remove(&cell);
    }

    fn put(&mut self, brush: Brush, cell: usize) {
        if cell == self.start && brush != Brush::Floor || brush == Brush::Wall && self.thin {
            return;
        }
        self.clear(cell);
        match (brush, brush.tile()) {
            (Brush::Wall, _) => self.cells[cell] |= SOLID,
            (Brush::Start, _) => self.start = cell,
            (Brush::Goal, _) => drop(self.goals.insert(cell)),
            (_, Some(tile)) => {
                let number = self.piece_for(tile, brush.symbol()) as u32 + 1;
                self.cells[cell] |= number << PIECE_SHIFT;
            }
            (_, None) => {}
        }
    }

    /// The index of a piece that will do, which is added if need be.
    fn piece_for(&mut self, tile: Tile, symbol: Option<char>) -> usize {
        let mut alike = self.pieces.iter().filter(|it| it.tile == tile).map(|it| it.symbol);
        let known = match tile {
            _ if symbol.is_some() => Some(symbol),
            Tile::Portal => {
                let mut placed = HashMap::new();
                for piece in (0..self.cells.len()).filter_map(|cell| self.piece(cell)) {
                    *placed.entry(piece.symbol).or_insert(0) += 1;
                }
                let lone = alike.clone().find(|it| placed.get(it) == Some(&1));
                lone.or_else(|| alike.find(|it| !placed.contains_key(it)))
            }
            _ => alike.next(),
        };
        let symbol = known.unwrap_or_else(|| self.free_symbol(tile));
        let piece = Piece { symbol, tile, beneath: None };
        self.pieces.iter().position(|&it| it == piece).unwrap_or_else(|| {
            self.pieces.push(piece);
            self.pieces.len() - 1
        })
    }

    fn free_symbol(&self, tile: Tile) -> Option<char> {
        let cost = tile.to_string();
        let telling = match tile {
            Tile::Snow => "~",
            Tile::Pit => "x",
            Tile::OneWay(Direction::Up) => "^",
            Tile::OneWay(Direction::Down) => "v",
            Tile::OneWay(Direction::Left) => "<",
            Tile::OneWay(Direction::Right) => ">",
            Tile::Portal => "PQRTUWYZ",
            Tile::Gem => "$",
            Tile::Cost(..10) => &cost,
            _ => "",
        };
        let is_free = |&symbol: &char| {
            !self.is_basic_symbol(symbol) && self.pieces.iter().all(|it| it.symbol != Some(symbol))
        };
        telling.chars().chain('α'..='ω').chain('一'..='龥').find(is_free)
    }
}
