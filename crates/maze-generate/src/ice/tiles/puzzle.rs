//! A puzzle with tiles, in a form that is easy to change.

use maze_core::{Direction, Grid, Maze, Position, Tile};

use crate::{ice::terms::Terms, random::Random};

/// The start and the goal come before the tiles among the pieces.
pub(super) const FIRST_TILE: usize = 2;

#[derive(Clone)]
pub(super) struct TiledPuzzle<'t> {
    terms: &'t Terms,
    /// In reading order.
    is_rock: Vec<bool>,
    pub(super) rocks: usize,
    /// Where the start, the goal and each tile of the stock are.
    pub(super) pieces: Vec<Position>,
}

impl<'t> TiledPuzzle<'t> {
    /// A plain puzzle with the tiles strewn over it: gems on `route`, and others away from it, as
    /// far as there is room. So it can most likely still be solved.
    pub(super) fn strewn(
        terms: &'t Terms,
        plain: &Maze,
        route: &[Position],
        random: &mut Random,
    ) -> Self {
        let is_rock = Vec::from_iter(plain.grid().positions().map(|it| !plain.grid().is_open(it)));
        let rocks = is_rock.iter().filter(|&&it| it).count();
        let mut puzzle =
            Self { terms, is_rock, rocks, pieces: vec![plain.start(), plain.goals()[0]] };
        for &(_, tile) in &terms.stock {
            let mut tries = 0;
            let cell = loop {
                tries += 1;
                let is_choosy = tries < 50;
                let cell = if is_choosy && tile == Tile::Gem {
                    random.pick(route)
                } else {
                    puzzle.any_cell(random)
                };
                let suits = !is_choosy || tile == Tile::Gem || !route.contains(&cell);
                if suits
                    && !puzzle.pieces.contains(&cell)
                    && (!puzzle.is_rock(cell) || terms.rocks.is_none())
                {
                    break cell;
                }
            };
            if puzzle.is_rock(cell) {
                puzzle.toggle(cell);
            }
            puzzle.pieces.push(cell);
        }
        puzzle
    }

    pub(super) fn any_cell(&self, random: &mut Random) -> Position {
        Position::new(random.below(self.terms.frame.width), random.below(self.terms.frame.height))
    }

    /// At the edge, it may be the cell itself.
    pub(super) fn any_neighbour(&self, cell: Position, random: &mut Random) -> Position {
        let (next, frame) =
            (cell.shifted(random.pick(&Direction::ORTHOGONAL), 1), self.terms.frame);
        if next.x() < frame.width && next.y() < frame.height { next } else { cell }
    }

    pub(super) fn is_rock(&self, cell: Position) -> bool {
        self.is_rock[cell.y() * self.terms.frame.width + cell.x()]
    }

    /// Turns ice to rock, or rock to ice.
    pub(super) fn toggle(&mut self, cell: Position) {
        let is_rock = &mut self.is_rock[cell.y() * self.terms.frame.width + cell.x()];
        *is_rock = !*is_rock;
        self.rocks = if *is_rock { self.rocks + 1 } else { self.rocks - 1 };
    }

    /// Lets two squares trade all that is on them.
    pub(super) fn swap(&mut self, a: Position, b: Position) {
        if self.is_rock(a) != self.is_rock(b) {
            self.toggle(a);
            self.toggle(b);
        }
        for cell in self.pieces.iter_mut().filter(|it| [a, b].contains(it)) {
            *cell = if *cell == a { b } else { a };
        }
    }

    /// The maze, with ice in place of the kinds of tile that it lacks. Without keys, the doors are rocks.
    pub(super) fn maze_without(&self, lacking: &[Tile]) -> Maze {
        let tiles = self.pieces[FIRST_TILE..].iter().zip(&self.terms.stock);
        let tiles = tiles.map(|(&cell, &(symbol, tile))| (cell, symbol, tile));
        let (shut, tiles): (Vec<_>, Vec<_>) = (tiles.filter(|(.., tile)| !lacking.contains(tile)))
            .partition(|&(.., tile)| tile == Tile::Door && lacking.contains(&Tile::Key));
        let is_open = |cell| !self.is_rock(cell) && shut.iter().all(|door| door.0 != cell);
        Grid::from_fn(self.terms.frame.width, self.terms.frame.height, is_open)
            .and_then(|grid| Maze::new(grid, self.terms.rules, self.pieces[0], [self.pieces[1]]))
            .and_then(|maze| maze.with_tiles(tiles))
            .expect("the stock was checked, and each piece has a square of ice to itself")
    }
}
