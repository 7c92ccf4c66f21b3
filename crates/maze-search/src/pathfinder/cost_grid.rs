//! A cost for each cell, as a float.

use std::{f64::consts::SQRT_2, sync::Arc};

use maze_core::{Diagonals, Grid, MazeError, Position};

use super::{
    dijkstra::{Dijkstra, ORIGIN, UNREACHED, WALL, Weights},
    padded::Padded,
};
use crate::simd::vectorised;

/// What each cell costs to enter, for [`Pathfinder::with_costs`](crate::Pathfinder::with_costs).
///
/// A cost is any positive number, and 0 and infinity are walls. A cell takes four bytes if all the
/// costs are exact as `f32`, and else eight. Clones share that memory until one of them changes.
#[derive(Clone, Debug)]
pub struct CostGrid {
    pub(super) padded: Padded,
    pub(super) table: Arc<CostTable>,
    /// No cell costs less.
    cheapest: f64,
}

/// Every wall is infinite here.
#[derive(Clone, Debug)]
pub(super) enum CostTable {
    Single(Vec<f32>),
    Double(Vec<f64>),
}

/// Evaluates an expression with the [`Weights`] of a grid, whichever type its costs have.
macro_rules! with_weights {
    ($grid:expr, $weights:ident => $work:expr) => {
        match &*$grid.table {
            $crate::pathfinder::cost_grid::CostTable::Single(costs) => {
                let $weights = $grid.weights(costs);
                $work
            }
            $crate::pathfinder::cost_grid::CostTable::Double(costs) => {
                let $weights = $grid.weights(costs);
                $work
            }
        }
    };
}
pub(super) use with_weights;

impl CostGrid {
    /// Takes the costs in reading order.
    ///
    /// # Errors
    /// If the grid would be empty or past the limits of a [`Grid`], if there is not one cost for
    /// each cell, or if one is negative or not a number.
    pub fn new<T: Copy + Into<f64>>(
        width: usize,
        height: usize,
        costs: &[T],
    ) -> Result<Self, MazeError> {
        Grid::check_size(width, height)?;
        if costs.len() != width * height {
            return Err(MazeError::NotOneCostPerCell);
        }
        // Positive floats order as their bits do, and the least of those is found in vectors.
        let (is_valid, is_single, cheapest) = vectorised!({
            let (mut is_valid, mut is_single, mut cheapest) = (true, true, i64::MAX);
            for &cost in costs {
                let cost = or_wall(cost.into());
                is_valid &= cost > 0.0;
                is_single &= is_exact_as_f32(cost);
                cheapest = cheapest.min(cost.to_bits() as i64);
            }
            (is_valid, is_single, cheapest as u64)
        });
        if !is_valid {
            let at = costs.iter().take_while(|&&cost| cost.into() >= 0.0).count();
            return Err(MazeError::InvalidCost(Position::new(at % width, at / width)));
        }
        let padded = Padded::new(width, height);
        let table = match is_single {
            true => CostTable::Single(pad(padded, costs, |cost| cost as f32)),
            false => CostTable::Double(pad(padded, costs, |cost| cost)),
        };
        Ok(Self { padded, table: Arc::new(table), cheapest: f64::from_bits(cheapest) })
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.padded.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.padded.height
    }

    /// What a cell costs to enter, or `None` if it is a wall or outside the grid.
    pub fn cost(&self, cell: Position) -> Option<f64> {
        let cell = self.padded.index(cell)?;
        Some(with_weights!(self, weights => weights.cost(cell))).filter(|cost| cost.is_finite())
    }

    /// The walls and the one cost, if all open cells have the same. A [`Pathfinder`](crate::Pathfinder)
    /// of walls alone is many times quicker.
    pub fn as_uniform(&self) -> Option<(Grid, f64)> {
        let mut cells = Vec::new();
        for y in 0..self.height() {
            let is_uniform = with_weights!(self, weights => {
                let costs = weights.row(self.padded, y);
                cells.extend(costs.clone().map(|cost| u8::from(cost.is_finite())));
                costs.fold(true, |all, cost| all & ((cost == self.cheapest) | cost.is_infinite()))
            });
            is_uniform.then_some(())?;
        }
        Some((Grid::from_bytes(self.width(), self.height(), &cells).ok()?, self.cheapest))
    }

