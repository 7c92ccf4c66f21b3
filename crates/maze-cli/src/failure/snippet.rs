//! An error in a file, drawn as a compiler draws it: the line, a caret and what to do.

use anstyle::AnsiColor;
use maze_app::{is_control, printable};
use maze_core::ReadError;
use unicode_width::UnicodeWidthStr;

use crate::messages;

/// The file, with the line and column if the error has them.
pub(super) fn place(file: &str, error: &ReadError) -> String {
    match error.line().zip(error.column()) {
        Some((line, column)) => format!("{file}:{line}:{column}"),
        None => file.to_owned(),
    }
}

pub(super) fn print(file: &str, error: &ReadError) {
    messages::error(format_args!("{}: {}", place(file, error), error.message()));
    let [blue, red] = [AnsiColor::BrightBlue, AnsiColor::Red].map(|it| it.on_default().bold());
    let number = error.line().unwrap_or(0).to_string();
    let margin = " ".repeat(number.len());
    if let Some((before, after)) = error.excerpt() {
        let (before, after) = (visible(before), visible(after));
        let symbol = &after[..after.chars().next().map_or(0, char::len_utf8)];
        let caret = " ".repeat(before.width()) + &"^".repeat(symbol.width().max(1));
        let bar = format!("{margin} {blue}|{blue:#}");
        messages::line(format_args!("{bar}\n{blue}{number} |{blue:#} {before}{after}"));
        messages::line(format_args!("{bar} {red}{caret}{red:#}"));
        error.help().inspect(|_| messages::line(bar));
    }
    for (number, line) in error.help().unwrap_or_default().lines().enumerate() {
        let label = if number == 0 { format!("{blue}={blue:#} help:") } else { " ".repeat(7) };
        messages::line(format_args!("{margin} {label} {}", printable(line)));
    }
}

/// One character for each, so that the caret stays in its place.
fn visible(text: &str) -> String {
    let shown = |symbol| match symbol {
        '\t' => '→',
        _ if is_control(symbol) => char::REPLACEMENT_CHARACTER,
        _ => symbol,
    };
    text.chars().map(shown).collect()
}
