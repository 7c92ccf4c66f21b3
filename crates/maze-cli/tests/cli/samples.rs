//! Every file in `mazes/`: its known answers, and snapshots of what the commands print for it.

use std::{collections::BTreeMap, fs};

use serde::Deserialize;

use crate::support::{Run, maze, pin, repository, transcript};

/// An entry of `mazes/index.toml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Sample {
    #[serde(skip)]
    pub(crate) file: String,
    #[serde(default)]
    flags: String,
    size: String,
    /// Absent if there is no solution.
    pub(crate) moves: Option<u64>,
}

impl Sample {
    pub(crate) fn run(&self, command: &str) -> Run {
        maze(&self.arguments(command))
    }

    pub(crate) fn arguments(&self, command: &str) -> String {
        let words = [command, &self.flags, &format!("mazes/{}", self.file)].map(str::to_owned);
        words.into_iter().filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
    }
}

pub(crate) fn all() -> Vec<Sample> {
    let index = fs::read_to_string(repository().join("mazes/index.toml")).unwrap();
    let index: BTreeMap<String, Sample> = toml::from_str(&index).unwrap();
    index.into_iter().map(|(file, sample)| Sample { file, ..sample }).collect()
}

/// The commands whose output is pinned for every sample.
const PINNED: &[&str] = &["solve", "solve --algorithm bfs --format json"];

#[test]
fn the_index_lists_every_sample() {
    let folder = repository().join("mazes");
    let entries = walkdir::WalkDir::new(&folder).min_depth(2).into_iter().map(Result::unwrap);
    let relative = |path: &std::path::Path| {
        path.strip_prefix(&folder).unwrap().to_string_lossy().replace('\\', "/")
    };
    let mut files: Vec<_> = entries.map(|entry| relative(entry.path())).collect();
    files.sort();
    assert_eq!(files, all().into_iter().map(|sample| sample.file).collect::<Vec<_>>());
}

#[test]
fn every_exact_algorithm_gives_the_known_answer() {
    use maze_search::Algorithm::{AStar, Auto, Bfs, Dijkstra};
    for sample in all() {
        for algorithm in [Auto, Bfs, AStar, Dijkstra] {
            let run = sample.run(&format!("solve --format json --algorithm {algorithm}"));
            let found = &run.objects()[0];
            // Where moves differ in cost, breadth-first search promises nothing.
            if algorithm == Bfs && found["exact"] == false {
                assert!(sample.file.starts_with("tiles/"), "{}", sample.file);
                continue;
            }
            let size = format!("{}x{}", found["width"], found["height"]);
            assert_eq!(
                (size, found["moves"].as_u64(), run.code),
                (sample.size.clone(), sample.moves, i32::from(sample.moves.is_none())),
                "{algorithm} on {}",
                sample.file
            );
        }
    }
}

#[test]
fn snapshots() {
    for sample in all() {
        let shown = |command: &&str| transcript(&sample.arguments(command), &sample.run(command));
        pin(&sample.file.replace('/', "-"), &PINNED.iter().map(shown).collect::<String>());
    }
}
