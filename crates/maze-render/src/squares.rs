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

use maze_core::{Direction, Position, Tile, internal::Drawing};

pub use zoom::Zoom;

use crate::{
    Scene,
    ground::Ground,
    ink::{Ink, Style, StyledText},
    legend::LegendEntry,
    marks::{Figure, Foremost, Sides, SquareMark, SquareMarks},
};

/// The character that joins each set of [`Sides`].
const ROUTE_LINES: [char; 16] =
    [' ', '╹', '╻', '┃', '╸', '┛', '┓', '┫', '╺', '┗', '┏', '┣', '━', '┻', '┳', '╋'];
const ARROWS: [char; 8] = ['▲', '▼', '◄', '►', '◤', '◥', '◣', '◢'];

const LEGEND_GAP: &str = "   ";

fn line(sides: Sides) -> char {
    match (sides, ROUTE_LINES.get(usize::from(sides.0))) {
        (_, Some(&straight)) => straight,
        (Sides(bits), _) if bits & !Sides::FALLING.0 == 0 => '╲',
        (Sides(bits), _) if bits & !Sides::RISING.0 == 0 => '╱',
        _ => '╳',
    }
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
        let marks = SquareMarks::new(self.scene, xs, ys, self.zoom.span());
        let mut styled = StyledText::new(self.has_colour);
        rows.map(|row| {
            for column in columns.clone() {
                let square = Position::new(column / across, row / down);
                let (symbol, style) = self.character(square, [column % across, row % down], &marks);
                styled.push(symbol, Some(style));
            }
            styled.take()
        })
        .collect()
    }

    /// What the highlights mean. It is empty if there are none.
    pub fn legend(&self) -> String {
        let entries = self.scene.listed_highlights().map(LegendEntry::Highlight);
        entries.map(|entry| self.explain(entry)).collect::<Vec<_>>().join(LEGEND_GAP)
    }

    /// What the tiles and the edge mean, in lines of at most so many columns.
    pub fn maze_legend(&self, columns: usize) -> Vec<String> {
        let (mut lines, mut width): (Vec<String>, _) = (Vec::new(), 0);
        for entry in self.scene.maze_legend() {
            let needed = entry.name().len() + 3;
            width += LEGEND_GAP.len() + needed;
            match lines.last_mut().filter(|_| width <= columns) {
                Some(line) => *line += &format!("{LEGEND_GAP}{}", self.explain(entry)),
                None => {
                    lines.push(self.explain(entry));
                    width = needed;
                }
            }
        }
        lines
    }

    fn explain(&self, entry: LegendEntry) -> String {
        let (glyphs, ink) = match entry {
            LegendEntry::Highlight(it) => ([it.appearance().glyph, ' '], it.appearance().ink),
            LegendEntry::Fixture(it) if it.tile == Tile::Cost(1) => ([' '; 2], it.ink),
            LegendEntry::Fixture(it) => (it.glyphs(), it.ink),
            LegendEntry::Edge(_) => return format!("({})", entry.name()),
        };
        let mut styled = StyledText::new(self.has_colour);
        glyphs.into_iter().for_each(|glyph| styled.push(glyph, Some(ink.behind_text())));
        let gap = if self.has_colour || glyphs[1] != ' ' { " " } else { "" };
        format!("{}{gap}{}", styled.take(), entry.name())
    }

    /// The character at `offset` from the top left of a square.
    fn character(
        &self,
        square: Position,
        offset: [usize; 2],
        marks: &SquareMarks,
    ) -> (char, Style) {
        let mark = marks.at(square);
        let arm = self.arm(mark, offset);
        if self.zoom.draws_thin_walls() && offset.contains(&0) {
            return self.thin_wall(square, offset, arm);
        }
        let ground = self.scene.survey(square, self.zoom.span());
        let (paper, is_centre) = (self.scene.ink(ground), offset == self.zoom.centre());
        let is_cell = self.zoom.span() == 1;
        let fixture = is_cell.then(|| self.scene.fixture_at(square)).flatten();
        let foremost = mark.foremost(ground, fixture);
        if let Foremost::Fixture(fixture) = foremost {
            let [x, y] = self.zoom.centre();
            let glyph = [[x, y], [x + 1, y]].iter().position(|&it| it == offset);
            if let Some(glyph) = glyph.map(|it| fixture.glyphs()[it]).filter(|&it| it != ' ') {
                return (glyph, paper.behind_text());
            }
        }
        match (foremost, arm) {
            (Foremost::Figure(figure), _) => self.figure(figure, offset, arm),
            (Foremost::Route, _) if is_centre => (self.route(mark), Ink::Route.on(paper)),
            (Foremost::Highlight(it), _) if is_centre => {
                (it.appearance().glyph, Ink::Pen.on(paper))
            }
            (_, Some(arm)) => (arm, Ink::Route.on(paper)),
            _ if ground == Ground::Wall => ('█', paper.on(paper)),
            _ if ground == Ground::Mixed => ('░', Ink::FaintWall.on(paper)),
            _ if !is_cell && matches!(ground, Ground::Tile(_)) => ('▫', paper.behind_text()),
            _ if is_centre && self.is_dotted(square) => ('·', Ink::Seam.on(paper)),
            _ => (' ', Ink::Pen.on(paper)),
        }
    }

    /// The piece of route between the centre of a square and its edge.
    fn arm(&self, mark: SquareMark, [x, y]: [usize; 2]) -> Option<char> {
        let [centre_x, centre_y] = self.zoom.centre();
        let (across, down) = (x as isize - centre_x as isize, y as isize - centre_y as isize);
        let way = (across.signum(), down.signum());
        let side = *Direction::ALL.iter().find(|it| it.offset() == way)?;
        // A character is half as wide as it is tall, so a diagonal gains two columns a row.
        let column = (centre_x as isize + 2 * way.0 * down.abs())
            .clamp(0, self.zoom.pitch()[0] as isize - 1);
        let is_on_line =
            !side.is_diagonal() || x as isize == column && !self.zoom.draws_thin_walls();
        let mut straight = Sides::default();
        [side, side.opposite()].into_iter().for_each(|it| straight.add_if(true, it));
        (is_on_line && mark.sides.contains(side)).then(|| line(straight))
    }

    /// A plain walk needs no arrows. Elsewhere they tell a turn from a crossing, and the way out
    /// from the way back.
    fn route(&self, mark: SquareMark) -> char {
        let is_plain_walk = self.scene.maze.is_plain() && !self.scene.maze.slides();
        match mark.leaves {
            Some(way) if !is_plain_walk && self.zoom.span() == 1 => ARROWS[way as usize],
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
            || !grid.has_thin_walls() && (self.scene.maze.slides() || grid.is_exit(square))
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
