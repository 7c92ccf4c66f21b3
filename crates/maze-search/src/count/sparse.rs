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
//! each junction leads from one table to the next (`step.rs`). Along a narrow strip the numbers grow
//! far longer than the table, and are then left as a product of matrices (`chain.rs`).

mod chain;
mod network;
mod order;
mod step;
mod table;

use std::mem;

use num_bigint::BigUint;

pub(super) use self::chain::Policy;
use self::{
    chain::Chain,
    network::Network,
    order::Order,
    step::{Frontier, Step, WHOLE},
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
        self.count_with(Policy::USUAL, watch)
    }

    pub(super) fn count_with(
        self,
        policy: Policy,
        watch: &mut Watch<'_>,
    ) -> Result<BigUint, Stopped> {
        let Self { network, order, mut memory } = self;
        // A frontier of more links than a state can hold has billions of states.
        let order = order.ok_or(Stopped::TooWide)?.junctions;
        let has_exit = |&junction: &u32| network.junctions[junction as usize].exit.is_some();
        let last_exit = order.iter().rposition(has_exit).unwrap_or(0);
        let mut tables = [Table::with_blank_state(), Table::with_blank_state()];
        let (mut frontier, mut chain) = (Frontier::default(), Chain::new(policy));
        for (first, stretch) in (0..).step_by(policy.stretch).zip(order.chunks(policy.stretch)) {
            let step = |(done, &junction)| frontier.advance(&network, junction, done < last_exit);
            let steps: Vec<_> = (first..).zip(stretch).map(step).collect();
            let bits_gained = steps.iter().map(|step| step.bits_gained).sum();
            chain.begin_stretch(&mut tables[0], bits_gained, &mut memory, watch)?;
            for (done, step) in (first..).zip(&steps) {
                watch.part = Some((done as u64, order.len() as u64));
                take(step, &mut tables, &mut memory, watch)?;
            }
            chain.end_stretch(&tables[0], memory, watch)?;
        }
        let [mut states, _] = tables;
        chain.multiply_into(&mut states, &mut memory, watch)?;
        watch.part = None;
        let whole = states.iter().find(|&(state, _)| state == WHOLE);
        Ok(whole.map_or(BigUint::ZERO, |(_, ways)| tally::to_number(ways)))
    }
}

/// Takes one junction, from the states of the first table to those of the second, and swaps them.
fn take(
    step: &Step,
    [states, next_states]: &mut [Table; 2],
    memory: &mut Memory,
    watch: &mut Watch<'_>,
) -> Result<(), Stopped> {
    next_states.reset(states, step.bits_gained, memory)?;
    for (state, ways) in states.iter() {
        for (next, weight) in step.outcomes(state) {
            next_states.add(next, ways, weight, memory)?;
        }
        watch.tick(ways.len())?;
    }
    mem::swap(states, next_states);
    Ok(())
}
