//! Mazes as puzzles to hand out: one as a picture, or many as a booklet.

mod booklet;
mod card;
mod instructions;
mod pdf;

use std::io::{self, Write};

use maze_core::{Maze, Route};

pub use booklet::{Booklet, Paper};

use crate::{
    Scene,
    picture::{Panels, typeface},
};

/// The first character of a name or a title that cannot be printed, if there is one. The Latin,
/// Greek and Cyrillic scripts can.
pub fn unprintable(text: &str) -> Option<char> {
    text.chars().find(|&symbol| !typeface::has(symbol))
}

fn check(text: &str) -> io::Result<()> {
    unprintable(text).map_or(Ok(()), |symbol| {
        let reason = format!("the font has no {symbol:?}, which {text:?} needs");
        Err(io::Error::new(io::ErrorKind::InvalidInput, reason))
    })
}

/// A maze under its name, with arrows at its ways in and out.
///
/// ```
/// use maze_render::Puzzle;
///
/// let maze = "S..0\n....\n0.F.".parse()?;
/// let mut svg = Vec::new();
/// Puzzle::new("Rock & roll", &maze).write_svg(&mut svg)?;
/// assert!(String::from_utf8(svg)?.contains(">Rock &amp; roll<"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Puzzle<'a> {
    name: &'a str,
    maze: &'a Maze,
    solution: Option<&'a Route>,
}

impl<'a> Puzzle<'a> {
    /// The puzzle, unsolved. The name may be empty.
    pub fn new(name: &'a str, maze: &'a Maze) -> Self {
        Self { name, maze, solution: None }
    }

    /// Sets the route that a picture shows, and a [`Booklet`] among its answers.
    #[must_use]
    pub fn solution(mut self, route: &'a Route) -> Self {
        self.solution = Some(route);
        self
    }

    /// Writes an SVG picture.
    ///
    /// # Errors
    /// If `out` fails, or the name is [`unprintable`].
    pub fn write_svg(&self, out: impl Write) -> io::Result<()> {
        check(self.name)?;
        Panels::puzzle(self.name, &self.scene(true)).write_svg(out)
    }

    /// Writes a PNG picture.
    ///
    /// # Errors
    /// If `out` fails, or the name is [`unprintable`].
    pub fn write_png(&self, out: impl Write) -> io::Result<()> {
        check(self.name)?;
        Panels::puzzle(self.name, &self.scene(true)).write_png(out)
    }

    fn scene(&self, is_solved: bool) -> Scene<'a> {
        self.solution.filter(|_| is_solved).into_iter().fold(Scene::new(self.maze), Scene::route)
    }
}
