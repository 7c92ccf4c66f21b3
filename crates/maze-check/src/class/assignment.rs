//! Which file answers which maze.

use std::{cmp::Reverse, collections::HashMap, ffi::OsStr, fmt, ops::Range, path::Path};

use unicode_normalization::UnicodeNormalization;

use super::files;

/// The mazes that were set, by name.
#[derive(Debug)]
pub struct Assignment {
    /// Less their extensions, and in lower case.
    names: Vec<String>,
    extensions: Vec<String>,
}

/// Why a file is not graded. It displays as the end of a sentence about the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stray {
    /// Its name holds that of no maze.
    Nameless,
    /// Its name holds those of several.
    Ambiguous,
    /// It lies beside the students' work.
    Homeless,
    /// It is not of a kind that may be an answer.
    NoPlainText,
}

impl Assignment {
    /// Fails with the places of two mazes that no file name could tell apart.
    pub fn new<'p>(mazes: impl IntoIterator<Item = &'p Path>) -> Result<Self, [usize; 2]> {
        let parts = |path: &Path| (lower_case(path.file_stem()), lower_case(path.extension()));
        let (names, extensions): (Vec<_>, _) = mazes.into_iter().map(parts).unzip();
        let mut places = HashMap::new();
        let twins = (0..names.len()).find_map(|it| Some([places.insert(&names[it], it)?, it]));
        twins.map_or(Ok(()), Err)?;
        Ok(Self { names, extensions })
    }

    pub(super) fn len(&self) -> usize {
        self.names.len()
    }

    pub(super) fn name(&self, maze: usize) -> &str {
        &self.names[maze]
    }

    /// Whether a student's file is worth reading: it is plain text by its extension, or ends like
    /// a maze's file, or in a maze's name, as `result.maze10` does.
    pub fn may_be_answer(&self, file: &Path) -> bool {
        let extension = lower_case(file.extension());
        let is_ours = self.names.contains(&extension) || self.extensions.contains(&extension);
        (is_ours || files::is_plain_text(file)) && !files::is_housekeeping(file)
    }

    /// The maze that a student's file answers. Where there is only one, any name does.
    pub fn maze_of(&self, file: &Path) -> Result<usize, Stray> {
        if self.len() == 1 { Ok(0) } else { self.named_by(file) }
    }

    /// The file's own name counts before its extension, and that before the folders above it.
    pub(super) fn named_by(&self, file: &Path) -> Result<usize, Stray> {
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
    composed(name.unwrap_or_default()).to_lowercase()
}

/// A Mac writes `é` as an `e` and an accent, and other systems as one character.
pub(super) fn composed(name: &OsStr) -> String {
    name.to_string_lossy().nfc().collect()
}

impl fmt::Display for Stray {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Nameless => "is named after no maze",
            Self::Ambiguous => "is named after several mazes",
            Self::Homeless => "is in no student's folder",
            Self::NoPlainText => "is not plain text",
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
