//! A maze to a file, in the format that the file's extension names.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::Path,
    sync::Arc,
};

use maze_core::{Coords, Layout, Maze};
use maze_render::{Booklet, Puzzle, unprintable};
use pyo3::prelude::*;

use crate::{
    arguments::{bad, file_error, warn},
    remedies,
    work::{self, Effort},
};

#[derive(Clone, Copy)]
enum Format {
    Layout(Layout),
    Svg,
    Pdf,
}

pub(crate) fn save(py: Python<'_>, maze: &Arc<Maze>, path: &Path) -> PyResult<()> {
    let (format, maze) = (format_of(maze, path)?, Arc::clone(maze));
    let (bytes, losses) = work::run(py, Effort::Long, move |_| {
        let title = maze.title().filter(|title| unprintable(title).is_none());
        let (puzzle, mut bytes) = (Puzzle::new(title.unwrap_or(""), &maze), Vec::new());
        let (written, losses) = match format {
            Format::Layout(it) => (maze.write(it, &mut bytes), it.losses(&maze, Coords::Rc0)),
            Format::Svg => (puzzle.write_svg(&mut bytes), Vec::new()),
            Format::Pdf => (Booklet::new().write_pdf(&[puzzle], &mut bytes), Vec::new()),
        };
        Ok((written.map(|()| bytes), losses))
    })?;
    let bytes = bytes.map_err(bad)?;
    py.detach(|| replace(path, &bytes)).map_err(|error| file_error(error, path))?;
    losses.iter().try_for_each(|loss| warn(py, remedies::of_advice(loss)))
}

fn format_of(maze: &Maze, path: &Path) -> PyResult<Format> {
    Ok(match &*path.extension().unwrap_or_default().to_string_lossy().to_lowercase() {
        "svg" => Format::Svg,
        "pdf" => Format::Pdf,
        "txt" if maze.grid().has_thin_walls() => Format::Layout(Layout::Thin),
        "txt" if maze.slides() => Format::Layout(Layout::Ice),
        "txt" => Format::Layout(Layout::Blocks),
        other => Format::Layout(other.parse().map_err(|_| {
            let layouts = String::from_iter(Layout::ALL.iter().map(|it| format!(".{it}, ")));
            bad(format!("{}: the name must end in .txt, {layouts}.svg or .pdf", path.display()))
        })?),
    })
}

/// Writes beside the file and then renames, so that a failure leaves the old file as it was.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(&path);
    // A temporary file of the usual kind could be read by its owner alone.
    let mut file = tempfile::Builder::new().make_in(folder, |it| File::create_new(it))?;
    if let Ok(old) = fs::metadata(&path) {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.write_all(bytes)?;
    file.as_file().sync_data()?;
    file.persist(&path).map(drop).map_err(|failure| failure.error)
}
