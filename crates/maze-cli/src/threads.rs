//! The pool of threads, for the commands that work side by side.

use std::num::NonZero;

use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::failure::Failure;

/// So many threads, or one for each core.
pub(crate) fn pool(threads: Option<NonZero<usize>>) -> Result<ThreadPool, Failure> {
    let builder = ThreadPoolBuilder::new().num_threads(threads.map_or(0, NonZero::get));
    builder.build().map_err(Failure::no_thread)
}
