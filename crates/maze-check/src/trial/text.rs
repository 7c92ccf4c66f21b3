//! The text of a maze, edited cell by cell. So a smaller maze is spelled just as the solver expects.

use std::{collections::BTreeMap, ops::Range};

use maze_core::{Direction, Maze, Placement, Position, ReadOptions};

use super::{case::Case, header::Header};

/// Some bytes of the text, and what takes their place.
pub(super) type Patch = (Range<usize>, String);

/// A file that holds the rows of its maze, one below the other.
pub(super) struct MazeText {
    pub(super) text: String,
    pub(super) placement: Placement,
    pub(super) header: Header,
}

impl MazeText {
    /// `None` for a picture, a document, or a header that could not be kept true.
    pub(super) fn new(case: &Case, options: &ReadOptions) -> Option<Self> {
        let text = String::from_utf8(case.bytes().to_vec()).ok()?;
        let placement =
            Placement::find(&text, options).ok().filter(|it| it.size() == case.size())?;
        let rows = placement.rows();
        let header = Header::new(text[..rows.start].into(), text[rows.end..].into(), case.size())?;
        Some(Self { text, placement, header })
    }

    pub(super) fn symbol(&self, cell: Position) -> &str {
        &self.text[self.placement.cell(cell)]
    }

    /// How most of the open cells are spelled that are no endpoint.
    pub(super) fn floor(&self, maze: &Maze) -> String {
        let is_floor = |&it: &Position| {
            maze.grid().is_open(it) && it != maze.start() && !maze.goals().contains(&it)
        };
        let symbols = maze.grid().positions().filter(is_floor).map(|it| self.symbol(it));
        commonest(symbols.filter(|it| !it.is_empty()))
            .unwrap_or_else(|| maze.symbols().floor().into())
    }

    /// The whole file after some patches, which may overlap where they only take away.
    pub(super) fn patched(&self, mut patches: Vec<Patch>, size: [usize; 2]) -> String {
        patches.sort_by_key(|(bytes, _)| bytes.start);
        let (mut rows, Range { mut start, end }) = (String::new(), self.placement.rows());
        for (bytes, new) in patches {
            rows.extend([self.text.get(start..bytes.start).unwrap_or(""), &new]);
            start = start.max(bytes.end);
        }
        self.header.around(&(rows + self.text.get(start..end).unwrap_or("")), size)
    }

    /// Takes out some columns and some rows, but not all.
    pub(super) fn cut(&self, [columns, rows]: &[Range<usize>; 2]) -> Vec<Patch> {
        let [width, height] = self.placement.size();
        let cell = |x, y| self.placement.cell(Position::new(x, y));
        let mut cuts = vec![span(rows, height, |y| cell(0, y).start..cell(width - 1, y).end)];
        for y in 0..height {
            cuts.push(span(columns, width, |x| cell(x, y)));
            for side in [Direction::Up, Direction::Down] {
                let wall = |x| self.placement.wall(Position::new(x, y), side).unwrap_or(cell(x, y));
                cuts.push(span(columns, width, wall));
            }
        }
        cuts.into_iter().map(|bytes| (bytes, String::new())).collect()
    }

    /// For each wall, tile or goal that could be floor instead, the patch that makes it so.
    pub(super) fn obstacles(&self, maze: &Maze) -> Vec<Patch> {
        let (floor, mut patches) = (self.floor(maze), Vec::new());
        for cell in maze.grid().positions() {
            let inner = [(cell.x() > 0, Direction::Left), (cell.y() > 0, Direction::Up)];
            let walls = inner
                .into_iter()
                .filter(|it| it.0)
                .filter_map(|it| self.placement.wall(cell, it.1));
            patches.extend(walls.map(|it| (it.clone(), " ".repeat(self.text[it].chars().count()))));
            if !self.placement.has_thin_walls() && cell != maze.start() && maze.goals() != [cell] {
                patches.push((self.placement.cell(cell), floor.clone()));
            }
        }
        patches.retain(|(bytes, new)| !bytes.is_empty() && self.text[bytes.clone()] != *new);
        patches
    }

    /// Exchanges what two cells hold.
    pub(super) fn swap(&self, a: Position, b: Position) -> Vec<Patch> {
        [(a, b), (b, a)]
            .map(|(to, from)| (self.placement.cell(to), self.symbol(from).into()))
            .into()
    }
}

/// The bytes of some parts in a row of so many. The last parts go with what stands before them, and
/// the others with what stands behind.
fn span(parts: &Range<usize>, count: usize, bytes: impl Fn(usize) -> Range<usize>) -> Range<usize> {
    match parts.end < count {
        true => bytes(parts.start).start..bytes(parts.end).start,
        false => bytes(parts.start - 1).end..bytes(parts.end - 1).end,
    }
}

pub(super) fn commonest<'t>(texts: impl Iterator<Item = &'t str>) -> Option<String> {
    let mut counts = BTreeMap::new();
    texts.for_each(|text| *counts.entry(text).or_insert(0) += 1);
    counts.into_iter().max_by_key(|&(_, count)| count).map(|(text, _)| text.to_owned())
}

#[test]
fn a_cut_leaves_the_spelling_as_it_was() {
    let thin = "+--+--+--+\n|S |     |\n+  +  +  +\n|   F |  |\n+--+--+--+\n";
    let list = "maze = [['S', '#', '.'],\n        ['.', '.', 'F']]\n";
    let read = |text: &str| {
        let case = Case::given(String::new(), text.into(), text.parse().unwrap());
        MazeText::new(&case, &ReadOptions::default())
    };
    for (text, cells, expected) in [
        ("S..#\r\n#..F\r\n", [1..3, 0..0], "S#\r\n#F\r\n"),
        ("S,.,#\n#,F,.\n", [2..3, 0..0], "S,.\n#,F\n"),
        ("#, S, .\n#, #, F\n", [0..1, 0..0], "S, .\n#, F\n"),
        ("Week 7\nS.#\n..F\nby Ada\n", [1..2, 0..0], "Week 7\nS#\n.F\nby Ada\n"),
        ("2 4\nS.#.\n...F\n", [1..2, 0..0], "2 3\nS#.\n..F\n"),
        ("4\n2\nS.#.\n...F\n", [0..0, 0..1], "4\n1\n...F\n"),
        ("3\nS.#\n.F.\n##.\n", [2..3, 2..3], "2\nS.\n.F\n"),
        (list, [1..2, 1..2], "maze = [['S', '.']]\n"),
        (&format!("3x2\n{thin}"), [0..0, 1..2], "3x1\n+--+--+--+\n|S |     |\n+--+--+--+\n"),
        (thin, [2..3, 0..0], "+--+--+\n|S |  |\n+  +  +\n|   F |\n+--+--+\n"),
        (thin, [0..0, 0..1], "+--+--+--+\n|   F |  |\n+--+--+--+\n"),
    ] {
        let text = read(text).unwrap();
        let size = [0, 1].map(|axis| text.placement.size()[axis] - cells[axis].len());
        assert_eq!(text.patched(text.cut(&cells), size), expected);
    }
    assert!(read("2 4\n1 1\nS.#.\n...F\n").is_none());
}
