//! Verdicts on answers, as programs really print them.

mod budgets;
mod choosing;
mod claims;
mod drawn;
mod lengths;
mod mistakes;
mod numbers;
mod random;
mod reading;
mod texts;
mod tiles;

use maze_check::{Checker, Review, Verdict};
use maze_core::Maze;

/// One shortest route: right to (3,1), down to (3,3), right to (5,3), down to (5,4).
const ICE: &str = "S..0.\n0....\n.....\n..0.F\n";
/// One route: south, east, east, north.
const BEND: &str = "S#E\n...\n";
/// Two shortest routes of four moves: RRDD and DDRR.
const RING: &str = "S..\n.#.\n..F\n";

fn review(maze: &str, text: &str) -> Option<Review> {
    let maze: Maze = maze.parse().unwrap();
    Checker::new(&maze).check(text).ok()
}

/// Why a text gets no verdict.
#[track_caller]
fn refusal(maze: &str, text: &str) -> String {
    Checker::new(&maze.parse().unwrap()).check(text).expect_err(text).to_string()
}

#[track_caller]
fn assert_verdicts(maze: &str, expected: Option<Verdict>, texts: &[&str]) {
    let wrong = |text: &&&str| review(maze, text).map(|it| it.verdict()) != expected;
    let wrong: Vec<_> = texts
        .iter()
        .filter(wrong)
        .map(|it| (it, review(maze, it).map(|it| (it.verdict(), it.mistake().cloned()))))
        .collect();
    assert!(wrong.is_empty(), "{}", String::from_iter(wrong.iter().map(|it| format!("{it:?}\n"))));
}
