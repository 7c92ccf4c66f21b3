use std::{
    collections::HashMap,
    num::NonZero,
    path::{Path, PathBuf},
};

use maze_core::{Maze, Route};
use maze_render::{Booklet, Paper, Puzzle, unprintable};
use maze_search::Solver;

use crate::{
    budget::{Budget, BudgetArgs},
    failure::{Exit, Failure, Status},
    flags::one_of,
    input::{self, InputArgs, Source},
    messages,
    output::{
        Stdout,
        drawing::{self, Medium},
        file,
    },
};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  maze draw puzzle.txt -o puzzle.svg
  maze draw pack/ --per-page 4 --title 'Week 3' --solution -o week3.pdf
  maze draw pack/ --to png -o pictures/")]
#[command(mut_args(crate::flags::reading_in_long_help))]
pub(crate) struct Args {
    /// Mazes or folders of them, or - for standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<Source>,

    /// A .pdf, a .svg or .png for one maze, or with --to a folder
    #[arg(short, long, value_name = "PATH", help_heading = "Output")]
    output: PathBuf,

    /// Write a picture of each maze into the folder given with -o
    #[arg(long, value_name = "FORMAT", help_heading = "Output")]
    to: Option<Medium>,

    /// Add a shortest route; in a PDF, on pages of answers after the puzzles
    #[arg(long, help_heading = "Output")]
    solution: bool,

    /// The heading of each page of a PDF, or of a single picture
    #[arg(long, value_name = "TEXT", value_parser = parse_title, help_heading = "Output")]
    title: Option<String>,

    /// The size of a PDF's pages [default: a4]
    #[arg(long, value_parser = one_of(Paper::ALL, Paper::name), help_heading = "Output")]
    paper: Option<Paper>,

    /// The mazes on each page of a PDF [default: 1]
    #[arg(long, value_name = "N", value_parser = parse_per_page, help_heading = "Output")]
    per_page: Option<NonZero<usize>>,

    #[command(flatten)]
    budget: BudgetArgs,

    #[command(flatten)]
    input: InputArgs,
}

fn parse_title(text: &str) -> Result<String, String> {
    unprintable(text).map_or(Ok(text.to_owned()), |symbol| {
        Err(format!("{symbol:?} cannot be printed; Latin, Greek and Cyrillic letters can"))
    })
}

fn parse_per_page(text: &str) -> Result<NonZero<usize>, &'static str> {
    let count = text.parse().ok().filter(|it: &NonZero<usize>| it.get() <= 64);
    count.ok_or("expected a whole number from 1 to 64")
}

/// A maze that is ready to be drawn.
struct Figure {
    name: String,
    maze: Maze,
    route: Option<Route>,
}

impl Figure {
    fn puzzle(&self) -> Puzzle<'_> {
        self.route.iter().fold(Puzzle::new(&self.name, &self.maze), Puzzle::solution)
    }
}

pub(crate) fn run(args: &Args, out: &mut Stdout) -> Exit {
    let (sources, budget) = (input::expand(&args.files), args.budget.start());
    let (medium, paths) = destinations(args, &sources)?;
    let _alarm = budget.alarm();
    let figures = sources.iter().map(|source| prepare(args, source, budget, out));
    let mut figures = figures.collect::<Result<Vec<_>, _>>()?;

    let mut files = file::Set::new();
    if medium == Medium::Pdf {
        let puzzles: Vec<_> = figures.iter().map(Figure::puzzle).collect();
        files.write(&paths[0], &sources, |to| booklet(args).write_pdf(&puzzles, to))?;
    } else {
        if paths[0] != args.output {
            files.folder(&args.output)?;
        }
        for (figure, path) in figures.iter_mut().zip(&paths) {
            figure.name = args.title.clone().unwrap_or_else(|| figure.name.clone());
            files.write(path, &sources, |to| medium.write(figure.puzzle(), to))?;
        }
    }
    files.commit()?;
    Ok(Status::yes_if(!args.solution || figures.iter().all(|it| it.route.is_some())))
}

fn booklet(args: &Args) -> Booklet {
    let booklet = Booklet::new().paper(args.paper.unwrap_or_default()).answers(args.solution);
    booklet
        .per_page(args.per_page.unwrap_or(NonZero::<usize>::MIN))
        .title(args.title.as_deref().unwrap_or(""))
}

fn prepare(
    args: &Args,
    source: &Source,
    mut budget: Budget,
    out: &mut Stdout,
) -> Result<Figure, Failure> {
    let maze = args.input.load(source, out)?;
    let found = args.solution.then(|| Solver::new().search(&maze, &mut budget).into_result());
    let route = found.unwrap_or(Ok(None)).map_err(|reason| budget.failure(reason))?;
    if args.solution && route.is_none() {
        messages::note(format_args!("{} has no solution", source.name()));
    }
    Ok(Figure { name: drawing::name(&maze, source), maze, route })
}

/// The format and the files to write. What cannot be done is refused before any work.
fn destinations(args: &Args, sources: &[Source]) -> Result<(Medium, Vec<PathBuf>), Failure> {
    let (name, count, named) = (args.output.display(), sources.len(), Medium::of(&args.output));
    let refuse = |reason: String| Err(Failure::Bad(reason));
    if file::named(Some(&args.output)).is_none() {
        return refuse("draw writes files, and not to standard output; name one with -o".into());
    }
    let Some(medium) = args.to.or(named) else {
        return refuse(format!(
            "{name} must end in .pdf, .svg or .png; for a folder, add --to svg or --to png"
        ));
    };
    let is_picture = medium != Medium::Pdf;
    match named {
        Some(other) if other != medium => {
            refuse(format!("--to {} does not suit the name {name}", medium.extension()))
        }
        _ if is_picture && (args.paper.is_some() || args.per_page.is_some()) => {
            refuse("--paper and --per-page are for a PDF; end the name in .pdf".into())
        }
        Some(_) if is_picture && count > 1 => refuse(format!(
            "{name} can show one maze, but {count} were given; write a .pdf, or a folder with --to {}",
            medium.extension()
        )),
        _ if is_picture && count > 1 && args.title.is_some() => {
            refuse("--title is for a PDF or a single picture".into())
        }
        Some(_) => Ok((medium, vec![args.output.clone()])),
        None if is_picture => Ok((medium, paths_in(&args.output, sources, medium)?)),
        None => refuse(format!("a PDF is one file; end {name} in .pdf")),
    }
}

/// Each picture is named after its maze's file.
fn paths_in(folder: &Path, sources: &[Source], medium: Medium) -> Result<Vec<PathBuf>, Failure> {
    let mut taken = HashMap::new();
    let paths = sources.iter().map(|source| {
        let file = source.path().and_then(Path::file_name).unwrap_or("maze".as_ref());
        let path = folder.join(file).with_extension(medium.extension());
        // Some file systems take no notice of case.
        match taken.insert(path.to_string_lossy().to_lowercase(), source) {
            None => Ok(path),
            Some(other) => Err(Failure::Bad(format!(
                "{} and {} would both be drawn as {}; draw them into different folders",
                other.name(),
                source.name(),
                path.display()
            ))),
        }
    });
    paths.collect()
}
