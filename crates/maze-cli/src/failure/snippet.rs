//! An error in a file, drawn as a compiler draws it: the line, a caret and what to do.

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use maze_app::{is_control, printable};
use maze_core::ReadError;

use crate::messages;

/// The file, with the line and column if the error has them.
pub(super) fn place(file: &str, error: &ReadError) -> String {
    match error.line().zip(error.column()) {
        Some((line, column)) => format!("{file}:{line}:{column}"),
        None => file.to_owned(),
    }
}

pub(super) fn print(file: &str, error: &ReadError) {
    // The place goes in the title, since the renderer would count columns in the excerpt alone.
    let title = format!("{}: {}", place(file, error), error.message());
    let help = error.help().map(printable);
    let Some(((before, after), line)) = error.excerpt().zip(error.line()) else {
        messages::error(title);
        return help.into_iter().for_each(|help| messages::line(format_args!("  = help: {help}")));
    };
    let (before, after) = (visible(before), visible(after));
    let caret = before.len()..before.len() + after.chars().next().map_or(0, char::len_utf8);
    let snippet = Snippet::source(before + &after).line_start(line);
    let report = Level::ERROR
        .primary_title(printable(&title))
        .element(snippet.annotation(AnnotationKind::Primary.span(caret)))
        .elements(help.map(|help| Level::HELP.message(help)));
    messages::line(Renderer::styled().render(&[report]));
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
