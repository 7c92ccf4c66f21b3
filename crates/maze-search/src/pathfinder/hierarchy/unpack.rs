//! From a finished climb to the corners of its route: down each side, across the core, and then
//! each shortcut opened into the two edges that it stands for.

use super::{Climb, Hierarchy};
use crate::pathfinder::{contraction::Edge, prices::Length, spot::Spot};

impl Hierarchy {
    /// The corners of the route that the last search found, between its ends.
    pub(in crate::pathfinder) fn waypoints(
        &self,
        [start, goal]: [Spot; 2],
        climb: &Climb,
    ) -> Vec<Spot> {
        let mut nodes = self.descent(climb, 0);
        nodes.reverse();
        let ([mut here, exit], core) = (climb.summits, self.upward.core);
        while here != exit {
            let to_exit = self.table.row(exit - core);
            let rest = |node: usize| Length::from(to_exit[self.table.place(node - core)]);
            let leads_on = |edge: &&Edge| edge.length + rest(edge.to as usize) == rest(here);
            let edge = self.upward.from(here).iter().find(leads_on);
            here = edge.expect("the table is made of these edges").to as usize;
            nodes.push(here);
        }
        nodes.extend(&self.descent(climb, 1)[1..]);

        let mut here = nodes[0];
        let mut waypoints = vec![start, self.spots[here]];
        let mut ahead = Vec::from_iter(nodes.into_iter().skip(1).rev());
        while let Some(&next) = ahead.last() {
            match self.upward.between(here, next).filter(|edge| edge.via != Edge::DIRECT) {
                Some(shortcut) => ahead.push(shortcut.via as usize),
                None => {
                    waypoints.push(self.spots[next]);
                    here = next;
                    ahead.pop();
                }
            }
        }
        waypoints.push(goal);
        waypoints
    }

    /// The nodes of one side, from its summit down. Each node's parent is a lower one whose length
    /// explains its own, so one pass backward finds them all.
    fn descent(&self, climb: &Climb, side: usize) -> Vec<usize> {
        let length = |node: usize| climb.lengths[node][side];
        let mut here = climb.summits[side];
        let mut nodes = vec![here];
        for lower in climb.reached.iter().rev().map(|&node| node as usize) {
            let explains = |edge: &Edge| length(lower) + edge.length == length(here);
            if lower < here.min(self.upward.core)
                && length(lower) < length(here)
                && self.upward.between(lower, here).is_some_and(explains)
            {
                nodes.push(lower);
                here = lower;
            }
        }
        nodes
    }
}
