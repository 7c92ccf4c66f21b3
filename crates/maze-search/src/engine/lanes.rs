//! Breadth-first search on ice, over lanes in place of cells.
//!
//! A *lane* is a whole run of ice in one row or column. Wherever the player enters it, the only
//! moves along it go to its two ends, and each end lies in one crossing lane:
//!
//! ```text
//!       │           │
//!     0 a . . p . . b 0      from p, the lane a─b leads to the lanes through a and through b
//!       │           │
//! ```
//!
//! So each lane is expanded once and has two successors, and the search is linear however long
//! the slides are. The ice is held twice, by columns and by rows (`ice.rs`): as bits (`bitboard.rs`)
//! or, where rocks are few, as a list of them (`rocks.rs`). An expanded lane is erased, and no
//! visited set is needed. At each level of the search, the columns take the entries that the rows
//! made, and the rows those of the columns.

mod bitboard;
mod goals;
mod history;
mod ice;
mod rocks;

use maze_core::{Direction, Position, Route};

use super::Task;
use crate::{Stopped, simd::vectorised, watch::Watch};
use bitboard::Bitboard;
use goals::Goals;
use history::History;
use ice::{Entry, Ice};
use rocks::Rocks;

/// The two ways along a column and along a row.
const WAYS: [[Direction; 2]; 2] =
    [[Direction::Up, Direction::Down], [Direction::Left, Direction::Right]];
/// The entries of a batch have a bit each in one word.
const BATCH: usize = 64;

/// Whether the blocks can be numbered in an [`Entry`]. Only thin walls can make them too many.
pub(super) fn suits(task: Task<'_>) -> bool {
    let open = task.open();
    (open.width() as u64 + 256) * (open.height() as u64 + 256) < 1 << 32
}

pub(super) fn search(task: Task<'_>, watch: &mut Watch<'_>) -> Result<Option<Route>, Stopped> {
    let open = task.open();
    let blocks = open.width() * open.height();
    let ones = |word: &u64| word.count_ones() as usize;
    let rocks = blocks - vectorised!(open.words().iter().map(ones).sum::<usize>());
    if Rocks::suit(open, rocks) {
        over_rocks(task, watch)
    } else if rocks > blocks / 8 {
        over_bitboards::<true>(task, watch)
    } else {
        over_bitboards::<false>(task, watch)
    }
}

/// Not for thin walls, whose posts are too many for a list in any case.
pub(super) fn over_rocks(task: Task<'_>, watch: &mut Watch<'_>) -> Result<Option<Route>, Stopped> {
    explore(task, Rocks::pair(task.open()), watch)
}

pub(super) fn over_bitboards<const IS_DENSE: bool>(
    task: Task<'_>,
    watch: &mut Watch<'_>,
) -> Result<Option<Route>, Stopped> {
    explore(task, Bitboard::<IS_DENSE>::pair(task, &mut Vec::new()), watch)
}

fn explore<I: Ice>(
    task: Task<'_>,
    [columns, rows]: [I; 2],
    watch: &mut Watch<'_>,
) -> Result<Option<Route>, Stopped> {
    let (down, across) = (columns.order(), rows.order());
    let (in_column, in_row) = (down.of(task.start_block()), across.of(task.start_block()));
    let mut to_columns = Entries::of(Entry::new(in_column, in_row));
    let mut to_rows = Entries::of(Entry::new(in_row, in_column));
    let mut columns = Axis::new(task, columns, WAYS[0], Entry::new(across.strides[1], 1));
    let mut rows = Axis::new(task, rows, WAYS[1], Entry::new(down.strides[0], 1));
    let (mut from_columns, mut from_rows) = (Entries::default(), Entries::default());

    let arrival = vectorised!(loop {
        if let Some(arrival) = columns.advance(&to_columns, &mut from_columns) {
            break Ok(Some((0, arrival)));
        }
        if let Some(arrival) = rows.advance(&to_rows, &mut from_rows) {
            break Ok(Some((1, arrival)));
        }
        let lanes = from_columns.count + from_rows.count;
        if lanes == 0 {
            break Ok(None);
        }
        watch.tick(lanes)?;
        std::mem::swap(&mut to_columns, &mut from_rows);
        std::mem::swap(&mut to_rows, &mut from_columns);
    })?;
    let histories = [columns.history, rows.history];
    Ok(arrival.map(|(axis, Arrival { lane, goal })| {
        let goal = task.cell_of(goal);
        vectorised!(route(task, history::moves_to(&histories, axis, lane), goal))
    }))
}

