//! Counting the routes across a block of open ground.
//!
//! The cells are swept row by row, turning at each end like a plough. The *frontier* between the
//! swept cells and the others cuts one passage in each column and one in the present row. Pieces of
//! a route cannot cross, so the places where they end on it pair up like brackets:
//!
//! ```text
//!   S ─ ┐   ┌ ─ ─ ─ ┐
//!       │   │   ┌ ┐ │       * leads to an end of the route
//!   .   *   (   ( ) )
//! ```
//!
//! On open ground nearly every such word occurs. So there is no hash table: each word has a
//! computed place in one array (`ranking.rs`), which each cell updates in place (`pass.rs`). The
//! counts are kept modulo a few 63-bit numbers and put together at the end (`residues.rs`).

mod course;
mod layer;
mod pass;
mod ranking;
mod residues;
mod word;

use num_bigint::BigUint;

use self::{
    course::{Course, Role},
    layer::Layer,
    residues::Moduli,
};
use super::blocks::Block;
use crate::{Stopped, memory::Memory, watch::Watch};

/// The most moduli that one sweep carries. More would save no time.
const MOST_LANES: usize = 4;
/// The count of a block that needs more moduli is so long and narrow that a hash table wins.
const MOST_BITS: usize = 1 << 14;

pub(super) struct Plan {
    course: Course,
    /// Their product is larger than the count.
    moduli: Vec<u64>,
    /// How many of them one sweep carries.
    lanes: usize,
}

impl Plan {
    /// `None` if the block is too wide for this memory.
    pub(super) fn new(block: &Block, memory: Memory) -> Option<Self> {
        let bits = Some(loops(block) + 1).filter(|&bits| bits <= MOST_BITS)?;
        let memory = memory.without(block.rooms.len() * course::BYTES_A_CELL).ok()?;
        let course = Course::best(block)?;
        let moduli = residues::moduli_for(bits);
        let fits = |&lanes: &usize| course.bytes(lanes) <= memory.0 as f64;
        let sweeps = moduli.len().div_ceil((1..=MOST_LANES).rev().find(fits)?);
        Some(Self { course, lanes: moduli.len().div_ceil(sweeps), moduli })
    }

    /// A rough guess at the time that the count takes.
    pub(super) fn nanoseconds(&self) -> f64 {
        let sweeps = self.moduli.len().div_ceil(self.lanes);
        self.course.updates * (sweeps as f64 + 0.4 * self.moduli.len() as f64)
    }

    pub(super) fn count(&self, watch: &mut Watch<'_>) -> Result<BigUint, Stopped> {
        let sweeps = self.moduli.chunks(self.lanes);
        watch.part = Some((0, (sweeps.len() * self.course.cells.len()) as u64));
        let mut residues = Vec::new();
        for moduli in sweeps {
            match *moduli {
                [a] => residues.extend(self.sweep(Moduli([a]), watch)?),
                [a, b] => residues.extend(self.sweep(Moduli([a, b]), watch)?),
                [a, b, c] => residues.extend(self.sweep(Moduli([a, b, c]), watch)?),
                [a, b, c, d] => residues.extend(self.sweep(Moduli([a, b, c, d]), watch)?),
                _ => unreachable!("a sweep has at most {MOST_LANES} lanes"),
            }
        }
        watch.part = None;
        Ok(residues::combine(&residues, &self.moduli))
    }

    /// There are two layers of words: those of routes that are still `seeking` an exit, and those
    /// that have `found` one, and so have one more end.
    fn sweep<const N: usize>(
        &self,
        moduli: Moduli<N>,
        watch: &mut Watch<'_>,
    ) -> Result<[u64; N], Stopped> {
        let course = &self.course;
        let mut seeking = Some(Layer::first(course.shape, course.first_word, moduli));
        let mut found: Option<Layer<N>> = None;
        let mut total = [0; N];
        for (index, &cell) in course.cells.iter().enumerate() {
            if cell.role == Role::Entrance {
                for layer in [&mut seeking, &mut found].into_iter().flatten() {
                    let mut begun = layer.blank_with_another_end();
                    layer.end_at(cell, 1, &mut begun, &mut total, watch)?;
                    *layer = begun;
                }
            } else {
                found.iter_mut().try_for_each(|it| it.pass(cell, &mut total, watch))?;
                if let Some(seeking) = &mut seeking {
                    if let Role::Exit(ways) = cell.role {
                        let found = found.get_or_insert_with(|| seeking.blank_with_another_end());
                        seeking.end_at(cell, ways, found, &mut total, watch)?;
                    }
                    seeking.pass(cell, &mut total, watch)?;
                }
            }
            seeking.take_if(|_| index + 1 == course.cells_with_exit_ahead);
            watch.part.iter_mut().for_each(|(done, _)| *done += 1);
        }
        for &(word, ways) in &course.last_words {
            seeking.iter().for_each(|it| moduli.add_times(&mut total, it.get(word), ways));
        }
        Ok(total)
    }
}

/// The number of independent loops, with all exits leading to one more cell. Any two routes differ
/// by a set of them, so there are at most two to this power.
fn loops(block: &Block) -> usize {
    let sides = block.rooms.iter().map(|room| room.neighbours.iter().flatten().count());
    let exits = block.rooms.iter().map(|room| usize::from(room.exits));
    sides.sum::<usize>() / 2 + exits.sum::<usize>() - block.rooms.len()
}
