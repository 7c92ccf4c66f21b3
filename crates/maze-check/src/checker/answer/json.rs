//! The JSON that `solve` and `all` print.

use std::collections::HashMap;

use serde_json::{Deserializer, from_str, value::RawValue};

use super::{
    line::Line,
    reader::{self, Dialect},
};
use crate::checker::statement::{Answer, Cells, Content, Pair, Said, Statement};

/// Its values stay text until they are asked for. A tree of them would take many times the memory.
type Object<'t> = HashMap<String, &'t RawValue>;

/// How many lines the object takes with which a text begins. If there is none, how many lines
/// need not be tried again.
pub(super) fn lines_of_object(text: &str) -> Result<usize, usize> {
    if !text.trim_start_matches([' ', '\t']).starts_with('{') {
        return Err(0);
    }
    let mut values = Deserializer::from_str(text).into_iter::<&RawValue>();
    values.next().transpose().map_err(|error| error.line() - 1)?;
    Ok(text[..values.byte_offset()].lines().count())
}

/// `None` for an object of another make, which may still be read as any other line is.
pub(super) fn answer(
    text: &str,
    line: usize,
    starts_won: bool,
    dialect: Dialect,
) -> Option<Answer> {
    let object = Some(text.trim_start()).filter(|it| it.starts_with('{'))?;
    let solution: Object = Deserializer::from_str(object).into_iter().next()?.ok()?;
    let coords: Option<String> = from_str(value(&solution, "coords")).ok()?;
    let solved: Option<bool> = from_str(value(&solution, "solved")).ok()?;
    let start = position(value(&solution, "start"), dialect);
    let route: Option<Vec<&RawValue>> = from_str(value(&solution, "route")).ok()?;

    let coords = coords.and_then(|name| name.parse().ok());
    let is_empty = route.as_ref().is_some_and(Vec::is_empty);
    if !solved.unwrap_or(starts_won || !is_empty) {
        return Some(Answer { content: Content::NoSolution, coords, text: 0, line });
    }
    let route = route?;
    let has_direction = |step: &&RawValue| {
        from_str::<Object>(step.get()).is_ok_and(|it| it.contains_key("direction"))
    };
    if !is_empty && !route.iter().any(has_direction) {
        return None;
    }
    let mut said = Vec::from_iter(start.map(Said::From));
    for step in route {
        let step =
            from_str(step.get()).unwrap_or_else(|_| Object::from([("direction".into(), step)]));
        let (direction, to) = (value(&step, "direction"), position(value(&step, "to"), dialect));
        let name = from_str::<String>(direction).ok().and_then(|it| it.parse().ok());
        let go =
            name.map(|way| Said::Go(way, Cells::Unstated)).or_else(|| spelled(direction, dialect));
        // Another make may count cells under a key of its own, or begin with a step that stays.
        let has_other_keys = step.keys().any(|key| key != "direction" && key != "to");
        if name.is_none() && go.is_some() && has_other_keys
            || direction == "null" && said.is_empty()
        {
            return None;
        }
        said.push(go.filter(|it| matches!(it, Said::Go(..))).unwrap_or(Said::Garbled));
        said.extend(to.map(Said::At));
    }
    let statements = said.into_iter().map(|said| Statement { said, line: line as u32 });
    Some(Answer { content: Content::Moves(statements.collect()), coords, text: 0, line })
}

fn value<'t>(object: &Object<'t>, key: &str) -> &'t str {
    object.get(key).map_or("null", |value| value.get())
}

/// `None` where none is stated.
fn position(value: &str, dialect: Dialect) -> Option<Pair> {
    match from_str::<Option<[f64; 2]>>(value) {
        Ok(numbers) => numbers.map(pair),
        Err(_) => Some(match spelled(value, dialect) {
            Some(Said::At(pair) | Said::From(pair)) => pair,
            _ => Pair::UNREADABLE,
        }),
    }
}

/// The one thing that a value says as text, such as `"E"` or `{"x": 3, "y": 1}`.
fn spelled(value: &str, dialect: Dialect) -> Option<Said> {
    let Line::Moves(moves) = reader::read(value.trim_matches('"'), dialect) else { return None };
    moves.said.try_into().ok().map(|[said]: [Said; 1]| said)
}

fn pair(numbers: [f64; 2]) -> Pair {
    Pair(numbers.iter().all(|it| it.fract() == 0.0).then(|| numbers.map(|it| it as i32)))
}
