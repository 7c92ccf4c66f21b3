use std::{cmp::Ordering, f64::consts::SQRT_2, fmt, iter::Sum, ops::Add};

/// The price of a move or a route: a whole number, plus a whole number times √2.
///
/// Sums and comparisons are exact, so routes of equal length tie however they were added up. A sum
/// stops at `u64::MAX` in either part, and never wraps. It displays with up to six decimals, and with
/// the feature `serde` is stored as `{"straight": 1, "diagonal": 1}`.
///
/// ```
/// use maze_core::Cost;
///
/// let knight = Cost::new(1, 1);
/// assert!(Cost::from(2) < knight && knight < Cost::from(3));
/// assert_eq!((knight + knight).to_string(), "4.828427");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Cost {
    straight: u64,
    diagonal: u64,
}

impl Cost {
    /// The price of going nowhere.
    pub const ZERO: Self = Self::new(0, 0);

    /// `straight + diagonal × √2`.
    #[inline]
    pub const fn new(straight: u64, diagonal: u64) -> Self {
        Self { straight, diagonal }
    }

    /// The whole part: what the steps along rows and columns add.
    #[inline]
    pub const fn straight(self) -> u64 {
        self.straight
    }

    /// How many times √2 the diagonal steps add.
    #[inline]
    pub const fn diagonal(self) -> u64 {
        self.diagonal
    }

    /// The value, rounded.
    pub fn to_f64(self) -> f64 {
        self.straight as f64 + self.diagonal as f64 * SQRT_2
    }
}

impl From<u64> for Cost {
    #[inline]
    fn from(whole: u64) -> Self {
        Self::new(whole, 0)
    }
}

impl Add for Cost {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(
            self.straight.saturating_add(other.straight),
            self.diagonal.saturating_add(other.diagonal),
        )
    }
}

impl Sum for Cost {
    fn sum<I: Iterator<Item = Self>>(costs: I) -> Self {
        costs.fold(Self::ZERO, Self::add)
    }
}

impl Ord for Cost {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        let (straight, diagonal) =
            (self.straight.cmp(&other.straight), self.diagonal.cmp(&other.diagonal));
        if straight.is_eq() || straight != diagonal.reverse() {
            return straight.then(diagonal);
        }
        // The parts pull against each other, and squares tell which is stronger: a > b√2 if a² > 2b².
        let square = |a: u64, b: u64| u128::from(a.abs_diff(b)).pow(2);
        let pull = square(self.diagonal, other.diagonal).saturating_mul(2);
        if square(self.straight, other.straight) > pull { straight } else { diagonal }
    }
}

impl PartialOrd for Cost {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.diagonal == 0 {
            return self.straight.fmt(f);
        }
        let decimals = format!("{:.6}", self.to_f64());
        f.pad_integral(true, "", decimals.trim_end_matches('0').trim_end_matches('.'))
    }
}

/// The convergents of √2 fall on either side of it in turn, soon closer than a float can tell.
#[test]
fn the_pell_numbers_compare_exactly() {
    let (mut above, mut below, mut side) = (1u64, 1u64, Ordering::Less);
    while above < u64::MAX / 3 {
        assert_eq!(Cost::new(above, 0).cmp(&Cost::new(0, below)), side, "{above}/{below}");
        assert_eq!(Cost::new(7, below + 2).cmp(&Cost::new(above + 7, 2)), side.reverse());
        (above, below, side) = (above + 2 * below, above + below, side.reverse());
    }
}

/// A bound of "infinity" must not wrap round to a bargain.
#[test]
fn a_sum_stops_at_the_largest_cost() {
    assert_eq!(Cost::new(u64::MAX, 1) + Cost::new(2, u64::MAX), Cost::new(u64::MAX, u64::MAX));
}
