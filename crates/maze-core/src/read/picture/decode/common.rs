//! The formats that the crate `image` decodes whole.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageResult, Limits, codecs};

use crate::{
    ReadError,
    read::picture::pixels::{Pixels, check_area},
};

const MOST_PIXELS: usize = 1 << 26;

#[cfg(feature = "jpeg")]
pub(super) fn jpeg(bytes: &[u8]) -> Result<Pixels, ReadError> {
    // The decoder would fill up a picture that is cut short.
    let last = |marker: u8| bytes.windows(2).rposition(|it| it == [0xff, marker]);
    let [scan, end] = [0xda, 0xd9].map(last);
    let decoder = admit("JPEG", codecs::jpeg::JpegDecoder::new(Cursor::new(bytes)))?;
    if end <= scan {
        return Err(ReadError::damaged("JPEG", "it ends too soon"));
    }
    decode("JPEG", decoder)
}

#[cfg(feature = "gif")]
pub(super) fn gif(bytes: &[u8]) -> Result<Pixels, ReadError> {
    let open = || admit("GIF", codecs::gif::GifDecoder::new(Cursor::new(bytes)));
    if let Some(Ok(_)) = image::AnimationDecoder::into_frames(open()?).nth(1) {
        return Err(animated());
    }
    decode("GIF", open()?)
}

#[cfg(feature = "bmp")]
pub(super) fn bmp(bytes: &[u8]) -> Result<Pixels, ReadError> {
    decode("BMP", admit("BMP", codecs::bmp::BmpDecoder::new(Cursor::new(bytes)))?)
}

#[cfg(feature = "webp")]
pub(super) fn webp(bytes: &[u8]) -> Result<Pixels, ReadError> {
    let decoder = admit("WebP", codecs::webp::WebPDecoder::new(Cursor::new(bytes)))?;
    if decoder.has_animation() { Err(animated()) } else { decode("WebP", decoder) }
}

/// The first frame of a film about a maze is seldom the maze.
#[cfg(any(feature = "gif", feature = "webp"))]
fn animated() -> ReadError {
    ReadError::new(crate::ReadErrorKind::Ambiguous, "this picture is an animation")
        .advise("save the frame that shows the maze as a picture of its own")
}

/// Holds a decoder that has read only its header to the limits.
fn admit<D: ImageDecoder>(name: &str, decoder: ImageResult<D>) -> Result<D, ReadError> {
    let mut decoder = decoder.map_err(|it| damaged(name, it))?;
    let (width, height) = decoder.dimensions();
    check_area([width as usize, height as usize], MOST_PIXELS, &format!("a {name} picture"))?;
    let mut limits = Limits::no_limits();
    limits.max_alloc = Some(12 * MOST_PIXELS as u64);
    decoder.set_limits(limits).map_err(|it| damaged(name, it))?;
    Ok(decoder)
}

fn decode(name: &str, mut decoder: impl ImageDecoder) -> Result<Pixels, ReadError> {
    let orientation = decoder.orientation().map_err(|it| damaged(name, it))?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(|it| damaged(name, it))?;
    image.apply_orientation(orientation);
    let image = image.into_rgba8();
    Pixels::from_rgba([image.width() as usize, image.height() as usize], &image)
}

fn damaged(name: &str, error: ImageError) -> ReadError {
    match error {
        ImageError::IoError(_) => ReadError::damaged(name, "it ends too soon"),
        other => ReadError::damaged(name, other.to_string().trim()),
    }
}
