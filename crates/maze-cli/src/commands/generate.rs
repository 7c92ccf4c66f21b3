mod folder;
mod ice;
mod walk;

use std::{
    num::NonZero,
    path::{Path, PathBuf},
};

use maze_app::pack::{Recipe, Unmet, Watcher};
use maze_core::{Coords, Layout, Maze};

use crate::{
    budget::{Budget, TimeArgs},
    failure::{Exit, Failure, Status},
    flags::one_of,
    input::Source,
    messages,
    output::{
        Stdout,
        drawing::{DrawingArgs, Medium},
        file,
        layout::{self, Destination},
    },
    progress::ProgressLine,
};
use folder::Folder;
use ice::IceArgs;
use walk::WalkArgs;

#[derive(clap::Args)]
#[command(
    subcommand_value_name = "KIND",
    subcommand_help_heading = "Kinds",
    after_help = "Examples:
  maze generate ice --moves 14 --unique --no-traps
  maze generate walk --size 30x12 --method wilson
  maze generate ice --help          the flags of one kind"
)]
pub(crate) struct Args {
    #[command(subcommand)]
    request: Request,
}

#[derive(clap::Subcommand)]
enum Request {
    /// An ice puzzle that meets every condition given
    #[command(after_help = "Examples:
  maze generate ice --size 12x9 --moves 14 --unique --no-traps
  maze generate ice --size 7x6 --rocks 5 --hardest
  maze generate ice --size 12x10 --with snow=2,pit=2,gem=3,portal=1
  maze generate ice --moves 4..22 --count 10 -o pack/")]
    Ice {
        #[command(flatten)]
        order: IceArgs,
        #[command(flatten)]
        shared: SharedArgs,
    },

    /// A walking maze of rooms and passages
    #[command(after_help = "Examples:
  maze generate walk --size 30x12 --method wilson --to thin
  maze generate walk --braid 50 --seed 7 -o maze.png
  maze generate walk --mask heart --size 10x10..30x30 --count 20 --solution -o book.pdf")]
    Walk {
        #[command(flatten)]
        order: WalkArgs,
        #[command(flatten)]
        shared: SharedArgs,
    },
}

#[derive(clap::Args)]
#[command(mut_arg("timeout", |timeout| timeout.default_value("30")))]
struct SharedArgs {
    /// The same seed and flags give the same maze [default: any, told on stderr]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// The layout to write [default: by the file's extension, or else ice or blocks; thin in a PDF]
    #[arg(long, value_name = "LAYOUT", value_parser = one_of(Layout::ALL, Layout::name))]
    #[arg(help_heading = "Output")]
    to: Option<Layout>,

    /// Write to this file, or with --count to this folder; .svg and .pdf are drawn
    #[arg(short, long, value_name = "PATH", help_heading = "Output")]
    output: Option<PathBuf>,

    /// Write this many different mazes into the folder or the PDF given with -o
    #[arg(long, value_name = "N", value_parser = parse_count, help_heading = "Output")]
    count: Option<NonZero<usize>>,

    #[command(flatten)]
    drawing: DrawingArgs,

    /// Whether --ruler counts from 1 (xy1, rc1) or from 0 (xy0, rc0)
    #[arg(long, default_value = "xy1", value_parser = one_of(Coords::ALL, Coords::name))]
    #[arg(help_heading = "Drawing", hide_possible_values = true)]
    coords: Coords,

    #[command(flatten)]
    time: TimeArgs,
}

/// What to make, and how to write it down.
struct Commission {
    recipe: Recipe,
    layout: Layout,
    /// `None` if the maze is written in its layout, and not drawn.
    medium: Option<Medium>,
    /// What else helps when time runs out, to follow the advice on `--timeout`.
    advice: &'static str,
}

fn parse_size(text: &str) -> Result<[usize; 2], &'static str> {
    let sides = text.split_once(['x', 'X', '×']);
    let size = sides.and_then(|(a, b)| Some([a.trim().parse().ok()?, b.trim().parse().ok()?]));
    size.ok_or("expected columns by rows, such as 20x10")
}

fn parse_count(text: &str) -> Result<NonZero<usize>, &'static str> {
    text.parse().map_err(|_| "expected a whole number from 1")
}

impl SharedArgs {
    fn path(&self) -> Option<&Path> {
        file::named(self.output.as_deref())
    }

    /// The layout that is asked for, if any is.
    fn layout(&self, medium: Option<Medium>) -> Option<Layout> {
        let file = self.path().filter(|_| self.count.is_none() && medium.is_none());
        self.to.or_else(|| layout::named_by(file?))
    }

