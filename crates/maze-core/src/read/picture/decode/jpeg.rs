//! Finds where a JPEG ends. Its decoder would make up whatever is missing, however large.

use crate::ReadError;

const END_OF_IMAGE: u8 = 0xd9;

/// The picture without what follows it, such as the film that a phone appends.
pub(super) fn without_trailer(bytes: &[u8]) -> Result<&[u8], ReadError> {
    let mut at = 0;
    loop {
        at += match bytes.get(at..).unwrap_or_default() {
            [] => return Err(cut_short()),
            [0xff, END_OF_IMAGE, ..] => return Ok(&bytes[..at + 2]),
            // The other markers have no length. A segment may hold a thumbnail, with its own end.
            &[0xff, 0xc0..=0xcf | 0xda..=0xfe, high, low, ..] => {
                2 + usize::from(u16::from_be_bytes([high, low]))
            }
            _ => 1,
        };
    }
}

/// Each square of 8x8 pixels takes at least one bit.
pub(super) fn check_length(bytes: &[u8], (width, height): (u32, u32)) -> Result<(), ReadError> {
    let squares = u64::from(width / 8) * u64::from(height / 8);
    if squares / 8 > bytes.len() as u64 { Err(cut_short()) } else { Ok(()) }
}

fn cut_short() -> ReadError {
    ReadError::damaged("JPEG", "it ends too soon")
}
