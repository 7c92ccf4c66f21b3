//! The graph of corners (after the subgoal graphs of Uras, Koenig and Hernández).
//!
//! Pull a route tight like a string, and it bends only at the cells that touch a wall's corner. Two
//! such cells are joined if the parallelogram of shortest routes between them is open ground with
//! no other corner in it that the string could lean on.
//!
//! ```text
//!   . . . . . . #      A string from top left to bottom right can lean only on walls to its
//!   . A ─ ─ ─ .        top right or bottom left, as at A and B. So there are two kinds of
//!   # . ╲ . . ╲ #      corner, one for each slant, and a search along a slant sees only its
//!   . . . ─ ─ B .      own kind. That leaves far fewer edges where walls are ragged.
//! ```

use maze_core::internal::Bitmap;

use super::{bitmaps::Bitmaps, byte_bitmap::ByteBitmap, spot::Spot};
use crate::bits::ones;

#[derive(Debug)]
pub(super) struct Corners {
    open: ByteBitmap,
    /// The top left cell of each open square of 2 by 2, across which a diagonal step is clear.
    squares: ByteBitmap,
    /// For each slant, the rows and the columns of the open cells that are no corners for it.
    plain: [[ByteBitmap; 2]; 2],
    /// For each word of the rows: its corners, and how many come before it.
    numbers: Vec<(u64, u32)>,
    /// The most cells on which the rays from one cell can stop.
    most_stops: usize,
}

impl Corners {
    pub(super) fn new(Bitmaps { rows, columns }: Bitmaps<'_>) -> Self {
        let [by_rows, by_columns] = [rows, columns].map(corner_words);
        let plain = [0, 1].map(|slant| {
            [(rows, &by_rows), (columns, &by_columns)].map(|(open, corners)| {
                ByteBitmap::new(open, corners.iter().map(|corners| corners[slant]))
            })
        });
        let mut count = 0;
        let numbers = by_rows.iter().map(|[falling, rising]| {
            let corners = falling | rising;
            count += corners.count_ones();
            (corners, count - corners.count_ones())
        });
        let open = ByteBitmap::new(rows, by_rows.iter().map(|_| 0));
        let closed = rows.words().iter().enumerate().map(|(word, &here)| {
            let at = |offset| rows.window(64 * word + offset);
            if here == 0 { 0 } else { !(at(1) & at(rows.stride()) & at(rows.stride() + 1)) }
        });
        let squares = ByteBitmap::new(rows, closed);
        let most_stops = 8 * rows.width().min(rows.height()) + 16;
        Self { open, squares, plain, numbers: numbers.collect(), most_stops }
    }

    /// How many there are.
    pub(super) fn count(open: &Bitmap) -> usize {
        corner_words(open).iter().map(|[a, b]| (a | b).count_ones() as usize).sum()
    }

    /// Every corner, in the order of their numbers.
    pub(super) fn spots(&self) -> Vec<Spot> {
        let words = self.numbers.iter().enumerate();
        let bits = words.flat_map(|(word, it)| ones(it.0).map(move |bit| 64 * word + bit));
        bits.map(|bit| self.open.spot(bit)).collect()
    }

    #[inline(always)]
    pub(super) fn number(&self, corner: Spot) -> usize {
        let bit = self.open.index(corner);
        let (corners, before) = self.numbers[bit / 64];
        (before + (corners & !(u64::MAX << (bit % 64))).count_ones()) as usize
    }

