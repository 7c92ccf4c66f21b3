//! What each search explored, side by side.

use std::io::{self, Write};

use maze_app::comparison::Comparison;
use maze_render::{
    Scene,
    internal::{Squares, Text, Zoom},
};

use crate::{
    output::{Stdout, colour, scene},
    terminal::visible_width,
};

const GAP: usize = 3;
/// The width that is assumed where there is no terminal.
const PAGE_COLUMNS: usize = 100;
const MOST_ROWS: usize = 64;

/// Prints nothing unless at least two panels fit side by side.
pub(super) fn print(out: &mut Stdout, comparison: &Comparison) -> io::Result<()> {
    let (maze, window) = (comparison.maze(), scene::window());
    let columns = window.map_or(PAGE_COLUMNS, |[columns, _]| columns);
    let widest = columns.saturating_sub(GAP) / 2;
    let zoom = Zoom::normal(maze.grid());
    if maze.grid().width() > widest || zoom.size()[1] > MOST_ROWS {
        return Ok(());
    }
    let zoom = Some(zoom).filter(|zoom| window.is_some() && zoom.size()[0] <= widest);
    let mut legend = String::new();
    let mut panels = Vec::new();
    for (row, scene) in comparison.scenes() {
        let mut lines = draw(&scene, zoom);
        legend = lines.pop().unwrap_or_default();
        lines.insert(0, row.algorithm().to_owned());
        panels.push(lines);
    }
    let Some(width) = panels.iter().flatten().map(|line| visible_width(line)).max() else {
        return Ok(());
    };
    if width > widest {
        return Ok(());
    }
    for row in panels.chunks((columns + GAP) / (width + GAP)) {
        writeln!(out)?;
        for index in 0..row[0].len() {
            let pad = |line: &String| line.clone() + &" ".repeat(width + GAP - visible_width(line));
            let line: String = row.iter().map(|panel| pad(&panel[index])).collect();
            writeln!(out, "{}", line.trim_end())?;
        }
    }
    writeln!(out, "\n{legend}")
}

/// With square cells if there is a zoom. The last line is the legend.
fn draw(scene: &Scene, zoom: Option<Zoom>) -> Vec<String> {
    let Some(zoom) = zoom else {
        return Text::new(scene, colour::on_stdout()).to_string().lines().map(From::from).collect();
    };
    let squares = Squares::new(scene, zoom, colour::on_stdout());
    squares.whole().into_iter().chain([squares.legend()]).collect()
}
