//! Cutting away what no route can use.
//!
//! A walker who enters a part of the maze that hangs on a single cell can only leave over that cell
//! again. Unless the part holds a goal, no route goes there, be it a dead end or a ballroom:
//!
//! ```text
//!   S . . . . . F
//!   # # x # # x #      x: of no use
//!   x x x x # x #
//!   x x x x # # #
//! ```
//!
//! One depth-first search finds all such parts, as Hopcroft and Tarjan find cut vertices: a subtree
//! is cut away if nothing in it touches a goal, or a cell older than the one that it hangs on.

use super::{Graph, Node, Ways};
use crate::{Stopped, memory::Memory, watch::Watch};

/// A cell on the stack of the depth-first search.
struct Visit {
    node: Node,
    /// The lowest number that its subtree touches. Every goal has the number 0.
    lowest: u32,
    untried: Ways,
}

impl Graph<'_> {
    /// For each node but the goals: can a route rest on it? In a plain walk the answer is exact.
    /// Elsewhere it is yes wherever a goal is still in reach.
    pub(crate) fn useful_nodes(
        &self,
        memory: &mut Memory,
        watch: &mut Watch<'_>,
    ) -> Result<Vec<bool>, Stopped> {
        let mut useful = memory.table(self.len())?;
        if self.is_walk() {
            self.cells_on_routes(*memory, watch)?.iter().for_each(|&it| useful[it as usize] = true);
        } else {
            let to_goal = self.distances_to_goal(&mut { *memory }, watch)?;
            (0..).zip(&mut useful).for_each(|(node, it)| *it = to_goal.get(node).is_some());
        }
        Ok(useful)
    }

    fn cells_on_routes(
        &self,
        mut memory: Memory,
        watch: &mut Watch<'_>,
    ) -> Result<Vec<Node>, Stopped> {
        let visit = |node, lowest| Visit { node, lowest, untried: self.ways(node) };
        // A cell's number is its place in `kept`, from 1.
        let mut numbers: Vec<u32> = memory.table(self.len())?;
        numbers[self.start as usize] = 1;
        let (mut kept, mut stack) = (vec![self.start], vec![visit(self.start, 1)]);
        while let Some(top) = stack.last_mut() {
            match top.untried.next().map(|way| self.after(top.node, way)) {
                Some(next) if self.is_goal(next) => top.lowest = 0,
                Some(next) if numbers[next as usize] != 0 => {
                    top.lowest = top.lowest.min(numbers[next as usize]);
                }
                Some(next) => {
                    memory.push(&mut kept, next)?;
                    numbers[next as usize] = kept.len() as u32;
                    memory.push(&mut stack, visit(next, kept.len() as u32))?;
                    watch.tick(1)?;
                }
                None => {
                    let (node, lowest) = (top.node, top.lowest);
                    stack.pop();
                    match stack.last_mut() {
                        Some(parent) if lowest < numbers[parent.node as usize] => {
                            parent.lowest = parent.lowest.min(lowest);
                        }
                        None if lowest == 0 => {}
                        _ => kept.truncate(numbers[node as usize] as usize - 1),
                    }
                }
            }
        }
        Ok(kept)
    }
}
