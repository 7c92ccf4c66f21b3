//! Runs a command over several files: on all cores where that pays, and always printing in order.

mod ahead;

use std::io::Write;

pub(crate) use ahead::postpone_if_many_items;
use maze_app::{json, printable};

use crate::{
    failure::{Exit, Failure, Status},
    input::Source,
    output::Stdout,
};

/// How the results of several files are told apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Framing {
    /// A heading above each.
    Headings,
    /// Nothing: each result is a line.
    Lines,
    /// Each result is a line, and each failure is one that begins `Error`.
    LinesAndErrors,
    /// Each result is a JSON object, and so is each failure.
    Json,
}

/// Calls `work` on each source and `print` on each result. A file that fails is reported, and the
/// others are still tried.
pub(crate) fn run<T: Send>(
    sources: &[Source],
    framing: Framing,
    out: &mut Stdout,
    work: impl Fn(&Source) -> Result<T, Failure> + Sync,
    mut print: impl FnMut(&Source, T, &mut Stdout) -> Exit,
) -> Exit {
    let mut highest = Status::Yes;
    let mut gap = "";
    ahead::in_order(sources, out, work, |source, result, out| {
        let printed = result.and_then(|result| {
            if framing == Framing::Headings && sources.len() > 1 {
                writeln!(out, "{gap}==> {} <==", printable(&source.name()))?;
                gap = "\n";
            }
            print(source, result, out)
        });
        highest = highest.max(match printed {
            Ok(status) => status,
            Err(failure @ Failure::Stdout(_)) => return Err(failure),
            Err(failure) => {
                let (file, error) = (source.name(), failure.to_string());
                match framing {
                    Framing::Json => json::write_line(out, &json::Error { file, error })?,
                    Framing::LinesAndErrors => writeln!(out, "Error: {}", printable(&error))?,
                    Framing::Headings | Framing::Lines => {}
                }
                failure.report(out)
            }
        });
        Ok(())
    })?;
    Ok(highest)
}

/// As [`run`], for work that must have the machine to itself.
pub(crate) fn run_in_turn(
    sources: &[Source],
    framing: Framing,
    out: &mut Stdout,
    mut work: impl FnMut(&Source, &mut Stdout) -> Exit,
) -> Exit {
    run(
        sources,
        framing,
        out,
        |_| Ok(()),
        |source, (), out| {
            out.flush()?;
            work(source, out)
        },
    )
}
