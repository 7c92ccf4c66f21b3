//! Pictures in every format, from a seeded renderer. The manual's rate on fresh seeds comes from
//! `cargo test --release -p maze-core --all-features --test pictures -- --ignored --nocapture`.

mod answer;
mod drawings;
mod formats;
mod limits;
mod marks;
mod outlines;
mod rates;
mod renderer;
mod sketch;
mod truth;
