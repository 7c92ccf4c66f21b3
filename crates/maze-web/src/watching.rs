//! A film that outlives the request for it. The page keeps the clock, and asks for each beat.

use maze_app::{
    by_name,
    playback::{Film, Script},
};
use maze_core::{Coords, Maze, Order, Position};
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

    pub(crate) fn outline(&self) -> Reply {
        let film = self.borrow_dependent();
        let [search, _] = film.acts();
        let has_items = !self.borrow_owner().items().is_empty();
        let outline =
            json!({ "search": search.len(), "last": film.last_beat(), "items": has_items });
        Reply::new(&outline, Vec::new())
    }

    /// The scene at a beat, with so many rows of the frontier, and the scores of one cell.
    pub(crate) fn seek(&mut self, beat: usize, rows: usize, pointed: Option<usize>) -> Reply {
        self.with_dependent_mut(|maze, film| {
            film.seek(beat);
            let width = maze.grid().width();
            let frontier = (rows > 0).then(|| film.frontier(rows)).flatten().map(|it| {
                let next = it.next.map(|at| at.y() * width + at.x());
                json!({ "name": it.name, "size": it.len, "head": it.head, "next": next })
            });
            let scores = pointed.and_then(|it| film.scores(Position::new(it % width, it / width)));
            let scores = scores.map(
                |it| json!({ "standing": it.standing, "held": it.items_held, "scores": it.scores }),
            );
            let findings =
                json!({ "status": film.status(), "frontier": frontier, "pointed": scores });
            sight::reply(film.scene(), findings)
        })
    }
}
