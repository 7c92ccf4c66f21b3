//! Where results go: standard output and files.

pub(crate) mod colour;
pub(crate) mod drawing;
pub(crate) mod file;
pub(crate) mod image;
pub(crate) mod layout;
pub(crate) mod scene;

use std::io::{self, BufWriter, StdoutLock};

pub(crate) type Stdout = BufWriter<StdoutLock<'static>>;

pub(crate) fn stdout() -> Stdout {
    BufWriter::with_capacity(1 << 16, io::stdout().lock())
}
