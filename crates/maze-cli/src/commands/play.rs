mod controls;

use std::io::Write;

use maze_app::game::{self, Game};
use maze_core::Maze;

use controls::Ending;

use crate::{
    budget::BudgetArgs,
    failure::{Exit, Failure, Status},
    input::{InputArgs, Source},
    messages,
    output::Stdout,
    terminal::{self, Screen},
};

#[derive(clap::Args)]
// The input flags would be lost on a dealt puzzle.
#[command(mut_group("InputArgs", |flags| flags.requires("file")))]
#[command(
    after_help = "Keys: the arrows, WASD or hjkl move, ? gives a hint, u undoes, r restarts, z zooms a large maze,
n deals another puzzle, and q quits. With --diagonals, 7 9 1 3 are the corners of a number pad.

Examples:
  maze play
  maze play puzzle.txt
  maze generate walk --size 30x20 | maze play"
)]
pub(crate) struct Args {
    /// A maze, or - for standard input [default: a fresh ice puzzle]
    #[arg(value_name = "FILE")]
    file: Option<Source>,

    /// Deal the puzzle that had this seed
    #[arg(long, value_name = "N", conflicts_with = "file")]
    seed: Option<u64>,

    #[command(flatten)]
    budget: BudgetArgs,

    #[command(flatten)]
    input: InputArgs,
}

pub(crate) fn run(args: &Args, out: &mut Stdout) -> Exit {
    if !terminal::is_available() {
        return Err(no_terminal());
    }
    let source = args.file.clone().or_else(|| args.seed.is_none().then(Source::piped)?);
    match source {
        Some(source) => play_file(args, &source, out),
        None => play_dealt(args, out),
    }
}

fn play_file(args: &Args, source: &Source, out: &mut Stdout) -> Exit {
    let alarm = args.budget.start().alarm();
    let maze = args.input.load(source, out)?;
    let mut game = begin(args, &maze)?;
    drop(alarm);
    controls::play(
        &mut game,
        &args.budget,
        &terminal::title(&maze, source),
        false,
        &mut open(out)?,
    )?;
    writeln!(out, "{}", game.result())?;
    Ok(Status::yes_if(game.is_solvable()))
}

fn play_dealt(args: &Args, out: &mut Stdout) -> Exit {
    let fresh_seed = || fastrand::u64(..1_000_000);
    let mut seed = args.seed.unwrap_or_else(fresh_seed);
    let mut screen = open(out)?;
    let result = loop {
        let maze = deal(seed)?;
        let mut game = begin(args, &maze)?;
        let title = format!("puzzle {seed} ({})", maze.rules());
        match controls::play(&mut game, &args.budget, &title, true, &mut screen)? {
            Ending::NewPuzzle => seed = fresh_seed(),
            Ending::Quit => break game.result(),
        }
    };
    drop(screen);
    messages::note(format_args!("--seed {seed} deals this puzzle again"));
    writeln!(out, "{result}")?;
    Ok(Status::Yes)
}

fn deal(seed: u64) -> Result<Maze, Failure> {
    game::deal(seed).map_err(|error| Failure::Bad(format!("cannot deal a puzzle: {error}")))
}

fn begin<'m>(args: &Args, maze: &'m Maze) -> Result<Game<'m>, Failure> {
    let mut budget = args.budget.start();
    Game::new(maze, &mut budget).map_err(|reason| budget.failure(reason))
}

fn open(out: &mut Stdout) -> Result<Screen<'_>, Failure> {
    Some(Screen::open(out)?).filter(Screen::has_keys).ok_or_else(no_terminal)
}

fn no_terminal() -> Failure {
    Failure::Bad(
        "play needs a terminal for its screen and its keys; `maze solve` needs none".into(),
    )
}
