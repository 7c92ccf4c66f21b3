//! Benchmarks of `generate`.

fn main() {}
