//! Every public item of release 0.1, with its types spelt out and the traits that it implements.

use std::{
    error::Error,
    fmt::{Debug, Display},
    hash::Hash,
    io,
    iter::FusedIterator,
    ops::ControlFlow,
    panic::{RefUnwindSafe, UnwindSafe},
    str::FromStr,
    time::Duration,
};

use maze_core::{
    Coords, Direction, Grid, IllegalMove, Layout, Maze, MazeError, Position, ReadError,
    ReadErrorKind, ReadOptions, Route, Rules, State, Step, Symbols, UnknownName,
};
use maze_generate::{GenerateError, IceOrder, Method, WalkOrder};
use maze_render::{Gif, Highlight, Scene, Steps};
use maze_search::{
    Algorithm, Analysis, CellSet, Checker, Count, Counter, Event, Floor, Hint, Mistake, NoAnswer,
    Observer, Outcome, Progress, Review, Routes, Search, Solver, Stopped, Verdict,
    backtrack::{Action, Backtracker, Decision, Problem},
};

const START: Position = Position::new(0, 0);
const CORNER: Position = Position::new(2, 0);
const GOAL: Position = Position::new(2, 2);

/// Solved by right and down, and by down and right.
fn ice() -> Maze {
    "S..0\n....\n..F.".parse().unwrap()
}

/// Compiles only if each of the types has the bounds.
macro_rules! implement {
    ([$($bounds:tt)+] for $($type:ty),+) => {{
        fn check<T: $($bounds)+>() {}
        $(check::<$type>();)+
    }};
}

