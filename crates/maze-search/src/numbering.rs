//! A small number for each node, so that a search keeps what it knows in plain tables.
//!
//! A cell has its number by its place in the grid. Any other node gets the next free one when it is
//! first met. The searches do not know which.

use std::hash::Hash;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

pub(crate) type Number = u32;

pub(crate) trait Numbering<Node> {
    fn number(&mut self, node: &Node) -> Number;

    fn node(&self, number: Number) -> Node;

    /// How many numbers are spoken for, so that a table can be made at its full size.
    fn len(&self) -> usize;
}

/// Numbers nodes in the order in which they are met.
pub(crate) type Interned<Node> = IndexSet<Node, FxBuildHasher>;

impl<Node: Clone + Eq + Hash> Numbering<Node> for Interned<Node> {
    #[inline]
    fn number(&mut self, node: &Node) -> Number {
        let index = self.get_index_of(node).unwrap_or_else(|| self.insert_full(node.clone()).0);
        Number::try_from(index + 1).expect("no memory holds 2³² nodes") - 1
    }

    #[inline]
    fn node(&self, number: Number) -> Node {
        self[number as usize].clone()
    }

    fn len(&self) -> usize {
        IndexSet::len(self)
    }
}
