//! Names the files that people give by mistake.

use infer::MatcherType;

use crate::{ReadError, ReadErrorKind};

/// For a file that is of no known kind.
pub(super) const WHAT_IS_READ: &str = "these are read: ice, blocks, Pac-Man, 0/1 matrices, costs, thin \
    walls, Moving AI maps, TOML documents, pictures and lists of rooms";

/// The error for input that is no text and begins with `head`.
pub(super) fn binary(head: &[u8]) -> ReadError {
    infer::get(head).map_or_else(
        || not_a_maze("binary data", "a maze is a picture or plain text; save text as UTF-8"),
        named,
    )
}

/// Whether a text has what every TOML document has. Only a parser can tell more.
pub(super) fn may_be_document(text: &str) -> bool {
    text.contains('=') && ["version", "rules", "symbols"].iter().any(|key| text.contains(key))
}

/// Refuses text that is a document of another program.
pub(super) fn refuse_markup(text: &[u8]) -> Result<(), ReadError> {
    // A lone tag such as `<p>` may be a title or a row, so a web page has to declare itself.
    let is_markup = |format: &infer::Type| match format.extension() {
        "html" => matches!(text, [b'<', b'!', b'd' | b'D', ..]),
        other => ["pdf", "rtf", "xml"].contains(&other),
    };
    infer::get(text).filter(is_markup).map(named).map_or(Ok(()), Err)
}

fn named(format: infer::Type) -> ReadError {
    let help = match (format.matcher_type(), format.extension()) {
        (MatcherType::Image, _) | (_, "pdf" | "xml") => "export the maze as a PNG",
        (MatcherType::Archive, "zip" | "gz" | "bz2" | "xz" | "zst" | "7z" | "tar" | "rar") => {
            "unpack it, or save the maze as plain text or CSV"
        }
        _ => "save the maze as plain text or CSV",
    };
    let what = format!("a file of the type {} ({})", format.extension(), format.mime_type());
    not_a_maze(&what, help)
}

fn not_a_maze(what: &str, help: &str) -> ReadError {
    ReadError::new(ReadErrorKind::Unrecognised, format!("this is {what}")).advise(help)
}
