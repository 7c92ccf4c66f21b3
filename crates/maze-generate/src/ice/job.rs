//! What the methods share while they work on one order.

use maze_core::{Grid, Maze, Position};

use super::{board::Board, survey::Survey, terms::Terms, traps::Traps};
use crate::{progress::Meter, random::Random};

/// A puzzle that meets every condition, except that it may have too few moves.
pub(super) struct Draft {
    /// By cell of the [`Frame`](super::frame::Frame).
    pub(super) rocks: Vec<bool>,
    pub(super) start: usize,
    pub(super) goal: usize,
    pub(super) moves: usize,
}

impl Draft {
    pub(super) fn to_maze(&self, terms: &Terms) -> Maze {
        let frame = terms.frame;
        let is_ice = |at: Position| !self.rocks[frame.cell(at.x(), at.y())];
        let (start, goal) = (frame.position(self.start), frame.position(self.goal));
        Grid::from_fn(frame.width, frame.height, is_ice)
            .and_then(|grid| Maze::new(grid, terms.rules, start, [goal]))
            .expect("the size was checked, and the endpoints are ice")
    }
}

/// A place for the goal.
#[derive(Clone, Copy)]
pub(super) struct Goal {
    pub(super) cell: usize,
    pub(super) moves: usize,
}

pub(super) struct Job<'j, 'c> {
    pub(super) terms: &'j Terms,
    pub(super) random: Random,
    pub(super) meter: Meter<'c>,
    pub(super) best: Option<Draft>,
}

impl<'j, 'c> Job<'j, 'c> {
    pub(super) fn new(terms: &'j Terms, seed: u64, mut meter: Meter<'c>) -> Self {
        meter.progress.planned_steps = terms.hardest.then_some(terms.effort);
        Self { terms, random: Random::new(seed), meter, best: None }
    }

    /// The moves of the best draft, or 0.
    #[inline]
    pub(super) fn best_moves(&self) -> usize {
        self.best.as_ref().map_or(0, |draft| draft.moves)
    }

    /// Of the goals that meet every condition on this board with `least` moves or more, any one
    /// with the most moves.
    pub(super) fn draw_goal(
        &mut self,
        board: &Board,
        survey: &Survey,
        traps: &mut Traps,
        mut least: usize,
    ) -> Option<Goal> {
        let (terms, mut drawn, mut ties) = (self.terms, None, 0);
        for goal in survey.goals(board, terms) {
            if goal.moves < least {
                break;
            }
            // Traps are counted only for a goal that would be drawn, as a lane may hold thousands.
            let wins = self.random.one_in(ties + 1);
            if wins && terms.no_traps && traps.count(board, survey, terms.rules, goal.cell) > 0 {
                continue;
            }
            (least, ties) = (goal.moves, ties + 1);
            drawn = if wins { Some(goal) } else { drawn };
        }
        drawn
    }

    /// Takes a draft that is at least as good as the best.
    pub(super) fn keep(&mut self, draft: Draft) {
        self.meter.progress.best_moves = Some(draft.moves);
        self.best = Some(draft);
    }

    /// Whether a draft of this many moves would end the search now.
    #[inline]
    pub(super) fn settles_for(&self, moves: usize) -> bool {
        let is_spent = self.meter.progress.steps() >= self.terms.effort;
        moves >= if is_spent { self.terms.least } else { self.terms.wish }
    }

    #[inline]
    pub(super) fn is_done(&self) -> bool {
        self.settles_for(self.best_moves())
    }
}
