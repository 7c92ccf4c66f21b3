//! What a maze says about moving, besides its [`Rules`](crate::Rules) and its tiles.

/// When the player may step diagonally, between the two cells beside the step.
///
/// With thin walls, a way round the post counts as an open cell, and one is always needed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Diagonals {
    /// Never.
    #[default]
    None,
    /// If both are open, as in the Moving AI benchmarks.
    Clear,
    /// If one is open, so that a corner may be cut.
    Corner,
    /// Even if neither is open.
    Any,
}

crate::named!(Diagonals { None => "none", Clear => "clear", Corner => "corner", Any => "any" });

/// What a shortest route keeps least.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Metric {
    /// Each move counts 1, however far it goes.
    #[default]
    Moves,
    /// Each cell that is entered counts 1, or √2 if it is entered diagonally.
    Distance,
    /// As the distance, with each cell's share multiplied by its [cost](crate::Maze::cost).
    Cost,
}

crate::named!(Metric { Moves => "moves", Distance => "distance", Cost => "cost" });

/// What lies beyond the grid. A thin outer wall stops the player first, unless it has a gap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Edge {
    /// A wall.
    #[default]
    Wall,
    /// The opposite side.
    Wrap,
    /// A fall, so that a move which would leave the grid is not legal.
    Pit,
}

crate::named!(Edge { Wall => "wall", Wrap => "wrap", Pit => "pit" });
