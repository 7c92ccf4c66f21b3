//! `maze test`, on the solver in `test/solver.rs` and its bugs.

use std::{
    env,
    path::{Path, PathBuf},
    process::Command,
    sync::LazyLock,
};

use maze_core::Maze;
use maze_testing::reference;
use serde_json::{Value, json};

use crate::support::{BINARY, Run, Scratch, repository};

pub(crate) static SOLVER: LazyLock<PathBuf> = LazyLock::new(|| {
    let name = format!("solver{}", env::consts::EXE_SUFFIX);
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.arg(repository().join("crates/maze-cli/tests/cli/test/solver.rs"));
    assert!(rustc.args(["--edition", "2024", "-o"]).arg(&program).status().unwrap().success());
    program
});

fn test(scratch: &Scratch, flags: &str, bug: &str) -> Run {
    scratch.maze(&format!("test {flags} -- '{}' {bug}", SOLVER.display()))
}

/// The object of a trial that must fail.
fn failure(flags: &str, bug: &str) -> Value {
    let run = test(&Scratch::new(), &format!("--format json {flags}"), bug);
    assert_eq!(run.code, 1, "{bug}: {}", run.err);
    run.objects().remove(0)
}

fn fewest_moves(found: &Value) -> Option<usize> {
    let maze: Maze = found["maze"].as_str().unwrap().parse().unwrap();
    reference::shortest_from(&maze, maze.start()).map(|(moves, _)| moves)
}

fn cells(found: &Value) -> usize {
    found["maze"].as_str().unwrap().lines().map(str::len).sum()
}

#[test]
fn a_right_solver_passes_however_it_gets_the_maze() {
    let scratch = Scratch::new();
    for (flags, words) in [
        ("--kind ice", "right {}"),
        ("--kind walk", "right"),
        ("--rules roll", "rolls --file={}"),
        ("--any", "stack"),
    ] {
        let run = test(&scratch, &format!("--cases 40 -o unused.txt {flags}"), words);
        assert_eq!((run.code, run.out.as_str()), (0, "The solver passed 40 mazes.\n"), "{flags}");
    }
    assert!(scratch.names_in(".").is_empty());
}

#[test]
fn each_bug_is_shown_on_a_few_cells() {
    for (flags, bug, verdict, most_cells) in [
        ("", "rolls", "unfinished", 3),
        ("", "start-is-wall", "illegal", 6),
        ("", "stack", "longer", 9),
        ("--kind walk", "stack", "longer", 9),
        ("", "panics", "crashed", 3),
        ("", "silent", "unreadable", 3),
        ("--jobs 1", "floods", "unreadable", 2),
    ] {
        let found = failure(flags, bug);
        assert_eq!(
            (&found["passed"], &found["verdict"]),
            (&json!(false), &json!(verdict)),
            "{bug}"
        );
        assert!(cells(&found) <= most_cells, "{bug}: {found}");
    }
}

#[test]
fn a_large_failure_is_shrunk_in_the_same_way_on_any_number_of_cores() {
    for (kind, most_cells) in [("ice", 24), ("walk", 16)] {
        let found = failure(&format!("--kind {kind} --jobs 1"), "shallow");
        assert_eq!(fewest_moves(&found), Some(7), "{found}");
        assert!(cells(&found) <= most_cells, "{found}");
        assert_eq!(found, failure(&format!("--kind {kind} --jobs 5"), "shallow"));
    }
}

#[test]
fn a_solver_that_hangs_is_stopped() {
    let scratch = Scratch::new();
    scratch.write("sealed.txt", "S0F\n");
    let run = test(&scratch, "--mazes . --timeout 0.5", "hangs");
    assert!(run.out.ends_with("timeout: no end after 0.5 s\n"), "{}", run.out);
}

