//! A maze while it is being drawn. Unlike a maze it may be unfinished, as with half a portal
//! or no start. [`Sketch::to_maze`] then says what is missing.

mod brush;
mod edit;
mod editor;
mod endpoints;
mod error;
mod model;
mod size;
mod stored;

pub use self::{
    brush::Brush,
    edit::{Edit, Side},
    editor::Editor,
    endpoints::RouteEnd,
    error::{EditError, SketchError},
    model::{Settings, Sketch},
    size::{BadSize, MOST_CELLS, check_size},
};
