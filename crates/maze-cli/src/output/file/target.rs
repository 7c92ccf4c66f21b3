//! What a path stands for, and so how it may be written.

use std::{
    fs::{self, File, Metadata},
    io,
    path::{self, Path, PathBuf},
};

use same_file::Handle;

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

pub(super) enum Target {
    /// A device, a pipe or a descriptor such as `/dev/stdout`, open to be written as it is.
    Stream(File),
    /// Nothing yet, or a plain file of ours: a new file can take its place.
    Replaceable(PathBuf, Option<Metadata>),
    /// A file with another owner or with further names, which a new file would not have.
    Shared(PathBuf),
}

impl Target {
    pub(super) fn of(path: &Path) -> io::Result<Self> {
        let existing = fs::metadata(path).ok();
        let Some(end) = end_of_links(path)? else { return open_descriptor(path).map(Self::Stream) };
        match existing {
            Some(it) if !it.is_file() => File::create(path).map(Self::Stream),
            Some(it) if it.permissions().readonly() => {
                Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"))
            }
            Some(it) if is_shared(&it) => Ok(Self::Shared(end)),
            _ => Ok(Self::Replaceable(end, existing)),
        }
    }
}

/// Where symbolic links lead, whether or not a file is there. `None` if it is to a descriptor.
fn end_of_links(path: &Path) -> io::Result<Option<PathBuf>> {
    let mut path = path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let folder = fs::canonicalize(path.parent().unwrap_or(&path))?;
        if folder.ends_with("fd") && (folder.starts_with("/proc") || folder == Path::new("/dev/fd"))
        {
            return Ok(None);
        }
        match fs::read_link(&path) {
            Ok(next) => path = folder.join(next),
            Err(_) => return Ok(Some(path)),
        }
    }
    Err(io::Error::other("its symbolic links go round in a circle"))
}

/// Our own streams keep their place in their file. Any other descriptor is added to.
fn open_descriptor(path: &Path) -> io::Result<File> {
    let wanted = File::options().append(true).open(path).and_then(Handle::from_file)?;
    let ours = [Handle::stdout(), Handle::stderr()].into_iter().flatten().find(|it| *it == wanted);
    ours.unwrap_or(wanted).as_file().try_clone()
}

#[cfg(unix)]
fn is_shared(file: &Metadata) -> bool {
    use std::os::unix::fs::MetadataExt;

    file.nlink() > 1 || file.uid() != rustix::process::geteuid().as_raw()
}

#[cfg(not(unix))]
fn is_shared(_: &Metadata) -> bool {
    false
}
