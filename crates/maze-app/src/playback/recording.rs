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

use maze_core::{Maze, Move, Position};
use maze_render::Highlight;
use maze_search::{Algorithm, Event, Observer, Search, Solver};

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

/// The highlights that a search can leave.
pub(super) fn highlights_of(algorithm: Algorithm) -> &'static [Highlight] {
    match algorithm {
        Algorithm::Backtracking => &[Highlight::Visited],
        _ => &[Highlight::Visited, Highlight::Frontier],
    }
}

/// An event in 12 bytes. A large maze has tens of millions.
#[derive(Clone, Copy, Debug)]
struct Entry {
    verb: Verb,
    /// In reading order.
    cell: u32,
    /// The first entry links to itself.
    link: u32,
}

#[derive(Clone, Copy, Debug)]
enum Verb {
    Discovered,
    Expanded,
    Advanced,
    Retreated,
}

#[derive(Debug, Default)]
pub(super) struct Recording {
    width: usize,
    entries: Vec<Entry>,
}

impl Recording {
    /// Runs a search. It is stopped if the observer says so or the recording is full.
    pub(super) fn make(
        maze: &Maze,
        solver: &Solver,
        observer: &mut dyn Observer,
    ) -> (Self, Search) {
        let (width, cells) = (maze.grid().width(), maze.grid().width() * maze.grid().height());
        let recording = Self { width, entries: Vec::new() };
        let mut recorder = Recorder { recording, discoveries: vec![0; cells], current: 0 };
        let solver = solver.clone().max_memory(observer.max_memory());
        let search = solver.search(maze, &mut |event| {
            if recorder.recording.len() == MOST_ENTRIES {
                return ControlFlow::Break(());
            }
            recorder.add(event);
            observer.observe(event)
        });
        (recorder.recording, search)
    }

    pub(super) fn len(&self) -> usize {
        self.entries.len()
    }

    pub(super) fn event(&self, index: usize) -> Event {
        let event = match self.entries[index].verb {
            Verb::Discovered => Event::Discovered,
            Verb::Expanded => Event::Expanded,
            Verb::Advanced => Event::Advanced,
            Verb::Retreated => Event::Retreated,
        };
        event(self.cell(index))
    }

    /// The cell whose moves are being tried when an entry is made.
    pub(super) fn cell_at_work(&self, index: usize) -> Position {
        let Entry { verb, link, .. } = self.entries[index];
        self.cell(if matches!(verb, Verb::Discovered) { link as usize } else { index })
    }

    /// The moves by which the search had come to the cell of an entry. Events name only cells, so
    /// the maze is asked which move leads from each to the next.
    pub(super) fn moves_to<'m>(&self, index: usize, maze: &'m Maze) -> Vec<Move<'m>> {
        let earlier = |&index: &usize| (index > 0).then(|| self.entries[index].link as usize);
        let is_arrival = |&index: &usize| !matches!(self.entries[index].verb, Verb::Expanded);
        let arrivals: Vec<_> = iter::successors(Some(index), earlier).filter(is_arrival).collect();
        let mut state = maze.initial_state();
        let cells = arrivals.into_iter().rev().skip(1).map(|index| self.cell(index));
        let moves = cells.map_while(|cell| {
            let made = state.moves().find(|it| it.to().position() == cell)?;
            state = made.to();
            Some(made)
        });
        moves.collect()
    }

    /// The cells that the expansion under way has yet to discover when so many events are over.
    pub(super) fn discoveries_due(&self, events: usize) -> impl Iterator<Item = Position> {
        let is_discovery = |&index: &usize| matches!(self.entries[index].verb, Verb::Discovered);
        (events..self.len()).take_while(is_discovery).map(|index| self.cell(index))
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
        let Recording { width, entries } = &mut self.recording;
        let (cell, new) = (position.y() * *width + position.x(), entries.len() as u32);
        let (verb, link, current) = match event {
            Event::Discovered(_) => {
                self.discoveries[cell] = new;
                (Verb::Discovered, self.current, self.current)
            }
            Event::Expanded(_) => (Verb::Expanded, self.discoveries[cell], new),
            Event::Advanced(_) => (Verb::Advanced, self.current, new),
            _ => {
                let before = entries.get(self.current as usize).map_or(0, |entry| entry.link);
                (Verb::Retreated, before, before)
            }
        };
        entries.push(Entry { verb, cell: cell as u32, link });
        self.current = current;
    }
}
