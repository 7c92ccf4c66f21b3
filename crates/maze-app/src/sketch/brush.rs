//! What a stroke does to the cells that it passes.

use std::collections::HashMap;

use maze_core::{Direction, Tile};
use serde::Deserialize;

use super::{
    endpoints::RouteEnd,
    error::EditError,
    model::{PIECE_SHIFT, Piece, SOLID, Sketch, WALLS},
};
use crate::by_name;

/// What is drawn with. A stroke that begins on what its brush draws takes that away instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Brush {
    /// A wall that fills its cell.
    Wall,
    /// The start, of which there is only one.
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
    /// A trail passes under the start and the goals.
    pub(super) fn paint(&mut self, brush: Brush, stroke: &[usize]) -> Result<(), EditError> {
        let cells = self.cells.len();
        let mut stroke: Vec<_> = stroke.iter().copied().filter(|&cell| cell < cells).collect();
        let (Some(&first), Some(&last)) = (stroke.first(), stroke.last()) else { return Ok(()) };
        if brush.carries() {
            return self.carry(brush, first, last);
        }
        if self.shows(brush, first) {
            stroke.retain(|&cell| self.shows(brush, cell));
            stroke.into_iter().for_each(|cell| self.clear(cell));
        } else if let (Some(end), 1) = (self.endpoint_at(first), stroke.len()) {
            return Err(EditError::Taken(end.name()));
        } else {
            stroke.retain(|&cell| self.endpoint_at(cell).is_none());
            stroke.into_iter().for_each(|cell| self.put(brush, brush.symbol(), cell));
        }
        Ok(())
    }

    /// Adds a thing at the stroke's end. If the stroke begins on one, that one is moved, or taken
    /// away by a mere press. It keeps its symbol, and so a portal keeps its partner.
    fn carry(&mut self, brush: Brush, first: usize, last: usize) -> Result<(), EditError> {
        let is_lifted = self.shows(brush, first);
        if let Some(thing) = self.thing_at(last).filter(|_| !is_lifted || last != first) {
            return Err(EditError::Taken(thing));
        }
        let own = self.piece(first).filter(|_| is_lifted).and_then(|it| it.symbol);
        match brush {
            _ if !is_lifted => {}
            Brush::Start => {}
            Brush::Goal => drop(self.goals.remove(&first)),
            _ => self.clear(first),
        }
        if !is_lifted || last != first {
            self.put(brush, own.or(brush.symbol()), last);
        }
        Ok(())
    }

    /// What is on a cell, among the things that are carried.
    fn thing_at(&self, cell: usize) -> Option<&'static str> {
        let piece = self.piece(cell).and_then(|piece| match piece.tile {
            Tile::Gem => Some("a gem"),
            Tile::Key => Some("a key"),
            Tile::Portal => Some("a portal"),
            _ => None,
        });
        self.endpoint_at(cell).map(RouteEnd::name).or(piece)
    }

    fn shows(&self, brush: Brush, cell: usize) -> bool {
        match brush {
            Brush::Wall => self.cells[cell] & SOLID != 0,
            Brush::Start => self.start == Some(cell),
            Brush::Goal => self.goals.contains(&cell),
            _ => self.piece(cell).is_some_and(|piece| {
                Some(piece.tile) == brush.tile()
                    && brush.symbol().is_none_or(|symbol| piece.symbol == Some(symbol))
            }),
        }
    }

    /// Leaves bare floor, between the thin walls that were there.
    pub(super) fn clear(&mut self, cell: usize) {
        self.cells[cell] &= WALLS & !SOLID;
    }

    fn put(&mut self, brush: Brush, symbol: Option<char>, cell: usize) {
        if brush == Brush::Wall && self.thin {
            return;
        }
        self.clear(cell);
        match (brush, brush.tile()) {
            (_, Some(tile)) => {
                let number = self.piece_for(tile, symbol) as u32 + 1;
                self.cells[cell] |= number << PIECE_SHIFT;
            }
            (Brush::Start, _) => self.add(RouteEnd::Start, cell),
            (Brush::Goal, _) => self.add(RouteEnd::Goal, cell),
            (_, None) => self.cells[cell] |= SOLID,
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
        telling.chars().chain('α'..='ω').chain('一'..='龥').find(|&it| self.is_free_symbol(it))
    }
}
