//! `maze analyze`.

use std::fs;

use serde_json::json;

use crate::{
    samples,
    support::{Scratch, maze, pin, piped, repository, transcript},
};

#[test]
fn snapshots() {
    let mut text = String::new();
    for sample in samples::all() {
        for command in ["analyze", "analyze --format json"] {
            text += &transcript(&sample.arguments(command), &sample.run(command));
        }
    }
    pin("analyze", &text);
}

#[test]
fn every_sample_has_its_known_fewest_moves() {
    for sample in samples::all() {
        let run = sample.run("analyze --format json");
        let expected = (sample.moves, i32::from(sample.moves.is_none()));
        assert_eq!((run.objects()[0]["moves"].as_u64(), run.code), expected, "{}", sample.file);
    }
}

#[test]
fn the_traps_of_the_classic_puzzle_in_the_coords_asked_for() {
    let report = &maze("analyze --format json mazes/ice/ice-a.txt").objects()[0];
    assert_eq!((&report["shortest_routes"], &report["reachable"]), (&json!("1"), &json!(33)));
    assert_eq!(report["traps"], json!([[2, 9], [10, 9], [10, 10]]));
    let report = &maze("analyze --format json --coords rc0 mazes/ice/ice-a.txt").objects()[0];
    assert_eq!(report["traps"], json!([[8, 1], [8, 9], [9, 9]]));
}

#[test]
fn a_walking_maze_has_dead_ends_loops_and_sealed_areas() {
    let report = &piped("analyze --format json -", "S..#.\n.#.##\n..F..\n").objects()[0];
    for key in ["dead_ends", "loops", "sealed_areas", "sealed_cells"] {
        assert_eq!(report[key], 1, "{key}");
    }
}

#[test]
fn a_picture_is_of_one_maze() {
    let scratch = Scratch::new();
    scratch.write("a.txt", fs::read(repository().join("mazes/ice/ice-a.txt")).unwrap());
    scratch.maze("analyze --image a.svg a.txt a.txt").assert_refused("one maze");
    assert_eq!(scratch.maze("analyze --image a.svg a.txt").code, 0);
    assert!(fs::read_to_string(scratch.path().join("a.svg")).unwrap().contains("trap"));
}

#[test]
fn a_spent_budget_is_code_3_and_no_report() {
    let run = piped("analyze --timeout 0 --rules walk -", &format!("S{}F", ".".repeat(50_000)));
    assert_eq!((run.code, run.out.as_str()), (3, ""));
}
