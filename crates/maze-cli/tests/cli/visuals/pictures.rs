//! `--image`. What the pictures show is tested in `maze-render`.

use std::fs;

use crate::support::{Scratch, repository};

fn scratch() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("a.txt", fs::read(repository().join("mazes/ice/ice-a.txt")).unwrap());
    scratch
}

#[test]
fn the_extension_chooses_the_format() {
    let scratch = scratch();
    let formats: [(_, _, &[u8]); 3] = [
        ("solve", "a.svg", b"<svg "),
        ("solve", "a.PNG", b"\x89PNG"),
        ("animate", "a.gif", b"GIF89a"),
    ];
    for (command, name, signature) in formats {
        assert_eq!(scratch.maze(&format!("{command} a.txt --image {name}")).code, 0);
        assert!(fs::read(scratch.path().join(name)).unwrap().starts_with(signature), "{name}");
    }
}

#[test]
fn a_picture_that_cannot_be_made_is_refused_and_leaves_nothing() {
    let scratch = scratch();
    scratch.maze("solve a.txt --image a.gif").assert_refused(".svg or .png");
    scratch.maze("animate a.txt --image a.png").assert_refused(".gif");
    scratch.maze("solve a.txt a.txt --image a.png").assert_refused("one maze");
    scratch.maze("solve a.txt --image missing/a.png").assert_refused("cannot write");
    assert_eq!(fs::read_dir(scratch.path()).unwrap().count(), 1);
}

#[test]
fn the_input_is_never_painted_over() {
    let scratch = Scratch::new();
    scratch.write("maze.svg", "S.F\n");
    scratch.maze("solve maze.svg --image maze.svg").assert_refused("is the input");
    assert_eq!(fs::read(scratch.path().join("maze.svg")).unwrap(), b"S.F\n");
}

#[test]
fn snapshots_of_svg() {
    for sample in ["ice/ice-a", "walk/three-goals", "ice/unsolvable"] {
        let scratch = Scratch::new();
        scratch.write("a.txt", fs::read(repository().join(format!("mazes/{sample}.txt"))).unwrap());
        scratch.maze("solve a.txt --image a.svg");
        let svg = fs::read_to_string(scratch.path().join("a.svg")).unwrap();
        insta::assert_snapshot!(format!("{}.svg", sample.replace('/', "-")), svg);
    }
}
