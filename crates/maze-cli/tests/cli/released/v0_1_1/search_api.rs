//! Every item that release 0.1.1 added to `maze-search`.

use std::{
    fmt::{Debug, Display},
    hash::Hash,
    ops::ControlFlow,
    str::FromStr,
    sync::Arc,
};

use maze_core::{
    Coords, Cost, Diagonals, Direction, Grid, Maze, MazeError, Metric, Order, Position, Route,
    Rules, Tile, UnknownName,
};
use maze_search::{
    Algorithm, Candidate, Checker, Detour, DistanceMap, Event, Frontier, Hint, NoAnswer, Observer,
    Pathfinder, Review, Solver, Stopped, Strategy, Verdict,
    space::{self, FromFn, Path, PathIn, Space},
};

const START: Position = Position::new(0, 0);
const TOP_RIGHT: Position = Position::new(2, 0);
const MIDDLE: Position = Position::new(1, 1);
const BOTTOM_LEFT: Position = Position::new(0, 2);
const GOAL: Position = Position::new(2, 2);

fn walk(text: &str) -> Maze {
    text.parse::<Maze>().unwrap().with_rules(Rules::Walk)
}

/// Solved by DDRR and by RRDD.
fn ring() -> Maze {
    walk("S..\n.#.\n..F")
}

/// Four moves fetch one gem and reach the goal, and four more the other.
fn ring_with_gems() -> Maze {
    ring().with_tiles([TOP_RIGHT, BOTTOM_LEFT].map(|cell| (cell, '$', Tile::Gem))).unwrap()
}

const _TRAITS: fn() = || {
    fn shared<T: Debug + Send + Sync>() {}
    fn value<T: Debug + Send + Sync + Clone + Eq>() {}
    fn copied<T: Debug + Send + Sync + Copy + Eq>() {}
    fn cloned<T: Debug + Send + Sync + Clone>() {}
    fn named<T: Copy + Eq + Hash + Default + Display + FromStr<Err = UnknownName>>() {}

    shared::<(Pathfinder, Pathfinder<&Grid>, Pathfinder<Arc<Grid>>, Checker)>();
    value::<(Frontier, Detour, Path<u8, (), u8>)>();
    copied::<(Candidate, Strategy)>();
    cloned::<DistanceMap>();
    named::<Strategy>();
};

#[test]
fn names() {
    use Strategy::{AStar, Auto, Backtracking, Bfs, Dfs, Dijkstra, Greedy};
    let names = ["auto", "bfs", "astar", "dijkstra", "greedy", "dfs", "backtracking"];
    for (number, it) in [Auto, Bfs, AStar, Dijkstra, Greedy, Dfs, Backtracking].iter().enumerate() {
        assert_eq!((it.name(), *it as usize), (names[number], number));
        assert!(Strategy::ALL.contains(it) && names[number].parse() == Ok(*it));
    }
    assert_eq!((Algorithm::Dijkstra.name(), Algorithm::Dijkstra as usize), ("dijkstra", 3));
    assert_eq!((Strategy::from(Algorithm::Dijkstra), Strategy::default()), (Dijkstra, Auto));
}

