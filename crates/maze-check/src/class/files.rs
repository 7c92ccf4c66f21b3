//! The kinds of file that students hand in.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
    ffi::OsStr,
    path::{Path, PathBuf},
};

const ARCHIVES: &[&str] = &["7z", "bz2", "gz", "rar", "tar", "tgz", "xz", "zip"];
const DOCUMENTS: &[&str] = &["doc", "docx", "html", "md", "odt", "pdf", "rtf"];
/// The extensions of files that may hold an answer.
const PLAIN_TEXT: &[&str] = &[
    "ans", "answer", "csv", "dat", "json", "jsonl", "log", "moves", "out", "output", "path", "res",
    "result", "results", "route", "sol", "soln", "solution", "solved", "stdout", "text", "tsv",
    "txt",
];
/// What systems and tools leave in a folder.
const LITTER: &[&str] = &[".ds_store", ".git", "__macosx", "desktop.ini", "thumbs.db"];
/// Files and folders of a project that hold no answer, whatever their extension.
const HOUSEKEEPING: &[&str] = &[
    "cmakelists",
    "dockerfile",
    "gradlew",
    "licence",
    "license",
    "makefile",
    "mvnw",
    "node_modules",
    "readme",
    "requirements",
    "site-packages",
];

/// Whether a file or folder of this name is no part of anybody's work.
pub fn is_litter(name: &OsStr) -> bool {
    is_among(Some(name), LITTER) || name.as_encoded_bytes().starts_with(b"._")
}

/// Whether it is an archive of any kind.
pub fn is_archive(file: &Path) -> bool {
    is_among(file.extension(), ARCHIVES)
}

/// Whether it is the kind of archive that can be unpacked.
pub fn is_zip(file: &Path) -> bool {
    is_among(file.extension(), &["zip"])
}

/// Whether it may be part of a program or an answer, as a report or an archive is not.
pub fn is_substance(file: &Path) -> bool {
    !is_archive(file) && !is_among(file.extension(), DOCUMENTS)
}

pub(super) fn is_plain_text(file: &Path) -> bool {
    file.extension().is_none() || is_among(file.extension(), PLAIN_TEXT)
}

/// Whether it is, or lies in, something hidden or a part of every project, such as a read-me.
pub(super) fn is_housekeeping(file: &Path) -> bool {
    let is_hidden = |name: &OsStr| name.as_encoded_bytes().starts_with(b".");
    file.iter().any(|name| is_hidden(name) || is_among(Path::new(name).file_stem(), HOUSEKEEPING))
}

fn is_among(part: Option<&OsStr>, list: &[&str]) -> bool {
    part.is_some_and(|part| list.iter().any(|other| part.eq_ignore_ascii_case(other)))
}

/// Where to run a command line among a student's files, which may lie in `project/` or deeper.
///
/// That is the highest folder from which the most of its words name a file. If no word does, it is
/// the folder that holds all but the documents.
pub fn working_folder(files: &[&Path], command_line: &str) -> PathBuf {
    let words = command_line.split(|it: char| it.is_whitespace() || "'\";&|()".contains(it));
    let words = BTreeSet::from_iter(words.map(|it| it.trim_start_matches("./")));
    let mut named = BTreeMap::<&Path, BTreeSet<&str>>::new();
    for file in files {
        for folder in file.ancestors().skip(1) {
            let rest = file.strip_prefix(folder).unwrap_or(file);
            named.entry(folder).or_default().extend(words.iter().filter(|it| names(it, rest)));
        }
    }
    let work = Vec::from_iter(files.iter().filter(|it| is_substance(it)));
    let rank = |(folder, words): &(&Path, BTreeSet<_>)| {
        let depth = folder.iter().count();
        let holds_all = words.is_empty() && work.iter().all(|it| it.starts_with(folder));
        (words.len(), holds_all.then_some(depth), Reverse(depth))
    };
    named.into_iter().max_by_key(rank).map(|(folder, _)| folder.to_owned()).unwrap_or_default()
}

/// Whether a word of a command line names this file. A `*` stands for any part of a name.
fn names(word: &str, file: &Path) -> bool {
    let fits = |(pattern, name): (&str, &OsStr)| {
        let name = name.to_string_lossy();
        let around = pattern.split_once('*');
        around
            .map_or(name == pattern, |(head, tail)| name.starts_with(head) && name.ends_with(tail))
    };
    word.split('/').count() == file.iter().count() && word.split('/').zip(file).all(fits)
}

#[test]
fn a_program_runs_where_its_command_line_finds_its_files() {
    for (files, line, expected) in [
        ("main.py old/main.py", "python3 main.py {}", ""),
        ("report.pdf work/cw/main.py work/notes.txt", "python3 main.py", "work/cw"),
        ("cw/src/Main.java cw/input.txt", "javac *.java", "cw/src"),
        ("cw/src/Main.java", "javac -d out src/*.java", "cw"),
        ("report.pdf cw.zip cw/Makefile cw/src/maze.cpp", "make", "cw"),
        ("", "make", ""),
    ] {
        let files = Vec::from_iter(files.split_whitespace().map(Path::new));
        assert_eq!(working_folder(&files, line), Path::new(expected), "{line}");
    }
}
