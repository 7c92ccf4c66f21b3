//! JSON: where a value ends, and the routes that `solve` and `all` print. JSON of another make is
//! read as any other line is.

use std::collections::HashMap;

use serde_json::{Deserializer, from_str, value::RawValue};

use super::{
    clause::Clause,
    token::{self, Token},
};
use crate::checker::proposal::{Blot, Pair, Said};

/// Its values stay text until they are asked for. A tree of them would take many times the memory.
type Object<'t> = HashMap<String, &'t RawValue>;

/// The lines of a text with their numbers. An object or an array is one line, however it is laid out.
pub(super) fn lines(text: &str) -> Vec<(usize, &str)> {
    let (mut lines, mut rest, mut number) = (Vec::new(), text, 1);
    // After a value that breaks off, the lines that it took are not tried again.
    let mut untried = 1;
    while !rest.is_empty() {
        let mut end = 0;
        if number >= untried && rest.trim_start_matches([' ', '\t']).starts_with(['{', '[']) {
            let mut values = Deserializer::from_str(rest).into_iter::<&RawValue>();
            match values.next() {
                Some(Err(error)) => untried = number + error.line().saturating_sub(1),
                _ => end = values.byte_offset(),
            }
        }
        let line;
        (line, rest) = rest.split_at(rest[end..].find('\n').map_or(rest.len(), |it| end + it + 1));
        lines.push((number, line.trim_end()));
        number += line.lines().count();
    }
    lines
}

/// The route of a solution. One that is not solved says nothing.
pub(super) fn route(line: &str) -> Option<Clause> {
    let solution: Object = from_str(Some(line).filter(|it| it.ends_with('}'))?).ok()?;
    let steps: Option<Vec<&RawValue>> = from_str(value(&solution, "route")).ok()?;
    if value(&solution, "solved") == "false" || steps.as_ref()?.is_empty() {
        return Some(Clause::default());
    }
    let mut said = Vec::from_iter(position(value(&solution, "start"), Said::From));
    for (index, step) in steps?.into_iter().enumerate() {
        let object = from_str::<Object>(step.get()).ok();
        let direction = object.as_ref().map_or(step.get(), |it| value(it, "direction"));
        said.push(match item(direction) {
            _ if index == 0 && (object.is_none() || direction == "null") => return None,
            Some(Token::Way(way, ..)) => Said::Go(way, None),
            _ => Said::Garbled(Blot::Direction),
        });
        said.extend(object.and_then(|it| position(value(&it, "to"), Said::At)));
    }
    Some(Clause::labelled(said, value(&solution, "coords").trim_matches('"').parse().ok()))
}

fn value<'t>(object: &Object<'t>, key: &str) -> &'t str {
    object.get(key).map_or("null", |value| value.get())
}

fn position(value: &str, said: fn(Pair) -> Said) -> Option<Said> {
    match item(value) {
        Some(Token::Place(Some(pair))) => Some(said(pair)),
        _ => (value != "null").then_some(Said::Garbled(Blot::Position)),
    }
}

/// The one direction or position in a value, such as `"down-right"`, `[3,1]` or `{"x":3,"y":1}`.
fn item(value: &str) -> Option<Token> {
    let mut items = token::all_in(value, true).into_iter().filter(Token::is_item);
    items.next().filter(|_| items.next().is_none())
}
