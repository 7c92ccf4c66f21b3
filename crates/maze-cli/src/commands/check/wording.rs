//! Verdicts in words.

use maze_core::{Coords, internal::plural};
use maze_search::{Hint, Review, Verdict};

#[derive(Clone, Copy)]
pub(super) struct Wording {
    pub(super) coords: Coords,
    pub(super) fewest_moves: Option<usize>,
}

impl Wording {
    /// The verdict and its remarks, in one line.
    pub(super) fn line(self, review: &Review) -> String {
        [vec![self.verdict(review)], self.remarks(review)].concat().join("; ")
    }

    pub(super) fn verdict(self, review: &Review) -> String {
        let moves = plural(review.moves().unwrap_or(0), "move");
        let fewest = self.fewest_moves.unwrap_or(0);
        let reason = match (review.verdict(), review.mistake(), review.route()) {
            (_, Some(mistake), _) => format!("{mistake} (line {})", mistake.line()),
            (Verdict::Longer, ..) => format!("{moves} against {fewest}"),
            (Verdict::Unfinished, _, Some(route)) => {
                format!(
                    "after {moves} it is at {}, which is no goal",
                    self.coords.display(route.end())
                )
            }
            (Verdict::Unfinished, _, None) => {
                format!(
                    "it says that there is no solution, but there is one of {}",
                    plural(fewest, "move")
                )
            }
            (Verdict::Unsolvable, ..) => "it rightly says that there is no solution".to_owned(),
            _ => moves,
        };
        format!("{}: {reason}", review.verdict())
    }

    pub(super) fn remarks(self, review: &Review) -> Vec<String> {
        let mut remarks = Vec::from_iter(review.hint().map(|hint| hinted(hint, review)));
        if self.fewest_moves.is_none() && review.route().is_some() {
            remarks.push("the maze has no solution".to_owned());
        }
        if review.answers() > 1 && review.verdict() != Verdict::Shortest {
            let (count, line) = (review.answers(), review.line());
            remarks.push(format!("this is the worst of {count} routes, the one from line {line}"));
        }
        remarks
    }
}

fn hinted(hint: Hint, review: &Review) -> String {
    let coords = hint.coords().map(|coords| format!(" --coords {coords}"));
    let rules = hint.rules().map(|rules| format!(" --rules {rules}"));
    let flags = String::from_iter(coords.into_iter().chain(rules));
    match review.route() {
        Some(_) => format!("it would reach the goal under{flags}"),
        None => format!("it would be right under{flags}"),
    }
}

/// `2 of 5 answers passed: 2 shortest, 1 longer, 1 illegal, 1 unreadable`.
pub(super) fn total(passed: usize, verdicts: &[Verdict], answers: usize) -> String {
    let count =
        |&verdict: &Verdict| (verdicts.iter().filter(|&&it| it == verdict).count(), verdict.name());
    let counts = Verdict::ALL.iter().map(count).chain([(answers - verdicts.len(), "unreadable")]);
    let parts: Vec<_> =
        counts.filter(|&(n, _)| n > 0).map(|(n, name)| format!("{n} {name}")).collect();
    format!("{passed} of {} passed: {}", plural(answers, "answer"), parts.join(", "))
}
