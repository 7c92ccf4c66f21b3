//! Which rooms of a rectangle belong to a maze.

use maze_core::{Grid, Position};

use super::{
    Shape,
    area::{Area, rescale},
};
use crate::GenerateError;

/// About so many points of a shape are asked whether the maze comes near them.
const PROBES: usize = 400;

/// The shape of a walking maze. It is stretched to the size of each order that it is given to.
///
/// ```
/// use maze_generate::{Mask, Shape, WalkOrder};
///
/// let heart = WalkOrder::new(24, 24).mask(Shape::Heart).generate(1)?;
///
/// let letter = Mask::from_fn(2, 2, |pixel| pixel.x() == 0 || pixel.y() == 1)?;
/// let maze = WalkOrder::new(10, 10).mask(letter).generate(1)?;
/// assert!(!maze.grid().is_open((19, 1).into()));
/// # Ok::<(), maze_generate::GenerateError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mask {
    piece: Area,
    pieces: usize,
    /// Pixels that are spread evenly over the piece.
    probes: Vec<[usize; 2]>,
}

impl Mask {
    /// The pixels for which `is_inside` holds. The empty margins round them do not count, and of
    /// several [pieces](Self::pieces) only the largest is kept.
    ///
    /// # Errors
    /// If no pixel is inside, or there are more than a [`Grid`] can have cells.
    pub fn from_fn(
        width: usize,
        height: usize,
        mut is_inside: impl FnMut(Position) -> bool,
    ) -> Result<Self, GenerateError> {
        Grid::check_size(width, height).map_err(GenerateError::impossible)?;
        let mut area = Area::empty([width, height]);
        for y in 0..height {
            for x in (0..width).filter(|&x| is_inside(Position::new(x, y))) {
                area.push(y, x..x + 1);
            }
        }
        let area = area.cropped().ok_or_else(|| GenerateError::impossible("the mask is empty"))?;
        Ok(Self::of(&area))
    }

    fn of(area: &Area) -> Self {
        let (piece, pieces) = area.largest_piece();
        let (mut probes, stride, mut skip) = (Vec::new(), piece.count().div_ceil(PROBES), 0);
        for run in &piece.runs {
            let before = probes.len();
            probes.extend(run.columns.clone().skip(skip).step_by(stride).map(|x| [x, run.y]));
            skip = skip + (probes.len() - before) * stride - run.columns.len();
        }
        Self { piece, pieces, probes }
    }

    /// How many separate pieces it was made from.
    pub fn pieces(&self) -> usize {
        self.pieces
    }

    /// The columns and rows at which it keeps its proportions, if the larger of them is `side`.
    pub fn size_within(&self, side: usize) -> [usize; 2] {
        let longer = self.piece.size[0].max(self.piece.size[1]) as f64;
        self.piece.size.map(|it| (side as f64 * it as f64 / longer).ceil() as usize)
    }

    /// The rooms of a maze of this size.
    pub(super) fn rooms(&self, mut size: [usize; 2]) -> Result<Area, GenerateError> {
        if let Some(rooms) = self.fit(size) {
            return Ok(rooms);
        }
        // A thin line may lie just under the middles of a row of rooms. So that it is no such luck,
        // the size that is named must be followed by larger ones that work too.
        let mut working = Vec::new();
        while working.len() < 8 {
            // Once there is a room for each pixel, nothing is lost.
            let grown = |axis: usize| {
                (size[axis] + size[axis].div_ceil(10)).min(self.piece.size[axis].max(2))
            };
            size = [0, 1].map(|axis| grown(axis).max(size[axis]));
            if self.fit(size).is_some() { working.push(size) } else { working.clear() }
        }
        Err(GenerateError::TooThin(working[0]))
    }

    /// A part that is thinner than a room breaks off or vanishes. A sharp tip may, but not more than
    /// a twentieth of the shape.
    fn fit(&self, size: [usize; 2]) -> Option<Area> {
        let (rooms, _) = self.piece.stretched(size).largest_piece();
        let is_lost = |pixel: &&[usize; 2]| {
            let [x, y] = [0, 1].map(|axis| rescale(pixel[axis], self.piece.size[axis], size[axis]));
            let [columns, mut rows] = [x, y].map(|at| at.saturating_sub(1)..at + 2);
            rows.all(|y| rooms.meeting(y, &columns).is_empty())
        };
        let lost = self.probes.iter().filter(is_lost).count();
        (rooms.count() > 1 && 20 * lost <= self.probes.len()).then_some(rooms)
    }
}

impl From<Shape> for Mask {
    fn from(shape: Shape) -> Self {
        Self::of(&shape.area())
    }
}
