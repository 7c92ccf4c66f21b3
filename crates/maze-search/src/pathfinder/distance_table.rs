//! The distances between all nodes of the core, by Gaussian elimination with min for + and + for ×.
//! Whole rows are worked on at once, in vector registers.
//!
//! ```text
//!        0 1 2 3       Going up, each node is taken out, and its row is merged into those of its
//!    0   ·             neighbours. Going down, the rows above are final, and a node's own is the
//!    1   a ·           best of going to a neighbour and on from there.
//!    2   b c ·
//!    3   d e f ·       A node with few neighbours is taken out early, so most rows are left alone.
//! ```

use super::{
    contraction::Upward,
    prices::{Length, NARROW},
};
use crate::{Stopped, simd::vectorised, watch::Watch};

#[derive(Debug)]
pub(super) struct DistanceTable {
    /// For each node of the core, its row and column.
    places: Vec<u32>,
    /// [`NARROW`] where there is no route.
    lengths: Vec<u32>,
}

impl DistanceTable {
    /// They take 16 MB.
    pub(super) const MOST_NODES: usize = 2048;

    pub(super) fn new(graph: &Upward, watch: &mut Watch<'_>) -> Result<Self, Stopped> {
        let size = graph.len() - graph.core;
        let mut lengths = vec![NARROW; size * size];
        vectorised!({
            let places = places(graph);
            for (node, &row) in places.iter().enumerate() {
                for edge in graph.from(graph.core + node) {
                    let column = places[edge.to as usize - graph.core];
                    let length = Length::min(edge.length, NARROW.into()) as u32;
                    lengths[row as usize * size + column as usize] = length;
                }
            }
            eliminate(&mut lengths, size, watch)?;
            substitute(&mut lengths, size, watch)?;
            Ok(Self { places, lengths })
        })
    }

    #[inline(always)]
    pub(super) fn place(&self, node: usize) -> usize {
        self.places[node] as usize
    }

    /// The distances from one node, by place.
    #[inline(always)]
    pub(super) fn row(&self, node: usize) -> &[u32] {
        &self.lengths[self.place(node) * self.places.len()..][..self.places.len()]
    }
}

/// Rehearses the elimination on sets of neighbours, and always takes a node with the fewest.
#[inline(always)]
fn places(graph: &Upward) -> Vec<u32> {
    const GONE: u32 = u32::MAX;
    let size = graph.len() - graph.core;
    let words = size.div_ceil(64);
    let (mut sets, mut degrees, mut places) =
        (vec![0u64; size * words], vec![0; size], vec![0; size]);
    for node in 0..size {
        for other in graph.from(graph.core + node).iter().map(|edge| edge.to as usize - graph.core)
        {
            sets[node * words + other / 64] |= 1 << (other % 64);
            degrees[node] += 1;
        }
    }
    let mut neighbours = vec![0; words];
    for place in (0..size).rev() {
        let fewest = degrees.iter().fold(GONE, |fewest, &degree| fewest.min(degree));
        let node = degrees.iter().position(|&degree| degree == fewest).unwrap_or(0);
        (places[node], degrees[node]) = (place as u32, GONE);
        neighbours.copy_from_slice(&sets[node * words..][..words]);
        neighbours[node / 64] &= !(1 << (node % 64));
        for (word, mut bits) in neighbours.iter().copied().enumerate() {
            while bits != 0 {
                let other = 64 * word + bits.trailing_zeros() as usize;
                bits &= bits - 1;
                let set = &mut sets[other * words..][..words];
                set[node / 64] &= !(1 << (node % 64));
                degrees[other] = 0;
                for (own, added) in set.iter_mut().zip(&neighbours) {
                    *own |= added;
                    degrees[other] += own.count_ones();
                }
            }
        }
    }
    places
}

#[inline(always)]
fn eliminate(lengths: &mut [u32], size: usize, watch: &mut Watch<'_>) -> Result<(), Stopped> {
    for node in (0..size).rev() {
        let (above, own) = lengths.split_at_mut(node * size);
        let mut work = 0;
        for (other, &length) in own[..node].iter().enumerate() {
            if length < NARROW {
                merge(&mut above[other * size..][..other], length, own);
                work += other;
            }
        }
        watch.tick(work / CELLS_A_WORK)?;
    }
    Ok(())
}

#[inline(always)]
fn substitute(lengths: &mut [u32], size: usize, watch: &mut Watch<'_>) -> Result<(), Stopped> {
    let mut edges = Vec::new();
    for node in 0..size {
        let (above, own) = lengths.split_at_mut(node * size);
        own[node] = 0;
        let own = &mut own[..node];
        edges.clear();
        edges.extend((0..node).filter(|&other| own[other] < NARROW).map(|it| (own[it], it)));
        edges.sort_unstable();
        own.fill(NARROW);
        let mut work = node;
        for &(length, other) in &edges {
            // Most edges are no better than the way through a nearer neighbour.
            if length < own[other] {
                merge(own, length, &above[other * size..]);
                work += node;
            }
        }
        for (row, &length) in above.chunks_exact_mut(size).zip(&*own) {
            row[node] = length;
        }
        watch.tick(work / CELLS_A_WORK)?;
    }
    Ok(())
}

const CELLS_A_WORK: usize = 256;

#[inline(always)]
fn merge(row: &mut [u32], length: u32, onward: &[u32]) {
    for (best, onward) in row.iter_mut().zip(onward) {
        *best = (*best).min(length + onward);
    }
}
