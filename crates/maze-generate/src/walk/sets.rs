//! Disjoint sets, which tell whether two rooms are connected already.

/// Each set is a tree, and is known by its root.
pub(super) struct Sets {
    /// How much lower each member's parent is, or 0 for a root. Zeros take no time to set up.
    steps_up: Vec<u32>,
}

impl Sets {
    /// Each of `0..count` on its own.
    pub(super) fn new(count: usize) -> Self {
        Self { steps_up: vec![0; count] }
    }

    #[inline]
    pub(super) fn root(&mut self, mut member: usize) -> usize {
        while self.steps_up[member] != 0 {
            // Skipping a generation halves the path for the next time.
            self.steps_up[member] += self.steps_up[member - self.steps_up[member] as usize];
            member -= self.steps_up[member] as usize;
        }
        member
    }

    /// Merges the sets of two members, and says whether they were apart.
    #[inline]
    pub(super) fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        self.steps_up[a.max(b)] = a.abs_diff(b) as u32;
        a != b
    }
}
