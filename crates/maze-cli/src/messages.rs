//! Notes and errors, on stderr.

use std::{fmt::Display, io::Write, path::PathBuf};

use anstyle::AnsiColor;
use maze_app::printable;

pub(crate) fn note(message: impl Display) {
    labelled("note", AnsiColor::Cyan, message);
}

pub(crate) fn error(message: impl Display) {
    labelled("error", AnsiColor::Red, message);
}

/// One note on all the files that were passed over.
pub(crate) fn skipped(files: &[PathBuf]) {
    match files {
        [] => {}
        [only] => note(format_args!("skipped {}", only.display())),
        [first, more @ ..] => {
            note(format_args!("skipped {} and {} more", first.display(), more.len()))
        }
    }
}

fn labelled(label: &str, colour: AnsiColor, message: impl Display) {
    let style = colour.on_default().bold();
    line(format_args!("{style}{label}:{style:#} {}", printable(&message.to_string())));
}

/// A line of the program's own making, whose colours go where they are not wanted.
pub(crate) fn line(text: impl Display) {
    // With stderr gone there is nowhere left to complain.
    let _ = anstream::stderr().write_all(format!("{text}\n").as_bytes());
}
