//! `maze generate`. That the conditions hold is tested in `maze-generate`.

use std::{collections::BTreeSet, fs};

use maze_core::{Maze, Rules};
use maze_testing::reference;

use crate::support::{Scratch, maze};

fn names_in(scratch: &Scratch, folder: &str) -> Vec<String> {
    let entries = fs::read_dir(scratch.path().join(folder)).unwrap();
    let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    Vec::from_iter(names.collect::<BTreeSet<_>>())
}

#[test]
fn the_flags_reach_the_order() {
    let flags = "--size 12x7 --moves 11 --rocks 15 --unique --no-traps --rules roll --seed 1";
    let run = maze(&format!("generate ice {flags}"));
    let puzzle = run.out.parse::<Maze>().unwrap().with_rules(Rules::Roll);
    assert_eq!((puzzle.grid().width(), run.out.matches('0').count()), (12, 15));
    assert_eq!(reference::shortest_from(&puzzle, puzzle.start()), Some((11, 1)));
    assert!(reference::traps(&puzzle).is_empty());
    assert!(run.err.contains("read it with --rules roll"));
}

#[test]
fn the_seed_that_is_told_gives_the_maze_again() {
    for kind in ["ice", "walk"] {
        let first = maze(&format!("generate {kind}"));
        let seed = first.err.strip_prefix("note: made with ").unwrap();
        let again = maze(&format!("generate {kind} {seed}"));
        assert_eq!((again.out, again.err.as_str()), (first.out, ""));
    }
}

#[test]
fn the_layout_is_named_or_follows_the_extension() {
    let scratch = Scratch::new();
    let written = |flags: &str, name: &str| {
        assert_eq!(scratch.maze(&format!("generate walk --size 3x2 {flags} -o {name}")).code, 0);
        fs::read(scratch.path().join(name)).unwrap()
    };
    assert!(written("", "a.txt").starts_with(b"#######\n#S"));
    assert!(written("", "a.PNG").starts_with(b"\x89PNG"));
    assert!(written("--to matrix", "b.png").starts_with(b"1 1 1"));
    assert!(written("--to thin", "b.txt").starts_with(b"+---+---+---+\n| S"));
    assert!(String::from_utf8(written("", "a.toml")).unwrap().contains("rules = \"walk\""));
}

#[test]
fn a_count_writes_different_puzzles_and_spares_an_earlier_set() {
    let scratch = Scratch::new();
    scratch.write("class/notes.txt", "mine");
    let order = "generate ice --size 4x3 --moves 5 --seed 1";
    assert_eq!(scratch.maze(&format!("{order} --count 100 -o class")).code, 0);
    let names = names_in(&scratch, "class");
    assert_eq!((names.len(), &*names[0], &*names[99]), (101, "ice-001.txt", "ice-100.txt"));
    let read = |name| fs::read_to_string(scratch.path().join("class").join(name)).unwrap();
    assert_eq!(names.iter().map(read).collect::<BTreeSet<_>>().len(), 101);
    assert_eq!(read(&names[0]), scratch.maze(order).out);

    scratch.maze(&format!("{order} --count 2 -o class")).assert_refused("ice-001.txt exists");
    scratch.maze(&format!("{order} --count 2 -o class/notes.txt")).assert_refused("folder");
    assert_eq!(names_in(&scratch, "class"), names);
}

#[test]
fn an_order_that_is_not_met_writes_nothing() {
    let scratch = Scratch::new();
    for (flags, how_close) in [
        ("ice --moves 70 --timeout 0", "the best puzzle so far has"),
        ("ice --hardest --timeout 0", "lower --effort"),
        ("walk --size 300x300 --timeout 0", "% done"),
        // A ring of four rooms lacks one of four passages.
        ("walk --size 2x2 --method wilson --count 5", "4 of 5 made"),
    ] {
        let run = scratch.maze(&format!("generate {flags} -o out"));
        assert_eq!((run.code, run.out.as_str()), (3, ""), "{flags}");
        assert!(run.err.contains(how_close), "{}", run.err);
    }
    assert!(names_in(&scratch, ".").is_empty());
}

#[test]
fn bad_orders_are_refused() {
    for (flags, naming) in [
        ("ice --size 3x3 --rocks 8", "room for 7 rocks"),
        ("ice --size 3x3 --moves 6", "the closest takes 5 moves"),
        ("ice --size 10", "columns by rows"),
        ("ice --rules walk", "slide, roll"),
        ("ice --hardest --moves 5", "--hardest"),
        ("ice --effort 5", "--hardest"),
        ("ice --count 3", "-o FOLDER"),
        ("ice --count 0 -o out", "from 1"),
        ("walk --size 0x5", "at least one row"),
        ("walk --braid 101", "0 to 100"),
        ("walk --moves 5", "--moves"),
        ("walk --size 6x8..9x9", "--count"),
        ("walk --size 9x9..6x12 --count 2 -o out", "rising"),
        ("walk --size 2x2..2x2 --count 2 -o out", "fewer or larger"),
        ("walk --mask hart", "circle, diamond, heart, star"),
        ("walk --mask README.md", "picture"),
        ("walk --mask star --method eller", "kruskal"),
        ("walk --solution", "-o FILE.pdf"),
        ("walk --paper a5 -o out.svg", "are for a PDF"),
    ] {
        maze(&format!("generate {flags}")).assert_refused(naming);
    }
}

#[test]
fn a_pack_rises_evenly() {
    let scratch = Scratch::new();
    assert_eq!(scratch.maze("generate ice --moves 4..14 --count 4 --seed 1 -o pack").code, 0);
    let solutions = scratch.maze("solve --format json pack").objects();
    assert_eq!(
        Vec::from_iter(solutions.iter().map(|it| it["moves"].as_u64().unwrap())),
        [4, 7, 11, 14]
    );
    scratch.maze("generate ice --moves 4..14").assert_refused("--count");
    scratch.maze("generate ice --moves 14..4 --count 2 -o down").assert_refused("rising");
}

#[test]
fn an_order_of_tiles_that_makes_no_sense_is_refused() {
    for (flags, naming) in [
        ("--with lava=2", "expected snow"),
        ("--with snow=two", "snow=2"),
        ("--with snow=1,snow=2", "twice"),
        ("--with door=1", "key"),
        ("--with gem=65", "64"),
        ("--with pit=99", "room for 98"),
        ("--with pit=1 --to ice", "toml"),
    ] {
        Scratch::new().maze(&format!("generate ice {flags}")).assert_refused(naming);
    }
}

#[test]
fn a_picture_is_a_mask_and_is_never_replaced() {
    let scratch = Scratch::new();
    // Two squares, a thin bar between them, and a dot apart from the rest.
    let shape = "M0 0h30v11h30v-11h30v30h-30v-17h-30v17h-30zM43 22h4v4h-4z";
    let svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='-5 -5 100 40'><path d='{shape}'/></svg>"
    );
    scratch.write("bell.svg", &svg);
    let run = scratch.maze("generate walk --mask bell.svg --size 9x3");
    run.assert_refused("in 2 pieces");
    let size = run.err.split_whitespace().skip_while(|&it| it != "--size").nth(1).unwrap();
    let order = format!("generate walk --mask bell.svg --size {size} --seed 1");
    let made = scratch.maze(&order).out;
    let top = made.lines().nth(1).unwrap().as_bytes();
    assert_eq!([1, top.len() / 2, top.len() - 2].map(|x| top[x] == b'#'), [false, true, false]);
    scratch.maze(&format!("{order} -o bell.svg")).assert_refused("is the input");
}
