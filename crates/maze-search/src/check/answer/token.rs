//! A line as words, numbers, positions and signs.

use std::borrow::Cow;

use maze_core::Direction;

use super::Pair;

/// The names that the two numbers of a position may have, in either order.
const AXES: [[&str; 2]; 5] =
    [["x", "y"], ["r", "c"], ["i", "j"], ["row", "col"], ["row", "column"]];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind<'t> {
    Word(&'t str),
    Number(i32),
    /// A number with a decimal point, or a time of day, which is never part of a route.
    Fraction,
    Pair(Pair),
    /// `->`, `-->` or `=>`.
    Then,
    Sign(char),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'t> {
    pub(super) kind: Kind<'t>,
    /// Whether it follows the token before it without a space.
    pub(super) is_attached: bool,
}

pub(super) fn arrow(symbol: char) -> Option<Direction> {
    if symbol.is_ascii() {
        return None;
    }
    let arrows = ["↑⬆⇧⇑▲", "↓⬇⇩⇓▼", "←⬅⇦⇐◀◄⟵", "→➡⇨⇒▶►⟶➔➜⮕"];
    Some(Direction::ORTHOGONAL[arrows.iter().position(|arrows| arrows.contains(symbol))?])
}

/// The text without colour codes, and with every line ending in a line feed.
pub(super) fn plain(text: &str) -> Cow<'_, str> {
    if !text.contains(['\x1b', '\r']) {
        return text.into();
    }
    let mut pieces = text.split("\x1b[");
    let mut plain = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let is_final_byte = |symbol| ('@'..='~').contains(&symbol);
        plain += piece.split_once(is_final_byte).map_or(piece, |(_, rest)| rest);
    }
    plain.replace("\r\n", "\n").replace('\r', "\n").into()
}

pub(super) fn tokens(line: &str) -> Vec<Token<'_>> {
    let pieces = pieces(line);
    let mut tokens = Vec::with_capacity(pieces.len());
    let mut at = 0;
    while let Some(&piece) = pieces.get(at) {
        let (kind, length) =
            pair_at(&pieces, at).map_or((piece.kind, 1), |(it, n)| (Kind::Pair(it), n));
        tokens.push(Token { kind, ..piece });
        at += length;
    }
    tokens
}

/// The tokens, with positions still in their parts. Quotes count as spaces.
fn pieces(line: &str) -> Vec<Token<'_>> {
    let is_blank = |it: char| it.is_whitespace() || "\"'`“”‘’\u{fe0f}\u{feff}".contains(it);
    let (mut pieces, mut rest) = (Vec::<Token>::new(), line);
    loop {
        let trimmed = rest.trim_start_matches(is_blank);
        let Some(first) = trimmed.chars().next() else { return pieces };
        let is_attached = trimmed.len() == rest.len() && !pieces.is_empty();
        let follows_value = is_attached && !matches!(pieces[pieces.len() - 1].kind, Kind::Sign(_));
        let (kind, length) = if first.is_alphabetic() {
            word(trimmed)
        } else if let Some(number) = number(trimmed).filter(|_| first != '-' || !follows_value) {
            number
        } else if let Some(then) =
            ["->", "-->", "=>", "==>"].iter().find(|it| trimmed.starts_with(**it))
        {
            (Kind::Then, then.len())
        } else {
            (Kind::Sign(first), first.len_utf8())
        };
        pieces.push(Token { kind, is_attached });
        rest = &trimmed[length..];
    }
}

fn word(text: &str) -> (Kind<'_>, usize) {
    let end = text.find(|it: char| !(it.is_alphabetic() || it == '\'' || it == '’'));
    let word = text[..end.unwrap_or(text.len())].trim_end_matches(['\'', '’']);
    (Kind::Word(word), word.len())
}

fn number(text: &str) -> Option<(Kind<'_>, usize)> {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let sign = usize::from(text.starts_with('-'));
    let whole = sign + Some(digits(&text[sign..])).filter(|&it| it > 0)?;
    if let [b':', b'0'..=b'9', b'0'..=b'9', b':', b'0'..=b'9', ..] = text.as_bytes()[whole..] {
        let end = text[whole..].find(|it: char| !it.is_ascii_digit() && !":.,".contains(it));
        return Some((Kind::Fraction, end.map_or(text.len(), |end| whole + end)));
    }
    Some(match text[whole..].strip_prefix('.').map(digits) {
        Some(decimals @ 1..) => (Kind::Fraction, whole + 1 + decimals),
        // A number too large for the type is outside every maze all the same.
        _ => (Kind::Number(text[..whole].parse().unwrap_or(i32::MAX)), whole),
    })
}

/// The position that begins at a piece, and how many pieces it has.
fn pair_at(pieces: &[Token<'_>], at: usize) -> Option<(Pair, usize)> {
    use Kind::{Number, Sign, Word};

    let kind = |offset: isize| pieces.get(at.wrapping_add_signed(offset)).map(|it| it.kind);
    let is_comma = |offset| kind(offset) == Some(Sign(','));
    let is_number = |offset| matches!(kind(offset), Some(Number(_)));
    let is_attached = |offset: isize| pieces[at.wrapping_add_signed(offset)].is_attached;
    match (kind(0)?, kind(1)?, kind(2)) {
        (Word(_), ..) => {
            let (axis, a, first) = coordinate(&pieces[at..])?;
            let second = first + usize::from(is_comma(first as isize));
            let (other_axis, b, length) = coordinate(&pieces[at + second..])?;
            let is_pair = |[a, b]: &[&str; 2]| {
                let are = |a, b| axis.eq_ignore_ascii_case(a) && other_axis.eq_ignore_ascii_case(b);
                are(a, b) || are(b, a)
            };
            AXES.iter().any(is_pair).then_some((Pair([a, b]), second + length))
        }
        // Not two from a longer row, such as 0,1,1 or 0, 1, 1. But 1,1, 2,1 are two positions.
        (Number(a), Sign(','), Some(Number(b))) => {
            let binds = |offset| is_attached(offset) || !is_attached(2);
            let goes_on = is_comma(3) && is_number(4) && binds(4);
            let went_before = is_comma(-1) && is_number(-2) && binds(0);
            (!goes_on && !went_before).then_some((Pair([a, b]), 3))
        }
        (Number(a), Sign(';'), Some(Number(b))) if kind(-1) == Some(Sign('(')) => {
            Some((Pair([a, b]), 3))
        }
        (Number(a), Number(b), None | Some(Sign(')' | ']'))) if !is_number(-1) => {
            Some((Pair([a, b]), 2))
        }
        _ => None,
    }
}

/// A number with the name of its axis, such as `x=3`, `row 2` or `r0`, and how many pieces it has.
fn coordinate<'t>(pieces: &[Token<'t>]) -> Option<(&'t str, i32, usize)> {
    let kind = |at: usize| pieces.get(at).map(|it| it.kind);
    let Kind::Word(axis) = kind(0)? else { return None };
    let at = 1 + usize::from(matches!(kind(1)?, Kind::Sign('=' | ':')));
    let Kind::Number(number) = kind(at)? else { return None };
    Some((axis, number, at + 1))
}
