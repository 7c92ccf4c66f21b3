//! Files that are written: whole or not at all, and only where they were asked for.
#![cfg(unix)]

use std::{
    fs,
    io::Read,
    os::unix::{fs::symlink, process::ExitStatusExt},
    process::{Child, Command},
    thread,
    time::{Duration, Instant},
};

use rustix::process::{Pid, Signal, kill_process};

use crate::support::{BINARY, Scratch, command, contained};

fn with_a_maze() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("a.txt", "S.F\n");
    scratch
}

#[test]
fn a_descriptor_is_written_through() {
    for (script, expected) in [
        ("echo old > log; convert /dev/stdout >> log", "old\nS.F\n"),
        ("echo old > log; convert /dev/stderr 2>> log", "old\nS.F\n"),
        ("echo old > log; convert /dev/fd/3 3>> log", "old\nS.F\n"),
        ("{ echo old; convert /dev/stdout; echo new; } > log", "old\nS.F\nnew\n"),
        ("convert /dev/stdout | cat > log", "S.F\n"),
    ] {
        let scratch = with_a_maze();
        scratch.sh(&script.replace("convert", "\"$0\" convert a.txt --to ice -o"));
        assert_eq!(scratch.read("log"), expected, "{script}");
    }
}

#[test]
fn links_stay_links() {
    let scratch = with_a_maze();
    let at = |name| scratch.path().join(name);
    scratch.write("deep/first", "old");
    fs::hard_link(at("deep/first"), at("second")).unwrap();
    symlink("missing", at("deep/dangling")).unwrap();
    symlink("circle", at("circle")).unwrap();
    for (link, target) in [("deep/dangling", "deep/missing"), ("second", "deep/first")] {
        assert_eq!(scratch.maze(&format!("convert a.txt --to ice -o {link}")).code, 0);
        assert_eq!(scratch.read(target), "S.F\n");
    }
    assert!(at("deep/dangling").is_symlink());
    scratch.maze("convert a.txt --to ice -o circle").assert_refused("circle");
}

#[test]
fn a_closed_pipe_behind_a_name_ends_it_quietly() {
    let scratch = Scratch::new();
    for layout in ["blocks", "png"] {
        let order = format!("generate walk --size 900x900 --seed 1 --to {layout} -o /dev/stdout");
        let mut child = command(scratch.path(), &order).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]), "{layout}");
    }
}

#[test]
fn an_extension_that_cannot_be_honoured_is_refused() {
    let scratch = with_a_maze();
    scratch.maze("convert a.txt --to ice -o x.svg").assert_refused("cannot write .svg");
    scratch.maze("convert a.txt --to png -o x.PDF").assert_refused("cannot write .pdf");
    scratch.maze("generate ice -o x.jpg").assert_refused("cannot write .jpg");
    assert_eq!(scratch.names_in("."), ["a.txt"]);
    assert!(scratch.maze("convert a.txt --to ice -o x.png").err.contains("in spite of its name"));
}

/// Starts a large set of files, and returns when some of them have been drafted.
fn writing_a_set(scratch: &Scratch, preamble: &str, count: usize) -> Child {
    let script =
        format!("{preamble} exec \"$0\" generate walk --seed 1 --count {count} -o new/set");
    let mut shell = Command::new("sh");
    let child = shell.args(["-c", &script, BINARY]).current_dir(scratch.path()).spawn().unwrap();
    let began = Instant::now();
    while fs::read_dir(scratch.path().join("new/set")).map_or(0, Iterator::count) < 2 {
        assert!(began.elapsed() < Duration::from_secs(60), "no file was drafted");
        thread::sleep(Duration::from_millis(1));
    }
    child
}

#[test]
fn a_signal_leaves_the_whole_set_or_nothing() {
    let scratch = Scratch::new();
    let mut child = writing_a_set(&scratch, "", 3000);
    kill_process(Pid::from_child(&child), Signal::TERM).unwrap();
    let status = child.wait().unwrap();
    if scratch.names_in(".").is_empty() {
        assert_eq!(status.signal(), Some(Signal::TERM.as_raw()));
    } else {
        let names = scratch.names_in("new/set");
        assert_eq!((names.len(), names[0].as_str()), (3000, "walk-0001.txt"));
    }
}

#[test]
fn a_limit_on_the_size_of_files_leaves_no_draft() {
    let scratch = Scratch::new();
    let run = scratch.sh("ulimit -f 1; \"$0\" generate walk --size 90x90 --seed 1 -o big.txt");
    run.assert_refused("big.txt");
    assert!(scratch.names_in(".").is_empty());
}

#[test]
fn a_signal_that_is_inherited_as_ignored_stays_so() {
    let scratch = Scratch::new();
    let mut child = writing_a_set(&scratch, "trap '' HUP;", 300);
    kill_process(Pid::from_child(&child), Signal::HUP).unwrap();
    assert!(child.wait().unwrap().success());
    assert_eq!(scratch.names_in("new/set").len(), 300);
}

#[test]
fn a_file_is_written_in_a_container() {
    let Some(script) = contained("\"$0\" draw a.txt -o a.svg") else { return };
    let scratch = with_a_maze();
    assert_eq!(scratch.sh(&script).code, 0);
    assert!(scratch.read("a.svg").contains("</svg>"));
}

#[test]
fn no_folder_is_made_under_the_name_of_standard_output() {
    let scratch = Scratch::new();
    scratch.write("a.txt", "S.F");
    scratch.maze("draw a.txt --to svg -o -").assert_refused("standard output");
    assert_eq!(scratch.names_in("."), ["a.txt"]);
}
