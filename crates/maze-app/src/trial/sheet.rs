//! The text of a maze, edited cell by cell. So a smaller maze is spelled just as the solver expects.

use std::ops::Range;

use maze_core::{Maze, Position};

/// A file that is nothing but the rows of its maze.
#[derive(Clone)]
pub(super) struct Sheet {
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

impl Sheet {
    pub(super) fn new(text: &str, maze: &Maze) -> Option<Self> {
        let rows = text.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']).lines();
        let mut lines: Vec<Vec<_>> = rows.map(|line| line.chars().collect()).collect();
        let length = lines.iter().map(Vec::len).max()?;
        lines.iter_mut().for_each(|line| line.resize(length, ' '));
        let size @ [width, height] = [maze.grid().width(), maze.grid().height()];
        let frame = usize::from(maze.grid().has_thin_walls());
        // Separators stand between the cells, and thin walls around them too.
        let length_at =
            |pitch| if frame == 1 { width * pitch + 1 } else { (width - 1) * pitch + 1 };
        let pitch = [(1..=8).find(|&pitch| length_at(pitch) == length)?, 1 + frame];
        let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
        (lines.len() == height * pitch[1] + frame).then_some(Self {
            lines,
            size,
            pitch,
            frame,
            line_end,
        })
    }

    pub(super) fn size(&self) -> [usize; 2] {
        self.size
    }

    pub(super) fn text(&self) -> String {
        self.lines.iter().map(|line| String::from_iter(line) + self.line_end).collect()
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

#[test]
fn a_cut_leaves_the_spelling_as_it_was() {
    let thin = "+--+--+--+\n|S |     |\n+  +  +  +\n|   F |  |\n+--+--+--+\n";
    for (text, axis, cells, expected) in [
        ("S..#\r\n#..F\r\n", 0, 1..3, "S#\r\n#F\r\n"),
        ("S,.,#\n#,F,.\n", 0, 2..3, "S,.\n#,F\n"),
        ("#, S, .\n#, #, F\n", 0, 0..1, "S, .\n#, F\n"),
        (thin, 0, 2..3, "+--+--+\n|S |  |\n+  +  +\n|   F |\n+--+--+\n"),
        (thin, 1, 0..1, "+--+--+--+\n|   F |  |\n+--+--+--+\n"),
        (thin, 1, 1..2, "+--+--+--+\n|S |     |\n+--+--+--+\n"),
    ] {
        let mut sheet = Sheet::new(text, &text.parse().unwrap()).unwrap();
        sheet.cut(axis, cells);
        assert_eq!(sheet.text(), expected);
    }
    let titled = "Week 3\nS.#\n..F\n";
    assert!(Sheet::new(titled, &titled.parse().unwrap()).is_none());
}
