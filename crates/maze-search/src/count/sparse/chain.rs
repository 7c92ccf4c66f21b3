//! Keeping the numbers short on a long, narrow block.
//!
//! Its counts grow with its length, so adding them at every junction would take quadratic time. But
//! a stretch of junctions acts on the table as a small matrix: so many ways from this state to that
//! one. Those ways are short numbers, and the matrices are multiplied when they are alike in size:
//!
//! ```text
//!   table × ((A × B) × (C × D)) × (E × F) × G
//! ```
//!
//! One pass over a stretch gives its whole matrix. The n-th state starts with a 1 in the n-th
//! *field* of its number, and the fields are so wide that none carries into the next:
//!
//! ```text
//!   a  000 001      stretch      c  005 012      12 ways from a to c, and 5 from b
//!   b  001 000    ──────────▶    d  007 000
//! ```

use num_bigint::BigUint;

use super::table::Table;
use crate::{Stopped, memory::Memory, tally, watch::Watch};

/// When to use matrices. It changes only the time.
#[derive(Clone, Copy)]
pub(in crate::count) struct Policy {
    /// The junctions that make one matrix.
    pub(in crate::count) stretch: usize,
    /// Whether to take a stretch with fields, by their limbs and by those of a true number.
    pub(in crate::count) prefers_fields: fn(usize, usize) -> bool,
}

impl Policy {
    pub(super) const USUAL: Self =
        Self { stretch: 128, prefers_fields: |fields, number| 2 * fields < number };
}

/// While there are factors, the true numbers of the table's states are their product.
pub(super) struct Chain {
    policy: Policy,
    /// The first has a single row, and each is larger than the next.
    factors: Vec<Matrix>,
    /// How many states the present stretch began with, and the limbs of a field.
    fields: (usize, usize),
}

impl Chain {
    pub(super) fn new(policy: Policy) -> Self {
        Self { policy, factors: Vec::new(), fields: (0, 0) }
    }

    /// Puts either fields or the true numbers into the table.
    pub(super) fn begin_stretch(
        &mut self,
        states: &mut Table,
        bits_gained: usize,
        memory: &mut Memory,
        watch: &mut Watch<'_>,
    ) -> Result<(), Stopped> {
        let (count, limbs) = (states.len(), bits_gained / 64 + 1);
        let true_limbs = match self.factors.is_empty() {
            true => states.limbs_each(),
            false => self.factors.iter().map(|factor| factor.longest).sum(),
        };
        if !(self.policy.prefers_fields)(count * limbs, true_limbs) {
            return self.multiply_into(states, memory, watch);
        }
        if self.factors.is_empty() {
            memory.without(Matrix::room_for(count, true_limbs))?;
            let row = states.iter().map(|(_, ways)| tally::to_number(ways)).collect();
            self.factors.push(Matrix::new(vec![row]));
        }
        self.fields = (count, limbs);
        let ones: Vec<_> = (0..count).map(|field| BigUint::ONE << (64 * limbs * field)).collect();
        states.set_ways(&ones, memory)
    }

    /// Reads the matrix out of the fields, if the stretch began with any.
    pub(super) fn end_stretch(
        &mut self,
        states: &Table,
        memory: Memory,
        watch: &mut Watch<'_>,
    ) -> Result<(), Stopped> {
        if self.factors.is_empty() {
            return Ok(());
        }
        let (count, limbs) = self.fields;
        let memory = memory.without(self.bytes())?;
        memory.without(Matrix::room_for(count * states.len(), limbs))?;
        let row = |field: usize| {
            let entry =
                |ways: &[u64]| tally::to_number(ways.chunks(limbs).nth(field).unwrap_or(&[]));
            states.iter().map(|(_, ways)| entry(ways)).collect()
        };
        let mut last = Matrix::new((0..count).map(row).collect());
        while let Some(before) = self.factors.pop_if(|before| before.bytes() <= last.bytes()) {
            last = before.times(&last, memory, watch)?;
        }
        self.factors.push(last);
        Ok(())
    }

    /// Gives the table its true numbers.
    pub(super) fn multiply_into(
        &mut self,
        states: &mut Table,
        memory: &mut Memory,
        watch: &mut Watch<'_>,
    ) -> Result<(), Stopped> {
        let left = memory.without(self.bytes())?;
        let mut factors = self.factors.drain(..);
        let Some(first) = factors.next() else { return Ok(()) };
        let product = factors.try_fold(first, |row, factor| row.times(&factor, left, watch))?;
        states.set_ways(&product.rows[0], memory)
    }

    fn bytes(&self) -> usize {
        self.factors.iter().map(Matrix::bytes).sum()
    }
}

/// The ways from each state at one frontier, a row each, to each state at a later one.
struct Matrix {
    rows: Vec<Vec<BigUint>>,
    /// The limbs of the longest entry.
    longest: usize,
}

impl Matrix {
    fn new(rows: Vec<Vec<BigUint>>) -> Self {
        let longest = rows.iter().flatten().map(limbs).fold(0, usize::max);
        Self { rows, longest }
    }

    fn room_for(entries: usize, limbs: usize) -> usize {
        entries.saturating_mul(size_of::<BigUint>() + 8 * limbs)
    }

    fn columns(&self) -> usize {
        self.rows.first().map_or(0, Vec::len)
    }

    fn bytes(&self) -> usize {
        Self::room_for(self.rows.len() * self.columns(), self.longest)
    }

    fn times(&self, other: &Self, memory: Memory, watch: &mut Watch<'_>) -> Result<Self, Stopped> {
        let entries = self.rows.len() * other.columns();
        memory.without(other.bytes() + Self::room_for(entries, self.longest + other.longest))?;
        let mut rows = vec![vec![BigUint::ZERO; other.columns()]; self.rows.len()];
        for (sums, row) in rows.iter_mut().zip(&self.rows) {
            for (to_middle, onward) in row.iter().zip(&other.rows) {
                for (sum, from_middle) in sums.iter_mut().zip(onward) {
                    *sum += to_middle * from_middle;
                    watch.tick(limbs(to_middle) + limbs(from_middle))?;
                }
            }
        }
        Ok(Self::new(rows))
    }
}

fn limbs(number: &BigUint) -> usize {
    number.bits().div_ceil(64) as usize
}
