use std::{
    collections::HashMap,
    fs,
    path::{Path, PathBuf},
    slice,
};

use maze_core::Maze;
use maze_render::unprintable;

use crate::{
    budget::BudgetArgs,
    failure::{Exit, Failure, Status},
    input::{self, InputArgs, Source},
    messages,
    output::{
        Stdout,
        drawing::{DrawingArgs, Medium},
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

    #[command(flatten)]
    drawing: DrawingArgs,

    #[command(flatten)]
    budget: BudgetArgs,

    #[command(flatten)]
    input: InputArgs,
}

pub(crate) fn run(args: &Args, out: &mut Stdout) -> Exit {
    let (sources, budget) = (input::expand(&args.files), args.budget.start());
    let (medium, paths) = destinations(args, &sources)?;
    paths.iter().try_for_each(|path| spare_input_folders(path, &args.files))?;
    let _alarm = budget.alarm();

    let (mut exhibits, mut are_solved) = (Vec::new(), true);
    for (number, source) in (1..).zip(&sources) {
        let maze = args.input.load(source, out)?;
        let name = name(&maze, source);
        let name = match generated_number(&name).filter(|_| !args.drawing.has_heading()) {
            // A booklet numbers its mazes anew.
            Some(_) if medium == Medium::Pdf && sources.len() > 1 => String::new(),
            Some(number) => format!("Maze {number}"),
            None => name,
        };
        let exhibit = args.drawing.prepare(maze, number, &name, medium, budget)?;
        if args.drawing.shows_routes() && !exhibit.is_solved() {
            messages::note(format_args!("{} has no solution", source.name()));
            are_solved = false;
        }
        exhibits.push(exhibit);
    }

    let mut files = file::Set::new();
    if paths[0] != args.output {
        files.folder(&args.output)?;
    }
    for (exhibit, path) in exhibits.iter().zip(&paths) {
        let shown = if medium == Medium::Pdf { &exhibits } else { slice::from_ref(exhibit) };
        files
            .write(path, &sources, |to| args.drawing.write(shown, medium, args.input.coords, to))?;
    }
    files.commit()?;
    Ok(Status::yes_if(are_solved))
}

/// The maze's title, or else its file's name. One that cannot be printed is passed over, with a note.
fn name(maze: &Maze, source: &Source) -> String {
    let stem = source.path().and_then(Path::file_stem).map(|it| it.to_string_lossy());
    let mut names = maze.title().into_iter().chain(stem.as_deref());
    let printable = names.find(|name| {
        let Some(symbol) = unprintable(name) else { return true };
        let file = source.name();
        messages::note(format_args!(
            "{file}: the name \"{name}\" is left out, since '{symbol}' cannot be printed"
        ));
        false
    });
    printable.unwrap_or_default().to_owned()
}

/// The number in a name that `generate --count` gave, such as `walk-07`.
fn generated_number(name: &str) -> Option<u64> {
    let (kind, digits) = name.split_once('-')?;
    digits.parse().ok().filter(|_| matches!(kind, "ice" | "walk") && digits.len() > 1)
}

/// Refuses to replace a file in a folder of inputs, even one that was skipped as no maze.
fn spare_input_folders(path: &Path, inputs: &[Source]) -> Result<(), Failure> {
    if !path.is_file() {
        return Ok(());
    }
    // A link counts both where it lies and where it leads.
    let places = [Path::new(".").join(path.parent().unwrap_or(path)), path.to_owned()];
    let places = Vec::from_iter(places.iter().flat_map(fs::canonicalize));
    let holds_it = |folder: &&Path| {
        fs::canonicalize(folder).is_ok_and(|it| places.iter().any(|place| place.starts_with(&it)))
    };
    match inputs.iter().filter_map(Source::path).filter(|it| it.is_dir()).find(holds_it) {
        None => Ok(()),
        Some(folder) => Err(Failure::Bad(format!(
            "{} is in the folder of inputs, {}; delete it, or write to another folder",
            path.display(),
            folder.display()
        ))),
    }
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
    args.drawing.check(medium)?;
    let is_picture = medium != Medium::Pdf;
    match named {
        Some(other) if other != medium => {
            refuse(format!("--to {} does not suit the name {name}", medium.extension()))
        }
        Some(_) if is_picture && count > 1 => refuse(format!(
            "{name} can show one maze, but {count} were given; write a .pdf, or a folder with --to {}",
            medium.extension()
        )),
        _ if is_picture && count > 1 && args.drawing.title.is_some() => {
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
