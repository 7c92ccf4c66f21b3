//! Where the start and the goal go.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
    iter,
};

use maze_core::Direction::{self, Down, Left, Right, Up};

use super::rooms::Rooms;
use crate::GenerateError;

/// Where a walking maze starts and ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ends {
    /// From the top left to the bottom right.
    Corners,
    /// Two rooms on the outline, not side by side, with a long way between them.
    Farthest,
    /// From the outline to the middle.
    Centre,
}

maze_core::named!(Ends { Corners => "corners", Farthest => "farthest", Centre => "centre" });

/// The start or the goal.
#[derive(Clone, Copy)]
pub(super) struct End {
    pub(super) room: usize,
    /// The side on which the outline can be opened. Nothing of the maze lies straight beyond it,
    /// which leaves space for an arrow.
    pub(super) gate: Option<Direction>,
}

impl Ends {
    /// The start and the goal, among rooms that are all connected.
    pub(super) fn place(self, rooms: &mut Rooms) -> Result<[End; 2], GenerateError> {
        let mut outline = outline(rooms);
        if self == Self::Corners {
            let [width, height] = [rooms.width, rooms.height].map(|it| it as u64);
            outline.sort_by_key(|end| {
                let at = rooms.position(end.room);
                at.x() as u64 * height + at.y() as u64 * width
            });
            let start = first_fit(rooms, &outline, None);
            outline.reverse();
            return Ok([start, first_fit(rooms, &outline, Some(start))]);
        }
        let mut farthest = |rooms: &mut Rooms, from: End| {
            let distances = rooms.distances(from.room)?;
            // A way out next to the way in would make the whole maze look like a detour.
            let is_beside = |end: &End| {
                let [a, b] = [from, *end].map(|it| rooms.position(it.room));
                let apart = a.x().abs_diff(b.x()) + a.y().abs_diff(b.y());
                from.gate.is_some() && apart < (rooms.width + rooms.height) / 5
            };
            outline.sort_by_key(|end| (is_beside(end), Reverse(distances[end.room])));
            Ok(first_fit(rooms, &outline, Some(from)))
        };
        let room = rooms.nearest_middle(|room| !has_false_gate(rooms, room));
        let middle = End { room, gate: None };
        let one = farthest(rooms, middle)?;
        if self == Self::Centre {
            return Ok([one, middle]);
        }
        // In a tree, whatever is farthest from any room is one end of a longest way.
        let other = farthest(rooms, one)?;
        Ok(if one.room < other.room { [one, other] } else { [other, one] })
    }
}

/// The first and the last room of each column and row. Those that open upward come first, and
/// those that open downward last.
fn outline(rooms: &Rooms) -> Vec<End> {
    let top = (0..rooms.width).map(|x| (rooms.at(x, 0), Up));
    let left = (0..rooms.height).map(|y| (rooms.at(0, y), Left));
    let right = (0..rooms.height).map(|y| (rooms.at(rooms.width - 1, y), Right));
    let bottom = (0..rooms.width).map(|x| (rooms.at(x, rooms.height - 1), Down));
    let ends = top.chain(left).chain(right).chain(bottom).filter_map(|(rim, side)| {
        let inward = iter::once(rim).chain(rooms.line(rim, side.opposite()));
        let (depth, room) = inward.enumerate().find(|it| rooms.is_inside(it.1))?;
        Some((depth, End { room, gate: Some(side) }))
    });
    let (ends, mut least) = (Vec::from_iter(ends), HashMap::new());
    // A room opens on its side that is nearest to the rim, lest its arrow run along the outline.
    for &(depth, end) in &ends {
        least.entry(end.room).and_modify(|it| *it = depth.min(*it)).or_insert(depth);
    }
    ends.into_iter().filter(|(depth, end)| least[&end.room] == *depth).map(|it| it.1).collect()
}

/// The first choice that keeps clear of the other end. Two gates that opened on the same ground
/// would make a short cut.
fn first_fit(rooms: &Rooms, choices: &[End], other: Option<End>) -> End {
    let claim = |end: End| {
        let beyond = end.gate.into_iter().flat_map(move |side| rooms.line(end.room, side));
        beyond.chain([end.room])
    };
    let taken: HashSet<_> = other.into_iter().flat_map(claim).collect();
    let mut free = choices.iter().filter(|&&end| !claim(end).any(|it| taken.contains(&it)));
    let plain = free.clone().find(|end| !has_false_gate(rooms, end.room));
    *plain.or_else(|| free.next()).expect("two rooms or more have two ends")
}

/// With thin walls, a gate leads into a room outside the shape, and that is how drawings know it.
/// So a dead end on the outline, right beside the start or the goal, would be drawn as a gate.
fn has_false_gate(rooms: &Rooms, room: usize) -> bool {
    let mut ways = Direction::ORTHOGONAL.into_iter().filter(|&side| rooms.is_open(room, side));
    rooms.is_shaped
        && ways.any(|side| {
            let next = rooms.beyond(room, side);
            rooms.passages(next) == 1 && !rooms.line(next, side).any(|it| rooms.is_inside(it))
        })
}
