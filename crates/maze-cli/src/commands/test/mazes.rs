//! The mazes of a trial: the user's own, or a series that is made as it is needed.

use std::{
    fs,
    io::{self, Write},
    num::NonZero,
    path::{Path, PathBuf},
};

use maze_check::trial::{Case, Series, Style};
use maze_core::{ReadOptions, internal::plural};

use crate::{
    failure::Failure,
    input::{self, InputArgs, Source},
    messages,
    output::file,
};

const USUAL_CASES: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Kind {
    Ice,
    Walk,
}

#[derive(clap::Args)]
pub(super) struct MazeArgs {
    /// The mazes to make: ice is 0 . S F, and walk is # . S F
    #[arg(long, default_value = "ice", help_heading = "Mazes")]
    kind: Kind,

    /// How many mazes to try [default: 200, or all of --mazes]
    #[arg(long, value_name = "N", help_heading = "Mazes")]
    cases: Option<NonZero<usize>>,

    /// Another seed gives other random mazes
    #[arg(long, value_name = "N", default_value_t = 0, help_heading = "Mazes")]
    seed: u64,

    /// Make mazes with the rules, symbols, outer wall and header of this one
    #[arg(
        long,
        value_name = "SAMPLE",
        group = "own",
        conflicts_with = "kind",
        help_heading = "Mazes"
    )]
    like: Option<PathBuf>,

    /// Try these mazes, in place of making some
    #[arg(long, value_name = "FOLDER", group = "own", conflicts_with_all = ["kind", "seed"])]
    #[arg(help_heading = "Mazes")]
    mazes: Option<PathBuf>,
}

pub(super) struct Mazes {
    supply: Supply,
    /// The user's files.
    pub(super) sources: Vec<Source>,
    /// How the mazes are read, and any that are made from them.
    pub(super) options: ReadOptions,
}

enum Supply {
    Made(Box<Series>),
    /// The cases are sorted by size.
    Given(Vec<Case>),
}

impl Mazes {
    pub(super) fn new(args: &MazeArgs, input: &InputArgs) -> Result<Self, Failure> {
        let (most, options) = (args.cases.map(NonZero::get), input.options()?);
        if let Some(folder) = &args.mazes {
            let sources = input::expand(&[Source::File(folder.clone())]);
            let paths = sources.iter().filter_map(Source::path);
            let cases = paths.map(|path| input.load_case(path, &mut io::sink()));
            let mut cases = cases.collect::<Result<Vec<_>, _>>()?;
            cases.sort_by_key(|case| case.size().iter().product::<usize>());
            cases.truncate(most.unwrap_or(usize::MAX));
            return Ok(Self { supply: Supply::Given(cases), sources, options });
        }
        let style = args.like.as_ref().map(|path| style(path, input)).transpose()?;
        let (is_ice, length) = (args.kind == Kind::Ice, most.unwrap_or(USUAL_CASES));
        let supply = Supply::Made(Box::new(Series { is_ice, style, seed: args.seed, length }));
        Ok(Self { supply, sources: args.like.iter().cloned().map(Source::File).collect(), options })
    }

    pub(super) fn len(&self) -> usize {
        match &self.supply {
            Supply::Made(series) => series.length,
            Supply::Given(cases) => cases.len(),
        }
    }

    pub(super) fn case(&self, place: usize) -> Result<Case, Failure> {
        match &self.supply {
            Supply::Made(series) => series.case(place, &self.options).map_err(|why| {
                Failure::Bad(format!(
                    "the flags do not fit the mazes that are made ({why}); give your own with --mazes"
                ))
            }),
            Supply::Given(cases) => Ok(cases[place].clone()),
        }
    }

    /// Mazes to try beside one that failed. If there is only that one, some more are made.
    pub(super) fn others(&self) -> impl Iterator<Item = Case> {
        let length = if self.len() == 1 { USUAL_CASES } else { 0 };
        let spare = Series { is_ice: true, style: None, seed: 0, length };
        let spares = (0..length).filter_map(move |it| spare.case(it, &ReadOptions::default()).ok());
        (0..self.len()).filter_map(|place| self.case(place).ok()).chain(spares)
    }

    /// The name of the user's file, or the one that a maze which is made is saved under.
    pub(super) fn name(&self, place: usize, case: &Case) -> String {
        match &self.supply {
            Supply::Made(series) => series.file_name(place, case),
            Supply::Given(_) => case.file_name().to_owned(),
        }
    }

    /// Writes them all or none, and never among an earlier set.
    pub(super) fn save(&self, folder: &Path) -> Result<(), Failure> {
        let is_numbered =
            |name: &str| name.split_once('-').is_some_and(|(it, _)| it.parse::<u64>().is_ok());
        let names = fs::read_dir(folder).into_iter().flatten().flatten().map(|it| it.file_name());
        if let Some(name) = names.filter(|it| it.to_str().is_some_and(is_numbered)).min() {
            return Err(Failure::Bad(format!(
                "{} exists already; move that set away, or write to another folder",
                folder.join(name).display()
            )));
        }
        let mut set = file::Set::new();
        set.folder(folder)?;
        for place in 0..self.len() {
            let case = self.case(place)?;
            set.write(&folder.join(self.name(place, &case)), &[], |to| to.write_all(case.bytes()))?;
        }
        set.commit()?;
        messages::note(format_args!(
            "wrote {} into {}",
            plural(self.len(), "maze"),
            folder.display()
        ));
        Ok(())
    }

    /// Whether some of the given files have this extension, so that a copy may have it too.
    pub(super) fn may_be_called(&self, path: &Path) -> bool {
        self.sources.iter().filter_map(Source::path).any(|it| it.extension() == path.extension())
    }
}

fn style(sample: &Path, input: &InputArgs) -> Result<Style, Failure> {
    let name = sample.display();
    let style = Style::of(input.load_case(sample, &mut io::sink())?, &input.options()?);
    let style = style.ok_or_else(|| {
        Failure::Bad(format!(
            "no mazes can be made like {name}: a sample is rows of text, at least 2x2, with no \
             numbers around them but its size; try your own files with --mazes"
        ))
    })?;
    if style.is_square() {
        messages::note(format_args!(
            "the mazes are square, since {name} does not tell its width from its height"
        ));
    }
    Ok(style)
}
