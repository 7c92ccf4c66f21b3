//! A folder stands for the files in it.

use std::{
    ffi::OsStr,
    path::{Path, PathBuf},
};

use walkdir::{DirEntry, WalkDir};

use super::Source;
use crate::messages;

/// What lies beside mazes and answers, and is neither. Any other file is tried, so that a maze
/// with an odd name is never passed over.
const OTHER_EXTENSIONS: &[&str] = &[
    "c", "class", "cpp", "cs", "doc", "docx", "exe", "gz", "h", "html", "jar", "java", "js", "md",
    "pdf", "py", "rs", "sh", "xlsx", "zip",
];
/// Beside other files these are photos, or our own pictures of results. Alone they are the mazes.
const ILLUSTRATIONS: &[&str] = &["gif", "jpeg", "jpg", "svg"];
const OTHER_NAMES: &[&str] =
    &["desktop.ini", "index.toml", "license", "license.txt", "readme", "readme.txt", "thumbs.db"];

/// Replaces each folder by the files in and below it, in natural order. A folder with no such
/// file stays, and fails in its turn when it is opened.
pub(crate) fn expand(arguments: &[Source]) -> Vec<Source> {
    let mut sources = Vec::new();
    for argument in arguments {
        let folder = argument.path().filter(|path| path.is_dir());
        let files = files_in(folder);
        if files.is_empty() {
            sources.push(argument.clone());
        }
        sources.extend(files.into_iter().map(Source::File));
    }
    sources
}

/// The files in and below a folder. One note tells what is skipped.
fn files_in(folder: Option<&Path>) -> Vec<PathBuf> {
    let is_hidden =
        |it: &DirEntry| it.depth() > 0 && it.file_name().as_encoded_bytes().starts_with(b".");
    let entries = folder.into_iter().flat_map(|path| {
        WalkDir::new(path)
            .sort_by(|a, b| alphanumeric_sort::compare_os_str(a.file_name(), b.file_name()))
            .into_iter()
            .filter_entry(|entry| !is_hidden(entry))
    });
    let paths = entries.filter_map(|entry| match entry {
        Ok(it) => (it.file_type().is_file() || it.path().is_file()).then(|| it.into_path()),
        // Opening it later tells what is wrong with it.
        Err(error) => error.path().map(Path::to_owned),
    });
    let paths = Vec::from_iter(paths);
    let is_usual =
        |path: &PathBuf| !is_something_else(path) && !is_among(path.extension(), ILLUSTRATIONS);
    let has_usual = paths.iter().any(is_usual);
    let is_tried =
        |path: &PathBuf| if has_usual { is_usual(path) } else { !is_something_else(path) };
    let (files, others): (_, Vec<_>) = paths.into_iter().partition(is_tried);
    messages::skipped(&others);
    files
}

fn is_something_else(path: &Path) -> bool {
    is_among(path.extension(), OTHER_EXTENSIONS) || is_among(path.file_name(), OTHER_NAMES)
}

fn is_among(part: Option<&OsStr>, list: &[&str]) -> bool {
    part.is_some_and(|part| list.iter().any(|other| part.eq_ignore_ascii_case(other)))
}
