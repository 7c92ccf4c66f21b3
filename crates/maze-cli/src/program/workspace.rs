//! The temporary folder in which a program finds its maze, and may have a copy of its own files.

use std::{
    ffi::OsStr,
    fs::{self, File},
    io::{self, Write},
    iter,
    path::{MAIN_SEPARATOR, Path, PathBuf},
    process::Command,
};

use maze_check::{class::is_litter, trial::Case};
use walkdir::WalkDir;

use super::confine;
use crate::{failure::Failure, unfinished::Unfinished};

const COPY: &str = "work";
const MAZE: &str = "maze";
const SCRATCH: &str = "tmp";

/// A file or a folder of someone's work.
#[derive(Clone)]
pub(crate) struct Member {
    /// Its path within that work.
    pub(crate) name: PathBuf,
    /// Where it lies now.
    pub(crate) path: PathBuf,
}

/// What lies at and below `path`, as if that were called `name`, in natural order.
pub(crate) fn members(
    path: &Path,
    name: &Path,
    follows_links: bool,
) -> impl Iterator<Item = Member> {
    let walk = WalkDir::new(path)
        .follow_links(follows_links)
        .sort_by(|a, b| alphanumeric_sort::compare_os_str(a.file_name(), b.file_name()));
    let entries = walk.into_iter().filter_entry(|it| it.depth() == 0 || !is_litter(it.file_name()));
    // A pipe or a device would never end.
    let paths = entries.flatten().map(|it| it.into_path()).filter(|it| it.is_file() || it.is_dir());
    paths.filter_map(move |it| {
        let name = name.iter().chain(it.strip_prefix(path).ok()?).collect();
        Some(Member { name, path: it })
    })
}

/// How much may still be copied or unpacked.
#[derive(Clone, Copy)]
pub(crate) struct Allowance {
    limit: (u64, u64),
    used: (u64, u64),
}

impl Allowance {
    pub(crate) const ONE_PROGRAM: Self = Self { limit: (20_000, 500 << 20), used: (0, 0) };
    pub(crate) const ONE_CLASS: Self = Self { limit: (500_000, 8000 << 20), used: (0, 0) };

    pub(crate) fn spend(&mut self, files: u64, bytes: u64) -> io::Result<()> {
        self.used = (self.used.0 + files, self.used.1.saturating_add(bytes));
        let excess = match self.limit {
            (files, _) if self.used.0 > files => format!("{files} files"),
            (_, bytes) if self.used.1 > bytes => format!("{} MB", bytes >> 20),
            _ => return Ok(()),
        };
        Err(io::Error::other(format!("it holds more than {excess}")))
    }

    /// The members, unless they are too much to copy.
    pub(crate) fn admit(
        mut self,
        members: impl Iterator<Item = Member>,
    ) -> io::Result<Vec<Member>> {
        let admitted =
            |member: Member| self.spend(1, fs::metadata(&member.path)?.len()).map(|()| member);
        members.map(admitted).collect()
    }
}

/// Whose program it is, and so what it may do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Trust {
    /// The user's own: anything.
    Own,
    /// A student's, which sees little of the environment.
    Unconfined,
    /// A student's, which also writes only in its workspace.
    Confined,
}

pub(crate) struct Workspace {
    root: PathBuf,
    /// The working folder, from the root. Without a copy, it is that of this program.
    inner: Option<PathBuf>,
    trust: Trust,
    _cleanup: Unfinished,
}

impl Workspace {
    pub(crate) fn new(trust: Trust) -> Result<Self, Failure> {
        let (root, _cleanup) = Unfinished::folder()?;
        Ok(Self { root, inner: None, trust, _cleanup })
    }

    /// Copies someone's work. Programs then run in its folder of this name, which lies so deep that
    /// they can `climb` some folders and still be in the workspace.
    pub(crate) fn copy(
        &mut self,
        members: &[Member],
        folder: &Path,
        climb: usize,
    ) -> io::Result<()> {
        let top = PathBuf::from_iter(iter::repeat_n(COPY, 1 + climb));
        let inner = self.inner.insert(top.iter().chain(folder).collect());
        fs::create_dir_all(self.root.join(inner))?;
        fs::create_dir(self.root.join(SCRATCH))?;
        for Member { name, path } in members {
            let target = self.root.join(&top).join(name);
            if path.is_dir() {
                fs::create_dir_all(target)?;
                continue;
            }
            let mut options = File::options();
            // Course sites and archives forget which files can be run.
            #[cfg(unix)]
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o700);
            fs::create_dir_all(target.parent().unwrap_or(&self.root))?;
            let mut copy = options.write(true).create(true).truncate(true).open(target)?;
            io::copy(&mut File::open(path)?, &mut copy)?;
        }
        Ok(())
    }

    pub(super) fn is_copy(&self) -> bool {
        self.inner.is_some()
    }

    /// The working folder.
    pub(super) fn folder(&self) -> PathBuf {
        self.inner.as_ref().map(|inner| self.root.join(inner)).unwrap_or_default()
    }

    /// Writes a maze at a path in the working folder, or else in an empty folder.
    pub(super) fn place(&self, case: &Case, fixed_path: Option<&Path>) -> io::Result<PathBuf> {
        let name = match self.inner.as_ref().zip(fixed_path) {
            Some((inner, path)) => inner.join(path),
            None => Path::new(MAZE).join(case.file_name()),
        };
        // The last run may have left anything here, such as a link that leads outside.
        self.act(|| {
            let _ = fs::remove_dir_all(self.root.join(MAZE));
            let mut path = self.root.clone();
            for part in &name {
                if !fs::symlink_metadata(&path).is_ok_and(|it| it.is_dir()) {
                    let _ = fs::remove_file(&path);
                    fs::create_dir(&path)?;
                }
                path.push(part);
            }
            let _ = fs::remove_file(&path);
            File::create_new(&path)?.write_all(case.bytes()).map(|()| path)
        })
    }

    pub(super) fn command(&self, program: &OsStr) -> Command {
        let mut command = Command::new(program);
        if self.trust != Trust::Own {
            confine::limit_environment(&mut command, &self.root.join(SCRATCH));
        }
        if self.is_copy() {
            command.current_dir(self.folder()).env("PWD", self.folder());
        }
        command
    }

    /// Does work with no more rights than the program has.
    pub(super) fn act<T: Send>(
        &self,
        work: impl FnOnce() -> io::Result<T> + Send,
    ) -> io::Result<T> {
        if self.trust == Trust::Confined { confine::within(&self.root, work) } else { work() }
    }

    /// What a program printed, without the name of this folder, which is different each time.
    pub(super) fn text(&self, printed: &[u8]) -> String {
        let above =
            [MAZE, COPY].map(|it| format!("{}{MAIN_SEPARATOR}", self.root.join(it).display()));
        encoding_rs::UTF_8.decode(printed).0.replace(&above[0], "").replace(&above[1], "")
    }
}
