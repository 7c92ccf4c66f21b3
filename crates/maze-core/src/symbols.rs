use crate::{Grid, Rules};

/// The characters with which a maze is drawn as text.
///
/// With thin walls, [`wall`](Self::wall) is the post: `+`, `o`, or `┼` for box-drawing lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symbols {
    pub(crate) wall: char,
    pub(crate) floor: char,
    pub(crate) start: Option<char>,
    pub(crate) goal: Option<char>,
}

impl Symbols {
    /// These symbols for wall and floor, `S` for the start and `F` for the goals.
    pub const fn new(wall: char, floor: char) -> Self {
        Self { wall, floor, start: Some('S'), goal: Some('F') }
    }

    pub(crate) fn usual(grid: &Grid, rules: Rules) -> Self {
        match rules {
            _ if grid.has_thin_walls() => Self::new('+', ' '),
            Rules::Walk => Self::new('#', '.'),
            _ => Self::new('0', '.'),
        }
    }

    /// Sets the start's marker. `None` leaves the start unmarked.
    #[must_use]
    pub const fn with_start(mut self, marker: Option<char>) -> Self {
        self.start = marker;
        self
    }

    /// Sets the goals' marker. `None` leaves the goals unmarked.
    #[must_use]
    pub const fn with_goal(mut self, marker: Option<char>) -> Self {
        self.goal = marker;
        self
    }

    /// The symbol of a wall.
    pub const fn wall(self) -> char {
        self.wall
    }

    /// The symbol of an open cell.
    pub const fn floor(self) -> char {
        self.floor
    }

    /// The start's marker, or `None` for a file that had none.
    pub const fn start(self) -> Option<char> {
        self.start
    }

    /// The goals' marker, or `None` for a file that had none.
    pub const fn goal(self) -> Option<char> {
        self.goal
    }

    /// Whether the symbols are printable and differ, and thin walls have a post that is known.
    #[cfg(feature = "toml")]
    pub(crate) fn can_be_read_back(self, thin: bool) -> bool {
        let markers = || self.start.into_iter().chain(self.goal);
        let all: Vec<_> = [self.wall, self.floor].into_iter().chain(markers()).collect();
        all.iter().enumerate().all(|(i, it)| !is_hidden(*it) && !all[..i].contains(it))
            && all.iter().all(|&it| !it.is_whitespace() || it == ' ' && it == self.floor)
            && (!thin
                || "+o┼".contains(self.wall)
                    && self.floor == ' '
                    && markers().all(|it| !matches!(it, '-' | '|' | '─'..='╿')))
    }
}

/// Whether a terminal would obey a character rather than show it: a control code, or one that
/// turns the direction of the text.
pub fn is_hidden(symbol: char) -> bool {
    symbol.is_control() || matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
