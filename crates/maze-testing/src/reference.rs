//! Slow and obvious answers that lean on nothing but [`Maze::after`].

use std::collections::{BTreeMap, BTreeSet};

use maze_core::{Direction, Maze, Position, Route};

/// Where each legal move from `cell` ends, in the order up, down, left, right.
pub fn successors(maze: &Maze, cell: Position) -> Vec<Position> {
    Direction::ORTHOGONAL.into_iter().filter_map(|way| maze.after(cell, way)).collect()
}

/// For each cell on which the player can rest: the fewest moves from `origin`, and how many
/// routes are that short (saturating).
pub fn survey(maze: &Maze, origin: Position) -> BTreeMap<Position, (usize, u128)> {
    let mut seen = BTreeMap::new();
    let mut level = BTreeMap::from([(origin, (0, 1u128))]);
    while !level.is_empty() {
        seen.extend(&level);
        let mut next = BTreeMap::new();
        for (cell, (depth, ways)) in level {
            for to in successors(maze, cell).into_iter().filter(|to| !seen.contains_key(to)) {
                let (_, total) = next.entry(to).or_insert((depth + 1, 0u128));
                *total = total.saturating_add(ways);
            }
        }
        level = next;
    }
    seen
}

/// The fewest moves from `origin` to a goal, and how many routes are that short.
pub fn shortest_from(maze: &Maze, origin: Position) -> Option<(usize, u128)> {
    let survey = survey(maze, origin);
    let arrivals = || maze.goals().iter().filter_map(|goal| survey.get(goal));
    let fewest = arrivals().map(|&(depth, _)| depth).min()?;
    let ways = arrivals().filter(|(depth, _)| *depth == fewest).map(|&(_, ways)| ways);
    Some((fewest, ways.fold(0, u128::saturating_add)))
}

/// The fewest moves that solve the maze.
pub fn fewest_moves(maze: &Maze) -> Option<usize> {
    shortest_from(maze, maze.start()).map(|(moves, _)| moves)
}

/// The cells on which the player can rest, and from which no goal can be reached.
pub fn traps(maze: &Maze) -> BTreeSet<Position> {
    let mut lost: BTreeSet<_> = survey(maze, maze.start()).into_keys().collect();
    loop {
        let escapes = |&cell: &Position| {
            maze.is_goal(cell) || successors(maze, cell).iter().any(|to| !lost.contains(to))
        };
        let remaining: BTreeSet<_> = lost.iter().copied().filter(|cell| !escapes(cell)).collect();
        if remaining.len() == lost.len() {
            return lost;
        }
        lost = remaining;
    }
}

/// Every route that rests on no cell twice, as positions, trying up, down, left, right.
pub fn all_routes(maze: &Maze) -> Vec<Vec<Position>> {
    fn extend(maze: &Maze, trail: &[Position], found: &mut Vec<Vec<Position>>) {
        let here = trail[trail.len() - 1];
        if maze.is_goal(here) {
            found.push(trail.to_vec());
        }
        for to in successors(maze, here).into_iter().filter(|to| !trail.contains(to)) {
            extend(maze, &[trail, &[to]].concat(), found);
        }
    }
    let mut found = Vec::new();
    extend(maze, &[maze.start()], &mut found);
    found
}

/// Panics unless `found` is a legal route to a goal with the fewest moves, or `None` for a maze
/// that has no solution.
#[track_caller]
pub fn assert_shortest(maze: &Maze, found: Option<&Route>, method: &str) {
    let context = || format!("{method} under {} on\n{maze}", maze.rules());
    assert_eq!(found.map(Route::moves), fewest_moves(maze), "{}", context());
    if let Some(route) = found {
        assert_eq!(maze.replay(route.directions()).as_ref(), Ok(route), "{}", context());
        assert!(maze.is_goal(route.end()), "{}", context());
    }
}
