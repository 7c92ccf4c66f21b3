//! Breadth-first search on 64 cells at a time, for a walk along a narrow strip.
//!
//! The strip is laid out across its narrow side, so a word holds several whole cross sections. The
//! frontier then lies in a word or two, and four shifts give the next:
//!
//! ```text
//!   unseen     0 0 0 · 0 0 1 · 1 1 0 · 1 1 1 ·      · is the gap after a cross section
//!   frontier   0 0 0 · 0 1 0 · 0 0 0 · 0 0 0 ·
//!   next       0 0 0 · 0 0 1 · 0 1 0 · 0 0 0 ·      one bit and one cross section either way
//! ```
//!
//! A neighbour is one step nearer to the start or one step further, never level. So the second bit
//! of each cell's distance is enough to find the way back.

use maze_core::{Direction, Position, Route, internal::Bitmap};

use super::Task;
use crate::{Stopped, watch::Watch};

/// On a wider strip the frontier lies in many words, and on open ground the waves are quicker.
pub(super) const WIDEST: usize = 12;

/// On a short strip, any engine is quick.
pub(super) fn suits(task: Task<'_>) -> bool {
    let (width, height) = (task.open().width(), task.open().height());
    width.min(height) <= WIDEST && width.max(height) > 1024
}

#[derive(Clone, Copy, Default)]
struct Word {
    unseen: u64,
    goals: u64,
    /// The cells that are reached, by the second bit of their distance.
    reached: [u64; 2],
}

struct Ribbon {
    /// The first and the last are walls.
    words: Vec<Word>,
    /// The bits of a cross section and its gap.
    stride: usize,
    /// Whether a cross section is a row.
    is_upright: bool,
}

pub(super) fn search(task: Task<'_>, watch: &mut Watch<'_>) -> Result<Option<Route>, Stopped> {
    let mut ribbon = Ribbon::new(task.open());
    for goal in task.goal_blocks() {
        let bit = ribbon.bit_of(goal);
        ribbon.words[bit / 64].goals |= 1 << (bit % 64);
    }
    let arrival = ribbon.explore(ribbon.bit_of(task.start_block()), watch)?;
    Ok(arrival.map(|(goal, steps)| task.walked(ribbon.trace(goal, steps), ribbon.block_at(goal))))
}

impl Ribbon {
    fn new(open: &Bitmap) -> Self {
        let (width, height) = (open.width(), open.height());
        let (stride, is_upright) = (width.min(height) + 1, width <= height);
        let words = vec![Word::default(); (width.max(height) * stride).div_ceil(64) + 2];
        let mut ribbon = Self { words, stride, is_upright };
        // A row is either a cross section, or is spread out in pieces that each fit a word.
        let (piece, apart) = if is_upright { (width, 1) } else { ((64 / stride).min(8), stride) };
        let spread: [u64; 256] = std::array::from_fn(|bits| {
            (0..piece.min(8)).fold(0, |spread, at| spread | (bits as u64 >> at & 1) << (at * apart))
        });
        for y in 0..height {
            let mut bit = ribbon.bit_of(Position::new(0, y));
            for x in (0..width).step_by(piece) {
                let cells = open.window(open.index(x, y)) & !(u64::MAX << piece.min(width - x));
                let cells = if is_upright { cells } else { spread[cells as usize] };
                let cells = u128::from(cells) << (bit % 64);
                ribbon.words[bit / 64].unseen |= cells as u64;
                ribbon.words[bit / 64 + 1].unseen |= (cells >> 64) as u64;
                bit += piece * apart;
            }
        }
        ribbon
    }

    fn bit_of(&self, block: Position) -> usize {
        let (x, y) = (block.x(), block.y());
        64 + if self.is_upright { y * self.stride + x } else { x * self.stride + y }
    }

    fn block_at(&self, bit: usize) -> Position {
        let (along, across) = ((bit - 64) / self.stride, (bit - 64) % self.stride);
        if self.is_upright { Position::new(across, along) } else { Position::new(along, across) }
    }

