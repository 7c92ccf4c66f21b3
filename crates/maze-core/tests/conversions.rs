//! Positions, directions and routes, out of the library and back.

use maze_core::{Cost, Diagonals, Direction, Edge, Maze, Metric, Position, Route, Rules};
use maze_testing::{Rng, mazes};

/// Routes of random moves, under every rule of motion.
fn wanderings() -> impl Iterator<Item = (Maze, Route)> {
    let mut rng = Rng::with_seed(1);
    (0..500).map(move |_| {
        let rules = *rng.choice(Rules::ALL).unwrap();
        let maze = mazes::small(&mut rng, 7, rules)
            .with_diagonals(*rng.choice(Diagonals::ALL).unwrap())
            .with_metric(*rng.choice(Metric::ALL).unwrap())
            .with_edge(*rng.choice(Edge::ALL).unwrap());
        let (mut route, mut state) = (Route::new(maze.start()), maze.initial_state());
        for _ in 0..rng.usize(..9) {
            if let Some(made) = rng.choice(Vec::from_iter(state.moves())) {
                route.push(made);
                state = made.to();
            }
        }
        (maze, route)
    })
}

#[test]
fn pairs_are_column_then_row() {
    let cell = Position::new(3, 7);
    assert_eq!([Position::from((3, 7)), Position::from([3, 7])], [cell; 2]);
    assert_eq!((cell.into(), cell.into()), ((3, 7), [3, 7]));
    assert_eq!(Direction::try_from((1, -1)), Ok(Direction::UpRight));
    assert_eq!(<(isize, isize)>::from(Direction::Left), (-1, 0));
    let error = Direction::try_from((0, 2)).unwrap_err();
    assert_eq!(error.to_string(), "(0, 2) is not one step in any direction");
}

#[test]
fn a_printed_route_parses_back() {
    for (maze, route) in wanderings() {
        let moves = Direction::parse_moves(&route.to_string(), maze.diagonals()).unwrap();
        assert_eq!(moves, Vec::from_iter(route.directions()));
        assert_eq!(maze.replay(moves.clone()).as_ref(), Ok(&route));
        if !maze.slides() && maze.edge() != Edge::Wrap {
            assert_eq!(Route::walk(maze.start(), moves, maze.diagonals(), maze.metric()), route);
        }
    }
    let fault = |text, diagonals| Direction::parse_moves(text, diagonals).unwrap_err().to_string();
    assert_eq!(fault("ud é", Diagonals::None), r#""é" is not one of U, D, L, R"#);
    assert!(fault("R RDR", Diagonals::Any).starts_with(r#""RDR" is not one of"#));
}

#[test]
fn a_walk_is_priced_by_its_metric() {
    let moves = [Direction::Right, Direction::DownRight];
    let route = Route::walk(Position::new(0, 0), moves, Diagonals::Clear, Metric::Distance);
    assert_eq!(route.cost(), Cost::new(1, 1));
    assert_eq!(Vec::from_iter(route.positions()), [(0, 0), (1, 0), (2, 1)].map(Position::from));
}

#[cfg(feature = "serde")]
#[test]
fn serde_keeps_a_route_whole_and_refuses_one_that_cannot_be() {
    for (_, route) in wanderings() {
        let text = serde_json::to_string(&route).unwrap();
        assert_eq!(serde_json::from_str::<Route>(&text).unwrap(), route);
    }
    let stored = concat!(
        r#"{"start":[2,0],"steps":[{"direction":"down-left","length":1,"to":[1,1]}],"#,
        r#""cost":{"straight":0,"diagonal":1},"diagonals":true,"wrap":null}"#
    );
    let moves = [Direction::DownLeft];
    let route = Route::walk(Position::new(2, 0), moves, Diagonals::Any, Metric::Distance);
    assert_eq!(serde_json::to_string(&route).unwrap(), stored);
    for (good, bad) in [("null", "[0,4]"), (r#"length":1"#, r#"length":0"#), ("true", "false")] {
        assert!(serde_json::from_str::<Route>(&stored.replace(good, bad)).is_err(), "{bad}");
    }
}

#[test]
fn a_position_shows_its_column_first() {
    let position = Position::new(9, 2);
    assert_eq!(format!("{position}"), "(9,2)");
    assert_eq!(format!("{position:?}"), "Position { x: 9, y: 2 }");
}
