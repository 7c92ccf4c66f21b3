//! Claims of no solution, and what only looks like one.

use maze_check::{Checker, Verdict};

use crate::{ICE, assert_verdicts};

const SHUT: &str = "S0F";

const CLAIMS: &[&str] = &[
    "No solution",
    "No solution: no goal can be reached from the start.",
    "NO PATH FOUND!",
    "NO_PATH",
    "There is no possible route from (1,1) to (5,4).",
    "There isn't a way out",
    "No path from S to E",
    "No path from (1,1) to (3,1)",
    "Path not found",
    "Path from (1,1) to (5,4) does not exist",
    "A path to the goal could not be found",
    "Solution: not found",
    "This maze cannot be solved",
    "Could not solve maze",
    "Couldn’t find a way",
    "Sorry, BFS failed to find any valid route!",
    "😞 There is no path to the destination in the maze.",
    "The goal is unreachable",
    "Goal (5,4) is not reachable",
    "Unsolvable",
    "IMPOSSIBLE",
    "Impossible (7 nodes expanded)",
    "Result: impossible",
    "Solvable: false",
    "Path found: False",
    "Path: None",
    "Path:\nNone",
    "Shortest path: -1",
    "Path length: -1",
    "Distance = inf",
    "None",
    "Shortest Path: []",
    "[]",
    r#"{"route":[]}"#,
    r#"{"path": []}"#,
    "-1",
    "No path found. Nodes explored: 1",
    "No path found after exploring 1 cells",
    "No solution, visited 1 cells",
    "No solution found (7 nodes expanded)",
    "No path found for file u.txt",
    "File mazes/a.txt: no path",
    "Error: no path exists",
    "No solution\n3 1\nRight: 0, Down: 0",
    "1. Start at (1,1)\nNo path exists.\nTime: 1 ms",
    r#"{"solved":false,"route":null}"#,
];

const OTHERS: &[&str] = &[
    "Error: Could not find or load main class Solution",
    "The system cannot find the path specified.",
    "Get-Content : Cannot find path 'C:\\a.txt' because it does not exist.",
    "python3: can't open file 'solution.py': [Errno 2] No such file or directory",
    "sh: 1: ./path: not found",
    "sh: 1: solution: not found",
    "bash: solution: command not found",
    "ModuleNotFoundError: No module named 'solution'",
    "AttributeError: 'Maze' object has no attribute 'solution'",
    "NameError: name 'path' is not defined",
    "Cannot invoke \"java.util.List.size()\" because \"path\" is null",
    "Solver.java:9: error: unreachable statement",
    "internal error: entered unreachable code",
    "Erreur : impossible de trouver ou charger la classe principale Solution",
    "Input path does not exist",
    "Path not found: /home/ada/maze",
    "No path given",
    "Maze not found",
    "    print(\"No solution\" if path is None else path[0])\nIndexError: list index out of range",
    "If it fails it prints No path found.",
    "Illegal moves: none",
];

#[test]
fn a_claim_is_understood() {
    assert_verdicts(SHUT, Some(Verdict::Unsolvable), CLAIMS);
    assert_verdicts(ICE, Some(Verdict::Unfinished), CLAIMS);
    // Here the two positions of a claim are one slide apart.
    assert_verdicts("S.F\n0..", Some(Verdict::Unfinished), CLAIMS);
}

#[test]
fn an_error_is_no_claim() {
    assert_verdicts(SHUT, None, OTHERS);
}

#[test]
fn an_exception_may_be_a_claim() {
    let maze = SHUT.parse().unwrap();
    let claim = |text| Checker::new(&maze).check_claim(text).map(|it| (it.verdict(), it.line()));
    let traceback =
        "Traceback (most recent call last):\n    m.solve() or 'no path'\nException: no solution";
    assert_eq!(claim(traceback), Some((Verdict::Unsolvable, 3)));
    OTHERS.iter().for_each(|text| assert_eq!(claim(text), None, "{text}"));
}
