//! The JSON that `solve` and `all` print.

use std::collections::HashMap;

use serde_json::{Deserializer, from_str, value::RawValue};

use crate::check::statement::{Answer, Cells, Content, Pair, Said, Statement};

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
pub(super) fn answer(text: &str, line: usize, starts_won: bool) -> Option<Answer> {
    let object = Some(text.trim_start()).filter(|it| it.starts_with('{'))?;
    let solution: Object = Deserializer::from_str(object).into_iter().next()?.ok()?;
    let coords: Option<String> = from_str(value(&solution, "coords")).ok()?;
    let solved: Option<bool> = from_str(value(&solution, "solved")).ok()?;
    let start: Option<[f64; 2]> = from_str(value(&solution, "start")).ok()?;
    let route: Option<Vec<&RawValue>> = from_str(value(&solution, "route")).ok()?;

    let coords = coords.and_then(|name| name.parse().ok());
    let is_empty = route.as_ref().is_some_and(Vec::is_empty);
    if !solved.unwrap_or(starts_won || !is_empty) {
        return Some(Answer { content: Content::NoSolution, coords, line });
    }
    let mut said = Vec::from_iter(start.map(|it| Said::From(pair(it))));
    for step in route? {
        let step: Object = from_str(step.get()).ok()?;
        let direction: String = from_str(value(&step, "direction")).ok()?;
        let to: Option<[f64; 2]> = from_str(value(&step, "to")).ok()?;
        said.push(Said::Go(direction.parse().ok()?, Cells::Unstated));
        said.extend(to.map(|it| Said::At(pair(it))));
    }
    let statements = said.into_iter().map(|said| Statement { said, line: line as u32 });
    Some(Answer { content: Content::Moves(statements.collect()), coords, line })
}

fn value<'t>(object: &Object<'t>, key: &str) -> &'t str {
    object.get(key).map_or("null", |value| value.get())
}

fn pair(numbers: [f64; 2]) -> Pair {
    Pair(numbers.iter().all(|it| it.fract() == 0.0).then(|| numbers.map(|it| it as i32)))
}
