//! A line as words, numbers, positions and signs.

use maze_core::Direction;

use super::vocabulary::is_among;
use crate::checker::statement::Pair;

const FILE_TYPES: &str = "csv dat in json map maz maze png txt";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Lexeme<'t> {
    Word(&'t str),
    Number(i32),
    /// A number that is not whole.
    Fraction,
    /// `10:05` or `10:30:00`.
    Time,
    Pair(Pair),
    /// `->`, `-->` or `=>`.
    Then,
    Sign(char),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'t> {
    pub(super) lexeme: Lexeme<'t>,
    /// Whether it follows the token before it without a space.
    pub(super) is_attached: bool,
}

pub(super) fn arrow(symbol: char) -> Option<Direction> {
    if symbol.is_ascii() {
        return None;
    }
    let arrows = ["↑⬆⇧⇑▲", "↓⬇⇩⇓▼", "←⬅⇦⇐◀◄⟵", "→➡⇨⇒▶►⟶➔➜⮕", "↖⬉⇖", "↗⬈⇗", "↙⬋⇙", "↘⬊⇘"];
    Some(Direction::ALL[arrows.iter().position(|arrows| arrows.contains(symbol))?])
}

pub(super) fn ascii_arrow(symbol: char) -> Option<Direction> {
    Some(Direction::ORTHOGONAL["^v<>".find(symbol)?])
}

/// The tokens, with positions still in their parts. Quotes count as spaces.
pub(super) fn pieces(line: &str) -> Vec<Token<'_>> {
    let is_blank = |it: char| it.is_whitespace() || "\"'`“”‘’\u{fe0f}\u{feff}".contains(it);
    let (mut pieces, mut rest) = (Vec::<Token>::new(), line);
    loop {
        let trimmed = rest.trim_start_matches(is_blank);
        let Some(first) = trimmed.chars().next() else { return pieces };
        let is_attached = trimmed.len() == rest.len() && !pieces.is_empty();
        let follows_value =
            is_attached && !matches!(pieces[pieces.len() - 1].lexeme, Lexeme::Sign(_));
        let follows_name = line[..line.len() - trimmed.len()].ends_with(is_in_file_name);
        let (lexeme, length) = if let Some(number) = numpy_number(trimmed) {
            number
        } else if !follows_name && let Some(name) = file_name(trimmed) {
            (Lexeme::Word(name), name.len())
        } else if trimmed.starts_with("[]") {
            (Lexeme::Word("[]"), 2)
        } else if first.is_alphabetic() {
            word(trimmed)
        } else if let Some(number) = number(trimmed).filter(|_| first != '-' || !follows_value) {
            number
        } else if let Some(then) =
            ["->", "-->", "=>", "==>"].iter().find(|it| trimmed.starts_with(**it))
        {
            (Lexeme::Then, then.len())
        } else {
            (Lexeme::Sign(first), first.len_utf8())
        };
        pieces.push(Token { lexeme, is_attached });
        rest = &trimmed[length..];
    }
}

fn word(text: &str) -> (Lexeme<'_>, usize) {
    let end = text.find(|it: char| !(it.is_alphabetic() || it == '\'' || it == '’'));
    let word = text[..end.unwrap_or(text.len())].trim_end_matches(['\'', '’']);
    (Lexeme::Word(word), word.len())
}

fn is_in_file_name(symbol: char) -> bool {
    symbol.is_alphanumeric() || "_-./\\".contains(symbol)
}

/// A name such as `up/maze10_1.txt` is one word, whatever its parts look like.
fn file_name(text: &str) -> Option<&str> {
    let name = text.split(|it| !is_in_file_name(it)).next()?.trim_end_matches('.');
    is_among(name.rsplit_once('.')?.1, FILE_TYPES).then_some(name)
}

/// `np.int64(9)`, as NumPy prints a number in a list.
fn numpy_number(text: &str) -> Option<(Lexeme<'_>, usize)> {
    let rest = text.strip_prefix("np.")?.trim_start_matches(char::is_alphanumeric);
    let inside = rest.strip_prefix('(')?;
    let (lexeme, length) = number(inside)?;
    Some((lexeme, text.len() - inside[length..].strip_prefix(')')?.len()))
}

fn number(text: &str) -> Option<(Lexeme<'_>, usize)> {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let sign = usize::from(text.starts_with('-'));
    let whole = sign + Some(digits(&text[sign..])).filter(|&it| it > 0)?;
    if let [b':', b'0'..=b'9', b'0'..=b'9', b':', b'0'..=b'9', ..] | [b':', b'0', b'0'..=b'9', ..] =
        text.as_bytes()[whole..]
    {
        let end = text[whole..].find(|it: char| !it.is_ascii_digit() && !":.,".contains(it));
        return Some((Lexeme::Time, end.map_or(text.len(), |end| whole + end)));
    }
    let decimals = text[whole..].strip_prefix('.').map_or(0, digits);
    let end = whole + usize::from(decimals > 0) + decimals;
    let is_whole = text[end - decimals..end].bytes().all(|digit| digit == b'0');
    // A number too large for the type is outside every maze all the same.
    let number = Lexeme::Number(text[..whole].parse().unwrap_or(i32::MAX));
    Some((if is_whole { number } else { Lexeme::Fraction }, end))
}
