//! Who handed in what, from the names in the folder of a class.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
};

use super::{
    Assignment, Stray,
    assignment::composed,
    export::{self, Label},
    files,
};

/// A file or a folder in the folder of a class.
#[derive(Debug)]
pub struct Entry {
    /// Its name alone.
    pub name: PathBuf,
    /// The names in it, if it is a folder.
    pub children: Option<Vec<PathBuf>>,
}

impl Entry {
    /// Whether it can hold the whole of a student's work.
    pub fn is_bundle(&self) -> bool {
        self.children.is_some() || files::is_archive(&self.name)
    }

    /// The name of a folder, or that of a file less its extension.
    pub fn stem(&self) -> String {
        let stem = self.name.file_stem().filter(|_| self.children.is_none());
        composed(stem.unwrap_or(self.name.as_os_str()))
    }
}

/// What one student handed in.
#[derive(Debug, Default)]
pub struct Submission {
    /// Unknown for a maze that no loose file answers.
    pub student: Option<String>,
    /// The one maze that a loose file is owed for. Anybody else owes every maze.
    pub maze: Option<usize>,
    /// Each of its entries, and the name which that has within the student's own folder.
    pub parts: Vec<(PathBuf, PathBuf)>,
    id: String,
}

/// Where each entry belongs.
#[derive(Debug, Default)]
pub struct Roll {
    /// In the order of the entries.
    pub submissions: Vec<Submission>,
    /// The entries that are not graded.
    pub strays: Vec<(PathBuf, Stray)>,
}

impl Assignment {
    /// Whether a lone folder or archive, with these entries in it, is a whole class and not one
    /// student.
    pub fn is_wrapper(&self, lone: &Entry, entries: &[Entry]) -> bool {
        let is_labelled = |entry: &Entry| self.label(&entry.name.to_string_lossy()).is_some();
        let entries = entries.iter().filter(|it| !files::is_housekeeping(&it.name));
        let (bundles, loose): (Vec<_>, Vec<_>) = entries.partition(|it| it.is_bundle());
        let is_class = if loose.is_empty() {
            bundles.len() > 1 || bundles.iter().any(|it| it.children.is_some())
        } else {
            // Beside a list of marks, say. Classmates hand in files of the same name.
            let (mut seen, children) = (HashSet::new(), bundles.iter().flat_map(|it| &it.children));
            bundles.len() > loose.len() && children.flatten().any(|name| !seen.insert(name))
        };
        let is_by_maze = bundles.iter().any(|it| self.named_by(&it.name) != Err(Stray::Nameless));
        let is_export = bundles.iter().chain(&loose).any(|it| is_labelled(it));
        !is_labelled(lone) && (is_export || is_class && !is_by_maze)
    }

    /// Sorts the entries by student. A class that hands in programs has a `command_line`.
    pub fn roll(&self, entries: &[Entry], command_line: Option<&str>) -> Roll {
        let names = Vec::from_iter(entries.iter().map(|it| composed(it.name.as_os_str())));
        let labels = Vec::from_iter(names.iter().map(|name| self.label(name)));
        let is_export = labels.iter().any(Option::is_some);
        let has_folders = entries.iter().any(|it| it.children.is_some());
        let answers = entries.iter().filter(|it| !it.is_bundle() && self.may_be_answer(&it.name));
        let stems = Vec::from_iter(answers.map(Entry::stem));

        let mut roll = Roll::default();
        for ((entry, name), label) in entries.iter().zip(&names).zip(&labels) {
            let (file, stem) = (&entry.name, entry.stem());
            let is_shared = stems.iter().filter(|&it| *it == stem).count() > 1;
            // The student, their id, the name within their work, and the one maze that they owe.
            let place = match label {
                Some(label) => {
                    let own = self.restored(label, &labels, command_line.unwrap_or_default());
                    Ok((label.student, label.id, own, None))
                }
                None if entry.children.is_some() => Ok((&*stem, "", PathBuf::new(), None)),
                None if files::is_housekeeping(file) => continue,
                None if is_export || has_folders && !entry.is_bundle() => Err(Stray::Homeless),
                None if entry.is_bundle() || command_line.is_some() => {
                    Ok((&*stem, "", file.clone(), None))
                }
                None if !self.may_be_answer(file) && (is_shared || self.len() > 1) => {
                    Err(Stray::NoPlainText)
                }
                None => self.maze_of(file).map(|maze| {
                    (if is_shared { &**name } else { &*stem }, "", file.clone(), Some(maze))
                }),
            };
            match place {
                Ok((student, id, own, maze)) => {
                    roll.submission(student, id, maze).parts.push((file.clone(), own));
                }
                Err(stray) => roll.strays.push((file.clone(), stray)),
            }
        }
        roll.tell_namesakes_apart();
        let owed = Option::<HashSet<_>>::from_iter(roll.submissions.iter().map(|it| it.maze));
        let unanswered =
            (0..self.len()).filter(|it| owed.as_ref().is_some_and(|o| !o.contains(it)));
        roll.submissions
            .extend(unanswered.map(|it| Submission { maze: Some(it), ..<_>::default() }));
        roll
    }

    /// `puzzle_10_1_ada.txt` is no name of Canvas's if `puzzle_10_1` is a maze.
    fn label<'n>(&self, name: &'n str) -> Option<Label<'n>> {
        let maze = |name: &str| self.named_by(Path::new(name)).ok();
        let is_torn = |label: &Label| {
            maze(name).is_some_and(|it| self.name(it).contains('_') && maze(label.file) != Some(it))
        };
        Label::read(name).filter(|label| !label.may_be_numbered || !is_torn(label))
    }

    /// The name that the student gave to a file. A number stays where it is needed: to name a
    /// maze, to be found by the command line, or to tell two of the student's files apart.
    fn restored(&self, label: &Label, all: &[Option<Label>], command_line: &str) -> PathBuf {
        let maze = |name: &str| self.named_by(Path::new(name)).ok();
        let is_free = |name: &String| {
            let mut others = all.iter().flatten().filter(|it| it.id == label.id && *it != label);
            !others.any(|it| it.file == name || export::unnumbered(it.file).as_ref() == Some(name))
        };
        export::unnumbered(label.file)
            .filter(|_| label.may_be_numbered && !command_line.contains(label.file))
            .filter(|name| maze(label.file).is_none_or(|it| maze(name) == Some(it)))
            .filter(is_free)
            .map_or_else(|| label.file.into(), PathBuf::from)
    }
}

impl Roll {
    fn submission(&mut self, student: &str, id: &str, maze: Option<usize>) -> &mut Submission {
        let all = &mut self.submissions;
        let known = all.iter().position(|it| it.student.as_deref() == Some(student) && it.id == id);
        let place = known.unwrap_or_else(|| {
            let (student, id) = (Some(student.to_owned()), id.to_owned());
            all.push(Submission { student, maze, parts: Vec::new(), id });
            all.len() - 1
        });
        all[place].maze = all[place].maze.and(maze);
        &mut all[place]
    }

    fn tell_namesakes_apart(&mut self) {
        let names = Vec::from_iter(self.submissions.iter().map(|it| it.student.clone()));
        for Submission { student, id, .. } in &mut self.submissions {
            if !id.is_empty() && names.iter().filter(|&it| it == student).count() > 1 {
                *student = student.as_ref().map(|name| format!("{name}_{id}"));
            }
        }
    }
}
