//! Everything that leaves the program: results on stdout, messages on stderr, and files.

pub(crate) mod colour;
pub(crate) mod file;
pub(crate) mod image;
pub(crate) mod json;
pub(crate) mod layout;
pub(crate) mod messages;
pub(crate) mod progress;
pub(crate) mod scene;

use std::io::{self, BufWriter, StdoutLock};

pub(crate) type Stdout = BufWriter<StdoutLock<'static>>;

pub(crate) fn stdout() -> Stdout {
    BufWriter::with_capacity(1 << 16, io::stdout().lock())
}

/// `--format`, for commands that print routes.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum RouteFormat {
    Text,
    Json,
    Moves,
}

/// `--format`, for the other commands.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Format {
    Text,
    Json,
}
