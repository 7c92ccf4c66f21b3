//! The work of a class, as a course site exports it.

use std::{
    collections::{HashSet, VecDeque},
    fs, io,
    path::{Path, PathBuf},
};

use maze_check::class::{
    Assignment, Entry, Submission, is_archive, is_litter, is_substance, is_zip,
};

use super::archive;
use crate::{
    failure::Failure,
    input::Source,
    messages,
    program::workspace::{self, Allowance, Member},
    unfinished::Unfinished,
};

/// Archives within archives are opened only so deep.
const MOST_LAYERS: usize = 4;

pub(super) struct Class {
    pub(super) submissions: Vec<Submission>,
    /// The folder or the zip that the user named.
    given: PathBuf,
    /// The folder that the students' work lies in, and its name within what was given.
    root: Member,
    /// The mazes and their folder, which may lie among the answers.
    set: HashSet<PathBuf>,
    unpacked: Vec<Unfinished>,
}

/// One student's files and folders, with the archives among them unpacked.
pub(super) struct Work {
    /// Each with its name within what was given.
    pub(super) members: Vec<(Member, PathBuf)>,
    /// Why an archive could not be unpacked.
    pub(super) damage: Option<String>,
    unpacked: Vec<Unfinished>,
}

impl Class {
    /// Each wrapper and each stray file gets a note.
    pub(super) fn open<'p>(
        given: &Path,
        assignment: &Assignment,
        set: impl Iterator<Item = &'p Path>,
        command_line: Option<&str>,
    ) -> Result<Self, Failure> {
        let unusable = |error: io::Error| {
            let name = given.display();
            Failure::Bad(match error.kind() {
                io::ErrorKind::NotFound => format!("{name}: no such folder"),
                _ if given.is_file() && !is_archive(given) => {
                    format!("{name} is no folder and no zip; give one answer to `maze check`")
                }
                _ => format!("{name}: {error}"),
            })
        };
        let mut class = Self {
            submissions: Vec::new(),
            given: given.to_owned(),
            root: Member { name: PathBuf::new(), path: given.to_owned() },
            set: set.filter_map(|path| fs::canonicalize(path).ok()).collect(),
            unpacked: Vec::new(),
        };
        let mut entries;
        (class.root.path, entries) = class.look_into(given)?.map_err(unusable)?;
        while let Some(lone) = lone_bundle(&entries)
            && class.unpacked.len() < MOST_LAYERS
            && let Ok((path, inner)) = class.look_into(&class.root.path.join(&lone.name))?
            && assignment.is_wrapper(lone, &inner)
        {
            class.root = Member { name: class.root.name.join(&lone.name), path };
            let wrapper = given.join(&class.root.name);
            messages::note(format_args!("the students are taken to be in {}", wrapper.display()));
            entries = inner;
        }
        let roll = assignment.roll(&entries, command_line);
        let has_nobody = roll.submissions.iter().all(|it| it.student.is_none());
        if has_nobody && roll.strays.is_empty() {
            return Err(Failure::Bad(format!("{} holds no answers", given.display())));
        }
        for (file, why) in roll.strays {
            let file = given.join(&class.root.name).join(file);
            messages::note(format_args!("{} {why}, and is not graded", file.display()));
        }
        Ok(Self { submissions: roll.submissions, ..class })
    }

    /// The entries of a folder or an archive, and the folder that they then lie in.
    fn look_into(&mut self, path: &Path) -> Result<io::Result<(PathBuf, Vec<Entry>)>, Failure> {
        let mut folder = path.to_owned();
        if path.is_file() && is_archive(path) {
            let (temporary, cleanup) = Unfinished::folder()?;
            self.unpacked.push(cleanup);
            folder = temporary;
            if let Err(error) = archive::unpack(path, &folder, &mut Allowance::ONE_CLASS.clone()) {
                return Ok(Err(error));
            }
        }
        let entry = |name: PathBuf| {
            let path = folder.join(&name);
            let children = path.is_dir().then(|| names_in(&path).unwrap_or_default());
            (!self.is_set(&path)).then_some(Entry { name, children })
        };
        let entries = names_in(&folder).map(|names| names.into_iter().filter_map(entry).collect());
        Ok(entries.map(|entries| (folder, entries)))
    }

    fn is_set(&self, path: &Path) -> bool {
        fs::canonicalize(path).is_ok_and(|it| self.set.contains(&it))
    }

    /// The files of the students, which nothing may overwrite.
    pub(super) fn sources(&self) -> Vec<Source> {
        let parts = self.submissions.iter().flat_map(|it| &it.parts);
        let parts = Vec::from_iter(parts.map(|(entry, _)| self.root.path.join(entry)));
        let members = parts.iter().flat_map(|path| workspace::members(path, path, false));
        members.map(|it| it.path).chain([self.given.clone()]).map(Source::File).collect()
    }

    pub(super) fn unpack(&self, submission: &Submission) -> Result<Work, Failure> {
        let mut work = Work { members: Vec::new(), damage: None, unpacked: Vec::new() };
        let mut allowance = Allowance::ONE_PROGRAM;
        let mut parts = VecDeque::from_iter(submission.parts.iter().map(|(entry, name)| {
            let part = Member { name: name.clone(), path: self.root.path.join(entry) };
            (part, self.root.name.join(entry), 0)
        }));
        while let Some((part, part_shown, layer)) = parts.pop_front() {
            for member in workspace::members(&part.path, &part.name, false) {
                let rest = member.name.strip_prefix(&part.name).unwrap_or(&member.name);
                let shown = PathBuf::from_iter(part_shown.iter().chain(rest));
                if is_zip(&member.name) && member.path.is_file() && layer < MOST_LAYERS {
                    let (path, cleanup) = Unfinished::folder()?;
                    work.unpacked.push(cleanup);
                    match archive::unpack(&member.path, &path, &mut allowance) {
                        Ok(()) => {
                            let inner = Member { name: member.name.with_extension(""), path };
                            parts.push_back((inner, shown.clone(), layer + 1));
                        }
                        Err(error) => {
                            _ = work.damage.get_or_insert(format!("{}: {error}", shown.display()))
                        }
                    }
                }
                if !self.is_set(&member.path) {
                    work.members.push((member, shown));
                }
            }
        }
        // Another kind of archive may be mere data, if the work lies beside it.
        let mut files = work.members.iter().filter(|(it, _)| it.path.is_file());
        if !files.clone().any(|(it, _)| is_substance(&it.name)) {
            let other = files.find(|(it, _)| is_archive(&it.name) && !is_zip(&it.name));
            let reason =
                other.map(|(_, shown)| format!("{}: {}", shown.display(), archive::NO_ZIP));
            work.damage = work.damage.or(reason);
        }
        Ok(work)
    }
}

/// The only folder or zip. An archive may still lie beside the folder that it was unpacked into.
fn lone_bundle(entries: &[Entry]) -> Option<&Entry> {
    let mut bundles = entries.iter().filter(|it| it.is_bundle());
    let first = bundles.next()?;
    let can_be_opened = first.children.is_some() || is_zip(&first.name);
    (can_be_opened && bundles.all(|it| it.stem() == first.stem())).then_some(first)
}

/// The names in a folder that are not hidden, in natural order.
fn names_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut names = Vec::from_iter(fs::read_dir(folder)?.flatten().map(|it| it.file_name()));
    names.retain(|it| !it.as_encoded_bytes().starts_with(b".") && !is_litter(it));
    names.sort_by(|a, b| alphanumeric_sort::compare_os_str(a, b));
    Ok(names.into_iter().map(PathBuf::from).collect())
}
