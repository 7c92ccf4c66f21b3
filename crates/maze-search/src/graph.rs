//! The moves of a maze's space, worked out once, for computations that look at each of them many
//! times or follow them backward.
//!
//! A *node* is a state in which the player rests. In a plain walking maze it is the number of a
//! cell, and one byte holds its moves. Elsewhere only the states that can be reached are numbered,
//! and their moves are listed.

mod distance;
mod listing;
mod milestones;
mod useful;
mod ways;

use std::iter;

use maze_core::{Cost, Direction, Grid, Maze, Position, Route};

use self::listing::Listing;
pub(crate) use self::{
    distance::Distances,
    ways::{Places, Ways},
};
use crate::{CellSet, Stopped, memory::Memory, states::Cells, watch::Watch};

pub(crate) type Node = u32;

/// The flag of a goal. The four bits below it are the directions that are open.
const GOAL: u8 = 1 << 4;

#[derive(Debug)]
pub(crate) struct Graph<'m> {
    pub(crate) maze: &'m Maze,
    pub(crate) start: Node,
    /// In a listing, only those that can be reached.
    pub(crate) goals: Vec<Node>,
    links: Links,
}

#[derive(Debug)]
enum Links {
    Steps {
        flags: Vec<u8>,
        /// What a step in each direction adds to a node, with wrapping.
        offsets: [u32; 4],
    },
    Listed(Listing),
}

impl<'m> Graph<'m> {
    pub(crate) fn new(
        maze: &'m Maze,
        memory: &mut Memory,
        watch: &mut Watch<'_>,
    ) -> Result<Self, Stopped> {
        if !maze.is_plain() || maze.slides() {
            let listing = Listing::explore(maze, memory, watch)?;
            let goals = (0..).zip(&listing.has_won).filter(|it| *it.1).map(|it| it.0).collect();
            return Ok(Self { maze, start: 0, goals, links: Links::Listed(listing) });
        }
        let cells = Cells(maze);
        let grid = maze.grid();
        let mut flags = memory.table(cells.len())?;
        for (y, row) in flags.chunks_mut(grid.width()).enumerate() {
            find_open_sides(grid, y, row);
            watch.tick(row.len())?;
        }
        let goals: Vec<_> = maze.goals().iter().map(|&goal| cells.index(goal)).collect();
        goals.iter().for_each(|&goal| flags[goal as usize] |= GOAL);
        let width = grid.width() as u32;
        let links = Links::Steps { flags, offsets: [width.wrapping_neg(), width, u32::MAX, 1] };
        Ok(Self { maze, start: cells.index(maze.start()), goals, links })
    }

    /// The length of a table with an entry for each node.
    pub(crate) fn len(&self) -> usize {
        match &self.links {
            Links::Steps { flags, .. } => flags.len(),
            Links::Listed(listing) => listing.cells.len(),
        }
    }

    /// Whether every move is one step, which can be taken back.
    pub(crate) fn is_walk(&self) -> bool {
        matches!(self.links, Links::Steps { .. })
    }

    #[inline]
    pub(crate) fn is_goal(&self, node: Node) -> bool {
        match &self.links {
            Links::Steps { flags, .. } => flags[node as usize] & GOAL != 0,
            Links::Listed(listing) => listing.has_won[node as usize],
        }
    }

    #[inline]
    pub(crate) fn position(&self, node: Node) -> Position {
        Cells(self.maze).cell(match &self.links {
            Links::Steps { .. } => node,
            Links::Listed(listing) => listing.cells[node as usize],
        })
    }

    /// The directions of the legal moves. A goal has none.
    #[inline]
    pub(crate) fn ways(&self, node: Node) -> Ways {
        if self.is_goal(node) { Ways::default() } else { self.sides(node) }
    }

    /// Where a legal move ends.
    #[inline]
    pub(crate) fn after(&self, node: Node, way: Direction) -> Node {
        match &self.links {
            Links::Steps { offsets, .. } => node.wrapping_add(offsets[way as usize]),
            Links::Listed(listing) => listing.target(node, way),
        }
    }

    /// What a legal move costs.
    #[inline]
    pub(crate) fn cost(&self, node: Node, way: Direction) -> Cost {
        let listed = match &self.links {
            Links::Steps { .. } => None,
            Links::Listed(listing) => listing.cost(node, way),
        };
        listed.unwrap_or(Cost::from(1))
    }

    /// Where each legal move ends, in the order up, down, left, right.
    #[inline]
    pub(crate) fn successors(&self, node: Node) -> impl Iterator<Item = Node> {
        self.ways(node).map(move |way| self.after(node, way))
    }

    /// When walking, the sides of a cell that are open, even if it is a goal.
    #[inline]
    pub(crate) fn sides(&self, node: Node) -> Ways {
        match &self.links {
            Links::Steps { flags, .. } => Ways(flags[node as usize] & !GOAL),
            Links::Listed(listing) => listing.ways[node as usize],
        }
    }

    /// The cells on those sides.
    #[inline]
    pub(crate) fn neighbours(&self, node: Node) -> impl Iterator<Item = Node> {
        self.sides(node).map(move |way| self.after(node, way))
    }

    /// The nodes from which one move ends on this one.
    #[inline]
    pub(crate) fn predecessors(&self, node: Node) -> impl Iterator<Item = Node> {
        let (mut sides, mut listed) = match &self.links {
            Links::Steps { .. } => (self.sides(node), [].iter()),
            Links::Listed(listing) => (Ways(0), listing.sources_of(node).iter()),
        };
        iter::from_fn(move || {
            for way in &mut sides {
                let from = self.after(node, way);
                if !self.is_goal(from) {
                    return Some(from);
                }
            }
            listed.next().copied()
        })
    }

    pub(crate) fn cell_set(&self, nodes: impl Iterator<Item = Node>) -> CellSet {
        CellSet::of(self.maze.grid(), nodes.map(|node| self.position(node)))
    }

    /// The route that rests on these nodes, the start included, and moves these ways between them.
    pub(crate) fn route(&self, rests: &[Node], ways: Vec<Direction>) -> Route {
        if !self.maze.is_plain() {
            return self.maze.replay(ways).expect("a graph has only legal moves");
        }
        let cell = |place: usize| self.position(rests[place]);
        let length = |place| cell(place).manhattan_distance(cell(place + 1)) as u32;
        let lengths =
            if self.is_walk() { Vec::new() } else { (0..ways.len()).map(length).collect() };
        Route::vouched(cell(0), ways, lengths, cell(rests.len() - 1))
    }
}

/// What [`Grid::neighbour`] says of each cell of a row. A side is open if the block on that side
/// is, be that the next cell or a gap in a thin wall.
fn find_open_sides(grid: &Grid, y: usize, row: &mut [u8]) {
    let (blocks, first) = (grid.blocks(), grid.block_of(Position::new(0, y)));
    let (first, stride) = (blocks.index(first.x(), first.y()), blocks.stride());
    let between_cells = 1 + usize::from(grid.has_thin_walls());
    // A gap in the outer wall leads to no cell.
    let inside = u8::from(y > 0) | u8::from(y + 1 < grid.height()) << 1 | 0b1100;
    for (x, sides) in row.iter_mut().enumerate() {
        let at = first + x * between_cells;
        let around = [at - stride, at + stride, at - 1, at + 1];
        let open = (0..4).fold(0, |open, way| open | u8::from(blocks.bit(around[way])) << way);
        *sides = (open & inside) * u8::from(blocks.bit(at));
    }
    row[0] &= !(1 << Direction::Left as u8);
    row[row.len() - 1] &= !(1 << Direction::Right as u8);
}
