//! `maze count`.

use crate::{
    all::open_field,
    samples,
    support::{Scratch, maze, pin, piped, transcript},
};

#[test]
fn snapshots() {
    let mut text = String::new();
    for sample in samples::all() {
        // A count that is hopeless must end at once, and the same way on every machine.
        for command in ["count --max-memory 16", "count --shortest --format json"] {
            text += &transcript(&sample.arguments(command), &sample.run(command));
        }
    }
    pin("count", &text);
}

#[test]
fn one_file_gives_the_number_alone() {
    let run = maze("count mazes/ice/ice-a.txt");
    assert_eq!((run.code, run.out.as_str()), (0, "768\n"));
    let run = piped("count -", "S0F");
    assert_eq!((run.code, run.out.as_str()), (1, "0\n"));
}

#[test]
fn json_has_the_count_as_a_string() {
    let run = piped("count --rules walk --format json -", &open_field(10));
    assert_eq!(run.objects()[0]["count"], "41044208702632496804");
}

#[test]
fn several_files_are_named_and_all_tried() {
    let scratch = Scratch::new();
    scratch.write("set/1.txt", open_field(3));
    scratch.write("set/2.txt", "S?F");
    scratch.write("set/3.txt", open_field(4));
    let run = scratch.maze("count --rules walk set");
    assert_eq!(
        (run.code, run.out.replace('\\', "/").as_str()),
        (2, "set/1.txt: 12\nset/3.txt: 184\n")
    );
}

#[test]
fn a_budget_ends_it_with_code_3_and_no_number() {
    for (flag, value) in [("--timeout", 0), ("--max-memory", 1)] {
        let run = piped(&format!("count --rules walk {flag} {value} -"), &open_field(16));
        assert_eq!((run.code, run.out.as_str()), (3, ""));
        assert!(run.err.contains(flag), "{}", run.err);
    }
}
