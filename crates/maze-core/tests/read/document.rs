//! The TOML document.

use maze_core::{Grid, Layout, Maze, Position, ReadErrorKind, Rules, Symbols};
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
    for round in 0..1500 {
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
        assert_eq!((back.symbols(), back.title(), back.notes()), (symbols, maze.title(), &[][..]));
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
        ("version = 1/start = [1, 1]/grid = '..0F'", "start=1,0 rules=walk", ".S#F"),
        (
            "version = 1/grid = 'a_~z'/symbols = { wall = '~', floor = '_', start = 'a', goal = 'z' }",
            "",
            "S.#F",
        ),
    ]);
}

#[test]
fn faults_are_located() {
    assert_refuses(&[
        ("version = 1/grid = 'S.F'/colour = 'red'", "", "3:1: unknown key `colour`"),
        (
            "version = 2/grid = 'S.F'/tiles = 3",
            "",
            "1:11: the document has version 2, which is newer",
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
        ("version = 1/walls = 'thin'/grid = 'S.F'", "", "`walls`"),
    ]);
    assert_eq!(read("version = 2/grid = ''", "").unwrap_err().kind(), ReadErrorKind::Unsupported);
}
