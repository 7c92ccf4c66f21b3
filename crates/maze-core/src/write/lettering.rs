//! The symbols with which a maze's tiles are written.

use crate::{Maze, Tile, drawing::Drawing, symbols::is_hidden};

/// Each tile keeps its own symbol, unless that could not be read back.
#[derive(Clone)]
pub(crate) struct Lettering(Vec<Letter>);

/// They are kept in the order of their own symbols.
#[derive(Clone)]
struct Letter {
    own: char,
    written: char,
    tile: Tile,
}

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
        let mut written = Self(Vec::new());
        for &(own, tile) in legend {
            let place = written.0.partition_point(|it| it.own < own);
            written.0.insert(place, Letter { own, written: own, tile });
        }
        // A door and its key change their letter together.
        let doors = legend.iter().filter(|(_, tile)| *tile == Tile::Door);
        let pairs = doors.filter_map(|&(door, _)| Some(vec![Tile::key_for(door)?, door]));
        for group in pairs.chain(legend.iter().map(|&(own, _)| vec![own])) {
            let mut places = group.iter().filter_map(|&own| written.place(own));
            if !places.all(|place| is_usable(written.0[place].written)) {
                for (own, spare) in group.into_iter().zip(spares.next().into_iter().flatten()) {
                    written.place(own).into_iter().for_each(|it| written.0[it].written = spare);
                }
            }
        }
        written
    }

    fn place(&self, own: char) -> Option<usize> {
        self.0.binary_search_by_key(&own, |it| it.own).ok()
    }

    pub(crate) fn legend(&self) -> impl Iterator<Item = (char, Tile)> {
        self.0.iter().map(|it| (it.written, it.tile))
    }

    pub(crate) fn mark(self, drawing: Drawing<'_>) -> Drawing<'_> {
        drawing.with_tiles(move |_, own| Some(self.0[self.place(own)?].written))
    }
}
