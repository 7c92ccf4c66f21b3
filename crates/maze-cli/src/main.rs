//! The `maze` command. It alone opens files, reads the clock, owns the terminal and exits.

mod allocator;
mod answer;
mod batch;
mod budget;
mod cli;
mod commands;
mod emergency;
mod failure;
mod flags;
mod input;
mod messages;
mod output;
mod parallel;
mod program;
mod progress;
mod remedy;
#[cfg(unix)]
mod signals;
mod terminal;
mod unfinished;

use std::{io::Write, process::ExitCode};

fn main() -> ExitCode {
    let mut out = output::stdout();
    let result = cli::run(&mut out).and_then(|status| {
        out.flush()?;
        Ok(status)
    });
    let status = result.unwrap_or_else(|failure| failure.report(&mut out));
    ExitCode::from(status as u8)
}
