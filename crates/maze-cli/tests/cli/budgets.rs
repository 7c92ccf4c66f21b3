//! Running out of time or memory. Each run here would never end, or die, if its budget were ignored.

use std::{io::Read, process::Child};

use crate::support::{Run, Scratch, command, repository};

/// Waits with the program's input still open, and with nobody reading its output.
fn stalled(mut child: Child) -> Run {
    let _input = child.stdin.take();
    let code = child.wait().unwrap().code().unwrap();
    let (mut out, mut err) = (Vec::new(), String::new());
    child.stdout.unwrap().read_to_end(&mut out).unwrap();
    child.stderr.unwrap().read_to_string(&mut err).unwrap();
    Run { code, out: String::from_utf8_lossy(&out).into_owned(), err }
}

fn stalled_maze(arguments: &str) -> Run {
    stalled(command(&repository(), arguments).spawn().unwrap())
}

#[test]
fn time_runs_out_while_reading() {
    let commands =
        ["", "-", "all -", "count -", "analyze -", "compare -", "animate -", "check - a"];
    for command in commands {
        let run = stalled_maze(&format!("{command} --timeout 0.01"));
        assert_eq!((run.code, run.out.as_str()), (3, ""), "{command}");
        assert!(run.err.contains("no answer after 0.01 s"), "{command}: {}", run.err);
    }
}

#[test]
fn the_files_after_one_that_overruns_are_still_tried() {
    let run = stalled_maze("--format moves --timeout 1 mazes/ice/tall.txt - mazes/ice/tall.txt");
    let late = "Error: no answer after 1 s; allow more with --timeout";
    assert_eq!((run.code, run.out), (3, format!("URD\n{late}\nURD\n")));
}

#[test]
fn verdicts_that_were_reached_in_time_are_kept() {
    let scratch = Scratch::new();
    scratch.write("maze.txt", "S.F");
    scratch.write("a.txt", "R");
    let run =
        stalled(command(scratch.path(), "check maze.txt a.txt - --timeout 1").spawn().unwrap());
    assert_eq!((run.code, run.out.as_str()), (3, "a.txt: shortest: 1 move\n"));
}

#[test]
fn time_runs_out_while_frames_are_written() {
    let scratch = Scratch::new();
    scratch.write("long.txt", format!("S{}F", ".".repeat(5000)));
    let arguments = "animate --rules walk --timeout 0.3 long.txt";
    assert_eq!(stalled(command(scratch.path(), arguments).spawn().unwrap()).code, 3);
}

#[test]
fn every_command_that_searches_keeps_to_the_memory_that_it_is_given() {
    let scratch = Scratch::new();
    scratch.write("a.txt", "F..F\n.S..\n0..F\n");
    scratch.write("class/ada.txt", "R");
    for words in [
        "solve a.txt",
        "all a.txt",
        "count a.txt",
        "analyze a.txt",
        "check a.txt class",
        "grade a.txt class",
        "compare a.txt",
        "animate a.txt",
        "animate --search a.txt",
        "draw --solution a.txt -o a.svg",
    ] {
        let run = |megabytes| scratch.maze(&format!("{words} --collect --max-memory {megabytes}"));
        let (starved, fed) = (run(0), run(16));
        assert!(starved.code == 3 && fed.code < 2, "{words}: {}{}", starved.err, fed.err);
        assert!(starved.err.contains("0 MB; allow more with --max-memory"), "{}", starved.err);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn running_out_of_memory_names_the_file_and_keeps_the_results_before_it() {
    // As a picture it is small enough for the pool. Its analysis takes over 36 MB.
    let scratch = Scratch::new();
    scratch.write("field.txt", format!("{}\n", ".".repeat(3000)).repeat(3000));
    scratch.write("small.txt", "S.F");
    let ends = "--start 1,1 --goal 3,1";
    scratch.maze(&format!("convert field.txt {ends} --to png -o field.png"));
    for (before, field) in [(2, "field.txt"), (40, "field.png")] {
        let files = format!("{}{field} small.txt", "small.txt ".repeat(before));
        let run = scratch.sh(&format!(
            "ulimit -d 30000; RUST_MIN_STACK=500000 \"$0\" analyze --format json {ends} {files}"
        ));
        assert_eq!((run.code, run.objects().len()), (3, before), "{}", run.err);
        assert!(run.err.contains(&format!("{field}: out of memory")), "{}", run.err);
    }
}
