//! Where the cells of a maze stand in its text.

use std::ops::Range;

use super::{
    choose, frame::Frame, passage::Passage, refusal::Refusal, splitter::Splitter, thin::Rooms,
};
use crate::{Direction, Position, ReadError, ReadOptions, read::legend::Legend};

/// The bytes of a text that spell each cell of its maze, for reading what is drawn on a maze or
/// writing another in its style.
///
/// ```
/// use maze_core::{Placement, Position, ReadOptions};
///
/// let text = "2 3\n'S', '.', '#'\n'*', '.', 'F'\n";
/// let placement = Placement::find(text, &ReadOptions::default())?;
/// assert_eq!(placement.size(), [3, 2]);
/// assert_eq!(&text[placement.cell(Position::new(0, 1))], "*");
/// assert_eq!(&text[..placement.rows().start], "2 3\n");
/// # Ok::<(), maze_core::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Placement {
    size: [usize; 2],
    /// For each line, the bytes of each of its symbols, and the offset at which it ends.
    lines: Vec<(Vec<Range<usize>>, usize)>,
    /// With thin walls: the symbols that each column of posts or rooms takes, and each row's line.
    blocks: Option<(Vec<Range<usize>>, Vec<usize>)>,
    rows: Range<usize>,
}

impl Placement {
    /// Finds the rows as [`Maze::read_with`](crate::Maze::read_with) does, but asks nothing of
    /// their symbols: unknown ones are no fault, and neither are missing endpoints. Lists of rooms,
    /// documents and pictures have no placement.
    ///
    /// # Errors
    /// If the text shows no maze, or rows of different lengths.
    pub fn find(text: &str, options: &ReadOptions) -> Result<Self, ReadError> {
        options.legend.check()?;
        let start = text.len() - text.trim_start_matches('\u{feff}').len();
        let parse = choose(text, start..text.len(), options).map_err(Refusal::without_cures)?;
        let (frame, table) = (Frame::new(&parse)?, &parse.table);
        (0..frame.strips.len()).try_for_each(|y| frame.check_length(y))?;
        let blocks = match parse.alphabet.is_thin() {
            true => Some(Rooms::find(&frame, &parse.alphabet, false)?.blocks()),
            false => None,
        };
        let size = match &blocks {
            Some((columns, lines)) => [columns.len() / 2, lines.len() / 2],
            None => [frame.width, frame.strips.len()],
        };
        let lines = frame.strips.iter().map(|strip| {
            let spans = table.spans(strip.row).into_iter().skip(strip.margin).collect();
            (spans, strip.row.offset + strip.row.source.len())
        });
        Ok(Self { size, lines: lines.collect(), blocks, rows: frame.bytes() })
    }

    /// Every way in which the reader can cut the lines of a text into cells. Each line is a row,
    /// and the longest gives the width. This is for one who knows the maze, and so can tell better
    /// than [`find`](Self::find) which way is meant.
    pub fn all(text: &str) -> impl Iterator<Item = Self> {
        let passage = Passage::of_lines(text, 0..text.len());
        Splitter::all_for(text, &passage, &Legend::default()).into_iter().map(move |splitter| {
            let lines = Vec::from_iter(passage.lines.iter().map(|&Range { start, end }| {
                let mut spans = Vec::new();
                splitter
                    .split(&text[start..end], |it| spans.push(start + it.start..start + it.end));
                (spans, end)
            }));
            let width = lines.iter().map(|(spans, _)| spans.len()).max().unwrap_or(0);
            Self { size: [width, lines.len()], lines, blocks: None, rows: 0..text.len() }
        })
    }

    /// The number of columns and of rows. With thin walls, they count rooms.
    pub fn size(&self) -> [usize; 2] {
        self.size
    }

    /// Whether the walls are lines between the cells.
    pub fn has_thin_walls(&self) -> bool {
        self.blocks.is_some()
    }

    /// A cell's symbol, without quotes or separators. With thin walls it is the inside of the room
    /// on its middle line. A cell beyond the end of its line is an empty range at that end.
    ///
    /// # Panics
    /// If there is no such row.
    pub fn cell(&self, cell: Position) -> Range<usize> {
        let room = self.block(Position::new(2 * cell.x() + 1, 2 * cell.y() + 1));
        room.unwrap_or_else(|| self.bytes(cell.x()..cell.x() + 1, cell.y()))
    }

    /// Where a side of a room is drawn, be it a wall or a gap. `None` unless the walls are thin.
    pub fn wall(&self, room: Position, side: Direction) -> Option<Range<usize>> {
        let block = Position::new(2 * room.x() + 1, 2 * room.y() + 1).shifted(side, 1);
        self.block(block).filter(|_| !side.is_diagonal())
    }

    /// From the start of the first row to the end of the last.
    pub fn rows(&self) -> Range<usize> {
        self.rows.clone()
    }

    fn block(&self, block: Position) -> Option<Range<usize>> {
        let (columns, lines) = self.blocks.as_ref()?;
        Some(self.bytes(columns.get(block.x())?.clone(), *lines.get(block.y())?))
    }

    fn bytes(&self, symbols: Range<usize>, line: usize) -> Range<usize> {
        let (spans, end) = &self.lines[line];
        let span = |x: usize| spans.get(x).cloned().unwrap_or(*end..*end);
        span(symbols.start).start..span(symbols.end - 1).end
    }
}
