//! Rows that were pasted from a program, or printed by one. Each pair of brackets that holds
//! several rows is a passage, and so is what stands outside them all.
//!
//! ```text
//!  maze = ["S.#",        a string is a row
//!  {{1, 0, 1},           or else an innermost list is, on however many lines
//!  [1 0 1; 0 0 1]        a list that stands alone is divided by semicolons and line ends
//! ```

use std::{iter::once, mem::take, ops::Range};

use super::{
    passage::{Origin, Passage},
    table::is_ink,
};
use crate::{
    ReadError,
    read::{lines, whole::MOST_LINES},
};

/// A text with no bracket or quote in so many bytes is no program.
const HEAD: usize = 64 << 10;
/// Only the largest passages of each kind are proposed.
const MOST_TABLES: usize = 4;

pub(super) fn tables(text: &str, part: Range<usize>) -> Result<Vec<Passage>, ReadError> {
    let head = &text.as_bytes()[part.start..part.end.min(part.start + HEAD)];
    let mut all = Vec::new();
    for (takes_strings, signs) in [(true, &b"\"'"[..]), (false, b"[{(")] {
        if !signs.iter().any(|sign| head.contains(sign)) {
            continue;
        }
        let scan =
            |is_flat| Scanner::new(&text[..part.end], takes_strings, is_flat).run(part.start);
        // Where a bracket is lost, the others no longer tell which rows belong together.
        let mut tables =
            scan(false)?.map_or_else(|| scan(true), |it| Ok(Some(it)))?.unwrap_or_default();
        // Strings of one character are cells, and not rows.
        let are_rows = |it: &Passage| {
            2 * it.lines.iter().filter(|line| line.len() == 1).count() < it.lines.len()
        };
        tables.retain(|it| !takes_strings || are_rows(it));
        for _ in 0..MOST_TABLES {
            let largest = (0..tables.len()).rev().max_by_key(|&it| tables[it].bytes());
            all.extend(largest.map(|it| tables.remove(it)));
        }
    }
    Ok(all)
}

/// A pair of brackets that is still open.
#[derive(Default)]
struct Bracket {
    /// Where its content begins.
    start: usize,
    rows: Vec<Range<usize>>,
    /// How many of the rows lack their quotes or brackets.
    strays: usize,
    has_brackets: bool,
    /// Its content line by line, without the comments, for as long as it has no brackets.
    lines: Vec<Range<usize>>,
}

struct Scanner<'t> {
    text: &'t str,
    takes_strings: bool,
    /// Whether all rows go into one passage.
    is_flat: bool,
    current: Bracket,
    outer: Vec<Bracket>,
    tables: Vec<Passage>,
}

impl<'t> Scanner<'t> {
    fn new(text: &'t str, takes_strings: bool, is_flat: bool) -> Self {
        let (current, outer, tables) = Default::default();
        Self { text, takes_strings, is_flat, current, outer, tables }
    }

    /// The passages, or `None` if they depend on brackets that do not pair up.
    fn run(mut self, start: usize) -> Result<Option<Vec<Passage>>, ReadError> {
        let (text, mut is_balanced) = (self.text, true);
        // `loose` is where the text begins that is not yet accounted for.
        let (mut next, mut loose) = (start, start);
        let signs: [bool; 256] = std::array::from_fn(|it| b"[]{}()\"'#/\n\r".contains(&(it as u8)));
        let is_sign = |&byte: &u8| signs[usize::from(byte)];
        while let Some(skipped) = text.as_bytes()[next..].iter().position(is_sign) {
            let at = next + skipped;
            let (before, rest) = (&text[start..at], &text[at..]);
            let string = string_at(text, at);
            next = at + 1;
            match rest.as_bytes()[0] {
                b'[' if index_length(before, rest) > 0 => {
                    next = at + index_length(before, rest);
                    continue;
                }
                b'[' | b'{' | b'(' => {
                    self.note_brackets();
                    self.loose(loose..at);
                    let inner = Bracket { start: next, ..Bracket::default() };
                    self.outer.push(std::mem::replace(&mut self.current, inner));
                }
                b']' | b'}' | b')' => {
                    self.loose(loose..at);
                    is_balanced &= self.close(at);
                }
                b'\n' | b'\r' => self.loose(loose..at),
                _ if comment_length(before, rest) > 0 => {
                    self.loose(loose..at);
                    next = at + comment_length(before, rest);
                }
                _ => {
                    let Some((content, end)) = string else { continue };
                    next = end;
                    if !self.takes_strings {
                        continue;
                    }
                    self.loose(loose..at);
                    // Before a colon it is a key.
                    if !text[end..].starts_with(':') {
                        self.string(content);
                    }
                }
            }
            loose = next;
            if self.current.rows.len().max(self.outer.len()).max(self.tables.len()) > MOST_LINES {
                return Err(ReadError::too_large("the source code has too many lists or strings"));
            }
        }
        self.loose(loose..text.len());
        while self.close(text.len()) {
            is_balanced = false;
        }
        let outermost = take(&mut self.current);
        self.keep(outermost);
        Ok((is_balanced || self.is_flat).then_some(self.tables))
    }

    /// The content so far is no list of cells after all.
    fn note_brackets(&mut self) {
        self.current.has_brackets = true;
        take(&mut self.current.lines).into_iter().for_each(|line| self.loose(line));
    }

