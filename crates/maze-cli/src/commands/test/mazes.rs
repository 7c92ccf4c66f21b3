//! The mazes of a trial: the user's own, or a series that is made as it is needed.

use std::{
    fs,
    io::Write,
    num::NonZero,
    path::{Path, PathBuf},
};

use maze_check::trial::{Case, Series};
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

    /// Try these mazes, in place of making some
    #[arg(long, value_name = "FOLDER", group = "own", conflicts_with_all = ["kind", "seed"])]
    #[arg(help_heading = "Mazes")]
    mazes: Option<PathBuf>,
}

pub(super) enum Mazes {
    Made(Series, Box<ReadOptions>),
    /// The cases are sorted by size.
    Given(Vec<Case>, Vec<Source>),
}

impl Mazes {
    pub(super) fn new(args: &MazeArgs, input: &InputArgs) -> Result<Self, Failure> {
        let most = args.cases.map(NonZero::get);
        let Some(folder) = &args.mazes else {
            let length = most.unwrap_or(USUAL_CASES);
            let series = Series { is_ice: args.kind == Kind::Ice, seed: args.seed, length };
            return Ok(Self::Made(series, Box::new(input.options()?)));
        };
        let sources = input::expand(&[Source::File(folder.clone())]);
        let cases = sources
            .iter()
            .filter_map(Source::path)
            .map(|path| input.load_case(path, &mut std::io::sink()));
        let mut cases = cases.collect::<Result<Vec<_>, _>>()?;
        cases.sort_by_key(|case| case.size().iter().product::<usize>());
        cases.truncate(most.unwrap_or(usize::MAX));
        Ok(Self::Given(cases, sources))
    }

    pub(super) fn len(&self) -> usize {
        match self {
            Self::Made(series, _) => series.length,
            Self::Given(cases, _) => cases.len(),
        }
    }

    pub(super) fn case(&self, place: usize) -> Result<Case, Failure> {
        match self {
            Self::Made(series, options) => series.case(place, options).map_err(|error| {
                Failure::Bad(format!(
                    "the flags do not fit the mazes that are made ({}); give your own with --mazes",
                    error.message()
                ))
            }),
            Self::Given(cases, _) => Ok(cases[place].clone()),
        }
    }

    /// Mazes to try beside one that failed. If the user gave only that one, some are made.
    pub(super) fn others(&self, options: &ReadOptions) -> impl Iterator<Item = Case> {
        let spare = Series { is_ice: true, seed: 0, length: USUAL_CASES };
        let spares = (0..spare.length).filter_map(move |place| spare.case(place, options).ok());
        let own = (0..self.len()).filter_map(|place| self.case(place).ok());
        own.chain(spares.take(if self.len() == 1 { USUAL_CASES } else { 0 }))
    }

    /// The name of the user's file, or the one that a maze which is made is saved under.
    pub(super) fn name(&self, place: usize, case: &Case) -> String {
        match self {
            Self::Made(series, _) => series.file_name(place, case),
            Self::Given(..) => case.file_name().to_owned(),
        }
    }

    /// Writes them all or none, and never among an earlier set.
    pub(super) fn save(&self, folder: &Path) -> Result<(), Failure> {
        let is_numbered = |name: &str| {
            let name = name.strip_suffix(".txt").and_then(|it| it.split_once('-'));
            name.is_some_and(|(number, _)| number.parse::<u64>().is_ok())
        };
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

    pub(super) fn sources(&self) -> &[Source] {
        if let Self::Given(_, sources) = self { sources } else { &[] }
    }

    /// Whether some of the given files have this extension, so that a copy may have it too.
    pub(super) fn may_be_called(&self, path: &Path) -> bool {
        self.sources().iter().filter_map(Source::path).any(|it| it.extension() == path.extension())
    }
}
