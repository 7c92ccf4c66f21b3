//! What is said about a text that is of no family.

use std::cmp::Reverse;

use super::{counts::SymbolCounts, rows::Table};
use crate::{
    ReadError, ReadErrorKind,
    advice::advice,
    read::{
        alphabet::{name_them, spell},
        foreign::what_is_read,
    },
};

pub(super) fn error(table: &Table<'_>) -> ReadError {
    let error = |message: &str| ReadError::new(ReadErrorKind::Unrecognised, message);
    let Some(first) = table.rows.iter().position(|row| !row.is_blank()) else {
        return error("there is no maze in it, only blank space or nothing");
    };
    let sample: String =
        table.rows[first..].iter().flat_map(|row| row.cells.chars()).take(4096).collect();
    let mut symbols = SymbolCounts::default().take(&sample).to_vec();
    symbols.sort_by_key(|&(_, count)| Reverse(count));
    let has = |wanted| symbols.iter().take(3).any(|&(symbol, _)| symbol == wanted);
    let commonest: Vec<_> = symbols.iter().take(3).map(|&(symbol, _)| spell(symbol)).collect();
    let help = match () {
        () if has(char::REPLACEMENT_CHARACTER) || has('\0') => {
            "if it is text, save it as UTF-8".into()
        }
        () if has('O') && has('.') => {
            advice!("in an ice puzzle a rock is the digit 0; otherwise ", name_them())
        }
        () => advice!("if it is a maze, ", name_them(), "; ", what_is_read()),
    };
    let message = format!("this is no known kind of maze: it is mostly {}", commonest.join(", "));
    table.point(error(&message).advise(help), 0, first)
}
