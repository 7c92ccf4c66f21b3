//! What each character of a drawing with thin walls draws.

use super::lattice::{Lattice, Posts};
use crate::{
    Advice, ReadError,
    read::{alphabet::Alphabet, meaning::Meaning, numbers::gcd, text::frame::Frame},
};

/// Each is a bit, so that a byte is a set of them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stroke {
    Blank = 1,
    Across = 2,
    Upright = 4,
    /// A post, a corner, a junction or the end of a line.
    Post = 8,
    Marker = 16,
}

impl Stroke {
    pub(super) fn is_line(self) -> bool {
        matches!(self, Self::Across | Self::Upright)
    }

    pub(super) fn is_wall(self) -> bool {
        self.is_line() || self == Self::Post
    }
}

/// The stroke of each character, line by line.
pub(super) struct Strokes(Vec<Vec<Stroke>>);

impl Strokes {
    pub(super) fn of(frame: &Frame<'_>, alphabet: &Alphabet) -> Self {
        let stroke = |symbol| match alphabet.meaning(symbol) {
            Some(Meaning::Wall) => match symbol {
                '-' | '_' | '─' | '━' | '═' | '╌' | '╍' | '┄' | '┅' | '┈' | '┉' | '╼' | '╾' => {
                    Stroke::Across
                }
                '|' | '│' | '┃' | '║' | '╎' | '╏' | '┆' | '┇' | '┊' | '┋' | '╽' | '╿' => {
                    Stroke::Upright
                }
                _ => Stroke::Post,
            },
            Some(Meaning::Floor) | None => Stroke::Blank,
            Some(_) => Stroke::Marker,
        };
        let of_byte: [Stroke; 256] = std::array::from_fn(|it| stroke(char::from(it as u8)));
        let line = |cells: &str| match cells.is_ascii() {
            true => cells.bytes().map(|it| of_byte[usize::from(it)]).collect(),
            false => cells.chars().map(stroke).collect(),
        };
        Self(frame.strips.iter().map(|strip| line(strip.cells())).collect())
    }

    pub(super) fn lines(&self) -> &[Vec<Stroke>] {
        &self.0
    }

    pub(super) fn width(&self) -> usize {
        self.0.iter().map(Vec::len).max().unwrap_or(0)
    }

    pub(super) fn get(&self, x: usize, y: usize) -> Stroke {
        self.0.get(y).and_then(|line| line.get(x)).copied().unwrap_or(Stroke::Blank)
    }

    /// In a drawing of `_` and `|`, one line shows both a row of rooms and the walls below them.
    /// This gives each a line of its own, and finds the lattice.
    ///
    /// ```text
    ///   ___          - -
    ///  |_  |   ▶    |   |
    ///  |___|         -
    /// ```
    pub(super) fn unfold(&mut self, notes: &mut Vec<Advice>) -> Result<Lattice, ReadError> {
        let has_wall = |line: &Vec<Stroke>| line.iter().any(|it| it.is_wall());
        let top = self.0.iter().position(has_wall).unwrap_or(0);
        let bottom = self.0.iter().rposition(has_wall).unwrap_or(0);
        let is_upright = |&x: &usize| self.0.iter().any(|it| it.get(x) == Some(&Stroke::Upright));
        let uprights = Vec::from_iter((0..self.width()).filter(is_upright));
        let (left, right) = (*uprights.first().unwrap_or(&0), *uprights.last().unwrap_or(&0));
        // A few rooms with no wall between them look like one that is wide.
        let pitch = match uprights.iter().fold(0, |pitch, x| gcd(pitch, x - left)) {
            pitch @ 2..=4 if uprights.len() > 2 => pitch,
            pitch if pitch % 2 == 1 && pitch % 3 == 0 => 3,
            _ => 2,
        };
        let columns = Posts { origin: left, pitch, rooms: (right - left) / pitch };
        let lines = Posts { origin: 2 * top + 1, pitch: 2, rooms: bottom - top };
        let roofs =
            (0..columns.rooms).filter(|it| self.get(left + it * pitch + 1, top) == Stroke::Across);
        if columns.rooms == 0 || lines.rooms == 0 || 2 * roofs.count() < columns.rooms {
            let help = "draw a line of _ above the first rooms, and | on either side of each row";
            return Err(ReadError::malformed("these lines enclose no rooms").advise(help));
        }
        let mut hides_wall = false;
        let mut unfolded = Vec::new();
        for (y, line) in self.0.iter().enumerate() {
            let mut below = |x: usize| {
                let is_underlined =
                    [x.wrapping_sub(1), x + 1].iter().any(|&x| self.get(x, y) == Stroke::Across);
                let is_room = (top + 1..=bottom).contains(&y) && columns.covers(x);
                match line[x] {
                    _ if columns.has_post_at(x) => Stroke::Blank,
                    Stroke::Across if columns.covers(x) => Stroke::Across,
                    Stroke::Marker if is_room && (is_underlined || y == bottom) => Stroke::Across,
                    stroke => {
                        hides_wall |= stroke == Stroke::Marker && is_room && pitch == 2;
                        Stroke::Blank
                    }
                }
            };
            let rooms =
                line.iter().map(|&it| if it == Stroke::Across { Stroke::Blank } else { it });
            unfolded.extend([rooms.collect(), (0..line.len()).map(&mut below).collect()]);
        }
        if hides_wall {
            notes.push(
                "a marker takes the place of a room's _, so that room is read as open below".into(),
            );
        }
        self.0 = unfolded;
        Ok(Lattice { columns, lines })
    }
}
