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

/// A value for each number, which is zero until it is set. It is made in small pages, so that a
/// short search of a large maze pays only for what it touches.
pub(crate) struct Table<T> {
    /// For each run of numbers, its place in `pages`. All begin with page 0, which stays zero.
    directory: Vec<u32>,
    pages: Vec<[T; PAGE]>,
}

const PAGE: usize = 64;

impl<T: Copy + Default> Table<T> {
    pub(crate) fn new(length: usize) -> Self {
        Self { directory: vec![0; length.div_ceil(PAGE)], pages: vec![[T::default(); PAGE]] }
    }

    #[inline]
    pub(crate) fn get(&self, number: Number) -> T {
        self.pages[self.page_of(number)][number as usize % PAGE]
    }

    #[inline]
    pub(crate) fn set(&mut self, number: Number, value: T) {
        let page = match self.page_of(number) {
            0 => self.add_page(number as usize / PAGE),
            page => page,
        };
        self.pages[page][number as usize % PAGE] = value;
    }

    #[inline]
    fn page_of(&self, number: Number) -> usize {
        self.directory.get(number as usize / PAGE).map_or(0, |&page| page as usize)
    }

    #[cold]
    fn add_page(&mut self, run: usize) -> usize {
        self.directory.resize(self.directory.len().max(run + 1), 0);
        self.directory[run] = self.pages.len() as u32;
        self.pages.push([T::default(); PAGE]);
        self.pages.len() - 1
    }
}
