//! The size of a page.

use std::{error::Error, fmt, str::FromStr};

use crate::picture::surface::Point;

/// In points. A smaller page has no room for a maze, and a PDF can have no larger one.
const SIDES: std::ops::RangeInclusive<f64> = 144.0..=14_400.0;
const POINTS_PER_UNIT: [(&str, f64); 3] = [("in", 72.0), ("mm", 72.0 / 25.4), ("cm", 72.0 / 2.54)];

/// A size of paper. It is parsed from a name, or from a width and a height.
///
/// ```
/// use maze_render::Paper;
///
/// assert_eq!("a5".parse(), Ok(Paper::A5));
/// assert_eq!("6x9in".parse::<Paper>()?, "152.4x228.6mm".parse()?);
/// # Ok::<(), maze_render::InvalidPaper>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 millimetres.
    #[default]
    A4,
    /// 148 by 210 millimetres.
    A5,
    /// 8.5 by 11 inches.
    Letter,
    /// Any other, by its width and its height in thousandths of a point.
    #[non_exhaustive]
    Custom([u32; 2]),
}

impl Paper {
    /// In points.
    pub(super) fn size(self) -> Point {
        match self {
            Self::A4 => [595.276, 841.89],
            Self::A5 => [419.528, 595.276],
            Self::Letter => [612.0, 792.0],
            Self::Custom(size) => size.map(|it| it as f32 / 1000.0),
        }
    }

    fn measured(text: &str) -> Option<Self> {
        let (numbers, points) =
            POINTS_PER_UNIT.iter().find_map(|(unit, it)| Some((text.strip_suffix(unit)?, it)))?;
        let side = |number: &str| {
            let side = (1000.0 * points * number.trim().parse::<f64>().ok()?).round();
            SIDES.contains(&(side / 1000.0)).then_some(side as u32)
        };
        let (width, height) = numbers.split_once(['x', '×'])?;
        Some(Self::Custom([side(width)?, side(height)?]))
    }
}

impl FromStr for Paper {
    type Err = InvalidPaper;

    fn from_str(text: &str) -> Result<Self, InvalidPaper> {
        match text.to_ascii_lowercase().as_str() {
            "a4" => Ok(Self::A4),
            "a5" => Ok(Self::A5),
            "letter" => Ok(Self::Letter),
            other => Self::measured(other).ok_or(InvalidPaper),
        }
    }
}

/// The text is neither the name of a paper nor a size that a page can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct InvalidPaper;

impl fmt::Display for InvalidPaper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(
            "expected a4, a5, letter, or a size such as 6x9in or 297x210mm, \
             with sides of 2 to 200 inches",
        )
    }
}

impl Error for InvalidPaper {}
