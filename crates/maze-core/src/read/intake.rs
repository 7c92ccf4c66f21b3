//! The input's bytes, through one reused buffer. Binary and endless input is refused here.

use std::io::{self, Read};

use super::{ReadError, ReadErrorKind, lines};
use crate::Grid;

pub(super) const PNG_SIGNATURE: &[u8] = b"\x89PNG";
/// Thin walls take two lines a row, and there may be remarks.
pub(super) const MOST_LINES: usize = 3 * Grid::MAX_SIDE;
const LONGEST_LINE: usize = 64 * Grid::MAX_SIDE;
/// Input of unknown length that must be held whole is taken for endless after this many bytes.
const MOST_HELD: usize = 256 << 20;

/// Most mazes are tiny, and should not pay for clearing a large buffer.
const FIRST_BUFFER: usize = 4 << 10;
/// Large enough to make system calls rare, and small enough to stay in the cache.
const FULL_BUFFER: usize = 128 << 10;
/// The system copies up to three times faster when each byte keeps its place in a cache line.
const CACHE_LINE: usize = 64;

/// What people give by mistake: how it begins, what it is, and what to do.
const OTHER_FORMATS: &[(&[u8], &str, &str)] = &[
    (b"\xff\xd8\xff", "a JPEG picture", AS_PNG),
    (b"GIF87a", "a GIF picture", AS_PNG),
    (b"GIF89a", "a GIF picture", AS_PNG),
    (b"RIFF", "a WebP picture or other media", AS_PNG),
    (b"II*\0", "a TIFF picture", AS_PNG),
    (b"MM\0*", "a TIFF picture", AS_PNG),
    (b"%PDF-", "a PDF document", AS_PNG),
    (b"<svg", "an SVG picture", AS_PNG),
    (b"<?xml", "an SVG picture or other XML", AS_PNG),
    (b"<!DOCTYPE", "a web page", AS_TEXT),
    (b"<!doctype", "a web page", AS_TEXT),
    (b"{\\rtf", "a rich text document", AS_TEXT),
    (b"\xd0\xcf\x11\xe0", "an Office document", AS_TEXT),
    (
        b"PK\x03\x04",
        "a zip archive or an Office document",
        "unpack it, or save the maze as plain text or CSV",
    ),
    (b"\x1f\x8b", "a gzip archive", "unpack it first"),
    (b"\xff\xfe\0\0", "UTF-32 text", AS_UTF8),
];
const AS_PNG: &str = "export the maze as a PNG";
const AS_TEXT: &str = "save the maze as plain text or CSV";
const AS_UTF8: &str = "save it as UTF-8";

pub(super) struct Intake<'i> {
    input: &'i mut dyn Read,
    length: Option<u64>,
    buffer: Vec<u8>,
    /// The bytes that are read and not yet consumed are `buffer[begin..end]`.
    begin: usize,
    end: usize,
    consumed: usize,
    has_ended: bool,
}

impl<'i> Intake<'i> {
    pub(super) fn new(input: &'i mut dyn Read, length: Option<u64>) -> Self {
        Self {
            input,
            length,
            buffer: vec![0; FIRST_BUFFER],
            begin: 0,
            end: 0,
            consumed: 0,
            has_ended: false,
        }
    }

    pub(super) fn pending(&self) -> &[u8] {
        &self.buffer[self.begin..self.end]
    }

    pub(super) fn consume(&mut self, bytes: usize) {
        self.begin += bytes;
        self.consumed += bytes;
    }

