//! Counting the routes across a block that is wide but nearly a tree.
//!
//! The block is first shrunk to its junctions. These are then taken one at a time, and the
//! *frontier* is the set of links from those that are taken to those that are not. What the taken
//! part holds of a route is a few pieces, and all that matters later is which links they end on:
//!
//! ```text
//!   S ───────────┼──  a     a leads to an end of the route,
//!       ┌────────┼──  b     b and d are the two ends of one piece,
//!       │        ┼    c     and c is not used
//!       └────────┼──  d
//! ```
//!
//! That is a *state*. A hash table holds the number of ways to come to each (`table.rs`), and
//! each junction leads from one table to the next (`step.rs`).

mod network;
mod order;
mod step;
mod table;

use std::mem;

use num_bigint::BigUint;

use self::{
    network::Network,
    order::Order,
    step::{Frontier, WHOLE},
    table::Table,
};
use super::blocks::Block;
use crate::{Stopped, memory::Memory, tally, watch::Watch};

pub(super) struct Plan {
    network: Network,
    /// Absent if every order that was tried has too wide a frontier.
    order: Option<Order>,
    memory: Memory,
}

impl Plan {
    pub(super) fn new(
        block: &Block,
        mut memory: Memory,
        watch: &mut Watch<'_>,
    ) -> Result<Self, Stopped> {
        let network = Network::new(block, &mut memory, watch)?;
        let memory = memory.without(network.junctions.len() * order::BYTES_A_JUNCTION)?;
        let order = order::by_sweeping(&network);
        Ok(Self { network, order, memory })
    }

    /// A rough guess at the time that the count takes.
    pub(super) fn nanoseconds(&self) -> f64 {
        self.order.as_ref().map_or(f64::INFINITY, |order| order.nanoseconds)
    }

    pub(super) fn memory_left(&self) -> Memory {
        self.memory
    }

    /// Looks ever harder for a better order, while that is cheap beside this plan and its rival.
    pub(super) fn improve(
        &mut self,
        rival_nanoseconds: f64,
        watch: &mut Watch<'_>,
    ) -> Result<(), Stopped> {
        for breadth in [4, 32, 256, 2048] {
            let (nanoseconds, bytes) = order::cost_of_search(&self.network, breadth);
            let worth = (self.nanoseconds().min(rival_nanoseconds) / 8.0).min(5e9);
            if nanoseconds > worth {
                break;
            }
            match self.memory.without(bytes) {
                Err(limit) if self.order.is_none() => return Err(limit),
                Err(_) => break,
                Ok(_) => {}
            }
            let found = order::by_beam_search(&self.network, breadth, watch)?;
            if let Some(found) = found.filter(|it| it.nanoseconds < self.nanoseconds()) {
                self.order = Some(found);
            }
        }
        Ok(())
    }

    pub(super) fn count(self, watch: &mut Watch<'_>) -> Result<BigUint, Stopped> {
        let Self { network, order, mut memory } = self;
        // A frontier of more links than a state can hold has billions of states.
        let order = order.ok_or(Stopped::TooWide)?.junctions;
        let has_exit = |&junction: &u32| network.junctions[junction as usize].exit.is_some();
        let last_exit = order.iter().rposition(has_exit).unwrap_or(0);
        let (mut states, mut next_states) = (Table::with_blank_state(), Table::with_blank_state());
        let mut frontier = Frontier::default();
        for (done, &junction) in order.iter().enumerate() {
            watch.part = Some((done as u64, order.len() as u64));
            let step = frontier.advance(&network, junction, done < last_exit);
            next_states.reset(&states, step.bits_gained, &mut memory)?;
            for (state, ways) in states.iter() {
                for (next, weight) in step.outcomes(state) {
                    next_states.add(next, ways, weight, &mut memory)?;
                }
                watch.tick(ways.len())?;
            }
            mem::swap(&mut states, &mut next_states);
        }
        watch.part = None;
        let whole = states.iter().find(|&(state, _)| state == WHOLE);
        Ok(whole.map_or(BigUint::ZERO, |(_, ways)| tally::to_number(ways)))
    }
}
