//! A path that visits some places is a tree that joins them, so it costs no less than the lightest
//! such tree.

use crate::price::Price;

/// The weight of that tree, by Prim's method: join the place that is nearest to those joined.
pub(crate) fn weight<T: Copy, P: Price>(mut places: Vec<T>, between: impl Fn(T, T) -> P) -> P {
    let (Some(first), mut total) = (places.pop(), P::default()) else { return P::default() };
    let mut apart: Vec<_> = places.into_iter().map(|it| (between(first, it), it)).collect();
    while let Some(nearest) = (0..apart.len()).min_by_key(|&index| apart[index].0) {
        let (gap, joined) = apart.swap_remove(nearest);
        total = total + gap;
        apart.iter_mut().for_each(|(gap, it)| *gap = between(joined, *it).min(*gap));
    }
    total
}
