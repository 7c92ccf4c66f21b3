//! The order in which to take the junctions. Each link fewer on the frontier more than halves the
//! number of states, so a good order is worth a search.

use std::collections::HashSet;

use super::{network::Network, step::MOST_SLOTS};
use crate::{Stopped, watch::Watch};

/// Room for three orders and a table of flags.
pub(super) const BYTES_A_JUNCTION: usize = 16;

pub(super) struct Order {
    pub(super) junctions: Vec<u32>,
    /// A rough guess at the time that a count in this order takes.
    pub(super) nanoseconds: f64,
}

/// The time to take one junction, by the number of links on the frontier.
const NANOSECONDS: [f64; MOST_SLOTS + 1] = {
    let mut table = [0.0; MOST_SLOTS + 1];
    let (mut links, mut states) = (0, 0.5);
    while links <= MOST_SLOTS {
        table[links] = 500.0 + 40.0 * states;
        (links, states) = (links + 1, states * 2.4);
    }
    table
};

/// The better of row by row and column by column.
pub(super) fn by_sweeping(network: &Network) -> Option<Order> {
    let sweep = |axis: usize| {
        let mut junctions: Vec<u32> = (0..network.junctions.len() as u32).collect();
        junctions.sort_unstable_by_key(|&index| {
            let place = network.junctions[index as usize].place;
            (place[axis], place[1 - axis])
        });
        let mut taken = vec![false; junctions.len()];
        let (mut width, mut nanoseconds) = (0, 0.0);
        for &index in &junctions {
            for link in network.junctions[index as usize].links() {
                width += if taken[link.to as usize] { -1 } else { 1 };
            }
            taken[index as usize] = true;
            nanoseconds += NANOSECONDS.get(isize::unsigned_abs(width))?;
        }
        Some(Order { junctions, nanoseconds })
    };
    [0, 1].into_iter().filter_map(sweep).min_by(|a, b| a.nanoseconds.total_cmp(&b.nanoseconds))
}

/// The nanoseconds and the bytes that [`by_beam_search`] takes.
pub(super) fn cost_of_search(network: &Network, breadth: usize) -> (f64, usize) {
    let kept = network.junctions.len().saturating_mul(breadth);
    (600.0 * kept as f64, kept.saturating_mul(8).saturating_add(2048 * breadth))
}

/// The beginning of an order.
#[derive(Default)]
struct Prefix {
    /// The links of its frontier, as their untaken and their taken junction, sorted.
    frontier: Vec<(u32, u32)>,
    /// The same for all prefixes that take the same junctions.
    hash: u64,
    nanoseconds: f64,
}

/// A prefix with one more junction.
struct Candidate {
    parent: u32,
    junction: u32,
    width: usize,
    nanoseconds: f64,
}

/// Grows `breadth` orders side by side, always keeping those with the narrowest frontiers.
pub(super) fn by_beam_search(
    network: &Network,
    breadth: usize,
    watch: &mut Watch<'_>,
) -> Result<Option<Order>, Stopped> {
    let count = network.junctions.len();
    let mut beam = vec![Prefix::default()];
    let origins = (0..count as u32).step_by(count.div_ceil(breadth));
    let mut candidates: Vec<_> =
        origins.filter_map(|origin| beam[0].candidate(network, 0, origin, 0)).collect();
    // For each length and each prefix of the beam: its parent and its last junction.
    let mut history = Vec::with_capacity(count * breadth);
    let mut seen = HashSet::new();
    for length in 1..=count {
        watch.tick(candidates.len())?;
        candidates
            .sort_by(|a, b| a.width.cmp(&b.width).then(a.nanoseconds.total_cmp(&b.nanoseconds)));
        seen.clear();
        let is_new = |it: &Candidate| seen.insert(beam[it.parent as usize].hash_with(it.junction));
        let kept: Vec<_> = candidates.drain(..).filter(is_new).take(breadth).collect();
        if kept.is_empty() {
            return Ok(None);
        }
        history.extend(kept.iter().map(|it| (it.parent, it.junction)));
        history.resize(length * breadth, (0, 0));
        beam = kept.iter().map(|it| beam[it.parent as usize].extended(network, it)).collect();
        for (parent, prefix) in (0..).zip(&beam) {
            let arrivals = prefix.frontier.chunk_by(|a, b| a.0 == b.0);
            candidates.extend(
                arrivals.filter_map(|it| prefix.candidate(network, parent, it[0].0, it.len())),
            );
        }
    }
    let (mut junctions, mut place) = (vec![0; count], 0);
    for (junction, beam) in junctions.iter_mut().zip(history.chunks(breadth)).rev() {
        (place, *junction) = beam[place as usize];
    }
    Ok(Some(Order { junctions, nanoseconds: beam[0].nanoseconds }))
}

impl Prefix {
    fn candidate(
        &self,
        network: &Network,
        parent: u32,
        junction: u32,
        arriving: usize,
    ) -> Option<Candidate> {
        let links = network.junctions[junction as usize].links().count();
        let width = self.frontier.len() + links - 2 * arriving;
        let nanoseconds = self.nanoseconds + NANOSECONDS.get(width)?;
        Some(Candidate { parent, junction, width, nanoseconds })
    }

    fn hash_with(&self, junction: u32) -> u64 {
        let mix = |bits: u64| (bits ^ bits >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        self.hash ^ mix(mix(u64::from(junction) + 1))
    }

    fn extended(&self, network: &Network, candidate: &Candidate) -> Self {
        let taken = candidate.junction;
        let mut frontier = Vec::with_capacity(candidate.width);
        frontier.extend(self.frontier.iter().filter(|&&(untaken, _)| untaken != taken));
        let links = network.junctions[taken as usize].links();
        let leaving = links.filter(|link| !self.frontier.contains(&(taken, link.to)));
        frontier.extend(leaving.map(|link| (link.to, taken)));
        frontier.sort_unstable();
        Self { frontier, hash: self.hash_with(taken), nanoseconds: candidate.nanoseconds }
    }
}
