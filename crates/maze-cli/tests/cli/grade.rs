//! `maze grade`.

mod exports;
#[cfg(unix)]
mod programs;

use serde_json::json;

use crate::support::{Run, Scratch};

/// The best routes are `RR` for maze1 and `D` for maze10.
fn class(files: &[(&str, &str)]) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("mazes/maze1.txt", "S.F#\n....\n");
    scratch.write("mazes/maze10.txt", "S#\nF.\n");
    files.iter().for_each(|(name, text)| scratch.write(&format!("class/{name}"), text));
    scratch
}

fn verdicts(run: &Run) -> Vec<String> {
    let words = |row: &serde_json::Value| {
        ["student", "maze", "verdict"].map(|key| row[key].as_str().unwrap_or("-")).join(" ")
    };
    run.objects().iter().map(words).collect()
}

#[test]
fn each_folder_owes_every_maze() {
    let scratch = class(&[
        ("ada/out_maze1.log", "RR"),
        ("ada/run/maze10.txt", "D"),
        ("ada/notes.txt", "It was fun"),
        ("ben/maze1.txt", "DRRU"),
        ("cleo/maze1.txt", "Exception in thread main"),
        ("cleo/maze10.txt", "R"),
        ("dev/Solver.java", ""),
        ("__MACOSX/ada/._maze1.txt", ""),
        ("maze1.txt", "RR"),
    ]);
    let run = scratch.maze("grade mazes class");
    assert_eq!(run.code, 1);
    assert!(run.out.starts_with("ada   maze1.txt   shortest: 2 moves\nada   maze10.txt  shortest"));
    let grid = "
      1 2
ada   . .  2 of 2
ben   L -  0 of 2
cleo  ? X  0 of 2
dev   - -  0 of 2
Legend:  . passed  L longer  X illegal  ? unreadable  - missing

1  maze1.txt   passed by 1 of 4
2  maze10.txt  passed by 1 of 4

2 of 8 answers passed
";
    assert!(run.out.ends_with(grid), "{}", run.out);
    assert!(run.err.contains("notes.txt is named after no maze"), "{}", run.err);
    assert!(run.err.contains("maze1.txt is in no student's folder"), "{}", run.err);

    let row = &scratch.maze("grade --format json mazes class").objects()[2];
    assert_eq!(
        [&row["passed"], &row["moves"], &row["shortest"]],
        [&json!(false), &json!(4), &json!(2)]
    );
    let totals = scratch.maze("grade --any --totals --format csv mazes class").out;
    assert_eq!(totals, "student,passed,total\nada,2,2\nben,1,2\ncleo,0,2\ndev,0,2\n");
}

#[test]
fn with_no_folders_each_maze_is_owed_once() {
    let scratch = class(&[("ada_maze10.txt", "D"), ("ben.txt", "RR")]);
    let run = scratch.maze("grade --format json mazes class");
    assert_eq!(verdicts(&run), ["ada_maze10 maze10.txt shortest", "- maze1.txt missing"]);
    let totals = scratch.maze("grade --totals mazes class");
    assert_eq!((totals.code, totals.out.as_str()), (1, "ada_maze10  1 of 1\n"));
    assert!(totals.err.contains("nobody answered maze1.txt"));
}

#[test]
fn with_one_maze_any_name_does_but_its_own() {
    let scratch = class(&[("ada.txt", "R"), ("ben.log", "R"), ("ben.txt", "R"), ("m.txt", "S.F")]);
    let run = scratch.maze("grade --format json class/m.txt class");
    assert_eq!(
        verdicts(&run),
        ["ada m.txt shortest", "ben.log m.txt shortest", "ben.txt m.txt shortest"]
    );
    assert_eq!(run.code, 0);
}

#[test]
fn a_bare_length_counts_only_when_asked() {
    let scratch = class(&[("ada.txt", "2 moves"), ("ben.txt", "3 moves")]);
    let totals = |flag| scratch.maze(&format!("grade --totals {flag} mazes/maze1.txt class")).out;
    assert_eq!(totals(""), "ada  0 of 1\nben  0 of 1\n");
    assert_eq!(totals("--length"), "ada  1 of 1\nben  0 of 1\n");
}

#[test]
fn the_folder_of_the_mazes_is_no_student() {
    let scratch = class(&[("ada/a.txt", "R"), ("set/a.txt", "S.F")]);
    assert_eq!(scratch.maze("grade --totals class/set class").out, "ada  1 of 1\n");
}

#[test]
fn across_files_a_route_outranks_scraps_and_the_worst_labelled_one_decides() {
    let scratch = class(&[
        ("ada/a.txt", "RR"),
        ("ada/b.txt", "Hello"),
        ("ada/c.txt", "R"),
        ("ben/a.txt", "RR"),
        ("ben/b.txt", "Path: R"),
    ]);
    let run = scratch.maze("grade --format json mazes/maze1.txt class");
    assert_eq!(verdicts(&run), ["ada maze1.txt shortest", "ben maze1.txt unfinished"]);
}

#[test]
fn no_answer_ends_the_run_and_no_name_becomes_a_formula() {
    let huge = "R".repeat(17 << 20);
    let scratch =
        class(&[("=1+1.txt", "\0\u{1}"), ("@huge.txt", &huge), ("zoe, \u{9b}2J.txt", "RR")]);
    let run = scratch.maze("grade --format csv mazes/maze1.txt class");
    let lines: Vec<_> = run.out.lines().collect();
    assert_eq!((run.code, lines[0]), (1, "student,maze,verdict,passed,moves,shortest,message"));
    assert!(lines[1].starts_with("'=1+1,maze1.txt,unreadable,false,,2,"), "{}", lines[1]);
    assert!(lines[2].starts_with("'@huge,maze1.txt,unreadable") && lines[2].contains("too long"));
    assert_eq!(lines[3], r#""zoe, \u{9b}2J",maze1.txt,shortest,true,2,2,shortest: 2 moves"#);
    assert!(!scratch.maze("grade mazes/maze1.txt class").out.contains('\u{9b}'));
}

#[test]
fn what_cannot_be_graded_is_refused() {
    let scratch = class(&[("ada/maze1.txt", "RR"), ("ben/README.md", "")]);
    scratch.maze("grade mazes nowhere").assert_refused("no such folder");
    scratch.maze("grade mazes class/ada/maze1.txt").assert_refused("maze check");
    scratch.maze("grade mazes class/ben").assert_refused("holds no answers");
    scratch.write("mazes/bad.txt", "S?F");
    scratch.maze("grade mazes class").assert_refused("bad.txt:1:2");
    scratch.write("mazes/maze1.map", "S.F");
    scratch.maze("grade mazes class").assert_refused("rename one");
}
