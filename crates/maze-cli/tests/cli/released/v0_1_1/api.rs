//! Every item that release 0.1.1 added to `maze-core`, `maze-render` and `maze-generate`.

use std::{
    error::Error,
    fmt::{Debug, Display},
    hash::Hash,
    iter::Sum,
    num::NonZero,
    ops::Add,
    panic::{RefUnwindSafe, UnwindSafe},
    str::FromStr,
};

use maze_core::{
    Advice, Coords, Cost, Diagonals,
    Direction::{self, Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight},
    Edge, Grid, InvalidOrder, InvalidRoomBits, Layout, Maze, MazeError, Meaning, Metric, Move,
    NotAStep, Obstacle, Order, Picture, Position, ReadError, ReadOptions, Reading, Remedy,
    RoomBits, Route, Setting, State, Step, Tile, UnknownName,
};
use maze_generate::{IceOrder, WalkOrder};
use maze_render::{Booklet, Highlight, Paper, Puzzle, Scene, unprintable};
use serde::{Serialize, de::DeserializeOwned};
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

/// Compiles only if each of the types has the bounds.
macro_rules! implement {
    ([$($bounds:tt)+] for $($type:ty),+) => {{
        fn check<T: $($bounds)+>() {}
        $(check::<$type>();)+
    }};
}

