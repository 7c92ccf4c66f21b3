//! An error in a file, drawn as a compiler draws it: the line, a caret and what to do.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use maze_core::ReadError;

use crate::output::messages;

/// The file, with the line and column if the error has them.
pub(super) fn place(file: &str, error: &ReadError) -> String {
    match error.line().zip(error.column()) {
        Some((line, column)) => format!("{file}:{line}:{column}"),
        None => file.to_owned(),
    }
}

pub(super) fn print(file: &str, error: &ReadError) {
    // The place goes in the title, since the renderer would count columns in the excerpt alone.
    let title = messages::printable(&format!("{}: {}", place(file, error), error.message()));
    let mut report = Group::with_title(Level::ERROR.primary_title(title));
    if let Some(((before, after), line)) = error.excerpt().zip(error.line()) {
        let (before, after) = (visible(before), visible(after));
        let caret = before.len()..before.len() + after.chars().next().map_or(0, char::len_utf8);
        let snippet = Snippet::source(before + &after).line_start(line);
        report = report.element(snippet.annotation(AnnotationKind::Primary.span(caret)));
    }
    if let Some(help) = error.help() {
        report = report.element(Level::HELP.message(messages::printable(help)));
    }
    messages::line(Renderer::styled().render(&[report]));
}

/// One character for each, so that the caret stays in its place.
fn visible(text: &str) -> String {
    let shown = |symbol| match symbol {
        '\t' => '→',
        _ if messages::is_control(symbol) => char::REPLACEMENT_CHARACTER,
        _ => symbol,
    };
    text.chars().map(shown).collect()
}
