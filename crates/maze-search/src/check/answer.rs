//! Finding the answers in what a program printed.
//!
//! ```text
//!   text ──▶ tokens ──▶ what each line says ──▶ passages ──▶ the most credible ones
//!           token.rs        line.rs            passage.rs
//! ```
//!
//! Much that is no move can be spelled like one: a row of the maze, the word NEWS, a list of the
//! cells visited. So each line has a [`Credit`], and weak evidence counts only where there is no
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

use std::{fmt, num::NonZero};

use maze_core::{Coords, Direction, Maze, Position};

use self::{line::Line, passage::Passages};

/// A position as it was written: two numbers, unless it is unreadable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pair(Option<[i32; 2]>);

impl Pair {
    /// Something like `(7.2)`. It is no cell of any maze, so it is wrong wherever it stands.
    pub(super) const UNREADABLE: Self = Self(None);

    pub(super) fn position(self, coords: Coords) -> Option<Position> {
        let [a, b] = self.0?.map(|number| usize::try_from(number).ok());
        coords.position([a?, b?])
    }
}

impl fmt::Display for Pair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some([a, b]) => write!(f, "({a},{b})"),
            None => f.write_str("(?,?)"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Said {
    /// The player is here, with no move made to get here.
    From(Pair),
    /// A direction, and perhaps a number of cells.
    Go(Direction, Option<NonZero<u32>>),
    /// A position: after a direction, where that move ends, and otherwise a move of its own.
    At(Pair),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Statement {
    pub(super) said: Said,
    pub(super) line: u32,
}

#[derive(Debug)]
pub(super) struct Answer {
    /// `None` is the claim that there is no solution.
    pub(super) route: Option<Vec<Statement>>,
    /// The coords that the answer names itself.
    pub(super) coords: Option<Coords>,
    pub(super) line: usize,
}

/// How surely something is meant as an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Credit {
    /// Only if it is the whole text: `SEEN`, `^^^^`, `-1`.
    Faint,
    /// Only if there is nothing better: `BFS: DLDR`.
    Doubtful,
    Sure,
}

/// The answers in a text, given the maze and its drawing.
pub(super) fn read(text: &str, maze: &Maze, drawing: &str) -> Vec<Answer> {
    let text = token::plain(text);
    let lines: Vec<&str> = text.lines().collect();
    let echo = echo::find(&lines, drawing, maze.symbols().floor());
    let is_other_arrow = |it| token::arrow(it).is_some_and(|way| way != Direction::Right);
    let arrows_are_moves = text.chars().any(is_other_arrow);

    let (mut passages, mut objects) = (Passages::default(), Vec::new());
    let (mut index, mut may_hold_json) = (0, true);
    while index < lines.len() {
        let number = index + 1;
        if echo.contains(&index) {
            index = echo.end;
            continue;
        }
        let mut object = None;
        if may_hold_json && json::begins(&lines[index..]) {
            object = json::object(&lines[index..]);
            // Looking for the end of each of many unclosed objects would take too long.
            may_hold_json = object.is_some();
        }
        let (line, length) = object.as_ref().map_or((lines[index], 1), |(it, lines)| (it, *lines));
        match object.as_ref().and_then(|_| json::answer(line, number)) {
            Some(answer) => objects.push(answer),
            None => passages.add(Line::read(line, arrows_are_moves), number),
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
