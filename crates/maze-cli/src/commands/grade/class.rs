//! The folder of a class, as a course site exports it.

use std::{
    collections::HashSet,
    fs, io,
    path::{Path, PathBuf},
};

use maze_check::class::{Assignment, Debt};

use crate::{
    failure::Failure,
    input::{self, Source},
    messages,
};

/// What unpacking a Mac's archive leaves beside its content.
const ARCHIVE_LITTER: &str = "__MACOSX";

/// The answers that are owed, with their files. Each stray file gets a note. `given` is the
/// argument that stands for the `mazes`.
pub(super) fn debts(
    folder: &Path,
    assignment: &Assignment,
    given: &Source,
    mazes: &[PathBuf],
) -> Result<Vec<Debt>, Failure> {
    let name = folder.display();
    let unusable = |error: io::Error| {
        Failure::Bad(match error.kind() {
            io::ErrorKind::NotFound => format!("{name}: no such folder"),
            _ if folder.is_file() => {
                format!(
                    "{name} is no folder; unpack an archive first, or give one answer to `maze check`"
                )
            }
            _ => format!("{name}: {error}"),
        })
    };
    let entries = fs::read_dir(folder).map_err(unusable)?;
    let mut names: Vec<_> = entries.flatten().map(|entry| entry.file_name()).collect();
    names.retain(|it| !it.as_encoded_bytes().starts_with(b".") && it != ARCHIVE_LITTER);
    names.sort_by(|a, b| alphanumeric_sort::compare_os_str(a, b));

    // The mazes, or their folder, may lie among the answers.
    let is_of = |set: &HashSet<_>, name: &Path| {
        fs::canonicalize(folder.join(name)).is_ok_and(|it| set.contains(&it))
    };
    let mazes: HashSet<_> = mazes.iter().filter_map(|path| fs::canonicalize(path).ok()).collect();
    let set_folder = given.path().and_then(|it| fs::canonicalize(it).ok()).into_iter().collect();
    let (mut students, loose): (Vec<_>, Vec<_>) =
        names.into_iter().map(PathBuf::from).partition(|name| folder.join(name).is_dir());
    students.retain(|name| !is_of(&set_folder, name));
    let places = students.iter().chain(&loose).map(|name| folder.join(name));
    let files = input::files_among(places).into_iter();
    let files = files.filter_map(|path| Some(path.strip_prefix(folder).ok()?.to_owned()));
    let files: Vec<_> = files.filter(|file| !is_of(&mazes, file)).collect();
    if files.is_empty() && students.is_empty() {
        return Err(Failure::Bad(format!("{name} holds no answers")));
    }
    let roll = assignment.roll(&students, files);
    for (file, why) in roll.strays {
        messages::note(format_args!("{} {why}, and is not graded", folder.join(file).display()));
    }
    Ok(roll.debts)
}
