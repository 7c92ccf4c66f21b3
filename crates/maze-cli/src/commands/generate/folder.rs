//! A set of mazes as numbered files, such as `ice-01.txt`: all of them or none.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use maze_core::{Coords, Layout, Maze};

use crate::{failure::Failure, messages, output::file, remedy};

pub(super) struct Folder<'p> {
    path: &'p Path,
    layout: Layout,
    prefix: String,
    suffix: &'static str,
}

impl<'p> Folder<'p> {
    /// Refuses a folder that holds such a set already, before any work is spent.
    pub(super) fn claim(path: &'p Path, kind: &str, layout: Layout) -> Result<Self, Failure> {
        let suffix = match layout {
            Layout::Png => ".png",
            Layout::Toml => ".toml",
            _ => ".txt",
        };
        let folder = Self { path, layout, prefix: format!("{kind}-"), suffix };
        let entries = match fs::read_dir(path) {
            Ok(entries) => entries,
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(folder),
            Err(error) => return Err(folder.unusable(&error)),
        };
        let names = entries.flatten().filter_map(|entry| entry.file_name().into_string().ok());
        match names.filter(|name| folder.is_of_a_set(name)).min() {
            None => Ok(folder),
            Some(name) => Err(Failure::Bad(format!(
                "{} exists already; move that set away, or write to another folder",
                path.join(name).display()
            ))),
        }
    }

    /// In either case, since some file systems do not tell them apart.
    fn is_of_a_set(&self, name: &str) -> bool {
        let name = name.to_ascii_lowercase();
        let number = name.strip_prefix(&self.prefix).and_then(|it| it.strip_suffix(self.suffix));
        number.is_some_and(|number| number.parse::<u64>().is_ok())
    }

    pub(super) fn write(&self, mazes: &[Maze]) -> Result<(), Failure> {
        let digits = mazes.len().to_string().len().max(2);
        let name = |number| format!("{}{number:0digits$}{}", self.prefix, self.suffix);
        let paths: Vec<_> = (1..=mazes.len()).map(|number| self.path.join(name(number))).collect();
        let mut set = file::Set::new();
        set.folder(self.path)?;
        for (path, maze) in paths.iter().zip(mazes) {
            set.write(path, &[], |to| maze.write(self.layout, to))?;
        }
        set.commit()?;
        self.tell_losses(&paths, mazes);
        Ok(())
    }

    /// Once if all files lose the same, and otherwise for each.
    fn tell_losses(&self, paths: &[PathBuf], mazes: &[Maze]) {
        let losses: Vec<_> =
            mazes.iter().map(|maze| remedy::losses(self.layout, maze, Coords::default())).collect();
        if losses.iter().all(|it| *it == losses[0]) {
            return losses[0].iter().for_each(messages::note);
        }
        for (path, losses) in paths.iter().zip(losses) {
            losses.iter().for_each(|it| messages::note(format_args!("{}: {it}", path.display())));
        }
    }

    fn unusable(&self, error: &io::Error) -> Failure {
        Failure::Bad(format!("cannot write to the folder {}: {error}", self.path.display()))
    }
}
