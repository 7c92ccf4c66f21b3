//! Placing the start and the goals of a sketch.

use maze_core::{Position, Tile};
use serde::{Deserialize, Serialize};

use super::{
    error::EditError,
    model::{SOLID, Sketch},
};

/// One of the two ends of a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RouteEnd {
    /// Where the player begins.
    Start,
    /// Where the player may end.
    Goal,
}

impl Sketch {
    /// Takes the start away, or all goals.
    pub fn remove(&mut self, end: RouteEnd) {
        match end {
            RouteEnd::Start => self.start = None,
            RouteEnd::Goal => self.goals.clear(),
        }
    }

    /// The first end that has yet to be placed. Gems can take the place of a goal.
    pub fn missing_endpoint(&self) -> Option<RouteEnd> {
        let is_gem = |cell| self.piece(cell).is_some_and(|it| it.tile == Tile::Gem);
        if self.start.is_none() {
            return Some(RouteEnd::Start);
        }
        (self.goals.is_empty() && !(0..self.cells.len()).any(is_gem)).then_some(RouteEnd::Goal)
    }

    pub(super) fn endpoint_at(&self, cell: usize) -> Option<RouteEnd> {
        let start = (self.start == Some(cell)).then_some(RouteEnd::Start);
        start.or(self.goals.contains(&cell).then_some(RouteEnd::Goal))
    }

    /// Moves an end, and leaves the walls and the tiles as they are.
    pub(super) fn place(
        &mut self,
        end: RouteEnd,
        from: Option<usize>,
        to: usize,
    ) -> Result<(), EditError> {
        let is_open = self.cells.get(to).is_some_and(|cell| cell & SOLID == 0);
        if !is_open || self.piece(to).is_some_and(|it| it.tile == Tile::Pit) {
            return Err(EditError::NoFooting);
        }
        if let Some(other) = self.endpoint_at(to).filter(|&it| it != end) {
            return Err(EditError::Taken(other.name()));
        }
        match (end, from) {
            (RouteEnd::Goal, Some(from)) => drop(self.goals.remove(&from)),
            _ => self.remove(end),
        }
        self.add(end, to);
        Ok(())
    }

    /// A file may have had no marker for this end. It gets one, so that saved text shows it.
    pub(super) fn add(&mut self, end: RouteEnd, cell: usize) {
        let [start, goal] = ['S', 'F'].map(|it| Some(it).filter(|&it| self.is_free_symbol(it)));
        match end {
            RouteEnd::Start => {
                self.start = Some(cell);
                self.symbols.2 = self.symbols.2.or(start);
            }
            RouteEnd::Goal => {
                self.goals.insert(cell);
                self.symbols.3 = self.symbols.3.or(goal);
            }
        }
    }

    /// Puts an end on the nearest cell that holds nothing. A wall gives way only if none is open.
    pub(super) fn add_near(&mut self, end: RouteEnd, at: Position) -> Result<(), EditError> {
        let at = Position::new(at.x().min(self.width - 1), at.y().min(self.height - 1));
        let is_bare = |&cell: &usize| {
            self.endpoint_at(cell).is_none()
                && self.piece(cell).is_none_or(|it| matches!(it.tile, Tile::Cost(_)))
        };
        let bare = || self.cells_around(at).filter(is_bare);
        let open = bare().find(|&cell| self.cells[cell] & SOLID == 0);
        let cell = open.or_else(|| bare().next()).ok_or(EditError::NoRoom)?;
        self.cells[cell] &= !SOLID;
        self.add(end, cell);
        Ok(())
    }

    /// Every cell, the nearest first.
    fn cells_around(&self, at: Position) -> impl Iterator<Item = usize> {
        (0..self.width + self.height).flat_map(move |distance| {
            let rows = at.y().saturating_sub(distance)..self.height.min(at.y() + distance + 1);
            rows.flat_map(move |y| {
                let aside = distance - y.abs_diff(at.y());
                let columns = at.x().checked_sub(aside).into_iter().chain([at.x() + aside]);
                columns.filter(|&x| x < self.width).map(move |x| y * self.width + x)
            })
        })
    }
}

impl RouteEnd {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Start => "the start",
            Self::Goal => "the goal",
        }
    }
}
