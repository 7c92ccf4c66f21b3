//! The definition of a move, on examples worked by hand. All other tests lean on it.

use maze_core::{
    Direction::{Down, Left, Right, Up},
    Grid, Maze, MazeError, Position, Rules, Tile,
};

fn at(x: usize, y: usize) -> Position {
    Position::new(x, y)
}

fn grid(rows: &[&str]) -> Grid {
    let is_open = |cell: Position| rows[cell.y()].as_bytes()[cell.x()] != b'#';
    Grid::from_fn(rows[0].len(), rows.len(), is_open).unwrap()
}

fn corridor(rules: Rules) -> Maze {
    Maze::new(grid(&["........#.", "#........."]), rules, at(2, 0), [at(5, 0)]).unwrap()
}

#[test]
fn a_slide_ends_at_a_wall_the_edge_the_start_or_a_goal() {
    let maze = corridor(Rules::Slide);
    assert_eq!(maze.after(at(6, 0), Right), Some(at(7, 0)));
    assert_eq!(maze.after(at(2, 0), Left), Some(at(0, 0)));
    assert_eq!(maze.after(at(0, 0), Right), Some(at(2, 0)));
    assert_eq!(maze.after(at(2, 0), Right), Some(at(5, 0)));
}

#[test]
fn a_roll_passes_over_the_start_and_the_goals() {
    assert_eq!(corridor(Rules::Roll).after(at(0, 0), Right), Some(at(7, 0)));
}

#[test]
fn a_walk_goes_one_cell() {
    assert_eq!(corridor(Rules::Walk).after(at(2, 0), Right), Some(at(3, 0)));
}

#[test]
fn there_is_no_move_that_stays_in_place_or_leaves_a_goal_or_a_wall() {
    for &rules in Rules::ALL {
        let maze = corridor(rules);
        for (from, way) in [(at(0, 0), Up), (at(0, 0), Down), (at(5, 0), Left), (at(8, 0), Left)] {
            assert_eq!(maze.after(from, way), None, "{rules}: {way} from {from:?}");
        }
        assert_eq!(maze.after(at(usize::MAX, 0), Right), None);
    }
}

#[test]
fn a_thin_wall_stops_a_slide_and_a_gap_in_the_outer_wall_is_an_exit() {
    let is_gap = |cell: Position, side| side == Right && cell.x() != 1;
    let grid = Grid::thin_from_fn(4, 1, is_gap).unwrap();
    let exits: Vec<_> = grid.positions().filter(|&cell| grid.is_exit(cell)).collect();
    assert_eq!(exits, [at(3, 0)]);

    let maze = Maze::new(grid, Rules::Roll, at(0, 0), [at(3, 0)]).unwrap();
    assert_eq!(maze.after(at(0, 0), Right), Some(at(1, 0)));
    assert_eq!(maze.to_string(), "+---+---+---+---+\n| S     |     F  \n+---+---+---+---+\n");
}

#[test]
fn a_route_knows_its_steps_and_a_replay_names_the_bad_move() {
    let maze = corridor(Rules::Slide);
    let route = maze.replay([Down, Right, Up, Down]).unwrap();
    let expected = [at(2, 0), at(2, 1), at(9, 1), at(9, 0), at(9, 1)];
    assert_eq!(route.positions().collect::<Vec<_>>(), expected);
    assert_eq!((route.moves(), route.distance(), route.to_string()), (4, 10, "DRUD".into()));
    assert_eq!(maze.replay([Down, Down]).unwrap_err().index(), 1);
}

#[test]
fn escape_leaves_out_the_opening_of_the_start() {
    let grid = grid(&["#..##", "#....", "##.##"]);
    assert_eq!(Maze::escape(grid.clone(), at(1, 0)).unwrap().goals(), [at(4, 1), at(2, 2)]);
    assert_eq!(Maze::escape(grid, at(2, 1)).unwrap().goals().len(), 4);
}

#[test]
fn an_invalid_maze_cannot_be_built() {
    let build = |start, goal| Maze::new(grid(&[".#"]), Rules::Walk, start, [goal]).unwrap_err();
    assert_eq!(build(at(1, 0), at(0, 0)), MazeError::StartNotOpen(at(1, 0)));
    assert_eq!(build(at(0, 0), at(0, 1)), MazeError::GoalNotOpen(at(0, 1)));
    assert_eq!(Grid::from_fn(0, 3, |_| true), Err(MazeError::Empty));
    assert_eq!(Grid::from_fn(1 << 16, 1 << 16, |_| true), Err(MazeError::TooLarge));
}

#[test]
fn gaps_on_different_sides_are_different_openings_even_between_neighbours() {
    let thin: Maze = "+  +--+\n|S |  |\n+  +  +\n|     |\n+  +--+".parse().unwrap();
    assert_eq!(thin.goals(), [at(0, 1)]);
    assert_eq!(Maze::escape(grid(&["#.#", "#.#"]), at(1, 0)).unwrap().goals(), [at(1, 1)]);
    let round_the_corner = grid(&["..#", ".##", "###"]);
    assert_eq!(Maze::escape(round_the_corner, at(1, 0)).unwrap().goals(), []);
}

#[test]
fn a_thin_wall_is_told_from_both_sides_and_at_the_border() {
    let thin: Maze = "+  +--+\n|S |  |\n+  +  +\n|     |\n+  +--+".parse().unwrap();
    let walls = |cell| [Up, Down, Left, Right].map(|side| thin.grid().has_thin_wall_on(cell, side));
    assert_eq!(walls(at(0, 0)), [false, false, true, true]);
    assert_eq!(walls(at(1, 0)), [true, false, true, true]);
    assert_eq!(walls(at(2, 0)), [false; 4]);
    assert!(!grid(&[".#"]).has_thin_wall_on(at(0, 0), Right));
}

#[test]
fn beyond_the_edge_there_is_no_tile() {
    let maze = corridor(Rules::Walk).with_tiles([(at(9, 0), '$', Tile::Gem)]).unwrap();
    for cell in [at(0, 0).shifted(Up, 1), at(0, 1).shifted(Left, 1), at(19, 0)] {
        assert_eq!((maze.tile(cell), maze.tile_symbol(cell), maze.cost(cell)), (None, None, 1));
    }
}
