//! What each character of a drawing with thin walls draws.

use crate::read::{alphabet::Alphabet, meaning::Meaning, text::rows::Table};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stroke {
    Blank,
    Across,
    Upright,
    /// A post, a corner, a junction or the end of a line.
    Post,
    Marker,
}

/// The stroke of each character.
pub(super) struct Strokes(Vec<Vec<Stroke>>);

impl Strokes {
    pub(super) fn of(table: &Table<'_>, alphabet: &Alphabet) -> Self {
        let stroke = |symbol| match alphabet.meaning(symbol) {
            Some(Meaning::Wall) if "-─━═╌╍┄┅┈┉╼╾".contains(symbol) => {
                Stroke::Across
            }
            Some(Meaning::Wall) if "|│┃║╎╏┆┇┊┋╽╿".contains(symbol) => {
                Stroke::Upright
            }
            Some(Meaning::Wall) => Stroke::Post,
            Some(Meaning::Start | Meaning::Goal | Meaning::Tile(_)) => Stroke::Marker,
            Some(Meaning::Floor) | None => Stroke::Blank,
        };
        Self(table.rows.iter().map(|row| row.cells.chars().map(stroke).collect()).collect())
    }

    pub(super) fn get(&self, x: usize, y: usize) -> Stroke {
        self.0.get(y).and_then(|line| line.get(x)).copied().unwrap_or(Stroke::Blank)
    }

    /// Every stroke that is not blank, with its column and line.
    pub(super) fn all(&self) -> impl Iterator<Item = (usize, usize, Stroke)> {
        let lines = self.0.iter().enumerate();
        let all =
            lines.flat_map(|(y, line)| line.iter().enumerate().map(move |(x, &it)| (x, y, it)));
        all.filter(|&(_, _, stroke)| stroke != Stroke::Blank)
    }
}
