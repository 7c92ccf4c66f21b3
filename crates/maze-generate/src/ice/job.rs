//! What the methods share while they work on one order.

use super::terms::Terms;
use crate::{progress::Meter, random::Random};

/// A puzzle that meets every condition, except that it may have too few moves.
pub(super) struct Draft {
    /// By cell of the [`Frame`](super::frame::Frame).
    pub(super) rocks: Vec<bool>,
    pub(super) start: usize,
    pub(super) goal: usize,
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

    /// Takes a draft that has more moves than the best.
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
