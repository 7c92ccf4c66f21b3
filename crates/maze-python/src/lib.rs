//! The Python package `gridmaze`: a shell that turns arrays and keywords into calls of the library.
//! The doc comments of its classes and functions are Python's docstrings.
#![cfg(feature = "extension")]

mod allocator;
mod arguments;
mod arrays;
mod generate;
mod maze;
mod pathfinder;
mod pictures;
mod read;
mod remedies;
mod route;
mod routes;
mod save;
mod work;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        arguments::MazeError,
        generate::{generate_ice, generate_walk},
        maze::{Maze, Review},
        pathfinder::Pathfinder,
        read::{parse, read},
        route::Route,
        routes::Routes,
    };
}
