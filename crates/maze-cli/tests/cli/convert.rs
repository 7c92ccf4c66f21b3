//! `convert`.

use std::fs;

use maze_core::Layout;

use crate::support::{Scratch, maze, piped, repository};

#[test]
fn the_flags_in_the_note_restore_the_answer() {
    let scratch = Scratch::new();
    scratch.write("a.txt", fs::read(repository().join("mazes/ice/ice-a.txt")).unwrap());
    for layout in Layout::ALL {
        let run = scratch.maze(&format!("convert a.txt --coords rc0 --to {layout} -o out"));
        assert_eq!((run.code, run.out.as_str()), (0, ""));
        let flags = run.err.split_once("read it with ").map_or("", |(_, flags)| flags.trim());
        let found = &scratch.maze(&format!("solve --format json out {flags}")).objects()[0];
        assert_eq!([&found["width"], &found["height"], &found["moves"]], [10, 10, 15], "{layout}");
    }
}

#[test]
fn thin_walls_leave_the_edge_what_it_is() {
    // With a wall round them, the first would have no solution and the second one of two moves.
    for (rows, flags, moves) in
        [("S#F\n.#.\n", "--edge wrap", "L\n"), ("S..\n.0.\n..F\n", "--edge pit", "No solution")]
    {
        let run = piped(&format!("convert - --to thin {flags}"), rows);
        let flags = run.err.split_once("read it with ").unwrap().1;
        let found = piped(&format!("solve - --format moves {flags}"), &run.out);
        assert!(found.out.starts_with(moves), "{}{}{}", run.out, found.out, found.err);
    }
}

#[test]
fn endpoints_from_flags_become_markers() {
    let run = piped("convert - --to blocks --start 1,1 --goal 3,2", "  X\nX  \n");
    assert_eq!((run.out.as_str(), run.err.as_str()), ("S.#\n#.F\n", ""));
}

#[test]
fn doubling_is_told() {
    let run = maze("convert mazes/families/thin.txt --to blocks");
    assert!(run.err.contains("5x3 rooms become 11x7 cells"), "{}", run.err);
    assert_eq!(piped("solve --format json", &run.out).objects()[0]["moves"], 24);
}

#[test]
fn neither_the_input_nor_an_old_output_is_lost() {
    let scratch = Scratch::new();
    scratch.write("good.txt", "S.F");
    scratch.write("bad.txt", "S?F");
    scratch.maze("convert good.txt --to toml -o good.txt").assert_refused("is the input");
    scratch.maze("convert bad.txt --to toml -o good.txt").assert_refused("bad.txt:1:2");
    assert_eq!(fs::read_to_string(scratch.path().join("good.txt")).unwrap(), "S.F");
}
