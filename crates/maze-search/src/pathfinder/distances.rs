//! Distance maps over walls alone, where a step has one of two exact prices.

use maze_core::{Cost, Diagonals, Direction, Grid, Position};

use super::{
    dijkstra::{Dijkstra, ORIGIN, UNREACHED, WALL, Weights},
    padded::Padded,
    prices::Prices,
};
use crate::{Stopped, memory::Memory, simd::vectorised, watch::Watch};

/// How far each cell is from the nearest of some goals, and the way there. It is made by
/// [`Pathfinder::distances`](crate::Pathfinder::distances), and takes eight bytes a cell.
///
/// ```
/// use maze_core::{Cost, Direction, Grid, Position};
/// use maze_search::Pathfinder;
///
/// let corridor = Grid::from_fn(9, 1, |_| true)?;
/// let to_exits = Pathfinder::new(&corridor).distances([Position::new(0, 0), Position::new(8, 0)]);
/// assert_eq!(to_exits.length(Position::new(6, 0)), Some(Cost::from(2)));
/// assert_eq!(to_exits.direction(Position::new(6, 0)), Some(Direction::Right));
/// # Ok::<(), maze_core::MazeError>(())
/// ```
#[derive(Clone, Debug)]
pub struct DistanceMap {
    prices: Prices,
    dijkstra: Dijkstra,
}

impl DistanceMap {
    /// A map that has reached no cell.
    pub(super) fn new(
        grid: &Grid,
        diagonals: Diagonals,
        prices: Prices,
        memory: Memory,
    ) -> Result<Self, Stopped> {
        let padded = Padded::new(grid.width(), grid.height());
        memory.without(padded.bytes())?;
        let table = vectorised!(padded.pad(
            WALL,
            #[inline(always)]
            |y, row| {
                if grid.has_thin_walls() {
                    return row.fill(UNREACHED);
                }
                for (cells, word) in row.chunks_mut(64).zip(grid.blocks().row(y)) {
                    for (bit, cell) in cells.iter_mut().enumerate() {
                        *cell = if word >> bit & 1 == 1 { UNREACHED } else { WALL };
                    }
                }
            }
        ));
        let thin_walls = grid.has_thin_walls().then(|| grid.clone());
        Ok(Self { prices, dijkstra: Dijkstra::new(padded, table, diagonals, thin_walls) })
    }

    /// With a start, only its own length and moves are sure.
    pub(super) fn spread(
        mut self,
        goals: &[Position],
        start: Option<Position>,
        watch: &mut Watch<'_>,
    ) -> Result<Self, Stopped> {
        self.dijkstra.search(self.prices, goals, start, watch).map(|()| self)
    }

    pub(super) fn moves(&self, from: Position) -> impl Iterator<Item = Direction> {
        self.dijkstra.moves(self.prices, from)
    }

    /// The cost of a shortest route from here to a goal, or `None` if there is no route.
    pub fn length(&self, from: Position) -> Option<Cost> {
        self.dijkstra.distance(from).map(|distance| self.prices.cost(distance - ORIGIN))
    }

    /// The first move of such a route. It is `None` on a goal too.
    pub fn direction(&self, from: Position) -> Option<Direction> {
        self.moves(from).next()
    }

    /// Every length in reading order, and infinity where there is no route.
    pub fn into_lengths(self) -> Vec<f64> {
        match self.prices {
            // Worth its own arm, as it runs in vectors. A grid has at most 2³¹ cells.
            Prices { straight: 1, .. } => {
                self.dijkstra.into_lengths(|it| ((it - ORIGIN) as u32).into())
            }
            prices => self.dijkstra.into_lengths(|it| prices.cost(it - ORIGIN).to_f64()),
        }
    }
}

impl Weights for Prices {
    const IS_UNIFORM: bool = true;

    #[inline(always)]
    fn straight_offer(self, _: usize, distance: u64) -> u64 {
        distance + self.straight
    }

    #[inline(always)]
    fn offers(self, _: usize, distance: u64) -> [u64; 2] {
        [distance + self.straight, distance + self.diagonal]
    }

    #[inline(always)]
    fn key(self, offer: u64) -> u64 {
        offer >> (self.straight | 1).ilog2()
    }
}