    /// The kind of drawing that the file's name asks for. A PNG is a layout too, and is drawn only
    /// for what the layout cannot show.
    fn medium(&self, is_shaped: bool) -> Result<Option<Medium>, Failure> {
        let only_picks_walls = matches!(self.to, None | Some(Layout::Thin | Layout::Blocks));
        let medium = self.path().and_then(Medium::of).filter(|&medium| {
            only_picks_walls
                && (medium == Medium::Pdf || self.count.is_none())
                && (medium != Medium::Png || is_shaped || self.drawing.are_given())
        });
        match medium {
            Some(medium) => self.drawing.check(medium).map(|()| Some(medium)),
            None if self.drawing.are_given() => Err(Failure::Bad(
                "the flags for drawing need -o FILE.pdf or, for one maze, .svg or .png".into(),
            )),
            None => Ok(None),
        }
    }
}

pub(crate) fn run(args: &Args, out: &mut Stdout) -> Exit {
    let (Request::Ice { shared, .. } | Request::Walk { shared, .. }) = &args.request;
    let budget = shared.time.start();
    let (order, inputs) = match &args.request {
        Request::Ice { order, .. } => (order.commission(shared)?, &[][..]),
        Request::Walk { order, .. } => {
            let _alarm = budget.alarm();
            (order.commission(shared)?, order.mask.as_slice())
        }
    };
    let make = || make(&order, shared, budget);
    match (order.medium, shared.path(), shared.count) {
        (Some(medium), Some(path), _) => draw(make()?, shared, medium, path, inputs, budget)?,
        (_, path, None) => {
            let destination = Destination::new(order.layout, path)?;
            destination.write(&make()?[0], inputs, shared.coords, out)?;
        }
        (_, Some(path), Some(_)) => {
            Folder::claim(path, order.recipe.name(), order.layout)?.write(&make()?)?;
        }
        (_, None, Some(_)) => {
            return Err(Failure::Bad("--count needs -o FOLDER or -o FILE.pdf".into()));
        }
    }
    Ok(Status::Yes)
}

/// Writes what `maze draw` would.
fn draw(
    mazes: Vec<Maze>,
    args: &SharedArgs,
    medium: Medium,
    path: &Path,
    inputs: &[Source],
    budget: Budget,
) -> Result<(), Failure> {
    let exhibits = (1..)
        .zip(mazes)
        .map(|(number, maze)| args.drawing.prepare(maze, number, "", medium, budget));
    let exhibits = exhibits.collect::<Result<Vec<_>, _>>()?;
    file::write(path, inputs, |out| args.drawing.write(&exhibits, medium, args.coords, out))
}

/// Works against the clock, with a progress line.
fn make(order: &Commission, args: &SharedArgs, budget: Budget) -> Result<Vec<Maze>, Failure> {
    // Short enough to type again.
    let seed = args.seed.unwrap_or_else(|| fastrand::u64(..1_000_000_000));
    let mazes = {
        let (_alarm, mut line) = (budget.alarm(), ProgressLine::new());
        let watcher: Watcher<'_> = &mut |progress| {
            line.update(|| format!("generating: {progress}"));
            budget.check()
        };
        match args.count {
            None => order.recipe.one(seed, watcher).map(|maze| vec![maze]),
            Some(count) => order.recipe.many(seed, count.get(), order.layout, watcher),
        }
    };
    if mazes.is_ok() && args.seed.is_none() {
        messages::note(format_args!("made with --seed {seed}"));
    }
    mazes.map_err(|unmet| failure(unmet, order, args))
}

fn failure(unmet: Unmet, order: &Commission, args: &SharedArgs) -> Failure {
    match unmet {
        Unmet::Impossible(reason) => Failure::Bad(reason),
        Unmet::TooThin([width, height]) => {
            let mut size = format!("{width}x{height}");
            if let Recipe::GrowingWalk(_, [_, last]) = order.recipe {
                size += &format!("..{}x{}", last[0].max(width), last[1].max(height));
            }
            Failure::Bad(format!("the shape is too thin for so few rooms; --size {size} works"))
        }
        Unmet::Stopped(how_close) => Failure::OutOfBudget(format!(
            "the order was not met in {} s: {how_close}; allow more with --timeout{}",
            args.time.timeout.unwrap_or_default().as_secs_f64(),
            order.advice
        )),
        Unmet::Repeats(how_close) => Failure::OutOfBudget(format!(
            "the order was not met: {how_close}; a larger --size has more different mazes"
        )),
    }
}
