//! The commonest mistake is another convention. This finds the one under which an answer holds.

use std::sync::OnceLock;

use maze_core::{Coords, Cost, Diagonals, Maze, Metric, Route, Rules};
use maze_search::Stopped;

use super::{
    hint::Hint,
    job::Job,
    proposal::{Content, Said},
    replay::{Convention, Replay},
};

const NO_CHANGE: Hint = Hint {
    coords: None,
    rules: None,
    diagonals: None,
    metric: None,
    rows_from_bottom: None,
    is_only_start_wrong: false,
};

/// The maze with one setting changed. It is made, and solved, when an answer first needs it.
#[derive(Debug)]
struct Variant {
    change: Hint,
    maze: OnceLock<Maze>,
    best: OnceLock<Option<Cost>>,
}

#[derive(Debug)]
pub(super) struct Variants<'m> {
    maze: &'m Maze,
    all: Vec<Variant>,
}

impl<'m> Variants<'m> {
    pub(super) fn of(maze: &'m Maze) -> Self {
        fn others<T: Copy + PartialEq>(all: &[T], own: T) -> impl Iterator<Item = Option<T>> {
            all.iter().copied().filter(move |&it| it != own).map(Some)
        }
        let differs = |metric: &Option<Metric>| match metric {
            Some(Metric::Cost) => maze.has_costs(),
            _ => maze.has_costs() || maze.slides() || maze.diagonals() != Diagonals::None,
        };
        let changes = (others(Rules::ALL, maze.rules()).map(|rules| Hint { rules, ..NO_CHANGE }))
            .chain(
                others(Diagonals::ALL, maze.diagonals())
                    .map(|diagonals| Hint { diagonals, ..NO_CHANGE }),
            )
            .chain(
                others(Metric::ALL, maze.metric())
                    .filter(differs)
                    .map(|metric| Hint { metric, ..NO_CHANGE }),
            );
        let variant = |change| Variant { change, maze: OnceLock::new(), best: OnceLock::new() };
        Self { maze, all: changes.map(variant).collect() }
    }

    fn maze<'v>(&self, variant: &'v Variant) -> &'v Maze {
        let (own, change) = (self.maze, variant.change);
        variant.maze.get_or_init(|| {
            (own.clone().with_rules(change.rules.unwrap_or(own.rules())))
                .with_diagonals(change.diagonals.unwrap_or(own.diagonals()))
                .with_metric(change.metric.unwrap_or(own.metric()))
        })
    }

    fn best(&self, variant: &Variant, job: &mut Job) -> Result<Option<Cost>, Stopped> {
        if let Some(&best) = variant.best.get() {
            return Ok(best);
        }
        let best = job.solve(self.maze(variant).initial_state())?;
        Ok(*variant.best.get_or_init(|| best.as_ref().map(Route::cost)))
    }

    /// The metric that a route, or a length, is the best under.
    pub(super) fn other_metric(
        &self,
        content: Content<'_>,
        coords: Coords,
        job: &mut Job,
    ) -> Result<Option<Hint>, Stopped> {
        for variant in self.all.iter().filter(|it| it.change.metric.is_some()) {
            let Some(best) = self.best(variant, job)? else { break };
            let replay = Replay::of(content, self.maze(variant), coords.into(), job)?;
            if replay.is_some_and(|it| it.arrives() && it.cost == best)
                || matches!(content, Content::Length(length) if length.is(best))
            {
                return Ok(Some(variant.change));
            }
        }
        Ok(None)
    }

    /// The simplest change under which an answer that is illegal or unfinished holds.
    pub(super) fn other_reading(
        &self,
        content: Content<'_>,
        coords: Coords,
        job: &mut Job,
    ) -> Result<Option<Hint>, Stopped> {
        let by_rules = || self.all.iter().filter(|it| it.change.rules.is_some());
        let statements = match content {
            Content::Moves(statements) => statements,
            Content::Marks(_) => &[],
            Content::Length(_) | Content::NoSolution => {
                for variant in by_rules() {
                    if self.best(variant, job)?.is_none() {
                        return Ok(Some(variant.change));
                    }
                }
                return Ok(None);
            }
        };
        let has_positions = statements.iter().any(|it| !matches!(it.said, Said::Go(..)));
        let all_coords = || Coords::ALL.iter().copied().filter(|_| has_positions).map(Some);
        let in_other_coords = |variant: Option<&Variant>| {
            let change = variant.map_or(NO_CHANGE, |it| it.change);
            all_coords()
                .filter(|&it| it != Some(coords))
                .map(move |coords| Hint { coords, ..change })
        };
        let by_diagonals = self.all.iter().filter(|it| it.change.diagonals.is_some());
        let readings = (in_other_coords(None).map(|hint| (None, hint)))
            .chain(by_rules().map(|it| (Some(it), it.change)))
            .chain(
                by_rules()
                    .flat_map(|it| in_other_coords(Some(it)).map(move |hint| (Some(it), hint))),
            )
            .chain(
                all_coords().map(|rows_from_bottom| (None, Hint { rows_from_bottom, ..NO_CHANGE })),
            )
            .chain(by_diagonals.map(|it| (Some(it), it.change)));
        for (variant, hint) in readings {
            let convention = Convention {
                coords: hint.rows_from_bottom.or(hint.coords).unwrap_or(coords),
                rows_from_bottom: hint.rows_from_bottom.is_some(),
            };
            let maze = variant.map_or(self.maze, |it| self.maze(it));
            if Replay::of(content, maze, convention, job)?.is_some_and(|it| it.arrives()) {
                return Ok(Some(hint));
            }
        }
        let is_only_start_wrong = match statements {
            [first, rest @ ..] if matches!(first.said, Said::From(_) | Said::At(_)) => {
                Replay::of_moves(rest, self.maze, coords.into(), job)?.arrives()
            }
            _ => false,
        };
        Ok(is_only_start_wrong.then_some(Hint { is_only_start_wrong, ..NO_CHANGE }))
    }
}
