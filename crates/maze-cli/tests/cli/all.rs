//! `maze all`.

use std::io::{BufRead, BufReader};

use serde_json::json;

use crate::support::{Scratch, command, maze, piped};

pub(crate) fn open_field(side: usize) -> String {
    let cells = format!("S{}F", ".".repeat(side * side - 2));
    (0..side).map(|row| format!("{}\n", &cells[row * side..][..side])).collect()
}

#[test]
fn each_format() {
    let run = |format| piped(&format!("all --rules walk --format {format} -"), "S.\n.F\n");
    assert_eq!(run("moves").out, "DR\nRD\n");
    assert_eq!(
        run("text").out,
        "Route 1: 2 moves\n1. Start at (1,1)\n2. Move down to (1,2)\n3. Move right to (2,2)\n4. Done!\n\n\
         Route 2: 2 moves\n1. Start at (1,1)\n2. Move right to (2,1)\n3. Move down to (2,2)\n4. Done!\n"
    );
    let steps = json!([{"direction": "right", "to": [2, 1]}, {"direction": "down", "to": [2, 2]}]);
    assert_eq!(run("json").objects()[1], json!({"moves": 2, "route": steps, "cost": 2}));
}

#[test]
fn limit_and_shortest() {
    let run = |flags| maze(&format!("all --format moves {flags} mazes/ice/ice-a.txt"));
    let all = run("").out;
    assert_eq!(all.lines().count(), 768);
    assert!(run("--limit 3").out.lines().eq(all.lines().take(3)));
    assert_eq!(run("--shortest").out, "DLDRURULULDRDLD\n");
    run("--limit 0").assert_refused("--limit");
}

#[test]
fn no_route_is_code_1_and_no_line_that_could_be_counted() {
    for format in ["moves", "json"] {
        let run = piped(&format!("all --format {format} -"), "S0F");
        assert_eq!((run.code, run.out.as_str()), (1, ""));
    }
    assert!(piped("all -", "S0F").out.starts_with("No solution"));
}

#[test]
fn a_list_that_is_cut_short_by_its_budget_says_so() {
    let run = piped("all --rules walk --format moves --timeout 0 -", &open_field(9));
    assert_eq!(run.code, 3);
    assert!(run.out.ends_with('\n') && run.err.contains("not complete"), "{}", run.err);
}

#[test]
fn an_endless_list_streams_and_ends_when_its_reader_does() {
    let scratch = Scratch::new();
    scratch.write("field.txt", open_field(20));
    let mut child = command(scratch.path(), "all --rules walk field.txt").spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(first.starts_with("Route 1:"));
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}