    /// Gives the cell's index, and what a search that has not reached it holds there.
    pub(super) fn set(&mut self, cell: Position, cost: f64) -> Result<(usize, u64), MazeError> {
        let index = self.padded.index(cell).ok_or(MazeError::NoSuchBlock(cell))?;
        let cost =
            Some(or_wall(cost)).filter(|&it| it > 0.0).ok_or(MazeError::InvalidCost(cell))?;
        let table = Arc::make_mut(&mut self.table);
        match table {
            CostTable::Single(costs) if is_exact_as_f32(cost) => costs[index] = cost as f32,
            CostTable::Single(costs) => {
                let mut costs = Vec::from_iter(costs.iter().copied().map(f64::from));
                costs[index] = cost;
                *table = CostTable::Double(costs);
            }
            CostTable::Double(costs) => costs[index] = cost,
        }
        self.cheapest = self.cheapest.min(cost);
        Ok((index, blank(cost)))
    }

    pub(super) fn weights<'c, T>(&self, costs: &'c [T]) -> Floats<'c, T> {
        let power_of_two = f64::from_bits(self.cheapest.min(1e270).to_bits() >> 52 << 52);
        Floats { costs, rounder: power_of_two / f64::EPSILON }
    }

    pub(super) fn dijkstra(&self, diagonals: Diagonals) -> Dijkstra {
        let blanks = with_weights!(self, weights => vectorised!(weights.blanks()));
        Dijkstra::new(self.padded, blanks, diagonals, None)
    }
}

#[inline(always)]
fn or_wall(cost: f64) -> f64 {
    if cost == 0.0 { f64::INFINITY } else { cost }
}

#[inline(always)]
fn is_exact_as_f32(cost: f64) -> bool {
    f64::from(cost as f32) == cost
}

#[inline(always)]
fn blank(cost: f64) -> u64 {
    if cost < f64::INFINITY { UNREACHED } else { WALL }
}

fn pad<T: Copy + Into<f64>, U: Copy>(padded: Padded, costs: &[T], to: impl Fn(f64) -> U) -> Vec<U> {
    vectorised!(padded.pad(
        to(f64::INFINITY),
        #[inline(always)]
        |y, row| {
            let cells = row.iter_mut().zip(&costs[y * padded.width..]);
            cells.for_each(|(cell, &cost)| *cell = to(or_wall(cost.into())));
        }
    ))
}

/// Distances are the bits of `f64` sums.
#[derive(Clone, Copy)]
pub(super) struct Floats<'c, T> {
    costs: &'c [T],
    /// A float so large that the next is at most the cheapest cost further. Adding it rounds an
    /// offer to its bucket, and the bits of the sum number the buckets however large offers get.
    rounder: f64,
}

impl<T: Copy + Into<f64>> Floats<'_, T> {
    #[inline(always)]
    fn cost(self, cell: usize) -> f64 {
        self.costs[cell].into()
    }

    fn row(self, padded: Padded, y: usize) -> impl Iterator<Item = f64> + Clone {
        padded.row(self.costs, y).map(Into::into)
    }

    #[inline(always)]
    fn blanks(self) -> Vec<u64> {
        self.costs.iter().map(|&cost| blank(cost.into())).collect()
    }
}

impl<T: Copy + Into<f64>> Weights for Floats<'_, T> {
    const IS_UNIFORM: bool = false;

    #[inline(always)]
    fn straight_offer(self, cell: usize, distance: u64) -> u64 {
        (f64::from_bits(distance) + self.cost(cell)).to_bits()
    }

    #[inline(always)]
    fn offers(self, cell: usize, distance: u64) -> [u64; 2] {
        let (so_far, cost) = (f64::from_bits(distance), self.cost(cell));
        // A cost may be too small to change a large sum, and the way back could then go in circles.
        let offer = |step: f64| (so_far + step).to_bits().max(distance + 1);
        [offer(cost), offer(SQRT_2 * cost)]
    }

    #[inline(always)]
    fn key(self, offer: u64) -> u64 {
        (f64::from_bits(offer) + self.rounder).to_bits()
    }
}

/// The cost that a distance stands for.
#[inline(always)]
pub(super) fn length(distance: u64) -> f64 {
    if distance == ORIGIN { 0.0 } else { f64::from_bits(distance) }
}
