//! The top of the command line. Each command declares its own flags.

use std::{fmt::Display, str::FromStr};

use clap::{
    ColorChoice, CommandFactory, Parser,
    builder::{PossibleValuesParser, TypedValueParser},
};

use crate::{
    commands::{Command, solve},
    output::colour,
};

/// Solves, checks, analyses, counts, generates and plays grid mazes
#[derive(Parser)]
#[command(
    name = "maze",
    version,
    max_term_width = 100,
    disable_help_subcommand = true,
    override_usage = "maze [FILE]...\n       maze <COMMAND> [OPTIONS]",
    after_help = "Examples:
  maze puzzle.txt               print the maze and a shortest route
  maze play                     play a fresh ice puzzle
  maze COMMAND --help           the flags of a command, with examples"
)]
struct Cli {
    #[command(subcommand)]
    command: Command,

    /// Use colour: auto (the default), always or never
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto", display_order = 900)]
    #[arg(hide_default_value = true, hide_possible_values = true)]
    color: ColorChoice,
}

pub(crate) fn definition() -> clap::Command {
    Cli::command()
}

/// Reads the arguments. Where they name no command, the command is `solve`.
pub(crate) fn parse() -> Command {
    let mut words: Vec<_> = std::env::args_os().collect();
    let mut rest = words.iter().skip(1).map(|word| word.to_string_lossy());
    let first = loop {
        match rest.next() {
            Some(word) if word == "--color" => drop(rest.next()),
            Some(word) if word.starts_with("--color=") => {}
            other => break other.unwrap_or_default().into_owned(),
        }
    };
    if first == "help" {
        words.retain(|word| word != "help");
        words.push("--help".into());
    } else if !["-h", "--help", "-V", "--version"].contains(&&*first) && !Command::exists(&first) {
        words.insert(words.len().min(1), solve::NAME.into());
    }
    let cli = Cli::parse_from(words);
    colour::choose(cli.color);
    cli.command
}

/// The command that a word may be a misspelling of.
pub(crate) fn similar_command(word: &str) -> Option<String> {
    let definition = definition();
    let names = definition.get_subcommands().filter(|it| !it.is_hide_set()).map(|it| it.get_name());
    let (distance, name) = names.map(|name| (strsim::osa_distance(word, name), name)).min()?;
    (distance <= 1 + name.len() / 5).then(|| name.to_owned())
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

#[test]
fn the_definition_is_consistent() {
    definition().debug_assert();
}
