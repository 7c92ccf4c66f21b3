//! A program that follows the page on the library of each release, upgraded as the changelog says.
//! The examples of that page are compiled where they stand.

use std::{error::Error, ops::ControlFlow, sync::Arc};

use maze_check::{Checker, Verdict};
use maze_core::{
    Advice, Cost, Diagonals,
    Direction::{self, Down, DownRight, Right, UpLeft},
    Edge, Grid, Layout, Maze, Metric, Picture, Position, ReadOptions, Reading, Route, Setting,
    Tile,
};
use maze_generate::{IceOrder, WalkOrder};
use maze_render::{Booklet, Puzzle, Scene, Steps};
use maze_search::{Algorithm, Event, Observer, Pathfinder, Solver, Stopped, space};
use serde_json::json;

type Tested = Result<(), Box<dyn Error>>;

const fn at(x: usize, y: usize) -> Position {
    Position::new(x, y)
}

const TILES: [(Position, char, Tile); 6] = [
    (at(1, 0), 'a', Tile::Key),
    (at(2, 0), '$', Tile::Gem),
    (at(3, 0), '_', Tile::Snow),
    (at(4, 0), 'A', Tile::Door),
    (at(1, 1), 'p', Tile::Portal),
    (at(3, 1), 'p', Tile::Portal),
];

/// Solved by right, which ends in the snow, right and down.
fn level() -> Maze {
    parsed("S.....\n0....F").with_tiles(TILES).unwrap()
}

fn parsed(text: &str) -> Maze {
    text.parse().unwrap()
}

#[test]
fn solving_and_showing() -> Tested {
    let maze = Maze::read("S..0\n....\n..F.".as_bytes())?;
    let route = maze_search::solve(&maze).unwrap();
    assert!(Steps::new(&route).to_string().starts_with("1. Start at (1,1)\n"));
    let by_bfs = Solver::new().algorithm(Algorithm::Bfs).search(&maze, &mut ());
    assert_eq!(by_bfs.route().unwrap().to_string(), "DR");
    assert_eq!(
        maze_search::count(&maze)?.to_string(),
        maze_search::routes(&maze).count().to_string()
    );
    assert_eq!(maze_search::analyze(&maze).route().map(Route::moves), Some(2));
    assert_eq!(Checker::new(&maze).check("RD")?.verdict(), Verdict::Shortest);

    let (mut svg, mut pdf) = (Vec::new(), Vec::new());
    Scene::new(&maze).route(&route).write_svg(&mut svg)?;
    Booklet::new().write_pdf(&[Puzzle::new("Pond", &maze)], &mut pdf)?;
    assert!(svg.starts_with(b"<") && pdf.starts_with(b"%PDF"));
    Ok(())
}

#[test]
fn reading() -> Tested {
    let options = ReadOptions::default().tile("a-c", Tile::Key).tile("A-C", Tile::Door);
    let maze = Maze::read_with("b.S#\n##BF".as_bytes(), &options)?;
    assert_eq!(maze.tile(at(0, 0)), Some(Tile::Key));

    let sealed = parsed("###\n#S#\n###");
    let advice: &[Advice] = sealed.advice();
    assert!(advice.len() == 1 && sealed.notes()[0].contains("goal"));
    let error = "S.0".parse::<Maze>().unwrap_err();
    assert!(error.remedies().any(|it| it.setting() == Setting::Goal));
    let options = ReadOptions::default().set(Setting::Goal, "2,1")?;
    assert_eq!(Maze::read_with("S.0".as_bytes(), &options)?.goals(), [at(1, 0)]);

    let pixel = |cell| if cell == '#' { [0, 0, 0, 255] } else { [255; 4] };
    let picture = Picture::from_rgba(4, 3, "#.###..###.#".chars().flat_map(pixel).collect())?;
    let reading: Reading<'_> = picture.read(&ReadOptions::default())?;
    assert_eq!(reading.centre(at(1, 0)), [1.5, 0.5]);
    let mut png = Vec::new();
    reading.maze().write(Layout::Png, &mut png)?;
    assert_eq!(Maze::read(png.as_slice())?.goals(), [at(2, 2)]);
    Ok(())
}

#[test]
fn tiles_and_settings() -> Tested {
    let tiles = [(at(1, 0), 'a', Tile::Key), (at(2, 0), 'A', Tile::Door)];
    let maze = "S..F#".parse::<Maze>()?.with_tiles(tiles)?;
    let made = maze.initial_state().try_step(Right).unwrap();
    assert_eq!((made.to().held().count(), made.cost()), (1, Cost::from(1)));

    let maze = parsed("S.F#").with_endpoints(at(2, 0), [at(0, 0)])?.with_costs(vec![5, 7, 1, 1])?;
    assert_eq!(maze_search::solve(&maze).unwrap().cost(), Cost::from(12));
    let maze = maze.with_diagonals(Diagonals::Any).with_edge(Edge::Wrap).with_metric(Metric::Moves);
    assert_eq!(maze.collecting()?.tile(at(0, 0)), Some(Tile::Gem));
    Ok(())
}

