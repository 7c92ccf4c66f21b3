//! Ice puzzles: the order, and its way to a verified maze.
//!
//! ```text
//! IceOrder ──▶ Terms ──▶ search ──▶ Draft ──▶ verify ──▶ Maze
//! ```

mod anneal;
mod board;
mod canvas;
mod census;
mod frame;
mod grow;
mod job;
mod search;
mod staircase;
mod survey;
mod terms;
mod tour;
mod traps;
mod verify;

use std::ops::ControlFlow;

use maze_core::{Maze, Rules};

use crate::{GenerateError, Progress, progress::Meter};
use job::Job;
use terms::Terms;

/// The conditions that an ice puzzle is to meet. Any of them can be mixed.
///
/// Where the number of moves is left open, the puzzle gets a number that suits its size.
///
/// ```
/// use maze_generate::IceOrder;
///
/// let puzzle = IceOrder::new(7, 6).rocks(4).moves(9).generate(1)?;
/// assert_eq!(puzzle.to_string().matches('0').count(), 4);
/// # Ok::<(), maze_generate::GenerateError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct IceOrder {
    width: usize,
    height: usize,
    rules: Rules,
    moves: Option<usize>,
    min_moves: Option<usize>,
    rocks: Option<usize>,
    unique: bool,
    no_traps: bool,
    hardest: bool,
    effort: u64,
}

impl IceOrder {
    /// The [`effort`](Self::effort) unless another is set: a second or two of work.
    pub const DEFAULT_EFFORT: u64 = 80_000_000;

    /// A solvable puzzle of this many columns and rows, under [`Rules::Slide`].
    pub fn new(width: usize, height: usize) -> Self {
        Self {
            width,
            height,
            rules: Rules::Slide,
            moves: None,
            min_moves: None,
            rocks: None,
            unique: false,
            no_traps: false,
            hardest: false,
            effort: Self::DEFAULT_EFFORT,
        }
    }

    /// Sets the rules: [`Rules::Slide`] or [`Rules::Roll`].
    #[must_use]
    pub fn rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// Asks for a shortest route of exactly this many moves.
    #[must_use]
    pub fn moves(self, moves: usize) -> Self {
        Self { moves: Some(moves), ..self }
    }

    /// Asks for a shortest route of at least this many moves.
    #[must_use]
    pub fn min_moves(self, moves: usize) -> Self {
        Self { min_moves: Some(moves), ..self }
    }

    /// Asks for exactly this many rocks.
    #[must_use]
    pub fn rocks(self, rocks: usize) -> Self {
        Self { rocks: Some(rocks), ..self }
    }

    /// Sets whether there must be only one shortest route.
    #[must_use]
    pub fn unique(self, unique: bool) -> Self {
        Self { unique, ..self }
    }

    /// Sets whether the goal must stay in reach wherever the player comes to rest.
    #[must_use]
    pub fn no_traps(self, no_traps: bool) -> Self {
        Self { no_traps, ..self }
    }

    /// Sets whether to spend the whole [`effort`](Self::effort) on finding the most moves. The
    /// result is the best that was found, with no proof that none is better.
    #[must_use]
    pub fn hardest(self, hardest: bool) -> Self {
        Self { hardest, ..self }
    }

    /// Sets how long [`hardest`](Self::hardest) searches, in [steps](Progress::steps).
    #[must_use]
    pub fn effort(self, steps: u64) -> Self {
        Self { effort: steps, ..self }
    }

    /// Makes the puzzle of this seed, however long that takes. An order that asks for too many
    /// moves, but not plainly so, takes for ever: see [`generate_with`](Self::generate_with).
    ///
    /// # Errors
    /// If the order is seen to be impossible.
    pub fn generate(&self, seed: u64) -> Result<Maze, GenerateError> {
        self.generate_with(seed, |_| ControlFlow::Continue(()))
    }

    /// Makes the same puzzle as [`generate`](Self::generate), and calls `callback` many times a
    /// second. `Break` stops the work.
    ///
    /// ```
    /// use std::ops::ControlFlow::{Break, Continue};
    /// use maze_generate::{GenerateError, IceOrder};
    ///
    /// let result = IceOrder::new(10, 10).moves(70).generate_with(1, |progress| {
    ///     if progress.steps() < 100_000 { Continue(()) } else { Break(()) }
    /// });
    /// let Err(GenerateError::Stopped(progress)) = result else { panic!() };
    /// assert!(progress.best_moves() < Some(70));
    /// ```
    ///
    /// # Errors
    /// If the order is seen to be impossible, or the work is stopped. Stopped work never gives a
    /// puzzle, since that would depend on the moment.
    pub fn generate_with(
        &self,
        seed: u64,
        mut callback: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Maze, GenerateError> {
        let terms = Terms::of(self)?;
        let mut job = Job::new(&terms, seed, Meter::new(&mut callback));
        let draft = search::run(&mut job)?;
        verify::finish(&draft, &terms, &mut job.meter)
    }
}
