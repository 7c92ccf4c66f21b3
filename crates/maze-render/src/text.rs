//! A scene in the maze's own symbols. The maze draws itself, and the characters of the marked cells
//! are exchanged.

use std::fmt;

use maze_core::{Direction, Maze, internal::Drawing};

use crate::{
    Highlight, Scene,
    ink::{Brush, Ink, Style},
    marks::{Figure, Foremost, Mark, Marks, Sides},
    scene::Ground,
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
        let agent = Drawing::agent_symbol(maze);
        drawing.mark_endpoints(maze, scene.agent.map(|_| agent));
        let marks = Marks::new(scene, 0..grid.width(), 0..grid.height(), 1);
        let (alphabet, mut brush) = (Alphabet::new(maze, agent), Brush::new(has_colour));
        for (line, text) in drawing.to_string().lines().enumerate() {
            for (column, symbol) in text.chars().enumerate() {
                let (symbol, style) =
                    drawing.cell_at(column, line).map_or((symbol, None), |cell| {
                        alphabet.exchange(symbol, marks.at(cell), scene.ground(cell))
                    });
                brush.push(symbol, style);
            }
            writeln!(f, "{}", brush.take())?;
        }
        for highlight in scene.legend() {
            let (symbol, style) = alphabet.highlight(highlight);
            brush.push_plain("  ");
            brush.push(symbol, style);
            brush.push_plain(&format!(" {highlight}"));
        }
        scene.legend().next().map_or(Ok(()), |_| writeln!(f, "Legend:{}", brush.take()))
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

    /// What a cell shows in place of its own symbol.
    fn exchange(&self, symbol: char, mark: Mark, ground: Ground) -> (char, Option<Style>) {
        match mark.foremost(ground) {
            Foremost::Figure(figure) => {
                let symbol = if figure == Figure::Agent { self.agent } else { symbol };
                (symbol, Some(Ink::Paper.on(figure.ink())))
            }
            Foremost::Highlight(highlight) => self.highlight(highlight),
            Foremost::Route => (self.route(mark), Some(Ink::Paper.on(Ink::Route))),
            Foremost::Nothing => (symbol, None),
        }
    }
}
