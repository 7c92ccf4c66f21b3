//! The maze itself, printed in an answer: plain, or with a route marked on it.

use std::ops::Range;

use maze_core::{Direction, Maze, Position};

use super::token;
use crate::checker::statement::{Answer, Content, Mark};

/// How many lines of other text may come before a drawing.
const MOST_LINES_ABOVE: usize = 200;
/// A longer line is not cut into cells at all.
const MOST_BYTES_A_CELL: usize = 16;
/// What programs draw walls with, besides the maze's own symbol.
const WALLS: &str = "#█▓▒■X";
/// What they draw the start and the goal with.
const FIGURES: &str = "SFABGP";

#[derive(Default)]
pub(super) struct Drawings {
    lines: Vec<Range<usize>>,
    /// The last drawing with marks. Those before it may be the frames of an animation.
    pub(super) route: Option<Answer>,
}

impl Drawings {
    pub(super) fn covers(&self, line: usize) -> bool {
        let next = self.lines.partition_point(|lines| lines.end <= line);
        self.lines.get(next).is_some_and(|lines| lines.contains(&line))
    }
}

pub(super) fn find(lines: &[&str], maze: &Maze, display: &str) -> Drawings {
    let rows: Vec<_> = display.lines().map(str::trim_end).collect();
    let marks_in = |block: &[&str]| match maze.grid().has_thin_walls() {
        _ if block.iter().zip(&rows).all(|(line, row)| line.trim_end() == *row) => Some(Vec::new()),
        true => marks_in_rooms(block, maze),
        false => SPACINGS.iter().find_map(|&cells| marks_on_cells(block, maze, cells)),
    };
    let (mut found, mut next) = (Drawings::default(), 0);
    while let Some((first, mut marks)) = (lines[next..].windows(rows.len()).zip(next..))
        .take(MOST_LINES_ABOVE)
        .find_map(|(block, first)| Some((first, marks_in(block)?)))
    {
        next = first + rows.len();
        found.lines.push(first..next);
        if !marks.is_empty() {
            marks.iter_mut().for_each(|mark| mark.line += first as u32);
            found.route = Some(Answer::new(Content::Marks(marks), first + 1));
        }
    }
    found
}

/// Cuts a line into its cells.
type Spacing = fn(&str) -> Option<Vec<&str>>;

/// `#*#`, `# * #` and `[1, *, 1]`.
const SPACINGS: [Spacing; 3] = [
    |line| Some(line.split_inclusive(|_| true).collect()),
    |line| {
        let cells = line.split_inclusive(|_| true);
        cells.clone().skip(1).step_by(2).all(|it| it == " ").then(|| cells.step_by(2).collect())
    },
    |line| Some(line.split([' ', '\t', ',', '[', ']', '\'']).filter(|it| !it.is_empty()).collect()),
];

/// The marks, if the lines show a maze whose walls are cells.
fn marks_on_cells(lines: &[&str], maze: &Maze, spacing: Spacing) -> Option<Vec<Mark>> {
    let (grid, own) = (maze.grid(), maze.symbols());
    let (mut marks, mut wall, mut shows_floor) = (Vec::new(), None, own.floor() == ' ');
    let (mut landmarks, mut marked_walls, mut is_ragged) = (0, 0, false);
    for (y, line) in lines.iter().enumerate() {
        let line =
            Some(line.trim_end()).filter(|it| it.len() <= MOST_BYTES_A_CELL * grid.width())?;
        let texts = spacing(line).filter(|it| it.len() <= grid.width())?;
        is_ragged |= texts.len() < grid.width();
        for x in 0..grid.width() {
            let (cell, text) = (Position::new(x, y), texts.get(x).copied().unwrap_or(" "));
            if maze.has_costs() && grid.is_open(cell) && text.parse() == Ok(maze.cost(cell)) {
                landmarks += 1;
                continue;
            }
            let symbol: char = text.parse().ok()?;
            let marker = match maze.tile_symbol(cell) {
                _ if cell == maze.start() => own.start(),
                None if maze.is_goal(cell) => own.goal(),
                symbol => symbol,
            };
            let is_wall_symbol = || symbol == own.wall() || WALLS.contains(symbol);
            if !grid.is_open(cell) && is_wall_symbol() && *wall.get_or_insert(symbol) == symbol
                || marker == Some(symbol)
            {
                landmarks += 1;
            } else if symbol == own.floor() || symbol == ' ' {
                shows_floor = true;
                (grid.is_open(cell) && marker.is_none()).then_some(())?;
            } else if is_mark(symbol) && Some(symbol) != wall {
                marked_walls += usize::from(!grid.is_open(cell));
                marks.push(mark(cell, symbol, y));
            } else {
                (grid.is_open(cell) && FIGURES.contains(symbol)).then_some(())?;
            }
        }
    }
    // Where all the floor is dots, they are no marks.
    marks.retain(|mark| mark.symbol != '.' || shows_floor);
    // A route may cross a wall by mistake, but most of the maze must be there: more than an `S`.
    (landmarks > 2 * marked_walls + usize::from(is_ragged)).then_some(marks)
}

/// The marks, if the lines show a maze with thin walls, however wide its rooms are drawn.
fn marks_in_rooms(lines: &[&str], maze: &Maze) -> Option<Vec<Mark>> {
    let grid = maze.grid();
    let symbols = |line: usize| Vec::from_iter(lines[line].trim_end().chars());
    let top = symbols(0);
    let pitch = Some(top.len().saturating_sub(1) / grid.width()).filter(|&pitch| pitch > 1)?;
    (!top.iter().any(|it| it.is_alphanumeric() && *it != 'o')).then_some(())?;
    let mut marks = Vec::new();
    for y in 0..grid.height() {
        let (row, below) = (symbols(2 * y + 1), symbols(2 * y + 2));
        for x in 0..grid.width() {
            let cell = Position::new(x, y);
            let agrees = |side, drawn: Option<&char>, walls: &str| {
                let is_drawn = drawn.is_some_and(|&it| walls.contains(it));
                !grid.contains(cell.shifted(side, 1))
                    || is_drawn == grid.neighbour(cell, side).is_none()
            };
            let is_alike = agrees(Direction::Right, row.get(pitch * (x + 1)), "|│┃")
                && agrees(Direction::Down, below.get(pitch * x + 1), "-─━_");
            is_alike.then_some(())?;
            let mut inside = row.iter().copied().skip(pitch * x + 1).take(pitch - 1);
            let symbol = inside.find(|&it| is_mark(it) && maze.tile_symbol(cell) != Some(it));
            marks.extend(symbol.map(|symbol| mark(cell, symbol, 2 * y + 1)));
        }
    }
    Some(marks)
}

/// Most letters and digits are not, so that no ordinary text is taken for a drawing.
fn is_mark(symbol: char) -> bool {
    "vxXoO2".contains(symbol) || !(symbol.is_ascii_alphanumeric() || symbol.is_whitespace())
}

fn mark(cell: Position, symbol: char, index: usize) -> Mark {
    let arrow = token::arrow(symbol).or(token::ascii_arrow(symbol));
    Mark { cell, symbol, arrow, line: index as u32 + 1 }
}
