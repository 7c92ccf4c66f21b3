//! The input flags as `query` takes them: it must know which were typed, and it hides those that
//! say where a route begins or ends.

use clap::{ArgMatches, Args, Command, Error, FromArgMatches, parser::ValueSource};

use crate::input::InputArgs;

const ENDPOINT_FLAGS: [&str; 3] = ["start", "goal", "collect"];

pub(super) struct MapArgs {
    pub(super) input: InputArgs,
    pub(super) has_coords: bool,
    /// A hidden flag that was typed all the same.
    pub(super) endpoint: Option<&'static str>,
}

impl FromArgMatches for MapArgs {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, Error> {
        let is_typed = |flag: &&str| matches.value_source(flag) == Some(ValueSource::CommandLine);
        Ok(Self {
            input: InputArgs::from_arg_matches(matches)?,
            has_coords: is_typed(&"coords"),
            endpoint: ENDPOINT_FLAGS.into_iter().find(is_typed),
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), Error> {
        Self::from_arg_matches(matches).map(|args| *self = args)
    }
}

impl Args for MapArgs {
    fn augment_args(command: Command) -> Command {
        InputArgs::augment_args(command).mut_args(|flag| {
            let is_hidden = ENDPOINT_FLAGS.contains(&flag.get_id().as_str());
            if is_hidden { flag.hide(true) } else { flag }
        })
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}
