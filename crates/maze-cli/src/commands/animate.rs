mod film;
mod frames;
mod player;
mod recording;

use std::{io::Write, path::PathBuf, slice, time::Duration};

use maze_core::Maze;
use maze_search::{Algorithm, Outcome};

use film::Film;
use recording::Recording;
pub(super) use recording::highlight_of;

use super::compare::Method;
use crate::{
    budget::BudgetArgs,
    failure::{Exit, Failure, Status},
    input::{InputArgs, Source},
    output::{Stdout, file, image},
    progress, terminal,
};

#[derive(clap::Args)]
#[command(
    after_help = "Keys: space pauses, the arrows step, Page Up and Page Down leap, Home and End jump,
+ and - change the speed, z zooms a large maze, and q quits.

Examples:
  maze animate puzzle.txt
  maze animate --search --algorithm astar rooms.txt
  maze animate --search --image search.gif puzzle.txt"
)]
pub(crate) struct Args {
    /// A maze, or - for standard input
    #[arg(value_name = "FILE")]
    file: Source,

    /// Show the search first
    #[arg(long)]
    search: bool,

    /// Who finds the route; with --search, auto stands for bfs
    #[arg(long, default_value = "auto", value_parser = Method::parser())]
    algorithm: Method,

    /// The time between two moves; a long search goes faster
    #[arg(long, value_name = "MS", default_value_t = 250)]
    delay: u32,

    /// Write the animation as a .gif, in place of showing it
    #[arg(long, value_name = "FILE", value_parser = image::ending_in(&["gif"]))]
    image: Option<PathBuf>,

    #[command(flatten)]
    budget: BudgetArgs,

    #[command(flatten)]
    input: InputArgs,
}

impl Args {
    fn method(&self) -> Method {
        let is_hidden = self.search && !self.algorithm.can_be_watched();
        if is_hidden { Method::Shortest(Algorithm::Bfs) } else { self.algorithm }
    }

    fn title(&self, maze: &Maze) -> String {
        let name = terminal::title(maze, &self.file);
        if self.search { format!("{} on {name}", self.method()) } else { name }
    }
}

pub(crate) fn run(args: &Args, out: &mut Stdout) -> Exit {
    let maze = args.input.load(&args.file, out)?;
    let mut film = shoot(args, &maze)?;
    let delay = Duration::from_millis(args.delay.into());
    if let Some(path) = &args.image {
        file::write(path, slice::from_ref(&args.file), |to| {
            frames::gif(&mut film, delay).write(to)
        })?;
        writeln!(out, "{}", film.result())?;
    } else if terminal::is_available() {
        player::play(&mut film, &args.title(&maze), delay, out)?;
    } else if args.search {
        frames::print_search(&mut film, out)?;
    } else {
        frames::print_journey(&film, out)?;
    }
    Ok(Status::yes_if(film.route().is_some()))
}

fn shoot<'m>(args: &Args, maze: &'m Maze) -> Result<Film<'m>, Failure> {
    let (method, mut budget) = (args.method(), args.budget.start());
    let mut observer = progress::showing("searching", &mut budget);
    let (recording, outcome) = match args.search {
        true => Recording::make(maze, method, &mut observer),
        false => (Recording::default(), method.run(maze, &mut observer).0),
    };
    drop(observer);
    let route = match outcome {
        Outcome::Found(route) => Some(route),
        Outcome::Unsolvable => None,
        Outcome::Stopped(reason) => return Err(budget.failure(reason)),
    };
    Ok(Film::new(maze, method, recording, route, args.input.coords))
}
