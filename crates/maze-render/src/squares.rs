//! A scene for a terminal. A character is twice as tall as it is wide, so a square is twice as
//! many characters across as down. Thin walls run along the top and left of their squares.
//!
//! ```text
//!   blocks, 2 by 1      thin walls, 4 by 2
//!                       ┌───────┬───┐
//!   S ━━┓ ██            │ S━━━┓ │   │
//!   ████┃ • ○           ├───╴ ┃ ╵   │
//!   F ━━┛ ██            │ F━━━┛     │
//!                       └───────────┘
//! ```

mod zoom;

use std::ops::Range;

use maze_core::{Direction, Position, internal::Drawing};

pub use zoom::Zoom;

use crate::{
    Scene,
    ink::{Brush, Ink, Style},
    marks::{Figure, Foremost, Mark, Marks, Sides},
    scene::Ground,
};

/// The character that joins each set of [`Sides`].
const ROUTE_LINES: [char; 16] =
    [' ', '╹', '╻', '┃', '╸', '┛', '┓', '┫', '╺', '┗', '┏', '┣', '━', '┻', '┳', '╋'];
const ARROWS: [char; 4] = ['▲', '▼', '◄', '►'];

fn line(sides: Sides) -> char {
    ROUTE_LINES[usize::from(sides.0)]
}

/// Draws a scene, or a part of it, as lines of characters.
#[derive(Debug)]
pub struct Squares<'s> {
    scene: &'s Scene<'s>,
    zoom: Zoom,
    has_colour: bool,
}

impl<'s> Squares<'s> {
    /// The zoom must be one for the scene's maze.
    pub fn new(scene: &'s Scene<'s>, zoom: Zoom, has_colour: bool) -> Self {
        Self { scene, zoom, has_colour }
    }

    /// All lines of the drawing.
    pub fn whole(&self) -> Vec<String> {
        let [columns, rows] = self.zoom.size();
        self.part(0..columns, 0..rows)
    }

    /// Some columns of some lines. They must lie within the zoom's size.
    pub fn part(&self, columns: Range<usize>, rows: Range<usize>) -> Vec<String> {
        let squares = |range: &Range<usize>, pitch| range.start / pitch..range.end / pitch + 1;
        let [across, down] = self.zoom.pitch();
        let (xs, ys) = (squares(&columns, across), squares(&rows, down));
        let marks = Marks::new(self.scene, xs, ys, self.zoom.span());
        let mut brush = Brush::new(self.has_colour);
        rows.map(|row| {
            for column in columns.clone() {
                let square = Position::new(column / across, row / down);
                let (symbol, style) = self.character(square, [column % across, row % down], &marks);
                brush.push(symbol, Some(style));
            }
            brush.take()
        })
        .collect()
    }

    /// What the highlights mean. It is empty if there are none.
    pub fn legend(&self) -> String {
        let mut brush = Brush::new(self.has_colour);
        for highlight in self.scene.legend() {
            let appearance = highlight.appearance();
            for symbol in [appearance.glyph, ' '] {
                brush.push(symbol, Some(Ink::Pen.on(appearance.ink)));
            }
            brush.push_plain(&format!("{}{highlight}   ", if self.has_colour { " " } else { "" }));
        }
        brush.take().trim_end().to_owned()
    }

    /// The character at `offset` from the top left of a square.
    fn character(&self, square: Position, offset: [usize; 2], marks: &Marks) -> (char, Style) {
        let mark = marks.at(square);
        let arm = self.arm(mark, offset);
        if self.zoom.draws_thin_walls() && offset.contains(&0) {
            return self.thin_wall(square, offset, arm);
        }
        let ground = self.scene.survey(square, self.zoom.span());
        let (paper, is_centre) = (self.scene.ink(ground), offset == self.zoom.centre());
        match (mark.foremost(ground), arm) {
            (Foremost::Figure(figure), _) => self.figure(figure, offset, arm),
            (Foremost::Route, _) if is_centre => (self.route(mark), Ink::Route.on(paper)),
            (Foremost::Highlight(it), _) if is_centre => {
                (it.appearance().glyph, Ink::Pen.on(paper))
            }
            (_, Some(arm)) => (arm, Ink::Route.on(paper)),
            _ if ground == Ground::Wall => ('█', paper.on(paper)),
            _ if ground == Ground::Mixed => ('░', Ink::FaintWall.on(paper)),
            _ if is_centre && self.is_dotted(square) => ('·', Ink::Seam.on(paper)),
            _ => (' ', Ink::Pen.on(paper)),
        }
    }

    /// The piece of route between the centre of a square and its edge.
    fn arm(&self, mark: Mark, [x, y]: [usize; 2]) -> Option<char> {
        let [centre_x, centre_y] = self.zoom.centre();
        let side = Direction::between(Position::new(centre_x, centre_y), Position::new(x, y))?;
        let straight = if y == centre_y { Sides::ACROSS } else { Sides::UPRIGHT };
        mark.sides.contains(side).then(|| line(straight))
    }

    /// A walk needs no arrows. On ice they tell a turn from a crossing.
    fn route(&self, mark: Mark) -> char {
        match mark.leaves {
            Some(way) if self.scene.is_ice() && self.zoom.span() == 1 => ARROWS[way as usize],
            _ => line(mark.sides),
        }
    }

    fn figure(&self, figure: Figure, offset: [usize; 2], arm: Option<char>) -> (char, Style) {
        let symbol = match figure {
            // In colour the figure is a solid square, and the route ends at its edge.
            _ if offset != self.zoom.centre() => arm.filter(|_| !self.has_colour).unwrap_or(' '),
            Figure::Start => 'S',
            Figure::Goal => 'F',
            Figure::Agent => Drawing::agent_symbol(self.scene.maze),
        };
        (symbol, Ink::Paper.on(figure.ink()))
    }

    /// Dots help to count squares of ice, and show where a maze without an outer wall ends.
    fn is_dotted(&self, square: Position) -> bool {
        let grid = self.scene.maze.grid();
        self.zoom.span() > 1
            || !grid.has_thin_walls() && (self.scene.is_ice() || grid.is_exit(square))
    }

    fn thin_wall(&self, square: Position, [x, y]: [usize; 2], arm: Option<char>) -> (char, Style) {
        let block = Position::new(2 * square.x() + x.min(1), 2 * square.y() + y.min(1));
        let wall = Drawing::wall_line(self.scene.maze.grid(), block);
        let paper = self.scene.ink(match wall {
            Some(_) => Ground::Floor,
            None => self.doorway(square, if x == 0 { Direction::Left } else { Direction::Up }),
        });
        arm.map_or((wall.unwrap_or(' '), Ink::Pen.on(paper)), |arm| (arm, Ink::Route.on(paper)))
    }

    /// A gap takes the ground of its two rooms if they agree.
    fn doorway(&self, room: Position, side: Direction) -> Ground {
        let ground = |at| self.scene.maze.grid().contains(at).then(|| self.scene.ground(at));
        ground(room)
            .filter(|&it| Some(it) == ground(room.shifted(side, 1)))
            .unwrap_or(Ground::Floor)
    }
}
