//! Finding the answers in what a program printed.
//!
//! ```text
//!   text ──▶ tokens ──▶ what each line says ──▶ passages ──▶ the most credible ones
//!           token.rs       reader.rs           passage.rs
//! ```
//!
//! Much that is no move can be spelled like one: a row of the maze, the word NEWS, a list of the
//! cells visited. So each line has a [`Confidence`](line::Confidence), and weak evidence counts only where there is no
//! better. Where no route is written out, one may be drawn (`drawing.rs`), or only its length given.

mod claim;
mod diagonal;
mod drawing;
mod json;
mod length;
mod line;
mod pair;
mod passage;
mod reader;
mod token;
mod vocabulary;

use maze_core::{Diagonals, Direction, Maze};

use self::{passage::Passages, reader::Dialect};
use super::statement::{Answer, Content};

/// What a text offers as its answer.
pub(super) struct Offer {
    /// The routes, or what stands in for them.
    pub(super) answers: Vec<Answer>,
    /// A claim of no solution. The moves before it are the trace of a search, unless they arrive.
    pub(super) claim: Option<Answer>,
}

/// The line of a claim of no solution. A traceback quotes the source on indented lines.
pub(super) fn claim_in(text: &str) -> Option<usize> {
    let is_claim = |line: &str| {
        let message = line.rsplit_once("Exception:").map_or(line, |(_, message)| message);
        let confidence = claim::read(&pair::tokens(message));
        !line.starts_with([' ', '\t']) && confidence == Some(line::Confidence::Sure)
    };
    Some(text.lines().position(is_claim)? + 1)
}

/// Reads a text, given the maze and how it displays.
pub(super) fn read(text: &str, maze: &Maze, display: &str) -> Offer {
    let text = anstream::adapter::strip_str(text).to_string();
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let lines: Vec<&str> = text.split_inclusive('\n').collect();
    let drawings = drawing::find(&lines, maze, display);
    let is_other_arrow = |it| token::arrow(it).is_some_and(|way| way != Direction::Right);
    let dialect = Dialect {
        arrows_are_moves: text.chars().any(is_other_arrow),
        has_diagonals: maze.diagonals() != Diagonals::None,
    };
    let has_won = maze.initial_state().is_goal();

    let (mut passages, mut objects, mut no_moves) = (Passages::default(), Vec::new(), None);
    let (mut rest, mut index, mut next_json) = (text.as_str(), 0, 0);
    while index < lines.len() {
        // A JSON object is one line, however it is laid out.
        let (number, mut length) = (index + 1, 1);
        if index >= next_json {
            match json::lines_of_object(rest) {
                Ok(lines) => length = lines,
                Err(lines) => next_json = index + lines,
            }
        }
        let line;
        (line, rest) = rest.split_at(lines[index..index + length].iter().map(|it| it.len()).sum());
        let line = line.trim_end();
        if drawings.covers(index) {
            // A row such as `S   E` is not moves.
        } else if let Some(answer) = json::answer(line, number, has_won, dialect) {
            objects.push(answer);
        } else if has_won && (line.is_empty() || line.ends_with("[]")) {
            no_moves.get_or_insert(Answer::new(Content::Moves(Vec::new()), number));
        } else {
            passages.add(reader::read(line, dialect), number);
        }
        index += length;
    }
    if !objects.is_empty() {
        return Offer { answers: objects, claim: None };
    }

    let (mut answers, claim) = passages.most_credible();
    if answers.iter().all(|it| it.is_one_position()) && claim.is_none() {
        let remarks =
            (0..lines.len()).filter(|&it| !drawings.covers(it)).map(|it| (it + 1, lines[it]));
        let lengths = length::find(remarks, maze.metric());
        match drawings.route.or(no_moves.filter(|_| answers.is_empty())) {
            Some(answer) => answers = vec![answer],
            None => answers.extend(lengths),
        }
    }
    Offer { answers, claim }
}
