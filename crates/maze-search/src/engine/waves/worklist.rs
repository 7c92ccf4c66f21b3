use std::{cmp::Reverse, collections::BinaryHeap};

/// The tiles to sweep in this wave and in the next, each once and lowest number first.
pub(super) struct Worklist {
    wave: u32,
    now: BinaryHeap<Reverse<usize>>,
    next: BinaryHeap<Reverse<usize>>,
    /// For each tile, one more than the last wave for which it was added.
    added_for: Vec<u32>,
}

impl Worklist {
    pub(super) fn new(tiles: usize) -> Self {
        Self { wave: 0, now: BinaryHeap::new(), next: BinaryHeap::new(), added_for: vec![0; tiles] }
    }

    pub(super) fn wave(&self) -> u32 {
        self.wave
    }

    #[inline(always)]
    pub(super) fn add(&mut self, tile: usize, is_for_next_wave: bool) {
        let wave = self.wave + u32::from(is_for_next_wave);
        if std::mem::replace(&mut self.added_for[tile], wave + 1) != wave + 1 {
            if is_for_next_wave { &mut self.next } else { &mut self.now }.push(Reverse(tile));
        }
    }

    pub(super) fn take(&mut self) -> Option<usize> {
        self.now.pop().map(|Reverse(tile)| tile)
    }

    /// Returns whether the next wave has any tile to sweep.
    pub(super) fn next_wave(&mut self) -> bool {
        self.wave += 1;
        std::mem::swap(&mut self.now, &mut self.next);
        !self.now.is_empty()
    }
}
