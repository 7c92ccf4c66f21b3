//! From a picture file to its pixels.

#[cfg(any(
    feature = "bmp",
    feature = "gif",
    feature = "jpeg",
    feature = "pnm",
    feature = "tiff",
    feature = "webp"
))]
mod common;
#[cfg(feature = "jpeg")]
mod jpeg;
#[cfg(feature = "png")]
mod png;
#[cfg(feature = "svg")]
mod svg;

use super::pixels::Pixels;
use crate::{ReadError, read::picture_format::Format};

/// The pixels, and the size that a picture of our own making states.
#[cfg_attr(not(feature = "png"), allow(unused_variables))]
pub(super) fn decode(bytes: &[u8], format: Format) -> Result<(Pixels, Option<String>), ReadError> {
    match format {
        #[cfg(feature = "png")]
        Format::Png => png::decode(bytes),
        #[cfg(feature = "jpeg")]
        Format::Jpeg => Ok((common::jpeg(bytes)?, None)),
        #[cfg(feature = "gif")]
        Format::Gif => Ok((common::gif(bytes)?, None)),
        #[cfg(feature = "bmp")]
        Format::Bmp => Ok((common::bmp(bytes)?, None)),
        #[cfg(feature = "webp")]
        Format::Webp => Ok((common::webp(bytes)?, None)),
        #[cfg(feature = "tiff")]
        Format::Tiff => Ok((common::tiff(bytes)?, None)),
        #[cfg(feature = "pnm")]
        Format::Pnm => Ok((common::pnm(bytes)?, None)),
        #[cfg(feature = "svg")]
        Format::Svg => Ok((svg::render(bytes)?, None)),
        #[allow(unreachable_patterns, reason = "unless a feature is off")]
        _ => {
            let what = format!("a picture of the type {}", format.name());
            Err(ReadError::needs_feature(&what, &format.name().to_ascii_lowercase()))
        }
    }
}

/// The first frame of a film about a maze is seldom the maze.
#[allow(dead_code, reason = "unless a feature reads pictures")]
fn animated() -> ReadError {
    ReadError::new(crate::ReadErrorKind::Ambiguous, "this picture is an animation")
        .advise("save the frame that shows the maze as a picture of its own")
}
