//! The marks of a class: a row for each answer that is owed, and the gradebook.

mod book;
mod row;

pub use book::{Gradebook, Total, Totals};
pub use row::Row;
