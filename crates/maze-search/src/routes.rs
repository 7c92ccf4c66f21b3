//! Every route through a maze, as a use of the generic backtracking solver.

use maze_core::{Maze, Position, Route};

use crate::{
    Event, Observer, Stopped,
    backtrack::{Action, Backtracker, Decision, Problem},
    observer::Watch,
    space::Space,
};

/// Every route to a goal that rests on no cell twice, trying up, down, left, right.
pub fn routes(maze: &Maze) -> Routes<'_> {
    let space = Space::new(maze.initial_state());
    let mut partial =
        PartialRoute { space, rests: Vec::new(), used: vec![false; space.cell_count()] };
    partial.extend(space.origin);
    Routes(Backtracker::new(partial))
}

/// The iterator that [`routes`] returns.
#[derive(Debug)]
pub struct Routes<'m>(Backtracker<PartialRoute<'m>>);

impl Routes<'_> {
    /// The next route, found while an observer watches.
    ///
    /// # Errors
    /// If the observer stops the search. It can be taken up again.
    pub fn next_with(
        &mut self,
        observer: &mut (impl Observer + ?Sized),
    ) -> Result<Option<Route>, Stopped> {
        let mut watch = Watch::new(observer);
        loop {
            let before = self.0.problem().end();
            match self.0.step() {
                None => return Ok(None),
                Some(Action::Retracted) => watch.tell(Event::Retreated(before))?,
                Some(Action::Examined(decision)) => {
                    let told = watch.tell(Event::Advanced(self.0.problem().end()));
                    if decision == Decision::Accept {
                        return Ok(Some(self.0.problem().solution()));
                    }
                    told?;
                }
            }
            watch.tick(1)?;
        }
    }
}

impl Iterator for Routes<'_> {
    type Item = Route;

    fn next(&mut self) -> Option<Route> {
        self.0.next()
    }
}

#[derive(Debug)]
struct PartialRoute<'m> {
    space: Space<'m>,
    rests: Vec<Position>,
    used: Vec<bool>,
}

impl PartialRoute<'_> {
    fn end(&self) -> Position {
        self.rests[self.rests.len() - 1]
    }
}

impl Problem for PartialRoute<'_> {
    type Choice = Position;
    type Choices = Vec<Position>;
    type Solution = Route;

    fn examine(&mut self) -> Decision {
        if self.space.is_goal(self.end()) { Decision::Accept } else { Decision::Continue }
    }

    fn choices(&mut self) -> Vec<Position> {
        let is_free = |&cell: &Position| !self.used[self.space.index(cell)];
        self.space.successors(self.end()).filter(is_free).collect()
    }

    fn extend(&mut self, cell: Position) {
        self.used[self.space.index(cell)] = true;
        self.rests.push(cell);
    }

    fn retract(&mut self) {
        if let Some(cell) = self.rests.pop() {
            self.used[self.space.index(cell)] = false;
        }
    }

    fn solution(&self) -> Route {
        Route::through(self.space.origin, self.rests[1..].iter().copied())
    }
}
