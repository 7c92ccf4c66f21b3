//! `solve --draw`, `--image`, `animate`, `compare` and `play`.

mod animate;
mod compare;
mod pictures;
#[cfg(unix)]
mod screens;
#[cfg(unix)]
mod terminal;
