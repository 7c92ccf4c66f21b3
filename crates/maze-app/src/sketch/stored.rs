//! A sketch as bytes, which is how the page draws it, hands it to a worker, keeps it and saves it
//! unfinished: a line of JSON, padded to a multiple of four bytes, and then each cell, low byte first.

use maze_core::Tile;
use serde::{Deserialize, Serialize};

use super::{
    endpoints::RouteEnd,
    model::{PIECE_SHIFT, Sketch},
    size::check_size,
};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Heading<S> {
    version: u32,
    sketch: S,
    #[serde(skip_deserializing)]
    looks: Looks,
}

/// What the page needs from the rules to paint a sketch. It is worked out anew at every writing.
#[derive(Default, Serialize)]
struct Looks {
    /// Whether the floor is ice.
    slides: bool,
    /// The symbols of the items that open a door.
    keys: Vec<char>,
    /// The end that has yet to be placed.
    lacks: Option<RouteEnd>,
}

impl Sketch {
    /// The bytes that [`from_bytes`](Self::from_bytes) reads.
    pub fn to_bytes(&self) -> Vec<u8> {
        let doors = self.pieces.iter().filter(|it| it.tile == Tile::Door);
        let keys = doors.filter_map(|door| Tile::key_for(door.symbol?)).collect();
        let (slides, lacks) = (self.settings.rules.slides(), self.missing_endpoint());
        let looks = Looks { slides, keys, lacks };
        let heading = Heading { version: VERSION, sketch: self, looks };
        let mut bytes = serde_json::to_vec(&heading).expect("a sketch has only plain fields");
        bytes.resize(bytes.len() | 3, b' ');
        bytes.push(b'\n');
        bytes.extend(self.cells.iter().flat_map(|cell| cell.to_le_bytes()));
        bytes
    }

    /// The sketch, unless the bytes are damaged or from a later release.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (heading, cells) = bytes.split_at(bytes.iter().position(|&it| it == b'\n')? + 1);
        let Heading::<Self> { version, mut sketch, .. } = serde_json::from_slice(heading).ok()?;
        check_size(sketch.width, sketch.height).ok()?;
        sketch.cells = cells.as_chunks().0.iter().map(|&it| u32::from_le_bytes(it)).collect();
        let Self { cells, pieces, goals, start, .. } = &sketch;
        let is_whole = cells.len() == sketch.width * sketch.height
            && goals.iter().chain(start).all(|&cell| cell < cells.len())
            && cells.iter().all(|cell| (cell >> PIECE_SHIFT) as usize <= pieces.len());
        (version == VERSION && is_whole).then_some(sketch)
    }
}
