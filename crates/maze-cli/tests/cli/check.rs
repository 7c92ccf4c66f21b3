//! `maze check`.

use std::fs;

use serde_json::json;

use crate::{
    samples::{self, Sample},
    support::{Run, Scratch, maze, pin, piped, repository, transcript},
};

const BEST: &str = "DLDRURULULDRDLD";
const LONGER: &str = "LDLDRURULULDRDLD";

fn check(sample: &Sample, command: &str, answer: &str) -> Run {
    piped(&format!("{} -", sample.arguments(command)), answer)
}

fn with_classic_puzzle() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("class/puzzle.txt", fs::read(repository().join("mazes/ice/ice-a.txt")).unwrap());
    scratch
}

#[test]
fn snapshots() {
    let mut text = String::new();
    for sample in samples::all() {
        let solution = sample.run("solve --algorithm bfs --format moves").out;
        for (command, answer) in [("check --format json", solution.trim()), ("check", "DRUL")] {
            let arguments = format!("{} - <<< '{answer}'", sample.arguments(command));
            text += &transcript(&arguments, &check(&sample, command, &format!("{answer}\n")));
        }
    }
    pin("check", &text);
}

#[test]
fn whatever_solve_prints_passes() {
    for sample in samples::all() {
        for flags in ["", "--no-maze", "--draw --color always", "--format moves", "--format json"] {
            let solved = sample.run(&format!("solve --stats {flags}"));
            let run = check(&sample, "check --format json", &(solved.err + &solved.out));
            let expected = if sample.moves.is_some() { "shortest" } else { "unsolvable" };
            assert_eq!(run.objects()[0]["verdict"], expected, "{flags} {}", sample.file);
            assert_eq!(run.code, 0);
        }
    }
}

#[test]
fn json_is_read_in_its_own_coords() {
    let answer = maze("solve --format json --coords rc0 mazes/ice/ice-a.txt").out;
    assert_eq!(piped("check mazes/ice/ice-a.txt -", &answer).out, "shortest: 15 moves\n");
}

#[test]
fn the_route_of_no_moves_is_an_empty_line() {
    let flags = "--goal 10,1 mazes/ice/ice-a.txt";
    for format in ["moves", "text", "json"] {
        let answer = maze(&format!("solve --format {format} {flags}")).out;
        assert_eq!(piped(&format!("check {flags} -"), &answer).out, "shortest: 0 moves\n");
    }
    piped("check mazes/ice/ice-a.txt -", "\n").assert_refused("no answer");
}

#[test]
fn a_longer_route_passes_only_under_any() {
    let run = piped("check --no-maze mazes/ice/ice-a.txt -", LONGER);
    assert_eq!((run.code, run.out.lines().next()), (1, Some("longer: 16 moves against 15")));
    assert_eq!(piped("check --any mazes/ice/ice-a.txt -", LONGER).code, 0);
}

#[test]
fn the_wrong_coords_are_named() {
    let answer = maze("solve --coords rc0 mazes/ice/ice-a.txt").out;
    assert!(piped("check mazes/ice/ice-a.txt -", &answer).out.contains("--coords rc0"));
    let found = &piped("check --format json mazes/ice/ice-a.txt -", &answer).objects()[0];
    assert_eq!((&found["step"], &found["fits_coords"]), (&json!(1), &json!("rc0")));
}

#[test]
fn a_folder_gives_a_line_each_and_a_total() {
    let scratch = with_classic_puzzle();
    let utf16: Vec<u8> =
        format!("\u{feff}{BEST}\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let answers =
        [("ann", utf16), ("bo", LONGER.into()), ("cy", b"DR".into()), ("di", vec![0, 255])];
    for (name, answer) in answers {
        scratch.write(&format!("class/{name}.txt"), answer);
    }
    let run = scratch.maze("check class/puzzle.txt class");
    assert_eq!(
        run.out.replace('\\', "/"),
        "class/ann.txt: shortest: 15 moves\n\
         class/bo.txt: longer: 16 moves against 15; after move 1, left from (10,1), no shortest route is possible: it should go down; \
         it would be shortest under --metric distance\n\
         class/cy.txt: illegal: move 2: there is no move right from (10,2): the edge is in the way (line 1)\n\
         class/di.txt: unreadable\n\n\
         1 of 4 answers passed: 1 shortest, 1 longer, 1 illegal, 1 unreadable\n"
    );
    assert_eq!(run.code, 2);
    let found = scratch.maze("check --format json class/puzzle.txt class").objects();
    assert_eq!((found.len(), &found[3]["verdict"]), (4, &json!(null)));
    assert!(found[3]["error"].as_str().unwrap().contains("no answer"));
}

#[test]
fn standard_input_serves_once() {
    piped("check - -", "S.F").assert_refused("only once");
}

#[cfg(unix)]
#[test]
fn an_endless_answer_is_refused() {
    maze("check mazes/ice/ice-a.txt /dev/zero").assert_refused("too long");
}

#[test]
fn a_longer_route_is_drawn_with_a_shortest_one() {
    let scratch = Scratch::new();
    scratch.write("maze.txt", "S.F\n...\n###\n");
    scratch.write("answer.txt", "RDRU");
    assert_eq!(
        scratch.maze("check maze.txt answer.txt").out,
        "SvF\n.!^\n###\nLegend:  ! mistake\n\nA shortest route:\nS>F\n...\n###\n\n\
         longer: 4 moves against 2\n  \
         after move 2, down from (2,1), no shortest route is possible: it should go right\n"
    );
}

#[test]
fn what_solve_draws_passes_without_its_steps() {
    for sample in samples::all().into_iter().filter(|it| it.moves > Some(1)) {
        let solved = sample.run("solve --draw").out;
        let drawing = solved.split("\n\n").next().unwrap();
        let run = check(&sample, "check --no-maze", drawing);
        assert_eq!(run.code, 0, "{}\n{drawing}\n{}{}", sample.file, run.out, run.err);
    }
}

#[test]
fn a_length_is_judged_under_its_flag() {
    piped("check mazes/ice/ice-a.txt -", "15 moves").assert_refused("--length");
    assert_eq!(piped("check --length mazes/ice/ice-a.txt -", "15 moves").code, 0);
    assert_eq!(piped("check --length mazes/ice/ice-a.txt -", "14 moves").code, 1);
    piped("check --length --any mazes/ice/ice-a.txt -", "99").assert_refused("--any");
}
