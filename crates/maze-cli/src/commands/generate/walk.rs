//! The flags of a walking maze.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use maze_app::pack::Recipe;
use maze_core::{Layout, Picture, ReadOptions};
use maze_generate::{Ends, Mask, Method, Shape, WalkOrder};

use super::{Commission, SharedArgs, parse_size};
use crate::{failure::Failure, flags::one_of, input::Source, messages, output::drawing::Medium};

const USUAL_SIZE: [usize; 2] = [20, 10];
/// The rooms along the longer side of a mask, unless a size is given.
const USUAL_SIDE: usize = 25;

#[derive(clap::Args)]
pub(super) struct WalkArgs {
    /// Columns by rows of rooms; as blocks, 20x10 is 41x21. With --count, 6x8..20x28 grows, and
    /// each route is longer than the last [default: 20x10, or up to 25x25 for a mask]
    #[arg(long, value_name = "WxH", value_parser = parse_sizes)]
    size: Option<Sizes>,

    /// Keep to a shape: circle, diamond, heart, star, or what is dark in a picture
    #[arg(long, value_name = "SHAPE|FILE")]
    pub(super) mask: Option<Source>,

    /// From corner to corner, between two far rooms on the outline, or from there to the middle
    /// [default: corners, or farthest with a mask]
    #[arg(long, value_parser = ends_parser())]
    ends: Option<Ends>,

    /// How the passages are carved
    #[arg(long, default_value = "backtracker", value_parser = one_of(Method::ALL, Method::name))]
    method: Method,

    /// Remove this share of the dead ends, which makes loops
    #[arg(long, value_name = "PERCENT", default_value = "0", value_parser = parse_percent)]
    braid: u8,

    /// The shortest route has at least this many moves; from room to room is two, or one with
    /// --to thin
    #[arg(long, value_name = "N")]
    min_moves: Option<usize>,

    /// Open the outline for a way in and a way out, as a PDF always does
    #[arg(long)]
    openings: bool,
}

#[derive(Clone, Copy)]
struct Sizes {
    first: [usize; 2],
    /// Only in a range.
    last: Option<[usize; 2]>,
}

impl WalkArgs {
    pub(super) fn commission(&self, shared: &SharedArgs) -> Result<Commission, Failure> {
        let medium = shared.medium(self.mask.is_some())?;
        let is_page = medium == Some(Medium::Pdf);
        let looks_best_thin = is_page || medium.is_some() && self.mask.is_some();
        let usual = if looks_best_thin { Layout::Thin } else { Layout::Blocks };
        let layout = shared.layout(medium).unwrap_or(usual);

        let mask = self.mask.as_ref().map(read_mask).transpose()?;
        let usual = mask.as_ref().map_or(USUAL_SIZE, |it| it.size_within(USUAL_SIDE));
        let Sizes { first, last } = self.size.unwrap_or(Sizes { first: usual, last: None });
        let order = WalkOrder::new(first[0], first[1])
            .method(self.method)
            .braid(self.braid)
            .openings(self.openings || is_page)
            .thin_walls(layout == Layout::Thin);
        let order = mask.into_iter().fold(order, WalkOrder::mask);
        let order = self.ends.into_iter().fold(order, WalkOrder::ends);
        let order = match self.min_moves {
            None | Some(0) => order,
            Some(moves) if shared.to == Some(Layout::Thin) => order.min_moves(moves),
            // A seed gives the same passages on a page as in a file, so the steps through the two
            // openings that a page adds do not count.
            Some(moves) if is_page && !self.openings => {
                order.min_block_moves(moves.saturating_add(2))
            }
            Some(moves) => order.min_block_moves(moves),
        };
        let (recipe, advice) = match last {
            None => (Recipe::Walk(order), ""),
            Some(last) if shared.count.is_some() => {
                (Recipe::GrowingWalk(order, [first, last]), ", or ask for fewer or larger mazes")
            }
            Some(_) => {
                return Err(Failure::Bad("--size A..B makes a pack, and needs --count N".into()));
            }
        };
        Ok(Commission { recipe, layout, medium, advice })
    }
}

/// A shape by its name, or else a picture.
fn read_mask(source: &Source) -> Result<Mask, Failure> {
    let name = source.name();
    let unknown = match name.parse::<Shape>() {
        Ok(shape) => return Ok(shape.into()),
        Err(unknown) => unknown,
    };
    if source.path().is_some_and(|path| !path.exists()) {
        return Err(Failure::Bad(format!("--mask {unknown}, and there is no such file")));
    }
    let options = source.size().into_iter().fold(ReadOptions::default(), ReadOptions::length);
    let picture = Picture::decode(source.open()?, &options)
        .map_err(|error| Failure::Unreadable { file: source.name(), error })?;
    let ([width, height], is_dark) = picture.dark_pixels();
    let mask = Mask::from_fn(width, height, is_dark)
        .map_err(|error| Failure::Bad(format!("{name}: {error}; the shape is what is dark")))?;
    if let pieces @ 2.. = mask.pieces() {
        messages::note(format_args!(
            "{name}: the shape is in {pieces} pieces; the largest is kept"
        ));
    }
    Ok(mask)
}

fn parse_sizes(text: &str) -> Result<Sizes, &'static str> {
    let Some((first, last)) = text.split_once("..") else {
        return Ok(Sizes { first: parse_size(text)?, last: None });
    };
    let (first, last) = (parse_size(first)?, parse_size(last)?);
    let grows = first[0] <= last[0] && first[1] <= last[1];
    grows
        .then_some(Sizes { first, last: Some(last) })
        .ok_or("expected a rising range, such as 6x8..20x28")
}

fn ends_parser() -> impl TypedValueParser<Value = Ends> {
    let spellings = Ends::ALL.iter().map(|&ends| {
        PossibleValue::new(ends.name()).aliases((ends == Ends::Centre).then_some("center"))
    });
    PossibleValuesParser::new(spellings).map(|word| word.parse().unwrap_or(Ends::Centre))
}

fn parse_percent(text: &str) -> Result<u8, &'static str> {
    let number = text.strip_suffix('%').unwrap_or(text).parse().ok();
    number.filter(|&percent| percent <= 100).ok_or("expected a whole number from 0 to 100")
}
