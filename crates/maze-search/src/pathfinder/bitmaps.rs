//! The map twice over, so that 64 cells of a row or of a column are one word.
//!
//! ```text
//!   rows    1 1 0      columns    1 1
//!           1 0 1                 1 0
//!                                 0 1
//! ```

use maze_core::internal::Bitmap;

use super::spot::Spot;
use crate::transpose::write_columns;

#[derive(Clone, Copy)]
pub(super) struct Bitmaps<'t> {
    pub(super) rows: &'t Bitmap,
    pub(super) columns: &'t Bitmap,
}

impl<'t> Bitmaps<'t> {
    /// The spot may lie just outside the map.
    #[inline(always)]
    pub(super) fn is_open(self, spot: Spot) -> bool {
        self.rows.bit(index(self.rows, spot))
    }

    /// The cells ahead in a straight direction.
    #[inline(always)]
    pub(super) fn ray(self, from: Spot, step: Spot) -> Ray<'t> {
        let (bits, from) =
            if step.y == 0 { (self.rows, from) } else { (self.columns, from.transposed()) };
        Ray { bits, origin: index(bits, from), is_forward: step.x + step.y > 0 }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Ray<'t> {
    pub(super) bits: &'t Bitmap,
    pub(super) origin: usize,
    pub(super) is_forward: bool,
}

/// Whether clear diagonal steps and then straight ones lead from one block to the other. No route
/// is shorter than that one.
pub(super) fn is_direct(open: &Bitmap, mut from: Spot, to: Spot) -> bool {
    while from != to {
        let step = (to - from).heading();
        if !is_clear(open, from, step) {
            return false;
        }
        from = from + step;
    }
    true
}

/// Whether a step ends on an open cell and cuts no corner.
#[inline(always)]
pub(super) fn is_clear(open: &Bitmap, from: Spot, step: Spot) -> bool {
    let (is_open, [across, down]) = (|way| open.bit(index(open, from + way)), step.parts());
    is_open(across) & is_open(down) & is_open(step)
}

/// The number of a cell's bit. The cell may lie just outside the map.
#[inline(always)]
pub(super) fn index(bits: &Bitmap, spot: Spot) -> usize {
    let offset = spot.y as isize * bits.stride() as isize + spot.x as isize;
    bits.index(0, 0).wrapping_add_signed(offset)
}

pub(super) fn transposed(rows: &Bitmap) -> Bitmap {
    let stride = (rows.height() + 1).next_multiple_of(64);
    let mut bytes = vec![0; rows.width() * stride / 8];
    write_columns(rows, &mut bytes, stride / 8);
    let margin = Bitmap::margin_words(stride);
    let mut words = Vec::with_capacity(2 * margin + bytes.len() / 8);
    words.resize(margin, 0);
    words.extend(bytes.as_chunks().0.iter().copied().map(u64::from_le_bytes));
    Bitmap::from_words(rows.height(), rows.width(), stride, words)
}
