//! The shape of a walking maze's floor, wherever its goals may be.

use crate::{
    CellSet, Stopped,
    graph::{Distances, Graph, Node},
    memory::Memory,
    states::Cells,
    watch::Watch,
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
    pub(super) fn new(graph: &Graph<'_>, watch: &mut Watch<'_>) -> Result<Self, Stopped> {
        let mut flooded = Distances::unreached(graph.len(), &mut { Memory::UNLIMITED })?;
        let mut flood = |flooded: &mut Distances, origin| {
            flooded.spread(&[origin], |node| graph.neighbours(node), Memory::UNLIMITED, watch)
        };
        flood(&mut flooded, graph.start)?;
        let nodes = || 0..graph.len() as Node;
        let joined = || nodes().filter(|&node| flooded.get(node).is_some());
        let sides = |node| graph.sides(node).count();
        let is_dead_end = |&it: &Node| sides(it) == 1 && it != graph.start && !graph.is_goal(it);
        let dead_ends = graph.cell_set(joined().filter(is_dead_end));
        // A tree has one passage fewer than it has cells, and each further passage closes a loop.
        let loops = joined().map(sides).sum::<usize>() / 2 + 1 - joined().count();

        let (grid, cells) = (graph.maze.grid(), Cells(graph.maze));
        let is_apart = |&cell: &_| grid.is_open(cell) && flooded.get(cells.index(cell)).is_none();
        let sealed = CellSet::of(grid, grid.positions().filter(is_apart));
        let mut sealed_areas = 0;
        for node in sealed.iter().map(|cell| cells.index(cell)) {
            if flooded.get(node).is_none() {
                flood(&mut flooded, node)?;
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
