//! The reports under costs, diagonals and gems. That the numbers are right in general is tested in
//! `maze-search`.

use serde_json::json;

use crate::support::{Scratch, piped};

/// Straight on costs 9 + 1 in two moves, and the way round 6 in six.
const HILL: &str = "191\n101\n111\n";
const OVER_THE_HILL: &str = "--costs --start 1,1 --goal 3,1 -";

#[test]
fn each_report_follows_the_metric() {
    let run = |command: &str| piped(&format!("{command} {OVER_THE_HILL}"), HILL);
    assert!(run("solve").out.ends_with("8. Done!\nCost: 6\n"));
    assert!(run("solve --metric moves").out.ends_with("4. Done!\n"));
    assert!(run("all --shortest").out.starts_with("Route 1: 6 moves at a cost of 6\n"));
    assert!(run("analyze").out.contains("Least cost:      6, in 6 moves (DDRRUU)\n"));
    for command in ["solve", "analyze"] {
        let found = &run(&format!("{command} --format json")).objects()[0];
        assert_eq!((&found["metric"], &found["cost"]), (&json!("cost"), &json!(6)));
    }
    let costs: Vec<_> =
        run("all --format json").objects().iter().map(|it| it["cost"].clone()).collect();
    assert_eq!(costs, [6, 10]);
    assert_eq!(run("count --shortest --format json").objects()[0]["metric"], "cost");
}

#[test]
fn bfs_is_not_exact_where_moves_differ() {
    let run = piped(&format!("--algorithm bfs --format json {OVER_THE_HILL}"), HILL);
    assert_eq!(
        (&run.objects()[0]["exact"], &run.objects()[0]["cost"]),
        (&json!(false), &json!(10))
    );
    assert!(run.err.contains("since the moves differ in cost"), "{}", run.err);
}

#[test]
fn diagonal_moves_are_spaced_and_cost_the_root_of_two() {
    let run = |flags| piped(&format!("--diagonals any --metric distance {flags}"), "S.#\n##F\n");
    assert_eq!(run("--format moves").out, "R DR\n");
    assert_eq!(run("--format json").objects()[0]["cost"], 2.414214);
    assert!(run("").out.ends_with("Distance: 2.414214\n"));
}

#[test]
fn a_gem_out_of_reach_is_the_reason_given() {
    let reason = |flags| piped(&format!("--format moves {flags}"), "F#S.F\n").out;
    assert_eq!(reason("--collect"), "No solution: the gems cannot all be collected.\n");
    assert!(piped("all --tile '$=gem' -", "$#S.F\n").out.contains("with all the gems"));
}

#[test]
fn hopeless_collecting_points_to_greedy() {
    let cell = |it: usize| if (it * it + 3 * it) % 61 == 9 { 'F' } else { '.' };
    let rows = (0..40).map(|y| String::from_iter((0..45).map(|x| cell(45 * y + x))) + "\n");
    let field = format!("S#{}\n{}", ".".repeat(43), String::from_iter(rows));
    assert!((50..=64).contains(&field.matches('F').count()));
    let run = piped("--collect --algorithm dijkstra --max-memory 1", &field);
    assert_eq!((run.code, run.out.as_str()), (3, ""));
    assert!(
        run.err.contains("within 1 MB") && run.err.contains("--algorithm greedy"),
        "{}",
        run.err
    );
    assert_eq!(
        piped("--collect --algorithm greedy --format json", &field).objects()[0]["solved"],
        true
    );
}

#[test]
fn mazes_with_many_gems_keep_their_place_in_a_large_batch() {
    let scratch = Scratch::new();
    for gems in 1..=40 {
        scratch.write(&format!("{gems}.txt"), format!("#S{}", "F".repeat(gems % 8 + 1)));
    }
    let found = scratch.maze("--collect --format moves .").out;
    assert!(found.lines().map(str::len).eq((1..=40).map(|gems| gems % 8 + 1)), "{found}");
}
