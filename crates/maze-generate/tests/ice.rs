//! Ice puzzles, held to the plain reference solver.

use std::{
    collections::BTreeSet,
    ops::ControlFlow::{Break, Continue},
};

use maze_core::{Maze, Rules};
use maze_generate::{GenerateError, IceOrder};
use maze_testing::{Rng, mazes, reference};

const ICE_RULES: [Rules; 2] = [Rules::Slide, Rules::Roll];

/// What the reference says of a solvable puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Facts {
    moves: usize,
    rocks: usize,
    unique: bool,
    no_traps: bool,
}

impl Facts {
    fn of(maze: &Maze) -> Option<Self> {
        let (moves, routes) = reference::shortest_from(maze, maze.start())?;
        let rocks = maze.grid().positions().filter(|&cell| !maze.grid().is_open(cell)).count();
        Some(Self {
            moves,
            rocks,
            unique: routes == 1,
            no_traps: reference::traps(maze).is_empty(),
        })
    }
}

/// An order whose conditions the test can read back.
#[derive(Clone, Copy, Debug)]
struct Wanted {
    size: (usize, usize),
    rules: Rules,
    moves: usize,
    exactly: bool,
    rocks: Option<usize>,
    unique: bool,
    no_traps: bool,
}

impl Wanted {
    /// Exact moves, unique and without traps.
    fn strict(size: (usize, usize), rules: Rules, moves: usize, rocks: Option<usize>) -> Self {
        Self { size, rules, moves, exactly: true, rocks, unique: true, no_traps: true }
    }

    /// The same order with each mix of exact moves, unique and no traps.
    fn every_mix(self) -> impl Iterator<Item = Self> {
        (0..8).map(move |bits| Self {
            exactly: bits & 1 > 0,
            unique: bits & 2 > 0,
            no_traps: bits & 4 > 0,
            ..self
        })
    }

    fn order(self) -> IceOrder {
        let order = IceOrder::new(self.size.0, self.size.1).rules(self.rules);
        let order =
            if self.exactly { order.moves(self.moves) } else { order.min_moves(self.moves) };
        let order = order.unique(self.unique).no_traps(self.no_traps);
        self.rocks.into_iter().fold(order, IceOrder::rocks)
    }

    fn allows(self, facts: Facts) -> bool {
        (facts.moves == self.moves || facts.moves > self.moves && !self.exactly)
            && self.rocks.is_none_or(|rocks| rocks == facts.rocks)
            && (facts.unique || !self.unique)
            && (facts.no_traps || !self.no_traps)
    }

    #[track_caller]
    fn assert_met(self, seed: u64) {
        let maze = self.order().generate(seed).unwrap_or_else(|error| panic!("{self:?}: {error}"));
        let size = (maze.grid().width(), maze.grid().height());
        assert_eq!((size, maze.rules(), maze.goals().len()), (self.size, self.rules, 1));
        let facts = Facts::of(&maze);
        assert!(facts.is_some_and(|it| self.allows(it)), "{self:?} gave {facts:?}\n{maze}");
    }
}

fn moves_of(order: &IceOrder, seed: u64) -> usize {
    reference::fewest_moves(&order.generate(seed).unwrap()).unwrap()
}

#[test]
fn every_mix_of_conditions_is_met_on_small_boards() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..40 {
        let (width, height) = (rng.usize(5..16), rng.usize(5..16));
        let area = width * height;
        let rocks = rng.bool().then(|| rng.usize(area / 6..area / 2));
        let (rules, moves) = (rng.choice(ICE_RULES).unwrap(), rng.usize(1..area / 5));
        for wanted in Wanted::strict((width, height), rules, moves, rocks).every_mix() {
            wanted.assert_met(rng.u64(..));
        }
    }
}

#[test]
fn every_mix_of_conditions_is_met_on_large_boards() {
    let mut rng = Rng::with_seed(2);
    for size in [(65, 70), (130, 64), (40, 200), (900, 6), (3, 2000)] {
        let area = size.0 * size.1;
        for rocks in [None, Some(area / 8), Some(area * 3 / 4)] {
            let (rules, moves) = (rng.choice(ICE_RULES).unwrap(), rng.usize(1..150));
            for wanted in Wanted::strict(size, rules, moves, rocks).every_mix() {
                wanted.assert_met(rng.u64(..));
            }
        }
    }
}

#[test]
fn orders_with_little_room_or_few_rocks_are_met() {
    for (seed, rules) in (0..).zip(ICE_RULES) {
        Wanted::strict((90, 70), rules, 3500, None).assert_met(seed);
        Wanted::strict((90, 70), rules, 600, Some(400)).assert_met(seed);
        Wanted::strict((90, 70), rules, 60, Some(90 * 70 - 61)).assert_met(seed);
        Wanted::strict((200, 150), rules, 8, Some(6)).assert_met(seed);
    }
}

