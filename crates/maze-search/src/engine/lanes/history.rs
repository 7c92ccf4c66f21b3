//! The search keeps no predecessors, only a bit for each entry: was its lane expanded? That is
//! enough, because the n-th lane that one axis expands makes the n-th pair of entries of the other.
//!
//! ```text
//!             start   from a   from b
//!   rows       A ·     · B      · C        a letter is a set bit
//!             start   from A   from B
//!   columns    a ·     b ·      · ·        C is the far end of b, which is the near end of A
//! ```

use maze_core::Direction;

use super::WAYS;

#[derive(Default)]
pub(super) struct History {
    words: Vec<u64>,
    /// The bits that do not yet fill a word.
    pending: u64,
    entries: usize,
}

impl History {
    /// Appends the bits of at most 64 entries.
    #[inline(always)]
    pub(super) fn record(&mut self, bits: u64, entries: usize) {
        let used = self.entries % 64;
        self.pending |= bits << used;
        if used + entries >= 64 {
            self.words.push(self.pending);
            self.pending = bits >> 1 >> (63 - used);
        }
        self.entries += entries;
    }
}

/// Finds the entries of lanes, for lanes asked for in falling order.
struct Rewind<'h> {
    earlier: &'h [u64],
    bits: u64,
    /// The set bits in `earlier` and `bits`.
    lanes: usize,
}

impl<'h> Rewind<'h> {
    #[inline(always)]
    fn new(History { words, pending, .. }: &'h History) -> Self {
        let lanes = words.iter().chain([pending]).map(|word| word.count_ones() as usize).sum();
        Self { earlier: words, bits: *pending, lanes }
    }

    #[inline(always)]
    fn entry_of(&mut self, lane: usize) -> usize {
        while self.lanes - self.bits.count_ones() as usize > lane {
            self.lanes -= self.bits.count_ones() as usize;
            let (&last, earlier) = self.earlier.split_last().expect("each lane has a bit");
            (self.bits, self.earlier) = (last, earlier);
        }
        loop {
            let bit = self.bits.ilog2() as usize;
            self.bits ^= 1 << bit;
            self.lanes -= 1;
            if self.lanes == lane {
                return 64 * self.earlier.len() + bit;
            }
        }
    }
}

/// The moves from the start into a lane, given as its axis and its number there.
#[inline(always)]
pub(super) fn moves_to(
    histories: &[History; 2],
    mut axis: usize,
    mut lane: usize,
) -> Vec<Direction> {
    let mut rewinds = [Rewind::new(&histories[0]), Rewind::new(&histories[1])];
    let mut moves = Vec::new();
    while let entry @ 2.. = rewinds[axis].entry_of(lane) {
        (axis, lane) = (1 - axis, entry / 2 - 1);
        moves.push(WAYS[axis][entry % 2]);
    }
    moves.reverse();
    moves
}
