//! Reading and writing. In the tables, `/` stands for a line end.

#[cfg(feature = "toml")]
mod document;
mod edges;
mod families;
mod faults;
mod limits;
#[cfg(feature = "png")]
mod pictures;
mod respelling;
mod rooms;
mod round_trip;
mod streaming;
mod support;
mod tiles;
mod titles;
mod tolerances;
