//! Where bytes come from.

use std::{
    ffi::OsString,
    fs::{self, File},
    io::{self, BufRead, IsTerminal, Read, Write},
    path::{Path, PathBuf},
};

use crate::{failure::Failure, messages};

const EXAMPLE: &[u8] = include_bytes!("../../../../mazes/ice/ice-a.txt");

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    File(PathBuf),
    Stdin,
    Example,
}

impl Source {
    /// Standard input, if data is piped to it.
    pub(crate) fn piped() -> Option<Self> {
        let mut stdin = io::stdin().lock();
        let is_empty = stdin.is_terminal() || stdin.fill_buf().is_ok_and(|data| data.is_empty());
        (!is_empty).then_some(Self::Stdin)
    }

    /// The name for messages and JSON. It may hold control codes.
    pub(crate) fn name(&self) -> String {
        match self {
            Self::File(path) => path.display().to_string(),
            Self::Stdin => "-".to_owned(),
            Self::Example => "example".to_owned(),
        }
    }

    /// Tells notes about this source, after what has been printed so far.
    pub(crate) fn tell_notes(&self, notes: &[String], out: &mut impl Write) -> io::Result<()> {
        for note in notes {
            out.flush()?;
            messages::note(format_args!("{}: {note}", self.name()));
        }
        Ok(())
    }

    /// Names this file in a failure for want of time or memory.
    pub(crate) fn blame(&self, failure: Failure) -> Failure {
        match self {
            Self::File(path) => {
                failure.if_out_of_budget(|why| format!("{}: {why}", path.display()))
            }
            _ => failure,
        }
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        match self {
            Self::File(path) => Some(path),
            _ => None,
        }
    }

    /// The length of an ordinary file.
    pub(crate) fn size(&self) -> Option<u64> {
        fs::metadata(self.path()?).ok().filter(|it| it.is_file()).map(|it| it.len())
    }

    /// All of it as text, unless it has more bytes than `what` can have.
    pub(crate) fn text(&self, most_bytes: u64, what: &str) -> Result<String, Failure> {
        Ok(encoding_rs::UTF_8.decode(&self.bytes(most_bytes, what)?).0.into_owned())
    }

    pub(crate) fn bytes(&self, most_bytes: u64, what: &str) -> Result<Vec<u8>, Failure> {
        let mut bytes = Vec::with_capacity(self.size().unwrap_or(0).min(most_bytes) as usize);
        let reason = match self.open()?.take(most_bytes + 1).read_to_end(&mut bytes) {
            Ok(length) if length as u64 <= most_bytes => return Ok(bytes),
            Ok(_) => format!("over {} MB is too long for {what}", most_bytes >> 20),
            Err(error) => error.to_string(),
        };
        Err(Failure::Bad(format!("{}: {reason}", self.name())))
    }

    pub(crate) fn open(&self) -> Result<Box<dyn Read>, Failure> {
        Ok(match self {
            Self::File(path) => Box::new(open_file(path)?),
            Self::Stdin => Box::new(io::stdin().lock()),
            Self::Example => Box::new(EXAMPLE),
        })
    }
}

/// An argument: `-` or a path.
impl From<OsString> for Source {
    fn from(word: OsString) -> Self {
        if word == "-" { Self::Stdin } else { Self::File(word.into()) }
    }
}

pub(crate) fn check_stdin_once<'s>(
    sources: impl IntoIterator<Item = &'s Source>,
) -> Result<(), Failure> {
    match sources.into_iter().filter(|&it| *it == Source::Stdin).count() {
        0 | 1 => Ok(()),
        _ => Err(Failure::Bad("standard input can be read only once: give - only once".into())),
    }
}

fn open_file(path: &Path) -> Result<File, Failure> {
    let name = path.display();
    let file = File::open(path).map_err(|error| {
        Failure::Bad(match error.kind() {
            io::ErrorKind::NotFound => format!("{name}: no such file"),
            _ => format!("{name}: {error}"),
        })
    })?;
    if file.metadata().is_ok_and(|it| it.is_dir()) {
        return Err(Failure::Bad(format!("{name} is a folder: name a file in it, if it has one")));
    }
    Ok(file)
}
