//! Why a reading was not taken, and what the user could tell to settle it.

use super::colour::hex;
use crate::{
    Advice, ReadError, ReadErrorKind, Remedy,
    Setting::{Cells, Floor, Rules, Wall},
    advice::advice,
};

/// The later, the further the reading got, and so the more it tells the user.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Doubt {
    Blank,
    NoGrid,
    OtherSize,
    NoMaze,
    /// The grid of this size does not explain the pixels.
    Unclear([usize; 2]),
    Shades,
    Colours,
    Polarity,
    Window,
    TwoMazes,
    ThirdShade {
        floor: [u8; 3],
        third: [u8; 3],
    },
    /// Our own drawing of ice, which does not show the rules.
    Ice,
}

impl Doubt {
    /// `try_out` gives the settings with all that they still lack, unless they do not cure the
    /// doubt. `size` is that of the picture, if its pixels could be cells.
    pub(super) fn into_error(
        self,
        size: Option<[usize; 2]>,
        try_out: impl Fn(Vec<Remedy>) -> Option<Vec<Remedy>>,
    ) -> ReadError {
        let offer = |(case, settings): (&str, Vec<Remedy>)| {
            // A robot's map has no grid but its pixels.
            let is_map = matches!(self, Self::ThirdShade { .. });
            let by_pixel = || try_out([settings.clone(), cells(size.filter(|_| is_map)?)].concat());
            Some(advice!(
                case,
                ": ",
                Advice::join(try_out(settings.clone()).or_else(by_pixel)?, " ")
            ))
        };
        let offers: Vec<_> = self.cures(size).into_iter().filter_map(offer).collect();
        let help = match self {
            _ if !offers.is_empty() => Advice::join(offers, "\n"),
            Self::Blank => "walls must stand out from the floor".into(),
            Self::TwoMazes => "crop it to one".into(),
            _ => advice!(
                "crop it to the maze, name its colours with ",
                Wall,
                " and ",
                Floor,
                " (dark, light or #rrggbb), or give its columns and rows with ",
                Cells
            ),
        };
        let kind = if self == Self::Blank {
            ReadErrorKind::Unrecognised
        } else {
            ReadErrorKind::Ambiguous
        };
        ReadError::new(kind, self.message()).advise(help)
    }

    fn message(self) -> String {
        match self {
            Self::Blank => "the picture is of one colour",
            Self::NoGrid => "no grid explains the picture",
            Self::OtherSize => "no grid of the given size explains the picture",
            Self::NoMaze => "the grid in the picture makes no sense as a maze",
            Self::Unclear([width, height]) => {
                return format!(
                    "the picture looks like {width}x{height} cells, but not all its walls are clear"
                );
            }
            Self::Shades => "a shade in the picture could be wall or floor",
            Self::Colours => "a colour in the picture could be wall or floor",
            Self::Polarity => {
                "either the dark or the light parts of the picture could be the walls"
            }
            Self::Window => "the picture seems to have a title bar",
            Self::TwoMazes => "the picture shows more than one maze",
            Self::ThirdShade { third, .. } => {
                return format!("the cells in the shade {} could be wall or floor", hex(third));
            }
            Self::Ice => "this is a drawing of ice, which does not tell how far a move goes",
        }
        .to_owned()
    }

    /// Each with the case in which it is right.
    fn cures(self, size: Option<[usize; 2]>) -> Vec<(&'static str, Vec<Remedy>)> {
        let dark = ("if the walls are dark", vec![Wall.to("dark")]);
        let light = ("if the walls are light", vec![Wall.to("light")]);
        let pixels = size.map(|it| ("to read each pixel as a cell", cells(it)));
        match self {
            Self::Blank | Self::TwoMazes | Self::Window | Self::OtherSize => Vec::new(),
            Self::Ice => vec![("for an ice puzzle", vec![Rules.to("slide")])],
            Self::ThirdShade { floor, third } => vec![
                ("if they are walls", vec![Floor.to(hex(floor)), Wall.to("other")]),
                ("if they are floor", vec![Floor.to(hex(floor)), Floor.to(hex(third))]),
            ],
            Self::Polarity => vec![dark, light],
            Self::Unclear(size) => {
                [("if that is its size", cells(size))].into_iter().chain(pixels).collect()
            }
            _ => [dark].into_iter().chain(pixels).collect(),
        }
    }
}

fn cells([width, height]: [usize; 2]) -> Vec<Remedy> {
    vec![Cells.to(format!("{width}x{height}"))]
}
