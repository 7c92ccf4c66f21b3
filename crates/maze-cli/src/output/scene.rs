//! A maze or a scene on standard output, followed by an empty line. Only on a terminal, one that
//! is far too large for the window is left out, with a note.

use std::io::{self, IsTerminal, Write};

use maze_core::Maze;
use maze_render::{
    Scene,
    internal::{Squares, Text, Zoom},
};

use super::{Stdout, colour};
use crate::messages;

/// With square cells on a terminal that is wide enough, and otherwise in the maze's own symbols.
pub(crate) fn print(out: &mut Stdout, scene: &Scene) -> io::Result<()> {
    if leaves_out(out, scene.maze())? {
        return Ok(());
    }
    let zoom = Zoom::normal(scene.maze().grid());
    let Some([columns, _]) = window().filter(|&[columns, _]| zoom.size()[0] <= columns) else {
        return writeln!(out, "{}", Text::new(scene, colour::on_stdout()));
    };
    let squares = Squares::new(scene, zoom, colour::on_stdout());
    let legend = Some(squares.legend()).filter(|legend| !legend.is_empty());
    let legend = squares.maze_legend(columns).into_iter().chain(legend);
    squares.whole().into_iter().chain(legend).try_for_each(|line| writeln!(out, "{line}"))?;
    writeln!(out)
}

/// The maze as its file showed it.
pub(crate) fn print_maze(out: &mut Stdout, maze: &Maze) -> io::Result<()> {
    if leaves_out(out, maze)? { Ok(()) } else { writeln!(out, "{maze}") }
}

/// The columns and rows of the terminal, if standard output is one.
pub(crate) fn window() -> Option<[usize; 2]> {
    let (columns, rows) = io::stdout().is_terminal().then(terminal_size::terminal_size)??;
    Some([columns.0, rows.0].map(usize::from))
}

fn leaves_out(out: &mut Stdout, maze: &Maze) -> io::Result<bool> {
    let (width, height) = (maze.grid().width(), maze.grid().height());
    let too_large =
        window().is_some_and(|[columns, rows]| width > 2 * columns || height > 10 * rows);
    if too_large {
        out.flush()?;
        messages::note(format_args!(
            "the {width}x{height} maze is too large for this window and is left out"
        ));
    }
    Ok(too_large)
}
