//! Writes the TOML document.

use std::io::{self, Write};

use toml::{Spanned, Value};

use super::lettering::Lettering;
use crate::{
    Coords, Diagonals, Edge, Maze, Metric, Position, Symbols, Tile,
    document::{Document, Pair, SymbolTable, Walls},
    drawing::Drawing,
    symbols::is_hidden,
};

/// An endpoint is written as a marker in the grid where it has one, and otherwise as a key.
pub(super) fn write(maze: &Maze, mut out: impl Write) -> io::Result<()> {
    let thin = maze.grid().has_thin_walls();
    let symbols = Some(maze.symbols())
        .filter(|symbols| symbols.can_be_read_back(thin))
        .unwrap_or(Symbols::usual(maze.grid(), maze.rules()));
    let unless_a_tile = |marker: Option<char>| {
        marker.filter(|&marker| maze.legend().iter().all(|&(symbol, _)| symbol != marker))
    };
    let Symbols { wall, floor, .. } = symbols;
    let (start, goal) = (unless_a_tile(symbols.start), unless_a_tile(symbols.goal));
    let is_bare = |cell| maze.tile_symbol(cell).is_none();
    let start_marker = start.filter(|_| is_bare(maze.start()));
    let goal_marker = goal.filter(|_| {
        !maze.goals().is_empty() && maze.goals().iter().all(|&it| it != maze.start() && is_bare(it))
    });
    let lettering =
        Lettering::new(maze, &[wall, floor, start.unwrap_or(wall), goal.unwrap_or(wall)], thin);
    let drawing = Drawing::bare(maze, symbols).with_endpoints(start_marker, goal_marker);

    let coords = Coords::default();
    let pair = |cell: &Position| Pair(coords.pair(*cell));
    let tiles = lettering.legend().map(|(symbol, tile)| {
        let kind = match tile {
            Tile::Cost(cost) => Value::from(cost),
            _ => Value::from(tile.to_string()),
        };
        (symbol.to_string(), unplaced(kind))
    });
    let has_metric = maze.has_costs() || maze.metric() != Metric::Moves;
    let mut document = Document {
        version: 1,
        title: None,
        rules: Some(name(maze.rules())),
        diagonals: (maze.diagonals() != Diagonals::None).then(|| name(maze.diagonals())),
        metric: has_metric.then(|| name(maze.metric())),
        edge: (maze.edge() != Edge::Wall).then(|| name(maze.edge())),
        walls: thin.then_some(Walls::Thin),
        coords: start_marker.and(goal_marker).is_none().then(|| name(coords)),
        start: start_marker.is_none().then(|| unplaced(pair(&maze.start()))),
        goals: goal_marker.is_none().then(|| unplaced(maze.goals().iter().map(pair).collect())),
        grid: name(lettering.clone().mark(drawing)),
        costs: super::has_unlettered_costs(maze).then(|| unplaced(costs(maze))),
        symbols: Some(unplaced(SymbolTable { wall, floor, start, goal })),
        tiles: (!maze.legend().is_empty()).then(|| unplaced(tiles.collect())),
    };
    if document.key_of_version_2().is_some() {
        document.version = 2;
    }
    let text = toml::to_string(&document).map_err(io::Error::other)?;
    let (version, rest) = text.split_once('\n').unwrap_or_default();
    let title = maze.title().map(|title| format!("title = {}\n", quoted(title)));
    write!(out, "{version}\n{}{rest}", title.unwrap_or_default())
}

/// A number for each cell, with 0 for a wall.
fn costs(maze: &Maze) -> String {
    use std::fmt::Write;
    let (grid, mut text) = (maze.grid(), String::new());
    for cell in grid.positions() {
        let end = if cell.x() + 1 == grid.width() { '\n' } else { ' ' };
        let _ = write!(text, "{}{end}", if grid.is_open(cell) { maze.cost(cell) } else { 0 });
    }
    text
}

/// TOML lets some codes stand raw that a terminal would obey, and its writer leaves them so.
fn quoted(text: &str) -> String {
    if !text.contains(|it: char| is_hidden(it) && !it.is_ascii()) {
        return Value::from(text).to_string();
    }
    let escaped = |it: char| match is_hidden(it) || matches!(it, '"' | '\\') {
        true => format!("\\u{:04X}", u32::from(it)),
        false => it.to_string(),
    };
    format!("\"{}\"", String::from_iter(text.chars().map(escaped)))
}

fn name(value: impl ToString) -> Spanned<String> {
    unplaced(value.to_string())
}

fn unplaced<T>(value: T) -> Spanned<T> {
    Spanned::new(0..0, value)
}
