//! Pictures and lists of rooms as input, and `--overlay`.

use std::fs;

use crate::support::{Scratch, repository};

/// One maze for each kind of file that is no drawing in text.
const SEEDS: [&str; 9] = [
    "mouse.maz",
    "mouse.num",
    "pyamaze.csv",
    "room-objects.json",
    "rooms.bmp",
    "rooms.gif",
    "rooms.jpg",
    "rooms.svg",
    "rooms.webp",
];

fn with_picture() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("in.png", fs::read(repository().join("mazes/pictures/rooms.png")).unwrap());
    scratch
}

#[test]
fn illustrations_in_a_folder_are_mazes_only_where_nothing_else_is() {
    let scratch = with_picture();
    for name in SEEDS {
        let bytes = fs::read(repository().join("fuzz/seeds").join(name)).unwrap();
        scratch.write(&format!("mixed/{name}"), &bytes);
        if [".gif", ".jpg", ".svg"].iter().any(|end| name.ends_with(end)) {
            scratch.write(&format!("alone/{name}"), bytes);
        }
    }
    scratch.write("alone/README.md", "");
    for (folder, mazes) in [("mixed", SEEDS.len() - 3), ("alone", 3)] {
        let run = scratch.maze(&format!("--format json --start 1,1 --goal 2,2 {folder}"));
        assert_eq!((run.code, run.objects().len()), (0, mazes), "{}", run.err);
    }

    scratch.write("answers/ann.txt", "RDLDRRRULURRDD");
    scratch.write("answers/ann.jpg", "a photo");
    let run = scratch.maze("check in.png answers");
    assert!(run.code == 0 && run.err.contains("skipped"), "{}", run.err);
}

#[test]
fn an_overlay_is_the_same_maze_with_its_route() {
    let scratch = with_picture();
    let run = scratch.maze("solve --format moves --overlay out.png in.png");
    assert_eq!((run.code, run.out.as_str()), (0, "RDLDRRRULURRDD\n"));
    let [before, after] =
        ["in.png", "out.png"].map(|it| fs::read(scratch.path().join(it)).unwrap());
    // The width and height in the header.
    assert_eq!(before[16..24], after[16..24]);
    let again = scratch.maze("solve --format moves out.png");
    assert_eq!(again.out, run.out);
    assert!(again.err.contains("coloured marks") && !run.err.contains("coloured marks"));
}

#[test]
fn an_overlay_needs_one_picture_and_spares_it() {
    let scratch = with_picture();
    let before = fs::read(scratch.path().join("in.png")).unwrap();
    scratch.write("text.txt", "S.F");
    scratch.maze("solve --overlay out.png text.txt").assert_refused("no PNG");
    scratch.maze("solve --overlay out.png in.png in.png").assert_refused("one picture");
    scratch.maze("solve --overlay in.png in.png").assert_refused("in.png");
    assert_eq!(scratch.names_in("."), ["in.png", "text.txt"]);
    assert_eq!(fs::read(scratch.path().join("in.png")).unwrap(), before);
}
