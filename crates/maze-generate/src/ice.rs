//! Ice puzzles: the order, and its way to a verified maze.
//!
//! ```text
//! IceOrder ──▶ Terms ──▶ schedule ──▶ PlainPuzzle ──▶ verify ──▶ Maze
//!                 ╰─────▶ tiles ─────▶ TiledPuzzle ─────╯
//! ```

mod anneal;
mod board;
mod canvas;
mod exhaustive;
mod frame;
mod grow;
mod job;
mod order;
mod puzzle;
mod schedule;
mod staircase;
mod stock;
mod survey;
mod terms;
mod tiles;
mod tour;
mod traps;
mod verify;

use std::ops::ControlFlow;

use maze_core::Maze;

use crate::{GenerateError, Progress, meter::Meter};
use job::Job;
pub use order::IceOrder;
use terms::Terms;

impl IceOrder {
    /// Makes the puzzle of this seed, however long that takes. An order that asks for too many
    /// moves or tiles, but not plainly so, takes for ever: see
    /// [`generate_with`](Self::generate_with).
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
        self.fill(seed, Meter::new(&mut callback))
    }

    fn fill(&self, seed: u64, meter: Meter) -> Result<Maze, GenerateError> {
        let terms = Terms::of(self)?;
        let mut job = Job::new(&terms, seed, meter);
        let maze = match terms.stock.is_empty() {
            true => schedule::run(&mut job)?.to_maze(&terms),
            false => tiles::run(&mut job)?,
        };
        verify::finish(maze, &terms, &mut job.meter)
    }
}
