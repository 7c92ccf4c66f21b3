//! Where a maze's tiles lie. It takes no memory until there is one.

use std::collections::BTreeMap;

use crate::{Grid, MazeError, Position, Tile};

#[derive(Clone, Debug, Default)]
pub(crate) struct Tiling {
    width: usize,
    /// In the order in which the symbols were first placed.
    pub(crate) legend: Vec<(char, Tile)>,
    /// Each cell's place in the legend, from 1. Empty while the legend is.
    places: Vec<u16>,
    /// The costs that have no symbol, for each cell or for none.
    costs: Vec<u32>,
    /// The gems and keys in reading order. Bit `i` of an inventory stands for item `i`.
    pub(crate) items: Vec<Position>,
    pub(crate) gems: u64,
    /// For each entry of the legend that is a door, the items that open it.
    keys: Vec<u64>,
    /// For each entry of the legend that is a portal, its two ends.
    portals: Vec<Vec<Position>>,
}

impl Tiling {
    pub(crate) fn place(
        &mut self,
        grid: &Grid,
        tiles: impl IntoIterator<Item = (Position, char, Tile)>,
    ) -> Result<(), MazeError> {
        self.width = grid.width();
        let mut known = BTreeMap::new();
        known.extend(self.legend.iter().map(|it| it.0).zip(1..));
        for (cell, symbol, tile) in tiles {
            if !grid.is_open(cell) {
                return Err(MazeError::TileNotOpen(cell));
            }
            let place = match known.get(&symbol) {
                Some(&place) => place,
                None => *known.entry(symbol).or_insert(self.add_to_legend(grid, symbol, tile)?),
            };
            if self.legend[usize::from(place) - 1].1 != tile {
                return Err(MazeError::SymbolReused(symbol));
            }
            let index = self.index(cell);
            if self.places[index] != 0 {
                return Err(MazeError::TwoTiles(cell));
            }
            self.places[index] = place;
            match tile {
                Tile::Portal => self.portals[usize::from(place) - 1].push(cell),
                _ if !tile.is_item() => {}
                _ if self.items.len() == Tile::MAX_ITEMS => return Err(MazeError::TooManyItems),
                _ => self.items.push(cell),
            }
        }
        self.check_portals()?;
        self.number_items();
        Ok(())
    }

    fn add_to_legend(&mut self, grid: &Grid, symbol: char, tile: Tile) -> Result<u16, MazeError> {
        if !tile.is_valid() {
            return Err(MazeError::InvalidTile(tile));
        }
        if tile == Tile::Door && !symbol.is_uppercase() {
            return Err(MazeError::DoorWithoutKey(symbol));
        }
        if self.places.is_empty() {
            self.places = vec![0; grid.width() * grid.height()];
        }
        self.legend.push((symbol, tile));
        self.portals.push(Vec::new());
        self.legend.len().try_into().map_err(|_| MazeError::TooManySymbols)
    }

    fn check_portals(&self) -> Result<(), MazeError> {
        match self.portals.iter().position(|ends| !matches!(ends.len(), 0 | 2)) {
            Some(place) => Err(MazeError::UnpairedPortal {
                symbol: self.legend[place].0,
                count: self.portals[place].len(),
            }),
            None => Ok(()),
        }
    }

    fn number_items(&mut self) {
        self.items.sort_unstable();
        let those = |is_wanted: &dyn Fn(char, Tile) -> bool| {
            let wanted =
                self.items.iter().map(|&it| self.entry(it).is_some_and(|(s, t)| is_wanted(s, t)));
            wanted.zip(0..).fold(0, |bits, (is_wanted, bit)| bits | u64::from(is_wanted) << bit)
        };
        let keys_to = |&(door, tile): &(char, Tile)| {
            those(&|key, _| tile == Tile::Door && Tile::key_for(door) == Some(key))
        };
        (self.gems, self.keys) =
            (those(&|_, tile| tile == Tile::Gem), self.legend.iter().map(keys_to).collect());
    }

    pub(crate) fn set_costs(&mut self, grid: &Grid, costs: Vec<u32>) -> Result<(), MazeError> {
        if costs.len() != grid.width() * grid.height() {
            return Err(MazeError::NotOneCostPerCell);
        }
        let cell = |index| Position::new(index % grid.width(), index / grid.width());
        let mut tiles = costs.iter().map(|&cost| Tile::Cost(cost)).enumerate();
        if let Some((_, tile)) =
            tiles.find(|&(index, it)| !it.is_valid() && grid.is_open(cell(index)))
        {
            return Err(MazeError::InvalidTile(tile));
        }
        (self.width, self.costs) = (grid.width(), costs);
        Ok(())
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.legend.is_empty() && self.costs.is_empty()
    }

    pub(crate) fn has_costs(&self) -> bool {
        !self.costs.is_empty() || self.legend.iter().any(|(_, tile)| matches!(tile, Tile::Cost(_)))
    }

    /// This and the questions below are for cells of the grid.
    #[inline]
    fn index(&self, cell: Position) -> usize {
        cell.y() * self.width + cell.x()
    }

    #[inline]
    fn place_of(&self, cell: Position) -> Option<usize> {
        usize::from(*self.places.get(self.index(cell))?).checked_sub(1)
    }

    #[inline]
    pub(crate) fn entry(&self, cell: Position) -> Option<(char, Tile)> {
        self.place_of(cell).map(|place| self.legend[place])
    }

    pub(crate) fn symbol(&self, cell: Position) -> Option<char> {
        self.entry(cell).map(|(symbol, _)| symbol)
    }

    #[inline]
    pub(crate) fn cost(&self, cell: Position) -> u32 {
        match self.entry(cell) {
            Some((_, Tile::Cost(cost))) => cost,
            _ => self.costs.get(self.index(cell)).copied().unwrap_or(1),
        }
    }

    /// The bit of the item on a cell, or 0.
    #[inline]
    pub(crate) fn item(&self, cell: Position) -> u64 {
        self.items.binary_search(&cell).map_or(0, |bit| 1 << bit)
    }

    /// The items that open the door on a cell.
    pub(crate) fn keys_to(&self, door: Position) -> u64 {
        self.place_of(door).map_or(0, |place| self.keys[place])
    }

    pub(crate) fn twin(&self, portal: Position) -> Option<Position> {
        self.portals[self.place_of(portal)?].iter().copied().find(|&end| end != portal)
    }
}
