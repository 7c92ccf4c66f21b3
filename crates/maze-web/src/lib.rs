//! The WebAssembly behind the page in `web/`: a shell over `maze-app`. It is not public API.
//!
//! ```text
//!   page ───── SketchEditor   the sketch, with undo; every call is quick
//!     │ requests ▲ replies
//!     ▼          │
//!   worker ─── Desk           all that reads, searches or writes; ended to cancel it
//! ```

mod checking;
mod desk;
mod editor;
mod export;
mod link;
mod opening;
mod order;
mod playing;
mod reply;
mod sight;
mod solving;
mod watching;

pub use desk::Desk;
pub use editor::SketchEditor;
pub use reply::Reply;
use wasm_bindgen::prelude::*;

/// Makes a panic an exception with its message. A bare trap then means that memory ran out.
#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
}

/// The words that each choice can take, as JSON.
#[wasm_bindgen]
pub fn choices() -> String {
    fn names<T: ToString>(all: &[T]) -> Vec<String> {
        all.iter().map(T::to_string).collect()
    }
    let keys = ['a', 'b', 'c', 'd', 'e'];
    let choices = serde_json::json!({
        "rules": names(maze_core::Rules::ALL),
        "diagonals": names(maze_core::Diagonals::ALL),
        "metric": names(maze_core::Metric::ALL),
        "edge": names(maze_core::Edge::ALL),
        "coords": names(maze_core::Coords::ALL),
        "key": keys,
        "door": keys.map(maze_core::Tile::door_for),
        "setting": names(maze_core::Setting::ALL),
        "highlight": names(maze_render::Highlight::ALL),
        "algorithm": names(maze_search::Algorithm::ALL),
        "method": names(maze_generate::Method::ALL),
    });
    choices.to_string()
}
