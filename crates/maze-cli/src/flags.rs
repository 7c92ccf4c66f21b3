//! Flags and values that several commands take.

use std::{fmt::Display, str::FromStr};

use clap::builder::{PossibleValuesParser, TypedValueParser};

/// `--format`, for commands that print routes.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum RouteFormat {
    Text,
    Json,
    Moves,
}

/// `--format`, for the other commands.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Format {
    Text,
    Json,
}

/// Parses one of a library enum's variants by name, and lists them in the help.
pub(crate) fn one_of<T>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T>
where
    T: Copy + FromStr + Send + Sync + 'static,
    T::Err: Display,
{
    PossibleValuesParser::new(all.iter().copied().map(name))
        .try_map(|word| word.parse::<T>().map_err(|error| error.to_string()))
}

#[derive(clap::Args)]
pub(crate) struct OrderArgs {
    /// The order in which the four directions are tried
    #[arg(long, value_name = "LETTERS", default_value_t)]
    pub(crate) order: maze_core::Order,
}

/// `--format`, for commands that print a table.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum TableFormat {
    Text,
    Json,
    Csv,
}

/// Leaves a flag for reading or moving to `--help`, so that `-h` shows a command's own flags.
pub(crate) fn reading_in_long_help(flag: clap::Arg) -> clap::Arg {
    let is_for_reading =
        matches!(flag.get_help_heading(), Some("Moving" | "Positions" | "Reading the file"));
    let is_hidden = is_for_reading && flag.get_id() != "coords";
    flag.hide_short_help(is_hidden)
}
