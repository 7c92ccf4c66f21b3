//! The open list of a best-first search. It yields what a binary heap would, but spares most
//! entries the climb through one:
//!
//! - one that is better than all before it, as a step toward the goal is, goes on a stack;
//! - one that promises more than all that are in order waits unsorted, until those have run out.

use std::{cmp::Ordering, collections::BinaryHeap, mem};

use crate::numbering::Number;

pub(crate) struct OpenList<Cost> {
    /// In order, with the best last.
    rising: Vec<Entry<Cost>>,
    between: BinaryHeap<Entry<Cost>>,
    /// Those that promise more than `limit`.
    later: Vec<Entry<Cost>>,
    limit: Cost,
}

impl<Cost: Copy + Ord> OpenList<Cost> {
    pub(crate) fn of(first: Entry<Cost>) -> Self {
        let limit = first.promise;
        Self { rising: vec![first], between: BinaryHeap::new(), later: Vec::new(), limit }
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, entry: Entry<Cost>) {
        match self.rising.last() {
            _ if entry.promise > self.limit => self.later.push(entry),
            Some(top) if entry <= *top => self.between.push(entry),
            _ => self.rising.push(entry),
        }
    }

    #[inline(always)]
    pub(crate) fn pop(&mut self) -> Option<Entry<Cost>> {
        match (self.rising.last(), self.between.peek()) {
            (None, None) => {
                mem::swap(&mut self.rising, &mut self.later);
                self.rising.sort_unstable();
                self.limit = self.rising.first()?.promise;
                self.rising.pop()
            }
            (Some(top), other) if other.is_none_or(|other| other <= top) => self.rising.pop(),
            _ => self.between.pop(),
        }
    }
}

/// The list yields the greatest, which is the one with the least promise. Of equal promises it is
/// the one that has come furthest: every cell of an open field makes the same promise, and without
/// this A* would flood it.
#[derive(PartialEq, Eq)]
pub(crate) struct Entry<Cost> {
    pub(crate) promise: Cost,
    pub(crate) so_far: Cost,
    pub(crate) here: Number,
}

impl<Cost: Ord> Ord for Entry<Cost> {
    fn cmp(&self, other: &Self) -> Ordering {
        (&other.promise, &self.so_far, self.here).cmp(&(&self.promise, &other.so_far, other.here))
    }
}

impl<Cost: Ord> PartialOrd for Entry<Cost> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }

    /// The same without branches, which the processor cannot predict.
    #[inline(always)]
    fn le(&self, other: &Self) -> bool {
        let by_number = (self.so_far == other.so_far) & (self.here <= other.here);
        let by_cost = (self.promise == other.promise) & ((self.so_far < other.so_far) | by_number);
        (self.promise > other.promise) | by_cost
    }

    #[inline(always)]
    fn lt(&self, other: &Self) -> bool {
        !other.le(self)
    }
}

#[test]
fn it_yields_what_a_binary_heap_would() {
    let rng = &mut maze_testing::Rng::with_seed(1);
    for _ in 0..200 {
        let entry = |(promise, so_far, here): (u32, u32, u32)| Entry { promise, so_far, here };
        let key = |it: Entry<u32>| (std::cmp::Reverse(it.promise), it.so_far, it.here);
        let mut open = OpenList::of(entry((3, 0, 0)));
        let mut plain = BinaryHeap::from([key(entry((3, 0, 0)))]);
        for time in 0..200 {
            if rng.bool() {
                let parts = (time / 20 + rng.u32(..5), rng.u32(..4), rng.u32(..4));
                open.push(entry(parts));
                plain.push(key(entry(parts)));
            } else {
                assert_eq!(open.pop().map(key), plain.pop());
            }
        }
    }
}
