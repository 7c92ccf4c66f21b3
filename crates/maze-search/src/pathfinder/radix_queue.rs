//! A radix heap (Ahuja, Mehlhorn, Orlin and Tarjan): a queue for keys that never go back.
//!
//! A cell waits in the bucket of the highest digit in which its key differs from the present one.
//! In decimal, at the key 417:
//!
//! ```text
//!   level 0   417  418  419
//!   level 1   42·  43·  …  49·      when level 0 is empty, the first bucket here is spread over it
//!   level 2   5··  6··  …  9··
//! ```
//!
//! So keys that lie far apart take no more buckets than keys that lie close.

use std::mem;

const DIGIT_BITS: u32 = 6;
const DIGITS: usize = 1 << DIGIT_BITS;
const LEVELS: usize = u64::BITS.div_ceil(DIGIT_BITS) as usize;
/// So few cells are handed out unsorted. It is quicker to expand one twice now and then than to
/// take them one by one, waiting for memory each time.
const FEW: usize = 128;

/// It stores no keys, and asks for them again when it spreads a bucket. A cell whose key has by
/// then fallen below the present one is dropped.
#[derive(Clone, Debug)]
pub(super) struct RadixQueue {
    now: u64,
    buckets: Box<[[Vec<u32>; DIGITS]; LEVELS]>,
    /// For each level, a bit for each bucket that has a cell.
    filled: [u64; LEVELS],
}

impl RadixQueue {
    pub(super) fn new() -> Self {
        Self {
            now: 0,
            buckets: Box::new([const { [const { Vec::new() }; DIGITS] }; LEVELS]),
            filled: [0; LEVELS],
        }
    }

    pub(super) fn clear(&mut self) {
        while let Some((level, digit)) = self.lowest() {
            self.take(level, digit).clear();
        }
        self.now = 0;
    }

    /// The bucket of a key that is no lower than the last that [`pop`](Self::pop) gave. The caller
    /// adds at least one cell to it.
    #[inline(always)]
    pub(super) fn bucket(&mut self, key: u64) -> &mut Vec<u32> {
        let level = ((key ^ self.now) | 1).ilog2() / DIGIT_BITS;
        let digit = (key >> (level * DIGIT_BITS)) as usize % DIGITS;
        self.filled[level as usize] |= 1 << digit;
        &mut self.buckets[level as usize][digit]
    }

    /// Fills `batch` with the cells of the lowest key, and with some more if those are few. Gives
    /// a key below which none was waiting, or `None` if the queue is empty.
    #[inline(always)]
    pub(super) fn pop(&mut self, batch: &mut Vec<u32>, key: impl Fn(u32) -> u64) -> Option<u64> {
        batch.clear();
        let mut first_level = 0;
        while batch.is_empty() {
            let (level, digit) = self.lowest()?;
            first_level = level;
            let shift = level as u32 * DIGIT_BITS;
            self.now = (self.now >> shift & !(DIGITS as u64 - 1) | digit as u64) << shift;
            let bucket = self.take(level, digit);
            if level == 0 || bucket.len() <= FEW {
                mem::swap(batch, bucket);
            } else {
                let cells = mem::take(bucket);
                self.spread(&cells, &key);
            }
        }
        // Cells from much further on would nearly all be improved before their turn.
        while batch.len() < FEW
            && let Some((level, digit)) = self.lowest()
            && level <= first_level + 1
            && self.buckets[level][digit].len() <= FEW
        {
            batch.append(self.take(level, digit));
        }
        Some(self.now)
    }

    #[inline(always)]
    fn spread(&mut self, cells: &[u32], key: impl Fn(u32) -> u64) {
        let mut kept = [(0, 0); 64];
        for cells in cells.chunks(kept.len()) {
            let mut count = 0;
            for &cell in cells {
                let key = key(cell);
                kept[count % kept.len()] = (key, cell);
                count += usize::from(key >= self.now);
            }
            kept[..count].iter().for_each(|&(key, cell)| self.bucket(key).push(cell));
        }
    }

    #[inline(always)]
    fn lowest(&self) -> Option<(usize, usize)> {
        let level = self.filled.iter().position(|&digits| digits != 0)?;
        Some((level, self.filled[level].trailing_zeros() as usize))
    }

    /// A bucket that the caller will empty.
    #[inline(always)]
    fn take(&mut self, level: usize, digit: usize) -> &mut Vec<u32> {
        self.filled[level] &= !(1 << digit);
        &mut self.buckets[level][digit]
    }
}
