//! Reads a picture. A reading is a hypothesis: one that does not explain the pixels is refused.
//!
//! ```text
//!  decode ──▶ pixels
//!  palette, scheme      which two colours are wall and floor?     ◀─┐ choice, polarity
//!  tones                how much wall is in each pixel?             │
//!  frame, islands       where is the maze?                        ◀─┤ attempt
//!  comb, lattice        at what pitch do its edges repeat?        ◀─┤
//!  measure              what is in each cell, and between two?      │ fit
//!  rooms, blocks, sense is each clearly wall or floor?            ──┤ if not, the next
//!  audit                are the walls all of one colour?          ──┘
//!  covered              does a mark hide a wall?
//!  ends                 is there a green mark and a red one?
//! ```
//!
//! A picture without a grid is read pixel by pixel, if it is `exact` or `freehand`. Of a
//! `screenshot`, what its `window` shows is read.

mod attempt;
mod audit;
mod blocks;
mod choice;
mod colour;
mod comb;
mod covered;
mod decode;
mod doubt;
mod ends;
mod exact;
mod fit;
mod frame;
mod freehand;
mod hypothesis;
mod islands;
mod lattice;
mod measure;
#[cfg(feature = "png")]
mod overlay;
mod palette;
mod pixels;
mod polarity;
mod rooms;
mod scheme;
mod screenshot;
mod sense;
#[cfg(feature = "png")]
mod stated;
mod surroundings;
mod tones;
mod window;

use std::{fmt, io};

use self::{
    choice::Choice,
    hypothesis::{Kind, Placing},
    pixels::Pixels,
};
use super::{intake::Intake, picture_format::Format, raw::RawMaze, whole};
use crate::{
    Maze, Position, ReadError, ReadErrorKind, ReadOptions, Rules, Setting, advice::advice,
};

/// The pixels of a picture that may show a maze. [`Maze::read`] reads picture files too; this is
/// for pixels that are decoded elsewhere, and for drawing on the picture.
///
/// ```
/// use maze_core::{Picture, ReadOptions};
///
/// let pixel = |cell| if cell == '#' { [0, 0, 0, 255] } else { [255; 4] };
/// let picture = Picture::from_rgba(4, 3, "#.###..###.#".chars().flat_map(pixel).collect())?;
/// let reading = picture.read(&ReadOptions::default())?;
/// assert_eq!(reading.centre(reading.maze().start()), [1.5, 0.5]);
/// # Ok::<(), maze_core::ReadError>(())
/// ```
#[derive(Clone)]
pub struct Picture {
    pixels: Pixels,
    #[cfg_attr(not(feature = "png"), allow(dead_code))]
    stated_size: Option<String>,
}

impl Picture {
    /// Takes red, green, blue and alpha for each pixel, row after row.
    ///
    /// # Errors
    /// If `rgba` has another length, or the picture is empty or past the limits.
    pub fn from_rgba(width: usize, height: usize, rgba: Vec<u8>) -> Result<Self, ReadError> {
        ReadError::check_size(width, height)?;
        if (width * height).checked_mul(4) != Some(rgba.len()) {
            let message = format!("{} bytes are not {width}x{height} pixels", rgba.len());
            return Err(ReadError::malformed(message));
        }
        Ok(Self { pixels: Pixels::from_rgba([width, height], &rgba)?, stated_size: None })
    }

    /// Decodes a picture file. Each format needs the feature of its name: `png`, `jpeg`, `gif`,
    /// `bmp`, `webp` or `svg`. Of the options, only the [`length`](ReadOptions::length) counts.
    ///
    /// # Errors
    /// If the input cannot be read, is no picture, is damaged or is past the limits.
    pub fn decode(mut input: impl io::Read, options: &ReadOptions) -> Result<Self, ReadError> {
        let bytes = whole::rest(Intake::new(&mut input), options.length)?;
        let format = Format::of(&bytes).ok_or_else(|| {
            ReadError::new(
                ReadErrorKind::Unrecognised,
                "this is no PNG, JPEG, GIF, BMP, WebP or SVG picture",
            )
        })?;
        Self::of_file(&bytes, format)
    }

    fn of_file(bytes: &[u8], format: Format) -> Result<Self, ReadError> {
        decode::decode(bytes, format).map(|(pixels, stated_size)| Self { pixels, stated_size })
    }

