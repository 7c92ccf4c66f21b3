//! Numbers, and the many ways to write two of them as a position.
//!
//! Each function takes a text, and returns what it begins with and the rest.

use super::{
    token::{Gap, Token},
    vocabulary::Role,
};
use crate::checker::proposal::Pair;

/// The names that the two numbers of a position may have.
const AXES: [[&str; 2]; 5] =
    [["x", "y"], ["r", "c"], ["i", "j"], ["row", "col"], ["row", "column"]];
/// How many characters may stand between the two keys of a position in JSON.
const LONGEST_OBJECT: usize = 200;
/// How many bytes may stand before the time at the start of a log's line.
const LONGEST_STAMP: usize = 24;

pub(super) fn read<'t>(before: &str, text: &'t str, gap: Gap) -> Option<(Token, &'t str)> {
    if let Some(rest) = after_time(before, text) {
        return Some((Token::Word(Role::Filler), rest));
    }
    let is_hyphen = text.starts_with('-')
        && before.ends_with(|it: char| it.is_alphanumeric() || ")]-".contains(it));
    named_position(text).or_else(|| numbers(before, text, gap).filter(|_| !is_hyphen))
}

/// Numbers with the same glue between them. Two are a position. A longer row is none, and neither
/// are two from it: `0,1,1` has no position, but `1,1, 2,1` has two.
fn numbers<'t>(before: &str, text: &'t str, gap: Gap) -> Option<(Token, &'t str)> {
    let (first, mut rest) = number(text)?;
    let is_bracketed = before.trim_end().ends_with(['(', '[', '{']);
    let (mut values, mut glue) = (vec![first], None);
    loop {
        let is_glue = |it: char| it.is_whitespace() || ",;:./|][".contains(it);
        let next = rest.strip_prefix('-').unwrap_or_else(|| rest.trim_start_matches(is_glue));
        let between = &rest[..rest.len() - next.len()];
        let (sign, is_tight) = (between.trim(), !between.contains(char::is_whitespace));
        let Some((value, after)) = number(next) else { break };
        let binds = match (sign, is_tight) {
            (",", true) => true,
            // The first number counts the steps, as in `1 3,1` and `1:2R`.
            _ if after.starts_with(char::is_alphabetic) || has_shape(after, ",9") => false,
            (",", false) | (":" | "][" | "-" | "|" | "/", true) => true,
            (";" | ".", _) | ("", false) if is_bracketed => true,
            ("", false) => after.is_empty() && !before.trim_end().ends_with(char::is_numeric),
            _ => false,
        };
        if !binds || *glue.get_or_insert((sign, is_tight)) != (sign, is_tight) {
            break;
        }
        values.push(value);
        rest = after;
    }
    let token = match (&values[..], glue) {
        (&[Some(value)], _) => Token::Number(value.try_into().ok(), gap),
        (_, Some(("/", _))) => Token::Number(None, gap),
        (&[Some(a), Some(b)], _) => Token::Place(Some(Pair([a, b]))),
        _ if is_bracketed => Token::Place(None),
        _ => Token::Number(None, gap),
    };
    Some((token, rest))
}

/// `x=3, y=1` or `r0c9`, in the order written. The keys of JSON have no order, and others may stand
/// between them, so there `x` comes before `y` and `row` before `col`.
fn named_position(text: &str) -> Option<(Token, &str)> {
    let (name, a, rest) = named_number(text)?;
    let complete = |text| {
        let (other, b, rest) = named_number(text)?;
        let are_axes = |names: [&str; 2]| {
            AXES.iter().any(|axes| (0..2).all(|it| axes[it].eq_ignore_ascii_case(names[it])))
        };
        let is_in_order = are_axes([name, other]);
        (is_in_order || are_axes([other, name])).then_some((b, is_in_order, rest))
    };
    let is_key = text[name.len()..].starts_with(['"', '\'']);
    let (b, is_in_order, rest) = if is_key {
        let object = rest.char_indices().take(LONGEST_OBJECT).take_while(|it| !"{}".contains(it.1));
        object.filter(|it| "\"'".contains(it.1)).find_map(|(at, _)| complete(&rest[at + 1..]))?
    } else {
        complete(rest.trim_start_matches([',', ';', ' ']))?
    };
    let pair = a.zip(b).map(|(a, b)| Pair(if is_key && !is_in_order { [b, a] } else { [a, b] }));
    Some((Token::Place(pair), rest))
}

fn named_number(text: &str) -> Option<(&str, Option<i32>, &str)> {
    let length = text.find(|it: char| !it.is_ascii_alphabetic()).filter(|&it| it > 0)?;
    let (value, rest) = number(text[length..].trim_start_matches([' ', '"', '\'', ':', '=']))?;
    Some((&text[..length], value, rest))
}

/// Its value is `None` unless it is whole, as `9`, `9.0` and NumPy's `np.int64(9)` are.
fn number(text: &str) -> Option<(Option<i32>, &str)> {
    let Some(call) = text.strip_prefix("np.") else { return decimal(text) };
    let (value, rest) = decimal(call.trim_start_matches(char::is_alphanumeric).strip_prefix('(')?)?;
    Some((value, rest.strip_prefix(')')?))
}

fn decimal(text: &str) -> Option<(Option<i32>, &str)> {
    fn after_digits(text: &str) -> Option<&str> {
        has_shape(text, "9").then(|| text.trim_start_matches(|it: char| it.is_ascii_digit()))
    }
    let rest = after_digits(text.strip_prefix('-').unwrap_or(text))?;
    // A number too large for the type is outside every maze all the same.
    let value = text[..text.len() - rest.len()].parse().unwrap_or(i32::MAX);
    let after = rest.strip_prefix('.').and_then(after_digits).unwrap_or(rest);
    let is_whole = rest[..rest.len() - after.len()].bytes().all(|it| b".0".contains(&it));
    Some((is_whole.then_some(value), after))
}

/// `12:30` may be a position too. It is a time after `at`, and before the first word of a line.
fn after_time<'t>(before: &str, text: &'t str) -> Option<&'t str> {
    let after = |shapes: &[&str]| {
        let shape = shapes.iter().find(|shape| has_shape(text, shape))?;
        Some(
            text[shape.len()..]
                .trim_start_matches(|it: char| it.is_numeric() || ":.,".contains(it)),
        )
    };
    let is_stamp = |rest: &str| {
        before.len() < LONGEST_STAMP
            && !before.contains(char::is_alphabetic)
            && rest
                .trim_start_matches(|it: char| !it.is_alphanumeric())
                .starts_with(char::is_alphabetic)
    };
    after(&["9999-99-99 99:99", "99:99:9", "9:99:9", "99:09", "9:09"])
        .or_else(|| after(&["99:99", "9:99"]).filter(|it| before.ends_with("at ") || is_stamp(it)))
}

/// Whether a text begins like a shape, in which `9` is any digit.
fn has_shape(text: &str, shape: &str) -> bool {
    let fits = |(byte, wanted): (u8, u8)| byte == wanted || wanted == b'9' && byte.is_ascii_digit();
    text.len() >= shape.len() && text.bytes().zip(shape.bytes()).all(fits)
}
