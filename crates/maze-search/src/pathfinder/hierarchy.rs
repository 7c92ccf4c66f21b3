//! Queries on the contracted graph of corners.
//!
//! ```text
//!           ┌─ core ──────┐         Both ends climb. Edges lead only upward, so taking the nodes
//!           │ ○ ═══════ ○ │         in order of rank settles each one, with no heap: a set of bits
//!           └╱───────────╲┘         says which are waiting. The two sides meet on the way, or they
//!   start ─ ○ ──── ○ ──── ○ ─ goal  enter the core, where a table has the distance between them.
//! ```

mod unpack;

use super::{
    bends::DirectionMask,
    bitmaps::Bitmaps,
    contraction::{Edge, FAR, Upward, contract},
    corners::Corners,
    distance_table::DistanceTable,
    edges,
    least::least,
    prices::{Length, NARROW, Prices},
    spot::Spot,
};
use crate::{Stopped, simd::vectorised, watch::Watch};

/// To follow so few edges is quicker than to ask whether they are worth it.
const FEW_EDGES: usize = 8;

#[derive(Debug)]
pub(super) struct Hierarchy {
    pub(super) prices: Prices,
    corners: Corners,
    /// The rank of each corner, and the corner of each rank.
    ranks: Vec<u32>,
    spots: Vec<Spot>,
    upward: Upward,
    table: DistanceTable,
}

/// What one query writes. Whatever comes in twos is for the start and for the goal.
#[derive(Debug, Default)]
pub(super) struct Climb {
    lengths: Vec<[Length; 2]>,
    waiting: Vec<u64>,
    /// The nodes that were reached, by rank.
    reached: Vec<u32>,
    stops: Vec<Spot>,
    entries: [Vec<AccessNode>; 2],
    /// The highest node on each side of the best route.
    summits: [usize; 2],
    /// How many edges and entries of the table were looked at.
    looked_at: usize,
}

impl Climb {
    /// What the last query took, in the units of a search of the grid.
    pub(super) fn work(&self) -> usize {
        32 + self.reached.len() + self.looked_at / 48
    }
}

/// A way into the core.
#[derive(Clone, Copy, Debug, Default)]
struct AccessNode {
    node: u32,
    place: u32,
    length: Length,
    /// No route through here is shorter.
    promise: Length,
}

impl Hierarchy {
    /// The most blocks that a map may have, so that no shortest route is as long as [`FAR`].
    pub(super) const MOST_BLOCKS: usize = 1 << 29;

    pub(super) fn new(
        bitmaps: Bitmaps<'_>,
        prices: Prices,
        watch: &mut Watch<'_>,
    ) -> Result<Self, Stopped> {
        let corners = Corners::new(bitmaps);
        let by_number = corners.spots();
        let mut edges = edges::join(&corners, &by_number, watch)?;
        // From each end, the first corner may lie right across the map.
        let across = (bitmaps.rows.width() + bitmaps.rows.height()) as u64;
        let narrow = prices.narrowed(edges::most_steps(&edges) + 2 * across);
        let prices = narrow.unwrap_or(prices.strict());
        edges::price(&mut edges, &by_number, prices);
        let open = Vec::from_iter(
            by_number.iter().map(|&corner| DirectionMask::open_around(bitmaps, corner)),
        );
        let (upward, ranks) =
            contract(edges, &open, narrow.map_or(0, |_| DistanceTable::MOST_NODES), watch)?;
        let table = DistanceTable::new(&upward, watch)?;
        let mut spots = by_number.clone();
        ranks.iter().zip(by_number).for_each(|(&rank, spot)| spots[rank as usize] = spot);
        Ok(Self { prices, corners, ranks, spots, upward, table })
    }

    /// Whether a climb is long enough for a search of the grid to beat it between close cells.
    pub(super) fn is_tall(&self) -> bool {
        self.spots.len() > 1 << 14
    }

    /// The length of a shortest route between two cells that have no direct one.
    pub(super) fn search(&self, ends: [Spot; 2], climb: &mut Climb) -> Option<Length> {
        let best = vectorised!({
            self.link(ends, climb);
            let best = self.ascend(climb);
            self.cross(ends, climb, best)
        });
        (best < FAR).then_some(best)
    }

