//! A bitmap kept as bytes, so that the 56 cells on either side of any cell are one load away.

use maze_core::internal::Bitmap;

use super::{least::least, spot::Spot};

const CELLS_A_LOAD: u32 = 56;

#[derive(Debug)]
pub(super) struct ByteBitmap {
    bytes: Vec<u8>,
    origin: usize,
    stride: usize,
}

impl ByteBitmap {
    /// The same bits in the same places, but for those of `without`.
    pub(super) fn new(bits: &Bitmap, without: impl Iterator<Item = u64>) -> Self {
        let words = bits.words().iter().zip(without);
        let bytes = Vec::from_iter(words.map(|(word, without)| (word & !without).to_le_bytes()));
        Self { bytes: bytes.into_flattened(), origin: bits.index(0, 0), stride: bits.stride() }
    }

    /// The number of a cell's bit. The cell may lie just outside the map.
    #[inline(always)]
    pub(super) fn index(&self, spot: Spot) -> usize {
        self.origin.wrapping_add_signed(self.offset(spot))
    }

    #[inline(always)]
    pub(super) fn offset(&self, way: Spot) -> isize {
        way.y as isize * self.stride as isize + way.x as isize
    }

    pub(super) fn spot(&self, index: usize) -> Spot {
        let offset = index - self.origin;
        Spot::new((offset % self.stride) as i32, (offset / self.stride) as i32)
    }

    #[inline(always)]
    pub(super) fn bit(&self, index: usize) -> bool {
        self.bytes[index / 8] >> (index % 8) & 1 == 1
    }

    /// How many set bits there are in a row from this one on, or back, up to `most`.
    #[inline(always)]
    pub(super) fn run(&self, index: usize, is_forward: bool, most: u32) -> u32 {
        let mut length = least(self.ones(index, is_forward), most);
        let mut sure = CELLS_A_LOAD;
        while length > sure {
            let next = if is_forward { index + sure as usize } else { index - sure as usize };
            length = least(sure + self.ones(next, is_forward), most);
            sure += CELLS_A_LOAD;
        }
        length
    }

    /// The same from one load, so that past [`CELLS_A_LOAD`] it may be too few.
    #[inline(always)]
    fn ones(&self, index: usize, is_forward: bool) -> u32 {
        if is_forward {
            (self.load(index / 8) >> (index % 8)).trailing_ones()
        } else {
            (self.load(index / 8 - 7) << (7 - index % 8)).leading_ones()
        }
    }

    #[inline(always)]
    fn load(&self, byte: usize) -> u64 {
        u64::from_le_bytes(self.bytes[byte..byte + 8].try_into().expect("eight bytes"))
    }
}
