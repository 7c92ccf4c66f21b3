//! The first path that backtracking finds: go on by the first move that is left, and step back
//! when there is none.
//!
//! Until a goal is found, a node that was left behind is known to lead nowhere. So no node is
//! entered twice, and this takes linear time where plain backtracking would take for ever.

use std::ops::Range;

use crate::{
    Event, Stopped,
    backtrack::{Action, Backtracker, Decision, Problem},
    numbering::{Number, Numbering},
    space::{PathIn, Space},
    trail::Trail,
    watch::Watch,
};

pub(crate) fn search<S: Space>(
    space: &S,
    trail: &mut Trail<impl Numbering<S::Node>>,
    watch: &mut Watch<'_>,
) -> Result<Option<PathIn<S>>, Stopped> {
    let stops = vec![(trail.origin(), 0)];
    let mut search =
        Backtracker::new(Walk { space, trail, stops, options: Vec::new(), is_new: true });
    loop {
        let before = search.problem().end();
        let (action, walk) = (search.step(), search.problem());
        let position = |number| space.position(&walk.trail.node(number));
        match action {
            None => return Ok(None),
            Some(Action::Retracted) => watch.tell_of(Event::Retreated, || position(before))?,
            Some(Action::Examined(decision)) => {
                watch.tell_of(Event::Advanced, || position(walk.end()))?;
                match decision {
                    Decision::Accept => return Ok(Some(walk.solution())),
                    Decision::Continue => watch.take_room().and_then(|()| watch.tick(1))?,
                    Decision::Abandon => {}
                }
            }
        }
    }
}

struct Walk<'a, S, N> {
    space: &'a S,
    trail: &'a mut Trail<N>,
    /// Each node of the path, and where its choices begin in `options`.
    stops: Vec<(Number, u32)>,
    options: Vec<Number>,
    /// Whether the last node had not been entered before.
    is_new: bool,
}

impl<S, N> Walk<'_, S, N> {
    fn end(&self) -> Number {
        self.stops[self.stops.len() - 1].0
    }
}

impl<S: Space, N: Numbering<S::Node>> Problem for Walk<'_, S, N> {
    /// A place in `options`.
    type Choice = u32;
    type Choices = Range<u32>;
    type Solution = PathIn<S>;

    fn examine(&mut self) -> Decision {
        if !self.is_new {
            Decision::Abandon
        } else if self.space.is_goal(&self.trail.node(self.end())) {
            Decision::Accept
        } else {
            Decision::Continue
        }
    }

    fn choices(&mut self) -> Range<u32> {
        let (first, node) = (self.options.len() as u32, self.trail.node(self.end()));
        for (_, next, _) in self.space.moves(&node) {
            let there = self.trail.number(&next);
            self.options.extend((!self.trail.has_reached(there)).then_some(there));
        }
        first..self.options.len() as u32
    }

    fn extend(&mut self, choice: u32) {
        let there = self.options[choice as usize];
        self.is_new = !self.trail.has_reached(there);
        if self.is_new {
            self.trail.record(self.end(), there);
        }
        self.stops.push((there, self.options.len() as u32));
    }

    fn retract(&mut self) {
        if let Some((_, first_option)) = self.stops.pop() {
            self.options.truncate(first_option as usize);
        }
    }

    fn solution(&self) -> PathIn<S> {
        self.trail.path_to(self.space, self.end())
    }
}
