//! What waits in the queue, the stack or the heap of a search.
//!
//! The searches need no hook for this. From a given moment on they are told that no node has any
//! moves, so they empty their frontier in its true order, asking about each node as it leaves.

use std::cell::{Cell, RefCell};

use maze_core::{Cost, Direction, Order, Position, State};

use crate::{Algorithm, maze_space::MazeSpace, numbering::Numbering, space::Space, watch::Watch};

/// The states that a search has found and not yet expanded. See
/// [`Solver::frontier`](crate::Solver::frontier).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frontier {
    len: usize,
    head: Vec<Candidate>,
}

impl Frontier {
    pub(crate) fn new<'m>(
        from: State<'m>,
        algorithm: Algorithm,
        order: Order,
        after: u64,
        most: usize,
    ) -> Self {
        let space = &MazeSpace::new(from, order).with_bound_for(algorithm);
        let (moves_left, has_won) = (Cell::new(after), Cell::new(false));
        let halted = Halted { space, moves_left, has_won, waiting: RefCell::default() };
        let mut trail = space.trail();
        algorithm.run(&halted, &mut trail, &mut Watch::new(&mut ())).expect("nobody stops it");
        if halted.has_won.get() {
            return Self { len: 0, head: Vec::new() };
        }
        let waiting = halted.waiting.into_inner();
        let candidate = |state: &State<'m>| {
            let number = trail.number(state);
            Candidate {
                position: state.position(),
                held: state.held().count(),
                so_far: trail.path_to(space, number).cost(),
                bound: space.bound.as_ref().map_or(Cost::ZERO, |it| it.at(*state)),
            }
        };
        Self { len: waiting.len(), head: waiting.iter().take(most).map(candidate).collect() }
    }

    /// How many states wait. One that was put there twice counts once.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether the search has ended.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// As many of them as were asked for, the next to be taken first.
    pub fn head(&self) -> &[Candidate] {
        &self.head
    }
}

/// A state on a [`Frontier`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Candidate {
    position: Position,
    held: usize,
    so_far: Cost,
    bound: Cost,
}

impl Candidate {
    /// Its cell.
    pub fn position(self) -> Position {
        self.position
    }

    /// How many gems and keys it holds.
    pub fn items_held(self) -> usize {
        self.held
    }

    /// g: the cost of the way by which it was found.
    pub fn so_far(self) -> Cost {
        self.so_far
    }

    /// h: a cost that no way from there to a goal can beat.
    pub fn bound(self) -> Cost {
        self.bound
    }

    /// f: the sum of the two.
    pub fn total(self) -> Cost {
        self.so_far + self.bound
    }
}

/// A space that has no goal, and runs out of moves after so many expansions.
struct Halted<'s, 'm> {
    space: &'s MazeSpace<'m, Cost>,
    moves_left: Cell<u64>,
    /// Whether the real search would have ended before that.
    has_won: Cell<bool>,
    waiting: RefCell<Vec<State<'m>>>,
}

impl<'m> Space for Halted<'_, 'm> {
    type Node = State<'m>;
    type Move = Direction;
    type Cost = Cost;

    fn moves(&self, from: &State<'m>) -> impl IntoIterator<Item = (Direction, State<'m>, Cost)> {
        let left = self.moves_left.get().checked_sub(1);
        match left {
            Some(_) if from.is_goal() => {
                self.has_won.set(true);
                self.moves_left.set(0);
            }
            Some(left) => self.moves_left.set(left),
            None => self.waiting.borrow_mut().push(*from),
        }
        left.map(|_| self.space.moves(from)).into_iter().flatten()
    }

    fn is_goal(&self, _: &State<'m>) -> bool {
        false
    }

    fn bound(&self, node: &State<'m>) -> Cost {
        self.space.bound(node)
    }
}
