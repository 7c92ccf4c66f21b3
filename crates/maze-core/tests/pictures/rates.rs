//! Whatever is drawn, the result is the right maze or a refusal, and never another maze.

use std::{fs, ops::Range, path::Path};

use maze_testing::Rng;

use crate::{
    answer::{Answer, Outcome},
    renderer::{Style, draw},
};

/// How many of the pictures are read. None may be misread.
fn count_read(seeds: Range<u64>) -> usize {
    let (mut read, mut misread) = (0, Vec::new());
    for seed in seeds.clone() {
        let mut rng = Rng::with_seed(seed);
        let style = Style::random(&mut rng);
        let (file, answer) = draw(&style, &mut rng);
        match answer.judge(&file) {
            Ok(outcome) => read += usize::from(outcome == Outcome::Read),
            Err(fault) => misread.push(format!("seed {seed}: {fault}\n{style:?}")),
        }
    }
    println!("of the seeds {seeds:?}, {read} are read and {} misread", misread.len());
    assert!(misread.is_empty(), "{}", misread.join("\n"));
    read
}

#[test]
fn most_are_read_and_none_is_misread() {
    assert!(count_read(0..16) >= 14);
}

/// Each of these was once misread. One that is read today must stay so.
#[test]
fn hard_ones_are_read_or_refused() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/pictures/hard");
    for line in fs::read_to_string(folder.join("answers.txt")).unwrap().lines() {
        let [name, need, kind, ends, rows] = Vec::from_iter(line.split(' '))[..] else {
            panic!("{line}")
        };
        let outcome = Answer::parse(kind, ends, rows).judge(&fs::read(folder.join(name)).unwrap());
        let is_allowed = |it| it == Outcome::Read || need == "refusable";
        assert!(outcome.clone().is_ok_and(is_allowed), "{name}: {outcome:?}");
    }
}

/// A seed that has led to a change of the reader is no longer fresh: move on to others.
#[test]
#[ignore = "takes minutes"]
fn of_fresh_seeds() {
    assert!(count_read(2_120_000..2_150_000) >= 27_000);
}
