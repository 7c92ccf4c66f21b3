//! Rows that were pasted from a program, or printed by one.
//!
//! ```text
//!  maze = ["S.#",        a string of several symbols is a row
//!  {{1, 0, 1},           so is an innermost list of cells, on however many lines
//!  [1 0 1; 0 0 1]        a list that stands alone is divided by semicolons and line ends
//! ```

mod tokens;

use std::{mem::take, ops::Range};

use self::tokens::{Lexeme, Token};
use super::{
    rows::{Row, Table},
    separators,
};
use crate::{
    ReadError,
    read::{legend::Legend, numbers::commonest, whole::MOST_LINES},
};

const PUNCTUATION: [char; 8] = ['[', ']', '{', '}', '(', ')', '"', '\''];

/// Replaces the lines by the rows of source code, if those hold most of the maze.
pub(super) fn unwrap(table: &mut Table<'_>, part: Range<usize>) -> Result<(), ReadError> {
    let code = &table.text[part.clone()];
    let holds = |symbol: char| code.as_bytes().contains(&(symbol as u8));
    if !PUNCTUATION.into_iter().any(holds)
        || PUNCTUATION.into_iter().any(|it| table.options.legend.knows(it))
    {
        return Ok(());
    }
    let is_nested = code.matches(['[', '{']).nth(2).is_some();
    if !is_nested && separators::elect(table).is_some() {
        return Ok(());
    }
    let weigh = table.weigher();
    let mut parser = Parser {
        text: table.text,
        legend: &table.options.legend,
        weigh: &weigh,
        rows: Vec::new(),
        tables: Vec::new(),
        stray: 0,
        stray_rows: 0,
        has_words: false,
    };
    parser.parse(part)?;
    let taken: usize =
        parser.rows.iter().filter(|row| row.flaw.is_none()).map(|row| weigh(&row.cells)).sum();
    // A few brackets in a title make no program.
    if taken > parser.stray && parser.rows.len() > 2 * parser.stray_rows {
        parser.keep_to_one_table()?;
        if parser.has_words {
            table.notes.push(
                "the rows are read from source code, and the code around them is skipped".into(),
            );
        }
        table.rows = parser.rows;
        // One space alone is more likely the code's own, as in `" ".join(row)`.
        table.rows.iter_mut().for_each(|row| row.is_delimited = row.cells.chars().nth(1).is_some());
    } else {
        table.rows.iter_mut().for_each(strip_long_quotes);
    }
    Ok(())
}

/// The first and last rows of a multi-line string may share their lines with its quotes.
fn strip_long_quotes(row: &mut Row<'_>) {
    let Some((before, after)) = ["\"\"\"", "'''"].iter().find_map(|it| row.cells.split_once(it))
    else {
        return;
    };
    if before.trim_end().ends_with(['=', '(']) && !matches!(after.trim(), "" | "\\") {
        row.keep(before.len() + 3..row.cells.len());
    } else if !before.trim().is_empty() && !before.contains(['=', '(']) {
        row.keep(0..before.len());
    }
}

struct Parser<'t, 'w> {
    text: &'t str,
    legend: &'w Legend,
    weigh: &'w dyn Fn(&str) -> usize,
    rows: Vec<Row<'t>>,
    /// The rows of each innermost pair of brackets that holds several.
    tables: Vec<Range<usize>>,
    /// The weight of what is in no row.
    stray: usize,
    stray_rows: usize,
    has_words: bool,
}

