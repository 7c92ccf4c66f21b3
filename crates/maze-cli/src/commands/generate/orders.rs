//! The flags of each kind of maze, and what they commission.

use std::ops::RangeInclusive;

use maze_app::pack::Recipe;
use maze_core::{Layout, Rules, Tile};
use maze_generate::{IceOrder, Method, WalkOrder};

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
    pub(super) fn commission(
        &self,
        layout: Option<Layout>,
        is_pack: bool,
    ) -> Result<Commission, Failure> {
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
            Some(moves) if is_pack => Recipe::RisingIce(order, moves),
            Some(_) => {
                return Err(Failure::Bad("--moves A..B makes a pack, and needs --count N".into()));
            }
        };
        let layout = match (layout, self.with.iter().any(|&(_, count)| count > 0)) {
            (None, false) => Layout::Ice,
            (None | Some(Layout::Toml), true) => Layout::Toml,
            (Some(layout), false) => layout,
            (Some(layout), true) => {
                return Err(Failure::Bad(format!(
                    "the layout {layout} cannot hold tiles; write toml"
                )));
            }
        };
        Ok(Commission { recipe, layout, advice })
    }
}

#[derive(clap::Args)]
pub(super) struct WalkArgs {
    /// Columns by rows of rooms; as blocks, 20x10 is 41x21
    #[arg(long, value_name = "WxH", default_value = "20x10", value_parser = parse_size)]
    size: [usize; 2],

    /// How the passages are carved
    #[arg(long, default_value = "backtracker", value_parser = one_of(Method::ALL, Method::name))]
    method: Method,

    /// Remove this share of the dead ends, which makes loops
    #[arg(long, value_name = "PERCENT", default_value = "0", value_parser = parse_percent)]
    braid: u8,

    /// The shortest route has at least this many moves; as blocks, it takes two from room to room
    #[arg(long, value_name = "N")]
    min_moves: Option<usize>,

    /// Open the border for a way in at the top and a way out at the bottom
    #[arg(long)]
    openings: bool,
}

impl WalkArgs {
    pub(super) fn commission(&self, layout: Option<Layout>) -> Commission {
        let ([width, height], layout) = (self.size, layout.unwrap_or(Layout::Blocks));
        let order = WalkOrder::new(width, height)
            .method(self.method)
            .braid(self.braid)
            .min_moves(self.min_moves.unwrap_or(0))
            .openings(self.openings)
            .thin_walls(layout == Layout::Thin);
        Commission { recipe: Recipe::Walk(order), layout, advice: "" }
    }
}

/// What to make, and how to write it down.
pub(super) struct Commission {
    pub(super) recipe: Recipe,
    pub(super) layout: Layout,
    /// What else helps when time runs out, to follow the advice on `--timeout`.
    pub(super) advice: &'static str,
}

fn parse_size(text: &str) -> Result<[usize; 2], &'static str> {
    let sides = text.split_once(['x', 'X', '×']);
    let size = sides.and_then(|(a, b)| Some([a.trim().parse().ok()?, b.trim().parse().ok()?]));
    size.ok_or("expected columns by rows, such as 20x10")
}

fn parse_percent(text: &str) -> Result<u8, &'static str> {
    let number = text.strip_suffix('%').unwrap_or(text).parse().ok();
    number.filter(|&percent| percent <= 100).ok_or("expected a whole number from 0 to 100")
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
