//! The states that can be reached, with the moves from each and to each.

use maze_core::Maze;

use super::{GOAL, Node, Ways, milestones::Milestones};
use crate::{
    Observer, Stopped, maze_space::Cells, memory::Memory, numbering::Numbering, observer::Watch,
};

#[derive(Debug, Default)]
pub(super) struct Listing {
    /// Each node's cell.
    pub(super) cells: Vec<u32>,
    /// Where each node's legal moves end, by direction.
    pub(super) targets: Vec<[Node; 4]>,
    /// The nodes from which moves come, sorted by the node on which they end.
    sources: Vec<Node>,
    /// Where each node's part of `sources` begins, and lastly where `sources` ends.
    first_source: Vec<usize>,
}

impl Listing {
    /// Numbers the states in which the player can rest, in the order in which BFS finds them.
    /// Returns their flags and the goals too.
    pub(super) fn explore(
        maze: &Maze,
        memory: &mut Memory,
        watch: &mut Watch<'_, impl Observer + ?Sized>,
    ) -> Result<(Self, Vec<u8>, Vec<Node>), Stopped> {
        let (cells, mut milestones) = (Cells(maze), Milestones::default());
        let (mut listing, mut flags, mut goals) = (Self::default(), Vec::new(), Vec::new());
        // Each cell's node plus one, so that the table costs nothing until it is touched.
        let mut numbers: Vec<Node> = memory.table(cells.len())?;
        numbers[cells.index(maze.start()) as usize] = 1;
        memory.push(&mut listing.cells, cells.index(maze.start()))?;
        while let Some(&cell) = listing.cells.get(flags.len()) {
            let (from, mut targets, mut flag) = (cells.node(cell), [0; 4], 0);
            for &way in maze.directions() {
                let Some(end) = milestones.after(from, way) else { continue };
                let number = &mut numbers[cells.index(end) as usize];
                if *number == 0 {
                    memory.push(&mut listing.cells, cells.index(end))?;
                    *number = listing.cells.len() as Node;
                }
                targets[way as usize] = *number - 1;
                flag |= 1 << way as u8;
            }
            if from.is_goal() {
                goals.push(flags.len() as Node);
                flag = GOAL;
            }
            memory.push(&mut flags, flag)?;
            memory.push(&mut listing.targets, targets)?;
            memory.without(milestones.bytes())?;
            watch.tick(8)?;
        }
        drop(milestones);
        memory.release(numbers);
        listing.list_sources(&flags, memory)?;
        Ok((listing, flags, goals))
    }

    #[inline]
    pub(super) fn sources_of(&self, node: Node) -> &[Node] {
        &self.sources[self.first_source[node as usize]..self.first_source[node as usize + 1]]
    }

    /// A counting sort of the moves by their targets.
    fn list_sources(&mut self, flags: &[u8], memory: &mut Memory) -> Result<(), Stopped> {
        let moves = || {
            (0..).zip(flags.iter().zip(&self.targets)).flat_map(|(from, (&flags, targets))| {
                Ways(flags & !GOAL).map(move |way| (from, targets[way as usize] as usize))
            })
        };
        let mut ends: Vec<usize> = memory.table(flags.len() + 1)?;
        moves().for_each(|(_, to)| ends[to] += 1);
        (1..ends.len()).for_each(|node| ends[node] += ends[node - 1]);
        let mut sources = memory.table(ends[flags.len()])?;
        for (from, to) in moves() {
            ends[to] -= 1;
            sources[ends[to]] = from;
        }
        (self.sources, self.first_source) = (sources, ends);
        Ok(())
    }
}
