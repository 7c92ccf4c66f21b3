use std::sync::OnceLock;

use maze_core::{Maze, Position, Route, Step, Tile};

use crate::{
    Highlight, Outline,
    track::{Stride, Track},
};

/// What is to be seen on a maze: a route, an agent and highlighted cells. The one description
/// feeds the text, the terminal and every picture.
///
/// It displays as the maze in its own symbols, with arrows along the route and a legend for the
/// tiles and the highlights. Each line ends in a newline.
///
/// ```
/// use maze_core::{Direction, Maze, Position};
/// use maze_render::{Highlight, Scene};
///
/// let maze: Maze = "S..0\n....\n0.F.".parse()?;
/// let route = maze.replay([Direction::Right, Direction::Down])?;
/// let scene = Scene::new(&maze).route(&route).highlight(Highlight::Visited, [Position::new(0, 1)]);
/// assert_eq!(scene.to_string(), "S-v0\n:.|.\n0.F.\nLegend:  : visited\n");
///
/// let mut svg = Vec::new();
/// scene.write_svg(&mut svg)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Scene<'m> {
    pub(crate) maze: &'m Maze,
    outline: OnceLock<Outline>,
    pub(crate) track: Track,
    pub(crate) agent: Option<Position>,
    /// The items that are no longer in the maze.
    held: Vec<Position>,
    /// Those that the agent has passed in its glide.
    picked_up: Vec<Position>,
    pub(crate) highest_cost: u32,
    /// A byte for each cell in reading order, or nothing while no cell is highlighted.
    highlights: Vec<Option<Highlight>>,
    counts: [usize; Highlight::ALL.len()],
    always_listed: [bool; Highlight::ALL.len()],
}

impl<'m> Scene<'m> {
    /// The maze with its start and its goals.
    pub fn new(maze: &'m Maze) -> Self {
        let (track, held, picked_up, highlights, counts, always_listed) = Default::default();
        let costs = maze.has_costs().then(|| maze.grid().positions().map(|it| maze.cost(it)));
        let highest_cost = costs.and_then(Iterator::max).unwrap_or(1);
        Self {
            maze,
            outline: OnceLock::new(),
            track,
            agent: None,
            held,
            picked_up,
            highest_cost,
            highlights,
            counts,
            always_listed,
        }
    }

    /// Sets the route. It need not reach a goal, and is shown for as long as it keeps to the grid.
    #[must_use]
    pub fn route(mut self, route: &Route) -> Self {
        self.set_steps(route.steps());
        self
    }

    /// Sets where the agent stands.
    #[must_use]
    pub fn agent(mut self, position: Position) -> Self {
        self.set_agent(Some(position));
        self
    }

    /// Highlights cells, in place of the highlight that they had. Those outside the maze are ignored.
    #[must_use]
    pub fn highlight(
        mut self,
        highlight: Highlight,
        cells: impl IntoIterator<Item = Position>,
    ) -> Self {
        for cell in cells {
            self.set_highlight(cell, Some(highlight));
        }
        self
    }

    /// Lists a highlight in the legend even while no cell has it, so that the legend of an
    /// animation holds still.
    #[must_use]
    pub fn always_listing(mut self, highlight: Highlight) -> Self {
        self.always_listed[highlight as usize] = true;
        self
    }

