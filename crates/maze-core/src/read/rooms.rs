//! Files that give the walls room by room. Each format names itself, or is named by an option.
//!
//! ```text
//!  pyamaze   "(1, 1)",0,0,0,1     ┐
//!  num       0 0 0 1 1 1          │
//!  maz       0e 0a 0a 09          ├─▶ list ──▶ RawMaze
//!  json      {"north": true, …}   │
//!  hex       D3                   │
//!  bits      2,4,12,14            ┘
//! ```

mod bits;
mod hex;
#[cfg(feature = "json")]
mod json;
mod list;
pub(super) mod maz;
mod num;
mod pyamaze;

use super::raw::RawMaze;
use crate::{ReadError, ReadOptions};

/// Reads the text, if it is a list of rooms.
pub(super) fn read(text: &str, options: &ReadOptions) -> Option<Result<RawMaze, ReadError>> {
    if let Some(bits) = options.bits {
        return Some(bits::read(text, bits, options));
    }
    if is_json_of_rooms(text) {
        #[cfg(feature = "json")]
        return Some(json::read(text, options));
        #[cfg(not(feature = "json"))]
        return Some(Err(ReadError::needs_feature("a JSON list of rooms", "json")));
    }
    pyamaze::read(text, options)
        .or_else(|| num::read(text, options))
        .or_else(|| hex::read(text, options))
}

fn is_json_of_rooms(text: &str) -> bool {
    let has_key = |key: &str| text.split('"').any(|word| word.eq_ignore_ascii_case(key));
    text.trim_start().starts_with(['{', '['])
        && text.contains(':')
        && (has_key("north") && has_key("west") || has_key("top") && has_key("left"))
}
