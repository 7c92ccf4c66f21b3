//! The JSON that several commands share. Its keys are a contract: add, but never remove.

use std::io::{self, Write};

use maze_core::{Coords, Maze, Route};
use maze_search::CellSet;
use serde::{Serialize, Serializer};
use serde_json::ser::Formatter;

use super::messages;
use crate::{failure::Failure, input::Source};

pub(crate) fn write_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    value.serialize(&mut serde_json::Serializer::with_formatter(&mut *out, NoControlCodes))?;
    out.write_all(b"\n")
}

/// JSON itself escapes only the control codes below the space, and terminals obey others too.
struct NoControlCodes;

impl Formatter for NoControlCodes {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        if text.bytes().all(|byte| byte < 0x7f) {
            return out.write_all(text.as_bytes());
        }
        text.chars().try_for_each(|symbol| match messages::is_control(symbol) {
            true => write!(out, "\\u{:04x}", u32::from(symbol)),
            false => write!(out, "{symbol}"),
        })
    }
}

#[derive(Serialize)]
pub(crate) struct Error {
    file: String,
    error: String,
}

impl Error {
    pub(crate) fn new(source: &Source, failure: &Failure) -> Self {
        Self { file: source.name(), error: failure.to_string() }
    }
}

/// The keys that open an object about one maze.
#[derive(Serialize)]
pub(crate) struct Heading {
    file: String,
    width: usize,
    height: usize,
    rules: &'static str,
    coords: &'static str,
}

impl Heading {
    pub(crate) fn new(source: &Source, maze: &Maze, coords: Coords) -> Self {
        Self {
            file: source.name(),
            width: maze.grid().width(),
            height: maze.grid().height(),
            rules: maze.rules().name(),
            coords: coords.name(),
        }
    }
}

/// A route as `[{"direction":"down","to":[10,2]}, …]`.
pub(crate) struct Steps<'r>(pub(crate) &'r Route, pub(crate) Coords);

impl Serialize for Steps<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Step {
            direction: &'static str,
            to: [usize; 2],
        }
        let Self(route, coords) = self;
        serializer.collect_seq(
            route
                .steps()
                .map(|it| Step { direction: it.direction().name(), to: coords.pair(it.to()) }),
        )
    }
}

/// Cells as `[[2,9],[10,9], …]`, in reading order.
pub(crate) struct Positions<'c>(pub(crate) &'c CellSet, pub(crate) Coords);

impl Serialize for Positions<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(|cell| self.1.pair(cell)))
    }
}
