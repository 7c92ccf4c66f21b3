//! What a course's mazes have in common, as far as one sample shows it. A solver may rely on all of
//! that: the rules, the spelling, the outer wall, and where the endpoints are.

use maze_core::{Direction, Grid, Maze, Position, ReadOptions, Rules};

use super::{
    case::{Case, is_enclosed},
    header::Header,
    spelling::Spelling,
    text::MazeText,
};

/// Makes mazes like a sample.
#[derive(Debug)]
pub struct Style {
    sample: Case,
    header: Header,
    spelling: Spelling,
    is_enclosed: bool,
    /// For the start and for the goal.
    anchors: [Anchor; 2],
}

/// Where an endpoint must be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Anchor {
    Anywhere,
    /// In a gap on this side of the outer wall.
    Gap(Direction),
    /// It has no marker, so the solver knows it by its corner: whether that is right, and below.
    Corner([bool; 2]),
}

impl Style {
    /// `None` if the sample is no text whose rows and header can be written anew.
    pub fn of(sample: Case, options: &ReadOptions) -> Option<Self> {
        let (text, maze) = (MazeText::new(&sample, options)?, sample.maze());
        let spelling = Spelling::of(&text, maze)?;
        let Spelling { floor, start, goal, .. } = &spelling;

        let (grid, is_enclosed) = (maze.grid(), is_enclosed(maze));
        let anchor = |cell: Position, marker: &String| {
            let leads_out = |&side: &Direction| {
                !grid.contains(cell.shifted(side, 1)) && !grid.has_thin_wall_on(cell, side)
            };
            match Direction::ORTHOGONAL.into_iter().find(leads_out) {
                Some(side) if is_enclosed => Anchor::Gap(side),
                _ if marker != floor => Anchor::Anywhere,
                _ => Anchor::Corner([2 * cell.x() >= grid.width(), 2 * cell.y() >= grid.height()]),
            }
        };
        let anchors = [anchor(maze.start(), start), anchor(*maze.goals().first()?, goal)];
        Some(Self {
            sample,
            header: text.header.without_blank_top(),
            spelling,
            is_enclosed,
            anchors,
        })
    }

    pub(super) fn rules(&self) -> Rules {
        self.sample.maze().rules()
    }

    pub(super) fn has_thin_walls(&self) -> bool {
        self.sample.maze().grid().has_thin_walls()
    }

    /// Whether its mazes are square, since the header does not tell their two sides apart.
    pub fn is_square(&self) -> bool {
        self.header.needs_square() || self.header.gives_one_side()
    }

    /// Whether [`fit`](Self::fit) leaves the endpoints where they are, and so the routes.
    pub(super) fn keeps_routes(&self) -> bool {
        self.anchors == [Anchor::Anywhere; 2]
    }

    /// Gives a maze the sample's shape. Walls fill it up to a square, if it must be one.
    pub(super) fn fit(&self, maze: &Maze) -> Option<Maze> {
        let (old, is_thin) = (maze.grid(), self.has_thin_walls());
        // The thickness of the outer wall, in cells.
        let new_wall = usize::from(self.is_enclosed && !is_thin);
        let old_wall = usize::from(
            self.is_enclosed && !old.positions().any(|it| old.is_exit(it)) && !old.has_thin_walls(),
        );
        let mut inner = [old.width(), old.height()].map(|side| side - 2 * old_wall);
        if self.is_square() {
            inner = [inner[0].max(inner[1]); 2];
        }
        let [first, last] = [[new_wall; 2], inner.map(|side| side - 1 + new_wall)];
        let moved = |it: Position, by: usize, back: usize| {
            it.shifted(Direction::DownRight, by).shifted(Direction::UpLeft, back)
        };
        // For each endpoint, its cell within the wall, and the side on which that is opened.
        let ends = [(maze.start(), self.anchors[0]), (maze.goals()[0], self.anchors[1])];
        let ends = ends.map(|(cell, anchor)| {
            let cell = moved(cell, new_wall, old_wall);
            let edge = |axis: usize, is_last| if is_last { last[axis] } else { first[axis] };
            match anchor {
                Anchor::Anywhere => (cell, None),
                Anchor::Corner([x, y]) => (Position::new(edge(0, x), edge(1, y)), None),
                Anchor::Gap(side) => match side.offset() {
                    (0, y) => (Position::new(cell.x(), edge(1, y > 0)), Some(side)),
                    (x, _) => (Position::new(edge(0, x > 0), cell.y()), Some(side)),
                },
            }
        });
        let [start, goal] =
            ends.map(|(cell, gap)| gap.map_or(cell, |side| cell.shifted(side, new_wall)));
        let [width, height] = inner.map(|side| side + 2 * new_wall);
        let source = |cell| moved(cell, old_wall, new_wall);
        let grid = match is_thin {
            true => Grid::thin_from_fn(width, height, |cell, side| {
                let is_joined =
                    old.is_open(source(cell)) && old.neighbour(source(cell), side).is_some();
                is_joined || ends.contains(&(cell, Some(side)))
            }),
            false => Grid::from_fn(width, height, |cell| {
                old.is_open(source(cell)) || [start, goal, ends[0].0, ends[1].0].contains(&cell)
            }),
        };
        Maze::new(grid.ok()?, self.rules(), start, [goal]).ok().filter(|_| start != goal)
    }

    /// Writes a maze that [fits](Self::fit). `None` if the text would be read as another maze,
    /// as a small one may whose symbols have to be guessed.
    pub(super) fn write(&self, label: &str, maze: &Maze, options: &ReadOptions) -> Option<Case> {
        let size = [maze.grid().width(), maze.grid().height()];
        let text = self.header.around(&self.spelling.rows(maze), size);
        let case = self.sample.rewritten(text, options)?;
        let read = case.maze();
        let is_same = (read.grid(), read.rules(), read.start(), read.goals())
            == (maze.grid(), maze.rules(), maze.start(), maze.goals());
        is_same.then(|| case.labelled(label))
    }
}
