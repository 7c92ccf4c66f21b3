//! The JSON that several reports share. Its keys are a contract: add, but never remove.

use std::io::{self, Write};

use maze_core::{Coords, Maze, Route};
use maze_search::CellSet;
use serde::{Serialize, Serializer};
use serde_json::ser::Formatter;

use crate::is_control;

/// Writes one value as one line.
pub fn write_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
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
        text.chars().try_for_each(|symbol| match is_control(symbol) {
            true => write!(out, "\\u{:04x}", u32::from(symbol)),
            false => write!(out, "{symbol}"),
        })
    }
}

/// What stands in place of the report on a file that gave none.
#[derive(Debug, Serialize)]
pub struct Error {
    /// The file's name.
    pub file: String,
    /// What went wrong.
    pub error: String,
}

/// The keys that open an object about one maze.
#[derive(Debug, Serialize)]
pub struct Heading {
    file: String,
    width: usize,
    height: usize,
    rules: &'static str,
    coords: &'static str,
}

impl Heading {
    /// The heading of the maze that was read from `file`.
    pub fn new(file: &str, maze: &Maze, coords: Coords) -> Self {
        Self {
            file: file.to_owned(),
            width: maze.grid().width(),
            height: maze.grid().height(),
            rules: maze.rules().name(),
            coords: coords.name(),
        }
    }
}

/// A route as `[{"direction":"down","to":[10,2]}, …]`.
#[derive(Debug)]
pub struct Steps<'r>(pub &'r Route, pub Coords);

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
#[derive(Debug)]
pub struct Positions<'c>(pub &'c CellSet, pub Coords);

impl Serialize for Positions<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(|cell| self.1.pair(cell)))
    }
}

/// A cost as a number: whole if it is, and otherwise with six decimals.
#[derive(Clone, Copy, Debug)]
pub struct Number(pub maze_core::Cost);

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.diagonal() {
            0 => serializer.serialize_u64(self.0.straight()),
            _ => serializer.serialize_f64((self.0.to_f64() * 1e6).round() / 1e6),
        }
    }
}
