//! A maze while it is being drawn. Unlike a maze it may be unfinished, as with half a portal.
//! [`Sketch::to_maze`] leaves it to `maze-core` to say so.

mod brush;
mod edit;
mod editor;
mod model;
mod size;
mod stored;

pub use self::{
    brush::Brush,
    edit::{Edit, Side},
    editor::Editor,
    model::{Settings, Sketch},
    size::{BadSize, MOST_CELLS, check_size},
};
