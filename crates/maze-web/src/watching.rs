//! A film that outlives the request for it. The page keeps the clock, and asks for each beat.

use maze_app::{
    by_name,
    playback::{Film, Script},
};
use maze_core::{Coords, Maze, Order};
use maze_search::Algorithm;
use serde::Deserialize;
use serde_json::json;

use crate::{
    reply::{PageError, Reply},
    sight,
};

#[derive(Clone, Copy, Deserialize)]
pub(crate) struct Shot {
    #[serde(with = "by_name")]
    algorithm: Algorithm,
    #[serde(with = "by_name")]
    order: Order,
    #[serde(with = "by_name")]
    coords: Coords,
}

self_cell::self_cell!(
    pub(crate) struct Watching {
        owner: Maze,
        #[covariant]
        dependent: Film,
    }
);

impl Watching {
    pub(crate) fn shoot(maze: Maze, shot: Shot) -> Result<Self, PageError> {
        let Shot { algorithm, order, coords } = shot;
        let script = Script { algorithm, order, coords, shows_search: true };
        Ok(Self::try_new(maze, |maze| Film::shoot(maze, script, &mut ()))?)
    }

    pub(crate) fn lengths(&self) -> Reply {
        let film = self.borrow_dependent();
        let [search, _] = film.acts();
        Reply::new(&json!({ "search": search.len(), "last": film.last_beat() }), Vec::new())
    }

    /// The scene at a beat, with so many rows of the frontier.
    pub(crate) fn seek(&mut self, beat: usize, rows: usize) -> Reply {
        self.with_dependent_mut(|_, film| {
            film.seek(beat);
            let frontier = (rows > 0).then(|| film.frontier(rows)).flatten();
            let frontier =
                frontier.map(|it| json!({ "name": it.name, "size": it.len, "head": it.head }));
            let findings = json!({ "status": film.status(), "frontier": frontier });
            sight::reply(film.scene(), findings)
        })
    }
}
