use maze_core::{Coords, Maze, ReadError, ReadOptions, Remedy, Rules};

/// Reads with flags such as `wall=# start=0,1`, in which positions count from 0.
pub(crate) fn read(rows: &str, flags: &str) -> Result<Maze, ReadError> {
    Maze::read_with(rows.replace('/', "\n").replace('⫽', "//").as_bytes(), &options(flags))
        .map(|maze| maze.with_remedies_spelled(flag))
        .map_err(|error| error.with_remedies_spelled(flag))
}

/// Shows in a sentence what is carried as data.
fn flag(remedy: &Remedy) -> String {
    let value = remedy.value().map_or(String::new(), |value| format!(" {value}"));
    format!("--{}{value}", remedy.setting())
}

pub(crate) fn options(flags: &str) -> ReadOptions {
    let options = flags.split_whitespace().fold(
        ReadOptions::default().coords(Coords::Xy0),
        |options, flag| {
            let (name, value) = flag.split_once('=').unwrap_or((flag, "true"));
            options.set(name.parse().unwrap(), value).unwrap()
        },
    );
    options.coords(Coords::Xy1)
}

/// A maze in one spelling, whatever its file's: `#` or, on ice, `0` for walls, and `.`, `S`, `F`.
/// Thin walls and their posts are characters of their own. A tile shows its symbol, and a cost
/// its digit in base 36.
pub(crate) fn sketch(maze: &Maze) -> String {
    let (grid, blocks) = (maze.grid(), maze.grid().blocks());
    let wall = if maze.rules() == Rules::Walk { '#' } else { '0' };
    let row = |y| (0..blocks.width()).map(move |x| if blocks.get(x, y) { '.' } else { wall });
    let mut rows: Vec<Vec<char>> = (0..blocks.height()).map(|y| row(y).collect()).collect();
    for cell in grid.positions() {
        let cost = maze.tile(cell).and(char::from_digit(maze.cost(cell).min(35), 36));
        let block = grid.block_of(cell);
        maze.tile_symbol(cell).or(cost).into_iter().for_each(|it| rows[block.y()][block.x()] = it);
    }
    for (cell, mark) in maze.goals().iter().map(|&it| (it, 'F')).chain([(maze.start(), 'S')]) {
        rows[grid.block_of(cell).y()][grid.block_of(cell).x()] = mark;
    }
    rows.iter().map(String::from_iter).collect::<Vec<_>>().join("/")
}

/// Checks each row of a table, and reports all that fail.
#[track_caller]
pub(crate) fn assert_reads(table: &[(&str, &str, &str)]) {
    let wrong = table.iter().filter_map(|&(rows, flags, expected)| {
        let found = read(rows, flags).map_or_else(|error| error.to_string(), |maze| sketch(&maze));
        (found != expected)
            .then(|| format!("{rows:?} {flags}\n  expected {expected}\n  found    {found}"))
    });
    let wrong: Vec<_> = wrong.collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

/// Checks that each row of a table is refused, with a message that holds the given text.
#[track_caller]
pub(crate) fn assert_refuses(table: &[(&str, &str, &str)]) {
    let wrong = table.iter().filter_map(|&(rows, flags, naming)| match read(rows, flags) {
        Ok(maze) => Some(format!("{rows:?} {flags} was read as {}", sketch(&maze))),
        Err(error) if error.to_string().contains(naming) => None,
        Err(error) => Some(format!("{rows:?} {flags}: {naming:?} is not in: {error}")),
    });
    let wrong: Vec<_> = wrong.collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[track_caller]
pub(crate) fn assert_same(a: &Maze, b: &Maze, context: impl std::fmt::Display) {
    let parts = |maze: &'_ Maze| {
        (sketch(maze), maze.grid().has_thin_walls(), maze.rules(), maze.goals().to_vec())
    };
    assert_eq!(parts(a), parts(b), "{context}");
}
