//! A search and then the journey, as a scene that can be wound to any moment.
//!
//! ```text
//!   beat  0 │ 1   2   3   …   e │ e+1  …  e+m
//!     start │ the search's events │ the route's moves
//! ```

use std::{ops::Range, time::Duration};

use maze_app::NO_SOLUTION;
use maze_core::{Coords, Direction, Maze, Position, Route, Rules, internal::plural};
use maze_render::{Highlight, Scene};
use maze_search::Event;

use super::{highlight_of, recording::Recording};
use crate::{commands::compare::Method, terminal::shorten_last_move};

/// After this many delays a search is over however long it is, and so is the journey after it.
const SEARCH_DELAYS: usize = 80;
const JOURNEY_DELAYS: usize = 40;

pub(super) struct Film<'m> {
    scene: Scene<'m>,
    method: Method,
    recording: Recording,
    route: Option<Route>,
    /// Where the agent rests on its journey. Without a route it stays at the start.
    rests: Vec<Position>,
    coords: Coords,
    /// For each event that has happened, the highlight that its cell had before.
    history: Vec<Option<Highlight>>,
    /// Of those events, how many tried the moves of a cell.
    expanded: usize,
    beat: usize,
    agent: Position,
}

impl<'m> Film<'m> {
    pub(super) fn new(
        maze: &'m Maze,
        method: Method,
        recording: Recording,
        route: Option<Route>,
        coords: Coords,
    ) -> Self {
        let mut scene = Scene::new(maze).agent(maze.start());
        scene.announce(match method {
            _ if recording.len() == 0 => &[],
            Method::Backtracking => &[Highlight::Visited],
            Method::Shortest(_) => &[Highlight::Visited, Highlight::Frontier],
        });
        let rests = route.as_ref().map_or(vec![maze.start()], |it| it.positions().collect());
        let (history, agent) = (Vec::new(), maze.start());
        Self {
            scene,
            method,
            recording,
            route,
            rests,
            coords,
            history,
            expanded: 0,
            beat: 0,
            agent,
        }
    }

