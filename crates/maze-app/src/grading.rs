//! Grading a class: who owes which answer, what each is worth, and the gradebook.

mod assignment;
mod book;
mod row;

pub use assignment::{Assignment, Debt, Roll, Stray};
pub use book::{Gradebook, Total, Totals};
pub use row::Row;
