//! The JSON that `solve` and `all` print.

use std::borrow::Cow;

use serde::{Deserialize, de::IgnoredAny};
use serde_json::Deserializer;

use crate::check::statement::{Answer, Cells, Content, Pair, Said, Statement};

#[derive(Deserialize)]
struct Solution<'t> {
    coords: Option<String>,
    solved: Option<bool>,
    start: Option<[f64; 2]>,
    #[serde(borrow)]
    route: Option<Vec<Step<'t>>>,
}

#[derive(Deserialize)]
struct Step<'t> {
    #[serde(borrow)]
    direction: Cow<'t, str>,
    to: Option<[f64; 2]>,
}

/// How many lines the object takes with which a text begins. If there is none, how many lines
/// need not be tried again.
pub(super) fn lines_of_object(text: &str) -> Result<usize, usize> {
    if !text.trim_start_matches([' ', '\t']).starts_with('{') {
        return Err(0);
    }
    let mut values = Deserializer::from_str(text).into_iter::<IgnoredAny>();
    values.next().transpose().map_err(|error| error.line() - 1)?;
    Ok(text[..values.byte_offset()].lines().count())
}

/// `None` for an object of another make, which may still be read as any other line is.
pub(super) fn answer(text: &str, line: usize, starts_won: bool) -> Option<Answer> {
    let object = Some(text.trim_start()).filter(|it| it.starts_with('{'))?;
    let solution = Solution::deserialize(&mut Deserializer::from_str(object)).ok()?;
    let coords = solution.coords.and_then(|name| name.parse().ok());
    let is_empty = solution.route.as_ref().is_some_and(Vec::is_empty);
    if !solution.solved.unwrap_or(starts_won || !is_empty) {
        return Some(Answer { content: Content::NoSolution, coords, line });
    }
    let mut said = Vec::from_iter(solution.start.map(|it| Said::From(pair(it))));
    for step in solution.route? {
        said.push(Said::Go(step.direction.parse().ok()?, Cells::Unstated));
        said.extend(step.to.map(|it| Said::At(pair(it))));
    }
    let statements = said.into_iter().map(|said| Statement { said, line: line as u32 });
    Some(Answer { content: Content::Moves(statements.collect()), coords, line })
}

fn pair(numbers: [f64; 2]) -> Pair {
    Pair(numbers.iter().all(|it| it.fract() == 0.0).then(|| numbers.map(|it| it as i32)))
}
