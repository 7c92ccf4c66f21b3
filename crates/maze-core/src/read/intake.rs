//! The input's bytes, through one reused buffer.

use std::io::{self, Read};

/// Most mazes are tiny, and should not pay for clearing a large buffer.
const FIRST_BUFFER: usize = 4 << 10;
/// Large enough to make system calls rare, and small enough to stay in the cache.
const FULL_BUFFER: usize = 128 << 10;
/// The system copies up to three times faster when each byte keeps its place in a cache line.
const CACHE_LINE: usize = 64;

pub(super) struct Intake<'i> {
    input: &'i mut dyn Read,
    buffer: Vec<u8>,
    /// The bytes that are read and not yet consumed are `buffer[begin..end]`.
    begin: usize,
    end: usize,
    consumed: usize,
    has_ended: bool,
}

impl<'i> Intake<'i> {
    pub(super) fn new(input: &'i mut dyn Read) -> Self {
        Self {
            input,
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

    pub(super) fn consumed(&self) -> usize {
        self.consumed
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
}
