//! Lays a page out in the window, and scrolls a maze that is larger.
//!
//! ```text
//!            title
//!     ┌─────────────────┐
//!     │  the maze, or   │      In a low window the lines of text give way one by one,
//!     │  a part of it   │      the status last.
//!     └─────────────────┘
//!            legend
//!            status
//!             keys
//! ```

use std::{ffi::OsStr, ops::Range, path::Path};

use anstyle::Style;
use maze_app::playback::FrontierTable;
use maze_core::{Maze, Position};
use maze_render::{
    Scene,
    internal::{Squares, Zoom},
};

use crate::{input::Source, output::colour};

/// The text may take a line of the window for each this many.
const ROWS_PER_LINE_OF_TEXT: usize = 3;

/// The least width of the table beside the maze, and its greatest height.
const ASIDE: [usize; 2] = [19, 14];

/// What a command has to show.
pub(crate) struct Page<'a> {
    pub(crate) title: &'a str,
    pub(crate) scene: &'a Scene<'a>,
    /// The cell that is kept in view.
    pub(crate) focus: Position,
    /// Whether a maze that is too large is shrunk to fit, and not scrolled.
    pub(crate) overview: bool,
    /// It stands beside the maze, or in place of the legend where there is no room for that.
    pub(crate) frontier: Option<&'a FrontierTable>,
    /// A line above the status. With `None` it is the scene's legend.
    pub(crate) message: Option<&'a str>,
    pub(crate) status: &'a str,
    /// The most needed first.
    pub(crate) keys: &'a [&'a str],
}

pub(crate) struct View {
    has_colour: bool,
    /// The first column and row of the drawing that are in the window.
    scroll: [usize; 2],
    /// The width for which the status is centred.
    status_width: usize,
    /// The maze as it was last shown, with its legend.
    picture: Vec<String>,
}

impl View {
    pub(crate) fn new() -> Self {
        Self {
            has_colour: colour::on_stdout(),
            scroll: [0, 0],
            status_width: 0,
            picture: Vec::new(),
        }
    }

    /// One line for each row of the window, each as wide as the window.
    pub(crate) fn lay_out(&mut self, page: &Page, [columns, rows]: [usize; 2]) -> Vec<String> {
        let grid = page.scene.maze().grid();
        let tiles =
            Squares::new(page.scene, Zoom::normal(grid), self.has_colour).maze_legend(columns);
        let has_room = rows >= ROWS_PER_LINE_OF_TEXT * (3 + tiles.len());
        let tiles = if has_room { tiles } else { Vec::new() };
        let rows = rows - tiles.len();
        // The title gives way to a maze that needs just one row more.
        let is_snug = Zoom::normal(grid).size()[1] + 3 == rows;
        let text_lines = (rows / ROWS_PER_LINE_OF_TEXT).min(if is_snug { 3 } else { 4 });
        let aside = page.frontier.and_then(|it| aside(it, page, [columns, rows - text_lines]));
        let taken = aside.as_ref().map_or(0, |lines| visible_width(&lines[0]));
        let room = [columns - taken, rows - text_lines];
        let zoom =
            if page.overview { Zoom::overview(grid, room) } else { Zoom::filling(grid, room) };
        let squares = Squares::new(page.scene, zoom, self.has_colour);
        let [across, down] = [0, 1].map(|axis| self.follow(axis, zoom, page.focus, room[axis]));
        self.picture = squares.part(across, down);

        let is_large = !Zoom::normal(grid).fits(room);
        let title = match zoom.span() {
            1 => page.title.to_owned(),
            span => format!("{}, shown at 1:{span}", page.title),
        };
        let legend = Some(squares.legend()).filter(|it| visible_width(it) <= columns);
        let legend = legend.filter(|it| page.message.is_none() && !it.is_empty());
        let message = match (page.message, page.frontier) {
            (Some(message), _) => self.bold(&clip(message, columns)),
            (_, Some(frontier)) if aside.is_none() => clip(&frontier.line(columns), columns),
            _ => legend.clone().unwrap_or_default(),
        };
        let status = clip(&self.steady(page.status), columns);
        let keys = key_line(page.keys, is_large, columns);
        // Each line with the number of lines of text from which on it is shown.
        let above = [(4, self.bold(&clip(&title, columns)))];
        let below = [(2, message), (1, status), (3, keys)];
        let shown = |(least, line)| (text_lines >= least).then_some(line);

        let middle = side_by_side(&self.picture, &aside.unwrap_or_default());
        let spare = room[1] - middle.len();
        let gap = || (spare >= 2).then(String::new);
        let mut lines = vec![String::new(); spare.saturating_sub(2) / 2];
        lines.extend(above.into_iter().filter_map(shown).chain(gap()));
        lines.extend(middle.into_iter().chain(gap()));
        lines.extend(tiles.iter().cloned());
        lines.extend(below.into_iter().filter_map(shown));
        lines.resize(rows + tiles.len(), String::new());
        self.picture.extend(tiles.into_iter().chain(legend));
        lines.iter().map(|line| centred(line, columns)).collect()
    }

