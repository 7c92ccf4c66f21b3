//! From NumPy's arrays to grids, and back.

use maze_core::Grid;
use maze_search::CostGrid;
use numpy::{
    Element, IntoPyArray, PyArray2, PyArrayDescrMethods, PyArrayMethods, PyUntypedArray,
    PyUntypedArrayMethods, dtype, ndarray::Array2,
};
use pyo3::{exceptions::PyValueError, intern, prelude::*};

use crate::{arguments::bad, work::reserve};

/// An array of two dimensions, with a size that a grid can have.
pub(crate) struct Cells<'py> {
    array: Bound<'py, PyUntypedArray>,
    rows: usize,
    columns: usize,
}

impl<'py> Cells<'py> {
    pub(crate) fn new(value: &Bound<'py, PyAny>) -> PyResult<Self> {
        let array = match value.cast_exact::<PyUntypedArray>() {
            Ok(array) => array.clone(),
            Err(_) => plain_array(value)?,
        };
        let &[rows, columns] = array.shape() else {
            return Err(bad(format!(
                "a grid has 2 dimensions, and this array has {}",
                array.ndim()
            )));
        };
        Grid::check_size(columns, rows).map_err(bad)?;
        Ok(Self { array, rows, columns })
    }

    pub(crate) fn are_bool(&self) -> bool {
        self.array.dtype().kind() == b'b'
    }

    /// For an array of `bool`. NumPy lets such a byte be other than 0 or 1, and Rust does not.
    pub(crate) fn floor(self) -> PyResult<Grid> {
        let Self { array, rows, columns } = self;
        let view = array.call_method1(intern!(array.py(), "view"), (dtype::<u8>(array.py()),))?;
        let bytes = rows * columns / 4;
        with_slice(&view, bytes, |cells| Grid::from_bytes(columns, rows, cells))?.map_err(bad)
    }

    pub(crate) fn costs(self) -> PyResult<CostGrid> {
        let Self { array, rows, columns } = self;
        let (kind, bytes) = (array.dtype(), 8 * (rows + 5) * (columns + 5));
        let costs = match (kind.kind(), kind.itemsize()) {
            (b'f', ..=4) | (b'i' | b'u', ..=2) => {
                with_slice::<f32, _>(&array, bytes / 2, |it| CostGrid::new(columns, rows, it))
            }
            (b'f' | b'i' | b'u' | b'O', _) => {
                with_slice::<f64, _>(&array, bytes, |it| CostGrid::new(columns, rows, it))
            }
            _ => Err(bad(format!("the array must hold bool or real numbers, not {kind}"))),
        };
        costs?.map_err(|error| match error {
            maze_core::MazeError::InvalidCost(cell) => bad(format!(
                "the cost at ({}, {}) is negative or NaN; for a wall, use 0 or inf",
                cell.y(),
                cell.x()
            )),
            other => bad(other),
        })
    }
}

/// From nested lists and the like. What is masked becomes a wall.
fn plain_array<'py>(value: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyUntypedArray>> {
    let numpy = value.py().import("numpy")?;
    let array = numpy.getattr("ma")?.call_method1("filled", (value, 0));
    let array = array.and_then(|it| numpy.call_method1("asarray", (it,)));
    Ok(array.map_err(|error| not_a_grid(value.py(), error))?.cast_into()?)
}

fn not_a_grid(py: Python<'_>, error: PyErr) -> PyErr {
    match error.is_instance_of::<PyValueError>(py) {
        true => bad(format!("a grid is rows of numbers, all of one length: {}", error.value(py))),
        false => error,
    }
}

/// Hands the cells in reading order to work that takes so many bytes. NumPy copies them only if
/// their type or their order is another.
fn with_slice<T: Element, R: Send>(
    array: &Bound<'_, PyAny>,
    bytes: usize,
    work: impl FnOnce(&[T]) -> R + Send,
) -> PyResult<R> {
    let py = array.py();
    let array = match array.cast::<PyArray2<T>>() {
        Ok(array) if array.is_c_contiguous() && array.is_aligned() => array.clone(),
        _ => {
            let copy = py.import("numpy")?.call_method1("require", (array, dtype::<T>(py), "CA"));
            copy.map_err(|error| not_a_grid(py, error))?.cast_into()?
        }
    };
    reserve(bytes)?;
    let array = array.try_readonly()?;
    let cells = array.as_slice()?;
    Ok(py.detach(|| work(cells)))
}

/// Gives the values to NumPy, with no copy.
pub(crate) fn table<T: Element>(
    py: Python<'_>,
    columns: usize,
    values: Vec<T>,
) -> Bound<'_, PyArray2<T>> {
    let table = Array2::from_shape_vec((values.len() / columns, columns), values);
    table.expect("the rows are whole").into_pyarray(py)
}
