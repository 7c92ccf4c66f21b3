//! Watching a search, and stopping it.

use std::{error::Error, fmt, ops::ControlFlow};

use maze_core::Position;

pub(crate) const DEFAULT_MAX_MEMORY: usize = 2048 << 20;

/// Something that a search has just done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A search put this cell on its frontier. It may do so again, by another way.
    Discovered(Position),
    /// A search took this cell off its frontier to try its moves.
    Expanded(Position),
    /// Backtracking extended its route to this cell.
    Advanced(Position),
    /// Backtracking took this cell off the end of its route.
    Retreated(Position),
    /// Every long computation sends this many times a second, the tuned engines included. It is
    /// the place to look at a clock.
    Progress(Progress),
}

/// How far a computation has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub(crate) work: u64,
    pub(crate) part: Option<(u64, u64)>,
}

impl Progress {
    /// The work done so far, in steps whose size depends on the computation.
    pub fn work(self) -> u64 {
        self.work
    }

    /// The share of the whole that is done, from 0 to 1, where it can be estimated.
    pub fn fraction(self) -> Option<f64> {
        self.part.map(|(done, total)| done as f64 / total.max(1) as f64)
    }
}

/// Is told what a search does, and can stop it.
///
/// `()` is the observer that does nothing. Any closure of the right type is an observer too.
///
/// ```
/// use std::ops::ControlFlow;
/// use maze_search::{Algorithm, Event, Solver};
///
/// let maze: maze_core::Maze = "S...\n###F".parse()?;
/// let mut expanded = Vec::new();
/// Solver::new().algorithm(Algorithm::Bfs).search(&maze, &mut |event| {
///     if let Event::Expanded(cell) = event {
///         expanded.push(cell.x());
///     }
///     ControlFlow::Continue(())
/// });
/// assert_eq!(expanded, [0, 1, 2, 3]);
/// # Ok::<(), maze_core::ReadError>(())
/// ```
pub trait Observer {
    /// Takes one event. `Break` stops the search.
    fn observe(&mut self, event: Event) -> ControlFlow<()>;

    /// Whether it has a use for the events that name a cell. One that looks only at
    /// [`Event::Progress`] can say no, and then slows no search down.
    fn wants_cells(&self) -> bool {
        true
    }

    /// How many bytes the states of a maze with gems or keys may take, since each of them may
    /// double the states, and how many a [`Pathfinder`](crate::Pathfinder) may set up for a query.
    /// Past that, the work ends in [`Stopped::MemoryLimit`]. It is 2048 MB
    /// unless overridden. A [`Counter`](crate::Counter) has a limit of its own.
    fn max_memory(&self) -> usize {
        DEFAULT_MAX_MEMORY
    }
}

impl Observer for () {
    #[inline]
    fn observe(&mut self, _: Event) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    #[inline]
    fn wants_cells(&self) -> bool {
        false
    }
}

impl<F: FnMut(Event) -> ControlFlow<()>> Observer for F {
    #[inline]
    fn observe(&mut self, event: Event) -> ControlFlow<()> {
        self(event)
    }
}

/// Why a computation ended before its answer was known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stopped {
    /// The observer said so.
    ByObserver,
    /// It would have needed more memory than it was allowed.
    MemoryLimit,
    /// A count met more loops side by side than any memory would do for.
    TooWide,
}

impl fmt::Display for Stopped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::ByObserver => "stopped before the answer was known",
            Self::TooWide => "the maze has too many loops side by side to count all its routes",
            Self::MemoryLimit => "the memory limit was reached before the answer was known",
        })
    }
}

impl Error for Stopped {}

/// Gives a size to a caller's observer, which may have none, so that it can stand as `dyn Observer`.
#[derive(Debug)]
pub struct ByRef<'o, O: ?Sized>(pub &'o mut O);

impl<O: Observer + ?Sized> Observer for ByRef<'_, O> {
    fn observe(&mut self, event: Event) -> ControlFlow<()> {
        self.0.observe(event)
    }

    fn wants_cells(&self) -> bool {
        self.0.wants_cells()
    }

    fn max_memory(&self) -> usize {
        self.0.max_memory()
    }
}

/// The observer for a function that has no way to say that it stopped.
#[derive(Debug)]
pub struct NoLimit;

impl Observer for NoLimit {
    fn observe(&mut self, _: Event) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    fn wants_cells(&self) -> bool {
        false
    }

    fn max_memory(&self) -> usize {
        usize::MAX
    }
}