    /// Takes some text of one line that is in no string and no inner bracket. It is code, unless it
    /// looks like a row that has lost its quote or bracket.
    fn loose(&mut self, range: Range<usize>) {
        let whole = &self.text[range.clone()];
        let piece = whole.trim_start().trim_end();
        let start = range.end - whole.trim_start().len();
        if !self.takes_strings && !self.current.has_brackets && !self.outer.is_empty() {
            return self
                .current
                .lines
                .extend((!piece.is_empty()).then_some(start..start + piece.len()));
        }
        let row = piece.trim_start_matches([',', ' ']);
        let is_name = |pair: &[u8]| pair.iter().all(u8::is_ascii_lowercase) && pair[0] != pair[1];
        let is_code = row.contains(['=', ':']) || row.as_bytes().windows(2).any(is_name);
        if !is_code && row.chars().filter(|&it| is_ink(it)).nth(1).is_some() {
            self.current.rows.push(start + piece.len() - row.len()..start + piece.len());
            self.current.strays += 1;
        }
    }

    /// A string is a row, or several if line ends or `\n` divide it.
    fn string(&mut self, content: Range<usize>) {
        for (offset, line) in lines::split(&self.text[content.clone()]) {
            let mut start = content.start + offset;
            for piece in line.split_inclusive("\\n").chain(line.is_empty().then_some(line)) {
                let row = piece.trim_end_matches("\\n").trim_end_matches("\\r");
                self.current.rows.push(start..start + row.len());
                start += piece.len();
            }
        }
    }

    /// Ends the current bracket, if one is open. A lone row in it belongs to the bracket around it.
    fn close(&mut self, end: usize) -> bool {
        let Some(outer) = self.outer.pop() else { return false };
        let mut closed = std::mem::replace(&mut self.current, outer);
        let opener = |start: usize| self.text.as_bytes()[start - 1];
        if let (Some(first), Some(last)) = (closed.lines.first(), closed.lines.last()) {
            let is_inner =
                !self.outer.is_empty() && opener(self.current.start) == opener(closed.start);
            let content = &self.text[closed.start..end];
            closed.rows = match closed.lines.len() {
                _ if !is_inner && (closed.lines.len() > 1 || content.contains(';')) => {
                    closed.lines.iter().flat_map(|line| self.parts(line.clone())).collect()
                }
                // Its spaces may be floor, those next to the brackets too.
                1 if !content.contains(['\n', '\r']) => Vec::from_iter(once(closed.start..end)),
                _ => Vec::from_iter(once(first.start..last.end)),
            };
        }
        let is_value_of_key = self.text[..closed.start - 1].trim_end().ends_with(':');
        if self.is_flat || closed.rows.len() == 1 && !is_value_of_key {
            self.current.rows.append(&mut closed.rows);
            self.current.strays += closed.strays;
        }
        self.keep(closed);
        true
    }

    /// The pieces of a line between its semicolons.
    fn parts(&self, line: Range<usize>) -> Vec<Range<usize>> {
        let mut start = line.start;
        let part = |piece: &str| {
            start += piece.len() + 1;
            start - piece.len() - 1..start - 1
        };
        self.text[line].split_terminator(';').map(part).collect()
    }

    /// A few brackets in the title of a plain maze make no program of it.
    fn keep(&mut self, bracket: Bracket) {
        if bracket.rows.len() > 2 * bracket.strays {
            self.tables.push(Passage { lines: bracket.rows, origin: Origin::Code });
        }
    }
}

/// The content and the end of a string that begins at an offset. A single quote that is not closed
/// on its line is an apostrophe.
fn string_at(text: &str, at: usize) -> Option<(Range<usize>, usize)> {
    let rest = &text[at..];
    let quote = ["\"\"\"", "'''", "\"", "'"].into_iter().find(|it| rest.starts_with(it))?;
    let inside = &rest[quote.len()..];
    let length = match quote.as_bytes() {
        &[single] => inside
            .find([single.into(), '\n', '\r'])
            .filter(|&it| inside[it..].starts_with(quote))?,
        _ => inside.find(quote)?,
    };
    let start = at + quote.len();
    Some((start..start + length, start + length + quote.len()))
}

/// The length of the `[5][7]` after a name, which is no list.
fn index_length(before: &str, rest: &str) -> usize {
    let mut after = rest;
    while before.ends_with(char::is_alphabetic)
        && let Some(inside) = after.strip_prefix('[')
        && let Some(next) = inside
            .trim_start_matches(|it: char| it.is_alphanumeric() || it == '_')
            .strip_prefix(']')
    {
        after = next;
    }
    rest.len() - after.len()
}

/// `#` is also a wall, so it begins a comment only outside a row, and before words or a list.
fn comment_length(before: &str, rest: &str) -> usize {
    let is_remark = |after: &str| {
        let after = after.trim_start_matches(' ');
        let is_word = matches!(after.as_bytes(), [a, b, ..] if a.is_ascii_alphabetic() && b.is_ascii_lowercase());
        let previous = || before.trim_end_matches([' ', '\t', ',']).chars().next_back();
        (is_word || after.starts_with(['[', '{', '(', '"', '\'']))
            && previous().is_none_or(|it| "\n\r]})\"';".contains(it))
    };
    if rest.starts_with("/*") {
        rest.find("*/").map_or(rest.len(), |end| end + 2)
    } else if rest.starts_with("//") || rest.strip_prefix('#').is_some_and(is_remark) {
        rest.find(['\n', '\r']).unwrap_or(rest.len())
    } else {
        0
    }
}