    /// The maze that is shown.
    pub fn maze(&self) -> &'m Maze {
        self.maze
    }

    /// The steps of the route. The last is whole, however far it has been [glided](Self::glide).
    pub fn steps(&self) -> impl ExactSizeIterator<Item = Step> {
        self.track.steps.iter().copied()
    }

    /// Where the agent stands, if there is one.
    pub fn agent_position(&self) -> Option<Position> {
        self.agent
    }

    /// Highlights one cell or clears it, and returns the highlight that it had.
    pub fn set_highlight(&mut self, cell: Position, new: Option<Highlight>) -> Option<Highlight> {
        let grid = self.maze.grid();
        if !grid.contains(cell) {
            return None;
        }
        self.highlights.resize(grid.width() * grid.height(), None);
        let old = std::mem::replace(&mut self.highlights[cell.y() * grid.width() + cell.x()], new);
        new.inspect(|&new| self.counts[new as usize] += 1);
        old.inspect(|&old| self.counts[old as usize] -= 1)
    }

    /// Moves the agent, or takes it away.
    pub fn set_agent(&mut self, position: Option<Position>) {
        self.agent = position.filter(|&position| self.maze.grid().contains(position));
    }

    /// Replaces the route by some consecutive steps of one, such as those made so far.
    pub fn set_steps(&mut self, steps: impl IntoIterator<Item = Step>) {
        let grid = self.maze.grid();
        let is_inside = |step: &Step| grid.contains(step.from()) && grid.contains(step.to());
        self.track.set(steps.into_iter().take_while(is_inside));
        self.picked_up.clear();
    }

    /// Takes the gems and keys on these cells out of the maze, and opens their doors. Any others
    /// are put back.
    pub fn set_held(&mut self, items: impl IntoIterator<Item = Position>) {
        self.held = items.into_iter().filter(|it| self.maze.items().contains(it)).collect();
    }

    /// Puts the agent a share, from 0 to 1, of the way through the route's last move, and shows the
    /// route only so far. It picks up the items that it has passed in that move. Returns the agent's
    /// cell. Without a move, nothing changes.
    ///
    /// ```
    /// use maze_core::{Direction, Maze};
    ///
    /// let maze: Maze = "S...F".parse()?;
    /// let mut scene = maze_render::Scene::new(&maze).route(&maze.replay([Direction::Right])?);
    /// scene.glide(0.5);
    /// assert_eq!(scene.to_string(), "S-@.F\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn glide(&mut self, share: f64) -> Option<Position> {
        let end = self.track.cut(share);
        self.set_agent(end.or(self.agent));
        let last = self.track.last();
        let passed = last.into_iter().flat_map(Stride::cells);
        self.picked_up = passed.filter(|it| self.maze.items().contains(it)).collect();
        self.agent
    }

    /// The highlight of a cell, if it has one.
    #[inline]
    pub fn highlight_at(&self, cell: Position) -> Option<Highlight> {
        let grid = self.maze.grid();
        let index = grid.contains(cell).then(|| cell.y() * grid.width() + cell.x())?;
        *self.highlights.get(index)?
    }

    /// How many cells have a highlight.
    pub fn highlight_count(&self, highlight: Highlight) -> usize {
        self.counts[highlight as usize]
    }

    pub(crate) fn listed_highlights(&self) -> impl Iterator<Item = Highlight> {
        let is_listed =
            |&it: &Highlight| self.highlight_count(it) > 0 || self.always_listed[it as usize];
        Highlight::ALL.iter().copied().filter(is_listed)
    }

    /// The gems and keys that are shown as picked up.
    pub fn held(&self) -> impl Iterator<Item = Position> {
        self.held.iter().chain(&self.picked_up).copied()
    }

    /// Whether the doors with this symbol are shown open, because their key is [held](Self::held).
    pub fn is_unlocked(&self, door: char) -> bool {
        let is_held = |key| self.held().any(|item| self.maze.tile_symbol(item) == Some(key));
        Tile::key_for(door).is_some_and(is_held)
    }

    /// Only pictures need it, and an animation needs it for every frame.
    pub(crate) fn outline(&self) -> &Outline {
        self.outline.get_or_init(|| Outline::of(self.maze))
    }

    pub(crate) fn is_held(&self, cell: Position) -> bool {
        self.held().any(|it| it == cell)
    }

    /// Whether there is only the maze to be seen.
    pub(crate) fn is_bare(&self) -> bool {
        self.track.last().is_none()
            && self.agent.is_none()
            && self.listed_highlights().next().is_none()
    }
}
