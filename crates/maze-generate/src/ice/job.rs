//! What the builders share while they work on one order.

use super::{
    board::Board,
    puzzle::{Goal, PlainPuzzle},
    survey::Survey,
    terms::Terms,
    traps::Traps,
};
use crate::{meter::Meter, random::Random};

pub(super) struct Job<'j, 'c> {
    pub(super) terms: &'j Terms,
    pub(super) random: Random,
    pub(super) meter: Meter<'c>,
    pub(super) best: Option<PlainPuzzle>,
}

impl<'j, 'c> Job<'j, 'c> {
    pub(super) fn new(terms: &'j Terms, seed: u64, mut meter: Meter<'c>) -> Self {
        meter.progress.planned_steps = terms.hardest.then_some(terms.effort);
        Self { terms, random: Random::new(seed), meter, best: None }
    }

    /// The moves of the best puzzle, or 0.
    #[inline]
    pub(super) fn best_moves(&self) -> usize {
        self.best.as_ref().map_or(0, |puzzle| puzzle.moves)
    }

    /// Of the goals that meet every condition on this board with `least` moves or more, any one
    /// with the most moves.
    pub(super) fn pick_goal(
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

    /// Takes a puzzle that is at least as good as the best.
    pub(super) fn keep(&mut self, puzzle: PlainPuzzle) {
        self.meter.progress.best_moves = Some(puzzle.moves);
        self.best = Some(puzzle);
    }

    /// Whether a puzzle of this many moves would end the search now.
    #[inline]
    pub(super) fn settles_for(&self, moves: usize) -> bool {
        let is_spent = self.meter.progress.steps() >= self.terms.effort;
        moves >= if is_spent { self.terms.least } else { self.terms.wanted }
    }

    #[inline]
    pub(super) fn is_done(&self) -> bool {
        self.settles_for(self.best_moves())
    }
}
