//! What follows when the stream stops: a maze, an error, or the text given back.

use std::ops::Range;

use encoding_rs::UTF_8;

use super::bits::Stream;
use crate::{
    Advice, Grid, Position, ReadError, ReadErrorKind, Rules,
    bitmap::Bitmap,
    read::{
        alphabet::Alphabet, foreign, intake::Intake, lines, markers::Markers, meaning::Meaning,
        raw::RawMaze, text, whole,
    },
};

/// Up to this many bytes, giving all the text back is cheap enough.
const SMALL: usize = 1 << 20;
/// How many rows on either side of a fault tell the tolerant reader what the maze is like.
const CONTEXT_ROWS: usize = 3;

pub(in crate::read) enum Streamed {
    Clean(Box<RawMaze>),
    /// The whole input.
    Untidy(Vec<u8>),
}

impl Stream<'_> {
    /// `stop` is the offset of the first byte that does not belong, or the end of the input.
    pub(super) fn finish(self, stop: usize, mut intake: Intake<'_>) -> Result<Streamed, ReadError> {
        if self.consumed > SMALL
            && let Some(error) = self.fault_near(stop, &mut intake)?
        {
            return Err(error);
        }
        let rest = whole::rest(intake, self.options.length)?;
        if let Some(alphabet) = self.alphabet_if_whole(stop).cloned()
            && let Some(notes) = self.remarks(stop, &rest[stop - self.consumed..])
        {
            let mut raw = self.into_raw(stop, &alphabet)?;
            raw.notes.splice(0..0, notes);
            return Ok(Streamed::Clean(Box::new(raw)));
        }
        if self.consumed == 0 && self.head.preamble.is_empty() {
            return Ok(Streamed::Untidy(rest));
        }
        Ok(Streamed::Untidy(self.restore(0..self.consumed, &rest)))
    }

    /// The notes on the preamble and on `tail`, which follows the rows, if they are mere remarks.
    fn remarks(&self, stop: usize, tail: &[u8]) -> Option<Vec<Advice>> {
        let (preamble, height) = (&self.head.preamble, self.rows_before(stop));
        let tail = if tail.iter().all(u8::is_ascii_whitespace) { &[] } else { tail };
        let above = UTF_8.decode(preamble).0;
        if tail.is_empty() && (above.trim().is_empty() || self.head.map_height.is_some()) {
            return Some(Vec::new());
        }
        // The rows must win each vote of the tolerant reader, whatever the remarks are made of.
        let outweighs = height >= 8 && stop >= 16 * (preamble.len() + tail.len());
        if !outweighs || !tail.is_empty() && stop != height * self.head.stride() {
            return None;
        }
        let below = UTF_8.decode_without_bom_handling(tail).0;
        if foreign::may_be_document(&format!("{above}{below}"))
            || foreign::refuse_markup(preamble).is_err()
        {
            return None;
        }
        let notes =
            |text, earlier| text::remarks(text, earlier, [self.head.width, height], self.options);
        Some([notes(&above, 0)?, notes(&below, self.preamble_lines() + height)?].concat())
    }

    /// Looks for a typo in a large file by handing over only the rows around it.
    fn fault_near(
        &self,
        stop: usize,
        intake: &mut Intake<'_>,
    ) -> Result<Option<ReadError>, ReadError> {
        let stride = self.head.stride();
        let row = stop / stride;
        let first = row.saturating_sub(CONTEXT_ROWS).min(self.consumed / stride);
        let wanted = (row + 1 + CONTEXT_ROWS) * stride - self.consumed;
        while intake.pending().len() <= wanted && !intake.fill()?.is_empty() {}
        let mut after = intake.pending();
        if after[stop - self.consumed..].iter().all(u8::is_ascii_whitespace) {
            return Ok(None);
        }
        if after.len() > wanted {
            after = &after[..after[..wanted].iter().rposition(lines::is_end).unwrap_or(wanted)];
        }
        let sample = self.restore(first * stride..self.consumed, after);
        let sample = UTF_8.decode(&sample).0;
        let line = self.preamble_lines() + row - first;
        // A short line may be a size or a remark, which only the whole file can tell.
        let is_row =
            lines::split(&sample).nth(line).is_some_and(|(_, it)| 2 * it.len() > self.head.width);
        let error = text::read(&sample, 0..sample.len(), self.options).err();
        Ok(error
            .filter(|it| {
                is_row && it.kind() == ReadErrorKind::Malformed && it.line() == Some(line + 1)
            })
            .map(|it| it.lines_later(first)))
    }

    fn preamble_lines(&self) -> usize {
        lines::split(&UTF_8.decode(&self.head.preamble).0).count() - 1
    }

    /// The preamble, the text of some offsets as it was, and then `rest`.
    fn restore(&self, offsets: Range<usize>, rest: &[u8]) -> Vec<u8> {
        let (head, begin) = (&self.head, self.head.preamble.len());
        let mut text = Vec::with_capacity(begin + offsets.len() + rest.len());
        text.extend_from_slice(&head.preamble);
        let symbols = [self.scanner.wall, self.scanner.floor].map(Option::unwrap_or_default);
        text.extend(offsets.clone().map(|offset| symbols[usize::from(self.is_open(offset))]));
        let rows = (offsets.start..offsets.end).step_by(head.stride());
        let line_ends =
            rows.flat_map(|row| (row + head.width..).zip(head.line_end.iter().copied()));
        for (offset, byte) in line_ends.chain(self.markers()).filter(|(it, _)| offsets.contains(it))
        {
            text[begin + offset - offsets.start] = byte;
        }
        text.extend_from_slice(rest);
        text
    }

    fn is_open(&self, offset: usize) -> bool {
        self.words[self.margin() + offset / 64] >> (offset % 64) & 1 == 1
    }

    /// The alphabet, if the rows before `stop` are a maze that can be read in only one way.
    fn alphabet_if_whole(&self, stop: usize) -> Option<&Alphabet> {
        let (height, stride) = (self.rows_before(stop), self.head.stride());
        let is_whole = height > 0
            && stop <= height * stride
            && self.head.map_height.is_none_or(|promised| promised == height)
            && (self.scanner.floor != Some(b' ') || self.spaces_are_cells(height));
        let is_solid = self.scanner.floor.is_none() && self.markers().next().is_none();
        let fits = |it: &&Alphabet| {
            (self.scanner.wall.is_some() || !it.needs_wall)
                && !(is_solid && it.rules == Rules::Slide)
        };
        self.candidates.iter().find(fits).filter(|_| is_whole)
    }

    /// Whether the spaces can be neither a margin nor separators: there is a wall on each side,
    /// and two rows have walls in both odd and even columns.
    fn spaces_are_cells(&self, height: usize) -> bool {
        let width = self.head.width;
        let is_wall = |x, y| !self.is_open(y * self.head.stride() + x);
        let has_wall = |y, from, step| (from..width).step_by(step).any(|x| is_wall(x, y));
        [0, height - 1].into_iter().all(|y| has_wall(y, 0, 1))
            && [0, width - 1].into_iter().all(|x| (0..height).any(|y| is_wall(x, y)))
            && (0..height).filter(|&y| has_wall(y, 0, 2) && has_wall(y, 1, 2)).nth(1).is_some()
    }

    fn into_raw(mut self, stop: usize, alphabet: &Alphabet) -> Result<RawMaze, ReadError> {
        let (width, height, stride) = (self.head.width, self.rows_before(stop), self.head.stride());
        let mut markers = Markers::default();
        // The line of a second start has to be drawn before the bits are given away.
        let (mut starts, mut second_start) = (0, String::new());
        for (offset, byte) in self.markers() {
            let symbol = char::from(byte);
            let cell = Position::new(offset % stride, offset / stride);
            let Some(meaning) = alphabet.meaning(symbol) else { continue };
            markers.add(meaning, cell, symbol);
            starts += usize::from(meaning == Meaning::Start);
            if starts == 2 && second_start.is_empty() {
                let row = self.restore(cell.y() * stride..cell.y() * stride + width, &[]);
                second_start = UTF_8.decode(&row).0.into_owned();
            }
        }
        let last = self.margin() + stop / 64;
        self.words.truncate(last + 1);
        self.words[last] &= (1 << (stop % 64)) - 1;
        let grid = Grid::from_blocks(Bitmap::from_words(width, height, stride, self.words))?;
        let locate = |error: ReadError, cell: Position| {
            error.at(&second_start, second_start.len() - width + cell.x()).lines_later(cell.y())
        };
        let floor = self.scanner.floor.map(char::from).filter(|_| alphabet.family.has_one_floor);
        markers.into_raw(grid, alphabet, floor, self.options, locate)
    }
}
