//! From a file that a solver wrote to its review, and the flags that say what passes.

use maze_app::report::verdict::{Examiner, no_answer};
use maze_check::Review;

use crate::{budget::Budget, failure::Failure, input::Source};

#[derive(clap::Args)]
pub(crate) struct MarkingArgs {
    /// Also pass a route that is longer than the shortest
    #[arg(long)]
    any: bool,

    /// Judge an answer that gives only a length, such as "15 moves", by that length
    #[arg(long, conflicts_with = "any")]
    length: bool,
}

impl MarkingArgs {
    pub(crate) fn apply<'m>(&self, examiner: Examiner<'m>) -> Examiner<'m> {
        examiner.passing_longer(self.any).reading_lengths(self.length)
    }
}

pub(crate) fn review(
    examiner: &Examiner<'_>,
    source: &Source,
    mut budget: Budget,
) -> Result<Review, Failure> {
    let text = source.text(examiner.most_bytes(), "an answer to this maze")?;
    let review = examiner.review_with(&text, &mut budget).map_err(|why| budget.failure(why))?;
    review.map_err(|reason| Failure::Bad(format!("{}: {}", source.name(), no_answer(reason))))
}