    /// The maze as it was last shown, to be left behind when the screen has closed.
    pub(crate) fn last_picture(&self) -> &[String] {
        &self.picture
    }

    /// Scrolls no further than it takes to keep the focus out of the window's outer thirds.
    fn follow(&mut self, axis: usize, zoom: Zoom, focus: Position, room: usize) -> Range<usize> {
        let (size, focus) = (zoom.size()[axis], zoom.locate(focus)[axis]);
        let (shown, edge) = (size.min(room), room / 3);
        let scroll = &mut self.scroll[axis];
        *scroll = (*scroll).max((focus + edge + 1).saturating_sub(room));
        *scroll = (*scroll).min(focus.saturating_sub(edge)).min(size - shown);
        *scroll..*scroll + shown
    }

    /// Pads a status that has become a little shorter, so that it does not shake as it changes.
    fn steady(&mut self, status: &str) -> String {
        let width = visible_width(status);
        if !(width..width + 8).contains(&self.status_width) {
            self.status_width = width;
        }
        format!("{status:0$}", self.status_width)
    }

    fn bold(&self, text: &str) -> String {
        let style = if self.has_colour { Style::new().bold() } else { Style::new() };
        format!("{style}{text}{style:#}")
    }
}

/// The table of the frontier with a gap to its left, unless it would push a maze that fits out of
/// the room. It always has the same number of lines, so that the maze holds still.
fn aside(
    frontier: &FrontierTable,
    page: &Page,
    [columns, rows]: [usize; 2],
) -> Option<Vec<String>> {
    let height = Some(rows.min(ASIDE[1])).filter(|&it| it >= 4)?;
    let mut lines = frontier.lines(height);
    lines.resize(height, String::new());
    let width = lines.iter().map(String::len).fold(ASIDE[0], usize::max);
    let left = columns.checked_sub(width + 3).filter(|&left| left >= width)?;
    let maze = Zoom::normal(page.scene.maze().grid()).size()[0];
    let has_room = maze <= left || maze > columns;
    has_room.then(|| lines.iter().map(|line| format!("   {line:width$}")).collect())
}

/// Two blocks of lines, each of one width. The shorter is centred beside the longer.
fn side_by_side(left: &[String], right: &[String]) -> Vec<String> {
    let height = left.len().max(right.len());
    let line = |block: &[String], row: usize| {
        let line = row.checked_sub((height - block.len()) / 2).and_then(|row| block.get(row));
        line.cloned().unwrap_or_else(|| " ".repeat(block.first().map_or(0, |it| visible_width(it))))
    };
    (0..height).map(|row| line(left, row) + &line(right, row)).collect()
}

/// As many keys as fit. The way out is always among them.
fn key_line(keys: &[&str], can_zoom: bool, columns: usize) -> String {
    let line = |count: usize| {
        let keys = keys[..count].iter().copied().chain(can_zoom.then_some("z zoom"));
        keys.chain(["q quit"]).collect::<Vec<_>>().join("   ")
    };
    let longest = (0..=keys.len()).rev().map(line).find(|it| visible_width(it) <= columns);
    longest.unwrap_or_else(|| clip("q quit", columns))
}

fn clip(text: &str, columns: usize) -> String {
    text.chars().take(columns).collect()
}

fn centred(line: &str, columns: usize) -> String {
    let spare = columns.saturating_sub(visible_width(line));
    format!("{}{line}{}", " ".repeat(spare / 2), " ".repeat(spare - spare / 2))
}

/// The characters of a line, without its colour codes.
pub(crate) fn visible_width(line: &str) -> usize {
    anstream::adapter::strip_str(line).map(|piece| piece.chars().count()).sum()
}

/// What a maze is called above its picture.
pub(crate) fn title(maze: &Maze, source: &Source) -> String {
    let file = source.path().and_then(Path::file_name).map(OsStr::to_string_lossy);
    let name = maze.title().or(file.as_deref()).unwrap_or("standard input");
    format!("{} ({})", maze_app::printable(name), maze.rules())
}