    #[inline(always)]
    fn link(&self, ends: [Spot; 2], climb: &mut Climb) {
        let Climb { lengths, waiting, reached, stops, .. } = climb;
        reached.drain(..).for_each(|node| lengths[node as usize] = [FAR; 2]);
        lengths.resize(self.spots.len(), [FAR; 2]);
        waiting.resize(self.spots.len().div_ceil(64), 0);
        for (side, end) in ends.into_iter().enumerate() {
            for &corner in self.corners.around(end, stops) {
                let node = self.ranks[self.corners.number(corner)] as usize;
                lengths[node][side] = self.prices.of(corner - end);
                waiting[node / 64] |= 1 << (node % 64);
            }
        }
    }

    /// Climbs up to the core, and gives the best length of a route on which the two sides meet.
    #[inline(always)]
    fn ascend(&self, climb: &mut Climb) -> Length {
        let (lengths, waiting) = (&mut climb.lengths[..], &mut climb.waiting[..]);
        let mut best = FAR;
        climb.looked_at = 0;
        for word in 0..waiting.len() {
            while waiting[word] != 0 {
                let node = 64 * word + waiting[word].trailing_zeros() as usize;
                waiting[word] &= waiting[word] - 1;
                climb.reached.push(node as u32);
                if node >= self.upward.core {
                    continue;
                }
                let [from_start, from_goal] = lengths[node];
                if from_start + from_goal < best {
                    (best, climb.summits) = (from_start + from_goal, [node; 2]);
                }
                if least(from_start, from_goal) >= best {
                    continue;
                }
                let edges = self.upward.from(node);
                climb.looked_at += edges.len();
                if edges.len() > FEW_EDGES && is_detour(node, edges, lengths) {
                    continue;
                }
                for &Edge { to, length, .. } in edges {
                    let [a, b] = &mut lengths[to as usize];
                    (*a, *b) = (least(*a, from_start + length), least(*b, from_goal + length));
                    waiting[to as usize / 64] |= 1 << (to % 64);
                }
            }
        }
        best
    }

    /// Tries each way into the core with each way out. The most promising goes first, and after
    /// that many others cannot win.
    #[inline(always)]
    fn cross(&self, ends: [Spot; 2], climb: &mut Climb, mut best: Length) -> Length {
        let Climb { lengths, reached, entries, summits, looked_at, .. } = climb;
        let core = self.upward.core;
        let in_core = &reached[reached.partition_point(|&node| (node as usize) < core)..];
        let mut counts = [0; 2];
        for side in 0..2 {
            let entries = &mut entries[side];
            entries.resize(entries.len().max(in_core.len()), AccessNode::default());
            for &node in in_core {
                let (length, spot) = (lengths[node as usize][side], self.spots[node as usize]);
                let promise = length + self.prices.of(ends[1 - side] - spot);
                let place = self.table.place(node as usize - core) as u32;
                entries[counts[side]] = AccessNode { node, place, length, promise };
                counts[side] += usize::from(promise < best);
            }
        }
        let [ways_in, ways_out] = entries;
        let (ways_in, mut ways_out) = (&mut ways_in[..counts[0]], &mut ways_out[..counts[1]]);
        let Some(first) = (0..ways_in.len()).min_by_key(|&way| ways_in[way].promise) else {
            return best;
        };
        ways_in.swap(0, first);
        for (tried, way_in) in ways_in.iter().enumerate() {
            if way_in.promise >= best {
                continue;
            }
            let row = self.table.row(way_in.node as usize - core);
            let mut rest = FAR;
            *looked_at += ways_out.len();
            for way_out in &*ways_out {
                rest = least(rest, Length::from(row[way_out.place as usize]) + way_out.length);
            }
            if rest < NARROW.into() && way_in.length + rest < best {
                best = way_in.length + rest;
                let is_exit =
                    |it: &&AccessNode| Length::from(row[it.place as usize]) + it.length == rest;
                let way_out = ways_out.iter().find(is_exit).unwrap_or(way_in);
                *summits = [way_in.node as usize, way_out.node as usize];
            }
            if tried == 0 {
                let mut kept = 0;
                for way in 0..ways_out.len() {
                    ways_out[kept] = ways_out[way];
                    kept += usize::from(ways_out[way].promise < best);
                }
                ways_out = &mut ways_out[..kept];
            }
        }
        best
    }
}

/// Whether only one side has reached a node, and would do better to come down to it from above. No
/// shortest route then climbs on from here.
#[inline(always)]
fn is_detour(node: usize, edges: &[Edge], lengths: &[[Length; 2]]) -> bool {
    let side = usize::from(lengths[node][0] == FAR);
    let is_better =
        |edge: &Edge| lengths[edge.to as usize][side] + edge.length < lengths[node][side];
    lengths[node][1 - side] == FAR && edges.iter().any(is_better)
}
