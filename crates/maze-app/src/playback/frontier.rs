//! What a lecturer points at in a paused search: who waits, who is next, and why.

use std::iter;

use maze_core::{Coords, Cost, Move, Position};
use maze_search::{Algorithm, Candidate};

use crate::price::short;

const COLUMNS: [&str; 4] = ["cell", "g", "h", "f"];

/// The head of a search's queue, stack or heap, the next to be taken first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FrontierTable {
    /// The structure, and what orders it.
    pub name: &'static str,
    /// How many wait in it.
    pub len: usize,
    /// The cell that is expanded next. Backtracking does not know it beforehand.
    pub next: Option<Position>,
    /// For each of the first few: its cell with the number of items held, the cost so far (g), the lower bound on the rest (h),
    /// and their sum (f). Backtracking has only the first two.
    pub head: Vec<Vec<String>>,
}

impl FrontierTable {
    pub(super) fn of_search<'c>(
        algorithm: Algorithm,
        len: usize,
        head: impl Iterator<Item = &'c Candidate>,
        coords: Coords,
    ) -> Self {
        let name = match algorithm {
            Algorithm::Bfs => "queue",
            Algorithm::Dfs => "stack",
            Algorithm::Dijkstra => "heap by g",
            Algorithm::Greedy => "heap by h",
            _ => "heap by f",
        };
        let mut head = head.peekable();
        let next = head.peek().map(|it| it.position());
        let head = head.map(|it| {
            let mut row = row(it.position(), &[it.so_far(), it.bound(), it.total()], coords);
            row[0].extend((it.items_held() > 0).then(|| format!(" +{}", it.items_held())));
            row
        });
        Self { name, len, next, head: head.collect() }
    }

    /// The stack of backtracking is its route.
    pub(super) fn of_route(start: Position, moves: &[Move], most: usize, coords: Coords) -> Self {
        let mut stack = vec![(start, Cost::from(0))];
        for made in moves {
            stack.push((made.to().position(), stack[stack.len() - 1].1 + made.cost()));
        }
        let head = stack.iter().rev().take(most).map(|&(cell, cost)| row(cell, &[cost], coords));
        Self { name: "stack", len: stack.len(), next: None, head: head.collect() }
    }

    /// As a table of at most so many lines, which must be at least 4.
    pub fn lines(&self, most: usize) -> Vec<String> {
        let shown = if self.len + 2 <= most { self.len } else { most - 3 }.min(self.head.len());
        let columns = self.head.first().map_or(0, Vec::len);
        let header: Vec<_> = COLUMNS[..columns].iter().map(ToString::to_string).collect();
        let rows = iter::once(&header).chain(&self.head[..shown]);
        let width = |column: usize| rows.clone().map(|row| row[column].len()).max().unwrap_or(0);
        let align = |(column, field): (usize, &String)| match column {
            0 => format!("{field:0$}", width(0).max(7)),
            _ => format!(" {field:>0$}", width(column).max(3)),
        };
        let table = rows.clone().map(|row| row.iter().enumerate().map(align).collect());
        let rest = (shown < self.len).then(|| format!("and {} more", self.len - shown));
        [format!("{}: {}", self.name, self.len)].into_iter().chain(table).chain(rest).collect()
    }

    /// As much as fits in one line of so many characters.
    pub fn line(&self, most: usize) -> String {
        let mut line = format!("{}:{}", self.name, if self.len == 0 { " empty" } else { "" });
        let entries = self.head.iter().map(|row| {
            let costs = COLUMNS.iter().zip(row).skip(1).map(|(name, it)| format!(" {name}={it}"));
            format!("  {}{}", row[0], String::from_iter(costs))
        });
        let mut left = self.len;
        for entry in entries {
            if line.len() + entry.len() + format!("  +{left}").len() > most {
                break;
            }
            line += &entry;
            left -= 1;
        }
        if left > 0 { format!("{line}  +{left}") } else { line }
    }
}

fn row(cell: Position, costs: &[Cost], coords: Coords) -> Vec<String> {
    iter::once(coords.display(cell).to_string()).chain(costs.iter().copied().map(short)).collect()
}
