//! A game that outlives the request for it.

use maze_app::game::Game;
use maze_core::{Direction, Maze};
use serde::Deserialize;
use serde_json::json;

use crate::{
    reply::{PageError, Reply},
    sight,
};

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum PlayerAction {
    Go(Direction),
    Undo,
    Restart,
    Hint,
}

self_cell::self_cell!(
    pub(crate) struct Playing {
        owner: Maze,
        #[covariant]
        dependent: Game,
    }
);

impl Playing {
    pub(crate) fn begin(maze: Maze) -> Result<Self, PageError> {
        Ok(Self::try_new(maze, |maze| Game::new(maze, &mut ()))?)
    }

    /// Does all these, and tells how the game then stands.
    pub(crate) fn act(&mut self, actions: &[PlayerAction]) -> Reply {
        self.with_dependent_mut(|maze, game| {
            for action in actions {
                match *action {
                    PlayerAction::Go(way) => drop(game.go(way, &mut ())),
                    PlayerAction::Undo => game.undo(&mut ()),
                    PlayerAction::Restart => game.restart(&mut ()),
                    PlayerAction::Hint => game.hint(&mut ()),
                }
            }
            let (state, route) = (game.state(), game.route());
            let findings = json!({
                "message": game.message(),
                "won": state.is_goal(),
                "moves": route.moves(),
                "metric": maze.metric().name(),
                "cost": route.cost().to_string(),
                "par": game.best().map(|best| best.cost().to_string()),
                "hints": game.hints(),
                "gems": state.missing_gems().count(),
                "directions": Vec::from_iter(maze.directions().iter().map(|it| it.name())),
            });
            sight::reply(game.scene(), findings)
        })
    }
}
