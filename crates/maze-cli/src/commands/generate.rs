mod folder;
mod orders;

use std::{
    num::NonZero,
    path::{Path, PathBuf},
};

use maze_app::pack::{Unmet, Watcher};
use maze_core::{Coords, Layout};

use crate::{
    budget::TimeArgs,
    failure::{Exit, Failure, Status},
    flags::one_of,
    messages,
    output::{
        Stdout,
        drawing::{self, Medium},
        file,
        layout::{self, Destination},
    },
    progress::ProgressLine,
};
use folder::Folder;
use orders::{Commission, IceArgs, WalkArgs};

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
  maze generate walk --braid 50 --seed 7 -o maze.png")]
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

    /// The layout to write [default: by the file's extension, or else ice or blocks]
    #[arg(long, value_name = "LAYOUT", value_parser = one_of(Layout::ALL, Layout::name))]
    #[arg(help_heading = "Output")]
    to: Option<Layout>,

    /// Write to this file, or with --count to this folder; .svg and .pdf are drawn
    #[arg(short, long, value_name = "PATH", help_heading = "Output")]
    output: Option<PathBuf>,

    /// Write this many different mazes into the folder given with -o
    #[arg(long, value_name = "N", value_parser = parse_count, help_heading = "Output")]
    count: Option<NonZero<usize>>,

    #[command(flatten)]
    time: TimeArgs,
}

fn parse_count(text: &str) -> Result<NonZero<usize>, &'static str> {
    text.parse().map_err(|_| "expected a whole number from 1")
}

impl SharedArgs {
    fn path(&self) -> Option<&Path> {
        file::named(self.output.as_deref())
    }

    fn layout(&self) -> Option<Layout> {
        self.to.or_else(|| layout::named_by(self.path().filter(|_| self.count.is_none())?))
    }

    /// The file to draw in, if its name asks for that. A PNG stays one that can be read back.
    fn drawing(&self) -> Option<(Medium, &Path)> {
        let medium = Medium::of(self.path()?).filter(|_| self.to.is_none())?;
        let suits = medium == Medium::Pdf || medium == Medium::Svg && self.count.is_none();
        suits.then_some(medium).zip(self.path())
    }

    fn tell_seed(&self, seed: u64) {
        if self.seed.is_none() {
            messages::note(format_args!("made with --seed {seed}"));
        }
    }
}

pub(crate) fn run(args: &Args, out: &mut Stdout) -> Exit {
    let (order, shared) = match &args.request {
        Request::Ice { order, shared } => {
            (order.commission(shared.layout(), shared.count.is_some())?, shared)
        }
        Request::Walk { order, shared } => (order.commission(shared.layout()), shared),
    };
    // Short enough to type again.
    let seed = shared.seed.unwrap_or_else(|| fastrand::u64(..1_000_000_000));
    match shared.count {
        None => make_one(&order, shared, seed, out)?,
        Some(count) => make_many(&order, shared, seed, count.get())?,
    }
    Ok(Status::Yes)
}

fn make_one(
    order: &Commission,
    args: &SharedArgs,
    seed: u64,
    out: &mut Stdout,
) -> Result<(), Failure> {
    let path = args.path().filter(|_| args.drawing().is_none());
    let destination = Destination::new(order.layout, path)?;
    let maze = watched(order, args, |watcher| order.recipe.one(seed, watcher))?;
    args.tell_seed(seed);
    match args.drawing() {
        Some((medium, path)) => drawing::write_made(&[maze], medium, path),
        None => destination.write(&maze, &[], Coords::default(), out),
    }
}

fn make_many(
    order: &Commission,
    args: &SharedArgs,
    seed: u64,
    count: usize,
) -> Result<(), Failure> {
    let path = args.path().ok_or_else(|| Failure::Bad("--count needs -o FOLDER".into()))?;
    let claim = || Folder::claim(path, order.recipe.name(), order.layout);
    let folder = args.drawing().is_none().then(claim).transpose()?;
    let mazes =
        watched(order, args, |watcher| order.recipe.many(seed, count, order.layout, watcher))?;
    args.tell_seed(seed);
    folder.map_or_else(|| drawing::write_made(&mazes, Medium::Pdf, path), |it| it.write(&mazes))
}

/// Works against the clock, with a progress line.
fn watched<T>(
    order: &Commission,
    args: &SharedArgs,
    work: impl FnOnce(Watcher<'_>) -> Result<T, Unmet>,
) -> Result<T, Failure> {
    let (budget, mut line) = (args.time.start(), ProgressLine::new());
    let _alarm = budget.alarm();
    let result = work(&mut |progress| {
        line.update(|| format!("generating: {progress}"));
        budget.check()
    });
    result.map_err(|unmet| match unmet {
        Unmet::Impossible(reason) => Failure::Bad(reason),
        Unmet::TooThin([width, height]) => Failure::Bad(format!(
            "the shape is too thin for so few rooms; --size {width}x{height} works"
        )),
        Unmet::Stopped(how_close) => Failure::OutOfBudget(format!(
            "the order was not met in {} s: {how_close}; allow more with --timeout{}",
            args.time.timeout.unwrap_or_default().as_secs_f64(),
            order.advice
        )),
        Unmet::Repeats(how_close) => Failure::OutOfBudget(format!(
            "the order was not met: {how_close}; a larger --size has more different mazes"
        )),
    })
}
