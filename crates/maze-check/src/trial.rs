//! Testing someone's solver: the mazes to try, what is wrong with a run, and the smallest maze that
//! shows it. Running the solver is left to the front end.

mod attempt;
mod case;
mod header;
mod series;
mod shrink;
mod spelling;
mod style;
mod text;

pub use attempt::{Attempt, Ending, Reply, Run};
pub use case::Case;
pub use series::Series;
pub use shrink::{Finding, Shrinker, Shrinking};
pub use style::Style;