    /// Reads the maze that the picture shows.
    ///
    /// # Errors
    /// If no reading explains the pixels, or as for [`Maze::read_with`].
    pub fn read(&self, options: &ReadOptions) -> Result<Reading<'_>, ReadError> {
        options.legend.check()?;
        let (raw, placing) = self.raw(options)?;
        Ok(Reading { picture: self, maze: raw.into_maze(options)?, placing })
    }

    fn raw(&self, options: &ReadOptions) -> Result<(RawMaze, Placing), ReadError> {
        #[cfg(feature = "png")]
        if options.cells.is_none()
            && !scheme::schemes(&self.pixels, options)?.iter().any(|it| it.is_told)
            && let Some(size) = &self.stated_size
            && let Some((mut raw, placing)) = stated::read(&self.pixels, size)
        {
            raw.symbols.floor = ' ';
            return Ok((raw, placing));
        }
        let Choice { mut hypothesis, are_walls_light, has_marks, ends, covered, .. } =
            screenshot::read(&self.pixels, options)?;
        let mut notes = Vec::new();
        if are_walls_light {
            let guess = "the lighter colour is read as the wall, since it encloses the maze; ";
            notes.push(advice!(guess, Setting::Wall.to("dark"), " decides otherwise"));
        }
        if has_marks {
            notes.push("the brightly coloured marks in the picture are read as floor".into());
        }
        notes.extend(hypothesis.note().map(Into::into));
        notes.extend(covered.settle(&mut hypothesis.grid, options.coords)?.map(Into::into));
        // Open ground at the edge of a board of tiles is seldom meant as a gate.
        let (placing, has_gates) = (hypothesis.placing, hypothesis.kind != Kind::Tiles);
        let mut raw = RawMaze::new(hypothesis.grid);
        (raw.symbols.floor, raw.notes) = (' ', notes);
        ends.into_iter().for_each(|marks| take_marks(&mut raw, marks, has_gates, options));
        Ok((raw, placing))
    }
}

/// Marks stand in for the endpoints that neither the options nor the openings give.
fn take_marks(
    raw: &mut RawMaze,
    [green, red]: [Position; 2],
    has_gates: bool,
    options: &ReadOptions,
) {
    let walks = options.rules.is_none_or(|rules| rules == Rules::Walk);
    let openings = if walks && has_gates { raw.grid.openings().len() } else { 0 };
    let (has_start, has_goals) = (options.start.is_some(), !options.goals.is_empty());
    if has_start && (has_goals || openings > 0) || !has_goals && openings == 2 {
        return;
    }
    let mut told = Vec::new();
    if !has_start {
        raw.start = Some(green);
        told.push(format!("the start is the green mark at {}", options.coords.display(green)));
    }
    if !has_goals {
        raw.goals = Some(vec![red]);
        told.push(format!("the goal is the red mark at {}", options.coords.display(red)));
    }
    raw.notes.push(told.join(", and ").into());
}

pub(super) fn read(
    bytes: &[u8],
    format: Format,
    options: &ReadOptions,
) -> Result<RawMaze, ReadError> {
    Ok(Picture::of_file(bytes, format)?.raw(options)?.0)
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Picture").field("size", &self.pixels.size).finish_non_exhaustive()
    }
}

/// A maze, and where its cells lie in the [`Picture`] that it was read from.
#[derive(Clone, Debug)]
pub struct Reading<'p> {
    #[cfg_attr(not(feature = "png"), allow(dead_code))]
    picture: &'p Picture,
    maze: Maze,
    placing: Placing,
}

impl Reading<'_> {
    /// The maze.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// The maze alone.
    pub fn into_maze(self) -> Maze {
        self.maze
    }

    /// The middle of a cell, in pixels from the picture's top left corner.
    pub fn centre(&self, cell: Position) -> [f64; 2] {
        self.placing.centre(cell)
    }

    /// Writes the picture as a PNG of the same size, with the endpoints and a route drawn on it.
    /// It needs the feature `png`.
    ///
    /// # Errors
    /// If `out` fails.
    #[cfg(feature = "png")]
    pub fn write_overlay(
        &self,
        route: Option<&crate::Route>,
        out: impl io::Write,
    ) -> io::Result<()> {
        overlay::write(&self.picture.pixels, self.placing, &self.maze, route, out)
    }
}
