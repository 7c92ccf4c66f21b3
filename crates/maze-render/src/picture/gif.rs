//! Scenes as an animation. A frame stores only the rectangle that changed, and in it only the
//! pixels that changed; the others are transparent, and compress to almost nothing.

use std::{
    borrow::Cow,
    io::{self, Write},
    time::Duration,
};

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use super::{layout::PictureLayout, raster::Raster};
use crate::Scene;

const TRANSPARENT: u8 = Raster::MAX_COLOURS as u8;
/// In hundredths of a second. Browsers slow down a frame that is shorter.
const SHORTEST_FRAME: u16 = 2;

/// An animation that loops, made of scenes of one maze.
///
/// The first scene decides the size and the legend. A maze of more than 800 cells a side is shown
/// with several cells to a pixel.
///
/// ```
/// use std::time::Duration;
/// use maze_render::{Gif, Scene};
///
/// let maze: maze_core::Maze = "S..F".parse()?;
/// let mut gif = Gif::new(&Scene::new(&maze), Duration::from_millis(250));
/// gif.push(&Scene::new(&maze).agent(maze.goals()[0]), Duration::from_secs(1));
///
/// let mut bytes = Vec::new();
/// gif.write(&mut bytes)?;
/// assert!(bytes.starts_with(b"GIF89a"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Gif {
    layout: PictureLayout,
    cells: [usize; 2],
    raster: Raster,
    shown: Vec<u8>,
    /// Already compressed. They wait here because the palette, which comes first, may yet grow.
    frames: Vec<Frame<'static>>,
}

impl Gif {
    /// Begins with a scene that is shown for this long.
    pub fn new(first: &Scene, duration: Duration) -> Self {
        let layout = PictureLayout::moving(first);
        let shown = vec![TRANSPARENT; layout.width * layout.height];
        let raster = Raster::default();
        let mut gif = Self { layout, cells: cells(first), raster, shown, frames: Vec::new() };
        gif.push(first, duration);
        gif
    }

    /// Adds a scene that is shown for this long.
    ///
    /// # Panics
    /// If its maze has another size than that of the first scene.
    pub fn push(&mut self, scene: &Scene, duration: Duration) {
        assert_eq!(cells(scene), self.cells, "the scenes of a GIF must have one size");
        self.raster.paint(&scene.into(), &self.layout);
        self.frames.extend(self.difference());
        self.shown.clone_from(&self.raster.pixels);
        // Where nothing changed, the frame before stays for longer.
        if let Some(frame) = self.frames.last_mut() {
            let hundredths = u16::try_from(duration.as_millis() / 10).unwrap_or(u16::MAX);
            frame.delay = frame.delay.saturating_add(hundredths.max(SHORTEST_FRAME));
        }
    }

    /// Writes the animation.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write(&self, mut out: impl Write) -> io::Result<()> {
        self.encode(&mut out).map_err(|error| match error {
            EncodingError::Io(error) => error,
            other => io::Error::other(other),
        })
    }

    fn encode(&self, out: &mut dyn Write) -> Result<(), EncodingError> {
        let mut palette = self.raster.palette.clone();
        palette.resize(usize::from(TRANSPARENT) + 1, [0; 3]);
        let (width, height) = (self.layout.width as u16, self.layout.height as u16);
        let mut encoder = Encoder::new(out, width, height, palette.as_flattened())?;
        encoder.set_repeat(Repeat::Infinite)?;
        self.frames.iter().try_for_each(|frame| encoder.write_lzw_pre_encoded_frame(frame))?;
        encoder.into_inner().map(drop)
    }

    /// The frame that turns what is shown into what has been painted, if they differ.
    fn difference(&self) -> Option<Frame<'static>> {
        let (old, new, width) = (&self.shown, &self.raster.pixels, self.layout.width);
        let changed = (0..new.len()).filter(|&at| old[at] != new[at]);
        let boxes = changed.map(|at| [at % width, at / width, at % width, at / width]);
        let [left, top, right, bottom] =
            boxes.reduce(|a, b| [a[0].min(b[0]), a[1], a[2].max(b[2]), b[3]])?;
        let pixels = (top..=bottom).flat_map(|y| y * width + left..=y * width + right);
        let pixels = pixels.map(|at| if old[at] == new[at] { TRANSPARENT } else { new[at] });
        let mut frame = Frame {
            left: left as u16,
            top: top as u16,
            width: (right - left + 1) as u16,
            height: (bottom - top + 1) as u16,
            buffer: Cow::Owned(pixels.collect()),
            transparent: Some(TRANSPARENT),
            dispose: DisposalMethod::Keep,
            delay: 0,
            ..Frame::default()
        };
        frame.make_lzw_pre_encoded();
        Some(frame)
    }
}

fn cells(scene: &Scene) -> [usize; 2] {
    [scene.maze.grid().width(), scene.maze.grid().height()]
}
