//! The game. Its moves are made on the page's own thread, and its searches by a worker, so a slow
//! or cancelled search never holds the player up.

use maze_app::game::{self, Game};
use maze_core::{Direction, Maze};
use maze_search::Solver;
use serde::Deserialize;
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::{
    opening::maze_from,
    reply::{PageError, Reply},
    sight,
};

/// What the player does, or what a worker has found.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum GameEvent {
    Go(Direction),
    Undo,
    Restart,
    /// A shortest route from the start, if there is one.
    Best(Option<Vec<Direction>>),
    /// A shortest route from here.
    Hint(Vec<Direction>),
    Lost,
}

self_cell::self_cell!(
    struct OwnedGame {
        owner: Maze,
        #[covariant]
        dependent: Game,
    }
);

/// A game in progress.
#[wasm_bindgen]
#[expect(missing_debug_implementations, reason = "only JavaScript holds one")]
pub struct Playing(OwnedGame);

#[wasm_bindgen]
impl Playing {
    /// Begins on the bytes of a sketch.
    #[wasm_bindgen(constructor)]
    pub fn new(sketch: &[u8]) -> Result<Self, String> {
        let maze = maze_from(sketch).map_err(PageError::thrown)?;
        Ok(Self(OwnedGame::new(maze, |maze| Game::unsolved(maze))))
    }

    /// Takes a list of events in JSON, and tells how the game then stands.
    pub fn act(&mut self, events: &str) -> Result<Reply, String> {
        let played = self.0.with_dependent_mut(|_, game| {
            let events: Vec<GameEvent> = serde_json::from_str(events)?;
            events.into_iter().try_for_each(|event| apply(game, event))?;
            Ok(standing(game))
        });
        played.map_err(PageError::thrown)
    }
}

fn apply(game: &mut Game, event: GameEvent) -> Result<(), PageError> {
    let state = game.state();
    match event {
        GameEvent::Go(way) => drop(game.step(way)),
        GameEvent::Undo => game.keep_moves(game.route().moves().saturating_sub(1)),
        GameEvent::Restart => game.keep_moves(0),
        GameEvent::Best(moves) => {
            game.set_best(moves.map(|it| state.maze().replay(it)).transpose()?)
        }
        GameEvent::Hint(moves) => game.point_along(&state.replay(moves)?.0),
        GameEvent::Lost => game.warn_of_trap(),
    }
    Ok(())
}

fn standing(game: &Game) -> Reply {
    let (state, route, maze) = (game.state(), game.route(), game.state().maze());
    let none = (!game.is_solvable()).then(|| "none".to_owned());
    let findings = json!({
        "message": game.message(),
        "won": state.is_goal(),
        "over": game.is_over(),
        "hinted": game.has_hint(),
        "reversible": maze.is_reversible(),
        "moves": Vec::from_iter(route.directions()),
        "metric": maze.metric().name(),
        "cost": route.cost().to_string(),
        "par": game.best().map(|best| best.cost().to_string()).or(none),
        "gems": state.missing_gems().count(),
        "directions": maze.directions(),
    });
    sight::reply(game.scene(), findings)
}

/// A shortest route onward from where these moves lead.
pub(crate) fn onward(maze: &Maze, moves: Vec<Direction>) -> Result<Reply, PageError> {
    let (_, state) = maze.initial_state().replay(moves)?;
    let route = Solver::new().search(state, &mut ()).into_result()?;
    let moves = route.map(|it| Vec::from_iter(it.directions()));
    Ok(Reply::new(&json!({ "moves": moves }), Vec::new()))
}

/// Whether these moves have lost the game.
pub(crate) fn judge(maze: &Maze, moves: Vec<Direction>) -> Result<Reply, PageError> {
    let (_, state) = maze.initial_state().replay(moves)?;
    Ok(Reply::new(&json!({ "lost": game::is_lost(state, &mut ()) }), Vec::new()))
}
