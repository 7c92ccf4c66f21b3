//! Mazes as puzzles to hand out, in the format that a file's extension names.

use std::{
    io::{self, Write},
    path::Path,
};

use clap::ValueEnum;
use maze_core::Maze;
use maze_render::{Booklet, Puzzle, unprintable};

use super::file;
use crate::{failure::Failure, input::Source, messages};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Medium {
    Svg,
    Png,
    #[value(hide = true)]
    Pdf,
}

impl Medium {
    pub(crate) fn of(path: &Path) -> Option<Self> {
        Self::from_str(path.extension()?.to_str()?, true).ok()
    }

    pub(crate) fn extension(self) -> &'static str {
        ["svg", "png", "pdf"][self as usize]
    }

    /// Writes one puzzle.
    pub(crate) fn write(self, puzzle: Puzzle, out: impl Write) -> io::Result<()> {
        match self {
            Self::Svg => puzzle.write_svg(out),
            Self::Png => puzzle.write_png(out),
            Self::Pdf => Booklet::new().write_pdf(&[puzzle], out),
        }
    }
}

/// The maze's title, or else its file's name. One that cannot be printed is passed over, with a note.
pub(crate) fn name(maze: &Maze, source: &Source) -> String {
    let stem = source.path().and_then(Path::file_stem).map(|it| it.to_string_lossy());
    let mut names = maze.title().into_iter().chain(stem.as_deref());
    let printable = names.find(|name| {
        let Some(symbol) = unprintable(name) else { return true };
        let file = source.name();
        messages::note(format_args!(
            "{file}: the name \"{name}\" is left out, since '{symbol}' cannot be printed"
        ));
        false
    });
    printable.unwrap_or_default().to_owned()
}

/// Writes what `maze draw` would, for mazes that come from no file. Several need a PDF.
pub(crate) fn write_made(mazes: &[Maze], medium: Medium, path: &Path) -> Result<(), Failure> {
    let puzzles: Vec<_> =
        mazes.iter().map(|it| Puzzle::new(it.title().unwrap_or(""), it)).collect();
    file::write(path, &[], |out| match puzzles[..] {
        [puzzle] => medium.write(puzzle, out),
        _ => Booklet::new().write_pdf(&puzzles, out),
    })
}