const _TRAITS: fn() = || {
    trait Plain: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}
    impl<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> Plain for T {}

    implement!([Plain] for Picture, Reading);
    implement!([Plain + Copy] for Puzzle);
    implement!([Plain + Eq] for Advice, Remedy, Booklet);
    implement!([Plain + Copy + Eq + Error] for InvalidOrder, InvalidRoomBits, NotAStep);
    implement!([Plain + Copy + Eq + Hash] for Cost, Diagonals, Edge, Meaning, Metric, Move,
        Obstacle, Order, Paper, RoomBits, Setting, Tile);
    implement!([Ord] for Cost, Tile);
    implement!([Default] for Advice, Booklet, Cost, Diagonals, Edge, Metric, Order, Paper);
    implement!([Display] for Advice, Cost, Remedy);
    implement!([Display + FromStr<Err = UnknownName>] for Diagonals, Edge, Meaning, Metric, Paper,
        Setting, Tile);
    implement!([Display + FromStr<Err = InvalidOrder>] for Order);
    implement!([Display + FromStr<Err = InvalidRoomBits>] for RoomBits);
    implement!([Add<Output = Cost> + Sum + From<u64>] for Cost);
    implement!([From<String> + From<&'static str> + From<Remedy> + From<Setting>] for Advice);
    implement!([Serialize + DeserializeOwned] for Cost, Direction, Position, Route);
};

const _CONSTANT_FUNCTIONS: fn(Order) = |order| {
    const fn of(order: Order) -> [Direction; 4] {
        let _: [u64; 2] = [Cost::new(1, 2).straight(), Cost::ZERO.diagonal()];
        let _: (bool, Option<[Direction; 2]>, &str) =
            (Up.is_diagonal(), Up.components(), Up.letters());
        let _: (Position, bool) = (at(0, 0).shifted(Down, 1), Tile::Gem.is_item());
        order.directions()
    }
    of(order);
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
    named!(Direction: Up Down Left Right UpLeft UpRight DownLeft DownRight
        = "up,down,left,right,up-left,up-right,down-left,down-right");
    named!(Diagonals: None Clear Corner Any = "none,clear,corner,any");
    named!(Metric: Moves Distance Cost = "moves,distance,cost");
    named!(Edge: Wall Wrap Pit = "wall,wrap,pit");
    named!(Paper: A4 Letter = "a4,letter");
    named!(Setting: Rules Coords Start Goal Wall Floor StartMark GoalMark Tile Costs Collect
        Diagonals Metric Edge Cells Bits
        = "rules,coords,start,goal,wall,floor,start-mark,goal-mark,tile,costs,collect,\
           diagonals,metric,edge,cells,bits");
    let usual = (Diagonals::None, Metric::Moves, Edge::Wall, Paper::A4, Cost::ZERO);
    assert_eq!(usual, Default::default());

    use Tile::{Door, Gem, Key, OneWay, Pit, Portal, Snow};
    let tiles = [Snow, Pit, OneWay(Left), Portal, Gem, Key, Door, Tile::Cost(12)];
    let plain = [Meaning::Wall, Meaning::Floor, Meaning::Start, Meaning::Goal];
    let names = "wall floor start goal snow pit left portal gem key door 12".split(' ');
    for (meaning, name) in plain.into_iter().chain(tiles.map(Meaning::from)).zip(names) {
        assert_eq!((meaning.to_string().as_str(), name.parse()), (name, Ok(meaning)));
    }
    assert_eq!("gem".parse().map(Meaning::Tile), Ok(Gem.into()));
    assert_eq!(tiles.into_iter().filter(|it| it.is_item()).collect::<Vec<_>>(), [Gem, Key]);
    assert!(Tile::MAX_COST.min(1_000_000_u32) == 1_000_000 && Tile::MAX_ITEMS.min(64_usize) == 64);
}

#[test]
fn values_and_their_conversions() -> Tested {
    let cost: Cost = [Cost::from(2_u64), Cost::new(1, 2)].into_iter().sum();
    assert_eq!((cost.straight(), cost.diagonal(), cost.to_string()), (3, 2, "5.828427".into()));
    assert!(cost < cost + Cost::new(0, 1) && (cost.to_f64() - 5.828_427).abs() < 1e-6_f64);

    let order: Order = "urdl".parse()?;
    assert_eq!((order.directions(), order.to_string()), ([Up, Right, Down, Left], "URDL".into()));
    assert_eq!(Order::try_from(Direction::ORTHOGONAL), Ok(Order::default()));
    let _: InvalidOrder = Order::try_from([Up; 4]).unwrap_err();

    assert_eq!((UpRight.is_diagonal(), UpRight.letters()), (true, "UR"));
    assert_eq!((UpRight.components(), UpRight.opposite()), (Some([Up, Right]), DownLeft));
    assert_eq!((<(isize, isize)>::from(UpLeft), (1, 1).try_into()), ((-1, -1), Ok(DownRight)));
    let _: NotAStep = Direction::try_from((2, 0)).unwrap_err();
    assert_eq!(at(1, 5).shifted(UpRight, 3_usize), at(4, 2));
    assert_eq!([Position::from((3, 7)), Position::from([3, 7])], [at(3, 7); 2]);
    assert_eq!((at(3, 7).into(), at(3, 7).into()), ((3_usize, 7_usize), [3_usize, 7]));

    assert_eq!(Direction::parse_moves("DR", Diagonals::None)?, [Down, Right]);
    let moves: Vec<Direction> = Direction::parse_moves("R DR", Diagonals::Any)?;
    let route = Route::walk(at(0, 0), moves, Diagonals::Any, Metric::Distance);
    assert_eq!((route.to_string(), route.cost()), ("R DR".into(), Cost::new(1, 1)));
    assert_eq!(Vec::<Direction>::from(&route), [Right, DownRight]);
    assert_eq!(Vec::<Position>::from(&route), [at(0, 0), at(1, 0), at(2, 1)]);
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
fn grids() -> Tested {
    Grid::check_size(3, 2)?;
    assert_eq!(Grid::check_size(0, 2), Err(MazeError::Empty));
    let mut grid = Grid::from_fn(4, 2, |_| true)?;
    grid.set_open(at(3, 0), false)?;
    assert_eq!([Right, DownRight].map(|way| grid.reach(at(0, 0), way)), [2_usize, 1]);
    assert_eq!(grid.set_open(at(4, 0), true), Err(MazeError::NoSuchBlock(at(4, 0))));
    let rooms = Grid::thin_from_fn(2, 1, |_, side| side == Right)?;
    assert_eq!([Up, Right].map(|side| rooms.has_thin_wall_on(at(0, 0), side)), [true, false]);
    Ok(())
}

#[test]
fn mazes_with_tiles_and_settings() -> Tested {
    let maze = level();
    assert_eq!(maze.to_string(), "Sa$_A.\n0p.p.F\n");
    assert_eq!(maze.tiles().collect::<Vec<_>>(), TILES);
    assert_eq!((maze.legend().len(), maze.legend()[0]), (5, ('a', Tile::Key)));
    assert_eq!((maze.tile(at(3, 0)), maze.tile_symbol(at(3, 0))), (Some(Tile::Snow), Some('_')));
    assert_eq!((maze.twin(at(1, 1)), maze.items()), (Some(at(3, 1)), &[at(1, 0), at(2, 0)][..]));
    assert!(maze.has_tiles() && maze.slides() && maze.has_equal_moves());
    assert!(!maze.has_costs() && !maze.is_plain() && !maze.is_reversible());

    let maze = parsed("S.F#");
    assert!(maze.is_plain() && maze.is_reversible());
    let maze = maze.with_endpoints(at(2, 0), [at(0, 0)])?.with_costs(vec![5_u32, 7, 1, 1])?;
    assert_eq!((maze.cost(at(1, 0)), maze.metric()), (7_u32, Metric::Cost));
    assert_eq!(maze.replay([Left, Left])?.cost(), Cost::from(12));
    let maze = maze.with_diagonals(Diagonals::Any).with_edge(Edge::Pit).with_metric(Metric::Moves);
    let settings = (maze.diagonals(), maze.edge(), maze.metric(), maze.directions().len());
    assert_eq!(settings, (Diagonals::Any, Edge::Pit, Metric::Moves, 8));
    let maze = maze.collecting()?;
    assert_eq!((maze.goals(), maze.tile(at(0, 0))), (&[][..], Some(Tile::Gem)));
    Ok(())
}

#[test]
fn mazes_that_cannot_be() {
    use MazeError::{
        DoorWithoutKey, EndpointInPit, InvalidTile, NotOneCostPerCell, SymbolReused, TileNotOpen,
        TooManyItems, TooManySymbols, TwoTiles, UnpairedPortal,
    };
    let refusal = |cell, symbol, tile| level().with_tiles([(cell, symbol, tile)]).unwrap_err();
    assert_eq!(refusal(at(0, 1), 'x', Tile::Pit), TileNotOpen(at(0, 1)));
    assert_eq!(refusal(at(1, 0), 'x', Tile::Pit), TwoTiles(at(1, 0)));
    assert_eq!(refusal(at(0, 0), 'x', Tile::Pit), EndpointInPit(at(0, 0)));
    assert_eq!(refusal(at(5, 0), '$', Tile::Pit), SymbolReused('$'));
    assert_eq!(refusal(at(5, 0), 'p', Tile::Portal), UnpairedPortal { symbol: 'p', count: 3 });
    assert_eq!(refusal(at(5, 0), 'x', Tile::Door), DoorWithoutKey('x'));
    assert_eq!(refusal(at(5, 0), 'x', Tile::Cost(0)), InvalidTile(Tile::Cost(0)));
    assert_eq!(level().with_costs(vec![1]).unwrap_err(), NotOneCostPerCell);
    let _ = [TooManyItems, TooManySymbols];
}

#[test]
fn moves() -> Tested {
    let maze = level();
    let start: State<'_> = maze.initial_state();
    assert_eq!(start.missing_gems().clone().collect::<Vec<_>>(), [at(2, 0)]);
    assert_eq!(start.cells_ahead(Right).collect::<Vec<_>>(), [at(1, 0), at(2, 0), at(3, 0)]);
    let made: Move<'_> = start.step(Right).unwrap();
    assert_eq!(start.moves().clone().collect::<Vec<_>>(), [made]);
    assert_eq!((made.direction(), made.length(), made.cost()), (Right, 3_usize, Cost::from(1)));
    let state: State<'_> = made.to();
    assert_eq!(state.held().clone().collect::<Vec<_>>(), [at(1, 0), at(2, 0)]);
    assert_eq!((state.inventory(), state.holds(at(1, 0))), (0b11_u64, true));
    assert_eq!([start, state].map(|it| it.is_locked_out(at(4, 0))), [true, false]);

    let mut route = Route::new(maze.start());
    route.push(made);
    assert_eq!((route.end(), route.steps().map(Step::length).next()), (at(3, 0), Some(3_usize)));
    let (rest, end): (Route, State<'_>) = state.replay([Right, Down])?;
    assert_eq!((rest.cost(), end.try_step(Up)), (Cost::from(2), Err(Obstacle::Won)));
    Ok(())
}

#[test]
fn obstacles() -> Tested {
    let from = |maze: Maze, cell, way| State::new(&maze, cell).unwrap().try_step(way).unwrap_err();
    let first = |maze, way| from(maze, at(0, 0), way);
    let behind = |tile| parsed("S.F#").with_tiles([(at(1, 0), 'x', tile)]);
    assert_eq!(first(level(), Up), Obstacle::Edge);
    assert_eq!(first(level(), Down), Obstacle::Wall);
    assert_eq!(first(level(), DownRight), Obstacle::NoDiagonals);
    assert_eq!(from(level(), at(3, 0), Right), Obstacle::Door(at(4, 0)));
    assert_eq!(first(behind(Tile::Pit)?, Right), Obstacle::Pit(at(1, 0)));
    assert_eq!(first(behind(Tile::OneWay(Left))?, Right), Obstacle::OneWay(at(1, 0)));
    assert_eq!(first(level().with_edge(Edge::Pit), Up), Obstacle::Fall);
    let narrow = parsed("S#\n#F").with_diagonals(Diagonals::Corner);
    assert_eq!(first(narrow, DownRight), Obstacle::Corner);
    let ring = || parsed("S.\n..\n.F").with_edge(Edge::Wrap);
    assert_eq!(first(ring(), Right), Obstacle::NoChange);
    assert_eq!(from(ring(), at(0, 1), Right), Obstacle::Endless);
    Ok(())
}

#[test]
fn reading() -> Tested {
    let read = |text: &str, options| Maze::read_with(text.as_bytes(), &options);
    let options = ReadOptions::default().walls(["-1"]).floors(["ok"]).tile("a-c", Tile::Key);
    let options = options.diagonals(Diagonals::Clear).metric(Metric::Distance).edge(Edge::Wrap);
    let maze = read("S,-1,b\nok,ok,F", options.collect(true))?;
    assert!(!maze.grid().is_open(at(1, 0)) && maze.items() == [at(2, 0), at(2, 1)]);
    let settings = (maze.diagonals(), maze.metric(), maze.edge());
    assert_eq!(settings, (Diagonals::Clear, Metric::Distance, Edge::Wrap));

    let map = read("0,12\n3,4", ReadOptions::default().costs(true).without_endpoints())?;
    assert_eq!((map.start(), map.cost(at(1, 0))), (at(1, 0), 12));

    let bits: RoomBits = "up=1,down=2,right=4,left=8".parse()?;
    let options = ReadOptions::default().bits(bits).start(at(0, 0)).goal(at(0, 1));
    assert_eq!(read("4,10\n4,9", options)?.replay([Right, Down, Left])?.end(), at(0, 1));
    let _: InvalidRoomBits = "up=3".parse::<RoomBits>().unwrap_err();

    let typed: Result<_, ReadError> = ReadOptions::default().set(Setting::Cells, "20x15");
    assert_eq!(typed?, ReadOptions::default().cells(20_usize, 15_usize));
    Ok(())
}

#[test]
fn pictures() -> Tested {
    let pixel = |cell| if cell == '#' { [0, 0, 0, 255] } else { [255; 4] };
    let picture = Picture::from_rgba(4, 3, "#.###..###.#".chars().flat_map(pixel).collect())?;
    let reading: Reading<'_> = picture.read(&ReadOptions::default())?;
    assert_eq!(reading.centre(at(1, 0)), [1.5_f64, 0.5]);
    let mut png = Vec::new();
    reading.write_overlay(Some(&reading.maze().replay([Down, Right, Down])?), &mut png)?;
    assert!(png.starts_with(b"\x89PNG"));

    let (maze, mut png): (Maze, _) = (reading.into_maze(), Vec::new());
    maze.write(Layout::Png, &mut png)?;
    let picture = Picture::decode(&png[..], &ReadOptions::default())?;
    assert_eq!(picture.read(&ReadOptions::default())?.maze().goals(), [at(2, 2)]);
    Ok(())
}

#[test]
fn remedies() {
    let flag = |remedy: &Remedy| format!("--{}", remedy.setting());
    let losses: Vec<Advice> = Layout::Blocks.advice(&parsed("S.0\n..F"), Coords::Xy1);
    let remedy: &Remedy = losses[0].remedies().next().unwrap();
    assert_eq!((remedy.setting(), remedy.value()), (Setting::Rules, Some("slide")));
    assert!(losses[0].spelled(flag).as_str().contains("--rules"));

    let sealed = parsed("###\n#S#\n###").with_remedies_spelled(flag);
    let _: &[Advice] = sealed.advice();
    assert!(sealed.notes()[0].contains("--goal"));
    let error = "S.0".parse::<Maze>().unwrap_err().with_remedies_spelled(flag);
    assert_eq!(error.remedies().map(Remedy::setting).collect::<Vec<_>>(), [Setting::Goal]);
    assert!(error.to_string().contains("--goal"));
}

#[test]
fn scenes_that_change() -> Tested {
    let maze = level();
    let mut scene = Scene::new(&maze).always_listing(Highlight::Trap);
    assert!(scene.to_string().contains("trap"));
    assert_eq!(scene.set_highlight(at(2, 1), Some(Highlight::Visited)), None);
    assert_eq!(scene.highlight_at(at(2, 1)), Some(Highlight::Visited));
    assert_eq!(scene.highlight_count(Highlight::Visited), 1_usize);
    scene.set_agent(Some(at(5, 0)));
    assert_eq!(scene.agent_position(), Some(at(5, 0)));
    scene.set_held([at(2, 0)]);
    assert_eq!(scene.held().collect::<Vec<_>>(), [at(2, 0)]);

    scene.set_held([]);
    scene.set_steps(maze.replay([Right])?.steps());
    assert_eq!((scene.glide(1.0_f64 / 3.0), scene.steps().len()), (Some(at(1, 0)), 1));
    assert_eq!(scene.held().collect::<Vec<_>>(), [at(1, 0)]);
    Ok(())
}

#[test]
fn printing() -> Tested {
    let maze = level();
    let route = maze.replay([Right, Right, Down])?;
    let puzzle: Puzzle<'_> = Puzzle::new("Étang", &maze).solution(&route);
    let (mut svg, mut png, mut pdf) = (Vec::new(), Vec::new(), Vec::new());
    puzzle.write_svg(&mut svg)?;
    puzzle.write_png(&mut png)?;
    assert!(String::from_utf8(svg)?.contains(">Étang<") && png.starts_with(b"\x89PNG"));
    let booklet = Booklet::new().paper(Paper::Letter).per_page(NonZero::new(2_usize).unwrap());
    booklet.title("Week 3").answers(true).write_pdf(&[puzzle; 3], &mut pdf)?;
    // Two pages of puzzles and two of answers, of 8.5 by 11 inches.
    assert_eq!(String::from_utf8_lossy(&pdf).matches("/MediaBox [0 0 612 792]").count(), 4);
    assert_eq!([unprintable("Étang"), unprintable("a\nb")], [None, Some('\n')]);
    Ok(())
}

#[test]
fn generating() -> Tested {
    let puzzle =
        IceOrder::new(8, 8).tiles(Tile::Gem, 2_usize).tiles(Tile::Portal, 1).generate(1)?;
    assert_eq!((puzzle.items().len(), puzzle.tiles().count()), (2, 4));
    let maze = WalkOrder::new(5, 4).openings(true).min_moves(30_usize).generate(1)?;
    assert_eq!((maze.start(), maze.goals()), (at(1, 0), &[at(9, 8)][..]));
    assert!(maze_search::solve(&maze).unwrap().moves() >= 30);
    Ok(())
}
