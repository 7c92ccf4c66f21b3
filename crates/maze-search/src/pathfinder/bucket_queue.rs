//! A queue of nodes whose priorities are small and keep changing: a stack for each priority.

use std::mem;

pub(super) struct BucketQueue {
    buckets: Vec<Vec<u32>>,
    lowest: usize,
    /// The bucket in which each node counts. Its entries in others are out of date.
    places: Vec<u32>,
}

impl BucketQueue {
    const GONE: u32 = u32::MAX;

    pub(super) fn new(nodes: usize) -> Self {
        Self { buckets: Vec::new(), lowest: 0, places: vec![Self::GONE; nodes] }
    }

    #[inline]
    pub(super) fn put(&mut self, node: usize, priority: usize) {
        if mem::replace(&mut self.places[node], priority as u32) != priority as u32 {
            self.buckets.resize_with(self.buckets.len().max(priority + 1), Vec::new);
            self.buckets[priority].push(node as u32);
            self.lowest = self.lowest.min(priority);
        }
    }

    /// A node with the lowest priority.
    #[inline]
    pub(super) fn take(&mut self) -> Option<usize> {
        loop {
            match self.buckets.get_mut(self.lowest)?.pop() {
                Some(node) if self.places[node as usize] == self.lowest as u32 => {
                    self.places[node as usize] = Self::GONE;
                    return Some(node as usize);
                }
                Some(_) => {}
                None => self.lowest += 1,
            }
        }
    }
}
