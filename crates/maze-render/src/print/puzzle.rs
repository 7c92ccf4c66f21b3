//! One maze under its name.

use std::io::{self, Write};

use maze_core::{Coords, Maze, Route};

use crate::{
    Scene,
    picture::{Panels, typeface},
};

/// For letters of size 1. A picture is as wide as its name, so a far longer one is cut.
const WIDEST_NAME: f32 = 40.0;

/// The first character of a name or a title that cannot be printed, if there is one. The Latin,
/// Greek and Cyrillic scripts can.
pub fn unprintable(text: &str) -> Option<char> {
    text.chars().find(|&symbol| !typeface::has(symbol))
}

pub(super) fn check(text: &str) -> io::Result<()> {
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
    pub(super) name: &'a str,
    pub(super) maze: &'a Maze,
    pub(super) solution: Option<&'a Route>,
    pub(super) ruler: Option<Coords>,
}

impl<'a> Puzzle<'a> {
    /// The puzzle, unsolved. The name may be empty, and one that is too long for a line is cut.
    pub fn new(name: &'a str, maze: &'a Maze) -> Self {
        Self { name, maze, solution: None, ruler: None }
    }

    /// Sets a shortest route. A picture shows it. A [`Booklet`](crate::Booklet) shows it among its
    /// answers, and above an ice puzzle tells how many moves it has.
    #[must_use]
    pub fn solution(mut self, route: &'a Route) -> Self {
        self.solution = Some(route);
        self
    }

    /// Numbers the columns and the rows, from 0 or from 1 as `coords` does.
    #[must_use]
    pub fn ruler(mut self, coords: Coords) -> Self {
        self.ruler = Some(coords);
        self
    }

    /// Writes an SVG picture.
    ///
    /// # Errors
    /// If `out` fails, or the name is [`unprintable`].
    pub fn write_svg(&self, mut out: impl Write) -> io::Result<()> {
        Panels::puzzle(&self.heading()?, &self.scene(true), self.ruler).write_svg(&mut out)
    }

    /// Writes a PNG picture.
    ///
    /// # Errors
    /// If `out` fails, or the name is [`unprintable`].
    pub fn write_png(&self, mut out: impl Write) -> io::Result<()> {
        Panels::puzzle(&self.heading()?, &self.scene(true), self.ruler).write_png(&mut out)
    }

    fn heading(&self) -> io::Result<String> {
        check(self.name).map(|()| typeface::fit(self.name, 1.0, WIDEST_NAME).0)
    }

    pub(super) fn scene(&self, is_solved: bool) -> Scene<'a> {
        self.solution.filter(|_| is_solved).into_iter().fold(Scene::new(self.maze), Scene::route)
    }
}

#[test]
fn an_endless_name_makes_no_endless_picture() {
    let (maze, name) = ("S.F".parse().unwrap(), "word ".repeat(40_000));
    let mut png = Vec::new();
    Puzzle::new(&name, &maze).write_png(&mut png).unwrap();
    let width = u32::from_be_bytes(png[16..20].try_into().unwrap());
    assert!((500..1500).contains(&width), "{width}");
}
