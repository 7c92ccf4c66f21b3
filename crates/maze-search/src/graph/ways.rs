//! Sets of directions, a bit each.

use maze_core::Direction;

/// Some places in a list of directions, which it yields in rising order.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Places(u8);

impl FromIterator<usize> for Places {
    #[inline]
    fn from_iter<I: IntoIterator<Item = usize>>(places: I) -> Self {
        Self(places.into_iter().fold(0, |bits, place| bits | 1 << place))
    }
}

impl Iterator for Places {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let first = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(first)
    }
}

/// Some directions, which it yields in the order of [`Direction::ALL`].
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Ways(pub(super) u8);

impl Ways {
    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl Extend<Direction> for Ways {
    #[inline]
    fn extend<I: IntoIterator<Item = Direction>>(&mut self, ways: I) {
        ways.into_iter().for_each(|way| self.0 |= 1 << way as u8);
    }
}

impl FromIterator<Direction> for Ways {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Direction>>(ways: I) -> Self {
        let mut all = Self::default();
        all.extend(ways);
        all
    }
}

impl Iterator for Ways {
    type Item = Direction;

    #[inline]
    fn next(&mut self) -> Option<Direction> {
        let first = Direction::ALL.get(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(*first)
    }
}
