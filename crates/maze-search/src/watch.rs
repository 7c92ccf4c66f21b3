//! A search's end of an observer.

use std::{mem, ops::ControlFlow};

use maze_core::{Maze, Position};

use crate::{Event, Observer, Progress, Stopped, memory::Memory, space::Space, states::States};

/// Tells an observer what happens, turns its `Break` into an error for `?`, and counts the work.
///
/// The observer is `dyn`, so that each search is compiled once for all observers.
#[allow(missing_debug_implementations, reason = "an observer need not be `Debug`")]
pub struct Watch<'o> {
    observer: &'o mut dyn Observer,
    wants_cells: bool,
    work: u64,
    next_report: u64,
    work_between_reports: u64,
    /// How many more nodes a search has the memory for.
    room: usize,
    /// How much is done, and of how much, where the computation knows.
    pub(crate) part: Option<(u64, u64)>,
}

impl<'o> Watch<'o> {
    /// A unit of work is about one cell visited, so this is well under a millisecond.
    const WORK_BETWEEN_REPORTS: u64 = 1 << 14;

    /// A watch that has counted no work yet.
    #[inline]
    pub fn new(observer: &'o mut dyn Observer) -> Self {
        Self::resume(observer, 0)
    }

    /// Goes on from `work` already done, so that a search in many short calls still reports.
    #[inline]
    pub(crate) fn resume(observer: &'o mut dyn Observer, work: u64) -> Self {
        Self {
            wants_cells: observer.wants_cells(),
            observer,
            work,
            next_report: (work + 1).next_multiple_of(Self::WORK_BETWEEN_REPORTS),
            work_between_reports: Self::WORK_BETWEEN_REPORTS,
            room: usize::MAX,
            part: None,
        }
    }

    /// For a search within this one, which counts its own work.
    pub fn observer(&mut self) -> &mut dyn Observer {
        self.observer
    }

    /// For a search of this maze's states within this one, held to the observer's limit of memory.
    pub fn for_states_of(&mut self, maze: &Maze) -> Watch<'_> {
        let memory = Memory::for_states_of(maze, self.observer);
        let mut watch = Watch::new(self.observer);
        watch.limit_states(memory.0);
        watch
    }

    /// Lets a search discover only so many states as fit in these bytes.
    pub(crate) fn limit_states(&mut self, bytes: usize) {
        /// Besides the state itself: its place in the trail and on the frontier, and its cost.
        const BYTES_A_STATE: usize = States::BYTES_EACH + 96;

        self.room = bytes / BYTES_A_STATE;
    }

    /// For a search of cells alone, which gives its memory back.
    pub(crate) fn without_limit<T>(&mut self, search: impl FnOnce(&mut Self) -> T) -> T {
        let room = mem::replace(&mut self.room, usize::MAX);
        let found = search(self);
        self.room = room;
        found
    }

    /// Reports sooner from now on, for a search whose bound joins up so many gems at each node.
    pub(crate) fn expect_bound_over(&mut self, gems: usize) {
        let cells_a_node = 1 + (gems * gems / 16) as u64;
        self.work_between_reports = Self::WORK_BETWEEN_REPORTS / cells_a_node;
        self.next_report = self.next_report.min(self.work + self.work_between_reports);
    }

    /// Counts work, and reports progress now and then.
    #[inline]
    pub fn tick(&mut self, work: usize) -> Result<(), Stopped> {
        self.work += work as u64;
        if self.work < self.next_report {
            return Ok(());
        }
        self.next_report = self.work + self.work_between_reports;
        self.tell(Event::Progress(Progress { work: self.work, part: self.part }))
    }

    /// Tells of a cell, if there is one. It is worked out only for an observer that wants it.
    #[inline]
    pub(crate) fn tell_of(
        &mut self,
        event: fn(Position) -> Event,
        cell: impl FnOnce() -> Option<Position>,
    ) -> Result<(), Stopped> {
        match self.wants_cells.then(cell).flatten() {
            Some(cell) => self.tell(event(cell)),
            None => Ok(()),
        }
    }

    /// Takes room for a node, and tells of its discovery.
    #[inline]
    pub(crate) fn discover<S: Space>(&mut self, space: &S, node: &S::Node) -> Result<(), Stopped> {
        self.take_room()?;
        self.tell_of(Event::Discovered, || space.position(node))
    }

    /// Counts a node, and tells of its expansion.
    #[inline]
    pub(crate) fn expand<S: Space>(&mut self, space: &S, node: &S::Node) -> Result<(), Stopped> {
        self.tell_of(Event::Expanded, || space.position(node))?;
        self.tick(1)
    }

    #[inline]
    pub(crate) fn take_room(&mut self) -> Result<(), Stopped> {
        self.room = self.room.checked_sub(1).ok_or(Stopped::MemoryLimit)?;
        Ok(())
    }

    pub(crate) fn work(&self) -> u64 {
        self.work
    }

    #[cold]
    fn tell(&mut self, event: Event) -> Result<(), Stopped> {
        match self.observer.observe(event) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => Err(Stopped::ByObserver),
        }
    }
}
