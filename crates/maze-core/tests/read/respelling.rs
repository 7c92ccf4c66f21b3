//! A maze in any symbols, separators and surroundings is read as that maze, or else refused.

use maze_core::{Direction, Grid, Maze, Placement, Position, ReadOptions};
use maze_testing::Rng;

use crate::titles::TITLES;

const CHARACTERS: &str = "#%&*+=?@$~:._-ABCEGHKMOPWXYZacikmoqwxz0123456789█░⬛⬜🟩🟥田口";
const WORDS: [&str; 8] = ["-1", "255", "128", "10", "wall", "path", "in", "out"];
const SEPARATORS: [&str; 8] = ["", "", " ", ",", ", ", ";", "\t", "  "];

/// The blocks of a maze with an outer wall and a few loops, whose rooms are all joined.
fn random_grid(rng: &mut Rng) -> Grid {
    let [width, height] = [0; 2].map(|_| 2 * rng.usize(3..8) + 1);
    let mut grid = Grid::from_fn(width, height, |_| false).unwrap();
    let mut path = vec![Position::new(1, 1)];
    while let Some(&room) = path.last() {
        grid.set_open(room, true).unwrap();
        let is_new = |side: &Direction| {
            let next = room.shifted(*side, 2);
            grid.contains(next) && (!grid.is_open(next) || rng.usize(..40) == 0)
        };
        let sides = Vec::from_iter(Direction::ORTHOGONAL.into_iter().filter(is_new));
        match rng.choice(sides) {
            Some(side) => {
                grid.set_open(room.shifted(side, 1), true).unwrap();
                path.push(room.shifted(side, 2));
            }
            None => drop(path.pop()),
        }
    }
    grid
}

/// A wall, a floor, a start and a goal. No two differ only in case, since those are one marker.
fn random_symbols(rng: &mut Rng, separator: &str) -> Vec<String> {
    let mut pool = Vec::from_iter(CHARACTERS.chars().map(String::from));
    pool.extend(WORDS.iter().filter(|_| !separator.is_empty()).map(|&it| it.into()));
    let mut symbols: Vec<String> = Vec::new();
    while symbols.len() < 4 {
        let symbol = rng.choice(&pool).unwrap();
        if !symbols.iter().any(|it| it.eq_ignore_ascii_case(symbol)) {
            symbols.push(symbol.clone());
        }
    }
    if rng.usize(..6) == 0
        && separator != "  "
        && (separator != " " || symbols.iter().all(|it| it.chars().count() == 1))
    {
        symbols[1] = " ".into();
    }
    symbols
}

fn surrounded(rng: &mut Rng, rows: Vec<String>, width: usize) -> String {
    let title = rng.choice(TITLES).unwrap();
    let each = |before: &str, after: &str| {
        String::from_iter(rows.iter().map(|it| format!("{before}{it}{after}\n")))
    };
    match rng.usize(..8) {
        0 => format!("{title}\n{}", each("", "")),
        1 => format!("{}\n{title}", each("", "\r")),
        2 => format!("{} {width}\n{}", rows.len(), each("", "")),
        3 => each("    ", ""),
        4 => format!("maze = [\n{}]\n", each("  \"", "\",")),
        5 => format!("int[][] maze = {{\n{}}};\n", each("  {", "},")),
        _ => each("", ""),
    }
}

#[test]
fn a_respelled_maze_is_the_same_or_refused() {
    let (mut rng, mut wrong, mut refused) = (Rng::with_seed(41), Vec::new(), 0);
    let rounds = 300;
    for _ in 0..rounds {
        let (grid, separator) = (random_grid(&mut rng), rng.choice(SEPARATORS).unwrap());
        let symbols = random_symbols(&mut rng, separator);
        let mut open = Vec::from_iter(grid.positions().filter(|it| it.x() * it.y() % 2 == 1));
        rng.shuffle(&mut open);
        let ends = [open[0], open[1]];
        let symbol = |cell| {
            let end = ends.iter().position(|&it| it == cell);
            symbols[end.map_or(grid.is_open(cell).into(), |it| it + 2)].as_str()
        };
        let row = |y| {
            Vec::from_iter((0..grid.width()).map(|x| symbol(Position::new(x, y)))).join(separator)
        };
        let text = surrounded(&mut rng, (0..grid.height()).map(row).collect(), grid.width());
        let Ok(maze) = text.parse::<Maze>() else {
            refused += 1;
            continue;
        };
        let has_ends =
            |[start, goal]: [Position; 2]| maze.start() == start && maze.goals() == [goal];
        let placement = Placement::find(&text, &ReadOptions::default()).unwrap();
        let is_placed =
            || grid.positions().all(|it| text[placement.cell(it)].trim() == symbol(it).trim());
        if *maze.grid() != grid || !(has_ends(ends) || has_ends([ends[1], ends[0]])) || !is_placed()
        {
            wrong.push(format!("{text}{symbols:?} {:?}", maze.notes()));
        }
    }
    assert!(wrong.is_empty(), "{} wrong:\n{}", wrong.len(), wrong[..wrong.len().min(5)].join("\n"));
    assert!(refused < rounds / 10, "{refused} of {rounds} were refused");
}

#[test]
fn a_placement_tells_where_rooms_and_walls_are_drawn() {
    let room = Position::new(1, 0);
    let parts = |text: &'static str| {
        let placement = Placement::find(text, &ReadOptions::default()).unwrap();
        assert_eq!(placement.size(), [2, 1]);
        let walls = Direction::ORTHOGONAL.map(|side| &text[placement.wall(room, side).unwrap()]);
        (&text[placement.cell(room)], walls)
    };
    assert_eq!(parts("2x1\n+--+  +\n|S  * |\n+--+--+"), ("* ", ["  ", "--", " ", "|"]));
    assert_eq!(parts("Week 2\n _ _\n|_| |"), (" ", ["_", " ", "|", "|"]));
}
