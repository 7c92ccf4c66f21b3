//! A class that hands in programs.

use std::net::TcpListener;

use super::{class, exports::zipped, verdicts};
use crate::{
    support::{Run, command},
    test::SOLVER,
};

#[test]
fn each_program_is_built_and_run_in_a_copy() {
    let right = format!("'{}' right input/maze.txt", SOLVER.display());
    let scratch = class(&[
        ("ada_1_11_main-2.sh", &right),
        ("cleo_3_13_main.sh", "sleep 600"),
        ("dev_4_14_essay.pdf", ""),
        ("eve_5_15_main.sh", "echo ZeroDivisionError >&2; exit 1"),
        ("fay_6_16_main.sh", "echo RR"),
    ]);
    scratch.write("class/ben_2_12_cw.zip", zipped(&[("cw/src/main.sh", &right), ("a.md", &right)]));
    let before = scratch.names_in("class");
    let flags = "--unconfined --timeout 2 --jobs 6 --as input/maze.txt --build 'cp main.sh built'";
    let run = scratch.maze(&format!("grade --format json {flags} mazes class -- sh built"));
    let expected = [
        "ada maze1.txt shortest",
        "ben maze1.txt shortest",
        "cleo maze1.txt timeout",
        "dev maze1.txt unbuilt",
        "eve maze1.txt crashed",
        "fay maze1.txt shortest",
    ];
    assert!(verdicts(&run).iter().step_by(2).eq(expected), "{}", run.out);
    assert!(run.objects()[8]["message"].as_str().unwrap().ends_with("ZeroDivisionError"));
    assert!(run.err.contains("fay's program: it prints the same"), "{}", run.err);
    assert_eq!((run.code, scratch.names_in("class")), (1, before));
    scratch.maze("grade mazes class -- no-such-python a.py").assert_refused("not installed");
}

#[test]
fn a_program_reaches_no_file_port_or_token_of_the_teacher() {
    let scratch = class(&[]);
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (home, address) = (scratch.path().display(), listener.local_addr().unwrap());
    scratch.write("kept/maze.txt", "kept");
    for (student, script) in [
        ("own", "echo a > here && echo a > $TMPDIR/a && echo a > /dev/null".to_owned()),
        ("port", format!("'{}' connects {address}", SOLVER.display())),
        ("token", "test -n \"$SECRET_TOKEN\"".to_owned()),
        ("writes", format!("echo spoiled > '{home}/spoiled.txt'")),
    ] {
        scratch.write(&format!("class/{student}/main.sh"), format!("{script} && echo RR"));
    }
    // The next maze would be written through this link.
    scratch.write("class/xlink/main.sh", format!("rm -r input; ln -s '{home}/kept' input"));

    let grade = |flag| {
        let words =
            format!("grade --format json {flag} --as input/maze.txt mazes class -- sh main.sh");
        Run::from(command(scratch.path(), &words).env("SECRET_TOKEN", "1").output().unwrap())
    };
    let passes =
        |run: &Run| Vec::from_iter(run.objects().iter().step_by(2).map(|it| it["passed"] == true));
    match grade("") {
        refused @ Run { code: 2, .. } => refused.assert_refused("--unconfined"),
        run => assert_eq!(passes(&run), [true, false, false, false, false], "{}", run.out),
    }
    assert_eq!(scratch.names_in("."), ["class", "kept", "mazes"]);
    assert_eq!(passes(&grade("--unconfined")), [true, true, false, true, false]);
    assert_eq!(scratch.read("kept/maze.txt"), "kept");
}
