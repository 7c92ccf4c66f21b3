//! Pictures in every format, from a seeded renderer. The two rates of the manual come from
//! `cargo test -p maze-core --all-features --test pictures -- --ignored --nocapture`.

mod drawings;
mod formats;
mod rates;
mod renderer;
mod truth;
