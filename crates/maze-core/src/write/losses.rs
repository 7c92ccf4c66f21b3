//! What a layout cannot hold.

use super::{Layout, has_unlettered_costs};
use crate::{
    Advice, Coords, Diagonals, Edge, Maze, Metric, Position, Rules, Setting, Tile, advice::advice,
};

/// More goals than this are not worth typing.
const MOST_GOALS_TO_TYPE: usize = 16;

impl Layout {
    /// What is lost when `maze` is written in this layout, as sentences for the user, with the
    /// settings that restore it. The wording may change.
    ///
    /// ```
    /// use maze_core::{Coords, Layout, Maze};
    ///
    /// let maze: Maze = "S.0\n..F".parse()?;
    /// assert!(Layout::Ice.losses(&maze, Coords::Xy1).is_empty());
    /// assert!(Layout::Blocks.losses(&maze, Coords::Xy1)[0].as_str().ends_with("`rules = slide`"));
    /// # Ok::<(), maze_core::ReadError>(())
    /// ```
    pub fn losses(self, maze: &Maze, coords: Coords) -> Vec<Advice> {
        let mut losses = Vec::new();
        if self == Self::Toml {
            return losses;
        }
        let grid = maze.grid();
        let doubles = grid.has_thin_walls() && self.has_only_blocks();
        if doubles {
            losses.push(
                format!(
                    "the {self} layout has no thin walls, so the {}x{} rooms become {}x{} cells{}",
                    grid.width(),
                    grid.height(),
                    grid.blocks().width(),
                    grid.blocks().height(),
                    if maze.rules() == Rules::Walk {
                        " and a route takes twice the moves"
                    } else {
                        ""
                    },
                )
                .into(),
            );
        } else if self == Self::Thin && !grid.has_thin_walls() && maze.grid().has_wall_cells() {
            losses.push("the thin layout has no wall cells, so each becomes a closed room".into());
        }
        let spell = |cell: Position| {
            let [a, b] = coords.pair(if doubles { grid.block_of(cell) } else { cell });
            format!("{a},{b}")
        };
        let (mut lost, mut remedies) = (Vec::new(), Vec::new());
        if maze.rules() != self.rules_when_read(maze) {
            lost.push("the rules");
            remedies.push(Setting::Rules.to(maze.rules()));
        }
        let reshapes = doubles || self == Self::Thin && !grid.has_thin_walls();
        let (has_diagonals, has_edge) =
            (maze.diagonals() != Diagonals::None, maze.edge() != Edge::Wall);
        if reshapes && has_diagonals || doubles && (has_edge || maze.has_tiles()) {
            losses.push("between walls of another kind, the best route may be another".into());
        }
        if has_diagonals {
            lost.push("the diagonals");
            remedies.push(Setting::Diagonals.to(maze.diagonals()));
        }
        if has_edge {
            lost.push("the edge");
            remedies.push(Setting::Edge.to(maze.edge()));
        }
        if maze.has_costs() || maze.metric() != Metric::Moves {
            lost.push("the metric");
            remedies.push(Setting::Metric.to(maze.metric()));
        }
        if has_unlettered_costs(maze) {
            losses.push("only the toml layout can hold costs that have no symbol".into());
        }
        let draws_tiles = self != Self::Png && !maze.legend().is_empty();
        if draws_tiles {
            lost.push("what the tiles mean");
            let lettering = self.lettering(maze);
            remedies.extend(
                lettering.legend().map(|(it, tile)| Setting::Tile.to(format!("{it}={tile}"))),
            );
        } else if !maze.legend().is_empty() {
            losses.push(format!("the {self} layout has no tiles, so each becomes floor").into());
        }
        if self == Self::Matrix {
            lost.push("which digit is the wall");
            remedies.push(Setting::Wall.to(1));
        }
        let is_covered = |&cell: &Position| draws_tiles && maze.tile_symbol(cell).is_some();
        let loses_start = is_covered(&maze.start());
        let hides_goal = maze.is_goal(maze.start());
        let loses_goals = hides_goal || maze.goals().iter().any(is_covered);
        if (loses_start || loses_goals) && coords != Coords::default() {
            remedies.push(Setting::Coords.to(coords));
        }
        if loses_start {
            lost.push("the start");
            remedies.push(Setting::Start.to(spell(maze.start())));
        }
        match maze.goals().len() {
            0 if draws_tiles && maze.legend().iter().any(|&(_, tile)| tile == Tile::Gem) => {}
            0 if maze.rules() != Rules::Walk || !grid.openings().is_empty() => {
                losses.push("only the toml layout can say that a maze has no goal".into());
            }
            1..=MOST_GOALS_TO_TYPE if loses_goals => {
                lost.push(if hides_goal { "a goal on the start" } else { "the goals" });
                remedies.extend(maze.goals().iter().map(|&goal| Setting::Goal.to(spell(goal))));
            }
            count @ 1.. if loses_goals => {
                losses.push(format!("only the toml layout can hold all {count} goals").into());
            }
            _ => {}
        }
        if !lost.is_empty() {
            let lost = format!("the {self} layout cannot hold {}", lost.join(", nor "));
            losses.push(advice!(lost, "; read it with ", Advice::join(remedies, " ")));
        }
        if maze.title().is_some() {
            losses.push("only the toml layout can hold the title".into());
        }
        losses
    }

    fn rules_when_read(self, maze: &Maze) -> Rules {
        match self {
            Self::Ice => Rules::Slide,
            // Dots alone are ice.
            Self::Blocks if !maze.grid().has_wall_cells() => Rules::Slide,
            _ => Rules::Walk,
        }
    }
}
