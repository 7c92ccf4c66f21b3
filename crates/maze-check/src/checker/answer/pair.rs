//! The many ways to write a position.

use super::{
    token::{Lexeme, Token, pieces},
    vocabulary::is_among,
};
use crate::checker::statement::Pair;

/// The names that the two numbers of a position may have, in either order.
const COORDINATE_NAMES: [[&str; 2]; 5] =
    [["x", "y"], ["r", "c"], ["i", "j"], ["row", "col"], ["row", "column"]];

/// How many pieces may stand before a time of day, as those of `Started at 2026-12-25` do.
const LONGEST_DATE: usize = 8;

/// The tokens of a line, with each position as one.
pub(super) fn tokens(line: &str) -> Vec<Token<'_>> {
    let pieces = pieces(line);
    let mut tokens = Vec::with_capacity(pieces.len());
    let mut at = 0;
    while let Some(&piece) = pieces.get(at) {
        let (lexeme, length) = pair_at(&pieces, at)
            .map_or((piece.lexeme, 1), |(it, n)| (Lexeme::Pair(Pair(Some(it))), n));
        tokens.push(Token { lexeme, ..piece });
        at += length;
    }
    tokens
}

/// The position that begins at a piece, and how many pieces it has.
fn pair_at(pieces: &[Token<'_>], at: usize) -> Option<([i32; 2], usize)> {
    use Lexeme::{Number, Sign, Word};

    let lexeme = |offset: isize| pieces.get(at.wrapping_add_signed(offset)).map(|it| it.lexeme);
    let is_comma = |offset| lexeme(offset) == Some(Sign(','));
    let is_number = |offset| matches!(lexeme(offset), Some(Number(_)));
    let is_attached = |offset: isize| pieces[at.wrapping_add_signed(offset)].is_attached;
    match (lexeme(0)?, lexeme(1)?, lexeme(2)) {
        (Word(_), ..) => {
            let (axis, a, first) = coordinate(&pieces[at..])?;
            let second = first + usize::from(is_comma(first as isize));
            let (other_axis, b, length) = coordinate(&pieces[at + second..])?;
            let is_pair = |[a, b]: &[&str; 2]| {
                let are = |a, b| axis.eq_ignore_ascii_case(a) && other_axis.eq_ignore_ascii_case(b);
                are(a, b) || are(b, a)
            };
            COORDINATE_NAMES.iter().any(is_pair).then_some(([a, b], second + length))
        }
        // Not two from a longer row, such as 0,1,1 or 0, 1, 1. But 1,1, 2,1 are two positions.
        (Number(a), Sign(','), Some(Number(b))) => {
            let binds = |offset| is_attached(offset) || !is_attached(2);
            let goes_on = is_comma(3) && is_number(4) && binds(4);
            let went_before = is_comma(-1) && is_number(-2) && binds(0);
            (!goes_on && !went_before).then_some(([a, b], 3))
        }
        (Number(a), Sign(';'), Some(Number(b))) if lexeme(-1) == Some(Sign('(')) => {
            Some(([a, b], 3))
        }
        // Not from `main.rs:9:2` or `9:2:1`, nor a step's number as in `1:9,2` or `1:2R`.
        (Number(a), Sign(':'), Some(Number(b))) if is_attached(1) && is_attached(2) => {
            let is_colon = |offset| lexeme(offset) == Some(Sign(':'));
            let goes_on = match lexeme(3) {
                Some(Word(_)) => is_attached(3),
                _ => is_number(4) && (is_colon(3) || is_comma(3) && is_attached(4) && !is_colon(5)),
            };
            let went_before = is_colon(-1) && is_attached(0);
            (!goes_on && !went_before && !is_time_of_day(pieces, at)).then_some(([a, b], 3))
        }
        // `[9][2]`, but not two of `[9][2][1]`.
        (Number(a), Sign(']'), Some(Sign('['))) if is_attached(2) => {
            let Number(b) = lexeme(3)? else { return None };
            let goes_on = lexeme(5) == Some(Sign('[')) && is_attached(5);
            let went_before = lexeme(-2) == Some(Sign(']')) && is_attached(-1);
            (lexeme(4)? == Sign(']') && !goes_on && !went_before).then_some(([a, b], 4))
        }
        // `[9. 2.]`, as NumPy prints an array of floats.
        (Number(a), Sign('.'), Some(Number(b))) if lexeme(-1) == Some(Sign('[')) => {
            (lexeme(3)? == Sign('.') && lexeme(4)? == Sign(']')).then_some(([a, b], 4))
        }
        (Number(a), Number(b), None | Some(Sign(')' | ']'))) if !is_number(-1) => Some(([a, b], 2)),
        _ => None,
    }
}

/// A number with the name of its axis, such as `x=3`, `row 2` or `r0`, and how many pieces it has.
fn coordinate<'t>(pieces: &[Token<'t>]) -> Option<(&'t str, i32, usize)> {
    let lexeme = |at: usize| pieces.get(at).map(|it| it.lexeme);
    let Lexeme::Word(axis) = lexeme(0)? else { return None };
    let at = 1 + usize::from(matches!(lexeme(1)?, Lexeme::Sign('=' | ':')));
    let Lexeme::Number(number) = lexeme(at)? else { return None };
    Some((axis, number, at + 1))
}

/// Whether the `12:30` at a piece is the time: `12:30 pm`, `Finished at 12:30`, `[12:30] Move up`.
fn is_time_of_day(pieces: &[Token<'_>], at: usize) -> bool {
    fn word<'t>(piece: &Token<'t>) -> Option<&'t str> {
        if let Lexeme::Word(word) = piece.lexeme { Some(word) } else { None }
    }
    let is_one_of = |piece, list| word(piece).is_some_and(|it| is_among(it, list));
    let (before, after) = (&pieces[..at], &pieces[at + 3..]);
    let is_stamp = || {
        at < LONGEST_DATE
            && before.iter().all(|it| word(it).is_none())
            && after
                .iter()
                .find(|it| !matches!(it.lexeme, Lexeme::Sign(_)))
                .and_then(word)
                .is_some()
            && !before.iter().any(|it| it.lexeme == Lexeme::Sign(':'))
    };
    matches!(
        (pieces[at].lexeme, pieces[at + 2].lexeme),
        (Lexeme::Number(0..24), Lexeme::Number(10..60))
    ) && (after.first().is_some_and(|it| is_one_of(it, "am pm"))
        || before
            .iter()
            .rev()
            .take(LONGEST_DATE)
            .any(|it| is_one_of(it, "done ended finished started"))
        || is_stamp())
}
