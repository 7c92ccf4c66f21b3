//! The shortest routes where every move costs the same. Their number is Pascal's triangle, laid
//! over the maze.
//!
//! The ways from a cell to the goal are the sum of the ways from the cells one move nearer to it:
//!
//! ```text
//!   S=6  3  1
//!     3  2  1
//!     1  1  F=1
//! ```
//!
//! The sums go backward from the nearest goals, so they touch only cells that lie on a shortest
//! route, and only two levels of numbers are held at a time.

use std::mem;

use num_bigint::BigUint;

use crate::{
    Stopped,
    graph::{Distances, Graph, Node, Ways},
    memory::Memory,
    tally::{self, Tally},
    watch::Watch,
};

pub(super) fn count(
    graph: &Graph<'_>,
    from_start: &Distances,
    mut memory: Memory,
    watch: &mut Watch<'_>,
) -> Result<BigUint, Stopped> {
    let mut level: Vec<Node> = from_start.nearest(graph.goals.iter().copied()).collect();
    let Some(moves) = level.first().and_then(|&goal| from_start.get(goal)) else {
        return Ok(BigUint::ZERO);
    };
    let (mut ways, mut next_ways) = (Tally::ones(level.len()), Tally::ones(0));
    let mut next_level = Vec::new();
    // Each node's place in its level, from 1.
    let mut places: Vec<u32> = memory.table(graph.len())?;
    for done in 0..moves {
        watch.part = Some((done.into(), moves.into()));
        next_ways.reset(ways.bits_of_sum());
        for (index, node) in level.drain(..).enumerate() {
            for from in graph.predecessors(node).filter(|&it| from_start.is_one_less(it, node)) {
                let place = &mut places[from as usize];
                if *place == 0 {
                    memory.push(&mut next_level, from)?;
                    next_ways.push_zero(&mut memory)?;
                    *place = next_level.len() as u32;
                }
                next_ways.add(*place as usize - 1, ways.get(index), &[1]);
            }
            watch.tick(ways.get(index).len())?;
        }
        mem::swap(&mut level, &mut next_level);
        mem::swap(&mut ways, &mut next_ways);
    }
    watch.part = None;
    Ok(tally::to_number(ways.get(0)))
}

/// For each node, the moves that shortest routes make from it.
pub(super) fn ways(
    graph: &Graph<'_>,
    from_start: &Distances,
    mut memory: Memory,
    watch: &mut Watch<'_>,
) -> Result<Vec<Ways>, Stopped> {
    let mut ways: Vec<Ways> = memory.table(graph.len())?;
    let mut waiting: Vec<Node> = from_start.nearest(graph.goals.iter().copied()).collect();
    while let Some(node) = waiting.pop() {
        for from in graph.predecessors(node).filter(|&it| from_start.is_one_less(it, node)) {
            let known = &mut ways[from as usize];
            if known.is_empty() {
                memory.push(&mut waiting, from)?;
            }
            known.extend(graph.ways(from).filter(|&way| graph.after(from, way) == node));
        }
        watch.tick(1)?;
    }
    Ok(ways)
}