    /// Returns the first goal that is reached, and the steps to it.
    fn explore(
        &mut self,
        start: usize,
        watch: &mut Watch<'_>,
    ) -> Result<Option<(usize, usize)>, Stopped> {
        let (words, stride) = (self.words.as_mut_slice(), self.stride);
        // Words and the cells that are new in them. A word may be listed more than once.
        let (mut frontier, mut next) = (vec![(start / 64, 1 << (start % 64))], Vec::new());
        words[start / 64].unseen ^= frontier[0].1;
        let mut steps = 0;
        while !frontier.is_empty() {
            if let [(index, cells)] = &mut frontier[..] {
                steps = run_alone(words, stride, *index, cells, steps);
            }
            for &(index, cells) in &frontier {
                let word = &mut words[index];
                word.reached[steps / 2 % 2] |= cells;
                if let goals @ 1.. = word.goals & cells {
                    return Ok(Some((64 * index + goals.trailing_zeros() as usize, steps)));
                }
                for (index, cells) in (index - 1..).zip(neighbours(cells, stride)) {
                    let new = cells & words[index].unseen;
                    if new != 0 {
                        words[index].unseen ^= new;
                        match next.last_mut() {
                            Some((last, cells)) if *last == index => *cells |= new,
                            _ => next.push((index, new)),
                        }
                    }
                }
            }
            watch.tick(frontier.len())?;
            frontier.clear();
            std::mem::swap(&mut frontier, &mut next);
            steps += 1;
        }
        Ok(None)
    }

    /// The steps from the start to a cell that is `steps` away.
    fn trace(&self, bit: usize, steps: usize) -> Vec<Direction> {
        use Direction::{Down, Left, Right, Up};
        let ways = if self.is_upright { [Down, Up, Right, Left] } else { [Right, Left, Down, Up] };
        // The way, by the change that it makes to a bit's place in its word.
        let (stride, mut way_of) = (self.stride, [Up; 64]);
        for (change, way) in [stride, 64 - stride, 1, 63].into_iter().zip(ways) {
            way_of[change] = way;
        }
        let (mut index, mut cell, mut route) = (bit / 64, 1u64 << (bit % 64), vec![Up; steps]);
        for (distance, way) in route.iter_mut().enumerate().rev() {
            let reached = |index: usize| self.words[index].reached[distance / 2 % 2];
            let [before, here, after] = neighbours(cell, stride);
            let mut from = here & reached(index);
            if from == 0 {
                (from, index) = match before & reached(index - 1) {
                    0 => (after & reached(index + 1), index + 1),
                    from => (from, index - 1),
                };
            }
            *way = way_of[(64 + cell.trailing_zeros() - from.trailing_zeros()) as usize % 64];
            cell = from & from.wrapping_neg();
        }
        route
    }
}

/// The bits one step from these: in the word before, in their own, and in the word after.
#[inline(always)]
fn neighbours(cells: u64, stride: usize) -> [u64; 3] {
    [
        cells << 63 | cells << (64 - stride),
        cells << 1 | cells >> 1 | cells << stride | cells >> stride,
        cells >> 63 | cells >> (64 - stride),
    ]
}

/// Moves a frontier that lies in one word until it could leave that or is on a goal. It stays in
/// registers meanwhile. Returns the new number of steps.
#[inline(always)]
fn run_alone(
    words: &mut [Word],
    stride: usize,
    index: usize,
    cells: &mut u64,
    mut steps: usize,
) -> usize {
    let Word { mut unseen, goals, reached: [mut clear, mut set] } = words[index];
    let [.., from_before] = neighbours(words[index - 1].unseen, stride);
    let [from_after, ..] = neighbours(words[index + 1].unseen, stride);
    while *cells != 0 && *cells & (goals | from_before | from_after) == 0 {
        let if_set = *cells * (steps as u64 / 2 % 2);
        (clear, set) = (clear | *cells ^ if_set, set | if_set);
        *cells = neighbours(*cells, stride)[1] & unseen;
        unseen ^= *cells;
        steps += 1;
    }
    words[index] = Word { unseen, goals, reached: [clear, set] };
    steps
}
