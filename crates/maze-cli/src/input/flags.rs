//! The flags that every command that reads a maze takes.

use std::io::Write;

use maze_core::{Coords, Maze, Position, ReadOptions, Rules};

use super::Source;
use crate::{
    failure::{Failure, remedy::flag},
    flags::one_of,
};

#[derive(clap::Args)]
#[command(next_help_heading = "Input")]
pub(crate) struct InputArgs {
    /// How far a move goes [default: slide for ice puzzles, else walk]
    #[arg(long, value_parser = one_of(Rules::ALL, Rules::name))]
    rules: Option<Rules>,

    /// How positions are typed and printed: xy is (column,row), rc is (row,column), from 0 or 1
    #[arg(long, default_value = "xy1", value_parser = one_of(Coords::ALL, Coords::name))]
    pub(crate) coords: Coords,

    /// The start, such as 2,2, in place of the file's
    #[arg(long, value_name = "POSITION", value_parser = parse_pair)]
    start: Option<[usize; 2]>,

    /// A goal, in place of the file's; may be repeated
    #[arg(long, value_name = "POSITION", value_parser = parse_pair)]
    goal: Vec<[usize; 2]>,

    /// The symbol of a wall, or the digit that is the wall of a 0/1 matrix
    #[arg(long, value_name = "SYMBOL", value_parser = parse_symbol)]
    wall: Option<char>,

    /// The symbol of an open cell
    #[arg(long, value_name = "SYMBOL", value_parser = parse_symbol)]
    floor: Option<char>,

    /// The symbol that marks the start
    #[arg(long, value_name = "SYMBOL", value_parser = parse_symbol)]
    start_mark: Option<char>,

    /// The symbol that marks a goal
    #[arg(long, value_name = "SYMBOL", value_parser = parse_symbol)]
    goal_mark: Option<char>,
}

impl InputArgs {
    /// Reads a maze and says nothing, for work on several files at once.
    pub(crate) fn read(&self, source: &Source) -> Result<Maze, Failure> {
        let mut options = self.options()?;
        if let Some(bytes) = source.size() {
            options = options.length(bytes);
        }
        Maze::read_with(source.open()?, &options)
            .map(|maze| maze.with_remedies_spelled(flag))
            .map_err(|error| error.with_remedies_spelled(flag))
            .map_err(|error| Failure::Unreadable { file: source.name(), error })
    }

    /// Reads a maze and tells its notes.
    pub(crate) fn load(&self, source: &Source, out: &mut impl Write) -> Result<Maze, Failure> {
        let maze = self.read(source)?;
        source.tell_notes(maze.notes(), out)?;
        Ok(maze)
    }

    fn options(&self) -> Result<ReadOptions, Failure> {
        let mut options = ReadOptions::default().coords(self.coords);
        if let Some(rules) = self.rules {
            options = options.rules(rules);
        }
        if let Some(start) = self.start {
            options = options.start(self.position("--start", start)?);
        }
        for &goal in &self.goal {
            options = options.goal(self.position("--goal", goal)?);
        }
        let symbols = [self.wall, self.floor, self.start_mark, self.goal_mark];
        let setters = [
            ReadOptions::wall,
            ReadOptions::floor,
            ReadOptions::start_mark,
            ReadOptions::goal_mark,
        ];
        for (symbol, set) in symbols.into_iter().zip(setters) {
            if let Some(symbol) = symbol {
                options = set(options, symbol);
            }
        }
        Ok(options)
    }

    fn position(&self, flag: &str, [a, b]: [usize; 2]) -> Result<Position, Failure> {
        self.coords.position([a, b]).ok_or_else(|| {
            Failure::Bad(format!(
                "{flag} {a},{b} is outside the maze, since --coords {} counts from 1; \
                 xy0 and rc0 count from 0",
                self.coords
            ))
        })
    }
}

fn parse_pair(text: &str) -> Result<[usize; 2], &'static str> {
    let text = text.trim();
    let inner = text.strip_prefix(['(', '[']).and_then(|rest| rest.strip_suffix([')', ']']));
    let numbers = inner.unwrap_or(text).split_once(',');
    let pair = numbers.and_then(|(a, b)| Some([a.trim().parse().ok()?, b.trim().parse().ok()?]));
    pair.ok_or("expected two whole numbers, such as 2,5")
}

fn parse_symbol(text: &str) -> Result<char, &'static str> {
    let text = if text.eq_ignore_ascii_case("space") { " " } else { text };
    text.parse().map_err(|_| "expected one character, such as '#', or the word space")
}
