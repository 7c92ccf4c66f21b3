//! A lower bound on the way round the missing gems: a leg to one of them, the lightest tree that
//! joins them all, and a leg from one of them to a goal.
//!
//! A tree may fork where a path may not, which makes it too light. Held and Karp's cure is a *toll*
//! on each edge at a gem. Every path pays each toll twice, so the best path stays the best, but a
//! tree pays more where it forks. The tolls are tuned once, for the first state.

use std::cell::RefCell;

use maze_core::{Cost, Maze};
use rustc_hash::FxHashMap;

use super::legs::Leg;
use crate::{bits::ones, spanning_tree};

const TUNING_ROUNDS: usize = 200;

pub(super) struct TourBound {
    /// The least cost from each stop to each, with all doors open. The last column is a goal.
    costs: Vec<Vec<f64>>,
    /// For each stop, the items that it can reach.
    in_reach: Vec<u64>,
    /// With no tolls, and with the tuned ones. Either may be the better bound.
    tolls: [Vec<f64>; 2],
    /// For each set of missing gems, the bound without its first leg.
    rounds: RefCell<FxHashMap<u64, [f64; 2]>>,
    /// More than rounding can have added.
    slack: f64,
    are_costs_whole: bool,
}

impl TourBound {
    pub(super) fn new(legs: &[Vec<Leg>], maze: &Maze, start: usize, missing: u64) -> Self {
        let (goal, items) = (legs.len(), maze.items().len());
        let mut costs = vec![vec![f64::INFINITY; goal + 1]; goal + 1];
        for (from, row) in costs.iter_mut().enumerate() {
            legs.get(from).into_iter().flatten().for_each(|leg| row[leg.to] = leg.cost.to_f64());
            row[from] = 0.0;
        }
        // Floyd and Warshall's method.
        for via in 0..goal {
            let onward = costs[via].clone();
            for row in &mut costs {
                let to_via = row[via];
                row.iter_mut().zip(&onward).for_each(|(it, rest)| *it = it.min(to_via + rest));
            }
        }
        if maze.goals().is_empty() {
            costs.iter_mut().for_each(|row| row[goal] = 0.0);
        }
        let reach =
            |row: &Vec<f64>| (0..items).map(|it| u64::from(row[it].is_finite()) << it).sum();
        let longest =
            costs.iter().flatten().copied().filter(|it| it.is_finite()).fold(1.0, f64::max);
        let mut bound = Self {
            in_reach: costs.iter().map(reach).collect(),
            tolls: [vec![0.0; items], vec![0.0; items]],
            rounds: RefCell::default(),
            slack: longest * 1e-9,
            are_costs_whole: legs.iter().flatten().all(|leg| leg.cost.diagonal() == 0),
            costs,
        };
        bound.tolls[1] = bound.tuned_tolls(start, &ones(missing).collect::<Vec<_>>());
        bound
    }

    /// Whether each missing gem, and a goal, can still be reached from a stop.
    pub(super) fn can_reach_all(&self, stop: usize, missing: u64) -> bool {
        missing & !self.in_reach[stop] == 0 && self.to_goal(stop).is_finite()
    }

    pub(super) fn at(&self, stop: usize, missing: u64) -> Cost {
        let least = if missing == 0 {
            self.to_goal(stop)
        } else {
            let mut rounds = self.rounds.borrow_mut();
            let rounds = rounds.entry(missing).or_insert_with(|| {
                let gems: Vec<_> = ones(missing).collect();
                [0, 1].map(|it| self.round(&gems, &self.tolls[it], |_| {}))
            });
            let first_leg = |tolls| cheapest(ones(missing), |gem| self.costs[stop][gem], tolls).1;
            (rounds[0] + first_leg(&self.tolls[0])).max(rounds[1] + first_leg(&self.tolls[1]))
        };
        // An infinite bound is true, and any finite one is then true as well.
        let least = (least - self.slack).min((1u64 << 60) as f64);
        Cost::from(if self.are_costs_whole { least.ceil() } else { least } as u64)
    }

    fn to_goal(&self, stop: usize) -> f64 {
        self.costs[stop][self.costs.len() - 1]
    }

    /// The tree and the last leg, less the tolls that any path pays. `touch` is told of both ends
    /// of each edge.
    fn round(&self, gems: &[usize], tolls: &[f64], mut touch: impl FnMut(usize)) -> f64 {
        let between =
            |a: usize, b: usize| self.costs[a][b].min(self.costs[b][a]) + tolls[a] + tolls[b];
        let (last, mut total) = cheapest(gems.iter().copied(), |gem| self.to_goal(gem), tolls);
        touch(last);
        for (a, b, weight) in spanning_tree::edges(gems, between) {
            touch(a);
            touch(b);
            total += weight;
        }
        total - 2.0 * gems.iter().map(|&gem| tolls[gem]).sum::<f64>()
    }

    /// Raises the toll where the tree forks and lowers it where the tree ends, in ever smaller steps.
    fn tuned_tolls(&self, start: usize, gems: &[usize]) -> Vec<f64> {
        let mut tolls = self.tolls[0].clone();
        let (mut best, mut step) = ((0.0, tolls.clone()), None);
        for _ in (0..TUNING_ROUNDS).take_while(|_| !gems.is_empty()) {
            let mut degrees = vec![0.0; tolls.len()];
            let (first, leg) = cheapest(gems.iter().copied(), |gem| self.costs[start][gem], &tolls);
            degrees[first] += 1.0;
            let bound = leg + self.round(gems, &tolls, |gem| degrees[gem] += 1.0);
            if !bound.is_finite() {
                break;
            }
            if bound > best.0 {
                best = (bound, tolls.clone());
            }
            let step = step.get_or_insert(bound / gems.len() as f64 / 4.0);
            gems.iter().for_each(|&gem| tolls[gem] += *step * (degrees[gem] - 2.0));
            *step *= 0.97;
        }
        best.1
    }
}

/// The gem whose leg and toll cost least, and what they cost.
fn cheapest(
    gems: impl Iterator<Item = usize>,
    leg: impl Fn(usize) -> f64,
    tolls: &[f64],
) -> (usize, f64) {
    let priced = gems.map(|gem| (gem, leg(gem) + tolls[gem]));
    priced.min_by(|a, b| a.1.total_cmp(&b.1)).expect("a gem is missing")
}
