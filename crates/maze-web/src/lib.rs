//! The WebAssembly behind the page in `web/`: a shell over `maze-app`. It is not public API.
//!
//! ```text
//!   page ───── SketchEditor   the sketch, with undo   ╮ every call is quick,
//!     │  ╰──── Playing        the game                ╯ and none searches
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
mod words;

pub use desk::Desk;
pub use editor::SketchEditor;
pub use playing::Playing;
pub use reply::Reply;
pub use sight::outside;
use wasm_bindgen::prelude::*;
pub use words::choices;

/// Makes a panic an exception with its message. A bare trap then means that memory ran out.
#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
}
