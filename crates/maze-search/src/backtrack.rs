//! Backtracking, for mazes and for any other problem that is solved one choice at a time.
//!
//! There is a single partial solution, changed in place. The solver *examines* it. If it is
//! complete, it is accepted; if it is hopeless, it is abandoned; otherwise it is *extended* by each
//! of its choices in turn. When a choice has been explored, it is taken back.
//!
//! ```text
//!            ·               a stack holds, for each level, the choices not yet tried,
//!          ╱   ╲             so there is no recursion and any depth will do
//!         a     b
//!        ╱ ╲     ╲
//!   abandon accept accept
//! ```
//!
//! # Example
//! The strings of three bits in which no two ones are neighbours:
//!
//! ```
//! use maze_search::backtrack::{Backtracker, Decision, Problem};
//!
//! struct Bits(String);
//!
//! impl Problem for Bits {
//!     type Choice = char;
//!     type Choices = [char; 2];
//!     type Solution = String;
//!
//!     fn examine(&mut self) -> Decision {
//!         match self.0.len() {
//!             _ if self.0.ends_with("11") => Decision::Abandon,
//!             3 => Decision::Accept,
//!             _ => Decision::Continue,
//!         }
//!     }
//!     fn choices(&mut self) -> [char; 2] { ['0', '1'] }
//!     fn extend(&mut self, bit: char) { self.0.push(bit) }
//!     fn retract(&mut self) { self.0.pop(); }
//!     fn solution(&self) -> String { self.0.clone() }
//! }
//!
//! let all: Vec<_> = Backtracker::new(Bits(String::new())).collect();
//! assert_eq!(all, ["000", "001", "010", "100", "101"]);
//! ```

use std::{fmt, iter::FusedIterator};

/// What to do with a partial solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Decision {
    /// It is a solution. It is not extended further.
    Accept,
    /// It cannot become a solution.
    Abandon,
    /// Try its choices.
    Continue,
}

/// A partial solution that can be examined, extended and put back as it was.
pub trait Problem {
    /// One way to extend a partial solution.
    type Choice;
    /// The ways to extend one, in the order in which they are tried.
    type Choices: IntoIterator<Item = Self::Choice>;
    /// What is yielded for an accepted one.
    type Solution;

    /// Judges the partial solution. Called once at the outset, and once after each `extend`.
    fn examine(&mut self) -> Decision;
    /// Lists the choices of a partial solution that was judged [`Decision::Continue`].
    fn choices(&mut self) -> Self::Choices;
    /// Makes a choice.
    fn extend(&mut self, choice: Self::Choice);
    /// Takes back the latest choice that has not been taken back.
    fn retract(&mut self);
    /// Copies out an accepted solution. This is the only copy that is ever made.
    fn solution(&self) -> Self::Solution;
}

/// What one call of [`Backtracker::step`] did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// It examined the empty partial solution, or one that it had just extended.
    Examined(Decision),
    /// It took back a choice.
    Retracted,
}

/// An iterator over every solution of a [`Problem`]. It works only when asked for the next one.
pub struct Backtracker<P: Problem> {
    problem: P,
    /// For the partial solution and each of its ancestors, the choices not yet tried. A partial
    /// solution that was accepted or abandoned has `None`.
    untried: Vec<Option<<P::Choices as IntoIterator>::IntoIter>>,
    has_begun: bool,
}

impl<P: Problem> Backtracker<P> {
    /// Begins with this partial solution.
    pub fn new(problem: P) -> Self {
        Self { problem, untried: Vec::new(), has_begun: false }
    }

    /// The partial solution as it stands.
    pub fn problem(&self) -> &P {
        &self.problem
    }

    pub(crate) fn problem_mut(&mut self) -> &mut P {
        &mut self.problem
    }

    /// Makes one choice or takes one back, for callers that watch or limit the search. Returns
    /// `None` when everything has been tried.
    pub fn step(&mut self) -> Option<Action> {
        if !self.has_begun {
            self.has_begun = true;
            return Some(self.examine());
        }
        if let Some(choice) = self.untried.last_mut()?.as_mut().and_then(Iterator::next) {
            self.problem.extend(choice);
            return Some(self.examine());
        }
        self.untried.pop();
        if self.untried.is_empty() {
            return None;
        }
        self.problem.retract();
        Some(Action::Retracted)
    }

    fn examine(&mut self) -> Action {
        let decision = self.problem.examine();
        let choices = (decision == Decision::Continue).then(|| self.problem.choices().into_iter());
        self.untried.push(choices);
        Action::Examined(decision)
    }
}

impl<P: Problem> Iterator for Backtracker<P> {
    type Item = P::Solution;

    fn next(&mut self) -> Option<P::Solution> {
        while self.step()? != Action::Examined(Decision::Accept) {}
        Some(self.problem.solution())
    }
}

impl<P: Problem> FusedIterator for Backtracker<P> {}

impl<P: Problem + fmt::Debug> fmt::Debug for Backtracker<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Backtracker").field("problem", &self.problem).finish_non_exhaustive()
    }
}
