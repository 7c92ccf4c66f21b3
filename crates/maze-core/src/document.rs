//! The TOML document: the one format that loses nothing.

use std::io::{self, Write};

use serde::{Deserialize, Serialize};
use toml::Spanned;

use crate::{Coords, Maze, Symbols, drawing::Drawing};

/// The newest version of the format.
pub(crate) const VERSION: i64 = 1;

/// A value that the reader may have to point at is [`Spanned`].
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Document {
    pub(crate) version: i64,
    pub(crate) title: Option<String>,
    pub(crate) rules: Option<Spanned<String>>,
    pub(crate) walls: Option<Walls>,
    pub(crate) coords: Option<Spanned<String>>,
    pub(crate) start: Option<Spanned<[usize; 2]>>,
    pub(crate) goals: Option<Spanned<Vec<[usize; 2]>>>,
    pub(crate) grid: Spanned<String>,
    pub(crate) symbols: Option<Spanned<SymbolTable>>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Walls {
    Blocks,
    Thin,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SymbolTable {
    pub(crate) wall: char,
    pub(crate) floor: char,
    pub(crate) start: Option<char>,
    pub(crate) goal: Option<char>,
}

/// An endpoint is written as a marker in the grid where it has one, and otherwise as a key.
pub(crate) fn write(maze: &Maze, mut out: impl Write) -> io::Result<()> {
    let thin = maze.grid().has_thin_walls();
    let symbols = Some(maze.symbols())
        .filter(|symbols| symbols.can_be_read_back(thin))
        .unwrap_or(Symbols::usual(maze.grid(), maze.rules()));
    let Symbols { wall, floor, start, goal } = symbols;
    let goal_marker = goal.filter(|_| !maze.is_goal(maze.start()) && !maze.goals().is_empty());
    let mut drawing = Drawing::new(maze.grid(), symbols);
    drawing.mark_with(maze, start, goal_marker);
    let coords = Coords::default();
    let goals = || maze.goals().iter().map(|&goal| coords.pair(goal)).collect();
    let document = Document {
        version: VERSION,
        title: maze.title().map(str::to_owned),
        rules: Some(unplaced(maze.rules().to_string())),
        walls: thin.then_some(Walls::Thin),
        coords: start.and(goal_marker).is_none().then(|| unplaced(coords.to_string())),
        start: start.is_none().then(|| unplaced(coords.pair(maze.start()))),
        goals: goal_marker.is_none().then(|| unplaced(goals())),
        grid: unplaced(drawing.to_string()),
        symbols: Some(unplaced(SymbolTable { wall, floor, start, goal })),
    };
    out.write_all(toml::to_string(&document).map_err(io::Error::other)?.as_bytes())
}

fn unplaced<T>(value: T) -> Spanned<T> {
    Spanned::new(0..0, value)
}

impl Symbols {
    /// Whether the symbols are printable and differ, and thin walls have a post that is known.
    pub(crate) fn can_be_read_back(self, thin: bool) -> bool {
        let markers = || self.start.into_iter().chain(self.goal);
        let all: Vec<_> = [self.wall, self.floor].into_iter().chain(markers()).collect();
        all.iter().enumerate().all(|(i, it)| !it.is_control() && !all[..i].contains(it))
            && all.iter().all(|&it| !it.is_whitespace() || it == ' ' && it == self.floor)
            && (!thin
                || "+o┼".contains(self.wall)
                    && self.floor == ' '
                    && markers().all(|it| !matches!(it, '-' | '|' | '─'..='╿')))
    }
}
