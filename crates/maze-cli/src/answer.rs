//! From a file that a solver wrote to its review, and the flags that say what passes.

use std::io::Read;

use maze_app::report::verdict::{Examiner, no_answer};
use maze_search::Review;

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
    let unreadable = |reason: &str| Failure::Bad(format!("{}: {reason}", source.name()));
    let (most, mut bytes) = (examiner.most_bytes(), Vec::new());
    let length = source.open()?.take(most + 1).read_to_end(&mut bytes);
    if length.map_err(|error| unreadable(&error.to_string()))? as u64 > most {
        return Err(unreadable(&format!(
            "over {} MB is too long for an answer to this maze",
            most >> 20
        )));
    }
    let review = examiner.review_with(&encoding_rs::UTF_8.decode(&bytes).0, &mut budget);
    review.map_err(|why| budget.failure(why))?.map_err(|reason| unreadable(&no_answer(reason)))
}
