//! A move on ice is shown cell by cell.

use maze_core::{Direction, Position};

/// Cuts a route's last move down to this share of its length, and returns the length that it had.
pub(crate) fn shorten_last_move(rests: &mut Vec<Position>, share: f64) -> usize {
    let [.., from, to] = rests[..] else { return 0 };
    let Some(way) = Direction::between(from, to) else { return 0 };
    let length = from.manhattan_distance(to);
    let cells = (length as f64 * share).round() as usize;
    rests.pop();
    rests.extend((cells > 0).then(|| from.shifted(way, cells)));
    length
}
