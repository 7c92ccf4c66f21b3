//! What a check finds.

use std::{error::Error, fmt};

use maze_core::{Cost, Position, Route};

use super::{
    detour::Detour,
    hint::Hint,
    mistake::Mistake,
    proposal::{Blot, Length},
};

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
    pub(super) fn new(verdict: Verdict, text: usize, line: usize) -> Self {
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
            text,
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

    /// How many routes arrive or have a label. This is the worst of them.
    pub fn answers(&self) -> usize {
        self.answers
    }
}

/// A text that gets no verdict: it has no answer, or one that cannot be understood.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoAnswer {
    pub(super) lack: Lack,
    /// The text and the line.
    pub(super) place: Option<(usize, usize)>,
}

/// What a text lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Lack {
    Everything,
    /// It has only a length.
    Route,
    Sense(Blot),
}

impl NoAnswer {
    /// Whether it gives a length, by which [`Checker::lengths`](crate::Checker::lengths) would judge it.
    pub fn has_length(self) -> bool {
        self.lack == Lack::Route
    }

    /// Which of the texts given to [`check_all`](crate::Checker::check_all) comes nearest to an answer.
    pub fn text(self) -> Option<usize> {
        self.place.map(|(text, _)| text)
    }
}

impl fmt::Display for NoAnswer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Lack::Sense(blot), Some((_, line))) = (self.lack, self.place) else {
            return f.write_str("no answer found: expected moves, positions, or \"No solution\"");
        };
        let (what, expected) = match blot {
            Blot::Position => ("a position", "two whole numbers, as in (7,2)"),
            Blot::Cells => ("a number of cells", "a whole number, as in right 2"),
            Blot::Direction => ("a direction", "a word such as up, down, left or right"),
            Blot::Tangle => {
                let remedy = "mark the route alone, or write it out";
                return write!(f, "the marks from line {line} on cannot be untangled: {remedy}");
            }
        };
        write!(f, "{what} on line {line} cannot be read: expected {expected}")
    }
}

impl Error for NoAnswer {}
