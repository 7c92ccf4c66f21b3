//! Writes the TOML document.

use std::io::{self, Write};

use toml::{Table, Value};

use super::lettering::Lettering;
use crate::{
    Coords, Diagonals, Edge, Maze, Metric, Position, Symbols, Tile, drawing::Drawing,
    symbols::is_hidden,
};

/// An endpoint is written as a marker in the grid where it has one, and otherwise as a key.
pub(super) fn write(maze: &Maze, out: &mut dyn Write) -> io::Result<()> {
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
    let pair = |cell: &Position| format!("{:?}", coords.pair(*cell));
    let goals = || format!("[{}]", Vec::from_iter(maze.goals().iter().map(pair)).join(", "));
    let has_metric = maze.has_costs() || maze.metric() != Metric::Moves;
    let has_diagonals = maze.diagonals() != Diagonals::None;
    let (has_edge, has_tiles) = (maze.edge() != Edge::Wall, !maze.legend().is_empty());
    let version = if has_diagonals || has_metric || has_edge || has_tiles { 2 } else { 1 };
    let keys = [
        ("version", Some(version.to_string())),
        ("title", maze.title().map(quoted)),
        ("rules", Some(string(&maze.rules()))),
        ("diagonals", has_diagonals.then(|| string(&maze.diagonals()))),
        ("metric", has_metric.then(|| string(&maze.metric()))),
        ("edge", has_edge.then(|| string(&maze.edge()))),
        ("walls", thin.then(|| string(&"thin"))),
        ("coords", start_marker.and(goal_marker).is_none().then(|| string(&coords))),
        ("start", start_marker.is_none().then(|| pair(&maze.start()))),
        ("goals", goal_marker.is_none().then(goals)),
        ("grid", Some(string(&lettering.clone().mark(drawing)))),
        ("costs", super::has_unlettered_costs(maze).then(|| string(&costs(maze)))),
    ];
    write_keys(&keys, out)?;
    writeln!(out, "\n[symbols]")?;
    let symbols = [("wall", Some(wall)), ("floor", Some(floor)), ("start", start), ("goal", goal)];
    write_keys(&symbols.map(|(key, symbol)| (key, symbol.map(|it| string(&it)))), out)?;
    if has_tiles {
        let mut tiles = Table::new();
        for (symbol, tile) in lettering.legend() {
            let kind = match tile {
                Tile::Cost(cost) => Value::from(cost),
                _ => Value::from(tile.to_string()),
            };
            tiles.insert(symbol.to_string(), kind);
        }
        write!(out, "\n[tiles]\n{tiles}")?;
    }
    Ok(())
}

fn write_keys(keys: &[(&str, Option<String>)], out: &mut dyn Write) -> io::Result<()> {
    let mut present = keys.iter().filter_map(|(key, value)| Some((key, value.as_ref()?)));
    present.try_for_each(|(key, value)| writeln!(out, "{key} = {value}"))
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

fn string(value: &dyn ToString) -> String {
    Value::from(value.to_string()).to_string()
}
