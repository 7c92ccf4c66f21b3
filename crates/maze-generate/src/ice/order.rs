//! What can be asked of an ice puzzle.

use maze_core::{Rules, Tile};

/// The conditions that an ice puzzle is to meet. Any of them can be mixed.
///
/// Where the number of moves is left open, the puzzle gets a number that suits its size.
///
/// ```
/// use maze_generate::IceOrder;
///
/// let puzzle = IceOrder::new(7, 6).rocks(4).moves(9).generate(1)?;
/// assert_eq!(puzzle.to_string().matches('0').count(), 4);
/// # Ok::<(), maze_generate::GenerateError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct IceOrder {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) rules: Rules,
    pub(super) moves: Option<usize>,
    pub(super) min_moves: Option<usize>,
    pub(super) rocks: Option<usize>,
    pub(super) unique: bool,
    pub(super) no_traps: bool,
    pub(super) hardest: bool,
    pub(super) effort: u64,
    pub(super) tiles: Vec<(Tile, usize)>,
}

impl IceOrder {
    /// The [`effort`](Self::effort) unless another is set: a second or two of work.
    pub const DEFAULT_EFFORT: u64 = 80_000_000;

    /// A solvable puzzle of this many columns and rows, under [`Rules::Slide`].
    pub fn new(width: usize, height: usize) -> Self {
        Self {
            width,
            height,
            rules: Rules::Slide,
            moves: None,
            min_moves: None,
            rocks: None,
            unique: false,
            no_traps: false,
            hardest: false,
            effort: Self::DEFAULT_EFFORT,
            tiles: Vec::new(),
        }
    }

    /// Sets the rules: [`Rules::Slide`] or [`Rules::Roll`].
    #[must_use]
    pub fn rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// Asks for a shortest route of exactly this many moves.
    #[must_use]
    pub fn moves(self, moves: usize) -> Self {
        Self { moves: Some(moves), ..self }
    }

    /// Asks for a shortest route of at least this many moves.
    #[must_use]
    pub fn min_moves(self, moves: usize) -> Self {
        Self { min_moves: Some(moves), ..self }
    }

    /// Asks for exactly this many rocks.
    #[must_use]
    pub fn rocks(self, rocks: usize) -> Self {
        Self { rocks: Some(rocks), ..self }
    }

    /// Asks for exactly this many of a tile, or pairs of a portal, in place of an earlier count. An
    /// order is impossible if it has a cost, keys without doors, or doors without keys.
    ///
    /// Each kind of tile matters: without it, the shortest route would have another number of
    /// moves, or there would be none.
    ///
    /// ```
    /// use maze_core::Tile;
    /// use maze_generate::IceOrder;
    ///
    /// let puzzle = IceOrder::new(8, 8).tiles(Tile::Gem, 2).tiles(Tile::Portal, 1).generate(1)?;
    /// assert_eq!(puzzle.tiles().count(), 4);
    /// # Ok::<(), maze_generate::GenerateError>(())
    /// ```
    #[must_use]
    pub fn tiles(mut self, tile: Tile, count: usize) -> Self {
        self.tiles.retain(|&(other, _)| other != tile);
        if count > 0 {
            // By name, since the order of the calls must not change the puzzle.
            let place = self.tiles.partition_point(|it| it.0.to_string() < tile.to_string());
            self.tiles.insert(place, (tile, count));
        }
        self
    }

    /// Sets whether there must be only one shortest route.
    #[must_use]
    pub fn unique(self, unique: bool) -> Self {
        Self { unique, ..self }
    }

    /// Sets whether the goal must stay in reach wherever the player comes to rest.
    #[must_use]
    pub fn no_traps(self, no_traps: bool) -> Self {
        Self { no_traps, ..self }
    }

    /// Sets whether to spend the whole [`effort`](Self::effort) on finding the most moves. The
    /// result is the best that was found, with no proof that none is better.
    #[must_use]
    pub fn hardest(self, hardest: bool) -> Self {
        Self { hardest, ..self }
    }

    /// Sets how long [`hardest`](Self::hardest) searches, in [steps](crate::Progress::steps).
    #[must_use]
    pub fn effort(self, steps: u64) -> Self {
        Self { effort: steps, ..self }
    }
}
