//! Notes and errors, on stderr.

use std::{fmt::Display, io::Write};

use anstyle::AnsiColor;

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

/// Text from a file or a file name, with its control codes spelled out.
pub(crate) fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for symbol in text.chars() {
        if is_control(symbol) {
            safe.extend(symbol.escape_default());
        } else {
            safe.push(symbol);
        }
    }
    safe
}

/// Control codes, and those that turn the direction of the text.
pub(crate) fn is_control(symbol: char) -> bool {
    symbol.is_control() || matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
