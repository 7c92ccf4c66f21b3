use super::role::Role;
use crate::{Coords, Position, ReadError, ReadErrorKind, Rules, advice::advice};

/// What the reader is told, where a file does not say it or is to be overruled.
///
/// ```
/// use maze_core::{Maze, Position, ReadOptions};
///
/// let options = ReadOptions::default().wall('~').floor('_').start_mark('a').goal_mark('z');
/// let maze = Maze::read_with("a_~\n~_z".as_bytes(), &options)?;
/// assert_eq!(maze.start(), Position::new(0, 0));
/// # Ok::<(), maze_core::ReadError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ReadOptions {
    pub(super) rules: Option<Rules>,
    pub(super) coords: Coords,
    pub(super) start: Option<Position>,
    pub(super) goals: Vec<Position>,
    pub(super) wall: Option<char>,
    pub(super) floor: Option<char>,
    pub(super) start_mark: Option<char>,
    pub(super) goal_mark: Option<char>,
    pub(super) length: Option<u64>,
}

impl ReadOptions {
    /// Sets the rules, in place of those usual for the file's family.
    #[must_use]
    pub fn rules(mut self, rules: Rules) -> Self {
        self.rules = Some(rules);
        self
    }

    /// Sets how notes and errors spell positions.
    #[must_use]
    pub fn coords(mut self, coords: Coords) -> Self {
        self.coords = coords;
        self
    }

    /// Sets the start. A start marker in the file becomes floor.
    #[must_use]
    pub fn start(mut self, start: Position) -> Self {
        self.start = Some(start);
        self
    }

    /// Adds a goal. The goal markers in the file become floor.
    #[must_use]
    pub fn goal(mut self, goal: Position) -> Self {
        self.goals.push(goal);
        self
    }

    /// Names the symbol of a wall. In a 0/1 matrix, this decides which digit it is.
    #[must_use]
    pub fn wall(mut self, symbol: char) -> Self {
        self.wall = Some(symbol);
        self
    }

    /// Names the symbol of an open cell.
    #[must_use]
    pub fn floor(mut self, symbol: char) -> Self {
        self.floor = Some(symbol);
        self
    }

    /// Names the start's marker, in place of those usual for the file's family.
    #[must_use]
    pub fn start_mark(mut self, symbol: char) -> Self {
        self.start_mark = Some(symbol);
        self
    }

    /// Names the goals' marker, in place of those usual for the file's family.
    #[must_use]
    pub fn goal_mark(mut self, symbol: char) -> Self {
        self.goal_mark = Some(symbol);
        self
    }

    /// Tells how many bytes the input has, as a file can. Memory is then reserved in one piece,
    /// and input that cannot be streamed may be longer than the 256 MiB at which it is otherwise
    /// taken for endless.
    #[must_use]
    pub fn length(mut self, bytes: u64) -> Self {
        self.length = Some(bytes);
        self
    }

    /// The symbols that were named, each with its role.
    pub(super) fn named(&self) -> impl Iterator<Item = (char, Role)> + use<> {
        let symbols = [self.wall, self.floor, self.start_mark, self.goal_mark];
        symbols.into_iter().zip(Role::ALL).filter_map(|(symbol, role)| Some((symbol?, role)))
    }

    pub(super) fn names(&self, symbol: char) -> bool {
        self.named().any(|(named, _)| named == symbol)
    }

    pub(super) fn check(&self) -> Result<(), ReadError> {
        for (index, (symbol, role)) in self.named().enumerate() {
            let setting = role.setting();
            let fault = match self.named().take(index).find(|&(other, _)| other == symbol) {
                Some((_, other)) => {
                    advice!(other.setting(), " and ", setting, format!(" both name {symbol:?}"))
                }
                None if symbol.is_control() => advice!(setting, " cannot be a control code"),
                None if symbol.is_whitespace() && role != Role::Floor => {
                    advice!(setting, " cannot be a space, which editors strip from line ends")
                }
                None => continue,
            };
            return Err(ReadError::new(ReadErrorKind::Options, fault));
        }
        Ok(())
    }
}
