//! `maze solve`, and what all commands share: arguments, folders, streams and exit codes.

use std::{fs, io::Read};

use serde_json::json;

use crate::support::{Scratch, command, maze, piped, repository};

#[test]
fn the_maze_comes_first_as_it_was_then_the_steps() {
    let file = fs::read_to_string(repository().join("mazes/ice/ice-a.txt")).unwrap();
    let steps = maze("solve --no-maze mazes/ice/ice-a.txt").out;
    assert!(steps.starts_with("1. Start at (10,1)\n2. Move down to (10,2)\n"));
    assert!(steps.ends_with("16. Move down to (2,5)\n17. Done!\n"));
    assert_eq!(maze("mazes/ice/ice-a.txt").out, format!("{file}\n{steps}"));
}

#[test]
fn with_no_file_it_solves_what_is_piped_or_else_the_example() {
    assert_eq!(piped("--format moves", "S.F\n").out, "R\n");
    assert_eq!(piped("--color never solve --format moves -", "F.S\n").out, "L\n");
    let example = maze("");
    assert_eq!(example.out, maze("mazes/ice/ice-a.txt").out);
    assert!(example.err.contains("--help"));
}

#[test]
fn coords_govern_what_is_typed_and_printed() {
    for (coords, start, goal) in [
        ("xy1", "2,2", [19, 20]),
        ("xy0", "1,1", [18, 19]),
        ("rc0", "1,1", [19, 18]),
        ("rc1", "(2, 2)", [20, 19]),
    ] {
        let [a, b] = goal;
        let flags = format!("--coords {coords} --start '{start}' --goal {a},{b}");
        let found = &maze(&format!("--format json {flags} mazes/walk/agent.txt")).objects()[0];
        assert_eq!((&found["moves"], &found["route"][34]["to"]), (&json!(35), &json!(goal)));
    }
    maze("--start 0,0 mazes/ice/ice-a.txt").assert_refused("counts from 1");
    maze("--start 3 mazes/ice/ice-a.txt").assert_refused("two whole numbers");
}

#[test]
fn a_route_that_may_be_longer_says_so() {
    for (algorithm, is_exact) in [
        ("bfs", true),
        ("dijkstra", true),
        ("greedy", false),
        ("dfs", false),
        ("backtracking", false),
    ] {
        let run = piped(&format!("--format json --algorithm {algorithm}"), "S.F\n..#\n");
        let found = &run.objects()[0];
        assert_eq!(found["exact"], is_exact, "{algorithm}");
        assert_eq!(found["notes"] == json!([]), is_exact, "{algorithm}");
        assert_eq!(run.err.contains("does not promise a shortest route"), !is_exact);
    }
    let hopeless = piped("--algorithm dfs --format moves", "S#F");
    assert_eq!((hopeless.code, hopeless.err.as_str()), (1, ""));
}

#[test]
fn the_order_decides_between_routes() {
    let moves = |flags| piped(&format!("{flags} --rules walk --format moves -"), "S.\n.F\n").out;
    assert_eq!(moves("--algorithm bfs"), "DR\n");
    assert_eq!(moves("--algorithm bfs --order RLDU"), "RD\n");
    // A stack gives back the last successor first.
    assert_eq!(moves("--algorithm dfs"), "RD\n");
    assert_eq!(moves("--algorithm dfs --order RLDU"), "DR\n");
    assert_eq!(moves("all --order RLDU"), "RD\nDR\n");
    maze("--order UDL").assert_refused("each of U, D, L and R once");
}

#[test]
fn a_folder_is_solved_in_natural_order_and_the_highest_code_wins() {
    let scratch = Scratch::new();
    for (name, row) in
        [("p160.txt", "S0F"), ("p20.txt", "S.F"), ("p3.txt", "S?F"), ("README.md", "Hi")]
    {
        scratch.write(&format!("set/{name}"), row);
    }
    let run = scratch.maze("--format json set");
    let found = run.objects();
    assert_eq!((run.code, found.len()), (2, 3));
    assert!(found[0]["error"].is_string());
    assert_eq!((&found[1]["moves"], &found[2]["solved"]), (&json!(1), &json!(false)));
    assert!(run.err.contains("README.md"));
}

#[test]
fn a_file_that_fails_has_its_line_among_the_moves() {
    let run = piped("--format moves mazes/ice/tall.txt - 'no\nfile' mazes/ice/tall.txt", "S?F");
    let lines: Vec<_> = run.out.lines().map(|line| line.split(':').next().unwrap()).collect();
    assert_eq!((run.code, lines), (2, vec!["URD", "Error", "Error", "URD"]));
}

#[test]
fn many_files_keep_their_order() {
    let scratch = Scratch::new();
    for gap in 0..600 {
        scratch.write(&format!("{gap}.txt"), format!("S{}F", ".".repeat(gap)));
    }
    let found = scratch.maze("--format json .").objects();
    let distances: Vec<_> = found.iter().map(|it| it["distance"].as_u64().unwrap()).collect();
    assert_eq!(distances, (1..=600).collect::<Vec<_>>());
}

#[test]
fn a_spent_budget_is_code_3_and_no_answer() {
    let run =
        piped("--timeout 0 --algorithm bfs --rules walk", &format!("S{}F", ".".repeat(50_000)));
    assert_eq!((run.code, run.out.as_str()), (3, ""));
    assert!(run.err.contains("--timeout"));
}

#[test]
fn a_mistyped_command_gets_a_suggestion() {
    maze("sovle").assert_refused("did you mean `maze solve`?");
    maze("genrate ice --size 3x3").assert_refused("did you mean `maze generate`?");
    maze("missing.txt").assert_refused("missing.txt: no such file");
}

#[test]
fn flags_may_stand_before_the_command() {
    assert_eq!(maze("--coords rc0 --format=text count mazes/ice/ice-a.txt").out, "768\n");
    assert_eq!(maze("help count").out, maze("count --help").out);
}

#[test]
fn control_codes_in_a_name_are_spelled_out() {
    let run = maze("--format json 'a\x1b[31m\u{9b}.txt'");
    assert!(!(run.out + &run.err).contains(['\x1b', '\u{9b}']));
    maze("all a.txt 'b\x1b[2J.txt'").assert_refused("b\\u{1b}[2J.txt");
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let scratch = Scratch::new();
    scratch.write("long.txt", format!("S{}F", ".".repeat(100_000)));
    let mut child = command(scratch.path(), "--rules walk long.txt").spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported() {
    for arguments in ["mazes/ice/ice-a.txt", "--help", "--version"] {
        let full = fs::File::create("/dev/full").unwrap();
        let output = command(&repository(), arguments).stdout(full).output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write"));
    }
}

#[test]
fn the_help_fits_a_screen_and_each_command_has_small_groups_and_examples() {
    let help = maze("--help").out;
    assert!(help.lines().count() <= 30 && help.lines().all(|line| line.len() <= 80), "{help}");
    let listed = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let names: Vec<_> = listed.map_while(|line| line.split_whitespace().next()).collect();
    assert!(names.contains(&"solve"));
    for name in names {
        let help = maze(&format!("{name} --help")).out;
        assert!(help.rsplit("\n\n").next().unwrap().starts_with("Examples:"), "{help}");
        let is_flag = |line: &&str| line.trim_start().starts_with('-');
        assert!(
            help.split("\n\n").all(|group| group.lines().filter(is_flag).count() <= 8),
            "{help}"
        );
    }
}
