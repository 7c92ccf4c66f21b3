//! What a check finds.

use std::{error::Error, fmt};

use maze_core::{Cost, Position, Route};

use super::{detour::Detour, hint::Hint, mistake::Mistake, statement::Length};

/// What an answer is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// It is legal, arrives, and no route is shorter under the maze's metric.
    Shortest,
    /// It is legal and arrives, but some route is shorter.
    Longer,
    /// It is legal but does not arrive, or it wrongly says that there is no solution.
    Unfinished,
    /// It makes a move that cannot be made, or states a wrong position.
    Illegal,
    /// It says that there is no solution, and is right.
    Unsolvable,
}

maze_core::named!(Verdict {
    Shortest => "shortest",
    Longer => "longer",
    Unfinished => "unfinished",
    Illegal => "illegal",
    Unsolvable => "unsolvable",
});

impl Verdict {
    pub(super) fn badness(self) -> u8 {
        match self {
            Self::Shortest | Self::Unsolvable => 0,
            Self::Longer => 1,
            Self::Unfinished => 2,
            Self::Illegal => 3,
        }
    }
}

/// A verdict with its reasons.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    pub(super) verdict: Verdict,
    pub(super) moves: Option<usize>,
    pub(super) cost: Option<Cost>,
    pub(super) length: Option<Length>,
    pub(super) route: Option<Route>,
    pub(super) end: Option<Position>,
    pub(super) missing_gems: Vec<Position>,
    pub(super) mistake: Option<Mistake>,
    pub(super) detour: Option<Detour>,
    pub(super) hint: Option<Hint>,
    pub(super) text: usize,
    pub(super) line: usize,
    pub(super) answers: usize,
}

impl Review {
    pub(super) fn new(verdict: Verdict, line: usize) -> Self {
        let (moves, cost, length, route, end, missing_gems, mistake, detour, hint) =
            Default::default();
        Self {
            verdict,
            moves,
            cost,
            length,
            route,
            end,
            missing_gems,
            mistake,
            detour,
            hint,
            text: 0,
            line,
            answers: 1,
        }
    }

    /// What the answer is worth.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// How many moves the answer has, legal or not. `None` if it says that there is no solution,
    /// or gives only a length that is not in moves.
    pub fn moves(&self) -> Option<usize> {
        self.moves
    }

    /// What a legal route costs under the maze's metric.
    pub fn cost(&self) -> Option<Cost> {
        self.cost
    }

    /// The number that an answer gives in place of a route.
    pub fn stated_length(&self) -> Option<f64> {
        self.length.map(|length| length.value)
    }

    /// Where the replay of a route ends.
    pub fn end(&self) -> Option<Position> {
        self.end
    }

    /// The gems that are not held there.
    pub fn missing_gems(&self) -> &[Position] {
        &self.missing_gems
    }

    /// Where a longer route went wrong.
    pub fn detour(&self) -> Option<&Detour> {
        self.detour.as_ref()
    }

    /// The answer's route as far as it can be replayed. `None` if it gives no route.
    ///
    /// Counts such as `R99999 L99999` can stand for more moves than any memory holds. All are
    /// judged, but of a route that is over a million moves too long only the beginning is kept.
    pub fn route(&self) -> Option<&Route> {
        self.route.as_ref()
    }

    /// The first thing that is wrong with an illegal answer.
    pub fn mistake(&self) -> Option<&Mistake> {
        self.mistake.as_ref()
    }

    /// For an answer that is not the best: another reading under which it would hold.
    pub fn hint(&self) -> Option<Hint> {
        self.hint
    }

    /// Which of the texts given to [`check_all`](crate::Checker::check_all) holds the answer, from 0.
    pub fn text(&self) -> usize {
        self.text
    }

    /// The line of the text on which the answer begins, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// How many answers the text holds, of which this is the worst.
    pub fn answers(&self) -> usize {
        self.answers
    }
}

/// A text with no moves, no positions and no claim that there is no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoAnswer {
    pub(super) has_length: bool,
}

impl NoAnswer {
    /// Whether it gives a length, by which [`Checker::lengths`](crate::Checker::lengths) would judge it.
    pub fn has_length(self) -> bool {
        self.has_length
    }
}

impl fmt::Display for NoAnswer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("no answer found: expected moves, positions, or \"No solution\"")
    }
}

impl Error for NoAnswer {}
