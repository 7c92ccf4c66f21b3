use std::hint::select_unpredictable;

/// `min`, for where either is as likely. In a loop the compiler would otherwise make it a branch.
#[inline(always)]
pub(super) fn least<T: Copy + Ord>(a: T, b: T) -> T {
    select_unpredictable(b < a, b, a)
}
