//! Gathers input that cannot be streamed, unless it is binary or endless.

use super::{foreign, intake::Intake, lines, picture_format::Format, rooms::maz};
use crate::{Grid, ReadError, ReadErrorKind};

/// Thin walls take two lines a row, and there may be remarks.
pub(super) const MOST_LINES: usize = 3 * Grid::MAX_SIDE;
const LONGEST_LINE: usize = 64 * Grid::MAX_SIDE;
/// Input of unknown length that must be held whole is taken for endless after this many bytes.
const MOST_HELD: usize = 256 << 20;

/// All that is not yet consumed of an input that has `length` bytes, if that is known.
pub(super) fn rest(mut intake: Intake<'_>, length: Option<u64>) -> Result<Vec<u8>, ReadError> {
    while intake.pending().len() < maz::HEAD && !intake.fill()?.is_empty() {}
    let head = if intake.consumed() == 0 { intake.pending() } else { &[] };
    let may_be_binary = Format::of(head).is_some() || maz::begins(head);
    // The characters of UTF-16 have zeros in them.
    let is_utf16 =
        encoding_rs::Encoding::for_bom(head).is_some_and(|it| !it.0.is_ascii_compatible());
    let if_binary = foreign::binary(head);
    let most = length.map_or(0, |it| it.try_into().unwrap_or(usize::MAX)).max(MOST_HELD);
    let (mut rest, mut lines) = (Vec::new(), LineCount::default());
    while let piece @ [_, ..] = intake.pending() {
        if !may_be_binary && !is_utf16 && memchr::memchr(0, piece).is_some() {
            return Err(if_binary);
        } else if !may_be_binary {
            lines.add(piece)?;
        }
        let needed = rest.len() + piece.len();
        if needed > most {
            let message = format!("the input has not ended after {} MiB", most >> 20);
            return Err(ReadError::new(ReadErrorKind::TooLarge, message)
                .advise("if it is a maze, save it as a file and name that"));
        } else if needed > rest.capacity() {
            // Doubling, but never past what can be admitted.
            rest.reserve_exact((2 * rest.len()).clamp(needed, most) - rest.len());
        }
        rest.extend_from_slice(piece);
        intake.consume(piece.len());
        intake.fill()?;
    }
    Ok(rest)
}

#[derive(Default)]
struct LineCount {
    line_feeds: usize,
    returns: usize,
    since_line_end: usize,
}

impl LineCount {
    fn add(&mut self, piece: &[u8]) -> Result<(), ReadError> {
        self.line_feeds += memchr::memchr_iter(b'\n', piece).count();
        self.returns += memchr::memchr_iter(b'\r', piece).count();
        self.since_line_end = match piece.iter().rposition(lines::is_end) {
            Some(index) => piece.len() - index,
            None => self.since_line_end + piece.len(),
        };
        if self.line_feeds.max(self.returns) > MOST_LINES {
            Err(ReadError::too_large("the input has too many lines"))
        } else if self.since_line_end > LONGEST_LINE {
            Err(ReadError::too_large("a line is too long"))
        } else {
            Ok(())
        }
    }
}
