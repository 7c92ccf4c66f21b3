//! An order, checked and boiled down to what the search needs.

use maze_core::{Grid, Rules, Tile, internal::plural};

use super::{frame::Frame, order::IceOrder, stock};
use crate::GenerateError;

/// With no conditions, a puzzle has at least this many moves.
const WORTH_PLAYING: usize = 3;
/// The steps spent on moves that were not asked for, but suit the size.
const EFFORT_UNASKED: u64 = 6_000_000;

#[derive(Debug)]
pub(super) struct Terms {
    pub(super) frame: Frame,
    pub(super) rules: Rules,
    pub(super) rocks: Option<usize>,
    pub(super) unique: bool,
    pub(super) no_traps: bool,
    pub(super) hardest: bool,
    /// The tiles to place.
    pub(super) stock: Vec<(char, Tile)>,
    /// The fewest moves that will do.
    pub(super) least: usize,
    /// The moves that end the search at once.
    pub(super) wanted: usize,
    /// The most moves that will do.
    pub(super) most: usize,
    /// The steps after which the search settles for less than it wanted.
    pub(super) effort: u64,
}

impl Terms {
    pub(super) fn of(order: &IceOrder) -> Result<Self, GenerateError> {
        let &IceOrder { width, height, rules, rocks, unique, no_traps, hardest, .. } = order;
        Grid::check_size(width, height).map_err(GenerateError::impossible)?;
        let frame = Frame { width, height };
        if let Some(reason) = contradiction(order) {
            return Err(GenerateError::Impossible(reason));
        }
        let ice = frame.area() - rocks.unwrap_or(0);
        let stock = stock::of(&order.tiles, ice - 2).map_err(GenerateError::Impossible)?;
        let items = stock.iter().filter(|(_, tile)| tile.is_item()).count();
        // A shortest route rests on a square only once between one item and the next.
        let ceiling = if stock.is_empty() {
            most_moves(frame, rocks)
        } else {
            ice.saturating_mul(items + 1) - 1
        };
        let is_bare = *order == IceOrder::new(width, height).rules(rules).effort(order.effort);
        let unasked = if is_bare { WORTH_PLAYING } else { 1 };
        let least = order.moves.or(order.min_moves).unwrap_or(unasked).max(1);
        if least > ceiling {
            let advice =
                if is_bare { ", too few to play; ask for the moves to get one" } else { "" };
            let (board, moves) = (describe(frame, rocks), plural(ceiling, "move"));
            let reason = format!("no puzzle on {board} takes more than {moves}{advice}");
            return Err(GenerateError::Impossible(reason));
        }
        let suitable = suitable_moves(frame, rocks).clamp(least, ceiling);
        let (wanted, most) = match (order.moves, order.min_moves) {
            (Some(moves), _) => (moves, moves),
            _ if hardest => (ceiling, ceiling),
            (_, Some(_)) => (suitable, ceiling),
            (_, None) => (suitable, suitable + suitable / 2),
        };
        let setting_up = 4 * frame.area().min(1 << 24) as u64;
        let effort = if hardest { order.effort } else { EFFORT_UNASKED + setting_up };
        Ok(Self {
            frame,
            rules,
            rocks,
            unique,
            no_traps,
            hardest,
            stock,
            least,
            wanted,
            most,
            effort,
        })
    }

    pub(super) fn most_rocks(&self) -> usize {
        self.rocks.unwrap_or(self.frame.area())
    }

    pub(super) fn most_ice(&self) -> usize {
        self.frame.area() - self.rocks.unwrap_or(0)
    }
}

/// Enough moves to be worth playing, and few enough to leave room for false leads.
fn suitable_moves(frame: Frame, rocks: Option<usize>) -> usize {
    let for_size = 6 * frame.area().isqrt() / 5;
    let for_rocks = rocks.map_or(for_size, |rocks| {
        let ice = frame.area() - rocks;
        (rocks + 4).min(40).max(rocks / 3).min(ice / 3)
    });
    for_size.min(for_rocks).max(WORTH_PLAYING)
}

/// Why the conditions rule each other out, if they do.
fn contradiction(order: &IceOrder) -> Option<String> {
    let frame = Frame { width: order.width, height: order.height };
    let board = describe(frame, None);
    Some(match (order.moves, order.min_moves, order.rocks) {
        _ if !matches!(order.rules, Rules::Slide | Rules::Roll) => {
            format!("an ice puzzle is played under slide or roll, not {}", order.rules)
        }
        _ if frame.area() < 2 => format!("{board} has no room for both a start and a goal"),
        (_, _, Some(rocks)) if rocks > frame.area() - 2 => {
            let room = plural(frame.area() - 2, "rock");
            format!("{board} has room for {room} beside the start and the goal, not for {rocks}")
        }
        (Some(0), ..) => "a puzzle takes at least 1 move, since its start is not its goal".into(),
        (Some(_), ..) if order.hardest => "the hardest puzzle cannot have its moves set".into(),
        (Some(moves), Some(least), _) if moves < least => {
            format!("no puzzle takes exactly {} and at least {least}", plural(moves, "move"))
        }
        _ => return None,
    })
}

/// "a 7x6 board with 3 rocks".
pub(super) fn describe(frame: Frame, rocks: Option<usize>) -> String {
    let rocks = rocks.map(|rocks| format!(" with {}", plural(rocks, "rock")));
    format!("a {}x{} board{}", frame.width, frame.height, rocks.unwrap_or_default())
}

/// A number of moves that no puzzle passes. It rests on a shortest route turning at every rest,
/// and using no cell to rest and no lane to slide twice.
fn most_moves(frame: Frame, rocks: Option<usize>) -> usize {
    let (area, narrow) = (frame.area() as u64, frame.width.min(frame.height) as u64);
    let with = |rocks: u64| {
        let cells = area - rocks - 1;
        // Every other move takes one of the lanes along the board, and a rock adds one of those.
        let lanes = 2 * (narrow + rocks) + 1;
        cells.min(lanes)
    };
    let bound = match rocks {
        _ if narrow == 1 => 1,
        // The edge is in reach of one move, and all of it is in reach of the next.
        Some(0) => 2,
        _ if area == 4 => 2,
        // A rock stops four moves at most, and the edge only those that lead onto a lane along it.
        Some(rocks) => with(rocks as u64).min(4 * rocks as u64 + 5),
        // One bound falls with the rocks and the other rises, so the most is where they cross.
        None => {
            let crossing = area.saturating_sub(2 * narrow + 2) / 3;
            with(crossing).max(with(crossing + 1))
        }
    };
    bound.min(area - rocks.unwrap_or(0) as u64 - 1) as usize
}
