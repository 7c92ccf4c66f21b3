//! Positions, names and errors as Python spells them.

use std::{ffi::CString, fmt::Display, io, path::Path, str::FromStr};

use maze_core::Position;
use numpy::{PyArray2, PyArrayMethods, PyUntypedArrayMethods};
use pyo3::{
    exceptions::{PyOSError, PyTypeError, PyUserWarning, PyValueError},
    prelude::*,
};

pyo3::create_exception!(
    gridmaze,
    MazeError,
    PyValueError,
    "Bad input. Where a keyword would mend it, the message names that keyword."
);

pub(crate) fn bad(message: impl Display) -> PyErr {
    MazeError::new_err(message.to_string())
}

/// Python picks the class, such as `FileNotFoundError`, by the number.
pub(crate) fn file_error(error: io::Error, path: &Path) -> PyErr {
    match error.raw_os_error().filter(|_| cfg!(unix)) {
        Some(number) => {
            let reason = error.to_string().replace(&format!(" (os error {number})"), "");
            PyOSError::new_err((number, reason, path.as_os_str().to_owned()))
        }
        None => io::Error::new(error.kind(), format!("{}: {error}", path.display())).into(),
    }
}

/// Tells what the command would in a note.
pub(crate) fn warn(py: Python<'_>, note: impl Display) -> PyResult<()> {
    let note = CString::new(maze_app::printable(&note.to_string()))?;
    PyErr::warn(py, &py.get_type::<PyUserWarning>(), &note, 1)
}

/// The variant with a name, such as the rules `"roll"`.
pub(crate) fn named<T: FromStr<Err: Display>>(keyword: &str, name: &str) -> PyResult<T> {
    name.parse().map_err(|error| bad(format!("{keyword}: {error}")))
}

/// A row and a column as they were given, which may lie anywhere.
pub(crate) type Pair = [i64; 2];

pub(crate) fn pair(what: &str, value: &Bound<'_, PyAny>) -> PyResult<Pair> {
    let pair = value.extract::<(i64, i64)>().map(Pair::from).or_else(|_| value.extract::<Pair>());
    pair.map_err(|_| {
        PyTypeError::new_err(format!(
            "{what} must be two whole numbers, (row, column), not {value:?}"
        ))
    })
}

/// Any number of pairs, or one by itself.
pub(crate) fn pairs(what: &str, values: &Bound<'_, PyAny>) -> PyResult<Vec<Pair>> {
    crate::work::reserve(values.len().unwrap_or(0).saturating_mul(4 * size_of::<Pair>()))?;
    if let Ok(array) = values.cast::<PyArray2<i64>>()
        && array.shape()[1] == 2
        && array.is_aligned()
    {
        return Ok(array
            .readonly()
            .as_array()
            .rows()
            .into_iter()
            .map(|it| [it[0], it[1]])
            .collect());
    }
    match pair(what, values) {
        Ok(only) => Ok(vec![only]),
        Err(_) => values.try_iter()?.map(|value| pair(what, &value?)).collect(),
    }
}

/// A cell on which one can stand, in a grid of `[rows, columns]`.
pub(crate) fn open_cell(
    what: &str,
    [row, column]: Pair,
    [rows, columns]: [usize; 2],
    is_open: impl Fn(Position) -> bool,
) -> PyResult<Position> {
    let cell = Position::new(column as usize, row as usize);
    if !(0..rows as i64).contains(&row) || !(0..columns as i64).contains(&column) {
        Err(bad(format!("{what} ({row}, {column}) is outside the shape ({rows}, {columns})")))
    } else if !is_open(cell) {
        Err(bad(format!("{what} ({row}, {column}) is in a wall")))
    } else {
        Ok(cell)
    }
}

pub(crate) fn row_and_column(cell: Position) -> (usize, usize) {
    (cell.y(), cell.x())
}
