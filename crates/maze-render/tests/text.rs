//! Scenes as plain text and as a terminal's squares.

use maze_core::{Direction, Grid, Maze, Position, Route, Rules, Symbols};
use maze_render::{
    Highlight, Scene,
    internal::{Squares, Zoom},
};
use maze_testing::{Rng, mazes};

fn route(maze: &Maze, letters: &str) -> Route {
    let way = |letter| Direction::ORTHOGONAL["UDLR".find(letter).unwrap()];
    maze.replay(letters.chars().map(way)).unwrap()
}

/// Two rooms by two, with a wall below the first.
fn thin() -> Maze {
    let is_open = |room: Position, side| match side {
        Direction::Right => room.x() == 0,
        Direction::Down => room == Position::new(1, 0),
        _ => false,
    };
    let grid = Grid::thin_from_fn(2, 2, is_open).unwrap();
    Maze::new(grid, Rules::Walk, Position::new(0, 0), [Position::new(0, 1)]).unwrap()
}

#[test]
fn a_route_on_ice_shows_its_turns_its_crossings_and_where_it_breaks_off() {
    let maze: Maze = "..S..\n.....\n...0.\n0...F".parse().unwrap();
    let scene = Scene::new(&maze).route(&route(&maze, "DLU"));
    assert_eq!(scene.to_string(), ".●S..\n.||..\n.||0.\n0^<.F\n");

    let maze: Maze = ".S.0F\n.....\n.....".parse().unwrap();
    let maze = Maze::new(maze.grid().clone(), Rules::Roll, Position::new(1, 1), []).unwrap();
    let scene = Scene::new(&maze).route(&route(&maze, "RDLURD"));
    assert_eq!(scene.to_string(), ">-v0.\n|S+-v\n^-●-<\n");
}

#[test]
fn every_highlight_has_a_symbol_and_a_place_in_the_legend() {
    let maze: Maze = "S.......F".parse().unwrap();
    let scene = (1..).zip(Highlight::ALL).fold(Scene::new(&maze), |scene, (x, &highlight)| {
        scene.highlight(highlight, [Position::new(x, 0), Position::new(x, 1)])
    });
    let legend = ": visited  ? frontier  o reachable  T trap  d dead end  ~ sealed  ! mistake";
    assert_eq!(scene.to_string(), format!("S:?oTd~!F\nLegend:  {legend}\n"));
}

#[test]
fn a_highlight_that_is_wholly_replaced_leaves_the_legend() {
    let (maze, cell) = ("S.F".parse().unwrap(), [Position::new(1, 0)]);
    let scene =
        Scene::new(&maze).highlight(Highlight::Reachable, cell).highlight(Highlight::Trap, cell);
    assert_eq!(scene.to_string(), "STF\nLegend:  T trap\n");
}

#[test]
fn marks_give_way_to_the_symbols_of_the_maze() {
    let maze: Maze = "S..F\n.00.".parse().unwrap();
    let maze = maze.with_symbols(Symbols::new('T', '-'));
    let scene = Scene::new(&maze).route(&route(&maze, "R"));
    let scene = scene.highlight(Highlight::Trap, [Position::new(0, 1)]);
    assert_eq!(scene.to_string(), "S──F\n×TT-\nLegend:  × trap\n");
}

#[test]
fn thin_walls_stay_thin() {
    let maze = thin();
    let scene = Scene::new(&maze).route(&route(&maze, "RDL"));
    assert_eq!(scene.to_string(), "+---+---+\n| S   v |\n+---+   +\n| F   < |\n+---+---+\n");
    let squares = Squares::new(&scene, Zoom::normal(maze.grid()), false).whole();
    assert_eq!(squares, ["┌───────┐", "│ S━━━┓ │", "├───╴ ┃ │", "│ F━━━┛ │", "└───────┘"]);
}

#[test]
fn an_agent_alone_looks_as_a_state_does() {
    let rng = &mut Rng::with_seed(1);
    for &rules in Rules::ALL.iter().cycle().take(200) {
        let maze = mazes::small(rng, 7, rules);
        let state = maze.initial_state();
        let state = state.legal_moves().next().and_then(|way| state.after(way)).unwrap_or(state);
        assert_eq!(Scene::new(&maze).agent(state.position()).to_string(), state.to_string());
    }
}

#[test]
fn any_part_at_any_zoom_is_cut_from_the_whole() {
    let rng = &mut Rng::with_seed(2);
    for &rules in Rules::ALL.iter().cycle().take(300) {
        let maze = mazes::small(rng, 20, rules);
        let mut state = maze.initial_state();
        let wander = (0..30).map_while(|_| {
            let way = rng.choice(state.legal_moves().collect::<Vec<_>>())?;
            state = state.after(way)?;
            Some(way)
        });
        let scene = Scene::new(&maze).route(&maze.replay(wander).unwrap());
        let room = [rng.usize(2..120), rng.usize(1..60)];
        let zoom = Zoom::overview(maze.grid(), room);
        assert!(zoom.fits(room));

        let squares = Squares::new(&scene, zoom, false);
        let [columns, rows] = zoom.size().map(|size| {
            let start = rng.usize(..size);
            start..rng.usize(start..=size)
        });
        let cut = |line: &String| line.chars().take(columns.end).skip(columns.start).collect();
        let expected: Vec<String> = squares.whole()[rows.clone()].iter().map(cut).collect();
        assert_eq!(squares.part(columns, rows), expected);
    }
}
