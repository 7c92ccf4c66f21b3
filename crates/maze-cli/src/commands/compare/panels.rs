//! What each search explored, side by side.

use std::{
    io::{self, Write},
    ops::ControlFlow,
};

use maze_core::Maze;
use maze_render::{
    Highlight, Scene,
    internal::{Text, Tiles, Zoom},
};
use maze_search::Outcome;

use super::Method;
use crate::{
    commands::animate::highlight_of,
    output::{Stdout, colour, scene},
    terminal::visible_width,
};

const GAP: usize = 3;
/// The width that is assumed where there is no terminal.
const PAGE_COLUMNS: usize = 100;
const MOST_ROWS: usize = 64;

/// Prints nothing unless at least two panels fit side by side.
pub(super) fn print(out: &mut Stdout, maze: &Maze, methods: &[Method]) -> io::Result<()> {
    let window = scene::window();
    let columns = window.map_or(PAGE_COLUMNS, |[columns, _]| columns);
    let widest = columns.saturating_sub(GAP) / 2;
    let zoom = Zoom::normal(maze.grid());
    if maze.grid().width() > widest || zoom.size()[1] > MOST_ROWS {
        return Ok(());
    }
    let zoom = Some(zoom).filter(|zoom| window.is_some() && zoom.size()[0] <= widest);
    let mut legend = String::new();
    let mut panels = Vec::new();
    for &method in methods {
        let mut lines = draw(&explored(maze, method), zoom);
        legend = lines.pop().unwrap_or_default();
        lines.insert(0, method.to_string());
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

/// Searches once more, since watching would have spoiled the times.
fn explored(maze: &Maze, method: Method) -> Scene<'_> {
    let mut scene = Scene::new(maze);
    scene.announce(&[Highlight::Visited, Highlight::Frontier]);
    let (outcome, _) = method.run(maze, &mut |event| {
        if let Some((cell, highlight)) = highlight_of(event) {
            scene.set_highlight(cell, Some(highlight));
        }
        ControlFlow::Continue(())
    });
    match outcome {
        Outcome::Found(route) => scene.route(&route),
        _ => scene,
    }
}

/// With square cells if there is a zoom. The last line is the legend.
fn draw(scene: &Scene, zoom: Option<Zoom>) -> Vec<String> {
    let Some(zoom) = zoom else {
        return Text::new(scene, colour::on_stdout()).to_string().lines().map(From::from).collect();
    };
    let tiles = Tiles::new(scene, zoom, colour::on_stdout());
    tiles.whole().into_iter().chain([tiles.legend()]).collect()
}
