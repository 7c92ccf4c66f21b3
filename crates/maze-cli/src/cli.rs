//! The top of the command line. Each command declares its own flags.

use std::{cell::LazyCell, env, ffi::OsString, path::Path};

use clap::{Args, ColorChoice, CommandFactory, Parser};
use maze_app::printable;

use crate::{
    commands::{Command, solve},
    failure::{Exit, Failure, Status},
    output::{Stdout, colour},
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

fn definition() -> clap::Command {
    Cli::command()
}

/// Reads the arguments, and runs the command that they name.
pub(crate) fn run(out: &mut Stdout) -> Exit {
    let words: Vec<_> = env::args_os().collect();
    colour::choose(early_colour(&words));
    let words = with_command_first(words)?;
    match Cli::try_parse_from(&words) {
        Ok(cli) => {
            colour::choose(cli.color);
            // Work that overruns its time is left behind, and may read its flags to the end.
            Box::leak(Box::new(cli.command)).run(definition, out)
        }
        Err(error) if error.use_stderr() => {
            // The message quotes the word at fault, which may be a file name with control codes.
            let words = words.iter().map(|word| printable(&word.to_string_lossy()));
            Cli::try_parse_from(words).err().unwrap_or(error).exit()
        }
        // The help or the version. `exit` would say nothing if it could not be written.
        Err(text) => Ok(text.print().map(|()| Status::Yes)?),
    }
}

/// `--color`, for the help and the errors that are printed before the flags have been parsed.
fn early_colour(words: &[OsString]) -> ColorChoice {
    let flags = || words.iter().take_while(|&word| word != "--").map(|word| word.to_str());
    let values = flags().zip(flags().skip(1).chain([None])).filter_map(|pair| match pair {
        (Some("--color"), value) => value,
        (word, _) => word?.strip_prefix("--color="),
    });
    values.last().and_then(|value| value.parse().ok()).unwrap_or_default()
}

/// Moves the command in front of any flags. Where there is none, it is `solve`.
fn with_command_first(mut words: Vec<OsString>) -> Result<Vec<OsString>, Failure> {
    let is_about_maze =
        |word: &OsString| ["-h", "--help", "-V", "--version"].iter().any(|it| word == it);
    let first =
        first_plain_word(&words).map(|place| (place, words[place].to_string_lossy().into_owned()));
    match first {
        Some((place, word)) if word == "help" => {
            words.remove(place);
            words.push("--help".into());
        }
        Some((place, word)) if Command::exists(&word) => words[1..=place].rotate_right(1),
        None if words.iter().any(is_about_maze) => {}
        _ => {
            if let Some((place, word)) = first
                && !Path::new(&words[place]).exists()
                && let Some(command) = similar_command(&word)
            {
                let hint = format!("did you mean `maze {command}`?");
                return Err(Failure::Bad(format!("{word}: no such command or file; {hint}")));
            }
            words.insert(words.len().min(1), solve::NAME.into());
        }
    }
    Ok(words)
}

/// The place of the first word that is neither a flag of `solve` nor the value of one.
fn first_plain_word(words: &[OsString]) -> Option<usize> {
    let flags = LazyCell::new(|| solve::Args::augment_args(definition()));
    let mut place = 1;
    while let Some(flag) = words.get(place)?.to_str().and_then(|word| word.strip_prefix('-')) {
        if flag.is_empty() || flag == "-" {
            return None; // Standard input, or files from here on.
        }
        let mut with_values = flags.get_arguments().filter(|it| it.get_action().takes_values());
        let has_value = with_values
            .any(|it| it.get_long().is_some_and(|long| flag.strip_prefix('-') == Some(long)));
        place += 1 + usize::from(has_value);
    }
    Some(place)
}

/// The command that a word may be a misspelling of.
fn similar_command(word: &str) -> Option<String> {
    let definition = definition();
    let names = definition.get_subcommands().filter(|it| !it.is_hide_set()).map(|it| it.get_name());
    let (distance, name) = names.map(|name| (strsim::osa_distance(word, name), name)).min()?;
    (distance <= 1 + name.len() / 5).then(|| name.to_owned())
}

#[test]
fn the_definition_is_consistent() {
    definition().debug_assert();
}
