//! The shape of a walking maze's floor, wherever its goals may be.

use std::collections::VecDeque;

use crate::{
    CellSet, Observer, Stopped,
    graph::{Graph, Node},
    observer::Watch,
};

/// The shape of a walking maze. Dead ends and loops are those of the floor that is joined to the
/// start, be it only over a goal.
///
/// ```
/// let maze = "S..#.\n\
///             .#.##\n\
///             ..F..".parse()?;
/// let report = maze_search::analyze(&maze);
/// let floor = report.floor().expect("it is a walking maze");
/// assert_eq!((floor.dead_ends().len(), floor.loops(), floor.sealed_areas()), (1, 1, 1));
/// # Ok::<(), maze_core::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Floor {
    dead_ends: CellSet,
    loops: usize,
    sealed: CellSet,
    sealed_areas: usize,
}

impl Floor {
    pub(super) fn new(
        graph: &Graph<'_>,
        watch: &mut Watch<'_, impl Observer + ?Sized>,
    ) -> Result<Self, Stopped> {
        let mut flooded = vec![false; graph.len()];
        flood(graph, graph.start, &mut flooded, watch)?;
        let nodes = || 0..graph.len() as Node;
        let joined = || nodes().filter(|&node| flooded[node as usize]);
        let sides = |node| graph.sides(node).count();
        let is_dead_end = |&it: &Node| sides(it) == 1 && it != graph.start && !graph.is_goal(it);
        let dead_ends = graph.cell_set(joined().filter(is_dead_end));
        // A tree has one passage fewer than it has cells, and each further passage closes a loop.
        let loops = joined().map(sides).sum::<usize>() / 2 + 1 - joined().count();

        let grid = graph.space.maze.grid();
        let cells = grid.positions().zip(&flooded);
        let apart = cells.filter(|&(cell, &is_joined)| !is_joined && grid.is_open(cell));
        let sealed = CellSet::of(grid, apart.map(|(cell, _)| cell));
        let mut sealed_areas = 0;
        for node in sealed.iter().map(|cell| graph.space.index(cell)) {
            if !flooded[node] {
                flood(graph, node as Node, &mut flooded, watch)?;
                sealed_areas += 1;
            }
        }
        Ok(Self { dead_ends, loops, sealed, sealed_areas })
    }

    /// The cells with a single open neighbour, other than the start and the goals.
    pub fn dead_ends(&self) -> &CellSet {
        &self.dead_ends
    }

    /// How many passages would have to be walled up to leave no way in a circle. A perfect maze
    /// has 0, and every open square of four cells counts.
    pub fn loops(&self) -> usize {
        self.loops
    }

    /// The open cells that walls cut off from the start.
    pub fn sealed(&self) -> &CellSet {
        &self.sealed
    }

    /// Into how many separate areas those cells fall.
    pub fn sealed_areas(&self) -> usize {
        self.sealed_areas
    }
}

fn flood(
    graph: &Graph<'_>,
    origin: Node,
    flooded: &mut [bool],
    watch: &mut Watch<'_, impl Observer + ?Sized>,
) -> Result<(), Stopped> {
    flooded[origin as usize] = true;
    let mut pending = VecDeque::from([origin]);
    while let Some(node) = pending.pop_front() {
        for next in graph.neighbours(node) {
            if !flooded[next as usize] {
                flooded[next as usize] = true;
                pending.push_back(next);
            }
        }
        watch.tick(1)?;
    }
    Ok(())
}
