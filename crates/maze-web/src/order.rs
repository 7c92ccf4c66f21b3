//! A maze to order. The same order and seed give the command's maze.

use std::{fmt::Display, ops::ControlFlow};

use maze_app::{
    by_name,
    pack::Recipe,
    sketch::{self, Sketch},
};
use maze_core::{Rules, Tile};
use maze_generate::{Ends, IceOrder, Method, Shape, WalkOrder};
use serde::Deserialize;
use serde_json::json;

use crate::reply::{PageError, Reply};

#[derive(Deserialize)]
pub(crate) struct GenerateRequest {
    /// Text, since JavaScript's numbers have fewer than 64 bits.
    seed: String,
    width: usize,
    height: usize,
    #[serde(flatten)]
    kind: Form,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Form {
    Ice(IceForm),
    Walk(WalkForm),
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct IceForm {
    #[serde(with = "by_name")]
    rules: Rules,
    moves: Option<usize>,
    rocks: Option<usize>,
    unique: bool,
    no_traps: bool,
    hardest: bool,
    snow: Option<usize>,
    pit: Option<usize>,
    gem: Option<usize>,
    portal: Option<usize>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct WalkForm {
    #[serde(with = "by_name")]
    method: Method,
    #[serde(default, with = "by_name::optional")]
    shape: Option<Shape>,
    #[serde(default, with = "by_name::optional")]
    ends: Option<Ends>,
    braid: Option<u8>,
    min_moves: Option<usize>,
    thin: bool,
    openings: bool,
}

impl GenerateRequest {
    pub(crate) fn fill(&self, tell: &dyn Fn(&str)) -> Result<Reply, PageError> {
        let seed = self.seed.parse().map_err(|_| "a seed is a whole number below 2⁶⁴")?;
        sketch::check_size(self.width, self.height)?;
        let (title, recipe) = match &self.kind {
            Form::Ice(ice) => ("Ice puzzle", ice.recipe(IceOrder::new(self.width, self.height))),
            Form::Walk(walk) => ("Maze", walk.recipe(WalkOrder::new(self.width, self.height))),
        };
        let mut watcher = |progress: &dyn Display| {
            tell(&progress.to_string());
            ControlFlow::Continue(())
        };
        let maze = recipe.one(seed, &mut watcher).map_err(|unmet| unmet.to_string())?;
        let maze = maze.with_title(format!("{title}, seed {seed}"));
        Ok(Reply::new(&json!({}), Sketch::of(&maze)?.to_bytes()))
    }
}

impl IceForm {
    fn recipe(&self, order: IceOrder) -> Recipe {
        let order = order.rules(self.rules).unique(self.unique).no_traps(self.no_traps);
        let order = self.moves.into_iter().fold(order.hardest(self.hardest), IceOrder::moves);
        let order = self.rocks.into_iter().fold(order, IceOrder::rocks);
        let tiles = [
            (Tile::Snow, self.snow),
            (Tile::Pit, self.pit),
            (Tile::Gem, self.gem),
            (Tile::Portal, self.portal),
        ];
        Recipe::Ice(
            tiles
                .into_iter()
                .fold(order, |order, (tile, count)| order.tiles(tile, count.unwrap_or(0))),
        )
    }
}

impl WalkForm {
    fn recipe(&self, order: WalkOrder) -> Recipe {
        let order = order.method(self.method).braid(self.braid.unwrap_or(0)).thin_walls(self.thin);
        let order = self.shape.into_iter().fold(order, WalkOrder::mask);
        let order = self.ends.into_iter().fold(order, WalkOrder::ends);
        Recipe::Walk(
            self.min_moves.into_iter().fold(order.openings(self.openings), WalkOrder::min_moves),
        )
    }
}
