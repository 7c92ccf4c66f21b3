//! The TOML document.

use maze_core::{Edge, Grid, Layout, Maze, Position, ReadErrorKind, Rules, Symbols};
use maze_testing::{Rng, mazes};

use crate::support::{assert_reads, assert_refuses, assert_same, read};

fn there_and_back(maze: &Maze) -> Maze {
    let mut bytes = Vec::new();
    maze.write(Layout::Toml, &mut bytes).unwrap();
    Maze::read(&bytes[..])
        .unwrap_or_else(|error| panic!("{error}\n{}", String::from_utf8_lossy(&bytes)))
}

#[test]
fn it_loses_nothing() {
    let mut rng = Rng::with_seed(13);
    for round in 0..500 {
        let maze = mazes::small(&mut rng, 6, Rules::ALL[round % 3]);
        let (walls, floors) =
            if maze.grid().has_thin_walls() { ("+o┼", " ") } else { ("#0█\"'\\", " .1") };
        let [wall, floor, start, goal] =
            [walls, floors, "S@é", "Fs,"].map(|it| rng.choice(Vec::from_iter(it.chars())).unwrap());
        let symbols = Symbols::new(wall, floor)
            .with_start(rng.bool().then_some(start))
            .with_goal(rng.bool().then_some(goal));
        let maze = maze.with_symbols(symbols).with_title("A \"title\"\n\u{1b}[2J");
        let back = there_and_back(&maze);
        assert_same(&back, &maze, &maze);
        assert_eq!((back.symbols(), back.title(), back.notes()), (symbols, maze.title(), vec![]));
    }
}

#[test]
fn no_goals_and_unreadable_symbols_survive() {
    let maze =
        Maze::new(Grid::from_fn(3, 2, |_| true).unwrap(), Rules::Walk, Position::new(1, 0), [])
            .unwrap();
    assert_same(&there_and_back(&maze.clone().with_symbols(Symbols::new('S', '\n'))), &maze, "");
}

#[test]
fn a_person_may_leave_much_out() {
    assert_reads(&[
        ("version = 1/grid = '''/  S.0/  ..F/'''", "", "S.0/..F"),
        ("version = 1\r/rules = 'walk'\r/grid = \"\"\"\r/S.0\r/..F\"\"\"\r/", "", "S.#/..F"),
        (
            "version = 1/coords = 'rc0'/start = [0, 1]/goals = [[1, 2]]/grid = \"..#\\n...\"",
            "",
            ".S#/..F",
        ),
        ("\"version\" = 1/'rules' = 'walk'/\"grid\" = '''/S../..F/'''", "", "S../..F"),
        ("\"version\" = 1/'rules' = 'walk'/\"grid\" = 'S.0F'", "", "S.#F"),
        ("grid = '''/S.0/..F/''' # the rules say: slide", "", "S.0/..F"),
        ("version = 1/start = [1, 1]/grid = '..0F'", "start=1,0 rules=walk", ".S#F"),
        (
            "version = 1/grid = 'a_~z'/symbols = { wall = '~', floor = '_', start = 'a', goal = 'z' }",
            "",
            "S.#F",
        ),
    ]);
}

#[test]
fn version_2_by_hand_and_overruled() {
    let text = "version = 2/grid = 'S~m.F'/costs = '1 1 1 4 1'/edge = 'wrap'/tiles = { '~' = 'snow', m = 7 }";
    assert_reads(&[(text, "", "S~m4F"), (text, "tile=~=wall", "S#m4F")]);
    assert_eq!(read(text, "").unwrap().edge(), Edge::Wrap);
    assert_eq!(read(text, "edge=wall").unwrap().edge(), Edge::Wall);
}

#[test]
fn version_1_is_written_when_it_suffices() {
    let versions = [("", 1), ("metric=moves tile=~=pit", 1), ("collect", 2), ("diagonals=any", 2)];
    for (flags, version) in versions {
        let mut bytes = Vec::new();
        read("S.#/..F", flags).unwrap().write(Layout::Toml, &mut bytes).unwrap();
        assert!(bytes.starts_with(format!("version = {version}\n").as_bytes()), "{flags}");
    }
}

#[test]
fn a_title_gives_a_terminal_no_orders() {
    let maze = read("S.F", "").unwrap().with_title("a\u{9b}2J \u{202e}'b' \"\\\n");
    let mut bytes = Vec::new();
    maze.write(Layout::Toml, &mut bytes).unwrap();
    assert!(bytes.is_ascii());
    assert_eq!(there_and_back(&maze).title(), maze.title());
}

#[test]
fn faults_are_located() {
    assert_refuses(&[
        ("version = 1/grid = 'S.F'/colour = 'red'", "", "3:1: unknown key `colour`"),
        (
            "version = 3/grid = 'S.F'/lava = 3",
            "",
            "1:11: the document has version 3, which is newer",
        ),
        ("rules = 'walk'/grid = 'S.F'", "", "no version"),
        ("version = 1/rules = 'walk'", "", "missing key `grid`"),
        (
            "version = 1/rules = 'hop'/grid = 'S.F'",
            "",
            "2:9: \"hop\" is not one of slide, roll, walk",
        ),
        ("version = 1/grid = '''/S..0/.?../...F/'''", "", "4:2:"),
        ("version = 1/start = [2, 1]/grid = 'S.F'", "", "2:9: the grid marks the start too"),
        ("version = 1/goals = [[3, 1]]/grid = 'S.0'", "", "2:9: the goal (3,1) is in a wall"),
        ("version = 1/grid = 'S.F'/symbols = { wall = '.', floor = '.' }", "", "3:11:"),
        ("version = 1/goals = [[3, 1, 2, 1]]/grid = 'S..'", "", "two numbers, not 4"),
        ("version = 1/edge = 'wrap'/grid = 'S.F'", "", "2:8: version 1 has no key `edge`"),
        ("version = 2/grid = 'S~F'/[tiles]/'~' = 'lava'", "", "4:7: \"lava\" is not one of"),
        ("version = 2/grid = 'SaF'/[tiles]/a = 'gem'/a-c = 'key'", "", "[tiles] names 'a' twice"),
        ("version = 2/grid = 'S.F'/costs = '1 2'", "", "3:9: `costs` must have"),
        ("version = 2/grid = 'S.F'/costs = '1 0 1'", "", "\"0\" in row 1 of `costs`"),
        ("version = 1/rules = walk/grid = '''/S.F/'''", "", "2:9:"),
        ("version = 1/grid = '''/S.F/", "", "string"),
        ("version = 1/walls = 'thin'/grid = 'S.F'", "", "`walls`"),
    ]);
    assert_eq!(read("version = 3/grid = ''", "").unwrap_err().kind(), ReadErrorKind::Unsupported);
}

#[test]
fn a_cost_beneath_a_tile_is_kept_or_told_as_lost() {
    use maze_core::{Coords, Layout, Maze, Position, Tile};

    let gem = Position::new(1, 0);
    let maze = "S.F#".parse::<Maze>().unwrap().with_costs(vec![1, 7, 1, 1]).unwrap();
    let maze = maze.with_tiles([(gem, '$', Tile::Gem)]).unwrap();
    let mut text = Vec::new();
    maze.write(Layout::Toml, &mut text).unwrap();
    assert_eq!(Maze::read(&text[..]).unwrap().cost(gem), 7);
    let losses = Layout::Blocks.losses(&maze, Coords::Xy1);
    assert!(losses.iter().any(|it| it.as_str().contains("can hold costs")), "{losses:?}");
}
