//! One maze to try a solver on.

use maze_core::{Maze, ReadError, ReadOptions};

/// A file as the solver gets it, and the maze that it is.
#[derive(Clone, Debug)]
pub struct Case {
    label: String,
    bytes: Vec<u8>,
    maze: Maze,
    /// Whether it is, or is like, the user's own, whose habits a smaller maze has to keep.
    pub(super) is_given: bool,
    file_name: String,
}

impl Case {
    /// One of the user's own files, under its name without a folder.
    pub fn given(file_name: String, bytes: Vec<u8>, maze: Maze) -> Self {
        Self { label: file_name.clone(), bytes, maze, is_given: true, file_name }
    }

    pub(super) fn made(
        label: &str,
        text: String,
        options: &ReadOptions,
    ) -> Result<Self, ReadError> {
        let maze = Maze::read_with(text.as_bytes(), options)?;
        let (label, file_name) = (label.to_owned(), "maze.txt".to_owned());
        Ok(Self { label, bytes: text.into_bytes(), maze, is_given: false, file_name })
    }

    /// The same case with other content.
    pub(super) fn rewritten(&self, text: String, options: &ReadOptions) -> Option<Self> {
        let made = Self::made(&self.label, text, options).ok()?;
        Some(Self { is_given: self.is_given, file_name: self.file_name.clone(), ..made })
    }

    pub(super) fn labelled(self, label: &str) -> Self {
        Self { label: label.to_owned(), ..self }
    }

    /// What the maze tries, or the name of the user's file.
    pub fn label(&self) -> &str {
        &self.label
    }

    /// What to call the file, since a solver may go by its extension.
    pub fn file_name(&self) -> &str {
        &self.file_name
    }

    /// The content of the file.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// What the file is read as.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// The content of the file or, if that is no text, a drawing of its maze.
    pub fn text(&self) -> String {
        String::from_utf8(self.bytes.clone()).unwrap_or_else(|_| self.maze.to_string())
    }

    /// Its columns and rows.
    pub fn size(&self) -> [usize; 2] {
        [self.maze.grid().width(), self.maze.grid().height()]
    }
}

/// Whether the only gaps in the border are a way in and ways out.
pub(super) fn is_enclosed(maze: &Maze) -> bool {
    let grid = maze.grid();
    let [width, height] = [grid.width(), grid.height()];
    let mut gaps = grid.positions().filter(|&cell| grid.is_exit(cell));
    (grid.has_thin_walls() || width.min(height) > 2)
        && gaps.all(|cell| cell == maze.start() || maze.is_goal(cell))
}
