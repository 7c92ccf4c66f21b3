//! The marks as a table, on standard output or in a file.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use clap::ValueEnum;
use maze_app::{
    json,
    report::grades::{Gradebook, Row},
};

use crate::{
    failure::Failure,
    flags::TableFormat,
    input::Source,
    messages,
    output::{Stdout, file},
};

/// Without it, Excel misreads every name that has an accent.
const BYTE_ORDER_MARK: &str = "\u{feff}";

#[derive(clap::Args)]
pub(super) struct TableArgs {
    /// Give one line for each student, in place of one for each answer
    #[arg(long, help_heading = "Output")]
    totals: bool,

    /// A table to read, one JSON object a line, or a spreadsheet [default: text, or as -o ends]
    #[arg(long, help_heading = "Output")]
    format: Option<TableFormat>,

    /// Write the table to this file: .csv, which Excel opens, .json or .txt
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    output: Option<PathBuf>,
}

pub(super) struct Table<'a> {
    has_totals: bool,
    format: TableFormat,
    path: Option<&'a Path>,
}

impl TableArgs {
    /// Refuses a file that could not be written, before the time for grading is spent.
    pub(super) fn claim(&self, inputs: impl FnOnce() -> Vec<Source>) -> Result<Table<'_>, Failure> {
        let (path, mut format) = (file::named(self.output.as_deref()), self.format);
        if let Some((path, extension)) = path.zip(path.and_then(Path::extension)) {
            let named = match &*extension.to_string_lossy().to_lowercase() {
                "txt" => format.or(Some(TableFormat::Text)),
                "jsonl" => Some(TableFormat::Json),
                other => TableFormat::from_str(other, false).ok(),
            };
            if named.is_none() || format.is_some_and(|it| Some(it) != named) {
                let name = path.display();
                let remedy = "end it in .csv, .json or .txt, and leave out --format";
                return Err(Failure::Bad(format!("{name} does not suit the table; {remedy}")));
            }
            format = named;
        }
        // A pipe could be opened only once.
        if let Some(path) = path.filter(|it| it.is_file() || !it.exists()) {
            file::Set::new().write(path, &inputs(), |_| Ok(()))?;
        }
        Ok(Table { has_totals: self.totals, format: format.unwrap_or(TableFormat::Text), path })
    }
}

impl Table<'_> {
    pub(super) fn write(&self, book: &Gradebook, out: &mut Stdout) -> Result<(), Failure> {
        let Some(path) = self.path else { return Ok(self.print(book, out)?) };
        file::write(path, &[], |to| {
            if self.format == TableFormat::Csv {
                to.write_all(BYTE_ORDER_MARK.as_bytes())?;
            }
            self.print(book, to)
        })
    }

    fn print(&self, book: &Gradebook, mut out: &mut dyn Write) -> io::Result<()> {
        let out = &mut out;
        if !self.has_totals {
            return match self.format {
                TableFormat::Text => write!(out, "{book}"),
                TableFormat::Csv => Row::write_csv(book.rows(), out),
                TableFormat::Json => {
                    book.rows().iter().try_for_each(|it| json::write_line(out, it))
                }
            };
        }
        book.unclaimed().for_each(|maze| messages::note(format_args!("nobody answered {maze}")));
        let totals = book.totals();
        match self.format {
            TableFormat::Text => write!(out, "{totals}"),
            TableFormat::Csv => totals.write_csv(out),
            TableFormat::Json => totals.0.iter().try_for_each(|total| json::write_line(out, total)),
        }
    }
}
