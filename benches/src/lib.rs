//! Workloads and peers for the benchmarks.
