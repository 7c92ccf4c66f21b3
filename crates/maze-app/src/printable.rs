//! Users' text stays text: nothing in it can steer a terminal.

pub use maze_core::internal::is_hidden as is_control;

/// Text from a file or a file name, with its control codes spelled out.
pub fn printable(text: &str) -> String {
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
