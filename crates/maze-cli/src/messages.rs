//! Notes and errors, on stderr.

use std::{fmt::Display, io::Write};

use anstyle::AnsiColor;
use maze_app::printable;

pub(crate) fn note(message: impl Display) {
    labelled("note", AnsiColor::Cyan, message);
}

pub(crate) fn error(message: impl Display) {
    labelled("error", AnsiColor::Red, message);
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
