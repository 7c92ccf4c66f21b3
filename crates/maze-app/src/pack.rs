//! One maze to order, or a pack of them that all differ.

use std::{
    collections::HashSet,
    fmt,
    hash::{DefaultHasher, Hasher},
    ops::{ControlFlow, RangeInclusive},
};

use maze_core::{Layout, Maze};
use maze_generate::{GenerateError, IceOrder, WalkOrder};

/// From one maze's seed to the next. It is large and odd, so that the packs of neighbouring seeds
/// share no mazes.
const SEED_STRIDE: u64 = 0xd1b5_4a32_d192_ed03;

/// The conditions that a maze is to meet.
#[derive(Debug)]
pub enum Recipe {
    /// For an ice puzzle.
    Ice(IceOrder),
    /// For ice puzzles whose moves rise evenly from the first of a pack to the last.
    RisingIce(IceOrder, RangeInclusive<usize>),
    /// For a walking maze.
    Walk(WalkOrder),
}

/// Why an order was not met.
#[derive(Debug)]
pub enum Unmet {
    /// No maze can meet it, for this reason.
    Impossible(String),
    /// The watcher stopped the work, which had come this close.
    Stopped(String),
    /// There seem to be too few different mazes, as this tells.
    Repeats(String),
}

/// Is told often how far the work has come, and can stop it.
pub type Watcher<'w> = &'w mut dyn FnMut(&dyn fmt::Display) -> ControlFlow<()>;

impl Recipe {
    /// `ice` or `walk`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Ice(_) | Self::RisingIce(..) => "ice",
            Self::Walk(_) => "walk",
        }
    }

    /// The maze of this seed.
    pub fn one(&self, seed: u64, watcher: Watcher<'_>) -> Result<Maze, Unmet> {
        self.make(seed, [0, 1], "", watcher)
    }

    /// Mazes that all differ when written in `layout`. The first is that of the seed itself.
    pub fn many(
        &self,
        mut seed: u64,
        count: usize,
        layout: Layout,
        watcher: Watcher<'_>,
    ) -> Result<Vec<Maze>, Unmet> {
        let (mut mazes, mut seen, mut repeats) = (Vec::new(), HashSet::new(), 0);
        while mazes.len() < count {
            let made = format!("{} of {count} made", mazes.len());
            // A quick maze is done before it would tell the watcher anything.
            if watcher(&made).is_break() {
                return Err(Unmet::Stopped(made));
            }
            // Were one maze missing among equally likely ones, it would have come up by now.
            if repeats > 1000 + 20 * mazes.len() {
                return Err(Unmet::Repeats(format!(
                    "{made}, and the next {repeats} were all repeats"
                )));
            }
            let maze =
                self.make(seed, [mazes.len(), count], &format!("{made}; of the next, "), watcher)?;
            if seen.insert(fingerprint(&maze, layout)?) {
                mazes.push(maze);
                repeats = 0;
            } else {
                repeats += 1;
            }
            seed = seed.wrapping_add(SEED_STRIDE);
        }
        Ok(mazes)
    }

    fn make(
        &self,
        seed: u64,
        [index, count]: [usize; 2],
        so_far: &str,
        watcher: Watcher<'_>,
    ) -> Result<Maze, Unmet> {
        let tell = |progress| watcher(&format_args!("{so_far}{progress}"));
        let result = match self {
            Self::Ice(order) => order.generate_with(seed, tell),
            Self::RisingIce(order, moves) => {
                let (rise, gaps) =
                    (moves.end().abs_diff(*moves.start()) as u128, (count as u128 - 1).max(1));
                let risen = (rise * index as u128 + gaps / 2) / gaps;
                order.clone().moves(moves.start() + risen as usize).generate_with(seed, tell)
            }
            Self::Walk(order) => order.generate_with(seed, tell),
        };
        result.map_err(|error| match error {
            GenerateError::Stopped(progress) => Unmet::Stopped(format!("{so_far}{progress}")),
            impossible => Unmet::Impossible(impossible.to_string()),
        })
    }
}

/// Equal files have equal fingerprints.
fn fingerprint(maze: &Maze, layout: Layout) -> Result<u64, Unmet> {
    let (mut bytes, mut hasher) = (Vec::new(), DefaultHasher::new());
    maze.write(layout, &mut bytes).map_err(|error| Unmet::Impossible(error.to_string()))?;
    hasher.write(&bytes);
    Ok(hasher.finish())
}
