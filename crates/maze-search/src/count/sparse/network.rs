//! A block shrunk to its junctions, as an electrician shrinks a circuit.
//!
//! Each link has a *weight*: the number of ways to go along it. Links in series multiply, and links
//! in parallel add, since no route can take both:
//!
//! ```text
//!                                    ┌─ 2 ─┐
//!   a ─ 2 ─ · ─ 3 ─ b  =  a ─ 6 ─ b  a     b  =  a ─ 5 ─ b
//!                                    └─ 3 ─┘
//! ```

use std::mem;

use num_bigint::BigUint;

use crate::{
    Stopped,
    count::blocks::{Block, Room},
    memory::Memory,
    watch::Watch,
};

/// An index into the network's weights. The small numbers stand for themselves.
pub(super) type Weight = u32;
const SMALL_WEIGHTS: Weight = 5;

#[derive(Clone, Copy)]
pub(super) struct Link {
    pub(super) to: u32,
    pub(super) weight: Weight,
}

pub(super) struct Junction {
    /// Its column and row.
    pub(super) place: [u32; 2],
    /// A link that is not there has the weight 0.
    links: [Link; 4],
    /// The ways to leave the block from here, if there are any.
    pub(super) exit: Option<Weight>,
}

impl Junction {
    fn new(room: &Room) -> Self {
        let link = |to: Option<u32>| Link { to: to.unwrap_or(0), weight: to.is_some().into() };
        Self {
            place: [room.position.x() as u32, room.position.y() as u32],
            links: room.neighbours.map(link),
            exit: (room.exits > 0).then_some(room.exits.into()),
        }
    }

    pub(super) fn links(&self) -> impl Iterator<Item = Link> + use<> {
        self.links.into_iter().filter(|link| link.weight != 0)
    }

    fn link_to(&mut self, to: u32) -> Option<&mut Link> {
        self.links.iter_mut().find(|link| link.weight != 0 && link.to == to)
    }
}

pub(super) struct Network {
    pub(super) junctions: Vec<Junction>,
    weights: Vec<BigUint>,
}

impl Network {
    pub(super) const ENTRANCE: u32 = 0;

    pub(super) fn new(
        block: &Block,
        memory: &mut Memory,
        watch: &mut Watch<'_>,
    ) -> Result<Self, Stopped> {
        *memory = memory.without(block.rooms.len() * size_of::<Junction>())?;
        let mut network = Self {
            junctions: block.rooms.iter().map(Junction::new).collect(),
            weights: (0..SMALL_WEIGHTS).map(BigUint::from).collect(),
        };
        let mut pending = Vec::new();
        for first in 0..block.rooms.len() as u32 {
            pending.push(first);
            while let Some(index) = pending.pop() {
                pending.extend(network.bypass(index, memory)?.into_iter().flatten());
                watch.tick(1)?;
            }
        }
        network.drop_bypassed(*memory)?;
        Ok(network)
    }

    pub(super) fn weight(&self, weight: Weight) -> &BigUint {
        &self.weights[weight as usize]
    }

    /// Takes out a junction that a route can only pass straight through. Returns the junctions
    /// that have lost a link by it, and so may be next.
    fn bypass(&mut self, index: u32, memory: &mut Memory) -> Result<[Option<u32>; 2], Stopped> {
        let junction = &self.junctions[index as usize];
        let mut links = junction.links();
        let changed = match (links.next(), links.next(), links.next(), junction.exit) {
            _ if index == Self::ENTRANCE => return Ok([None; 2]),
            (Some(only), None, None, Some(exit)) => {
                let mut ways = self.series(only.weight, exit, memory)?;
                if let Some(other) = self.junctions[only.to as usize].exit {
                    ways = self.parallel(ways, other, memory)?;
                }
                self.junctions[only.to as usize].exit = Some(ways);
                self.redirect(only.to, index, None);
                [Some(only.to), None]
            }
            (Some(a), Some(b), None, None) => {
                let mut weight = self.series(a.weight, b.weight, memory)?;
                let twin = self.junctions[a.to as usize].link_to(b.to).map(|link| link.weight);
                if let Some(twin) = twin {
                    weight = self.parallel(weight, twin, memory)?;
                    self.redirect(a.to, b.to, None);
                    self.redirect(b.to, a.to, None);
                }
                self.redirect(a.to, index, Some(Link { to: b.to, weight }));
                self.redirect(b.to, index, Some(Link { to: a.to, weight }));
                [a.to, b.to].map(|end| twin.map(|_| end))
            }
            _ => return Ok([None; 2]),
        };
        self.junctions[index as usize].links.iter_mut().for_each(|link| link.weight = 0);
        Ok(changed)
    }

    /// Replaces or removes one side of a link.
    fn redirect(&mut self, from: u32, to: u32, new: Option<Link>) {
        let link = self.junctions[from as usize].link_to(to).expect("links go both ways");
        *link = new.unwrap_or(Link { to, weight: 0 });
    }

    fn series(&mut self, a: Weight, b: Weight, memory: &mut Memory) -> Result<Weight, Stopped> {
        if a == 1 || b == 1 {
            return Ok(a.max(b));
        }
        let product = self.take(a) * self.take(b);
        self.store(product, a.max(b), memory)
    }

    fn parallel(&mut self, a: Weight, b: Weight, memory: &mut Memory) -> Result<Weight, Stopped> {
        let sum = self.take(a) + self.take(b);
        self.store(sum, a.max(b), memory)
    }

    /// A large weight belongs to a single link, so it is free once that link is merged.
    fn take(&mut self, weight: Weight) -> BigUint {
        let number = &mut self.weights[weight as usize];
        if weight < SMALL_WEIGHTS { number.clone() } else { mem::take(number) }
    }

    fn store(
        &mut self,
        number: BigUint,
        spent: Weight,
        memory: &mut Memory,
    ) -> Result<Weight, Stopped> {
        // A merge adds at most one bit to all the weights together.
        *memory = memory.without(1)?;
        if spent >= SMALL_WEIGHTS {
            self.weights[spent as usize] = number;
            return Ok(spent);
        }
        memory.push(&mut self.weights, number)?;
        Ok(self.weights.len() as Weight - 1)
    }

    fn drop_bypassed(&mut self, mut memory: Memory) -> Result<(), Stopped> {
        let mut new_indices: Vec<u32> = memory.table(self.junctions.len())?;
        let (mut old, mut new) = (0, 0);
        self.junctions.retain(|junction| {
            let is_kept = old == Self::ENTRANCE || junction.links().next().is_some();
            new_indices[old as usize] = new;
            (old, new) = (old + 1, new + u32::from(is_kept));
            is_kept
        });
        for link in self.junctions.iter_mut().flat_map(|junction| &mut junction.links) {
            link.to = new_indices[link.to as usize];
        }
        Ok(())
    }
}
