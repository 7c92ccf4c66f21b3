//! Mazes as puzzles to hand out: the flags that `draw` and `generate` share, and the files that
//! they write.

use std::{
    io::{self, Write},
    num::NonZero,
    path::Path,
};

use clap::ValueEnum;
use maze_core::{Coords, Maze, Route};
use maze_render::{Booklet, Paper, Puzzle, unprintable};
use maze_search::Solver;

use crate::{budget::Budget, failure::Failure};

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
}

#[derive(clap::Args, Default, PartialEq)]
pub(crate) struct DrawingArgs {
    /// Add a shortest route; in a PDF, on pages of answers after the puzzles
    #[arg(long, help_heading = "Drawing")]
    solution: bool,

    /// The heading of each page of a PDF, or of a single picture
    #[arg(long, value_name = "TEXT", value_parser = parse_printable, help_heading = "Drawing")]
    pub(crate) title: Option<String>,

    // Clap would print `{n}` as a line break, so a style code that shows nothing stands inside it.
    #[arg(
        help = "What stands above each maze, where {\x1b[0mn} is its number and {name} its name"
    )]
    #[arg(long, value_name = "TEXT", value_parser = parse_printable, help_heading = "Drawing")]
    heading: Option<String>,

    /// Number the rows and the columns, as --coords counts them
    #[arg(long, help_heading = "Drawing")]
    ruler: bool,

    /// The pages of a PDF: a4, a5, letter, or a size such as 6x9in or 297x210mm [default: a4]
    #[arg(long, help_heading = "Drawing")]
    paper: Option<Paper>,

    /// The mazes on each page of a PDF [default: 1]
    #[arg(long, value_name = "N", value_parser = parse_per_page, help_heading = "Drawing")]
    per_page: Option<NonZero<usize>>,

    /// Add pages of answers, with this many on each [default: as --per-page]
    #[arg(long, value_name = "N", value_parser = parse_per_page, help_heading = "Drawing")]
    answers_per_page: Option<NonZero<usize>>,
}

fn parse_printable(text: &str) -> Result<String, String> {
    unprintable(text).map_or(Ok(text.to_owned()), |symbol| {
        Err(format!("{symbol:?} cannot be printed; Latin, Greek and Cyrillic letters can"))
    })
}

fn parse_per_page(text: &str) -> Result<NonZero<usize>, &'static str> {
    let count = text.parse().ok().filter(|it: &NonZero<usize>| it.get() <= 64);
    count.ok_or("expected a whole number from 1 to 64")
}

/// A maze that is ready to be drawn.
pub(crate) struct Exhibit {
    heading: String,
    maze: Maze,
    route: Option<Route>,
}

impl Exhibit {
    pub(crate) fn is_solved(&self) -> bool {
        self.route.is_some()
    }
}

impl DrawingArgs {
    pub(crate) fn are_given(&self) -> bool {
        *self != Self::default()
    }

    pub(crate) fn has_heading(&self) -> bool {
        self.heading.is_some()
    }

    pub(crate) fn shows_routes(&self) -> bool {
        self.solution || self.answers_per_page.is_some()
    }

    /// Refuses the flags for pages if there are to be none.
    pub(crate) fn check(&self, medium: Medium) -> Result<(), Failure> {
        let has_pages = self.paper.is_some() || self.per_page.or(self.answers_per_page).is_some();
        if has_pages && medium != Medium::Pdf {
            let flags = "--paper, --per-page and --answers-per-page";
            return Err(Failure::Bad(format!("{flags} are for a PDF; end the name in .pdf")));
        }
        Ok(())
    }

    /// Gives the maze of this number and name its heading, and solves it if the drawing needs that.
    pub(crate) fn prepare(
        &self,
        maze: Maze,
        number: usize,
        name: &str,
        medium: Medium,
        mut budget: Budget,
    ) -> Result<Exhibit, Failure> {
        let mut solve = || Solver::new().search(&maze, &mut budget).into_result();
        let route = if self.shows_routes() {
            solve().map_err(|reason| budget.failure(reason))?
        } else if medium == Medium::Pdf && maze.slides() {
            // The page tells how many moves it takes, but can do without.
            solve().unwrap_or(None)
        } else {
            None
        };
        let name = self.title.as_deref().filter(|_| medium != Medium::Pdf).unwrap_or(name);
        let heading = self.heading.as_deref().unwrap_or("{name}");
        let heading = heading.replace("{n}", &number.to_string()).replace("{name}", name);
        Ok(Exhibit { heading, maze, route })
    }

    /// Writes a PDF of all the mazes, or a picture of the only one.
    pub(crate) fn write(
        &self,
        exhibits: &[Exhibit],
        medium: Medium,
        coords: Coords,
        out: impl Write,
    ) -> io::Result<()> {
        let puzzles = exhibits.iter().map(|Exhibit { heading, maze, route }| {
            let puzzle = route.iter().fold(Puzzle::new(heading, maze), Puzzle::solution);
            if self.ruler { puzzle.ruler(coords) } else { puzzle }
        });
        let puzzles = Vec::from_iter(puzzles);
        match medium {
            Medium::Svg => puzzles[0].write_svg(out),
            Medium::Png => puzzles[0].write_png(out),
            Medium::Pdf => self.booklet().write_pdf(&puzzles, out),
        }
    }

    fn booklet(&self) -> Booklet {
        let booklet = Booklet::new()
            .paper(self.paper.unwrap_or_default())
            .title(self.title.as_deref().unwrap_or(""))
            .numbered(self.heading.is_none())
            .answers(self.shows_routes());
        let booklet = self.per_page.into_iter().fold(booklet, Booklet::per_page);
        self.answers_per_page.into_iter().fold(booklet, Booklet::answers_per_page)
    }
}
