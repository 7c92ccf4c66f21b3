//! The flags that every command that reads a maze takes.

use std::{
    fs,
    io::{Read, Write},
    path::Path,
};

use maze_check::trial::Case;
use maze_core::{
    Coords, Diagonals, Edge, Maze, Metric, Picture, ReadError, ReadOptions, Reading, Rules, Setting,
};

use super::Source;
use crate::{budget::Budget, failure::Failure, flags::one_of, remedy::flag};

#[derive(clap::Args)]
#[command(next_help_heading = "Reading the file")]
pub(crate) struct InputArgs {
    /// How far a move goes [default: slide for ice puzzles, else walk]
    #[arg(long, value_parser = one_of(Rules::ALL, Rules::name), help_heading = "Moving")]
    rules: Option<Rules>,

    /// A diagonal step needs both cells beside it open (clear), one (corner) or neither (any)
    /// [default: none]
    #[arg(long, value_parser = one_of(Diagonals::ALL, Diagonals::name), help_heading = "Moving")]
    pub(crate) diagonals: Option<Diagonals>,

    /// What "shortest" means [default: cost for a maze with costs, else moves]
    #[arg(long, value_parser = one_of(Metric::ALL, Metric::name), help_heading = "Moving")]
    pub(crate) metric: Option<Metric>,

    /// What lies beyond the area: a wall, the opposite side or a fall [default: wall]
    #[arg(long, value_parser = one_of(Edge::ALL, Edge::name), help_heading = "Moving")]
    edge: Option<Edge>,

    /// How positions are typed and printed: xy is (column,row), rc is (row,column), from 0 or 1
    #[arg(long, default_value = "xy1", value_parser = one_of(Coords::ALL, Coords::name))]
    #[arg(help_heading = "Positions")]
    pub(crate) coords: Coords,

    /// The start, in place of the file's: 2,2 or top-left, top-right, bottom-left, bottom-right,
    /// centre
    #[arg(long, value_name = "POSITION", value_parser = typed(Setting::Start))]
    #[arg(help_heading = "Positions")]
    start: Option<String>,

    /// A goal, in place of the file's; may be repeated
    #[arg(long, value_name = "POSITION", value_parser = typed(Setting::Goal))]
    #[arg(help_heading = "Positions")]
    goal: Vec<String>,

    /// Every goal is a gem: visit them all
    #[arg(long, help_heading = "Positions")]
    collect: bool,

    /// The symbol of a wall or, in a picture, dark, light or #rrggbb; `other` is all that is not
    /// named; may be repeated
    #[arg(long, value_name = "SYMBOL", value_parser = typed(Setting::Wall), allow_negative_numbers = true)]
    wall: Vec<String>,

    /// The symbol or the colour of an open cell; may be repeated
    #[arg(long, value_name = "SYMBOL", value_parser = typed(Setting::Floor), allow_negative_numbers = true)]
    floor: Vec<String>,

    /// The symbol that marks the start
    #[arg(long, value_name = "SYMBOL", value_parser = typed(Setting::StartMark))]
    start_mark: Option<String>,

    /// The symbol that marks a goal
    #[arg(long, value_name = "SYMBOL", value_parser = typed(Setting::GoalMark))]
    goal_mark: Option<String>,

    /// What a symbol, or a range such as a-f, means: wall, floor, start, goal, snow, pit, up, down,
    /// left, right, portal, gem, key, door or a cost; may be repeated
    #[arg(long, value_name = "SYMBOL=KIND", value_parser = typed(Setting::Tile), allow_hyphen_values = true)]
    tile: Vec<String>,

    /// A cell that is a number costs that much to enter, and 0 is a wall
    #[arg(long)]
    costs: bool,

    /// How many cells a picture shows, such as 20x15
    #[arg(long, value_name = "WxH", value_parser = typed(Setting::Cells))]
    cells: Option<String>,

    /// The file has a number for each room, with these bits: up=1,down=2,right=4,left=8
    #[arg(long, value_name = "SIDE=BIT,...", value_parser = typed(Setting::Bits))]
    bits: Option<String>,
}

impl InputArgs {
    /// Reads a maze and says nothing, for work on several files at once.
    pub(crate) fn read(&self, source: &Source) -> Result<Maze, Failure> {
        Self::read_with(source, source.open()?, self.options()?)
    }

