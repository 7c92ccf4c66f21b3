use serde_json::json;

use crate::support::{Run, Scratch, run_in};

const MAP: &str = "type octile\nheight 2\nwidth 4\nmap\n..@.\n..@.\n";

fn query(flags: &str, map: &str, queries: &str) -> Run {
    let scratch = Scratch::new();
    scratch.write("map", map);
    scratch.write("asked", queries);
    scratch.maze(&format!("query {flags} map asked"))
}

fn scenario(lines: &[&str]) -> String {
    lines
        .iter()
        .fold("version 1\r\n".into(), |text, line| text + "0\tmy a.map\t4\t2\t" + line + "\r\n")
}

#[test]
fn each_query_gets_a_line_in_each_format() {
    let asked = "\u{feff}# from, to\r\n1 1 1 2\r\n,,,\r\n(1,1), (4,1)\r2;2;2;2";
    let run = query("", MAP, asked);
    assert_eq!((run.code, &*run.out, &*run.err), (0, "1\nnone\n0\n", ""));
    assert_eq!(query("--format moves", MAP, asked).out, "D\nnone\n\n");
    let flags = "--format json --coords rc0 --diagonals any --metric distance";
    let objects = query(flags, MAP, "1 0 0 1\n0 0 0 3").objects();
    assert_eq!(objects[0]["route"], json!([{"direction": "up-right", "to": [0, 1]}]));
    assert_eq!(objects[0]["cost"].to_string(), "1.414214");
    let unsolved = json!({"start": [0, 0], "goal": [0, 3], "solved": false, "moves": null,
        "cost": null, "route": null});
    assert_eq!(objects[1], unsolved);
}

#[test]
fn a_title_above_the_queries_is_skipped() {
    let run = query("", MAP, "Week 3\nx1,y1,x2,y2\n1,1,1,2\n");
    assert_eq!((run.code, &*run.out), (0, "1\n"));
    assert!(run.err.contains("skipped"), "{}", run.err);
    query("", MAP, "1 1 l 2\n1 1 1 2").assert_refused("asked:1:");
}

#[test]
fn the_mazes_own_ends_are_floor_and_its_tiles_count() {
    assert_eq!(query("", "..S.F.\nS00000", "1 1 6 1").out, "1\n");
    assert_eq!(query("--tile m=5", ".m.\n.#.\n...", "1 1 3 1\n1 1 2 1\n2 1 1 1").out, "6\n5\n1\n");
    assert_eq!(query("--tile g=gem", "g...\n####", "3 1 4 1").out, "5\n");
    assert_eq!(query("--edge wrap", ".#..\n####", "1 1 3 1").out, "2\n");
}

#[test]
fn a_scenario_is_held_to_its_lengths() {
    let right = scenario(&["0 0 1 1 1.41421", "0 0 3 0 0", "1 1 1 1 0"]);
    let run = query("", MAP, &right);
    assert_eq!((run.code, &*run.out, &*run.err), (0, "1.414214\nnone\n0\n", ""));
    assert_eq!(query("--format json", MAP, &right).objects()[0]["goal"], json!([1, 1]));
    assert_eq!(
        query("--format json --coords xy1", MAP, &right).objects()[0]["goal"],
        json!([2, 2])
    );
    for wrong in ["0 0 1 1 1.421", "0 0 1 1 0", "0 0 3 0 3"] {
        let run = query("", MAP, &scenario(&["0 0 1 0 1", wrong]));
        assert_eq!((run.code, run.out.lines().count()), (1, 2));
        assert!(run.err.starts_with("error: asked:3: "), "{}", run.err);
    }
    let run = query("--diagonals none", MAP, &right);
    assert_eq!((run.code, &*run.out), (0, "2\nnone\n0\n"));
    assert!(run.err.contains("no answer is held"));
    assert!(query("", "..#..\n..#..", &right).err.contains("for a map of 4x2, and this is 5x2"));
}

#[test]
fn a_query_of_a_scenario_keeps_to_the_ground_on_which_it_begins() {
    let pond = "type octile\nheight 2\nwidth 4\nmap\nWWW.\nW.W.\n";
    let scratch = Scratch::new();
    scratch.write("asked", scenario(&["0 1 2 1 4", "3 0 3 1 1", "2 0 3 0 0", "1 1 1 0 0"]));
    let run = run_in(scratch.path(), "query - asked", pond.as_bytes());
    assert_eq!((run.code, &*run.out, &*run.err), (0, "4\n1\nnone\nnone\n", ""));
    query("--coords xy0", pond, "0 1 2 1").assert_refused("the start (0,1) is in a wall");
}

#[test]
fn an_end_in_a_wall_spoils_only_its_own_line_of_a_scenario() {
    let run = query("", MAP, &scenario(&["2 0 0 0 2", "0 0 2 1 0", "0 0 1 0 1"]));
    assert_eq!((run.code, &*run.out), (1, "none\nnone\n1\n"));
    let errors = ["asked:2: the start (2,0) is in a wall", "asked:3: the goal (2,1) is in a wall"];
    assert_eq!(run.err, String::from_iter(errors.map(|it| format!("error: {it}\n"))));
    query("", MAP, &scenario(&["0 0 4 0 4"])).assert_refused("the goal (4,0) is outside the map");
}

#[test]
fn a_scenario_needs_no_version_and_has_one_map() {
    let run = query("", MAP, "0 a.map 4 2 0 0 1 1 1.41\n0 a.map 4 2 0 0 0 1 2\n");
    assert_eq!((run.code, &*run.out), (1, "1.414214\n1\n"));
    let two_maps = scenario(&["0 0 1 0 1"]) + "0 my b.map 4 2 0 0 1 0 1";
    query("", MAP, &two_maps).assert_refused(r#"asked:3: this query is for the map "my b.map""#);
}

#[test]
fn a_bad_query_is_refused_by_its_line() {
    for (line, naming) in [
        ("1 1 3 1", "the goal (3,1) is in a wall"),
        ("5 1 1 1", "the start (5,1) is outside the map"),
        ("0 1 1 1", "(0,1) is outside the map, since xy1 counts from 1"),
        ("1 1 2", "a query is four whole numbers"),
        ("#REF!,1,2,2", "a query is four whole numbers"),
        ("1 1 2 2 2", "a query is four whole numbers"),
        ("1 1 2.5 2", "a query is four whole numbers"),
    ] {
        query("", MAP, &format!("1 1 2 2\n{line}")).assert_refused(&format!("asked:2: {naming}"));
    }
    query("", MAP, &scenario(&["0 0 1 1"])).assert_refused("asked:2: a scenario's line");
    query("--tile o=pit", "o..\n###", "2 1 1 1")
        .assert_refused("asked:1: the goal (1,1) is in a pit");
    query("--start 1,1", MAP, "").assert_refused("--start");
}

/// Enough of them to be prepared for, and spread over the cores.
#[test]
fn many_answers_come_in_order() {
    let comb = format!("{}\n", ".#".repeat(40)).repeat(30) + &".".repeat(80);
    let teeth = Vec::from_iter((0..5000usize).map(|n| (n % 40, n * 7 % 39)));
    let asked = String::from_iter(teeth.iter().map(|(a, b)| format!("{} 0 {} 0\n", 2 * a, 2 * b)));
    let lengths = teeth.iter().map(|&(a, b)| if a == b { 0 } else { 60 + 2 * a.abs_diff(b) });
    let expected = String::from_iter(lengths.map(|length| format!("{length}\n")));
    assert!(query("--coords xy0", &comb, &asked).out == expected);
}
