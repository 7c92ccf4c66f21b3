//! Writing files whole or not at all, and never over an input.

mod target;

use std::{
    env,
    fs::{self, File},
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
};

use same_file::Handle;

use self::target::Target;
use crate::{failure::Failure, input::Source, unfinished::Unfinished};

type Fill<'f> = Box<dyn FnOnce(&mut BufWriter<&File>) -> io::Result<()> + 'f>;

/// The file that `-o` names. With none, or with `-`, standard output is meant.
pub(crate) fn named(output: Option<&Path>) -> Option<&Path> {
    output.filter(|path| path.as_os_str() != "-")
}

/// Writes one file.
pub(crate) fn write(
    path: &Path,
    inputs: &[Source],
    fill: impl FnOnce(&mut BufWriter<&File>) -> io::Result<()>,
) -> Result<(), Failure> {
    let mut set = Set::new();
    set.write(path, inputs, fill)?;
    set.commit()
}

/// Files that appear together. Until then they are temporary files, which go however the program ends.
pub(crate) struct Set {
    staged: Vec<StagedFile>,
    /// The temporary files and the new folders, the oldest first.
    parts: Vec<Unfinished>,
}

struct StagedFile {
    at: PathBuf,
    target: PathBuf,
    /// Whether its content is copied into the target, which stays the file that it is.
    is_copied: bool,
}

impl Set {
    pub(crate) fn new() -> Self {
        Self { staged: Vec::new(), parts: Vec::new() }
    }

    /// Makes a folder, and those above it, where they are missing.
    pub(crate) fn folder(&mut self, path: &Path) -> Result<(), Failure> {
        let above: Vec<_> = path.ancestors().filter(|it| !it.as_os_str().is_empty()).collect();
        for folder in above.into_iter().rev().filter(|it| !it.is_dir()).map(Path::to_owned) {
            let create = || fs::create_dir(&folder).map(|()| ((), || drop(fs::remove_dir(folder))));
            let ((), part) = Unfinished::begin(create).map_err(|error| {
                Failure::Bad(format!("cannot write to the folder {}: {error}", path.display()))
            })?;
            self.parts.push(part);
        }
        Ok(())
    }

    /// Adds a file. A device or a pipe is written at once.
    pub(crate) fn write(
        &mut self,
        path: &Path,
        inputs: &[Source],
        fill: impl FnOnce(&mut BufWriter<&File>) -> io::Result<()>,
    ) -> Result<(), Failure> {
        self.write_boxed(path, inputs, Box::new(fill))
    }

    /// Compiled once, however many kinds of content there are.
    fn write_boxed(&mut self, path: &Path, inputs: &[Source], fill: Fill) -> Result<(), Failure> {
        if path.is_file() && inputs.iter().any(|input| is_same_file(input, path)) {
            let name = path.display();
            return Err(Failure::Bad(format!("{name} is the input; write to another file")));
        }
        let write_to = |file: &File| {
            let mut out = BufWriter::new(file);
            fill(&mut out).and_then(|()| out.flush())
        };
        let written = Target::of(path).and_then(|target| match target {
            Target::Stream(stream) => write_to(&stream),
            Target::Shared(path) => write_to(&self.stage(path, true)?),
            Target::Replaceable(path, existing) => {
                let temporary = self.stage(path, false)?;
                existing.map_or(Ok(()), |it| temporary.set_permissions(it.permissions()))?;
                write_to(&temporary).and_then(|()| temporary.sync_data())
            }
        });
        written.map_err(|error| failure(path, error))
    }

    fn stage(&mut self, target: PathBuf, is_copied: bool) -> io::Result<File> {
        let ((file, at), part) = Unfinished::begin(|| {
            let mut builder = tempfile::Builder::new();
            let temporary = match target.parent().filter(|_| !is_copied) {
                // With the permissions of any new file, which a temporary one would not have.
                Some(folder) => builder.prefix(".maze-").make_in(folder, |it| File::create_new(it)),
                None => builder.prefix("maze-").tempfile_in(env::temp_dir()),
            };
            let (file, at) = temporary?.keep()?;
            Ok(((file, at.clone()), || drop(fs::remove_file(at))))
        })?;
        self.parts.push(part);
        self.staged.push(StagedFile { at, target, is_copied });
        Ok(file)
    }

    /// Puts every file in its place.
    pub(crate) fn commit(self) -> Result<(), Failure> {
        let place = |StagedFile { at, target, is_copied }: &StagedFile| {
            if !is_copied {
                return fs::rename(at, target);
            }
            io::copy(&mut File::open(at)?, &mut File::create(target)?)?;
            fs::remove_file(at)
        };
        Unfinished::finish(&self.parts, || {
            self.staged.iter().try_for_each(|it| place(it).map_err(|why| failure(&it.target, why)))
        })
    }
}

impl Drop for Set {
    fn drop(&mut self) {
        // A folder can go only after the files in it.
        self.parts.drain(..).rev().for_each(drop);
    }
}

fn failure(path: &Path, error: io::Error) -> Failure {
    match error.kind() {
        // Its reader has had enough, as that of standard output may.
        io::ErrorKind::BrokenPipe => Failure::Stdout(error),
        _ => Failure::Bad(format!("cannot write {}: {error}", path.display())),
    }
}

fn is_same_file(input: &Source, path: &Path) -> bool {
    let input = match input {
        Source::File(input) if input.is_file() => Handle::from_path(input),
        Source::Stdin => Handle::stdin(),
        _ => return false,
    };
    matches!((input, Handle::from_path(path)), (Ok(input), Ok(output)) if input == output)
}