#[test]
fn in_a_game() -> Tested {
    let (guard, player) = (Position::from((0, 0)), Position::from([2, 2]));
    let grid = Grid::from_fn(3, 3, |cell| cell.x() + cell.y() < 5)?;
    assert!(Pathfinder::new(&grid).route(guard, player).is_some());
    assert!(Pathfinder::new(Arc::new(grid.clone())).route(guard, player).is_some());
    let mut finder = Pathfinder::new(grid).diagonals(Diagonals::Clear).metric(Metric::Distance);
    assert_eq!(finder.length(guard, player), Some(Cost::new(0, 2)));
    assert_eq!(finder.nearest(guard, [player, at(2, 0)]).unwrap().end(), at(2, 0));
    assert_eq!(finder.distances([player]).direction(guard), Some(DownRight));

    let route = finder.route(guard, player).unwrap();
    let moves = Direction::parse_moves(&route.to_string(), Diagonals::Clear)?;
    assert_eq!(Route::walk(guard, moves, Diagonals::Clear, Metric::Distance), route);
    assert_eq!((DownRight.into(), (1, 1).try_into()), ((1_isize, 1_isize), Ok(DownRight)));

    finder.set_open(at(1, 1), false)?;
    finder.prepare_for(&[(guard, player)], &mut ())?;
    finder.prepare();
    assert_eq!(finder.length(guard, player), Some(Cost::from(4)));
    Ok(())
}

#[test]
fn over_costs() -> Tested {
    let costs = maze_search::CostGrid::new(3, 2, &[1.0, 9.0, 1.0, 0.5, 0.5, 0.5])?;
    let mut finder = Pathfinder::with_costs(costs).diagonals(Diagonals::None);
    let cheapest = finder.route(at(0, 0), at(2, 0)).ok_or("no route")?;
    assert_eq!((cheapest.walk().to_string(), cheapest.cost()), ("DRRU".into(), 2.5));
    finder.set_cost(at(1, 0), 0.25)?;
    assert_eq!(finder.length(at(0, 0), at(2, 0)), Some(1.25));
    Ok(())
}

#[test]
fn what_serde_wrote_is_read() -> Tested {
    let stored = json!({
        "start": [0, 0],
        "steps": [
            {"direction": "right", "length": 3, "to": [3, 0]},
            {"direction": "down", "length": 1, "to": [1, 1]},
        ],
        "cost": {"straight": 2, "diagonal": 0},
        "diagonals": false,
        "wrap": [6, 2],
    });
    let route = level().with_edge(Edge::Wrap).replay([Right, Down])?;
    assert_eq!(serde_json::to_value(&route)?, stored);
    assert_eq!(serde_json::from_value::<Route>(stored)?, route);
    assert_eq!(serde_json::to_value(UpLeft)?, "up-left");
    Ok(())
}

#[test]
fn a_problem_of_ones_own() -> Tested {
    let moves = |&n: &u32| [("add one", n + 1, 1), ("double", 2 * n, 2)];
    let numbers = space::from_fn(moves, |&n| n == 10);
    let path = Algorithm::Dijkstra.search(&numbers, 3).unwrap();
    assert_eq!((path.moves(), path.cost()), (&["add one", "add one", "double"][..], 4));
    let numbers = numbers.with_bound(|&n| i32::from(n != 10));
    assert_eq!(Algorithm::AStar.search_with(&numbers, 3, &mut ())?.unwrap().cost(), 4);
    Ok(())
}

#[test]
fn escaping() -> Tested {
    let grid = Grid::from_fn(3, 3, |cell| cell.x() == 1)?;
    assert!(grid.contains(at(0, 0)) && !grid.is_open(at(0, 0)) && grid.is_exit(at(1, 0)));
    assert_eq!(grid.open_neighbours(at(1, 1)).count(), 2);
    assert_eq!(maze_search::routes(&Maze::escape(grid, at(1, 1))?).count(), 2);
    Ok(())
}

/// Allows no memory, and fails if it is told of a cell.
struct Miser;

impl Observer for Miser {
    fn observe(&mut self, event: Event) -> ControlFlow<()> {
        assert!(matches!(event, Event::Progress(_)));
        ControlFlow::Continue(())
    }

    fn wants_cells(&self) -> bool {
        false
    }

    fn max_memory(&self) -> usize {
        0
    }
}

#[test]
fn limiting_memory() {
    let (maze, full) = (level(), Some(Stopped::MemoryLimit));
    assert_eq!(Solver::new().search(&maze, &mut Miser).into_result().err(), full);
    assert_eq!(maze_search::analyze_with(&maze, &mut Miser).err(), full);
    assert_eq!(maze_search::routes(&maze).next_with(&mut Miser).err(), full);
    assert_eq!(Checker::new_with(&maze, &mut Miser).err(), full);
    assert_eq!(().max_memory(), 2048 << 20);
}

#[test]
fn generating() -> Tested {
    let puzzle = IceOrder::new(8, 8).moves(7).generate_with(1, |_| ControlFlow::Continue(()))?;
    assert_eq!(maze_search::solve(&puzzle).unwrap().moves(), 7);
    assert_eq!(WalkOrder::new(4, 3).generate(1)?.grid().width(), 9);
    Ok(())
}
