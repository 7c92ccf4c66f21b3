//! Grid mazes and their routes as text and pictures.

mod steps;

pub use steps::Steps;
