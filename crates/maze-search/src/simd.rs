//! Choosing at run time between the instructions that every processor has, and those of AVX2.

/// Evaluates an expression with AVX2 where the processor has it. The functions that it calls gain
/// only if they are `#[inline(always)]`.
///
/// `fearless_simd::dispatch!` would compile the expression for four kinds of x86, and this for two.
macro_rules! vectorised {
    ($work:expr) => {
        $crate::simd::with_avx2(
            #[inline(always)]
            || $work,
        )
    };
}
pub(crate) use vectorised;

#[inline(always)]
pub(crate) fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    if let Some(avx2) = fearless_simd::Level::new().as_avx2() {
        return fearless_simd::Simd::vectorize(avx2, work);
    }
    work()
}