impl<'t> Parser<'t, '_> {
    fn parse(&mut self, part: Range<usize>) -> Result<(), ReadError> {
        let mut pending = Vec::new();
        // For each open bracket, how many rows there were before it.
        let mut open = Vec::new();
        let (mut depth, mut is_innermost) = (0usize, false);
        for token in tokens::split(self.text, part) {
            // The parentheses of `array([…])` do not make its list an inner one.
            let nests = || usize::from(!self.text[token.begin..].starts_with(['(', ')']));
            match token.lexeme {
                Lexeme::Open => {
                    depth += nests();
                    self.loose(&take(&mut pending));
                    open.push(self.rows.len());
                    is_innermost = true;
                }
                Lexeme::Close => {
                    let is_inner = depth > 1;
                    depth = depth.saturating_sub(nests());
                    match take(&mut is_innermost) {
                        true => self.list(&take(&mut pending), is_inner),
                        false => self.loose(&take(&mut pending)),
                    }
                    let first = open
                        .pop()
                        .filter(|&first| self.tables.last().is_none_or(|it| it.end <= first));
                    self.tables.extend(
                        first.map(|first| first..self.rows.len()).filter(|it| it.len() > 1),
                    );
                }
                Lexeme::LineEnd if !is_innermost => self.loose(&take(&mut pending)),
                _ => pending.push(token),
            }
            if self.rows.len().max(pending.len() / 2).max(open.len()) > MOST_LINES {
                return Err(ReadError::too_large("the source code has too many lists or items"));
            }
        }
        self.loose(&pending);
        Ok(())
    }

    /// Two tables of like weight must not be read as one tall maze. A list outside the table is
    /// code, such as the arguments of a call, unless it is like the table's rows.
    fn keep_to_one_table(&mut self) -> Result<(), ReadError> {
        let weight = |table: &Range<usize>| -> usize {
            self.rows[table.clone()]
                .iter()
                .map(|row| row.cells.chars().count() * (self.weigh)(&row.cells).min(1))
                .sum()
        };
        let most = self.tables.iter().map(weight).max().unwrap_or(0);
        let mut heavy = self.tables.iter().filter(|table| 2 * weight(table) > most).cloned();
        let (Some(table), second) = (heavy.next(), heavy.next()) else { return Ok(()) };
        if let Some(second) = second {
            return Err(ReadError::malformed("a second list of rows begins here")
                .advise("keep one maze in a file")
                .at(self.text, self.rows[second.start].at));
        }
        let whole = (0..self.rows.len()).filter(|&y| self.rows[y].flaw.is_none());
        if 2 * most > whole.map(|y| weight(&(y..y + 1))).sum() {
            let length = |row: &Row<'_>| row.cells.chars().count();
            let width = commonest(self.rows[table.clone()].iter().map(length)).filter(|&it| it > 2);
            let is_like = |row: &Row<'_>| row.flaw.is_none() && Some(length(row)) == width;
            let (all, mut ys) = (self.rows.len(), 0..);
            self.rows.retain(|row| ys.next().is_some_and(|y| table.contains(&y)) || is_like(row));
            self.has_words |= self.rows.len() < all;
        }
        Ok(())
    }

    /// The text from the first token to the last.
    fn source(&self, tokens: &[Token]) -> &'t str {
        tokens
            .first()
            .zip(tokens.last())
            .map_or("", |(first, last)| &self.text[first.begin..last.end])
    }

    /// The content of brackets that have none inside them.
    fn list(&mut self, tokens: &[Token], is_inner: bool) {
        if is_inner {
            return self.items(tokens);
        }
        // In `["191", "101"]` each string is a row, and not one cost.
        let is_long_string = |it: &Token| it.lexeme == Lexeme::Quoted && it.end - it.begin > 3;
        if self.legend.has_costs && tokens.iter().any(is_long_string) {
            return self.loose(tokens);
        }
        let is_item = |token: &Token| matches!(token.lexeme, Lexeme::Word | Lexeme::Quoted);
        let divides = tokens.windows(2).any(|pair| pair.iter().all(is_item))
            || tokens.iter().any(|it| it.lexeme == Lexeme::Comma);
        let ends_row =
            |it: &Token| it.lexeme == Lexeme::LineEnd || divides && it.lexeme == Lexeme::Semicolon;
        tokens.split(ends_row).for_each(|row| self.items(row));
    }

    /// What stands between lists.
    fn loose(&mut self, tokens: &[Token]) {
        for line in tokens.split(|token| token.lexeme == Lexeme::LineEnd) {
            if line.iter().any(|token| token.lexeme == Lexeme::Quoted) {
                self.strings(line);
            } else {
                self.skip(line);
            }
        }
    }

    fn items(&mut self, tokens: &[Token]) {
        let is_cell =
            |token: &Token| separators::cell(self.source(&[*token]), self.legend).is_some();
        let is_item = |token: &Token| matches!(token.lexeme, Lexeme::Word | Lexeme::Quoted);
        let Some(first) = tokens.iter().position(is_item) else { return };
        if tokens.iter().any(|token| token.lexeme == Lexeme::Quoted && !is_cell(token)) {
            return self.loose(tokens);
        }
        let is_bare =
            |it: &Token| it.lexeme == Lexeme::Word && (it.end - it.begin == 1 || !is_cell(it));
        if tokens.iter().all(is_bare) {
            // Its spaces may be floor, those next to the brackets too.
            let before = self.text[..tokens[0].begin].trim_end_matches(' ');
            let after = self.text[tokens[tokens.len() - 1].end..].trim_start_matches(' ');
            let inside = before.len()..self.text.len() - after.len();
            return self.rows.push(Row::new(inside.start, &self.text[inside]));
        }
        let mut fields = Vec::new();
        let mut is_due = true;
        for token in tokens.iter().filter(|token| token.lexeme != Lexeme::LineEnd) {
            if is_item(token) {
                fields.push(self.source(&[*token]));
            } else if is_due {
                fields.push("");
            }
            is_due = !is_item(token);
        }
        let mut row = Row::new(tokens[first].begin, self.source(&tokens[first..]));
        separators::join(&mut row, fields, self.legend);
        self.rows.push(row);
    }

    /// Each string is a row, or several if `\n` divides it.
    fn strings(&mut self, tokens: &[Token]) {
        for run in tokens.chunk_by(|a, b| a.lexeme != Lexeme::Quoted && b.lexeme != Lexeme::Quoted)
        {
            if run[0].lexeme != Lexeme::Quoted {
                self.skip(run);
                continue;
            }
            let mut at = run[0].begin + 1;
            for piece in self.text[at..run[0].end - 1].split_terminator("\\n") {
                self.rows.push(Row::new(at, piece.strip_suffix("\\r").unwrap_or(piece)));
                at += piece.len() + 2;
            }
        }
    }

    /// Code is skipped. A row that has lost a quote or a bracket is kept, to become an error.
    fn skip(&mut self, tokens: &[Token]) {
        let words = || tokens.iter().filter(|token| token.lexeme == Lexeme::Word);
        let content: String = words().map(|word| self.source(&[*word])).collect();
        let is_word = |symbols: &[u8]| symbols.iter().all(u8::is_ascii_alphabetic);
        self.has_words |= content.as_bytes().windows(2).any(is_word);
        let weight =
            content.chars().map(|it| (self.weigh)(it.encode_utf8(&mut [0; 4]))).sum::<usize>();
        if weight >= 2 && 2 * weight > content.chars().count() {
            self.stray += (self.weigh)(&content);
            self.stray_rows += usize::from(content.chars().any(|it| !"-*".contains(it)));
            let mut row = Row::new(tokens[0].begin, self.source(tokens));
            row.split_into(content.replace(['"', '\''], ""), Some(""));
            self.rows.push(row);
        }
    }
}
