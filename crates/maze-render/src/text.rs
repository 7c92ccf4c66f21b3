//! A scene in the maze's own symbols. The maze draws itself, and as its characters go by, those
//! of the marked cells are exchanged.

use std::fmt::{self, Write};

use maze_core::{Direction, Maze, Position, internal::Drawing};

use crate::{
    Highlight, Scene,
    ink::{Brush, Ink, Style},
    marks::{Figure, Foremost, Mark, Marks, Sides},
};

impl fmt::Display for Scene<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Text::new(self, false).fmt(f)
    }
}

/// Displays a scene as the scene itself does, with colour codes if they are wanted.
#[derive(Debug)]
pub struct Text<'s> {
    scene: &'s Scene<'s>,
    has_colour: bool,
}

impl<'s> Text<'s> {
    /// See the type's documentation.
    pub fn new(scene: &'s Scene<'s>, has_colour: bool) -> Self {
        Self { scene, has_colour }
    }
}

impl fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { scene, has_colour } = *self;
        let (maze, grid) = (scene.maze, scene.maze.grid());
        let mut drawing = Drawing::new(grid, maze.symbols());
        let agent = maze.initial_state().agent_symbol();
        drawing.mark_endpoints(maze, scene.agent.map(|_| agent));
        let mut overlay = Overlay {
            scene,
            marks: Marks::new(scene, 0..grid.width(), 0..grid.height(), 1),
            alphabet: Alphabet::new(maze, agent),
            brush: Brush::new(has_colour),
            column: 0,
            line: 0,
            out: f,
        };
        write!(overlay, "{drawing}")?;
        overlay.write_legend()
    }
}

/// The symbols of the marks. None of them is one of the maze's own.
struct Alphabet {
    agent: char,
    arrows: [char; 4],
    upright: char,
    across: char,
    crossing: char,
    end: char,
    highlights: Vec<char>,
}

impl Alphabet {
    fn new(maze: &Maze, agent: char) -> Self {
        let own = maze.symbols();
        let mut taken = vec![own.wall(), own.floor(), agent];
        taken.extend(own.start().into_iter().chain(own.goal()));
        if maze.grid().has_thin_walls() {
            taken.extend("-|─│".chars());
        }
        let mut pick = |choices: &str| {
            let free = choices.chars().chain('α'..='ω').find(|it| !taken.contains(it));
            taken.extend(free);
            free.expect("there are more spare letters than marks")
        };
        Self {
            agent,
            arrows: ["^↑", "v↓", "<←", ">→"].map(&mut pick),
            upright: pick("|·"),
            across: pick("-─…"),
            crossing: pick("+┼"),
            end: pick("●"),
            highlights: Highlight::ALL.iter().map(|it| pick(it.appearance().letters)).collect(),
        }
    }

    /// An arrow where a move begins, and a line where one passes.
    fn route(&self, mark: Mark) -> char {
        let is_through = |side: Direction| mark.sides.contains(side.opposite());
        let mut sides = Direction::ORTHOGONAL.into_iter().filter(|&it| mark.sides.contains(it));
        match (mark.leaves, mark.sides) {
            (Some(way), _) => self.arrows[way as usize],
            (_, Sides::UPRIGHT) => self.upright,
            (_, Sides::ACROSS) => self.across,
            _ if sides.all(is_through) => self.crossing,
            _ => self.end,
        }
    }

    fn highlight(&self, highlight: Highlight) -> (char, Option<Style>) {
        (self.highlights[highlight as usize], Some(Ink::Pen.on(highlight.appearance().ink)))
    }
}

struct Overlay<'a, 'f> {
    scene: &'a Scene<'a>,
    marks: Marks,
    alphabet: Alphabet,
    brush: Brush,
    column: usize,
    line: usize,
    out: &'a mut fmt::Formatter<'f>,
}

impl Overlay<'_, '_> {
    /// The cell that the next character stands for, if it stands for one.
    fn cell(&self) -> Option<Position> {
        let (x, y, grid) = (self.column, self.line, self.scene.maze.grid());
        let cell = match grid.has_thin_walls() {
            true => (x % 4 == 2 && y % 2 == 1).then_some(Position::new(x / 4, y / 2)),
            false => Some(Position::new(x, y)),
        };
        cell.filter(|&cell| grid.contains(cell))
    }

    fn exchange(&self, symbol: char) -> (char, Option<Style>) {
        let Some(cell) = self.cell() else { return (symbol, None) };
        let mark = self.marks.at(cell);
        match mark.foremost(self.scene.ground(cell)) {
            Foremost::Figure(figure) => {
                let symbol = if figure == Figure::Agent { self.alphabet.agent } else { symbol };
                (symbol, Some(Ink::Paper.on(figure.ink())))
            }
            Foremost::Highlight(highlight) => self.alphabet.highlight(highlight),
            Foremost::Route => (self.alphabet.route(mark), Some(Ink::Paper.on(Ink::Route))),
            Foremost::Nothing => (symbol, None),
        }
    }

    fn write_legend(&mut self) -> fmt::Result {
        if self.scene.legend().next().is_none() {
            return Ok(());
        }
        for highlight in self.scene.legend() {
            let (symbol, style) = self.alphabet.highlight(highlight);
            self.brush.push_plain("  ");
            self.brush.push(symbol, style);
            self.brush.push_plain(&format!(" {highlight}"));
        }
        writeln!(self.out, "Legend:{}", self.brush.take())
    }
}

impl Write for Overlay<'_, '_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for symbol in text.chars() {
            if symbol == '\n' {
                writeln!(self.out, "{}", self.brush.take())?;
                (self.column, self.line) = (0, self.line + 1);
            } else {
                let (symbol, style) = self.exchange(symbol);
                self.brush.push(symbol, style);
                self.column += 1;
            }
        }
        Ok(())
    }
}
