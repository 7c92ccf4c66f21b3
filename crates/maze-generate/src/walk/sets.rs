//! Disjoint sets, which tell whether two rooms are connected already.

/// Each set is a tree, and is known by its root.
pub(super) struct Sets {
    parents: Vec<u32>,
}

impl Sets {
    /// Each of `0..count` on its own.
    pub(super) fn new(count: usize) -> Self {
        Self { parents: (0..count as u32).collect() }
    }

    #[inline]
    pub(super) fn root(&mut self, mut member: usize) -> usize {
        while self.parents[member] as usize != member {
            // Skipping a generation halves the path for the next time.
            self.parents[member] = self.parents[self.parents[member] as usize];
            member = self.parents[member] as usize;
        }
        member
    }

    /// Merges the sets of two members, and says whether they were apart.
    #[inline]
    pub(super) fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        self.parents[a.max(b)] = a.min(b) as u32;
        a != b
    }
}
