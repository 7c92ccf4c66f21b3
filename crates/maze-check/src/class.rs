//! Which file answers which maze. The paths of answers are relative to the folder of the class.

use std::{
    cmp::Reverse,
    collections::HashMap,
    ffi::OsStr,
    fmt,
    ops::Range,
    path::{Path, PathBuf},
};

/// The mazes that were set, by name.
#[derive(Debug)]
pub struct Assignment {
    /// Less their extensions, and in lower case.
    names: Vec<String>,
}

/// An answer that is owed.
#[derive(Debug, PartialEq, Eq)]
pub struct Debt {
    /// Unknown for a maze that no loose file answers.
    pub student: Option<String>,
    /// Its place among the mazes.
    pub maze: usize,
    /// The files that are named after it.
    pub files: Vec<PathBuf>,
}

/// Where each file belongs.
#[derive(Debug, Default)]
pub struct Roll {
    /// In the order of the students, and then of the mazes.
    pub debts: Vec<Debt>,
    /// The files that are not graded.
    pub strays: Vec<(PathBuf, Stray)>,
}

/// Why a file is not graded. It displays as the end of a sentence about the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stray {
    /// Its name holds that of no maze.
    Nameless,
    /// Its name holds those of several.
    Ambiguous,
    /// It lies beside the students' folders.
    Homeless,
}

impl Assignment {
    /// Fails with the places of two mazes that no file name could tell apart.
    pub fn new<'p>(mazes: impl IntoIterator<Item = &'p Path>) -> Result<Self, [usize; 2]> {
        let names: Vec<_> = mazes.into_iter().map(|path| lower_case(path.file_stem())).collect();
        let mut places = HashMap::new();
        let twins = (0..names.len()).find_map(|it| Some([places.insert(&names[it], it)?, it]));
        twins.map_or(Ok(()), Err)?;
        Ok(Self { names })
    }

    /// Each student has a folder, and owes every maze. With no students, each file is one
    /// student's answer, and each maze is owed once.
    pub fn roll(&self, students: &[PathBuf], files: Vec<PathBuf>) -> Roll {
        if students.is_empty() { self.by_file(files) } else { self.by_folder(students, files) }
    }

    fn by_folder(&self, students: &[PathBuf], files: Vec<PathBuf>) -> Roll {
        let mut roll = Roll::default();
        let mut first_debts = HashMap::new();
        for folder in students {
            first_debts.insert(folder.as_os_str(), roll.debts.len());
            let student = || Some(folder.display().to_string());
            let debt = |maze| Debt { student: student(), maze, files: Vec::new() };
            roll.debts.extend((0..self.names.len()).map(debt));
        }
        for file in files {
            let mut parts = file.iter();
            let first = parts.next().and_then(|it| first_debts.get(it)).ok_or(Stray::Homeless);
            match first.and_then(|first| Ok(first + self.maze_of(parts.as_path())?)) {
                Ok(debt) => roll.debts[debt].files.push(file),
                Err(stray) => roll.strays.push((file, stray)),
            }
        }
        roll
    }

    fn by_file(&self, files: Vec<PathBuf>) -> Roll {
        let mut roll = Roll::default();
        let mut namesakes = HashMap::new();
        files.iter().for_each(|file| *namesakes.entry(file.with_extension("")).or_insert(0) += 1);
        let mut is_answered = vec![false; self.names.len()];
        for file in files {
            let stem = file.with_extension("");
            let student =
                Some(if namesakes[&stem] > 1 { &file } else { &stem }.display().to_string());
            match self.maze_of(&file) {
                Ok(maze) => {
                    is_answered[maze] = true;
                    roll.debts.push(Debt { student, maze, files: vec![file] });
                }
                Err(stray) => roll.strays.push((file, stray)),
            }
        }
        let unanswered = (0..self.names.len()).filter(|&maze| !is_answered[maze]);
        roll.debts.extend(unanswered.map(|maze| Debt { student: None, maze, files: Vec::new() }));
        roll
    }

    /// The file's own name counts before its extension, and that before the folders above it.
    fn maze_of(&self, file: &Path) -> Result<usize, Stray> {
        if self.names.len() == 1 {
            return Ok(0);
        }
        let texts = [file.file_stem(), file.file_name(), Some(file.as_os_str())];
        let mut findings = texts.into_iter().map(|text| self.named_in(&lower_case(text)));
        findings.find(|it| *it != Err(Stray::Nameless)).unwrap_or(Err(Stray::Nameless))
    }

    /// A name inside a longer one does not count: `ice-1-hard` is no answer to `ice-1`.
    fn named_in(&self, text: &str) -> Result<usize, Stray> {
        let names = self.names.iter().enumerate();
        let found: Vec<_> =
            names.flat_map(|(maze, name)| wholes(name, text).map(move |at| (maze, at))).collect();
        let (maze, longest) =
            found.iter().min_by_key(|(_, at)| Reverse(at.len())).ok_or(Stray::Nameless)?;
        let agrees = |(other, at): &(usize, Range<usize>)| {
            other == maze || longest.start <= at.start && at.end <= longest.end
        };
        if found.iter().all(agrees) { Ok(*maze) } else { Err(Stray::Ambiguous) }
    }
}

/// Where `name` stands in `text` with no letter or digit on either side.
fn wholes(name: &str, text: &str) -> impl Iterator<Item = Range<usize>> {
    text.match_indices(name).map(|(start, name)| start..start + name.len()).filter(|at| {
        !text[..at.start].ends_with(char::is_alphanumeric)
            && !text[at.end..].starts_with(char::is_alphanumeric)
    })
}

fn lower_case(name: Option<&OsStr>) -> String {
    name.unwrap_or_default().to_string_lossy().to_lowercase()
}

impl fmt::Display for Stray {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Nameless => "is named after no maze",
            Self::Ambiguous => "is named after several mazes",
            Self::Homeless => "is in no student's folder",
        })
    }
}

#[test]
fn a_name_counts_only_as_a_whole() {
    let mazes = ["maze1.txt", "maze10.txt", "set/maze1-hard.toml", "log.txt"];
    let assignment = Assignment::new(mazes.map(Path::new)).unwrap();
    for (file, maze) in [
        ("out_maze1.log", Ok(0)),
        ("MAZE10.txt", Ok(1)),
        ("maze1-hard (2).txt", Ok(2)),
        ("maze1.txt.out", Ok(0)),
        ("result.maze10", Ok(1)),
        ("maze10/output.txt", Ok(1)),
        ("maze10/maze1.txt", Ok(0)),
        ("maze100.txt", Err(Stray::Nameless)),
        ("amaze1.txt", Err(Stray::Nameless)),
        ("maze1+maze10.txt", Err(Stray::Ambiguous)),
    ] {
        assert_eq!(assignment.maze_of(Path::new(file)), maze, "{file}");
    }
    assert_eq!(Assignment::new(["a.txt", "b.txt", "x/A.png"].map(Path::new)).unwrap_err(), [0, 2]);
}
