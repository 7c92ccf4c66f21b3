//! Testing someone's solver: the mazes to try, what is wrong with a run, and the smallest maze that
//! shows it. Running the solver is left to the front end.

mod case;
mod fault;
mod finding;
mod header;
mod series;
mod sheet;
mod shrink;

pub use case::Case;
pub use fault::{Ending, Fault, Run};
pub use finding::{Finding, Summary};
pub use series::Series;
pub use shrink::Shrinker;
