//! Lines, whatever ends them.

use std::iter;

pub(super) fn is_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// Each line with the offset at which it begins. CR CR LF, which is what CRLF becomes when it is
/// converted once more, is one line end.
pub(super) fn split(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let mut next = Some(0);
    iter::from_fn(move || {
        let begin = next?;
        let rest = &text.as_bytes()[begin..];
        let length = memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
        next = match rest[length..] {
            [] => None,
            [b'\r', b'\r', b'\n', ..] => Some(begin + length + 3),
            [b'\r', b'\n', ..] => Some(begin + length + 2),
            _ => Some(begin + length + 1),
        };
        Some((begin, &text[begin..begin + length]))
    })
}

/// The line that holds a byte: its number from 1, its offset and its text.
pub(super) fn around(text: &str, offset: usize) -> (usize, usize, &str) {
    let lines = split(text).zip(1..).take_while(|&((begin, _), _)| begin <= offset);
    lines.last().map_or((1, 0, ""), |((begin, line), number)| (number, begin, line))
}
