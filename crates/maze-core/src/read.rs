//! From bytes to a [`Maze`]: decode, recognise the family, read the layout, validate.
//!
//! ```text
//!  bytes ──▶ stream ── clean ─────────────────────────────────┐
//!              │ anything else                                 │
//!              ▼                                               ▼
//!            whole ───┬─▶ picture ────────────────────────▶ RawMaze ─▶ Maze
//!                     └─▶ decode ──┬─▶ document ───────────────┤
//!                                  ├─▶ rooms ──────────────────┤
//!                                  └─▶ text ──▶ blocks, thin ──┘
//! ```
//!
//! `stream` is only a shortcut: whatever it accepts, `text` reads in the same way.

mod alphabet;
#[cfg(feature = "toml")]
mod document;
mod enclosure;
mod endpoint;
mod ends;
mod error;
mod family;
mod foreign;
mod intake;
mod legend;
mod lines;
mod markers;
mod meaning;
mod numbers;
mod options;
mod picture;
mod picture_format;
mod raw;
mod rooms;
mod stream;
mod text;
mod tile_fault;
mod typed;
mod whole;

use std::{io, str::FromStr};

pub use endpoint::Endpoint;
pub use error::{ReadError, ReadErrorKind};
pub use meaning::Meaning;
pub use options::ReadOptions;
pub use picture::{Picture, Reading};
pub use text::Placement;

use self::{intake::Intake, picture_format::Format, raw::RawMaze, stream::Streamed};
use crate::{Advice, Maze, Remedy};

impl Maze {
    /// Reads a maze, recognising its family by its content. What had to be guessed is told in
    /// [`notes`](Self::notes). The input needs no buffering.
    ///
    /// ```
    /// let maze = maze_core::Maze::read(&b"Week 3\n\n#,#,#,#\n#,S,.,F\n#,#,#,#\n"[..])?;
    /// assert_eq!(maze.to_string(), "####\n#S.F\n####\n");
    /// assert_eq!(maze.notes().len(), 1); // about the title
    /// # Ok::<(), maze_core::ReadError>(())
    /// ```
    ///
    /// # Errors
    /// If the input cannot be read, is no maze, or could be understood in two ways.
    pub fn read(input: impl io::Read) -> Result<Self, ReadError> {
        Self::read_with(input, &ReadOptions::default())
    }

    /// Reads a maze with rules, endpoints or symbols that the file does not give.
    ///
    /// # Errors
    /// As for [`read`](Self::read), and if an endpoint is outside the maze or in a wall.
    pub fn read_with(mut input: impl io::Read, options: &ReadOptions) -> Result<Self, ReadError> {
        read_stream(&mut input, options)
    }

    /// The [`notes`](Self::notes), each with the remedies that it offers.
    pub fn advice(&self) -> &[Advice] {
        &self.advice
    }

    /// The same maze, with the remedies in its notes in a front end's own words.
    #[must_use]
    pub fn with_remedies_spelled(mut self, spell: impl Fn(&Remedy) -> String) -> Self {
        self.advice = self.advice.iter().map(|note| note.spelled(&spell)).collect();
        self
    }
}

impl FromStr for Maze {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Self::read_with(text.as_bytes(), &ReadOptions::default().length(text.len() as u64))
    }
}

fn read_stream(input: &mut dyn io::Read, options: &ReadOptions) -> Result<Maze, ReadError> {
    options.legend.check()?;
    let raw = match stream::read(Intake::new(input), options)? {
        Streamed::Clean(raw) => *raw,
        Streamed::Untidy(whole) => read_whole(&whole, options)?,
    };
    raw.into_maze(options)
}

fn read_whole(bytes: &[u8], options: &ReadOptions) -> Result<RawMaze, ReadError> {
    if let Some(format) = Format::of(bytes) {
        return picture::read(bytes, format, options);
    } else if rooms::maz::begins(bytes) {
        return rooms::maz::read(bytes, options);
    }
    foreign::refuse_markup(bytes)?;
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    #[cfg(feature = "toml")]
    if document::is_one(&text) {
        return document::read(&text, options);
    }
    #[cfg(not(feature = "toml"))]
    if foreign::may_be_document(&text) && text.contains("grid") {
        return Err(ReadError::needs_feature("a TOML document", "toml"));
    }
    rooms::read(&text, options).unwrap_or_else(|| text::read(&text, 0..text.len(), options))
}
