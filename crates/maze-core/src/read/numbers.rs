//! For finding the regular in what people draw.

/// The value whose weights add up to the most, and of several the greatest.
pub(super) fn heaviest(mut weighted: Vec<(usize, i64)>) -> Option<usize> {
    weighted.sort_unstable();
    let runs = weighted.chunk_by(|a, b| a.0 == b.0);
    runs.max_by_key(|run| run.iter().map(|it| it.1).sum::<i64>()).map(|run| run[0].0)
}

/// The greatest common divisor.
pub(super) fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
