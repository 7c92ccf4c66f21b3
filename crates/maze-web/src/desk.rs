//! A worker's side of the page: one request in, one reply out.

use maze_app::by_name;
use maze_core::{Coords, Direction};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use crate::{
    checking, export, link, opening,
    order::GenerateRequest,
    playing,
    reply::{PageError, Reply},
    solving,
    watching::{Shot, Watching},
};

#[wasm_bindgen]
extern "C" {
    /// Is told how far long work has come.
    #[wasm_bindgen(typescript_type = "{ tell(progress: string): void }")]
    pub type Listener;

    #[wasm_bindgen(method)]
    fn tell(this: &Listener, progress: &str);
}

/// The bytes that come with a request are a sketch, unless it says otherwise.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Request {
    /// The bytes are a file, or pixels.
    Read(opening::ReadRequest),
    /// The bytes are what follows the `#` of a link.
    Follow {},
    Generate(GenerateRequest),
    Link {
        plays: bool,
    },
    Export(export::ExportRequest),
    Solve {
        #[serde(with = "by_name")]
        coords: Coords,
    },
    Analyze {},
    Check(checking::CheckRequest),
    Shoot(Shot),
    /// Winds the film that was shot last.
    Seek {
        beat: usize,
        rows: usize,
        pointed: Option<usize>,
    },
    Onward {
        moves: Vec<Direction>,
    },
    Judge {
        moves: Vec<Direction>,
    },
}

/// Answers requests, and keeps the film between them.
#[wasm_bindgen]
#[derive(Default)]
#[expect(missing_debug_implementations, reason = "only JavaScript holds one")]
pub struct Desk {
    watching: Option<Watching>,
}

#[wasm_bindgen]
impl Desk {
    /// A desk with no film.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Answers a request in JSON, or throws a fault in JSON.
    pub fn answer(
        &mut self,
        request: &str,
        bytes: Vec<u8>,
        listener: &Listener,
    ) -> Result<Reply, String> {
        self.dispatch(request, bytes, &|progress| listener.tell(progress))
            .map_err(PageError::thrown)
    }

    fn dispatch(
        &mut self,
        request: &str,
        bytes: Vec<u8>,
        tell: &dyn Fn(&str),
    ) -> Result<Reply, PageError> {
        let maze = || opening::maze_from(&bytes);
        match serde_json::from_str(request)? {
            Request::Read(reading) => reading.open(bytes),
            Request::Follow {} => link::follow(&bytes),
            Request::Generate(order) => order.fill(tell),
            Request::Link { plays } => link::make(&maze()?, plays),
            Request::Export(wanted) => wanted.write(&maze()?),
            Request::Solve { coords } => solving::solve(&maze()?, coords),
            Request::Analyze {} => solving::analyze(&maze()?),
            Request::Check(answer) => answer.check(&maze()?),
            Request::Shoot(shot) => {
                // Its memory is needed for the next.
                self.watching = None;
                Ok(self.watching.insert(Watching::shoot(maze()?, shot)?).outline())
            }
            Request::Seek { beat, rows, pointed } => {
                let watching = self.watching.as_mut().ok_or("no film has been shot")?;
                Ok(watching.seek(beat, rows, pointed))
            }
            Request::Onward { moves } => playing::onward(&maze()?, moves),
            Request::Judge { moves } => playing::judge(&maze()?, moves),
        }
    }
}
