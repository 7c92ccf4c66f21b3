//! Random mazes and plain reference answers, for the tests of this workspace alone.

pub mod level;
pub mod mazes;
pub mod reference;

pub use fastrand::Rng;
