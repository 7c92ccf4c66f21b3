//! The flags of an ice puzzle.

use std::ops::RangeInclusive;

use maze_app::pack::Recipe;
use maze_core::{Layout, Rules, Tile};
use maze_generate::IceOrder;

use super::{Commission, SharedArgs, parse_size};
use crate::{failure::Failure, flags::one_of};

#[derive(clap::Args)]
pub(super) struct IceArgs {
    /// Columns by rows of squares
    #[arg(long, value_name = "WxH", default_value = "10x10", value_parser = parse_size)]
    size: [usize; 2],

    /// The shortest route has exactly this many moves; with --count, A..B rises from A to B [default: some that suit the size]
    #[arg(long, value_name = "N", value_parser = parse_moves, help_heading = "Conditions")]
    moves: Option<RangeInclusive<usize>>,

    /// The shortest route has at least this many moves
    #[arg(long, value_name = "N", help_heading = "Conditions")]
    min_moves: Option<usize>,

    /// Look for the most moves; the result is the best found, not a proved optimum
    #[arg(long, conflicts_with = "moves", help_heading = "Conditions")]
    hardest: bool,

    /// How long --hardest looks, in steps, which are the same on any machine
    #[arg(long, value_name = "STEPS", requires = "hardest", default_value_t = IceOrder::DEFAULT_EFFORT)]
    #[arg(help_heading = "Conditions")]
    effort: u64,

    /// Exactly this many rocks
    #[arg(long, value_name = "N", help_heading = "Conditions")]
    rocks: Option<usize>,

    /// So many of each tile, such as snow=2,gem=3: snow, pit, gem, portal (pairs), key, door, up, down, left, right
    #[arg(long, value_name = "TILE=N", value_delimiter = ',', value_parser = parse_tiles)]
    #[arg(help_heading = "Conditions")]
    with: Vec<(Tile, usize)>,

    /// Only one route is the shortest
    #[arg(long, help_heading = "Conditions")]
    unique: bool,

    /// The goal stays in reach wherever the player comes to rest
    #[arg(long, help_heading = "Conditions")]
    no_traps: bool,

    /// Whether a move ends on the start and the goal (slide) or passes over them (roll)
    #[arg(long, default_value = "slide", value_parser = one_of(&[Rules::Slide, Rules::Roll], Rules::name))]
    rules: Rules,
}

impl IceArgs {
    pub(super) fn commission(&self, shared: &SharedArgs) -> Result<Commission, Failure> {
        let medium = shared.medium(false)?;
        let [width, height] = self.size;
        let mut order = IceOrder::new(width, height)
            .rules(self.rules)
            .unique(self.unique)
            .no_traps(self.no_traps)
            .hardest(self.hardest)
            .effort(self.effort);
        for (index, &(tile, count)) in self.with.iter().enumerate() {
            if self.with[..index].iter().any(|&(other, _)| other == tile) {
                return Err(Failure::Bad(format!("--with names {tile} twice")));
            }
            order = order.tiles(tile, count);
        }
        if let Some(moves) = self.min_moves {
            order = order.min_moves(moves);
        }
        if let Some(rocks) = self.rocks {
            order = order.rocks(rocks);
        }
        let advice = if self.hardest { ", or lower --effort" } else { "" };
        let recipe = match self.moves.clone() {
            None => Recipe::Ice(order),
            Some(moves) if moves.start() == moves.end() => Recipe::Ice(order.moves(*moves.start())),
            Some(moves) if shared.count.is_some() => Recipe::RisingIce(order, moves),
            Some(_) => {
                return Err(Failure::Bad("--moves A..B makes a pack, and needs --count N".into()));
            }
        };
        let layout = match (shared.layout(medium), self.with.iter().any(|&(_, count)| count > 0)) {
            (None, false) => Layout::Ice,
            (None | Some(Layout::Toml), true) => Layout::Toml,
            (Some(layout), false) => layout,
            (Some(layout), true) => {
                return Err(Failure::Bad(format!(
                    "the layout {layout} cannot hold tiles; write toml"
                )));
            }
        };
        Ok(Commission { recipe, layout, medium, advice })
    }
}

fn parse_moves(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let moves = first.parse().ok().zip(last.parse().ok()).map(|(first, last)| first..=last);
    moves.filter(|it| !it.is_empty()).ok_or("expected a number, or a rising range such as 4..22")
}

fn parse_tiles(text: &str) -> Result<(Tile, usize), String> {
    let (tile, count) = text.split_once('=').unwrap_or((text, "1"));
    let tile = tile.trim().parse().ok().filter(|it| !matches!(it, Tile::Cost(_)));
    let tile = tile.ok_or("expected snow, pit, gem, portal, key, door, up, down, left or right")?;
    Ok((tile, count.trim().parse().map_err(|_| format!("expected a number, as in {tile}=2"))?))
}
