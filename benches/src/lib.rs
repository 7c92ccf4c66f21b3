//! Workloads and peers for the benchmarks.

pub mod peers;
pub mod workloads;
