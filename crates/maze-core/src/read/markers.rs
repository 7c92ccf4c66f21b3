//! The markers and tiles that a reader meets, and the [`RawMaze`] that they complete.

use super::{
    Endpoint,
    alphabet::{Alphabet, spell},
    enclosure,
    ends::Custom,
    family::Quirk,
    meaning::Meaning,
    options::Need,
    raw::RawMaze,
};
use crate::{
    Grid, Position, ReadError, ReadErrorKind, ReadOptions, Rules, Setting, Symbols, Tile,
    advice::advice,
};

/// Fewer of a symbol may be markers or typos.
pub(super) const FEWEST_OF_GROUND: usize = 4;
/// So many endpoints are enough to judge by.
const ENOUGH_CELLS: usize = 16;

/// Whether a symbol that is a marker only by custom stands so often that it may be a wall or floor.
pub(super) fn may_be_ground(
    symbol: char,
    count: usize,
    cells: usize,
    alphabet: &Alphabet,
    options: &ReadOptions,
) -> bool {
    let is_common = match alphabet.meaning(symbol) {
        Some(Meaning::Start) => true,
        Some(Meaning::Goal) => 8 * count >= cells && !matches!(symbol, 'F' | '.'),
        _ => false,
    };
    is_common && count >= FEWEST_OF_GROUND && !options.legend.knows(symbol)
}

#[derive(Default)]
pub(super) struct Markers {
    /// The first two: a second is already one too many.
    starts: Vec<(Position, char)>,
    goals: Vec<Position>,
    goal_symbols: Vec<char>,
    tiles: Vec<(Position, char, Tile)>,
}

impl Markers {
    pub(super) fn add(&mut self, meaning: Meaning, cell: Position, symbol: char) {
        if let Meaning::Tile(tile) = meaning {
            self.tiles.push((cell, symbol, tile));
        } else if meaning == Meaning::Goal {
            self.goals.push(cell);
            if !self.goal_symbols.contains(&symbol) {
                self.goal_symbols.push(symbol);
            }
        } else if self.starts.len() < 2 {
            self.starts.push((cell, symbol));
        }
    }

    /// The cells of the start and of the first goals.
    pub(super) fn some_cells(&self) -> Vec<Position> {
        let starts = self.starts.iter().map(|it| it.0);
        starts.chain(self.goals.iter().copied()).take(ENOUGH_CELLS).collect()
    }

    /// A letter that is a goal only by custom, and stands around the floor as a wall would.
    fn goal_that_may_be_wall(&self, grid: &Grid, options: &ReadOptions) -> Option<char> {
        let symbol =
            *self.goal_symbols.first().filter(|&&it| it != 'F' && !options.legend.knows(it))?;
        let (right, bottom) = (grid.width() - 1, grid.height() - 1);
        let is_outer =
            |it: &&Position| [0, right].contains(&it.x()) || [0, bottom].contains(&it.y());
        let surrounds = right.min(bottom) >= 2
            && !grid.has_thin_walls()
            && 5 * self.goals.iter().filter(is_outer).count() >= 4 * 2 * (right + bottom)
            && self.goals.len() + self.starts.len() < grid.blocks().count_ones();
        surrounds.then_some(symbol)
    }

