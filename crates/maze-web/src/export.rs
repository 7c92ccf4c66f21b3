//! The files that can be downloaded.

use maze_core::{Coords, Layout, Maze};
use maze_render::Scene;
use serde::Deserialize;
use serde_json::json;

use crate::{
    opening::note,
    reply::{PageError, Reply},
    solving::shortest,
};

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum FileType {
    Txt,
    Toml,
    Svg,
    Png,
}

#[derive(Deserialize)]
pub(crate) struct ExportRequest {
    format: FileType,
    /// Whether a picture shows the route.
    solved: bool,
}

impl ExportRequest {
    /// The file, and what it cannot hold.
    pub(crate) fn write(&self, maze: &Maze) -> Result<Reply, PageError> {
        let (mut file, mut losses) = (Vec::new(), Vec::new());
        match self.format {
            FileType::Txt => {
                maze.write(text_layout(maze), &mut file)?;
                losses.extend(text_layout(maze).losses(maze, Coords::default()).iter().map(note));
            }
            FileType::Toml => maze.write(Layout::Toml, &mut file)?,
            FileType::Svg => self.scene(maze)?.write_svg(&mut file)?,
            FileType::Png => self.scene(maze)?.write_png(&mut file)?,
        }
        Ok(Reply::new(&json!({ "losses": losses }), file))
    }

    fn scene<'m>(&self, maze: &'m Maze) -> Result<Scene<'m>, PageError> {
        let route = if self.solved { shortest(maze)? } else { None };
        Ok(route.iter().fold(Scene::new(maze), Scene::route))
    }
}

fn text_layout(maze: &Maze) -> Layout {
    match (maze.grid().has_thin_walls(), maze.slides()) {
        (true, _) => Layout::Thin,
        (false, true) => Layout::Ice,
        (false, false) => Layout::Blocks,
    }
}
