//! What a search remembers in order to rebuild a path: from where each node was reached.

use std::iter;

use crate::{
    numbering::{Number, Numbering},
    paged_table::PagedTable,
    space::{Path, PathIn, Space},
};

pub(crate) struct Trail<N> {
    numbering: N,
    origin: Number,
    /// The predecessor's number plus one, so that zero means "not reached".
    came_from: PagedTable<Number>,
}

impl<N> Trail<N> {
    /// A trail that has reached only the origin.
    pub(crate) fn new<Node>(mut numbering: N, origin: &Node) -> Self
    where
        N: Numbering<Node>,
    {
        let origin = numbering.number(origin);
        let mut trail = Self { came_from: PagedTable::new(numbering.len()), numbering, origin };
        trail.record(origin, origin);
        trail
    }

    pub(crate) fn origin(&self) -> Number {
        self.origin
    }

    #[inline]
    pub(crate) fn has_reached(&self, node: Number) -> bool {
        self.came_from.get(node) != 0
    }

    #[inline]
    pub(crate) fn record(&mut self, from: Number, to: Number) {
        self.came_from.set(to, from + 1);
    }

    /// Follows the predecessors from a node that was reached back to the origin. The moves are not
    /// stored, for the space can tell again which leads from one node to the next.
    pub(crate) fn path_to<S: Space>(&self, space: &S, end: Number) -> PathIn<S>
    where
        N: Numbering<S::Node>,
    {
        let before = |&it: &Number| (it != self.origin).then(|| self.came_from.get(it) - 1);
        let mut nodes: Vec<_> =
            iter::successors(Some(end), before).map(|it| self.node(it)).collect();
        nodes.reverse();
        let (mut moves, mut cost) = (Vec::new(), S::Cost::default());
        for pair in nodes.windows(2) {
            let mut cheapest = None;
            for (name, to, price) in space.moves(&pair[0]) {
                if to == pair[1] && cheapest.as_ref().is_none_or(|&(_, least)| price < least) {
                    cheapest = Some((name, price));
                }
            }
            let (name, price) = cheapest.expect("a space gives the same moves each time");
            moves.push(name);
            cost = cost + price;
        }
        Path { nodes, moves, cost }
    }
}

impl<Node, N: Numbering<Node>> Numbering<Node> for Trail<N> {
    #[inline]
    fn number(&mut self, node: &Node) -> Number {
        self.numbering.number(node)
    }

    #[inline]
    fn node(&self, number: Number) -> Node {
        self.numbering.node(number)
    }

    fn len(&self) -> usize {
        self.numbering.len()
    }
}
