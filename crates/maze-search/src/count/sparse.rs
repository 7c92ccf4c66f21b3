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
//! That is a *state*. A hash table holds the number of ways to come to each.

mod network;
mod order;
mod table;

use std::mem;

use num_bigint::BigUint;

use self::{
    network::{Link, Network},
    order::Order,
    table::Table,
};
use super::blocks::Block;
use crate::{Observer, Stopped, memory::Memory, observer::Watch, tally};

/// A state has five bits for each link of the frontier, in a *slot*.
const MOST_SLOTS: usize = 25;
const SLOT_BITS: u32 = 5;
/// A slot holds 0 if its link is not used, `END` if its piece leads to an end of the route, and
/// otherwise the [`code`] of the slot at the other end of its piece.
const END: u8 = 1;
/// The bit of a state that says that the route has taken an exit.
const HAS_EXIT: u128 = 1 << 127;

const fn code(slot: usize) -> u8 {
    slot as u8 + 2
}

const fn shift(code: u8) -> u32 {
    (code as u32 - 2) * SLOT_BITS
}

const fn mask(code: u8) -> u128 {
    ((1 << SLOT_BITS) - 1) << shift(code)
}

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
        watch: &mut Watch<'_, impl Observer + ?Sized>,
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
        watch: &mut Watch<'_, impl Observer + ?Sized>,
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

    pub(super) fn count(
        self,
        watch: &mut Watch<'_, impl Observer + ?Sized>,
    ) -> Result<BigUint, Stopped> {
        let Self { network, order, mut memory } = self;
        // A frontier of more links than a state can hold has billions of states.
        let order = order.ok_or(Stopped::TooWide)?.junctions;
        let has_exit = |&junction: &u32| network.junctions[junction as usize].exit.is_some();
        let last_exit = order.iter().rposition(has_exit).unwrap_or(0);
        let (mut states, mut next_states) = (Table::with_blank_state(), Table::with_blank_state());
        let (mut frontier, mut total) = (Frontier::default(), BigUint::ZERO);
        for (done, &junction) in order.iter().enumerate() {
            watch.part = Some((done as u64, order.len() as u64));
            let step = frontier.advance(&network, junction);
            next_states.reset(&states, step.bits_gained, &mut memory)?;
            for (state, ways) in states.iter() {
                for (outcome, weight) in step.outcomes(state) {
                    match outcome {
                        Outcome::Whole => {
                            total += tally::to_number(ways) * tally::to_number(weight)
                        }
                        Outcome::Pieces(next) if done >= last_exit && next & HAS_EXIT == 0 => {}
                        Outcome::Pieces(next) => {
                            next_states.add(next, ways, weight, &mut memory)?
                        }
                    }
                }
                watch.tick(ways.len())?;
            }
            mem::swap(&mut states, &mut next_states);
        }
        watch.part = None;
        Ok(total)
    }
}

/// The link in each slot, as its taken and its untaken junction.
#[derive(Default)]
struct Frontier([Option<(u32, u32)>; MOST_SLOTS]);

impl Frontier {
    /// Takes a junction: its links on the frontier leave it, and its others join it.
    fn advance(&mut self, network: &Network, index: u32) -> Step {
        let junction = &network.junctions[index as usize];
        let mut links: Vec<Link> = junction.links().collect();
        let mut arriving = Vec::new();
        for (slot, content) in self.0.iter_mut().enumerate() {
            if let Some((from, _)) = content.take_if(|&mut (_, to)| to == index) {
                links.retain(|link| link.to != from);
                arriving.push(code(slot));
            }
        }
        let free_slots = self.0.iter_mut().enumerate().filter(|(_, content)| content.is_none());
        let mut leaving = Vec::new();
        for (link, (slot, content)) in links.into_iter().zip(free_slots) {
            *content = Some((index, link.to));
            leaving.push((code(slot), network.weight(link.weight)));
        }
        leaving.extend(junction.exit.map(|weight| (END, network.weight(weight))));
        Step::new(arriving, &leaving, index == Network::ENTRANCE)
    }
}

/// What taking one junction does to a state.
struct Step {
    /// The codes of the slots whose links end at the junction.
    arriving: Vec<u8>,
    /// Whether the route begins at the junction, which is then as if a piece arrived.
    is_entrance: bool,
    /// A route touches a junction twice or not at all. So for 0, 1 and 2 pieces that arrive, these
    /// are the ways to make up the number.
    completions: [Vec<Completion>; 3],
    /// No count grows by more bits than this.
    bits_gained: usize,
}

struct Completion {
    /// The codes of the links that are begun, or `END` for the exit.
    leaving: Vec<u8>,
    weight: Vec<u64>,
}

enum Outcome {
    Pieces(u128),
    /// The two ends have met and no other piece is left: these are routes.
    Whole,
}

impl Step {
    fn new(arriving: Vec<u8>, leaving: &[(u8, &BigUint)], is_entrance: bool) -> Self {
        let completion = |chosen: &[(u8, &BigUint)]| Completion {
            leaving: chosen.iter().map(|&(code, _)| code).collect(),
            weight: chosen.iter().map(|&(_, weight)| weight).product::<BigUint>().to_u64_digits(),
        };
        let pairs = (0..leaving.len()).flat_map(|b| (0..b).map(move |a| [leaving[a], leaving[b]]));
        let completions = [
            pairs.map(|pair| completion(&pair)).chain([completion(&[])]).collect(),
            leaving.chunks(1).map(completion).collect(),
            vec![completion(&[])],
        ];
        let bits_gained = leaving.iter().map(|(_, weight)| weight.bits() as usize).sum();
        Self { arriving, is_entrance, completions, bits_gained }
    }

    #[inline]
    fn outcomes(&self, state: u128) -> impl Iterator<Item = (Outcome, &[u64])> {
        // The far ends of the pieces that arrive.
        let (mut ends, mut count, mut rest) = ([END; 5], usize::from(self.is_entrance), state);
        for &code in &self.arriving {
            ends[count] = (state >> shift(code)) as u8 % (1 << SLOT_BITS);
            count += usize::from(ends[count] != 0);
            rest &= !mask(code);
        }
        let is_loop = ends[..count].iter().any(|end| self.arriving.contains(end));
        let completions = self.completions.get(count).filter(|_| !is_loop);
        completions.into_iter().flatten().filter_map(move |Completion { leaving, weight }| {
            let takes_exit = leaving.last() == Some(&END);
            if takes_exit && state & HAS_EXIT != 0 {
                return None;
            }
            let rest = if takes_exit { rest | HAS_EXIT } else { rest };
            let mut all_ends = ends[..count].iter().chain(leaving);
            let outcome = match all_ends.next().zip(all_ends.next()) {
                None => Outcome::Pieces(rest),
                Some((&END, &END)) => (rest == HAS_EXIT).then_some(Outcome::Whole)?,
                Some((&a, &b)) => Outcome::Pieces(point(point(rest, a, b), b, a)),
            };
            Some((outcome, &weight[..]))
        })
    }
}

/// Records that the piece with one end in the slot `from` has its other at `to`.
#[inline]
fn point(state: u128, from: u8, to: u8) -> u128 {
    if from == END { state } else { state & !mask(from) | u128::from(to) << shift(from) }
}
