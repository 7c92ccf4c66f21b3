//! Workloads and peers for the benchmarks.

pub mod peers;
pub mod workloads;

use std::time::Duration;

use criterion::Criterion;

/// For benchmarks of which one run is long enough to time.
pub fn few_samples() -> Criterion {
    Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(100))
        .measurement_time(Duration::from_millis(500))
}
