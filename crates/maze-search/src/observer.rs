//! Watching a search, and stopping it.

use std::{error::Error, fmt, ops::ControlFlow};

use maze_core::Position;

use crate::space::Space;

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
    work: u64,
    part: Option<(u64, u64)>,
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
/// `()` is the observer that does nothing, and it compiles away. Any closure of the right type is
/// an observer too.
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
}

impl Observer for () {
    #[inline]
    fn observe(&mut self, _: Event) -> ControlFlow<()> {
        ControlFlow::Continue(())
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

/// A search's end of an observer: it turns `Break` into an error for `?`, and counts the work.
pub(crate) struct Watch<'o, O: ?Sized> {
    observer: &'o mut O,
    work: u64,
    next_report: u64,
    /// How many more nodes a search has the memory for.
    pub(crate) room: usize,
    /// How much is done, and of how much, where the computation knows.
    pub(crate) part: Option<(u64, u64)>,
}

impl<'o, O: Observer + ?Sized> Watch<'o, O> {
    /// A unit of work is about one cell visited, so this is well under a millisecond.
    const WORK_BETWEEN_REPORTS: u64 = 1 << 14;

    pub(crate) fn new(observer: &'o mut O) -> Self {
        Self::resume(observer, 0)
    }

    /// Goes on from `work` already done, so that a search in many short calls still reports.
    pub(crate) fn resume(observer: &'o mut O, work: u64) -> Self {
        let next_report = (work + 1).next_multiple_of(Self::WORK_BETWEEN_REPORTS);
        Self { observer, work, next_report, room: usize::MAX, part: None }
    }

    #[inline]
    pub(crate) fn tell(&mut self, event: Event) -> Result<(), Stopped> {
        match self.observer.observe(event) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => Err(Stopped::ByObserver),
        }
    }

    /// Counts work, and reports progress now and then.
    #[inline]
    pub(crate) fn tick(&mut self, work: usize) -> Result<(), Stopped> {
        self.work += work as u64;
        if self.work < self.next_report {
            return Ok(());
        }
        self.next_report = self.work + Self::WORK_BETWEEN_REPORTS;
        self.tell(Event::Progress(Progress { work: self.work, part: self.part }))
    }

    /// Tells of a cell, if there is one.
    #[inline]
    pub(crate) fn tell_of(
        &mut self,
        event: fn(Position) -> Event,
        cell: Option<Position>,
    ) -> Result<(), Stopped> {
        cell.map_or(Ok(()), |cell| self.tell(event(cell)))
    }

    #[inline]
    pub(crate) fn discover<S: Space>(&mut self, space: &S, node: &S::Node) -> Result<(), Stopped> {
        self.take_room()?;
        self.tell_of(Event::Discovered, space.position(node))
    }

    #[inline]
    pub(crate) fn take_room(&mut self) -> Result<(), Stopped> {
        self.room = self.room.checked_sub(1).ok_or(Stopped::MemoryLimit)?;
        Ok(())
    }

    /// Counts one node and tells of its expansion.
    #[inline]
    pub(crate) fn expand<S: Space>(&mut self, space: &S, node: &S::Node) -> Result<(), Stopped> {
        self.tell_of(Event::Expanded, space.position(node))?;
        self.tick(1)
    }

    pub(crate) fn work(&self) -> u64 {
        self.work
    }
}
