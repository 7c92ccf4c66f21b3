//! For finding the regular in what people draw.

/// The commonest value, and of several the greatest.
pub(super) fn commonest(values: impl IntoIterator<Item = usize>) -> Option<usize> {
    let mut values: Vec<_> = values.into_iter().collect();
    values.sort_unstable();
    values.chunk_by(|a, b| a == b).max_by_key(|run| run.len()).map(|run| run[0])
}

/// The greatest common divisor.
pub(super) fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
