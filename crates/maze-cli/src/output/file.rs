//! Writing a file whole or not at all, and never over an input.

use std::{
    fs::{self, File},
    io::{self, BufWriter, Write},
    path::Path,
};

use same_file::Handle;

use crate::{failure::Failure, input::Source};

/// Fills a temporary file beside `path`, and renames it only when all is written.
pub(crate) fn write(
    path: &Path,
    inputs: &[Source],
    fill: impl FnOnce(&mut BufWriter<&File>) -> io::Result<()>,
) -> Result<(), Failure> {
    let name = path.display();
    if path.is_file() && inputs.iter().any(|input| is_same_file(input, path)) {
        return Err(Failure::Bad(format!("{name} is the input; write to another file")));
    }
    replace(path, fill).map_err(|error| Failure::Bad(format!("cannot write {name}: {error}")))
}

fn is_same_file(input: &Source, path: &Path) -> bool {
    let input = match input {
        Source::File(input) if input.is_file() => Handle::from_path(input),
        Source::Stdin => Handle::stdin(),
        _ => return false,
    };
    matches!((input, Handle::from_path(path)), (Ok(input), Ok(output)) if input == output)
}

fn replace(
    path: &Path,
    fill: impl FnOnce(&mut BufWriter<&File>) -> io::Result<()>,
) -> io::Result<()> {
    let write_to = |file: &File| {
        let mut out = BufWriter::new(file);
        fill(&mut out).and_then(|()| out.flush())
    };
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|it| !it.is_file()) {
        // A device or a pipe, such as /dev/stdout, must not be replaced.
        return write_to(&File::create(path)?);
    }
    if existing.as_ref().is_some_and(|it| it.permissions().readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
    }
    // Through a symbolic link, it is the target that is replaced.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let temporary = tempfile::Builder::new()
        .prefix(".maze-")
        .make_in(path.parent().unwrap_or(&path), |name| File::create_new(name))?;
    if let Some(existing) = existing {
        temporary.as_file().set_permissions(existing.permissions())?;
    }
    write_to(temporary.as_file())?;
    temporary.as_file().sync_data()?;
    temporary.persist(&path).map(drop).map_err(|failure| failure.error)
}
