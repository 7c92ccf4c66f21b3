//! Pages of puzzles. Lengths are in points, from the top left.
//!
//! ```text
//!   ┌───────────────────────┐
//!   │         title         │
//!   │  1. name    2. name   │
//!   │  rules      rules     │      Each puzzle has a slot of the same size.
//!   │  ┌─────┐    ┌─────┐   │
//!   │  └─────┘    └─────┘   │
//!   │      page number      │
//!   └───────────────────────┘
//! ```

use std::{
    io::{self, Write},
    num::NonZero,
};

use super::{
    card::{self, Card},
    paper::Paper,
    pdf::PdfDocument,
    puzzle::{Puzzle, check},
};
use crate::{
    ink::Ink,
    picture::{surface::Point, typeface},
};

/// Beyond this a slot has no room for a maze.
const MOST_PER_PAGE: usize = 64;
/// On paper as wide as A4, or wider. On a smaller page the margin shrinks, and the lettering with it.
const MARGIN: f32 = 48.0;
const FULL_WIDTH: f32 = 595.0;

/// Numbered puzzles on numbered pages, as a PDF in black, grey and white.
///
/// ```
/// use maze_render::{Booklet, Paper, Puzzle};
///
/// let maze = "S..0\n....\n0.F.".parse()?;
/// let mut pdf = Vec::new();
/// let booklet = Booklet::new().paper(Paper::Letter).title("Week 3");
/// booklet.write_pdf(&[Puzzle::new("Warm-up", &maze)], &mut pdf)?;
/// assert!(pdf.starts_with(b"%PDF"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Booklet {
    paper: Paper,
    per_page: usize,
    answers_per_page: Option<usize>,
    title: String,
    is_numbered: bool,
    has_answers: bool,
}

impl Default for Booklet {
    fn default() -> Self {
        Self::new()
    }
}

impl Booklet {
    /// One puzzle to a page of A4, with no title and no answers.
    pub fn new() -> Self {
        Self {
            paper: Paper::A4,
            per_page: 1,
            answers_per_page: None,
            title: String::new(),
            is_numbered: true,
            has_answers: false,
        }
    }

    /// Sets the size of the pages.
    #[must_use]
    pub fn paper(mut self, paper: Paper) -> Self {
        self.paper = paper;
        self
    }

    /// Sets how many puzzles share a page. More than 64 count as 64.
    #[must_use]
    pub fn per_page(mut self, count: NonZero<usize>) -> Self {
        self.per_page = count.get().min(MOST_PER_PAGE);
        self
    }

    /// Sets how many answers share a page, if not as many as puzzles. More than 64 count as 64.
    #[must_use]
    pub fn answers_per_page(mut self, count: NonZero<usize>) -> Self {
        self.answers_per_page = Some(count.get().min(MOST_PER_PAGE));
        self
    }

    /// Sets whether each of several puzzles has its number before its name, as it has unless set.
    #[must_use]
    pub fn numbered(mut self, is_numbered: bool) -> Self {
        self.is_numbered = is_numbered;
        self
    }

    /// Sets the heading of every page.
    #[must_use]
    pub fn title(mut self, title: impl Into<String>) -> Self {
        self.title = title.into();
        self
    }

    /// Sets whether pages of answers follow. A puzzle that has been given no
    /// [solution](Puzzle::solution) is said there to have none.
    #[must_use]
    pub fn answers(mut self, has_answers: bool) -> Self {
        self.has_answers = has_answers;
        self
    }

    /// Writes the pages.
    ///
    /// # Errors
    /// If `out` fails, there is no puzzle, or the title or a name is
    /// [`unprintable`](crate::unprintable).
    pub fn write_pdf(&self, puzzles: &[Puzzle], mut out: impl Write) -> io::Result<()> {
        out.write_all(&self.to_pdf(puzzles)?)
    }

    fn to_pdf(&self, puzzles: &[Puzzle]) -> io::Result<Vec<u8>> {
        if puzzles.is_empty() {
            return Err(io::Error::new(io::ErrorKind::InvalidInput, "a booklet needs a puzzle"));
        }
        puzzles.iter().map(|it| it.name).chain([self.title.as_str()]).try_for_each(check)?;
        let ([width, height], margin) = (self.paper.size(), self.margin());
        let mut document = PdfDocument::new([width, height]);
        let has_numbers = self.is_numbered && puzzles.len() > 1;
        let numbered: Vec<_> = (1..).zip(puzzles).collect();
        let parts = [false].into_iter().chain(self.has_answers.then_some(true));
        for is_answer in parts {
            let heading = match (is_answer, self.title.as_str()) {
                (true, "") => "Answers".to_owned(),
                (true, title) => format!("{title}: answers"),
                (false, title) => title.to_owned(),
            };
            let count = self.answers_per_page.filter(|_| is_answer).unwrap_or(self.per_page);
            let (corners, size) = self.slots(puzzles, count, !heading.is_empty());
            for group in numbered.chunks(corners.len()) {
                let number = (document.pages() + 1).to_string();
                document.add_page(|page| {
                    let (heading, letters) =
                        typeface::fit(&heading, 0.4 * margin, width - 2.0 * margin);
                    page.centred_text(Ink::Pen, [width / 2.0, 1.25 * margin], letters, &heading);
                    page.centred_text(
                        Ink::Wall,
                        [width / 2.0, height - 0.7 * margin],
                        4.0 + margin / 8.0,
                        &number,
                    );
                    let cards = group.iter().map(|&(number, puzzle)| {
                        Card::new(puzzle, has_numbers.then_some(number), is_answer, size)
                    });
                    card::paint(page, &cards.collect::<Vec<_>>(), &corners);
                });
            }
        }
        document.finish(&self.title)
    }

    fn margin(&self) -> f32 {
        let [width, height] = self.paper.size();
        MARGIN * (width.min(height) / FULL_WIDTH).min(1.0)
    }

    /// The corner of each slot, and their size. The columns are those that give the largest cells.
    fn slots(&self, puzzles: &[Puzzle], count: usize, has_heading: bool) -> (Vec<Point>, Point) {
        let ([width, height], margin) = (self.paper.size(), self.margin());
        let (top, gutter) = (if has_heading { 1.75 * margin } else { margin }, margin / 3.0);
        let room = [width - 2.0 * margin, height - top - 1.2 * margin];
        let size = |columns: usize| {
            let counts = [columns, count.div_ceil(columns)];
            [0, 1].map(|axis| (room[axis] + gutter) / counts[axis] as f32 - gutter)
        };
        let cells = |columns: usize| -> f32 {
            let [width, height] = size(columns);
            let sides: f32 =
                puzzles.iter().map(|it| card::cell_side(it, [width, 0.8 * height])).sum();
            // A last row with gaps must earn its ugliness.
            if count.is_multiple_of(columns) { sides } else { 0.8 * sides }
        };
        let columns = (1..=count).rev().max_by(|&a, &b| cells(a).total_cmp(&cells(b))).unwrap_or(1);
        let size = size(columns);
        let corner = |index: usize| {
            let [x, y] = [index % columns, index / columns].map(|it| it as f32);
            [margin + x * (size[0] + gutter), top + y * (size[1] + gutter)]
        };
        ((0..count).map(corner).collect(), size)
    }
}