#[test]
fn strategies_and_orders() {
    let (maze, rightward): (Maze, Order) = (ring(), "RLDU".parse().unwrap());
    let solve = |strategy: Strategy, order: Order| {
        let search = Solver::new().strategy(strategy).order(order).search(&maze, &mut ());
        let is_exact: bool = search.is_exact();
        let found: Result<Option<Route>, Stopped> = search.into_result();
        (found.unwrap().unwrap().to_string(), is_exact)
    };
    assert_eq!(solve(Strategy::Bfs, rightward), ("RRDD".into(), true));
    assert_eq!(solve(Strategy::Backtracking, Order::default()), ("DDRR".into(), false));
    assert_eq!(solve(Strategy::Dfs, Order::default()), ("RRDD".into(), false));
    let routes = maze_search::routes(&maze).order(rightward).map(|route| route.to_string());
    assert_eq!(routes.collect::<Vec<_>>(), ["RRDD", "DDRR"]);
    assert_eq!(Solver::new().search(&walk("S#F"), &mut ()).into_result(), Ok(None));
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
fn observers_and_memory() {
    let (maze, bfs) = (ring_with_gems(), Solver::new().algorithm(Algorithm::Bfs));
    let full = Stopped::MemoryLimit;
    assert_eq!(bfs.search(&maze, &mut Miser).into_result(), Err(full));
    assert_eq!(Solver::new().max_memory(0_usize).search(&maze, &mut ()).into_result(), Err(full));
    assert_eq!(bfs.max_memory(1 << 20).search(&maze, &mut Miser).route().unwrap().moves(), 8);
    assert_eq!(maze_search::analyze_with(&maze, &mut Miser), Err(full));
    assert_eq!(maze_search::routes(&maze).next_with(&mut Miser), Err(full));
    assert_eq!(Checker::new_with(&maze, &mut Miser).err(), Some(full));
    assert!(maze_search::routes(&ring()).next_with(&mut Miser).unwrap().is_some());
    assert_eq!((().wants_cells(), ().max_memory()), (false, 2048 << 20));
}

#[test]
fn frontiers() {
    // The start and its two neighbours are expanded, and the two gems wait.
    let (maze, solver) = (ring_with_gems(), Solver::new().algorithm(Algorithm::Bfs));
    let frontier: Frontier = solver.frontier(&maze, 3_u64, 1_usize);
    assert_eq!((frontier.len(), frontier.is_empty()), (2_usize, false));
    let &[next]: &[Candidate] = frontier.head() else { panic!("one was asked for") };
    assert_eq!((next.position(), next.items_held()), (BOTTOM_LEFT, 1_usize));

    let next: Candidate = solver.frontier(&ring(), 1, 1).head()[0];
    assert_eq!([next.so_far(), next.bound(), next.total()], [1, 3, 4].map(Cost::from));
}

/// From a number up to 10: adding one costs 1, and doubling costs 2.
struct Sums;

impl Space for Sums {
    type Node = usize;
    type Move = char;
    type Cost = u8;

    fn moves(&self, &from: &usize) -> impl IntoIterator<Item = (char, usize, u8)> {
        [('+', from + 1, 1), ('×', 2 * from, 2)].into_iter().filter(|&(_, to, _)| to <= 10)
    }

    fn is_goal(&self, &node: &usize) -> bool {
        node == 10
    }

    fn bound(&self, node: &usize) -> u8 {
        u8::from(!self.is_goal(node))
    }

    fn position(&self, &node: &usize) -> Option<Position> {
        Some(Position::new(node, 0))
    }
}

#[test]
fn spaces() {
    let path: PathIn<Sums> = Strategy::AStar.search(&Sums, 3).unwrap();
    assert_eq!((path.nodes(), path.moves()), (&[3, 4, 5, 10][..], &['+', '+', '×'][..]));
    assert_eq!(path.cost(), 4_u8);

    let mut first = None;
    let stopped = Strategy::Dfs.search_with(&Sums, 3, &mut |event| {
        first = Some(event);
        ControlFlow::Break(())
    });
    assert_eq!(stopped, Err(Stopped::ByObserver));
    assert_eq!(first, Some(Event::Discovered(Position::new(3, 0))));

    let down: FromFn<u8, _, _, _> = space::from_fn(|&it: &u8| [((), it / 2, 1)], |&it| it == 0);
    assert_eq!((down.bound(&9), down.position(&9)), (0, None));
    let down = down.with_bound(|&it| it.min(1));
    let path: Path<u8, (), u8> = Strategy::Greedy.search(&down, 9).unwrap();
    assert_eq!((path.nodes(), down.bound(&9)), (&[9, 4, 2, 1, 0][..], 1));
}

#[test]
fn pathfinders() -> Result<(), MazeError> {
    let grid = Grid::from_fn(3, 3, |_| true)?;
    let mut finder: Pathfinder =
        Pathfinder::new(grid).diagonals(Diagonals::Clear).metric(Metric::Distance);
    assert_eq!(finder.length(START, GOAL), Some(Cost::new(0, 2)));
    assert_eq!(finder.route(START, GOAL).unwrap().to_string(), "DR DR");
    assert_eq!(finder.nearest(START, [GOAL, TOP_RIGHT]).unwrap().end(), TOP_RIGHT);

    assert_eq!(
        (finder.prepare_for(&[(START, GOAL)], &mut ()), finder.is_prepared()),
        (Ok(()), false)
    );
    finder.prepare();
    assert!(finder.is_prepared());
    finder.set_open(MIDDLE, false)?;
    assert!(!finder.is_prepared() && !finder.grid().is_open(MIDDLE));
    assert_eq!((finder.length(START, GOAL), finder.route(START, MIDDLE)), (Some(4.into()), None));

    let to_goal: DistanceMap = finder.distances([GOAL]);
    assert_eq!((to_goal.length(TOP_RIGHT), to_goal.length(MIDDLE)), (Some(Cost::from(2)), None));
    assert_eq!(
        (to_goal.direction(TOP_RIGHT), to_goal.direction(GOAL)),
        (Some(Direction::Down), None)
    );

    let maze = ring();
    let finder: Pathfinder<&Grid> = Pathfinder::for_maze(&maze).unwrap();
    assert_eq!(finder.length(START, GOAL), Some(Cost::from(4)));
    assert!(Pathfinder::for_maze(&ring_with_gems()).is_none());
    Ok(())
}

#[test]
fn reviews() {
    let maze = ring_with_gems();
    let checker = Checker::new(&maze);
    assert_eq!(checker.best().map(Route::moves), Some(8));
    let checked: Result<Result<Review, NoAnswer>, Stopped> = checker.check_with("RRDD", &mut ());
    let review = checked.unwrap().unwrap();
    assert_eq!((review.verdict(), review.cost()), (Verdict::Unfinished, Some(Cost::from(4))));
    assert_eq!((review.end(), review.missing_gems()), (Some(GOAL), &[BOTTOM_LEFT][..]));

    assert!(checker.check("9 moves").unwrap_err().has_length());
    let review = checker.lengths(true).check("9 moves").unwrap();
    assert_eq!((review.verdict(), review.stated_length()), (Verdict::Longer, Some(9.0_f64)));

    let review = Checker::new(&ring()).check("RLDDRR").unwrap();
    let detour: &Detour = review.detour().unwrap();
    assert_eq!((detour.step(), detour.shortest().to_string()), (2_usize, "RRDD".into()));
}

#[test]
fn hints() {
    let hint = |maze, text| -> Hint { Checker::new(&maze).check(text).unwrap().hint().unwrap() };
    assert_eq!(hint(walk("S.\n.F"), "(1,1) (2,2)").diagonals(), Some(Diagonals::Clear));
    let open = walk("S.F\n...").with_diagonals(Diagonals::Clear).with_metric(Metric::Distance);
    assert_eq!(hint(open, "DR UR").metric(), Some(Metric::Moves));
    let upside_down = hint(walk("S..\n##F"), "(0,1) (1,1) (2,1) (2,0)");
    assert_eq!(upside_down.rows_from_bottom(), Some(Coords::Xy0));
    let swapped = hint(walk(".S.\n#.F"), "Start at (1,2)\ndown to (2,2)\nright to (3,2)");
    assert!(swapped.is_only_start_wrong());
}
