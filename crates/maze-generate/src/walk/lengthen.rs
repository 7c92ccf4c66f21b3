//! Makes the route of a perfect maze longer, and leaves the maze perfect.
//!
//! ```text
//!     ┌─┐ ╷          ┌───┐      Every other room hangs on a branch of the route. Opening a wall
//!   S─┴───┴─F   ▶  S─┴─ ─┴─F    between two branches makes a loop, and closing the route between
//!                               them leaves only the way round.
//! ```

use maze_core::Direction;

use super::rooms::Rooms;
use crate::{GenerateError, random::Random};

/// Goes on until the route between two rooms has so many passages, or no wall helps.
pub(super) fn run(
    rooms: &mut Rooms,
    ends: [usize; 2],
    passages: usize,
    random: &mut Random,
) -> Result<(), GenerateError> {
    loop {
        let Tree { route, places } = Tree::of(rooms, ends)?;
        let mut length = route.len();
        let mut detours = Vec::new();
        for room in (0..rooms.count()).filter(|_| length < passages) {
            for side in
                Direction::ORTHOGONAL.into_iter().filter(|&it| rooms.has_neighbour(room, it))
            {
                let (from, to) = (places[room], places[rooms.beyond(room, side)]);
                let (skipped, round) =
                    (from.fork as usize..to.fork as usize, (from.depth + to.depth) as usize + 1);
                if !skipped.is_empty() && round > skipped.len() {
                    detours.push((room, side, round - skipped.len(), skipped));
                }
            }
            rooms.meter.poll(room)?;
        }
        if detours.is_empty() {
            return Ok(());
        }
        // Detours that share no room of the route do not disturb each other.
        let mut is_taken = vec![false; route.len() + 1];
        while length < passages
            && let Some((room, side, gain, skipped)) = random.take(&mut detours)
        {
            rooms.meter.poll(detours.len())?;
            let stretch = &mut is_taken[skipped.start..=skipped.end];
            if !stretch.contains(&true) {
                stretch.fill(true);
                let (door, way) = random.pick(&route[skipped]);
                rooms.close(door, way);
                rooms.open(room, side)?;
                length += gain;
            }
        }
    }
}

/// Where a room hangs: on which room of the route, and how many passages away from it.
#[derive(Clone, Copy, Default)]
struct Offshoot {
    fork: u32,
    depth: u32,
}

struct Tree {
    /// Each passage of the route, as a room and its side.
    route: Vec<(usize, Direction)>,
    places: Vec<Offshoot>,
}

impl Tree {
    fn of(rooms: &mut Rooms, [first, last]: [usize; 2]) -> Result<Self, GenerateError> {
        // Every room with the side that leads to the last room, each after the one beyond that side.
        let (mut order, mut onward) = (vec![last], vec![None; rooms.count()]);
        for index in 0.. {
            let Some(&room) = order.get(index) else { break };
            for side in Direction::ORTHOGONAL {
                if rooms.is_open(room, side) && onward[room] != Some(side) {
                    order.push(rooms.beyond(room, side));
                    onward[rooms.beyond(room, side)] = Some(side.opposite());
                }
            }
            rooms.meter.poll(index)?;
        }
        let (mut route, mut places, mut room) = (Vec::new(), vec![None; rooms.count()], first);
        while let Some(side) = onward[room] {
            places[room] = Some(Offshoot { fork: route.len() as u32, depth: 0 });
            route.push((room, side));
            room = rooms.beyond(room, side);
        }
        places[last] = Some(Offshoot { fork: route.len() as u32, depth: 0 });
        for room in order {
            if let (None, Some(side)) = (places[room], onward[room]) {
                places[room] = places[rooms.beyond(room, side)]
                    .map(|it| Offshoot { depth: it.depth + 1, ..it });
            }
        }
        Ok(Self { route, places: places.into_iter().map(Option::unwrap_or_default).collect() })
    }
}
