//! Dijkstra's algorithm from the goals backward, with buckets in place of a heap.
//!
//! A cell's *distance* is the cost from there to a goal. It *offers* its neighbours that distance
//! plus its own cost, and waits in the bucket of that offer. A bucket is no wider than the cheapest
//! cost, so no cell can improve another of its own bucket, and their order does not matter:
//!
//! ```text
//!   offers    16…   17…          18…   19…       a offers 17.8. That can only help a cell whose
//!   cells           [a  b  c]    [d]   [e]       distance is more, and whose offer is past 18.8
//! ```
//!
//! A cell that is improved is always queued again. So the order decides only the time, and the
//! result is exact even when the queue hands out a cell early.

use std::{hint::select_unpredictable, iter};

use maze_core::{Diagonals, Direction, Grid, Position};

use super::{least::least, padded::Padded, radix_queue::RadixQueue, spot::Spot, steps::Steps};
use crate::{Stopped, bits::ones, simd::vectorised, watch::Watch};

/// What steps cost. A distance is any `u64` that grows with the cost, such as a float's bits.
pub(super) trait Weights: Copy {
    /// Whether every cell costs the same.
    const IS_UNIFORM: bool;

    /// The distance of a straight and of a diagonal neighbour by way of this cell. Both are more
    /// than its own.
    fn offers(self, cell: usize, distance: u64) -> [u64; 2];

    /// The first of those, or a little less.
    fn straight_offer(self, cell: usize, distance: u64) -> u64;

    /// The number of an offer's bucket.
    fn key(self, offer: u64) -> u64;
}

/// How many offers are made in one go.
const MOST: usize = 256;
/// No offer is lower, so a wall needs no test of its own.
pub(super) const WALL: u64 = 0;
/// The distance of a goal.
pub(super) const ORIGIN: u64 = 1;
/// More than any distance.
pub(super) const UNREACHED: u64 = f64::INFINITY.to_bits();

#[inline(always)]
fn is_distance(entry: u64) -> bool {
    (ORIGIN..UNREACHED).contains(&entry)
}

/// The distances from one search, and the memory for the next.
#[derive(Clone, Debug)]
pub(super) struct Dijkstra {
    padded: Padded,
    distances: Vec<u64>,
    steps: StepRule,
    queue: RadixQueue,
    /// The cells that have a distance, or `None` if they are too many to be worth listing.
    reached: Option<Vec<u32>>,
}

impl Dijkstra {
    /// `distances` has [`WALL`] or [`UNREACHED`] for each cell.
    pub(super) fn new(
        padded: Padded,
        distances: Vec<u64>,
        diagonals: Diagonals,
        thin_walls: Option<Grid>,
    ) -> Self {
        let steps = StepRule { padded, diagonals, thin_walls };
        Self { padded, distances, steps, queue: RadixQueue::new(), reached: Some(Vec::new()) }
    }

    /// Makes a cell a wall, or open.
    pub(super) fn mark(&mut self, cell: usize, distance: u64) {
        self.distances[cell] = distance;
    }

    /// Spreads from the goals until the distance of `start` is known, or with none, everywhere.
    pub(super) fn search<W: Weights>(
        &mut self,
        weights: W,
        goals: &[Position],
        start: Option<Position>,
        watch: &mut Watch<'_>,
    ) -> Result<(), Stopped> {
        self.forget();
        for goal in goals.iter().filter_map(|&goal| self.padded.index(goal)) {
            if self.distances[goal] == UNREACHED {
                self.distances[goal] = ORIGIN;
                self.reached.iter_mut().for_each(|reached| reached.push(goal as u32));
                self.queue
                    .bucket(weights.key(weights.straight_offer(goal, ORIGIN)))
                    .push(goal as u32);
            }
        }
        let start = start.map(|start| self.padded.index(start).unwrap_or(0));
        if self.steps.diagonals == Diagonals::None && self.steps.thin_walls.is_none() {
            vectorised!(self.spread::<W, 4>(weights, start, watch))
        } else {
            vectorised!(self.spread::<W, 8>(weights, start, watch))
        }
    }

    fn forget(&mut self) {
        let reset = |it: &mut u64| *it = if *it == WALL { WALL } else { UNREACHED };
        match &mut self.reached {
            Some(cells) => cells.drain(..).for_each(|it| reset(&mut self.distances[it as usize])),
            None => self.distances.iter_mut().for_each(reset),
        }
        self.reached.get_or_insert_default();
        self.queue.clear();
    }

