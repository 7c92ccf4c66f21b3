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
    let mut legend = Vec::new();
    let mut panels = Vec::new();
    for (row, scene) in comparison.scenes() {
        let mut lines;
        (lines, legend) = draw(&scene, zoom, columns);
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
    writeln!(out, "\n{}", legend.join("\n"))
}

/// The lines of the maze and of the legend, with square cells if there is a zoom.
fn draw(scene: &Scene, zoom: Option<Zoom>, columns: usize) -> (Vec<String>, Vec<String>) {
    let Some(zoom) = zoom else {
        let text = Text::new(scene, colour::on_stdout()).to_string();
        let mut lines: Vec<_> = text.lines().map(String::from).collect();
        let legend = lines.pop().into_iter().collect();
        return (lines, legend);
    };
    let squares = Squares::new(scene, zoom, colour::on_stdout());
    (squares.whole(), [squares.maze_legend(columns), vec![squares.legend()]].concat())
}