    /// Reads once, and returns the new bytes: none at the end of the input.
    pub(super) fn fill(&mut self) -> io::Result<&[u8]> {
        self.make_room();
        let old_end = self.end;
        while !self.has_ended && self.end == old_end {
            match self.input.read(&mut self.buffer[self.end..]) {
                Ok(0) => self.has_ended = true,
                Ok(count) => self.end += count,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(&self.buffer[old_end..self.end])
    }

    fn make_room(&mut self) {
        let pending = self.end - self.begin;
        if self.end == self.buffer.len() {
            let wanted = (2 * pending).max(FULL_BUFFER) + CACHE_LINE;
            self.buffer.resize(self.buffer.len().max(wanted), 0);
        }
        let aligned = self.consumed.wrapping_sub(self.buffer.as_ptr().addr()) % CACHE_LINE;
        if self.begin > aligned {
            self.buffer.copy_within(self.begin..self.end, aligned);
            (self.begin, self.end) = (aligned, aligned + pending);
        }
    }

    /// All that is not yet consumed.
    pub(super) fn into_rest(mut self) -> Result<Vec<u8>, ReadError> {
        while self.pending().len() < 16 && !self.fill()?.is_empty() {}
        let head = if self.consumed == 0 { self.pending() } else { &[] };
        let mut guard = Guard::new(head, self.length)?;
        let mut rest = Vec::new();
        while !self.pending().is_empty() {
            guard.admit(self.pending())?;
            if rest.capacity() - rest.len() < self.pending().len() {
                // Doubling, but never past what can be admitted.
                let wanted = (2 * rest.len()).min(guard.most_bytes).max(guard.bytes);
                rest.reserve_exact(wanted - rest.len());
            }
            rest.extend_from_slice(self.pending());
            self.begin = self.end;
            self.fill()?;
        }
        Ok(rest)
    }
}

/// Looks at input before it is kept.
struct Guard {
    is_picture: bool,
    is_utf16: bool,
    if_binary: ReadError,
    most_bytes: usize,
    bytes: usize,
    line_feeds: usize,
    returns: usize,
    since_line_end: usize,
}

impl Guard {
    fn new(head: &[u8], length: Option<u64>) -> Result<Self, ReadError> {
        if let Some((_, what, help)) = OTHER_FORMATS.iter().find(|it| head.starts_with(it.0)) {
            return Err(not_a_maze(what, help));
        }
        let length = length.map_or(0, |length| length.try_into().unwrap_or(usize::MAX));
        Ok(Self {
            is_picture: head.starts_with(PNG_SIGNATURE),
            is_utf16: matches!(head, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]),
            if_binary: binary(head),
            most_bytes: length.max(MOST_HELD),
            bytes: 0,
            line_feeds: 0,
            returns: 0,
            since_line_end: 0,
        })
    }

    fn admit(&mut self, piece: &[u8]) -> Result<(), ReadError> {
        if !self.is_picture {
            self.admit_text(piece)?;
        }
        self.bytes += piece.len();
        if self.bytes > self.most_bytes {
            let message = format!("the input has not ended after {} MiB", self.most_bytes >> 20);
            return Err(ReadError::new(ReadErrorKind::TooLarge, message)
                .advise("if it is a maze, save it as a file and name that"));
        }
        Ok(())
    }

    fn admit_text(&mut self, piece: &[u8]) -> Result<(), ReadError> {
        if !self.is_utf16 && piece.contains(&0) {
            return Err(self.if_binary.clone());
        }
        self.line_feeds += count(piece, b'\n');
        self.returns += count(piece, b'\r');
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

/// Sums in bytes, which the compiler turns into vector code.
fn count(bytes: &[u8], wanted: u8) -> usize {
    let in_piece =
        |piece: &[u8]| piece.iter().fold(0u8, |sum, &it| sum.wrapping_add(u8::from(it == wanted)));
    bytes.chunks(128).map(|piece| usize::from(in_piece(piece))).sum()
}

fn binary(head: &[u8]) -> ReadError {
    match head {
        [b'B', b'M', ..] => not_a_maze("a BMP picture", AS_PNG),
        [1..=127, 0, 1..=127, 0, 1..=127, 0, ..] | [0, 1..=127, 0, 1..=127, 0, 1..=127, ..] => {
            not_a_maze("UTF-16 text without a byte order mark, or binary data", AS_UTF8)
        }
        _ => not_a_maze("binary data", "a maze is plain text or a PNG"),
    }
}

fn not_a_maze(what: &str, help: &str) -> ReadError {
    ReadError::new(ReadErrorKind::Unrecognised, format!("this is {what}")).advise(help)
}
