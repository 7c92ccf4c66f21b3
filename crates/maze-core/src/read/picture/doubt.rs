//! Why a reading was not taken.

use crate::{
    ReadError, ReadErrorKind,
    Setting::{Cells, Floor, Wall},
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
}

impl From<Doubt> for ReadError {
    fn from(doubt: Doubt) -> Self {
        let message = match doubt {
            Doubt::Blank => {
                return Self::new(ReadErrorKind::Unrecognised, "the picture is of one colour")
                    .advise("walls must stand out from the floor");
            }
            Doubt::TwoMazes => {
                return Self::new(ReadErrorKind::Ambiguous, "the picture shows more than one maze")
                    .advise("crop it to one");
            }
            Doubt::Polarity => {
                let help = advice!("say which with ", Wall.to("dark"), " or ", Wall.to("light"));
                let message =
                    "either the dark or the light parts of the picture could be the walls";
                return Self::new(ReadErrorKind::Ambiguous, message).advise(help);
            }
            Doubt::Window => "the picture seems to have a title bar".to_owned(),
            Doubt::NoGrid => "no grid explains the picture".to_owned(),
            Doubt::OtherSize => "no grid of the given size explains the picture".to_owned(),
            Doubt::NoMaze => "the grid in the picture makes no sense as a maze".to_owned(),
            Doubt::Unclear([width, height]) => format!(
                "the picture looks like {width}x{height} cells, but not all its walls are clear"
            ),
            Doubt::Shades => "a shade in the picture could be wall or floor".to_owned(),
            Doubt::Colours => "a colour in the picture could be wall or floor".to_owned(),
        };
        Self::new(ReadErrorKind::Ambiguous, message).advise(advice!(
            "crop it to the maze, name its colours with ",
            Wall,
            " and ",
            Floor,
            " (dark, light or #rrggbb), or its grid with ",
            Cells.to("WxH")
        ))
    }
}
