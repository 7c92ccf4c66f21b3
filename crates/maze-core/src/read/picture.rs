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
//!  shades               does a third shade fill whole blocks?
//!  covered              does a mark hide a wall?
//!  outline              is there ground outside a round or stepped outer wall?
//!  spots, marks         which spots of colour are the endpoints?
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
mod exact;
mod fit;
mod frame;
mod freehand;
mod hypothesis;
mod islands;
mod lattice;
mod marks;
mod measure;
mod outline;
#[cfg(feature = "png")]
mod overlay;
mod palette;
mod pixels;
mod polarity;
mod rooms;
mod scheme;
mod screenshot;
mod sense;
mod shades;
mod spots;
#[cfg(feature = "png")]
mod stated;
mod surroundings;
mod tones;
mod window;

use std::{fmt, io};

use self::{
    choice::Choice, covered::Covered, doubt::Doubt, hypothesis::Placing, outline::Outline,
    pixels::Pixels, tones::Tones,
};
use super::{intake::Intake, options::Need, picture_format::Format, raw::RawMaze, whole};
use crate::{
    Maze, Position, ReadError, ReadErrorKind, ReadOptions, Remedy, Setting, advice::advice,
};

/// The floor of an ice puzzle, as `maze-render` draws it.
const ICE: [u8; 3] = [0xee, 0xf7, 0xfc];
/// A refusal tries out the settings that it offers, unless the picture has more pixels than this.
const MOST_TRIED_OUT: usize = 1 << 22;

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
    /// `bmp`, `webp`, `tiff`, `pnm` or `svg`. Of the options, only the [`length`](ReadOptions::length) counts.
    ///
    /// # Errors
    /// If the input cannot be read, is no picture, is damaged or is past the limits.
    pub fn decode(mut input: impl io::Read, options: &ReadOptions) -> Result<Self, ReadError> {
        let bytes = whole::rest(Intake::new(&mut input), options.length)?;
        let format = Format::of(&bytes).ok_or_else(|| {
            ReadError::new(
                ReadErrorKind::Unrecognised,
                "this is no PNG, JPEG, GIF, BMP, WebP, TIFF, PNM or SVG picture",
            )
        })?;
        Self::of_file(&bytes, format)
    }

    fn of_file(bytes: &[u8], format: Format) -> Result<Self, ReadError> {
        decode::decode(bytes, format).map(|(pixels, stated_size)| Self { pixels, stated_size })
    }

    /// The width and the height, and a test of whether a pixel is dark: darker than mid-grey or, in
    /// a pale picture, nearer to its darkest colour than to its lightest.
    pub fn dark_pixels(&self) -> ([usize; 2], impl Fn(Position) -> bool) {
        let lightness = || self.pixels.shades().map(|shade| shade.colour.lightness());
        let middle = (lightness().fold(255.0, f32::min) + lightness().fold(0.0, f32::max)) / 2.0;
        let is_dark = move |at: Position| {
            self.pixels.shades[self.pixels.key(at.x(), at.y())].colour.lightness()
                < middle.max(128.0) - 0.5
        };
        (self.pixels.size, is_dark)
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
        let schemes = scheme::schemes(&self.pixels, options)?;
        #[cfg(feature = "png")]
        if options.cells.is_none()
            && !schemes.iter().any(|it| it.is_told)
            && let Some(size) = &self.stated_size
            && let Some((mut raw, placing)) = stated::read(&self.pixels, size)
        {
            raw.symbols.floor = ' ';
            return Ok((raw, placing));
        }
        let choice = self.choose(options).map_err(|doubt| {
            let is_clean = |it: &scheme::Scheme| Tones::new(&self.pixels, it).is_mostly_crisp();
            let size = schemes.first().is_some_and(is_clean).then_some(self.pixels.size);
            doubt.into_error(size, |settings| self.try_out(settings, options))
        })?;
        self.interpret(choice, options)
    }

    fn choose(&self, options: &ReadOptions) -> Result<Choice, Doubt> {
        let (pixels, [width, height]) = (&self.pixels, self.pixels.size);
        let is_ice = |it: pixels::Shade| it.colour.bytes() == ICE && it.count > width * height / 16;
        if options.rules.is_none()
            && options.endpoints != Need::Unwanted
            && pixels.shades().any(is_ice)
        {
            return Err(Doubt::Ice);
        }
        let choice = match screenshot::read(pixels, options) {
            Ok(choice) => choice,
            Err(doubt) if doubt <= Doubt::Shades && !pixels.has_blends() => {
                let likeliest = scheme::schemes(pixels, options).into_iter().flatten().next();
                likeliest.map_or(Ok(()), |it| shades::check(pixels, &it, None))?;
                return Err(doubt);
            }
            Err(doubt) => return Err(doubt),
        };
        shades::check(pixels, &choice.scheme, Some(&choice.hypothesis))?;
        let tones = Tones::new(pixels, &choice.scheme);
        if !choice.scheme.is_told && marks::end_dark_lines(&tones, &choice.hypothesis) {
            return Err(Doubt::Polarity);
        }
        Ok(choice)
    }

    /// Adds the endpoints that are missing to some settings, if the picture is read with them.
    fn try_out(&self, mut settings: Vec<Remedy>, options: &ReadOptions) -> Option<Vec<Remedy>> {
        if self.pixels.size[0] * self.pixels.size[1] > MOST_TRIED_OUT {
            return Some(settings);
        }
        let follow =
            |options: ReadOptions, it: &Remedy| options.set(it.setting(), it.value()?).ok();
        let told = settings.iter().try_fold(options.clone(), follow)?;
        let raw = self.interpret(self.choose(&told).ok()?, &told);
        match raw.and_then(|(raw, _)| raw.into_maze(&told)) {
            Ok(_) => {}
            Err(error) if error.kind() == ReadErrorKind::Endpoint => {
                let is_end = |it: &&Remedy| matches!(it.setting(), Setting::Start | Setting::Goal);
                settings.extend(
                    error.remedies().filter(is_end).filter(|it| it.value().is_some()).cloned(),
                );
            }
            Err(_) => return None,
        }
        Some(settings)
    }

    /// From the walls that were found to a maze with its endpoints.
    fn interpret(
        &self,
        choice: Choice,
        options: &ReadOptions,
    ) -> Result<(RawMaze, Placing), ReadError> {
        let Choice { mut hypothesis, are_walls_light, scheme } = choice;
        let tones = Tones::new(&self.pixels, &scheme);
        let mut notes = Vec::new();
        if are_walls_light {
            let guess = "the lighter colour is read as the wall, since it encloses the maze; ";
            notes.push(advice!(guess, Setting::Wall.to("dark"), " decides otherwise"));
        }
        if tones.count(|it| it.is_marked) > 0 {
            notes.push("the brightly coloured marks in the picture are read as floor".into());
        }
        notes.extend(hypothesis.note().map(Into::into));
        let covered = Covered::find(&tones, &hypothesis);
        notes.extend(covered.settle(&mut hypothesis.grid, options.coords)?.map(Into::into));
        let outline = Outline::of(&hypothesis.grid);
        let marks = marks::find(&tones, &hypothesis, outline.as_ref());
        let mut raw = RawMaze::new(hypothesis.grid);
        (raw.symbols.floor, raw.notes) = (' ', notes);
        // A route from a mark that lies far out on the ground has to cross it.
        if let Some(outline) =
            outline.filter(|it| !marks.iter().any(|mark| it.is_ground(mark.cell)))
        {
            outline.impose(&mut raw, options)?;
        }
        marks::take(&mut raw, &marks, options)?;
        Ok((raw, hypothesis.placing))
    }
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