    /// `floor` is the floor symbol that the file showed, and `locate` points an error at a cell.
    pub(super) fn into_raw(
        self,
        grid: Grid,
        alphabet: &Alphabet,
        floor: Option<char>,
        options: &ReadOptions,
        locate: &dyn Fn(ReadError, Position) -> ReadError,
    ) -> Result<RawMaze, ReadError> {
        if let [(first, _), (second, symbol)] = self.starts[..] {
            let place = options.coords.display(first);
            let error =
                |kind| ReadError::new(kind, format!("a second start; the first is at {place}"));
            // Turning them into floor would wipe out the walls of a map that lost its header.
            if !symbol.is_alphanumeric()
                && !options.legend.has(Setting::Wall)
                && !grid.has_wall_cells()
            {
                let help = advice!(
                    "if ",
                    spell(symbol),
                    " is the wall, say so with ",
                    Setting::Wall.to(symbol)
                );
                return Err(locate(error(ReadErrorKind::Ambiguous).advise(help), second));
            }
            if options.start.is_none() && options.endpoints != Need::Unwanted {
                let help = advice!("remove one, or give the start with ", Setting::Start);
                return Err(locate(error(ReadErrorKind::Endpoint).advise(help), second));
            }
        }
        if let Some(symbol) = self.goal_that_may_be_wall(&grid, options) {
            let message = format!(
                "{} is a goal in {}, but here it fills the border",
                spell(symbol),
                alphabet.family.name
            );
            let help = advice!(
                "say what it is with ",
                Setting::Wall.to(symbol),
                " or ",
                Setting::GoalMark.to(symbol)
            );
            return Err(ReadError::new(ReadErrorKind::Ambiguous, message).advise(help));
        }
        // `X` and `O` are also used the other way round, and with markers of its own a file may
        // have a family's symbols by chance.
        let is_unsure = |it: char| it.is_alphabetic() || alphabet.has_guessed_ends && it != ' ';
        if let Some(floor) = floor.filter(|&it| is_unsure(it) && !options.legend.knows(it))
            && !alphabet.is_guessed
            && alphabet.quirk != Some(Quirk::EitherWall)
            && !options.legend.has(Setting::Wall)
            && enclosure::doubts(&grid, &self.some_cells(), true) == Some(0)
        {
            let message =
                format!("{} is usually the floor, but here it encloses the rest", spell(floor));
            let [usual, reversed] =
                [[alphabet.wall, floor], [floor, alphabet.wall]].map(|[wall, floor]| {
                    advice!(Setting::Wall.to(wall), " ", Setting::Floor.to(floor))
                });
            let help = advice!("say which is the wall with ", reversed, " or ", usual);
            return Err(ReadError::new(ReadErrorKind::Ambiguous, message).advise(help));
        }
        let differs = |it: &char| !it.eq_ignore_ascii_case(&self.goal_symbols[0]);
        let is_named =
            options.legend.has(Setting::GoalMark) || options.legend.has_tile(Meaning::Goal);
        let goals =
            || self.goal_symbols.iter().map(|&it| spell(it)).collect::<Vec<_>>().join(" and ");
        // Among tiles, `G` is as likely to be gold.
        if self.goal_symbols.iter().any(differs)
            && alphabet.has_tiles
            && !is_named
            && options.goals.is_empty()
            && options.endpoints != Need::Unwanted
        {
            let message = format!("{} may each be a goal or a tile", goals());
            let help = advice!(
                "name the goal with ",
                Setting::GoalMark,
                ", and the others with ",
                Setting::Tile
            );
            return Err(ReadError::new(ReadErrorKind::Ambiguous, message).advise(help));
        }
        let symbols = Symbols::new(
            alphabet.drawn(alphabet.wall),
            alphabet.drawn(floor.unwrap_or(alphabet.floor)),
        )
        .with_start(self.starts.first().map(|&(_, symbol)| symbol))
        .with_goal(self.goal_symbols.first().copied());
        let mut notes = Vec::new();
        if self.goal_symbols.len() > 1
            && options.goals.is_empty()
            && !options.legend.has_tile(Meaning::Goal)
        {
            let both = if self.goal_symbols.len() == 2 { "both " } else { "" };
            notes.push(advice!(both, goals(), " are read as goals"));
        }
        if self.goal_symbols == ['.']
            && self.goals.len() > 1
            && !options.collects
            && options.goals.is_empty()
        {
            let any = format!(
                "each of the {} dots is a goal, and a route ends on the first",
                self.goals.len()
            );
            notes.push(advice!(any, " that it meets; to eat them all, give ", Setting::Collect));
        }
        if alphabet.rules == Rules::Slide
            && floor.is_none()
            && !alphabet.has_tiles
            && grid.has_wall_cells()
            && !options.legend.has(Setting::Wall)
        {
            notes.push(advice!(
                "read as ice, where 0 is a rock; for a matrix where 0 is floor, give ",
                Setting::Wall.to(1)
            ));
        }
        Ok(RawMaze {
            rules: alphabet.rules,
            symbols,
            start: self.starts.first().map(|&(cell, _)| cell),
            goals: Some(self.goals).filter(|goals| !goals.is_empty()),
            custom: (alphabet.quirk == Some(Quirk::Corners)).then_some(Custom {
                whose: "as usual in this family",
                start: Endpoint::TopLeft,
                goal: Endpoint::BottomRight,
            }),
            tiles: self.tiles,
            notes,
            ..RawMaze::new(grid)
        })
    }
}