    #[inline(always)]
    fn spread<W: Weights, const WAYS: usize>(
        &mut self,
        weights: W,
        start: Option<usize>,
        watch: &mut Watch<'_>,
    ) -> Result<(), Stopped> {
        let key = |distances: &[u64], cell: u32| {
            weights.key(weights.straight_offer(cell as usize, distances[cell as usize]))
        };
        // By the time that a dear cell's turn comes near, the search has mostly gone round it.
        let padded = self.padded;
        let key_if_useful = |distances: &[u64], cell: u32| {
            let offer = weights.straight_offer(cell as usize, distances[cell as usize]);
            let around = padded.around(cell as usize).into_iter().take(WAYS);
            let worst = around.fold(WALL, |worst, next| distances[next].max(worst));
            select_unpredictable(offer < worst, weights.key(offer), 0)
        };
        let (mut batch, mut improved, mut keys) = (Vec::new(), [0; MOST], [0; MOST]);
        while let Some(now) =
            self.queue.pop(&mut batch, |cell| key_if_useful(&self.distances, cell))
            && start.is_none_or(|start| now <= weights.key(self.distances[start]))
        {
            // Short loops with no branch let the processor wait for many cache misses at once.
            for cells in batch.chunks(MOST / WAYS) {
                let improved = self.relax::<W, WAYS>(weights, cells, &mut improved);
                if W::IS_UNIFORM
                    && WAYS == 4
                    && let Some(&first) = improved.first()
                {
                    // This is BFS: there is one bucket at a time.
                    self.queue.bucket(key(&self.distances, first)).extend_from_slice(improved);
                } else {
                    for (its_key, &cell) in keys.iter_mut().zip(improved) {
                        *its_key = key(&self.distances, cell);
                    }
                    for (&key, &cell) in keys.iter().zip(improved) {
                        self.queue.bucket(key).push(cell);
                    }
                }
                self.reached.iter_mut().for_each(|it| it.extend_from_slice(improved));
            }
            self.reached.take_if(|reached| reached.len() > self.distances.len() / 32);
            watch.tick(batch.len())?;
        }
        Ok(())
    }

    /// Makes the offers of some cells, and gives the neighbours that took one.
    #[inline(always)]
    fn relax<'i, W: Weights, const WAYS: usize>(
        &mut self,
        weights: W,
        cells: &[u32],
        improved: &'i mut [u32; MOST],
    ) -> &'i [u32] {
        let (distances, steps, mut count) = (&mut self.distances[..], &self.steps, 0);
        for cell in cells.iter().map(|&cell| cell as usize) {
            let offers = weights.offers(cell, distances[cell]);
            let legal = if WAYS == 4 { u8::MAX } else { steps.legal(distances, cell) };
            for (way, next) in steps.padded.around(cell).into_iter().enumerate().take(WAYS) {
                let offer = offers[way / 4] | u64::from(legal >> way & 1).wrapping_sub(1);
                let known = distances[next];
                distances[next] = least(offer, known);
                improved[count % MOST] = next as u32;
                count += usize::from(offer < known);
            }
        }
        &improved[..count]
    }

    /// The distance of a cell that the last search reached.
    pub(super) fn distance(&self, cell: Position) -> Option<u64> {
        Some(self.distances[self.padded.index(cell)?]).filter(|&it| is_distance(it))
    }

    /// The moves from a cell to a goal: always to the neighbour with the best offer.
    pub(super) fn moves<W: Weights>(
        &self,
        weights: W,
        from: Position,
    ) -> impl Iterator<Item = Direction> {
        let mut here = self.distance(from).and(self.padded.index(from));
        iter::from_fn(move || {
            let cell = here.filter(|&cell| self.distances[cell] != ORIGIN)?;
            let offer = |way: usize| {
                let next = self.padded.around(cell)[way];
                let distance = self.distances[next];
                let is_nearer = WALL < distance && distance < self.distances[cell];
                is_nearer.then(|| (weights.offers(next, distance)[way / 4], way, next))
            };
            let ways = ones(self.steps.legal(&self.distances, cell).into());
            let (_, way, next) = ways.filter_map(offer).min()?;
            here = Some(next);
            Some(Direction::ALL[way])
        })
    }

    /// A number for each cell in reading order, in the table's own memory.
    pub(super) fn into_lengths(self, length: impl Fn(u64) -> f64) -> Vec<f64> {
        let table = vectorised!(self.padded.unpad(self.distances, |it| {
            let length = length(select_unpredictable(is_distance(it), it, ORIGIN));
            select_unpredictable(is_distance(it), length, f64::INFINITY).to_bits()
        }));
        table.into_iter().map(f64::from_bits).collect()
    }
}

/// Which steps are legal, besides those into a wall.
#[derive(Clone, Debug)]
struct StepRule {
    padded: Padded,
    diagonals: Diagonals,
    /// The table cannot show walls that stand between its cells.
    thin_walls: Option<Grid>,
}

impl StepRule {
    /// A bit for each of [`Direction::ALL`].
    #[inline(always)]
    fn legal(&self, distances: &[u64], cell: usize) -> u8 {
        if let Some(grid) = &self.thin_walls {
            return self.between_thin_walls(grid, cell);
        }
        // Each open side lets two diagonals pass. The lowest bit is up-left.
        let side = |next: usize, corners: u8| corners * u8::from(distances[next] != WALL);
        let [up, down, left, right, ..] = self.padded.around(cell);
        let (upright, level) =
            (side(up, 0b0011) | side(down, 0b1100), side(left, 0b0101) | side(right, 0b1010));
        let corners = match self.diagonals {
            Diagonals::None => 0,
            Diagonals::Clear => upright & level,
            Diagonals::Corner => upright | level,
            _ => 0b1111,
        };
        corners << 4 | 0b1111
    }

    fn between_thin_walls(&self, grid: &Grid, cell: usize) -> u8 {
        let (from, mut legal) = (Spot::of(self.padded.position(cell)), 0);
        Steps::new(grid, self.diagonals).each(from, |step| legal |= 1 << step.direction() as u8);
        legal
    }
}
