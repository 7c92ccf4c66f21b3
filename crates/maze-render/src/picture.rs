//! A scene as a picture. It is painted once, with five kinds of stroke, on a [`Surface`](surface::Surface)
//! that is SVG, pixels or a page of a PDF.

mod fixtures;
#[cfg(any(feature = "gif", feature = "png"))]
mod font;
#[cfg(feature = "gif")]
mod gif;
mod ground;
mod layout;
mod painter;
mod panels;
#[cfg(feature = "png")]
mod png;
#[cfg(any(feature = "gif", feature = "png"))]
mod raster;
mod route;
mod ruler;
pub(crate) mod surface;
mod svg;
#[cfg(feature = "print")]
pub(crate) mod typeface;
mod ways;

#[cfg(feature = "gif")]
pub use gif::Gif;
pub use panels::Panels;
