//! The formats that the crate `image` decodes whole.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageResult, Limits, codecs};

use crate::{
    ReadError, ReadErrorKind,
    read::picture::pixels::{Pixels, check_area},
};

const MOST_PIXELS: usize = 1 << 26;

#[cfg(feature = "jpeg")]
pub(super) fn jpeg(bytes: &[u8]) -> Result<Pixels, ReadError> {
    let bytes = super::jpeg::without_trailer(bytes)?;
    let decoder = admit("JPEG", codecs::jpeg::JpegDecoder::new(Cursor::new(bytes)))?;
    super::jpeg::check_length(bytes, decoder.dimensions())?;
    decode("JPEG", decoder)
}

#[cfg(feature = "gif")]
pub(super) fn gif(bytes: &[u8]) -> Result<Pixels, ReadError> {
    let open = || admit("GIF", codecs::gif::GifDecoder::new(Cursor::new(bytes)));
    if let Some(Ok(_)) = image::AnimationDecoder::into_frames(open()?).nth(1) {
        return Err(super::animated());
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
    if decoder.has_animation() { Err(super::animated()) } else { decode("WebP", decoder) }
}

#[cfg(feature = "pnm")]
pub(super) fn pnm(bytes: &[u8]) -> Result<Pixels, ReadError> {
    decode("PNM", admit("PNM", codecs::pnm::PnmDecoder::new(Cursor::new(bytes)))?)
}

#[cfg(feature = "tiff")]
pub(super) fn tiff(bytes: &[u8]) -> Result<Pixels, ReadError> {
    // The lowest bit of this tag says that the second picture is only a thumbnail of the first.
    let second_kind = tiff::decoder::Decoder::new(Cursor::new(bytes)).and_then(|mut pages| {
        pages.next_image()?;
        pages.find_tag_unsigned::<u32>(tiff::tags::Tag::NewSubfileType)
    });
    if second_kind.is_ok_and(|kind| kind.unwrap_or(0) & 1 == 0) {
        return Err(ReadError::new(ReadErrorKind::Ambiguous, "this TIFF has several pages")
            .advise("save the page that shows the maze as a picture of its own"));
    }
    decode("TIFF", admit("TIFF", codecs::tiff::TiffDecoder::new(Cursor::new(bytes)))?)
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
        ImageError::Unsupported(what) => {
            let message = format!("this kind of {name} is not read: {what}");
            ReadError::new(ReadErrorKind::Unsupported, message).advise("export it as a PNG")
        }
        other => ReadError::damaged(name, other.to_string().trim()),
    }
}
