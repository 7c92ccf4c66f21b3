//! A maze in a layout, on standard output or in a file.

use std::{
    io::{self, IsTerminal, Write},
    path::Path,
};

use maze_core::{Coords, Layout, Maze};

use super::{Stdout, file};
use crate::{failure::Failure, input::Source, messages, remedy};

/// Extensions that promise a kind of file which no layout is.
const FOREIGN_EXTENSIONS: &[&str] = &[
    "bmp", "doc", "docx", "eps", "gif", "gz", "htm", "html", "jpeg", "jpg", "json", "pdf", "ps",
    "svg", "tif", "tiff", "webp", "xls", "xlsx", "xml", "zip",
];

/// The layout that a file's extension stands for. Those of plain text have none of their own.
pub(crate) fn named_by(path: &Path) -> Option<Layout> {
    let layout = path.extension()?.to_str()?.to_lowercase().parse().ok()?;
    matches!(layout, Layout::Png | Layout::Toml).then_some(layout)
}

/// Refuses a name that promises another kind of file than `layout`.
pub(crate) fn check_extension(path: &Path, layout: Layout) -> Result<(), Failure> {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let name = path.display();
    if FOREIGN_EXTENSIONS.contains(&extension.as_str()) {
        let remedy = match extension.as_str() {
            "svg" | "pdf" => "`maze draw` can",
            _ => "use .txt, .toml or .png",
        };
        return Err(Failure::Bad(format!(
            "{name}: this command cannot write .{extension}; {remedy}"
        )));
    }
    if named_by(path).is_some_and(|named| named != layout) {
        messages::note(format_args!("{name} will hold the layout {layout}, in spite of its name"));
    }
    Ok(())
}

pub(crate) struct Destination<'p> {
    layout: Layout,
    path: Option<&'p Path>,
}

impl<'p> Destination<'p> {
    /// Refuses, before any work is done, what could not be written. No path, or `-`, is stdout.
    pub(crate) fn new(layout: Layout, path: Option<&'p Path>) -> Result<Self, Failure> {
        let path = file::named(path);
        if path.is_none() && layout == Layout::Png && io::stdout().is_terminal() {
            return Err(Failure::Bad("a terminal cannot show a PNG; write it with -o FILE".into()));
        }
        path.map_or(Ok(()), |path| check_extension(path, layout))?;
        Ok(Self { layout, path })
    }

    /// Writes the maze, and tells what the layout cannot hold.
    pub(crate) fn write(
        &self,
        maze: &Maze,
        inputs: &[Source],
        coords: Coords,
        out: &mut Stdout,
    ) -> Result<(), Failure> {
        match self.path {
            Some(path) => file::write(path, inputs, |to| maze.write(self.layout, to))?,
            None => maze.write(self.layout, &mut *out)?,
        }
        out.flush()?;
        remedy::losses(self.layout, maze, coords).into_iter().for_each(messages::note);
        Ok(())
    }
}
