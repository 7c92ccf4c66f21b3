//! A hash table from states to big numbers, whose memory is accounted for.

use std::mem;

use crate::{Stopped, memory::Memory, tally::Tally};

pub(super) struct Table {
    states: Vec<u128>,
    ways: Tally,
    /// Open addressing, at most half full: an index into `states` plus one, or zero.
    buckets: Vec<u32>,
}

impl Table {
    /// One way to come to the state with no pieces.
    pub(super) fn with_blank_state() -> Self {
        Self { states: vec![0], ways: Tally::ones(1), buckets: Vec::new() }
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (u128, &[u64])> {
        self.states.iter().enumerate().map(|(index, &state)| (state, self.ways.get(index)))
    }

    /// Empties the table, to take the states that follow from those of `previous`.
    pub(super) fn reset(
        &mut self,
        previous: &Self,
        bits_gained: usize,
        memory: &mut Memory,
    ) -> Result<(), Stopped> {
        self.states.clear();
        self.ways.reset(previous.ways.bits_of_sum() + bits_gained);
        self.rehash((2 * previous.states.len()).next_power_of_two().max(16), memory)
    }

    /// Adds `ways` times `weight` to the number of a state.
    #[inline]
    pub(super) fn add(
        &mut self,
        state: u128,
        ways: &[u64],
        weight: &[u64],
        memory: &mut Memory,
    ) -> Result<(), Stopped> {
        if 2 * self.states.len() >= self.buckets.len() {
            self.rehash(2 * self.buckets.len(), memory)?;
        }
        let bucket = self.bucket_of(state);
        if self.buckets[bucket] == 0 {
            memory.push(&mut self.states, state)?;
            self.ways.push_zero(memory)?;
            self.buckets[bucket] =
                u32::try_from(self.states.len()).map_err(|_| Stopped::MemoryLimit)?;
        }
        self.ways.add(self.buckets[bucket] as usize - 1, ways, weight);
        Ok(())
    }

    /// The bucket that holds a state, or else the empty one where it belongs.
    #[inline]
    fn bucket_of(&self, state: u128) -> usize {
        const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
        let folded = state as u64 ^ ((state >> 64) as u64).wrapping_mul(GOLDEN_RATIO);
        let hash = (folded ^ folded >> 32).wrapping_mul(GOLDEN_RATIO);
        let mut bucket = (hash >> (u64::BITS - self.buckets.len().ilog2())) as usize;
        while self.buckets[bucket] != 0 && self.states[self.buckets[bucket] as usize - 1] != state {
            bucket = (bucket + 1) & (self.buckets.len() - 1);
        }
        bucket
    }

    fn rehash(&mut self, buckets: usize, memory: &mut Memory) -> Result<(), Stopped> {
        if buckets == self.buckets.len() {
            self.buckets.fill(0);
        } else {
            memory.release(mem::take(&mut self.buckets));
            self.buckets = memory.table(buckets)?;
        }
        for (number, &state) in (1..).zip(&self.states) {
            let bucket = self.bucket_of(state);
            self.buckets[bucket] = number;
        }
        Ok(())
    }
}