/// One level of one axis: the two ends of each crossing lane of the level before.
#[derive(Default)]
struct Entries {
    /// Longer than `count`, so that the inner loop writes with no test for room.
    pairs: Vec<[Entry; 2]>,
    count: usize,
}

impl Entries {
    fn of(root: Entry) -> Self {
        Self { pairs: vec![[root; 2]], count: 1 }
    }
}

/// The first lane that leads to a goal.
struct Arrival {
    /// How many lanes its axis expanded before it.
    lane: usize,
    /// As a block.
    goal: Position,
}

/// The half of the search that belongs to the columns, or to the rows.
struct Axis<I> {
    ice: I,
    /// What one block along a lane adds to an entry for the other axis.
    step: Entry,
    goals: Goals,
    history: History,
    expanded: usize,
}

impl<I: Ice> Axis<I> {
    fn new(task: Task<'_>, ice: I, ways: [Direction; 2], step: Entry) -> Self {
        let goals = Goals::new(task, ice.order(), ways);
        Self { ice, step, goals, history: History::default(), expanded: 0 }
    }

    /// Expands the lanes of one level.
    #[inline(always)]
    fn advance(&mut self, level: &Entries, ends: &mut Entries) -> Option<Arrival> {
        ends.count = 0;
        if level.count == 0 {
            return None;
        }
        if ends.pairs.len() < 2 * level.count {
            ends.pairs.resize(2 * level.count, Default::default());
        }
        for batch in level.pairs[..level.count].chunks(BATCH / 2) {
            let new = expand(&mut self.ice, batch, self.step, &mut ends.pairs[ends.count..]);
            self.history.record(new, 2 * batch.len());
            ends.count += new.count_ones() as usize;
        }
        let found = self.goals.first_among(&ends.pairs[..ends.count], &self.ice);
        let arrival = found.map(|(place, goal)| Arrival { lane: self.expanded + place, goal });
        self.expanded += ends.count;
        arrival
    }
}

/// Writes the ends of each new lane of a batch. Returns a bit for each entry: was its lane new?
#[inline(always)]
fn expand(ice: &mut impl Ice, batch: &[[Entry; 2]], step: Entry, ends: &mut [[Entry; 2]]) -> u64 {
    // Whether a lane is new is a coin toss. Testing a whole batch first takes no branch, and lets
    // the processor overlap the cache misses.
    let is_new = |entry: Entry| u64::from(ice.has_lane(entry.along()));
    let new = batch.iter().rfold(0, |new, &[a, b]| 4 * new + 2 * is_new(b) + is_new(a));
    // A lane that is twice in a batch is gone the second time. Both of its ends are then the entry
    // itself, whose crossing lane is the one it came from and is gone too.
    let (entries, mut left) = (batch.as_flattened(), new);
    for pair in &mut ends[..new.count_ones() as usize] {
        let entry = entries[left.trailing_zeros() as usize];
        left &= left - 1;
        *pair = entry.ends(ice.erase(entry.along()), step);
    }
    new
}

/// Plays moves that lead into a lane with `goal` in it, and then the move along that lane.
#[inline(always)]
fn route(task: Task<'_>, mut moves: Vec<Direction>, goal: Position) -> Route {
    let (mut from, mut lengths) = (task.origin, Vec::with_capacity(moves.len() + 1));
    for &way in &moves {
        let cells = task.grid.reach(from, way);
        lengths.push(cells as u32);
        from = from.shifted(way, cells);
    }
    let way = Direction::between(from, goal).expect("the goal is in the lane");
    // A slide stops on the first goal that it meets, which may be another.
    let mut ahead = (1..from.manhattan_distance(goal)).map(|cells| from.shifted(way, cells));
    let nearer = ahead.find(|cell| task.halts_on_ends() && task.goals.binary_search(cell).is_ok());
    let end = nearer.unwrap_or(goal);
    lengths.push(from.manhattan_distance(end) as u32);
    moves.push(way);
    Route::vouched(task.origin, moves, lengths, end)
}
