//! The symbols with which a maze's tiles are written.

use std::collections::BTreeMap;

use crate::{Maze, Tile, drawing::Drawing, symbols::is_hidden};

/// Each tile keeps its own symbol, unless that could not be read back.
#[derive(Clone)]
pub(crate) struct Lettering(BTreeMap<char, (char, Tile)>);

impl Lettering {
    /// `taken` are the symbols of the walls, the floor and the endpoints.
    pub(crate) fn new(maze: &Maze, taken: &[char], is_thin: bool) -> Self {
        let is_usable = |symbol: char| {
            let is_line = matches!(symbol, '+' | '-' | '|' | '─'..='╿');
            !(taken.contains(&symbol)
                || is_hidden(symbol)
                || symbol.is_whitespace()
                || is_thin && is_line)
        };
        let legend = maze.legend();
        let is_free = |it: char| is_usable(it) && legend.iter().all(|&(own, _)| own != it);
        let letters = ('a'..='z').chain('à'..);
        let spares = letters.filter_map(|key| Some([key, Tile::door_for(key)?]));
        let mut spares = spares.filter(|pair| pair.iter().copied().all(is_free));
        let mut written = BTreeMap::new();
        written.extend(legend.iter().map(|&(own, tile)| (own, (own, tile))));
        // A door and its key change their letter together.
        let doors = legend.iter().filter(|(_, tile)| *tile == Tile::Door);
        let pairs = doors.filter_map(|&(door, _)| Some(vec![Tile::key_for(door)?, door]));
        for group in pairs.chain(legend.iter().map(|&(own, _)| vec![own])) {
            if !group.iter().filter_map(|own| written.get(own)).all(|&(it, _)| is_usable(it)) {
                for (own, spare) in group.into_iter().zip(spares.next().into_iter().flatten()) {
                    written.entry(own).and_modify(|it| it.0 = spare);
                }
            }
        }
        Self(written)
    }

    pub(crate) fn legend(&self) -> impl Iterator<Item = (char, Tile)> {
        self.0.values().copied()
    }

    pub(crate) fn mark(self, drawing: Drawing<'_>) -> Drawing<'_> {
        drawing.with_tiles(move |_, own| Some(self.0[&own].0))
    }
}
