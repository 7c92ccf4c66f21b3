//! The mazes of a trial: the user's own, or a series that is made as it is needed.

use std::{
    fs,
    num::NonZero,
    path::{Path, PathBuf},
};

use maze_check::trial::{Case, Series};
use maze_core::ReadOptions;

use crate::{
    failure::Failure,
    input::{self, InputArgs, Source},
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
    #[arg(long, value_name = "FOLDER", conflicts_with_all = ["kind", "seed"])]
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
        let cases = sources.iter().filter_map(Source::path).map(|path| given(path, input));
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

    pub(super) fn sources(&self) -> &[Source] {
        if let Self::Given(_, sources) = self { sources } else { &[] }
    }

    /// Whether some of the given files have this extension, so that a copy may have it too.
    pub(super) fn may_be_called(&self, path: &Path) -> bool {
        self.sources().iter().filter_map(Source::path).any(|it| it.extension() == path.extension())
    }
}

fn given(path: &Path, input: &InputArgs) -> Result<Case, Failure> {
    let maze = input.load(&Source::File(path.to_owned()), &mut std::io::sink())?;
    let bytes = fs::read(path).map_err(|why| Failure::Bad(format!("{}: {why}", path.display())))?;
    Ok(Case::given(path.file_name().unwrap_or_default().display().to_string(), bytes, maze))
}
