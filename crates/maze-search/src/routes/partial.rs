//! A route in the making, as a problem for the generic backtracking solver.
//!
//! Plain backtracking wanders: it tries every way around a room that leads nowhere, and there are
//! astronomically many. The cure is to remember. A cell that is left with no goal found behind it
//! is *hopeless*, since all its ways lead to hopeless cells or into the route itself:
//!
//! ```text
//!   S → → ↓ . F      the route has cut off the cells marked x;
//!   x x x ↓ . .      each was entered once, and is not entered again
//!   x x x ↓ . .
//! ```
//!
//! It stays so until the route is taken back from a cell that did lead to a goal. Then all that
//! can reach the freed cell has hope again. This is Johnson's rule for listing the cycles of a
//! graph, and it keeps the time between two routes linear.

use maze_core::{Direction, Order, Position, Route};

use crate::{
    Stopped,
    backtrack::{Decision, Problem},
    graph::{Graph, Node, Places, Ways},
    maze_space::directions_in,
    memory::Memory,
    shortest::Shortest,
    watch::Watch,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Status {
    Free,
    OnRoute,
    /// No goal can be reached from here while the route lies as it does.
    Hopeless,
    /// No route ever rests here.
    Useless,
}

#[derive(Debug)]
pub(crate) struct PartialRoute<'m> {
    graph: Graph<'m>,
    /// The directions in the order in which they are tried, and each direction's place there.
    order: Vec<Direction>,
    places: [usize; Direction::ALL.len()],
    /// Where the route has rested, the start included.
    rests: Vec<Node>,
    directions: Vec<Direction>,
    status: Vec<Status>,
    /// How many of the first rests have led to a goal.
    proven: usize,
    /// How many cells are hopeless. With none, there is no need to look for them.
    hopeless: usize,
    reviving: Vec<Node>,
    /// For each node the moves that are allowed, if that is not all of them.
    allowed: Option<Vec<Ways>>,
}

impl Problem for PartialRoute<'_> {
    /// A place in `order`.
    type Choice = usize;
    type Choices = Places;
    type Solution = Route;

    #[inline]
    fn examine(&mut self) -> Decision {
        if self.status[self.end() as usize] != Status::OnRoute {
            // An earlier choice came by here, and found nothing.
            Decision::Abandon
        } else if self.graph.is_goal(self.end()) {
            self.proven = self.rests.len();
            Decision::Accept
        } else {
            Decision::Continue
        }
    }

    #[inline]
    fn choices(&mut self) -> Places {
        let from = self.end();
        let ways = self.allowed.as_ref().map_or(self.graph.ways(from), |it| it[from as usize]);
        let open =
            ways.filter(|&way| self.status[self.graph.after(from, way) as usize] == Status::Free);
        open.map(|way| self.places[way as usize]).collect()
    }

    #[inline]
    fn extend(&mut self, place: usize) {
        let way = self.order[place];
        let to = self.graph.after(self.end(), way);
        if self.status[to as usize] == Status::Free {
            self.status[to as usize] = Status::OnRoute;
        }
        self.rests.push(to);
        self.directions.push(way);
    }

    #[inline]
    fn retract(&mut self) {
        let left = self.end();
        if self.proven == self.rests.len() {
            self.proven -= 1;
            self.free(left);
        } else if self.status[left as usize] == Status::OnRoute {
            self.status[left as usize] = Status::Hopeless;
            self.hopeless += 1;
        }
        self.rests.pop();
        self.directions.pop();
    }

    fn solution(&self) -> Route {
        self.graph.route(&self.rests, self.directions.clone())
    }
}

impl<'m> PartialRoute<'m> {
    /// The route of no moves.
    pub(crate) fn new(graph: Graph<'m>, order: Order) -> Self {
        let (order, mut places) = (directions_in(graph.maze, order), [0; Direction::ALL.len()]);
        order.iter().enumerate().for_each(|(place, &way)| places[way as usize] = place);
        let mut status = vec![Status::Free; graph.len()];
        status[graph.start as usize] = Status::OnRoute;
        let (rests, directions, reviving) = (vec![graph.start], Vec::new(), Vec::new());
        Self {
            graph,
            order,
            places,
            rests,
            directions,
            status,
            proven: 0,
            hopeless: 0,
            reviving,
            allowed: None,
        }
    }

    #[inline]
    pub(crate) fn end(&self) -> Node {
        self.rests[self.rests.len() - 1]
    }

    #[inline]
    pub(crate) fn position(&self, node: Node) -> Position {
        self.graph.position(node)
    }

    /// Frees a cell, and every hopeless cell that can reach it.
    #[inline]
    fn free(&mut self, node: Node) {
        self.status[node as usize] = Status::Free;
        let mut freed = Some(node);
        while let Some(node) = freed.filter(|_| self.hopeless > 0) {
            for from in self.graph.predecessors(node) {
                if self.status[from as usize] == Status::Hopeless {
                    self.status[from as usize] = Status::Free;
                    self.hopeless -= 1;
                    self.reviving.push(from);
                }
            }
            freed = self.reviving.pop();
        }
        self.reviving.clear();
    }

    /// Rules out for good the cells that no route can use.
    pub(crate) fn prune(
        &mut self,
        mut memory: Memory,
        watch: &mut Watch<'_>,
    ) -> Result<(), Stopped> {
        let useful = self.graph.useful_nodes(&mut memory, watch)?;
        for (node, (status, is_useful)) in (0..).zip(self.status.iter_mut().zip(useful)) {
            if !is_useful && !self.graph.is_goal(node) {
                self.hopeless -= usize::from(*status == Status::Hopeless);
                *status = Status::Useless;
            }
        }
        Ok(())
    }

    /// Allows only the moves of shortest routes.
    pub(crate) fn keep_to_shortest(
        &mut self,
        mut memory: Memory,
        watch: &mut Watch<'_>,
    ) -> Result<(), Stopped> {
        let shortest = Shortest::new(&self.graph, &mut memory, watch)?;
        self.allowed = Some(shortest.into_ways(memory, watch)?);
        Ok(())
    }
}
