use crate::{Coords, Position, Rules};

/// What the reader is told, where a file does not say it or is to be overruled.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ReadOptions {
    pub(crate) rules: Option<Rules>,
    pub(crate) coords: Coords,
    pub(crate) start: Option<Position>,
    pub(crate) goals: Vec<Position>,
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
}
