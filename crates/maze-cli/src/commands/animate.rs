mod controls;

use std::{
    io::{self, Write},
    path::PathBuf,
    slice,
    time::Duration,
};

use maze_app::playback::{Film, Player, Script};
use maze_core::{Maze, Route};
use maze_render::{Gif, internal::Text};
use maze_search::Algorithm;

use crate::{
    budget::BudgetArgs,
    failure::{Exit, Status},
    flags::{OrderArgs, one_of},
    input::{InputArgs, Source},
    output::{Stdout, colour, file, image},
    progress, terminal,
};

#[derive(clap::Args)]
#[command(
    after_help = "Keys: space pauses, the arrows step, Page Up and Page Down leap, Home and End jump,
+ and - change the speed, z zooms a large maze, and q quits.
A paused search lists the head of its queue, stack or heap.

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
    #[arg(long, default_value = "auto", value_parser = one_of(Algorithm::ALL, Algorithm::name))]
    algorithm: Algorithm,

    #[command(flatten)]
    order: OrderArgs,

    /// The time between two moves; a long search goes faster
    #[arg(long, value_name = "MS", default_value_t = 250, help_heading = "Output")]
    delay: u32,

    /// Write the animation as a .gif, in place of showing it
    #[arg(long, value_name = "FILE", value_parser = image::ending_in(&["gif"]))]
    #[arg(help_heading = "Output")]
    image: Option<PathBuf>,

    #[command(flatten)]
    budget: BudgetArgs,

    #[command(flatten)]
    input: InputArgs,
}

impl Args {
    fn script(&self) -> Script {
        let is_hidden = self.search && self.algorithm == Algorithm::Auto;
        Script {
            algorithm: if is_hidden { Algorithm::Bfs } else { self.algorithm },
            order: self.order.order,
            shows_search: self.search,
            coords: self.input.coords,
        }
    }

    fn title(&self, maze: &Maze) -> String {
        let name = terminal::title(maze, &self.file);
        if self.search { format!("{} on {name}", self.script().algorithm) } else { name }
    }
}

pub(crate) fn run(args: &Args, out: &mut Stdout) -> Exit {
    let mut budget = args.budget.start();
    let alarm = budget.alarm();
    let maze = args.input.load(&args.file, out)?;
    let film = Film::shoot(&maze, args.script(), &mut progress::showing("searching", &mut budget));
    let mut film = film.map_err(|reason| budget.failure(reason))?;
    let status = Status::yes_if(film.route().is_some());
    let delay = Duration::from_millis(args.delay.into());
    if let Some(path) = &args.image {
        let mut gif = Gif::new(film.scene(), 2 * delay);
        film.frames(delay, |scene, duration| gif.push(scene, duration));
        file::write(path, slice::from_ref(&args.file), |to| gif.write(to))?;
        writeln!(out, "{}", film.result())?;
    } else if terminal::is_available() {
        drop(alarm);
        controls::play(&mut Player::new(film, delay), &args.title(&maze), out)?;
    } else if args.search {
        print_search(&mut film, out)?;
    } else {
        print_journey(&film, out)?;
    }
    Ok(status)
}

/// The start and each move, as the game's states display themselves.
fn print_journey(film: &Film, out: &mut Stdout) -> io::Result<()> {
    let mut state = film.scene().maze().initial_state();
    writeln!(out, "{state}")?;
    for way in film.route().into_iter().flat_map(Route::directions) {
        state = state.after(way).expect("a search makes legal moves");
        writeln!(out, "{state}")?;
    }
    film.route().map_or_else(|| writeln!(out, "{}", film.result()), |_| Ok(()))
}

/// Each frame has its status below it.
fn print_search(film: &mut Film, out: &mut Stdout) -> io::Result<()> {
    let has_colour = colour::on_stdout();
    [0].into_iter().chain(film.key_beats()).try_for_each(|beat| {
        film.seek(beat);
        writeln!(out, "{}{}\n", Text::new(film.scene(), has_colour), film.status())
    })
}
