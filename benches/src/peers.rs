//! The usual ways to solve a maze, each written to be fast.
//!
//! They use the file's bytes as their grid, with its newlines as the side walls, so they neither
//! parse nor validate. Each returns the cells on which the route rests, without the start.

use std::{cmp::Reverse, collections::BinaryHeap, collections::VecDeque};

use maze_core::Rules;

/// A way to solve a [`Board`].
pub type Peer = fn(&Board) -> Option<Vec<u32>>;

/// Every peer, by name.
pub const ALL: [(&str, Peer); 4] = [
    ("flat-bfs", flat_bfs),
    ("flat-astar", flat_astar),
    ("pathfinding-bfs", pathfinding_bfs),
    ("pathfinding-astar", pathfinding_astar),
];

/// The text of a clean ice or blocks file.
#[derive(Debug)]
pub struct Board {
    bytes: Vec<u8>,
    rules: Rules,
    stride: u32,
    start: u32,
    /// The first goal. The bound of A* knows only this one, so A* suits mazes with one goal.
    goal: u32,
}

impl Board {
    /// Finds the line length, the start and the goal.
    pub fn new(bytes: Vec<u8>, rules: Rules) -> Self {
        let find = |symbol| memchr::memchr(symbol, &bytes).expect("a clean file") as u32;
        Self { stride: find(b'\n') + 1, start: find(b'S'), goal: find(b'F'), bytes, rules }
    }

    fn steps(&self) -> [u32; 4] {
        [self.stride.wrapping_neg(), self.stride, u32::MAX, 1]
    }

    #[inline(always)]
    fn is_goal(&self, cell: u32) -> bool {
        self.bytes[cell as usize] == b'F'
    }

    #[inline(always)]
    fn floor(&self, cell: u32) -> Option<u8> {
        self.bytes.get(cell as usize).copied().filter(|byte| !matches!(byte, b'#' | b'0' | b'\n'))
    }

    #[inline(always)]
    fn after(&self, cell: u32, step: u32) -> Option<u32> {
        let mut here = cell.wrapping_add(step);
        let mut symbol = self.floor(here)?;
        if self.rules != Rules::Walk {
            while (symbol == b'.' || self.rules == Rules::Roll)
                && let Some(ahead) = self.floor(here.wrapping_add(step))
            {
                (here, symbol) = (here.wrapping_add(step), ahead);
            }
        }
        Some(here)
    }

    fn successors(&self, cell: u32) -> impl Iterator<Item = u32> + use<'_> {
        self.steps().into_iter().filter_map(move |step| self.after(cell, step))
    }

    #[inline(always)]
    fn bound(&self, cell: u32) -> u32 {
        let dx = (cell % self.stride).abs_diff(self.goal % self.stride);
        let dy = (cell / self.stride).abs_diff(self.goal / self.stride);
        if self.rules == Rules::Walk { dx + dy } else { dx.min(1) + dy.min(1) }
    }

    fn trace(&self, mut cell: u32, before: impl Fn(u32) -> u32) -> Vec<u32> {
        let mut route = Vec::new();
        while cell != self.start {
            route.push(cell);
            cell = before(cell);
        }
        route.reverse();
        route
    }
}

/// BFS over flat arrays.
pub fn flat_bfs(board: &Board) -> Option<Vec<u32>> {
    if board.rules == Rules::Walk { walking_bfs(board) } else { sliding_bfs(board) }
}

/// A byte a cell says from which side it was entered.
fn walking_bfs(board: &Board) -> Option<Vec<u32>> {
    let steps = board.steps();
    let mut entered = vec![0u8; board.bytes.len()];
    let mut queue = VecDeque::from([board.start]);
    entered[board.start as usize] = 1;
    while let Some(cell) = queue.pop_front() {
        if board.is_goal(cell) {
            let before =
                |cell: u32| cell.wrapping_sub(steps[usize::from(entered[cell as usize] - 1)]);
            return Some(board.trace(cell, before));
        }
        for (side, step) in (1..).zip(steps) {
            let next = cell.wrapping_add(step);
            if board.floor(next).is_some() && entered[next as usize] == 0 {
                entered[next as usize] = side;
                queue.push_back(next);
            }
        }
    }
    None
}

/// Few cells are rested on, so the parents live in the queue, and a bit a cell says "seen".
fn sliding_bfs(board: &Board) -> Option<Vec<u32>> {
    let mut seen = vec![0u64; board.bytes.len() / 64 + 1];
    let mut is_new = |cell: u32| {
        let (word, bit) = (&mut seen[cell as usize / 64], 1 << (cell % 64));
        std::mem::replace(word, *word | bit) & bit == 0
    };
    is_new(board.start);
    let mut queue = vec![(board.start, 0u32)];
    let mut head = 0;
    while let Some(&(cell, _)) = queue.get(head) {
        if board.is_goal(cell) {
            let places = std::iter::successors(Some(head), |&place| Some(queue[place].1 as usize));
            let mut route: Vec<_> =
                places.take_while(|&it| it != 0).map(|it| queue[it].0).collect();
            route.reverse();
            return Some(route);
        }
        for next in board.successors(cell) {
            if is_new(next) {
                queue.push((next, head as u32));
            }
        }
        head += 1;
    }
    None
}

/// A* over flat arrays, with a binary heap of packed keys and ties broken toward the goal.
pub fn flat_astar(board: &Board) -> Option<Vec<u32>> {
    let key = |cell, moves: u32| {
        let bound = board.bound(cell);
        Reverse((u64::from(moves + bound) << 32 | u64::from(bound), cell))
    };
    // One more than the fewest moves known, and the predecessor.
    let mut known = vec![[0u32; 2]; board.bytes.len()];
    known[board.start as usize][0] = 1;
    let mut heap = BinaryHeap::from([key(board.start, 0)]);
    while let Some(Reverse((packed, cell))) = heap.pop() {
        let moves = (packed >> 32) as u32 - packed as u32;
        if moves >= known[cell as usize][0] {
            continue;
        }
        if board.is_goal(cell) {
            return Some(board.trace(cell, |cell| known[cell as usize][1]));
        }
        for next in board.successors(cell) {
            let entry = &mut known[next as usize];
            if moves + 1 < entry[0].wrapping_sub(1) {
                *entry = [moves + 2, cell];
                heap.push(key(next, moves + 1));
            }
        }
    }
    None
}

/// The BFS of the `pathfinding` crate, on four-byte nodes.
pub fn pathfinding_bfs(board: &Board) -> Option<Vec<u32>> {
    let successors = |&cell: &u32| board.successors(cell);
    let route = pathfinding::prelude::bfs(&board.start, successors, |&cell| board.is_goal(cell))?;
    Some(route[1..].to_vec())
}

/// The A* of the `pathfinding` crate, on four-byte nodes.
pub fn pathfinding_astar(board: &Board) -> Option<Vec<u32>> {
    let (route, _) = pathfinding::prelude::astar(
        &board.start,
        |&cell| board.successors(cell).map(|next| (next, 1)),
        |&cell| board.bound(cell),
        |&cell| board.is_goal(cell),
    )?;
    Some(route[1..].to_vec())
}
