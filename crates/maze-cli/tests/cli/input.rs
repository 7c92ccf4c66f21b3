//! The input flags, and how errors and notes about a file reach the user.

use crate::support::{Scratch, maze, piped};

#[test]
fn an_error_shows_the_line_a_caret_and_what_to_do() {
    let scratch = Scratch::new();
    scratch.write("o.txt", "S..0\n.O..\n...F\n");
    let run = scratch.maze("o.txt");
    let expected = "\
error: o.txt:2:2: 'O' has no place in an ice puzzle
  |
2 | .O..
  |  ^
  |
  = help: a rock is the digit 0, not the letter
          correct it, or say what it is with --tile O=wall or --tile O=floor
";
    assert_eq!((run.code, run.out.as_str(), run.err.as_str()), (2, "", expected));
    assert_eq!(
        scratch.maze("solve --format json o.txt").objects()[0]["error"],
        "o.txt:2:2: 'O' has no place in an ice puzzle; a rock is the digit 0, not the letter; correct it, or say what it is with --tile O=wall or --tile O=floor"
    );
}

#[test]
fn a_long_line_is_cut_and_keeps_its_column() {
    let dots = ".".repeat(5000);
    let run = piped("-", &format!("S{dots}{dots}\n{dots}?{dots}\n"));
    run.assert_refused("-:2:5001:");
    assert!(run.err.len() < 600, "{}", run.err);
}

#[test]
fn control_codes_never_reach_the_terminal() {
    let texts = [
        "S..0\n.\x1b[2J\u{9b}\u{202e}.\n...F",
        "Title \x1b[2J\u{9b}\u{202e}\nS.F",
        "version = 1\n\"\\u001b\" = 1\ngrid = 'S.F'",
    ];
    for text in texts {
        let run = piped("-", text);
        assert!(
            !run.err.is_empty() && !run.err.contains(['\x1b', '\u{9b}', '\u{202e}']),
            "{:?}",
            run.err
        );
    }
}

#[test]
fn a_note_goes_to_stderr_and_into_the_json() {
    let run = maze("solve --format json --coords rc0 mazes/escape/two-openings.txt");
    let note = run.objects()[0]["notes"][0].as_str().unwrap().to_owned();
    assert!(note.contains("(0,1)") && note.contains("(6,9)"), "{note}");
    assert_eq!(run.err, format!("note: mazes/escape/two-openings.txt: {note}\n"));
}

#[test]
fn endpoints_are_spelled_as_the_user_typed_them() {
    piped("- --coords rc0 --start 0,2", "S.#\n..F").assert_refused("--start (0,2) is in a wall");
    piped("- --goal 0,1", "S.#\n..F").assert_refused("counts from 1");
}

#[test]
fn symbols_are_named_by_flags() {
    let run = piped("- --format moves --wall = --floor - --start-mark a --goal-mark z", "a-=\n=-z");
    assert_eq!(run.out, "RDR\n");
    assert_eq!(piped("- --format moves --wall 1 --floor space", "S 1\n1 F").out, "RDR\n");
    piped("- --wall XX", "S.XX\nXX.F").assert_refused("one character");
}

#[test]
fn tiles_costs_and_the_ways_to_move_are_flags() {
    let moves = |flags: &str, maze| piped(&format!("- --format moves {flags}"), maze).out;
    assert_eq!(moves("--costs", "S9F\n101\n111"), "DDRRUU\n");
    assert_eq!(moves("--costs --metric moves", "S9F\n101\n111"), "RR\n");
    assert_eq!(moves("--collect", "F.SF#"), "RLLL\n");
    assert_eq!(moves("--diagonals any", "S#\n#F"), "DR\n");
    assert_eq!(moves("--edge wrap", "S#F"), "L\n");
    assert_eq!(moves("--tile a-b=key --tile A-B=door", "bSBF#"), "LRRR\n");
    assert_eq!(moves("--wall -1 --wall 4 --tile -=snow", "S,-1,F\n0,-,0\n4,4,4"), "DRRU\n");
    piped("-", "S$#\n..F").assert_refused("--tile '$=wall'");
    piped("- --tile x=lava", "Sx#F").assert_refused("pit");
}
