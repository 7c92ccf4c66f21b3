//! Answers that give only a length.

use maze_check::{Checker, Verdict};
use maze_core::{Diagonals, Maze, Metric};

use crate::ICE;

fn verdict(maze: &Maze, text: &str) -> Option<Verdict> {
    Checker::new(maze).lengths(true).check(text).ok().map(|it| it.verdict())
}

#[test]
fn a_length_is_judged_only_when_that_is_asked_for() {
    let maze = ICE.parse().unwrap();
    for text in [
        "4",
        "Shortest path: 4 moves",
        "Start: (1,1)\nPath length: 4\nNodes expanded: 12\nTime: 3 ms",
        "Path found with total cost of 4 in 0.0 seconds",
        "Distance: 7\nSteps = 4.",
    ] {
        assert_eq!(verdict(&maze, text), Some(Verdict::Shortest), "{text}");
    }
    assert!(Checker::new(&maze).check("4 moves").unwrap_err().has_length());
    assert_eq!(verdict(&maze, "5 moves"), Some(Verdict::Longer));
    assert_eq!(verdict(&maze, "3"), Some(Verdict::Unfinished));
    assert_eq!(verdict(&maze, "RU\n4 moves"), Some(Verdict::Illegal));
    assert_eq!(verdict(&maze, &format!("{ICE}Legend:  m cost 4")), None);
    assert_eq!(verdict(&"S0F\n.0.\n...".parse().unwrap(), "S0F\n.0.\n..."), None);
    assert_eq!(verdict(&maze, "Visited: 4\nTime: 4 ms"), None);
    assert_eq!(verdict(&"S0F".parse().unwrap(), "2"), Some(Verdict::Unfinished));
}

#[test]
fn a_diagonal_length_is_held_to_its_decimals() {
    let maze: Maze = "S.#\n..F".parse().unwrap();
    let maze = maze.with_diagonals(Diagonals::Clear).with_metric(Metric::Distance);
    for (text, is_right) in
        [("2.41", true), ("2.414213562", true), ("2.4", false), ("2", false), ("2.4150", false)]
    {
        assert_eq!(verdict(&maze, text) == Some(Verdict::Shortest), is_right, "{text}");
    }
}
