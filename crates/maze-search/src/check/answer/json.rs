//! The JSON that `solve` and `all` print, however it is laid out. It has so few keys that they are
//! simply looked up, and the library needs no JSON parser.

use super::{
    Answer, Said, Statement,
    token::{self, Kind},
};

/// Whether these lines begin with a brace and a key.
pub(super) fn begins(lines: &[&str]) -> bool {
    let mut symbols =
        lines.iter().take(2).flat_map(|it| it.chars()).filter(|it| !it.is_whitespace());
    lines[0].trim_start().starts_with('{') && symbols.nth(1) == Some('"')
}

/// The object with which these lines begin, as one line, and how many lines it takes.
pub(super) fn object(lines: &[&str]) -> Option<(String, usize)> {
    let mut nesting = Nesting::default();
    let count = 1 + lines.iter().position(|line| line.bytes().any(|byte| nesting.ends_at(byte)))?;
    Some((lines[..count].join(" "), count))
}

/// `None` for an object of another make, which may still be read as any other line is.
pub(super) fn answer(object: &str, line: usize) -> Option<Answer> {
    let coords = value(object, "coords").and_then(string).and_then(|name| name.parse().ok());
    if value(object, "solved").is_some_and(|it| it.starts_with("false")) {
        return Some(Answer { route: None, coords, line });
    }
    let steps = array(value(object, "route")?)?;
    let mut said = Vec::from_iter(value(object, "start").and_then(pair).map(Said::From));
    for step in steps.split('}').filter(|step| !step.trim().is_empty()) {
        said.push(Said::Go(string(value(step, "direction")?)?.parse().ok()?, None));
        if let Some(to) = value(step, "to") {
            said.push(Said::At(pair(to)?));
        }
    }
    let statements = said.into_iter().map(|said| Statement { said, line: line as u32 });
    Some(Answer { route: Some(statements.collect()), coords, line })
}

/// The text from the value of a key on. Inside a string, a key's quotes would be escaped.
fn value<'t>(object: &'t str, key: &str) -> Option<&'t str> {
    object.match_indices(key).find_map(|(at, _)| {
        let rest =
            object[at + key.len()..].strip_prefix('"').filter(|_| object[..at].ends_with('"'))?;
        Some(rest.trim_start().strip_prefix(':')?.trim_start())
    })
}

fn string(text: &str) -> Option<&str> {
    Some(text.strip_prefix('"')?.split_once('"')?.0)
}

/// What stands between the brackets.
fn array(text: &str) -> Option<&str> {
    let (inside, mut nesting) = (text.strip_prefix('[')?, Nesting::default());
    Some(&inside[..text.bytes().position(|byte| nesting.ends_at(byte))? - 1])
}

fn pair(text: &str) -> Option<super::Pair> {
    match token::tokens(array(text)?)[..] {
        [token::Token { kind: Kind::Pair(pair), .. }] => Some(pair),
        _ => None,
    }
}

#[derive(Default)]
struct Nesting {
    depth: isize,
    is_in_string: bool,
    is_escaped: bool,
}

impl Nesting {
    /// Takes the next byte, and says whether it closes the outermost bracket.
    fn ends_at(&mut self, byte: u8) -> bool {
        match byte {
            _ if self.is_escaped => self.is_escaped = false,
            b'\\' => self.is_escaped = true,
            b'"' => self.is_in_string ^= true,
            _ if self.is_in_string => {}
            b'{' | b'[' => self.depth += 1,
            b'}' | b']' => {
                self.depth -= 1;
                return self.depth == 0;
            }
            _ => {}
        }
        false
    }
}
