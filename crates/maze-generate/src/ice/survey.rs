//! One breadth-first search that solves a board for every goal at once.
//!
//! It visits lanes, not cells. Wherever the player enters a lane, the moves lead to its two ends,
//! and each end lies in one crossing lane. So a lane has two successors.
//!
//! ```text
//!   S 1 1 1 0      each number is the fewest moves that
//!   1 0 . 2 .      bring the player over that cell
//!   1 2 2 2 2
//! ```
//!
//! A goal changes nothing that happens before it is reached. So the search needs none, and the
//! goal is put afterwards on whichever cell suits the order best.

use maze_core::Rules;

use super::{
    board::{Board, widened},
    frame::{AXES, Axis, Frame},
    puzzle::Goal,
    terms::Terms,
};

/// A lane that the player can enter.
#[derive(Clone, Copy)]
pub(super) struct Lane {
    ends: [u32; 2],
    /// The numbers of the lanes that cross it at its ends.
    pub(super) successors: [u32; 2],
    /// The fewest moves that end with a slide along it.
    moves: u32,
    /// How many routes are that short, up to 255.
    routes: u8,
    axis: u8,
}

impl Lane {
    #[inline]
    pub(super) fn ends(&self) -> [usize; 2] {
        widened(self.ends)
    }

    #[inline]
    pub(super) fn axis(&self) -> Axis {
        self.axis.into()
    }

    #[inline]
    fn key(&self) -> usize {
        key(self.ends[0] as usize, self.axis())
    }
}

/// A lane is known by its first cell and its axis.
#[inline]
fn key(first: usize, axis: Axis) -> usize {
    2 * first + axis
}

pub(super) struct Survey {
    /// In the order of their discovery, so the start's two lanes are numbers 0 and 1.
    pub(super) lanes: Vec<Lane>,
    /// By key: the lane's number plus one, or 0 if the player cannot enter it.
    numbers: Vec<u32>,
}

impl Survey {
    pub(super) fn new(frame: Frame) -> Self {
        Self { lanes: Vec::new(), numbers: vec![0; 2 * frame.table_len()] }
    }

    pub(super) fn run(&mut self, board: &Board) {
        self.lanes.drain(..).for_each(|lane| self.numbers[lane.key()] = 0);
        for axis in AXES {
            self.enter(board, board.start, axis, 1, 1);
        }
        let mut next = 0;
        while let Some(&lane) = self.lanes.get(next) {
            let crossing = lane.axis() ^ 1;
            let [first, last] = lane.ends();
            self.lanes[next].successors = [
                self.enter(board, first, crossing, lane.moves + 1, lane.routes),
                self.enter(board, last, crossing, lane.moves + 1, lane.routes),
            ];
            next += 1;
        }
    }

    /// Notes some routes into a lane, and returns its number.
    #[inline(always)]
    fn enter(&mut self, board: &Board, cell: usize, axis: Axis, moves: u32, routes: u8) -> u32 {
        let ends = board.ends(cell, axis);
        let number = &mut self.numbers[key(ends[0], axis)];
        if *number == 0 {
            let ends = [ends[0] as u32, ends[1] as u32];
            self.lanes.push(Lane { ends, successors: [0; 2], moves, routes, axis: axis as u8 });
            *number = self.lanes.len() as u32;
        } else {
            let known = &mut self.lanes[*number as usize - 1];
            known.routes = known.routes.saturating_add(routes * u8::from(known.moves == moves));
        }
        *number - 1
    }

    /// The numbers of the lanes along which a slide would end on a goal at this cell.
    #[inline]
    pub(super) fn lanes_to(
        &self,
        board: &Board,
        rules: Rules,
        goal: usize,
    ) -> impl Iterator<Item = usize> {
        AXES.into_iter().filter_map(move |axis| {
            let ends = board.ends(goal, axis);
            let stops = rules == Rules::Slide || ends.contains(&goal);
            (self.numbers[key(ends[0], axis)] as usize).checked_sub(1).filter(|_| stops)
        })
    }

    /// The places for the goal that meet the terms, traps and too few moves aside. Those with the
    /// most moves come first.
    #[inline]
    pub(super) fn goals(&self, board: &Board, terms: &Terms) -> impl Iterator<Item = Goal> {
        let in_range = self.lanes.partition_point(|lane| lane.moves as usize <= terms.most);
        let lanes = self.lanes[..in_range].iter().rev();
        lanes.filter(|lane| !terms.unique || lane.routes == 1).flat_map(move |lane| {
            let [first, last] = lane.ends();
            let stride = match terms.rules {
                Rules::Slide => board.frame.step(lane.axis()),
                _ => (last - first).max(1),
            };
            let cells = (first..last + 1).step_by(stride);
            cells
                .filter(move |&cell| self.is_best_way(board, terms, lane, cell))
                .map(|cell| Goal { cell, moves: lane.moves as usize })
        })
    }

    /// Whether the crossing lane is no quicker way to this cell, nor a forbidden second way.
    #[inline]
    fn is_best_way(&self, board: &Board, terms: &Terms, lane: &Lane, cell: usize) -> bool {
        let mut ways = self.lanes_to(board, terms.rules, cell).map(|number| &self.lanes[number]);
        let too_soon = lane.moves + u32::from(terms.unique);
        cell != board.start && ways.all(|way| way.axis == lane.axis || way.moves >= too_soon)
    }
}
