//! What a real search told its observer, kept so that it can be shown in both directions.
//!
//! Each entry links to the one that led to it, so the route to any moment's cell is found by
//! following links:
//!
//! ```text
//!   Discovered S ◀── Expanded S ◀── Discovered a ◀── Expanded a ◀── Discovered c
//!                          ▲
//!                          └─────── Discovered b
//! ```

use std::{iter, ops::ControlFlow};

use maze_core::{Maze, Position};
use maze_render::Highlight;
use maze_search::{Event, Observer, Outcome};

use crate::commands::compare::Method;

/// Entries are linked by numbers of 32 bits.
const MOST_ENTRIES: usize = u32::MAX as usize;

/// How an event leaves its cell.
pub(crate) fn highlight_of(event: Event) -> Option<(Position, Highlight)> {
    match event {
        Event::Discovered(cell) => Some((cell, Highlight::Frontier)),
        Event::Expanded(cell) | Event::Advanced(cell) | Event::Retreated(cell) => {
            Some((cell, Highlight::Visited))
        }
        _ => None,
    }
}

/// An event in 12 bytes. A large maze has tens of millions.
#[derive(Clone, Copy)]
struct Entry {
    kind: Kind,
    /// In reading order.
    cell: u32,
    /// The first entry links to itself.
    link: u32,
}

#[derive(Clone, Copy)]
enum Kind {
    Discovered,
    Expanded,
    Advanced,
    Retreated,
}

#[derive(Default)]
pub(super) struct Recording {
    width: usize,
    entries: Vec<Entry>,
    expanded: usize,
}

impl Recording {
    /// Runs a search. It is stopped if the budget is spent or the recording is full.
    pub(super) fn make(maze: &Maze, method: Method, budget: &mut impl Observer) -> (Self, Outcome) {
        let (width, cells) = (maze.grid().width(), maze.grid().width() * maze.grid().height());
        let recording = Self { width, ..Self::default() };
        let mut recorder = Recorder { recording, discoveries: vec![0; cells], current: 0 };
        let (outcome, expanded) = method.run(maze, &mut |event| {
            if recorder.recording.len() == MOST_ENTRIES {
                return ControlFlow::Break(());
            }
            recorder.add(event);
            budget.observe(event)
        });
        (Self { expanded: expanded as usize, ..recorder.recording }, outcome)
    }

    pub(super) fn len(&self) -> usize {
        self.entries.len()
    }

    /// The search's own count.
    pub(super) fn expanded(&self) -> usize {
        self.expanded
    }

    pub(super) fn event(&self, index: usize) -> Event {
        let event = match self.entries[index].kind {
            Kind::Discovered => Event::Discovered,
            Kind::Expanded => Event::Expanded,
            Kind::Advanced => Event::Advanced,
            Kind::Retreated => Event::Retreated,
        };
        event(self.cell(index))
    }

    /// The cell of an entry, and those by which the search had come to it, back to the start.
    pub(super) fn way_back(&self, index: usize) -> impl Iterator<Item = Position> {
        let earlier = |&index: &usize| (index > 0).then(|| self.entries[index].link as usize);
        let mut last = None;
        let cells = iter::successors(Some(index), earlier).map(|index| self.cell(index));
        cells.filter(move |&cell| last.replace(cell) != Some(cell))
    }

    fn cell(&self, index: usize) -> Position {
        let cell = self.entries[index].cell as usize;
        Position::new(cell % self.width, cell / self.width)
    }
}

struct Recorder {
    recording: Recording,
    /// For each cell, the entry of its latest discovery.
    discoveries: Vec<u32>,
    /// The entry of the cell whose moves are being tried.
    current: u32,
}

impl Recorder {
    fn add(&mut self, event: Event) {
        let Some((position, _)) = highlight_of(event) else { return };
        let Recording { width, entries, .. } = &mut self.recording;
        let (cell, new) = (position.y() * *width + position.x(), entries.len() as u32);
        let (kind, link, current) = match event {
            Event::Discovered(_) => {
                self.discoveries[cell] = new;
                (Kind::Discovered, self.current, self.current)
            }
            Event::Expanded(_) => (Kind::Expanded, self.discoveries[cell], new),
            Event::Advanced(_) => (Kind::Advanced, self.current, new),
            _ => {
                let before = entries.get(self.current as usize).map_or(0, |entry| entry.link);
                (Kind::Retreated, before, before)
            }
        };
        entries.push(Entry { kind, cell: cell as u32, link });
        self.current = current;
    }
}
