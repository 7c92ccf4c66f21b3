//! `read` and `parse`. Each keyword becomes the text of the command's flag with its name.

use std::{fs::File, io, path::PathBuf};

use maze_core::{Coords, ReadError, ReadErrorKind, ReadOptions, Setting};
use pyo3::{
    exceptions::PyTypeError,
    prelude::*,
    types::{PyDict, PyMapping, PyString},
};

use crate::{
    arguments::{bad, file_error, pair, warn},
    maze::Maze,
    remedies,
    work::{self, Effort},
};

/// Reads a maze from a file of text, a TOML document or a picture.
///
/// The settings are the reading flags of the command `maze`, such as rules="roll", wall="1",
/// start=(1, 1), goals=[(9, 9)] and tile={"~": "pit"}. What has to be guessed is told in a warning.
#[pyfunction]
#[pyo3(signature = (path, **settings))]
pub(crate) fn read(
    py: Python<'_>,
    path: PathBuf,
    settings: Option<&Bound<'_, PyDict>>,
) -> PyResult<Maze> {
    let (options, its_path) = (options(settings)?, path.clone());
    let open = move || -> io::Result<_> {
        let file = File::open(&its_path)?;
        let length = Some(file.metadata()?).filter(|it| it.is_file()).map(|it| it.len());
        let options = length.into_iter().fold(options.clone(), ReadOptions::length);
        Ok(maze_core::Maze::read_with(file, &options))
    };
    let maze = work::run(py, Effort::Long, move |_| Ok(open()))?;
    let maze = maze.map_err(|error| file_error(error, &path))?;
    if let Err(error) = &maze
        && let ReadErrorKind::Io(kind) = error.kind()
    {
        return Err(file_error(io::Error::new(kind, error.message()), &path));
    }
    finish(py, maze, &format!("{}: ", path.display()))
}

/// Reads a maze from a string, or from the bytes of a file. The settings are those of read().
#[pyfunction]
#[pyo3(signature = (text, **settings))]
pub(crate) fn parse(
    text: &Bound<'_, PyAny>,
    settings: Option<&Bound<'_, PyDict>>,
) -> PyResult<Maze> {
    let bytes = match text.cast::<PyString>() {
        Ok(text) => text.to_str()?.as_bytes(),
        Err(_) => text.extract().map_err(|_| PyTypeError::new_err("text must be str or bytes"))?,
    };
    work::reserve(bytes.len())?;
    let (bytes, options) = (bytes.to_vec(), options(settings)?.length(bytes.len() as u64));
    let parse = move || maze_core::Maze::read_with(&bytes[..], &options);
    finish(text.py(), work::run(text.py(), Effort::Long, move |_| Ok(parse()))?, "")
}

fn finish(py: Python<'_>, maze: Result<maze_core::Maze, ReadError>, file: &str) -> PyResult<Maze> {
    let maze = maze.map_err(|error| refusal(file, error))?;
    for note in maze.advice() {
        warn(py, format_args!("{file}{}", remedies::of_advice(note)))?;
    }
    Ok(Maze(maze.into()))
}

fn refusal(prefix: &str, error: ReadError) -> PyErr {
    bad(format!("{}{}", maze_app::printable(prefix), remedies::of_error(&error)))
}

fn options(settings: Option<&Bound<'_, PyDict>>) -> PyResult<ReadOptions> {
    let mut options = ReadOptions::default().coords(Coords::Rc0);
    let settings = settings.into_iter().flatten().map(|(name, value)| (name.to_string(), value));
    // Positions are read in the coordinates that are set so far.
    let (first, others): (Vec<_>, Vec<_>) = settings.partition(|(name, _)| name == "coords");
    for (name, value) in first.into_iter().chain(others) {
        let setting = match (&*name, name.replace('_', "-").parse()) {
            ("goals", _) => Setting::Goal,
            (_, Ok(setting)) if setting != Setting::Goal => setting,
            _ => {
                let hint = if name == "goal" { "; give goals=[(row, column)]" } else { "" };
                return Err(PyTypeError::new_err(format!("unexpected keyword '{name}'{hint}")));
            }
        };
        for text in texts(setting, &value)? {
            options =
                options.set(setting, &text).map_err(|it| refusal(&format!("{name}: "), it))?;
        }
    }
    Ok(options)
}

/// What would follow the flag, once for each time that it would be given.
fn texts(setting: Setting, value: &Bound<'_, PyAny>) -> PyResult<Vec<String>> {
    if value.is_none() {
        Ok(Vec::new())
    } else if let Ok(meanings) = value.cast::<PyMapping>() {
        let meanings: Vec<(Bound<'_, PyAny>, Bound<'_, PyAny>)> = meanings.items()?.extract()?;
        Ok(meanings.iter().map(|(symbol, kind)| format!("{symbol}={kind}")).collect())
    } else if let Some(text) = text(setting, value) {
        Ok(vec![text])
    } else {
        let each =
            |item: Bound<'_, PyAny>| text(setting, &item).unwrap_or_else(|| item.to_string());
        value.try_iter()?.map(|item| item.map(each)).collect()
    }
}

/// `None` for a list of values.
fn text(setting: Setting, value: &Bound<'_, PyAny>) -> Option<String> {
    match (setting, pair("", value)) {
        (Setting::Start | Setting::Goal, Ok([row, column])) => Some(format!("{row},{column}")),
        (Setting::Cells, Ok([rows, columns])) => Some(format!("{columns}x{rows}")),
        _ if value.is_instance_of::<PyString>() => Some(value.to_string()),
        // Python's True is the flag's true.
        _ => value.try_iter().is_err().then(|| value.to_string().to_lowercase()),
    }
}
