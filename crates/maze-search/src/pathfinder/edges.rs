//! The edges between all corners, at the narrowest prices that are exact for them.

use super::{
    bends::DirectionMask, contraction::Edge, corners::Corners, prices::Prices, spot::Spot,
};
use crate::{Stopped, simd::vectorised, watch::Watch};

/// The edges of each corner. Their lengths count steps in four directions, until they are priced.
pub(super) fn join(
    corners: &Corners,
    spots: &[Spot],
    watch: &mut Watch<'_>,
) -> Result<Vec<Vec<Edge>>, Stopped> {
    let (mut pairs, mut degrees, mut buffer) = (Vec::new(), vec![0; spots.len()], Vec::new());
    vectorised!({
        for (one, &corner) in spots.iter().enumerate() {
            let neighbours = corners.after(corner, &mut buffer);
            degrees[one] += neighbours.len();
            for &neighbour in neighbours {
                let other = corners.number(neighbour);
                degrees[other] += 1;
                pairs.push([one as u32, other as u32]);
            }
            watch.tick(4 + neighbours.len())?;
        }
        Ok(())
    })?;
    let mut edges = Vec::from_iter(degrees.iter().map(|degree| Vec::with_capacity(degree + 2)));
    for [one, other] in pairs {
        let way = spots[one as usize] - spots[other as usize];
        let length = (way.x.unsigned_abs() + way.y.unsigned_abs()).into();
        let (via, [back, forth]) = (Edge::DIRECT, [way, way.times(-1)].map(DirectionMask::of));
        edges[one as usize].push(Edge { to: other, via, length, directions: [forth, back] });
        edges[other as usize].push(Edge { to: one, via, length, directions: [back, forth] });
    }
    Ok(edges)
}

/// A number of steps that no shortest route between two corners exceeds: a tree is grown from any
/// corner, and the way through its root is no shorter.
pub(super) fn most_steps(edges: &[Vec<Edge>]) -> u64 {
    let (mut depths, mut queue) = (vec![u64::MAX; edges.len()], Vec::with_capacity(edges.len()));
    let mut done = 0;
    for root in 0..edges.len() {
        if depths[root] == u64::MAX {
            depths[root] = 0;
            queue.push(root as u32);
        }
        while let Some(&node) = queue.get(done) {
            done += 1;
            for edge in &edges[node as usize] {
                if depths[edge.to as usize] == u64::MAX {
                    depths[edge.to as usize] = depths[node as usize] + edge.length;
                    queue.push(edge.to);
                }
            }
        }
    }
    2 * depths.into_iter().max().unwrap_or(0)
}

pub(super) fn price(edges: &mut [Vec<Edge>], spots: &[Spot], prices: Prices) {
    for (edges, &from) in edges.iter_mut().zip(spots) {
        edges.iter_mut().for_each(|edge| edge.length = prices.of(spots[edge.to as usize] - from));
    }
}