    /// Each corner at which a tight route from any open cell may first bend.
    #[inline(always)]
    pub(super) fn around<'b>(&self, from: Spot, buffer: &'b mut Vec<Spot>) -> &'b [Spot] {
        let mut stops = Stops::new(buffer, self.most_stops);
        let [up, down, left, right] = Spot::STRAIGHT;
        let (up, down) = (self.along(from, up, &mut stops), self.along(from, down, &mut stops));
        let left = self.along(from, left, &mut stops);
        let right = self.along(from, right, &mut stops);
        self.aslant(from, Spot::new(-1, -1), [left, up], &mut stops);
        self.aslant(from, Spot::new(1, -1), [right, up], &mut stops);
        self.aslant(from, Spot::new(-1, 1), [left, down], &mut stops);
        self.aslant(from, Spot::new(1, 1), [right, down], &mut stops);
        stops.that_are(&self.open)
    }

    /// Each neighbour of a corner that has a higher number.
    #[inline(always)]
    pub(super) fn after<'b>(&self, corner: Spot, buffer: &'b mut Vec<Spot>) -> &'b [Spot] {
        let mut stops = Stops::new(buffer, self.most_stops);
        let right = self.along(corner, Spot::new(1, 0), &mut stops);
        let down = self.along(corner, Spot::new(0, 1), &mut stops);
        let [[falling, _], [rising, _]] = &self.plain;
        let bit = self.open.index(corner);
        if !falling.bit(bit) {
            self.aslant(corner, Spot::new(1, 1), [right, down], &mut stops);
        }
        if !rising.bit(bit) {
            let left = [0, rising.run(bit - 1, false, u32::MAX) + 1];
            self.aslant(corner, Spot::new(-1, 1), [left, down], &mut stops);
        }
        stops.that_are(&self.open)
    }

    /// Looks straight ahead, and tells for each slant how far it is to a wall or a corner.
    #[inline(always)]
    fn along(&self, from: Spot, step: Spot, stops: &mut Stops<'_>) -> [u32; 2] {
        let next = from + step;
        let (axis, origin) = if step.y == 0 { (0, next) } else { (1, next.transposed()) };
        let (falling, rising) = (&self.plain[0][axis], &self.plain[1][axis]);
        let (bit, is_forward) = (falling.index(origin), step.x + step.y > 0);
        let runs = [falling.run(bit, is_forward, u32::MAX), rising.run(bit, is_forward, u32::MAX)];
        stops.add_if(true, next + step.times(runs[0].min(runs[1]) as i32));
        [runs[0] + 1, runs[1] + 1]
    }

    /// Walks a diagonal, and looks along both of its parts, never further than from the cell before.
    #[inline(always)]
    fn aslant(&self, mut at: Spot, step: Spot, runs: [[u32; 2]; 2], stops: &mut Stops<'_>) {
        let slant = usize::from(step.x != step.y);
        let ([rows, columns], [across, down]) = (&self.plain[slant], step.parts());
        let (mut width, mut depth) = (runs[0][slant], runs[1][slant]);
        let (mut in_row, mut in_column) = (rows.index(at), columns.index(at.transposed()));
        let to_square = rows.offset(Spot::new(step.x.min(0), step.y.min(0)));
        while self.squares.bit(in_row.wrapping_add_signed(to_square)) {
            at = at + step;
            in_row = in_row.wrapping_add_signed(rows.offset(step));
            in_column = in_column.wrapping_add_signed(columns.offset(step.transposed()));
            let cells = rows.run(in_row, step.x > 0, width);
            if cells == 0 {
                return stops.add_if(true, at);
            }
            stops.add_if(cells < width, at + across.times(cells as i32));
            width = cells;
            let cells = columns.run(in_column, step.y > 0, depth);
            stops.add_if(cells < depth, at + down.times(cells as i32));
            depth = cells;
        }
    }
}

/// The walls and corners on which rays have ended. No processor can predict where that is, so the
/// list grows without a branch.
struct Stops<'b> {
    spots: &'b mut [Spot],
    count: usize,
}

impl<'b> Stops<'b> {
    #[inline(always)]
    fn new(buffer: &'b mut Vec<Spot>, most: usize) -> Self {
        if buffer.len() < most {
            buffer.resize(most, Spot::STILL);
        }
        Self { spots: buffer, count: 0 }
    }

    #[inline(always)]
    fn add_if(&mut self, condition: bool, spot: Spot) {
        self.spots[self.count] = spot;
        self.count += usize::from(condition);
    }

    #[inline(always)]
    fn that_are(mut self, open: &ByteBitmap) -> &'b [Spot] {
        for stop in 0..std::mem::take(&mut self.count) {
            let spot = self.spots[stop];
            self.add_if(open.bit(open.index(spot)), spot);
        }
        &self.spots[..self.count]
    }
}

/// For each word of the map, its corners for the falling slant and for the rising one.
fn corner_words(open: &Bitmap) -> Vec<[u64; 2]> {
    let stride = open.stride();
    let words = open.words().iter().enumerate().map(|(word, &here)| {
        if here == 0 {
            return [0; 2];
        }
        let beside = |bit: usize| [open.window(bit - 1), open.window(bit), open.window(bit + 1)];
        let [up_left, up, up_right] = beside(64 * word - stride);
        let [left, _, right] = beside(64 * word);
        let [down_left, down, down_right] = beside(64 * word + stride);
        let falling = up & right & !up_right | down & left & !down_left;
        let rising = up & left & !up_left | down & right & !down_right;
        [here & falling, here & rising]
    });
    words.collect()
}
