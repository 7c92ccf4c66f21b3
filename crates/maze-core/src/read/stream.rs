//! Reads a clean file as it flows by, keeping one bit a cell.
//!
//! A [`Bitmap`] has a gap wherever the text has a line end, so byte `i` of the text is bit `i`, and
//! no one needs to look for rows:
//!
//! ```text
//!  text    . . 0 S ␊ 0 . . . ␊ . F . 0 ␊
//!  bits    1 1 0 1 0 0 1 1 1 0 1 1 1 0 0     64 at a time, by `scan`
//!  markers       S               F           one at a time, by `bits`
//! ```
//!
//! Only one wall symbol, one floor symbol and one kind of line end are accepted, so the bits and
//! the markers give the text back. At the first untidy byte that is done, and the tolerant reader
//! takes over.

mod bits;
mod finish;
mod head;
mod scan;

pub(super) use self::finish::Streamed;
use self::{bits::Stream, head::Head};
use super::{intake::Intake, whole};
use crate::{ReadError, ReadOptions};

pub(super) fn read(mut intake: Intake<'_>, options: &ReadOptions) -> Result<Streamed, ReadError> {
    let Some(head) = Head::read(&mut intake, options)? else {
        return Ok(Streamed::Untidy(whole::rest(intake, options.length)?));
    };
    let mut stream = Stream::new(head, options);
    let stop = loop {
        let has_ended = intake.pending().len() < 64 && intake.fill()?.is_empty();
        let (chunks, tail) = intake.pending().as_chunks();
        let stop = if has_ended {
            // Zero is no symbol, so this stops where the input does, if not before.
            let mut last = [0; 64];
            last[..tail.len()].copy_from_slice(tail);
            stream.take(&[last])
        } else {
            stream.take(chunks)
        };
        stream.check_size(stop.unwrap_or(stream.consumed))?;
        match stop {
            Some(stop) => break stop,
            None => intake.consume(chunks.len() * 64),
        }
    };
    stream.finish(stop, intake)
}
