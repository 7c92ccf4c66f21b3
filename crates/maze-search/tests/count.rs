//! Counts against listing, against the plain reference and against published figures.

use std::ops::ControlFlow;

use maze_core::{Grid, Maze, Position, Rules};
use maze_search::{Count, Counter, Event, Stopped, count, routes};
use maze_testing::{Rng, mazes, reference};

fn count_shortest(maze: &Maze) -> Count {
    Counter::new().shortest(true).count(maze, &mut ()).unwrap()
}

#[test]
fn the_count_is_the_length_of_the_list() {
    let check = |maze: Maze| {
        let listed = Count::from(routes(&maze).count() as u128);
        assert_eq!(count(&maze), Ok(listed), "{} on\n{maze}", maze.rules());
    };
    let rng = &mut Rng::with_seed(1);
    for &rules in Rules::ALL {
        mazes::every(3, 3, rules).for_each(check);
        let (width, height) = if rules == Rules::Walk { (6, 4) } else { (9, 8) };
        (0..300).for_each(|_| check(mazes::small(rng, 5, rules)));
        (0..300).for_each(|_| check(mazes::random(rng, width, height, rules)));
    }
}

#[test]
fn wide_mazes_with_few_loops_agree_with_the_list() {
    let rng = &mut Rng::with_seed(2);
    for _ in 0..60 {
        let grid = mazes::with_loops(rng, 30, 24, 14);
        let maze = mazes::with_random_ends(rng, grid, Rules::Walk);
        assert_eq!(count(&maze), Ok(Count::from(routes(&maze).count() as u128)), "on\n{maze}");
    }
}

#[test]
fn a_count_is_the_same_from_either_end() {
    let rng = &mut Rng::with_seed(3);
    for _ in 0..10 {
        let grid = mazes::with_loops(rng, 26, 26, 90);
        let [a, b] = [(); 2].map(|()| Position::new(rng.usize(..26), rng.usize(..26)));
        let between = |a, b| count(&Maze::new(grid.clone(), Rules::Walk, a, [b]).unwrap()).unwrap();
        assert_eq!(between(a, b), between(b, a));
    }
}

#[test]
fn open_fields_match_oeis_a007764() {
    let published = [
        "1",
        "2",
        "12",
        "184",
        "8512",
        "1262816",
        "575780564",
        "789360053252",
        "3266598486981642",
        "41044208702632496804",
        "1568758030464750013214100",
        "182413291514248049241470885236",
        "64528039343270018963357185158482118",
        "69450664761521361664274701548907358996488",
    ];
    for (side, expected) in (1..).zip(published) {
        assert_eq!(count(&mazes::open_field(side, side)).unwrap().to_string(), expected);
    }
}

#[test]
fn a_ladder_doubles_with_each_rung() {
    assert_eq!(count(&mazes::open_field(128, 2)), Ok(Count::from(1 << 127)));
    assert_eq!(count(&mazes::open_field(2, 128)), Ok(Count::from(1 << 127)));
}

/// OEIS A006192 begins 1, 4, 12, 38, 125, 414. Its recurrence is followed modulo 10¹⁸.
#[test]
fn a_long_strip_three_cells_wide_follows_its_recurrence() {
    const MODULUS: i128 = 10i128.pow(18);
    let next = |[a, b, c, d]: [i128; 4]| [b, c, d, (4 * d - 3 * c + 2 * b + a).rem_euclid(MODULUS)];
    assert_eq!(next(next([1, 4, 12, 38]))[2..], [125, 414]);
    let expected = (1..1000).fold([1, 4, 12, 38], |terms, _| next(terms))[0];
    for maze in [mazes::open_field(3, 1000), mazes::open_field(1000, 3)] {
        let digits = count(&maze).unwrap().to_string();
        assert_eq!(digits[digits.len() - 18..], format!("{expected:018}"));
    }
}

#[test]
fn shortest_counts_agree_with_the_reference() {
    let rng = &mut Rng::with_seed(4);
    for &rules in Rules::ALL {
        for _ in 0..300 {
            let maze = mazes::small(rng, 40, rules);
            let expected = reference::shortest_from(&maze, maze.start()).map_or(0, |(_, it)| it);
            assert_eq!(count_shortest(&maze).to_u128(), Some(expected), "{rules} on\n{maze}");
        }
    }
}

#[test]
fn shortest_routes_across_a_field_are_a_binomial_past_128_bits() {
    let found = count_shortest(&mazes::open_field(70, 70));
    assert_eq!(found.to_string(), "23623985175715118288974865541854103729000");
    assert_eq!(found.to_u128(), None);
}

#[test]
fn no_goal_gives_no_route() {
    for &rules in Rules::ALL {
        let grid = Grid::from_fn(30, 30, |_| true).unwrap();
        let maze = Maze::new(grid, rules, Position::new(3, 4), []).unwrap();
        assert!(count(&maze).unwrap().is_zero() && count_shortest(&maze).is_zero());
    }
}

#[test]
fn less_memory_gives_the_same_count_or_none() {
    let maze = mazes::open_field(12, 12);
    let within = |bytes| Counter::new().max_memory(bytes).count(&maze, &mut ());
    assert_eq!(within(1_600_000), count(&maze));
    assert_eq!(within(200_000), Err(Stopped::MemoryLimit));
    assert_eq!(count(&mazes::open_field(60, 60)), Err(Stopped::TooWide));
}

#[test]
fn an_observer_sees_the_share_done_and_can_stop_the_count() {
    let mut stop_halfway = |event| match event {
        Event::Progress(it) if it.fraction() > Some(0.5) => ControlFlow::Break(()),
        _ => ControlFlow::Continue(()),
    };
    let stopped = Counter::new().count(&mazes::open_field(11, 11), &mut stop_halfway);
    assert_eq!(stopped, Err(Stopped::ByObserver));
}