#[test]
fn on_tiny_boards_an_order_is_refused_only_if_no_puzzle_meets_it() {
    for size in [(2, 1), (1, 5), (2, 2), (3, 2), (2, 4), (3, 3), (5, 2)] {
        let area = size.0 * size.1;
        for rules in ICE_RULES {
            let all = mazes::every(size.0, size.1, rules);
            let existing: BTreeSet<_> = all.filter_map(|maze| Facts::of(&maze)).collect();
            let rocks = (0..area).map(Some).chain([None]);
            let orders = rocks.flat_map(|rocks| {
                (1..area)
                    .flat_map(move |moves| Wanted::strict(size, rules, moves, rocks).every_mix())
            });
            for wanted in orders {
                if existing.iter().any(|&facts| wanted.allows(facts)) {
                    wanted.assert_met(3);
                } else {
                    let result = wanted.order().generate(3);
                    assert!(matches!(result, Err(GenerateError::Impossible(_))), "{wanted:?}");
                }
            }
        }
    }
}

/// The optima are those of github.com/twanvl/ice-sliding-puzzle.
#[test]
fn hardest_reaches_the_known_optima() {
    for (rocks, optimum) in (3..).zip([11, 13, 16, 17, 19, 20]) {
        let order = IceOrder::new(7, 6).rocks(rocks).hardest(true);
        // With no effort to spend, the search ends as soon as it has the least that it may have.
        assert_eq!(moves_of(&order.clone().effort(0).min_moves(optimum), 1), optimum);
        // At the default effort, there is no need to wait for the rest of it.
        let mut best = None;
        let _ = order.generate_with(2, |progress| {
            best = progress.best_moves();
            if best < Some(optimum) { Continue(()) } else { Break(()) }
        });
        assert_eq!(best, Some(optimum));
    }
}

#[test]
fn hardest_keeps_the_other_conditions_and_gains_from_effort() {
    let order = IceOrder::new(12, 9).rocks(14).unique(true).no_traps(true).hardest(true);
    let [hasty, patient] = [1000, 1_000_000]
        .map(|effort| Facts::of(&order.clone().effort(effort).generate(1).unwrap()).unwrap());
    assert!(hasty.moves < patient.moves);
    assert_eq!((patient.rocks, patient.unique, patient.no_traps), (14, true, true));
    assert!(moves_of(&IceOrder::new(300, 220).hardest(true), 1) > 300 * 220 / 2);
}

#[test]
fn with_no_conditions_a_puzzle_is_worth_playing() {
    for (width, height, least) in [(3, 2, 3), (2, 9, 4), (5, 5, 6), (10, 10, 12), (80, 70, 80)] {
        for (seed, rules) in (0..20).zip(ICE_RULES.into_iter().cycle()) {
            assert!(moves_of(&IceOrder::new(width, height).rules(rules), seed) >= least);
        }
    }
    assert_eq!(moves_of(&IceOrder::new(10, 10).rocks(0), 1), 2);
    assert_eq!(moves_of(&IceOrder::new(10, 10).rocks(98), 1), 1);
}

#[test]
fn a_plainly_impossible_order_is_refused_with_its_reason() {
    let board = || IceOrder::new(10, 10);
    for (order, reason) in [
        (IceOrder::new(0, 5), "at least one row"),
        (IceOrder::new(1 << 16, 1 << 16), "at most"),
        (IceOrder::new(usize::MAX, usize::MAX), "at most"),
        (IceOrder::new(1, 1), "no room"),
        (IceOrder::new(9, 1), "too few to play"),
        (board().rules(Rules::Walk), "slide or roll"),
        (board().rocks(99), "room for 98 rocks"),
        (board().moves(0), "at least 1 move"),
        (board().moves(5).min_moves(6), "exactly 5 moves and at least 6"),
        (board().moves(5).hardest(true), "hardest"),
        (board().rocks(0).moves(3), "more than 2 moves"),
        (board().rocks(90).moves(10), "more than 9 moves"),
        (board().min_moves(usize::MAX), "more than"),
    ] {
        let Err(GenerateError::Impossible(told)) = order.generate(1) else { panic!("{order:?}") };
        assert!(told.contains(reason), "{told}");
    }
}

#[test]
fn stopped_work_gives_no_puzzle_but_tells_how_close_it_came() {
    for order in [IceOrder::new(10, 10).moves(70), IceOrder::new(10, 10).hardest(true)] {
        let result = order
            .generate_with(1, |it| if it.steps() < 200_000 { Continue(()) } else { Break(()) });
        let Err(GenerateError::Stopped(progress)) = result else { panic!("{order:?}") };
        assert!((20..70).contains(&progress.best_moves().unwrap()));
    }
}
