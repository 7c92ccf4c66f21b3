//! The text of a maze, edited cell by cell. So a smaller maze is spelled just as the solver expects.

use std::ops::Range;

use maze_core::{Direction, Maze, Position};

use super::header::Header;

/// The rows are not looked for among more other lines than this.
const MOST_OTHER_LINES: usize = 100;

/// A file that holds the rows of its maze, one below the other.
#[derive(Clone)]
pub(super) struct MazeText {
    header: Header,
    lines: Vec<Vec<char>>,
    /// The columns and rows of the maze.
    size: [usize; 2],
    /// The characters and the lines from one cell to the next.
    pitch: [usize; 2],
    /// The thickness of a thin wall, or 0.
    frame: usize,
    line_end: &'static str,
}

/// Some characters of one line.
pub(super) type Span = (usize, Range<usize>);

impl MazeText {
    /// The rows are taken to begin where they agree best with the maze.
    pub(super) fn new(text: &str, maze: &Maze) -> Option<Self> {
        let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
        let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']);
        let all: Vec<_> = text.lines().collect();
        let size @ [width, height] = [maze.grid().width(), maze.grid().height()];
        let frame = usize::from(maze.grid().has_thin_walls());
        let count = height * (1 + frame) + frame;
        let others = all.len().checked_sub(count).filter(|&it| it <= MOST_OTHER_LINES)?;
        // Separators stand between the cells, and thin walls around them too.
        let length_at =
            |pitch| if frame == 1 { width * pitch + 1 } else { (width - 1) * pitch + 1 };
        let joined = |lines: &[&str]| lines.iter().flat_map(|&line| [line, line_end]).collect();
        let beginning_at = |first: usize| {
            let rows = all[first..first + count].iter();
            let mut lines: Vec<Vec<_>> = rows.map(|line| line.chars().collect()).collect();
            let length = lines.iter().map(Vec::len).max()?;
            lines.iter_mut().for_each(|line| line.resize(length, ' '));
            let pitch = [(1..=8).find(|&pitch| length_at(pitch) == length)?, 1 + frame];
            let misfits = misfits(&lines, pitch, maze)?;
            Some((misfits, first, lines, pitch))
        };
        let (_, first, lines, pitch) = (0..=others).filter_map(beginning_at).min()?;
        let header = Header::new(joined(&all[..first]), joined(&all[first + count..]), size)?;
        Some(Self { header, lines, size, pitch, frame, line_end })
    }

    pub(super) fn must_stay_square(&self) -> bool {
        self.header.needs_square()
    }

    pub(super) fn size(&self) -> [usize; 2] {
        self.size
    }

    pub(super) fn text(&self) -> String {
        let rows = self.lines.iter().map(|line| String::from_iter(line) + self.line_end);
        self.header.around(&String::from_iter(rows), self.size)
    }

    /// Takes out some columns, on axis 0, or rows, on axis 1, but not all.
    pub(super) fn cut(&mut self, axis: usize, cells: Range<usize>) {
        let length = if axis == 0 { self.lines[0].len() } else { self.lines.len() };
        let taken = cells.len() * self.pitch[axis];
        // The last cells go with what stands before them, and the others with what stands behind.
        let start = (cells.start * self.pitch[axis] + self.frame).min(length - self.frame - taken);
        match axis {
            0 => self.lines.iter_mut().for_each(|line| drop(line.drain(start..start + taken))),
            _ => drop(self.lines.drain(start..start + taken)),
        }
        self.size[axis] -= cells.len();
    }

    /// Each wall, tile or goal that could be floor instead.
    pub(super) fn obstacles(&self, maze: &Maze) -> Vec<Span> {
        let [across, down] = self.pitch;
        let mut spans = Vec::new();
        for cell in maze.grid().positions() {
            let (x, y) = (cell.x() * across, cell.y() * down);
            if self.frame == 1 {
                spans.extend((x > 0).then_some((y + 1, x..x + 1)));
                spans.extend((y > 0).then_some((y, x + 1..x + across)));
            } else if cell != maze.start() && maze.goals() != [cell] {
                spans.push((y, x..x + 1));
            }
        }
        let floor = maze.symbols().floor();
        spans.retain(|(line, at)| self.lines[*line][at.clone()].iter().any(|&it| it != floor));
        spans
    }

    pub(super) fn fill(&mut self, spans: &[Span], symbol: char) {
        spans.iter().for_each(|(line, at)| self.lines[*line][at.clone()].fill(symbol));
    }

    /// Exchanges what two cells hold.
    pub(super) fn swap(&mut self, a: Position, b: Position) {
        let inside = if self.frame == 1 { 1..self.pitch[0] } else { 0..1 };
        for offset in inside {
            let [(ay, ax), (by, bx)] = [a, b]
                .map(|it| (it.y() * self.pitch[1] + self.frame, it.x() * self.pitch[0] + offset));
            (self.lines[ay][ax], self.lines[by][bx]) = (self.lines[by][bx], self.lines[ay][ax]);
        }
    }
}

/// How many open cells, or gaps in thin walls, these lines do not show as floor. `None` if they
/// show a wall as floor.
fn misfits(lines: &[Vec<char>], [across, down]: [usize; 2], maze: &Maze) -> Option<usize> {
    let grid = maze.grid();
    grid.positions().try_fold(0, |count, cell| {
        let (x, y) = (cell.x() * across, cell.y() * down);
        let (symbol, is_open) = match grid.has_thin_walls() {
            true if y == 0 => return Some(count),
            true => (lines[y][x + 1], grid.neighbour(cell, Direction::Up).is_some()),
            false => (lines[y][x], grid.is_open(cell)),
        };
        let is_floor = symbol == maze.symbols().floor();
        (is_open || !is_floor).then_some(count + usize::from(is_open != is_floor))
    })
}

#[test]
fn a_cut_leaves_the_spelling_as_it_was() {
    let thin = "+--+--+--+\n|S |     |\n+  +  +  +\n|   F |  |\n+--+--+--+\n";
    for (text, axis, cells, expected) in [
        ("S..#\r\n#..F\r\n", 0, 1..3, "S#\r\n#F\r\n"),
        ("S,.,#\n#,F,.\n", 0, 2..3, "S,.\n#,F\n"),
        ("#, S, .\n#, #, F\n", 0, 0..1, "S, .\n#, F\n"),
        ("Week 7\nS.#\n..F\nby Ada\n", 0, 1..2, "Week 7\nS#\n.F\nby Ada\n"),
        ("2 4\nS.#.\n...F\n", 0, 1..2, "2 3\nS#.\n..F\n"),
        ("4\n2\nS.#.\n...F\n", 1, 0..1, "4\n1\n...F\n"),
        (&format!("3x2\n{thin}"), 1, 1..2, "3x1\n+--+--+--+\n|S |     |\n+--+--+--+\n"),
        (thin, 0, 2..3, "+--+--+\n|S |  |\n+  +  +\n|   F |\n+--+--+\n"),
        (thin, 1, 0..1, "+--+--+--+\n|   F |  |\n+--+--+--+\n"),
        (thin, 1, 1..2, "+--+--+--+\n|S |     |\n+--+--+--+\n"),
    ] {
        let mut maze = MazeText::new(text, &text.parse().unwrap()).unwrap();
        maze.cut(axis, cells);
        assert_eq!(maze.text(), expected);
    }
    let with_start = "2 4\n1 1\nS.#.\n...F\n";
    assert!(MazeText::new(with_start, &with_start.parse().unwrap()).is_none());
}