#[test]
fn the_report_shows_both_routes_and_the_maze_is_saved() {
    let scratch = Scratch::new();
    let run = test(&scratch, "-o failing.txt", "start-is-wall");
    assert_eq!(scratch.read("failing.txt"), "S..\n0F0\n");
    assert!(run.out.contains("(a slide back over the start)") && run.out.contains("  Path: RLD\n"));
    let longer = test(&scratch, "", "stack").out;
    let is_heading =
        |line: &str| line.starts_with("Its route:") && line.ends_with("A shortest route:");
    assert!(longer.lines().any(is_heading), "{longer}");
    let crash = test(&scratch, "", "panics").out;
    assert!(crash.contains("the queue is empty\\u{1b}[2J") && crash.contains("exit code 101"));
}

#[test]
fn given_mazes_are_tried_smallest_first_and_keep_their_wall() {
    let scratch = Scratch::new();
    let wall = "#".repeat(14);
    let long = format!("{wall}\n#S...........#\n#...........F#\n{wall}\n");
    scratch.write("set/a.txt", &long);
    scratch.write("set/b.txt", "#####\n#S.F#\n#####\n");
    let found = &test(&scratch, "--format json --mazes set", "shallow {}").objects()[0];
    assert_eq!((&found["cases"], fewest_moves(found)), (&json!(2), Some(7)));
    let border =
        found["maze"].as_str().unwrap().lines().flat_map(|row| [&row[..1], &row[row.len() - 1..]]);
    assert!(border.into_iter().all(|symbol| symbol != "."), "{found}");

    assert_eq!(test(&scratch, "--mazes set -o set/a.txt", "shallow").code, 2);
    assert_eq!(scratch.read("set/a.txt"), long);
}

#[test]
fn a_header_stays_and_tells_the_smaller_size() {
    let scratch = Scratch::new();
    let rows = "#.......\n........\n...F....\n....S...\n........\n.......#\n";
    let square = format!("{rows}........\n........\n");
    for (header, rows) in [("H W", rows), ("Level 1\nW", &square)] {
        let filled = |rows: &[&str]| {
            header.replace('H', &rows.len().to_string()).replace('W', &rows[0].len().to_string())
        };
        scratch.write("a.txt", format!("{}\n{rows}", filled(&Vec::from_iter(rows.lines()))));
        let solver = format!("'{BINARY}' --algorithm dfs --format moves {{}}");
        let run = scratch.maze(&format!("test --format json --mazes a.txt -- {solver}"));
        let found = &run.objects()[0];
        let lines = Vec::from_iter(found["maze"].as_str().unwrap().lines());
        let (above, small) = lines.split_at(header.lines().count());
        assert_eq!(above.join("\n"), filled(small), "{found}");
        assert!(found["verdict"] == "longer" && small.concat().len() <= 16, "{found}");
        assert!(header.contains('H') || small.len() == small[0].len(), "{found}");
    }
}

#[test]
fn a_solver_may_open_a_fixed_file_or_ask_for_one() {
    let scratch = Scratch::new();
    scratch.write("input/maze.txt", "S.F\n");
    for (flags, words) in [
        ("--as ./input/maze.txt", "right input/maze.txt"),
        ("--as new/maze.txt", "right {}"),
        ("--as ../../examples/maze.txt", "right ../../examples/maze.txt"),
        (r"--input '1\n{}'", "asks"),
        ("--input 2", "asks"),
    ] {
        let run = test(&scratch, &format!("--cases 6 {flags}"), words);
        assert_eq!((run.code, run.out.as_str()), (0, "The solver passed 6 mazes.\n"), "{flags}");
    }
    assert_eq!(
        (scratch.read("input/maze.txt").as_str(), scratch.names_in(".").len()),
        ("S.F\n", 1)
    );
    test(&scratch, "--as input/../../maze.txt", "right")
        .assert_refused("from the program's folder");
}

