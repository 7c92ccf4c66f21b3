//! Makes one maze or many different ones, against the clock and with a progress line.

use std::{
    collections::HashSet,
    hash::{DefaultHasher, Hasher},
    ops::ControlFlow,
};

use maze_core::Maze;
use maze_generate::GenerateError;

use super::orders::Order;
use crate::{
    budget::{Budget, BudgetArgs},
    failure::Failure,
    output::progress::ProgressLine,
};

/// From one maze's seed to the next. It is large and odd, so that the sets of neighbouring seeds
/// share no mazes.
const SEED_STRIDE: u64 = 0xd1b5_4a32_d192_ed03;

pub(super) struct Workshop<'o> {
    order: &'o Order,
    budget: Budget,
    seconds: f64,
    line: ProgressLine,
}

impl<'o> Workshop<'o> {
    /// Starts the clock.
    pub(super) fn new(order: &'o Order, budget: &BudgetArgs) -> Self {
        let seconds = budget.timeout.unwrap_or_default().as_secs_f64();
        Self { order, budget: budget.start(), seconds, line: ProgressLine::new() }
    }

    pub(super) fn one(mut self, seed: u64) -> Result<Maze, Failure> {
        self.make(seed, "")
    }

    /// Mazes that all differ as they are written. The first is that of the seed itself.
    pub(super) fn many(mut self, mut seed: u64, count: usize) -> Result<Vec<Maze>, Failure> {
        let (mut mazes, mut seen, mut repeats) = (Vec::new(), HashSet::new(), 0);
        while mazes.len() < count {
            let made = format!("{} of {count} made", mazes.len());
            // A quick maze is done before it would look at the clock.
            self.line.update(|| format!("generating: {made}"));
            if self.budget.is_spent() {
                return Err(self.too_late(&made));
            }
            // Were one maze missing among equally likely ones, it would have come up by now.
            if repeats > 1000 + 20 * mazes.len() {
                return Err(Failure::OutOfBudget(format!(
                    "the order was not met: {made}, and the next {repeats} were all repeats; \
                     a larger --size has more different mazes"
                )));
            }
            let maze = self.make(seed, &format!("{made}; of the next, "))?;
            if seen.insert(self.fingerprint(&maze)?) {
                mazes.push(maze);
                repeats = 0;
            } else {
                repeats += 1;
            }
            seed = seed.wrapping_add(SEED_STRIDE);
        }
        Ok(mazes)
    }

    fn make(&mut self, seed: u64, so_far: &str) -> Result<Maze, Failure> {
        let result = self.order.generate(seed, |progress| {
            self.line.update(|| format!("generating: {so_far}{progress}"));
            if self.budget.is_spent() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        result.map_err(|error| match error {
            GenerateError::Stopped(progress) => self.too_late(&format!("{so_far}{progress}")),
            impossible => Failure::Bad(impossible.to_string()),
        })
    }

    fn too_late(&self, how_close: &str) -> Failure {
        Failure::OutOfBudget(format!(
            "the order was not met in {} s: {how_close}; allow more with --timeout{}",
            self.seconds, self.order.advice
        ))
    }

    /// Equal files have equal fingerprints.
    fn fingerprint(&self, maze: &Maze) -> Result<u64, Failure> {
        let (mut bytes, mut hasher) = (Vec::new(), DefaultHasher::new());
        maze.write(self.order.layout, &mut bytes)?;
        hasher.write(&bytes);
        Ok(hasher.finish())
    }
}