    pub(super) fn scene(&self) -> &Scene<'m> {
        &self.scene
    }

    pub(super) fn route(&self) -> Option<&Route> {
        self.route.as_ref()
    }

    pub(super) fn agent(&self) -> Position {
        self.agent
    }

    pub(super) fn beat(&self) -> usize {
        self.beat
    }

    pub(super) fn last_beat(&self) -> usize {
        self.recording.len() + self.rests.len() - 1
    }

    /// The beats of the search, and those of the journey.
    pub(super) fn acts(&self) -> [Range<usize>; 2] {
        let journey = self.recording.len() + 1;
        [1..journey, journey..self.last_beat() + 1]
    }

    pub(super) fn has_search(&self) -> bool {
        self.recording.len() > 0
    }

    /// Whether the agent may be anywhere in the next beat.
    pub(super) fn leaps(&self) -> bool {
        self.beat < self.last_beat()
            && matches!(self.event(), Some(Event::Discovered(_) | Event::Expanded(_)))
    }

    /// How long a beat lasts, if an unhurried one lasts for `delay`.
    pub(super) fn duration(&self, beat: usize, delay: Duration) -> Duration {
        let [search, journey] = self.acts();
        let (beats, delays) = match search.contains(&beat) {
            _ if beat == 0 || !self.has_search() => return delay,
            true => (search.len(), SEARCH_DELAYS),
            false => (journey.len(), JOURNEY_DELAYS),
        };
        delay.mul_f64(delays as f64 / beats.max(delays) as f64)
    }

    /// Winds to the end of a beat. Returns how many cells the agent glides in it.
    pub(super) fn seek(&mut self, beat: usize) -> usize {
        self.beat = beat.min(self.last_beat());
        let events = self.beat.min(self.recording.len());
        while self.history.len() < events {
            self.redo();
        }
        while self.history.len() > events {
            self.undo();
        }
        self.glide(1.0)
    }

    /// Shows the agent this share of the way through the present beat, whose length it returns.
    pub(super) fn glide(&mut self, share: f64) -> usize {
        let is_walk = self.scene.maze().rules() == Rules::Walk;
        let event = self.event();
        let rests = self.scene.rests_mut();
        rests.clear();
        match event {
            None => rests.extend(&self.rests[..=self.beat.saturating_sub(self.recording.len())]),
            // A step's way back would only flicker. On ice it explains the scattered cells.
            Some(Event::Discovered(_) | Event::Expanded(_)) if is_walk => {
                let skipped = usize::from(matches!(event, Some(Event::Discovered(_))));
                rests.extend(self.recording.way_back(self.beat - 1).take(1 + skipped).last());
            }
            Some(_) => {
                rests.extend(self.recording.way_back(self.beat - 1));
                rests.reverse();
            }
        }
        let length = match event {
            Some(Event::Expanded(_)) => 0,
            Some(Event::Retreated(_)) => shorten_last_move(rests, 1.0 - share),
            _ => shorten_last_move(rests, share),
        };
        self.agent = rests[rests.len() - 1];
        self.scene.set_agent(Some(self.agent));
        length
    }

    /// The counts so far, and what has just happened.
    pub(super) fn status(&self) -> String {
        let at = |cell| self.coords.display(cell);
        let happening = match self.event() {
            _ if self.beat == self.last_beat() => return self.result(),
            Some(Event::Discovered(cell)) => format!("discovers {}", at(cell)),
            Some(Event::Expanded(cell)) => format!("expands {}", at(cell)),
            Some(Event::Advanced(cell)) => format!("advances to {}", at(cell)),
            Some(Event::Retreated(cell)) => format!("retreats from {}", at(cell)),
            _ => return self.journey_status(),
        };
        let counts = match self.method {
            Method::Backtracking => {
                let retreats = self.history.len() - self.expanded;
                format!("{} advances, {retreats} retreats", self.expanded)
            }
            Method::Shortest(_) => {
                format!(
                    "{} expanded, {} on the frontier",
                    self.expanded,
                    self.scene.count(Highlight::Frontier)
                )
            }
        };
        format!("{counts}; {happening}")
    }

    /// How it all ends, as a sentence.
    pub(super) fn result(&self) -> String {
        let moves = plural(self.rests.len() - 1, "move");
        let ending = match self.route {
            Some(_) if self.method == Method::Backtracking => {
                format!("Arrived in {moves}, by the first route found.")
            }
            Some(_) => format!("Arrived in {moves}."),
            None => NO_SOLUTION.to_owned(),
        };
        match self.recording.len() {
            0 => ending,
            _ => format!("{ending} {} expanded.", plural(self.recording.expanded(), "cell")),
        }
    }

    fn journey_status(&self) -> String {
        let done = self.beat.saturating_sub(self.recording.len());
        let at = self.coords.display(self.rests[done]);
        match Direction::between(self.rests[done.saturating_sub(1)], self.rests[done]) {
            Some(way) => format!("Move {done} of {}: {way} to {at}", self.rests.len() - 1),
            None => format!("Start at {at}"),
        }
    }

    /// The event of the present beat, if it is one of the search.
    fn event(&self) -> Option<Event> {
        self.acts()[0].contains(&self.beat).then(|| self.recording.event(self.beat - 1))
    }

    fn redo(&mut self) {
        let event = self.recording.event(self.history.len());
        let before =
            highlight_of(event).and_then(|(cell, new)| self.scene.set_highlight(cell, Some(new)));
        self.history.push(before);
        self.expanded += usize::from(is_expansion(event));
    }

    fn undo(&mut self) {
        let before = self.history.pop().flatten();
        let event = self.recording.event(self.history.len());
        if let Some((cell, _)) = highlight_of(event) {
            self.scene.set_highlight(cell, before);
        }
        self.expanded -= usize::from(is_expansion(event));
    }
}

fn is_expansion(event: Event) -> bool {
    matches!(event, Event::Expanded(_) | Event::Advanced(_))
}
