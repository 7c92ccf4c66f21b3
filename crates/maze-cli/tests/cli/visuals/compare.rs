use serde_json::json;

use crate::support::{maze, piped};

#[test]
fn every_algorithm_has_a_row() {
    let run = maze("compare --format json mazes/ice/ice-a.txt");
    let rows = run.objects();
    let column = |key: &str| rows.iter().map(|row| row[key].clone()).collect::<Vec<_>>();
    assert_eq!(column("algorithm"), ["auto", "bfs", "astar", "backtracking"]);
    assert_eq!(column("exact"), [true, true, true, false]);
    assert_eq!(column("moves")[..3], [15, 15, 15]);
    assert!(rows[3]["moves"].as_u64().unwrap() >= 15);
    assert_eq!((run.code, &rows[1]["expanded"]), (0, &json!(32)));
}

#[test]
fn the_panels_show_what_each_explored() {
    let out = piped("compare --rules walk -", ".....S..F.....\n").out;
    let panels: Vec<_> = out.split("\n\n").nth(1).unwrap().lines().collect();
    assert_eq!(
        panels,
        [
            "bfs              astar            backtracking",
            ".?:::S>>F.....   ....?S>>F.....   :::::S>>F.....",
        ]
    );
    assert!(out.ends_with("\nLegend:  : visited  ? frontier\n"));
}

#[test]
fn a_wide_maze_has_only_the_table() {
    let out = piped("compare -", &format!("S{}F\n", ".".repeat(60))).out;
    assert_eq!(out.lines().count(), 5, "{out}");
}

#[test]
fn no_route_and_no_time_are_different_answers() {
    let run = maze("compare --format json mazes/walk/sealed.txt");
    assert_eq!(run.code, 1);
    assert!(run.objects().iter().all(|row| row["solved"] == false));

    let corridor = format!("S{}F\n", ".".repeat(99_999));
    let run = piped("compare --format json --rules walk --timeout 0 -", &corridor);
    assert_eq!(run.objects()[1]["solved"], json!(null));
}
