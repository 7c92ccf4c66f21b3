//! Which of the proposals is the answer. The maze is the score: each is replayed on it.

use maze_search::Stopped;

use super::{
    Checker,
    answer::Answer,
    job::Job,
    proposal::{Content, Proposal, Said, Standing, Statement},
    review::{NoAnswer, Review, Verdict},
};

/// What a proposal turns out to be. Each outranks those above it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    /// Doubtful moves that the maze does not allow. They were no moves after all.
    Noise,
    /// Doubtful moves that are legal, or the bare maze where its route would leave no mark.
    Guess,
    Length,
    /// Doubtful moves that arrive. In a tiny maze that can happen by chance.
    LuckyGuess,
    /// Marks that show no way to the goal.
    Sketch,
    /// Moves with no label that do not arrive: a wrong route, or the trace of a search.
    Scrap,
    Claim,
    /// A scrap that comes after the claim of no solution, and so is no trace.
    SecondTry,
    /// Marks that show a way to the goal.
    DrawnRoute,
    /// Moves that arrive, or have a label such as `Path:`.
    Route,
}

pub(super) struct Choice<'a> {
    pub(super) proposal: Proposal<'a>,
    pub(super) outcome: Result<Review, NoAnswer>,
    rank: Rank,
    arrives: bool,
}

/// The proposal that decides, among those of several texts.
pub(super) fn choose<'a>(
    checker: &Checker<'_>,
    answers: &'a [Answer],
    job: &mut Job,
) -> Result<Option<Choice<'a>>, Stopped> {
    let mut score = |proposal, text: usize| {
        let outcome = checker.review(proposal, text, job)?;
        Ok::<_, Stopped>(Choice::new(proposal, outcome, answers[text].claim))
    };
    let (mut leader, mut routes) = (None, 0);
    for (text, answer) in answers.iter().enumerate() {
        for (run, pieces) in answer.runs() {
            // A run counts as a whole, unless that does not arrive and one of its pieces does.
            let (whole, mut parts) = (score(run, text)?, Vec::new());
            for piece in pieces.into_iter().filter(|_| !whole.arrives) {
                parts.extend(Some(score(piece, text)?).filter(|it| it.rank == Rank::Route));
            }
            for choice in if parts.iter().any(|it| it.arrives) { parts } else { vec![whole] } {
                routes += usize::from(choice.rank == Rank::Route);
                choice.challenge(&mut leader);
            }
        }
        for &proposal in &answer.others {
            score(proposal, text)?.challenge(&mut leader);
        }
    }
    // A drawing tells less than a route that is written out, and is dear to follow.
    if !leader.as_ref().is_some_and(Choice::is_written_out) {
        for (text, answer) in answers.iter().enumerate() {
            for (line, marks) in &answer.drawings {
                score(Proposal::new(Content::Marks(marks), *line), text)?.challenge(&mut leader);
            }
        }
    }
    if let Some(Choice { outcome: Ok(review), .. }) = &mut leader {
        review.answers = routes.max(1);
    }
    Ok(leader)
}

impl<'a> Choice<'a> {
    /// `claim` is the line on which its text says that there is no solution.
    fn new(
        proposal: Proposal<'a>,
        outcome: Result<Review, NoAnswer>,
        claim: Option<usize>,
    ) -> Self {
        let verdict = outcome.as_ref().ok().map(Review::verdict);
        let arrives = matches!(verdict, Some(Verdict::Shortest | Verdict::Longer));
        let rank = match (proposal.content, proposal.standing) {
            (Content::NoSolution, _) => Rank::Claim,
            (Content::Length(_), _) => Rank::Length,
            (Content::Marks([]), _) => Rank::Guess,
            (Content::Marks(_), _) if arrives => Rank::DrawnRoute,
            (Content::Marks(_), _) => Rank::Sketch,
            (_, Standing::Labelled) => Rank::Route,
            (_, Standing::Plain) if arrives => Rank::Route,
            (_, Standing::Plain) if claim.is_some_and(|it| it < proposal.line) => Rank::SecondTry,
            (_, Standing::Plain) => Rank::Scrap,
            (_, Standing::Doubtful) if arrives => Rank::LuckyGuess,
            (_, Standing::Doubtful) if verdict == Some(Verdict::Unfinished) => Rank::Guess,
            (_, Standing::Doubtful) => Rank::Noise,
        };
        Self { proposal, outcome, rank, arrives }
    }

    fn challenge(self, leader: &mut Option<Self>) {
        if self.rank > Rank::Noise && leader.as_ref().is_none_or(|it| self.weight() > it.weight()) {
            *leader = Some(self);
        }
    }

    /// Within a rank, the worst route decides, the longest scrap, and the last drawing.
    fn weight(&self) -> (Rank, usize) {
        use Verdict::{Illegal, Longer, Shortest, Unfinished};

        let best_first = [Some(Shortest), Some(Longer), None, Some(Unfinished), Some(Illegal)];
        let verdict = self.outcome.as_ref().ok().map(Review::verdict);
        let weight = match self.proposal.content {
            Content::Moves(statements) if self.rank != Rank::Route => statements.len(),
            Content::Marks(_) => self.proposal.line,
            _ => best_first.iter().position(|&it| it == verdict).unwrap_or(0),
        };
        (self.rank, weight)
    }

    /// Steps with both directions and positions are meant as the route, even if they are wrong.
    fn is_written_out(&self) -> bool {
        let Content::Moves(statements) = self.proposal.content else { return false };
        let is_step =
            |it: &[Statement]| matches!((it[0].said, it[1].said), (Said::Go(..), Said::At(_)));
        self.rank == Rank::Route || statements.windows(2).any(is_step)
    }
}
