//! Benchmarks of `count`.

fn main() {}