#[test]
fn a_solver_that_does_not_read_its_maze_is_not_blamed_for_its_route() {
    let scratch = Scratch::new();
    scratch.write("own.txt", "S.F\n");
    scratch.write("other.txt", "F../.0./..S".replace('/', "\n"));
    for flags in ["", "--mazes other.txt"] {
        let run = test(&scratch, flags, "right own.txt");
        let is_said =
            ["the same for different mazes", "--as", "--input"].map(|it| run.out.contains(it));
        assert!(is_said == [true; 3] && !run.out.contains("Its route"), "{}", run.out);
    }
}

#[test]
fn an_exception_may_say_that_there_is_no_solution() {
    assert_eq!(test(&Scratch::new(), "--cases 8", "raises").code, 0);
}

#[test]
fn saved_mazes_give_a_score() {
    let scratch = Scratch::new();
    assert_eq!(scratch.maze("test --cases 7 --save-mazes suite").code, 0);
    assert_eq!(scratch.names_in("suite")[5], "06-a-goal-in-the-middle-of-a-slide.txt");
    scratch.maze("test --save-mazes suite").assert_refused("exists already");

    // A solver that slides over the goal fails on `S.F.` and `.FS.` alone.
    let found = &test(&scratch, "--mazes suite --keep-going --format json", "rolls").objects()[0];
    let results = found["results"].as_array().unwrap();
    let failed = results.iter().filter(|it| it["passed"] == false);
    assert!(failed.map(|it| &it["name"].as_str().unwrap()[..2]).eq(["06", "07"]), "{found}");
    assert_eq!((results.len(), cells(found)), (7, 3));
    assert!(test(&scratch, "--cases 7 --keep-going", "rolls").out.ends_with("5 of 7 mazes.\n"));

    let report = &test(&scratch, "--mazes suite --format gradescope", "rolls").objects()[0];
    assert_eq!([&report["score"], &report["tests"][6]["max_score"]], [&json!(5), &json!(1)]);
    let unbuilt = scratch.maze("test --mazes suite --format gradescope -- ./solver");
    assert_eq!(unbuilt.objects()[0]["score"], 0);
}

#[test]
fn what_cannot_be_tested_is_refused() {
    let scratch = Scratch::new();
    scratch.write("set/bad.txt", "S?F");
    scratch.maze("test -- ./no-such-solver").assert_refused("cannot start ./no-such-solver");
    scratch.maze("test -- 'python3 solver.py'").assert_refused("no shell");
    test(&scratch, "--mazes set", "right").assert_refused("bad.txt:1:2");
    test(&scratch, "--start 9,9", "right").assert_refused("--mazes");
    test(&scratch, "--cells 9x9", "right").assert_refused("--mazes");
    test(&scratch, "-o x.svg", "right").assert_refused(".svg");
}

/// The children hold a pipe open for as long as they live, so the script would wait for them.
#[cfg(unix)]
#[test]
fn no_child_and_no_file_outlives_the_trial() {
    let scratch = Scratch::new();
    scratch.write("tmp/keep", "");
    scratch.write("one.txt", "SF\n");
    let trial = r#"TMPDIR=tmp "$0" test --mazes one.txt"#;
    for script in [
        format!("{trial} --timeout 0.2 -- sh -c 'sleep 600 & wait' 3>&1 | cat"),
        format!("{trial} -- sh -c 'sleep 600 & echo R' 3>&1 | cat"),
        format!("{trial} --timeout 600 -- sh -c 'sleep 600 & kill $PPID; wait' 3>&1 | cat"),
    ] {
        scratch.sh(&script);
        assert_eq!(scratch.names_in("tmp"), ["keep"], "{script}");
    }
}

#[test]
fn an_empty_line_above_a_sample_is_not_copied() {
    let scratch = Scratch::new();
    scratch.write("sample.txt", "\n A##\n## B\n");
    assert_eq!(scratch.maze("test --like sample.txt --cases 1 --save-mazes set").code, 0);
    assert!(scratch.read(&format!("set/{}", scratch.names_in("set")[0])).starts_with('A'));
}
