//! The route of a scene. Its last move may be under way.

use std::iter;

use maze_core::{Direction, Position, Step};

#[derive(Clone, Debug, Default)]
pub(crate) struct Track {
    pub(crate) steps: Vec<Step>,
    /// How many cells the last step has entered, if it is not over.
    entered: Option<usize>,
}

/// As much of a step as has been travelled.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stride {
    step: Step,
    entered: Option<usize>,
}

impl Track {
    pub(crate) fn set(&mut self, steps: impl IntoIterator<Item = Step>) {
        self.steps.clear();
        self.steps.extend(steps);
        self.entered = None;
    }

    /// Ends the track this share of the way through its last step, and returns where that is.
    pub(crate) fn cut(&mut self, share: f64) -> Option<Position> {
        let length = self.steps.last()?.length();
        self.entered = Some((length as f64 * share).round() as usize).filter(|&it| it < length);
        self.last().map(Stride::to)
    }

    /// The last step, even if it has not begun.
    pub(crate) fn last(&self) -> Option<Stride> {
        self.steps.last().map(|&step| Stride { step, entered: self.entered })
    }

    pub(crate) fn strides(
        &self,
    ) -> impl DoubleEndedIterator<Item = Stride> + ExactSizeIterator + Clone {
        let begun = self.steps.len() - usize::from(self.entered == Some(0));
        self.steps[..begun].iter().enumerate().map(|(index, &step)| Stride {
            step,
            entered: self.entered.filter(|_| index + 1 == self.steps.len()),
        })
    }
}

impl Stride {
    pub(crate) fn direction(self) -> Direction {
        self.step.direction()
    }

    pub(crate) fn from(self) -> Position {
        self.step.from()
    }

    pub(crate) fn to(self) -> Position {
        self.entered.map_or(self.step.to(), |_| self.last_cell())
    }

    /// The last cell entered, which is not where a move through a portal ends.
    pub(crate) fn last_cell(self) -> Position {
        self.cells().last().unwrap_or(self.from())
    }

    /// The portal that is entered and its twin, if the move ends so.
    pub(crate) fn jump(self) -> Option<(Position, Position)> {
        Some((self.last_cell(), self.to())).filter(|(portal, twin)| portal != twin)
    }

    /// Each cell that is left, with the one that is entered from it.
    pub(crate) fn hops(self) -> impl Iterator<Item = (Position, Position)> {
        iter::once(self.from()).chain(self.cells()).zip(self.cells())
    }

    pub(crate) fn cells(self) -> impl Iterator<Item = Position> {
        self.step.cells().take(self.entered.unwrap_or(usize::MAX))
    }
}
