//! Finding the answers in what a program printed.
//!
//! ```text
//!   text ──▶ tokens ──▶ what each line says ──▶ passages ──▶ the most credible ones
//!           token.rs       reader.rs           passage.rs
//! ```
//!
//! Much that is no move can be spelled like one: a row of the maze, the word NEWS, a list of the
//! cells visited. So each line has a [`Confidence`](line::Confidence), and weak evidence counts only where there is no
//! better.

mod claim;
mod echo;
mod json;
mod line;
mod pair;
mod passage;
mod reader;
mod token;
mod vocabulary;

use maze_core::{Direction, Maze};

use self::passage::Passages;
use super::statement::Answer;

/// The answers in a text, given the maze and its drawing.
pub(super) fn read(text: &str, maze: &Maze, drawing: &str) -> Vec<Answer> {
    let text = anstream::adapter::strip_str(text).to_string();
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let lines: Vec<&str> = text.split_inclusive('\n').collect();
    let echo = echo::find(&lines, drawing, maze.symbols().floor());
    let is_other_arrow = |it| token::arrow(it).is_some_and(|way| way != Direction::Right);
    let arrows_are_moves = text.chars().any(is_other_arrow);

    let (mut passages, mut objects) = (Passages::default(), Vec::new());
    let (mut rest, mut index, mut next_json) = (text.as_str(), 0, 0);
    while index < lines.len() {
        // A JSON object is one line, however it is laid out.
        let mut length = 1;
        if index >= next_json {
            match json::lines_of_object(rest) {
                Ok(lines) => length = lines,
                Err(lines) => next_json = index + lines,
            }
        }
        let line;
        (line, rest) = rest.split_at(lines[index..index + length].iter().map(|it| it.len()).sum());
        match json::answer(line, index + 1) {
            _ if echo.contains(&index) => {}
            Some(answer) => objects.push(answer),
            None => passages.add(reader::read(line.trim_end(), arrows_are_moves), index + 1),
        }
        index += length;
    }

    let mut answers = if objects.is_empty() { passages.most_credible() } else { objects };
    // One letter a move makes the route of no moves an empty line.
    let empty_line = lines.iter().position(|line| line.trim().is_empty());
    if answers.is_empty()
        && maze.is_goal(maze.start())
        && let Some(index) = empty_line
    {
        answers.push(Answer { route: Some(Vec::new()), coords: None, line: index + 1 });
    }
    answers
}
