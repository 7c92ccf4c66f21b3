//! The bits and the markers of the rows that have flowed by.

use fearless_simd::Level;

use super::{head::Head, scan::Scanner};
use crate::{
    Grid, ReadError, ReadOptions, Setting,
    bitmap::Bitmap,
    read::{alphabet::Alphabet, family::Quirk, meaning::Meaning},
};

/// Past this, a list of markers would outweigh the text that it saves.
const MOST_RUNS: usize = 1 << 24;
/// The most bytes that the rows of a maze can take.
const MOST_BYTES: usize = Grid::MAX_CELLS + 2 * Grid::MAX_SIDE;

/// Offsets count bytes, and so bits, from the first cell.
pub(super) struct Stream<'o> {
    pub(super) options: &'o ReadOptions,
    pub(super) head: Head,
    pub(super) scanner: Scanner,
    /// The alphabets that agree with every symbol so far.
    pub(super) candidates: Vec<Alphabet>,
    /// The meanings of the symbols that have been met.
    meanings: [Option<Meaning>; 128],
    /// The offset, the length and the symbol of each run of markers.
    runs: Vec<(u32, u16, u8)>,
    /// The margin of a [`Bitmap`], and then the rows.
    pub(super) words: Vec<u64>,
    /// The offset of the first byte that the intake still holds.
    pub(super) consumed: usize,
}

impl<'o> Stream<'o> {
    pub(super) fn new(head: Head, options: &'o ReadOptions) -> Self {
        let mut scanner = Scanner::new(Level::new(), head.width, head.line_end);
        let mut candidates = Alphabet::candidates(options);
        // A named floor can make thin walls the likelier reading of dashes.
        let has_corners = |it: &Alphabet| it.quirk == Some(Quirk::Corners);
        candidates.retain(|it| {
            it.quirk.is_none() || has_corners(it) && !options.legend.has(Setting::Floor)
        });
        if head.map_height.is_some() {
            candidates = vec![Alphabet::of_map(options)];
            scanner.expect_map();
        }
        let words = vec![0; Bitmap::margin_words(head.stride())];
        let (meanings, runs) = ([None; 128], Vec::new());
        Self { options, head, scanner, candidates, meanings, runs, words, consumed: 0 }
    }

    pub(super) fn margin(&self) -> usize {
        Bitmap::margin_words(self.head.stride())
    }

    /// Turns chunks into words, up to the first byte that does not belong, whose offset it returns.
    pub(super) fn take(&mut self, chunks: &[[u8; 64]]) -> Option<usize> {
        self.reserve(chunks.len());
        let first = self.words.len();
        self.words.resize(first + chunks.len(), 0);
        let mut next = 0;
        while let Some((index, mut odd)) =
            self.scanner.scan(&chunks[next..], &mut self.words[first + next..])
        {
            let index = next + index;
            while odd != 0 {
                let bit = odd.trailing_zeros() as usize;
                let offset = self.consumed + 64 * index + bit;
                let Some(meaning) = self.take_odd(offset, chunks[index][bit]) else {
                    return Some(offset);
                };
                self.words[first + index] |= u64::from(meaning != Meaning::Wall) << bit;
                odd &= odd - 1;
            }
            next = index + 1;
        }
        self.consumed += 64 * chunks.len();
        None
    }

    /// Once the input has begun as a maze, its length tells how much room the bits need.
    fn reserve(&mut self, words: usize) {
        if let Some(length) = self.options.length
            && self.consumed > 0
            && self.words.capacity() < self.words.len() + words
        {
            let all = (length.min(MOST_BYTES as u64) / 64) as usize + 2 * self.margin() + 2;
            self.words.reserve_exact(all.saturating_sub(self.words.len()));
        }
    }

    /// A byte that is not the wall, the floor or the line end that the scanner expected.
    fn take_odd(&mut self, offset: usize, byte: u8) -> Option<Meaning> {
        if offset % self.head.stride() >= self.head.width || self.head.map_height.is_some() {
            return None;
        }
        let meaning = self.meanings.get(usize::from(byte))?.or_else(|| self.meet(byte))?;
        if matches!(meaning, Meaning::Start | Meaning::Goal) {
            let (offset, is_full) = (u32::try_from(offset).ok()?, self.runs.len() == MOST_RUNS);
            match self.runs.last_mut() {
                Some((begin, length, symbol))
                    if (*begin + u32::from(*length), *symbol) == (offset, byte)
                        && *length < u16::MAX =>
                {
                    *length += 1
                }
                _ if is_full => return None,
                _ => self.runs.push((offset, 1, byte)),
            }
        }
        Some(meaning)
    }

    /// Gives a new symbol the meaning that it has in the likeliest alphabet that knows it.
    fn meet(&mut self, byte: u8) -> Option<Meaning> {
        let symbol = char::from(byte);
        let meaning = self.candidates.iter().find_map(|alphabet| alphabet.meaning(symbol))?;
        let is_tidy = match meaning {
            Meaning::Wall => self.scanner.wall.get_or_insert(byte) == &byte,
            Meaning::Floor => self.scanner.floor.get_or_insert(byte) == &byte,
            // Small letters may spell a title.
            Meaning::Start | Meaning::Goal => !symbol.is_lowercase(),
            Meaning::Tile(_) => false,
        };
        is_tidy.then(|| {
            self.candidates.retain(|alphabet| alphabet.meaning(symbol) == Some(meaning));
            *self.meanings[usize::from(byte)].insert(meaning)
        })
    }

    /// The offset and the symbol of each marker.
    pub(super) fn markers(&self) -> impl Iterator<Item = (usize, u8)> {
        self.runs.iter().flat_map(|&(begin, length, byte)| {
            (begin as usize..).take(length.into()).map(move |offset| (offset, byte))
        })
    }

    /// The number of whole rows before an offset.
    pub(super) fn rows_before(&self, offset: usize) -> usize {
        (offset + self.head.line_end.len()) / self.head.stride()
    }

    pub(super) fn check_size(&self, offset: usize) -> Result<(), ReadError> {
        let (width, rows) = (self.head.width, self.rows_before(offset));
        Grid::check_size(width, rows.max(1))
            .map_err(|_| ReadError::too_large(format_args!("too many rows of width {width}")))
    }
}
