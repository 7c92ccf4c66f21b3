//! What follows when the stream stops: a maze, or the text given back.

use std::ops::Range;

use encoding_rs::UTF_8;

use super::bits::Stream;
use crate::{
    Advice, Grid, Position, ReadError, Rules,
    bitmap::Bitmap,
    read::{
        alphabet::Alphabet,
        foreign,
        intake::Intake,
        lines,
        markers::{Markers, may_be_ground},
        meaning::Meaning,
        raw::RawMaze,
        text, whole,
    },
};

/// The tolerant reader judges remarks beside so many bytes of the first rows, and of the last.
const CONTEXT: usize = 32 << 10;

pub(in crate::read) enum Streamed {
    Clean(Box<RawMaze>),
    /// The whole input.
    Untidy(Vec<u8>),
}

impl Stream<'_> {
    /// `stop` is the offset of the first byte that does not belong, or the end of the input.
    pub(super) fn finish(self, stop: usize, intake: Intake<'_>) -> Result<Streamed, ReadError> {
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
        let mut text = self.text_of(0..self.consumed);
        text.reserve_exact(self.head.preamble.len() + rest.len());
        text.splice(0..0, self.head.preamble);
        text.extend(rest);
        Ok(Streamed::Untidy(text))
    }

    /// The notes on the preamble and on `tail`, which follows the rows, if they are mere remarks.
    fn remarks(&self, stop: usize, tail: &[u8]) -> Option<Vec<Advice>> {
        let (head, height, stride) = (&self.head, self.rows_before(stop), self.head.stride());
        let (above, below) =
            (UTF_8.decode(&head.preamble).0, UTF_8.decode_without_bom_handling(tail).0);
        // Where a space is floor, a line of spaces may be a row.
        let is_blank = |text: &str| match self.scanner.floor {
            Some(b' ') | None => text.bytes().all(|it| lines::is_end(&it)),
            _ => text.trim_ascii().is_empty(),
        };
        if is_blank(&below) && (is_blank(&above) || head.map_height.is_some()) {
            return Some(Vec::new());
        }
        // The rows must outscore the remarks, whatever those are made of.
        let outweighs = height >= 8 && stop >= 16 * (head.preamble.len() + tail.len());
        if !outweighs
            || !tail.is_empty() && stop != height * stride
            || foreign::may_be_document(&format!("{above}{below}"))
            || foreign::refuse_markup(&head.preamble).is_err()
        {
            return None;
        }
        let kept = (CONTEXT / stride).clamp(4, height);
        let resumed = (height - kept).max(kept);
        let rows = [
            self.text_of(0..stop.min(kept * stride)),
            self.text_of(stop.min(resumed * stride)..stop),
        ]
        .concat();
        let rows = str::from_utf8(&rows).ok()?;
        let bytes = above.len()..above.len() + rows.trim_end_matches(['\r', '\n']).len();
        text::remarks(&format!("{above}{rows}{below}"), bytes, resumed - kept, self.options)
    }

    /// The text of some offsets as it was. The first of them begins a row.
    fn text_of(&self, offsets: Range<usize>) -> Vec<u8> {
        let symbols = [self.scanner.wall, self.scanner.floor].map(Option::unwrap_or_default);
        let mut text =
            Vec::from_iter(offsets.clone().map(|it| symbols[usize::from(self.is_open(it))]));
        let rows = offsets.clone().step_by(self.head.stride());
        let line_ends =
            rows.flat_map(|row| (row + self.head.width..).zip(self.head.line_end.iter().copied()));
        for (offset, byte) in line_ends.chain(self.markers()).filter(|it| offsets.contains(&it.0)) {
            text[offset - offsets.start] = byte;
        }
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
        let alphabet = self.candidates.iter().find(fits).filter(|_| is_whole)?;
        // A few small letters may spell a word.
        let has_letters =
            [self.scanner.wall, self.scanner.floor].iter().flatten().any(u8::is_ascii_lowercase);
        (self.are_markers_plain(alphabet, height) && !(has_letters && stop < CONTEXT))
            .then_some(alphabet)
    }

    /// Whether there is one start at most, and no marker so common that it may be a wall or floor.
    fn are_markers_plain(&self, alphabet: &Alphabet, height: usize) -> bool {
        let mut counts = [0; 128];
        self.markers().for_each(|(_, byte)| counts[usize::from(byte)] += 1);
        let markers = || ('\0'..).zip(counts).filter(|it| it.1 > 0);
        let starts = markers().filter(|it| alphabet.meaning(it.0) == Some(Meaning::Start));
        let cells = self.head.width * height;
        starts.map(|it| it.1).sum::<usize>() <= 1
            && !markers().any(|(it, count)| may_be_ground(it, count, cells, alphabet, self.options))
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
        for (offset, symbol) in self.markers().map(|(offset, byte)| (offset, char::from(byte))) {
            let cell = Position::new(offset % stride, offset / stride);
            alphabet.meaning(symbol).into_iter().for_each(|it| markers.add(it, cell, symbol));
        }
        let last = self.margin() + stop / 64;
        self.words.truncate(last + 1);
        self.words[last] &= (1 << (stop % 64)) - 1;
        let grid = Grid::from_blocks(Bitmap::from_words(width, height, stride, self.words))?;
        let floor = self.scanner.floor.map(char::from).filter(|_| alphabet.family.has_one_floor);
        markers.into_raw(grid, alphabet, floor, self.options, &|error, _| error)
    }
}
