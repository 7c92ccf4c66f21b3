//! As much of a programming language as it takes to find lists and strings.

use std::{iter, ops::Range};

#[derive(Clone, Copy)]
pub(super) struct Token {
    pub(super) lexeme: Lexeme,
    pub(super) begin: usize,
    pub(super) end: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Lexeme {
    Open,
    Close,
    Comma,
    Semicolon,
    LineEnd,
    /// A string with its quotes.
    Quoted,
    Word,
}

/// The tokens of `text[part]`, without its spaces and comments.
pub(super) fn split(text: &str, part: Range<usize>) -> impl Iterator<Item = Token> {
    let mut next = part.start;
    // The last token that was no comma.
    let mut previous = Lexeme::LineEnd;
    iter::from_fn(move || {
        loop {
            let (begin, rest) = (next, &text[next..part.end]);
            let first = rest.chars().next()?;
            let (lexeme, length) = match first {
                '\n' | '\r' => (Some(Lexeme::LineEnd), 1),
                '[' | '{' | '(' => (Some(Lexeme::Open), 1),
                ']' | '}' | ')' => (Some(Lexeme::Close), 1),
                ',' => (Some(Lexeme::Comma), 1),
                ';' => (Some(Lexeme::Semicolon), 1),
                _ if first.is_whitespace() => (None, first.len_utf8()),
                _ if is_comment(rest, previous) => {
                    (None, rest.find(['\n', '\r']).unwrap_or(rest.len()))
                }
                _ if rest.starts_with("/*") => {
                    (None, rest.find("*/").map_or(rest.len(), |end| end + 2))
                }
                _ => match quoted_length(rest) {
                    Some(length) => (Some(Lexeme::Quoted), length),
                    None => (Some(Lexeme::Word), word_length(rest)),
                },
            };
            next += length;
            if let Some(lexeme) = lexeme {
                previous = if lexeme == Lexeme::Comma { previous } else { lexeme };
                return Some(Token { lexeme, begin, end: next });
            }
        }
    })
}

/// `#` is also a wall, so it begins a comment only outside a row and before words or a list.
fn is_comment(rest: &str, previous: Lexeme) -> bool {
    let is_remark = |after: &str| {
        let after = after.trim_start_matches(' ');
        after.starts_with(['[', '{', '(', '"', '\''])
            || after.chars().take(2).filter(|symbol| symbol.is_lowercase()).count() == 2
            || after.chars().next().is_some_and(char::is_uppercase)
                && after.chars().nth(1).is_some_and(char::is_lowercase)
    };
    rest.starts_with("//")
        || !matches!(previous, Lexeme::Word | Lexeme::Open)
            && rest.strip_prefix('#').is_some_and(is_remark)
}

/// A quote that is not closed on its line is an apostrophe.
fn quoted_length(rest: &str) -> Option<usize> {
    let quote = rest.chars().next().filter(|first| matches!(first, '"' | '\''))?;
    let end = 1 + rest[1..].find([quote, '\n', '\r'])?;
    rest[end..].starts_with(quote).then_some(end + 1)
}

/// The dimensions in `maze[5][7]` are part of the name.
fn word_length(rest: &str) -> usize {
    let ends_word = |symbol: char| symbol.is_whitespace() || "[]{}(),;\"'".contains(symbol);
    let found = rest.char_indices().skip(1).find(|&(_, symbol)| ends_word(symbol));
    let mut length = found.map_or(rest.len(), |(index, _)| index);
    while rest.starts_with(char::is_alphabetic)
        && let Some(inside) = rest[length..].strip_prefix('[')
        && let after = inside.trim_start_matches(|it: char| it.is_alphanumeric() || it == '_')
        && after.starts_with(']')
    {
        length = rest.len() - after.len() + 1;
    }
    length
}
