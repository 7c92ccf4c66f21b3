//! Whether to use colour: `--color` decides, and under `auto` so do `NO_COLOR` and the stream.

use std::io;

use anstream::{AutoStream, ColorChoice};

pub(crate) fn choose(flag: clap::ColorChoice) {
    // A Windows console obeys escape codes only when asked to. Elsewhere this does nothing.
    anstyle_query::windows::enable_ansi_colors();
    match flag {
        clap::ColorChoice::Auto => ColorChoice::Auto,
        clap::ColorChoice::Always => ColorChoice::Always,
        clap::ColorChoice::Never => ColorChoice::Never,
    }
    .write_global();
}

pub(crate) fn on_stdout() -> bool {
    AutoStream::choice(&io::stdout()) != ColorChoice::Never
}
