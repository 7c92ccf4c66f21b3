//! The searches, for mazes and for any other problem of getting from one state to another.
//!
//! Say what the moves are and what counts as arriving, and every [`Algorithm`](crate::Algorithm)
//! can search it. Here a knight crosses a chessboard:
//!
//! ```
//! use maze_search::{Algorithm, space};
//!
//! let jumps = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)];
//! let knight = space::from_fn(
//!     |&(x, y): &(i32, i32)| {
//!         let moves = jumps.map(|(dx, dy)| ((dx, dy), (x + dx, y + dy), 1));
//!         moves.into_iter().filter(|(_, (x, y), _)| (0..8).contains(x) && (0..8).contains(y))
//!     },
//!     |&square| square == (7, 7),
//! );
//! assert_eq!(Algorithm::Bfs.search(&knight, (0, 0)).unwrap().cost(), 6);
//!
//! let knight = knight.with_bound(|&(x, y)| (14 - x - y) / 3);
//! assert_eq!(Algorithm::AStar.search(&knight, (0, 0)).unwrap().moves().len(), 6);
//! ```

use std::{fmt, hash::Hash, marker::PhantomData, ops::Add};

use maze_core::Position;

/// The states of a problem, and the moves between them. The methods must give the same answer
/// each time that they are asked.
pub trait Space {
    /// A state.
    type Node: Clone + Eq + Hash;
    /// The name of a move, such as a direction. `()` will do.
    type Move;
    /// The price of a move: any whole number type, or [`maze_core::Cost`]. Its default is zero,
    /// no move may cost less, and it must hold the cost of any path plus a bound.
    type Cost: Copy + Ord + Default + Add<Output = Self::Cost>;

    /// Each move from a node, with where it leads and what it costs, in the order to try them.
    fn moves(
        &self,
        from: &Self::Node,
    ) -> impl IntoIterator<Item = (Self::Move, Self::Node, Self::Cost)>;

    /// Whether a path may end here.
    fn is_goal(&self, node: &Self::Node) -> bool;

    /// A price that no path from here to a goal can beat. The nearer it is to the truth, the less
    /// A* has to look at. If it is ever too high, the path that A* finds may not be the cheapest.
    fn bound(&self, _node: &Self::Node) -> Self::Cost {
        Self::Cost::default()
    }

    /// The cell by which an [`Observer`](crate::Observer) is told of a node. Without one, it is
    /// told only of progress.
    fn position(&self, _node: &Self::Node) -> Option<Position> {
        None
    }
}

/// A way through a [`Space`], from where a search began to a goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path<Node, Move, Cost> {
    pub(crate) nodes: Vec<Node>,
    pub(crate) moves: Vec<Move>,
    pub(crate) cost: Cost,
}

/// The [`Path`] through a certain space.
pub type PathIn<S> = Path<<S as Space>::Node, <S as Space>::Move, <S as Space>::Cost>;

impl<Node, Move, Cost: Copy> Path<Node, Move, Cost> {
    /// The nodes, the first and the last included.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// The move from each node to the next.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// What the moves cost together.
    pub fn cost(&self) -> Cost {
        self.cost
    }
}

/// A [`Space`] from two closures, which are its [`moves`](Space::moves) and its
/// [`is_goal`](Space::is_goal).
pub fn from_fn<Node, Move, Cost, Moves, M, G>(
    moves: M,
    is_goal: G,
) -> FromFn<Node, M, G, fn(&Node) -> Cost>
where
    M: Fn(&Node) -> Moves,
    G: Fn(&Node) -> bool,
    Moves: IntoIterator<Item = (Move, Node, Cost)>,
    Cost: Default,
{
    FromFn { moves, is_goal, bound: |_| Cost::default(), node: PhantomData }
}

/// The space that [`from_fn`] returns.
pub struct FromFn<Node, M, G, B> {
    moves: M,
    is_goal: G,
    bound: B,
    node: PhantomData<fn(&Node)>,
}

impl<Node, M, G, B> FromFn<Node, M, G, B> {
    /// Gives the space a [`bound`](Space::bound).
    #[must_use]
    pub fn with_bound<Cost, F: Fn(&Node) -> Cost>(self, bound: F) -> FromFn<Node, M, G, F> {
        FromFn { moves: self.moves, is_goal: self.is_goal, bound, node: PhantomData }
    }
}

impl<Node, Move, Cost, Moves, M, G, B> Space for FromFn<Node, M, G, B>
where
    Node: Clone + Eq + Hash,
    Cost: Copy + Ord + Default + Add<Output = Cost>,
    Moves: IntoIterator<Item = (Move, Node, Cost)>,
    M: Fn(&Node) -> Moves,
    G: Fn(&Node) -> bool,
    B: Fn(&Node) -> Cost,
{
    type Node = Node;
    type Move = Move;
    type Cost = Cost;

    fn moves(&self, from: &Node) -> impl IntoIterator<Item = (Move, Node, Cost)> {
        (self.moves)(from)
    }

    fn is_goal(&self, node: &Node) -> bool {
        (self.is_goal)(node)
    }

    fn bound(&self, node: &Node) -> Cost {
        (self.bound)(node)
    }
}

impl<Node, M, G, B> fmt::Debug for FromFn<Node, M, G, B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("FromFn").finish_non_exhaustive()
    }
}
