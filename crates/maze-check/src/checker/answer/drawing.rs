//! The maze itself, printed in an answer: plain, or with a route marked on it.
//!
//! Any line may be the top of a drawing. The maze reader proposes the ways to cut the lines from
//! there on into cells, and they are a drawing if one of those shows the maze's walls.

use std::collections::BTreeSet;

use maze_core::{Direction, Maze, Placement, Position, ReadOptions};

use super::vocabulary;
use crate::checker::proposal::Mark;

/// Of the drawings with marks, only the last few are kept. Others are the frames of an animation.
const MOST_KEPT: usize = 4;
/// Lines may look like the maze until its last row, so the search ends after so many looks a byte.
const MOST_LOOKS: usize = 64;
/// What programs draw the floor with. It is a mark only where the maze's own floor is shown too.
const FLOORS: &str = ".0·░□⬜";
/// The walls of a room. Any other line in their place is part of a route.
const SIDES: [(Direction, &str); 2] = [(Direction::Right, "|│┃║"), (Direction::Down, "-─━═_")];
/// The letters and digits that often mark a route.
const USUAL_MARKS: &str = "vxXoO2";
/// What may stand around a cell, as in `['#', '*']`.
const PADDING: [char; 6] = [' ', '\t', '[', ']', '\'', '"'];

/// The first line and the marks of each drawing that may show a route, and the lines of them all.
pub(super) fn find(
    lines: &[&str],
    maze: &Maze,
    display: &str,
) -> (Vec<(usize, Vec<Mark>)>, BTreeSet<usize>) {
    let rows = Vec::from_iter(display.lines().map(str::trim_end));
    let bytes = lines.iter().map(|line| line.len() + 1).sum::<usize>() + display.len();
    let mut finder = Finder { maze, rows: &rows, looks: bytes.saturating_mul(MOST_LOOKS) };
    // A route of one step has no cell to mark.
    let may_be_bare = maze.initial_state().moves().any(|it| it.length() == 1 && it.to().is_goal());
    let (mut drawings, mut covered, mut top) = (Vec::new(), BTreeSet::new(), 1);
    while top <= lines.len() {
        let Some((height, mut marks)) = finder.drawing(&lines[top - 1..]) else {
            top += 1;
            continue;
        };
        marks.iter_mut().for_each(|mark| mark.line += top as u32);
        drawings.extend((may_be_bare || !marks.is_empty()).then_some((top, marks)));
        drawings.drain(..drawings.len().saturating_sub(MOST_KEPT));
        covered.extend(top..top + height);
        top += height;
    }
    (drawings, covered)
}

struct Finder<'a> {
    maze: &'a Maze,
    /// As the maze displays.
    rows: &'a [&'a str],
    /// How many more bytes may be looked at.
    looks: usize,
}

