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
//! the slides are. The ice is held twice, by columns and by rows (`sheet.rs`), so that every lane
//! is a run of ones. An expanded lane is erased, and no visited set is needed. At each level of
//! the search, the columns take the entries that the rows made, and the rows those of the columns.

mod goals;
mod history;
mod sheet;
mod transpose;

use fearless_simd::{Level, dispatch};
use maze_core::{Direction, Position, Route, Rules};

use super::{
    Task, Watch,
    reach::{first_goal, reach},
};
use crate::Stopped;
use goals::Goals;
use history::History;
use sheet::{Entry, Sheet};

/// The entries of a batch have a bit each in one word.
const BATCH: usize = 64;
/// The two ways along a column and along a row.
const WAYS: [[Direction; 2]; 2] =
    [[Direction::Up, Direction::Down], [Direction::Left, Direction::Right]];

/// Whether a sheet's bits can be numbered in an [`Entry`]. Only thin walls can make them too many.
pub(super) fn suits(task: Task<'_>) -> bool {
    let open = task.open();
    (open.width() as u64 + 256) * (open.height() as u64 + 256) < 1 << 32
}

pub(super) fn search(task: Task<'_>, watch: &mut Watch<'_>) -> Result<Option<Route>, Stopped> {
    let mut memory = Vec::new();
    let [mut columns, mut rows] =
        Sheet::pair(task, &mut memory).map(|sheet| Axis::new(task, sheet));
    let start = task.start_block();
    let mut to_columns = Entries::of(Entry::new(&columns.sheet, &rows.sheet, start));
    let mut to_rows = Entries::of(Entry::new(&rows.sheet, &columns.sheet, start));
    let (mut from_columns, mut from_rows) = (Entries::default(), Entries::default());

    let arrival = dispatch!(Level::new(), _ => loop {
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
    drop(memory);
    let Some((axis, Arrival { lane, goal })) = arrival else { return Ok(None) };
    Ok(Some(
        dispatch!(Level::new(), _ => route(task, &history::moves_to(&histories, axis, lane), goal)),
    ))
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
    goal: Position,
}

/// The half of the search that belongs to the columns, or to the rows.
struct Axis<'b> {
    sheet: Sheet<'b>,
    goals: Goals,
    history: History,
    expanded: usize,
}

impl<'b> Axis<'b> {
    fn new(task: Task<'_>, sheet: Sheet<'b>) -> Self {
        Self { goals: Goals::new(task, &sheet), sheet, history: History::default(), expanded: 0 }
    }

    /// Expands the lanes of one level.
    #[inline(always)]
    fn advance(&mut self, level: &Entries, ends: &mut Entries) -> Option<Arrival> {
        ends.count = 0;
        if level.count == 0 {
            return None;
        }
        let entries = level.pairs[..level.count].as_flattened();
        if ends.pairs.len() < entries.len() {
            ends.pairs.resize(entries.len(), Default::default());
        }
        for batch in entries.chunks(BATCH) {
            // Whether a lane is new is a coin toss. Testing a whole batch first takes no branch,
            // and lets the processor overlap the cache misses.
            let new = self.sheet.still_ice(batch);
            self.history.record(new, batch.len());
            let room = &mut ends.pairs[ends.count..][..new.count_ones() as usize];
            self.sheet.take_lanes(batch, new, room);
            ends.count += room.len();
        }
        let found = self.goals.first_among(&ends.pairs[..ends.count], &self.sheet);
        let arrival = found.map(|(place, goal)| Arrival { lane: self.expanded + place, goal });
        self.expanded += ends.count;
        arrival
    }
}

/// Plays moves that lead into a lane with `goal` in it, and then the move along that lane.
#[inline(always)]
fn route(task: Task<'_>, moves: &[Direction], goal: Position) -> Route {
    let mut route = Route::new(task.origin);
    for &way in moves {
        route.push(way, route.end().shifted(way, reach(task, route.end(), way)));
    }
    let from = route.end();
    let way = Direction::between(from, goal).expect("the goal is in the lane");
    let nearer = first_goal(task, from, way, from.manhattan_distance(goal));
    route.push(way, nearer.filter(|_| task.maze.rules() == Rules::Slide).unwrap_or(goal));
    route
}