const _TRAITS: fn() = || {
    trait Plain: Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}
    impl<T: Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> Plain for T {}

    implement!([Plain] for Checker, Routes, Gif, Backtracker<Bits>);
    implement!([Plain + Clone] for Maze, Counter, Solver, Search, Scene);
    implement!([Plain + Copy] for Steps);
    implement!([Plain + Clone + Eq] for Grid, UnknownName, ReadError, ReadOptions, Route, Analysis,
        Floor, CellSet, Review, Mistake, Count, Outcome, GenerateError, IceOrder, WalkOrder);
    implement!([Plain + Copy + Eq] for MazeError, IllegalMove, Hint, NoAnswer, Event, Progress,
        maze_generate::Progress);
    implement!([Plain + Copy + Eq + Hash] for Coords, Direction, Position, ReadErrorKind, Step,
        Rules, State, Symbols, Layout, Decision, Action, Verdict, Stopped, Algorithm, Highlight,
        Method);
    implement!([Hash] for Route, Count);
    implement!([Ord] for Direction, Position, Count);
    implement!([Default] for Coords, Position, ReadOptions, Counter, Count, Algorithm, Solver,
        Method, maze_generate::Progress);
    implement!([Display] for Maze, Route, State, Count, Steps, Scene, maze_generate::Progress);
    implement!([Display + FromStr<Err = UnknownName>] for Coords, Direction, Rules, Layout, Verdict,
        Algorithm, Highlight, Method);
    implement!([Error + 'static] for MazeError, IllegalMove, UnknownName, ReadError, NoAnswer,
        Mistake, Stopped, GenerateError);
    implement!([FromStr<Err = ReadError>] for Maze);
    implement!([From<io::Error> + From<MazeError>] for ReadError);
    implement!([From<&'static Maze>] for State);
    implement!([From<u128>] for Count);
    implement!([FusedIterator<Item = Route>] for Routes);
    implement!([FusedIterator<Item = Vec<bool>>] for Backtracker<Bits>);
    implement!([Observer] for (), fn(Event) -> ControlFlow<()>);
};

const _CONSTANT_FUNCTIONS: () = {
    let _: (usize, usize, usize) = (GOAL.x(), GOAL.y(), GOAL.manhattan_distance(START));
    let _: ((isize, isize), Direction) = (Direction::Up.offset(), Direction::Up.opposite());
    let symbols = Symbols::new('#', '.').with_start(Some('S')).with_goal(None);
    let _: ([char; 2], [Option<char>; 2]) =
        ([symbols.wall(), symbols.floor()], [symbols.start(), symbols.goal()]);
};

/// The variants keep their names, and their numbers under `as`.
macro_rules! named {
    ($type:ident: $($variant:ident)+ = $names:literal) => {
        const _: (&[$type], &[&str]) = ($type::ALL, &[$($type::$variant.name()),+]);
        for (number, (variant, name)) in [$($type::$variant),+].into_iter().zip($names.split(',')).enumerate() {
            assert_eq!((variant.name(), variant.to_string().as_str()), (name, name));
            assert_eq!((name.parse(), variant as usize), (Ok(variant), number));
            assert!($type::ALL.contains(&variant));
        }
    };
}

#[test]
fn names() {
    named!(Coords: Xy1 Xy0 Rc0 Rc1 = "xy1,xy0,rc0,rc1");
    named!(Direction: Up Down Left Right = "up,down,left,right");
    named!(Rules: Slide Roll Walk = "slide,roll,walk");
    named!(Layout: Ice Blocks Matrix Thin Toml Png = "ice,blocks,matrix,thin,toml,png");
    named!(Algorithm: Auto Bfs AStar = "auto,bfs,astar");
    named!(Verdict: Shortest Longer Unfinished Illegal Unsolvable
        = "shortest,longer,unfinished,illegal,unsolvable");
    named!(Highlight: Visited Frontier Reachable Trap DeadEnd Sealed Mistake
        = "visited,frontier,reachable,trap,dead end,sealed,mistake");
    named!(Method: Backtracker Prim Kruskal Wilson Eller Division
        = "backtracker,prim,kruskal,wilson,eller,division");
    assert_eq!(
        <(Coords, Algorithm, Method)>::default(),
        (Coords::Xy1, Algorithm::Auto, Method::Backtracker)
    );
}

#[test]
fn grids_and_mazes() -> Result<(), MazeError> {
    let grid: Grid = Grid::from_fn(3, 3, |cell: Position| cell.x() == 1)?;
    let middle = Position::new(1, 1);
    let _: [usize; 2] = [Grid::MAX_SIDE, Grid::MAX_CELLS];
    assert_eq!((grid.width(), grid.height(), grid.positions().count()), (3_usize, 3_usize, 9));
    assert!(grid.contains(START) && !grid.is_open(START) && !grid.is_exit(middle));
    assert_eq!(grid.neighbour(middle, Direction::Up), Some(Position::new(1, 0)));
    assert_eq!(grid.open_neighbours(middle).collect::<Vec<Position>>().len(), 2);
    assert_eq!(Maze::escape(grid.clone(), middle)?.goals().len(), 2);
    let refusal = |start, goal| Maze::new(grid.clone(), Rules::Walk, start, [goal]).unwrap_err();
    assert_eq!(refusal(START, middle), MazeError::StartNotOpen(START));
    assert_eq!(refusal(middle, GOAL), MazeError::GoalNotOpen(GOAL));
    assert_eq!(Grid::from_fn(0, 0, |_| true), Err(MazeError::Empty));
    assert_eq!(Grid::from_fn(usize::MAX, 2, |_| true), Err(MazeError::TooLarge));
    assert!(Grid::thin_from_fn(2, 2, |_: Position, _: Direction| true)?.has_thin_walls());

    let symbols = Symbols::new('x', ' ');
    let maze: Maze = ice().with_rules(Rules::Roll).with_symbols(symbols).with_title("Pond");
    let _: (&Grid, &[String]) = (maze.grid(), maze.notes());
    assert_eq!((maze.rules(), maze.symbols(), maze.title()), (Rules::Roll, symbols, Some("Pond")));
    assert_eq!((maze.start(), maze.goals(), maze.is_goal(GOAL)), (START, &[GOAL][..], true));

    assert_eq!(Coords::Rc1.pair(CORNER), [1_usize, 3]);
    assert_eq!(Coords::Rc1.position([1, 3]), Some(CORNER));
    assert_eq!(Coords::Xy1.display(CORNER).to_string(), "(3,1)");
    Ok(())
}

#[test]
fn moves_and_routes() {
    use Direction::{Down, Left, Right, Up};
    let maze = ice();
    assert_eq!(Direction::ORTHOGONAL, [Up, Down, Left, Right]);
    assert_eq!(Direction::between(START, CORNER), Some(Right));
    assert_eq!(maze.after(START, Right), Some(CORNER));

    let state: State<'_> = maze.initial_state();
    assert_eq!((state.maze().start(), state.position(), state.is_goal()), (START, START, false));
    assert_eq!(state.legal_moves().clone().collect::<Vec<_>>(), [Down, Right]);
    assert_eq!(state.after(Right), State::new(&maze, CORNER));

    let route: Route = maze.replay([Right, Down]).unwrap();
    assert_eq!((route.start(), route.end()), (START, GOAL));
    assert_eq!((route.moves(), route.distance()), (2_usize, 4_u64));
    assert_eq!(route.to_string(), "RD");
    assert_eq!((route.directions().clone().len(), route.steps().clone().len()), (2, 2));
    assert_eq!(route.directions().next(), Some(Right));
    assert_eq!(route.positions().clone().last(), Some(GOAL));
    let step: Step = route.steps().next().unwrap();
    assert_eq!((step.direction(), step.from(), step.to()), (Right, START, CORNER));
    assert_eq!(step.cells().clone().last(), Some(CORNER));
    assert_eq!(maze.replay([Right, Up]).unwrap_err().index(), 1_usize);
}

#[test]
fn reading_and_writing() -> Result<(), Box<dyn Error>> {
    let options = ReadOptions::default().rules(Rules::Walk).coords(Coords::Rc0).length(8_u64);
    let options = options.wall('x').floor('o').start_mark('a').goal_mark('b');
    let maze = Maze::read_with(&b"aox\nxob\n"[..], &options)?;
    assert_eq!(maze.goals(), [Position::new(2, 1)]);
    let moved = Maze::read_with(
        &b"S..0\n....\n..F."[..],
        &ReadOptions::default().start(CORNER).goal(START),
    )?;
    assert_eq!((moved.start(), moved.goals()), (CORNER, &[START][..]));

    let mut written = Vec::new();
    let result: io::Result<()> = maze.write(Layout::Toml, &mut written);
    result?;
    assert_eq!(Maze::read(written.as_slice())?.grid(), maze.grid());
    assert_eq!(Layout::Toml.losses(&maze, Coords::Xy1), Vec::<String>::new());

    let error: ReadError = "".parse::<Maze>().unwrap_err();
    let _: (&str, Option<&str>, Option<(&str, &str)>) =
        (error.message(), error.help(), error.excerpt());
    let _: [Option<usize>; 2] = [error.line(), error.column()];
    let missing = io::ErrorKind::NotFound;
    assert_eq!(ReadError::from(io::Error::from(missing)).kind(), ReadErrorKind::Io(missing));
    use ReadErrorKind::{
        Ambiguous, Endpoint, Malformed, Options, TooLarge, Unrecognised, Unsupported,
    };
    let _ = [Unrecognised, Malformed, Ambiguous, Endpoint, TooLarge, Unsupported, Options];
    Ok(())
}

#[test]
fn searching() -> Result<(), Stopped> {
    let maze = ice();
    let mut observer = |event: Event| {
        match event {
            Event::Discovered(cell)
            | Event::Expanded(cell)
            | Event::Advanced(cell)
            | Event::Retreated(cell) => {
                assert!(maze.grid().is_open(cell));
            }
            Event::Progress(progress) => {
                let _: (u64, Option<f64>) = (progress.work(), progress.fraction());
            }
            _ => {}
        }
        ControlFlow::Continue(())
    };
    let observer: &mut dyn Observer = &mut observer;
    assert!(observer.observe(Event::Expanded(START)).is_continue());

    assert_eq!(maze_search::solve(&maze).as_ref().map(Route::moves), Some(2));
    let solver = Solver::new().algorithm(Algorithm::Bfs);
    let search: Search = solver.search(&maze, observer);
    match search.outcome() {
        Outcome::Found(route) => assert_eq!(search.route(), Some(route)),
        Outcome::Unsolvable => panic!("there is a route"),
        Outcome::Stopped(why) => return Err(*why),
    }
    assert!(search.expanded() > 0_u64);
    assert_eq!(
        solver.search(maze.initial_state(), &mut ()).into_route().unwrap().to_string(),
        "DR"
    );
    let _ = [Stopped::ByObserver, Stopped::MemoryLimit, Stopped::TooWide];

    let mut shortest: Routes<'_> = maze_search::shortest_routes(&maze);
    assert_eq!(shortest.next_with(observer)?.unwrap().to_string(), "DR");
    let all: Count = maze_search::count(&maze)?;
    assert_eq!(all.to_u64(), Some(maze_search::routes(&maze).count() as u64));
    let counter = Counter::new().shortest(true).max_memory(Counter::DEFAULT_MAX_MEMORY);
    assert_eq!((counter.count(&maze, observer)?.to_u128(), all.is_zero()), (Some(2), false));

    let analysis: Analysis = maze_search::analyze_with(&maze, observer)?;
    assert_eq!(analysis.shortest_routes(), &Count::from(2));
    assert_eq!(analysis.route().map(Route::moves), Some(2));
    assert!(analysis.traps().is_empty() && analysis.way_into_trap().map(Route::moves).is_none());
    let cells: &CellSet = analysis.reachable();
    assert!(
        cells.contains(CORNER)
            && cells.iter().clone().collect::<Vec<Position>>().len() == cells.len()
    );
    let analysis = maze_search::analyze(&ice().with_rules(Rules::Walk));
    let floor: &Floor = analysis.floor().unwrap();
    assert_eq!((floor.loops(), floor.sealed_areas()), (5_usize, 0_usize));
    assert!(floor.dead_ends().is_empty() && floor.sealed().is_empty());
    Ok(())
}

/// Every pair of bits that does not begin with a one.
#[derive(Debug)]
struct Bits(Vec<bool>);

impl Problem for Bits {
    type Choice = bool;
    type Choices = [bool; 2];
    type Solution = Vec<bool>;

    fn examine(&mut self) -> Decision {
        match self.0[..] {
            [true] => Decision::Abandon,
            [_, _] => Decision::Accept,
            _ => Decision::Continue,
        }
    }

    fn choices(&mut self) -> [bool; 2] {
        [false, true]
    }

    fn extend(&mut self, bit: bool) {
        self.0.push(bit);
    }

    fn retract(&mut self) {
        self.0.pop();
    }

    fn solution(&self) -> Vec<bool> {
        self.0.clone()
    }
}

#[test]
fn backtracking() {
    let mut search = Backtracker::new(Bits(Vec::new()));
    assert!(search.problem().0.is_empty());
    match search.step() {
        Some(Action::Examined(Decision::Continue)) => {}
        Some(Action::Examined(Decision::Accept | Decision::Abandon) | Action::Retracted) => {
            panic!("too early")
        }
        other => panic!("{other:?}"),
    }
    assert_eq!(search.collect::<Vec<_>>(), [[false, false], [false, true]]);
}

#[test]
fn checking() -> Result<(), Box<dyn Error>> {
    let maze = ice();
    let checker: Checker<'_> = Checker::new(&maze).coords(Coords::Xy1);
    assert_eq!(
        Checker::new_with(&maze, &mut () as &mut dyn Observer)?.fewest_moves(),
        Some(2_usize)
    );
    let review: Review = checker.check("RD")?;
    assert_eq!((review.verdict(), review.moves()), (Verdict::Shortest, Some(2_usize)));
    assert_eq!((review.line(), review.answers()), (1_usize, 1_usize));
    assert_eq!(review.route().map(Route::end), Some(GOAL));
    let review = checker.check("RU")?;
    let mistake: &Mistake = review.mistake().unwrap();
    assert_eq!((mistake.step(), mistake.line(), mistake.position()), (2_usize, 1_usize, CORNER));
    let hint: Hint = checker.check("(0,0) (2,0) (2,2)")?.hint().unwrap();
    assert_eq!((hint.coords(), hint.rules()), (Some(Coords::Xy0), None::<Rules>));
    let _: NoAnswer = checker.check("Hello").unwrap_err();
    Ok(())
}

#[test]
fn drawing() -> io::Result<()> {
    let maze = ice();
    let route = maze.replay([Direction::Right]).unwrap();
    let steps = Steps::new(&route).coords(Coords::Xy0).to_string();
    assert!(steps.starts_with("1. Start at (0,0)\n2. Move right to (2,0)\n"), "{steps}");

    // A scene outlives the route that it was given.
    let scene: Scene<'_> = Scene::new(&maze).route(&route.clone());
    let scene = scene.agent(CORNER).highlight(Highlight::Trap, [GOAL]);
    assert_eq!(scene.maze().start(), START);
    let (mut svg, mut png, mut gif) = (Vec::new(), Vec::new(), Vec::new());
    scene.write_svg(&mut svg)?;
    scene.write_png(&mut png)?;
    let mut film = Gif::new(&Scene::new(&maze), Duration::from_millis(100));
    film.push(&scene, Duration::from_millis(100));
    film.write(&mut gif)?;
    assert!(svg.starts_with(b"<") && png.starts_with(b"\x89PNG") && gif.starts_with(b"GIF89a"));
    Ok(())
}

#[test]
fn generating() -> Result<(), GenerateError> {
    let carry_on = |progress: maze_generate::Progress| {
        let _: (u64, Option<usize>, Option<f64>) =
            (progress.steps(), progress.best_moves(), progress.fraction());
        ControlFlow::Continue(())
    };
    let order =
        IceOrder::new(8, 8).rules(Rules::Slide).moves(7).rocks(9).unique(true).no_traps(true);
    let puzzle: Maze = order.generate(1_u64)?;
    assert_eq!(maze_search::solve(&puzzle).unwrap().moves(), 7);
    assert_eq!(order.generate_with(1, carry_on)?.grid(), puzzle.grid());
    let _: IceOrder =
        IceOrder::new(12, 12).min_moves(3).hardest(true).effort(IceOrder::DEFAULT_EFFORT);
    match IceOrder::new(3, 3).rocks(8).generate(1) {
        Err(GenerateError::Impossible(why)) => drop::<String>(why),
        Err(GenerateError::Stopped(progress)) => panic!("{}", progress.steps()),
        other => panic!("{other:?}"),
    }

    let order = WalkOrder::new(4, 3).method(Method::Prim).braid(50_u8).thin_walls(true);
    assert!(order.generate(1_u64)?.grid().has_thin_walls());
    assert_eq!(order.generate_with(1, carry_on)?.grid(), order.generate(1)?.grid());
    Ok(())
}
