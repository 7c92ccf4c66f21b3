//! Numbers of routes, which outgrow every built-in type.

use std::fmt;

use num_bigint::BigUint;

/// An exact number of routes, of any size. It displays in decimal.
///
/// ```
/// use maze_search::Count;
///
/// let count = maze_search::count(&"S..\n...\n.#F".parse()?)?;
/// assert_eq!(count.to_u64(), Some(4));
/// assert!(count > Count::from(3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Count(pub(crate) BigUint);

impl Count {
    /// Whether there is no route.
    pub fn is_zero(&self) -> bool {
        self.0 == BigUint::ZERO
    }

    /// The number, if it fits.
    pub fn to_u64(&self) -> Option<u64> {
        u64::try_from(&self.0).ok()
    }

    /// The number, if it fits.
    pub fn to_u128(&self) -> Option<u128> {
        u128::try_from(&self.0).ok()
    }
}

impl From<u128> for Count {
    fn from(number: u128) -> Self {
        Self(number.into())
    }
}

impl fmt::LowerHex for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::LowerHex::fmt(&self.0, f)
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}
