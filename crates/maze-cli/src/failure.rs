//! How a command ends: its exit code, and what is said when it fails.

mod snippet;

use std::{
    fmt,
    io::{self, Write},
};

use maze_core::ReadError;

use crate::messages;

pub(crate) type Exit = Result<Status, Failure>;

/// The exit codes. Of several, the highest is returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    Yes = 0,
    No = 1,
    Bad = 2,
    OutOfBudget = 3,
}

impl Status {
    pub(crate) fn yes_if(condition: bool) -> Self {
        if condition { Self::Yes } else { Self::No }
    }
}

#[derive(Debug)]
pub(crate) enum Failure {
    /// Bad usage, or a file that could not be opened or written.
    Bad(String),
    /// A file that is no maze.
    Unreadable { file: String, error: ReadError },
    /// Time or memory ran out before the answer was known.
    OutOfBudget(String),
    /// Work that a batch began ahead of its turn, and that must wait for it.
    Postponed,
    /// Standard output failed. `?` on any `io::Error` gives this, so map the others to `Bad`.
    Stdout(io::Error),
}

impl Failure {
    /// Adds to the message, if it is about time or memory.
    pub(crate) fn if_out_of_budget(self, reword: impl FnOnce(String) -> String) -> Self {
        if let Self::OutOfBudget(why) = self { Self::OutOfBudget(reword(why)) } else { self }
    }

    /// Tells the user, after what has been printed so far, and gives the exit code.
    pub(crate) fn report(&self, out: &mut impl Write) -> Status {
        // If this flush fails, the failure at hand is still the one to tell.
        let _ = out.flush();
        match self {
            Self::Stdout(error) if error.kind() == io::ErrorKind::BrokenPipe => return Status::Yes,
            Self::Unreadable { file, error } => snippet::print(file, error),
            _ => messages::error(self),
        }
        if matches!(self, Self::OutOfBudget(_)) { Status::OutOfBudget } else { Status::Bad }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bad(message) | Self::OutOfBudget(message) => f.write_str(message),
            Self::Unreadable { file, error } => {
                write!(f, "{}: {}", snippet::place(file, error), error.message())?;
                error.help().map_or(Ok(()), |help| write!(f, "; {}", help.replace('\n', "; ")))
            }
            Self::Postponed => f.write_str("the work was put off"),
            Self::Stdout(error) => write!(f, "cannot write the output: {error}"),
        }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Stdout(error)
    }
}
