//! A path that visits some places is a tree that joins them, so it costs no less than the lightest
//! such tree.

use std::iter;

/// The edges of that tree with their weights, by Prim's method: join the place that is nearest to
/// those joined.
pub(crate) fn edges<T: Copy, W: Copy + PartialOrd>(
    places: &[T],
    between: impl Fn(T, T) -> W,
) -> impl Iterator<Item = (T, T, W)> {
    let from_first = |&place| (places[0], place, between(places[0], place));
    let mut apart: Vec<_> = places.iter().skip(1).map(from_first).collect();
    iter::from_fn(move || {
        let nearest =
            (0..apart.len()).reduce(|a, b| if apart[b].2 < apart[a].2 { b } else { a })?;
        let edge @ (_, joined, _) = apart.swap_remove(nearest);
        for other in &mut apart {
            let gap = between(joined, other.1);
            if gap < other.2 {
                *other = (joined, other.1, gap);
            }
        }
        Some(edge)
    })
}