impl Finder<'_> {
    /// The height and the marks of the drawing with which some lines begin. Its lines count from 0.
    fn drawing(&mut self, lines: &[&str]) -> Option<(usize, Vec<Mark>)> {
        let (grid, height) = (self.maze.grid(), self.rows.len());
        let mut pairs = lines.iter().zip(self.rows);
        let is_same = |(line, row): (&&str, &&str)| self.look(&[line]).is_some_and(|it| it == *row);
        if lines.len() >= height && pairs.all(is_same) {
            return Some((height, Vec::new()));
        }
        if grid.has_thin_walls() {
            // Rooms of `_` and `|` take one line each.
            let mut heights = [height, grid.height() + 1].into_iter();
            return heights.find_map(|it| Some((it, self.marks_in_rooms(lines.get(..it)?)?)));
        }
        // Most lines are no rows at all, and a few of them show that.
        let block = lines.get(..height)?;
        for rows in [1, 8].into_iter().filter(|&it| it < height) {
            self.marks_on_blocks(&block[..rows])?;
        }
        Some((height, self.marks_on_blocks(block)?))
    }

    /// Some lines as one text, unless the search has gone on for too long.
    fn look(&mut self, lines: &[&str]) -> Option<String> {
        let bytes = lines.iter().map(|line| line.len() + self.maze.grid().width()).sum();
        self.looks = self.looks.saturating_sub(bytes);
        (self.looks > 0).then(|| Vec::from_iter(lines.iter().map(|it| it.trim_end())).join("\n"))
    }

    /// A cell may be several symbols wide, as in `##**##`. The margin is blank, or numbers the rows.
    fn marks_on_blocks(&mut self, rows: &[&str]) -> Option<Vec<Mark>> {
        let (text, width) = (self.look(rows)?, self.maze.grid().width());
        let indent = |line: &str| line.len() - line.trim_start().len();
        let indent = indent(&text).saturating_sub(indent(self.rows[0]));
        Placement::all(&text).find_map(|placement| {
            let [columns, _] = placement.size();
            let span = |y, x, length: usize| {
                let [first, last] =
                    [x, x + length - 1].map(|x| placement.cell(Position::new(x, y)));
                text[first.start..last.end].trim_matches(PADDING)
            };
            let is_margin = |y, margin| {
                margin == 0 || span(y, 0, margin).chars().all(|it| " 0123456789:|".contains(it))
            };
            let excess = |pitch| columns.saturating_sub(pitch * (width - 1) + 1);
            let margins = |pitch| BTreeSet::from([0, 1, indent, excess(pitch)]).into_iter();
            let cuts = (1..=3).flat_map(|pitch| margins(pitch).map(move |margin| (pitch, margin)));
            cuts.filter(|&(pitch, margin)| {
                let end = margin + pitch * width;
                (0..rows.len())
                    .all(|y| is_margin(y, margin) && span(y, end, columns + 1).is_empty())
            })
            .find_map(|(pitch, margin)| {
                self.marks(rows.len(), |it| span(it.y(), margin + pitch * it.x(), pitch))
            })
        })
    }

    fn marks_in_rooms(&mut self, block: &[&str]) -> Option<Vec<Mark>> {
        let grid = self.maze.grid();
        (block[0].contains(is_line) && !block[0].contains(is_unusual)).then_some(())?;
        let text = self.look(block)?;
        let rooms = Placement::find(&text, &ReadOptions::default()).ok()?;
        (rooms.size() == [grid.width(), grid.height()]).then_some(())?;
        let mut marks = Vec::new();
        for cell in grid.positions() {
            for (side, walls) in SIDES {
                let is_drawn = text[rooms.wall(cell, side)?].contains(|it| walls.contains(it));
                let is_inside = grid.contains(cell.shifted(side, 1));
                (!is_inside || is_drawn == grid.neighbour(cell, side).is_none()).then_some(())?;
            }
            let mut inside = text[rooms.cell(cell)].chars().filter(|&it| !" _".contains(it));
            let line = 1 + cell.y() * (block.len() - 1) / grid.height();
            marks.extend(inside.find_map(|it| self.mark(cell, it, line)));
        }
        Some(marks)
    }

    /// The marks on the first rows of the maze, if these texts are their cells.
    fn marks<'t>(&self, rows: usize, text: impl Fn(Position) -> &'t str) -> Option<Vec<Mark>> {
        let (maze, grid, own) = (self.maze, self.maze.grid(), self.maze.symbols());
        let (mut marks, mut wall, mut floor) = (Vec::new(), None, None);
        // How many cells speak for its being the maze.
        let mut landmarks = 0;
        for cell in grid.positions().take(rows * grid.width()) {
            let (text, is_open) = (text(cell), grid.is_open(cell));
            let (symbol, marker) = (text.chars().next().unwrap_or(' '), self.marker(cell));
            let is_cost = maze.has_costs() && is_open && text.parse() == Ok(maze.cost(cell));
            if !is_cost && text.chars().any(|it| it != symbol) || is_open && wall == Some(symbol) {
                return None;
            } else if is_cost || marker == Some(symbol) {
                landmarks += 1;
            } else if symbol == own.floor() || symbol == ' ' {
                (is_open && marker.is_none()).then_some(())?;
                floor = floor.max(Some(symbol));
            } else if !is_open && (wall.is_none_or(|it| it == symbol) || is_line(symbol)) {
                // Whatever stands on the first wall is a wall, but that tells nothing yet.
                landmarks +=
                    usize::from(symbol == own.wall() || wall.is_some() && !symbol.is_alphabetic());
                wall.get_or_insert(symbol);
            } else {
                marks.extend(self.mark(cell, symbol, cell.y()));
            }
        }
        let is_floor =
            |it| FLOORS.contains(it) && floor.is_none() && (it != '.' || own.floor() != ' ');
        marks.retain(|mark| !is_floor(mark.symbol));
        landmarks += usize::from(floor > Some(' ') && landmarks > 0);
        // A route may cross a wall by mistake, but in a tiny maze a word such as `SEEE` is no drawing.
        let doubts = 2 * marks.iter().filter(|it| !grid.is_open(it.cell)).count()
            + 2 * usize::from(marks.iter().any(|it| is_unusual(it.symbol)))
            + usize::from((0..rows).any(|y| text(Position::new(grid.width() - 1, y)).is_empty()));
        (landmarks > doubts || rows < grid.height()).then_some(marks)
    }

    /// What the maze itself has on a cell, other than floor or wall.
    fn marker(&self, cell: Position) -> Option<char> {
        match self.maze.tile_symbol(cell) {
            _ if cell == self.maze.start() => self.maze.symbols().start(),
            None if self.maze.is_goal(cell) => self.maze.symbols().goal(),
            symbol => symbol,
        }
    }

    /// `None` if the symbol is a tile, or stands for an endpoint, as any letter on one does.
    fn mark(&self, cell: Position, symbol: char, line: usize) -> Option<Mark> {
        let (maze, own) = (self.maze, self.maze.symbols());
        let is_figure = [own.start(), own.goal(), self.marker(cell)].contains(&Some(symbol))
            || is_unusual(symbol) && (cell == maze.start() || maze.is_goal(cell));
        let arrow = vocabulary::arrow(symbol).or(vocabulary::ascii_arrow(symbol));
        (!is_figure).then_some(Mark { cell, symbol, arrow, line: line as u32 })
    }
}

/// Walls that are drawn with lines have several symbols.
fn is_line(symbol: char) -> bool {
    matches!(symbol, '+' | '-' | '|' | '_' | '─'..='╿')
}

fn is_unusual(symbol: char) -> bool {
    symbol.is_alphanumeric() && !USUAL_MARKS.contains(symbol)
}
