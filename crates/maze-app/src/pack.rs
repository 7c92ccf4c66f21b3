//! One maze to order, or a pack of them that all differ.

use std::{
    collections::HashSet,
    fmt,
    hash::{DefaultHasher, Hasher},
    ops::{ControlFlow, RangeInclusive},
};

use maze_core::{Layout, Maze};
use maze_generate::{GenerateError, IceOrder, Progress, WalkOrder};

/// From one maze's seed to the next. It is large and odd, so that the packs of neighbouring seeds
/// share no mazes.
const SEED_STRIDE: u64 = 0xd1b5_4a32_d192_ed03;

/// For each maze of a growing pack, rivals are carved with about this many rooms between them.
const ROOMS_OF_RIVALS: usize = 6000;

/// The conditions that a maze is to meet.
#[derive(Debug)]
pub enum Recipe {
    /// For an ice puzzle.
    Ice(IceOrder),
    /// For ice puzzles whose moves rise evenly from the first of a pack to the last.
    RisingIce(IceOrder, RangeInclusive<usize>),
    /// For a walking maze.
    Walk(WalkOrder),
    /// For walking mazes that grow evenly from one size to another, each with a longer route than
    /// the last.
    GrowingWalk(WalkOrder, [[usize; 2]; 2]),
}

/// Why an order was not met.
#[derive(Debug)]
pub enum Unmet {
    /// No maze can meet it, for this reason.
    Impossible(String),
    /// The mask needs more rooms, such as these columns and rows.
    TooThin([usize; 2]),
    /// The watcher stopped the work, which had come this close.
    Stopped(String),
    /// There seem to be too few different mazes, as this tells.
    Repeats(String),
}

impl fmt::Display for Unmet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Impossible(why) | Self::Stopped(why) | Self::Repeats(why) => f.write_str(why),
            Self::TooThin(size) => GenerateError::TooThin(*size).fmt(f),
        }
    }
}

/// Is told often how far the work has come, and can stop it.
pub type Watcher<'w> = &'w mut dyn FnMut(&dyn fmt::Display) -> ControlFlow<()>;

impl Recipe {
    /// `ice` or `walk`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Ice(_) | Self::RisingIce(..) => "ice",
            Self::Walk(_) | Self::GrowingWalk(..) => "walk",
        }
    }

    /// The maze of this seed.
    pub fn one(&self, seed: u64, watcher: Watcher<'_>) -> Result<Maze, Unmet> {
        self.make(seed, &[], 1, "", watcher)
    }

    /// Mazes that all differ when written in `layout`. Unless they grow, the first is that of the
    /// seed itself.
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
                self.make(seed, &mazes, count, &format!("{made}; of the next, "), watcher)?;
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

    /// The maze that follows the `earlier` ones in a pack of `count`.
    fn make(
        &self,
        seed: u64,
        earlier: &[Maze],
        count: usize,
        so_far: &str,
        watcher: Watcher<'_>,
    ) -> Result<Maze, Unmet> {
        let tell = |progress| watcher(&format_args!("{so_far}{progress}"));
        let between = |first: usize, last: usize| {
            let (rise, gaps) = (last.abs_diff(first) as u128, (count as u128 - 1).max(1));
            first + ((rise * earlier.len() as u128 + gaps / 2) / gaps) as usize
        };
        let result = match self {
            Self::Ice(order) => order.generate_with(seed, tell),
            Self::RisingIce(order, moves) => {
                order.clone().moves(between(*moves.start(), *moves.end())).generate_with(seed, tell)
            }
            Self::Walk(order) => order.generate_with(seed, tell),
            Self::GrowingWalk(order, [first, last]) => {
                let size = [0, 1].map(|axis| between(first[axis], last[axis]));
                next_longer(order.clone(), size, earlier.last(), seed, tell)
            }
        };
        result.map_err(|error| match error {
            GenerateError::Stopped(progress) => Unmet::Stopped(format!("{so_far}{progress}")),
            GenerateError::TooThin(size) => Unmet::TooThin(size),
            why if matches!(self, Self::GrowingWalk(..)) && !earlier.is_empty() => {
                Unmet::Impossible(format!("{so_far}{why}; ask for fewer or larger mazes"))
            }
            why => Unmet::Impossible(why.to_string()),
        })
    }
}

/// A maze whose route is longer than that of the `last`. Of several rivals the shortest wins, since
/// one route that is very long by chance would leave the next small mazes no way to outdo it. The
/// first of a pack is a middling one, since its shortest rival would be no puzzle at all.
fn next_longer(
    order: WalkOrder,
    [width, height]: [usize; 2],
    last: Option<&Maze>,
    seed: u64,
    mut tell: impl FnMut(Progress) -> ControlFlow<()>,
) -> Result<Maze, GenerateError> {
    let moves = |maze: &Maze| maze_search::solve(maze).map_or(0, |route| route.moves());
    let least = last.map(|maze| moves(maze) + 1);
    let order = least.into_iter().fold(order.size(width, height), WalkOrder::min_moves);
    let count = (ROOMS_OF_RIVALS / width.saturating_mul(height).max(1)).clamp(1, 16);
    let rivals = (0..count as u64).map(|rival| order.generate_with(seed ^ rival << 56, &mut tell));
    let mut rivals = rivals.collect::<Result<Vec<_>, _>>()?;
    rivals.sort_by_cached_key(moves);
    Ok(rivals.swap_remove(if last.is_some() { 0 } else { count / 2 }))
}

/// Equal files have equal fingerprints.
fn fingerprint(maze: &Maze, layout: Layout) -> Result<u64, Unmet> {
    let (mut bytes, mut hasher) = (Vec::new(), DefaultHasher::new());
    maze.write(layout, &mut bytes).map_err(|error| Unmet::Impossible(error.to_string()))?;
    hasher.write(&bytes);
    Ok(hasher.finish())
}
