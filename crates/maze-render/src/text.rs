//! A scene in the maze's own symbols. The maze draws itself, and the characters of the marked cells
//! are exchanged.

use std::fmt;

use maze_core::{Direction, Maze, Position, Tile, internal::Drawing};

use crate::{
    Highlight, Scene,
    ink::{Ink, Style, StyledText},
    legend::LegendEntry,
    marks::{Figure, Foremost, Sides, SquareMark, SquareMarks},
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
        let agent = Drawing::agent_symbol(maze);
        let drawing = Drawing::in_play(maze, |it| scene.is_held(it), scene.agent.map(|_| agent));
        let marks = SquareMarks::new(scene, 0..grid.width(), 0..grid.height(), 1);
        let (alphabet, mut styled) = (MarkSymbols::new(maze, agent), StyledText::new(has_colour));
        for (line, text) in drawing.to_string().lines().enumerate() {
            for (column, symbol) in text.chars().enumerate() {
                let (symbol, style) =
                    drawing.cell_at(column, line).map_or((symbol, None), |place| {
                        alphabet.exchange(scene, symbol, place, marks.at(place.0))
                    });
                styled.push(symbol, style);
            }
            writeln!(f, "{}", styled.take())?;
        }
        for (symbols, ink, name) in alphabet.legend(scene) {
            styled.push_plain("  ");
            symbols.chars().for_each(|symbol| styled.push(symbol, Some(ink.behind_text())));
            styled.push_plain(&format!("{}{name}", if symbols.is_empty() { "" } else { " " }));
        }
        match styled.take() {
            legend if legend.is_empty() => Ok(()),
            legend => writeln!(f, "Legend:{legend}"),
        }
    }
}

/// The symbols of the marks. None of them is one of the maze's own.
struct MarkSymbols {
    agent: char,
    arrows: [char; 8],
    upright: char,
    across: char,
    falling: char,
    rising: char,
    crossing: char,
    end: char,
    highlights: Vec<char>,
}

impl MarkSymbols {
    fn new(maze: &Maze, agent: char) -> Self {
        let own = maze.symbols();
        let mut taken = vec![own.wall(), own.floor(), agent];
        taken.extend(own.start().into_iter().chain(own.goal()));
        taken.extend(maze.legend().iter().map(|&(symbol, _)| symbol));
        if maze.grid().has_thin_walls() {
            taken.extend("-|─│".chars());
        }
        let mut pick = |choices: &str| {
            let free = choices.chars().chain('α'..).find(|it| !taken.contains(it));
            taken.extend(free);
            free.expect("no maze uses every character")
        };
        Self {
            agent,
            arrows: ["^↑", "v↓", "<←", ">→", "↖", "↗", "↙", "↘"].map(&mut pick),
            upright: pick("|·"),
            across: pick("-─…"),
            falling: pick("\\╲"),
            rising: pick("/╱"),
            crossing: pick("+┼"),
            end: pick("●"),
            highlights: Highlight::ALL.iter().map(|it| pick(it.appearance().letters)).collect(),
        }
    }

    /// An arrow where a move begins, and a line where one passes.
    fn route(&self, mark: SquareMark) -> char {
        let is_through = |side: Direction| mark.sides.contains(side.opposite());
        let mut sides = Direction::ALL.iter().copied().filter(|&it| mark.sides.contains(it));
        match (mark.leaves, mark.sides) {
            (Some(way), _) => self.arrows[way as usize],
            (_, Sides::UPRIGHT) => self.upright,
            (_, Sides::ACROSS) => self.across,
            (_, Sides::FALLING) => self.falling,
            (_, Sides::RISING) => self.rising,
            _ if sides.all(is_through) => self.crossing,
            _ => self.end,
        }
    }

    /// What a character of a cell becomes. Only one of them takes the cell's mark.
    fn exchange(
        &self,
        scene: &Scene,
        symbol: char,
        (cell, takes_mark): (Position, bool),
        mark: SquareMark,
    ) -> (char, Option<Style>) {
        let ground = scene.ground(cell);
        let (symbol, style) = match mark.foremost(ground, scene.fixture_at(cell)) {
            Foremost::Nothing => return (symbol, None),
            Foremost::Fixture(_) => {
                let ink = if mark.has_route() { Ink::Route } else { scene.ink(ground) };
                return (symbol, Some(ink.behind_text()));
            }
            Foremost::Figure(Figure::Agent) => (self.agent, Ink::Paper.on(Ink::Agent)),
            Foremost::Figure(figure) => (symbol, Ink::Paper.on(figure.ink())),
            Foremost::Highlight(it) => {
                (self.highlights[it as usize], it.appearance().ink.behind_text())
            }
            Foremost::Route => (self.route(mark), Ink::Route.behind_text()),
        };
        if takes_mark { (symbol, Some(style)) } else { (' ', None) }
    }

    /// Symbols, their ink and their meaning. A tile is listed with all the symbols that it has.
    fn legend(&self, scene: &Scene) -> Vec<(String, Ink, String)> {
        let mut tiles: Vec<(String, Tile)> = Vec::new();
        for &(symbol, tile) in scene.maze.legend() {
            match tiles.iter_mut().find(|it| it.1 == tile) {
                Some((symbols, _)) => symbols.push(symbol),
                None => tiles.push((symbol.to_string(), tile)),
            }
        }
        let tiles = tiles.into_iter().map(|(symbols, tile)| {
            let fixture = scene.fixture(tile, None);
            match tile {
                Tile::OneWay(way) => (symbols, fixture.ink, format!("only {way}wards")),
                _ => (symbols, fixture.ink, fixture.name()),
            }
        });
        let others = scene.legend().filter_map(|entry| match entry {
            LegendEntry::Fixture(_) => None,
            LegendEntry::Edge(_) => {
                Some((String::new(), Ink::Paper, format!("({})", entry.name())))
            }
            LegendEntry::Highlight(it) => {
                Some((self.highlights[it as usize].to_string(), it.appearance().ink, entry.name()))
            }
        });
        tiles.chain(others).collect()
    }
}
