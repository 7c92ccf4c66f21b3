//! What lies under the marks of a scene: wall, floor, a tile or a highlight.

use maze_core::Position;

use crate::{Highlight, Scene, ink::Ink};

impl Scene<'_> {
    pub(crate) fn floor_ink(&self) -> Ink {
        if self.maze.slides() { Ink::Ice } else { Ink::Floor }
    }

    /// What lies under the marks on a cell of the maze.
    #[inline]
    pub(crate) fn ground(&self, cell: Position) -> Ground {
        match self.highlight_at(cell) {
            Some(highlight) => Ground::Lit(highlight),
            None if !self.maze.grid().is_open(cell) => Ground::Wall,
            None => self.fixture_at(cell).map_or(Ground::Floor, |it| Ground::Tile(it.ink)),
        }
    }

    /// The ground of a square of `span` by `span` cells, for a maze that is shown smaller than it
    /// is. A few cells speak for the square, so the work depends on the view and not on the maze.
    #[inline]
    pub(crate) fn survey(&self, square: Position, span: usize) -> Ground {
        if span == 1 {
            return self.ground(square);
        }
        // Neighbouring samples, because in many mazes every second row and column is mostly wall.
        let grid = self.maze.grid();
        let samples = |at: usize, end: usize| [at * span, (at * span + 1).min(end - 1)];
        let [left, right] = samples(square.x(), grid.width());
        let [top, bottom] = samples(square.y(), grid.height());
        let ground = |x, y| self.ground(Position::new(x, y));
        ground(left, top)
            .with(ground(right, top))
            .with(ground(left, bottom))
            .with(ground(right, bottom))
    }

    pub(crate) fn ink(&self, ground: Ground) -> Ink {
        match ground {
            Ground::Outside => Ink::Paper,
            Ground::Wall => Ink::Wall,
            Ground::Mixed => Ink::Haze,
            Ground::Floor => self.floor_ink(),
            Ground::Tile(ink) => ink,
            Ground::Lit(highlight) => highlight.appearance().ink,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ground {
    /// Beyond the outline of a maze in a shape. Only pictures tell it from wall and floor.
    Outside,
    Wall,
    Floor,
    /// Wall and floor in one square.
    Mixed,
    Tile(Ink),
    Lit(Highlight),
}

impl Ground {
    /// What two grounds look like from afar. A highlight is never lost, nor a tile but to one.
    #[inline]
    fn with(self, other: Self) -> Self {
        match (self, other) {
            (Self::Lit(a), Self::Lit(b)) if (a as u8) < (b as u8) => other,
            (lit @ Self::Lit(_), _) | (_, lit @ Self::Lit(_)) => lit,
            (tile @ Self::Tile(_), _) | (_, tile @ Self::Tile(_)) => tile,
            _ if self == other => self,
            _ => Self::Mixed,
        }
    }
}
