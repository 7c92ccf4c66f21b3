//! A frontier as a word of brackets, two bits a symbol, with the leftmost in the lowest bits.
//!
//! An entrance in the top row needs no `*`. It is written as a `)` whose partner stands outside,
//! to the left of the word, which makes for far fewer words.

/// No piece of the route ends here.
pub(super) const BLANK: u64 = 0;
/// `(`: the left end of a piece.
pub(super) const OPEN: u64 = 1;
/// `)`: the right end of a piece.
pub(super) const CLOSE: u64 = 2;
/// `*`: a piece that leads to an end of the route.
pub(super) const END: u64 = 3;

/// How each symbol changes the number of open brackets.
pub(super) const RISE: [i32; 4] = [0, 1, -1, 0];

#[inline]
pub(super) const fn symbol(word: u64, at: usize) -> u64 {
    word >> (2 * at) & 3
}

/// The word with a symbol alone.
#[inline]
pub(super) const fn only(symbol: u64, at: usize) -> u64 {
    symbol << (2 * at)
}

/// The symbols at `at` and after it, and the word without them.
#[inline]
pub(super) const fn split(word: u64, at: usize) -> (u64, u64, u64) {
    (symbol(word, at), symbol(word, at + 1), word & !only(15, at))
}

/// The word after the pieces that end at `at` and after it have been joined. `None` if the far end
/// of neither piece is a bracket in the word.
#[inline]
pub(super) fn join(word: u64, at: usize) -> Option<u64> {
    match split(word, at) {
        (CLOSE, OPEN, rest) => Some(rest),
        (OPEN | END, OPEN, rest) => replace_partner(rest, at + 1, OPEN, symbol(word, at)),
        (END, CLOSE, rest) => replace_partner(rest, at + 1, CLOSE, END),
        (bracket, other, rest) => replace_partner(rest, at, bracket, other),
    }
}

/// Finds the partner of a `bracket` that stood at `at`, and writes `new` in its place.
#[inline]
pub(super) fn replace_partner(word: u64, at: usize, bracket: u64, new: u64) -> Option<u64> {
    const LOW_BITS: u64 = 0x5555_5555_5555_5555;

    let before = (1 << (2 * at)) - 1;
    let mut brackets = (word ^ word >> 1) & LOW_BITS;
    brackets &= match bracket {
        OPEN => !before,
        CLOSE => before,
        _ => return None,
    };
    let mut depth = 1;
    while brackets != 0 {
        let bit = if bracket == OPEN { brackets.trailing_zeros() } else { brackets.ilog2() };
        depth += if word >> bit & 3 == bracket { 1 } else { -1 };
        if depth == 0 {
            return Some(word & !(3 << bit) | new << bit);
        }
        brackets ^= 1 << bit;
    }
    None
}