    /// Reads a maze whose start and goals, if it has any, are floor. Its bytes may be at hand.
    pub(crate) fn read_map(&self, source: &Source, bytes: Option<&[u8]>) -> Result<Maze, Failure> {
        let options = self.options()?.without_endpoints();
        match bytes {
            Some(bytes) => Self::read_with(source, bytes, options),
            None => Self::read_with(source, source.open()?, options),
        }
    }

    fn read_with(
        source: &Source,
        input: impl Read,
        mut options: ReadOptions,
    ) -> Result<Maze, Failure> {
        if let Some(bytes) = source.size() {
            options = options.length(bytes);
        }
        Maze::read_with(input, &options)
            .map(|maze| maze.with_remedies_spelled(flag))
            .map_err(|error| unreadable(source, error))
    }

    /// Reads a picture, and hands on its maze together with where that lies in it.
    pub(crate) fn read_picture<T>(
        &self,
        source: &Source,
        then: impl FnOnce(Maze, &Reading<'_>) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let options = source.size().into_iter().fold(self.options()?, ReadOptions::length);
        let picture = Picture::decode(source.open()?, &options);
        let picture = picture.map_err(|error| unreadable(source, error))?;
        let reading = picture.read(&options).map_err(|error| unreadable(source, error))?;
        then(reading.maze().clone().with_remedies_spelled(flag), &reading)
    }

    /// Reads a maze and tells its notes.
    pub(crate) fn load(&self, source: &Source, out: &mut impl Write) -> Result<Maze, Failure> {
        let maze = self.read(source)?;
        source.tell_notes(&maze.notes(), out)?;
        Ok(maze)
    }

    /// As [`load`](Self::load), but a file that overruns its time fails alone.
    pub(crate) fn load_within(
        &'static self,
        budget: Budget,
        source: &Source,
        out: &mut impl Write,
    ) -> Result<Maze, Failure> {
        let file = source.clone();
        let maze = budget.within(move |_| self.read(&file))?;
        source.tell_notes(&maze.notes(), out)?;
        Ok(maze)
    }

    /// As [`load`](Self::load), and keeps the file's bytes, to give them to a program.
    pub(crate) fn load_case(&self, path: &Path, out: &mut impl Write) -> Result<Case, Failure> {
        let maze = self.load(&Source::File(path.to_owned()), out)?;
        let bytes =
            fs::read(path).map_err(|why| Failure::Bad(format!("{}: {why}", path.display())))?;
        Ok(Case::given(path.file_name().unwrap_or_default().display().to_string(), bytes, maze))
    }

    pub(crate) fn options(&self) -> Result<ReadOptions, Failure> {
        let mut options =
            ReadOptions::default().coords(self.coords).costs(self.costs).collect(self.collect);
        options = self.rules.into_iter().fold(options, ReadOptions::rules);
        options = self.diagonals.into_iter().fold(options, ReadOptions::diagonals);
        options = self.metric.into_iter().fold(options, ReadOptions::metric);
        options = self.edge.into_iter().fold(options, ReadOptions::edge);
        for (setting, values) in [
            (Setting::Start, self.start.as_slice()),
            (Setting::Goal, &self.goal),
            (Setting::Wall, &self.wall),
            (Setting::Floor, &self.floor),
            (Setting::StartMark, self.start_mark.as_slice()),
            (Setting::GoalMark, self.goal_mark.as_slice()),
            (Setting::Tile, &self.tile),
            (Setting::Cells, self.cells.as_slice()),
            (Setting::Bits, self.bits.as_slice()),
        ] {
            let set = values.iter().try_fold(options, |options, value| options.set(setting, value));
            options = set.map_err(|it| Failure::Bad(it.with_remedies_spelled(flag).to_string()))?;
        }
        Ok(options)
    }
}

fn unreadable(source: &Source, error: ReadError) -> Failure {
    Failure::Unreadable { file: source.name(), error: error.with_remedies_spelled(flag) }
}

/// Lets a value pass that the setting can take, so that any other is an error of usage.
fn typed(setting: Setting) -> impl Fn(&str) -> Result<String, ReadError> + Clone {
    move |text| ReadOptions::default().coords(Coords::Xy0).set(setting, text).map(|_| text.into())
}
