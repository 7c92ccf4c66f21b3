//! Grid mazes and their routes as text and pictures.
//!
//! [`Steps`] words a route. A [`Scene`] says what is to be seen on a maze, and becomes text or SVG.
//! An [`Outline`] tells which cells lie outside the shape of a maze.
//!
//! | feature | adds |
//! | --- | --- |
//! | `png` | `Scene::write_png` |
//! | `gif` | `Gif`, an animation of scenes |
//! | `print` | `Puzzle`, a picture under a name, and `Booklet`, pages of them as a PDF |

mod fixture;
mod ground;
mod highlight;
mod ink;
mod legend;
mod marks;
mod outline;
mod picture;
#[cfg(feature = "print")]
mod print;
mod scene;
mod squares;
mod steps;
mod text;
mod track;

pub use highlight::Highlight;
pub use outline::Outline;
#[cfg(feature = "gif")]
pub use picture::Gif;
#[cfg(feature = "print")]
pub use print::{Booklet, InvalidPaper, Paper, Puzzle, unprintable};
pub use scene::Scene;
pub use steps::Steps;

/// Shared between the crates of this workspace. Not public API: it may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::picture::Panels;
    pub use crate::squares::{Squares, Zoom};
    pub use crate::text::Text;
}
